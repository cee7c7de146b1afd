"""Placing an adventure file's traps, features and triggers on a level."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from engine.base.grid import Cell, cell_name, distance
from engine.base.text import fold, quoted
from engine.catalog.tables import terrains
from engine.catalog.trap_design import built
from engine.content.native.edges import Edges
from engine.content.native.schema import MAX_THINGS, FeatureFile, TrapFile, TriggerFile
from engine.content.native.text_map import TextMap
from engine.content.native.values import Values
from engine.content.native.yaml_source import Path
from engine.content.remarks import did_you_mean
from engine.model.dungeon.spec import (
    AreaSpec,
    Edge,
    FeatureFields,
    FeatureSpec,
    TrapFields,
    TrapSpec,
    TriggerFields,
    TriggerSpec,
)
from engine.queries.things.trap_placing import door_cells, misplaced

# All else about a designed trap follows from its parts.
_WITH_A_DESIGN = ("name", "text", "found_text", "design", "springs")


def worn_statue(cell: Cell) -> FeatureSpec:
    """Make the default feature for a worn statue that the author has not described."""
    text = f"{terrains()['worn_statue'].about} Nothing is cut into it."
    key = cell_name(cell)
    return FeatureSpec(id=key, cell=cell, name="worn statue", kind="inscription", text=text)


def _given(file: BaseModel, shared: type[BaseModel]) -> dict[str, Any]:
    return {name: getattr(file, name) for name in shared.model_fields}


def trap_fields(values: Values, trap: TrapSpec) -> dict[str, Any]:
    """Return a trap's fields as an author would write them."""
    if not trap.design:
        return values.fields(trap, TrapFields.model_fields)
    chance = {} if trap.springs == built(trap.design)["springs"] else {"springs": trap.springs}
    return (
        values.fields(trap, ("name", "text", "found_text"))
        | {"design": ", ".join(trap.design)}
        | chance
    )


