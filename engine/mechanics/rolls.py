"""Calling for a roll, and rolling it. What follows from the result is left to the caller."""

from typing import NamedTuple

from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.creature import Creature
from engine.model.state.rolls import CalledRoll, RollResult


class Manner(NamedTuple):
    """How a called roll is made."""

    edge: events.RollEdge = "normal"
    added: int = 0
    absent: bool = False


PLAINLY, FOR_THE_ABSENT = Manner(), Manner(absent=True)


def await_roll(turn: Turn, call: CalledRoll, characters: list[Creature]) -> None:
    call.number = turn.world.next_number("roll")
    call.awaited = [one.id for one in characters]
    turn.world.calls.append(call)
    turn.redraw_all()


def roll_called(turn: Turn, call: CalledRoll, roller: Creature, manner: Manner) -> bool | None:
    """Roll and tell the result. Return whether it passed, or None if there is no difficulty."""
    dice = turn.game.dice("gm check" if call.stake == "check" else "save", roller.id)
    about = call.about if call.stake == "condition" else call.stake
    rolls = [
        turn.rules.save_to_end(dice, roller, call.check, call.difficulty or 0, about)
        for _ in range(1 if manner.edge == "normal" else 2)
    ]
    kept, *others = sorted(rolls, key=lambda roll: roll.total, reverse=manner.edge == "advantage")
    kept = kept.model_copy(update={"bonus": kept.bonus + manner.added})
    passed = None if call.difficulty is None else kept.passed
    if roller.is_monster:
        _tell_of_a_monster(turn, call, roller, kept)
    elif not call.number and call.stake == "check" and turn.rules.runs("checks"):
        # Nobody was waited for, so it is told like any check that the rules roll unasked.
        turn.show_to(events.Tried.of(roller.name, "check", call.check, kept), roller)
    else:
        made = events.RollMade(
            name=roller.name,
            check=call.check,
            die=kept.die,
            bonus=kept.bonus,
            passed=passed,
            edge=manner.edge if others or kept.dropped is None else _edge_of(kept),
            dropped=others[0].die if others else kept.dropped,
            about="" if turn.rules.waits_for_saves else about,
            added=manner.added,
            absent=manner.absent,
        )
        turn.show_to(made, roller)
    if not roller.is_monster:
        call.results.append(RollResult(creature=roller.id, total=kept.total, passed=passed))
    if roller.id in call.awaited:
        call.awaited.remove(roller.id)
        turn.moved_on = True
        turn.redraw_all()
    return passed


def _edge_of(roll: events.Check) -> events.RollEdge:
    return "advantage" if roll.die >= (roll.dropped or 0) else "disadvantage"


def _tell_of_a_monster(turn: Turn, call: CalledRoll, monster: Creature, roll: events.Check) -> None:
    """Give the GM the numbers. The party learns only how a save that it can see went."""
    name, check = monster.name, call.check
    turn.hide(events.Rolled(name=name, what=check, total=roll.total, against=call.difficulty))
    if call.stake != "check" and turn.onlookers(monster):
        turn.show_to(events.MonsterSaved(name=name, check=check, passed=roll.passed), monster)
