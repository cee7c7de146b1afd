"""What a group can lay hands on without making a journey of it."""

from engine.dungeon.grid import SIDES, Cell, beside, cell_name, side_towards
from engine.dungeon.kinds import OPEN
from engine.explore.routes import is_clear, nearby, route
from engine.explore.ways import place_of
from engine.refusals import Refusal
from engine.senses.chart import Chart
from engine.state.game import Game
from engine.state.world import Group

_NEAR_STEPS = 3


def floor_near(game: Game, group: Group) -> set[Cell]:
    """The room or open space that a group is in, its doorways, and a few steps round everyone."""
    leader = game.world.leader(group)
    chart = game.chart(leader.level)
    place = place_of(chart, leader.cell)
    cells = place | {
        onto
        for cell in place
        for side in SIDES
        if (onto := beside(cell, side)) not in place
        and chart.walkable(onto)
        and is_clear(chart, cell, side)
    }
    return cells.union(
        *(nearby(chart, m.cell, _NEAR_STEPS, is_clear) for m in game.world.members(group))
    )


def within_reach(game: Game, group: Group) -> set[Cell]:
    """That floor, and the furniture that stands beside it."""
    chart, floor = game.chart(game.world.leader(group).level), floor_near(game, group)
    return floor | {
        beside(cell, side)
        for cell in floor
        for side in SIDES
        if (tile := chart.tile(cell)) and tile.side(side) == OPEN
    }


def is_beside(chart: Chart, cell: Cell, other: Cell) -> bool:
    side = side_towards(cell, other)
    return side is not None and is_clear(chart, cell, side)


def route_beside(chart: Chart, start: Cell, cell: Cell) -> list[Cell] | None:
    return route(chart, start, cell, lambda here: here == cell or is_beside(chart, here, cell))


def path_beside(game: Game, group: Group, cell: Cell) -> list[Cell]:
    leader = game.world.leader(group)
    path = route_beside(game.chart(leader.level), leader.cell, cell)
    if path is None:
        raise Refusal("no_route", place=cell_name(cell))
    return path
