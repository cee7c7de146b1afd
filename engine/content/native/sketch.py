"""Drawing a level as a text map, with a legend, and lists for what cannot be drawn."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, count
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from engine.base.grid import (
    OPPOSITE,
    SIDES,
    Cell,
    Side,
    around,
    beside,
    cell_key,
    cell_name,
    column_name,
    edge_key,
    parse_edge_key,
    rectangle,
)
from engine.catalog.requirements import Guarded
from engine.catalog.tables import terrains
from engine.content.native.drawing import OWN_SIDES, THEME_GROUND, THIN_DOOR, Drawing, usual_legend
from engine.content.native.edges import best_hinge, ways_through
from engine.content.native.schema import DOOR_STATES, Drawn, Symbol
from engine.content.native.values import Values, blocks, door_fields, spelt, those_given
from engine.content.native.yaml_text import Picture, Spread
from engine.model.dungeon.spec import DoorSpec, LevelSpec

_SPARE = "^%&*$!?;_/(){}" + "".join(map(chr, [*range(0xC0, 0xD7), *range(0xE0, 0xF7)]))
_IDEOGRAPHS = 0x4E00  # thousands more signs, should a level ever need them


class Sketch:
    def __init__(self, level: LevelSpec, drawn: Drawn, values: Values) -> None:
        self.level, self.drawn, self._values = level, drawn, values
        self._scale = 2 if drawn == "edges" else 1
        self.ground = {cell: level.ground.at(cell) for cell in level.cells()}
        self.floor = self._commonest_floor()
        self.legend: dict[str, Any] = Spread()
        self._signs: dict[tuple[tuple[str, Any], ...], str] = {}
        self._fresh = map(chr, count(_IDEOGRAPHS))
        size = (level.width * self._scale + self._scale - 1, (level.height + 1) * self._scale - 1)
        self._canvas = [[" "] * size[0] for _ in range(size[1])]
        self.doorways: dict[Cell, tuple[Side, DoorSpec]] = {}
        self._doors: list[Any] = []
        self._runs: dict[tuple[str, str | None, Side], list[Cell]] = {}
        self._sort_edges()
        self._draw_cells()
        if drawn == "edges":
            self._draw_walls()

    def terrain(self, cell: Cell) -> str:
        return self.ground.get(cell, "solid_rock")

    def is_solid(self, cell: Cell) -> bool:
        return terrains()[self.terrain(cell)].wall

    def is_open(self, cell: Cell, side: Side) -> bool:
        edge = self.level.edges.get(edge_key(cell, side))
        return (edge.kind if edge else self.level.unlisted_edges) == "open"

    def room_for(self, text: str, cell: Cell) -> list[Cell]:
        """The cells that text written from here would cover, if all are bare floor."""
        x, y = self._spot(cell)
        row, scale, bare = self._canvas[y], self._scale, list(self._bare(text))
        touching = row[max(x - 1, 0) : x + len(text) + 1]
        if row[x : x + len(text)] != bare or any(sign.isdigit() for sign in touching):
            return []
        return [(cell[0] + i, cell[1]) for i in range(-(-len(text) // scale))]

    def is_unmarked(self, cell: Cell) -> bool:
        """Whether no key or start is written on a cell or beside it."""
        near = (each for each in around(cell) if each in self.ground)
        signs = (self._canvas[y][x] for x, y in map(self._spot, near))
        return not any(sign.isdigit() or sign == "@" for sign in signs)

    def write(self, text: str, cell: Cell) -> None:
        x, y = self._spot(cell)
        self._canvas[y][x : x + len(text)] = text

    def rub_out(self, text: str, cell: Cell) -> None:
        self.write(self._bare(text), cell)

    def _bare(self, text: str) -> str:
        return (".".ljust(self._scale) * len(text))[: len(text)]

    def settings(self) -> dict[str, Any]:
        floor, wall = THEME_GROUND[self.level.theme]
        seen = Drawing("\n".join(self._rows()), self.drawn)
        return those_given(
            floor=self.floor != floor and spelt(self.floor),
            wall=self.level.wall != wall and spelt(self.level.wall),
            drawn=self.drawn == "edges" and self.drawn,
            width=seen.width != self.level.width and self.level.width,
            height=seen.height != self.level.height and self.level.height,
        )

    def picture(self) -> Picture:
        rows = "\n".join(self._rows()).rstrip().split("\n")
        names = [column_name(x).rjust(2) for x in range(self.level.width)]
        tens = [name[0] if name[1] == "A" else " " for name in names]
        lines = tens, [name[1] for name in names]
        heading = ["".join(sign.rjust(self._scale) for sign in line) for line in lines]
        return Picture(rows, [line for line in heading if line.strip()])

    def lists(self) -> dict[str, Any]:
        walls: list[Any] = []
        openings, curtains = [], []
        for (kind, material, side), cells in self._runs.items():
            runs = [f"{block} {side}" for block in blocks(cells)]
            if kind == "open":
                openings += runs
            elif kind == "curtain":
                curtains += runs
            else:
                walls += [
                    {"at": at, "material": spelt(material)} if material else at for at in runs
                ]
        hinges = [
            f"{cell_name(cell)} {side}"
            for cell, (side, _) in self.doorways.items()
            if not self._hangs_itself(cell, side)
        ]
        edges = {"walls": walls, "openings": openings, "curtains": curtains}
        return those_given(**edges, doors=self._doors, hinges=hinges)

    def _rows(self) -> Iterator[str]:
        return ("".join(row).rstrip() for row in self._canvas)

    def _spot(self, cell: Cell) -> Cell:
        return (cell[0] + 1) * self._scale - 1, (cell[1] + 1) * self._scale - 1

    def _commonest_floor(self) -> str:
        floors = (
            terrain
            for terrain, _ in Counter(self.ground.values()).most_common()
            if (row := terrains()[terrain]).walkable and not (row.stairs or row.water)
        )
        return next(floors, THEME_GROUND[self.level.theme][0])

    def _sort_edges(self) -> None:
        """Each edge is drawn, or listed, or is what it would be anyway."""
        level = self.level
        for key in sorted(level.edges, key=lambda key: (*parse_edge_key(key)[0][::-1], key)):
            edge, (cell, side) = level.edges[key], parse_edge_key(key)
            if not level.in_bounds(cell):
                cell, side = beside(cell, side), OPPOSITE[side]
            if not level.in_bounds(cell):
                continue
            material = edge.material if edge.kind == "wall" else None
            material = None if material == level.wall else material
            between_floor = not (self.is_solid(cell) or self.is_solid(beside(cell, side)))
            shown = self.drawn == "edges" and (between_floor or edge.kind == "wall")
            if edge.door:
                self._sort_door(cell, side, edge.door, between_floor=between_floor)
            elif edge.curtain:
                self._runs.setdefault(("curtain", None, side), []).append(cell)
            elif material or not (shown or edge.kind == level.unlisted_edges):
                self._runs.setdefault((edge.kind, material, side), []).append(cell)

    def _sort_door(self, cell: Cell, side: Side, door: DoorSpec, *, between_floor: bool) -> None:
        fields = door_fields(door, edge_key(cell, side))
        doorway = door.doorway if door.doorway in self.ground else None
        # A door with needs is listed, since a sign in the legend would be too long to read.
        guard = self._values.fields(door, Guarded.model_fields)
        fields |= guard
        if (
            not guard
            and doorway
            and doorway not in self.doorways
            and doorway in (cell, beside(cell, side))
        ):
            self.doorways[doorway] = (side if doorway == cell else OPPOSITE[side]), door
        elif self.drawn == "edges" and between_floor and not (doorway or guard):
            sign = self._sign(fields) if fields else THIN_DOOR
            self._draw_edge(cell, side, sign)
        else:
            at = f"{cell_name(cell)} {side}"
            fields |= those_given(doorway=doorway and cell_name(doorway), exact=not between_floor)
            self._doors.append({"at": at} | fields if fields else at)

    def _draw_cells(self) -> None:
        featured = {feature.cell for feature in self.level.features}
        plain = {self.level.wall: "#", self.floor: "."}
        plain |= {"solid_rock": " "} if self.drawn == "edges" else {}
        for cell, terrain in self.ground.items():
            flow = self.level.flows and self.level.flows.get(cell_key(cell))
            if terrain in plain and not flow and cell not in self.doorways:
                self.write(plain[terrain], cell)
                continue
            fields = those_given(
                terrain=terrain != self.floor and spelt(terrain),
                flow=flow,
                exact=terrain == "worn_statue" and cell not in featured,
            )
            if cell in self.doorways:
                side, door = self.doorways[cell]
                fields |= door_fields(door, edge_key(cell, side)) or {"door": "door"}
            self.write(self._sign(fields), cell)

    def _draw_walls(self) -> None:
        level = self.level
        for cell in rectangle((0, 0), (level.width, level.height)):
            for side in OWN_SIDES:
                ends = cell, beside(cell, side)
                edge = level.edges.get(edge_key(cell, side))
                if edge and (edge.material or level.unlisted_edges == "open"):
                    is_wall = edge.kind == "wall" and any(map(level.in_bounds, ends))
                else:
                    is_wall = (edge.kind if edge else level.unlisted_edges) == "wall"
                    is_wall = is_wall and not all(map(self.is_solid, ends))
                if is_wall:
                    self._draw_edge(cell, side, "-" if side == "north" else "|")

    def _draw_edge(self, cell: Cell, side: Side, sign: str) -> None:
        x, y = beside(self._spot(cell), side)
        self._canvas[y][x] = sign
        for step in (-1, 1):
            a, b = (x + step, y) if side in ("north", "south") else (x, y + step)
            self._canvas[b][a] = "+"

    def _hangs_itself(self, cell: Cell, side: Side) -> bool:
        """Whether the reader would choose this side unprompted."""
        crowded = any(beside(cell, each) in self.doorways for each in SIDES)
        through = ways_through(cell, self.terrain, self.doorways)
        if crowded or side not in through or self.level.unlisted_edges == "wall":
            return False
        free = [each for each in through if each == side or self.is_open(cell, each)]
        return best_hinge(cell, free, self.level.area_by_cell) == side

    def _sign(self, fields: dict[str, Any]) -> str:
        key = tuple(fields.items())
        if key not in self._signs:
            symbol = Symbol.model_validate(fields)
            usual = (
                sign
                for sign, each in usual_legend().items()
                if each == symbol and each.is_door == symbol.is_door
            )
            self._signs[key] = next(usual, None) or self._new_sign(fields, symbol)
        return self._signs[key]

    def _new_sign(self, fields: dict[str, Any], symbol: Symbol) -> str:
        """Pick a free letter, from its name if possible: small for terrain, capital for a door."""
        if symbol.is_door:
            name = " ".join(value if name == "door" else name for name, value in fields.items())
            wanted: Iterable[str] = _initials_first(name).upper() + ascii_uppercase
        else:
            wanted = _initials_first(fields.get("terrain", "flow")) + ascii_lowercase
        taken = {*self.legend, *usual_legend(), THIN_DOOR}
        options = chain(wanted, _SPARE, ascii_lowercase, ascii_uppercase, self._fresh)
        sign = next(each for each in options if each not in taken)
        self.legend[sign] = _shorthand(fields)
        return sign


def _initials_first(name: str) -> str:
    words = name.split()
    return "".join(word[0] for word in reversed(words)) + "".join(words)


def _shorthand(fields: dict[str, Any]) -> Any:
    if list(fields) == ["terrain"]:
        return fields["terrain"]
    if fields.keys() <= {"door", *DOOR_STATES}:
        return " ".join([*(name for name in fields if name != "door"), fields.get("door", "door")])
    return fields
