"""A battle map's lights, in their own colours and the nearest of our ranges."""

import math
import re
from collections import Counter
from collections.abc import Container

from engine.base.grid import Cell, around
from engine.catalog.tables import light_kinds
from engine.catalog.vocabulary import LightLevel
from engine.content.problems import Report
from engine.content.uvtt.drawing import Lamp
from engine.content.uvtt.pieces import cell_of
from engine.model.dungeon.spec import FixedLight

MAX_LIGHTS = 200
_METRES = 1.5  # to a cell
_FLAME = 255, 212, 150
_COLOUR = re.compile(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)


def _rgb(colour: str) -> tuple[int, ...] | None:
    """Read a colour written as AARRGGBB or RRGGBB."""
    match = _COLOUR.fullmatch(colour.strip())
    return tuple(bytes.fromhex(match[1])) if match else None


def ambient_of(colour: str, report: Report) -> LightLevel:
    rgb = _rgb(colour)
    if rgb is None:
        report.guessed.append("The file gives no ambient light that I can read, so it is normal.")
        return "normal"
    brightness = (0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2]) / 255
    light: LightLevel = "normal" if brightness > 0.6 else "dim" if brightness > 0.3 else "darkness"
    report.taken.append(f"Ambient light: {light}.")
    return light


def lights_of(lamps: list[Lamp], floor: Container[Cell], report: Report) -> tuple[FixedLight, ...]:
    placed: dict[Cell, FixedLight] = {}
    lost: Counter[str] = Counter()
    for lamp in sorted(lamps, key=lambda lamp: -lamp.reach):
        cell = _place(lamp, floor)
        if not lamp.reach:
            lost["with no range or strength"] += 1
        elif cell is None:
            lost["away from any floor"] += 1
        elif cell in placed:
            lost["on the same cell as another"] += 1
        elif len(placed) == MAX_LIGHTS:
            lost[f"beyond the limit of {MAX_LIGHTS}"] += 1
        else:
            placed[cell] = FixedLight(cell=cell, kind=_kind(lamp), colour=_hue(lamp))
    if lost:
        reasons = ", ".join(f"{count} {why}" for why, count in lost.items())
        report.dropped.append(f"Lights left out: {reasons}.")
    if plain := sum(_rgb(lamp.colour) is None for lamp in lamps):
        report.guessed.append(f"Lights with no colour that I can read are flames: {plain} of them.")
    if kinds := Counter(light_kinds()[light.kind].name for light in placed.values()):
        listed = ", ".join(f"{name} ×{count}" for name, count in kinds.most_common())
        report.guessed.append(
            f"Each light keeps its colour, with the nearest of our ranges: {listed}."
        )
    return tuple(placed[cell] for cell in sorted(placed))


def _place(lamp: Lamp, floor: Container[Cell]) -> Cell | None:
    """Return the nearest floor cell, since a torch on a wall may itself be in the rock."""
    near = (cell for cell in around(cell_of(lamp.at)) if cell in floor)
    return min(near, key=lambda c: math.dist(lamp.at, (c[0] + 0.5, c[1] + 0.5)), default=None)


def _hue(lamp: Lamp) -> tuple[int, int, int]:
    """Return its colour at full brightness."""
    rgb = _rgb(lamp.colour) or _FLAME
    red, green, blue = (round(255 * part / max(rgb)) if any(rgb) else 255 for part in rgb)
    return red, green, blue


def _kind(lamp: Lamp) -> str:
    hue = _hue(lamp)

    def unlikeness(key: str) -> float:
        kind = light_kinds()[key]
        ratio = max(lamp.reach, 0.1) * _METRES / kind.dim
        return abs(math.log(ratio)) + math.dist(hue, kind.colour) / 150

    return min((key for key, kind in light_kinds().items() if not kind.sheet), key=unlikeness)
