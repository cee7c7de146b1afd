"""A level as it now seems, in bit planes. It is rebuilt whenever the level changes."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from engine.base.cell_sets import Cells, plane_of, with_neighbours
from engine.base.grid import Cell, Side, parse_cell_key, parse_edge_key
from engine.catalog.tables import Terrain, terrains
from engine.catalog.vocabulary import LightLevel
from engine.model.dungeon.outline import stops_sight
from engine.model.dungeon.screens import Screens

if TYPE_CHECKING:
    from engine.model.dungeon.level import Level


def _inside(plane: int, stride: int) -> int:
    """Return the cells that have all four of their neighbours in a plane too."""
    return plane & plane << 1 & plane >> 1 & plane << stride & plane >> stride


class Layout:
    def __init__(self, level: "Level") -> None:
        self._level, self._outline = level, level.spec.outline
        self.stride = self._outline.stride

    @cached_property
    def grounds(self) -> dict[str, int]:
        """The plane of each terrain, as `Level.terrain` gives it."""
        level, odd = self._level, Cells.of(self._odd_cells(), self.stride)
        odd = odd.inside(self._outline.whole)
        found: dict[str, int] = defaultdict(int)
        for key, plane in self._outline.grounds.items():
            found[level.frozen(key).id] |= plane & ~odd.plane
        numbers = defaultdict(list)
        for x, y in odd:
            numbers[level.terrain((x, y)).id].append(y * self.stride + x)
        for key, each in numbers.items():
            found[key] |= plane_of(each)
        return {key: found[key] for key in sorted(found) if found[key]}

    def _odd_cells(self) -> Iterator[Cell]:
        """Yield the cells whose apparent terrain may differ from the content's."""
        level = self._level
        yield from level.spec.secret_doorways
        yield from map(parse_cell_key, level.overlay.terrain)
        for key, plane in self._outline.grounds.items():
            row = terrains()[key]
            if row.disguise or (row.adrift and "no_gravity" in level.air.possible):
                yield from Cells(plane, self.stride)

    def where(self, holds: Callable[[Terrain], object]) -> int:
        return sum(plane for key, plane in self.grounds.items() if holds(terrains()[key]))

    @cached_property
    def solid(self) -> int:
        return self.where(lambda terrain: terrain.opaque)

    @cached_property
    def by_a_solid(self) -> int:
        """The cells in anything solid, or beside something solid that is no wall."""
        standing = self.where(lambda terrain: terrain.opaque and not terrain.wall)
        return self.solid | with_neighbours(standing, self.stride)

    @cached_property
    def screens(self) -> Screens:
        level, screened = self._level, dict(self._outline.screened)
        for key in {*level.overlay.edges, *level.overlay.doors}:
            edge, state = level.edge(key), level.overlay.doors.get(key)
            position = state.position if state else edge.door and edge.door.position
            found = bool(state and state.discovered)
            side, bit = self._edge_bit(key)
            screened[side] |= bit
            if not stops_sight(edge, closed=position == "closed", discovered=found):
                screened[side] ^= bit
        size, solid = (level.spec.width, level.spec.height), Cells(self.solid, self.stride)
        return Screens(size, solid, screened["north"], screened["west"])

    def _edge_bit(self, key: str) -> tuple[Side, int]:
        (x, y), side = parse_edge_key(key)
        return side, 1 << y * self.stride + x if self._level.spec.in_bounds((x, y)) else 0

    @cached_property
    def _bare(self) -> int:
        """The cells whose look comes from their own terrain and their neighbours' alone."""
        outline, stride, built = self._outline, self.stride, dict(self._outline.built)
        for side, bit in map(self._edge_bit, self._level.overlay.edges):
            built[side] |= bit
        edged = built["north"] | built["north"] >> stride | built["west"] | built["west"] >> 1
        inner = _inside(outline.whole, stride)
        return inner & ~(edged | outline.adorned | self.solid)

    @cached_property
    def plain(self) -> int:
        """The cells whose tile is their terrain and one of the large rooms, and nothing more."""
        free = self._outline.whole ^ self.where(lambda terrain: terrain.wall)
        return self._bare & _inside(free, self.stride) & ~self._outline.small_rooms

    def alike(self) -> list[int]:
        """Return planes within each of which all tiles are the same, apart from their rooms."""
        stride, walls = self.stride, [p for key, p in self.grounds.items() if terrains()[key].wall]
        parts = [plane & self._bare for plane in self.grounds.values()]
        for wall in walls:
            for near in (wall << 1, wall >> 1, wall << stride, wall >> stride):
                parts = [half for part in parts for half in (part & near, part & ~near) if half]
        return [part for part in parts if part]

    @cached_property
    def ambients(self) -> dict[LightLevel, int]:
        """The plane of each light level, as `Level.ambient` gives it."""
        level, sky = self._level, self._level.sky_light
        found: dict[LightLevel, int] = defaultdict(int, self._outline.room_lights)
        rest = self._outline.whole ^ sum(found.values())
        roofed = self.where(lambda terrain: terrain.roofed) & rest if sky else 0
        found[level.under_a_roof] |= roofed
        found[sky.light if sky else level.spec.light] |= rest ^ roofed
        chosen = level.overlay.design.ambient
        for light in sorted(set(chosen.values())):
            cells = (parse_cell_key(key) for key, each in chosen.items() if each == light)
            plane = Cells.of(cells, self.stride).plane
            found = defaultdict(int, {name: rest & ~plane for name, rest in found.items()})
            found[light] |= plane
        return dict(found)
