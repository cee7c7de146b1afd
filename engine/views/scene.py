"""The scene as the party may see it. A card is made from this and nothing else."""

import math
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from engine.base.grid import Cell, dungeon_of
from engine.base.models import OMIT_EMPTY, Frozen
from engine.base.refusals import Refusal
from engine.base.units import Units
from engine.catalog.environments import environments
from engine.catalog.options import Settings
from engine.catalog.vocabulary import LIGHT_LEVELS, LightLevel, MapStyle
from engine.game import Game
from engine.model.events import AnyEvent, Event, Record, Said, Shown
from engine.model.exit import Exit
from engine.model.game_time import MINUTE, time_until
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.model.state.table import LOBBY
from engine.model.state.wilds import FIELD
from engine.model.state.world import Group
from engine.queries.actions.exploring import Offer, offers
from engine.queries.level_names import level_name
from engine.queries.monsters.threats import looks_won
from engine.queries.routes.openings import is_narrow
from engine.queries.senses.perception import lighting
from engine.queries.table.acting import group_for
from engine.queries.table.people import steward_name
from engine.queries.table.turn_order import is_attended, turn_order
from engine.queries.things.doors import NearDoor, doors_near
from engine.queries.wilds.destinations import holds_the_goal
from engine.views.conditions import Remaining, concentrating_on, remaining
from engine.views.country import CountryView
from engine.views.lessons import Lesson, lesson
from engine.views.maps import gm_map, party_map
from engine.views.monsters import Monster, monsters_seen, shown_conditions, shown_health
from engine.views.omens import OmenView, omens
from engine.views.picture import MapView
from engine.views.progress import Reckoning, has_won, reckoning
from engine.views.rolls import AwaitedRoll, awaited_rolls
from engine.views.story import QuestView, quest_log
from engine.views.waiting import Ballot, Screen, Timing, ballot, screen, timing
from engine.views.wilds import Almanac, Road, almanac, country_view, place_name, road

_ROOMS_OFFERED = 25


class Member(Frozen):
    user: int
    name: str
    label: str
    character_class: str
    ancestry: str
    light: str | None
    light_left: int | None  # minutes
    health: tuple[int, int]  # left and full; nothing where it is kept elsewhere
    temporary: Annotated[int, OMIT_EMPTY] = 0  # health
    magic: tuple[int, int] = (0, 0)  # the same of power, for a caster
    conditions: tuple[str, ...]
    remaining: Annotated[dict[str, Remaining], OMIT_EMPTY] = Field(default_factory=dict)
    concentrating: Annotated[bool, OMIT_EMPTY] = False
    copper: int
    cell: Cell
    level: str  # its name
    in_town: bool
    on_the_road: bool = False
    awaited: bool = False  # in a fight
    acted: bool = False
    left: Annotated[tuple[str, ...], OMIT_EMPTY] = ()  # of a turn whose action has been taken
    away: bool = False
    invited: bool = False  # the game was imported, and its player has yet to act here
    steward: str | None = None  # the GM, or the character of whoever is minding this one


class Whereabouts(Frozen):
    kind: Literal["room", "passage", "open_ground", "town", "country"]
    room: str | None
    level: str | None  # its name, once the party knows of more than one
    light: LightLevel
    around: tuple[str, ...] = ()  # environments
    sanctuary: bool = False


