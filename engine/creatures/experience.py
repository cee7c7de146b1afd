"""Experience."""

from engine import events
from engine.rules.modifiers import can_advance
from engine.state.world import Group
from engine.turns.turn import Turn


def award(turn: Turn, group: Group, xp: int) -> None:
    members = turn.world.members(group)
    each = xp // len(members) if members else 0
    if not each:
        return
    waiting = [member for member in members if not can_advance(member)]
    for member in members:
        member.xp += each
    ready = tuple(member.name for member in waiting if can_advance(member))
    turn.show(events.Earned(xp=each, ready=ready, shared=len(members) > 1), group)
