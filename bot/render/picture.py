"""From a map view to encoded bytes."""

from PIL import Image

from bot.render.art_fog import shade_art
from bot.render.art_overlay import paint_art, paint_wall_lines
from bot.render.artwork import Artwork
from bot.render.board import Board
from bot.render.border import paint_border
from bot.render.doors import paint_curtains, paint_doors, paint_stair_arrows
from bot.render.flames import paint_flames
from bot.render.jpegs import jpeg
from bot.render.marks import paint_over_tokens, paint_under_tokens
from bot.render.props import paint_behind_curves, paint_props, standing
from bot.render.rulers import paint_rulers
from bot.render.scenery import paint_scenery
from bot.render.styles import look_for
from bot.render.tokens import paint_tokens
from bot.render.weather import paint_weather
from engine.base.grid import Cell
from engine.catalog.vocabulary import MapStyle, Tile
from engine.views.picture import MapView, Token

# Each pair is a map's longest side in cells, and the pixels to a cell for maps up to that size.
# There are few sizes, so that cached tiles are reused.
_SIZES = ((22, 48), (30, 40), (40, 32), (56, 24), (100, 16), (170, 12))
_SMALLEST = 8
# Ink is saved at a lower quality, because its hatching costs more bytes and shows the loss less.
_PAINTED_QUALITY, _INK_QUALITY = 85, 76


def cell_pixels(view: MapView) -> int:
    longest = max(view.columns, view.rows)
    return next((px for cells, px in _SIZES if longest <= cells), _SMALLEST)


def paint(view: MapView, style: MapStyle, art: Artwork | None = None) -> Board:
    board = Board(view, look_for(view.theme, view.sky, style, cell_pixels(view)))
    art = art if style == "painted" else None
    things = _on_art(board, art) if art else _in_our_style(board)
    paint_border(board)
    paint_flames(board)
    paint_curtains(board)
    paint_doors(board, on_art=art is not None)
    paint_stair_arrows(board, things)
    paint_under_tokens(board)
    paint_tokens(board)
    paint_over_tokens(board)
    paint_rulers(board)
    return board


def _in_our_style(board: Board) -> list[tuple[Cell, Tile]]:
    things = standing(board)
    paint_scenery(board, things)
    paint_behind_curves(board, things)
    return things


def _on_art(board: Board, art: Artwork) -> list[tuple[Cell, Tile]]:
    repainted = set(board.view.repainted)
    things = [(cell, tile) for cell, tile in standing(board) if cell in repainted]
    paint_art(board, art)
    paint_props(board, things, tall=False)
    paint_props(board, things, tall=True)
    paint_weather(board)
    shade_art(board, art)
    paint_wall_lines(board)
    return things


def draw(view: MapView, style: MapStyle = "painted", art: Artwork | None = None) -> Image.Image:
    return paint(view, style, art).finished().convert("RGB")


def render(view: MapView, style: MapStyle = "painted", art: Artwork | None = None) -> bytes:
    """Draw a map as a JPEG, which encodes much faster than PNG or WebP and suits smooth light."""
    # Colour at half resolution saves a third of the encoder's time. Lettering and outlines are
    # light on dark or dark on light, so they lose nothing by it.
    picture = paint(view, style, art).finished()
    quality = _INK_QUALITY if style == "ink" else _PAINTED_QUALITY
    return jpeg(picture, quality, subsampling="4:2:0")


def warm_up() -> None:
    """Load the fonts, the tables and the encoder, which is a quarter of a first picture's time."""
    token = Token(cell=(0, 0), label="A", name="", icon="")
    floor = (Tile("stone_floor"),)
    view = MapView(
        origin=(0, 0), columns=1, rows=1, palette=floor, tiles=(1,), light=(0,), tokens=(token,)
    )
    render(view)
