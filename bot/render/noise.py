"""Repeatable, seamless noise, and a few sums on arrays of it."""

import zlib
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.floating[Any]]
Pixels = NDArray[np.uint8]


def seed_of(name: str) -> int:
    return zlib.crc32(name.encode())


def _draws(name: str, rows: int, columns: int) -> Field:
    """Draw from 0 to 1. Loading numpy's own generators would take a tenth of a first picture."""
    draw = Random(seed_of(name)).random
    return np.array([draw() for _ in range(rows * columns)]).reshape(rows, columns)


@lru_cache(maxsize=32)
def clouds(name: str, size: int, bumps: int) -> Field:
    """A square from about −1 to 1, with `bumps` across it, whose opposite edges join."""
    knots = _draws(name, bumps, bumps) * 2 - 1
    wrapped = Image.fromarray(np.pad(knots, 2, mode="wrap").astype(np.float32))
    box = (2, 2, bumps + 2, bumps + 2)
    return np.asarray(wrapped.resize((size, size), Image.Resampling.BICUBIC, box))


def cracks(name: str, size: int, across: int) -> Field:
    """The distance, as a share of `size`, to the nearest seam of a seamless crazy paving."""
    sites = np.indices((across, across)).reshape(2, -1).T + 0.1 + 0.8 * _draws(name, across**2, 2)
    axis = (np.arange(size, dtype=np.float32) + 0.5) / size
    gaps = [np.abs(axis[None] - (sites[:, i, None] / across).astype(np.float32)) for i in (0, 1)]
    dx, dy = (np.minimum(gap, 1 - gap) for gap in gaps)
    # Sites are taken one at a time, since all at once needs 9 MB and is thirty times slower.
    nearest, second = np.ones((2, size, size), np.float32)
    for x, y in zip(dx * dx, dy * dy, strict=True):
        squared = x[None] + y[:, None]
        np.minimum(second, np.maximum(nearest, squared), out=second)
        np.minimum(nearest, squared, out=nearest)
    return np.asarray((np.sqrt(second) - np.sqrt(nearest)) / 2, dtype=np.float32)


def ramp(field: Field, low: float, high: float) -> Field:
    """0 at `low`, rising to 1 at `high`. It falls if `high` is the smaller."""
    # `np.clip` is avoided because its overhead outweighs the work on so few pixels.
    rising = (field - low) / (high - low)
    return np.minimum(np.maximum(rising, 0), 1, dtype=np.float32)


def ease(field: Field) -> Field:
    return np.asarray(field * field * (3 - 2 * field), dtype=np.float32)


def blend(under: Field, over: Field | tuple[int, ...], alpha: Field) -> Field:
    return np.asarray(under + (np.asarray(over, np.float32) - under) * alpha[..., None], np.float32)


def to_image(pixels: Field) -> Image.Image:
    return Image.fromarray(np.clip(pixels + 0.5, 0, 255).astype(np.uint8))


def to_pixels(colours: Field) -> Pixels:
    return packed(colours.transpose(2, 0, 1))


def to_veil(colours: Field, alpha: Field) -> Pixels:
    cover = np.clip(alpha, 0, 1)
    return packed(colours.transpose(2, 0, 1) * cover, cover)


def packed(channels: Field, cover: Field | None = None) -> Pixels:
    """Pack red, green and blue fields into the board's four channels a pixel.

    If they were multiplied by a `cover`, the result is a veil, or see-through tile: three channels
    of colour to add, and a fourth for how much to keep of what is underneath.
    """
    pixels = np.empty((*channels.shape[1:], 4), np.uint8)
    levels = np.minimum(np.maximum(channels, 0), 255 if cover is None else 254 * cover) + 0.5
    for channel, values in enumerate(levels):
        pixels[..., channel] = values
    pixels[..., 3] = 255 if cover is None else 255 * (1 - cover) + 0.5
    return pixels


@lru_cache(maxsize=16)
def cell_axes(px: int) -> tuple[Field, Field]:
    """x and y of each pixel's centre, from 0 to 1 across a cell."""
    axis = ((np.arange(px) + 0.5) / px).astype(np.float32)
    return axis[None, :].repeat(px, 0), axis[:, None].repeat(px, 1)


def distance_to_cell(px: int, dx: int, dy: int) -> Field:
    """Return the distance from each pixel of a cell to the neighbouring cell at an offset."""
    x, y = cell_axes(px)
    across = x if dx < 0 else 1 - x if dx else 0 * x
    down = y if dy < 0 else 1 - y if dy else 0 * y
    return np.asarray(np.hypot(across, down), np.float32)


def patch(field: Field, px: int, column: int, row: int) -> Field:
    return field[row * px : (row + 1) * px, column * px : (column + 1) * px]
