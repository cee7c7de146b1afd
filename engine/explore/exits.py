"""The numbered exits of a scene, worked out from the chart alone."""

from collections.abc import Iterator

from engine.dungeon.grid import BEARINGS, OPPOSITE, Cell, bearing, beside, cell_key, distance
from engine.explore.exit import Exit
from engine.explore.routes import spread
from engine.explore.ways import (
    Way,
    is_fresh,
    is_lead,
    is_narrow,
    is_worth_taking,
    place_of,
    stairs_lead_on,
    trace,
    untried_stairs,
    ways_from,
    ways_out,
)
from engine.senses.chart import Chart
from engine.state.game import Game
from engine.state.world import Group

MAX_EXITS = 10
_MAX_REMOTE = 3
_MAX_DARK = 4


def find_exits(game: Game, group: Group) -> list[Exit]:
    """Unexplored ways first, clockwise; then the ways back.

    Where nothing here is new, the nearest unexplored ways elsewhere are offered instead, so
    that backtracking is one tap.
    """
    leader = game.world.leader(group)
    chart = game.chart(leader.level)
    local = sorted(local_exits(chart, leader.cell), key=_clockwise)
    fresh = [found for found in local if found.fresh]
    ahead = fresh or _remote_exits(chart, leader.cell) or _stairs_back(chart, leader.cell, local)
    chosen = [*ahead, *(found for found in local if not found.fresh)][:MAX_EXITS]
    return [found.model_copy(update={"number": n}) for n, found in enumerate(chosen, 1)]


def _clockwise(found: Exit) -> tuple[bool, int, Cell]:
    return found.side is None, BEARINGS.index(found.bearing), found.cell


def local_exits(chart: Chart, origin: Cell) -> list[Exit]:
    place = place_of(chart, origin)
    exits = [_stairs(chart, origin, cell) for cell in sorted(place) if stairs_lead_on(chart, cell)]
    for way in ways_out(chart, origin, place):
        if is_worth_taking(chart, way):
            found = _through(chart, origin, way, is_fresh(chart, way, place))
            dark = sum(other.kind == "dark" for other in exits)
            if not (found.kind == "dark" and dark >= _MAX_DARK) and not _repeats(found, exits):
                exits.append(found)
    return exits


def _repeats(found: Exit, exits: list[Exit]) -> bool:
    return any((other.cell, other.side) == (found.cell, found.side) for other in exits)


def _through(chart: Chart, origin: Cell, way: Way, fresh: bool) -> Exit:
    end, last = trace(chart, way)
    if end == "stairs":
        return _stairs(chart, origin, last.beyond)
    if end == "door":
        # A door in plain view is the decision; walking up to it first would waste a post.
        door = chart.door(*last)
        kind = door.kind if door else None
        return Exit(
            kind="door", cell=last.cell, side=last.side, bearing=way.side, door=kind, fresh=True
        )
    room = chart.room(last.beyond) if end == "room" else None
    door = chart.door(*way) or chart.door(way.beyond, way.side)
    dark = not door and _into_open_dark(chart, way)
    return Exit(
        kind="door" if door else "dark" if dark else "passage",
        cell=way.cell,
        side=way.side,
        bearing=bearing(origin, way.beyond) if dark else way.side,
        door=door.kind if door else None,
        fresh=fresh,
        leads_to=room.name if room else None,
    )


def _into_open_dark(chart: Chart, way: Way) -> bool:
    """Whether the floor just runs on out of sight, as against a gap in a wall."""
    if chart.tile(way.beyond) or is_narrow(chart, way.cell):
        return False
    neighbours = (near.beyond for near in ways_from(chart, way.cell) if near != way)
    return any(
        Way(cell, way.side) in ways_from(chart, cell)
        for cell in neighbours
        if cell != beside(way.cell, OPPOSITE[way.side])
    )


def _stairs(chart: Chart, origin: Cell, cell: Cell) -> Exit:
    terrain = chart.terrain(cell)
    assert terrain and terrain.stairs
    return Exit(
        kind=terrain.stairs,
        cell=cell,
        bearing=bearing(origin, cell),
        fresh=untried_stairs(chart, cell),
    )


def _remote_exits(chart: Chart, origin: Cell) -> list[Exit]:
    exits: list[Exit] = []
    limit = None
    for cell, steps in spread(chart, origin):
        if len(exits) >= _MAX_REMOTE or (limit is not None and steps > limit):
            break
        for found in _leads_at(chart, origin, cell):
            # A stretch of darkness has a lead at every cell; one of them stands for all.
            if found.kind != "dark" or all(distance(cell, other.cell) > 6 for other in exits):
                exits.append(_from_afar(chart, found))
                limit = limit or steps + 30
    return exits[:_MAX_REMOTE]


def _leads_at(chart: Chart, origin: Cell, cell: Cell) -> Iterator[Exit]:
    if untried_stairs(chart, cell):
        yield _stairs(chart, origin, cell)
    if chart.room(cell) is None and (tile := chart.tile(cell)) and tile.area:
        return  # inside a room only glimpsed: its way in is the lead
    for way in ways_from(chart, cell):
        if is_lead(chart, way):
            yield _through(chart, origin, way, fresh=True)


def _stairs_back(chart: Chart, origin: Cell, local: list[Exit]) -> list[Exit]:
    """On a level with nothing left to see, the stairs that have been used."""
    used = {key for key, leads_to in chart.notes.stairs.items() if leads_to}
    if not used:
        return []
    reachable = (cell for cell, _ in spread(chart, origin) if cell_key(cell) in used)
    found = [_from_afar(chart, _stairs(chart, origin, cell)) for cell in reachable]
    return [stairs for stairs in found if not _repeats(stairs, local)][:_MAX_REMOTE]


def _from_afar(chart: Chart, found: Exit) -> Exit:
    # A door may hang at the far end of its doorway, one cell outside the room.
    cells = [found.cell, *(way.beyond for way in ways_from(chart, found.cell))]
    room = next(filter(None, map(chart.room, cells)), None)
    return found.model_copy(update={"remote": True, "found_in": room.name if room else None})
