"""How a map's own wall lines lie on its grid, worked out once, as the map is imported.

Each cell is 8×8 dots. A dot of floor takes its light from the nearest dot that a floor cell stands
for, without crossing a line. So a cell's fog reaches to a curved wall, and never beyond one.
"""

import math

import numpy as np
from numpy.typing import NDArray

from bot.render.noise import Pixels
from engine.base.grid import Cell
from engine.content.problems import Tracing
from engine.content.uvtt.drawing import Line

DOTS = 8
# A trace has three channels: the steps across and down to a dot's source, each plus STILL, and
# how much of the light beside it a wall's art takes. A dot with no source has NOWHERE for both.
STILL, NOWHERE, FARTHEST = 128, 0, 10
# A wall's art is shown in full this far from its line, in cells, and not at all this far.
_SOLID, _FADED = 0.08, 0.22


def trace(tracing: Tracing, columns: int, rows: int) -> Pixels:
    sourced, walled = (_dots(each, columns, rows) for each in (tracing.floor, tracing.blots))
    steps = np.full((rows * DOTS, columns * DOTS, 2), NOWHERE, np.uint8)
    steps[sourced] = STILL
    waiting = ~(sourced | walled)
    for _ in range(FARTHEST):
        before = sourced.copy()
        for axis, sign in ((0, 1), (0, -1), (1, 1), (1, -1)):
            near, far = (
                (part, np.s_[:]) if axis else (np.s_[:], part)
                for part in (np.s_[:-1], np.s_[1:])[::sign]
            )
            taken = waiting[near] & before[far]
            found = steps[far][taken]
            found[:, axis] += np.uint8(sign % 256)
            steps[near][taken], sourced[near][taken], waiting[near][taken] = found, True, False
    away = np.full(steps.shape[:2], _FADED, np.float32)
    for line in tracing.lines:
        _measure_from(line, away)
    shares = np.clip((_FADED - away) / (_FADED - _SOLID), 0, 1) * 255
    return np.dstack([steps, shares.astype(np.uint8)])


def _dots(cells: dict[Cell, int], columns: int, rows: int) -> NDArray[np.bool_]:
    """Spread out each cell's 64 bits, which are its dots in reading order."""
    packed = np.zeros((rows, columns), "<u8")
    for (x, y), bits in cells.items():
        packed[y, x] = bits
    dots = np.unpackbits(packed.view(np.uint8), bitorder="little").reshape(rows, columns, DOTS, -1)
    return dots.transpose(0, 2, 1, 3).reshape(rows * DOTS, -1).astype(bool)


def _measure_from(line: Line, away: NDArray[np.float32]) -> None:
    """Lower each nearby dot's distance to that from a line."""
    (x, y), (end_x, end_y) = line
    # A long slanting line is done in parts, or its box would be most of the map.
    parts = max(math.ceil(min(abs(end_x - x), abs(end_y - y)) / 4), 1)
    dx, dy = (end_x - x) / parts, (end_y - y) / parts
    for part in range(parts):
        spans = []
        for start, step, size in ((y, dy, away.shape[0]), (x, dx, away.shape[1])):
            low, high = sorted((start + step * part, start + step * (part + 1)))
            first = max(math.floor((low - _FADED) * DOTS), 0)
            spans.append(slice(first, max(min(math.ceil((high + _FADED) * DOTS), size), first)))
        down = (np.arange(spans[0].start, spans[0].stop)[:, None] + 0.5) / DOTS - (y + dy * part)
        across = (np.arange(spans[1].start, spans[1].stop) + 0.5) / DOTS - (x + dx * part)
        share = np.clip((across * dx + down * dy) / (dx * dx + dy * dy or 1), 0, 1)
        box = away[spans[0], spans[1]]
        np.minimum(box, np.hypot(across - share * dx, down - share * dy), out=box)
