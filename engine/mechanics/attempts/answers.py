"""Playing the answer that an author has written for an attempt."""

from engine.catalog.bestiary import Stance
from engine.mechanics.attempts.rolling import attempt
from engine.mechanics.attempts.stunts import befall
from engine.mechanics.creatures.bands import earn
from engine.mechanics.cues import cue_monsters
from engine.mechanics.monsters.reactions import join_battle, take_stance
from engine.mechanics.story.consequences import carry_out
from engine.mechanics.story.tolls import pay
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.creature import Creature
from engine.queries.attempts.stunts import Stunt
from engine.queries.attempts.things import Surroundings, Written


def give_answer(turn: Turn, near: Surroundings, written: Written, stunt: Stunt, text: str) -> None:
    """One that does anything is given only once, whether it passes or fails."""
    answer, group = written.answer, near.group
    if not answer.is_only_words:
        near.level.overlay.found.append(f"answer {written.key}")
    passed = attempt(turn, near.actor, stunt, answer.check, text)
    turn.show(events.Told(text=answer.text if passed else answer.failure), group)
    if not passed:
        carry_out(turn, group, answer.otherwise)
        return
    pay(turn, group, [need for need in answer.needs if need.spends and not need.negate])
    rooms = {area.id for area in near.rooms}
    theirs = [one for one in near.monsters if turn.world.bands[one.band].lair in rooms]
    monsters = theirs or near.monsters
    if answer.sways:
        _sway(turn, near, monsters, answer.sways)
    if answer.foes:
        befall(turn, near, monsters, answer.foes)
    carry_out(turn, group, answer.then)


def _sway(turn: Turn, near: Surroundings, monsters: list[Creature], stance: Stance) -> None:
    for band in [turn.world.bands[key] for key in dict.fromkeys(one.band for one in monsters)]:
        seen = [one for one in monsters if one.band == band.id]
        take_stance(turn, near.group, band, seen, stance)
        cue_monsters(turn, "parley", turn.world.monsters(band), stance)
        if stance == "attacks":
            join_battle(turn, near.group, band)
        elif stance in ("indifferent", "friendly"):
            band.fighting = band.stung = False
            earn(turn, seen)
