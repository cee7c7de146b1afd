"""A picture that is painted in inked, shaded shapes."""

import math
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from scripts.sample_map.plan import HEIGHT, PIXELS_PER_CELL, WIDTH
from scripts.sample_map.shapes import Outline, Point, circle

Colour = tuple[float, float, float]
Field = NDArray[np.float32]
Patch = tuple[slice, slice]

INK = (32, 23, 24)
BRASS = (226, 172, 66)
WOOD = (128, 78, 42)
IRON = (66, 66, 76)
# Pillow does not smooth the edges of shapes, so they are painted large and then reduced.
_OVERSIZE = 3
_SCALE = PIXELS_PER_CELL * _OVERSIZE
_SIZE = WIDTH * _SCALE, HEIGHT * _SCALE


def shade(colour: Colour, gain: float) -> Colour:
    return colour[0] * gain, colour[1] * gain, colour[2] * gain


class Canvas:
    def __init__(self, seed: int) -> None:
        self.chance = Random(seed)
        self.pixels: Field = np.zeros((_SIZE[1], _SIZE[0], 3), np.float32)
        self.grain = self.noise(0.6) * 0.6 + self.noise(0.2) * 0.5 + self.noise(0.06) * 0.4

    def noise(self, size: float) -> Field:
        """Return smooth values from about -1 to 1, in spots that are `size` cells across."""
        across, down = math.ceil(WIDTH / size), math.ceil(HEIGHT / size)
        spots = [[self.chance.uniform(-1, 1) for _ in range(across)] for _ in range(down)]
        small = Image.fromarray(np.array(spots, np.float32))
        return np.asarray(small.resize(_SIZE, Image.Resampling.BICUBIC))

    def vary(self, colour: Colour, amount: float = 0.1) -> Colour:
        red, green, blue = shade(colour, 1 + self.chance.uniform(-amount, amount))
        warmth = self.chance.uniform(-amount, amount) * 0.3
        return red * (1 + warmth), green, blue * (1 - warmth)

    def cover(self, colour: Colour, amount: Field) -> None:
        self._blend((slice(None), slice(None)), np.array(colour), np.clip(amount, 0, 1))

    def shape(
        self,
        outline: Outline,
        colour: Colour,
        *,
        ink: float = 0.028,
        bevel: float = 0.03,
        height: float = 0,
        grain: float = 0.08,
    ) -> None:
        if height:
            self.shadow(outline, height)
        patch, mask = self._mask(outline)
        light = 1 + self.grain[patch] * grain
        if bevel:
            down, across = np.gradient(self._mask(outline, blur=bevel, margin=0)[1])
            light = light + (across * 0.6 + down * 0.8) * bevel * _SCALE * 0.85
        self._blend(patch, light[..., None] * np.array(colour, np.float32), mask)
        if ink:
            self.line([*outline, outline[0]], INK, ink)

    def disc(self, centre: Point, radius: float, colour: Colour, height: float = 0) -> None:
        self.shape(circle(centre, radius), colour, ink=0.022, bevel=radius / 5, height=height)

    def line(
        self, path: Outline, colour: Colour, width: float, opacity: float = 1, blur: float = 0
    ) -> None:
        patch, mask = self._mask(path, width=width, blur=blur, margin=3 * blur + width)
        self._blend(patch, np.array(colour), mask * opacity)

    def rod(self, path: Outline, colour: Colour, width: float) -> None:
        self.line(path, INK, width + 0.035)
        self.line(path, colour, width)

    def wash(self, outline: Outline, colour: Colour, opacity: float, blur: float = 0) -> None:
        patch, mask = self._mask(outline, blur=blur, margin=3 * blur)
        self._blend(patch, np.array(colour), mask * opacity)

    def shadow(self, outline: Outline, height: float) -> None:
        moved = [(x + height * 0.6, y + height * 0.8) for x, y in outline]
        self.wash(moved, (16, 14, 34), 0.55, 0.02 + height * 0.45)

    def glow(self, outline: Outline, colour: Colour, blur: float) -> None:
        """Brighten by multiplying, which keeps the ink dark where a wash would fog it."""
        patch, mask = self._mask(outline, blur=blur, margin=3 * blur)
        self.pixels[patch] *= 1 + mask[..., None] * np.array(colour, np.float32) / 255

    def picture(self) -> Image.Image:
        large = Image.fromarray(np.clip(self.pixels, 0, 255).astype(np.uint8))
        size = WIDTH * PIXELS_PER_CELL, HEIGHT * PIXELS_PER_CELL
        return large.resize(size, Image.Resampling.LANCZOS)

    def _blend(self, patch: Patch, paint: Field, amount: Field) -> None:
        self.pixels[patch] += (paint - self.pixels[patch]) * amount[..., None]

    def _mask(
        self, path: Outline, width: float = 0, blur: float = 0, margin: float = 0
    ) -> tuple[Patch, Field]:
        """Return only the patch around a shape, since there are thousands of small ones."""
        points = np.array(path) * _SCALE
        spare = margin * _SCALE + 8
        left, top = np.clip(points.min(0) - spare, 0, np.array(_SIZE) - 2).astype(int).tolist()
        far = np.clip(points.max(0) + spare, (left + 2, top + 2), _SIZE)
        right, bottom = far.astype(int).tolist()
        mask = Image.new("L", (right - left, bottom - top))
        pen, local = ImageDraw.Draw(mask), [(x - left, y - top) for x, y in points.tolist()]
        if width:
            half = width * _SCALE / 2
            pen.line(local, 255, round(2 * half))
            for x, y in local:
                pen.ellipse((x - half + 0.5, y - half + 0.5, x + half - 0.5, y + half - 0.5), 255)
        else:
            pen.polygon(local, 255)
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur * _SCALE))
        return (slice(top, bottom), slice(left, right)), np.asarray(mask, np.float32) / 255
