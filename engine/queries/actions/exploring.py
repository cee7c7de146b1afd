"""What a group could do now, besides taking an exit. Each is offered as a button."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import Literal, get_args

from engine.base.grid import SIDES, Bearing, Cell, around, bearing, cell_name, distance
from engine.catalog.environments import growths
from engine.catalog.wilds import paces
from engine.game import Game
from engine.model.commands import DoorAction, TrapAction
from engine.model.state.body import is_able
from engine.model.state.chart import KnownTrap
from engine.model.state.creature import Creature
from engine.model.state.wilds import FIELD
from engine.model.state.world import Group
from engine.queries.actions.duties import question_for
from engine.queries.actions.risks import Risk, loot_risk
from engine.queries.actions.verbs import SEPARATOR, Action
from engine.queries.attempts.stunts import featured_stunts
from engine.queries.exposure import cannot_breathe, rescue_needed, too_harsh_to_camp, trapped_in
from engine.queries.monsters.bands import band_of, kind_name, mood_of
from engine.queries.monsters.parley import can_feed, can_talk, is_talking, is_won, listener, moves
from engine.queries.monsters.threats import is_at_hand, unfriendly_in_view
from engine.queries.routes.between_levels import knows_a_way_out
from engine.queries.routes.openings import is_lead, ways_from
from engine.queries.routes.search import may_cross, nearby
from engine.queries.routes.water import can_swim, is_swimming
from engine.queries.senses.visibility import monsters_in_view
from engine.queries.story.quests import is_awaited_in_town
from engine.queries.table.people import places_for_companions
from engine.queries.things.doors import NearDoor, doors_near, lockpicker, suits, yet_to_listen
from engine.queries.things.fires import hungry_fires, kindling
from engine.queries.things.loot import features_near, loot_near
from engine.queries.things.obstacles import can_break
from engine.queries.things.reach import within_reach
from engine.queries.things.traps import disarmer, has_a_hand, traps_near, workable
from engine.queries.wilds.destinations import for_hire

# These are not worth a button if all that it could do is to ask the GM.
_SLIGHT = ("talk", "parley", "gift", "rest", "sleep", "tend", "thorough", "wait", "break")
_SWIM_REACH = 30
_BREAK_REACH = 3
_FLIGHT = 30
_SHORES_APART = 3


class Offer(Action):
    risk: Risk = ""
    prominent: bool = False  # worth a button of its own, and not just a place in the menu
    advised: bool = False  # a careful party would do it now


def offers(game: Game, group: Group) -> list[Offer]:
    found = [] if game.world.holds else _all_offers(game, group)
    if any(offer.verb == "clear" for offer in found):
        found = [offer.model_copy(update={"advised": False}) for offer in found]
    return [offer for offer in found if _is_worth_offering(game, offer)]


def _is_worth_offering(game: Game, offer: Offer) -> bool:
    question = question_for(game, offer.command(0)) if game.rules.left_to_the_table else None
    return question is None or (bool(question) and offer.verb not in _SLIGHT)


def _all_offers(game: Game, group: Group) -> list[Offer]:
    members = game.world.members(group)
    if members[0].in_town:
        town = [*_in_town(game, members), *_hiring(game)] if members[0].in_a_town else []
        return [] if game.world.fight else [*_aid(members), *town, *_on_the_road(game, members)]
    if game.world.fight:
        return list(featured(game, group))
    if not any(map(is_able, members)):
        return [Offer(verb="wait", prominent=True)]
    aid = _aid(members)
    if trapped_in(members):
        return aid
    found = [*_getting_clear(game, members), *aid, *_meeting(game, group)]
    if is_swimming(game, members[0]):
        return [*found, *_shores(game, members[0])]
    if aid:
        return found if members[0].level == FIELD else [*found, Offer(verb="town")]
    found += [
        *_things(game, group),
        *_doors(game, group),
        *_swimming(game, group),
        *_obstacles(game, group),
        *_fires(game, group),
        *featured(game, group),
    ]
    searched = game.chart(members[0].level).searched(members[0].cell)
    # Nothing that takes minutes is offered with a foe in view, or while breath is held.
    pressed = bool(unfriendly_in_view(game, group)) or any(
        map(partial(cannot_breathe, game.rules), members)
    )
    if searched < 2 and not pressed:
        found.append(Offer(verb="thorough" if searched else "search", prominent=True))
    upkeep = (offer for offer in _upkeep(game, members) if offer.verb == "town" or not pressed)
    if members[0].level == FIELD:
        return [
            *(offer for offer in found if offer.verb not in ("search", "thorough")),
            *(offer for offer in upkeep if offer.verb == "rest"),
        ]
    out = (
        offer.model_copy(update={"what": "out", "prominent": False, "advised": False})
        if offer.verb == "town" and game.world.trek
        else offer
        for offer in upkeep
    )
    return [*found, *out, *_hiring(game)]


def featured(game: Game, group: Group) -> Iterator[Offer]:
    """Offer the stunts that are worth a button. Each first shows its check and stakes."""
    for deed, on, label in featured_stunts(game, group) if game.rules.runs("checks") else ():
        yield Offer(verb="weigh", target=f"{deed}{SEPARATOR}{on}", what=label, prominent=True)


def _aid(members: list[Creature]) -> list[Offer]:
    if not any(map(is_able, members)):
        return []
    if trapped := trapped_in(members):
        way = rescue_needed(trapped[0]) or ""
        return [Offer(verb="rescue", target=way, what=trapped[0].name, prominent=True)]
    dying = [member for member in members if "dying" in member.conditions]
    return [Offer(verb="tend", what=member.name, prominent=True) for member in dying[:1]]


def _getting_clear(game: Game, members: list[Creature]) -> Iterator[Offer]:
    """If anyone stands in a known danger, offer a move to the nearest safe ground."""
    chart, here = game.chart(members[0].level), members[0].cell
    if any(member.cell in chart.dangers for member in members):
        safe = (
            cell
            for cell in nearby(chart, here, _FLIGHT, may_cross)
            if cell not in chart.dangers and cell != here
        )
        for cell in islice(filter(chart.walkable, safe), 1):
            yield Offer(verb="clear", target=cell_name(cell), prominent=True)


def _on_the_road(game: Game, members: list[Creature]) -> Iterator[Offer]:
    country, trek = game.adventure.overland, game.world.trek
    if not (country and trek):
        return
    if trek.sighting:
        yield from (Offer(verb=verb, prominent=True) for verb in ("approach", "avoid"))
        return
    if members[0].on_the_road:
        yield Offer(verb="camp", prominent=True)
    yield from (Offer(verb="pace", target=key) for key in paces() if key != trek.pace)
    yield from (Offer(verb="charter", target=key) for key in for_hire(country, trek, members[0]))


def _meeting(game: Game, group: Group) -> Iterator[Offer]:
    members = game.world.members(group)
    if not monsters_in_view(game, members):
        return
    yield Offer(verb="fight", prominent=bool(unfriendly_in_view(game, group)))
    monster = listener(game, group)
    if monster and is_talking(game, group, monster) and can_talk(game, group, monster):
        yield from _parley(game, group, monster)
    elif monster and can_talk(game, group, monster):
        near = is_at_hand(game, monster, members[0].cell)
        wary = mood_of(game.world, monster) in ("uncertain", "hostile")
        yield Offer(verb="talk", what=kind_name(game.rules, monster), prominent=near, advised=wary)
    monster = listener(game, group, gift=True)
    has_food = any(member.pack.find("rations") for member in members)
    if monster and has_food and can_feed(game, monster):
        yield Offer(verb="gift", what="food", prominent=is_at_hand(game, monster, members[0].cell))


def _parley(game: Game, group: Group, monster: Creature) -> Iterator[Offer]:
    band = band_of(game.world, monster)
    for kind, what in moves(game, group, band):
        target = f"{kind}{SEPARATOR}{what}" if kind == "ask" else kind
        risk: Risk = "risky" if kind in ("threaten", "lie") else ""
        free = kind == "ask" and is_won(band)
        yield Offer(
            verb="parley", target=target, what=what, risk=risk, prominent=True, advised=free
        )
    yield Offer(verb="parley", target="leave", prominent=True)


def _hiring(game: Game) -> Iterator[Offer]:
    world = game.world
    if places_for_companions(world) > 0:
        # Hiring is prominent until the party is past its first room, and again in town.
        early = sum(world.room_names.values()) <= 1 or world.party()[0].in_town
        yield Offer(verb="hire", prominent=early)
    for member in (member for member in world.party() if not member.player):
        yield Offer(verb="dismiss", target=f"@{member.label}", what=member.name)


def _in_town(game: Game, members: list[Creature]) -> Iterator[Offer]:
    if any(map(game.rules.can_advance, members)):
        yield Offer(verb="level", prominent=True, advised=True)
    if any(item.worth is not None for member in members for item in member.pack.items):
        yield Offer(verb="sell", prominent=True, advised=True)
    # Where days count, a needless night at the inn wastes one, so it is left in the menu.
    sky = game.world.sky
    worn = any(m.lost or m.fatigue or m.conditions or game.rules.is_weakened(m) for m in members)
    yield Offer(
        verb="inn",
        prominent=not game.world.trek or worn or bool(sky and (sky.night or sky.environment)),
        advised=any(one.lost or one.fatigue for one in members),
    )


def _things(game: Game, group: Group) -> Iterator[Offer]:

    known = game.chart(game.world.leader(group).level).notes.traps
    for key, cell in traps_near(game, group).items():
        if hand := disarmer(game, group, key):
            # An untrained hand is likely to spring it, which whoever taps should know.
            trained = bool(game.rules.is_trained(hand, "tinker"))
            what = known[key].name if trained else f"{known[key].name} (untrained)"
            where = cell_name(cell)
            offer = Offer(verb="disarm", target=where, what=what, prominent=True, advised=trained)
            yield offer if trained else offer.model_copy(update={"risk": "untrained"})
    for deed in get_args(TrapAction):
        for key, cell in workable(game, group, deed).items():
            if has_a_hand(game, group, deed, key):
                what, prominent = _trap_work(deed, known[key]), deed != "reset"
                yield Offer(verb=deed, target=cell_name(cell), what=what, prominent=prominent)
    players = [one for one in game.world.members(group) if one.player and game.rules.runs("traps")]
    for name in dict.fromkeys(item.name for one in players for item in one.pack.items if item.trap):
        yield Offer(verb="lay", target=name, what=name)
    if loot_near(game, group):
        risk = loot_risk(game, group)
        yield Offer(verb="take", what=risk, risk=risk, prominent=True, advised=not risk)
    for feature in features_near(game, group, caches=False).values():
        verb = feature.verb or {"inscription": "Read", "altar": "Pray at"}.get(
            feature.kind, "Examine"
        )
        what = feature.label or f"{verb} {feature.name}"
        yield Offer(
            verb="use", target=feature.label or cell_name(feature.cell), what=what, prominent=True
        )


def _trap_work(deed: TrapAction, known: KnownTrap) -> str:
    if deed == "bypass":
        return f"{'pick the lock of' if known.bypass == 'lock' else 'switch off'} {known.name}"
    if deed == "reset" and known.rearm == "repair":
        return f"repair {known.name} ({known.repair} gold)"
    return f"{'pack up' if deed == 'pack' else deed} {known.name}"


def _obstacles(game: Game, group: Group) -> Iterator[Offer]:
    """The nearest of each kind of thing that could be broken, and walls for the ethereal."""
    members = game.world.members(group)
    chart, here = game.chart(members[0].level), members[0].cell
    near = sorted(around(here, _BREAK_REACH), key=lambda cell: -distance(cell, here))
    things = {row.id: cell for cell in near if (row := chart.terrain(cell)) and can_break(row)}
    for key, cell in things.items():
        yield Offer(verb="break", target=cell_name(cell), what=key, prominent=key in growths())
    if any(game.rules.stat(member, "ethereal") for member in members):
        for side in SIDES:
            yield Offer(verb="drift", target=side, prominent=True)


def _fires(game: Game, group: Group) -> Iterator[Offer]:
    hungry = hungry_fires(game, group) if kindling(game.world.members(group)) else {}
    here = game.world.leader(group).cell
    for cell in sorted(hungry, key=lambda cell: distance(cell, here))[:2]:
        what = f"{'feed' if hungry[cell].alight else 'light'} the {hungry[cell].kind.name}"
        yield Offer(verb="stoke", target=cell_name(cell), what=what)


def _doors(game: Game, group: Group) -> Iterator[Offer]:
    doors, chart = doors_near(game, group)[:6], game.chart(game.world.leader(group).level)
    for door in doors:
        unknown = not chart.is_explored(door.way.beyond)
        for action in _door_actions(game, group, door):
            what = f"{door.way.side} {door.look.kind}"
            if sum(f"{d.way.side} {d.look.kind}" == what for d in doors) > 1:
                what += f" at {cell_name(door.way.cell)}"
            fast, advised = bool(door.look.fast), unknown and action in ("pick", "force")
            yield Offer(verb=action, target=door.handle, what=what, prominent=fast, advised=advised)


def _door_actions(game: Game, group: Group, door: NearDoor) -> Iterator[DoorAction]:
    packs = [member.pack for member in game.world.members(group)]
    look = door.look
    if look.fast == "sealed":
        yield "open"
    if look.fast == "locked" and any(pack.find("key") for pack in packs):
        yield "unlock"
    if look.fast == "locked" and lockpicker(game, group, door.way):
        yield "pick"
    if look.fast in ("stuck", "heavy"):
        yield "force"
    if look.fast and look.fast not in ("heavy", "sealed"):
        yield "kick"
    if look.position == "closed" and not look.fast and yet_to_listen(game, group, door.way):
        yield "listen"
    if look.position == "open":
        yield "close"
        if suits("wedge", look) and any(pack.find("spike") for pack in packs):
            yield "wedge"


def _swimming(game: Game, group: Group) -> Iterator[Offer]:
    """The nearest shore or unseen water that only a swimmer could reach."""
    leader = game.world.leader(group)
    dry = game.chart(leader.level)
    ground = (dry.terrain(cell) for cell in within_reach(game, group))
    if not any(terrain and terrain.water == "swim" for terrain in ground):
        return
    wet, on_foot = dry.for_swimming(), set(nearby(dry, leader.cell, 2 * _SWIM_REACH, may_cross))
    beyond = [
        cell for cell in nearby(wet, leader.cell, _SWIM_REACH, may_cross) if cell not in on_foot
    ]

    def leads_on(cell: Cell) -> bool:
        return any(is_lead(wet, way) for way in ways_from(wet, cell))

    goal = next(chain(filter(dry.walkable, beyond), filter(leads_on, beyond)), None)
    if goal and any(map(partial(can_swim, game.rules), game.world.members(group))):
        yield Offer(verb="swim", target=cell_name(goal), prominent=True)


def _shores(game: Game, swimmer: Creature) -> Iterator[Offer]:
    """The nearest dry ground, in up to three directions."""
    chart = game.chart(swimmer.level)
    shores: dict[Bearing, Cell] = {}
    for cell in filter(
        chart.walkable, nearby(chart.for_swimming(), swimmer.cell, _SWIM_REACH, may_cross)
    ):
        if all(distance(cell, other) > _SHORES_APART for other in shores.values()):
            shores.setdefault(bearing(swimmer.cell, cell), cell)
    for cell in list(shores.values())[:3]:
        yield Offer(verb="swim", target=cell_name(cell), prominent=True)


def _upkeep(game: Game, members: list[Creature]) -> Iterator[Offer]:
    def low(pool: Literal["health", "stamina"]) -> bool:
        return any(
            game.rules.left(member, pool) * 2 <= game.rules.full(member, pool) for member in members
        )

    # Whoever is poisoned may not sleep, and must sit it out or go to town.
    rows = game.catalog.conditions
    ailing = any(rows[key].hurts for member in members for key in member.conditions)
    sinking = ailing and low("health")
    if any(map(game.rules.gains_by_resting, members)):
        yield Offer(verb="rest", prominent=low("health"))
    elif ailing or any(member.lost.get("stamina") for member in members):
        yield Offer(verb="rest", prominent=bool(game.world.trek) if sinking else low("stamina"))
    if not (ailing or any(map(partial(too_harsh_to_camp, game.rules), members))):
        drained = any(3 * have < most for have, most in map(game.rules.magic_left, members))
        needed = low("health") or drained or any(member.fatigue for member in members)
        yield Offer(verb="sleep", prominent=needed, advised=needed)
    advancing = any(map(game.rules.can_advance, members))
    wanted = sinking or advancing or is_awaited_in_town(game, members)
    needed = wanted and knows_a_way_out(game, members[0].level)
    yield Offer(verb="town", prominent=needed, advised=needed and not game.world.goal_reached)
    if any(member.pack.find("pick") for member in members):
        yield Offer(verb="dig")
