"""Fires burning down, going out and being fed.

A load is counted from when the party first sees the fire, so a room is found as it was written.
"""

from engine.base.grid import Cell, cell_key, distance, parse_cell_key
from engine.catalog.catalog import STANDARD
from engine.catalog.tables import rule
from engine.mechanics.clock import cancel, schedule
from engine.mechanics.effects.ground import perceived_by
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.dungeon.level import Level
from engine.model.game_time import HOUR, MINUTE, time_until
from engine.model.state.creature import Due
from engine.model.state.world import Group
from engine.queries.exposure import puts_out
from engine.queries.senses.perception import look_around
from engine.queries.things.fires import BURNS_OUT, fires, fires_in_sight

# Fires that would die this close together die at once, so that the card tells of them once.
_TOGETHER = 10 * MINUTE


def mind_fires(turn: Turn, group: Group) -> None:
    """Start the clock of each fire in sight, or put it out if wind or water has come."""
    level, doused = turn.game.level(turn.world.leader(group).level), []
    for cell, fire in fires_in_sight(turn.game, group).items():
        if fire.alight and puts_out(level.air.at(cell), fire.kind.id):
            doused.append(cell)
        elif fire.alight and time_until(turn.world, BURNS_OUT, level.ref, cell_key(cell)) is None:
            schedule(turn.world, fire.kind.hours * HOUR, BURNS_OUT, level.ref, cell_key(cell))
    if doused:
        _put_out(turn, level, doused, spent=False)


def burn_out(turn: Turn, due: Due) -> None:
    world, level = turn.world, turn.game.level(due.subject)
    others = (d for d in world.agenda if (d.kind, d.subject) == (due.kind, due.subject))
    cells = [parse_cell_key(d.detail) for d in (due, *others) if d.at <= due.at + _TOGETHER]
    alight = [cell for cell in cells if cell in fires(level) and fires(level)[cell].alight]
    _put_out(
        turn, level, [cell for cell in alight if not _is_tended(turn, level, cell)], spent=True
    )


def _is_tended(turn: Turn, level: Level, cell: Cell) -> bool:
    """Whether there are folk about to feed it, even if their room has yet to be stocked."""
    area = level.area(cell)
    if area and area.encounter and area.id not in level.overlay.stocked:
        kinds = (STANDARD.creatures[line.creature] for line in area.encounter.monsters)
        if any({"speaks", "hands"} <= set(kind.tags) for kind in kinds):
            return True
    for one in turn.world.monsters_on(level.ref):
        metres = distance(one.cell, cell) * level.spec.cell_size
        near = level.area(one.cell) is area and (area or metres <= rule("fires", "tended"))
        if near and turn.rules.has_tag(one, "speaks") and turn.rules.has_tag(one, "hands"):
            return True
    return False


def _put_out(turn: Turn, level: Level, cells: list[Cell], *, spent: bool) -> None:
    names = {cell: fires(level)[cell].kind.name for cell in cells}
    # The telling comes first, since a fire may be all the light that it is seen by.
    for group in turn.world.groups:
        seen = sorted(perceived_by(turn, level.ref, group).intersection(cells))
        for name in dict.fromkeys(names[cell] for cell in seen):
            those = tuple(cell for cell in seen if names[cell] == name)
            turn.show(events.FiresOut(what=name, cells=those, spent=spent), group)
    watched = {cell for group in turn.world.groups for cell in perceived_by(turn, level.ref, group)}
    for cell in cells:
        cancel(turn.world, BURNS_OUT, level.ref, cell_key(cell))
        if unlit := level.ground(cell).unlit:
            level.set_terrain(cell, unlit)
        level.set_cold(cell, cold=any(light.cell == cell for light in level.spec.lights))
    look_around(turn.game, level.ref, also=watched.intersection(cells))


def reload(turn: Turn, level: Level, cell: Cell) -> None:
    """Give the fire in a cell a full load, and light it if it is out."""
    cancel(turn.world, BURNS_OUT, level.ref, cell_key(cell))
    level.set_cold(cell, cold=False)
    if relit := level.ground(cell).relit:
        level.set_terrain(cell, relit)
