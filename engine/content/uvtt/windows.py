"""Telling windows from open doors, and fitting windows and curtains to the edges of cells."""

import math
from collections.abc import Iterator
from dataclasses import replace

from engine.base.flooding import merged_into
from engine.content.uvtt.drawing import Drawing, Line, Portal, along
from engine.content.uvtt.pieces import Link, links_across
from engine.content.uvtt.spaces import Spaces

_WIDEST_OUTER_WINDOW = 2.5  # cells


def with_windows(drawing: Drawing) -> Drawing:
    """Make a window of each open portal, unless it is the only way into somewhere indoors.

    Universal VTT has one flag for both, and most programs mean a window by it.
    """
    if all(portal.closed for portal in drawing.portals):
        return drawing
    spaces = Spaces(drawing)
    number = {space: place for place, space in enumerate(spaces.all)}
    merges: dict[int, int] = {}
    ways: set[Portal] = set()
    leaves = (leaf for leaf in spaces.leaves if len(leaf.sides) == 2)
    for leaf in sorted(leaves, key=lambda it: (not it.portal.closed, -math.dist(*it.portal.line))):
        near, far = (spaces.of[side] for side in leaf.sides)
        one, other = merged_into(merges, number[near]), merged_into(merges, number[far])
        indoors = not (near.outside or far.outside)
        wide = math.dist(*leaf.portal.line) > _WIDEST_OUTER_WINDOW
        if one != other and (leaf.portal.closed or indoors or wide):
            merges[one] = other
            ways.add(leaf.portal)
    windows = [portal for portal in spaces.portals if not (portal.closed or portal in ways)]
    doors = [portal for portal in spaces.portals if portal not in windows]
    return replace(drawing, portals=doors, windows=[portal.line for portal in windows])


def links_of(lines: list[Line], *, stretching: bool) -> Iterator[Link]:
    """With `stretching`, a line that is too short to part two cells is drawn out until it does."""
    for line in lines:
        found, length = list(links_across(line)), math.dist(*line)
        if stretching and not found and 0.3 < length < 1:
            spare = (1 - length) / 2 / length
            found = list(links_across((along(line, -spare), along(line, 1 + spare))))
        yield from found
