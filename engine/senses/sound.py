"""How sound spreads: round corners, through doors with loss, and never through walls."""

import heapq
from collections.abc import Iterator

from engine.dungeon.grid import CORNERS, SIDES, Cell, Side, beside, edge_key
from engine.dungeon.kinds import DOOR, OPEN
from engine.dungeon.level import Level
from engine.rules.tables import rule

_PLAIN_CELL = 1.5  # metres


def loudness_around(level: Level, source: Cell, loudness: float) -> dict[Cell, float]:
    """What is left of a sound in each cell that it reaches."""
    scale = level.spec.cell_size / _PLAIN_CELL
    straight, diagonal = rule("sound", "straight"), rule("sound", "diagonal")
    farthest = rule("sound", "farthest") * straight
    heard: dict[Cell, float] = {}
    queue = [(-loudness, 0, source)]
    while queue:
        left, travelled, cell = heapq.heappop(queue)
        if cell in heard:
            continue
        heard[cell] = -left
        for onto, corner, muffling in _paths(level, cell):
            step = diagonal if corner else straight
            remaining = -left - step * scale - muffling
            if remaining > 0 and travelled + step <= farthest and onto not in heard:
                heapq.heappush(queue, (-remaining, travelled + step, onto))
    return heard


def _paths(level: Level, cell: Cell) -> Iterator[tuple[Cell, bool, int]]:
    for side in SIDES:
        if (loss := _muffling(level, cell, side)) is not None:
            yield beside(cell, side), False, loss
    for one, other in CORNERS:
        if _muffling(level, cell, one) == 0 == _muffling(level, beside(cell, one), other) or (
            _muffling(level, cell, other) == 0 == _muffling(level, beside(cell, other), one)
        ):
            yield beside(beside(cell, one), other), True, 0


def _muffling(level: Level, cell: Cell, side: Side) -> int | None:
    """None where no sound passes."""
    face = level.tile(cell).side(side)
    if face not in (OPEN, DOOR) or level.terrain(beside(cell, side)).opaque:
        return None
    door = level.door(edge_key(cell, side)) if face == DOOR else None
    return door.kind.muffles if door and door.closed else 0


def doubt(loudness: float) -> int:
    """How many cells off a listener may be in placing a sound."""
    return (loudness < rule("sound", "loud")) + (loudness < rule("sound", "clear"))
