"""The cells that a shape covers. Whatever stops sight stops a shape."""

import math
from collections.abc import Iterable

from engine.base.grid import Cell, cells_for, heading, rectangle
from engine.model.areas import Template
from engine.queries.senses.sight import Screened, in_line_of_sight

# The cosine of half a cone's width: it spreads as wide as it is long.
_CONE = math.cos(math.radians(32))


def is_ahead(shape: str, start: Cell, aim: Cell, cell: Cell) -> bool:
    """Whether a cell is in a line or a cone of any length."""
    (ax, ay), (cx, cy) = ((c[0] - start[0], c[1] - start[1]) for c in (aim, cell))
    length = math.hypot(ax, ay) or 1
    along, across = (ax * cx + ay * cy) / length, abs(ax * cy - ay * cx) / length
    if shape == "line":
        return along > 0 and across <= 0.5
    # The three cells in front are always in a cone, so that it can catch a row of foes.
    in_front = max(abs(cx), abs(cy)) == 1 and along > 0.5
    return in_front or along >= _CONE * math.hypot(cx, cy)


def covered(ground: Screened, template: Template, cell_size: float) -> set[Cell]:
    start, size = template.cell, cells_for(template.metres, cell_size)
    if template.shape == "square":
        # A corner is less than two sides away, however the square lies.
        clear = in_line_of_sight(ground, start, 2 * size)
        return {cell for cell in _square(start, size, template.aim) if cell in clear}
    reached = set(in_line_of_sight(ground, start, size))
    if template.shape == "circle" or template.aim is None:
        return reached
    aim = start[0] + template.aim[0], start[1] + template.aim[1]
    return {cell for cell in reached - {start} if is_ahead(template.shape, start, aim, cell)}


def wall(ground: Screened, start: Cell, middle: Cell, length: int) -> set[Cell]:
    """A straight wall through a cell, across the way to it from `start`."""
    dx, dy = heading(start, middle) if start != middle else (0, 1)
    clear = in_line_of_sight(ground, middle, length)
    steps = range(-((length - 1) // 2), length // 2 + 1)
    return {cell for n in steps if (cell := (middle[0] - dy * n, middle[1] + dx * n)) in clear}


def _square(start: Cell, side: int, aim: Cell | None) -> Iterable[Cell]:
    """A square is centred on its cell or, if it has an aim, lies against it on that side."""
    steps = heading((0, 0), aim) if aim else (0, 0)
    offsets = {-1: -side, 0: -((side - 1) // 2), 1: 1}
    left, top = start[0] + offsets[steps[0]], start[1] + offsets[steps[1]]
    return rectangle((left, top), (left + side - 1, top + side - 1))
