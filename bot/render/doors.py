"""Doors and stair arrows. They are painted after the lighting, to stay clear out of sight too."""

import numpy as np
from PIL import Image

from bot.render.board import Board, where
from bot.render.sketch import INK, Colour, Point, Sketch, mix, shade
from bot.render.sprites import kept
from bot.render.styles import Look
from engine.base.grid import SIDES, STEP, Cell, beside, edge_key
from engine.catalog.tables import terrains
from engine.catalog.vocabulary import DoorLook, Tile

_WOOD, _IRON, _SECRET, _POST = "#c9802f", "#aab6c6", "#b478ff", "#ddd5c6"
_CLOTH, _LEAST_SIGN = "#c8506a", 32
_POSITIONS = {
    "closed": ("door_closed", "#ffd9a0"),
    "open": ("door_open", "#9cf060"),
    "broken": ("image_broken_variant", "#ff8d7a"),
}
_BADGES = {
    "locked": ("lock", "#ffd23e"),
    "sealed": ("lock", "#c9a6ff"),
    "stuck": ("hand_back_right", "#ffffff"),
    "barred": ("minus_thick", "#ff8d7a"),
}


def paint_doors(board: Board, *, on_art: bool) -> None:
    """A map's own picture has its own doors, which get only a small sign of their state."""
    view = board.view
    added = {edge_key(*each) for each in view.hung}
    for door in view.doors:
        dx, dy = STEP[door.side]
        seen = view.in_sight(door.cell) or view.in_sight(beside(door.cell, door.side))
        if on_art and not door.look.secret and edge_key(door.cell, door.side) not in added:
            sprite = _door_sign(board.px, door.look, seen=seen)
        else:
            sprite = _door(board.look, door.look, upright=bool(dx), seen=seen, hidden=door.hidden)
        board.stamp(sprite, door.cell[0] + 0.5 + dx / 2, door.cell[1] + 0.5 + dy / 2)


@kept
def _door_sign(px: int, door: DoorLook, *, seen: bool) -> Image.Image:
    sketch = Sketch(max(px, _LEAST_SIGN))
    icon, colour = _BADGES.get(door.fast or "", _POSITIONS[door.position])
    tone = colour if seen else mix(colour, (52, 64, 98), 0.42)
    sketch.disc((0.5, 0.5), 0.21, INK, tone, width=0.025)
    sketch.icon(icon, (0.5, 0.49), 0.28, tone, None)
    return sketch.sprite()


def paint_curtains(board: Board) -> None:
    if not any(tile.curtains for tile in board.view.palette):
        return
    curtains = np.array([0, *(tile.curtains for tile in board.view.palette)])[board.tiles]
    for row, column in where(curtains > 0):
        x, y = board.cell(row, column)
        for slot, side in enumerate(SIDES):
            if curtains[row, column] >> slot & 1:
                dx, dy = STEP[side]
                board.stamp(
                    _curtain(board.px, upright=bool(dx)), x + 0.5 + dx / 2, y + 0.5 + dy / 2
                )


@kept
def _curtain(px: int, *, upright: bool) -> Image.Image:
    sketch = Sketch(px)
    folds = [(step / 8, 0.5 + (0.05 if step % 2 else -0.05)) for step in range(9)]
    for colour, width in ((INK, 0.13), (_CLOTH, 0.07)):
        sketch.line(folds, colour, width)
    return sketch.sprite().rotate(90 if upright else 0)


def paint_stair_arrows(board: Board, things: list[tuple[Cell, Tile]]) -> None:
    for cell, tile in things:
        if way := terrains()[tile.terrain].stairs:
            board.stamp_on(_arrow(board.px, way, seen=board.view.in_sight(cell)), cell)


@kept
def _arrow(px: int, way: str, *, seen: bool) -> Image.Image:
    sketch = Sketch(px)
    sketch.icon(f"arrow_{way}_bold", (0.5, 0.5), 0.66, "white" if seen else "#c4cde8")
    return sketch.sprite()


