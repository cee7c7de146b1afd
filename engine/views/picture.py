"""A map as an audience may see it: all that the renderer is ever given."""

from typing import Annotated, Literal

from engine.base.grid import Cell, Side
from engine.base.models import OMIT_EMPTY, Frozen
from engine.catalog.effects import Tint
from engine.catalog.vocabulary import DoorLook, Health, Theme, Tile

TokenSide = Literal["party", "ally", "neutral", "foe"]
UNLIT = -1


class DoorMark(Frozen):
    cell: Cell
    side: Side
    look: DoorLook
    hidden: bool = False  # a secret door not yet found; only on the GM's map


class Token(Frozen):
    cell: Cell  # the north-west cell of its footprint
    label: str
    name: str
    icon: str  # a class or a kind of creature
    side: TokenSide = "party"
    size: int = 1  # cells across
    health: Health = "unhurt"
    conditions: tuple[str, ...] = ()
    portrait: str = ""  # a small JPEG, in base64
    hidden: bool = False  # unseen by the party; only on the GM's map

    @property
    def far_cell(self) -> Cell:
        """The south-east cell of its footprint."""
        return self.cell[0] + self.size - 1, self.cell[1] + self.size - 1


class ExitMark(Frozen):
    number: int
    cell: Cell
    side: Side | None
    fresh: bool


class SoundMark(Frozen):
    cell: Cell
    spread: int = 0  # the source is within this many cells


class AreaMark(Frozen):
    """Ground under a spell, a hazard or the GM's pen."""

    cells: tuple[Cell, ...]
    colour: Tint = "red"
    label: str = ""
    laid: Annotated[bool, OMIT_EMPTY] = False  # by a player or a GM, so its label is only a name


class Pin(Frozen):
    """A small sign on one cell."""

    cell: Cell
    kind: Literal["trap", "treasure", "feature", "light", "unlit", "note"]
    hidden: bool = False


class RoomKey(Frozen):
    cell: Cell
    key: str


class MapView(Frozen):
    """A window of `columns` by `rows` cells. The two lists run in reading order."""

    origin: Cell
    columns: int
    rows: int
    theme: Theme = "dungeon"
    sky: Literal["none", "day", "night"] = "none"
    weather: Literal["", "rain", "snow", "fog", "dust"] = ""  # over the cells in sight, unroofed
    palette: tuple[Tile, ...]
    tiles: tuple[int, ...]  # from 1 into the palette; 0 is unknown
    light: tuple[int, ...]  # 0xRRGGBB for a cell in sight, else UNLIT
    doors: tuple[DoorMark, ...] = ()
    tokens: tuple[Token, ...] = ()
    exits: tuple[ExitMark, ...] = ()
    trail: tuple[Cell, ...] = ()
    sounds: tuple[SoundMark, ...] = ()
    reach: tuple[Cell, ...] = ()  # where the acting character can move to in a fight
    areas: tuple[AreaMark, ...] = ()
    pins: tuple[Pin, ...] = ()
    room_keys: tuple[RoomKey, ...] = ()  # only on the GM's map
    border: tuple[tuple[Cell, Side], ...] = ()  # where an outdoor map ends, with no wall
    gm: bool = False
    gridded: Annotated[bool, OMIT_EMPTY] = False  # every cell is outlined, to check it against art
    art: str = ""  # the digest of the level's own picture
    # What that picture does not show: other terrain, new doors and walls, and gaps in its walls.
    repainted: tuple[Cell, ...] = ()
    dug: Annotated[tuple[Cell, ...], OMIT_EMPTY] = ()  # those of them that it has as solid
    hung: Annotated[tuple[tuple[Cell, Side], ...], OMIT_EMPTY] = ()  # doors
    built: tuple[tuple[Cell, Side], ...] = ()
    breaches: tuple[tuple[Cell, Side], ...] = ()

    def contains(self, cell: Cell) -> bool:
        x, y = cell[0] - self.origin[0], cell[1] - self.origin[1]
        return 0 <= x < self.columns and 0 <= y < self.rows

    def tile(self, cell: Cell) -> Tile | None:
        number = self.tiles[self._index(cell)] if self.contains(cell) else 0
        return self.palette[number - 1] if number else None

    def in_sight(self, cell: Cell) -> bool:
        return self.contains(cell) and self.light[self._index(cell)] != UNLIT

    def _index(self, cell: Cell) -> int:
        return (cell[1] - self.origin[1]) * self.columns + cell[0] - self.origin[0]
