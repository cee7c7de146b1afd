"""Seamless sheets of ground, PERIOD cells square."""

import math
from collections.abc import Callable
from functools import lru_cache
from random import Random

import numpy as np
from PIL import Image

from bot.render.art import GroundArt, Look, grounds
from bot.render.noise import Field, blend, clouds, cracks, ramp, seed_of, to_image
from bot.render.sketch import Point, Sketch, rgb, shade

PERIOD = 4
Mark = Callable[[Sketch, Random, Point, float, str], None]


def lump(rng: Random, centre: Point, radius: float, corners: int = 6) -> list[Point]:
    turn = rng.uniform(0, math.tau)
    spokes = ((turn + i * math.tau / corners, rng.uniform(0.72, 1.05)) for i in range(corners))
    return [polar(centre, angle, radius * reach) for angle, reach in spokes]


def polar(centre: Point, angle: float, radius: float) -> Point:
    return centre[0] + math.cos(angle) * radius, centre[1] + math.sin(angle) * radius


def _dot(sketch: Sketch, rng: Random, at: Point, size: float, colour: str) -> None:
    sketch.disc(at, size, colour, None)


def _pit(sketch: Sketch, rng: Random, at: Point, size: float, colour: str) -> None:
    sketch.disc(at, size, shade(colour, -0.35), colour, width=0.03)


def _puddle(sketch: Sketch, rng: Random, at: Point, size: float, colour: str) -> None:
    sketch.disc(at, size, colour, shade(colour, -0.3), width=0.02, squash=0.55)


def _stone(sketch: Sketch, rng: Random, at: Point, size: float, colour: str) -> None:
    sketch.shape(lump(rng, at, size, 5), colour, shade(colour, -0.45), 0.022)


def _leaf(sketch: Sketch, rng: Random, at: Point, size: float, colour: str) -> None:
    turn = rng.uniform(0, math.tau)
    outline = [polar(at, turn + i * math.pi / 2, size / (1 + i % 2)) for i in range(4)]
    sketch.shape(outline, colour, None)


def _crack(sketch: Sketch, rng: Random, at: Point, size: float, colour: str) -> None:
    points, heading = [at], rng.uniform(0, math.tau)
    for _ in range(3):
        points.append(polar(points[-1], heading + rng.uniform(-0.7, 0.7), size / 3))
    sketch.line(points, colour, 0.02)


def _tuft(sketch: Sketch, rng: Random, at: Point, size: float, colour: str) -> None:
    for lean in (-0.5, 0.05, 0.55):
        sketch.line([at, polar(at, lean - math.pi / 2, size * rng.uniform(0.7, 1))], colour, 0.024)


def _flower(sketch: Sketch, rng: Random, at: Point, size: float, colour: str) -> None:
    for petal in range(5):
        sketch.disc(polar(at, petal * math.tau / 5, size * 0.6), size * 0.5, colour, None)
    sketch.disc(at, size * 0.3, shade(colour, -0.35), None)


def _ripple(sketch: Sketch, rng: Random, at: Point, size: float, colour: str) -> None:
    wave = [(at[0] + size * i / 6, at[1] + size * 0.18 * math.cos(i * 1.05)) for i in range(-6, 7)]
    sketch.line(wave, colour, 0.032)


def _streak(sketch: Sketch, rng: Random, at: Point, size: float, colour: str) -> None:
    sketch.line([(at[0], at[1] - size), (at[0], at[1] + size)], colour, 0.025)


def _chevron(sketch: Sketch, rng: Random, at: Point, size: float, colour: str) -> None:
    """Points north; the sheet is turned to the way that the water runs."""
    x, y = math.floor(at[0]) + 0.4 + at[0] % 1 * 0.2, math.floor(at[1]) + 0.3 + at[1] % 1 * 0.2
    for back in (y, y + size):
        sketch.line(
            [(x - size, back + size * 0.8), (x, back), (x + size, back + size * 0.8)], colour
        )


def _glint(sketch: Sketch, rng: Random, at: Point, size: float, colour: str) -> None:
    for offset, reach in ((0, size), (0.09, size / 2)):
        middle = at[0] + offset, at[1] + offset / 2
        sketch.line([polar(middle, -0.8, reach), polar(middle, -0.8, -reach)], colour, 0.028)


