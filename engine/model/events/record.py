"""The base of all events, and the record of who perceived one.

Events are stored under their class names, so renaming one, or a field, needs a migration.
"""

from typing import Annotated, Any, ClassVar

from engine.base.models import Frozen, stored_by_name


class Event(Frozen):
    kinds: ClassVar[dict[str, type["Event"]]] = {}

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        Event.kinds[cls.__name__] = cls


_READ, _WRITE = stored_by_name(Event, Event.kinds)
AnyEvent = Annotated[Event, _READ, _WRITE]


class Record(Frozen):
    """An event, with who perceived it and as what, fixed at the moment it happened."""

    event: AnyEvent
    # Characters. None is the whole table; an empty tuple is nobody but the GM.
    witnesses: tuple[str, ...] | None = None
    seemed: AnyEvent | None = None  # what the witnesses made of it, if not the truth


class Check(Frozen):
    die: int  # with any rolls that a 20 or a 1 added
    bonus: int
    difficulty: int
    dropped: int | None = None  # the other die, with advantage or disadvantage
    forced: bool | None = None  # its result, where the total does not decide it

    @property
    def total(self) -> int:
        return self.die + self.bonus

    @property
    def margin(self) -> int:
        return self.total - self.difficulty

    @property
    def passed(self) -> bool:
        return self.margin >= 0 if self.forced is None else self.forced
