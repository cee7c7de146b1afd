"""The patterns along the top of a wall, one cell's length at a time."""

from random import Random

from bot.render.scatter import lump
from bot.render.sketch import Point, Sketch, shade

# How many flecks there are to a cell, and their size.
_FLECKS = {"rough": (16, 0.04), "speckled": (60, 0.02), "ore": (9, 0.085), "crags": (6, 0.11)}


def course(
    sketch: Sketch, rng: Random, pattern: str, start: Point, colour: str, accent: str
) -> None:
    x, y = start
    if pattern in _FLECKS:
        count, size = _FLECKS[pattern]
        for i in range(count):
            at = x + (i + 0.5) / count, y + rng.uniform(-0.17, 0.17)
            sketch.shape(lump(rng, at, size, 4), accent, None)
    elif pattern == "blocks":
        for left in (-0.25, 0.25, 0.75):
            tone = shade(colour, -0.1 * (left == 0.25) * rng.random())
            sketch.box((x + left, y - 0.4), (x + left + 0.5, y + 0.4), tone, accent, width=0.016)
    else:
        {"logs": _logs, "bars": _bars, "runes": _runes, "bones": _bones}[pattern](
            sketch, x, y, accent
        )


def _logs(sketch: Sketch, x: float, y: float, accent: str) -> None:
    for offset in (-0.07, 0.07):
        sketch.line([(x, y + offset), (x + 1, y + offset)], accent, 0.025)


def _bars(sketch: Sketch, x: float, y: float, accent: str) -> None:
    sketch.line([(x, y + 0.04), (x + 1, y + 0.04)], accent, 0.04)
    for left in (0.1, 0.43, 0.76):
        sketch.box((x + left, y - 0.4), (x + left + 0.13, y + 0.4), accent, None)


def _runes(sketch: Sketch, x: float, y: float, accent: str) -> None:
    for i, name in enumerate(("star_four_points", "rhombus_outline", "star_four_points")):
        sketch.icon(name, (x + (i + 0.5) / 3, y + 0.03), 0.27, accent, None)


def _bones(sketch: Sketch, x: float, y: float, accent: str) -> None:
    for i, name in enumerate(("skull", "bone", "skull", "bone")):
        for offset in (-0.08, 0.1) if name == "skull" else (-0.1, 0.0, 0.1):
            sketch.icon(name, (x + (i + 0.5) / 4, y + offset), 0.25, accent, None)
