"""What walls look like, straight or curved: their tops, their outline and the rock behind."""

from functools import lru_cache
from random import Random

import numpy as np

from bot.render.board import AROUND
from bot.render.noise import Field, blend, ramp
from bot.render.sketch import INK, Point, Sketch, lump, polar, rgb, shade
from bot.render.styles import Look, terrain_art

PERIOD = 2
# How far a wall reaches into a known cell, and into an unknown one.
INNER, OUTER = 0.12, 0.22
HATCH_REACH = 0.62
# How many flecks there are to a cell, and their size.
_FLECKS = {"rough": (16, 0.04), "speckled": (60, 0.02), "ore": (9, 0.085), "crags": (6, 0.11)}


def face_of(material: str) -> tuple[str, str, str]:
    face = terrain_art()[material].face
    assert face is not None
    return face


def outlined(look: Look, body: Field, away: Field, reach: float) -> Field:
    return blend(body * bevel(look, away, reach)[..., None], rgb(INK), outline(look, away, reach))


def outline(look: Look, away: Field, reach: float) -> Field:
    """Return how much ink each pixel gets from the dark line round a wall."""
    line = max(0.042, 1 / look.px)
    return ramp(away, reach - line - 0.5 / look.px, reach - line + 0.5 / look.px)


def bevel(look: Look, away: Field, reach: float) -> Field:
    """The light on a slope inside the outline, which comes from the north-west."""
    if look.ink:
        return np.ones_like(away)
    slope = (_rise(away) + _rise(away.T).T) * ramp(away, reach - 0.11, reach - 0.04)
    return np.asarray(1 - 0.2 * look.px * slope, np.float32)


def _rise(field: Field) -> Field:
    """Compute `np.gradient` down the rows, in half the time that it takes on so few pixels."""
    rise = np.empty_like(field)
    rise[1:-1] = (field[2:] - field[:-2]) * 0.5
    rise[0], rise[-1] = field[1] - field[0], field[-1] - field[-2]
    return rise


@lru_cache(maxsize=16)
def hatching(px: int) -> Field:
    """Draw a sheet of pen hatching: small bundles of parallel strokes at random angles."""
    sketch, rng, across = Sketch(px, PERIOD, PERIOD), Random(5), 6 if px >= 20 else 3
    size = PERIOD / across
    bundles = [(x, y, rng.uniform(0, 3.14)) for x, y in np.ndindex(across, across)]
    rng.shuffle(bundles)
    for x, y, angle in bundles:
        for dx, dy in (*AROUND, (0, 0)):
            centre = (x + y % 2 / 2) * size + dx * PERIOD, y * size + dy * PERIOD
            if not all(-size < part < PERIOD + size for part in centre):
                continue
            sketch.disc(centre, size * 0.56, "black", None)
            for lane in (-1, 0, 1):
                middle = polar(centre, angle + 1.571, lane * size * 0.31)
                ends = [polar(middle, angle, size * reach) for reach in (-0.52, 0.52)]
                sketch.line(ends, "white", max(0.026, 0.7 / px))
    return np.asarray(np.asarray(sketch.sprite().convert("L"), np.float32) / 255, np.float32)


@lru_cache(maxsize=64)
def wall_tops(look: Look, material: str) -> Field:
    """The top of walls that run across, drawn along every grid line of a small sheet."""
    colour, pattern, accent = face_of(material)
    if look.ink:
        plain = pattern in ("blocks", "rough")
        colour, accent = (INK, INK) if plain else (INK, accent if pattern == "ore" else "#ffffff")
    sketch = Sketch(look.px, PERIOD, PERIOD)
    sketch.box((-1, -1), (PERIOD + 1, PERIOD + 1), colour, None)
    for y in range(PERIOD + 1):
        for x in range(PERIOD):
            _course(sketch, Random(x + y % PERIOD * 7), pattern, (x, y), colour, accent)
    return np.asarray(sketch.sprite(), np.float32)[..., :3]


def _course(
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
            darker = -0.1 * rng.random()
            tone = shade(colour, darker if left == 0.25 else 0)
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
