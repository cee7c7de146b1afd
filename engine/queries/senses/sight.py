"""Exact, symmetric sight.

One cell sees another when the straight line between their centres touches no wall, closed door
or solid cell, not even at a corner. A cast starts with every cell in range, and takes away the
shadow of each run of screens, working outwards until nothing is left that a screen could hide.
A map with wall lines of its own follows those instead: see traced_sight.py.
"""

from collections.abc import Iterable
from typing import Protocol

from engine.base.cell_sets import Cells
from engine.base.grid import Cell
from engine.model.dungeon.level import Level
from engine.model.dungeon.screens import Screens
from engine.queries.senses.shadows import SIGHT_RANGE, disc, fans, placed

__all__ = ["SIGHT_RANGE", "Screened", "in_line_of_any", "in_line_of_sight"]

_MAX_CASTS = 400


class Screened(Protocol):
    """A level, or what is known of one."""

    casts: dict[tuple[Cell, int], Cells]

    @property
    def screens(self) -> Screens: ...


def in_line_of_sight(level: Screened, origin: Cell, radius: int = SIGHT_RANGE) -> Cells:
    """Every cell whose centre `origin` has a clear line to, whatever the light."""
    key = origin, radius if radius < SIGHT_RANGE else SIGHT_RANGE
    # The entry is moved to the end, so that the least recently used cast is evicted first.
    cells = level.casts.pop(key, None)
    if cells is None:
        if len(level.casts) >= _MAX_CASTS:
            del level.casts[next(iter(level.casts))]
        cells = _cast(level, *key)
    level.casts[key] = cells
    return cells


def in_line_of_any(level: Screened, origins: Iterable[Cell], radius: int = SIGHT_RANGE) -> Cells:
    plane = 0
    for origin in origins:
        plane |= in_line_of_sight(level, origin, radius).plane
    return Cells(plane, level.screens.stride)


def _cast(level: Screened, origin: Cell, radius: int) -> Cells:
    if (whole := level.casts.get((origin, SIGHT_RANGE))) is not None:
        return whole.inside(placed(disc(radius), origin, whole.stride))
    screens = level.screens
    on_map = 0 <= origin[0] < screens.width and 0 <= origin[1] < screens.height
    stride = screens.stride
    if on_map and radius > 1 and isinstance(level, Level) and level.spec.sight_lines:
        # It is imported here so that only a game on such a map pays for loading numpy.
        from engine.queries.senses.traced_sight import traced_sight

        if traced := traced_sight(level):
            # Neighbours see one another as they step to one another, which is by the grid.
            far = placed(disc(radius), origin, stride) & ~placed(disc(1), origin, stride)
            near = placed(_unshaded(screens, origin, 1), origin, stride)
            return Cells(traced.cast(origin, radius) & far | near, stride)
    return Cells(
        placed(_unshaded(screens, origin, radius) if on_map else 0, origin, stride), stride
    )


def _unshaded(screens: Screens, origin: Cell, radius: int) -> int:
    (x, y), stride, (upright, level) = origin, screens.stride, fans()
    # For each of SIDES: its fan, its direction, and how far that way anything is still in view.
    ways = (upright, -1), (level, 1), (upright, 1), (level, -1)
    far = [min(room, radius) for room in (y, screens.width - 1 - x, screens.height - 1 - y, x)]
    seen, at = disc(radius), y * stride + x
    for (fan, sign), depth in zip(ways, far, strict=True):
        seen ^= seen & fan.beyond[sign][depth]
    for depth in range(radius):
        if depth >= max(far):
            break
        for slot, (fan, sign) in enumerate(ways):
            if depth >= far[slot]:
                continue
            ahead = depth + 1 if sign > 0 else -depth
            if fan is upright:
                middle, first = at + ahead * stride, -far[3]
                line = screens.north[middle + first : middle + far[1] + 1]
            else:
                middle, first = at + ahead, -far[0]
                line = screens.west[middle + first * stride : middle + far[2] * stride + 1 : stride]
            if "1" in line:
                deeper = seen & fan.beyond[sign][depth]
                hidden = deeper & fan.behind(line, first, ahead)
                seen ^= hidden
                if hidden == deeper:
                    far[slot] = depth
    return seen
