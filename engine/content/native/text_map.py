"""The cells of one level, from its text map and its legend."""

from dataclasses import dataclass

from engine.base.grid import SIDES, Cell, around, beside, cell_name, level_ref, rectangle
from engine.base.text import quoted
from engine.catalog.tables import terrains
from engine.catalog.vocabulary import Place
from engine.content.native.drawing import LONGEST_LABEL, THEME_GROUND, Drawing, usual_legend
from engine.content.native.schema import MAIN_DUNGEON, LevelFile, Symbol
from engine.content.native.yaml_source import Path, YamlSource
from engine.content.problems import MAX_CELLS, MAX_SIDE

MAX_NAMED = 5 * MAX_CELLS  # cells in all the blocks and rooms that a file names


@dataclass
class Tally:
    """What a whole file has asked for so far."""

    drawn: int = 0
    named: int = 0


class TextMap:
    """Problems are collected on `source`, so that an author sees them all at once."""

    def __init__(
        self, source: YamlSource, index: int, number: int, file: LevelFile, tally: Tally
    ) -> None:
        self.number, self.file, self._path = number, file, ("levels", index)
        self.dungeon = file.dungeon or MAIN_DUNGEON
        self.ref = level_ref(self.dungeon, number)
        self._source, self._tally = source, tally
        floor, wall = THEME_GROUND[file.theme]
        self.floor, self.wall = file.floor or floor, file.wall or wall
        self.unreadable = self.is_spoilt((), "map", "drawn")
        self.drawing = self._drawing()
        self.width = max(self.drawing.width, file.width)
        self.height = max(self.drawing.height, file.height)
        self.legend = self._legend()
        self.symbols: dict[Cell, Symbol] = {}  # of the cells that are more than a terrain
        self.ground: dict[Cell, str] = {}
        self.marks: dict[str, list[Cell]] = {}  # where each room's key is written
        self._doubtful: set[Cell] = set()  # at or beside a sign that was not understood
        self.has_faulty_legend = self.is_spoilt((), "legend")
        self._read_symbols()

    def complain(self, path: Path, problem: str, *about: Cell, lines_on: int = 0) -> None:
        """Report a problem, unless it may only follow from a fault at the cells it is `about`."""
        if not self.is_doubtful(*about):
            self._source.complain((*self._path, *path), problem, lines_on)

    def complain_at(self, cell: Cell, problem: str) -> None:
        self.complain(("map",), problem, cell, lines_on=self.drawing.row_of(cell) + 1)

    def is_doubtful(self, *cells: Cell) -> bool:
        return self.unreadable or not self._doubtful.isdisjoint(cells)

    def doubt(self, cell: Cell) -> None:
        self._doubtful.update(around(cell))

    def is_spoilt(self, path: Path, *keys: str) -> bool:
        source = self._source
        if not source.problems:
            return False
        astray = not path and not source.misplaced.isdisjoint(keys)
        return astray or source.is_spoilt((*self._path, *path), *keys)

    def has_faulty_sign(self, sign: str) -> bool:
        return self._source.has_faults((*self._path, "legend", sign))

    def terrain(self, cell: Cell) -> str:
        return self.ground.get(cell, "solid_rock")

    def symbol(self, cell: Cell) -> Symbol:
        return self.symbols.get(cell) or usual_legend()["."]

    def walkable(self, cell: Cell) -> bool:
        return terrains()[self.terrain(cell)].walkable

    def can_land(self, cell: Cell) -> bool:
        """Whether a cell is floor or deep water."""
        return terrains()[self.terrain(cell)].step is not None

    def is_solid(self, cell: Cell) -> bool:
        return terrains()[self.terrain(cell)].wall

    def place(self, cell: Cell) -> Place:
        return Place(level=self.ref, cell=cell)

    def in_bounds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_on_map(self, cell: Cell, path: Path) -> bool:
        if not self.in_bounds(cell):
            last = cell_name((self.width - 1, self.height - 1))
            self.complain(path, f"{cell_name(cell)} is off the map, which ends at {last}.")
        return self.in_bounds(cell)

    def cells_of(self, block: tuple[Cell, Cell], path: Path) -> list[Cell]:
        if not all(self.is_on_map(end, path) for end in block):
            return []
        cells = list(rectangle(*block))
        self.count_named(len(cells), path)
        return cells

    def count_named(self, cells: int, path: Path) -> None:
        self._tally.named += cells
        if self._tally.named > MAX_NAMED:
            self._give_up(path, f"the blocks and rooms named add up to over {MAX_NAMED:,} cells.")

    def _give_up(self, path: Path, problem: str) -> None:
        self._source.complain((*self._path, *path), problem)
        self._source.stop_at_problems()

    def _drawing(self) -> Drawing:
        drawing = Drawing("" if self.unreadable else self.file.map, self.file.drawn)
        width, height = max(drawing.width, self.file.width), max(drawing.height, self.file.height)
        if max(width, height) > MAX_SIDE:
            size = f"{width}×{height} cells; the limit is {MAX_SIDE} a side"
            self._source.complain((*self._path, "map"), f"level {self.number} is {size}.")
            self.unreadable = True
            return Drawing("", "cells")
        self._tally.drawn += width * height
        if self._tally.drawn > MAX_CELLS:
            self._give_up(("map",), f"the levels have over {MAX_CELLS:,} cells between them.")
        return drawing

    def _legend(self) -> dict[str, Symbol]:
        for key in self.file.legend:
            if len(key) != 1:
                problem = f"the legend key {quoted(key)} is not one character."
                self._source.complain((*self._path, "legend", key), problem)
        keys = {key: Symbol() for key, room in self.file.rooms.items() if not room.at}
        return usual_legend() | {"#": Symbol(terrain=self.wall)} | keys | self.file.legend

    def _read_symbols(self) -> None:
        rooms = self.file.rooms
        labels = {
            key
            for key, room in rooms.items()
            if 1 < len(key) <= LONGEST_LABEL and not (room.at or room.cells)
        }
        self.marks = self.drawing.rub_out(labels)
        faulty = {sign for sign in self.file.legend if self.has_faulty_sign(sign)}
        self.has_faulty_legend |= bool(faulty)
        # Most of a map is bare floor and wall, about which there is nothing more to ask.
        bare = {
            sign: symbol.terrain or self.floor
            for sign, symbol in self.legend.items()
            if symbol.model_fields_set <= {"terrain"} and sign not in faulty and sign not in rooms
        }
        for cell, sign in self.drawing.cells():
            if terrain := bare.get(sign):
                self.ground[cell] = terrain
                continue
            if sign not in self.legend and sign not in faulty:
                faulty.add(sign)
                self.complain_of_sign(sign, cell_name(cell), self.drawing.row_of(cell))
            if sign in faulty:
                self.doubt(cell)
            symbol = self.symbols[cell] = self.legend.get(sign) or usual_legend()["."]
            self.ground[cell] = symbol.terrain or self.floor
            if sign in rooms:
                self.marks.setdefault(sign, []).append(cell)
        for key in sorted(rooms.keys() - self.file.legend.keys() - usual_legend().keys()):
            for cell in self.marks.get(key, ()):
                self._blend_in(cell)

    def complain_of_sign(self, sign: str, where: str, row: int) -> None:
        if self.is_spoilt((), "legend", "rooms"):
            return
        twin = sign.swapcase()
        advice = f" Did you mean {quoted(twin)}?" if twin in self.legend else ""
        shown = "a tab" if sign == "\t" else quoted(sign)
        problem = f"{shown} at {where} is in neither the legend nor the rooms.{advice}"
        self.complain(("map",), problem, lines_on=row + 1)

    def _blend_in(self, cell: Cell) -> None:
        """A room's key stands on the ground around it, so it leaves no island in a pool."""
        near = (beside(cell, side) for side in SIDES)
        ground = [self.terrain(other) for other in near if self.walkable(other)]
        if (commonest := max(ground, key=ground.count, default=None)) and (
            ground.count(commonest) > len(ground) / 2 > 0.5 and not terrains()[commonest].stairs
        ):
            self.symbols[cell], self.ground[cell] = Symbol(terrain=commonest), commonest
