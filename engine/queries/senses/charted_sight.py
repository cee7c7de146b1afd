"""Lines of sight over a chart, where whatever has not been seen is solid."""

from engine.base.cell_sets import Cells
from engine.base.grid import OPPOSITE, SLOT, Cell, Side, parse_edge_key
from engine.catalog.tables import door_kinds
from engine.model.dungeon.screens import Screens
from engine.model.state.chart import Chart


class Survey:
    def __init__(self, chart: Chart) -> None:
        self.casts: dict[tuple[Cell, int], Cells] = {}
        self.doors = dict(chart.notes.doors)
        planes = chart.planes()
        solid = Cells(planes.whole & ~planes.see_through, planes.stride)
        self.screens = Screens(
            chart.size, solid, _screened(chart, "north"), _screened(chart, "west")
        )


def _screened(chart: Chart, side: Side) -> int:
    """Return the plane of edges that block sight: all but those seen clear from both sides."""
    planes, slot, back = chart.planes(), SLOT[side], SLOT[OPPOSITE[side]]
    clear_doors = planes.of(
        parse_edge_key(key)[0]
        for key, door in chart.notes.doors.items()
        if key.endswith(side) and not (door.position == "closed" and door_kinds()[door.kind].opaque)
    )
    near = planes.clear[slot] | planes.door[slot] & clear_doors
    far = (
        planes.facing(planes.clear[back], slot)
        | planes.facing(planes.door[back], slot) & clear_doors
    )
    return planes.whole & ~(near & far)


def survey_of(chart: Chart) -> Survey:
    """Return a chart's survey, which is cached until a cell or a door is seen to change."""
    survey: Survey | None = chart.derived.get("survey")
    if survey is None or survey.doors != chart.notes.doors:
        survey = chart.derived["survey"] = Survey(chart)
    return survey
