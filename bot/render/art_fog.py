"""Fog and light on a map's own picture: one sheet of colour, bent to the picture's wall lines."""

import numpy as np

from bot.render.artwork import Artwork
from bot.render.board import Board, Flags
from bot.render.lighting import cell_colours, clear_edges, multiply, stretched
from bot.render.noise import Field, Pixels
from bot.render.tracing import DOTS, NOWHERE, STILL

# Fog starts to close this far from the last known cell's edge, as a share of the way to its middle.
_SOFTNESS = 0.62
# What is remembered is dimmed more than it is tinted, so that the artist's colours can be told.
_REMEMBERED = 120, 128, 160
_ROCK_FOR_THE_GM = 110


def shade_art(board: Board, art: Artwork) -> None:
    """Whatever the party has not seen comes out black, whatever was painted there."""
    on_the_grid = _on_the_grid(board)
    trace = art.trace(board.view.origin, board.known.shape)
    sheet = on_the_grid if trace is None else _bent(board, on_the_grid, trace)
    if board.view.gm:
        np.maximum(sheet, _ROCK_FOR_THE_GM, out=sheet)
    # Each sample must be a whole number of pixels, which takes fewer of them on a very large map.
    skip = 1 if board.px % DOTS == 0 else 2
    multiply(board, sheet[::skip, ::skip])


def _on_the_grid(board: Board) -> Pixels:
    """Return each dot's colour by its own cell, fading out towards open floor that is unknown."""
    known, (across, down) = board.known, clear_edges(board)
    colours = cell_colours(board, remembered=_REMEMBERED)
    # The brightest light shows the picture as it was painted.
    colours = np.minimum(colours * np.float32(255 / 236), 255) * known[..., None]
    joined = across & known[:-1] & known[1:], down & known[:, :-1] & known[:, 1:]
    light = stretched(colours, joined, DOTS // 2)
    reach: Field = stretched(known[..., None].astype(np.float32), (across, down), DOTS)[..., 0]
    shares = np.clip((reach - 0.5) * np.float32(2 / _SOFTNESS), 0, 1)
    sheet = np.zeros((*shares.shape, 4), np.uint8)
    sheet[..., :3] = light.astype(np.uint8).repeat(2, axis=0).repeat(2, axis=1)
    return _scaled(sheet, (shares * shares * (3 - 2 * shares) * 255).astype(np.uint8))


def _bent(board: Board, on_the_grid: Pixels, trace: Pixels) -> Pixels:
    height, width, _ = on_the_grid.shape
    colours = on_the_grid.view(np.uint32)[..., 0]
    sheet = np.where(trace[..., 0] == NOWHERE, 0, colours).astype(np.uint32)
    moved = (trace[..., 0] != NOWHERE) & ((trace[..., 0] != STILL) | (trace[..., 1] != STILL))
    rows, columns = np.nonzero(moved)
    x, y = columns + trace[rows, columns, 0] - STILL, rows + trace[rows, columns, 1] - STILL
    inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
    sheet[rows, columns] = colours[y * inside, x * inside] * inside
    if (dug := _dug(board)).any():
        sheet = np.where(dug.repeat(DOTS, axis=0).repeat(DOTS, axis=1), colours, sheet)
    floor = sheet.view(np.uint8).reshape(height, width, 4)
    return np.maximum(floor, _scaled(_spread(floor), trace[..., 2]))


def _dug(board: Board) -> Flags:
    """Flag the known cells that play has changed, which the picture's lines know nothing of."""
    flags, (left, top) = np.zeros_like(board.known), board.view.origin
    for x, y in board.view.dug:
        flags[y - top, x - left] = True
    return flags


def _spread(sheet: Pixels) -> Pixels:
    """Carry the light three dots each way, which is over a wall's line and onto its far half."""
    for diagonally in (False, True, False):
        wider = sheet.copy()
        np.maximum(wider[:, 1:], sheet[:, :-1], out=wider[:, 1:])
        np.maximum(wider[:, :-1], sheet[:, 1:], out=wider[:, :-1])
        rows = wider.copy() if diagonally else sheet
        np.maximum(wider[1:], rows[:-1], out=wider[1:])
        np.maximum(wider[:-1], rows[1:], out=wider[:-1])
        sheet = wider
    return sheet


def _scaled(sheet: Pixels, shares: Pixels) -> Pixels:
    """Multiply each dot by its share of 255, two channels at a time."""
    packed, by = sheet.view(np.uint32)[..., 0], shares.astype(np.uint32) + (shares > 0)
    pairs = np.uint32(0x00FF00FF)
    scaled = (packed & pairs) * by >> 8 & pairs | (packed >> 8 & pairs) * by & ~pairs
    return np.asarray(scaled.view(np.uint8).reshape(sheet.shape))
