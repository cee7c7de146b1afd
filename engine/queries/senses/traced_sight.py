"""Sight on a level that came with its own wall lines, curved and slanting ones included."""

import numpy as np
from numpy.typing import NDArray

from engine.base.cell_sets import Cells
from engine.base.grid import Cell, parse_cell_key, parse_edge_key
from engine.catalog.tables import terrains
from engine.model.dungeon.level import Level
from engine.model.dungeon.lines import UNIT, Lines, Segment, edge_segment
from engine.model.dungeon.outline import stops_sight

Numbers = NDArray[np.float64]
# The nearest lines hide most cells, so they are tried first and the rest on what is left.
_FIRST_BATCH, _LARGEST_BATCH = 16, 256


class TracedSight:
    """It holds until the level changes. Every number in it is whole, so nothing is rounded."""

    def __init__(self, level: Level, lines: Lines) -> None:
        spec, self._stride = level.spec, level.layout.stride
        self._segments = np.array(
            [*lines.walls, *lines.joins, *_as_played(level, lines)], float
        ).reshape(-1, 4)
        self._eyes = (
            np.moveaxis(np.indices((spec.height, spec.width))[::-1], 0, 2) * UNIT + UNIT // 2
        )
        for key, eye in lines.eyes.items():
            if spec.in_bounds(cell := parse_cell_key(key)):
                self._eyes[cell[1], cell[0]] = eye
        solid = level.layout.solid.to_bytes(spec.height * self._stride // 8, "little")
        bits = np.unpackbits(np.frombuffer(solid, np.uint8), bitorder="little")
        self._clear = bits.reshape(spec.height, -1)[:, : spec.width] == 0

    def cast(self, origin: Cell, radius: int) -> int:
        """Return the plane of the cells in range whose eye has a clear line to that of `origin`."""
        (x, y), eye = origin, self._eyes[origin[1], origin[0]]
        left, top = max(x - radius, 0), max(y - radius, 0)
        rows, columns = np.nonzero(self._clear[top : y + radius + 1, left : x + radius + 1])
        rows, columns = rows + top, columns + left
        targets = (self._eyes[rows, columns] - eye).astype(float)
        seen = _unblocked(targets, self._segments - np.tile(eye, 2), (radius + 2) * UNIT)
        bits = np.zeros((len(self._clear), self._stride), np.uint8)
        bits[rows[seen], columns[seen]] = 1
        return int.from_bytes(np.packbits(bits, bitorder="little").tobytes(), "little")


def _unblocked(targets: Numbers, segments: Numbers, reach: int) -> NDArray[np.intp]:
    """Return the indices of the targets that no segment hides from an eye at (0, 0)."""
    starts, ends = segments[:, :2], segments[:, 2:]
    gaps = np.maximum(np.minimum(starts, ends), -np.maximum(starts, ends)).max(axis=1)
    turns = starts[:, 0] * ends[:, 1] - starts[:, 1] * ends[:, 0]
    near = np.nonzero((gaps <= reach) & (turns != 0))[0]
    near = near[np.argsort(gaps[near])]
    # Each is turned to run the same way round the eye, so that one test serves for all.
    flip = (turns[near] < 0)[:, None]
    first = np.where(flip, ends[near], starts[near])
    last = np.where(flip, starts[near], ends[near])
    after, before = (first[:, ::-1] * (-1, 1)).T, (last[:, ::-1] * (1, -1)).T
    areas, left, done, size = np.abs(turns[near]), np.arange(len(targets)), 0, _FIRST_BATCH
    while done < len(near) and len(left):
        batch = np.s_[done : done + size]
        one, other = targets[left] @ after[:, batch], targets[left] @ before[:, batch]
        hidden = (one >= 0) & (other >= 0) & (one + other > areas[batch])
        left = left[~hidden.any(axis=1)]
        done, size = done + size, min(size * 3, _LARGEST_BATCH)
    return left


def _as_played(level: Level, lines: Lines) -> list[Segment]:
    """Return the lines of the doors that are shut, and of whatever else is not in the picture."""
    found = []
    for key in {*lines.doors, *level.overlay.edges, *level.overlay.design.edges}:
        door = level.door(key)
        closed, known = bool(door and door.closed), bool(door and door.state.discovered)
        if stops_sight(level.edge(key), closed=closed, discovered=known):
            found.append(lines.doors.get(key) or edge_segment(*parse_edge_key(key)))
    drawn = level.content.outline.grounds
    rock = sum(plane for key, plane in drawn.items() if terrains()[key].wall)
    for x, y in Cells(level.layout.solid & ~rock, level.layout.stride):
        left, top, right, bottom = x * UNIT, y * UNIT, (x + 1) * UNIT, (y + 1) * UNIT
        found += [(left, top, right, bottom), (right, top, left, bottom)]
    return found


def traced_sight(level: Level) -> TracedSight | None:
    """Return None once one of the picture's own walls has gone, since its line is then wrong."""
    if "traced sight" not in level.derived:
        drawn, overlay = level.content, level.overlay
        moved = not drawn.edges.keys().isdisjoint((*overlay.edges, *overlay.design.edges))
        dug = any(terrains()[drawn.ground.at(parse_cell_key(key))].wall for key in overlay.terrain)
        lines = None if moved or dug else drawn.sight_lines
        level.derived["traced sight"] = lines and TracedSight(level, lines)
    sight: TracedSight | None = level.derived["traced sight"]
    return sight
