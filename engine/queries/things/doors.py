"""The doors near a group, and which of them a player means."""

from engine.base.grid import bearing, cell_name, distance, edge_key, nearest_first, parse_cell_name
from engine.base.models import Frozen
from engine.base.refusals import Refusal
from engine.base.text import fold
from engine.catalog.vocabulary import DoorLook
from engine.game import Game
from engine.model.commands import DoorAction
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.routes.destinations import read_direction, read_exit
from engine.queries.routes.openings import Way, ways_from
from engine.queries.things.reach import floor_near
from engine.queries.things.traps import best_picker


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
    cells = chart.planes().cells(floor_near(game, group) & chart.planes().doors)
    doors: dict[str, NearDoor] = {}
    for cell in nearest_first(leader.cell, cells):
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


def suits(action: DoorAction, door: DoorLook) -> bool:
    """Whether an action could apply to a door, as far as the party knows."""
    if action == "close":
        return door.position == "open"
    if action == "wedge":
        return door.position != "broken" and not door.wedged and not door.fast
    if door.fast == "sealed":
        return action in ("open", "unlock", "listen")
    fastenings = {"force": ("stuck", "heavy"), "pick": ("locked",), "unlock": ("locked",)}
    return door.position == "closed" and door.fast in (None, *fastenings.get(action, (door.fast,)))


def lockpicker(game: Game, group: Group, way: Way) -> Creature | None:
    return best_picker(game, group, f"pick:{edge_key(*way)}")


def yet_to_listen(game: Game, group: Group, way: Way) -> bool:
    members = game.world.members(group)
    tried = game.level(members[0].level).overlay.tried.get(f"listen:{edge_key(*way)}", {})
    return any(member.id not in tried and is_able(member) for member in members)
