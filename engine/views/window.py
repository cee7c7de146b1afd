"""Choosing which part of a level a picture shows. Only known cells have a say."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.base.cell_sets import box as plane_box
from engine.base.grid import Cell

# 26 columns is too many to read on a phone.
LARGEST = (20, 15)
SMALLEST = (9, 6)
# A taller picture would push a card's buttons off a phone's screen.
_LEAST_WIDTH = 1.2  # for each row
_WORTH_WIDENING = 0.5  # the share of the added cells that must be known


class Window(NamedTuple):
    left: int
    top: int
    columns: int
    rows: int

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.left < self.columns and 0 <= cell[1] - self.top < self.rows

    def cells(self) -> list[Cell]:
        across = range(self.left, self.left + self.columns)
        return [(x, y) for y in range(self.top, self.top + self.rows) for x in across]

    def plane(self, stride: int) -> int:
        left, top = max(self.left, 0), max(self.top, 0)
        columns = min(self.left + self.columns, stride) - left
        return plane_box(columns, self.top + self.rows - top, stride) << top * stride + left


class _Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def contains(self, cell: Cell) -> bool:
        return self.left <= cell[0] <= self.right and self.top <= cell[1] <= self.bottom

    def widened(self, cell: Cell) -> "_Box":
        x, y = cell
        return _Box(min(self.left, x), min(self.top, y), max(self.right, x), max(self.bottom, y))

    def fits(self, largest: tuple[int, int] | None) -> bool:
        columns, rows = self.right - self.left + 3, self.bottom - self.top + 3
        return largest is None or (columns <= largest[0] and rows <= largest[1])


def _bounding(cells: Iterable[Cell], largest: tuple[int, int] | None) -> _Box:
    wanted = iter(cells)
    box = _Box(*next(wanted, (0, 0)) * 2)
    for cell in wanted:
        if not box.contains(cell) and (wider := box.widened(cell)).fits(largest):
            box = wider
    return box


def frame(cells: Iterable[Cell], largest: tuple[int, int] | None = LARGEST) -> Window:
    """Take in as many of `cells` as fit, in order of importance, with a margin for their walls."""
    return _window(_bounding(cells, largest), largest)


def close_frame(
    needed: Iterable[Cell], context: Iterable[Cell], known: Callable[[Cell], object]
) -> Window:
    """Frame what is `needed`, and widen for `context` only where that shows known ground."""
    box = _bounding(needed, LARGEST)
    refused = set()
    for cell in context:
        if box.contains(cell) or (wider := box.widened(cell)) in refused:
            continue
        added = _added(box, wider) if wider.fits(LARGEST) else []
        if added and sum(map(bool, map(known, added))) / len(added) >= _WORTH_WIDENING:
            box = wider
        else:
            refused.add(wider)
    return _window(box, LARGEST)


def _added(box: _Box, wider: _Box) -> list[Cell]:
    (left, top, right, bottom), across = box, range(wider[0], wider[2] + 1)
    beside = [x for x in across if not left <= x <= right]
    rows = range(wider[1], wider[3] + 1)
    return [(x, y) for y in rows for x in (beside if top <= y <= bottom else across)]


def _window(box: _Box, largest: tuple[int, int] | None) -> Window:
    left, top, right, bottom = box
    columns, rows = max(right - left + 3, SMALLEST[0]), max(bottom - top + 3, SMALLEST[1])
    if largest:
        columns = min(max(columns, math.ceil(rows * _LEAST_WIDTH)), largest[0])
    return Window(_start(left, right, columns), _start(top, bottom, rows), columns, rows)


def _start(first: int, last: int, length: int) -> int:
    """Centre a window on a span, but start it at most one cell before column A or row 1."""
    return max(first - (length - (last - first + 1)) // 2, -1)
