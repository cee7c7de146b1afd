"""Column letters and row numbers, in a margin above and to the left of the map."""

import math
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from bot.render.art import Look
from bot.render.board import Board, fill, lettering_size
from bot.render.noise import Pixels
from bot.render.sketch import bold, text_width
from engine.dungeon.grid import column_name


def paint_rulers(board: Board) -> None:
    """Last of all, so that the margin covers whatever overhangs the map."""
    view, (across, down) = board.view, board.margin
    size = lettering_size(view, board.px)
    fill(board.sheet[:down, :across], board.look.margin)
    board.sheet[:down, across:] = _ruler(board.look, size, view.origin[0], view.columns, down, True)
    board.sheet[down:, :across] = _ruler(board.look, size, view.origin[1], view.rows, across, False)


@lru_cache(maxsize=32)
def _ruler(look: Look, size: int, first: int, count: int, breadth: int, across: bool) -> Pixels:
    length = count * look.px
    strip = Image.new("RGBA", (length, breadth) if across else (breadth, length), look.margin)
    # Where names are longer than cells, only every second or third is written.
    extent = text_width("W" if first + count <= 26 else "AB", size) if across else size
    for number in range(max(first, 0), first + count):
        along = round((number - first + 0.5) * look.px)
        if number % math.ceil(extent / look.px) == 0 and extent / 3 <= along <= length - extent / 3:
            x, y = (along, breadth // 2) if across else (breadth // 2, along)
            mask = _lettering(column_name(number) if across else str(number + 1), size)
            strip.paste(look.lettering, (x - mask.width // 2, y - mask.height // 2), mask)
    return np.asarray(strip)


@lru_cache(maxsize=2000)
def _lettering(text: str, size: int) -> Image.Image:
    mask = Image.new("L", (math.ceil(text_width(text, size)) + 2, size + 2))
    ImageDraw.Draw(mask).text((mask.width / 2, mask.height / 2), text, 255, bold(size), "mm")
    return mask
