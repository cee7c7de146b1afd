"""Sleep, and first aid."""

from engine.catalog.tables import rule
from engine.mechanics.clock import TimePassing, pass_time, schedule
from engine.mechanics.creatures.dying import stop_dying
from engine.mechanics.creatures.exposure import feel
from engine.mechanics.creatures.harm import afflict, cure, recover, wake_refreshed
from engine.mechanics.creatures.lights import lights_out
from engine.mechanics.environs.rescue import lend_a_hand
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.game_time import HOUR, SECOND
from engine.model.state.creature import Creature, Due
from engine.model.state.world import Group
from engine.queries.exposure import rescue_needed

_WEARINESS = ("fatigue", "sleepless")
_WANT = "want_of_sleep"


def sleep(turn: Turn, group: Group, hours: float = 0) -> bool:
    """Sleep for a night, or for so many hours. Return whether that was enough to end fatigue."""
    world = turn.world
    inn = world.leader(group).in_a_town
    if not hours:
        turn.show(events.Rested(long=True, inn=inn), group)
    # Weariness stands still during sleep, and goes on from where it was if there is too little.
    paused = [d for d in world.agenda if d.subject in group.members and _is_weariness(d)]
    world.agenda, began = [due for due in world.agenda if due not in paused], world.clock
    strikes = {}
    for member in world.members(group):
        if "sleepless" in member.conditions:
            member.conditions.remove("sleepless")
            strikes[member.id] = member.exposed.pop(_WANT, 0)
        afflict(turn, member, "camped")
    with lights_out(turn):
        unbroken = rest_for(turn, group, (hours or rule("rest", "long")) * HOUR, long=True)
    slept = (world.clock - began) / HOUR
    enough = slept >= rule("rest", "least")
    for member in world.members(group):
        if unbroken and slept >= rule("rest", "long"):
            get_up(turn, member)
        elif enough:
            wake_refreshed(turn, member)
        elif member.id in strikes:
            member.conditions.append("sleepless")
            member.exposed[_WANT] = strikes[member.id]
        cure(turn, member, "camped")
    for due in paused:
        if not enough and due.subject in group.members:
            schedule(world, due.at - began, due.kind, due.subject, due.detail)
    if unbroken and not (hours or inn) and group in world.groups:
        turn.show(events.Woke(), group)
    return enough


def _is_weariness(due: Due) -> bool:
    return due.kind in _WEARINESS or due.detail.startswith(_WANT)


def rest_for(turn: Turn, group: Group, milliseconds: float, *, long: bool) -> bool:
    """Rest, and return whether the rest ran its course. If it did not, the group is told."""
    turn.part(TimePassing).resting, began = True, turn.world.clock
    pass_time(turn, milliseconds)
    if turn.part(TimePassing).alarm and group.members:
        seconds = (turn.world.clock - began) // SECOND
        turn.show(events.RestBroken(long=long, seconds=seconds), group)
    return not turn.part(TimePassing).alarm


def get_up(turn: Turn, member: Creature) -> None:
    feel(turn, member)
    cure(turn, member, "dying")
    cure(turn, member, "stable")
    recover(turn, member, "long")
    wake_refreshed(turn, member)


def give_aid(turn: Turn, medic: Creature, patient: Creature) -> None:
    if rescue_needed(patient):
        lend_a_hand(turn, medic, patient)
        return
    rolled = turn.rules.check(
        turn.game.dice("tend", medic.id), medic, "tend", rule("dying", "tend")
    )
    turn.show_to(events.Tried.of(medic.name, "tend", patient.name, rolled), medic)
    if rolled.passed:
        stop_dying(turn, patient)
