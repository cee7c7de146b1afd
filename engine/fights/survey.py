"""Lines of sight over a chart, where whatever has not been seen is solid."""

from collections.abc import Callable
from functools import partial

from engine.dungeon.grid import SIDES, Cell
from engine.dungeon.kinds import DOOR, OPEN
from engine.memo import Memo
from engine.rules.tables import door_kinds
from engine.senses.chart import Chart


class Survey:
    def __init__(self, chart: Chart) -> None:
        self.casts: dict[tuple[Cell, int], frozenset[Cell]] = {}
        self.doors = dict(chart.notes.doors)
        self.screens: Callable[[Cell], int] = Memo(partial(_screens, chart)).__getitem__


def _screens(chart: Chart, cell: Cell) -> int:
    x, y = cell
    tile, ground = chart.tile(cell), chart.terrain(cell)
    if tile is None or ground is None or ground.opaque:
        return 0b1111
    mask = 0
    for slot, near in enumerate(((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))):
        face = tile.sides[slot]
        if face == DOOR and (door := chart.door(cell, SIDES[slot])):
            clear = not (door.position == "closed" and door_kinds()[door.kind].opaque)
        else:
            clear = face == OPEN
        if not clear or (beyond := chart.terrain(near)) is None or beyond.opaque:
            mask |= 1 << slot
    return mask


def survey_of(chart: Chart) -> Survey:
    """The same one, with all its casts, until a cell or a door is seen to be different."""
    survey: Survey | None = chart.derived.get("survey")
    if survey is None or survey.doors != chart.notes.doors:
        survey = chart.derived["survey"] = Survey(chart)
    return survey
