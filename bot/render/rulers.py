"""Column letters and row numbers, in a margin above and to the left of the map."""

import math
from functools import lru_cache

import numpy as np
from PIL import Image

from bot.render.board import WIDE, Board, fill, lettering_size
from bot.render.noise import Pixels
from bot.render.sketch import lettering, text_width
from bot.render.sprites import kept
from bot.render.styles import Look, Rgb
from engine.base.grid import column_name


def paint_rulers(board: Board) -> None:
    """Rulers are painted last, so that their margin covers whatever overhangs the map."""
    view, (across, down) = board.view, board.margin
    size = lettering_size(view, board.px)
    look, (left, top) = board.look, view.origin
    fill(board.sheet[:down, :across], look.margin)
    board.sheet[:down, across:] = _ruler(look, size, left, view.columns, down, across=True)
    board.sheet[down:, :across] = _ruler(look, size, top, view.rows, across, across=False)


# Only the last few are kept, since a ruler is wanted for as long as its party stays in one place.
@lru_cache(maxsize=16)
def _ruler(look: Look, size: int, first: int, count: int, breadth: int, *, across: bool) -> Pixels:
    length = count * look.px
    strip = np.empty((breadth, length, 4) if across else (length, breadth, 4), np.uint8)
    fill(strip, look.margin)
    # Where names are longer than cells, only every second or third is written.
    extent = text_width("W" if first + count <= 26 else "AB", size) if across else size
    # Names with no gap between them would read as one long word.
    gap = size * 0.6 if across and count > WIDE else 0
    every = math.ceil((extent + gap) / look.px)
    for number in range(max(first, 0), first + count):
        along = round((number - first + 0.5) * look.px)
        if number % every == 0 and extent / 3 <= along <= length - extent / 3:
            x, y = (along, breadth // 2) if across else (breadth // 2, along)
            name = column_name(number) if across else str(number + 1)
            pixels, left, top = _lettering(name, size, look.lettering, look.margin)
            x, y = x + left, y + top
            place = strip[max(y, 0) : y + len(pixels), max(x, 0) : x + pixels.shape[1]]
            place[...] = pixels[max(-y, 0) :, max(-x, 0) :][: len(place), : place.shape[1]]
            if every > 1:
                _tick(strip if across else strip.swapaxes(0, 1), look, along, size)
    return strip


def _tick(strip: Pixels, look: Look, along: int, size: int) -> None:
    """Point at the one column or row that a name belongs to, where it spans several."""
    half = max(size // 16, 1)
    strip[-size // 12 :, along - half : along + half, :3] = look.lettering


@kept
def _lettering(text: str, size: int, ink: Rgb, paper: Rgb) -> tuple[Pixels, int, int]:
    """Draw a label, cropped to cover no neighbour. Also return its corner's offset from centre."""
    mask = lettering(text, size)
    x, y = mask.width // 2, mask.height // 2
    written, box = Image.new("RGBA", mask.size, paper), mask.getbbox() or (x, y, x + 1, y + 1)
    written.paste(ink, mask=mask)
    return np.asarray(written.crop(box)), box[0] - x, box[1] - y
