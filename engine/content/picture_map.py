"""Maps that are a picture: a bare one on a grid, or one that is put under a map's walls."""

import re
from dataclasses import replace
from hashlib import sha256

from engine.content.finishing import finish
from engine.content.problems import (
    BadFile,
    Loaded,
    Report,
    check_file_size,
    check_map_size,
)
from engine.content.revising import changed, with_levels
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.lines import Placing
from engine.model.dungeon.spec import Adventure, DungeonSpec, LevelSpec

FLOOR = "stone_floor"
PICTURE_TAKEN = "The picture, as the map's art."
NO_PICTURE = "The file has no picture, so the map is drawn in Rushlight's own style."
BAD_PICTURE = "The file's picture is not a PNG, JPEG, WebP or GIF, so it is left out."

_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP", re.DOTALL)


def is_picture(data: bytes) -> bool:
    """Whether the first bytes are a picture's. The engine never decodes one to check the rest."""
    return _SIGNATURE.match(data) is not None


def checked_picture(data: bytes) -> bytes:
    check_file_size(len(data))
    if not is_picture(data):
        raise BadFile("The picture is not a PNG, JPEG, WebP or GIF.")
    return data


def painted(level: LevelSpec, data: bytes) -> LevelSpec:
    """One picture under two sets of walls, or on two grids, is two pieces of art."""
    under = level.model_dump_json(include={"ground", "lines", "placing"})
    return changed(level, art=sha256(data + under.encode()).hexdigest())


def picture_map(
    title: str, columns: int, rows: int, data: bytes, placing: Placing | None
) -> Loaded:
    """Open floor from edge to edge, for a GM who adds the walls or lifts the fog by hand."""
    if min(columns, rows) < 1:
        raise BadFile(f"The grid is {columns}×{rows} cells; it needs at least one each way.")
    check_map_size(columns, rows, "The grid")
    ground = Ground.of({}, columns, rows, FLOOR)
    level = LevelSpec(number=1, ground=ground, light="normal", placing=placing, fog="by hand")
    level = painted(level, checked_picture(data))
    report = Report(
        taken=[f"{columns}×{rows} cells.", PICTURE_TAKEN],
        guessed=["A picture has no walls, so it is all lit floor, and the GM lifts the fog."],
    )
    adventure = finish([DungeonSpec(id="main", levels=(level,))], report, title=title)
    return Loaded("picture", adventure, report, {level.art: data})


def frames(adventure: Adventure) -> list[str]:
    """List the levels that a picture can go under: the only one, or those that were saved so."""
    levels = adventure.levels
    return [ref for ref, level in levels.items() if level.placing or len(levels) == 1]


def with_pictures(loaded: Loaded, pictures: list[bytes]) -> Loaded:
    """The same map, with a picture under each of its first `frames`, in place of any other."""
    old = loaded.adventure
    if not frames(old):
        raise BadFile(f"A picture can go under a map of one level, and this has {len(old.levels)}.")
    report = Report(
        taken=[*(line for line in loaded.report.taken if line != PICTURE_TAKEN), PICTURE_TAKEN],
        guessed=[line for line in loaded.report.guessed if line != NO_PICTURE],
        dropped=[line for line in loaded.report.dropped if line != BAD_PICTURE],
        faults=list(loaded.report.faults),
    )
    if loaded.pictures:
        report.dropped.append("The file's own picture gave way to the one sent with it.")
    sent = dict(zip(frames(old), map(checked_picture, pictures), strict=False))
    levels = {ref: painted(old.levels[ref], data) for ref, data in sent.items()}
    by_art = {levels[ref].art: data for ref, data in sent.items()}
    return replace(loaded, adventure=with_levels(old, levels), report=report, pictures=by_art)
