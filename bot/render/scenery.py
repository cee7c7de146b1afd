"""A map's ground, furniture and walls with their light, kept for the next picture."""

import threading
from collections.abc import Callable, Hashable

from cachetools import LRUCache

from bot.render.board import Board
from bot.render.ground import paint_ground
from bot.render.lighting import shade_board
from bot.render.noise import Pixels
from bot.render.props import paint_props, paint_shadows
from bot.render.walls import paint_walls
from bot.render.weather import paint_weather
from engine.base.grid import Cell
from engine.catalog.vocabulary import Tile

# In bytes. That is a dozen cards' worth, which serves the tables that are playing live.
_BUDGET = 32_000_000
_PAINTED: LRUCache[Hashable, Pixels] = LRUCache(_BUDGET, getsizeof=lambda pixels: pixels.nbytes)
_LOCK = threading.Lock()


def paint_scenery(board: Board, things: list[tuple[Cell, Tile]]) -> None:
    """A key is all of a view that is painted under it, so one table can never get another's."""
    view = board.view
    key = board.look, view.origin, view.columns, view.palette, view.tiles, view.border

    def unlit() -> None:
        paint_ground(board)
        paint_shadows(board, things)
        paint_props(board, things, tall=False)
        paint_walls(board)
        paint_props(board, things, tall=True)

    def lit() -> None:
        _once(board, key, unlit)
        paint_weather(board)
        shade_board(board)

    # The light seldom moves between a GM's maps, or in a fight. On a walk it always does.
    if view.gm or any(token.side == "foe" for token in view.tokens):
        _once(board, (key, view.light, view.doors, view.weather), lit)
    else:
        lit()


def _once(board: Board, key: Hashable, paint: Callable[[], None]) -> None:
    with _LOCK:
        painted = _PAINTED.get(key)
    if painted is not None:
        board.pixels[...] = painted
        return
    paint()
    if board.pixels.nbytes <= _BUDGET // 2:
        painted = board.pixels.copy()
        with _LOCK:
            _PAINTED[key] = painted
