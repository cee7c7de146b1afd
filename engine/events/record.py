"""The base of all events, and the record of who perceived one.

Events are stored under their class names, so renaming one, or a field, needs a migration.
"""

from typing import Annotated, Any, ClassVar

from pydantic import PlainSerializer, PlainValidator

from engine.model import Frozen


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
