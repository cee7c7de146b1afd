"""The party's memory of one level.

A chart is a copy of what was perceived, with no link to the level it describes. Whatever is worked
out from a chart alone (routes, exits, the players' map) therefore cannot give a secret away.
"""

import sys
from array import array
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import compress, starmap
from typing import Annotated, Any, Literal

from pydantic import Field

from engine.base.cell_sets import numbers_in, plane_of
from engine.base.grid import Cell, Side, edge_key, parse_cell_key
from engine.base.models import OMIT_EMPTY, Frozen, Mutable
from engine.catalog.tables import Terrain, terrains
from engine.catalog.vocabulary import DOOR, DoorLook, FeatureKind, Place, Tile, shared_tile
from engine.model.known_room import KnownRoom
from engine.model.state.chart_planes import Planes


class KnownTrap(Frozen):
    name: str
    cells: tuple[Cell, ...]
    underfoot: bool
    live: bool
    ours: bool = False
    bypass: Literal["switch", "lock"] | None = None  # once it has been found
    bypass_at: Cell | None = None
    rearm: Literal["reset", "repair"] | None = None
    repair: int = 0  # gold
    portable: bool = False


class KnownFeature(Frozen):
    name: str
    kind: FeatureKind
    cell: Cell
    verb: str
    spent: bool
    label: str = ""
    used: Annotated[bool, OMIT_EMPTY] = False  # it can be used again, but is no longer new


class Notes(Mutable):
    """The part of a chart that is not per cell."""

    doors: dict[str, DoorLook] = Field(default_factory=dict)  # by edge key
    rooms: dict[str, KnownRoom] = Field(default_factory=dict)  # by area id, in order of entry
    glimpsed: list[str] = Field(default_factory=list)  # rooms whose text was told from outside
    # Where each staircase that was tried leads, by cell key. None is off the maps.
    stairs: dict[str, Place | None] = Field(default_factory=dict)
    unfinished: Cell | None = None  # where the party left the level, if it had more to see
    ways_out: list[Cell] = Field(default_factory=list)  # to town
    traps: dict[str, KnownTrap] = Field(default_factory=dict)  # by id
    features: dict[str, KnownFeature] = Field(default_factory=dict)  # by id
    piles: list[str] = Field(default_factory=list)  # cell keys
    crowded: list[Cell] = Field(default_factory=list)  # where monsters were last seen
    perils: list[Cell] = Field(default_factory=list)  # fire, mould and the like, as last seen
    noisy: list[str] = Field(default_factory=list)  # doors with something heard behind them
    clue: Cell | None = None  # a secret door is near here
    fled_from: Cell | None = None  # until the party has been back
    crossings: list[Cell] = Field(default_factory=list)  # both ends of each jump or climb made


class StoredChart(Mutable):
    palette: list[Tile]
    tiles: bytes  # a little-endian 16-bit palette number for each cell, from 1; 0 is unseen
    explored: bytes  # one bit for each cell
    searched: bytes  # for each cell: 1 after a search, 2 after a thorough one
    notes: Notes


