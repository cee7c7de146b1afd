"""The Dig command."""

from engine import commands, events
from engine.creatures.harm import exert, require_nobody_dying
from engine.dungeon.grid import SIDES, Cell, distance, parse_cell_name
from engine.effects.ground import breach
from engine.explore.march import March
from engine.explore.routes import route
from engine.explore.targets import read_direction
from engine.explore.water import require_dry
from engine.explore.ways import Way, ways_onto
from engine.refusals import Refusal
from engine.rules.tables import Terrain, rule, terrains
from engine.senses.chart import Chart
from engine.senses.hearing import make_noise
from engine.turns.turn import Turn, handles


def obstacle(chart: Chart, way: Way) -> Terrain | None:
    """The wall or solid thing that the party sees across an edge."""
    tile, beyond = chart.tile(way.cell), chart.terrain(way.beyond)
    face = tile.side(way.side) if tile else ""
    if face in terrains():
        return terrains()[face]
    return beyond if beyond and not face and beyond.step is None else None


def _site(chart: Chart, here: Cell, typed: str) -> Way | None:
    """Straight ahead as far as the first obstacle, or the near face of a named cell."""
    side = read_direction(typed)
    for each in (each for each in SIDES if each == side):
        way = Way(here, each)
        while not obstacle(chart, way) and chart.walkable(way.beyond):
            way = Way(way.beyond, each)
        return way
    cell = parse_cell_name(typed)
    faces = ways_onto(cell) if cell else []
    faces = [way for way in faces if chart.walkable(way.cell) and obstacle(chart, way)]
    return min(faces, key=lambda way: distance(way.cell, here), default=None)


@handles(commands.Dig)
def dig(turn: Turn, command: commands.Dig) -> None:
    game, group = turn.game, turn.explorers()
    require_dry(game, group)
    require_nobody_dying(turn, group)
    if not any(member.pack.find("pick") for member in turn.world.members(group)):
        raise Refusal("needs_item", item="a pick")
    leader = turn.world.leader(group)
    chart = game.chart(leader.level)
    way = _site(chart, leader.cell, command.where)
    wall = obstacle(chart, way) if way else None
    path = route(chart, leader.cell, way.cell) if way else None
    if way is None or wall is None or path is None:
        raise Refusal("nothing_to_dig")
    if not wall.dig:
        raise Refusal("too_hard", what=wall.name)
    with March(turn, group) as march:
        march.follow(path)
        make_noise(turn, leader.level, way.cell, "dig", group)
        march.spend(wall.dig * 60, heedless=True)
        digger = max(turn.able(group), key=lambda member: member.abilities["strength"])
        # That a wall is the level's edge is learnt only by trying it, like any other secret.
        broke = breach(game.level(leader.level), way.cell, way.side)
        turn.show(events.Dug(name=digger.name, terrain=wall.id, broke=broke), group)
        exert(turn, digger, rule("dig", "stamina"))
        march.take_stock()
