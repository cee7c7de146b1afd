"""What a Universal VTT file says, checked, and cut down to what lies on its picture."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Any

from pydantic import Field, model_validator

from engine.content.problems import BadFile, read_as
from engine.content.uvtt.drawing import (
    MAX_FITTINGS,
    Drawing,
    Frame,
    Lamp,
    Point,
    Portal,
    Record,
    checked,
)

MAX_POINTS = 200_000
_LARGEST_OBJECT = 6  # cells across
_Number = Annotated[float, Field(ge=-1e6, le=1e6)]


class _Point(Record):
    x: _Number
    y: _Number


class _Size(Record):
    x: _Number = Field(gt=0)
    y: _Number = Field(gt=0)


class _Resolution(Record):
    map_origin: _Point = _Point(x=0, y=0)
    map_size: _Size


_Path = Annotated[list[_Point], Field(fail_fast=True)]


class _Portal(Record):
    bounds: _Path = Field(default_factory=list)
    position: _Point | None = None
    rotation: _Number = 0
    closed: bool = True

    @model_validator(mode="after")
    def _has_a_place(self) -> "_Portal":
        if not (self.bounds or self.position):
            raise ValueError("a portal needs bounds or a position")
        return self


class _Light(Record):
    position: _Point
    range: _Number = 4
    intensity: _Number = 1
    color: str = ""


class _Environment(Record):
    ambient_light: str = ""


class _Export(Record):
    resolution: _Resolution
    line_of_sight: list[_Path] = Field(default_factory=list, fail_fast=True)
    objects_line_of_sight: list[_Path] = Field(default_factory=list, fail_fast=True)
    portals: list[_Portal] = Field(default_factory=list, fail_fast=True)
    lights: list[_Light] = Field(default_factory=list, fail_fast=True)
    environment: _Environment = _Environment()
    image: str = ""


def _portal(frame: Frame, portal: _Portal) -> Portal | None:
    # Some programs write a `position` that is not the middle, so `bounds` comes first.
    ends = [frame.place(point.x, point.y) for point in portal.bounds]
    if len(ends) < 2 or math.dist(ends[0], ends[-1]) < 0.01:
        x, y = frame.place(portal.position.x, portal.position.y) if portal.position else ends[0]
        dx, dy = math.cos(portal.rotation) / 2, math.sin(portal.rotation) / 2
        ends = [(x - dx, y - dy), (x + dx, y + dy)]
    line = frame.clip((ends[0], ends[-1]))
    # One that only touches the picture with its end is not on it.
    if line is None or math.dist(*line) < min(math.dist(ends[0], ends[-1]) / 2, 0.2):
        return None
    return Portal(line, portal.closed)


def drawing_of(document: dict[str, Any]) -> Drawing:
    export = _validated(document)
    origin, size = export.resolution.map_origin, export.resolution.map_size
    frame = Frame((origin.x, origin.y), (size.x, size.y))
    paths = [[frame.place(point.x, point.y) for point in path] for path in export.line_of_sight]
    objects: list[list[Point]] = []
    for path in filter(None, export.objects_line_of_sight):
        outline = [frame.place(point.x, point.y) for point in path]
        kind = objects if _is_an_object(outline) else paths
        kind.append(outline)
    lines = [frame.clip(line) for path in paths for line in pairwise(path) if line[0] != line[1]]
    portals = [_portal(frame, portal) for portal in export.portals]
    lamps = [
        Lamp(
            frame.place(light.position.x, light.position.y),
            max(light.range, 0) if light.intensity > 0 else 0.0,
            light.color,
        )
        for light in export.lights
    ]
    drawing = Drawing(
        width=frame.width,
        height=frame.height,
        stretched=frame.stretched,
        walls=[line for line in lines if line],
        portals=[portal for portal in portals if portal],
        objects=[outline for outline in objects if any(map(frame.holds, outline))],
        lamps=[lamp for lamp in lamps if frame.holds(lamp.at)],
        beyond={
            "wall segment": lines.count(None),
            "portal": portals.count(None),
            "object": sum(not any(map(frame.holds, outline)) for outline in objects),
            "light": sum(not frame.holds(lamp.at) for lamp in lamps),
        },
        ambient=export.environment.ambient_light,
        image=export.image,
    )
    return checked(drawing)


def _is_an_object(outline: list[Point]) -> bool:
    """Whether an outline is small and closed. Others, like a screen or a cave's rim, are walls."""
    xs, ys = zip(*outline, strict=True)
    across: float = max(max(xs) - min(xs), max(ys) - min(ys))
    closes = math.dist(outline[0], outline[-1]) <= across / 2 or across < 1
    return across <= _LARGEST_OBJECT and closes


def _validated(document: dict[str, Any]) -> _Export:
    for key in ("portals", "lights"):
        if (count := len(_listed(document.get(key)))) > MAX_FITTINGS:
            raise BadFile(f"The file has {count:,} {key}; the limit is {MAX_FITTINGS:,}.")
    if (count := sum(max(len(_listed(path)), 1) for path in _paths(document))) > MAX_POINTS:
        raise BadFile(f"The walls have {count:,} points; the limit is {MAX_POINTS:,}.")
    return read_as(_Export, document, "a Universal VTT file")


def _paths(document: dict[str, Any]) -> Iterator[object]:
    yield from _listed(document.get("line_of_sight"))
    yield from _listed(document.get("objects_line_of_sight"))
    for portal in _listed(document.get("portals")):
        if isinstance(portal, dict):
            yield portal.get("bounds")


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []
