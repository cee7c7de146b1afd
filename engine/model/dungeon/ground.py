"""A level's terrain, packed as one character for each cell."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Self

from engine.base.grid import Cell
from engine.base.models import Frozen
from engine.catalog.tables import terrains

_FIRST_CODE = ord("0")


class Ground(Frozen):
    """The terrain of every cell: one character each, which indexes the palette."""

    palette: tuple[str, ...]
    rows: tuple[str, ...]

    @classmethod
    def of(cls, cells: Mapping[Cell, str], width: int, height: int, fill: str) -> Self:
        palette = tuple(sorted({fill, *cells.values()}))
        code = {terrain: chr(_FIRST_CODE + i) for i, terrain in enumerate(palette)}
        rows = [[code[fill]] * width for _ in range(height)]
        for (x, y), terrain in cells.items():
            if 0 <= x < width and 0 <= y < height:
                rows[y][x] = code[terrain]
        return cls(palette=palette, rows=tuple(map("".join, rows)))

    def at(self, cell: Cell) -> str:
        return self.palette[ord(self.rows[cell[1]][cell[0]]) - _FIRST_CODE]

    @cached_property
    def floor(self) -> list[bytes]:
        """By row and column, whether a cell can be walked or swum. It has a blank border."""
        steps = (terrains()[key].step is not None for key in self.palette)
        flags = {code: int(flag) for code, flag in enumerate(steps, _FIRST_CODE)}
        rows = [row.translate(flags).encode() for row in self.rows]
        blank = bytes(len(rows[0]) if rows else 0)
        return [b"\0" + row + b"\0" for row in (blank, *rows, blank)]

    def with_cells(self, cells: Mapping[Cell, str]) -> Self:
        palette = tuple(dict.fromkeys([*self.palette, *cells.values()]))
        rows = [list(row) for row in self.rows]
        for (x, y), terrain in cells.items():
            rows[y][x] = chr(_FIRST_CODE + palette.index(terrain))
        return type(self)(palette=palette, rows=tuple(map("".join, rows)))

    def planes(self, stride: int) -> dict[str, int]:
        """Return each terrain's cells as a plane: see engine.base.cell_sets."""
        text = "".join(row.ljust(stride) for row in self.rows)[::-1]
        codes = range(_FIRST_CODE, _FIRST_CODE + len(self.palette))
        blank = dict.fromkeys([ord(" "), *codes], "0")
        found = zip(self.palette, codes, strict=True)
        return {key: int(text.translate(blank | {code: "1"}), 2) for key, code in found}

    def find(self, terrain: str) -> Iterator[Cell]:
        code = chr(_FIRST_CODE + self.palette.index(terrain))
        for y, row in enumerate(self.rows):
            if code in row:
                yield from ((x, y) for x, found in enumerate(row) if found == code)
