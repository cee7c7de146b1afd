"""A chart as bit planes: whole numbers with one bit for each cell, in reading order.

One operation on a plane asks something of every cell at once, so a question about a whole level
costs about as much as one about a few cells, however much of it has been explored.
"""

from collections.abc import Iterable

from engine.dungeon.grid import CORNERS, SLOT, Cell
from engine.dungeon.kinds import DOOR, OPEN, Tile
from engine.rules.tables import terrains


class Planes:
    """A slot is an index into SIDES."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._all = (1 << width * height) - 1
        first_column = self._all // ((1 << width) - 1)
        self._not_first = self._all & ~first_column
        self._not_last = self._all & ~(first_column << width - 1)
        self.known = self.walkable = self.swimmable = self.stairs = 0
        self.open, self.door = [0] * 4, [0] * 4  # by slot
        self.areas: dict[str, int] = {}  # "" has the cells that are in none

    @property
    def doors(self) -> int:
        return self.door[0] | self.door[1] | self.door[2] | self.door[3]

    def write(self, tiles: dict[Tile | None, list[int]]) -> None:
        """Each tile has the numbers of the cells that now hold it."""
        planes = {tile: _plane(numbers) for tile, numbers in tiles.items()}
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
        self.open = [plane & cells for plane in self.open]
        self.door = [plane & cells for plane in self.door]
        self.areas = {area: plane & cells for area, plane in self.areas.items()}

    def _add(self, tile: Tile, cells: int) -> None:
        terrain = terrains()[tile.terrain]
        self.known |= cells
        self.walkable |= cells if terrain.walkable else 0
        self.swimmable |= cells if terrain.walkable or terrain.step else 0
        self.stairs |= cells if terrain.stairs else 0
        self.areas[tile.area] = self.areas.get(tile.area, 0) | cells
        for slot, face in enumerate(tile.sides):
            if face == OPEN:
                self.open[slot] |= cells
            elif face == DOOR:
                self.door[slot] |= cells

    def of(self, cells: Iterable[Cell]) -> int:
        width, height = self._width, self._height
        return _plane([y * width + x for x, y in cells if 0 <= x < width and 0 <= y < height])

    def cells(self, plane: int) -> list[Cell]:
        """In reading order."""
        if not plane:
            return []
        first = (plane & -plane).bit_length() - 1
        digits, width = bin(plane >> first)[:1:-1], self._width
        found, at = [], 0
        while at >= 0:
            y, x = divmod(first + at, width)
            found.append((x, y))
            at = digits.find("1", at + 1)
        return found

    def moved(self, plane: int, slot: int) -> int:
        """Each cell's neighbour on one side."""
        if slot == 0:
            return plane >> self._width
        if slot == 1:
            return (plane & self._not_last) << 1
        if slot == 2:
            return plane << self._width & self._all
        return (plane & self._not_first) >> 1

    def facing(self, plane: int, slot: int) -> int:
        """The cells that have one of these on that side."""
        return self.moved(plane, slot ^ 2)

    def wide(self) -> int:
        """The cells of which `engine.explore.ways.is_wide` holds."""
        found = 0
        for one, other in ((SLOT[a], SLOT[b]) for a, b in CORNERS):
            seen = self.facing(self.known, one) | self.facing(self.known, other)
            walled = self.facing(self.known & ~self.open[other], one)
            walled |= self.facing(self.known & ~self.open[one], other)
            found |= self.open[one] & self.open[other] & seen & ~walled
        return found


def _plane(numbers: list[int]) -> int:
    if not numbers:
        return 0
    first = min(numbers) >> 3
    bits = bytearray((max(numbers) >> 3) - first + 1)
    for number in numbers:
        bits[(number >> 3) - first] |= 1 << (number & 7)
    return int.from_bytes(bits, "little") << 8 * first
