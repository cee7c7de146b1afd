"""rushlight check

The renderer and the readers of sheets are imported when they are wanted, as each would double the
time that a map's check takes.
"""

from json import dumps
from pathlib import Path
from typing import Any

from bot.cli import fail
from bot.cli.files import read, refuse
from bot.importing import File, Imported, NotAMap, read_files
from bot.words.text import counted
from engine.content.problems import BadFile, Report
from engine.model.dungeon.spec import LevelSpec


def main(files: list[Path], grid: str, json: bool, picture: Path | None) -> int:
    try:
        named = [read(file) for file in files]
        try:
            found = read_files(named, grid)
        except NotAMap:
            if named[1:]:
                raise
            return _check_a_sheet(named[0], json=json, picture=picture)
    except BadFile as error:
        if json:
            print(dumps({"errors": error.reasons}))
        return refuse(files, error)
    report = _report(found)
    print(dumps(report) if json else _summary(_map_lines(report), found.report))
    if picture is None:
        return 0
    from bot.cli.check_picture import save_map

    return save_map(found.playable, picture, files)


def _check_a_sheet(file: File, *, json: bool, picture: Path | None) -> int:
    from bot.cli.check_sheets import sheet_lines, sheet_report
    from engine.content.sheets.reading import read_sheet

    found = read_sheet(file[1])
    print(dumps(sheet_report(found)) if json else _summary(sheet_lines(found), found.report))
    return fail("That is not a map, so there is no picture to save.") if picture else 0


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
