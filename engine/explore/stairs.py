"""Changing level."""

from engine import events
from engine.dungeon.grid import Cell, cell_key, dungeon_of
from engine.dungeon.kinds import Place
from engine.explore.exits import has_more
from engine.explore.march import Halt, March
from engine.explore.placing import arrive
from engine.rules.modifiers import stat
from engine.rules.tables import rule
from engine.state.game import Game
from engine.state.world import Group
from engine.turns.turn import Turn

_LIFT_SPEED = 0.5  # metres a second


def level_name(game: Game, ref: str) -> str:
    spec = game.spec(ref)
    if spec.name:
        return spec.name
    names = {dungeon.id: dungeon.name for dungeon in game.adventure.dungeons}
    dungeon = names[dungeon_of(ref)]
    return f"{dungeon}, level {spec.number}" if dungeon else f"Level {spec.number}"


def note_way_out(game: Game, place: Place) -> None:
    chart = game.chart(place.level)
    if place.cell not in chart.notes.ways_out:
        chart.notes.ways_out.append(place.cell)
    transition = game.level(place.level).spec.transition_by_cell.get(place.cell)
    if transition and transition.to is None:
        chart.notes.stairs[cell_key(place.cell)] = None


def take_stairs(march: March, cell: Cell) -> None:
    march.walk_to(cell)
    ride = march.game.level(march.leader.level).terrain(cell).ride
    march.spend(ride / _LIFT_SPEED or rule("stairs", "seconds"))
    if not change_level(march.turn, march.group, cell):
        raise Halt("shut")
    march.trail = [march.here]
    march.take_stock()


def change_level(turn: Turn, group: Group, cell: Cell) -> bool:
    """Use the stairs on a cell. Whether they led anywhere."""
    game, left = turn.game, Place(level=turn.world.leader(group).level, cell=cell)
    chart, transition = (
        game.chart(left.level),
        game.level(left.level).spec.transition_by_cell.get(cell),
    )
    destination = transition.to if transition else None
    ground, leader = game.level(left.level).terrain(cell), turn.world.leader(group)
    if ground.light == "portal" and stat(leader, "no_portals"):
        turn.show(events.StairsEnded(up=False, dead_portal=True), group)
        return False
    chart.notes.stairs[cell_key(cell)] = destination
    if transition is None or destination is None:
        outside = transition is not None and transition.kind == "stairs_up"
        if outside:
            note_way_out(game, left)
        turn.show(events.StairsEnded(up=outside), group)
        return False
    chart.notes.unfinished = cell if has_more(chart, cell) else None
    first = destination.level not in game.world.levels_entered
    arrive(game, group, destination, transition.facing)
    back = game.level(destination.level).spec.transition_by_cell.get(destination.cell)
    if back and back.to == left and transition.kind != "chute":
        game.chart(destination.level).notes.stairs[cell_key(destination.cell)] = left
    name, plane = level_name(game, leader.level), game.spec(leader.level).plane
    kind = "portal" if ground.light == "portal" else "lift" if ground.ride else transition.kind
    crossed = plane * (plane != game.spec(left.level).plane)
    turn.show(events.LevelEntered(level=name, kind=kind, first=first, plane=crossed), group)
    return True
