"""From a map view to encoded bytes."""

from io import BytesIO

from PIL import Image

from bot.render.art import look_for
from bot.render.board import Board
from bot.render.doors import paint_doors, paint_stair_arrows
from bot.render.ground import paint_ground
from bot.render.marks import paint_over_tokens, paint_under_tokens
from bot.render.props import paint_props, paint_shadows, standing
from bot.render.rulers import paint_rulers
from bot.render.shading import shade_board
from bot.render.tokens import paint_tokens
from bot.render.walls import paint_walls
from engine.dungeon.kinds import MapStyle
from engine.views.picture import MapView

# The longest side in cells, and the pixels to a cell up to that. Few sizes keep the caches warm.
_SIZES = ((22, 48), (30, 40), (40, 32), (56, 24), (100, 16), (170, 12))
_SMALLEST = 8
# Painted, then ink, whose hatching costs more bytes and shows the loss less.
_QUALITY = (85, 76)


def cell_pixels(view: MapView) -> int:
    longest = max(view.columns, view.rows)
    return next((px for cells, px in _SIZES if longest <= cells), _SMALLEST)


def paint(view: MapView, style: MapStyle) -> Board:
    board = Board(view, look_for(view.theme, view.sky, style, cell_pixels(view)))
    things = standing(board)
    paint_ground(board)
    paint_shadows(board, things)
    paint_props(board, things, tall=False)
    paint_walls(board)
    paint_props(board, things, tall=True)
    shade_board(board)
    paint_doors(board)
    paint_stair_arrows(board, things)
    paint_under_tokens(board)
    paint_tokens(board)
    paint_over_tokens(board)
    paint_rulers(board)
    return board


def draw(view: MapView, style: MapStyle = "painted") -> Image.Image:
    return paint(view, style).finished().convert("RGB")


def render(view: MapView, style: MapStyle = "painted") -> bytes:
    """A JPEG. It encodes several times faster than PNG or WebP, and smooth light suits it."""
    out = BytesIO()
    # Colour at half resolution saves a third of the encoder's time. Lettering and outlines are
    # light on dark or dark on light, so they lose nothing by it.
    picture = paint(view, style).finished()
    picture.save(out, "JPEG", quality=_QUALITY[style == "ink"], subsampling="4:2:0")
    return out.getvalue()
