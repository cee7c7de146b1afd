"""Between the dungeon and town."""

from engine import commands, events
from engine.creatures.harm import cure
from engine.creatures.lights import lights_out, put_out
from engine.dungeon.grid import Cell
from engine.dungeon.kinds import Place
from engine.environs.feeling import feel
from engine.environs.needs import fill_skins, meet_needs
from engine.explore.exit import Exit
from engine.explore.march import March
from engine.explore.placing import arrive
from engine.explore.routes import route
from engine.explore.stair_routes import stairs_towards
from engine.explore.stairs import note_way_out, take_stairs
from engine.explore.water import require_dry
from engine.refusals import Refusal
from engine.rules.tables import rule
from engine.state.wilds import FIELD
from engine.state.world import Group
from engine.turns.clock import HOUR, pass_time
from engine.turns.turn import Turn, handles
from engine.wilds.destinations import nearest_town
from engine.wilds.whereabouts import come_out


@handles(commands.GoToTown)
def go_to_town(turn: Turn, command: commands.GoToTown) -> None:
    """By the nearest known way out, and stopping for anything met on the way."""
    if turn.actor().in_town and turn.world.trek:
        turn.run(commands.Travel(user=turn.user, to=nearest_town(turn.game)))
        return
    game, group = turn.game, turn.explorers()
    require_dry(game, group)
    leader = turn.world.leader(group)
    if leader.level == FIELD:
        turn.run(commands.Travel(user=turn.user))
        return
    here = Place(level=leader.level, cell=leader.cell)
    ways = [
        (flights, way_out)
        for ref in turn.world.levels_entered
        for cell in game.chart(ref).notes.ways_out
        if (flights := stairs_towards(game, here, way_out := Place(level=ref, cell=cell)))
        is not None
    ]
    if not ways:
        raise Refusal("no_way_out")
    chart = game.chart(here.level)
    flights, way_out = min(
        ways, key=lambda way: (len(way[0]), len(route(chart, here.cell, way[1].cell) or ()))
    )
    with March(turn, group) as march:
        for cell in flights:
            take_stairs(march, cell)
        march.walk_to(way_out.cell)
        reach_town(turn, group, way_out.cell)
        _travel(turn)


def reach_town(turn: Turn, group: Group, way_out: Cell) -> None:
    for member in turn.world.members(group):
        put_out(turn, member)
        member.in_town, member.cell = True, way_out
    if not turn.world.trek:
        turn.world.companions_lost = 0
        turn.show(events.ReachedTown(), group)
    for member in turn.world.members(group):
        # Help is at hand, so nobody who was carried out alive dies on the road.
        cure(turn, member, "dying")
        cure(turn, member, "poisoned")
        feel(turn, member)
    if turn.world.trek:
        come_out(turn, group)
    else:
        fill_skins(turn.world.members(group))
        meet_needs(turn, group)


def leave_town(turn: Turn, group: Group, way_in: Exit) -> None:
    assert way_in.level and way_in.leads_to
    _travel(turn)
    if not group.members:
        return
    place = Place(level=way_in.level, cell=way_in.cell)
    for member in turn.world.members(group):
        member.level, member.cell = place.level, place.cell
        member.in_town = member.on_the_road = member.keeps_dark = False
    if turn.world.trek:
        turn.world.trek.inside = True
    arrive(turn.game, group, place)
    note_way_out(turn.game, place)
    turn.show(events.LeftTown(dungeon=way_in.leads_to, at_hand=bool(turn.world.trek)), group)
    turn.interrupted.discard(group.id)
    with March(turn, group) as march:
        march.take_stock()
        march.leave_dead_end()


def _travel(turn: Turn) -> None:
    """Where the country has no map, town is a short walk from anywhere."""
    if not turn.world.trek:
        with lights_out(turn):
            pass_time(turn, rule("town", "hours") * HOUR)
