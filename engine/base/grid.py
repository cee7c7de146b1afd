"""Cells, edges and their names. x grows east and y south from the north-west corner."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Literal, cast

Cell = tuple[int, int]
Side = Literal["north", "east", "south", "west"]
Bearing = Literal[
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"
]

SIDES: tuple[Side, ...] = ("north", "east", "south", "west")
SLOT: dict[Side, int] = {side: slot for slot, side in enumerate(SIDES)}
OPPOSITE: dict[Side, Side] = {"north": "south", "east": "west", "south": "north", "west": "east"}
# Clockwise from north.
STEP: dict[Bearing, Cell] = {
    "north": (0, -1),
    "north-east": (1, -1),
    "east": (1, 0),
    "south-east": (1, 1),
    "south": (0, 1),
    "south-west": (-1, 1),
    "west": (-1, 0),
    "north-west": (-1, -1),
}
BEARINGS: tuple[Bearing, ...] = tuple(STEP)
SIDE_OF_STEP: dict[Cell, Side] = {STEP[side]: side for side in SIDES}
# The two sides that meet at each corner of a cell.
CORNERS: tuple[tuple[Side, Side], ...] = (
    ("north", "west"),
    ("north", "east"),
    ("south", "east"),
    ("south", "west"),
)

_CELL_NAME = re.compile(r"([a-z]{1,4})[ -]?([0-9]{1,6})", re.IGNORECASE | re.ASCII)


def beside(cell: Cell, way: Bearing) -> Cell:
    dx, dy = STEP[way]
    return cell[0] + dx, cell[1] + dy


def side_towards(cell: Cell, other: Cell) -> Side | None:
    """The side of `cell` that `other` lies across, if they share one."""
    return SIDE_OF_STEP.get((other[0] - cell[0], other[1] - cell[1]))


def flanks(side: Side) -> tuple[Side, Side]:
    """The two sides at right angles to `side`."""
    return ("west", "east") if side in ("north", "south") else ("north", "south")


def edge_key(cell: Cell, side: Side) -> str:
    """The one name of an edge: a south or east edge is the neighbour's north or west one."""
    if side in ("south", "east"):
        cell, side = beside(cell, side), OPPOSITE[side]
    return f"{cell[0]},{cell[1]}:{side}"


def parse_edge_key(key: str) -> tuple[Cell, Side]:
    cell, side = key.split(":")
    if side not in ("north", "west"):
        raise ValueError(f"{key!r} is not a canonical edge key")
    return parse_cell_key(cell), cast(Side, side)


def cell_key(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def parse_cell_key(key: str) -> Cell:
    x, y = key.split(",")
    return int(x), int(y)


def level_ref(dungeon: str, number: int) -> str:
    return f"{dungeon}:{number}"


def dungeon_of(level: str) -> str:
    """The dungeon's id, from a level's reference."""
    return level.rpartition(":")[0]


def cell_ref(level: str, cell: Cell) -> str:
    """Names a cell anywhere in an adventure."""
    return f"cell:{level}:{cell_key(cell)}"


def column_name(x: int) -> str:
    letters = ""
    x += 1
    while x > 0:
        x, digit = divmod(x - 1, 26)
        letters = chr(ord("A") + digit) + letters
    return letters


def cell_name(cell: Cell) -> str:
    """The spreadsheet name that players use: (2, 3) is C4."""
    return f"{column_name(cell[0])}{cell[1] + 1}"


def parse_cell_name(name: str) -> Cell | None:
    """Any well-formed name gives a cell, on the map or not."""
    match = _CELL_NAME.fullmatch(name.strip())
    if not match:
        return None
    column = 0
    for letter in match[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(match[2]) - 1


def cells_for(metres: float, cell_size: float) -> int:
    """A distance in cells: rounded up, and at least one."""
    return max(1, math.ceil(metres / cell_size - 1e-9))


def distance(a: Cell, b: Cell) -> float:
    """Steps across open ground, where a diagonal is one and a half."""
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return dx + dy / 2 if dx > dy else dy + dx / 2


def nearest_first(place: Cell, cells: Iterable[Cell]) -> list[Cell]:
    """Sort by `distance`, and equally distant cells by column and then by row."""
    return sorted(sorted(cells), key=partial(distance, place))


def within(a: Cell, b: Cell, radius: int) -> bool:
    """Whether b's centre is inside the circle that reaches `radius` whole cells past a."""
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 <= radius * (radius + 1)


def bearing(origin: Cell, target: Cell) -> Bearing:
    angle = math.atan2(target[0] - origin[0], origin[1] - target[1]) if origin != target else 0
    return BEARINGS[round(angle / (math.pi / 4)) % 8]


def rectangle(a: Cell, b: Cell) -> Iterator[Cell]:
    """Every cell between two corners, in reading order."""
    for y in range(min(a[1], b[1]), max(a[1], b[1]) + 1):
        for x in range(min(a[0], b[0]), max(a[0], b[0]) + 1):
            yield x, y


def around(cell: Cell, reach: int = 1) -> Iterator[Cell]:
    """The square of cells centred on `cell`, itself included."""
    return rectangle((cell[0] - reach, cell[1] - reach), (cell[0] + reach, cell[1] + reach))


def between(a: Cell, b: Cell) -> list[Cell]:
    """The cells that a straight line crosses, without its two ends."""
    steps = max(abs(a[0] - b[0]), abs(a[1] - b[1]))
    return [
        (a[0] + round((b[0] - a[0]) * i / steps), a[1] + round((b[1] - a[1]) * i / steps))
        for i in range(1, steps)
    ]


def heading(origin: Cell, target: Cell) -> Cell:
    """The single step that leads most nearly from one cell to another."""
    return STEP[bearing(origin, target)]
