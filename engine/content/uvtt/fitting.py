"""Fitting walls and portals to the edges of cells.

Each floor cell stands for one of its pieces, and an edge is open only where the two pieces run into
one another, so nothing leaks. That piece is the one at the centre, unless a door or a narrow
passage has more need of the cell.
"""

import math
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import pairwise

from engine.base.flooding import merged_into, next_to, numbered, parts, spread
from engine.base.grid import Cell
from engine.content.uvtt.drawing import Line, Portal, along
from engine.content.uvtt.pieces import Link, Piece, link, links_across, touch
from engine.content.uvtt.spaces import Leaf, Spaces

# What it costs to give a cell to another of its pieces.
_SPARE, _FROM_A_ROOM, _FROM_A_PASSAGE = 1, 4, 12
_DETOUR = 6  # steps; a gap with a way round that is no longer than this need not be opened
_FARTHEST_LOOK = 24
_ROUNDS = 4
_SCRAP = 2  # cells


class Fit:
    def __init__(self, spaces: Spaces, walls: list[Line]) -> None:
        self.spaces, self._pieces = spaces, spaces.pieces
        self.floor = {p[0]: p for p in self._pieces.central() if spaces.of[p].floor}
        self.doors: dict[Link, Portal] = {}
        self.widened: list[Cell] = []  # one for each passage that the grid would have shut
        lines = (*walls, *(portal.line for portal in spaces.portals))
        self._parted = {pair for line in lines for pair in links_across(line)}
        self._kept: set[Cell] = set()
        self._open: dict[Cell, list[Cell]] = {}
        self._hang_doors()
        self._open_passages()
        for _ in range(_ROUNDS):
            if not self._join_parts():
                break
        self._drop_scraps()

    def open_from(self, cell: Cell) -> list[Cell]:
        if cell not in self._open:
            self._open[cell] = [near for near in next_to(cell) if self._is_open(cell, near)]
        return self._open[cell]

    def steps_from(self, cell: Cell) -> list[Cell]:
        """Return the cells one step away, including those through doors."""
        doors = (near for near in next_to(cell) if link(cell, near) in self.doors)
        return [*self.open_from(cell), *doors]

    def has_door(self, cell: Cell) -> bool:
        return any(link(cell, near) in self.doors for near in next_to(cell))

    def is_outside(self, cell: Cell) -> bool:
        return self.spaces.of[self.floor[cell]].outside

    def remove(self, cell: Cell) -> None:
        del self.floor[cell]
        self._changed(cell)

    def _changed(self, cell: Cell) -> None:
        for near in (cell, *next_to(cell)):
            self._open.pop(near, None)

    def _is_open(self, cell: Cell, near: Cell) -> bool:
        here, there, pair = self.floor.get(cell), self.floor.get(near), link(cell, near)
        if not (here and there and touch(here, there)) or pair in self.doors:
            return False
        return pair not in self._parted or any(p != self._pieces.of(p[0])[0] for p in (here, there))

    def _price(self, piece: Piece) -> float:
        cell = piece[0]
        holder = self.floor.get(cell)
        if holder == piece:
            return 0
        if cell in self._kept:
            return math.inf
        if holder is None or (self.is_outside(cell) and not self.spaces.of[piece].outside):
            return _SPARE
        return _FROM_A_ROOM if len(self.open_from(cell)) > 2 else _FROM_A_PASSAGE

    def _take(self, piece: Piece) -> None:
        self.floor[piece[0]] = piece
        self._kept.add(piece[0])
        self._changed(piece[0])

    def _hang_doors(self) -> None:
        """Hang the doors, starting with those that fit as they are, so that none is displaced."""
        leaves = [leaf for leaf in self.spaces.leaves if len(leaf.sides) == 2]
        hung: set[Portal] = set()
        awkward = []
        for leaf in leaves:
            if self._hang(leaf, dearest=0, farthest=0.75):
                hung.add(leaf.portal)
            else:
                awkward.append(leaf)
        for leaf in awkward:
            if leaf.portal not in hung and self._hang(leaf, 2 * _FROM_A_PASSAGE, farthest=1.5):
                hung.add(leaf.portal)

    def _hang(self, leaf: Leaf, dearest: float, farthest: float) -> bool:
        before, behind = (dict(spread([side], self._pieces.joined_to, 2)) for side in leaf.sides)
        middle, across = along(leaf.line, 0.5), set(links_across(leaf.line))
        options = []
        for here, steps in before.items():
            for there in (p for near in next_to(here[0]) for p in self._pieces.of(near)):
                pair = link(here[0], there[0])
                if there not in behind or pair in self.doors:
                    continue
                (x, y), (far_x, far_y) = pair
                away = math.dist(middle, ((x + far_x + 1) / 2, (y + far_y + 1) / 2))
                price = self._price(here) + self._price(there)
                if price <= dearest and away <= farthest:
                    miss = away + (pair not in across) / 2 + (steps + behind[there]) / 8
                    options.append((price + miss + touch(here, there), here, there))
        if options:
            _, here, there = min(options)
            self.doors[link(here[0], there[0])] = leaf.portal
            self._take(here)
            self._take(there)
        return bool(options)

    def _open_passages(self) -> None:
        """Open narrow passages that take nothing from a room, unless there is a short way round."""
        for path in self._ways_through(_SPARE):
            reach = min(len(path) + _DETOUR, _FARTHEST_LOOK)
            near = (cell for cell, _ in spread([path[0][0]], self.open_from, reach))
            if path[-1][0] not in near:
                self._carve(path, _SPARE)

    def _join_parts(self) -> bool:
        """Join the parts of each space, at whatever cost. That may cut another in two."""
        groups = parts(self.floor, self.open_from)
        if len(groups) == len({self.spaces.of[piece] for piece in self.floor.values()}):
            return False
        part, whole = numbered(groups), numbered(parts(self.floor, self.steps_from))
        wanted = [self._is_wanted(group) for group in groups]
        merges: dict[int, int] = {}
        for path in self._ways_through(_FROM_A_PASSAGE, lambda piece: part[piece[0]]):
            start, end = path[0][0], path[-1][0]
            one, other = merged_into(merges, part[start]), merged_into(merges, part[end])
            # No room should shrink so that the party can walk round the outside of it.
            needless = self.spaces.of[path[0]].outside and whole[start] == whole[end]
            worth_it = one != other and wanted[one] and wanted[other] and not needless
            if worth_it and self._carve(path, _FROM_A_PASSAGE):
                merges[one] = other
        return bool(merges)

    def _is_wanted(self, cells: list[Cell]) -> bool:
        space = self.spaces.of[self.floor[cells[0]]]
        large = len(cells) > _SCRAP and not (space.outside and space.doors)
        return large or 2 * len(cells) > len(space.cells) or any(map(self.has_door, cells))

    def _ways_through(
        self, dearest: float, group: Callable[[Piece], object] = lambda piece: piece
    ) -> Iterator[list[Piece]]:
        """Paths from one group's floor to another's that the grid lacks, the cheapest first."""
        back: dict[Piece, Piece] = {}
        reached = {piece: (0.0, group(piece)) for piece in self.floor.values()}
        queue = sorted((0.0, p) for p in reached if len(self.open_from(p[0])) < 4)
        meetings = []
        while queue:
            cost, piece = heappop(queue)
            for other in self._pieces.joined_to(piece):
                if other not in reached:
                    if (price := self._price(other)) <= dearest:
                        reached[other], back[other] = (cost + price, reached[piece][1]), piece
                        heappush(queue, (cost + price, other))
                elif piece < other and reached[other][1] != reached[piece][1]:
                    total = cost + reached[other][0]
                    if total or other[0] not in self.open_from(piece[0]):
                        meetings.append((total, piece, other))
        for _, piece, other in sorted(meetings):
            yield [*reversed(_trail(back, piece)), *_trail(back, other)]

    def _carve(self, path: list[Piece], dearest: float) -> bool:
        cells = [cell for cell, _ in path]
        links = [link(*pair) for pair in pairwise(cells)]
        if (
            len(set(cells)) < len(cells)
            or self._price(path[0]) + self._price(path[-1]) > 0
            or max(map(self._price, path)) > dearest
            or any(pair in self.doors for pair in links)
        ):
            return False
        self._parted.difference_update(links)
        for piece in path:
            self._take(piece)
        self.widened.append(cells[len(cells) // 2])
        return True

    def _drop_scraps(self) -> None:
        groups = parts(self.floor, self.open_from)
        for cell in [cell for cells in groups if not self._is_wanted(cells) for cell in cells]:
            self.remove(cell)


def _trail(back: dict[Piece, Piece], piece: Piece) -> list[Piece]:
    trail = [piece]
    while trail[-1] in back:
        trail.append(back[trail[-1]])
    return trail
