"""A JSON Schema of our own format, for editors.

It is worked out from the models, but describes what is typed, where pydantic's own would describe
what is stored. It is stricter than the reader in one way: names are in their usual letter case.
"""

import re
from collections.abc import Iterable, Sequence
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from engine.base.grid import SIDES
from engine.catalog import fields
from engine.catalog.catalog import STANDARD
from engine.catalog.effects import KINDS, DoorAt
from engine.catalog.goods import Stock, item_names
from engine.catalog.tables import door_kinds, read_rows
from engine.content.native import schema as native
from engine.content.native.overland import LandFile, LineFile
from engine.content.native.values import spelt
from engine.model.dungeon.encounters import EncounterSpec, MonsterLine, WanderingSpec
from engine.model.dungeon.script import Cue

Schema = dict[str, Any]

_CELL = "[A-Za-z]{1,4}[ -]?[0-9]{1,6}"
_BLOCK = f"{_CELL}(:{_CELL})?"
_SIDE = f"({'|'.join(SIDES)})"
_ROLL = f"({fields.DICE.pattern})".replace(r"\*", " ?[*x×] ?").replace("[+-]", " ?[+-] ?")
_COUNT = "[0-9]*d?[0-9]+([+-][0-9]+)?"
_ODDS = "[0-6][ -]in[ -]6"
_PLAIN: dict[Any, Any] = {
    bool: "boolean",
    int: "integer",
    float: "number",
    str: ["string", "number"],  # an editor takes a title of 1984 for a number
}
_LIMITS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum"}
_LENGTHS = {"array": "Items", "object": "Properties"}


def _text(pattern: str, *examples: str) -> Schema:
    return {"type": "string", "pattern": f"^({pattern})$", "examples": list(examples)}


def _either(*options: Schema) -> Schema:
    return {"anyOf": list(options)}


def _spellings(names: Iterable[str]) -> list[str]:
    return sorted({each for name in names for each in (name, spelt(name))})


def _any_of(names: Iterable[str]) -> str:
    escaped = (re.sub(r"[^\w '-]", lambda m: f"[{m[0]}]", name) for name in _spellings(names))
    return f"({'|'.join(escaped)})"


# What each reader of a field takes: in place of the field's own type, or as well as it.
_INSTEAD: dict[Any, tuple[str, Schema]] = {
    fields.read_cell: ("cell", _text(_CELL, "C4")),
    fields.read_dice: ("roll", _either({"type": "integer", "minimum": 0}, _text(_ROLL, "2d6"))),
    fields.read_duration: ("time", _text(f"{_ROLL} {_any_of(fields.SECONDS)}s?", "1d4 turns")),
    native.read_block: ("block", _text(_BLOCK, "B2:D5")),
    native.read_edge: ("edge", _text(f"{_CELL} {_SIDE}", "C4 north")),
    native.read_edges: ("edges", _text(f"{_BLOCK} {_SIDE}", "C4:H4 north")),
}
_AS_WELL: dict[Any, Schema] = {
    fields.read_difficulty: _text(_ODDS, "2-in-6"),
    fields.read_in_six: _text(_ODDS, "2-in-6"),
    native.read_cell_size: _text(native.CELL_SIZE.pattern, "10 ft"),
}


def json_schema() -> dict[str, Any]:
    builder = _Builder()
    root = builder.fields_of(native.AdventureFile)
    root["properties"]["rushlight"]["const"] = native.FORMAT_VERSION
    return {
        # The latest draft that every editor knows.
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Rushlight adventure",
        **root,
        "definitions": dict(sorted(builder.definitions.items())),
    }


