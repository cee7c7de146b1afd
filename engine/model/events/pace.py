"""Events of waiting, deciding together, and talking."""

from typing import Literal

from engine.base.models import Frozen
from engine.catalog.orders import Conduct
from engine.model.events.inline_rolls import InlineRoll
from engine.model.events.record import Event
from engine.model.exit import Exit

MotionKind = Literal[
    "stairs", "door", "fight", "loot", "town", "return", "finish", "flee", "mop_up", "brake",
    "jump", "travel", "approach", "gamble",
]  # fmt: skip
Verdict = Literal["seconded", "unopposed", "carried", "defeated", "tied", "withdrawn", "lapsed"]
Obstacle = Literal[
    "gone", "no_foe", "taken", "no_way", "too_far", "spent", "cost", "helpless", "stopped",
    "questions", "changed",
]  # fmt: skip


class Motion(Frozen):
    """What a proposal is for, and so why it needs one."""

    kind: MotionKind
    exit: Exit | None = None
    what: str = ""


class Proposed(Event):
    name: str
    motion: Motion


class Objected(Event):
    name: str


class Decided(Event):
    verdict: Verdict
    name: str = ""  # whose word settled it
    ayes: int = 0
    noes: int = 0


class Ordered(Event):
    """What follows is a character being played by its standing orders."""

    name: str
    conduct: Conduct
    why: Literal["late", "away", "skipped", "agreed", "queued"]


class QueueFailed(Event):
    name: str
    why: Obstacle = "changed"
    target: str = ""  # the creature that is gone, or the cell that is taken


class WentAway(Event):
    name: str
    until: float | None
    missed: bool = False


class CameBack(Event):
    name: str


class HandedOver(Event):
    name: str
    to: str


class HandedBack(Event):
    """The GM has stopped playing a character whose player has not returned."""

    name: str


class Timers(Event):
    state: Literal["paused", "resumed", "resting", "extended"]
    seconds: int = 0


class Said(Event):
    """Speech or narration. It is posted by itself, and never on a card."""

    name: str
    text: str
    to: str | None = None  # for a whisper
    narration: bool = False
    rolls: tuple[InlineRoll, ...] = ()


class Undone(Event):
    name: str
