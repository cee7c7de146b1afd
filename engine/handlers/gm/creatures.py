"""The GM's commands that make, move, hide and remove creatures."""

from engine.base.grid import Cell, cell_name, nearest_first
from engine.base.refusals import Refusal
from engine.base.text import fold
from engine.catalog.builds import PLAIN_SPECIES, Build
from engine.catalog.own.bodies import SIZES
from engine.catalog.own.sheets import OwnSheet
from engine.catalog.vocabulary import Place
from engine.mechanics.creatures.bands import remove
from engine.mechanics.creatures.placing import detach, regroup, send, stand_near
from engine.mechanics.fights.starting import WITHIN_HAIL
from engine.mechanics.gm.edicts import chosen, monsters_chosen, place_named
from engine.mechanics.monsters.first_sight import break_cover
from engine.mechanics.turn import Turn
from engine.model import edicts, events
from engine.model.bundle import Bundle
from engine.model.dungeon.level import Level
from engine.model.state.bands import Band
from engine.model.state.creature import Creature
from engine.queries.contents.monsters import MOST_IN_A_BAND, enlist, find_room, hatch
from engine.queries.gm.limits import MOST_CREATURES
from engine.queries.gm.typed_values import level_called, row_called
from engine.queries.monsters.bands import kind_name
from engine.queries.movement.footing import footing_for, place
from engine.queries.senses.sight import in_line_of_sight
from engine.queries.space import block, by_cell
from engine.queries.table.names import chosen_name


def spawn(turn: Turn, edict: edicts.Spawn) -> None:
    game, level = turn.game, level_called(turn.game, edict.level)
    if edict.count < 1:
        raise Refusal("bad_amount", typed=edict.count)
    if edict.count > MOST_IN_A_BAND:
        raise Refusal("too_many", what="creatures at once", limit=MOST_IN_A_BAND)
    if len(turn.world.creatures) + edict.count > MOST_CREATURES:
        raise Refusal("too_many", what="creatures in play", limit=MOST_CREATURES)
    key, build, kind = _kind(turn, edict)
    there = place_named(turn, level, edict.where)
    home, cells = there.middle, there.cells
    near = cells if len(cells) > 1 else in_line_of_sight(level, home, 4)
    floor = nearest_first(home, near)
    number = turn.world.next_number("spawn")
    band = Band(id=f"gm {number}", home=home, stance=edict.stance, fixed=True)
    for _ in range(edict.count):
        monster = hatch(game, band, level.ref, turn.rules.catalog.creatures[key], 1)
        monster.build, monster.lurking, monster.veiled = build, edict.hidden, edict.hidden
        if kind:
            monster.kind, monster.pack = kind, Bundle()
            monster.sheet = turn.rules.monster_sheet(turn.rules.species(monster))
        monster.unbarred = bool((area := level.area(home)) and area.sanctuary)
        # The first goes on the very cell that was named, if it can.
        named = [] if band.size else floor[:1]
        if not (find_room(game, monster, named) or find_room(game, monster, floor)):
            raise Refusal("no_room", cell=cell_name(home))
        enlist(game, band, monster)
    _tell_where(turn, turn.world.monsters(band))


def _tell_where(turn: Turn, placed: list[Creature]) -> None:
    names = ((one.name if one.label else kind_name(turn.rules, one), one.cell) for one in placed)
    turn.hide(events.Placed(who=tuple(names)))


def _kind(turn: Turn, edict: edicts.Spawn) -> tuple[str, Build | None, OwnSheet | None]:
    """Return what to spawn. Given numbers, any name makes a new creature.

    One of the GM's own hides any of its name in the bestiary.
    """
    own = {f"own {each.name}": each for each in turn.game.table.bestiary}
    names = {fold(each.name or ""): key for key, each in own.items()}
    if edict.build is None:
        stock = turn.game.catalog.species_names()
        hidden = {stock[name] for name in names if name in stock}
        names |= {name: key for name, key in stock.items() if key not in hidden}
        key = row_called(edict.creature, names, "creature (give it hp to make one up)")
        return (PLAIN_SPECIES, None, own[key]) if key in own else (key, None, None)
    if kind := own.get(names.get(fold(edict.creature), "")):
        given = (word for word, size in SIZES.items() if size == edict.build.size != "standard")
        health, size = edict.build.health or kind.health, next(given, kind.size)
        return PLAIN_SPECIES, None, kind.changed(health=health, size=size)
    name = chosen_name(edict.creature, taken=())
    build = edict.build.model_copy(update={"name": name, "health": edict.build.health or 10})
    return PLAIN_SPECIES, build, None


def shift(turn: Turn, edict: edicts.Shift) -> None:
    """Move creatures to anywhere that they fit, at no cost and past any obstacle."""
    level = level_called(turn.game, edict.level)
    movers, cell = _movers(turn, edict), place_named(turn, level, edict.where).middle
    for monster in (one for one in movers if one.is_monster):
        _shift_monster(turn, monster, level, cell)
    characters = [one for one in movers if not one.is_monster]
    if characters and not level.terrain(cell).step:
        raise Refusal("no_room", cell=cell_name(cell))
    for group in list(turn.world.groups):
        if those := [one for one in characters if one.id in group.members]:
            _shift_characters(turn, those, Place(level=level.ref, cell=cell))
    _tell_where(turn, movers)


def _movers(turn: Turn, edict: edicts.Shift) -> list[Creature]:
    """Find who is to be moved: on the destination level, or failing that on the party's."""
    try:
        return chosen(turn, edict, edict.who)
    except Refusal as refusal:
        if refusal.code not in ("no_such_creature", "not_there"):
            raise
        return chosen(turn, edict.model_copy(update={"level": ""}), edict.who)


def _shift_monster(turn: Turn, monster: Creature, level: Level, cell: Cell) -> None:
    if monster.lurking and not monster.veiled:
        break_cover(turn, monster)
    near = nearest_first(cell, in_line_of_sight(level, cell, 4))
    monster.level = level.ref
    monster.unbarred |= bool((area := level.area(cell)) and area.sanctuary)
    footing = footing_for(turn.game, monster)
    taken = by_cell(other for other in turn.world.creatures_on(level.ref) if other is not monster)
    if footing.spot(cell):
        for each in near:
            if (spot := footing.spot(each)) and not taken.keys() & block(each, spot.span):
                place(monster, each, spot)
                turn.world.bands[monster.band].goal = None
                return
    raise Refusal("no_room", cell=cell_name(cell))


def _shift_characters(turn: Turn, movers: list[Creature], to: Place) -> None:
    if turn.world.fight and all(one.level == to.level and not one.in_town for one in movers):
        for one in movers:
            stand_near(turn.game, one, to)
        return
    detach(turn, movers)
    for one in movers:
        one.in_town, one.on_the_road, one.level, one.cell = False, False, to.level, to.cell
    send(turn, movers, to, None)
    regroup(turn, turn.world.group_of(movers[0].id), WITHIN_HAIL)


def veil(turn: Turn, edict: edicts.Veil) -> None:
    for monster in monsters_chosen(turn, edict, edict.who):
        break_cover(turn, monster)
        monster.veiled = monster.lurking = edict.hidden


def remove_creature(turn: Turn, edict: edicts.Remove) -> None:
    """Remove monsters, leaving no loot or experience. To kill one, the GM takes its health."""
    for monster in monsters_chosen(turn, edict, edict.who):
        break_cover(turn, monster)
        if monster.label and turn.onlookers(monster):
            if turn.world.fight:
                turn.world.fight.fallen.append(monster.label)
            else:
                turn.world.labels.remove(monster.label)
        remove(turn.world, monster)
