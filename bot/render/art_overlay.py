"""A map's own picture as the ground, and the little that is drawn over it to show the walls."""

import numpy as np
from PIL import Image

from bot.render.artwork import Artwork
from bot.render.board import AROUND, Board, Flags, fill, runs, shifted
from bot.render.ground import paint_ground
from bot.render.sketch import INK, Sketch
from bot.render.sprites import kept
from bot.render.styles import Rgb, terrain_art
from engine.base.grid import STEP
from engine.catalog.tables import terrains

_DARK: Rgb = (20, 18, 16)
_FOR_THE_GM: Rgb = (64, 232, 255)
_BUILT: Rgb = (250, 244, 230)
_THRESHOLD = "#8f887c"


def paint_art(board: Board, art: Artwork) -> None:
    """Lay the uploaded art on and round known cells, except where play has changed the ground."""
    view = board.view
    ours = np.zeros_like(board.known)
    for x, y in view.repainted:
        tile = view.tile((x, y))
        if tile and terrain_art()[tile.terrain].ground:
            ours[y - view.origin[1], x - view.origin[0]] = True
    if ours.any():
        paint_ground(board)
    else:
        fill(board.pixels, board.look.void)
    wanted = np.ones_like(board.known) if view.gm else board.known
    # A cell's fog may reach on to a wall that is beyond it, and then over that wall's art.
    for _ in range(2 * art.is_traced):
        wanted = np.any([wanted, *(shifted(wanted, *way) for way in AROUND)], axis=0)
    art.lay(board.pixels, view.origin, wanted & ~ours)
    for (x, y), side in view.breaches:
        dx, dy = STEP[side]
        board.stamp(_threshold(board.px, upright=bool(dx)), x + 0.5 + dx / 2, y + 0.5 + dy / 2)


@kept
def _threshold(px: int, *, upright: bool) -> Image.Image:
    """A strip of floor, to cover a wall that the art still shows."""
    sketch = Sketch(px)
    sketch.box((0.06, 0.3), (0.94, 0.7), _THRESHOLD, INK, width=0.02)
    return sketch.sprite().rotate(90 if upright else 0)


def paint_wall_lines(board: Board) -> None:
    """Draw the walls that the art does not have. The GM is shown where the grid has the rest."""
    px, walls = board.px, (board.walls(board.across) > 0, board.walls(board.down) > 0)
    if board.view.gridded:
        every = np.ones_like(walls[0]), np.ones_like(walls[1])
        _lines(board, every, max(px // 24, 1), _FOR_THE_GM, None)
    if board.view.gm:
        for edges in (_round_solids(board), walls):
            _lines(board, edges, max(px // 32, 1), _FOR_THE_GM, None)
    _lines(board, board.edges(board.view.built), max(px // 9, 2), _BUILT, _DARK)


def _round_solids(board: Board) -> tuple[Flags, Flags]:
    opaque = [False, *(terrains()[tile.terrain].opaque for tile in board.view.palette)]
    solid = np.array(opaque)[board.tiles]
    across, down = (np.diff(solid, axis=axis, prepend=False, append=False) for axis in (0, 1))
    return across, down


def _lines(
    board: Board, edges: tuple[Flags, Flags], width: int, colour: Rgb, outline: Rgb | None
) -> None:
    px, (across, down) = board.px, edges
    boxes = [(row, row, start, end) for row, start, end in runs(across)]
    boxes += [(start, end, column, column) for column, start, end in runs(down.T)]
    strokes = [(outline, width + 2)] if outline else []
    for tone, breadth in (*strokes, (colour, width)):
        before, after = breadth // 2, breadth - breadth // 2
        for top, bottom, left, right in boxes:
            rows = slice(max(top * px - before, 0), bottom * px + after)
            board.pixels[rows, max(left * px - before, 0) : right * px + after, :3] = tone
