"""Walls, the hatched rock behind them, and the fog where known floor gives out.

Each cell gets one overlay, shaded from its distance to the walls that touch it. The overlay
depends only on the twelve edges at the cell's corners, so a few dozen serve a whole dungeon.
"""

from itertools import compress

import numpy as np
from PIL import Image

from bot.render.board import Board, Flags, Grid, fill, runs, where
from bot.render.masonry import PERIOD
from bot.render.noise import Pixels
from bot.render.sketch import INK, Sketch
from bot.render.sprites import kept
from bot.render.styles import Look
from bot.render.wall_tiles import EDGES, FLOOR, FOG, OWN_EDGES, ROCK, overlay
from engine.base.grid import CORNERS
from engine.base.memo import Memo


def paint_walls(board: Board) -> None:
    look, view = board.look, board.view
    across = np.pad(board.walls(board.across), ((0, 0), (1, 1)))
    down = np.pad(board.walls(board.down), ((1, 1), (0, 0)))
    edges = np.stack(
        [
            across[y : y + view.rows, x + 1 : x + 1 + view.columns]
            if runs_across
            else down[y + 1 : y + 1 + view.rows, x : x + view.columns]
            for x, y, runs_across in EDGES
        ],
        axis=2,
    )
    fog = _fog_masks(board)
    _drop_hidden_edges(edges, board.known)
    # An unknown cell that opens off a known one cannot be solid rock, so it gets no hatching.
    kinds = np.where(board.known, FLOOR, np.where(board.neighbours(board.known), FOG, ROCK))
    touched = edges.any(axis=2) | (fog > 0)
    _blank(board)
    rows, columns = np.nonzero(touched)
    phases = (view.origin[0] + columns) % PERIOD, (view.origin[1] + rows) % PERIOD
    looks = np.column_stack([edges[touched], kinds[touched], fog[touched], *phases])

    def tile_for(facts: tuple[int, ...]) -> Pixels:
        *around, kind, misty, x, y = facts
        # Materials are passed by name, so that different maps share cached tiles.
        return overlay(look, tuple(map(board.faces.__getitem__, around)), kind, misty, (x, y))

    tiles = list(map(Memo(tile_for).__getitem__, map(tuple, looks.tolist())))
    on_floor = board.known[touched]
    for (row, column), tile in zip(
        where(touched & ~board.known), compress(tiles, ~on_floor), strict=True
    ):
        board.lay(tile, row, column)
    board.veil(touched & board.known, list(compress(tiles, on_floor)))
    _paint_pillars(board)


def _drop_hidden_edges(edges: Grid, known: Flags) -> None:
    """Drop walls that meet one of the cell's own at a corner, since its own is always nearer.

    Leaving it out halves the number of overlays, so that a busy bot's all fit in the cache.
    """
    for index, (x, y, runs_across) in enumerate(EDGES):
        if (x, y, runs_across) not in OWN_EDGES:
            own = EDGES.index((0, max(y, 0), True)), EDGES.index((max(x, 0), 0, False))
            hidden = (edges[..., own[0]] | edges[..., own[1]]) > 0
            # The two at the north-west corner throw their shadows on the floor.
            edges[..., index] *= ~hidden | known if x + y < 0 else ~hidden


def _fog_masks(board: Board) -> Grid:
    """Mask each cell's unknown neighbours, omitting a corner when a side next to it is unknown."""
    fog = board.neighbours(~board.known) * board.known
    sides = fog & 0b01010101
    return np.asarray(fog & ~(sides << 1 | sides >> 1 | sides << 7))


def _blank(board: Board) -> None:
    """Cover each run of unknown cells."""
    px = board.px
    for row, start, end in runs(~board.known):
        fill(board.pixels[row * px : (row + 1) * px, start * px : end * px], board.look.void)


def _paint_pillars(board: Board) -> None:
    pillars = np.array([0, *(tile.pillars for tile in board.view.palette)])[board.tiles]
    corners = {
        board.cell(row + (level == "south"), column + (upright == "east"))
        for row, column in where(pillars > 0)
        for i, (level, upright) in enumerate(CORNERS)
        if pillars[row, column] >> i & 1
    }
    for corner in sorted(corners):
        board.stamp(_pillar(board.look), *corner)


@kept
def _pillar(look: Look) -> Image.Image:
    sketch = Sketch(look.px)
    sketch.disc((0.5, 0.5), 0.25, INK if look.ink else "#a59e92")
    sketch.disc((0.48, 0.48), 0.16, "#ffffff" if look.ink else "#f0eade", None)
    return sketch.sprite(shadow=0 if look.ink else 0.6)
