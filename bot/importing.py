"""From the files that someone brings to one adventure. It runs in the worker, or from the shell.

What only a picture, a refusal or stocking needs is imported then, so that the shell starts quickly.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from engine.base.text import fold, quoted
from engine.content.audit.faults import audit
from engine.content.finishing import prose
from engine.content.loading import load
from engine.content.other_tools import advice_by_name
from engine.content.picture_map import frames, is_picture, picture_map, with_pictures
from engine.content.playable import Playable
from engine.content.problems import BadFile, Loaded, Report, check_file_size
from engine.content.revising import with_levels
from engine.content.stacking import stack
from engine.model.dungeon.lines import Placing
from engine.model.dungeon.spec import Adventure

File = tuple[str, bytes]  # its name, and its content
_GRID_HELP = (
    "Give a grid: its cells across and down, like 30x20, or the pixels in one, like 70. "
    "If its lines start some pixels in, add those, like 70 at 12,30."
)
_NO_MAP = (
    "That is not a map. A character's file is for `/join`, and a creature's for `/bestiary add`. "
    "From a PDF of an adventure, save each map as a picture."
)
_PIXELS = re.compile(
    r"([1-9][0-9]{0,4}(?:\.[0-9]+)?) ?(?:px|pixels|ppi|dpi)?"
    r"(?: ?(?:at|from|@) ?([0-9]{1,5}) ?[,x ] ?([0-9]{1,5}))?"
)
# A picture whose shape is further than this from its map's was probably cropped.
_SHAPE_TOLERANCE = 0.03


class NotAMap(BadFile):
    """The file is a character's or a creature's."""


@dataclass(frozen=True)
class Imported:
    format: str
    playable: Playable
    report: Report

    @property
    def warnings(self) -> list[str]:
        return [*self.report.faults, *self.report.guessed, *self.report.dropped]


def read_files(files: Sequence[File], grid: str = "") -> Imported:
    """Each map goes under the one before. A picture is a map's art; or with a grid, a map."""
    maps = _maps(files, grid)
    report = Report()
    for name, loaded in maps:
        prefix = f"{name}: " * (len(maps) > 1)
        for kind, lines in vars(loaded.report).items():
            getattr(report, kind).extend(prefix + line for line in lines)
    adventure = maps[0][1].adventure
    for _, below in maps[1:]:
        adventure = stack(adventure, below.adventure, report)
    report.faults += audit(adventure)
    pictures = {art: data for _, loaded in maps for art, data in loaded.pictures.items()}
    art = _tiles(adventure, pictures) if pictures else {}
    formats = dict.fromkeys(loaded.format for _, loaded in maps)
    playable = Playable(adventure, art, imported="rushlight" not in formats)
    return Imported("+".join(formats), playable, report)


def _tiles(adventure: Adventure, pictures: dict[str, bytes]) -> dict[str, bytes]:
    from bot.render.art_tiles import cut_tiles
    from engine.content.uvtt.tracing import picture_for

    return {
        level.art: cut_tiles(picture_for(level, pictures[level.art]), level.width, level.height)
        for level in adventure.levels.values()
        if level.art in pictures
    }


def _size(picture: bytes) -> tuple[int, int]:
    from bot.render.art_tiles import picture_size

    return picture_size(picture)


def _maps(files: Sequence[File], grid: str) -> list[tuple[str, Loaded]]:
    maps, pictures = [], []
    for name, data in files:
        try:
            check_file_size(len(data))
            if not is_picture(data):
                maps.append((name, _titled(load(data), name)))
            elif grid:
                maps.append((name, _bare(name, data, grid)))
            else:
                pictures.append(data)
        except BadFile as error:
            from engine.content.sheets.reading import is_a_sheet

            prefix = f"{name}: " * (len(files) > 1)
            if is_a_sheet(data):
                raise NotAMap(prefix + _NO_MAP) from error
            if advice := advice_by_name(name):
                raise BadFile(prefix + advice) from error
            raise BadFile(*(prefix + reason for reason in error.reasons)) from error
    for i, (name, loaded) in enumerate(maps):
        if pictures:
            count = max(len(frames(loaded.adventure)), 1)
            maps[i], pictures = (name, _with_art(loaded, pictures[:count])), pictures[count:]
    if pictures:
        raise BadFile(f"A picture needs a file of its walls with it, or a grid. {_GRID_HELP}")
    return maps


def _with_art(bare: Loaded, pictures: list[bytes]) -> Loaded:
    sizes, loaded = list(map(_size, pictures)), with_pictures(bare, pictures)
    levels = [loaded.adventure.levels[ref] for ref in frames(loaded.adventure)]
    for level, (width, height) in zip(levels, sizes, strict=False):
        *_, across, down = level.placing or (level.width, level.height)
        if abs(width / height * down / across - 1) > _SHAPE_TOLERANCE:
            loaded.report.guessed.append(
                f"The picture is {width}×{height} pixels and the map {level.width}×{level.height} "
                "cells, so the picture is stretched to fit."
            )
    return loaded


def _bare(name: str, picture: bytes, grid: str) -> Loaded:
    width, height = _size(picture)
    if cells := re.fullmatch(r"([0-9]{1,6}) ?(?:x|×|\*|by|,) ?([0-9]{1,6})", fold(grid)):
        columns, rows = int(cells[1]), int(cells[2])
        placing = Placing(0, 0, columns, rows)
    elif pixels := _PIXELS.fullmatch(fold(grid)):
        cell = float(pixels[1])
        (left, columns), (top, rows) = (
            _cells_over(side / cell, float(start or 0) / cell)
            for side, start in ((width, pixels[2]), (height, pixels[3]))
        )
        placing = Placing(left, top, width / cell, height / cell)
    else:
        raise BadFile(f"{quoted(grid)} is not a grid. {_GRID_HELP}")
    return picture_map(_title_from(name), columns, rows, picture, placing)


def _cells_over(length: float, first_line: float) -> tuple[float, int]:
    """Return where a picture starts, and how many cells it has. Half of one is enough to count."""
    start = -(first_line % 1)
    start += start < -0.5
    return start, round(start + length)


def _title_from(name: str) -> str:
    title = prose(re.sub(r"[_-]+", " ", PurePath(name).stem), 80)
    return title[:1].upper() + title[1:]


def _titled(loaded: Loaded, name: str) -> Loaded:
    """Or every map of a format that has no titles would take the same place in a library."""
    old, title = loaded.adventure, _title_from(name)
    if loaded.format == "rushlight" or not old.title.startswith("Untitled") or not title:
        return loaded
    return replace(loaded, adventure=with_levels(old, {}, title=title))


def stocked(adventure: Adventure, seed: str, party_level: int) -> tuple[Adventure, list[str]]:
    """With what was added, in sentences."""
    from engine.generator.stocking import stock

    report = Report()
    return stock(adventure, seed, report, party_level=party_level), report.guessed
