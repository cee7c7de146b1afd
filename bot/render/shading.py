"""Light and memory: one smooth sheet of colour that the painted map is multiplied by."""

import numpy as np
from PIL import Image, ImageChops

from bot.render.board import Board, Flags
from bot.render.noise import Field, to_image
from engine.dungeon.grid import edge_key, parse_edge_key
from engine.rules.tables import door_kinds
from engine.views.picture import UNLIT

# Samples across a cell. The sheet is blurred by half a sample, which a wall's width hides.
_SAMPLES = 4


def shade_board(board: Board) -> None:
    joined_across, joined_down = _joined(board)
    colours = _cell_colours(board)
    wide = _interpolate(colours.transpose(1, 0, 2), joined_down.T).transpose(1, 0, 2)
    sheet = _interpolate(wide, joined_across.repeat(_SAMPLES, axis=1))
    _light_walls(sheet, board.known.repeat(_SAMPLES, axis=0).repeat(_SAMPLES, axis=1))
    light = to_image(sheet).resize(board.image.size, Image.Resampling.BILINEAR)
    board.image = ImageChops.multiply(board.image, light)


def _cell_colours(board: Board) -> Field:
    look = board.look
    packed = np.array(board.view.light).reshape(board.tiles.shape)
    lit = np.dstack([packed >> 16, packed >> 8 & 255, packed & 255]).astype(np.float32)
    if look.ink:
        lit = 255 - (255 - lit) * 0.16
    unlit = np.where(board.known[..., None], look.remembered, look.unknown)
    return np.where((packed != UNLIT)[..., None], lit, unlit).astype(np.float32)


def _joined(board: Board) -> tuple[Flags, Flags]:
    """The edges between known cells that light can pass."""
    across, down = board.across == 0, board.down == 0
    left, top = board.view.origin
    for door in board.view.doors:
        if door.look.position != "closed" or not door_kinds()[door.look.kind].opaque:
            (x, y), side = parse_edge_key(edge_key(door.cell, door.side))
            (across if side == "north" else down)[y - top, x - left] = True
    known = board.known
    return across[1:-1] & known[:-1] & known[1:], down[:, 1:-1] & known[:, :-1] & known[:, 1:]


def _interpolate(values: Field, joined: Flags) -> Field:
    """Stretch the first axis, leaning each sample towards the neighbour that it is joined to."""
    gap = np.zeros((len(values) + 1, *values.shape[1:]), np.float32)
    gap[1:-1] = (values[1:] - values[:-1]) * joined[..., None]
    offsets = (np.arange(_SAMPLES) + 0.5) / _SAMPLES - 0.5
    samples = [values + (gap[1:] if at > 0 else gap[:-1]) * np.float32(at) for at in offsets]
    return np.stack(samples, axis=1).reshape(-1, *values.shape[1:])


def _light_walls(sheet: Field, known: Flags) -> None:
    """Carry the light one sample into the unknown, which is as far as a wall's top reaches."""
    for colours, reached in ((sheet, known), (sheet.transpose(1, 0, 2), known.T)):
        for source, target in ((np.s_[:-1], np.s_[1:]), (np.s_[1:], np.s_[:-1])):
            edge = reached[source] & ~reached[target]
            colours[target][edge] = colours[source][edge]
            reached[target] |= edge
