"""Making a saved import's wall lines agree with its map, which a GM may have edited since."""

import math
from collections import defaultdict

from engine.base.grid import Cell, Side, beside, edge_key, parse_edge_key
from engine.catalog.tables import terrains
from engine.content.uvtt.drawing import Line, along
from engine.content.uvtt.pieces import link, links_across, touch
from engine.content.uvtt.sightlines import lanes
from engine.content.uvtt.tracing import Traced, in_cells, in_units
from engine.model.dungeon.lines import Lines, edge_segment
from engine.model.dungeon.outline import stops_sight
from engine.model.dungeon.spec import Edge, LevelSpec

_SIDES: tuple[Side, ...] = ("north", "west")
_HALF_A_GAP = 0.45  # cells
MOST_NEW_WAYS = 1000


def refitted(level: LevelSpec, lines: Lines) -> Lines | None:
    """Give each new wall and door a line, and cut a gap in the lines for each new way through.

    Return None if there are so many of those ways that the lines must be of another map.
    """
    traced = Traced(level, lines)
    parted = {pair for line in traced.painted for pair in links_across(line)}
    doors, joins = dict(lines.doors), list(lines.joins)
    pieces = {cell: traced.piece(cell) for cell in level.cells()}
    rock = {cell for cell in pieces if terrains()[level.ground.at(cell)].wall}
    ways, unlisted = [], Edge(kind=level.unlisted_edges)
    for cell, here in pieces.items():
        for side in _SIDES:
            near, key = beside(cell, side), edge_key(cell, side)
            there = pieces.get(near)
            if not (here and there) or key in doors or (cell in rock and near in rock):
                continue
            edge = level.edges.get(key) or unlisted
            joined = touch(here, there)
            if cell in rock or near in rock or stops_sight(edge, closed=False):
                if joined and link(cell, near) not in parted:
                    joins.append(edge_segment(cell, side))
            elif edge.door or (edge.kind == "open" and not joined):
                ways.append((key, edge.door, (traced.eye(cell), traced.eye(near))))
    if len(ways) > MOST_NEW_WAYS:
        return None
    walls = _Walls(in_cells(lines.walls))
    for key, door, way in ways:
        gap = walls.cut(way)
        if door:
            doors[key] = in_units(gap) if gap else edge_segment(*parse_edge_key(key))
    changes = {"walls": tuple(map(in_units, walls.left)), "doors": doors, "joins": tuple(joins)}
    return lines.model_copy(update=changes)


class _Walls:
    def __init__(self, walls: list[Line]) -> None:
        self.left: dict[Line, None] = {}
        self._by_lane: dict[Cell, list[Line]] = defaultdict(list)
        for wall in walls:
            self._add(wall)

    def cut(self, way: Line) -> Line | None:
        """Cut a gap in each wall that crosses a way. Return one of the parts that were cut out."""
        gap = None
        for wall in [wall for lane in sorted(lanes(way)) for wall in self._by_lane[lane]]:
            if wall in self.left and (share := _crossing(wall, way)) is not None:
                half = _HALF_A_GAP / math.dist(*wall)
                gap = along(wall, max(share - half, 0)), along(wall, min(share + half, 1))
                del self.left[wall]
                if share > half:
                    self._add((wall[0], gap[0]))
                if share + half < 1:
                    self._add((gap[1], wall[1]))
        return gap

    def _add(self, wall: Line) -> None:
        self.left[wall] = None
        for lane in lanes(wall, margin=1):
            self._by_lane[lane].append(wall)


def _crossing(wall: Line, way: Line) -> float | None:
    """Return how far along a wall a way crosses it, if it does."""
    ((x, y), (far_x, far_y)), ((from_x, from_y), (to_x, to_y)) = wall, way
    dx, dy, across, down = far_x - x, far_y - y, to_x - from_x, to_y - from_y
    if not (turn := dx * down - dy * across):
        return None
    share = ((from_x - x) * down - (from_y - y) * across) / turn
    gone = ((from_x - x) * dy - (from_y - y) * dx) / turn
    return share if 0 <= share <= 1 and 0 <= gone <= 1 else None
