"""Telling rooms apart on a floor that has none marked: at doors, and where it narrows."""

from collections import Counter

from engine.base.flooding import merged_into, numbered, parts, spread, square
from engine.base.grid import Cell
from engine.content.rooms import extent
from engine.content.uvtt.fitting import Fit
from engine.model.dungeon.spec import AreaSpec

_CLOSET, _ROOM, _CHAMBER = 4, 20, 48  # the most cells of each
# How much farther from the walls two middles must be than the neck between them.
_NARROWING = 2


def rooms_of(fit: Fit, start: Cell) -> tuple[AreaSpec, ...]:
    """Return the rooms, numbered outwards from the start. Passages one cell wide are in none."""
    steps = dict(spread([start], fit.steps_from))
    rooms = [room for part in parts(fit.floor, fit.open_from) for room in _rooms_in(fit, part)]
    # What can only be looked at through a window is scenery, and no room.
    overlooked = fit.spaces.overlooked
    rooms = [
        it for it in rooms if it[0] in steps or fit.spaces.of[fit.floor[it[0]]] not in overlooked
    ]
    rooms.sort(key=lambda cells: min((steps.get(c, len(steps)), c) for c in cells))
    return tuple(
        AreaSpec(id=str(number), name=_name(fit, cells), cells=tuple(sorted(cells)))
        for number, cells in enumerate(rooms, 1)
    )


def _rooms_in(fit: Fit, part: list[Cell]) -> list[list[Cell]]:
    rooms = _wide_places(fit, part)
    ways_out = sum(len(fit.steps_from(cell)) - len(fit.open_from(cell)) for cell in part)
    if not rooms and len(part) <= _CLOSET and ways_out == 1:
        return [part]
    # All that is out of doors is one place, or the goal might be round the back of the house.
    outdoors = [cell for room in rooms if _is_outdoors(fit, room) for cell in room]
    indoors = [room for room in rooms if not _is_outdoors(fit, room)]
    return [*indoors, outdoors] if outdoors else indoors


def _is_outdoors(fit: Fit, cells: list[Cell]) -> bool:
    open_border = fit.spaces.pieces.open_border
    return fit.is_outside(cells[0]) and any(open_border(fit.floor[cell]) for cell in cells)


def _wide_places(fit: Fit, part: list[Cell]) -> list[list[Cell]]:
    blocks = [square(corner) for corner in part if _is_clear(fit, corner)]
    # The steps that two could take side by side.
    wide: dict[Cell, list[Cell]] = {}
    for corner, east, south, far in blocks:
        for a, b in ((corner, east), (corner, south), (east, far), (south, far)):
            if b not in wide.setdefault(a, []):
                wide[a].append(b)
                wide.setdefault(b, []).append(a)
    in_blocks = Counter(cell for block in blocks for cell in block)
    by_a_wall = (cell for cell, count in in_blocks.items() if count < 4)
    rooms = _basins(wide, dict(spread(by_a_wall, wide.__getitem__)))
    room_at = numbered(rooms)
    for nook in (cell for cell in part if cell not in wide):
        beside = {room_at.get(near) for near in fit.open_from(nook)}
        if len(beside) == 1 and (number := beside.pop()) is not None:
            rooms[number].append(nook)
    return rooms


def _is_clear(fit: Fit, corner: Cell) -> bool:
    """Whether nothing stands between any of the four cells south-east from here."""
    _, east, south, far = square(corner)
    return all(near in fit.open_from(cell) for cell in (corner, far) for near in (east, south))


def _basins(wide: dict[Cell, list[Cell]], depth: dict[Cell, int]) -> list[list[Cell]]:
    """Grow each room from its middle. Two that meet are one, unless they meet at a neck."""
    middle_of: dict[Cell, Cell] = {}
    merges: dict[Cell, Cell] = {}
    levels: dict[int, list[Cell]] = {}
    for cell, deep in depth.items():
        levels.setdefault(deep, []).append(cell)
    for deep in sorted(levels, reverse=True):
        for cell in _outwards(levels[deep], wide, middle_of):
            met = [merged_into(merges, middle_of[near]) for near in wide[cell] if near in middle_of]
            middle_of[cell] = met[0] if met else cell
            highest = max(met, key=depth.__getitem__, default=cell)
            for middle in set(met) - {highest}:
                if depth[middle] < max(deep + _NARROWING, 2 * deep):
                    merges[middle] = highest
    rooms: dict[Cell, list[Cell]] = {}
    for cell, middle in middle_of.items():
        rooms.setdefault(merged_into(merges, middle), []).append(cell)
    return list(rooms.values())


def _outwards(
    cells: list[Cell], wide: dict[Cell, list[Cell]], done: dict[Cell, Cell]
) -> list[Cell]:
    """Order cells by distance from those that are done, so that two rooms meet half way."""
    left = set(cells)
    rim = [cell for cell in cells if any(near in done for near in wide[cell])]
    reached = dict(spread(rim, lambda cell: (near for near in wide[cell] if near in left)))
    return [*reached, *(cell for cell in cells if cell not in reached)]


def _name(fit: Fit, cells: list[Cell]) -> str:
    """Name a room by shape alone, since anything more might contradict the picture."""
    if _is_outdoors(fit, cells):
        return "Open Ground"
    if len(cells) <= _CLOSET:
        return "Closet"
    if max(extent(cells)) ** 2 >= 3 * len(cells):
        return "Gallery"
    return "Room" if len(cells) <= _ROOM else "Chamber" if len(cells) <= _CHAMBER else "Hall"
