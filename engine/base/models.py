"""Base classes for the engine's data."""

from collections.abc import Callable, Mapping
from copy import copy, deepcopy
from functools import cache
from operator import not_
from typing import Any, ClassVar, Self, cast, dataclass_transform

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator, TypeAdapter
from pydantic.dataclasses import dataclass, rebuild_dataclass

# This marks a field that was added after a release. While empty it is not stored, so that an
# adventure which does not use it keeps its digest.
OMIT_EMPTY = Field(exclude_if=not_)
# Building every model's validator takes most of a second, and a shell command needs few of them.
_STATE = ConfigDict(
    extra="forbid", ser_json_bytes="base64", val_json_bytes="base64", defer_build=True
)


class Frozen(BaseModel):
    """Content, commands, events and views: never changed once made."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


@dataclass_transform(kw_only_default=True, field_specifiers=(Field,))
class Mutable:
    """State that play writes.

    Each subclass is a pydantic dataclass, and not a `BaseModel`, whose `__getattr__` makes Python
    take a slow path for every field that is read. Its methods have a model's names all the same.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        dataclass(cls, kw_only=True, config=_STATE)

    @classmethod
    def model_validate(cls, fields: Any) -> Self:
        return cast(Self, _adapter(cls).validate_python(fields))

    @classmethod
    def model_validate_json(cls, data: bytes | str) -> Self:
        return cast(Self, _adapter(cls).validate_json(data))

    def model_dump(self, **options: Any) -> dict[str, Any]:
        return cast(dict[str, Any], _adapter(type(self)).dump_python(self, **options))

    def model_dump_json(self) -> str:
        return _adapter(type(self)).dump_json(self).decode()

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        twin = deepcopy(self) if deep else copy(self)
        vars(twin).update(update or {})
        return twin


_Model = Frozen | Mutable
_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def build_every_model() -> None:
    """Do at once what each model would otherwise do when it is first used.

    That is done for later state too, since two threads must not build one dataclass together.
    """
    _STATE["defer_build"] = False
    kinds: list[type] = [Frozen, *Mutable.__subclasses__()]
    for kind in kinds:
        kinds += kind.__subclasses__()
        if issubclass(kind, Frozen):
            kind.model_rebuild(raise_errors=False)
        else:
            rebuild_dataclass(cast(Any, kind))


def stored_by_name(base: type[_Model], kinds: Mapping[str, type[_Model]]) -> tuple[Any, Any]:
    """Annotations for a field that holds any subclass of `base`, kept as its name and fields."""

    def read(value: Any) -> _Model:
        if isinstance(value, base):
            return value
        name, facts = value
        return kinds[name].model_validate(facts)

    def write(model: _Model) -> tuple[str, dict[str, Any]]:
        return type(model).__name__, model.model_dump(mode="json", exclude_defaults=True)

    return PlainValidator(read), PlainSerializer(write)
