"""Keying a sketch's rooms: by a number on the map where that is enough, and else by their cells."""

import re
from collections import Counter
from itertools import count
from typing import Any

from engine.base.grid import SIDES, Cell, Side, beside, cell_key, cell_name, nearest_first
from engine.catalog.tables import terrains
from engine.content.native.drawing import LONGEST_LABEL
from engine.content.native.rooms import flood
from engine.content.native.sketch import Sketch
from engine.content.native.values import blocks, one_or_all
from engine.model.dungeon.spec import AreaSpec, LevelSpec

# Listing one room's cells can change how its neighbours spread, so the trial is repeated.
_TRIALS = 4


def room_keys(level: LevelSpec) -> dict[str, str]:
    """Map room ids to keys. A number such as 12 or 3b is kept, since the GM's notes may use it."""
    kept = {a.id for a in level.areas if re.fullmatch(r"[0-9]{1,4}[a-z]?", a.id)}
    spare = (key for key in map(str, count(1)) if key not in kept)
    return {area.id: area.id if area.id in kept else next(spare) for area in level.areas}


def place_rooms(sketch: Sketch, rooms: dict[str, AreaSpec]) -> dict[str, dict[str, Any]]:
    """Write room keys on the sketch, and return any fields that are needed to place each room."""
    cells = {key: set(filter(sketch.level.in_bounds, area.cells)) for key, area in rooms.items()}
    claims = Counter(cell for own in cells.values() for cell in own)
    exact = {
        key
        for key, area in rooms.items()
        if any(claims[cell] > 1 or sketch.is_solid(cell) for cell in cells[key])
        or (area.sanctuary and area.encounter)
    }
    labels = {key: _label(sketch, key, area, cells[key]) for key, area in rooms.items()}
    seeds = {
        key: labels[key] or [area.middle]
        for key, area in rooms.items()
        if key not in exact and (labels[key] or _can_seed(sketch, area.middle))
    }
    seeds = _those_that_spread(sketch, cells, seeds)
    placed: dict[str, dict[str, Any]] = {}
    for key in rooms:
        if key in seeds:
            placed[key] = {} if labels[key] else {"at": cell_name(seeds[key][0])}
            continue
        placed[key] = {"cells": one_or_all(blocks(cells[key]))}
        placed[key] |= {"exact": True} if key in exact else {}
        if len(key) > 1 and labels[key]:
            sketch.rub_out(key, labels[key][0])
    return placed


def _can_seed(sketch: Sketch, cell: Cell) -> bool:
    return cell in sketch.ground and cell not in sketch.doorways


def _label(sketch: Sketch, key: str, area: AreaSpec, cells: set[Cell]) -> list[Cell]:
    """Write a key near a room's middle, where reading it back keeps the terrain under it."""

    def is_plain(cell: Cell) -> bool:
        near = (sketch.terrain(beside(cell, side)) for side in SIDES)
        return all(each == sketch.floor or not terrains()[each].walkable for each in near)

    if not key.isdigit() or len(key) > LONGEST_LABEL:
        return []
    for first in nearest_first(area.middle, cells):
        under = sketch.room_for(key, first)
        if under and cells.issuperset(under) and all(map(is_plain, under)):
            sketch.write(key, first)
            return under
        if len(key) == 1 and _blends_in(sketch, first, cells):
            sketch.write(key, first)
            return [first]
    return []


def _blends_in(sketch: Sketch, cell: Cell, room: set[Cell]) -> bool:
    """Whether reading the map back would restore the terrain under a key here, as in a pool."""
    terrain = terrains()[sketch.terrain(cell)]
    near = [beside(cell, side) for side in SIDES]
    floor = [each for each in near if terrains()[sketch.terrain(each)].walkable]
    taken = cell in sketch.doorways or cell_key(cell) in sketch.level.flows or terrain.stairs
    alike = all(each in room and sketch.terrain(each) == terrain.id for each in floor)
    return len(floor) > 1 and alike and not taken and sketch.is_unmarked(cell)


def _those_that_spread(
    sketch: Sketch, cells: dict[str, set[Cell]], seeds: dict[str, list[Cell]]
) -> dict[str, list[Cell]]:
    def joins(cell: Cell, side: Side) -> bool:
        onto = beside(cell, side)
        return not (sketch.is_solid(onto) or onto in sketch.doorways) and sketch.is_open(cell, side)

    for _ in range(_TRIALS):
        owners = {cell: key for key in cells for cell in seeds.get(key, cells[key])}
        flood(owners, [cell for own in seeds.values() for cell in own], joins)
        sizes = Counter(owners.values())
        right = {
            key: own
            for key, own in seeds.items()
            if sizes[key] == len(cells[key]) and all(owners.get(c) == key for c in cells[key])
        }
        if len(right) == len(seeds):
            return seeds
        seeds = right
    return {}
