"""An uploaded picture, decoded once and cut into tiles that are quick to draw from.

Every cell is shrunk from its own pixels alone, and fills whole JPEG blocks at a fixed quality, so
nothing of a cell that is still in the fog can tint the one beside it.
"""

import math
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import accumulate

import numpy as np
from PIL import ExifTags, Image

from bot.render.jpegs import jpeg
from bot.render.tracing import DOTS, trace
from engine.base.grid import Cell, rectangle
from engine.content.problems import MAX_PIXELS, BadFile, Picture, check_map_size
from engine.model.dungeon.lines import Placing

TILE = 8  # cells a side
# The header holds MARK, columns, rows and pixels to a cell. Each tile's end offset follows it, and
# then the tiles.
HEADER = struct.Struct("<4sHHH")
MARK = b"art1"
# With this mark there are twice as many tiles, and the second half are its trace: see tracing.py.
TRACED = b"art2"

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_CELL_SIZES = (16, 24, 32, 48)
_STORED_PIXELS = 24_000_000  # the largest map just fits, at the smallest size
_QUALITY = 82
_A_HAIR = 0.06  # of a cell
_BACKING = (14, 15, 20, 255)  # what shows through a clear pixel
_TOO_LARGE = f"the limit is {MAX_PIXELS // 10**6} million. Export it with fewer pixels to a cell."
_Turn = Image.Transpose
# For each EXIF orientation: the transpose that corrects it, and whether that flips x and y.
_TURNS = {
    2: (_Turn.FLIP_LEFT_RIGHT, True, False),
    3: (_Turn.ROTATE_180, True, True),
    4: (_Turn.FLIP_TOP_BOTTOM, False, True),
    5: (_Turn.TRANSPOSE, False, False),
    6: (_Turn.ROTATE_270, False, True),
    7: (_Turn.TRANSVERSE, True, True),
    8: (_Turn.ROTATE_90, True, False),
}


def picture_size(data: bytes) -> tuple[int, int]:
    """Width and height, the right way up, without decoding any pixels."""
    with _opened(data) as image:
        return _swapped(image.size, _orientation(image))


def tile_corners(columns: int, rows: int) -> list[Cell]:
    """The first cell of each tile, in the order in which they are stored."""
    return [(x, y) for y in range(0, rows, TILE) for x in range(0, columns, TILE)]


def cut_tiles(picture: Picture, columns: int, rows: int) -> bytes:
    """The picture, laid on a grid, as a blob for `Artwork`."""
    if min(columns, rows) < 1:
        raise BadFile("The grid needs at least one cell each way.")
    check_map_size(columns, rows, "The grid")
    with _opened(picture.data) as image:
        source = _Source(_placed(image, picture.placing, columns, rows), columns, rows)
        corners = tile_corners(columns, rows)
        tiles = [
            source.tile((x, y), (min(x + TILE, columns) - 1, min(y + TILE, rows) - 1))
            for x, y in corners
        ]
    if picture.tracing:
        dots, side = trace(picture.tracing, columns, rows), TILE * DOTS
        parts = (dots[y * DOTS : y * DOTS + side, x * DOTS : x * DOTS + side] for x, y in corners)
        tiles += [zlib.compress(part.tobytes()) for part in parts]
    ends = struct.pack(f"<{len(tiles)}I", *accumulate(map(len, tiles)))
    header = HEADER.pack(TRACED if picture.tracing else MARK, columns, rows, source.px)
    return b"".join([header, ends, *tiles])