_MARKS: dict[str, Mark] = {
    mark.__name__.lstrip("_"): mark
    for mark in (
        _dot, _pit, _puddle, _stone, _leaf, _crack, _tuft, _flower, _ripple, _streak, _chevron,
        _glint,
    )
}  # fmt: skip


def _slabs(sketch: Sketch, rng: Random, art: GroundArt) -> None:
    """Each cell is paved on its own, so the joints never fight the grid."""
    for x, y in np.ndindex(PERIOD, PERIOD):
        cut, left, right = (
            rng.choice((0.4, 0.5, 0.6)),
            rng.choice((0.4, 0.6, 1)),
            rng.choice((0.5, 1)),
        )
        slabs = [(0, 0, cut, left), (0, left, cut, 1), (cut, 0, 1, right), (cut, right, 1, 1)]
        sideways = rng.random() < 0.5
        for a, b, c, d in (slab for slab in slabs if slab[1] < 1):
            a, b, c, d = (b, a, d, c) if sideways else (a, b, c, d)
            tone = shade(art.colour, rng.uniform(-0.05, 0.1))
            sketch.box((x + a, y + b), (x + c, y + d), tone, art.lines, radius=0.05, width=0.008)


def _planks(sketch: Sketch, rng: Random, art: GroundArt) -> None:
    for row in range(PERIOD * 4):
        start = rng.uniform(0, 2)
        tones = [shade(art.colour, rng.uniform(-0.1, 0.1)) for _ in range(2)]
        for piece in (-1, 0, 1):
            x, y = start + 2 * piece, row / 4
            sketch.box(
                (x, y), (x + 2, y + 0.25), tones[piece % 2], art.lines, radius=0, width=0.014
            )


def _scatter(sketch: Sketch, rng: Random, art: GroundArt) -> None:
    for kind, density, colour, size in art.scatter:
        for x, y in np.ndindex(PERIOD, PERIOD):
            for _ in range(int(density) + (rng.random() < density % 1)):
                at = x + rng.random(), y + rng.random()
                scale, shape = rng.uniform(0.75, 1.2), rng.random()
                # A mark that crosses the sheet's edge comes back in on the other side.
                for dx in _wraps(at[0], size * 1.5):
                    for dy in _wraps(at[1], size * 1.5):
                        moved = at[0] + dx, at[1] + dy
                        _MARKS[kind](sketch, Random(shape), moved, size * scale, colour)


def _wraps(position: float, reach: float) -> list[int]:
    return [0, *[PERIOD] * (position < reach), *[-PERIOD] * (position > PERIOD - reach)]


@lru_cache(maxsize=96)
def texture(look: Look, ground: str) -> Image.Image:
    art, size = grounds()[ground], look.px * PERIOD
    rng, sketch = Random(seed_of(ground)), Sketch(look.px, PERIOD, PERIOD)
    if art.pattern == "planks" or (art.pattern == "slabs" and not look.ink):
        {"slabs": _slabs, "planks": _planks}[art.pattern](sketch, rng, art)
    _scatter(sketch, rng, art)
    pixels = np.full((size, size, 3), rgb(art.colour), np.float32)
    if art.pattern == "cracks":
        seams = cracks(ground, size, PERIOD * 2) * PERIOD
        pixels = blend(pixels, rgb(art.lines), ramp(seams, 0.03, 0.008))
    marks = np.asarray(sketch.sprite(), np.float32)
    pixels = blend(pixels, marks[..., :3], marks[..., 3] / 255)
    if look.ink:
        return to_image(_inked(pixels, art, plain=ground in (look.base, look.stone)))
    cloud = clouds(ground, size, 5) * 0.65 + clouds(ground, size, 17) * 0.35
    return to_image(pixels * (1 + art.mottle * cloud)[..., None])


def _inked(pixels: Field, art: GroundArt, *, plain: bool) -> Field:
    """Whatever stood out from the ground becomes a pen line, on a thin wash of its colour."""
    colour = np.asarray(rgb(art.colour), np.float32)
    contrast = np.abs(pixels - colour).max(axis=2)
    wash = np.broadcast_to(255 - (255 - colour) * (0 if plain else 0.3), pixels.shape)
    # A flower or a puddle keeps its hue; a highlight, which has none, turns black.
    pen = (pixels - pixels.min(axis=2, keepdims=True) * 0.8) * 0.9
    return blend(wash, pen, ramp(contrast, 12, 90) * 0.8)