@kept
def _door(look: Look, door: DoorLook, *, upright: bool, seen: bool, hidden: bool) -> Image.Image:
    def tone(colour: str) -> Colour:
        if look.ink:
            return mix(colour, "white", 0.45 if colour == _SECRET else 0.75)
        return colour if seen else mix(colour, (52, 64, 98), 0.42)

    # The door is drawn horizontally, and transposed at the end if it is upright.
    sketch = Sketch(look.px, margin=0.3)
    leaf = tone(_SECRET if door.secret else _IRON if door.kind == "portcullis" else _WOOD)
    if door.position == "broken":
        _splinters(sketch, leaf)
    elif door.kind == "portcullis":
        _grille(sketch, leaf, raised=door.position == "open")
    elif door.position == "open":
        _swung(sketch, leaf, slats=door.kind == "gate")
    elif door.kind == "gate":
        _slats(sketch, (0.08, 0.5), (0.92, 0.5), leaf)
    else:
        _leaf(sketch, leaf, dashed=hidden)
    for x in (0, 1):
        sketch.box((x - 0.11, 0.33), (x + 0.11, 0.67), INK if look.ink else tone(_POST))
    if upright:
        sketch.image.paste(sketch.image.transpose(Image.Transpose.TRANSPOSE))
    _badge(sketch, door, hidden=hidden)
    return sketch.sprite(shadow=0 if look.ink else 0.5)


def _leaf(sketch: Sketch, colour: Colour, *, dashed: bool) -> None:
    sketch.box((0.08, 0.36), (0.92, 0.64), INK if dashed else colour, width=0.04)
    if dashed:
        for left in (0.1, 0.72):
            sketch.box((left, 0.39), (left + 0.18, 0.61), colour, None)
        return
    sketch.line([(0.12, 0.5), (0.88, 0.5)], shade(colour, -0.35), 0.02)
    for x in (0.28, 0.72):
        sketch.line([(x, 0.38), (x, 0.62)], shade(colour, -0.6), 0.06)


def _swung(sketch: Sketch, colour: Colour, *, slats: bool) -> None:
    hinge, tip = (0.13, 0.5), (0.33, 1.2)
    for left in (0.24, 0.44, 0.64):
        sketch.line([(left, 0.5), (left + 0.12, 0.5)], shade(colour, -0.25), 0.045)
    if slats:
        _slats(sketch, hinge, tip, colour)
    else:
        sketch.line([hinge, tip], INK, 0.21)
        sketch.line([(0.14, 0.54), (0.32, 1.165)], colour, 0.135)


def _slats(sketch: Sketch, start: Point, end: Point, colour: Colour) -> None:
    dx, dy = end[0] - start[0], end[1] - start[1]
    strokes = [[start, end]]
    for share in (0.2, 0.4, 0.6, 0.8):
        x, y = start[0] + dx * share, start[1] + dy * share
        strokes.append([(x - dy * 0.2, y + dx * 0.2), (x + dy * 0.2, y - dx * 0.2)])
    for tone, width in ((INK, 0.125), (colour, 0.065)):
        for stroke in strokes:
            sketch.line(stroke, tone, width)


def _grille(sketch: Sketch, colour: Colour, *, raised: bool) -> None:
    if not raised:
        sketch.box((0.05, 0.44), (0.95, 0.56), shade(colour, -0.4))
    for x in (0.22, 0.41, 0.59, 0.78):
        sketch.disc((x, 0.5), 0.05 if raised else 0.105, INK if raised else colour)


def _splinters(sketch: Sketch, colour: Colour) -> None:
    sketch.shape([(0.1, 0.38), (0.36, 0.38), (0.25, 0.48), (0.4, 0.55), (0.1, 0.63)], colour)
    sketch.shape([(0.9, 0.38), (0.72, 0.4), (0.79, 0.5), (0.64, 0.62), (0.9, 0.63)], colour)
    sketch.shape([(0.3, 0.8), (0.62, 0.7), (0.64, 0.8), (0.34, 0.92)], colour)
    sketch.shape([(0.46, 0.14), (0.7, 0.24), (0.65, 0.32), (0.44, 0.23)], colour)


def _badge(sketch: Sketch, door: DoorLook, *, hidden: bool) -> None:
    if door.secret:
        at = (0.5, 0.5) if door.position == "closed" and not door.fast else (0.88, 0.2)
        sketch.disc(at, 0.23, "#2b1650" if hidden else "#6b2fd0", _SECRET if hidden else "white")
        sketch.text("S", (at[0], at[1] - 0.01), 0.34, "white")
    # A portcullis is plainly heavy without being labelled so.
    if door.fast and door.fast != "heavy":
        icon, colour = _BADGES[door.fast]
        sketch.disc((0.5, 0.5), 0.27, INK, colour)
        sketch.icon(icon, (0.5, 0.49), 0.36, colour, None)