class _Builder:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}
        self._about: dict[str, dict[str, str]] = read_rows("adventure_fields")

    def fields_of(self, model: type[BaseModel]) -> Schema:
        about = {
            k: v for base in model.mro() for k, v in self._about.get(base.__name__, {}).items()
        }
        properties = {}
        for name, field in model.model_fields.items():
            schema = self._of(field.annotation, field.metadata)
            if (model, name) == (DoorAt, "at"):
                schema = self._shorthands(DoorAt)[0]
            # In this draft, whatever stands beside a reference is ignored.
            schema = {"allOf": [schema]} if "$ref" in schema else schema
            properties[name] = {"description": about[name], **schema, **_default(field)}
        required = [name for name, field in model.model_fields.items() if field.is_required()]
        return {
            "type": "object",
            "properties": properties,
            **({"required": required} if required else {}),
            "additionalProperties": False,
        }

    def _define(self, name: str, schema: Schema) -> Schema:
        known = self.definitions.setdefault(name, schema)
        assert known == schema, f"two things are called {name}"
        return {"$ref": f"#/definitions/{name}"}

    def _of(self, annotation: Any, marks: Sequence[Any] = ()) -> Schema:
        if get_origin(annotation) is Annotated:
            inner, *more = get_args(annotation)
            return self._of(inner, [*more, *marks])
        marks = [each for mark in marks for each in getattr(mark, "metadata", [mark])]
        readers = [mark.func for mark in marks if hasattr(mark, "func")]
        for reader in readers:
            if isinstance(reader, fields.Choice):
                name = re.sub(r"^an? ", "", reader.what).replace(" ", "_")
                return self._define(name, {"enum": _spellings(reader.options())})
            if reader in _INSTEAD:
                return self._define(*_INSTEAD[reader])
        schema = self._of_type(annotation)
        schema = schema | _limits(schema, marks)
        if fields.listed in readers:
            return _either(schema["items"], schema)
        others = [_AS_WELL[reader] for reader in readers if reader in _AS_WELL]
        return _either(schema, *others) if others else schema

    def _of_type(self, annotation: Any) -> Schema:
        origin, parts = get_origin(annotation), get_args(annotation)
        if origin in (Union, UnionType):
            options = [self._of(part) for part in parts if part is not NoneType]
            return options[0] if len(options) == 1 else self._effects(options)
        if origin is Literal:
            return {"enum": list(parts)}
        if origin in (list, tuple):
            return {"type": "array", "items": self._of(parts[0])}
        if origin is dict:
            keys = {"maxLength": 1} if parts[1] in (native.Symbol, LandFile) else self._of(parts[0])
            values = self._of(parts[1])
            return {"type": "object", "propertyNames": keys, "additionalProperties": values}
        if annotation in _PLAIN:
            return {"type": _PLAIN[annotation]}
        whole, short = self.fields_of(annotation), self._shorthands(annotation)
        return self._define(annotation.__name__, _either(*short, whole) if short else whole)

    def _effects(self, kinds: list[Schema]) -> Schema:
        """The only unions are of effects: all of them, or the few that can linger."""
        return self._define("effect" if len(kinds) > len(KINDS) else "touch", _either(*kinds))

    def _shorthands(self, model: type[BaseModel]) -> list[Schema]:
        """What may be written in place of a model's fields."""

        def field(name: str) -> Schema:
            return self._of(model.model_fields[name].annotation, model.model_fields[name].metadata)

        if model is native.Symbol:
            door = f"({_any_of(native.DOOR_STATES)} )*{_any_of(door_kinds())}"
            return [field("terrain"), _text(door, *door_kinds(), "stuck door", "locked gate")]
        if model is MonsterLine:
            line = f"({_COUNT} ?[x×]? )?{_any_of(STANDARD.species_names())}( [x×] ?{_COUNT})?"
            return [_text(line, *sorted(set(map(spelt, STANDARD.species_names()))))]
        if model is Stock:
            line = f"{_any_of(item_names())}( [x×] ?[0-9]+)?"
            return [_text(line, *sorted(set(map(spelt, item_names().values()))))]
        if model is Cue:
            return [field("event")]
        if model is LandFile:
            return [field("land")]
        if model is LineFile:
            return [_text(f"{_CELL}(,? {_CELL})+", "A1 D4 F4"), field("through")]
        if model is DoorAt:
            return [self._define("door", _text(f"{_CELL}( {_SIDE})?", "F3", "F3 east"))]
        if model is WanderingSpec:
            return [{"enum": ["none", "no", "off", False]}, field("chance"), field("table")]
        if issubclass(model, native.Placed):
            return [field("at")]
        if model in (native.Room, native.DungeonFile):
            return [field("name")]
        return [field("monsters")] if model is EncounterSpec else []


def _limits(schema: Schema, marks: Sequence[Any]) -> Schema:
    length = _LENGTHS.get(str(schema.get("type")), "Length")
    names = _LIMITS | {"min_length": f"min{length}", "max_length": f"max{length}"}
    return {
        keyword: getattr(mark, name)
        for mark in marks
        for name, keyword in names.items()
        if getattr(mark, name, None) is not None
    }


def _default(field: FieldInfo) -> Schema:
    shown = isinstance(field.default, bool | int | float | str) and field.default != ""
    return {"default": field.default} if shown else {}
