"""Filling cells with an environment, changing their terrain, and charting the perilous ones."""

from collections.abc import Iterable
from functools import partial

from engine.base.grid import SIDES, Cell, beside, cells_for, distance
from engine.base.memo import Memo
from engine.catalog import effects
from engine.catalog.environments import environments, growths
from engine.catalog.tables import terrains
from engine.catalog.vocabulary import Place
from engine.mechanics.clock import cancel, schedule
from engine.mechanics.creatures.falling import fall
from engine.mechanics.creatures.placing import stand_near
from engine.mechanics.effects.applying import Scope
from engine.mechanics.effects.ground import tell_those_who_see
from engine.mechanics.environs.strikes import expose_level
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.dungeon.level import Level
from engine.model.dungeon.zones import Zone
from engine.model.game_time import roll_duration
from engine.model.state.creature import Due
from engine.model.state.world import Group
from engine.queries.senses.perception import lighting, look_around, seen_by
from engine.queries.senses.sight import in_line_of_sight
from engine.queries.space import by_cell

# Past this many on a level the oldest go, so that a trap that resets cannot fill the state.
MOST_ZONES = 60


def fill(turn: Turn, ref: str, key: str, zone: Zone | None, lasts: int | None = None) -> None:
    """Set a zone, replacing any with the same key. A `zone` of None only removes the old one."""
    level = turn.game.level(ref)
    for old in (*list(level.overlay.zones)[:-MOST_ZONES], key):
        cancel(turn.world, "zone ends", ref, old)
        level.overlay.zones.pop(old, None)
    level.set_zone(key, zone)
    if lasts:
        schedule(turn.world, lasts, "zone ends", ref, key)
    expose_level(turn, ref)
    look_around(turn.game, ref)


def end_zone(turn: Turn, due: Due) -> None:
    level = turn.game.level(due.subject)
    zone = level.overlay.zones.get(due.detail)
    fill(turn, level.ref, due.detail, None)
    # A gust from wings ends every round, and is not worth a line.
    if zone and not zone.clears and not environments()[zone.environment].wind:
        cells = zone.cells or [one.cell for one in turn.world.party_on(level.ref)]
        if gone := [cell for cell in cells if zone.environment not in level.air.at(cell)]:
            tell_those_who_see(turn, level.ref, gone, events.Lifted(environment=zone.environment))


def circle(level: Level, centre: Cell, metres: float) -> tuple[Cell, ...]:
    if level.terrain(centre).opaque or not level.spec.in_bounds(centre):
        return ()
    radius = cells_for(metres, level.spec.cell_size) if metres else 0
    return tuple(sorted(in_line_of_sight(level, centre, radius)))


def surround(effect: effects.Surround, turn: Turn, scope: Scope) -> None:
    centre = effect.at or scope.cell
    if cells := circle(turn.game.level(scope.level), centre, effect.radius):
        zone = Zone(environment=effect.environment, cells=cells, towards=effect.towards)
        lasts = effect.lasts and roll_duration(turn.game.dice("duration"), effect.lasts)
        fill(turn, scope.level, f"{effect.environment} {centre}", zone, lasts or None)


def reshape(effect: effects.Reshape, turn: Turn, scope: Scope) -> None:
    level = turn.game.level(scope.level)
    cells = list(filter(level.spec.in_bounds, effect.at))
    faces = [near for cell in cells for near in (cell, *(beside(cell, side) for side in SIDES))]
    tell_those_who_see(turn, level.ref, faces, events.Reshaped(terrain=effect.terrain))
    repave(turn, level, cells, effect.terrain)


def repave(turn: Turn, level: Level, cells: Iterable[Cell], terrain: str) -> None:
    """Change terrain, but never to a solid under a creature. Whoever loses the floor falls."""
    row, standing = terrains()[terrain], by_cell(turn.world.creatures_on(level.ref))
    changed = [cell for cell in cells if row.step or row.drop or cell not in standing]
    for cell in changed:
        level.set_terrain(cell, terrain)
    for one in {one.id: one for cell in changed for one in standing.get(cell, ())}.values():
        if level.terrain(one.cell).drop and not turn.rules.stat(one, "flies"):
            fall(turn, one, row.drop)
            if turn.is_present(one):
                one.cell = nearest_footing(level, one.cell)
            if turn.is_present(one) and not one.is_monster:
                stand_near(turn.game, one, Place(level=level.ref, cell=one.cell))
                turn.interrupt(one)
    expose_level(turn, level.ref)
    look_around(turn.game, level.ref)


def nearest_footing(level: Level, cell: Cell) -> Cell:
    """Return the nearest firm, harmless cell that is in a clear line from this one."""
    firm = (
        each
        for each in in_line_of_sight(level, cell)
        if level.ground(each).walkable and not level.ground(each).environment
    )
    return min(firm, key=lambda each: (distance(each, cell), each), default=cell)


def is_perilous(level: Level, cell: Cell) -> bool:
    """Whether a cell looks dangerous. A disguised hazard does not count."""
    seeming = level.terrain(cell)
    hidden = level.ground(cell).environment if seeming is not level.ground(cell) else None
    acute = (environments()[key].acute for key in level.air.at(cell) if key != hidden)
    return seeming.id in growths() or any(acute)


def note_perils(turn: Turn, group: Group) -> None:
    """Mark the visible perilous cells on the chart, so that routes go round them."""
    ref = turn.world.leader(group).level
    level, chart = turn.game.level(ref), turn.game.chart(ref)
    acute = any(environments()[key].acute for key in level.air.possible)
    if not (acute or chart.notes.perils or level.air.grounds & growths().keys()):
        return
    party = turn.world.party_on(ref)
    seen = seen_by(turn.rules, lighting(turn.game, ref), party) | {member.cell for member in party}
    known = {cell for cell in chart.notes.perils if cell not in seen}
    # What fills the whole level cannot be gone round.
    if not any(environments()[key].acute for key in level.air.everywhere):
        # Kept until the level changes, since a walk sees much the same ground at every step.
        perilous = level.derived.setdefault("perils", Memo(partial(is_perilous, level)))
        known.update(filter(perilous.__getitem__, seen))
    chart.note_perils(sorted(known))