class Things:
    def __init__(self, text_map: TextMap, areas: list[AreaSpec], edges: Edges) -> None:
        self._map, file = text_map, text_map.file
        self._rooms = {name: area for area in reversed(areas) for name in (area.name, area.id)}
        self._loose = {fold(name): area for name, area in self._rooms.items()}
        self._written = {name: key for key, each in file.rooms.items() for name in (key, each.name)}
        self._floors: dict[str, list[Cell]] = {}
        self.traps: list[TrapSpec] = []
        self.features: list[FeatureSpec] = []
        self.triggers: list[TriggerSpec] = []
        self._taken: set[Cell] = set()
        self._sources: list[tuple[TrapFields, TrapSpec]] = []
        for i, trap in enumerate(file.traps):
            if cells := self._cells(("traps", i), trap):
                self._add_trap(trap, f"t{i + 1}", trap.trigger, cells)
        for i, feature in enumerate(file.features):
            self._add_feature(("features", i), feature, f"f{i + 1}")
        for i, trigger in enumerate(file.triggers):
            if cells := self._cells(("triggers", i), trigger):
                fields = _given(trigger, TriggerFields)
                self.triggers.append(TriggerSpec(**fields, id=f"g{i + 1}", cells=tuple(cells)))
        self._add_drawn(edges)
        self._check_designs(edges.found)

    def _add_drawn(self, edges: Edges) -> None:
        symbols = self._map.symbols
        drawn = [(symbol.trap, (cell,)) for cell, symbol in symbols.items() if symbol.trap]
        if len(drawn) + len(edges.traps) > MAX_THINGS:
            self._map.complain(("map",), f"the map has over {MAX_THINGS:,} traps drawn on it.")
            return
        for i, (trap, cells) in enumerate([*drawn, *edges.traps]):
            self._add_trap(trap, f"d{i + 1}", "enter", list(cells))
        self.features += [
            worn_statue(cell)
            for cell, terrain in self._map.ground.items()
            if terrain == "worn_statue"
            and cell not in self._taken
            and not self._map.symbol(cell).exact
        ]

    def _add_trap(self, trap: TrapFields, key: str, trigger: str, cells: list[Cell]) -> None:
        fields = _given(trap, TrapFields) | {"id": key, "trigger": trigger, "cells": cells}
        if trap.design:
            said = trap.model_fields_set.intersection(_WITH_A_DESIGN)
            fields |= built(trap.design) | {name: fields[name] for name in said}
            fields |= {"trigger": trigger} if trigger == "open" else {}
        self.traps.append(TrapSpec.model_validate(fields))
        self._sources.append((trap, self.traps[-1]))

    def _check_designs(self, edges: Mapping[str, Edge]) -> None:
        """Check designed traps. This runs last, since a touch trigger needs something to be on."""
        text_map, paths = self._map, {id(each): path for path, each in effect_holders(self._map)}
        handles = {feature.cell for feature in self.features} | door_cells(edges)
        doubtful = text_map.is_spoilt((), "features", "doors", "legend")
        linked = {feature.trap for feature in self.features}
        for source, trap in self._sources:
            # A sign of the legend is checked once, however often it is drawn.
            path = paths.pop(id(source), None) if trap.design else None
            if path is None:
                continue
            extra = source.model_fields_set & TrapFields.model_fields.keys()
            for name in sorted(extra.difference(_WITH_A_DESIGN)):
                advice = "Leave it out, and change the design's parts."
                text_map.complain((*path, name), f"a “design” sets {quoted(name)}. {advice}")
            touchable = set(trap.cells) if doubtful or trap.id in linked else handles
            problem = misplaced(trap, text_map.walkable, touchable.__contains__)
            if trap.trigger == "open" and built(trap.design)["trigger"] not in ("enter", "open"):
                problem = (
                    "a trap that goes off on opening has a touch trigger. For any other, "
                    "put it in the level's “traps”, with no “trigger” field."
                )
            if problem:
                text_map.complain((*path, "design"), problem)

    def _add_feature(self, path: Path, feature: FeatureFile, key: str) -> None:
        cell, trap = self._feature_cell(path, feature), self._trap_set_off(path, feature)
        if cell is None:
            return
        self._taken.add(cell)
        fields = _given(feature, FeatureFields)
        if feature.treasure and "kind" not in feature.model_fields_set:
            fields["kind"] = "cache"
        if feature.trap:
            self._add_trap(feature.trap, key, "open", [cell])
        self.features.append(
            FeatureSpec(**fields, id=key, cell=cell, trap=key if feature.trap else trap)
        )

    def _trap_set_off(self, path: Path, feature: FeatureFile) -> str | None:
        if not feature.sets_off:
            return None
        traps = self._map.file.traps
        ids = {trap.id or trap.name: f"t{i + 1}" for i, trap in enumerate(traps)}
        if feature.trap:
            self._map.complain(path, "a feature has a “trap” or “sets_off” one, but not both.")
        elif feature.sets_off not in ids and not self._map.is_spoilt((), "traps"):
            problem = f"this level has no trap {quoted(feature.sets_off)}."
            guess = did_you_mean(feature.sets_off, ids)
            self._map.complain((*path, "sets_off"), f"{problem} {guess}".rstrip())
        return ids.get(feature.sets_off)

    def _room_floor(self, path: Path, room: str) -> list[Cell]:
        """Return a room's walkable cells, from the middle outwards."""
        area = self._rooms.get(room) or self._loose.get(fold(room))
        if area is None:
            names = self._written
            if not (room in names or "?" in names or self._map.is_spoilt((), "rooms")):
                problem = f"this level has no room {quoted(room)}."
                self._map.complain(
                    (*path, "room"), f"{problem} {did_you_mean(room, names)}".rstrip()
                )
            return []
        if area.id not in self._floors:
            cells = sorted(area.cells, key=lambda cell: distance(cell, area.middle))
            self._floors[area.id] = list(filter(self._map.walkable, cells))
        return self._floors[area.id]

    def _cells(self, path: Path, thing: TrapFile | TriggerFile) -> list[Cell]:
        text_map = self._map
        if thing.room:
            cells = self._room_floor(path, thing.room)
            text_map.count_named(len(cells), path)
            return cells
        blocks = [block for block in thing.at if all(map(text_map.in_bounds, block))]
        named = [cell for block in blocks or thing.at for cell in text_map.cells_of(block, path)]
        cells = named if thing.exact else list(filter(text_map.walkable, named))
        if not (cells or (thing.at and not blocks) or text_map.is_spoilt(path, "at", "room")):
            what = quoted(thing.name) if thing.name else "a trigger"
            text_map.complain(path, f"{what} needs a “room”, or floor to be “at”.", *named)
        return cells

    def _feature_cell(self, path: Path, feature: FeatureFile) -> Cell | None:
        text_map, cell = self._map, feature.at
        if feature.room and not cell:
            floor = self._room_floor(path, feature.room)
            return next((cell for cell in floor if cell not in self._taken), None)
        if text_map.is_spoilt(path, "at", "room") or (cell and not text_map.is_on_map(cell, path)):
            return None
        if cell is None or (text_map.is_solid(cell) and not feature.exact):
            advice = "needs a “room”, or a cell to be “at” that is not wall."
            text_map.complain(path, f"{quoted(feature.name)} {advice}")
        elif cell in self._taken and not feature.exact:
            text_map.complain(path, f"{cell_name(cell)} already has a feature.")
        else:
            return cell
        return None


def effect_holders(text_map: TextMap) -> list[tuple[Path, Any]]:
    """Return everything in a level's file that can have effects, each with its path."""
    file = text_map.file
    return [
        *((("traps", i), each) for i, each in enumerate(file.traps)),
        *((("triggers", i), each) for i, each in enumerate(file.triggers)),
        *((("features", i), each) for i, each in enumerate(file.features)),
        *((("features", i, "trap"), each.trap) for i, each in enumerate(file.features)),
        *((("doors", i, "trap"), each.trap) for i, each in enumerate(file.doors)),
        *((("legend", key, "trap"), each.trap) for key, each in file.legend.items()),
    ]
