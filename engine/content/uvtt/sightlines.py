"""Keeping a battle map's lines with its level, so that sight can follow them."""

import math
from collections import defaultdict

from engine.base.grid import cell_key, edge_key
from engine.content.uvtt.drawing import Drawing, Line, Portal, along
from engine.content.uvtt.fitting import Fit
from engine.content.uvtt.pieces import Link, eye_of, overruns
from engine.model.dungeon.lines import MOST_LINES, UNIT, Lines, Segment


def lines_of(drawing: Drawing, fit: Fit) -> Lines | None:
    """Return None for a map with too many, on which sight keeps to the grid."""
    hung: dict[Portal, list[Link]] = defaultdict(list)
    for pair, portal in fit.doors.items():
        hung[portal].append(pair)
    shut = [it.line for it in fit.spaces.portals if it not in hung and it.closed and not it.gate]
    # The stubs close the hairline gaps where two lines were meant to meet.
    walls = [*drawing.walls, *drawing.curtains, *shut, *overruns(drawing.barriers)]
    if len(walls) + len(fit.doors) > MOST_LINES:
        return None
    doors = {}
    for portal, pairs in hung.items():
        pairs.sort(key=lambda pair: math.dist(portal.line[0], _middle(pair)))
        for place, (first, second) in enumerate(pairs):
            leaf = (along(portal.line, (place + end) / len(pairs)) for end in (0, 1))
            key = edge_key(second, "north" if first[0] == second[0] else "west")
            doors[key] = _segment((next(leaf), next(leaf)))
    eyes = {cell_key(cell): eye for cell, piece in fit.floor.items() if (eye := eye_of(piece))}
    placed = {key: (round(x * UNIT), round(y * UNIT)) for key, (x, y) in eyes.items()}
    return Lines(walls=tuple(map(_segment, walls)), doors=doors, eyes=placed)


def _middle(pair: Link) -> tuple[float, float]:
    (x, y), (far_x, far_y) = pair
    return (x + far_x + 1) / 2, (y + far_y + 1) / 2


def _segment(line: Line) -> Segment:
    x, y, far_x, far_y = (round(part * UNIT) for point in line for part in point)
    return x, y, far_x, far_y
