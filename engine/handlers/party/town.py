"""The town: buying, selling, healing and gaining levels."""

from engine.base.refusals import Refusal
from engine.base.text import matches, nearest
from engine.catalog.goods import item_kinds, item_names
from engine.catalog.tables import rule
from engine.mechanics.creatures.harm import cure
from engine.mechanics.creatures.needs import start_needs
from engine.mechanics.exploring.resting import sleep
from engine.mechanics.party.advancing import gain_levels
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.bundle import COPPER_A_GOLD, Bundle, Item
from engine.model.prices import price, resale
from engine.model.state.creature import Creature
from engine.model.state.world import Group

_MOST_AT_ONCE = 99


def buy(turn: Turn, command: commands.Buy) -> None:
    actor, group = _visitors(turn)
    names = {name: key for name, key in item_names().items() if item_kinds()[key].sold}
    found = sorted({names[name] for name in matches(command.item, names)})
    if len(found) > 1:
        options = [item_kinds()[key].name for key in found]
        raise Refusal("ambiguous", typed=command.item, options=options)
    if not found:
        raise Refusal("not_sold", typed=command.item, guess=nearest(command.item, names))
    if not 0 < command.count <= _MOST_AT_ONCE:
        raise Refusal("not_so_many", item="of them at once", held=_MOST_AT_ONCE)
    item = Item(kind=found[0], count=command.count)
    cost = price(item.row) * item.count
    if cost > actor.pack.copper:
        raise Refusal("too_dear", copper=cost, purse=actor.pack.copper)
    if not turn.rules.can_lift(actor, item.kg):
        raise Refusal("too_heavy", name=actor.name)
    actor.pack.set_money(actor.pack.copper - cost)
    actor.pack.add(item)
    if item.row.slot and not any(i.worn and i.row.slot == item.row.slot for i in actor.pack.items):
        actor.pack.wear(actor.pack.items[-1])
    turn.show(events.Traded(name=actor.name, goods=Bundle(items=[item]), copper=-cost), group)


def _visitors(turn: Turn) -> tuple[Creature, Group]:
    actor = turn.actor()
    if not actor.in_a_town:
        raise Refusal("not_in_town")
    return actor, turn.world.group_of(actor.id)


def sell(turn: Turn, command: commands.Sell) -> None:
    """Sell some of one item. With none named, sell the group's valuables and share the coin."""
    actor, group = _visitors(turn)
    if command.item:
        _sell_own(turn, actor, command.item, command.count)
        return
    members, sold = turn.world.members(group), Bundle()
    valuables = [(m, item) for m in members for item in m.pack.items if item.worth is not None]
    if not valuables:
        raise Refusal("nothing_to_sell")
    for member, item in valuables:
        sold.add(member.pack.remove(item, item.count))
    share, odd = divmod(sold.worth * COPPER_A_GOLD, len(members))
    for member in members:
        member.pack.set_money(member.pack.copper + share + (odd if member is actor else 0))
    turn.show(events.Traded(name=None, goods=sold, copper=sold.worth * COPPER_A_GOLD), group)


def _sell_own(turn: Turn, actor: Creature, typed: str, count: int) -> None:
    items = {i.name: i for i in sorted(actor.pack.items, key=lambda i: not i.worn) if resale(i)}
    found = matches(typed, items)
    if len(found) != 1:
        raise Refusal("no_such_item", typed=typed, guess=nearest(typed, items))
    held = items[found[0]]
    if not 0 < count <= held.count:
        raise Refusal("not_so_many", item=held.name, held=held.count)
    copper, sold = resale(held) * count, Bundle(items=[actor.pack.remove(held, count)])
    actor.pack.set_money(actor.pack.copper + copper)
    turn.show_to(events.Traded(name=actor.name, goods=sold, copper=copper), actor)


def stay_at_inn(turn: Turn, command: commands.StayAtInn) -> None:
    """Sleep and recover at the inn. Nobody is too poor for it, so a party can always recover."""
    _, group = _visitors(turn)
    for member in turn.world.members(group):
        member.pack.set_money(max(member.pack.copper - rule("town", "inn") * COPPER_A_GOLD, 0))
        for condition in list(member.conditions):
            cure(turn, member, condition)
        turn.rules.rest(member, "inn")
        for item in member.pack.items:
            item.wear = 0
        start_needs(turn.rules, turn.world, member)
    sleep(turn, group)
    # A new scene stops a second tap on the same card from paying for a second night.
    turn.new_scene(group.id)


def level_up(turn: Turn, command: commands.LevelUp) -> None:
    """Advance everyone in the group who has earned it, since there are no choices to make."""
    actor, group = _visitors(turn)
    ready = [member for member in turn.world.members(group) if turn.rules.can_advance(member)]
    if not ready and actor.own and not actor.own.ready_made:
        raise Refusal("levels_by_file")
    if not ready:
        needed = turn.rules.xp_needed(actor.sheet.rank + 1)
        raise Refusal("not_enough_xp", xp=actor.sheet.xp, needed=needed)
    for member in ready:
        gain_levels(turn, member, group)
