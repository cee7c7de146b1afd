"""A chart as planes (see engine.base.cell_sets).

A question about a whole level then costs about as much as one about a few cells, however much of
it has been explored.
"""

from collections.abc import Iterable

from engine.base.cell_sets import Cells, box, stride_for
from engine.base.grid import CORNERS, SLOT, Cell
from engine.catalog.tables import terrains
from engine.catalog.vocabulary import DOOR, OPEN, Tile


class Planes:
    """The planes of one chart. A slot is an index into SIDES."""

    def __init__(self, width: int, height: int) -> None:
        self.stride = stride_for(width)
        self.whole = box(width, height, self.stride)
        self.known = self.walkable = self.swimmable = self.stairs = self.see_through = 0
        self.crossable = 0
        self.open, self.door = [0] * 4, [0] * 4  # by slot
        self.clear = [0] * 4  # the sides with no door that can be seen through
        self.areas: dict[str, int] = {}  # "" has the cells that are in none

    @property
    def doors(self) -> int:
        return self.door[0] | self.door[1] | self.door[2] | self.door[3]

    def write(self, planes: dict[Tile | None, int]) -> None:
        """Record each tile on the cells of its plane, replacing whatever they held."""
        if stale := self.known & sum(planes.values()):
            self._keep(~stale)
        for tile, cells in planes.items():
            if tile:
                self._add(tile, cells)

    def _keep(self, cells: int) -> None:
        self.known &= cells
        self.walkable &= cells
        self.swimmable &= cells
        self.stairs &= cells
        self.crossable &= cells
        self.see_through &= cells
        self.open = [plane & cells for plane in self.open]
        self.clear = [plane & cells for plane in self.clear]
        self.door = [plane & cells for plane in self.door]
        self.areas = {area: plane & cells for area, plane in self.areas.items()}

    def _add(self, tile: Tile, cells: int) -> None:
        terrain = terrains()[tile.terrain]
        self.known |= cells
        self.walkable |= cells if terrain.walkable else 0
        self.swimmable |= cells if terrain.walkable or terrain.step else 0
        self.stairs |= cells if terrain.stairs else 0
        self.crossable |= cells if terrain.crossable else 0
        self.see_through |= 0 if terrain.opaque else cells
        self.areas[tile.area] = self.areas.get(tile.area, 0) | cells
        for slot, face in enumerate(tile.sides):
            if face == OPEN:
                self.open[slot] |= cells
                self.clear[slot] |= 0 if tile.curtains >> slot & 1 else cells
            elif face == DOOR:
                self.door[slot] |= cells
            elif terrains()[face].clear:
                self.clear[slot] |= cells

    def of(self, cells: Iterable[Cell]) -> int:
        return Cells.of(cells, self.stride).plane & self.whole

    def cells(self, plane: int) -> list[Cell]:
        """List a plane's cells in reading order."""
        return list(Cells(plane, self.stride))

    def moved(self, plane: int, slot: int) -> int:
        """Shift a plane one cell towards a side."""
        if slot == 0:
            return plane >> self.stride
        if slot == 1:
            return plane << 1 & self.whole
        if slot == 2:
            return plane << self.stride & self.whole
        return plane >> 1 & self.whole

    def facing(self, plane: int, slot: int) -> int:
        """Return the cells whose neighbour on that side is in the plane."""
        return self.moved(plane, slot ^ 2)

    def wide(self) -> int:
        """The cells of which `engine.queries.routes.openings.is_wide` holds."""
        found = 0
        for one, other in ((SLOT[a], SLOT[b]) for a, b in CORNERS):
            seen = self.facing(self.known, one) | self.facing(self.known, other)
            walled = self.facing(self.known & ~self.open[other], one)
            walled |= self.facing(self.known & ~self.open[one], other)
            found |= self.open[one] & self.open[other] & seen & ~walled
        return found
