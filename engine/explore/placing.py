"""Putting characters on cells: arriving, forming up in a room, splitting and regrouping."""

from collections.abc import Iterable
from itertools import islice

from engine import events
from engine.dungeon.grid import Cell, distance
from engine.dungeon.kinds import Place
from engine.explore.routes import is_clear, spread
from engine.explore.ways import area_of, ways_from
from engine.rules.tables import classes
from engine.senses.chart import Chart
from engine.senses.perception import look_around
from engine.state.game import Game
from engine.state.world import Creature, Group, World
from engine.turns.turn import Turn

# Groups this many steps apart, or fewer, become one.
_REGROUP_STEPS = 2


def occupied(world: World, level: str, but: Iterable[Creature]) -> set[Cell]:
    ignored = {creature.id for creature in but}
    return {c.cell for c in world.creatures_on(level) if c.id not in ignored}


def stand_near(game: Game, creature: Creature, place: Place) -> None:
    """Put a creature on the nearest free cell. With none in reach, it squeezes in beside others."""
    creature.level, creature.cell = place.level, place.cell
    look_around(game, place.level)
    taken = occupied(game.world, place.level, [creature])
    nearby = spread(game.chart(place.level), place.cell, is_clear)
    creature.cell = next((cell for cell, _ in nearby if cell not in taken), place.cell)


def arrive(game: Game, group: Group, place: Place) -> None:
    if place.level not in game.world.levels_entered:
        game.world.levels_entered.append(place.level)
    for member in game.world.members(group):
        stand_near(game, member, place)


def make_room(game: Game, group: Group) -> None:
    """A walk may pass through others, but not end on them."""
    for member in reversed(game.world.members(group)):
        if member.cell in occupied(game.world, member.level, [member]):
            stand_near(game, member, Place(level=member.level, cell=member.cell))


def form_up(game: Game, group: Group) -> None:
    """Bring everyone in from the doorway, with the leader in front and the exits left clear."""
    members = game.world.members(group)
    level, threshold = members[0].level, members[0].cell
    chart, taken = game.chart(level), occupied(game.world, level, members)
    area = area_of(chart, threshold)
    inside = spread(chart, threshold, is_clear, lambda cell: area_of(chart, cell) == area)
    free = [cell for cell, _ in islice(inside, 40) if cell not in taken]
    free.sort(key=lambda cell: distance(cell, threshold) + 3 * _in_the_way(chart, cell, area))
    spots = sorted(free[: len(members)], key=lambda cell: -distance(cell, threshold))
    # Whoever does not fit queues where the file stood.
    spots += [member.cell for member in members if member.cell not in spots]
    for member, cell in zip(members, spots, strict=False):
        member.cell = cell


def _in_the_way(chart: Chart, cell: Cell, area: str) -> bool:
    terrain = chart.terrain(cell)
    return bool(terrain and terrain.stairs) or any(
        area_of(chart, way.beyond) != area for way in ways_from(chart, cell)
    )


def split_off(turn: Turn, scout: Creature) -> Group:
    world = turn.world
    party = world.group_of(scout.id)
    if len(party.members) == 1:
        return party
    turn.show(events.Split(name=scout.name), party)
    party.members.remove(scout.id)
    turn.redraw(party.id)
    world.groups.append(Group(id=world.next_number("group"), members=[scout.id]))
    return world.groups[-1]


def regroup(turn: Turn, group: Group) -> Group:
    """Merge with every group that is now close by. The older group lives on."""
    world = turn.world
    for other in [other for other in world.groups if other is not group]:
        if _are_close(turn.game, group, other):
            group, gone = sorted((group, other), key=lambda each: each.id)
            group.members += gone.members
            world.groups.remove(gone)
            fall_in(world, group)
            turn.show(events.Regrouped(), group)
    return group


def fall_in(world: World, group: Group) -> None:
    group.members.sort(key=lambda member: classes()[world.creatures[member].character_class].rank)


def _are_close(game: Game, group: Group, other: Group) -> bool:
    leader = game.world.leader(group)
    if game.world.leader(other).level != leader.level:
        return False
    theirs = {member.cell for member in game.world.members(other)}
    for member in game.world.members(group):
        for cell, steps in spread(game.chart(leader.level), member.cell, is_clear):
            if steps > _REGROUP_STEPS:
                break
            if cell in theirs:
                return True
    return False