class Chart:
    """`seen` cells have been perceived; `explored` ones have been stood on."""

    def __init__(self, width: int, height: int, stored: StoredChart | None = None) -> None:
        # The size only addresses the arrays: beyond it, every cell is simply unseen.
        self._width, self._height = width, height
        size = width * height
        palette = starmap(shared_tile, stored.palette if stored else ())
        self._palette: list[Tile | None] = [None, *palette]
        self._terrains = [terrains()[tile.terrain] if tile else None for tile in self._palette]
        self._numbers = {tile: number for number, tile in enumerate(self._palette)}
        self._tiles = _little_endian(array("H", stored.tiles if stored else bytes(2 * size)))
        self._explored = bytearray(stored.explored if stored else (size + 7) // 8)
        self._searched = bytearray(stored.searched if stored else size)
        self.notes = stored.notes if stored else Notes()
        self.dangers: set[Cell] = set()  # known live traps underfoot, and perils
        self._swimming = False
        self.daring = False  # routes may jump or climb anywhere
        self.changes = 0
        self.derived: dict[object, Any] = {}  # emptied when a cell changes
        self._planes = Planes(width, height)
        # The cells, by number, that the planes have yet to be told of.
        self._unwritten = set(compress(range(size), self._tiles) if stored else ())
        self._find_dangers()

    @property
    def size(self) -> tuple[int, int]:
        return self._width, self._height

    def for_swimming(self) -> "Chart":
        """Return a view of this chart on which deep water is passable."""
        chart = copy(self)
        chart._swimming = True
        return chart

    def for_crossing(self) -> "Chart":
        chart = copy(self)
        chart.daring = True
        return chart

    def note_crossing(self, *ends: Cell) -> None:
        self.notes.crossings = list(dict.fromkeys([*self.notes.crossings, *ends]))

    def planes(self) -> Planes:
        if self._unwritten:
            cells: dict[int, list[int]] = {}
            width, spare = self._width, self._planes.stride - self._width
            for index in self._unwritten:
                cells.setdefault(self._tiles[index], []).append(index + index // width * spare)
            self._planes.write({self._palette[n]: plane_of(each) for n, each in cells.items()})
            self._unwritten.clear()
        return self._planes

    def floor(self) -> int:
        """The plane of the cells that are `walkable`."""
        return self.planes().swimmable if self._swimming else self.planes().walkable

    def note_trap(self, key: str, trap: KnownTrap) -> None:
        self.notes.traps[key] = trap
        self._find_dangers()

    def note_perils(self, cells: list[Cell]) -> None:
        self.notes.perils = cells
        self._find_dangers()

    def _find_dangers(self) -> None:
        live = (trap for trap in self.notes.traps.values() if trap.live and trap.underfoot)
        self.dangers.clear()
        self.dangers.update(cell for trap in live for cell in trap.cells)
        self.dangers.update(self.notes.perils)

    def searched(self, cell: Cell) -> int:
        return self._searched[cell[1] * self._width + cell[0]] if self.tile(cell) else 0

    def mark_searched(self, cells: Iterable[Cell], how_well: int) -> None:
        for cell in cells:
            self._searched[cell[1] * self._width + cell[0]] = max(self.searched(cell), how_well)

    def stored(self) -> StoredChart:
        return StoredChart(
            palette=[tile for tile in self._palette if tile],
            tiles=_little_endian(array("H", self._tiles)).tobytes(),
            explored=bytes(self._explored),
            searched=bytes(self._searched),
            notes=self.notes,
        )

    def tile(self, cell: Cell) -> Tile | None:
        x, y = cell
        if 0 <= x < self._width and 0 <= y < self._height:
            return self._palette[self._tiles[y * self._width + x]]
        return None

    def terrain(self, cell: Cell) -> Terrain | None:
        x, y = cell
        if 0 <= x < self._width and 0 <= y < self._height:
            return self._terrains[self._tiles[y * self._width + x]]
        return None

    def walkable(self, cell: Cell) -> bool:
        terrain = self.terrain(cell)
        return terrain is not None and (terrain.walkable or (self._swimming and bool(terrain.step)))

    def door(self, cell: Cell, side: Side) -> DoorLook | None:
        tile = self.tile(cell)
        if tile is None or tile.side(side) != DOOR:
            return None
        return self.notes.doors.get(edge_key(cell, side))

    def room(self, cell: Cell) -> KnownRoom | None:
        """The room that a cell is in, if the party has been inside it."""
        tile = self.tile(cell)
        return self.notes.rooms.get(tile.area) if tile else None

    def seen_cells(self) -> Iterator[Cell]:
        return ((i % self._width, i // self._width) for i, n in enumerate(self._tiles) if n)

    def any_seen(self, corner: Cell, opposite: Cell) -> bool:
        rows = range(corner[1] * self._width, (opposite[1] + 1) * self._width, self._width)
        return any(any(self._tiles[row + corner[0] : row + opposite[0] + 1]) for row in rows)

    def is_explored(self, cell: Cell) -> bool:
        if self.tile(cell) is None:
            return False
        index = cell[1] * self._width + cell[0]
        return bool(self._explored[index >> 3] >> (index & 7) & 1)

    def mark_explored(self, cell: Cell) -> None:
        index = cell[1] * self._width + cell[0]
        self._explored[index >> 3] |= 1 << (index & 7)

    def forget(self, cells: set[Cell]) -> None:
        for cell in filter(self.tile, cells):
            index = cell[1] * self._width + cell[0]
            self._tiles[index] = self._searched[index] = 0
            self._unwritten.add(index)
            self._explored[index >> 3] &= ~(1 << (index & 7))
        notes = self.notes
        notes.rooms = {key: room for key, room in notes.rooms.items() if room.cell not in cells}
        notes.features = {key: f for key, f in notes.features.items() if f.cell not in cells}
        notes.traps = {key: t for key, t in notes.traps.items() if not cells.issuperset(t.cells)}
        notes.piles = [key for key in notes.piles if parse_cell_key(key) not in cells]
        notes.clue = None if notes.clue in cells else notes.clue
        self._find_dangers()
        self.derived.clear()

    def _number(self, tile: Tile) -> int:
        if tile not in self._numbers:
            self._numbers[tile] = len(self._palette)
            self._palette.append(tile)
            self._terrains.append(terrains()[tile.terrain])
        return self._numbers[tile]

    def mark_all_seen(self, plane: int, tile: Tile) -> None:
        number, tiles, stride = self._number(tile), self._tiles, self._planes.stride
        spare, changes = stride - self._width, self.changes
        for bit in numbers_in(plane):
            if tiles[index := bit - bit // stride * spare] != number:
                tiles[index] = number
                self.changes += 1
        if self.changes != changes:
            self._planes.write({tile: plane})
            self.derived.clear()

    def mark_seen(self, cell: Cell, tile: Tile) -> None:
        number = self._number(tile)
        index = cell[1] * self._width + cell[0]
        if self._tiles[index] != number:
            self._tiles[index] = number
            self._unwritten.add(index)
            self.changes += 1
            self.derived.clear()


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
