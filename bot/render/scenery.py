"""A map's ground, furniture and walls before they are lit, kept for the next picture."""

import threading
from collections.abc import Hashable

from cachetools import LRUCache

from bot.render.board import Board
from bot.render.ground import paint_ground
from bot.render.noise import Pixels
from bot.render.props import paint_props, paint_shadows
from bot.render.walls import paint_walls
from engine.base.grid import Cell
from engine.catalog.vocabulary import Tile

# In bytes. That is a dozen cards' worth, which serves the tables that are playing live.
_BUDGET = 32_000_000
_PAINTED: LRUCache[Hashable, Pixels] = LRUCache(_BUDGET, getsizeof=lambda pixels: pixels.nbytes)
_LOCK = threading.Lock()


def paint_scenery(board: Board, things: list[tuple[Cell, Tile]]) -> None:
    """The key is all of a view that is painted here, so one table can never get another's."""
    view = board.view
    key = board.look, view.origin, view.columns, view.palette, view.tiles, view.border
    with _LOCK:
        painted = _PAINTED.get(key)
    if painted is not None:
        board.pixels[...] = painted
        return
    paint_ground(board)
    paint_shadows(board, things)
    paint_props(board, things, tall=False)
    paint_walls(board)
    paint_props(board, things, tall=True)
    if board.pixels.nbytes <= _BUDGET // 2:
        painted = board.pixels.copy()
        with _LOCK:
            _PAINTED[key] = painted
