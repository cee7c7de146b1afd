"""Checking that an import's pictures are like our own, before the bot's process opens one."""

import struct
import zlib
from base64 import b64decode
from functools import lru_cache
from io import BytesIO

from PIL import Image

from bot.render.art_tiles import HEADER, MARK, TILE, TRACED, tile_corners
from bot.render.tracing import DOTS
from engine.vetting.fields import Unsound, require

_LARGEST_CELL, _LARGEST_PORTRAIT = 48, 128  # pixels


@lru_cache(maxsize=64)
def vet_portrait(portrait: str) -> None:
    width, height = _jpeg_size(b64decode(portrait, validate=True), _LARGEST_PORTRAIT)
    require(width == height, "a portrait is not square")


def vet_tiles(blob: bytes, columns: int, rows: int) -> None:
    require(len(blob) > HEADER.size, "a level's art is cut short")
    mark, across, down, px = HEADER.unpack_from(blob)
    require(mark in (MARK, TRACED), "a level's art is of no kind that I know")
    require((across, down) == (columns, rows), "a level's art is of another map")
    require(0 < px <= _LARGEST_CELL and not px % 8, "a level's art has cells of an odd size")
    corners = tile_corners(columns, rows)
    count = len(corners) * (1 + (mark == TRACED))
    require(len(blob) > HEADER.size + 4 * count, "a level's art is cut short")
    ends = (0, *struct.unpack_from(f"<{count}I", blob, HEADER.size))
    tiles = blob[HEADER.size + 4 * count :]
    require(ends[-1] == len(tiles), "a level's art is not the size it says")
    for (x, y), start, end in zip(corners, ends, ends[1:], strict=False):
        wanted = min(TILE, columns - x) * px, min(TILE, rows - y) * px
        found = _jpeg_size(tiles[start:end], TILE * px)
        require(found == wanted, "a tile of a level's art is the wrong size")
    later = ends[len(corners) :]
    for (x, y), start, end in zip(corners, later, later[1:], strict=False):
        size = min(TILE, columns - x) * min(TILE, rows - y) * DOTS * DOTS * 3
        require(_unpacks_to(tiles[start:end], size), "a tile of a level's walls is damaged")


def _unpacks_to(data: bytes, size: int) -> bool:
    stream = zlib.decompressobj()
    try:
        return len(stream.decompress(data, size + 1)) == size and stream.eof
    except zlib.error:
        return False


def _jpeg_size(data: bytes, longest: int) -> tuple[int, int]:
    """Check that a JPEG is plain and decodes in full, and return its size."""
    try:
        with Image.open(BytesIO(data), formats=["JPEG"]) as image:
            require(max(image.size) <= longest, "a picture is too large")
            # A progressive or heavily padded JPEG can be crafted to decode slowly.
            plain = image.format == "JPEG" and image.mode == "RGB"
            plain &= "progressive" not in image.info
            lean = len(data) <= 2000 + 4 * image.width * image.height
            require(plain and lean, "a picture is not a plain JPEG")
            image.load()
            return image.size
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise Unsound("a picture is damaged") from error
