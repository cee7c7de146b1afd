"""One level as the rules read it: frozen content with the overlay on top."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engine.base.cell_sets import Cells
from engine.base.grid import (
    CORNERS,
    OPPOSITE,
    SIDES,
    Cell,
    Side,
    around,
    beside,
    cell_key,
    edge_key,
    flanks,
    parse_edge_key,
)
from engine.catalog.tables import DoorKind, Terrain, door_kinds, rule, terrains
from engine.catalog.vocabulary import DOOR, OPEN, DoorLook, Fastening, LightLevel, Tile, shared_tile
from engine.model.dungeon.air import Air
from engine.model.dungeon.layout import Layout
from engine.model.dungeon.overlay import DoorState, Overlay
from engine.model.dungeon.screens import Screens
from engine.model.dungeon.spec import AreaSpec, DoorSpec, Edge, LevelSpec
from engine.model.dungeon.zones import Sky, Zone

_OPEN_EDGE = Edge(kind="open")
_WALL_EDGE = Edge(kind="wall")
# How much of each cache is kept between commands.
_CASTS_KEPT, _LAMP_CASTS_KEPT, _CELLS_KEPT = 12, 60, 400

Casts = dict[tuple[Cell, int], Cells]  # what is in line of sight, by origin and radius


def _short_of(casts: Casts, cell: Cell) -> Casts:
    return {
        (origin, radius): seen
        for (origin, radius), seen in casts.items()
        if max(abs(origin[0] - cell[0]), abs(origin[1] - cell[1])) > radius + 2
    }


@dataclass(frozen=True)
class Door:
    key: str
    spec: DoorSpec
    state: DoorState

    @property
    def kind(self) -> DoorKind:
        return door_kinds()[self.spec.kind]

    @property
    def closed(self) -> bool:
        return self.state.position == "closed"

    @property
    def hidden(self) -> bool:
        return self.spec.secret and not self.state.discovered and self.closed

    def fastening(self, cell: Cell) -> Fastening | None:
        """What keeps it shut against someone who pushes from `cell`."""
        if not self.closed:
            return None
        if self.spec.needs and not self.state.unsealed:
            return "sealed"
        if self.spec.locked and not self.state.unlocked:
            return "locked"
        if self.spec.barred and not self.state.unbarred and self.spec.barred != self._side_of(cell):
            return "barred"
        if self.spec.stuck and not self.state.unstuck:
            return "stuck"
        return "heavy" if self.kind.heavy else None

    def _side_of(self, cell: Cell) -> Side:
        owner, side = parse_edge_key(self.key)
        return OPPOSITE[side] if cell == owner else side

    def look(self, fast: Fastening | None = None) -> DoorLook:
        return DoorLook(
            kind=self.spec.kind,
            position=self.state.position,
            secret=self.spec.secret,
            fast=fast if self.closed else None,
            wedged=self.state.wedged,
        )


class Level:
    """A cell is worked out on demand. Questions about many at once go to `layout`.

    An undiscovered secret door is, to every question but `door`, the wall around it.
    """

    def __init__(self, ref: str, spec: LevelSpec, overlay: Overlay) -> None:
        self.ref = ref
        self.content = spec
        self.spec = overlay.design.over(spec)
        self.overlay = overlay
        self._tiles: dict[Cell, Tile] = {}
        self._terrains: dict[Cell, Terrain] = {}
        # Filled by engine.queries.senses, and emptied here when the level changes.
        self.casts: Casts = {}
        self.lamp_casts: Casts = {}  # kept longer, since a fixed light is wanted again and again
        self.charted = 0  # the plane of the cells that the chart has as they are now
        self.lamps: Any = None  # the level's own lights, as engine.queries.senses.light holds them
        self.derived: dict[object, Any] = {}
        self.air, self.layout = Air(self), Layout(self)
        # Whether the party has charted a cell. Where fog is lifted by hand, no other can be seen.
        self.is_known: Callable[[Cell], object] = lambda cell: None
        self.has_gm: Callable[[], object] = lambda: True

    @property
    def fog_by_hand(self) -> bool:
        """Whether the GM lifts the fog. With no human GM, it always lifts by sight."""
        return self.spec.fog == "by hand" and bool(self.has_gm())

    @property
    def revision(self) -> int:
        return self.overlay.revision

    @property
    def screens(self) -> Screens:
        return self.layout.screens

    @property
    def temperature(self) -> float:
        return self.overlay.sky.temperature if self.overlay.sky else self.spec.temperature

    def terrain(self, cell: Cell) -> Terrain:
        terrain = self._terrains.get(cell)
        if terrain is None:
            terrain = self._terrains[cell] = self._seeming(cell)
        return terrain

    def _seeming(self, cell: Cell) -> Terrain:
        if key := self.spec.secret_doorways.get(cell):
            door = self.door(key)
            if door and door.hidden:
                return terrains()[self._disguise(door)]
        ground = self.ground(cell)
        if ground.disguise and f"ground:{cell_key(cell)}" not in self.overlay.found:
            return terrains()[ground.disguise]
        if ground.adrift and "no_gravity" in self.air.at(cell):
            return terrains()[ground.adrift]
        return ground

    def edge(self, key: str) -> Edge:
        listed = self.overlay.edges.get(key) or self.spec.edges.get(key)
        return listed or (_OPEN_EDGE if self.spec.unlisted_edges == "open" else _WALL_EDGE)

    def door(self, key: str) -> Door | None:
        spec = self.edge(key).door
        if spec is None:
            return None
        return Door(key, spec, self.overlay.doors.get(key) or DoorState(position=spec.position))

    def area(self, cell: Cell) -> AreaSpec | None:
        return self.spec.area_at(cell)

    def ambient(self, cell: Cell) -> LightLevel:
        area, design = self.area(cell), self.overlay.design
        if design.ambient and (chosen := design.ambient.get(cell_key(cell))):
            return chosen
        if area and area.light:
            return area.light
        if (sky := self.sky_light) is None:
            return self.spec.light
        return self.under_a_roof if self.terrain(cell).roofed else sky.light

    @property
    def sky_light(self) -> Sky | None:
        """The sky that lights the level, which none does once the GM has set its light."""
        return None if self.overlay.design.light else self.overlay.sky

    @property
    def under_a_roof(self) -> LightLevel:
        """The light under a roof: dim by day, and dark at night whatever the moon."""
        return "darkness" if self.overlay.sky is None or self.overlay.sky.night else "dim"

    def tile(self, cell: Cell) -> Tile:
        tile = self._tiles.get(cell)
        if tile is None:
            tile = self._tiles[cell] = self._make_tile(cell)
        return tile

    def edge_is_clear(self, cell: Cell, side: Side) -> bool:
        """Whether there is no wall, curtain or door here that cannot be seen through."""
        face, curtains = self.tile(cell).side(side), self.tile(cell).curtains
        door = self.door(edge_key(cell, side)) if face == DOOR else None
        if door:
            return not (door.closed and door.kind.opaque)
        return not curtains >> SIDES.index(side) & 1 if face == OPEN else terrains()[face].clear

    def change_door(self, key: str, **changes: object) -> Door:
        door = self.door(key)
        assert door is not None
        self.overlay.doors[key] = state = door.state.model_copy(update=changes)
        self._changed(parse_edge_key(key)[0])
        return Door(key, door.spec, state)

    def set_terrain(self, cell: Cell, terrain: str) -> None:
        self.overlay.terrain[cell_key(cell)] = terrain
        self._changed(cell)

    def unmask(self, cell: Cell) -> None:
        self.overlay.found.append(f"ground:{cell_key(cell)}")
        self._changed(cell)

    def set_cold(self, cell: Cell, *, cold: bool) -> None:
        """Put out, or light again, a fire that is placed in a cell and is not its terrain."""
        others = [key for key in self.overlay.cold if key != cell_key(cell)]
        self.overlay.cold = [*others, cell_key(cell)] if cold else others
        self._changed(cell)

    def set_zone(self, key: str, zone: Zone | None) -> None:
        self.overlay.zones.pop(key, None)
        if zone:
            self.overlay.zones[key] = zone
        self.redesign()

    def set_sky(self, sky: Sky | None) -> None:
        if sky != self.overlay.sky:
            self.overlay.sky = sky
            self.redesign()

    def break_ice(self, cell: Cell) -> None:
        """Turn ice back into the water that it froze from, which then does not freeze again."""
        under = terrains()[self.spec.ground.at(cell)]
        self.set_terrain(cell, under.id if under.water else "still_water")

    def set_edge(self, key: str, edge: Edge) -> None:
        self.overlay.edges[key] = edge
        self.overlay.doors.pop(key, None)
        self._changed(parse_edge_key(key)[0])

    def redesign(self) -> None:
        """Rebuild the spec and drop all caches, after a change that may affect any cell."""
        self.spec = self.overlay.design.over(self.content)
        self.casts, self.lamp_casts, self.charted = {}, {}, 0
        self._forget_cells()
        self._changed((0, 0))

    def lighten(self, *, fighting: bool) -> None:
        self.casts = dict(list(self.casts.items())[-_CASTS_KEPT:])
        self.lamp_casts = dict(list(self.lamp_casts.items())[-_LAMP_CASTS_KEPT:])
        if not fighting:
            self.derived = {}
        if len(self._terrains) > _CELLS_KEPT:
            self._forget_cells()
            self.air.forget_cells()

    def release(self) -> None:
        """Drop the caches now, since a level's cycles would leave them to the garbage collector."""
        self.casts, self.derived, self.is_known = {}, {}, lambda cell: None
        self.layout, self.lamps, self.lamp_casts = Layout(self), None, {}
        self._forget_cells()

    def _forget_cells(self) -> None:
        self._tiles, self._terrains = {}, {}

    def _changed(self, cell: Cell) -> None:
        self.overlay.revision += 1
        self.derived, self.lamps = {}, None
        self.air, self.layout = Air(self), Layout(self)
        # Two cells out, because a secret door takes its look from the walls beside it.
        changed = list(around(cell, 2))
        self.charted &= ~Cells.of(changed, self.layout.stride).plane
        for near in changed:
            self._tiles.pop(near, None)
            self._terrains.pop(near, None)
        self.casts, self.lamp_casts = _short_of(self.casts, cell), _short_of(self.lamp_casts, cell)
        if self.spec.sight_lines:
            # A line may be much longer than the edge that stands for it.
            self.casts, self.lamp_casts = {}, {}

    def ground(self, cell: Cell) -> Terrain:
        """Return a cell's true terrain, whatever it is disguised as."""
        if not self.spec.in_bounds(cell):
            return terrains()[self.spec.wall]
        changed = self.overlay.terrain.get(cell_key(cell)) if self.overlay.terrain else None
        return terrains()[changed] if changed else self.frozen(self.spec.ground.at(cell))

    def frozen(self, terrain: str) -> Terrain:
        """Return what a terrain of the content becomes at the level's temperature."""
        row = terrains()[terrain]
        if row.freezes_below is None or self.temperature >= row.freezes_below:
            return row
        frost = row.freezes_below - self.temperature
        thickness = (frost >= rule("ice", "thin")) + (frost >= rule("ice", "thick"))
        return terrains()[("thin_ice", "ice", "thick_ice")[thickness]]

    def _disguise(self, door: Door) -> str:
        """The material of the wall in which a secret door stands."""
        cell, side = parse_edge_key(door.key)
        for flank in flanks(side):
            if door.spec.doorway:
                ground = self.ground(beside(door.spec.doorway, flank))
                if ground.wall:
                    return ground.id
            edge = self.edge(edge_key(beside(cell, flank), side))
            if edge.kind == "wall" and not terrains()[edge.material or self.spec.wall].clear:
                return edge.material or self.spec.wall
        return self.spec.wall

    def _face(self, cell: Cell, side: Side) -> str:
        key = edge_key(cell, side)
        edge = self.edge(key)
        if edge.kind == "wall":
            return edge.material or self.spec.wall
        door, beyond = edge.door and self.door(key), self.terrain(beside(cell, side))
        if door and door.hidden:
            return self._disguise(door)
        return beyond.id if beyond.wall else DOOR if door else OPEN

    def _make_tile(self, cell: Cell) -> Tile:
        terrain = self.terrain(cell)
        if terrain.opaque:
            return shared_tile(terrain.id)
        area, spec = self.area(cell), self.spec
        pillars = self._pillars(cell) if spec.pillars else 0
        flow = spec.flows.get(cell_key(cell)) if spec.flows else None
        faces, key = self._faces(cell), area.id if area else ""
        return shared_tile(terrain.id, faces, key, pillars, flow, self._curtains(cell, faces))

    def _curtains(self, cell: Cell, faces: tuple[str, ...]) -> int:
        if not self.spec.outline.has_curtains:
            return 0
        sides = (slot for slot, face in enumerate(faces) if face == OPEN)
        return sum(1 << slot for slot in sides if self.edge(edge_key(cell, SIDES[slot])).curtain)

    def _faces(self, cell: Cell) -> tuple[str, str, str, str]:
        """Return what is on each side of a cell. With no edge listed, only the ground counts."""
        if self._has_edges(cell):
            a, b, c, d = [self._face(cell, side) for side in SIDES]
        else:
            a, b, c, d = [beyond.id if beyond.wall else OPEN for beyond in self._beside(cell)]
        return a, b, c, d

    def _has_edges(self, cell: Cell) -> bool:
        if self.spec.unlisted_edges != "open" or cell in self.spec.edged:
            return True
        if not self.overlay.edges:
            return False
        x, y = cell
        keys = f"{x},{y}:north", f"{x + 1},{y}:west", f"{x},{y + 1}:north", f"{x},{y}:west"
        return not self.overlay.edges.keys().isdisjoint(keys)

    def _beside(self, cell: Cell) -> list[Terrain]:
        """The ground on each of SIDES."""
        (x, y), known = cell, self._terrains.get
        near = (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)
        return [known(each) or self.terrain(each) for each in near]

    def _pillars(self, cell: Cell) -> int:
        return sum(
            1 << i
            for i, (level, upright) in enumerate(CORNERS)
            if (cell[0] + (upright == "east"), cell[1] + (level == "south"))
            in self.spec.pillar_corners
        )
