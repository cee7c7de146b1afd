"""Opening and closing a door without going through it."""

from itertools import pairwise, takewhile

from engine import commands, events
from engine.dungeon.grid import Cell, bearing, cell_name, distance, edge_key, parse_cell_name
from engine.dungeon.kinds import DoorLook
from engine.explore.march import March
from engine.explore.routes import is_clear, route, spread
from engine.explore.targets import read_direction, read_exit
from engine.explore.ways import Way, place_of, ways_from
from engine.model import Frozen
from engine.refusals import Refusal
from engine.senses.perception import look_around
from engine.state.game import Game
from engine.state.world import Group
from engine.text import fold
from engine.turns.turn import Turn, handles

_NEAR_STEPS = 3
_SECONDS_A_STEP = 2


class NearDoor(Frozen):
    way: Way
    look: DoorLook

    @property
    def handle(self) -> str:
        """Text that names this door and no other."""
        return f"{cell_name(self.way.cell)} {self.way.side}"


def doors_near(game: Game, group: Group) -> list[NearDoor]:
    """The known doors of the room that a group is in, and any others close by. Nearest first."""
    leader = game.world.leader(group)
    chart = game.chart(leader.level)
    place = place_of(chart, leader.cell)
    cells = place | {
        way.beyond for cell in place for way in ways_from(chart, cell) if is_clear(chart, *way)
    }
    for member in game.world.members(group):
        close = takewhile(lambda f: f[1] <= _NEAR_STEPS, spread(chart, member.cell, is_clear))
        cells.update(cell for cell, _ in close)
    doors: dict[str, NearDoor] = {}
    for cell in sorted(cells, key=lambda cell: (distance(cell, leader.cell), cell)):
        for way in ways_from(chart, cell):
            if look := chart.door(*way):
                doors.setdefault(edge_key(*way), NearDoor(way=way, look=look))
    return list(doors.values())


def choose_door(game: Game, group: Group, which: str, doors: list[NearDoor]) -> NearDoor | None:
    """The door that `which` names: by exit number, direction or cell. Blank is the nearest."""
    typed = fold(which).removeprefix("the ").removesuffix(" door")
    if not typed:
        return doors[0] if doors else None
    here = game.world.leader(group).cell
    if found := read_exit(typed, game.table.scenes[group.id].exits):
        those = [door for door in doors if found.cell in (door.way.cell, door.way.beyond)]
        those = those or [door for door in doors if distance(door.way.cell, found.cell) <= 1]
    elif way := read_direction(typed):
        those = [door for door in doors if door.way.side == way]
        those = those or [door for door in doors if bearing(here, door.way.beyond) == way]
    elif cell := parse_cell_name(typed):
        those = [door for door in doors if cell in (door.way.cell, door.way.beyond)]
    else:
        those = [door for door in doors if fold(door.handle) == typed]
    if len(those) > 1:
        raise Refusal("ambiguous", typed=which, options=[door.handle for door in those])
    return those[0] if those else None


@handles(commands.UseDoor)
def use_door(turn: Turn, command: commands.UseDoor) -> None:
    group = turn.world.group_of(turn.actor().id)
    needed = "closed" if command.action == "open" else "open"
    doors = [door for door in doors_near(turn.game, group) if door.look.position == needed]
    door = choose_door(turn.game, group, command.which, doors)
    if door is None:
        raise Refusal("no_door", position=needed, options=[door.handle for door in doors])
    if command.action == "close":
        _close(turn, group, door.way)
        return
    with March(turn, group) as march:
        march.walk_to(door.way.cell)
        march.open_door(door.way.side)


def _close(turn: Turn, group: Group, way: Way) -> None:
    """The character steps over to it and back, so the others keep their places."""
    actor, key = turn.actor(), edge_key(*way)
    level, chart = turn.game.level(actor.level), turn.game.chart(actor.level)
    door = level.door(key)
    assert door is not None
    for other in turn.world.party_on(actor.level):
        parted = other.id in group.members and _passes(
            actor.cell, route(chart, actor.cell, other.cell), way
        )
        if other.cell == door.spec.doorway or parted:
            raise Refusal("doorway_blocked", name=other.name)
    steps = len(route(chart, actor.cell, way.cell) or ())
    turn.world.clock += round((2 * steps * _SECONDS_A_STEP + door.kind.seconds) * 1000)
    chart.notes.doors[key] = level.change_door(key, position="closed").look()
    turn.show(events.DoorClosed(name=actor.name, kind=door.kind.id), group)
    look_around(turn.game, actor.level)
    turn.new_scene(group.id)


def _passes(start: Cell, path: list[Cell] | None, way: Way) -> bool:
    return any({a, b} == {way.cell, way.beyond} for a, b in pairwise([start, *(path or ())]))
