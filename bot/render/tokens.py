"""Creatures. Shape tells friend from foe, so nobody has to rely on colour."""

import math
from base64 import b64decode
from collections import defaultdict
from io import BytesIO
from operator import attrgetter
from typing import NamedTuple

from PIL import Image, ImageFilter

from bot.render.board import Board
from bot.render.sketch import INK, Colour, Sketch, mix, polar, shade, text_width
from bot.render.sprites import kept
from bot.render.token_art import UNKNOWN_GLYPH, TokenArt, art_for, token_table
from engine.base.grid import Cell, rectangle
from engine.catalog.vocabulary import Health
from engine.views.picture import Token, TokenSide

_ICONS = token_table().icons
_CLASS_COLOURS = {
    **dict.fromkeys(("thief", "rogue", "ranger", "monk"), "#12836a"),
    **dict.fromkeys(("cleric", "druid", "bard"), "#0f7fa0"),
    **dict.fromkeys(("mage", "wizard", "sorcerer", "warlock"), "#7444d4"),
}
_SIDE_COLOURS = {"party": "#1f66d0", "ally": "#288438", "neutral": "#946a0c"}
_FOE_RED, _FOE_EDGE, _FOE_DARK = "#e8242c", "#ff8f80", "#2a0a0e"
_HEALTH: dict[Health, tuple[float, str]] = {
    "hurt": (0.75, "#8fe04a"),
    "bloodied": (0.5, "#ffd23e"),
    "critical": (0.22, "#ff5040"),
    "down": (0, "#ff5040"),
}
_CONDITIONS = {
    "poisoned": ("bottle_tonic_skull", "#9cf060"),
    "asleep": ("sleep", "#b9ceff"),
    "blinded": ("eye_off", "#ffffff"),
    "held": ("link_variant", "#ffd9a0"),
    "stunned": ("creation", "#ffe45c"),
    "frightened": ("ghost", "#e0c2ff"),
    "burning": ("fire", "#ff9a3c"),
    "prone": ("arrow_collapse_down", "#ffffff"),
    "chilled": ("snowflake", "#a8e6ff"),
    "unconscious": ("sleep", "#ff8f80"),
    "deafened": ("ear_hearing_off", "#ffffff"),
    "charmed": ("heart", "#ff9ad0"),
    "paralyzed": ("flash", "#ffe45c"),
    "petrified": ("cube", "#cccccc"),
    "restrained": ("link_variant", "#ffffff"),
    "incapacitated": ("pause", "#ffffff"),
    "invisible": ("eye_off_outline", "#a8e6ff"),
    "hidden": ("incognito", "#a8e6ff"),
    "raging": ("emoticon_angry", "#ff9a3c"),
    "stable": ("heart_pulse", "#9cf060"),
    "mighty": ("arm_flex", "#ffd9a0"),
    "night_eyed": ("eye", "#ffe45c"),
    "water_walking": ("waves", "#a8e6ff"),
    "surprised": ("exclamation_thick", "#ffe45c"),
    "defending": ("shield", "#ffffff"),
    "grappled": ("hand_back_right", "#ffd9a0"),
    "webbed": ("spider_web", "#ffffff"),
    "slowed": ("snail", "#b9ceff"),
    "disarmed": ("hand_back_left_off", "#ffffff"),
    "weakened": ("arrow_down_bold", "#e0c2ff"),
    "exposed": ("target", "#ffe45c"),
    "warded": ("shield_star", "#a8e6ff"),
    "hasted": ("run_fast", "#9cf060"),
    "enraged": ("sword_cross", "#ff9a3c"),
    "envenomed": ("bottle_tonic_skull", "#9cf060"),
    "bleeding": ("water", "#ff5040"),
    "blessed": ("star_four_points", "#ffe9a0"),
    "buried": ("shovel", "#ffd9a0"),
    "sinking": ("chevron_triple_down", "#ffd9a0"),
    "slimed": ("liquid_spot", "#9cf060"),
    "dazed": ("head_question", "#ffe45c"),
    "ethereal": ("blur", "#a8e6ff"),
    "astral": ("meditation", "#e0c2ff"),
    "suffocating": ("lungs", "#ff8f80"),
    "hungry": ("food_drumstick_off", "#ffd9a0"),
    "thirsty": ("cup_off", "#a8e6ff"),
}
_MAX_BADGES = 3
# The opacity of the halo, by that of the blurred token.
_HALO = [min(alpha * 5 // 2, 210) for alpha in range(256)]
# On an overview, tokens keep this many pixels and so overhang their cells.
_LEAST_PX = 28
# Tokens in one cell shrink to this share of it, and stand this far from its middle.
_SHARING, _APART = 0.68, 0.3


class _Face(NamedTuple):
    label: str
    side: TokenSide
    size: int
    health: Health
    conditions: tuple[str, ...]
    portrait: str
    hidden: bool


_FACE_OF = attrgetter(*_Face._fields)


def paint_tokens(board: Board) -> None:
    shown = [token for token in board.view.tokens if _overlaps(board, token)]
    sharers = _sharers(shown)

    def layer(token: Token) -> tuple[bool, bool, float]:
        """The dead go under the living; lower ones go first, so that labels stay on top."""
        row = token.cell[1] + _APART * math.sin(sharers.get(id(token), 0))
        return token.health != "dead", id(token) in sharers, -row

    for token in sorted(shown, key=layer):
        px = max(board.px, _LEAST_PX) if token.size == 1 else board.px
        centre = token.cell[0] + token.size / 2, token.cell[1] + token.size / 2
        if id(token) in sharers:
            px, centre = round(px * _SHARING), polar(centre, sharers[id(token)], _APART)
        # Without its place and name, a token shares its sprite with all that look like it.
        board.stamp(_token(_Face._make(_FACE_OF(token)), art_of(token), px), *centre)


def art_of(token: Token) -> TokenArt:
    """Only foes are tinted by family. A character is drawn by class, whatever they are called."""
    if token.side == "party":
        glyph = _ICONS[token.icon].glyph if token.icon in _ICONS else UNKNOWN_GLYPH
        return TokenArt(glyph, _CLASS_COLOURS.get(token.icon, _SIDE_COLOURS["party"]))
    art = art_for(token.name, token.icon)
    return art if token.side == "foe" else art._replace(colour=_SIDE_COLOURS[token.side])


def _sharers(tokens: list[Token]) -> dict[int, float]:
    """By the id of each small token that another would hide, return the angle to move it at."""
    crowds: dict[Cell, list[Token]] = defaultdict(list)
    for token in tokens:
        if token.health != "dead":
            for cell in rectangle(token.cell, token.far_cell):
                crowds[cell].append(token)
    return {
        id(token): math.tau * (place / len(crowd) - 3 / 8)
        for crowd in crowds.values()
        for place, token in enumerate(crowd)
        if len(crowd) > 1 and token.size == 1
    }


def _overlaps(board: Board, token: Token) -> bool:
    return board.view.contains(token.cell) or board.view.contains(token.far_cell)


@kept
def _token(token: _Face, art: TokenArt, px: int) -> Image.Image:
    size = token.size
    sketch, middle = Sketch(px, size, size, margin=0.25), size / 2
    colour: Colour = art.colour
    if token.health in ("down", "dead"):
        colour = mix(colour, "#55565c", 0.6 if token.health == "down" else 1)
    _body(sketch, token, colour)
    if token.health == "dead":
        _figure(sketch, token, TokenArt("close_thick", art.colour), colour)
    elif token.portrait:
        face = Image.open(BytesIO(b64decode(token.portrait)))
        # The portrait stays inside the outline, whose shape tells friend from foe.
        sketch.cameo(
            face, (middle, middle), (middle - 0.02) * (0.8 if token.side == "foe" else 0.88)
        )
    else:
        _figure(sketch, token, art, colour)
    _label(sketch, token)
    _health(sketch, token)
    _conditions(sketch, token)
    sprite = _with_halo(sketch.sprite(), px)
    if token.hidden:
        sprite.putalpha(sprite.getchannel("A").point(lambda alpha: alpha * 2 // 3))
    return sprite


def _with_halo(sprite: Image.Image, px: int) -> Image.Image:
    """Darken the ground on every side, so that the outline shows on busy or bright art."""
    spread = sprite.getchannel("A").filter(ImageFilter.BoxBlur(max(px * 0.08, 1)))
    halo = Image.new("RGBA", sprite.size)
    halo.putalpha(spread.point(_HALO))
    return Image.alpha_composite(halo, sprite)


def _figure(sketch: Sketch, token: _Face, art: TokenArt, ground: Colour) -> None:
    x = token.size / 2
    y, size = x - 0.14, token.size * 0.6
    if token.side != "foe":
        size *= 0.87  # the pale rim would swallow the edges of a larger glyph
    if art.wings:
        sketch.icon("bat", (x, y - size * 0.1), size * 1.45, shade(ground, 0.7), None)
        sketch.icon(art.glyph, (x, y + size * 0.04), size * 0.82, "white", ground)
    else:
        sketch.icon(art.glyph, (x, y), size, "white", None)


def _body(sketch: Sketch, token: _Face, colour: Colour) -> None:
    middle = token.size / 2
    centre, radius = (middle, middle), middle - 0.02
    if token.side == "foe":
        # The spikes of a large token are capped, to leave room in the margin for its halo.
        reaches = (min(radius * 1.22, radius + 0.2), radius * 0.92) * 8
        star = [polar(centre, (i + 1) * math.tau / 16, reach) for i, reach in enumerate(reaches)]
        if token.health == "dead":
            sketch.shape(star, _FOE_DARK, shade(_FOE_EDGE, -0.3), 0.025)
        else:
            sketch.shape(star, _FOE_RED, _FOE_EDGE, 0.025)
        sketch.disc(centre, radius * 0.88, colour, _FOE_DARK, width=0.035)
    elif token.side == "neutral":
        far = token.size - 0.05
        sketch.box((0.05, 0.05), (far, far), colour, "#fff0c0", radius=0.12, width=0.06)
    else:
        sketch.disc(centre, radius + 0.025, INK, None)
        sketch.disc(
            centre, radius, colour, "white" if token.side == "party" else "#c6ffc0", width=0.06
        )


def _label(sketch: Sketch, token: _Face) -> None:
    size, middle = (0.4 if token.size == 1 else 0.48), token.size / 2
    half, y = text_width(token.label, size) / 2 + 0.07, token.size - size / 2
    plate, ink = (_FOE_DARK, "white") if token.side == "foe" else ("white", INK)
    edge = _FOE_EDGE if token.side == "foe" else INK
    corner, opposite = (middle - half, y - size / 2), (middle + half, y + size / 2 + 0.02)
    sketch.box(corner, opposite, plate, edge, radius=0.1, width=0.025)
    sketch.text(token.label, (middle, y - 0.005), size, ink)


def _health(sketch: Sketch, token: _Face) -> None:
    if token.health in _HEALTH:
        share, colour = _HEALTH[token.health]
        left, right = token.size * 0.08, token.size * 0.92
        sketch.box((left, -0.06), (right, 0.11), INK, colour if not share else INK, width=0.025)
        if share:
            end = left + (right - left - 0.06) * share + 0.03
            sketch.box((left + 0.03, -0.03), (end, 0.08), colour, None, radius=0.02)


def _conditions(sketch: Sketch, token: _Face) -> None:
    badges = [_CONDITIONS.get(name, ("alert", "#ffd23e")) for name in token.conditions]
    if len(badges) > _MAX_BADGES:
        badges[_MAX_BADGES - 1 :] = [("plus_thick", "#ffffff")]
    if token.hidden:
        badges.insert(0, ("eye_off", "#d9b8ff"))
    spots = [(token.size - 0.04, 0.28), (0.04, 0.28), (token.size - 0.02, 0.62), (0.02, 0.62)]
    for spot, (icon, colour) in zip(spots, badges, strict=False):
        sketch.disc(spot, 0.185, INK, colour, width=0.02)
        sketch.icon(icon, spot, 0.27, colour, None)
