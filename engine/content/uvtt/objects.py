"""A Universal VTT file's objects, as the cells that they fill."""

import math
from collections.abc import Iterable
from itertools import pairwise

from engine.base.flooding import spread
from engine.base.grid import Cell
from engine.content.problems import Report
from engine.content.uvtt.drawing import Point
from engine.content.uvtt.fitting import Fit
from engine.content.uvtt.pieces import crossings

_WAY_ROUND = 24  # steps; an object with no shorter way round would be blocking a passage


def stand_objects(outlines: list[list[Point]], fit: Fit, report: Report) -> list[Cell]:
    """Take the cells that objects fill out of the floor, wherever that cuts nothing off."""
    filled: list[Cell] = []
    small = in_the_way = 0
    for outline in outlines:
        cells = {cell for cell in _covered(outline) if cell in fit.floor}
        if not cells:
            small += 1
        elif _is_in_the_way(cells, fit):
            in_the_way += 1
        else:
            filled += cells
            for cell in cells:
                fit.remove(cell)
    if stood := len(outlines) - small - in_the_way:
        report.guessed.append(
            f"Objects that fill a cell stop sight and steps, as boulders do: {stood} of them."
        )
    if small or in_the_way:
        report.dropped.append(
            f"Objects that block nothing in play: {small} on the middle of no floor cell, "
            f"and {in_the_way} that would shut a way."
        )
    return filled


def _covered(outline: list[Point]) -> Iterable[Cell]:
    rows: dict[int, list[float]] = {}
    for line in pairwise([*outline, outline[0]]):
        for y, x in crossings(line, 1):
            rows.setdefault(y, []).append(x)
    for y, xs in rows.items():
        xs.sort()
        for left, right in zip(xs[::2], xs[1::2], strict=True):
            yield from ((x, y) for x in range(math.ceil(left - 0.5), math.ceil(right - 0.5)))


def _is_in_the_way(cells: set[Cell], fit: Fit) -> bool:
    rim = {near for cell in cells for near in fit.open_from(cell)} - cells
    if not rim or any(map(fit.has_door, cells)):
        return True
    for cell, _ in spread([min(rim)], lambda c: set(fit.open_from(c)) - cells, _WAY_ROUND):
        rim.discard(cell)
        if not rim:
            return False
    return True
