"""/sheet and /item"""

from collections.abc import Callable
from functools import partial

from bot.chat.call import Call
from bot.chat.ids import SEPARATOR, ComponentId
from bot.chat.message import Message, button, notice
from bot.chat.panels import sheet_panel
from bot.chat.registry import Completer, Tap, action
from bot.words.goods import item_text
from bot.words.text import capital, plain
from engine import commands
from engine.things.bundle import Item
from engine.views import queries
from engine.views.sheet import sheet


def items(wanted: Callable[[Item], object], *, coins: bool = False) -> Completer:
    async def complete(call: Call) -> list[tuple[str, str]]:
        pack = (await call.ask(sheet)).pack
        purse = [(f"{count} {coin}", coin) for coin, count in pack.coins.items() if coins]
        return [*((capital(item_text(i)), i.name) for i in pack.items if wanted(i)), *purse]

    return complete


async def _companions(call: Call) -> list[tuple[str, str]]:
    return [(name, name) for name in (await call.ask(sheet)).companions.values()]


async def _party(call: Call) -> list[tuple[str, str]]:
    return [(member.name, member.name) for member in (await call.ask(queries.status)).party]


def _pair(first: str) -> Tap:
    """For a button whose argument is one short option, and then an item's name."""
    return lambda text: dict(zip((first, "item"), text.partition(SEPARATOR)[::2], strict=True))


@action(
    "sheet",
    "Your character, with all that you carry",
    options={"character": "Someone else in the party"},
    complete={"character": _party},
    buttons={"sheet": lambda _: {}},
)
async def show_sheet(call: Call, character: str = "") -> Message:
    shown = await call.ask(partial(sheet, name=character))
    return sheet_panel(call.game_id, shown)


@action(
    "item use",
    "Use something that you carry, or light or put out a lamp",
    who="player",
    options={"item": "What to use", "on": "A companion; or a direction or cell to aim at"},
    complete={
        "item": items(lambda item: item.row.use or item.row.light or item.trap),
        "on": _companions,
    },
    buttons={"apply": lambda item: {"item": item}, "aim": _pair("on")},
)
async def use_item(call: Call, item: str, on: str = "") -> Message | None:
    command = commands.UseItem(user=call.user, item=item, on=on)
    # A sheet belongs to no scene, but a direction or a patient was chosen from one.
    return await call.act(command, any_scene=not on)


@action(
    "item equip",
    "Ready a weapon or put on armour, or stow it again",
    who="player",
    options={"item": "What to ready or stow"},
    complete={"item": items(lambda item: item.row.slot)},
    buttons={"equip": lambda item: {"item": item}},
)
async def equip(call: Call, item: str) -> Message:
    return await _and_show_sheet(call, commands.Equip(user=call.user, item=item))


@action(
    "item drop",
    "Put something on the floor",
    who="player",
    options={"item": "An item or a coin", "count": "How many; by default one item, or every coin"},
    complete={"item": items(bool, coins=True)},
    buttons={"drop": lambda item: {"item": item}},
)
async def drop(call: Call, item: str, count: int | None = None) -> Message:
    return await _and_show_sheet(call, commands.Drop(user=call.user, item=item, count=count))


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
    buttons={"offer": lambda item: {"item": item}, "give": _pair("to")},
)
async def give(call: Call, item: str, to: str = "", count: int | None = None) -> Message:
    if to or count is not None:
        command = commands.Give(user=call.user, item=item, to=to, count=count)
        return await _and_show_sheet(call, command)
    companions = (await call.ask(sheet)).companions
    choices = (
        button(name, ComponentId(call.game_id, 0, "give", f"@{label}{SEPARATOR}{item[:60]}"))
        for label, name in companions.items()
    )
    question = f"Give the {plain(item[:60])} to whom?" if companions else "Nobody is with you."
    return notice(question, *choices)


async def _and_show_sheet(call: Call, command: commands.Command) -> Message:
    await call.play(command, any_scene=True)
    return await show_sheet(call)
