"""One numbered choice of where to go."""

from typing import Literal

from engine.dungeon.grid import Bearing, Cell, Side
from engine.model import Frozen


class Exit(Frozen):
    """Taking it means walking to `cell` and then across `side`, or using the stairs there."""

    number: int = 0
    kind: Literal["door", "passage", "dark", "up", "down"]
    cell: Cell
    side: Side | None = None
    bearing: Bearing
    door: str | None = None  # the kind of door
    fresh: bool  # there is something this way that the party has not seen
    leads_to: str | None = None  # a room already visited
    remote: bool = False  # an unexplored way that was left behind somewhere else
    found_in: str | None = None  # the room that a remote exit is in
