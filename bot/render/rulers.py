"""Column letters and row numbers, in a margin above and to the left of the map."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.render.art import Look
from bot.render.board import Board
from bot.render.sketch import bold, text_width
from engine.dungeon.grid import column_name


def with_rulers(board: Board) -> Image.Image:
    view, look, px = board.view, board.look, board.px
    (left, top), (width, height) = view.origin, board.image.size
    # About 10 pixels high once the picture has been shrunk to a phone's width.
    size = max(round(max(width, height * 0.8) / 38), 20)
    columns = {x: column_name(x) for x in range(max(left, 0), left + view.columns)}
    rows = {y: str(y + 1) for y in range(max(top, 0), top + view.rows)}
    across = round(text_width("0" * len(str(top + view.rows)), size) + size * 0.5)
    down = round(size * 1.4)
    sheet = Image.new("RGB", (width + across, height + down), look.margin)
    sheet.paste(board.image, (across, down))
    widest = text_width("M" if left + view.columns <= 26 else "AN", size)
    every_column, every_row = math.ceil(widest * 1.05 / px), math.ceil(size * 1.05 / px)
    for x, name in columns.items():
        if x % every_column == 0:
            _write(sheet, look, name, size, (across + (x - left) * px + px // 2, down // 2))
    for y, name in rows.items():
        if y % every_row == 0:
            _write(sheet, look, name, size, (across // 2, down + (y - top) * px + px // 2))
    return sheet


def _write(sheet: Image.Image, look: Look, text: str, size: int, centre: tuple[int, int]) -> None:
    mask = _lettering(text, size)
    sheet.paste(look.lettering, (centre[0] - mask.width // 2, centre[1] - mask.height // 2), mask)


@lru_cache(maxsize=2000)
def _lettering(text: str, size: int) -> Image.Image:
    mask = Image.new("L", (math.ceil(text_width(text, size)) + 2, size + 2))
    ImageDraw.Draw(mask).text((mask.width / 2, mask.height / 2), text, 255, bold(size), "mm")
    return mask
