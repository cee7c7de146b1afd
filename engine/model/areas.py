"""Areas that someone at the table lays on the map, and the damage that they may deal."""

from typing import Annotated, Literal

from pydantic import Field

from engine.base.grid import Cell
from engine.base.models import OMIT_EMPTY, Frozen

Shape = Literal["circle", "cone", "line", "square"]
POINTED: tuple[Shape, ...] = ("cone", "line")
MOST_RECENT, MOST_EACH = 4, 20  # areas remembered for a user, and left on the maps by one
# A level's place in the adventure, from 1, or 0 for the main group's. Unlike a name, it always fits
# in a button's id. Only a GM's is heeded.
LevelPlace = Annotated[int, OMIT_EMPTY]


class Template(Frozen):
    """A shape at a place. Its size is a circle's radius, a square's side, or else its length."""

    shape: Shape
    metres: float
    cell: Cell  # its middle, or where it starts from if it has an aim
    aim: Cell | None = None  # how far east and south of `cell` is the place that it points at


class Blast(Frozen):
    damage: str = "8d6"  # dice, and perhaps a kind of damage
    save: str = "Dex"  # blank for none
    difficulty: int = 15
    half: bool = True  # a save halves the damage, and otherwise avoids it


class RecentArea(Frozen):
    shape: Shape = "circle"
    metres: float = 6
    blast: Blast = Blast()


RecentAreas = Annotated[tuple[RecentArea, ...], Field(max_length=MOST_RECENT)]


class Lingering(Frozen):
    """An area that has been left on the map. It does nothing, unless it is a power's."""

    name: str
    maker: str  # a character's id, or blank for the GM
    level: str
    cells: tuple[Cell, ...]
    # The cells of a player's area as their preview had them. The true ones could betray a wall.
    charted: tuple[Cell, ...] = ()
    caster: Annotated[str, OMIT_EMPTY] = ""
    power: Annotated[str, OMIT_EMPTY] = ""  # its id. With none, it only shows where one just fell
