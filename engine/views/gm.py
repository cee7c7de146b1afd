"""What only the GM may see. Nothing here is ever shown to the table."""

from collections.abc import Mapping

from engine.base.grid import Cell, cell_name, parse_cell_key, parse_edge_key
from engine.base.models import Frozen
from engine.base.refusals import Refusal
from engine.catalog.options import Settings
from engine.catalog.powers import Power
from engine.catalog.saved_numbers import SavedAttack
from engine.catalog.vocabulary import MapStyle
from engine.game import Game, stored_table
from engine.model.bundle import Bundle
from engine.model.dungeon.level import Level
from engine.model.dungeon.spec import Adventure, TrapSpec
from engine.model.events import Mood
from engine.model.held_blow import HeldBlow
from engine.model.state.creature import Creature
from engine.model.state.table import Table
from engine.model.state.world import Hold
from engine.queries.gm.tags import tags_on
from engine.queries.gm.targets import find, find_one, handle_of, players_name, room_handle
from engine.queries.gm.typed_values import is_outside, level_handles, level_shown
from engine.queries.level_names import level_name
from engine.queries.monsters.bands import is_foe, mood_of
from engine.queries.senses.sight import in_line_of_sight
from engine.queries.senses.visibility import monsters_in_view
from engine.queries.space import cells_apart, gap
from engine.queries.table.turn_order import by_initiative, turn_order, ward_up
from engine.views.conditions import Remaining, concentrating_on, remaining
from engine.views.maps import fully_stocked, gm_map, level_map, party_map
from engine.views.moments import desk_moment
from engine.views.monsters import shown_health
from engine.views.picture import MapView
from engine.views.rolls import RollReport, roll_reports


class Plan(Frozen):
    level: str
    style: MapStyle
    map: MapView
    rooms: tuple[tuple[str, str, str], ...] = ()  # keys, names, and any other name of the party's
    notes: tuple[tuple[Cell, str], ...] = ()
    entrance: Cell | None = None
    levels: tuple[str, ...] = ()  # the names of all that the GM could look at


class Stats(Frozen):
    name: str
    label: str  # on the GM's map
    named: bool  # the party has seen it, so its name does not say where it is
    cell: Cell
    size: str
    health: tuple[int, int]
    speed: float
    defences: dict[str, int]
    attacks: tuple[tuple[Power, int], ...]
    counters: dict[str, tuple[int, int]]  # slots and uses, left and full
    block: tuple[str, ...]  # what else its stat block lists
    conditions: tuple[str, ...]
    remaining: dict[str, Remaining]
    concentrating: str
    pack: Bundle
    mood: Mood | None
    morale: int | None
    hidden: bool
    puppet: bool
    temporary: int
    # These three are what is rolled with under a GM's own rules.
    armour: int
    bonuses: dict[str, int]
    saved_attacks: tuple[SavedAttack, ...]


class Desk(Frozen):
    """What waits on the GM."""

    preparing: bool
    table_rolls: bool
    round: int
    gm_phase: bool
    moment: int
    holds: tuple[tuple[Hold, str], ...]  # each with the name of whoever it would befall
    traps: tuple[TrapSpec, ...] = ()  # those that the party is stopped at
    rulings: tuple[tuple[int, str, str], ...]  # number, name and text
    blow: HeldBlow | None  # if the first of those is one
    opens_a_door: bool  # a yes to the first of those does
    makes_a_jump: bool
    rolls: tuple[RollReport, ...]
    to_move: tuple[str, ...]
    weapons: tuple[SavedAttack, ...]  # of the first of those
    powers: tuple[Power, ...]  # that it could aim at somebody now, besides its weapons
    ranks: bool  # turns go by scores, which the GM can change
    quarry: tuple[Stats, ...]  # whom the first of those could go for
    awaited: tuple[str, ...]
    ward: str = ""  # a player's character whose turn this GM is to play
    place: str
    outside: bool  # the party is in the country
    in_sight: tuple[Stats, ...]  # the monsters that the party sees


class Measure(Frozen):
    start: str
    end: str
    cells: float
    metres: float
    clear: bool
    charted: bool = False  # the line was followed over the party's chart alone


