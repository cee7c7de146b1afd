"""The spaces that walls and portals enclose, and which of them are floor. The file never says."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.base.flooding import next_to, numbered, parts
from engine.base.grid import Cell
from engine.content.uvtt.drawing import Drawing, Line, Point, Portal, along
from engine.content.uvtt.pieces import Piece, Pieces, overruns

_SMALLEST_LIT, _SMALLEST_APART = 4, 12  # cells, for a space with no door to count as floor
_OUTSIDE = 0.2  # the share of its outline on which open country runs off the picture
_LEAST_WEIGHT = 0.12


@dataclass(eq=False)
class Space:
    cells: list[Cell] = field(default_factory=list)  # those with their centres in it
    border: int = 0  # its outline where it runs off the picture, in cells
    walled: int = 0  # and where it does not
    lamps: int = 0
    doors: list["Space"] = field(default_factory=list)  # where each one leads
    against: set["Space"] = field(default_factory=set)  # across a wall or a door
    floor: bool = False

    @property
    def outside(self) -> bool:
        return self.border > _OUTSIDE * (self.border + self.walled)


class Leaf(NamedTuple):
    """About one cell's width of a portal."""

    portal: Portal
    line: Line
    sides: tuple[Piece, ...]  # one for a way off the picture, and none if it is buried in walls


class Spaces:
    def __init__(self, drawing: Drawing) -> None:
        lines = drawing.barriers
        self.pieces = Pieces(drawing.width, drawing.height, [*lines, *overruns(lines)])
        groups = parts(self.pieces, self.pieces.joined_to)
        self.all = [Space() for _ in groups]
        self.of = {piece: self.all[number] for piece, number in numbered(groups).items()}
        self._measure()
        portals = {_place(portal.line): portal for portal in drawing.portals}
        self.portals = list(portals.values())
        self.leaves = [leaf for portal in self.portals for leaf in self._leaves(portal)]
        for leaf in self.leaves:
            for near, far in zip(leaf.sides, reversed(leaf.sides), strict=True):
                self.of[near].doors.append(self.of[far])
        for lamp in drawing.lamps:
            if piece := self.pieces.at(lamp.at):
                self.of[piece].lamps += 1
        self.main = self._choose_floor()
        self.overlooked = self._overlooked(drawing.windows)

    def _overlooked(self, windows: list[Line]) -> set[Space]:
        """Make floor of whatever lies outside a window, so that there is something to see."""
        sides = ((self._beside(line, 1), self._beside(line, -1)) for line in windows)
        pairs = [(self.of[near], self.of[far]) for near, far in sides if near and far]
        found = {one for pair in pairs if pair[0].floor or pair[1].floor for one in pair}
        for space in found:
            space.floor = True
        return found

    def _measure(self) -> None:
        central = {piece[0]: self.of[piece] for piece in self.pieces.central()}
        for piece in self.pieces:
            self.of[piece].border += self.pieces.open_border(piece)
        for cell, space in central.items():
            space.cells.append(cell)
            others = [other for near in next_to(cell) if (other := central.get(near)) is not space]
            space.walled += len(others) - self.pieces.open_border(self.pieces.of(cell)[0])
            space.against.update(filter(None, others))

    def _leaves(self, portal: Portal) -> Iterator[Leaf]:
        count = max(round(math.dist(*portal.line)), 1)
        for i in range(count):
            line = along(portal.line, i / count), along(portal.line, (i + 1) / count)
            found = (self._beside(line, way) for way in (1, -1))
            # The strip between an outer wall and the picture's edge is no place to stand.
            sides = (p for p in found if p and (self.of[p].cells or not self.of[p].border))
            yield Leaf(portal, line, tuple(sides))

    def _beside(self, line: Line, way: int) -> Piece | None:
        ((x, y), (far_x, far_y)), length = line, math.dist(*line)
        dx, dy = way * (y - far_y) / length, way * (far_x - x) / length
        starts = [along(line, share) for share in (0.5, 0.35, 0.65)]
        probes = ((x + dx * off / 16, y + dy * off / 16) for off in range(1, 7) for x, y in starts)
        return next(filter(None, map(self.pieces.at, probes)), None)

    def _choose_floor(self) -> set[Space]:
        """Mark the spaces that are floor, and return those that the party is to start among."""
        suites = sorted(parts(self.all, lambda space: space.doors), key=_weight, reverse=True)
        if not suites:
            return set()
        main = suites[0]
        sure = any(space.doors or space.lamps for space in main)
        for suite in suites:
            rival = not sure and _weight(suite) >= _weight(main) / 2
            if suite is main or rival or _is_lived_in(suite):
                for space in suite:
                    space.floor = True
        # What is walled off within the floor is rock or a pillar. Within rock, it is a cave.
        for space in sorted(self.all, key=lambda space: -len(space.cells)):
            apart = not space.border and not any(other.floor for other in space.against)
            space.floor |= apart and len(space.cells) >= _SMALLEST_APART and not space.doors
        return set(main)


def _place(line: Line) -> frozenset[Point]:
    return frozenset((round(x, 1), round(y, 1)) for x, y in line)


def _weight(suite: list[Space]) -> float:
    """How likely it is that this is what was drawn, and not the blank around it."""
    size = sum(len(space.cells) for space in suite)
    walled, border = sum(s.walled for s in suite), sum(s.border for s in suite)
    signs = sum(len(space.doors) + space.lamps for space in suite)
    enclosed = walled / max(walled + border, 1)
    return size * max(enclosed**2, _LEAST_WEIGHT) * (1 + min(signs, 6))


def _is_lived_in(suite: list[Space]) -> bool:
    first = suite[0]
    lit = first.lamps and not first.outside and len(first.cells) >= _SMALLEST_LIT
    return bool(first.doors or lit)
