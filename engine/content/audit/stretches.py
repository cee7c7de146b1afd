"""Dividing a level's floor into the stretches that no wall or door parts."""

from bisect import bisect_right
from collections import defaultdict

from engine.base.cell_sets import Cells, numbers_in, with_neighbours
from engine.base.flooding import parts
from engine.base.grid import Cell, parse_edge_key
from engine.catalog.environments import planes
from engine.catalog.tables import terrains
from engine.model.dungeon.level import Level
from engine.model.dungeon.overlay import Overlay
from engine.model.dungeon.spec import LevelSpec
from engine.queries.routes.crossings import crossings_from


class Stretches:
    """It joins runs of floor along the rows, of which open ground has far fewer than cells."""

    def __init__(self, spec: LevelSpec) -> None:
        stride = spec.outline.stride
        self._floor = floor = Cells(_floor_of(spec), stride)
        # The cells from which one can step west, and north.
        west = floor.plane & floor.plane << 1 & _open_edges(spec, "west")
        north = floor.plane & floor.plane << stride & _open_edges(spec, "north")
        self._starts = numbers_in(floor.plane & ~west)
        links = defaultdict(list)
        # Where two runs lie side by side, the first step between them is enough.
        for x, y in Cells(north & ~(north << 1 & west & west << stride), stride):
            below, above = self._run((x, y)), self._run((x, y - 1))
            links[below].append(above)
            links[above].append(below)
        level = Level("", spec, Overlay())
        for cell in floor.inside(_brinks(spec)):
            landings = (each.landing for each in crossings_from(level, cell))
            links[self._run(cell)] += [self._run(each) for each in landings if each in floor]
        runs = sorted(range(len(self._starts)), key=self._first_cell)
        self._firsts = {run: part[0] for part in parts(runs, links.__getitem__) for run in part}

    def first_of(self, cell: Cell) -> Cell | None:
        """Return the first cell of a cell's stretch, if it can be walked, swum or jumped to."""
        return self._first_cell(self._firsts[self._run(cell)]) if cell in self._floor else None

    def _run(self, cell: Cell) -> int:
        return bisect_right(self._starts, cell[1] * self._floor.stride + cell[0]) - 1

    def _first_cell(self, run: int) -> Cell:
        y, x = divmod(self._starts[run], self._floor.stride)
        return x, y


def _floor_of(spec: LevelSpec) -> int:
    weightless = "no_gravity" in (*spec.environment, *planes()[spec.plane].environment)
    rows = ((terrains()[key], plane) for key, plane in spec.outline.grounds.items())
    return sum(plane for row, plane in rows if row.step is not None or (weightless and row.adrift))


def _open_edges(spec: LevelSpec, side: str) -> int:
    usual = spec.unlisted_edges == "open"
    keys = (key for key, edge in spec.edges.items() if (edge.kind == "open") != usual)
    cells = (cell for cell, its_side in map(parse_edge_key, keys) if its_side == side)
    unusual = Cells.of(cells, spec.outline.stride).plane
    return ~unusual if usual else unusual


def _brinks(spec: LevelSpec) -> int:
    """The cells beside an obstacle, from which a jump or a climb may reach others."""
    grounds = spec.outline.grounds
    obstacles = sum(plane for key, plane in grounds.items() if terrains()[key].crossable)
    return with_neighbours(obstacles, spec.outline.stride)
