"""Commands that set a creature's health, goods and portrait, mostly for the GM."""

from engine.base.refusals import Refusal
from engine.base.text import fold
from engine.catalog.builds import MOST_HEALTH
from engine.catalog.fields import names_of
from engine.catalog.goods import Stock, item_names
from engine.catalog.tables import coins
from engine.mechanics.creatures import harm
from engine.mechanics.creatures.own_characters import correct
from engine.mechanics.gm.edicts import chosen, named_for_the_gm, unprovoking
from engine.mechanics.turn import Turn
from engine.model import commands, edicts, events
from engine.model.bundle import Item
from engine.model.state.creature import Creature
from engine.queries.contents.treasure import make_item
from engine.queries.gm.typed_values import health_change, row_called
from engine.queries.table.speech import speakable
from engine.rules.ruleset import Ruleset

_MOST_AT_ONCE, _MOST_ITEMS = 1_000_000, 99


def wound(turn: Turn, edict: edicts.Wound) -> None:
    found = chosen(turn, edict, edict.who)
    if edict.temporary is not None:
        with named_for_the_gm(turn, found):
            for creature in found:
                _set_temporary(turn, creature, edict.temporary)
        if not edict.change and edict.maximum is None:
            return
    counted = [one for one in found if edict.maximum or not one.build or one.build.health]
    unhurt = counted and not any(one.lost.get("health") for one in counted)
    if unhurt and edict.maximum is None and health_change(edict.change)[0] == "+":
        # Healing is told even when it restores nothing, so `decreed` would not refuse this.
        raise Refusal("no_change")
    with named_for_the_gm(turn, found):
        for creature in filter(turn.is_present, counted or found):
            change_health(turn, creature, edict.change, edict.maximum)


def set_own_health(turn: Turn, command: commands.SetHealth) -> None:
    if turn.rules.runs("attacks"):
        raise Refusal("not_own_rules")
    actor = turn.game.character_of(turn.user) or turn.actor()
    _require_amount(command.temporary)
    if command.change or command.maximum is not None or command.temporary is None:
        change_health(turn, actor, command.change, command.maximum)
    if command.temporary is not None and turn.is_present(actor):
        _set_temporary(turn, actor, command.temporary)
    turn.redraw(turn.world.group_of(actor.id).id)


def _require_amount(temporary: int | None) -> None:
    if temporary is not None and not 0 <= temporary <= MOST_HEALTH:
        raise Refusal("bad_amount", typed=str(temporary))


def _set_temporary(turn: Turn, creature: Creature, amount: int) -> None:
    _require_amount(amount)
    if amount != creature.temporary:
        creature.temporary = amount
        harm.tell_of_temporary(turn, creature)


def change_health(turn: Turn, creature: Creature, change: str, maximum: int | None) -> None:
    sign, roll = health_change(change) if change or maximum is None else ("+", "0")
    if maximum is not None and not 0 < maximum <= MOST_HEALTH:
        raise Refusal("bad_amount", typed=str(maximum))
    if maximum is None and creature.build and not creature.build.health:
        raise Refusal("no_health", name=creature.name)
    if maximum is not None:
        _set_maximum(turn.rules, creature, maximum)
    amount = turn.game.dice("gm").total(roll)
    amount = {"+": amount, "-": -amount, "=": amount - turn.rules.left(creature, "health")}[sign]

    if amount > 0:
        harm.heal(turn, creature, amount)
    elif amount < 0:
        # Setting health to a number is no blow, so temporary health takes none of it.
        spared = creature.temporary if sign == "=" else 0
        creature.temporary -= spared
        with unprovoking(turn, [creature]):
            harm.hurt(turn, creature, -amount)
        creature.temporary += spared


def _set_maximum(rules: Ruleset, creature: Creature, maximum: int) -> None:
    """Change maximum health. Wounds are kept, but are capped so that nobody is felled."""
    if creature.own:
        correct(rules, creature, health=maximum)
        return
    down = rules.left(creature, "health") <= 0
    creature.build = rules.build_of(creature).model_copy(update={"health": maximum})
    creature.lost["health"] = maximum if down else min(creature.lost.get("health", 0), maximum - 1)


def grant(turn: Turn, edict: edicts.Grant) -> None:
    """Give goods or experience to each one named. A negative count takes up to that many away."""
    if not 0 < abs(edict.count) <= _MOST_AT_ONCE:
        raise Refusal("bad_amount", typed=str(edict.count))
    if fold(edict.what).startswith("scroll of ") and edict.worth is None and turn.rules.has_upkeep:
        _give_scrolls(turn, edict)
        return
    names = {"xp": "xp", "experience": "xp"} | names_of(coins()) | item_names()
    title = speakable(edict.what, 60) if edict.worth is not None else ""
    wanted = "item, coin or “xp” (give a worth to make one up)"
    key = "valuable" if title else row_called(edict.what, names, wanted)
    if key not in ("xp", *coins()) and edict.count > _MOST_ITEMS:
        raise Refusal("too_many", what="of an item at once", limit=_MOST_ITEMS)
    moved = 0
    for creature in chosen(turn, edict, edict.who):
        if title:
            name, count = _made_up(creature, title, edict)
        else:
            name, count = _transfer(turn, creature, key, edict.count)
        moved += count
        if count and not creature.is_monster:
            turn.show_to(events.Granted(name=creature.name, what=name, count=count), creature)
    if not moved:
        raise Refusal("nothing_held", who=edict.who, what=edict.what)


def _give_scrolls(turn: Turn, edict: edicts.Grant) -> None:
    characters = [one for one in chosen(turn, edict, edict.who) if not one.is_monster]
    if edict.count != 1 or not characters:
        raise Refusal("unused_option", option="a scroll", when="one at a time, for characters")
    for one in characters:
        spell = turn.rules.give_scroll(one, fold(edict.what).removeprefix("scroll of "))
        turn.show_to(events.Granted(name=one.name, what=f"scroll of {spell}", count=1), one)


def _made_up(creature: Creature, title: str, edict: edicts.Grant) -> tuple[str, int]:
    if edict.count > 0:
        creature.pack.add(Item(kind="valuable", title=title, worth=edict.worth, count=edict.count))
        return title, edict.count
    held = next((item for item in creature.pack.items if fold(item.name) == fold(title)), None)
    return title, -creature.pack.remove(held, min(-edict.count, held.count)).count if held else 0


def _transfer(turn: Turn, creature: Creature, key: str, count: int) -> tuple[str, int]:
    pack = creature.pack
    if key == "xp":
        count = max(count, -creature.sheet.xp)
        creature.sheet.xp += count
        return "XP", count
    if key in coins():
        count = max(count, -pack.coins.get(key, 0))
        pack.add_coins(key, count)
        return coins()[key].name, count
    if count > 0:
        pack.add(make_item(turn.game.dice("gm"), Stock(item=key, count=count)))
    taken = 0
    while taken < -count and (item := pack.find(key)):
        taken += pack.remove(item).count
    return Item(kind=key).name, count if count > 0 else -taken


def portray(turn: Turn, edict: edicts.Portray) -> None:
    for creature in chosen(turn, edict, edict.who):
        creature.portrait = edict.picture


def set_own_portrait(turn: Turn, command: commands.SetPortrait) -> None:
    actor = turn.game.character_of(turn.user) or turn.actor()
    actor.portrait = command.picture
    turn.redraw(turn.world.group_of(actor.id).id)
