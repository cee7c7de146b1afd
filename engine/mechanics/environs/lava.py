"""Flowing lava: its advance each round, whoever it overtakes, and its cooling."""

from collections.abc import Iterable

from engine.base.grid import Cell, Side, beside, cells_for, distance
from engine.catalog.environments import Hazard
from engine.catalog.tables import terrains
from engine.catalog.vocabulary import DOOR, OPEN
from engine.catalog.wilds import SQUARE
from engine.mechanics.clock import TimePassing, schedule
from engine.mechanics.creatures.placing import Landings
from engine.mechanics.effects.ground import perceived_by, tell_those_who_see
from engine.mechanics.environs.hazards import read, strike_all
from engine.mechanics.environs.zones import circle, fill, repave
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.dungeon.level import Level
from engine.model.dungeon.zones import Zone
from engine.model.game_time import ROUND, SECOND, roll_duration
from engine.model.state.creature import Creature, Due
from engine.queries.movement.footing import footing_for, place
from engine.queries.senses.sight import in_line_of_sight
from engine.queries.space import block, by_cell, cells_of


def flow(turn: Turn, due: Due) -> None:
    """Well up, or advance by a round's worth, and mark the ground that is still in the way."""
    level, (row, centre, radius, towards) = turn.game.level(due.subject), read(due.detail)
    dice = turn.game.dice_once("hazard", f"{level.ref} {due.detail}")
    speed = cells_for(dice.total(row.flows or "1") * SQUARE, level.spec.cell_size)
    key = f"flow of {due.detail}"
    old = level.overlay.zones[key].cells if key in level.overlay.zones else ()
    if old:
        course = _course(level, row, old, centre, towards)
        fresh, later = _cells(course[:speed]), _cells(course[speed:])
        _tell_of_its_coming(turn, level, row, fresh)
    else:
        fresh = tuple(cell for cell in circle(level, centre, radius) if _takes_lava(level, cell))
        later = _cells(_course(level, row, fresh, centre, towards))
        # A long wait must not run on while the lava comes for those who are waiting.
        in_its_way = any(one.cell in later for one in turn.world.party_on(level.ref))
        turn.part(TimePassing).alarm |= in_its_way and not turn.world.fight
    _overtake(turn, level, row, fresh, later)
    if molten := (*old, *fresh):
        # The zone is the record of what has flowed, and so of what will cool.
        heat = terrains()[row.molten or ""].environment or ""
        level.set_zone(key, Zone(environment=heat, cells=molten))
    fill(turn, level.ref, due.detail, Zone(environment="looming", cells=later) if later else None)
    if later:
        schedule(
            turn.world, ROUND if old else row.warning * SECOND, due.kind, due.subject, due.detail
        )
    else:
        cools = roll_duration(dice, row.lasts or "")
        schedule(turn.world, cools, "lava cools", due.subject, due.detail)


def _tell_of_its_coming(turn: Turn, level: Level, row: Hazard, fresh: tuple[Cell, ...]) -> None:
    """Tell of it once a command, without stopping anyone who is walking out of its way."""
    coming = events.HazardStruck(hazard=row.id, stage="advancing")
    if all(record.event != coming for record in turn.records):
        for group in turn.world.groups:
            if perceived_by(turn, level.ref, group).intersection(fresh):
                turn.show(coming, group)


def _takes_lava(level: Level, cell: Cell) -> bool:
    ground = level.terrain(cell)
    return ground.walkable and not ground.stairs


def _course(
    level: Level, row: Hazard, molten: tuple[Cell, ...], source: Cell, towards: Side
) -> list[list[Cell]]:
    """Return the cells that it has yet to cover, as one rank for each step that it can take."""
    farthest, covered = cells_for(row.runs, level.spec.cell_size), set(molten)
    ranks, front = [], list(molten)
    while front := [
        ahead
        for cell in front
        if (ahead := beside(cell, towards)) not in covered
        and distance(ahead, source) <= farthest
        and level.edge_is_clear(cell, towards)
        and level.tile(cell).side(towards) in (OPEN, DOOR)
        and _takes_lava(level, ahead)
    ]:
        ranks.append(front)
        covered.update(front)
    return ranks


def _cells(ranks: Iterable[list[Cell]]) -> tuple[Cell, ...]:
    return tuple(cell for rank in ranks for cell in rank)


def _overtake(
    turn: Turn, level: Level, row: Hazard, fresh: tuple[Cell, ...], later: tuple[Cell, ...]
) -> None:
    cells = set(fresh)
    caught = [
        one
        for one in turn.world.creatures_on(level.ref)
        if cells.intersection(cells_of(one)) and not turn.rules.stat(one, "flies")
    ]
    for one in caught:
        turn.show_to(events.HazardStruck(hazard=row.id, stage="overtaken", name=one.name), one)
        turn.part(TimePassing).peril |= not one.is_monster
    strike_all(turn, level.ref, row, cells, set())
    for cell in fresh:
        level.set_terrain(cell, row.molten or "")
    for one in filter(turn.is_present, caught):
        _scramble_clear(turn, level, row, one, set(later))


def _scramble_clear(turn: Turn, level: Level, row: Hazard, one: Creature, later: set[Cell]) -> None:
    """Move a survivor to the nearest free ground, out of the flow's way if there is any such."""
    footing = footing_for(turn.game, one, level)
    taken = by_cell(other for other in turn.world.creatures_on(level.ref) if other is not one)
    near = in_line_of_sight(level, one.cell)
    for cell in sorted(near, key=lambda cell: (cell in later, distance(cell, one.cell), cell)):
        spot = footing.spot(cell)
        under = block(cell, spot.span) if spot else []
        if spot and all(level.terrain(each).walkable and each not in taken for each in under):
            place(one, cell, spot)
            turn.show_to(
                events.HazardStruck(hazard=row.id, stage="escaped", name=one.name, cell=cell), one
            )
            break
    if not one.is_monster:
        turn.interrupt(one)
        turn.part(Landings).groups.append(turn.world.group_of(one.id).id)


def cool(turn: Turn, due: Due) -> None:
    level, row = turn.game.level(due.subject), read(due.detail)[0]
    if zone := level.overlay.zones.get(f"flow of {due.detail}"):
        over = events.HazardStruck(hazard=row.id, stage="over")
        tell_those_who_see(turn, level.ref, zone.cells, over)
        level.set_zone(f"flow of {due.detail}", None)
        molten = [cell for cell in zone.cells if level.ground(cell).id == row.molten]
        repave(turn, level, molten, row.leaves or "")
