"""Saves to end a condition or to keep concentrating. A player's is awaited, like a check."""

from typing import Literal

from engine.mechanics.conditions.concentration import end_concentration, end_lapsed_concentrations
from engine.mechanics.conditions.giving import give_condition, lift_condition
from engine.mechanics.creatures.harm import Wounds
from engine.mechanics.rolls import FOR_THE_ABSENT, PLAINLY, Manner, await_roll, roll_called
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.game_time import time_until
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.model.state.rolls import HARDEST, MOST_CALLS, CalledRoll
from engine.queries.table.turn_order import is_attended


def save_against(turn: Turn, creature: Creature, condition: str) -> None:
    """Call for the save that ends a condition. One still owed from an earlier turn is rolled."""
    if owed := owed_save(turn, creature, condition):
        roll_save(turn, owed, creature, FOR_THE_ABSENT)
    if ending := creature.endings.get(condition):
        ending.save_due, ending.since = False, turn.world.clock
        _call_save(turn, creature, ending.save, ending.difficulty, "condition", condition)


def owed_save(turn: Turn, creature: Creature, condition: str) -> CalledRoll | None:
    saves = (call for call in turn.world.calls if call.stake == "condition")
    return next((c for c in saves if c.about == condition and creature.id in c.awaited), None)


def check_concentrations(turn: Turn) -> None:
    """Call for a save for each wound that someone has taken while concentrating."""
    end_lapsed_concentrations(turn)
    wounds = turn.part(Wounds)
    taken, wounds.taken = wounds.taken, []
    for caster_id, amount in taken:
        if kept := turn.world.concentrations.get(caster_id):
            check, difficulty = turn.rules.concentration_save(amount)
            caster = turn.world.creatures[caster_id]
            _call_save(turn, caster, check, min(difficulty, HARDEST), "concentration", kept.on)


def _call_save(
    turn: Turn,
    creature: Creature,
    check: str,
    difficulty: int,
    stake: Literal["condition", "concentration"],
    about: str,
) -> None:
    call = CalledRoll(check=check, difficulty=difficulty, stake=stake, about=about)
    # Rounds go on without a helpless character, so waiting for their save would cost them turns.
    can_wait = turn.rules.waits_for_saves and is_attended(turn.game, creature) and is_able(creature)
    if not can_wait or len(turn.world.calls) >= 2 * MOST_CALLS:
        roll_save(turn, call, creature, PLAINLY)
        return
    called = events.SaveCalled(
        name=creature.name, check=check, difficulty=difficulty, stake=stake, about=about
    )
    turn.show_to(called, creature)
    await_roll(turn, call, [creature])


def roll_save(turn: Turn, call: CalledRoll, creature: Creature, manner: Manner) -> None:
    passed = roll_called(turn, call, creature, manner)
    if call.stake == "condition" and passed:
        lift_condition(turn, creature, call.about)
    elif call.stake == "condition":
        _worsen(turn, creature, call.about)
    elif call.stake == "concentration" and not passed:
        end_concentration(turn, creature.id)


def _worsen(turn: Turn, creature: Creature, condition: str) -> None:
    """Replace a condition with its second stage, if it has one."""
    ending = creature.endings.get(condition)
    if not (ending and ending.given and ending.given.worsens):
        return
    given = ending.given
    lasts = given.worse_lasts or time_until(turn.world, "condition ends", creature.id, condition)
    worse = ending.model_copy(
        update={
            "save": ending.save if given.worse_repeats else "",
            "given": given.model_copy(update={"worsens": ""}),
        }
    )
    give_condition(turn, creature, given.worsens, lasts, worse)
    lift_condition(turn, creature, condition)
