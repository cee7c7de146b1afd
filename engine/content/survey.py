"""Where a party could get to in an adventure, as it was written."""

from collections.abc import Callable, Iterable, Iterator

from engine.base.flooding import parts, spread
from engine.base.grid import SIDES, STEP, Cell, edge_key
from engine.catalog.tables import terrains
from engine.model.dungeon.spec import Adventure, DoorSpec, LevelSpec

Spot = tuple[str, Cell]  # a level's reference, and a cell
# Whether a party would get through a door, given its level's reference, its edge key and itself.
Opens = Callable[[str, str, DoorSpec], bool]


def is_floor(level: LevelSpec, cell: Cell, *, swimming: bool = True) -> bool:
    if not level.in_bounds(cell):
        return False
    ground = terrains()[level.ground.at(cell)]
    return ground.step is not None if swimming else ground.walkable


def steps_from(
    level: LevelSpec, cell: Cell, opens: Callable[[str, DoorSpec], bool] | None = None
) -> Iterator[Cell]:
    (x, y), floor = cell, level.ground.floor
    if not (0 <= y < len(floor) - 2 and 0 <= x < len(floor[0]) - 2):
        return
    for side in SIDES:
        dx, dy = STEP[side]
        if not floor[y + dy + 1][x + dx + 1]:
            continue
        key = edge_key(cell, side) if level.edges else ""
        edge = level.edges.get(key)
        barred = (edge.kind if edge else level.unlisted_edges) == "wall"
        shut = edge and edge.door and opens and not opens(key, edge.door)
        if not (barred or shut):
            yield x + dx, y + dy


def regions(level: LevelSpec) -> list[list[Cell]]:
    """The floor, in parts that no step joins, with the largest first. Every door is a way."""
    floor = (cell for cell in level.cells() if is_floor(level, cell))
    return sorted(parts(floor, lambda cell: steps_from(level, cell)), key=len, reverse=True)


def steps_within(
    level: LevelSpec, starts: Iterable[Cell], most: int | None = None
) -> dict[Cell, int]:
    """The steps to each cell of one level, nearest first."""
    return dict(spread(starts, lambda cell: steps_from(level, cell), most))


def walk(
    adventure: Adventure, starts: list[Spot] | None = None, opens: Opens | None = None
) -> dict[Spot, int]:
    """The fewest steps to each place, over all levels. By default every door opens."""
    starts = starts or [(adventure.start.level, adventure.start.cell)]
    return dict(spread(starts, lambda here: _onward(adventure, here, opens)))


def next_rooms(adventure: Adventure) -> set[tuple[str, str]]:
    """The level and id of each room that can be walked to with no other room on the way."""

    def room_of(spot: Spot) -> tuple[str, str] | None:
        area = adventure.levels[spot[0]].area_at(spot[1])
        return (spot[0], area.id) if area else None

    start = adventure.start.level, adventure.start.cell

    def onward(here: Spot) -> Iterable[Spot]:
        return _onward(adventure, here, None) if room_of(here) in (None, room_of(start)) else ()

    return {room for spot, _ in spread([start], onward) if (room := room_of(spot))}


def _onward(adventure: Adventure, here: Spot, opens: Opens | None) -> Iterator[Spot]:
    ref, cell = here
    level = adventure.levels[ref]
    for onto in steps_from(level, cell, opens and (lambda key, door: opens(ref, key, door))):
        yield ref, onto
    if (way := level.transition_by_cell.get(cell)) and way.to:
        yield way.to.level, way.to.cell
