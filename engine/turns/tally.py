"""Keeping the party's tally. It is made from what the party perceived, so it holds no secret."""

from collections.abc import Callable
from typing import Any

from engine import events
from engine.state.tally import Deeds, Tally
from engine.turns.turn import Turn

# For each kind of event: the count that it adds to, and how much.
_COUNTS: dict[type[events.Event], tuple[str, Callable[[Any], int]]] = {
    events.SetOut: ("walks", lambda e: 1),
    events.Travelled: ("km", lambda e: e.km),
    events.FightEnded: ("fights", lambda e: 1),
    events.Slain: ("felled", lambda e: 1),
    events.Parleyed: ("parleys", lambda e: 1),
    events.Found: ("secrets", lambda e: e.kind != "trap"),
    events.TrapSprung: ("traps_sprung", lambda e: 1),
    events.Tried: ("traps_beaten", lambda e: e.task == "disarm" and e.passed),
    events.Looted: ("gold", lambda e: e.goods.worth),
    events.Rested: ("sleeps", lambda e: e.long),
    events.Died: ("deaths", lambda e: 1),
}
# What follows one of these is its maker's doing, for as long as it is of the kinds in `_RESULTS`.
_ACTS = (events.Struck, events.Unleashed, events.ItemUsed)
_RESULTS = (
    events.Hurt, events.Healed, events.Slain, events.Afflicted, events.Recovered, events.Saved,
    events.Shrugged, events.Pushed,
)  # fmt: skip


def keep_tally(turn: Turn) -> None:
    tally, doer = turn.world.tally, None
    party = {member.name: member.id for member in turn.world.party()}
    for record in (record for record in turn.records if record.witnesses != ()):
        event = record.seemed or record.event
        if counted := _COUNTS.get(type(event)):
            setattr(tally, counted[0], getattr(tally, counted[0]) + counted[1](event))
        if isinstance(event, _ACTS):
            doer = party.get(event.name)
        elif isinstance(event, _RESULTS):
            _credit(tally, event, doer, party.get(event.name))
        else:
            doer = None


def _credit(tally: Tally, event: events.Event, doer: str | None, friend: str | None) -> None:
    """`friend` is the character that it befell, if it was not a monster."""

    def deeds(character: str) -> Deeds:
        return tally.deeds.setdefault(character, Deeds())

    if isinstance(event, events.Hurt) and event.pool == "health":
        if friend:
            deeds(friend).suffered += event.amount
        elif doer:
            deeds(doer).dealt += event.amount
    elif isinstance(event, events.Healed) and event.pool == "health" and doer and friend:
        deeds(doer).mended += event.amount
    elif isinstance(event, events.Slain) and doer:
        deeds(doer).felled += 1
