"""Giving and lifting a condition by name. One that the rules do not play is only a label."""

from engine.base.text import fold
from engine.mechanics.clock import cancel, over_next_turn, schedule
from engine.mechanics.creatures import harm
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.creature import Creature, Due
from engine.model.state.endings import Ending
from engine.queries.conditions import condition_key, held_as
from engine.rules.ruleset import Ruleset

MOST_MARKS = 8


def played_as(rules: Ruleset, name: str) -> str | None:
    """Return the id of a condition whose effects the bot applies, or None for a label."""
    key = condition_key(rules.catalog, name)
    # Under own rules only blindness has an effect, because the bot still works out sight.
    return key if rules.runs("conditions") or key == "blinded" else None


def has_room_for(rules: Ruleset, creature: Creature, name: str) -> bool:
    others = [mark for mark in creature.marks if fold(mark) != fold(name)]
    return bool(played_as(rules, name)) or len(others) < MOST_MARKS


def give_condition(
    turn: Turn, creature: Creature, name: str, lasts: int | None, ending: Ending | None = None
) -> None:
    """Give a condition. These ends replace whatever it had left, even if that was longer."""
    # What a spell keeps up runs out with the spell, for everyone at once.
    if lasts and not (ending and ending.given and ending.concentration):
        lasts = over_next_turn(turn.rules, turn.world, creature, lasts)
    if key := played_as(turn.rules, name):
        cancel(turn.world, "condition ends", creature.id, key)
        harm.afflict(turn, creature, key, lasts)
    else:
        _drop_mark(turn, creature, name)
        creature.marks.append(name)
        if lasts:
            schedule(turn.world, lasts, "mark ends", creature.id, fold(name))
        turn.show_to(events.Marked(name=creature.name, mark=name, removed=False), creature)
    stored = key or name
    creature.endings.pop(stored, None)
    # A save that was owed was against the ends that have just been replaced.
    for call in turn.world.calls:
        if call.stake == "condition" and call.about == stored and creature.id in call.awaited:
            call.awaited.remove(creature.id)
    if ending and held_as(creature, stored):
        creature.endings[stored] = ending


def lift_condition(turn: Turn, creature: Creature, name: str) -> None:
    held = held_as(creature, name) if turn.is_present(creature) else None
    if held in creature.conditions:
        harm.cure(turn, creature, held)
    elif held:
        _end_label(turn, creature, held)
    creature.endings.pop(name, None)


def end_mark(turn: Turn, due: Due) -> None:
    creature = turn.world.creatures[due.subject]
    for text in [text for text in creature.marks if fold(text) == due.detail]:
        _end_label(turn, creature, text)


def _end_label(turn: Turn, creature: Creature, text: str) -> None:
    _drop_mark(turn, creature, text)
    turn.show_to(events.Marked(name=creature.name, mark=text, removed=True), creature)


def _drop_mark(turn: Turn, creature: Creature, text: str) -> None:
    for mark in [mark for mark in creature.marks if fold(mark) == fold(text)]:
        creature.marks.remove(mark)
        creature.endings.pop(mark, None)
    cancel(turn.world, "mark ends", creature.id, fold(text))
