"""Private replies with something to tap, so that a follow-up question needs no typing."""

from collections.abc import Iterable
from functools import partial

from discord import ButtonStyle, ui

from bot.chat.call import Call
from bot.chat.cards import scene_card
from bot.chat.ids import MENU, SEPARATOR, ComponentId
from bot.chat.message import Item, Message, button, menu, notice, rows
from bot.words.goods import item_text, money
from bot.words.refusals import explain
from bot.words.sheet import sheet_text
from bot.words.text import capital, clip
from engine.commands import Attack, Cast
from engine.dungeon.grid import SIDES
from engine.refusals import Refusal
from engine.things.town import resale
from engine.views.queries import current_scene, standing
from engine.views.sheet import Sheet


async def refusal_panel(call: Call, refusal: Refusal) -> Message:
    text = explain(refusal)
    if refusal.code in ("not_joined", "nobody_here"):
        await call.ask(standing)
        return notice(
            text, button("Join", ComponentId(call.game_id, 0, "join"), ButtonStyle.success)
        )
    if refusal.code == "no_actions" and isinstance(tried := call.attempted, Attack | Cast):
        await call.ask(standing)
        what = f"{tried.target[:40]}{SEPARATOR}{getattr(tried, 'spell', '')[:30]}"
        return notice(
            text, button("Queue it for the next round", ComponentId(call.game_id, 0, "queue", what))
        )
    if refusal.code not in ("stale", "deep_water", "needs_aim"):
        return notice(text)
    view = await call.ask(current_scene)
    target = partial(ComponentId, call.game_id, view.number)
    if refusal.code == "stale":
        return await scene_card(call.game_id, view, text)
    if refusal.code == "needs_aim":
        aims = (target("aim", f"{side}{SEPARATOR}{refusal.facts['item']}") for side in SIDES)
        return notice(text, *map(button, map(capital, SIDES), aims))
    where = f"{int(refusal.facts['alone'] is True)}{SEPARATOR}{refusal.facts['to']}"
    return notice(text, button("Swim", target("dive", where[:70]), ButtonStyle.danger))


def sheet_panel(game_id: int, sheet: Sheet) -> Message:
    items = {item.name: item for item in sheet.pack.items}
    lamps = [
        (f"{'Put out' if lamp == sheet.light else 'Light'} the {lamp}", lamp)
        for lamp in sheet.lamps
    ]
    usable = [
        (capital(item_text(item)), name)
        for name, item in items.items()
        if item.row.use or item.trap
    ]
    gear = [
        (f"{'Stow' if i.worn else 'Ready'} the {name}", name)
        for name, i in items.items()
        if i.row.slot
    ]
    every = [(capital(item_text(item)), name) for name, item in items.items()]
    every += [(f"All {count} {coin}", coin) for coin, count in sheet.pack.coins.items()]
    wares = [(f"{capital(n)}, for {money(resale(i))}", n) for n, i in items.items() if resale(i)]
    kindly = [
        (f"{capital(s.name)} ({s.cost} {s.pool})", s.name) for s in sheet.spells if not s.hostile
    ]
    menus: Iterable[tuple[str, str, list[tuple[str, str]]]] = (
        ("Use…", "apply", [] if sheet.in_town else [*lamps, *usable]),
        ("Cast…", "invoke", [] if sheet.in_town else kindly),
        ("Ready or stow…", "equip", gear),
        ("Give…", "offer", every if sheet.companions else []),
        ("Sell one…", "sell", wares)
        if sheet.in_town and not sheet.on_the_road
        else ("Drop…", "drop", [] if sheet.in_town else every),
    )
    controls: list[Item] = [
        menu(
            ComponentId(game_id, 0, MENU, verb),
            title,
            [(text, f"{verb}:{name}") for text, name in options],
        )
        for title, verb, options in menus
        if options and sheet.own
    ]
    extras = [
        button(label, ComponentId(game_id, 0, verb))
        for label, verb in (("Orders…", "orders"), ("Undo my last step", "undo"))
    ]
    return Message(
        [ui.TextDisplay(clip(sheet_text(sheet), 3900)), *controls, *rows(extras * sheet.own)]
    )
