"""What `/look` shows: the surroundings, or one thing in them."""

from engine.base.grid import (
    Cell,
    beside,
    cell_key,
    cell_name,
    nearest_first,
    parse_cell_name,
)
from engine.base.models import Frozen
from engine.base.refusals import Refusal
from engine.base.text import fold, matches, nearest
from engine.catalog.builds import PLAIN_SPECIES
from engine.catalog.tables import terrains
from engine.catalog.vocabulary import DoorLook, LightLevel
from engine.game import Game
from engine.model.bundle import Bundle
from engine.model.exit import Exit
from engine.model.known_room import KnownRoom
from engine.model.state.chart import KnownFeature, KnownTrap
from engine.model.state.world import Group
from engine.queries.routes.destinations import read_direction, read_exit, seen_cell
from engine.queries.routes.openings import ways_from
from engine.queries.senses.light import Senses
from engine.queries.senses.perception import lighting, seen_by, senses_of, solids_facing
from engine.queries.senses.visibility import known_others
from engine.queries.space import cells_of
from engine.queries.things.doors import NearDoor, doors_near
from engine.queries.things.loot import piles_near
from engine.queries.things.reach import within_reach
from engine.views.monsters import Monster, monsters_seen
from engine.views.scene import Member, Whereabouts, member_view, required_group, whereabouts


class Thing(Frozen):
    """One kind of notable terrain in sight."""

    terrain: str
    nearest: Cell
    count: int


class Surroundings(Frozen):
    where: Whereabouts
    table_rolls: bool = False
    text: str
    things: tuple[Thing, ...]
    exits: tuple[Exit, ...]
    doors: tuple[NearDoor, ...]
    features: tuple[KnownFeature, ...]
    traps: tuple[KnownTrap, ...]
    piles: tuple[tuple[Cell, Bundle], ...]
    monsters: tuple[Monster, ...]


class CellLook(Frozen):
    cell: Cell
    terrain: str
    light: LightLevel | None  # to the asker's eyes; None for a cell that is only remembered
    explored: bool
    room: str | None
    doors: tuple[tuple[str, DoorLook], ...]
    occupants: tuple[str, ...]
    marks: tuple[str, ...]  # the names of known features and traps
    pile: Bundle | None


class MemberLook(Frozen):
    member: Member
    senses: Senses


Look = Surroundings | CellLook | MemberLook | Monster | Exit | KnownRoom


def look(game: Game, user: int, target: str = "") -> Look:
    group = required_group(game, user)
    leader, typed = game.world.leader(group), fold(target)
    if leader.in_town:
        raise Refusal("on_the_road" if game.world.trek else "in_town")
    if not typed:
        return _surroundings(game, group)
    exits = game.table.scenes[group.id].exits
    named = _named_things(game, group)
    for one in named.values():
        if isinstance(one, Monster) and fold(one.label) == typed:
            return one
    if not any(fold(name) == typed for name in named):
        if found := read_exit(typed, exits):
            return found
        if found := next((e for e in exits if e.bearing == read_direction(typed)), None):
            return found
        way = read_direction(typed)
        if way and game.chart(leader.level).tile(beside(leader.cell, way)) is None:
            return _cell(game, user, group, leader.cell)
        if cell := beside(leader.cell, way) if way else parse_cell_name(typed):
            return _cell(game, user, group, seen_cell(game, leader.level, cell))
    names = matches(target, named)
    if len(names) > 1:
        raise Refusal("ambiguous", typed=target, options=names)
    if not names:
        raise Refusal("no_such_thing", typed=target, guess=nearest(target, named))
    thing = named[names[0]]
    return _cell(game, user, group, thing) if isinstance(thing, tuple) else thing


def things_to_look_at(game: Game, user: int) -> list[str]:
    return list(_named_things(game, required_group(game, user)))


