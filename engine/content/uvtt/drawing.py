"""A battle map's lines, as any file gives them, cut down to what lies on its picture."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, model_validator

from engine.content.problems import BadFile, check_map_size

MAX_FITTINGS = 5_000  # portals, and lights
MAX_WALL_LENGTH = 100_000  # cells

Point = tuple[float, float]
Line = tuple[Point, Point]

# Walls are often drawn through the very centres of cells. This settles which side those are on.
_NUDGE = 0.013, 0.006
# A wall on the picture's edge may miss it by a hair.
_BRIM = 0.05


class Record(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, given: Any) -> Any:
        return {k: v for k, v in given.items() if v is not None} if type(given) is dict else given


class Portal(NamedTuple):
    line: Line
    closed: bool
    locked: bool = False
    secret: bool = False
    gate: bool = False  # it can be seen through while it is shut


class Lamp(NamedTuple):
    at: Point
    reach: float  # cells; 0 if it is out
    colour: str


@dataclass(frozen=True)
class Drawing:
    """A file's geometry, measured in cells from the picture's north-west corner."""

    width: int
    height: int
    walls: list[Line]
    portals: list[Portal]
    lamps: list[Lamp]
    beyond: dict[str, int]  # how many of each kind of thing are off the picture
    ambient: str
    windows: list[Line] = field(default_factory=list)  # they stop steps, but not sight
    curtains: list[Line] = field(default_factory=list)  # they stop sight, but not steps
    objects: list[list[Point]] = field(default_factory=list)  # small, closed outlines
    stretched: bool = False  # the file's size was not in whole cells
    image: str = ""

    @property
    def barriers(self) -> list[Line]:
        return [*self.walls, *self.windows, *(portal.line for portal in self.portals)]


class Frame:
    """`origin` is in the file's units, `size` is in cells, and `unit` is the length of a cell."""

    def __init__(self, origin: Point, size: Point, unit: float = 1) -> None:
        self.width, self.height = max(round(size[0]), 1), max(round(size[1]), 1)
        if min(size) < 0.5:
            raise BadFile("The map is less than one cell across.")
        check_map_size(self.width, self.height)
        self._origin, self._extent = origin, (size[0] * unit, size[1] * unit)
        self.stretched = math.dist((self.width, self.height), size) > 0.02

    def place(self, x: float, y: float) -> Point:
        return (
            (x - self._origin[0]) * self.width / self._extent[0] + _NUDGE[0],
            (y - self._origin[1]) * self.height / self._extent[1] + _NUDGE[1],
        )

    def clip(self, line: Line) -> Line | None:
        (start, end), first, last = line, 0.0, 1.0
        for a, b, side in zip(start, end, (self.width, self.height), strict=True):
            if max(a, b) < -_BRIM or min(a, b) > side + _BRIM:
                return None
            if a != b:
                enters, leaves = sorted(((-_BRIM - a) / (b - a), (side + _BRIM - a) / (b - a)))
                first, last = max(first, enters), min(last, leaves)
        if first > last:
            return None
        return along(line, first) if first else start, along(line, last) if last < 1 else end

    def holds(self, point: Point) -> bool:
        return self.clip((point, point)) is not None


def along(line: Line, share: float) -> Point:
    (x, y), (far_x, far_y) = line
    return x + (far_x - x) * share, y + (far_y - y) * share


def checked(drawing: Drawing) -> Drawing:
    if (
        sum(math.dist(*line) for line in (*drawing.walls, *drawing.windows, *drawing.curtains))
        > MAX_WALL_LENGTH
    ):
        raise BadFile(f"The walls are over {MAX_WALL_LENGTH:,} cells long, which is the limit.")
    if sum(math.dist(*portal.line) for portal in drawing.portals) > 2 * MAX_FITTINGS:
        raise BadFile(f"The portals are over {2 * MAX_FITTINGS:,} cells wide, which is the limit.")
    return drawing