class Names(Frozen):
    """What the GM's autocomplete offers."""

    levels: tuple[str, ...]
    rooms: tuple[str, ...]
    characters: tuple[str, ...]
    monsters: tuple[str, ...]
    doors: tuple[str, ...]
    markers: tuple[str, ...]
    areas: tuple[str, ...]


def plan(game: Game, user: int, level: str = "", near: str = "", *, players: bool = False) -> Plan:
    found = level_shown(game, level)
    name, style = level_name(game, found.ref), game.table.settings.maps
    if players:
        group = game.world.main_group()
        if not any(game.chart(found.ref).seen_cells()):
            raise Refusal(
                "too_late", what="The players have a map of a level", when="once they know of it"
            )
        if group and game.world.leader(group).level == found.ref:
            return Plan(level=name, style=style, map=party_map(game, group, everything=True))
        return Plan(level=name, style=style, map=level_map(game, found.ref))
    rally = game.world.rally
    return Plan(
        level=name,
        style=style,
        map=gm_map(game, found.ref, find(game, found, near, "place").middle if near else None),
        rooms=tuple((a.id, a.name, players_name(game, found, a)) for a in found.spec.areas),
        notes=tuple((parse_cell_key(key), text) for key, text in found.overlay.notes.items()),
        entrance=rally.cell if rally.level == found.ref and not game.world.levels_entered else None,
        levels=tuple(level_handles(game)),
    )


def stocked(game: Game, level: str) -> tuple[Game, Level]:
    ref = level_shown(game, level).ref
    copy = fully_stocked(game, ref)
    return copy, copy.level(ref)


def stats(game: Game, user: int, who: str, level: str = "") -> list[Stats]:
    copy, found = stocked(game, level)
    tags, meant = tags_on(copy, found.ref), find(copy, found, who, "creature")
    return [stats_of(copy, one, tags.get(one.id, "")) for one in meant.creatures]


def stats_of(game: Game, one: Creature, tag: str = "") -> Stats:
    powers = game.rules.every_power(one)
    return Stats(
        name=handle_of(game.rules, one),
        label=one.label or tag,
        named=bool(one.label),
        cell=one.cell,
        size=game.rules.size_of(one).name,
        health=shown_health(game, one),
        speed=game.rules.speed(one),
        defences=game.rules.figures(one).defences,
        attacks=tuple((power, game.rules.attack_bonus(one, power)) for power in powers),
        counters=game.rules.counters(one),
        block=game.rules.stat_block(one),
        conditions=(*one.conditions, *one.marks),
        remaining=remaining(game, one),
        concentrating=concentrating_on(game, one),
        pack=one.pack,
        mood=mood_of(game.world, one) if one.is_monster else None,
        morale=game.rules.species(one).morale if one.is_monster else None,
        hidden=one.lurking,
        puppet=one.puppet,
        temporary=one.temporary,
        armour=game.rules.saved_armour(one),
        bonuses=one.build.bonuses if one.build else {},
        saved_attacks=game.rules.saved_attacks(one),
    )


def centre_of(game: Game) -> Cell:
    """Return the cell where the party's leader is, or where the party would come in."""
    group = game.world.main_group()
    return game.world.leader(group).cell if group else game.world.rally.cell


def _aimed_powers(game: Game, monster: Creature) -> tuple[Power, ...]:
    rules = game.rules
    return tuple(
        power
        for power in rules.every_power(monster)
        if power.hostile and power.is_listed and power.timing in ("action", "bonus")
        if rules.can_pay(monster, power) and power.actions <= rules.actions_left(monster)
    )


