"""The scene as the party may see it. A card is made from this and nothing else."""

from collections.abc import Iterable
from typing import Literal

from engine.dungeon.grid import Cell
from engine.dungeon.kinds import LightLevel, MapStyle
from engine.events import AnyEvent, Event, Record
from engine.explore.doors import NearDoor, doors_near
from engine.explore.exit import Exit
from engine.explore.stairs import level_name
from engine.explore.ways import is_narrow
from engine.model import Frozen
from engine.refusals import Refusal
from engine.senses.perception import lighting
from engine.state.game import Game
from engine.state.table import LOBBY
from engine.state.world import Creature, Group
from engine.views.maps import gm_map, party_map
from engine.views.picture import MapView

_ROOMS_OFFERED = 25


class Member(Frozen):
    user: int
    name: str
    label: str
    character_class: str
    ancestry: str
    light: str | None
    cell: Cell
    level: str  # its name


class Whereabouts(Frozen):
    kind: Literal["room", "passage", "open_ground"]
    room: str | None
    level: str | None  # its name, once the party knows of more than one
    light: LightLevel


class SceneView(Frozen):
    number: int
    group: int
    title: str
    intro: str = ""  # only while nobody is playing
    goal: str | None
    goal_reached: bool
    seed: str | None  # only a seed that the host chose
    style: MapStyle
    ended: bool
    clock: int  # seconds of game time
    events: tuple[AnyEvent, ...] = ()
    where: Whereabouts | None = None
    party: tuple[Member, ...] = ()
    elsewhere: tuple[Member, ...] = ()
    exits: tuple[Exit, ...] = ()
    doors: tuple[NearDoor, ...] = ()
    rooms: tuple[str, ...] = ()  # others that have been entered, latest first
    map: MapView | None = None


def group_for(game: Game, user: int | None) -> Group | None:
    """A player follows their own group; an onlooker the main one."""
    character = game.character_of(user) if user is not None else None
    return game.world.group_of(character.id) if character else game.world.main_group()


def required_group(game: Game, user: int) -> Group:
    group = group_for(game, user)
    if group is None:
        raise Refusal("nobody_here")
    return group


def perceived(records: Iterable[Record], members: Iterable[str], *, table: bool) -> list[Event]:
    """The events that these characters witnessed, as they seemed, with the table's if asked."""
    present = set(members)
    return [
        record.seemed or record.event
        for record in records
        if (table if record.witnesses is None else present.intersection(record.witnesses))
    ]


def outcome_views(game: Game, records: list[Record], groups: list[int]) -> list[SceneView]:
    """One view for each changed card. What concerns the whole table is told on the last."""
    views = []
    for group_id in groups:
        group = game.world.group(group_id)
        told = perceived(records, group.members if group else (), table=group_id == groups[-1])
        views.append(scene_view(game, group, told))
    return views


def scene_view(game: Game, group: Group | None, events: Iterable[Event] = ()) -> SceneView:
    adventure, table, world = game.adventure, game.table, game.world
    scene = table.scenes[group.id if group else LOBBY]
    view = SceneView(
        number=scene.number,
        group=group.id if group else LOBBY,
        title=adventure.title,
        intro="" if group else adventure.intro,
        goal=adventure.goal.text if adventure.goal else None,
        goal_reached=world.goal_reached,
        seed=table.seed if table.seed_chosen else None,
        style=table.settings.maps,
        ended=table.ended,
        clock=world.clock // 1000,
        events=tuple(events),
    )
    if group is None:
        return view
    others = (member for member in world.party() if member.id not in group.members)
    return view.model_copy(
        update={
            "where": whereabouts(game, group),
            "party": tuple(member_view(game, member) for member in world.members(group)),
            "elsewhere": tuple(member_view(game, member) for member in others),
            "exits": tuple(scene.exits),
            "doors": tuple(doors_near(game, group)),
            "rooms": _other_rooms(game, world.leader(group)),
            "map": _map(game, group),
        }
    )


def _map(game: Game, group: Group) -> MapView:
    if not game.table.ended:
        return party_map(game, group)
    # Winners see what they missed. An abandoned dungeon keeps its secrets for another try.
    if game.world.goal_reached:
        return gm_map(game, game.world.leader(group).level)
    return party_map(game, group, everything=True)


def whereabouts(game: Game, group: Group) -> Whereabouts:
    leader = game.world.leader(group)
    chart = game.chart(leader.level)
    room = chart.room(leader.cell)
    return Whereabouts(
        kind="room" if room else "passage" if is_narrow(chart, leader.cell) else "open_ground",
        room=room.name if room else None,
        level=level_name(game, leader.level) if len(game.world.levels_entered) > 1 else None,
        light=lighting(game, leader.level).level_at(leader.cell),
    )


def member_view(game: Game, creature: Creature) -> Member:
    return Member(
        user=next(user for user, seat in game.table.seats.items() if seat == creature.id),
        name=creature.name,
        label=creature.label,
        character_class=creature.character_class,
        ancestry=creature.ancestry,
        light=creature.light,
        cell=creature.cell,
        level=level_name(game, creature.level),
    )


def _other_rooms(game: Game, leader: Creature) -> tuple[str, ...]:
    here = game.chart(leader.level).room(leader.cell)
    levels = sorted(game.world.levels_entered, key=lambda ref: ref == leader.level)
    rooms = [room for ref in levels for room in game.chart(ref).notes.rooms.values()]
    return tuple(room.name for room in reversed(rooms) if room is not here)[:_ROOMS_OFFERED]