def _named_things(game: Game, group: Group) -> dict[str, Cell | Look]:
    named: dict[str, Cell | Look] = {
        terrains()[thing.terrain].name: thing.nearest for thing in _things(game, group)
    }
    for door in reversed(doors_near(game, group)):
        kind, cell = door.look.kind, door.way.cell
        named[kind] = named[f"{kind} at {cell_name(cell)}"] = cell
    named |= {feature.name: feature.cell for feature in _features(game, group)}
    for ref in game.world.levels_entered:
        named |= {room.name: room for room in game.chart(ref).notes.rooms.values()}
    for member in game.world.party():
        senses = senses_of(game.rules, member)
        named[member.name] = MemberLook(member=member_view(game, member), senses=senses)
    for one in monsters_seen(game, game.world.members(group)):
        about = game.catalog.creatures[one.species].about if one.species != PLAIN_SPECIES else ""
        named[one.name] = one.model_copy(update={"about": about})
    return named


def _things(game: Game, group: Group) -> list[Thing]:
    leader = game.world.leader(group)
    chart = game.chart(leader.level)
    found: dict[str, list[Cell]] = {}
    for cell in nearest_first(leader.cell, _in_sight(game, group)):
        terrain = chart.terrain(cell)
        if terrain and not terrain.plain:
            found.setdefault(terrain.id, []).append(cell)
    return [Thing(terrain=key, nearest=cells[0], count=len(cells)) for key, cells in found.items()]


def _in_sight(game: Game, group: Group) -> set[Cell]:
    light = lighting(game, game.world.leader(group).level)
    cells = seen_by(game.rules, light, game.world.members(group))
    return {*cells, *solids_facing(light.level, cells)}


def _features(game: Game, group: Group) -> list[KnownFeature]:
    reach, notes = within_reach(game, group), game.chart(game.world.leader(group).level).notes
    return [feature for feature in notes.features.values() if feature.cell in reach]


def _surroundings(game: Game, group: Group) -> Surroundings:
    leader = game.world.leader(group)
    chart, reach = game.chart(leader.level), within_reach(game, group)
    room = chart.room(leader.cell)
    piles = ((cell, _pile(game, group, cell)) for cell in piles_near(game, group))
    return Surroundings(
        where=whereabouts(game, group),
        table_rolls=not game.rules.runs("hardship"),
        text=room.text if room else "",
        things=tuple(_things(game, group)),
        exits=tuple(game.table.scenes[group.id].exits),
        doors=tuple(doors_near(game, group)),
        features=tuple(_features(game, group)),
        traps=tuple(trap for trap in chart.notes.traps.values() if reach.intersection(trap.cells)),
        piles=tuple((cell, goods) for cell, goods in piles if goods),
        monsters=monsters_seen(game, game.world.members(group)),
    )


def _pile(game: Game, group: Group, cell: Cell) -> Bundle | None:
    """Return a pile's goods only if it is in sight, since a remembered one may have changed."""
    pile = game.level(game.world.leader(group).level).overlay.piles.get(cell_key(cell))
    return pile.goods if pile and cell in _in_sight(game, group) else None


def _cell(game: Game, user: int, group: Group, cell: Cell) -> CellLook:
    viewer = game.character_of(user) or game.world.leader(group)
    chart, light = game.chart(viewer.level), lighting(game, viewer.level)
    tile, room = chart.tile(cell), chart.room(cell)
    assert tile is not None
    seen = seen_by(game.rules, light, game.world.members(group))
    lit = cell if cell in seen else solids_facing(light.level, seen).get(cell)
    doors = ((way.side, chart.door(*way)) for way in ways_from(chart, cell))
    everyone = viewer, *known_others(game, viewer)
    return CellLook(
        cell=cell,
        terrain=tile.terrain,
        light=light.seems(lit, viewer.cell, senses_of(game.rules, viewer)) if lit else None,
        explored=chart.is_explored(cell),
        room=room.name if room else None,
        doors=tuple((side, door) for side, door in doors if door),
        occupants=tuple(one.name for one in everyone if cell in cells_of(one)),
        marks=(
            *(feature.name for feature in chart.notes.features.values() if feature.cell == cell),
            *(trap.name for trap in chart.notes.traps.values() if trap.live and cell in trap.cells),
        ),
        pile=_pile(game, group, cell),
    )
