"""Column letters and row numbers, in a margin above and to the left of the map."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.render.board import Board, fill, lettering_size
from bot.render.sketch import bold, text_width
from engine.dungeon.grid import column_name


def paint_rulers(board: Board) -> None:
    """Last of all, so that the margin covers whatever overhangs the map."""
    view, px, (left, top) = board.view, board.px, board.view.origin
    size, (across, down) = lettering_size(view, px), board.margin
    fill(board.sheet[:down], board.look.margin)
    fill(board.sheet[:, :across], board.look.margin)
    widest = text_width("W" if left + view.columns <= 26 else "AB", size)
    every_column, every_row = math.ceil(widest / px), math.ceil(size / px)
    for x in range(max(left, 0), left + view.columns):
        if x % every_column == 0:
            _write(board, column_name(x), size, board.point(x + 0.5, 0)[0], down // 2)
    for y in range(max(top, 0), top + view.rows):
        if y % every_row == 0:
            _write(board, str(y + 1), size, across // 2, board.point(0, y + 0.5)[1])


def _write(board: Board, text: str, size: int, x: int, y: int) -> None:
    mask = _lettering(text, size)
    board.image.paste(board.look.lettering, (x - mask.width // 2, y - mask.height // 2), mask)


@lru_cache(maxsize=2000)
def _lettering(text: str, size: int) -> Image.Image:
    mask = Image.new("L", (math.ceil(text_width(text, size)) + 2, size + 2))
    ImageDraw.Draw(mask).text((mask.width / 2, mask.height / 2), text, 255, bold(size), "mm")
    return mask
