"""A level's content as planes. It never changes, so every game on the level shares one."""

from typing import TYPE_CHECKING

from engine.base.cell_sets import Cells, box, plane_of, stride_for
from engine.base.grid import Side, parse_cell_key, parse_edge_key
from engine.catalog.tables import door_kinds, terrains
from engine.catalog.vocabulary import LightLevel

if TYPE_CHECKING:
    from engine.model.dungeon.spec import Edge, LevelSpec

_LARGE = 400  # cells


def stops_sight(edge: "Edge", *, closed: bool, discovered: bool = False) -> bool:
    if (door := edge.door) is None:
        clear = edge.material is not None and terrains()[edge.material].clear
        return edge.curtain or (edge.kind == "wall" and not clear)
    return closed and (door_kinds()[door.kind].opaque or (door.secret and not discovered))


class Outline:
    def __init__(self, spec: "LevelSpec") -> None:
        self.stride = stride = stride_for(spec.width)
        self.whole = box(spec.width, spec.height, stride)
        self.grounds = spec.ground.planes(stride)  # by terrain
        # Of the cells' north and west edges: those that stop sight, and those that are not open.
        self.screened: dict[Side, int] = {}
        self.built: dict[Side, int] = {}
        self._read_edges(spec)
        self.has_curtains = any(edge.curtain for edge in spec.edges.values())
        corners = [(x - dx, y - dy) for x, y in spec.pillars for dx in (0, 1) for dy in (0, 1)]
        # The cells that have more to show than their ground and their sides.
        self.adorned = Cells.of([*corners, *map(parse_cell_key, spec.flows)], stride).plane
        self.small_rooms = 0
        self.room_lights: dict[LightLevel, int] = {}
        # The rooms that are worth charting all at once, and under "" the cells of no room.
        self.large_rooms: dict[str, int] = {}
        self._read_rooms(spec)

    def _read_edges(self, spec: "LevelSpec") -> None:
        listed: dict[Side, list[tuple[int, Edge]]] = {"north": [], "west": []}
        for key, edge in spec.edges.items():
            (x, y), side = parse_edge_key(key)
            if spec.in_bounds((x, y)):
                listed[side].append((y * self.stride + x, edge))
        for side, edges in listed.items():
            walls = self.whole if spec.unlisted_edges == "wall" else 0
            walls &= ~plane_of([number for number, _ in edges])
            shut = ((n, e, bool(e.door and e.door.position == "closed")) for n, e in edges)
            screens = [number for number, edge, closed in shut if stops_sight(edge, closed=closed)]
            self.screened[side] = walls | plane_of(screens)
            self.built[side] = walls | plane_of(
                [n for n, edge in edges if edge.kind != "open" or edge.curtain]
            )

    def _read_rooms(self, spec: "LevelSpec") -> None:
        free = self.whole
        for area in spec.areas:
            # Where rooms overlap, the first has the cell.
            own = Cells.of(area.cells, self.stride).plane & free
            free ^= own
            if len(area.cells) >= _LARGE:
                self.large_rooms[area.id] = own
            else:
                self.small_rooms |= own
            if area.light:
                self.room_lights[area.light] = self.room_lights.get(area.light, 0) | own
        self.large_rooms[""] = free
