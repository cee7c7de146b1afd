"""Events of called rolls, and of concentration."""

from typing import Literal

from engine.model.events.record import Event

RollEdge = Literal["normal", "advantage", "disadvantage"]


class SaveCalled(Event):
    name: str
    check: str
    difficulty: int
    stake: Literal["condition", "concentration"]
    about: str


class RollMade(Event):
    """A called roll. Those who see it are told the dice, but not what they had to reach."""

    name: str
    check: str
    die: int
    bonus: int  # with `added`
    passed: bool | None  # None where there was no difficulty
    edge: RollEdge = "normal"
    dropped: int | None = None  # the other die, with advantage or disadvantage
    added: int = 0  # by the player
    absent: bool = False  # it was rolled for a player who had not
    about: str = ""  # a condition or "concentration", for a save that nobody was asked for


class MonsterSaved(Event):
    """A monster's save as the party sees it, without its numbers."""

    name: str
    check: str
    passed: bool


class Concentrated(Event):
    name: str
    on: str
    ended: bool = False
