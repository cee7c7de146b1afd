"""rushlight check"""

from io import BytesIO
from json import dumps
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image

from bot.cli import fail
from bot.cli.check_sheets import sheet_lines, sheet_report
from bot.cli.files import read, refuse
from bot.importing import Imported, read_files
from bot.render.artwork import Artwork
from bot.render.picture import draw
from bot.store.library import Playable
from bot.words.text import counted
from engine.content.problems import BadFile, Report
from engine.content.sheets.drafting import Reading
from engine.content.sheets.reading import is_a_sheet, read_sheet
from engine.model.dungeon.spec import LevelSpec
from engine.views.maps import preview

_MAKER = "rushlight check"


def main(files: list[Path], grid: str, json: bool, picture: Path | None) -> int:
    try:
        found = _read(files, grid)
    except BadFile as error:
        if json:
            print(dumps({"errors": error.reasons}))
        return refuse(files, error)
    if isinstance(found, Reading):
        print(dumps(sheet_report(found)) if json else _summary(sheet_lines(found), found.report))
        return fail("That is not a map, so there is no picture to save.") if picture else 0
    report = _report(found)
    print(dumps(report) if json else _summary(_map_lines(report), found.report))
    if picture:
        try:
            is_input = picture.exists() and any(picture.samefile(file) for file in files)
            if is_input or not _may_replace(picture):
                return fail(f"{picture} exists, and is not an earlier check's. Name another file.")
            _save_picture(_sheet(found.playable), picture)
        except (OSError, ValueError) as error:
            return fail(f"Cannot save the picture as {picture}: {error}.")
    return 0


def _read(files: list[Path], grid: str) -> Imported | Reading:
    named = [read(file) for file in files]
    try:
        return read_files(named, grid)
    except BadFile:
        if len(named) == 1 and is_a_sheet(named[0][1]):
            return read_sheet(named[0][1])
        raise


def _report(found: Imported) -> dict[str, Any]:
    adventure = found.playable.adventure
    return {
        "format": found.format,
        "title": adventure.title,
        "warnings": found.warnings,
        "levels": [_counts(level) for level in adventure.levels.values()],
    }


def _counts(level: LevelSpec) -> dict[str, int]:
    doors = [edge.door for edge in level.edges.values() if edge.door]
    return {
        "width": level.width,
        "height": level.height,
        "open_cells": level.open_cells(),
        "doors": len(doors),
        "secret_doors": sum(door.secret for door in doors),
        "areas": len(level.areas),
        "transitions": len(level.transitions),
    }


def _map_lines(report: dict[str, Any]) -> list[str]:
    lines = [f"{report['title']} ({report['format']})"]
    for number, level in enumerate(report["levels"], 1):
        lines.append(
            f"Level {number}: {level['width']}×{level['height']}, "
            f"{counted(level['open_cells'], 'open cell')}, {counted(level['areas'], 'room')}, "
            f"{counted(level['doors'], 'door')} ({level['secret_doors']} secret), "
            f"{counted(level['transitions'], 'transition')}"
        )
    return lines


def _summary(lines: list[str], notes: Report) -> str:
    parts = {
        "Taken": notes.taken,
        "Guessed": notes.guessed,
        "Dropped": notes.dropped,
        "Warning": notes.faults,
    }
    return "\n".join(
        [*lines, *(f"{kind}: {line}" for kind, said in parts.items() for line in said)]
    )


def _sheet(playable: Playable) -> Image.Image:
    """Every level, one under another."""
    art = {digest: Artwork(tiles) for digest, tiles in playable.art.items()}
    views = (preview(playable.adventure, ref) for ref in playable.adventure.levels)
    maps = [draw(view, art=art.get(view.art)) for view in views]
    sheet = Image.new("RGB", (max(m.width for m in maps), sum(m.height for m in maps)))
    top = 0
    for level in maps:
        sheet.paste(level, (0, top))
        top += level.height
    return sheet


def _may_replace(path: Path) -> bool:
    """Whether there is nothing to lose there, or only a picture that `_save_picture` wrote."""
    if not path.is_file() or path.stat().st_size == 0:
        return True
    try:
        with Image.open(path) as picture:
            return picture.getexif().get(ExifTags.Base.Software) == _MAKER
    except (OSError, ValueError, Image.DecompressionBombError):
        return False


def _save_picture(picture: Image.Image, path: Path) -> None:
    """In the format that the name asks for. It raises `OSError` or `ValueError`."""
    kind = Image.registered_extensions().get(path.suffix.lower() or ".png")
    if kind not in Image.SAVE:
        raise ValueError(f"{path.suffix} is not a kind of picture that can be written")
    exif = Image.Exif()
    exif[ExifTags.Base.Software] = _MAKER
    # It is encoded first, so that a failure there leaves an earlier picture whole.
    encoded = BytesIO()
    picture.save(encoded, kind, exif=exif)
    path.write_bytes(encoded.getvalue())
