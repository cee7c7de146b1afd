"""Light and memory: one smooth sheet of colour that the painted map is multiplied by."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from bot.render.board import Board, Flags
from bot.render.noise import Field, Pixels, to_pixels
from bot.render.styles import grounds, terrain_art
from engine.base.grid import edge_key, parse_edge_key
from engine.catalog.tables import door_kinds, terrains
from engine.catalog.vocabulary import Tile
from engine.views.picture import UNLIT

# Light is sampled this many times across a cell. It blurs by half a sample, which a wall hides.
_SAMPLES = 4
_TINY = 16  # pixels to a cell, below which half as many samples will do
_STRIP = 16  # rows of samples


def shade_board(board: Board) -> None:
    known, (across, down) = board.known, clear_edges(board)
    joined = across & known[:-1] & known[1:], down & known[:, :-1] & known[:, 1:]
    multiply(board, _smooth(board, cell_colours(board, board.look.remembered), joined))
    if board.look.haze:
        faded = board.known & (np.array(board.view.light).reshape(board.known.shape) == UNLIT)
        haze = faded[..., None] * np.array(board.look.haze, np.float32)
        for rows, extra in _bands(board, _smooth(board, haze, joined)):
            np.minimum(extra + rows, 255, out=rows, casting="unsafe")


def multiply(board: Board, samples: Pixels) -> None:
    for rows, light in _bands(board, samples):
        np.multiply(light, rows, out=light)
        np.right_shift(light, 8, out=rows, casting="unsafe")


def stretched(values: Field, joined: tuple[Flags, Flags], samples: int) -> Field:
    """Expand each cell's value to several samples, blending across the edges that are joined."""
    across, down = joined
    wide = _interpolate(values.transpose(1, 0, 2), down.T, samples).transpose(1, 0, 2)
    return _interpolate(wide, across.repeat(samples, axis=1), samples)


def _smooth(board: Board, colours: Field, joined: tuple[Flags, Flags]) -> Pixels:
    count = _SAMPLES if board.px >= _TINY else _SAMPLES // 2
    sheet = to_pixels(stretched(colours, joined, count))
    _light_walls(sheet, board.known.repeat(count, axis=0).repeat(count, axis=1))
    return sheet


def _bands(board: Board, samples: Pixels) -> Iterator[tuple[Pixels, NDArray[np.uint16]]]:
    """The board's pixel rows, a set at a time, with `samples` stretched over them.

    Stretching the whole sheet and multiplying by it in Pillow takes four times as long. Each set
    here is the rows that lie equally far between two rows of samples, so one addition in 8.8
    fixed point gets from one set's colours to the next.
    """
    height, width, _ = board.pixels.shape
    step = height // len(samples)
    knots = _widened(samples, width // samples.shape[1])
    knots = np.concatenate([knots[:1], knots, knots[-1:]])
    pixels, half = board.pixels.reshape(height, -1), step // 2
    # The work is done a strip at a time, so that it stays in the processor's cache.
    for first in range(0, len(samples), _STRIP):
        near = knots[first : first + _STRIP + 2].astype(np.int16)
        # Negative slopes wrap round in unsigned sums, and come out right.
        slope = ((near[1:] - near[:-1]) * np.int16(256 // step)).view(np.uint16)
        level = near[:-1].view(np.uint16) << 8
        strip, work = pixels[first * step : (first + _STRIP) * step], np.empty_like(level)
        for offset in range(-half, step - half):
            used = np.s_[1:] if offset < 0 else np.s_[:-1]
            yield strip[offset % step :: step], np.right_shift(level[used], 8, out=work[used])
            level += slope


def _widened(samples: Pixels, step: int) -> Pixels:
    """Stretch each row. It is done to columns and turned back, as numpy is slow on short axes."""
    columns = _turned(samples)
    knots = np.concatenate([columns[:1], columns, columns[-1:]]).astype(np.uint16)
    shares = ((np.arange(step) + (step + 1) % 2 / 2) * 256 / step).astype(np.uint16)
    levels = (knots[1:] - knots[:-1])[:, None] * shares[:, None]
    levels += (knots[:-1] << 8)[:, None]
    levels >>= 8
    tall = levels.astype(np.uint8).reshape(-1, columns.shape[1])
    return _turned(tall[step // 2 :][: len(columns) * step])


def _turned(pixels: Pixels) -> Pixels:
    """Swap the rows and columns, moving each pixel's four channels as one number."""
    whole = np.ascontiguousarray(pixels).reshape(len(pixels), -1).view(np.uint32)
    return np.ascontiguousarray(whole.T).view(np.uint8)


def cell_colours(board: Board, remembered: tuple[int, int, int]) -> Field:
    look = board.look
    packed = np.array(board.view.light).reshape(board.tiles.shape)
    lit = np.dstack([packed >> 16, packed >> 8 & 255, packed & 255]).astype(np.float32)
    vivid = np.array([False, *map(_is_vivid, board.view.palette)])[board.tiles]
    lit[vivid] += (lit[vivid].max(axis=1, keepdims=True) * 0.94 - lit[vivid]) * 0.75
    if look.ink:
        lit = 255 - (255 - lit) * 0.16
    unlit = np.where(board.known[..., None], remembered, look.unknown)
    return np.where((packed != UNLIT)[..., None], lit, unlit).astype(np.float32)


def _is_vivid(tile: Tile) -> bool:
    ground = grounds().get(terrain_art()[tile.terrain].ground or "")
    return ground is not None and ground.vivid


def clear_edges(board: Board) -> tuple[Flags, Flags]:
    """Flag the edges between cells that light can pass, as far as is known."""
    clear = np.array([True, False, *(terrains()[face].clear for face in board.faces[2:])])
    across, down = clear[board.across], clear[board.down]
    left, top = board.view.origin
    for door in board.view.doors:
        if door.look.position != "closed" or not door_kinds()[door.look.kind].opaque:
            (x, y), side = parse_edge_key(edge_key(door.cell, door.side))
            (across if side == "north" else down)[y - top, x - left] = True
    return across[1:-1], down[:, 1:-1]


def _interpolate(values: Field, joined: Flags, count: int) -> Field:
    """Stretch the first axis, leaning each sample towards the neighbour that it is joined to."""
    gap = np.zeros((len(values) + 1, *values.shape[1:]), np.float32)
    gap[1:-1] = (values[1:] - values[:-1]) * joined[..., None]
    offsets = (np.arange(count) + 0.5) / count - 0.5
    samples = [values + (gap[1:] if at > 0 else gap[:-1]) * np.float32(at) for at in offsets]
    return np.stack(samples, axis=1).reshape(-1, *values.shape[1:])


def _light_walls(sheet: Pixels, known: Flags) -> None:
    """Carry the light one sample into the unknown, which is as far as a wall's top reaches."""
    whole = sheet.view(np.uint32)[..., 0]
    for colours, reached in ((whole, known), (whole.T, known.T)):
        for source, target in ((np.s_[:-1], np.s_[1:]), (np.s_[1:], np.s_[:-1])):
            edge = reached[source] & ~reached[target]
            np.copyto(colours[target], colours[source], where=edge)
            reached[target] |= edge
