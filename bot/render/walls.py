"""Walls, the hatched rock behind them, and the fog where known floor gives out.

Each cell gets one overlay, shaded from its distance to the walls that touch it. The overlay
depends only on the twelve edges at the cell's corners, so a few dozen serve a whole dungeon.
"""

from functools import lru_cache
from itertools import combinations

import numpy as np
from PIL import Image

from bot.render.board import AROUND, Board, Flags, Grid, fill, runs, where
from bot.render.masonry import (
    HATCH_REACH,
    INNER,
    OUTER,
    PERIOD,
    face_of,
    hatching,
    outlined,
    wall_tops,
)
from bot.render.noise import (
    Field,
    Pixels,
    blend,
    cell_axes,
    clouds,
    distance_to_cell,
    ease,
    patch,
    ramp,
    to_pixels,
    to_veil,
)
from bot.render.sketch import INK, Sketch
from bot.render.sprites import kept
from bot.render.styles import Look
from engine.dungeon.grid import CORNERS

# An edge that touches a cell, as the x and y of its start and whether it runs across.
Span = tuple[int, int, bool]
_EDGES = (
    *((x, y, True) for y in (0, 1) for x in (-1, 0, 1)),
    *((x, y, False) for x in (0, 1) for y in (-1, 0, 1)),
)
_OWN_EDGES = ((0, 0, True), (0, 1, True), (0, 0, False), (1, 0, False))
_CAVE_CORNER = 0.75  # the radius to which natural rock rounds a corner
_BUILT = ("blocks", "logs", "bars", "runes")
_FLOOR, _ROCK, _FOG = range(3)


def paint_walls(board: Board) -> None:
    look, view = board.look, board.view
    across = np.pad(board.walls(board.across), ((0, 0), (1, 1)))
    down = np.pad(board.walls(board.down), ((1, 1), (0, 0)))
    edges = np.stack(
        [
            across[y : y + view.rows, x + 1 : x + 1 + view.columns]
            if runs_across
            else down[y + 1 : y + 1 + view.rows, x : x + view.columns]
            for x, y, runs_across in _EDGES
        ],
        axis=2,
    )
    fog = _fog_masks(board)
    _drop_hidden_edges(edges, board.known)
    # An unknown cell that opens off a known one is no rock, so it gets no hatching.
    kinds = np.where(board.known, _FLOOR, np.where(board.neighbours(board.known), _FOG, _ROCK))
    touched = edges.any(axis=2) | (fog > 0)
    _blank(board)
    veils = []
    for (row, column), around, kind, misty in zip(
        where(touched),
        edges[touched].tolist(),
        kinds[touched].tolist(),
        fog[touched].tolist(),
        strict=True,
    ):
        phase = (view.origin[0] + column) % PERIOD, (view.origin[1] + row) % PERIOD
        # By name, so that maps with different sets of materials share their tiles.
        tile = _overlay(look, tuple(map(board.faces.__getitem__, around)), kind, misty, phase)
        if kind == _FLOOR:
            veils.append(tile)
        else:
            board.lay(tile, row, column)
    board.veil(touched & board.known, veils)
    _paint_pillars(board)


def _drop_hidden_edges(edges: Grid, known: Flags) -> None:
    """A wall that meets one of the cell's own at a corner is nowhere the nearer of the two.

    Leaving it out halves the number of overlays, so that a busy bot's all fit in the cache.
    """
    for index, (x, y, runs_across) in enumerate(_EDGES):
        if (x, y, runs_across) not in _OWN_EDGES:
            own = _EDGES.index((0, max(y, 0), True)), _EDGES.index((max(x, 0), 0, False))
            hidden = (edges[..., own[0]] | edges[..., own[1]]) > 0
            # The two at the north-west corner throw their shadows on the floor.
            edges[..., index] *= ~hidden | known if x + y < 0 else ~hidden


def _fog_masks(board: Board) -> Grid:
    """A corner adds nothing to the fog of a side next to it."""
    fog = board.neighbours(~board.known) * board.known
    sides = fog & 0b01010101
    return np.asarray(fog & ~(sides << 1 | sides >> 1 | sides << 7))


def paint_fog(board: Board) -> None:
    """The fog without the walls, for ground that has its own."""
    fog = _fog_masks(board)
    left, top = board.view.origin
    veils = [
        _mist(board.look, int(fog[row, x]), ((left + x) % PERIOD, (top + row) % PERIOD))
        for row, x in where(fog > 0)
    ]
    _blank(board)
    board.veil(fog > 0, veils)


def _mist(look: Look, fog: int, phase: tuple[int, int]) -> Pixels:
    return _overlay(look, ("",) * len(_EDGES), _FLOOR, fog, phase)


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


