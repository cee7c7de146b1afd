"""Outlines, measured in cells. Angles are degrees clockwise from east."""

import math
from dataclasses import dataclass
from random import Random

Point = tuple[float, float]
Outline = list[Point]


def polar(centre: Point, radius: float, angle: float) -> Point:
    turn = math.radians(angle)
    return centre[0] + radius * math.cos(turn), centre[1] + radius * math.sin(turn)


def arc(centre: Point, radius: float, start: float, end: float, step: float = 3) -> Outline:
    count = max(round(abs(end - start) / step), 1)
    return [polar(centre, radius, start + (end - start) * i / count) for i in range(count + 1)]


def circle(centre: Point, radius: float) -> Outline:
    return arc(centre, radius, 0, 360, 3 if radius > 0.5 else 12)


def sector(centre: Point, inner: float, outer: float, start: float, end: float) -> Outline:
    return arc(centre, outer, start, end) + arc(centre, inner, end, start)


def star(centre: Point, radius: float, waist: float, points: int, turn: float = 0) -> Outline:
    return [
        polar(centre, waist if i % 2 else radius, turn + 180 * i / points)
        for i in range(2 * points)
    ]


def blob(centre: Point, radius: float, chance: Random, corners: int = 7) -> Outline:
    turn = chance.uniform(0, 360)
    return [
        polar(centre, radius * chance.uniform(0.78, 1.1), turn + 360 * i / corners)
        for i in range(corners)
    ]


def rounded(outline: Outline, cut: float) -> Outline:
    """Take up to `cut` off each corner, since stone with sharp corners looks like tile."""
    result: Outline = []
    for here, there in zip(outline, [*outline[1:], outline[0]], strict=True):
        share = min(cut / max(math.dist(here, there), 1e-6), 0.25)
        result += [between(here, there, share), between(here, there, 1 - share)]
    return result


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


@dataclass(frozen=True)
class Frame:
    """A place and a heading, so that a thing can be described as if it lay square."""

    origin: Point
    angle: float

    @classmethod
    def towards(cls, start: Point, end: Point) -> "Frame":
        return cls(start, math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))

    def at(self, x: float, y: float) -> Point:
        return polar(polar(self.origin, x, self.angle), y, self.angle + 90)

    def path(self, *points: Point) -> Outline:
        return [self.at(x, y) for x, y in points]

    def box(self, left: float, top: float, right: float, bottom: float) -> Outline:
        return self.path((left, top), (right, top), (right, bottom), (left, bottom))
