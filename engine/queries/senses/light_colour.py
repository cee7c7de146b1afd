"""The colour of the light that reaches the party's eyes from each cell in sight."""

import math
from functools import lru_cache

from engine.base.cell_sets import Cells
from engine.base.grid import Cell
from engine.base.memo import Memo
from engine.catalog.vocabulary import LightLevel
from engine.queries.senses.light import Lighting

Colour = tuple[float, float, float]
_Lights = tuple[tuple[float, Colour], ...]  # each with its strength

_AMBIENT: dict[LightLevel, Colour] = {
    "dim": (156, 144, 128),
    "normal": (236, 232, 222),
    "bright": (255, 250, 236),
    "blinding": (255, 255, 255),
}
_MOONLIGHT: Colour = (84, 118, 168)
# The least that a cell in sight shows, which is how darkvision looks.
_FAINTEST: Colour = (134, 114, 90)


def glow(light: Lighting, cells: Cells) -> dict[Cell, int]:
    """Each cell's light as 0xRRGGBB."""
    falling: dict[Cell, _Lights] = dict.fromkeys(cells, ())
    level = light.level
    own = {lamp.cell: lamp.colour for lamp in level.spec.lights if lamp.colour}
    for source in light.reaching(cells):
        colour, (x, y) = source.kind.colour, source.cell
        if source.fixed and source.cell in own:
            # A pure colour would black out whatever is painted in any other.
            colour = _paled(own[source.cell])
        strengths = _falloff(source.normal, source.dim, source.faint)
        for cell in cells.inside(light.lit_by(source, faint=True).plane):
            falling[cell] += ((strengths[(cell[0] - x) ** 2 + (cell[1] - y) ** 2], colour),)
    colours = _AMBIENT | ({"dim": _MOONLIGHT} if level.spec.theme == "outdoors" else {})
    found: dict[Cell, int] = {}
    for name, plane in level.layout.ambients.items():
        ambient = colours.get(name, _FAINTEST)
        found |= {cell: _mix(ambient, falling[cell]) for cell in cells.inside(plane)}
    return found


@lru_cache(maxsize=64)
def _falloff(normal: int, dim: int, faint: int) -> Memo[int, float]:
    """Map the square of a distance to a strength, from 1 at the flame to 0 at its light's end."""
    inner, outer = max(normal, 0) + 0.5, dim + 0.5

    def strength(squared: int) -> float:
        away = math.sqrt(squared)
        if normal >= 0 and away <= inner:
            return 1 - 0.5 * math.pow(away / inner, 1.5)
        if away <= outer:
            return 0.5 - 0.38 * max(away - inner, 0) / (outer - inner or 1)
        return max(0.12 - 0.12 * (away - outer) / (faint + 1 - outer), 0)

    return Memo(strength)


def _paled(colour: tuple[int, int, int]) -> tuple[int, int, int]:
    red, green, blue = (part + (255 - part) * 2 // 5 for part in colour)
    return red, green, blue


@lru_cache(maxsize=4096)
def _mix(ambient: Colour, lights: _Lights) -> int:
    """The strongest light sets the brightness, so that six torches still fall off like one."""
    red = green = blue = total = strongest = 0.0
    for strength, (r, g, b) in lights:
        weight = strength**3
        red, green, blue = red + r * weight, green + g * weight, blue + b * weight
        total += weight
        strongest = max(strongest, strength)
    packed = 0
    for base, lit in zip(ambient, (red, green, blue), strict=True):
        lamp = base + (lit / total - base) * strongest if total else base
        packed = packed << 8 | round(lamp if ambient is _FAINTEST else max(base, lamp))
    return packed
