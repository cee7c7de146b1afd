"""Concentrating on something, and ending with it all that it keeps going."""

from engine.base.refusals import Refusal
from engine.mechanics.clock import cancel
from engine.mechanics.conditions.giving import lift_condition
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.body import is_able
from engine.model.state.creature import Creature, Due
from engine.model.state.endings import MOST_TIES, Concentration, Tie

RUNS_OUT = "concentration ends"


def concentrate(turn: Turn, caster: Creature, on: str, *, quietly: bool = False) -> None:
    """Begin to concentrate, which ends whatever the caster was concentrating on before."""
    if not is_able(caster):
        raise Refusal("cannot_concentrate", name=caster.name)
    end_concentration(turn, caster.id)
    number = turn.world.next_number("concentration")
    turn.world.concentrations[caster.id] = Concentration(number=number, on=on)
    if not quietly:
        turn.show_to(events.Concentrated(name=caster.name, on=on), caster)


def concentration_of(turn: Turn, caster: Creature) -> Concentration:
    if caster.id not in turn.world.concentrations:
        raise Refusal("not_concentrating", name=caster.name)
    return turn.world.concentrations[caster.id]


def tie(turn: Turn, caster: Creature, kind: str, subject: str, detail: str = "") -> None:
    """Have something fall due as soon as a caster's concentration ends.

    The arguments are those of `schedule`, and it need not be on the agenda. Its handler must allow
    for the thing having ended already.
    """
    ties = concentration_of(turn, caster).ties
    if len(ties) >= MOST_TIES:
        raise Refusal("too_many", what="effects of one concentration", limit=MOST_TIES)
    ties.append(Tie(kind=kind, subject=subject, detail=detail))


def end_concentration(turn: Turn, caster_id: str, *, quietly: bool = False) -> None:
    world = turn.world
    ended = world.concentrations.pop(caster_id, None)
    if ended is None:
        return
    if (caster := world.creatures.get(caster_id)) and not quietly:
        turn.show_to(events.Concentrated(name=caster.name, on=ended.on, ended=True), caster)
    cancel(world, RUNS_OUT, caster_id, str(ended.number))
    for call in world.calls:
        if call.stake == "concentration" and caster_id in call.awaited:
            call.awaited.remove(caster_id)
    _lift_the_unkept(turn)
    for each in ended.ties:
        cancel(world, each.kind, each.subject, each.detail)
        due = Due(at=world.clock, kind=each.kind, subject=each.subject, detail=each.detail)
        turn.dispatch.dues[each.kind](turn, due)


def run_out(turn: Turn, due: Due) -> None:
    kept = turn.world.concentrations.get(due.subject)
    if kept and str(kept.number) == due.detail:
        end_concentration(turn, due.subject)


def end_lapsed_concentrations(turn: Turn) -> None:
    """End the concentration of whoever has fallen, become helpless or left the game."""
    for caster_id in list(turn.world.concentrations):
        caster = turn.world.creatures.get(caster_id)
        if caster is None or not is_able(caster):
            end_concentration(turn, caster_id)
    # A character may have come back with a condition whose concentration ended meanwhile.
    _lift_the_unkept(turn)


def _lift_the_unkept(turn: Turn) -> None:
    kept = {each.number for each in turn.world.concentrations.values()}
    for one in turn.world.creatures.values():
        for condition, ending in list(one.endings.items()):
            if ending.concentration and ending.concentration not in kept:
                lift_condition(turn, one, condition)
