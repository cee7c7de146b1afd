"""What the start and the end of a turn do to conditions.

By sides, everyone's turn starts with their side's. It ends once they have acted, or with their
side's.
"""

from collections.abc import Callable, Iterator

from engine.mechanics.conditions.giving import lift_condition
from engine.mechanics.conditions.saves import check_concentrations, owed_save, save_against
from engine.mechanics.creatures.harm import tell_of_temporary, wound
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.game_time import ROUND
from engine.model.state.creature import Creature
from engine.model.state.endings import Ending, TurnEdge


def start_turns(turn: Turn, starting: Callable[[Creature], bool]) -> None:
    """End every turn that is under way, and start those of the creatures picked out."""
    check_concentrations(turn)
    _end_turns(turn, lambda creature: True)
    for one, condition, ending in _endings(turn):
        if (ending.save or ending.given) and starting(one):
            ending.save_due = True
            _tick(turn, one, ending, "start")
        if ending.edge and starting(_timekeeper(turn, one, ending)):
            ending.begun = True
            if ending.edge == "start":
                lift_condition(turn, one, condition)


def start_side(turn: Turn, *, monsters: bool) -> None:
    start_turns(turn, lambda creature: creature.is_monster == monsters)


def keep_conditions(turn: Turn) -> None:
    """Bring conditions up to date with what a command has done."""
    check_concentrations(turn)
    if turn.world.fight:
        _end_turns(turn, turn.rules.has_acted)
        return
    # Outside a fight nobody has turns, so any command that takes a round or more counts as one.
    for one, condition, ending in _endings(turn):
        if turn.world.clock < ending.since + ROUND:
            continue
        if ending.edge:
            lift_condition(turn, one, condition)
        elif ending.save and not owed_save(turn, one, condition):
            save_against(turn, one, condition)


def end_with_the_fight(turn: Turn) -> None:
    """Lift whatever was to last until a turn that will now never come."""
    for one, condition, ending in _endings(turn):
        ending.save_due = False
        if ending.edge or (ending.given and ending.given.grip):
            lift_condition(turn, one, condition)


def _end_turns(turn: Turn, over: Callable[[Creature], bool]) -> None:
    for one, condition, ending in _endings(turn):
        if ending.given and ending.save_due and over(one):
            ending.save_due = False
            if ending.save:
                save_against(turn, one, condition)
            if condition in one.conditions:
                _tick(turn, one, ending, "end")
        if ending.begun and over(_timekeeper(turn, one, ending)):
            lift_condition(turn, one, condition)
        elif ending.save_due and over(one):
            save_against(turn, one, condition)


def _tick(turn: Turn, one: Creature, ending: Ending, edge: TurnEdge) -> None:
    """Do what a condition does as each of its bearer's turns starts or ends."""
    given = ending.given
    if given and given.braces > one.temporary and edge == "start":
        one.temporary = given.braces
        tell_of_temporary(turn, one)
    if given and given.hurts and given.hurts_at == edge:
        amount = turn.game.dice("damage", one.id).total(given.hurts)
        wound(turn, one, [events.Wound(amount=amount, kind=given.kind)])


def _timekeeper(turn: Turn, sufferer: Creature, ending: Ending) -> Creature:
    """Return whose turn ends a condition. If they are gone, the sufferer's own turn does."""
    return turn.world.creatures.get(ending.whose, sufferer)


def _endings(turn: Turn) -> Iterator[tuple[Creature, str, Ending]]:
    for one in [one for one in turn.world.creatures.values() if one.endings]:
        for condition, ending in list(one.endings.items()):
            # One of them may have killed it, or taken another with it.
            if turn.is_present(one) and one.endings.get(condition) is ending:
                yield one, condition, ending
