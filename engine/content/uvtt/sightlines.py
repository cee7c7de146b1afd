"""Keeping a battle map's lines with its level, so that sight can follow them."""

import math
from collections import defaultdict

from engine.base.grid import Cell, around, cell_key, edge_key
from engine.content.uvtt.drawing import Drawing, Line, Portal, along
from engine.content.uvtt.fitting import Fit
from engine.content.uvtt.pieces import Link, eye_of, overruns
from engine.content.uvtt.tracing import in_units
from engine.model.dungeon.lines import MOST_FOR_SIGHT, UNIT, Lines

_ALONGSIDE = 0.1  # cells


def lines_of(drawing: Drawing, fit: Fit) -> Lines | None:
    if not (drawing.barriers or drawing.curtains):
        return None
    hung: dict[Portal, list[Link]] = defaultdict(list)
    for pair, portal in fit.doors.items():
        hung[portal].append(pair)
    loose = [portal for portal in fit.spaces.portals if portal not in hung]
    shut = [portal.line for portal in loose if portal.closed and not portal.gate]
    clear = [portal.line for portal in loose if portal.gate or not portal.closed]
    walls, joins = [*drawing.walls, *drawing.curtains, *shut], list(overruns(drawing.barriers))
    if len(walls) <= MOST_FOR_SIGHT:
        leaves = [portal.line for portal in hung]
        walls, joins = _with_gaps(walls, leaves), _with_gaps(joins, leaves)
    doors = {}
    for portal, pairs in hung.items():
        pairs.sort(key=lambda pair: math.dist(portal.line[0], _middle(pair)))
        for place, (first, second) in enumerate(pairs):
            leaf = (along(portal.line, (place + end) / len(pairs)) for end in (0, 1))
            key = edge_key(second, "north" if first[0] == second[0] else "west")
            doors[key] = in_units((next(leaf), next(leaf)))
    eyes = {cell_key(cell): eye for cell, piece in fit.floor.items() if (eye := eye_of(piece))}
    placed = {key: (round(x * UNIT), round(y * UNIT)) for key, (x, y) in eyes.items()}
    return Lines(
        walls=tuple(dict.fromkeys(map(in_units, walls))),
        doors=doors,
        eyes=placed,
        windows=tuple(map(in_units, (*drawing.windows, *clear))),
        joins=tuple(map(in_units, joins)),
    )


def _with_gaps(walls: list[Line], doors: list[Line]) -> list[Line]:
    """Cut out whatever runs along under a door, since some maps leave no gap for one."""
    by_lane: dict[tuple[int, int], list[Line]] = defaultdict(list)
    for door in doors:
        for lane in lanes(door):
            by_lane[lane].append(door)
    found = []
    for wall in walls:
        parts = [wall]
        for door in dict.fromkeys(door for lane in lanes(wall) for door in by_lane.get(lane, ())):
            parts = [rest for part in parts for rest in _less(part, door)]
        found += parts
    return found


def lanes(line: Line, margin: int = 0) -> set[Cell]:
    """Return the blocks of four cells that a line passes near, and `margin` more around them."""
    count = math.ceil(math.dist(*line)) + 1
    points = (along(line, step / count) for step in range(count + 1))
    blocks = {(round(x / 2), round(y / 2)) for x, y in points}
    return {near for block in blocks for near in around(block, margin)}


def _less(wall: Line, door: Line) -> list[Line]:
    ((x, y), (far_x, far_y)), length = wall, math.dist(*wall)
    if length < _ALONGSIDE:
        return [wall]
    dx, dy = (far_x - x) / length, (far_y - y) / length
    if any(abs((px - x) * dy - (py - y) * dx) > _ALONGSIDE for px, py in door):
        return [wall]
    first, last = sorted(((px - x) * dx + (py - y) * dy) / length for px, py in door)
    spans = (0.0, min(first, 1.0)), (max(last, 0.0), 1.0)
    return [(along(wall, start), along(wall, end)) for start, end in spans if start < end]


def _middle(pair: Link) -> tuple[float, float]:
    (x, y), (far_x, far_y) = pair
    return (x + far_x + 1) / 2, (y + far_y + 1) / 2
