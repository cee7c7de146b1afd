"""Keeping the party's tally. It is made from what the party perceived, so it holds no secret."""

from collections.abc import Callable
from typing import Any

from engine.mechanics.turn import Turn
from engine.model import events
from engine.queries.table.deeds import Ledger

# For each kind of event: the count that it adds to, and how much.
_COUNTS: dict[type[events.Event], tuple[str, Callable[[Any], int]]] = {
    events.SetOut: ("walks", lambda e: 1),
    events.Travelled: ("km", lambda e: e.km),
    events.FightEnded: ("fights", lambda e: not e.resumed),
    events.Slain: ("felled", lambda e: 1),
    events.Parleyed: ("parleys", lambda e: 1),
    events.Introduced: ("parleys", lambda e: 1),
    events.Found: ("secrets", lambda e: e.kind != "trap"),
    events.TrapSprung: ("traps_sprung", lambda e: 1),
    events.Tried: ("traps_beaten", lambda e: e.task == "disarm" and e.passed),
    events.Looted: ("gold", lambda e: e.goods.worth),
    events.Rested: ("sleeps", lambda e: e.long),
    events.Died: ("deaths", lambda e: 1),
}


def keep_tally(turn: Turn) -> None:
    tally, ledger = turn.world.tally, Ledger()
    told = [record.seemed or record.event for record in turn.records if record.witnesses != ()]
    for event in told:
        if counted := _COUNTS.get(type(event)):
            setattr(tally, counted[0], getattr(tally, counted[0]) + counted[1](event))
    ledger.read(told, {member.name: member.id for member in turn.world.party()})
    for (character, deed), amount in ledger.deeds.items():
        deeds = tally.deeds.setdefault(character, {})
        deeds[deed] = deeds.get(deed, 0) + amount
