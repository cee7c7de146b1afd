"""How a level's own picture lies on its grid: its place, and the lines of its walls."""

from typing import Annotated, NamedTuple

from pydantic import Field, FiniteFloat

from engine.base.grid import Cell, Side
from engine.base.models import OMIT_EMPTY, Frozen

UNIT = 64  # to a cell. Whole numbers make sight exact, and the same both ways
LEAST, GREATEST = -8, 400  # cells, for either end of a line
MOST_FOR_SIGHT = 20_000  # lines. With more, fog still follows them, but sight keeps to the grid
_Length = Annotated[int, Field(ge=UNIT * LEAST, le=UNIT * GREATEST)]
Segment = tuple[_Length, _Length, _Length, _Length]


class Placing(NamedTuple):
    """Where a picture lies on its map's grid, in cells."""

    left: FiniteFloat
    top: FiniteFloat
    width: FiniteFloat
    height: FiniteFloat


class Lines(Frozen):
    walls: tuple[Segment, ...]
    doors: dict[str, Segment]  # by edge key
    # By cell key: where an eye is, in a cell whose middle is in or beyond a wall.
    eyes: dict[str, tuple[_Length, _Length]]
    windows: Annotated[tuple[Segment, ...], OMIT_EMPTY] = ()  # they part floors, but not sight
    # These stop sight but are not painted: most close a hairline gap between two walls.
    joins: Annotated[tuple[Segment, ...], OMIT_EMPTY] = ()

    @property
    def too_many_for_sight(self) -> bool:
        return len(self.walls) + len(self.joins) + len(self.doors) > MOST_FOR_SIGHT


def edge_segment(cell: Cell, side: Side) -> Segment:
    """Return the line of a cell's north or west edge."""
    x, y = cell[0] * UNIT, cell[1] * UNIT
    return (x, y, x + UNIT, y) if side == "north" else (x, y, x, y + UNIT)
