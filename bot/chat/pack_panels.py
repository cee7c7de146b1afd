"""The pages of a player's panel for their sheet, their pack, and their spells between fights."""

from collections.abc import Iterator
from functools import partial

from discord import ButtonStyle, ui

from bot.chat.ids import MENU, ComponentId, Target
from bot.chat.message import Item, Message, button, menu, phone_rows, section
from bot.chat.own_panel import page
from bot.words.goods import item_text
from bot.words.powers import cost_text, does_text, explained_effect, item_effect
from bot.words.sheet import arms_text, pack_text, sheet_text
from bot.words.text import capital, clip, plain, strong
from engine.catalog.goods import ItemKind
from engine.queries.actions.verbs import SEPARATOR
from engine.views.menus import OwnTurn
from engine.views.recipients import Recipients
from engine.views.sheet import SheetView

_ONE_ROW = 5  # buttons
_MOST_SPELLS = 9  # each takes three of a message's 40 components
Options = list[tuple[str, str, str]]  # each is a label, a name and a line about it


def sheet_panel(game_id: int, own: OwnTurn, sheet: SheetView) -> Message:
    target = partial(ComponentId, game_id, own.scene)
    buttons = [button("Pack", target("belongings"), ButtonStyle.primary)]
    if own.casts and not sheet.in_town:
        buttons.append(button("Cast…", target("spells"), ButtonStyle.primary))
    if own.can_shop:
        buttons.append(button("Shop…", target("shop"), ButtonStyle.primary))
    if own.table_rolls:
        buttons.append(button("Numbers…", target("numbers"), ButtonStyle.primary))
    if sheet.correctable and not own.for_gm:
        buttons.append(button("Correct…", target("correct")))
    text: Item = ui.TextDisplay(clip(sheet_text(sheet), 3700))
    return page(game_id, own, [text], *buttons, headed=False)


def pack_panel(game_id: int, own: OwnTurn, sheet: SheetView, result: str = "") -> Message:
    items = {item.name: item for item in sheet.pack.items}
    lamps = [(f"{'Put out' if n == sheet.light else 'Light'} the {n}", n, "") for n in sheet.lamps]
    usable = [
        (capital(item_text(item)), name, _about(sheet, item.row))
        for name, item in items.items()
        if (item.row.use or item.trap) and not (item.row.lit and sheet.immersed)
    ]
    gear = [
        (f"{'Stow' if item.worn else 'Ready'} the {name}", name, _about(sheet, item.row))
        for name, item in items.items()
        if item.row.slot
    ]
    every = [(capital(item_text(item)), name, "") for name, item in items.items()]
    every += [(f"{count} {coin}", coin, "") for coin, count in sheet.pack.coins.items()]
    menus: list[tuple[str, str, Options]] = [
        ("Use…", "apply", [] if sheet.in_town else [*lamps, *usable]),
        ("Ready or stow…", "equip", gear),
        ("Give…", "offer", every if sheet.companions else []),
        ("Drop…", "drop", [] if sheet.in_town else every),
    ]
    body: list[Item] = [ui.TextDisplay(clip(f"{pack_text(sheet)}\n{arms_text(sheet)}", 2700))]
    for title, verb, options in menus:
        body += pack_menu(game_id, sheet, title, verb, options)
    shop = [button("Shop…", ComponentId(game_id, 0, "shop"))] if own.can_shop else []
    return page(game_id, own, body, *shop, result=result)


def _about(sheet: SheetView, kind: ItemKind) -> str:
    """Under a GM's own rules an item is described, but has none of our figures."""
    return kind.about if sheet.build else item_effect(kind)


def pack_menu(
    game_id: int, sheet: SheetView, title: str, verb: str, options: Options
) -> Iterator[Item]:
    if options:
        picks = ((label, f"{verb}:{name}", about) for label, name, about in options)
        yield menu(ComponentId(game_id, sheet.moment, MENU, verb), title, picks)


def spellbook_panel(game_id: int, own: OwnTurn, sheet: SheetView, result: str = "") -> Message:
    """List every spell with what it does. Only those that need no foe have a button."""
    body: list[Item] = []
    others, more = [], []
    for spell in sheet.spells:
        does = plain(capital(does_text(spell, sheet.spell_bonuses[spell.name])))
        cost = cost_text(spell) if spell.price else f"{spell.cost} {spell.pool}"
        text = f"{strong(capital(spell.name))} ({cost})\n-# {does}"
        for_a_fight = spell.hostile and not spell.ruling
        barred = for_a_fight or sheet.in_town or (spell.thrown and sheet.immersed)
        if spell.price and not barred and len(body) >= _MOST_SPELLS:
            more.append((capital(spell.name), f"invoke:{spell.name}", does_text(spell, 0)))
        elif barred or len(body) >= _MOST_SPELLS:
            others.append(f"{capital(spell.name)}." if spell.price else text)
        else:
            target = ComponentId(game_id, sheet.moment, "invoke", spell.name)
            body.append(section(text, button(capital(spell.name), target, ButtonStyle.primary)))
    if more:
        body.append(menu(ComponentId(game_id, sheet.moment, MENU), "More to cast…", more))
    if others:
        between = " " if sheet.counters else "\n"
        body.append(ui.TextDisplay(clip(between.join(["For a fight:", *others]), 1500)))
    if not body:
        body.append(ui.TextDisplay("You know no spells."))
    return page(game_id, own, body, result=result)


def whom_panel(game_id: int, own: OwnTurn, verb: str, found: Recipients, back: str) -> Message:
    """Ask who an item or spell is for. Each button sends `verb`, a token's label and the name."""
    target = partial(ComponentId, game_id, found.moment, verb)
    buttons = []
    for one in found.options:
        name = "Me" if one.own else one.name[:30]
        health = " ♥{}/{}".format(*one.health) if one.health[1] else ""
        buttons.append(button(name + health, target(f"@{one.label}{SEPARATOR}{found.what}")))
    does = capital(", ".join(map(explained_effect, found.effects[:3])))
    question = f"{strong(capital(found.what))}: for whom?\n-# {plain(does)}"
    return page(game_id, own, [ui.TextDisplay(question), *phone_rows(buttons)], back=back)


def count_buttons(target: Target, deed: str, name: str, held: int) -> list[Item]:
    """Offer some numbers up to all that is `held`. Each sends the deed's verb for a count."""
    verb = f"{deed}some"
    counts = list(range(1, held)) if held <= _ONE_ROW else sorted({1, 2, held // 2})
    buttons = [button(str(count), target(verb, f"{count}{SEPARATOR}{name}")) for count in counts]
    buttons.append(button(f"All {held}", target(verb, f"{held}{SEPARATOR}{name}")))
    if held > _ONE_ROW:
        buttons.append(button("Another…", target(f"{deed}count", name)))
    return buttons
