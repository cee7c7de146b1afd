"""What happens in a game. Events hold facts and names; the bot has the sentences.

Events are stored under their class names, so renaming one, or a field, needs a migration.
"""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import PlainSerializer, PlainValidator

from engine.dungeon.grid import Bearing, Cell
from engine.dungeon.kinds import Fastening, MapStyle
from engine.explore.exit import Exit
from engine.model import Frozen

StopReason = Literal[
    "arrived", "room", "fork", "door", "stairs", "dead_end", "open_ground", "blocked",
    "deep_water", "shut", "far",
]  # fmt: skip


class Event(Frozen):
    kinds: ClassVar[dict[str, type["Event"]]] = {}

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        Event.kinds[cls.__name__] = cls


def _read(value: Any) -> Event:
    if isinstance(value, Event):
        return value
    name, facts = value
    return Event.kinds[name].model_validate(facts)


def _write(event: Event) -> tuple[str, dict[str, Any]]:
    return type(event).__name__, event.model_dump(mode="json", exclude_defaults=True)


AnyEvent = Annotated[Event, PlainValidator(_read), PlainSerializer(_write)]


class Record(Frozen):
    """An event, with who perceived it and as what, fixed at the moment it happened."""

    event: AnyEvent
    # Characters. None is the whole table; an empty tuple is nobody but the GM.
    witnesses: tuple[str, ...] | None = None
    seemed: AnyEvent | None = None  # what the witnesses made of it, if not the truth


class Opened(Event):
    pass


class Joined(Event):
    name: str
    character_class: str
    ancestry: str
    returning: bool = False


class Left(Event):
    name: str


class SetOut(Event):
    """The start of a walk: by an exit, towards something named, or in a direction."""

    name: str
    alone: bool
    exit: Exit | None = None
    towards: str | None = None
    bearing: Bearing | None = None


class Stopped(Event):
    reason: StopReason
    steps: int
    cell: Cell


class DoorOpened(Event):
    name: str
    kind: str


class DoorClosed(Event):
    name: str
    kind: str


class DoorHeld(Event):
    name: str
    kind: str
    fast: Fastening


class RoomEntered(Event):
    room: str
    text: str
    first: bool


class LevelEntered(Event):
    level: str
    kind: str
    first: bool


class StairsEnded(Event):
    """Stairs that lead off the adventure's maps."""

    up: bool


class Split(Event):
    name: str


class Regrouped(Event):
    pass


class GoalReached(Event):
    goal: str
    ending: str


class SettingsChanged(Event):
    maps: MapStyle


class Ended(Event):
    won: bool
    rooms_entered: int
    rooms: int
