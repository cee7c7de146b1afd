"""Content as an author would write it: in shorthand, by name, and with defaults left out."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import BaseModel, ValidationError

from engine.base.grid import Cell, cell_name, dungeon_of, flanks, parse_edge_key
from engine.catalog.catalog import STANDARD
from engine.catalog.effects import DoorAt, Landing
from engine.catalog.fields import chance_for, difficulty_for
from engine.catalog.goods import Stock
from engine.catalog.vocabulary import Place
from engine.model.dungeon.encounters import EncounterSpec, MonsterLine, WanderingSpec
from engine.model.dungeon.script import Cue
from engine.model.dungeon.spec import DoorSpec

_IDS = ("condition", "cure", "light", "item", "creature")


def spelt(key: str) -> str:
    return key.replace("_", " ")


def those_given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def one_or_all(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else values


def blocks(cells: Iterable[Cell]) -> list[str]:
    """Name a few rectangles that cover exactly these cells."""
    left, found = set(cells), []
    for x, y in sorted(left, key=lambda cell: cell[::-1]):
        if (x, y) not in left:
            continue
        right, bottom = x, y
        while (right + 1, y) in left:
            right += 1
        while all((each, bottom + 1) in left for each in range(x, right + 1)):
            bottom += 1
        left -= {(a, b) for a in range(x, right + 1) for b in range(y, bottom + 1)}
        found.append(":".join(dict.fromkeys([cell_name((x, y)), cell_name((right, bottom))])))
    return found


def door_fields(door: DoorSpec, key: str) -> dict[str, Any]:
    has_lock = bool(door.key or door.lock)
    fields = {
        "door": door.kind != "door" and door.kind,
        "secret": door.secret,
        "locked": door.locked and not has_lock,
        "stuck": door.stuck,
        "open": door.position == "open",
        "broken": door.position == "broken",
        "barred": "both" if door.barred in flanks(parse_edge_key(key)[1]) else door.barred,
        "lock": door.lock,
        "force_dc": door.written_force,
        "find_dc": door.written_find,
        "key": door.key,
        "keyholes": door.keyholes != 1 and door.keyholes,
        "keeps_key": door.keeps_key,
        "unlocked": has_lock and not door.locked,
    }
    return those_given(**fields)


class Values:
    """Writes the values of one level. `keys` maps dungeon ids to their keys in the file."""

    def __init__(self, keys: Mapping[str, str], ref: str) -> None:
        self._keys, self._dungeon = keys, dungeon_of(ref)

    def fields(self, model: BaseModel, names: Iterable[str] | None = None) -> dict[str, Any]:
        known = type(model).model_fields
        return {
            name: self._field(name, getattr(model, name))
            for name in (known if names is None else names)
            if getattr(model, name) != known[name].get_default(call_default_factory=True)
        }

    def place(self, place: Place) -> dict[str, Any]:
        dungeon, _, number = place.level.rpartition(":")
        return self._where(dungeon, int(number), cell_name(place.cell))

    def _where(self, dungeon: str, level: int | None, at: str) -> dict[str, Any]:
        elsewhere = dungeon not in ("", self._dungeon) and self._keys.get(dungeon, dungeon)
        return those_given(dungeon=elsewhere, level=level, at=at)

    def _field(self, name: str, value: Any) -> Any:
        if name in _IDS:
            return spelt(value)
        if name == "at":
            return cell_name(value) if isinstance(value[0], int) else list(map(cell_name, value))
        if name in ("lasts", "after", "wait"):
            return value if value.startswith("1 ") else f"{value}s"
        if name in ("springs", "chance"):
            return f"{value}-in-6"
        if name == "find" and difficulty_for(chance_for(value)) == value:
            return f"{chance_for(value)}-in-6"
        return self._value(value)

    def _value(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return one_or_all([self._value(each) for each in value])
        if isinstance(value, dict):
            return {self._value(key): self._value(each) for key, each in value.items()}
        if isinstance(value, BaseModel):
            return self._model(value)
        # Text that is required may not be empty, but may be a space, which is then trimmed.
        return " " if value == "" else value

    def _model(self, model: BaseModel) -> Any:
        match model:
            case Landing():
                facing = {"facing": model.facing} if model.facing else {}
                return self._where(model.dungeon, model.level, cell_name(model.at)) | facing
            case DoorAt():
                at = f"{cell_name(model.at)} {model.side or ''}".strip()
                where = self._where(model.dungeon, model.level, at)
                return where if len(where) > 1 else at
            case Cue():
                cue = self.fields(model)
                if model.dungeon:
                    cue["dungeon"] = self._keys[model.dungeon]
                return cue if len(cue) > 1 else model.event
            case Stock():
                return spelt(model.item) + (f" x{model.count}" if model.count else "")
            case MonsterLine():
                return _monster_line(model) or self.fields(model)
        fields = self.fields(model)
        if isinstance(model, EncounterSpec) and len(fields) == 1:
            lines = fields["monsters"]
            return fields if isinstance(lines, dict) else lines
        return _wandering(model, fields) if isinstance(model, WanderingSpec) else fields


def _monster_line(line: MonsterLine) -> str | None:
    kind = STANDARD.creatures[line.creature]
    text = f"{line.count or ''} {kind.name if line.count == '1' else kind.many}".strip()
    try:
        return text if MonsterLine.model_validate(text) == line else None
    except ValidationError:
        return None


def _wandering(wandering: WanderingSpec, fields: dict[str, Any]) -> Any:
    if len(wandering.table) == 1:
        # A lone encounter of several lines would read as several encounters.
        fields["table"] = [fields["table"]]
    if list(fields) == ["chance"]:
        return fields["chance"] if wandering.chance else "none"
    return fields["table"] if list(fields) == ["table"] else fields
