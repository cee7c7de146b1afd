"""How sound spreads: round corners, through doors with loss, and never through walls."""

import heapq

from engine.base.grid import SIDES, STEP, Cell, Side, beside, edge_key
from engine.catalog.tables import rule, terrains
from engine.catalog.vocabulary import DOOR, OPEN
from engine.model.dungeon.level import Level
from engine.model.state.creature import Creature
from engine.rules.ruleset import Ruleset

_PLAIN_CELL = 1.5  # metres
_CELLS_KEPT = 1000
_STEPS = [STEP[side] for side in SIDES]

# What a sound loses across each of a cell's SIDES.
Losses = tuple[int | None, ...]
_CLEAR: Losses = (0, 0, 0, 0)


def loudness_around(level: Level, source: Cell, loudness: float) -> dict[Cell, float]:
    """What is left of a sound in each cell that it reaches."""
    scale = level.spec.cell_size / _PLAIN_CELL
    straight, diagonal = rule("sound", "straight"), rule("sound", "diagonal")
    farthest = rule("sound", "farthest") * straight
    heard: dict[Cell, float] = {}
    # Kept until the level changes, since a walk asks about the same ground at every step.
    losses: dict[Cell, Losses] = level.derived.setdefault("sound", {})
    if len(losses) > _CELLS_KEPT:
        losses.clear()
    queue = [(-loudness, 0, source)]
    while queue:
        left, travelled, cell = heapq.heappop(queue)
        if cell in heard:
            continue
        heard[cell] = -left
        if -left <= min(straight, diagonal) * scale:
            continue
        for onto, corner, muffling in _paths(level, losses, cell):
            step = diagonal if corner else straight
            remaining = -left - step * scale - muffling
            if remaining > 0 and travelled + step <= farthest and onto not in heard:
                heapq.heappush(queue, (-remaining, travelled + step, onto))
    return heard


def may_carry(level: Level, source: Cell, loudness: float, cell: Cell) -> bool:
    """Whether a sound could reach a cell with nothing in its way, which is quick to tell.

    It only spares the work of `loudness_around`, which alone decides what is heard.
    """
    shorter, longer = sorted((abs(source[0] - cell[0]), abs(source[1] - cell[1])))
    straight = rule("sound", "straight")
    loss = shorter * rule("sound", "diagonal") + (longer - shorter) * straight
    return loss <= earshot(level, loudness) * straight + 1


def _paths(level: Level, losses: dict[Cell, Losses], cell: Cell) -> list[tuple[Cell, bool, int]]:
    x, y = cell
    paths = []
    corners: set[Cell] = set()
    for slot, loss in enumerate(losses.get(cell) or _losses(level, losses, cell)):
        if loss is not None:
            onto = x + _STEPS[slot][0], y + _STEPS[slot][1]
            paths.append((onto, False, loss))
            if loss == 0:
                beyond = losses.get(onto) or _losses(level, losses, onto)
                for turn in (slot - 1, slot - 3):
                    if beyond[turn] == 0:
                        corners.add((onto[0] + _STEPS[turn][0], onto[1] + _STEPS[turn][1]))
    return paths + [(corner, True, 0) for corner in corners]


def _losses(level: Level, known: dict[Cell, Losses], cell: Cell) -> Losses:
    # A cell with no screen and no door (a grille is no screen) muffles nothing.
    plain = not level.screens.around(cell) and DOOR not in level.tile(cell).sides
    known[cell] = _CLEAR if plain else tuple([_muffling(level, cell, side) for side in SIDES])
    return known[cell]


def _muffling(level: Level, cell: Cell, side: Side) -> int | None:
    """Return the loudness lost across one side of a cell, or None if no sound passes."""
    face = level.tile(cell).side(side)
    solid = face not in (OPEN, DOOR) and not terrains()[face].clear
    if solid or level.terrain(beside(cell, side)).opaque:
        return None
    door = level.door(edge_key(cell, side)) if face == DOOR else None
    return door.kind.muffles if door and door.closed else 0


def doubt(loudness: float) -> int:
    """How many cells off a listener may be in placing a sound."""
    return (loudness < rule("sound", "loud")) + (loudness < rule("sound", "clear"))


def earshot(level: Level, loudness: float) -> float:
    """How many cells a sound carries in a straight line."""
    loss = rule("sound", "straight") * level.spec.cell_size / _PLAIN_CELL
    return min(loudness / loss, rule("sound", "farthest"))


def footfall(rules: Ruleset, level: Level, creature: Creature) -> float:
    """How loud a creature's steps are, on the ground where it stands."""
    ground = level.terrain(creature.cell).footsteps or 100
    return (rule("sound", "footsteps") + rules.stat(creature, "footsteps")) * ground / 100
