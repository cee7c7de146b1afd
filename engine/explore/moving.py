"""The Move command."""

from collections.abc import Callable

from engine import commands, events
from engine.dungeon.grid import Cell, beside, side_towards
from engine.dungeon.kinds import Place
from engine.explore.exit import Exit
from engine.explore.march import Halt, March
from engine.explore.placing import split_off
from engine.explore.routes import is_clear, may_cross, may_step, route
from engine.explore.stairs import stairs_towards, take_stairs
from engine.explore.targets import Heading, Spot, read_target
from engine.explore.ways import Way, area_of, ways_from
from engine.refusals import Refusal
from engine.senses.chart import Chart
from engine.state.game import Game
from engine.state.world import Creature
from engine.turns.turn import Turn, handles

# A walk that has been checked and cannot now be refused.
Plan = Callable[[March], None]


@handles(commands.Move)
def move(turn: Turn, command: commands.Move) -> None:
    actor = turn.actor()
    group = turn.world.group_of(actor.id)
    target = read_target(turn.game, group, command.to)
    walker = actor if command.alone else turn.world.leader(group)
    alone = command.alone or len(group.members) == 1
    if isinstance(target, Exit):
        plan = _plan_exit(turn.game, walker, target)
        start = events.SetOut(name=actor.name, alone=alone, exit=target)
    elif isinstance(target, Heading):
        plan = _plan_heading(turn.game, walker, target)
        start = events.SetOut(name=actor.name, alone=alone, bearing=target.bearing)
    else:
        plan = _plan_spot(turn.game, walker, target)
        start = events.SetOut(name=actor.name, alone=alone, towards=target.name)
    if command.alone:
        group = split_off(turn, actor)
    turn.show(start, group)
    with March(turn, group, stay_apart=command.alone) as march:
        plan(march)


def _plan_exit(game: Game, walker: Creature, target: Exit) -> Plan:
    if route(game.chart(walker.level), walker.cell, target.cell) is None:
        raise Refusal("no_route", place=f"exit {target.number}")

    def walk(march: March) -> None:
        if target.side:
            march.go_through(Way(target.cell, target.side))
        else:
            take_stairs(march, target.cell)
            march.leave_dead_end()

    return walk


def _plan_heading(game: Game, walker: Creature, target: Heading) -> Plan:
    chart, cell = game.chart(walker.level), walker.cell
    onto = beside(cell, target.bearing)
    doors = (way for way in ways_from(chart, cell) if chart.door(*way) and may_cross(chart, *way))
    if not may_step(chart, cell, onto) and all(way.beyond != onto for way in doors):
        raise Refusal("way_blocked", bearing=target.bearing)
    return lambda march: march.straight(target.bearing, target.steps)


def _plan_spot(game: Game, walker: Creature, target: Spot) -> Plan:
    chart, goal = game.chart(target.place.level), target.place.cell
    arrived = _arrival_test(chart, target)
    start = Place(level=walker.level, cell=walker.cell)
    same_level = start.level == target.place.level
    if same_level and arrived(walker.cell):
        raise Refusal("already_there", place=target.name)
    direct = same_level and route(chart, walker.cell, goal, arrived) is not None
    flights = [] if direct else stairs_towards(game, start, target.place)
    if flights is None:
        raise Refusal("no_route", place=target.name)

    def walk(march: March) -> None:
        for cell in flights:
            take_stairs(march, cell)
        march.follow(route(chart, march.here, goal, arrived))
        if target.room:
            raise Halt("room")

    return walk


def _arrival_test(chart: Chart, target: Spot) -> Callable[[Cell], bool]:
    goal = target.place.cell
    if target.room:
        area = area_of(chart, goal)
        return lambda cell: area_of(chart, cell) == area
    if chart.walkable(goal):
        return lambda cell: cell == goal
    # Nobody can stand on a statue: going to it means standing next to it.
    return lambda cell: _faces(chart, cell, goal)


def _faces(chart: Chart, cell: Cell, other: Cell) -> bool:
    side = side_towards(cell, other)
    return side is not None and is_clear(chart, cell, side)
