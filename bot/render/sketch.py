"""Drawing small, smooth pictures in units of cells."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random

import fontpkg
import numpy as np
from fonticon_mdi7 import MDI7
from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageFont

from bot.render.noise import to_image

Colour = str | tuple[int, ...]
Point = tuple[float, float]

INK = "#211c19"
MIDDLE = (0.5, 0.5)  # of a cell
_OVERSAMPLE = 3
_ONE_SIZE = 100  # pixels


@lru_cache(maxsize=64)
def bold(size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(str(fontpkg.path("Noto Sans")), max(size, 1))
    font.set_variation_by_name("ExtraBold")
    return font


# Each size takes half a megabyte, and is quick to open again.
@lru_cache(maxsize=4)
def _icons(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(
        MDI7.__font_file__, max(size, 1), layout_engine=ImageFont.Layout.BASIC
    )


def rgb(colour: Colour) -> tuple[int, ...]:
    return ImageColor.getrgb(colour) if isinstance(colour, str) else colour


def mix(colour: Colour, other: Colour, share: float) -> tuple[int, ...]:
    return tuple(round(a + (b - a) * share) for a, b in zip(rgb(colour), rgb(other), strict=False))


def shade(colour: Colour, amount: float) -> tuple[int, ...]:
    """Lighten a colour by a positive amount, or darken it by a negative one."""
    return mix(colour, "white" if amount > 0 else "black", abs(amount))


def polar(centre: Point, angle: float, radius: float) -> Point:
    return centre[0] + math.cos(angle) * radius, centre[1] + math.sin(angle) * radius


def lump(rng: Random, centre: Point, radius: float, corners: int = 6) -> list[Point]:
    turn = rng.uniform(0, math.tau)
    spokes = ((turn + i * math.tau / corners, rng.uniform(0.72, 1.05)) for i in range(corners))
    return [polar(centre, angle, radius * reach) for angle, reach in spokes]


class Sketch:
    """A transparent sheet of `width` by `height` cells, with `margin` to spare all round."""

    def __init__(self, px: int, width: float = 1, height: float = 1, margin: float = 0) -> None:
        self._pad = round(margin * px) * _OVERSAMPLE
        self._scale = px * _OVERSAMPLE
        size = (round(side * px) * _OVERSAMPLE + 2 * self._pad for side in (width, height))
        self.image = Image.new("RGBA", (next(size), next(size)))
        self._draw = ImageDraw.Draw(self.image)

    def _at(self, points: Sequence[Point]) -> list[Point]:
        return [(self._pad + x * self._scale, self._pad + y * self._scale) for x, y in points]

    def _width(self, cells: float) -> int:
        return max(1, round(cells * self._scale))

    def box(
        self,
        corner: Point,
        opposite: Point,
        fill: Colour | None,
        edge: Colour | None = INK,
        *,
        radius: float = 0.04,
        width: float = 0.035,
    ) -> None:
        points = self._at([corner, opposite])
        self._draw.rounded_rectangle(points, radius * self._scale, fill, edge, self._width(width))

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        edge: Colour | None = INK,
        *,
        width: float = 0.035,
        squash: float = 1,
    ) -> None:
        (x, y), tall = centre, radius * squash
        points = self._at([(x - radius, y - tall), (x + radius, y + tall)])
        self._draw.ellipse(points, fill, edge, self._width(width))

    def shape(
        self, points: Sequence[Point], fill: Colour, edge: Colour | None = INK, width: float = 0.035
    ) -> None:
        self._draw.polygon(self._at(points), fill)
        if edge:
            self.line([*points, *points[:2]], edge, width)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 0.035) -> None:
        self._draw.line(self._at(points), colour, self._width(width), joint="curve")

    def dashed_ring(self, radius: float, dashes: int, colour: Colour, width: float) -> None:
        for dash in range(dashes):
            angles = ((dash + part) * math.tau / dashes for part in (0, 0.3, 0.6))
            self.line([polar(MIDDLE, angle, radius) for angle in angles], colour, width)

    def cameo(self, picture: Image.Image, centre: Point, radius: float) -> None:
        ((left, top),) = self._at([(centre[0] - radius, centre[1] - radius)])
        side = self._width(2 * radius)
        mask = Image.new("L", (side, side))
        ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), 255)
        self.image.paste(picture.resize((side, side)), (round(left), round(top)), mask)

    def icon(
        self, name: str, centre: Point, size: float, fill: Colour, edge: Colour | None = INK
    ) -> None:
        glyph, font = getattr(MDI7, name)[-1], _icons(round(size * self._scale))
        (at,), stroke = self._at([centre]), self._width(0.035) if edge else 0
        self._draw.text(at, glyph, fill, font, "mm", stroke_width=stroke, stroke_fill=edge)

    def text(self, text: str, centre: Point, size: float, fill: Colour) -> None:
        mask, ((x, y),) = lettering(text, size * self._scale), self._at([centre])
        self._draw.bitmap((round(x - mask.width / 2), round(y - mask.height / 2)), mask, fill)

    def sprite(self, shadow: float = 0) -> Image.Image:
        """The finished picture, over a soft shadow of the given strength."""
        sprite = self.image.reduce(_OVERSAMPLE)
        if not shadow:
            return sprite
        offset = max(round(self._scale / _OVERSAMPLE * 0.05), 1)
        cast = sprite.getchannel("A").point(_faded(shadow))
        under = Image.new("RGBA", sprite.size)
        under.putalpha(
            cast.rotate(0, translate=(offset, offset)).filter(ImageFilter.BoxBlur(offset))
        )
        return Image.alpha_composite(under, sprite)


@lru_cache(maxsize=16)
def _faded(share: float) -> list[int]:
    return [int(alpha * share) for alpha in range(256)]


def text_width(text: str, size: float) -> float:
    return _length(text) / _ONE_SIZE * size


@lru_cache(maxsize=1024)
def _length(text: str) -> float:
    return bold(_ONE_SIZE).getlength(text)


def lettering(text: str, size: float) -> Image.Image:
    """Return a mask with the text in its middle.

    It is scaled from one size, because a font takes as long to get ready for each new size as a
    whole map takes to draw.
    """
    mask = _written(text)
    width, height = (max(round(side * size / _ONE_SIZE), 1) for side in mask.size)
    return mask.resize((width, height), Image.Resampling.HAMMING)


@lru_cache(maxsize=32)
def _written(text: str) -> Image.Image:
    """A label is wanted again whenever its token's health or conditions change."""
    mask = Image.new("L", (math.ceil(text_width(text, _ONE_SIZE)) + _ONE_SIZE // 2, 2 * _ONE_SIZE))
    ImageDraw.Draw(mask).text((mask.width / 2, mask.height / 2), text, 255, bold(_ONE_SIZE), "mm")
    return mask


def inked(sprite: Image.Image) -> Image.Image:
    """Convert a sprite to the ink style: outlines stay black, and fills fade to a wash."""
    pixels = np.array(sprite, np.float32)
    colour = pixels[..., :3]
    strength = np.clip((colour.max(axis=2, keepdims=True) - 35) / 70, 0, 1)
    pixels[..., :3] = colour + (255 - colour) * strength * 0.68
    return to_image(pixels)