class SceneView(Frozen):
    number: int
    group: int
    title: str
    intro: str = ""  # only while nobody is playing
    goal: str | None
    goal_reached: bool
    side_trip: bool = False  # in a site in the country, and no goal is left to reach in it
    seed: str | None  # only a seed that the host chose
    style: MapStyle
    rules: str = Settings().rules
    units: Units = "metres"
    ended: bool
    clock: int  # seconds of game time
    events: tuple[AnyEvent, ...] = ()
    where: Whereabouts | None = None
    party: tuple[Member, ...] = ()
    elsewhere: tuple[Member, ...] = ()
    exits: tuple[Exit, ...] = ()
    doors: tuple[NearDoor, ...] = ()
    offers: tuple[Offer, ...] = ()
    rooms: tuple[str, ...] = ()  # others that have been entered, latest first
    map: MapView | None = None
    country: CountryView | None = None
    almanac: Almanac | None = None  # where the adventure has a sky
    road: Road | None = None  # while the group is outside, in an adventure with a country
    round: int = 0  # of the fight that is on, if one is
    fighting: bool = False  # this group is in it
    monsters: tuple[Monster, ...] = ()
    omens: Annotated[tuple[OmenView, ...], OMIT_EMPTY] = ()
    defeated: bool = False
    timing: Timing = Timing()
    ballot: Ballot | None = None
    rolls: Annotated[tuple[AwaitedRoll, ...], OMIT_EMPTY] = ()
    can_mop_up: bool = False
    gm: Screen | None = None  # if a human runs the game
    lesson: Lesson | None = None
    reckoning: Reckoning | None = None  # once it has ended
    quests: Annotated[tuple[QuestView, ...], OMIT_EMPTY] = ()

    @property
    def has_leads(self) -> bool:
        """The party knows of somewhere new to go, or of a door that might yet give."""
        shut = any(door.look.fast for door in self.doors)
        return shut or any((way.fresh or way.fast) and not way.risks_a_fall for way in self.exits)

    @property
    def is_spent(self) -> bool:
        """There is nothing more in this site, so the way on is across country."""
        return self.side_trip and not self.has_leads

    @property
    def can_finish(self) -> bool:
        """Whether the goal is reached or, with no goal and no GM, nothing is left to see."""
        if self.goal_reached or self.goal is not None or self.gm or not self.party:
            return self.goal_reached
        busy = self.round or self.elsewhere or self.party[0].in_town
        onward = self.side_trip or any(offer.verb == "swim" for offer in self.offers)
        return not (busy or onward or self.has_leads)

    @property
    def can_go_on(self) -> bool:
        return self.ended and bool(self.party) and not self.defeated


def required_group(game: Game, user: int) -> Group:
    group = group_for(game, user)
    if group is None:
        raise Refusal("nobody_here")
    return group


def outcome_views(game: Game, records: list[Record], groups: list[int]) -> list[SceneView]:
    """One view for each changed card, with the events that its group witnessed, as they seemed.

    What concerns the whole table, and the last things that the dead saw, go on the last card.
    """
    living = {member.id for member in game.world.party()}
    views = []
    for group_id in groups:
        group = game.world.group(group_id)
        present = set(group.members if group else ())
        told = (
            record.seemed or record.event
            for record in records
            if not isinstance(record.event, Said | Shown)
            and (
                present.intersection(record.witnesses or ())
                or (group_id == groups[-1] and _is_for_the_table(record, living))
            )
        )
        views.append(scene_view(game, group, told))
    return views


def _is_for_the_table(record: Record, living: set[str]) -> bool:
    witnesses = record.witnesses
    return witnesses is None or (bool(witnesses) and living.isdisjoint(witnesses))


def scene_view(
    game: Game, group: Group | None, events: Iterable[Event] = (), *, pictured: bool = True
) -> SceneView:
    adventure, table, world = game.adventure, game.table, game.world
    scene = table.scenes[group.id if group else LOBBY]
    in_town = group is not None and world.leader(group).in_town
    view = SceneView(
        number=scene.number,
        group=group.id if group else LOBBY,
        title=adventure.title,
        intro="" if group else adventure.intro,
        goal=adventure.goal.text if adventure.goal else None,
        goal_reached=world.goal_reached,
        seed=table.seed if table.seed_chosen else None,
        style=table.settings.maps,
        units=table.settings.units,
        rules=table.settings.rules,
        ended=table.ended,
        clock=world.clock // 1000,
        events=tuple(events),
        round=world.fight.round if world.fight and not (table.ended or in_town) else 0,
        fighting=bool(world.fight and group and group.id in world.fight.groups),
        defeated=table.defeated,
        timing=timing(game),
        ballot=ballot(game),
        rolls=awaited_rolls(game),
        gm=screen(game),
        quests=quest_log(game),
        reckoning=reckoning(game) if table.ended else None,
    )
    if group is None:
        return view
    others = (member for member in world.party() if member.id not in group.members)
    offered = tuple(offers(game, group))
    shown: dict[str, object] = {
        "where": _titled(game, group),
        "party": tuple(member_view(game, member) for member in world.members(group)),
        "elsewhere": tuple(member_view(game, member) for member in others),
        "exits": tuple(scene.exits),
        "offers": offered,
        "lesson": lesson(game, group, offered, view.events),
        "almanac": almanac(game, world.leader(group)),
    }
    if in_town and world.trek and not (table.ended and world.goal_reached):
        shown["road"] = road(game, world.members(group))
        shown["country"] = country_view(game, scene.exits) if pictured else None
    elif table.ended or not in_town:
        shown["doors"] = tuple(doors_near(game, group))
        dungeon = dungeon_of(world.leader(group).level)
        shown["side_trip"] = bool(world.trek) and not holds_the_goal(game, dungeon)
        shown["rooms"] = _other_rooms(game, world.leader(group))
        shown["can_mop_up"] = bool(view.round) and looks_won(game, group)
        shown["monsters"] = monsters_seen(game, world.members(group))
        shown["omens"] = omens(game, world.members(group))
        shown["map"] = _map(game, group) if pictured else None
    return view.model_copy(update=shown)