@kept
def _overlay(
    look: Look,
    edges: tuple[str, ...],
    kind: int,
    fog: int,
    phase: tuple[int, int],
) -> Pixels:
    """A veil to blend over a known cell, or a tile to replace an unknown one."""
    px = look.px
    materials = [edge for edge in edges if edge]
    spans = [span for span, edge in zip(_EDGES, edges, strict=True) if edge]
    colour = np.full((px, px, 3), look.void, np.float32)
    alpha = _fog(px, fog, phase)
    if not spans:
        return to_veil(colour, alpha)
    wander = patch(clouds("rock", px * PERIOD, 7), px, *phase)
    natural = [face_of(material)[1] not in _BUILT for material in materials]
    away, nearest = _wall_distance(px, spans, natural, kind)
    away += wander * np.array(natural)[nearest] * look.rough * (1 if kind == _FLOOR else -0.5)
    reach = INNER if kind == _FLOOR else OUTER
    if kind == _ROCK:
        hatch = patch(hatching(px), px, *phase)
        fade = ramp(away + wander * 0.14, HATCH_REACH, HATCH_REACH - (0.08 if look.ink else 0.4))
        colour = blend(colour, look.hatch, hatch * fade)
    if kind == _FLOOR:
        shadow = _shadow(look, spans, away)
        both = alpha + shadow * (1 - alpha)
        colour *= (alpha / np.maximum(both, 1e-6))[..., None]
        alpha = both
    body = _body(look, materials, spans, nearest, phase)
    body = outlined(look, body, away, reach)
    cover = ramp(away, reach + 0.5 / px, reach - 0.5 / px)
    total = cover + alpha * (1 - cover) if kind == _FLOOR else np.ones_like(cover)
    colour = blend(colour, body, cover / np.maximum(total, 1e-6))
    return to_veil(colour, total) if kind == _FLOOR else to_pixels(colour)


def _wall_distance(
    px: int, spans: list[Span], natural: list[bool], kind: int
) -> tuple[Field, Grid]:
    """From each pixel to the nearest wall, and which wall that is."""
    own = [span in _OWN_EDGES for span in spans]
    distances = np.stack([_distance(px, *span) for span in spans])
    if kind == _FOG:
        # A wall that only ends here should not swell into the opening.
        distances[np.logical_not(own)] += OUTER - INNER
    away = distances.min(axis=0)
    rock = [i for i in range(len(spans)) if own[i] and natural[i] and kind == _FLOOR]
    for a, b in combinations(rock, 2):
        if spans[a][2] != spans[b][2]:
            inset = np.maximum(_CAVE_CORNER - distances[[a, b]], 0)
            away = np.minimum(away, _CAVE_CORNER - np.hypot(*inset) + (inset == 0).any(axis=0))
    return away, distances.argmin(axis=0)


@lru_cache(maxsize=256)
def _distance(px: int, x: int, y: int, runs_across: bool, shift: float = 0) -> Field:
    xs, ys = cell_axes(px)
    along, off = (
        (xs - shift - x, ys - shift - y) if runs_across else (ys - shift - y, xs - shift - x)
    )
    return np.asarray(np.hypot(along - np.clip(along, 0, 1), off), np.float32)


def _fog(px: int, fog: int, phase: tuple[int, int]) -> Field:
    clear = np.ones((px, px), np.float32)
    reach = 0.55 + 0.12 * patch(clouds("fog", px * PERIOD, 4), px, *phase)
    for i, offset in enumerate(AROUND):
        if fog >> i & 1:
            clear *= ease(ramp(distance_to_cell(px, *offset) / reach, 0, 1))
    return np.asarray(1 - clear, np.float32)


def _shadow(look: Look, spans: list[Span], away: Field) -> Field:
    """Gloom along the foot of every wall, and a longer shadow to the south-east."""
    shifts = (0.1, 0.26, 0.42) if look.sun else (0.12,)
    cast = np.min([_distance(look.px, *span, shift) for span in spans for shift in shifts], axis=0)
    if look.ink:
        return np.asarray(ramp(cast, 0.14, 0.12) * 0.16, np.float32)
    gloom = ramp(away, 0.42, 0.05) ** 2 * 0.42
    return np.asarray(np.maximum(gloom, ease(ramp(cast, 0.24, 0.08)) * 0.36))


def _body(
    look: Look,
    materials: list[str],
    spans: list[Span],
    nearest: Grid,
    phase: tuple[int, int],
) -> Field:
    px = look.px
    patches = []
    for material, (_, _, runs_across) in zip(materials, spans, strict=True):
        sheet = wall_tops(look, material)
        patches.append(patch(sheet if runs_across else sheet.transpose(1, 0, 2), px, *phase))
    if len(patches) == 1:
        return patches[0]
    chosen = nearest * px**2 + np.arange(px**2).reshape(px, px)
    return np.array(patches).reshape(-1, 3).take(chosen, axis=0)
