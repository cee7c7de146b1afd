"""Whether an encounter is played as its own file wrote it, and where the overflow can stand."""

from engine.base.grid import SIDES, Cell, beside, edge_key
from engine.catalog.vocabulary import DOOR, OPEN, Place
from engine.model.dungeon.encounters import EncounterSpec
from engine.model.dungeon.level import Level
from engine.model.dungeon.spec import AreaSpec
from engine.rules.ruleset import Ruleset

_MOST_CELLS_OUTSIDE = 120


def is_as_written(rules: Ruleset, spec: EncounterSpec) -> bool:
    return rules.plays_as_written and bool(spec.written)


def has_anyone(rules: Ruleset, spec: EncounterSpec | None) -> bool:
    """Whether it places anyone. Our rules may have no stand-in for any of a file's creatures."""
    if spec is None:
        return False
    return bool(spec.monsters) or is_as_written(rules, spec) or rules.knows_as_written(spec)


def passages_near(level: Level, area: AreaSpec, start: Place) -> list[Cell]:
    """List the corridors outside a room, nearest first, for a crowd that the room cannot hold.

    Nobody is put beyond a secret door, or where the party will arrive.
    """
    arrivals = {way.cell for way in level.spec.transitions}
    if start.level == level.ref:
        arrivals.add(start.cell)
    queue, reached = list(area.cells), set(area.cells)
    for cell in queue:
        if len(queue) >= len(area.cells) + _MOST_CELLS_OUTSIDE:
            break
        for side in SIDES:
            onto = beside(cell, side)
            passable = level.tile(cell).side(side) in (OPEN, DOOR) and onto not in reached
            door = level.door(edge_key(cell, side))
            if onto in arrivals or (door and door.spec.secret):
                continue
            if passable and level.terrain(onto).walkable and not level.area(onto):
                reached.add(onto)
                queue.append(onto)
    return queue[len(area.cells) :]
