"""A map's own picture, read back from its tiles a few at a time."""

import math
import struct
import zlib
from io import BytesIO
from threading import Lock

import numpy as np
from cachetools import LRUCache, cachedmethod
from PIL import Image

from bot.render.art_tiles import HEADER, MARK, TILE, TRACED, tile_corners
from bot.render.board import Flags
from bot.render.noise import Pixels
from bot.render.tracing import DOTS, NOWHERE
from engine.base.grid import Cell
from engine.content.problems import MAX_PIXELS, BadFile
from engine.model.dungeon.lines import Placing

# The tiles under the largest card come to 7 MB.
CACHE_BYTES = 12 * 1024 * 1024
_WIDEST_JPEG = 65_500  # pixels
_GRID_LINE = 0.86  # the art's brightness under a grid line


class Artwork:
    """A map's uploaded picture. It is safe to draw from in several threads at once."""

    def __init__(self, blob: bytes) -> None:
        if not blob.startswith((MARK, TRACED)):
            raise ValueError("these are not tiles from cut_tiles")
        mark, self.columns, self.rows, self.px = HEADER.unpack_from(blob)
        self._across = math.ceil(self.columns / TILE)
        self._count = self._across * math.ceil(self.rows / TILE)
        self.is_traced = mark == TRACED
        count = self._count * (1 + self.is_traced)
        self._ends = (0, *struct.unpack_from(f"<{count}I", blob, HEADER.size))
        self._tiles = memoryview(blob)[HEADER.size + 4 * count :]
        self._cache: LRUCache[object, Pixels] = LRUCache(
            CACHE_BYTES, getsizeof=lambda tile: tile.nbytes
        )
        self._lock = Lock()

    def lay(self, pixels: Pixels, origin: Cell, wanted: Flags) -> None:
        """Copy the art onto each wanted cell of a window, and leave every other as it is."""
        (left, top), (rows, columns) = origin, wanted.shape
        px = len(pixels) // rows
        right, bottom = min(left + columns, self.columns), min(top + rows, self.rows)
        for y in range(max(top, 0) // TILE * TILE, bottom, TILE):
            for x in range(max(left, 0) // TILE * TILE, right, TILE):
                x0, x1 = max(x, left), min(x + TILE, right)
                y0, y1 = max(y, top), min(y + TILE, bottom)
                cells = wanted[y0 - top : y1 - top, x0 - left : x1 - left]
                if cells.any():
                    tile = self._tile((x // TILE, y // TILE), px)
                    onto = _by_cell(pixels, px)[y0 - top : y1 - top, x0 - left : x1 - left]
                    onto[cells] = _by_cell(tile, px)[y0 - y : y1 - y, x0 - x : x1 - x][cells]

    def whole(self, placing: Placing | None) -> Image.Image:
        """Put the picture together again, with the margins that it had when it was uploaded."""
        sheet = Image.new("RGB", (self.columns * self.px, self.rows * self.px))
        for number, (x, y) in enumerate(tile_corners(self.columns, self.rows)):
            with Image.open(BytesIO(self._stored(number)), formats=["JPEG"]) as tile:
                sheet.paste(tile, (x * self.px, y * self.px))
        left, top, width, height = (
            round(part * self.px) for part in placing or (0, 0, self.columns, self.rows)
        )
        if (
            min(width, height) < 1
            or max(width, height) > _WIDEST_JPEG
            or width * height > MAX_PIXELS
        ):
            raise BadFile("The picture is too far off its grid to be put together again.")
        return sheet.crop((left, top, left + width, top + height))

    def trace(self, origin: Cell, shape: tuple[int, ...]) -> Pixels | None:
        """Return the trace of the wall lines under a window, if the map came with any."""
        if not self.is_traced:
            return None
        (left, top), (rows, columns) = origin, shape
        dots = np.full((rows * DOTS, columns * DOTS, 3), NOWHERE, np.uint8)
        right, bottom = min(left + columns, self.columns), min(top + rows, self.rows)
        for y in range(max(top, 0) // TILE * TILE, bottom, TILE):
            for x in range(max(left, 0) // TILE * TILE, right, TILE):
                x0, x1 = max(x, left) * DOTS, min(x + TILE, right) * DOTS
                y0, y1 = max(y, top) * DOTS, min(y + TILE, bottom) * DOTS
                part = self._traced((x // TILE, y // TILE))[y0 - y * DOTS :, x0 - x * DOTS :]
                onto = dots[y0 - top * DOTS : y1 - top * DOTS, x0 - left * DOTS : x1 - left * DOTS]
                onto[:] = part[: y1 - y0, : x1 - x0]
        return dots

    def _stored(self, number: int) -> memoryview:
        return self._tiles[self._ends[number] : self._ends[number + 1]]

    @cachedmethod(lambda self: self._cache, lock=lambda self: self._lock)
    def _traced(self, place: Cell) -> Pixels:
        data = zlib.decompress(self._stored(self._count + place[1] * self._across + place[0]))
        width = min(TILE, self.columns - place[0] * TILE) * DOTS
        return np.frombuffer(data, np.uint8).reshape(-1, width, 3)

    @cachedmethod(lambda self: self._cache, lock=lambda self: self._lock)
    def _tile(self, place: Cell, px: int) -> Pixels:
        data = self._stored(place[1] * self._across + place[0])
        with Image.open(BytesIO(data), formats=["JPEG"]) as image:
            shrunk, rest = divmod(self.px, px)
            tile = np.array((image if rest else image.reduce(shrunk)).convert("RGBX"))
        if rest:
            for _ in range(2):
                tile = _stretched(tile, self.px, px).transpose(1, 0, 2).copy()
        if px >= 16:
            for lines in (tile[::px, :, :3], tile[:, ::px, :3]):
                np.multiply(lines, _GRID_LINE, out=lines, casting="unsafe")
        return tile


def _by_cell(pixels: Pixels, px: int) -> Pixels:
    """Return a view of the pixels that is indexed by a cell's row and column."""
    return pixels.reshape(len(pixels) // px, px, -1, px * 4).transpose(0, 2, 1, 3)


def _stretched(tile: Pixels, old: int, new: int) -> Pixels:
    """Resize each cell's width. The cells are stacked first, so that none blurs into the next."""
    stack = Image.frombuffer("RGBX", (old, tile.size // 4 // old), tile, "raw", "RGBX", 0, 1)
    stretched = stack.resize((new, stack.height), Image.Resampling.BICUBIC)
    return np.asarray(stretched).reshape(len(tile), -1, 4)
