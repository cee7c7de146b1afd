"""Small vocabularies that content, state and views share."""

from functools import lru_cache
from typing import Literal, NamedTuple

from engine.base.grid import SLOT, Side
from engine.base.models import Frozen

LightLevel = Literal["extreme darkness", "darkness", "dim", "normal", "bright", "blinding"]
LIGHT_LEVELS: tuple[LightLevel, ...] = (
    "extreme darkness",
    "darkness",
    "dim",
    "normal",
    "bright",
    "blinding",
)
Theme = Literal["dungeon", "cave", "outdoors"]
Fog = Literal["by sight", "by hand"]
MapStyle = Literal["painted", "ink", "text"]
DoorPosition = Literal["closed", "open", "broken"]
Fastening = Literal["locked", "stuck", "barred", "heavy", "sealed"]
FeatureKind = Literal["cache", "trick", "inscription", "altar", "custom"]

# What a tile's side holds, when it is not the terrain id of a wall.
OPEN = ""
DOOR = "door"


class Tile(NamedTuple):
    """All that one look at a cell shows. It says nothing of what is behind its walls."""

    terrain: str
    sides: tuple[str, str, str, str] = (OPEN, OPEN, OPEN, OPEN)
    area: str = ""
    pillars: int = 0  # one bit for each of grid.CORNERS
    flow: Side | None = None
    curtains: int = 0  # one bit for each of grid.SIDES that is open, but cannot be seen through

    def side(self, side: Side) -> str:
        return self.sides[SLOT[side]]


# Most cells look like many others, in every game.
shared_tile = lru_cache(maxsize=8192)(Tile)


class DoorLook(Frozen):
    """A door as it was last seen. `fast` is learnt by trying it."""

    kind: str
    position: DoorPosition
    secret: bool = False
    fast: Fastening | None = None
    wedged: bool = False


class Place(Frozen):
    level: str
    cell: tuple[int, int]


Health = Literal["unhurt", "hurt", "bloodied", "critical", "down", "dead"]
