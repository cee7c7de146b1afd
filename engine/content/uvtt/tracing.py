"""Which dots of a level's picture each of its cells stands for, by the level's wall lines."""

from collections.abc import Iterable

from engine.base.grid import Cell, cell_key
from engine.catalog.tables import terrains
from engine.content.problems import Picture, Tracing
from engine.content.uvtt.drawing import Line, Point
from engine.content.uvtt.pieces import Piece, Pieces
from engine.model.dungeon.lines import UNIT, Lines, Segment
from engine.model.dungeon.spec import LevelSpec


class Traced:
    def __init__(self, level: LevelSpec, lines: Lines) -> None:
        self._eyes = lines.eyes
        self.painted = in_cells((*lines.walls, *lines.windows, *lines.doors.values()))
        self.pieces = Pieces(level.width, level.height, [*self.painted, *in_cells(lines.joins)])

    def eye(self, cell: Cell) -> Point:
        if eye := self._eyes.get(cell_key(cell)):
            return eye[0] / UNIT, eye[1] / UNIT
        return cell[0] + 0.5, cell[1] + 0.5

    def piece(self, cell: Cell) -> Piece | None:
        """Return the piece that a cell stands for, which is the one that its eye is in."""
        if cell_key(cell) in self._eyes:
            return self.pieces.near(self.eye(cell))
        return next(iter(self.pieces.of(cell)), None)


def picture_for(level: LevelSpec, data: bytes) -> Picture:
    return Picture(data, level.placing, _tracing(level))


def _tracing(level: LevelSpec) -> Tracing | None:
    if level.lines is None:
        return None
    traced = Traced(level, level.lines)
    cells = (cell for cell in level.cells() if not terrains()[level.ground.at(cell)].wall)
    return Tracing(
        traced.painted, dict(filter(None, map(traced.piece, cells))), traced.pieces.blots
    )


def in_cells(segments: Iterable[Segment]) -> list[Line]:
    return [((a / UNIT, b / UNIT), (c / UNIT, d / UNIT)) for a, b, c, d in segments]


def in_units(line: Line) -> Segment:
    x, y, far_x, far_y = (round(part * UNIT) for point in line for part in point)
    return x, y, far_x, far_y
