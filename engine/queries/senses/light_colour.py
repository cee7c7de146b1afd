"""The colour of the light that reaches the party's eyes from each cell in sight."""

from collections import defaultdict

from engine.base.cell_sets import Cells
from engine.base.grid import Cell
from engine.base.memo import Memo
from engine.catalog.vocabulary import LightLevel
from engine.queries.senses.light import Lighting

Colour = tuple[float, float, float]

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
    falling: dict[Cell, list[tuple[float, Colour]]] = defaultdict(list)
    own = {lamp.cell: lamp.colour for lamp in light.level.spec.lights if lamp.colour}
    for source in light.reaching(cells):
        colour = source.kind.colour
        if source.fixed and source.cell in own:
            # A pure colour would black out whatever is painted in any other.
            colour = _paled(own[source.cell])
        for cell in cells.inside(light.lit_by(source, faint=True).plane):
            falling[cell].append((source.strength(cell), colour))
    ambient = _AMBIENT | ({"dim": _MOONLIGHT} if light.level.spec.theme == "outdoors" else {})
    plain = Memo[LightLevel, int](lambda name: _mix(ambient.get(name, _FAINTEST), []))
    return {cell: plain[light.level.ambient(cell)] for cell in cells if cell not in falling} | {
        cell: _mix(ambient.get(light.level.ambient(cell), _FAINTEST), lights)
        for cell, lights in falling.items()
    }


def _paled(colour: tuple[int, int, int]) -> tuple[int, int, int]:
    red, green, blue = (part + (255 - part) * 2 // 5 for part in colour)
    return red, green, blue


def _mix(ambient: Colour, lights: list[tuple[float, Colour]]) -> int:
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
