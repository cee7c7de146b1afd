"""Exact, symmetric sight.

One cell sees another when the straight line between their centres touches no wall, closed door
or solid cell, not even at a corner. The cast sweeps each quarter of the view row by row, keeping
the open ranges of slope. Slopes are quotients of small integers, which floating point orders
exactly, so there is no rounding to go wrong.
"""

from collections.abc import Callable
from itertools import compress, repeat
from math import floor, isqrt
from typing import Protocol

from engine.dungeon.grid import SLOT, STEP, Cell, Side, around, flanks

SIGHT_RANGE = 40  # cells
_MAX_CASTS = 400
# A cast over open country takes half a megabyte.
_LARGE, _MAX_LARGE_CASTS = 1000, 32
# Up to this many cells, cutting a longer cast down is quicker than casting again.
_WORTH_CUTTING = 250

Span = tuple[float, float]


class Screened(Protocol):
    """A level, or what is known of one."""

    casts: dict[tuple[Cell, int], frozenset[Cell]]

    @property
    def screens(self) -> Callable[[Cell], int]: ...


def in_line_of_sight(level: Screened, origin: Cell, radius: int = SIGHT_RANGE) -> frozenset[Cell]:
    """Every cell whose centre `origin` has a clear line to, whatever the light."""
    key = origin, min(radius, SIGHT_RANGE)
    # Put back at the end, so that a lamp's cast outlasts those of the party's old footsteps.
    cells = level.casts.pop(key, None)
    if cells is not None:
        level.casts[key] = cells
    else:
        if len(level.casts) >= _MAX_CASTS:
            del level.casts[next(iter(level.casts))]
        cells = level.casts[key] = _cast(level, *key)
        if len(cells) > _LARGE:
            large = [each for each, seen in level.casts.items() if len(seen) > _LARGE]
            if len(large) > _MAX_LARGE_CASTS:
                del level.casts[large[0]]
    return cells


def _cast(level: Screened, origin: Cell, radius: int) -> frozenset[Cell]:
    whole = level.casts.get((origin, SIGHT_RANGE))
    if whole and radius == 1:
        return whole.intersection(around(origin))
    if whole and len(whole) <= _WORTH_CUTTING:
        (x, y), most = origin, radius * (radius + 1)
        near = [c for c in whole if (c[0] - x) * (c[0] - x) + (c[1] - y) * (c[1] - y) <= most]
        return whole if len(near) == len(whole) else frozenset(near)
    found = [origin]
    for ahead in SLOT:
        _sweep(level, origin, ahead, radius, found)
    return frozenset(found)


def _sweep(level: Screened, origin: Cell, ahead: Side, radius: int, found: list[Cell]) -> None:
    """Columns count east or south from the origin, whichever lies across the way ahead."""
    screens, right = level.screens, flanks(ahead)[1]
    front_bit, right_bit = 1 << SLOT[ahead], 1 << SLOT[right]
    if (own := screens(origin)) & front_bit:
        return
    upright, forward = right == "east", sum(STEP[ahead])
    across, along = origin if upright else origin[::-1]
    dx, dy = STEP[right]
    to_left, to_right = (screens((origin[0] + i * dx, origin[1] + i * dy)) for i in (-1, 1))
    # A shade wider than the quarter, so that a diagonal is inside it unless a wall touches it.
    low = -1 if to_left & (front_bit | right_bit) else -1.000001
    high = 1 if to_right & front_bit or own & right_bit else 1.000001
    spans: list[Span] = [(low, high)]
    for depth in range(1, radius + 1):
        near, far, row = depth - 0.5, depth + 0.5, repeat(along + forward * depth)
        widest = isqrt(radius * (radius + 1) - depth * depth)
        onward: list[Span] = []
        for low, high in spans:
            # The columns whose front or right edges a ray could touch in this row.
            # This is the engine's hottest loop, and a comparison is far quicker than `max`.
            first = floor(low * (far if low < 0 else near))
            last = floor(high * (near if high < 0 else far) + 0.5)
            first, last = (
                first if first >= -widest else -widest - 1,
                last if last < widest else widest,
            )
            places = range(across + first, across + last + 1)
            cells = list(zip(places, row) if upright else zip(row, places))  # noqa: B905
            masks = list(map(screens, cells))
            before: list[Span] = []  # shadows that fall on this row's centres
            after: list[Span] = []
            for index in compress(range(len(masks)), masks):
                line = first + index + 0.5
                if masks[index] & front_bit:
                    after.append(((line - 1) / far, line / far))
                if masks[index] & right_bit:
                    a, b, c = line / near, line / depth, line / far
                    before.append((a, b) if line < 0 else (b, a))
                    after.append((b, c) if line < 0 else (c, b))
            lit = _without([(low, high)], before) if before else [(low, high)]
            for start, end in lit:
                left, most = round(start * depth), round(end * depth)
                left += left / depth <= start
                if left < -widest:
                    left = -widest
                most -= most / depth >= end
                if most >= left:
                    found += cells[left - first : most - first + 1]
            onward += _without(lit, after) if after else lit
        if not (spans := onward):
            return


def _without(spans: list[Span], shadows: list[Span]) -> list[Span]:
    """Open ranges, less closed ones."""
    shadows.sort()
    left = []
    for low, high in spans:
        for start, end in shadows:
            if start >= high:
                break
            if start > low:
                left.append((low, start))
            if end > low:
                low = end
        if low < high:
            left.append((low, high))
    return left