def desk(game: Game, user: int) -> Desk:
    world, table, fight = game.world, game.table, game.world.fight
    all_mine = not game.rules.runs("monsters")
    mine = (m for m in world.creatures.values() if m.is_monster and (m.puppet or all_mine))
    to_move = [m for m in mine if is_foe(world, m) and game.rules.has_a_turn(m)]
    # Under the GM's own rules a monster's turn is offered only once it has come.
    level = to_move[0].level if to_move and fight and (fight.gm_phase or not all_mine) else None
    quarry = sorted(world.party_on(level), key=lambda one: gap(one, to_move[0])) if level else []
    here = level_shown(game, "")
    party = world.party_on(here.ref)
    room = here.area(centre_of(game)) if party else None
    return Desk(
        preparing=table.preparing,
        table_rolls=not game.rules.runs("attacks"),
        round=fight.round if fight else 0,
        moment=desk_moment(game, user),
        gm_phase=bool(fight and fight.gm_phase),
        holds=tuple(
            (hold.model_copy(), one.name if (one := world.creatures.get(hold.victim)) else "")
            for hold in world.holds
        ),
        traps=tuple(
            trap
            for hold in world.holds
            if hold.trap
            for trap in game.level(hold.level).spec.traps
            if trap.id == hold.trap
        ),
        rulings=tuple(
            (each.number, each.name, f"attack {each.blow.target_name}" if each.blow else each.text)
            for each in table.rulings
        ),
        blow=table.rulings[0].blow if table.rulings else None,
        opens_a_door=bool(table.rulings and table.rulings[0].door),
        makes_a_jump=bool(table.rulings and table.rulings[0].landing),
        rolls=roll_reports(game),
        to_move=tuple(handle_of(game.rules, monster) for monster in to_move),
        weapons=game.rules.saved_attacks(to_move[0]) if to_move else (),
        powers=_aimed_powers(game, to_move[0]) if to_move and game.rules.has_upkeep else (),
        ranks=not game.rules.runs("attacks") or by_initiative(game),
        quarry=tuple(stats_of(game, one) for one in quarry),
        awaited=tuple(member.name for member in turn_order(game)) if fight else (),
        ward=ward.name if (ward := ward_up(game, user)) else "",
        place=room.name if room else level_name(game, here.ref),
        outside=is_outside(game),
        in_sight=tuple(stats_of(game, one) for one in monsters_in_view(game, party)),
    )


def measure(game: Game, user: int, start: str, end: str, level: str = "") -> Measure:
    copy, found = stocked(game, level)
    first, last = (find_one(copy, found, typed) for typed in (start, end))
    a, b = first.middle, last.middle
    cells = cells_apart(a, b, game.table.settings.diagonal)
    return Measure(
        start=first.handle,
        end=last.handle,
        cells=cells,
        metres=cells * found.spec.cell_size,
        clear=b in in_line_of_sight(found, a),
    )


def names(game: Game, user: int, level: str = "") -> Names:
    copy, found = stocked(game, level)
    edges = map(parse_edge_key, filter(found.door, {**found.spec.edges, **found.overlay.edges}))
    monsters = sorted(copy.world.monsters_on(found.ref), key=lambda monster: not monster.label)
    return Names(
        levels=tuple(level_handles(game)),
        rooms=tuple(map(room_handle, found.spec.areas)),
        characters=tuple(member.name for member in game.world.party()),
        monsters=tuple(handle_of(game.rules, monster) for monster in monsters),
        doors=tuple(f"{cell_name(cell)} {side}" for cell, side in edges),
        markers=tuple(found.overlay.markers),
        areas=tuple(area.name for area in game.world.areas.values() if area.level == found.ref),
    )


def preparation(game: Game, user: int) -> tuple[Adventure, dict[str, bytes]]:
    """The game as the GM has set it up, to start others from."""
    if game.world.levels_entered:
        raise Refusal("too_late", what="A setup can be saved", when="before anyone has joined")
    setup = game.copy()
    # Who was at the table is no part of a setup, which may be shared.
    setup.table = Table(host=0, seed="", settings=game.table.settings)
    setup.world.benched, setup.world.heirs = {}, {}
    return game.adventure, setup.save()


def settings_of(prepared: Mapping[str, bytes]) -> Settings:
    """Return the settings of a saved setup, or the defaults if there is none."""
    return stored_table(prepared).settings if prepared else Settings()


def table_settings(game: Game, user: int) -> Settings:
    return game.table.settings


def cast(game: Game, user: int) -> dict[int, str]:
    """What to call each user in the log."""
    known = {**game.world.benched, **game.world.creatures}
    seated = {each: known[key].name for each, key in game.table.seats.items() if key in known}
    heirs = {each: heir.join.display_name for each, heir in game.world.heirs.items()}
    return dict.fromkeys(game.table.gms, "GM") | heirs | seated