def _map(game: Game, group: Group) -> MapView:
    if not game.table.ended:
        return party_map(game, group)
    # Winners see the whole map. Others may want another try, so a defeated party must ask.
    if has_won(game):
        level = game.world.leader(group).level
        return gm_map(game, game.adventure.start.level if level == FIELD else level)
    return party_map(game, group, everything=True)


def _titled(game: Game, group: Group) -> Whereabouts:
    """Return where a group is, or in a fight where that began, so that it keeps one title."""
    where, site = whereabouts(game, group), game.world.fight.site if game.world.fight else None
    leader = game.world.leader(group)
    if not site or leader.in_town or leader.level == FIELD or leader.id not in site.members:
        return where
    kind = "room" if site.room else "passage" if site.narrow else "open_ground"
    return where.model_copy(update={"kind": kind, "room": site.room})


def whereabouts(game: Game, group: Group) -> Whereabouts:
    leader = game.world.leader(group)
    if leader.in_town:
        return Whereabouts(
            kind="country" if leader.on_the_road else "town",
            room=place_name(game) if game.world.trek else None,
            level=None,
            light=game.world.sky.light if game.world.sky else "normal",
            around=_around(game, group),
        )
    chart = game.chart(leader.level)
    # In a fight the party is spread out, and is where any of it is.
    cells = [m.cell for m in game.world.members(group)] if game.world.fight else [leader.cell]
    room = next(filter(None, map(chart.room, cells)), None)
    area = game.level(leader.level).area(leader.cell)
    one_of_several = len(game.world.levels_entered) > 1 and leader.level != FIELD
    return Whereabouts(
        kind="room" if room else "passage" if is_narrow(chart, leader.cell) else "open_ground",
        room=room.name if room else level_name(game, FIELD) if leader.level == FIELD else None,
        level=level_name(game, leader.level) if one_of_several else None,
        light=_best_light(game, group),
        around=_around(game, group),
        sanctuary=bool(room and area and area.sanctuary),
    )


def _best_light(game: Game, group: Group) -> LightLevel:
    """Return the best light on any member, since the leader may be ahead of the lamp."""
    light = lighting(game, game.world.leader(group).level)
    levels = (light.level_at(member.cell) for member in game.world.members(group))
    return max(levels, key=LIGHT_LEVELS.index)


def _around(game: Game, group: Group) -> tuple[str, ...]:
    keys = {key for member in game.world.members(group) for key in member.exposed}
    return tuple(key for key, row in environments().items() if key in keys and not row.unmarked)


def member_view(game: Game, creature: Creature) -> Member:
    burns = time_until(game.world, "light dies", creature.id)
    fight = game.world.fight
    awaited = fight is not None and creature in turn_order(game)
    spent = is_able(creature) and not game.rules.has_a_turn(creature)
    fatigue = ["fatigued"] if creature.fatigue else []
    return Member(
        awaited=awaited,
        left=game.rules.left_of_turn(creature) if awaited and creature.effort.used.actions else (),
        invited=creature.player in game.table.invited,
        away=bool(creature.player) and not is_attended(game, creature),
        steward=steward_name(game, creature),
        acted=fight is not None and not fight.scores and spent,
        user=creature.player,
        name=creature.name,
        label=creature.label,
        character_class=creature.calling,
        ancestry=creature.ancestry,
        light=creature.light,
        light_left=None if burns is None else math.ceil(burns / MINUTE),
        health=shown_health(game, creature),
        temporary=creature.temporary,
        magic=game.rules.magic_left(creature),
        conditions=(*shown_conditions(creature), *creature.marks, *fatigue),
        remaining=remaining(game, creature, brief=True),
        concentrating=bool(concentrating_on(game, creature)),
        copper=creature.pack.copper,
        in_town=creature.in_town,
        cell=creature.cell,
        on_the_road=creature.on_the_road,
        level="town" if creature.in_town else level_name(game, creature.level),
    )


def _other_rooms(game: Game, leader: Creature) -> tuple[str, ...]:
    if leader.level == FIELD:
        return ()
    here = game.chart(leader.level).room(leader.cell)
    levels = sorted(game.world.levels_entered, key=lambda ref: ref == leader.level)
    names = [name for ref in levels for name in game.rooms_entered(ref)]
    others = (name for name in reversed(names) if here is None or name != here.name)
    return tuple(others)[:_ROOMS_OFFERED]