def _placed(image: Image.Image, placing: Placing | None, columns: int, rows: int) -> Image.Image:
    """Pad or trim a picture that does not start and end on the grid's lines."""
    if placing is None or max(map(abs, np.subtract(placing, (0, 0, columns, rows)))) < _A_HAIR:
        return image
    turn = _TURNS.get(_orientation(image), (None,))[0]
    upright = image if turn is None else image.transpose(turn)
    across, down = upright.width / placing.width, upright.height / placing.height
    left, top = round(-placing.left * across), round(-placing.top * down)
    width, height = round(columns * across), round(rows * down)
    if (
        min(width, height, left + width, top + height, upright.width - left, upright.height - top)
        < 1
    ):
        raise BadFile("As the picture is placed, next to none of it lies on the map.")
    if width * height > MAX_PIXELS:
        raise BadFile(f"On its grid the picture is {width}×{height} pixels; {_TOO_LARGE}")
    placed = _in_colour(upright).crop((left, top, left + width, top + height))
    placed.info = {}
    return placed


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        # Pillow warns a little short of our own limit.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=FORMATS)
        with image:
            if image.width * image.height > MAX_PIXELS:
                raise BadFile(f"The picture is {image.width}×{image.height} pixels; {_TOO_LARGE}")
            yield image
    except Image.DecompressionBombError as error:
        raise BadFile(f"The picture has too many pixels; {_TOO_LARGE}") from error
    except MemoryError as error:
        raise BadFile("The picture takes too much memory. Send a smaller one.") from error
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error) as error:
        raise BadFile("The picture is damaged, or is not a PNG, JPEG, WebP or GIF.") from error


def _orientation(image: Image.Image) -> int:
    # `getexif` is avoided because it decodes a whole PNG to look for EXIF data at its end.
    exif = Image.Exif()
    try:
        with warnings.catch_warnings(action="ignore"):
            exif.load(image.info.get("exif", b""))
            orientation = exif.get(ExifTags.Base.Orientation)
    except (OSError, SyntaxError, ValueError, TypeError, struct.error):
        return 1
    return orientation if isinstance(orientation, int) and orientation in _TURNS else 1


def _swapped(pair: tuple[int, int], orientation: int) -> tuple[int, int]:
    return (pair[1], pair[0]) if orientation >= 5 else pair


class _Source:
    """An upload being cut up. Cells are converted and rotated singly, to avoid copying it whole."""

    def __init__(self, image: Image.Image, columns: int, rows: int) -> None:
        self._image, self._orientation = image, _orientation(image)
        self._grid = across, down = _swapped((columns, rows), self._orientation)
        fitting = [px for px in _CELL_SIZES if columns * rows * px**2 <= _STORED_PIXELS]
        own = max(image.width / across, image.height / down)
        self.px = next((px for px in fitting if px >= own), fitting[-1])
        # A JPEG can be decoded at a half, a quarter or an eighth of its size.
        drafted = image.draft(None, (across * self.px, down * self.px))
        self._extent = drafted[1][2:] if drafted else image.size
        image.load()

    def tile(self, first: Cell, last: Cell) -> bytes:
        px = self.px
        tile = Image.new("RGB", ((last[0] - first[0] + 1) * px, (last[1] - first[1] + 1) * px))
        for x, y in rectangle(first, last):
            tile.paste(self._cell((x, y)), ((x - first[0]) * px, (y - first[1]) * px))
        # Colour at half resolution would be smoothed across the borders of cells.
        return jpeg(tile, _QUALITY, subsampling="4:4:4")

    def _cell(self, cell: Cell) -> Image.Image:
        turn, *flips = _TURNS.get(self._orientation, (None, False, False))
        stored = _swapped(cell, self._orientation)
        (left, right), (top, bottom) = (
            _span(count - 1 - at if flip else at, count, length)
            for at, flip, count, length in zip(stored, flips, self._grid, self._extent, strict=True)
        )
        own = _in_colour(self._image.crop((left, top, right, bottom)))
        small = own.resize((self.px, self.px), Image.Resampling.BICUBIC, reducing_gap=1.3)
        return small if turn is None else small.transpose(turn)


def _span(index: int, count: int, length: float) -> tuple[int, int]:
    """The pixels wholly within one of `count` cells; or, if none is, the one at its middle."""
    start, end = math.ceil(index * length / count), math.floor((index + 1) * length / count)
    middle = math.floor((index + 0.5) * length / count)
    return (start, end) if start < end else (middle, middle + 1)


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # `convert` would clip 16-bit greys, not scale them.
        return image.convert("I").point(lambda grey: grey / 257).convert("L").convert("RGB")
    if image.has_transparency_data:
        image = Image.alpha_composite(
            Image.new("RGBA", image.size, _BACKING), image.convert("RGBA")
        )
    return image if image.mode == "RGB" else image.convert("RGB")
