"""Which cells each room of an adventure file has."""

from collections import deque
from collections.abc import Callable, Iterable

from engine.base.grid import CORNERS, SIDES, Cell, Side, beside
from engine.base.text import quoted
from engine.content.native.edges import Edges
from engine.content.native.schema import Room
from engine.content.native.text_map import TextMap
from engine.model.dungeon.spec import AreaSpec

_PLACING = ("at", "cells", "exact")


def flood(
    owners: dict[Cell, str], seeds: Iterable[Cell], joins: Callable[[Cell, Side], bool]
) -> None:
    """A room spreads from its key as far as doors and passages one cell wide."""

    def is_wide(cell: Cell) -> bool:
        return any(
            joins(cell, a) and joins(beside(cell, a), b) and joins(cell, b) for a, b in CORNERS
        )

    queue = deque(seeds)
    while queue:
        cell = queue.popleft()
        for side in SIDES:
            onto = beside(cell, side)
            if onto not in owners and joins(cell, side) and is_wide(onto):
                owners[onto] = owners[cell]
                queue.append(onto)


def read_rooms(text_map: TextMap, edges: Edges) -> list[AreaSpec]:
    rooms = text_map.file.rooms
    members = _members(text_map, edges)
    for key, room in rooms.items():
        _check(text_map, key, room, members[key])
    return [
        AreaSpec(
            id=key,
            cells=tuple(sorted(members[key])),
            **{name: value for name, value in room if name not in _PLACING},
        )
        for key, room in rooms.items()
        if members[key]
    ]


def _members(text_map: TextMap, edges: Edges) -> dict[str, set[Cell]]:
    members: dict[str, set[Cell]] = {key: set() for key in text_map.file.rooms}
    owners: dict[Cell, str] = {}
    seeds: list[Cell] = []
    for key, room in text_map.file.rooms.items():
        marks = [] if room.cells else [room.at] if room.at else text_map.marks.get(key, [])
        listed = (text_map.cells_of(block, ("rooms", key)) for block in room.cells)
        cells = [*marks, *(cell for block in listed for cell in block)]
        if room.exact:
            members[key].update(filter(text_map.in_bounds, cells))
        else:
            owners |= {cell: key for cell in cells if not text_map.is_solid(cell)}
            seeds += [cell for cell in marks if cell in owners]
    owners = {cell: key for key, cells in members.items() for cell in cells} | owners

    def joins(cell: Cell, side: Side) -> bool:
        onto = beside(cell, side)
        blocked = text_map.is_solid(onto) or onto in edges.doorways
        return not blocked and edges.is_open(cell, side)

    flood(owners, seeds, joins)
    for cell, key in owners.items():
        members[key].add(cell)
    return members


def _check(text_map: TextMap, key: str, room: Room, cells: set[Cell]) -> None:
    path = ("rooms", key)
    off_map = not all(text_map.in_bounds(end) for block in room.cells for end in block)
    if not (cells or off_map or text_map.is_spoilt(path, "at", "cells")):
        advice = "Write its key on the map, or give it “at” or “cells”."
        text_map.complain(path, f"room {quoted(key)} has no floor. {advice}")
    if room.talk and not room.encounter:
        text_map.complain(path, "“talk” is for the room's creatures, and it has no “encounter”.")
    if room.sanctuary and room.encounter and not room.exact:
        text_map.complain(path, "no monster stands in a sanctuary. Choose one.")
