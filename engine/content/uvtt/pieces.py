"""Cells, cut into pieces by walls that take no notice of the grid.

A cell is 8×8 dots, one bit each in reading order. Walls blot out the dots that they touch, which
also closes the hairline gaps between them. A piece is a patch of the dots that are left.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from engine.base.grid import Cell
from engine.content.uvtt.drawing import Line, Point, along

Piece = tuple[Cell, int]  # a cell, and some of its dots
Link = tuple[Cell, Cell]  # two cells side by side, the lesser first

_DOTS = 8
_ALL = (1 << 64) - 1
_WEST, _NORTH = 0x0101010101010101, 0xFF
_EAST, _SOUTH = _WEST << 7, _NORTH << 56
_FROM_THE_MIDDLE = sorted(range(64), key=lambda dot: math.hypot(dot % 8 - 3.5, dot // 8 - 3.5))
# A wall that ends this near another, or twice as near another's end, was meant to meet it.
_OVERRUN = 0.14
_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def link(a: Cell, b: Cell) -> Link:
    return (a, b) if a < b else (b, a)


def cell_of(point: Point) -> Cell:
    return math.floor(point[0]), math.floor(point[1])


def eye_of(piece: Piece) -> Point | None:
    """Return the point of a piece that is nearest to its cell's middle, unless it has that."""
    (x, y), dots = piece
    if all(dots >> dot & 1 for dot in _FROM_THE_MIDDLE[:4]):
        return None
    down, across = divmod(next(dot for dot in _FROM_THE_MIDDLE if dots >> dot & 1), _DOTS)
    return x + (across + 0.5) / _DOTS, y + (down + 0.5) / _DOTS


def touch(a: Piece, b: Piece) -> bool:
    """Whether the pieces of two cells side by side run into one another."""
    ((_, y), first), ((_, other_y), second) = (a, b) if a < b else (b, a)
    return bool(first >> 7 & _WEST & second if y == other_y else first >> 56 & second)


def crossings(line: Line, axis: int) -> Iterator[tuple[int, float]]:
    """Each column (axis 0) or row whose middle a line crosses, and how far along it does so."""
    start, end = line[0][axis], line[1][axis]
    for lane in range(math.ceil(min(start, end) - 0.5), math.ceil(max(start, end) - 0.5)):
        yield lane, along(line, (lane + 0.5 - start) / (end - start))[1 - axis]


def links_across(line: Line) -> Iterator[Link]:
    """The pairs of cells whose centres a line parts."""
    for x, at in crossings(line, 0):
        yield (x, math.floor(at - 0.5)), (x, math.floor(at + 0.5))
    for y, at in crossings(line, 1):
        yield (math.floor(at - 0.5), y), (math.floor(at + 0.5), y)


class Pieces:
    def __init__(self, width: int, height: int, lines: list[Line]) -> None:
        self.width, self.height = width, height
        self.blots: dict[Cell, int] = {}
        for line in lines:
            self._blot(line)
        self._pieces = {
            (x, y): tuple(((x, y), dots) for dots in _patches(self.blots.get((x, y), 0)))
            for y in range(height)
            for x in range(width)
        }

    def __iter__(self) -> Iterator[Piece]:
        return (piece for pieces in self._pieces.values() for piece in pieces)

    def of(self, cell: Cell) -> tuple[Piece, ...]:
        """Return a cell's pieces, with the one at its centre first."""
        return self._pieces.get(cell, ())

    def central(self) -> Iterator[Piece]:
        return (pieces[0] for pieces in self._pieces.values() if pieces)

    def at(self, point: Point) -> Piece | None:
        x, y = (math.floor(part * _DOTS) % _DOTS for part in point)
        return next((p for p in self.of(cell_of(point)) if p[1] >> y * _DOTS + x & 1), None)

    def near(self, point: Point) -> Piece | None:
        """Return the piece at a point or, if a wall has blotted out that dot, at the next one."""
        x, y = point
        spots = ((x + dx / _DOTS, y + dy / _DOTS) for dx, dy in ((0, 0), *_STEPS))
        own = (spot for spot in spots if cell_of(spot) == cell_of(point))
        return next(filter(None, map(self.at, own)), None)

    def joined_to(self, piece: Piece) -> list[Piece]:
        (x, y), dots = piece
        facing = (dots & _NORTH) << 56, (dots & _EAST) >> 7, dots >> 56, (dots & _WEST) << 7
        return [
            other
            for (dx, dy), face in zip(_STEPS, facing, strict=True)
            for other in self._pieces.get((x + dx, y + dy), ())
            if other[1] & face
        ]

    def open_border(self, piece: Piece) -> int:
        """On how many sides a piece runs off the picture with no wall in the way."""
        (x, y), dots = piece
        if 0 < x < self.width - 1 and 0 < y < self.height - 1:
            return 0
        rims = y == 0, x == self.width - 1, y == self.height - 1, x == 0
        sides = zip(rims, (_NORTH, _EAST, _SOUTH, _WEST), strict=True)
        return sum(rim and (dots & side).bit_count() > 2 for rim, side in sides)

    def _blot(self, line: Line) -> None:
        (x, y), (end_x, end_y) = sorted((p[0] * _DOTS, p[1] * _DOTS) for p in line)
        right, bottom = self.width * _DOTS - 1, self.height * _DOTS - 1
        last, top = math.floor(end_x), y
        for column in range(math.floor(x), last + 1):
            foot = end_y if column == last else y + (end_y - y) * (column + 1 - x) / (end_x - x)
            across, dot_x = divmod(min(max(column, 0), right), _DOTS)
            for row in range(math.floor(min(top, foot)), math.floor(max(top, foot)) + 1):
                down, dot_y = divmod(min(max(row, 0), bottom), _DOTS)
                blots = self.blots.get((across, down), 0)
                self.blots[across, down] = blots | 1 << dot_y * _DOTS + dot_x
            top = foot


def overruns(lines: Iterable[Line]) -> Iterator[Line]:
    """Yield a short extension for each line's end that no other line shares, to close gaps."""

    def rough(point: Point) -> Cell:
        return round(point[0] * 50), round(point[1] * 50)

    both_ways = [way for a, b in lines if math.dist(a, b) > 1e-6 for way in ((a, b), (b, a))]
    ends = Counter(rough(end) for _, end in both_ways)
    for line in both_ways:
        if ends[rough(line[1])] == 1:
            yield line[1], along(line, 1 + _OVERRUN / math.dist(*line))


@lru_cache(maxsize=4096)
def _patches(blots: int) -> tuple[int, ...]:
    left, found = _ALL & ~blots, []
    for dot in _FROM_THE_MIDDLE:
        if left >> dot & 1:
            patch, grown = 0, 1 << dot
            while grown != patch:
                patch = grown
                sideways = (patch & ~_EAST) << 1 | (patch & ~_WEST) >> 1
                grown = (patch | sideways | patch << _DOTS | patch >> _DOTS) & left
            found.append(patch)
            left &= ~patch
    return tuple(found)
