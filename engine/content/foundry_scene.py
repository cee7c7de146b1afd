"""Reading a Foundry scene: its walls by kind, its doors and its lights. The picture comes apart."""

import math
from typing import Annotated, Any

from pydantic import AliasChoices, AliasPath, Field

from engine.content.finishing import prose
from engine.content.problems import BadFile, Loaded, Report, read_as
from engine.content.remarks import counted
from engine.content.uvtt.drawing import (
    MAX_FITTINGS,
    Drawing,
    Frame,
    Lamp,
    Line,
    Portal,
    Record,
    checked,
)
from engine.content.uvtt.export import MAX_POINTS
from engine.content.uvtt.reading import read_drawing
from engine.model.dungeon.lines import Placing

_Number = Annotated[float, Field(ge=-1e7, le=1e7)]
_SECRET, _OPEN, _LOCKED, _SQUARE = 2, 1, 2, 1
# What a wall does to sight. Before version 9 the codes were 1 for a screen and 2 for terrain.
_SCREENS, _TERRAIN = (1, 20, 40), (2, 10)
_HAIR = 0.05  # of a cell


def _either(*paths: str) -> AliasChoices:
    """Each version of Foundry has moved some fields."""
    return AliasChoices(*(AliasPath(*path.split(".")) for path in paths))


class _Wall(Record):
    c: tuple[_Number, _Number, _Number, _Number]
    move: int = 20
    sight: int = Field(20, validation_alias=_either("sight", "sense"))
    door: int = 0
    ds: int = 0
    dir: int = 0
    levels: tuple[str, ...] = ()


class _Light(Record):
    x: _Number
    y: _Number
    dim: _Number = Field(0, validation_alias=_either("config.dim", "dim"))
    bright: _Number = Field(0, validation_alias=_either("config.bright", "bright"))
    colour: str | None = Field(None, validation_alias=_either("config.color", "tintColor"))
    darkens: bool = Field(False, validation_alias=_either("config.negative"))
    hidden: bool = False
    levels: tuple[str, ...] = ()


class _Scene(Record):
    name: str = ""
    width: _Number = Field(gt=0)
    height: _Number = Field(gt=0)
    padding: float = Field(0.25, ge=0, le=1)
    cell: _Number = Field(100, ge=1, validation_alias=_either("grid.size", "grid"))
    lengths: _Number = Field(5, gt=0, validation_alias=_either("grid.distance", "gridDistance"))
    grid_type: int = Field(_SQUARE, validation_alias=_either("grid.type", "gridType"))
    shift_x: _Number = Field(0, validation_alias=_either("shiftX", "background.offsetX"))
    shift_y: _Number = Field(0, validation_alias=_either("shiftY", "background.offsetY"))
    has_fog: bool = Field(True, validation_alias=_either("tokenVision"))
    all_lit: bool = Field(
        False, validation_alias=_either("environment.globalLight.enabled", "globalLight")
    )
    darkness: float = Field(0, validation_alias=_either("environment.darknessLevel", "darkness"))
    storey: str = Field("", validation_alias=_either("initialLevel"))
    walls: list[_Wall] = Field(fail_fast=True, max_length=MAX_POINTS // 2)
    lights: list[_Light] = Field(default_factory=list, fail_fast=True, max_length=MAX_FITTINGS)
    tiles: tuple[Any, ...] = ()
    tokens: tuple[Any, ...] = ()
    notes: tuple[Any, ...] = ()

    def is_here(self, thing: _Wall | _Light) -> bool:
        return not thing.levels or self.storey in thing.levels


def read_scene(document: dict[str, Any]) -> Loaded:
    scene, report = read_as(_Scene, document, "a Foundry scene"), Report()
    (left, across, x), (top, down, y) = (
        _extent(side, shift, scene)
        for side, shift in ((scene.width, scene.shift_x), (scene.height, scene.shift_y))
    )
    frame = Frame((left * scene.cell, top * scene.cell), (across, down), scene.cell)
    drawing = _drawing(scene, frame, report)
    _tell_of(scene, report)
    placing = Placing(x, y, scene.width / scene.cell, scene.height / scene.cell)
    return read_drawing("foundry", checked(drawing), report, prose(scene.name, 80), placing)


def _extent(pixels: float, shift: float, scene: _Scene) -> tuple[int, int, float]:
    """Return the grid's first cell on the picture, how many it has, and where the picture starts.

    The padding is whole cells, and a shift moves the picture against the grid.
    """
    start = math.ceil(round(pixels * scene.padding / scene.cell, 6)) - shift / scene.cell
    first, last = math.floor(start + _HAIR), math.ceil(start + pixels / scene.cell - _HAIR)
    if last <= first:
        raise BadFile("The scene is less than one cell across.")
    return first, last - first, start - first


def _drawing(scene: _Scene, frame: Frame, report: Report) -> Drawing:
    kinds: dict[str, list[Line]] = {"wall": [], "window": [], "curtain": [], "": []}
    portals, off = [], 0
    for wall in filter(scene.is_here, scene.walls):
        line = frame.clip((frame.place(*wall.c[:2]), frame.place(*wall.c[2:])))
        if line is None or math.dist(*line) < 1e-3:
            off += line is None
        elif wall.door:
            state = {"locked": wall.ds == _LOCKED, "secret": wall.door == _SECRET}
            portals.append(Portal(line, wall.ds != _OPEN, gate=not wall.sight, **state))
        else:
            kinds[_kind(wall)].append(line)
    if idle := len(kinds[""]):
        report.dropped.append(f"Walls that stop neither steps nor sight: {idle}.")
    burning = (it for it in scene.lights if scene.is_here(it) and not (it.hidden or it.darkens))
    lamps = [
        Lamp(frame.place(it.x, it.y), max(it.dim, it.bright, 0) / scene.lengths, it.colour or "")
        for it in burning
    ]
    lit = 1 - min(max(scene.darkness, 0), 1) if scene.all_lit or not scene.has_fog else 0
    return Drawing(
        width=frame.width,
        height=frame.height,
        walls=kinds["wall"],
        windows=kinds["window"],
        curtains=kinds["curtain"],
        portals=portals,
        lamps=[lamp for lamp in lamps if frame.holds(lamp.at)],
        beyond={"wall segment": off, "light": sum(not frame.holds(it.at) for it in lamps)},
        ambient=f"{round(255 * lit):02x}" * 3,
    )


def _kind(wall: _Wall) -> str:
    """Terrain, which can be seen into but not past, is a wall if it stops steps too."""
    if wall.move:
        return "wall" if wall.sight in (*_SCREENS, *_TERRAIN) else "window"
    return "curtain" if wall.sight in _SCREENS else ""


def _tell_of(scene: _Scene, report: Report) -> None:
    if scene.grid_type != _SQUARE:
        report.guessed.append("The scene has no square grid, so I laid one of the same size.")
    if one_way := sum(bool(wall.dir) for wall in scene.walls):
        report.guessed.append(f"One-way walls work both ways: {one_way} of them.")
    if above := sum(not scene.is_here(wall) for wall in scene.walls):
        report.dropped.append(f"Walls of the scene's other levels: {above}.")
    extras = {"tile": scene.tiles, "token": scene.tokens, "note": scene.notes}
    if names := [counted(len(each), noun) for noun, each in extras.items() if each]:
        report.dropped.append(f"Not read: {', '.join(names)}.")
