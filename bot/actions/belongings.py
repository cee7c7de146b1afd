"""/sheet and /item"""

from collections.abc import Callable
from functools import partial
from typing import Any

from bot.chat.call import Call
from bot.chat.ids import ComponentId, number_in
from bot.chat.message import Message, button, notice, phone_rows
from bot.chat.own_panel import act, page, result_text
from bot.chat.pack_panels import count_buttons, pack_panel, sheet_panel, whom_panel
from bot.chat.registry import Completer, Form, action, split_into
from bot.words.goods import item_text
from bot.words.sheet import sheet_text
from bot.words.text import capital, plain
from engine.model import commands
from engine.model.bundle import Item
from engine.queries.actions.verbs import SEPARATOR
from engine.views import answers, recipients
from engine.views.menus import own_turn
from engine.views.moments import pack_moment
from engine.views.sheet import sheet


def items(wanted: Callable[[Item], object], *, coins: bool = False) -> Completer:
    async def complete(call: Call) -> list[tuple[str, str]]:
        pack = (await call.ask(sheet)).pack
        purse = [(f"{count} {coin}", coin) for coin, count in pack.coins.items() if coins]
        return [*((_suggestion(i), i.name) for i in pack.items if wanted(i)), *purse]

    return complete


def _suggestion(item: Item) -> str:
    """Label an item in the singular, because choosing it means one unless a count is given."""
    one = capital(item_text(item.some(1)))
    return f"{one} (you have {item.count})" if item.count > 1 else one


async def _companions(call: Call) -> list[tuple[str, str]]:
    return [(name, name) for name in (await call.ask(sheet)).companions.values()]


async def _party(call: Call) -> list[tuple[str, str]]:
    return [(member.name, member.name) for member in (await call.ask(answers.status)).party]


@action(
    "sheet",
    "Your character, with all that you carry",
    options={"character": "Someone else in the party"},
    complete={"character": _party},
    buttons={"sheet": lambda _: {}},
)
async def show_sheet(call: Call, character: str = "") -> Message:
    shown = await call.ask(partial(sheet, name=character))
    if not shown.own:
        correct = button("Correct…", ComponentId(call.game_id, 0, "correct", f"@{shown.label}"))
        allowed = shown.correctable and (await call.ask(answers.standing)).gm
        return notice(sheet_text(shown), *([correct] if allowed else []))
    return sheet_panel(call.game_id, await call.ask(own_turn), shown)


@action("belongings", "Your pack", who="player", slash=False, buttons={"belongings": lambda _: {}})
async def show_pack(call: Call, result: str = "") -> Message:
    own, carried = await call.ask(own_turn), await call.ask(sheet)
    return pack_panel(call.game_id, own, carried, result)


@action(
    "item use",
    "Use something that you carry, or light or put out a lamp",
    who="player",
    options={"item": "What to use", "on": "Who it is for; or a direction or cell to aim at"},
    complete={
        "item": items(lambda item: item.row.use or item.row.light or item.trap),
        "on": _companions,
    },
    buttons={"apply": lambda item: {"item": item}, "dose": split_into("on", "item")},
)
async def use_item(call: Call, item: str, on: str = "") -> Message | None:
    if not on:
        found = await call.ask(partial(recipients.for_item, typed=item))
        # A typed command defaults to its user. A tap, or a healing item, asks who it is for.
        if found.needs_asking and (call.source or found.heals):
            own = await call.ask(own_turn)
            return whom_panel(call.game_id, own, "dose", found, back="belongings")

    command = commands.UseItem(user=call.user, item=item, on=on)
    return await act(call, command, moment=pack_moment)


@action(
    "item equip",
    "Ready a weapon or put on armour, or stow it again",
    who="player",
    options={"item": "What to ready or stow"},
    complete={"item": items(lambda item: item.row.slot)},
    buttons={"equip": lambda item: {"item": item}},
)
async def equip(call: Call, item: str) -> Message:
    return await _and_show_pack(call, commands.Equip(user=call.user, item=item))


def count_and_item(argument: str) -> dict[str, Any]:
    count, _, item = argument.partition(SEPARATOR)
    return {"item": item, "count": number_in(count)}


def _counted_for(argument: str) -> dict[str, Any]:
    to, _, rest = argument.partition(SEPARATOR)
    return {"to": to} | count_and_item(rest)


HOW_MANY = Form("How many?", {"count": "3"}, tap=lambda item: {"item": item})


@action(
    "item drop",
    "Put something on the floor",
    who="player",
    options={"item": "An item or a coin", "count": "How many; by default one item, or every coin"},
    complete={"item": items(bool, coins=True)},
    buttons={"drop": lambda item: {"item": item}, "dropsome": count_and_item},
    forms={"dropcount": HOW_MANY},
)
async def drop(call: Call, item: str, count: int | None = None) -> Message:
    if count is None and (question := await how_many(call, "drop", item)):
        return question
    return await _and_show_pack(call, commands.Drop(user=call.user, item=item, count=count))


async def how_many(call: Call, deed: str, name: str, back: str = "belongings") -> Message | None:
    """Ask how many, if a menu was used and there is more than one."""
    if not call.source:
        return None
    shown = await call.ask(sheet)
    held = next((item for item in shown.pack.items if item.name == name), None)
    count = held.count if held else shown.pack.coins.get(name, 0)
    if count <= 1:
        return None
    buttons = count_buttons(partial(ComponentId, call.game_id, shown.moment), deed, name, count)
    have = item_text(held) if held else f"{count} {name}"
    question = f"You have {plain(have)}. {capital(deed)} how many?"
    body = [*notice(question).items, *phone_rows(buttons)]
    return page(call.game_id, await call.ask(own_turn), body, back=back)


@action(
    "item give",
    "Hand something to a companion",
    who="player",
    options={
        "item": "An item or a coin",
        "to": "Who gets it",
        "count": "How many; by default one item, or every coin",
    },
    complete={"item": items(bool, coins=True), "to": _companions},
    buttons={
        "offer": lambda item: {"item": item},
        "give": split_into("to", "item"),
        "givesome": count_and_item,
        "giveto": _counted_for,
    },
    forms={"givecount": HOW_MANY},
)
async def give(call: Call, item: str, to: str = "", count: int | None = None) -> Message:
    if to:
        command = commands.Give(user=call.user, item=item, to=to, count=count)
        return await _and_show_pack(call, command)
    if count is None and (question := await how_many(call, "give", item)):
        return question
    shown = await call.ask(sheet)
    if not shown.companions:
        return await show_pack(call, "Nobody is with you.")
    verb = "give" if count is None else "giveto"
    what = item[:60] if count is None else f"{count}{SEPARATOR}{item[:60]}"
    choices = (
        button(name, ComponentId(call.game_id, shown.moment, verb, f"@{label}{SEPARATOR}{what}"))
        for label, name in shown.companions.items()
    )
    some = "the" if count is None else f"{count} ×"
    body = [*notice(f"Give {some} {plain(item[:60])} to whom?").items, *phone_rows(choices)]
    return page(call.game_id, await call.ask(own_turn), body, back="belongings")


async def _and_show_pack(call: Call, command: commands.Command) -> Message:
    await call.play(command, moment=pack_moment)
    return await show_pack(call, result_text(call.witnessed))
