"""Using, readying and handing over items, in a fight or out of one."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine.base.grid import Cell, around, beside, cells_for, distance, parse_cell_name
from engine.base.keyed_dice import in_six
from engine.base.refusals import Refusal
from engine.base.text import fold, matches, nearest
from engine.catalog.effects import Blast, Effect, Grow, only_heals
from engine.catalog.goods import ItemKind, item_kinds
from engine.catalog.tables import coins, rule, terrains
from engine.catalog.vocabulary import DOOR
from engine.mechanics.creatures.harm import lose
from engine.mechanics.creatures.lights import can_light, kindle, put_out
from engine.mechanics.effects.applying import Scope, apply_effects
from engine.mechanics.traps.laying import prepare_laying
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.bundle import Bundle, Item
from engine.model.state.body import lamps_of
from engine.model.state.creature import Creature
from engine.queries.exposure import douser
from engine.queries.fights.surroundings import is_drowned, is_immersed
from engine.queries.routes.destinations import read_direction, seen_cell
from engine.queries.routes.water import is_swimming
from engine.queries.senses.perception import look_around
from engine.queries.senses.sight import in_line_of_sight
from engine.queries.table.acting import require_able


def able_actor(turn: Turn) -> Creature:
    actor = turn.actor()
    require_able(turn.game, actor)
    return actor


def held_item(owner: Creature, typed: str) -> Item:
    items = sorted(owner.pack.items, key=lambda item: item.worn)
    name = _named(typed, [item.name for item in items])
    return next(item for item in items if item.name == name)


def _named(typed: str, options: list[str]) -> str:
    found = matches(typed, options)
    if len(found) > 1:
        raise Refusal("ambiguous", typed=typed, options=found)
    if not found:
        raise Refusal("no_such_item", typed=typed, guess=nearest(typed, options))
    return found[0]


def companion_called(turn: Turn, actor: Creature, typed: str) -> Creature:
    company = {m.name: m for m in turn.world.members(turn.world.group_of(actor.id))}
    # Buttons name a companion as "@" and the label on their token, which is short.
    found = [name for name, member in company.items() if typed == f"@{member.label}"]
    found = found or matches(typed, company) or matches(typed.removeprefix("@"), company)
    if len(found) != 1:
        raise Refusal("no_such_companion", typed=typed, options=list(company))
    return company[found[0]]


class Use(NamedTuple):
    """A use of an item that has been checked, and so can no longer be refused."""

    target: Creature
    row: ItemKind
    apply: Callable[[], None]
    slow: bool = False  # it takes a whole round


def prepare_use(turn: Turn, actor: Creature, command: commands.UseItem) -> Use:
    lamps = {item_kinds()[key].name: key for key in lamps_of(actor)}
    name = _named(command.item, [*lamps, *(item.name for item in actor.pack.items)])
    if name not in lamps:
        return _checked_use(turn, actor, held_item(actor, name), command.on)
    if actor.light != lamps[name] and not can_light(turn, actor, lamps[name]):
        if is_swimming(turn.game, actor):
            raise Refusal("in_water")
        if why := douser(actor.exposed, item_kinds()[lamps[name]].light or ""):
            raise Refusal("no_flame", item=name, why=why)
        raise Refusal("no_fuel")
    return Use(actor, item_kinds()[lamps[name]], partial(_toggle_light, turn, actor, lamps[name]))


def _toggle_light(turn: Turn, actor: Creature, lamp: str) -> None:
    if actor.light == lamp:
        put_out(turn, actor)
        actor.keeps_dark = True
        turn.show_to(events.Doused(name=actor.name, lamp=lamp, why="chosen"), actor)
    else:
        kindle(turn, actor, lamp)
        for member in turn.world.members(turn.world.group_of(actor.id)):
            member.keeps_dark = False
        turn.show_to(events.Lit(name=actor.name, lamp=lamp), actor)


def _checked_use(turn: Turn, actor: Creature, item: Item, on: str) -> Use:
    row = item.row
    if item.trap:
        return Use(actor, row, prepare_laying(turn, actor, item), slow=True)
    if not row.use or row.needs not in (None, actor.sheet.character_class):
        raise Refusal("cannot_use", item=item.name, about=row.about)
    if row.costs and "power" not in turn.rules.pools:
        raise Refusal("cannot_now", what=item.name, why="these rules give no power to spend on it")
    if row.costs > turn.rules.left(actor, "power"):
        raise Refusal("no_power", item=item.name, cost=row.costs)
    target = _target(turn, actor, item, on) if row.aim == "creature" else None
    cell = target.cell if target else _aim(turn, actor, item, on)
    _mind_the_water(turn, actor, item, cell)
    if not all(_has_work(turn, actor.level, cell, effect) for effect in row.use):
        raise Refusal("no_effect", item=item.name, about=row.about)
    return Use(target or actor, row, partial(_use, turn, actor, item, target, cell))


def _mind_the_water(turn: Turn, actor: Creature, item: Item, cell: Cell) -> None:
    """In deep water nothing is lit or thrown, but a thing can still be put down within reach."""
    wet = is_immersed(turn.game, actor)
    if item.row.lit and (wet or is_drowned(turn.game.level(actor.level), cell)):
        raise Refusal("no_flame", item=item.name, why="it is in deep water")
    if wet and _is_thrown(item) and distance(cell, actor.cell) > 1.5:
        raise Refusal("cannot_throw", what=item.name)


def _is_thrown(item: Item) -> bool:
    """Whether it leaves the hand, where a wand is only pointed."""
    return item.row.aim == "cell" and item.row.spent


def _use(turn: Turn, actor: Creature, item: Item, target: Creature | None, cell: Cell) -> None:
    row = item.row
    on_whom = target.name if target and target is not actor else None
    turn.show_to(events.ItemUsed(name=actor.name, item=item.name, on=on_whom), actor)
    lose(turn, actor, "power", row.costs)
    if item.charges:
        item.charges -= 1
    if row.spent or item.charges == 0:
        actor.pack.remove(item)
    scope = Scope(turn.world.group_of(actor.id), actor.level, cell, [target] if target else [])
    if _fails(turn, actor, item):
        turn.show_to(events.Fizzled(item=item.name), actor)
    else:
        apply_effects(turn, row.use, scope)


def _fails(turn: Turn, actor: Creature, item: Item) -> bool:
    """Charms fail where there is too little magic, and machines where there is too much."""
    machine = (rule("magic", "device") + turn.rules.stat(actor, "device_fails")) * item.row.machine
    chance = machine or (
        turn.rules.stat(actor, "charm_fails") if item.row.magic or item.row.costs else 0
    )
    return chance > 0 and in_six(turn.game.dice("fizzle", actor.id), chance)


def _has_work(turn: Turn, ref: str, cell: Cell, effect: Effect) -> bool:
    """Whether, as far as the party knows, a blast has something to break or seeds have soil."""
    if not isinstance(effect, Blast | Grow):
        return True
    chart, size = turn.game.chart(ref), turn.game.level(ref).spec.cell_size
    radius = cells_for(effect.blast if isinstance(effect, Blast) else effect.grow, size)
    tiles = [tile for near in around(cell, radius) if (tile := chart.tile(near))]
    if isinstance(effect, Grow):
        return any(terrains()[tile.terrain].fertile for tile in tiles)
    faces = {face for tile in tiles for face in (tile.terrain, *tile.sides) if face}
    return any(face == DOOR or terrains()[face].dig for face in faces)


def _target(turn: Turn, actor: Creature, item: Item, on: str) -> Creature:
    """Return the companion named, or the user of the item if nobody is named."""
    target = companion_called(turn, actor, on) if on else actor
    if only_heals(item.row.use) and not target.lost.get("health"):
        raise Refusal("unhurt", name=target.name)
    return target


def _aim(turn: Turn, actor: Creature, item: Item, on: str) -> Cell:
    level = turn.game.level(actor.level)
    clear = in_line_of_sight(level, actor.cell)
    if way := read_direction(on):
        # An item that is aimed at a wall lands on the thrower's own cell.
        ahead = beside(actor.cell, way)
        return ahead if ahead in clear else actor.cell
    cell = parse_cell_name(on)
    if cell is None:
        raise Refusal("needs_aim", item=item.name)
    seen_cell(turn.game, actor.level, cell)
    percent = 100 + (turn.rules.stat(actor, "range") if _is_thrown(item) else 0)
    farthest = cells_for(rule("attacks", "throw") * percent / 100, level.spec.cell_size)
    if distance(cell, actor.cell) > farthest or cell not in clear:
        raise Refusal("out_of_reach", cells=farthest)
    return cell


def ready_item(turn: Turn, command: commands.Equip) -> None:
    """Put an item on, or take it off if it is already worn."""
    actor = able_actor(turn)
    item = held_item(actor, command.item)
    if not item.row.slot:
        raise Refusal("cannot_equip", item=item.name)
    if item.worn:
        item.worn = False
    else:
        actor.pack.wear(item)
    turn.show_to(events.Equipped(name=actor.name, item=item.name, worn=item.worn), actor)
    after_handling(turn, actor)


def parcel_of(owner: Creature, typed: str, count: int | None) -> tuple[Bundle, Item | None]:
    """Read an amount of an item or a coin, without yet taking it from the pack."""
    purse = {coins()[coin].name: coin for coin in owner.pack.coins}
    names = [*(item.name for item in owner.pack.items), *purse]
    several = re.fullmatch(r"([0-9]{1,7}) (.+)", fold(typed))
    if several and count is None and not matches(typed, names):
        plurals = {item.row.plural or f"{item.name}s": item.name for item in owner.pack.items}
        count, typed = int(several[1]), plurals.get(several[2], several[2])
    name = _named(typed, names)
    item = None if name in purse else held_item(owner, name)
    held = item.count if item else owner.pack.coins[purse[name]]
    count = (1 if item else held) if count is None else count
    if not 0 < count <= held:
        raise Refusal("not_so_many", item=name, held=held)
    return Bundle(items=[item.some(count)]) if item else Bundle(coins={purse[name]: count}), item


def part_with(turn: Turn, owner: Creature, parcel: Bundle, item: Item | None) -> None:
    if item:
        owner.pack.remove(item, parcel.items[0].count)
        if owner.light == item.kind and item.kind not in lamps_of(owner):
            put_out(turn, owner)
    for coin, count in parcel.coins.items():
        owner.pack.add_coins(coin, -count)


def give_item(turn: Turn, command: commands.Give) -> None:
    actor = able_actor(turn)
    parcel, item = parcel_of(actor, command.item, command.count)
    receiver = companion_called(turn, actor, command.to)
    if is_swimming(turn.game, actor) or is_swimming(turn.game, receiver):
        raise Refusal("would_sink")
    if not turn.rules.can_lift(receiver, parcel.kg):
        raise Refusal("too_heavy", name=receiver.name)
    part_with(turn, actor, parcel, item)
    receiver.pack.merge(parcel)
    turn.show_to(events.Handed(name=actor.name, goods=parcel, to=receiver.name), actor)
    after_handling(turn, actor)


def after_handling(turn: Turn, actor: Creature) -> None:
    """Update what is seen. No new scene begins, so nobody's button goes stale."""
    if not actor.in_town:
        look_around(turn.game, actor.level)
