"""The `picture` of a level in an adventure file: all that goes with its art, but not the art."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import TypeVar, cast

from engine.base.grid import Cell, Side, cell_key, cell_name, edge_key, parse_edge_key
from engine.base.text import quoted
from engine.content.native.schema import read_edge
from engine.content.native.text_map import TextMap
from engine.content.native.values import those_given
from engine.content.native.yaml_text import Picture, Spread
from engine.content.revising import changed
from engine.model.dungeon.lines import GREATEST, LEAST, UNIT, Lines, Placing, Segment
from engine.model.dungeon.spec import FixedLight, LevelSpec

_NUMBER = r"-?[0-9]{1,4}(?:\.[0-9]{1,9})?"
_POINT = re.compile(f"({_NUMBER}),({_NUMBER})")
_POINTS_TO_A_ROW = 6
MAX_LENGTH = 200_000  # cells, which is more than any import can have
T = TypeVar("T")


def write_art(level: LevelSpec) -> Spread | None:
    colours = {
        cell_name(light.cell): bytes(light.colour).hex()
        for light in level.lights
        if light.colour and level.in_bounds(light.cell)
    }
    if not (level.art or level.placing or level.lines or colours):
        return None
    placing = level.placing or Placing(0, 0, level.width, level.height)
    found = Spread(placing._asdict() | those_given(colours=colours))
    if lines := level.lines:
        eyes = [_point(eye) for eye in lines.eyes.values()]
        blocks = {
            "walls": list(_chains(lines.walls)),
            "windows": list(_chains(lines.windows)),
            "joins": list(_chains(lines.joins)),
            "doors": [_door(key, segment) for key, segment in lines.doors.items()],
            "eyes": [
                " ".join(eyes[i : i + _POINTS_TO_A_ROW])
                for i in range(0, len(eyes), _POINTS_TO_A_ROW)
            ],
        }
        found |= {name: Picture(rows, []) for name, rows in blocks.items() if rows}
    return found


def _chains(segments: Iterable[Segment]) -> Iterator[str]:
    """Yield a row of points for each run of lines that start where the last one ended."""
    row: list[Cell] = []
    for x, y, far_x, far_y in segments:
        if row and (row[-1] != (x, y) or len(row) == _POINTS_TO_A_ROW):
            yield " ".join(map(_point, row))
            row = []
        row = [*(row or [(x, y)]), (far_x, far_y)]
    if row:
        yield " ".join(map(_point, row))


def _door(key: str, segment: Segment) -> str:
    cell, side = parse_edge_key(key)
    return f"{cell_name(cell)} {side} {_point(segment[:2])} {_point(segment[2:])}"


def _point(point: Cell) -> str:
    # Two decimals are finer than a unit, so nothing is lost.
    return ",".join(f"{round(part / UNIT, 2):g}" for part in point)


def with_art(level: LevelSpec, text_map: TextMap) -> LevelSpec:
    if (file := text_map.file.picture) is None:
        return level
    placing = Placing(file.left, file.top, file.width or level.width, file.height or level.height)
    lights = tuple(_coloured(light, file.colours.get(light.cell)) for light in level.lights)
    lines = _Reader(text_map).lines()
    if lines:
        # It is imported here so that only a saved import pays for loading it.
        from engine.content.uvtt.refitting import MOST_NEW_WAYS, refitted

        if (lines := refitted(level, lines)) is None:
            ways = f"over {MOST_NEW_WAYS:,} doors and openings"
            text_map.complain(
                ("picture",), f"its lines do not fit the map, which has {ways} that they lack."
            )
    return changed(level, placing=placing, lights=lights, lines=lines)


def _coloured(light: FixedLight, colour: str | None) -> FixedLight:
    return light.model_copy(update={"colour": tuple(bytes.fromhex(colour))}) if colour else light


class _Reader:
    def __init__(self, text_map: TextMap) -> None:
        self._map = text_map

    def lines(self) -> Lines | None:
        runs = {
            name: tuple((*a, *b) for row in self._rows(name, _run) for a, b in pairwise(row))
            for name in ("walls", "windows", "joins")
        }
        doors = dict(self._rows("doors", _read_door))
        eyes = {
            cell_key((x // UNIT, y // UNIT)): (x, y)
            for row in self._rows("eyes", _points)
            for x, y in row
        }
        if not (doors or any(runs.values())):
            return None
        lines = Lines(**runs, doors=doors, eyes=eyes)
        if _length(lines) > MAX_LENGTH:
            self._map.complain(("picture",), f"its lines are over {MAX_LENGTH:,} cells long.")
            return None
        return lines

    def _rows(self, name: str, read: Callable[[list[str]], T]) -> Iterator[T]:
        text: str = getattr(self._map.file.picture, name)
        for number, row in enumerate(text.splitlines(), 1):
            try:
                if words := re.sub(" ?, ?", ",", " ".join(row.split())).split():
                    yield read(words)
            except ValueError as error:
                self._map.complain(("picture", name), str(error), lines_on=number)


def _points(words: list[str]) -> list[Cell]:
    points = []
    for word in words:
        if not (match := _POINT.fullmatch(word)):
            raise ValueError(
                f"{quoted(word)} is not a point. Write cells across and down, like 3.5,2."
            )
        x, y = float(match[1]), float(match[2])
        if min(x, y) < LEAST or max(x, y) > GREATEST:
            raise ValueError(f"{quoted(word)} is far off the map.")
        points.append((round(x * UNIT), round(y * UNIT)))
    return points


def _run(words: list[str]) -> list[Cell]:
    points = _points(words)
    if len(points) < 2:
        raise ValueError("a line needs two points or more.")
    return points


def _read_door(words: list[str]) -> tuple[str, Segment]:
    if len(words) != 4:
        raise ValueError("a door is its edge and its two ends, like “C4 north 2,3 3,3”.")
    cell, side = read_edge(" ".join(words[:2]))
    start, end = _points(words[2:])
    return edge_key(cell, cast(Side, side)), (*start, *end)


def _length(lines: Lines) -> float:
    every = (*lines.walls, *lines.windows, *lines.joins, *lines.doors.values())
    return sum(math.dist(each[:2], each[2:]) for each in every) / UNIT
