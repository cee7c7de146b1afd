"""/orders, /notify, /away, /back and /handover"""

import re
from functools import partial
from typing import Any, get_args

from discord import ui

from bot.chat.call import Call
from bot.chat.clock import now
from bot.chat.ids import MENU, ComponentId
from bot.chat.message import Item, Message, button, in_place, menu, notice, phone_rows
from bot.chat.registry import Form, action
from bot.words.recap import orders_text
from bot.words.text import capital
from engine.base.refusals import Refusal
from engine.base.text import fold
from engine.catalog.orders import AtDoors, Conduct, Reacting, Spending, Station
from engine.model import commands
from engine.queries.actions.verbs import SEPARATOR
from engine.queries.table.real_time import read_quiet, read_return, read_zone, zone_names
from engine.queries.table.speech import THE_GM
from engine.rules import RULESETS
from engine.views import answers
from engine.views.history import seat

_GM = "GM"
# Each menu of the panel: its title, and a line about each of its values.
_MENUS: dict[str, tuple[str, dict[str, str]]] = {
    "conduct": (
        "In a fight…",
        {
            "fight": "Go for the best target",
            "defend": "Stand on guard, and strike only what is beside you",
            "keep away": "Back off, and shoot",
            "heal": "Tend the fallen first, and take no risks",
            "follow": "Stay with the others, and attack when it is safe",
        },
    ),
    "spend": (
        "Spend spells and potions…",
        {
            "never": "Not even for the dying",
            "to save a life": "Only on a dying friend",
            "freely": "Whenever they would help",
        },
    ),
    "react": (
        "Take reactions…",
        {
            "when it helps": "Shield when it turns a hit, counterspell, rebukes and parting blows",
            "if it is free": "None that spends a slot or a use",
            "never": "Not even a parting blow",
        },
    ),
    "place": ("Marching place…", dict.fromkeys(get_args(Station), "")),
    "doors": (
        "A door with a noise behind it…",
        {
            "ask me": "Ping me, like any other proposal",
            "open it": "Count me as agreeing",
            "leave it": "Count me as objecting",
        },
    ),
}
_FOR_OUR_FIGHTS = ("conduct", "spend")


async def _panel(call: Call) -> Message:
    own = await call.ask(seat)
    target = partial(ComponentId, call.game_id, 0)
    items: list[Item] = [ui.TextDisplay(orders_text(own))]
    if own.name is not None or not own.gm:
        for key, (title, values) in _MENUS.items():
            if key in _FOR_OUR_FIGHTS and own.scene.timing.table_rolls:
                continue
            if key == "react" and not RULESETS[own.scene.rules].has_upkeep:
                continue
            options = ((capital(v), f"order:{key}{SEPARATOR}{v}", values[v]) for v in values)
            items.append(menu(target(MENU, key), title, options))
    pings = "Ping me here" if own.direct else "Ping me by DM"
    absent = own.away or own.steward
    buttons = [
        button("Quiet hours…", target("quiet")),
        button(pings, target("direct", "0" if own.direct else "1")),
        button("I'm back", target("back")) if absent else button("I'm away", target("away")),
    ]
    if own.name is not None and own.scene.gm and not (own.gm or own.steward):
        buttons.append(button("Hand to the GM", target("handover")))
    if own.name is not None:
        buttons.insert(0, button("Back", target("turn")))
    return Message([*items, *phone_rows(buttons)], in_place=True)


def _order(argument: str) -> dict[str, Any]:
    key, _, value = argument.partition(SEPARATOR)
    return {key: value} if key in _MENUS and value in _MENUS[key][1] else {}


@action(
    "orders",
    "What your character does when you are not there",
    who="player",
    options={
        "conduct": "In a fight",
        "spend": "When spells and potions may be used",
        "place": "Where you march",
        "doors": "What you say to opening a door with a noise behind it",
        "react": "Which reactions are taken for you; they never wait",
    },
    buttons={"orders": lambda _: {}, "order": _order},
)
async def orders(
    call: Call,
    conduct: Conduct | None = None,
    spend: Spending | None = None,
    place: Station | None = None,
    doors: AtDoors | None = None,
    react: Reacting | None = None,
) -> Message:
    if conduct or spend or place or doors or react:
        given = commands.GiveOrders(
            user=call.user, conduct=conduct, spend=spend, place=place, doors=doors, react=react
        )
        await call.play(given, any_scene=True)
    return await _panel(call)


async def _zones(call: Call) -> list[tuple[str, str]]:
    return [(name.replace("_", " "), name) for name in zone_names()]


@action(
    "notify",
    "How and when you are pinged",
    who="seated",
    options={
        "dm": "By direct message, in place of in the channel",
        "quiet": "Hours with no pings, like 23-7; or none",
        "zone": "Your time zone: a large city, or an offset like UTC-5",
    },
    complete={"zone": _zones},
    buttons={"direct": lambda flag: {"dm": flag == "1"}},
)
async def notify(call: Call, dm: bool | None = None, quiet: str = "", zone: str = "") -> Message:
    old, never = (await call.ask(seat)).quiet, fold(quiet) in ("none", "off", "no")
    hours = None
    if quiet and not never:
        hours = read_quiet(quiet, zone or (old.zone if old else "UTC"))
    elif zone and old:
        hours = old.model_copy(update={"zone": read_zone(zone)})
    elif zone and not never:
        raise Refusal("bad_hours", typed="")
    if hours or never or dm is not None:
        command = commands.Notify(user=call.user, direct=dm, quiet=hours, always=never)
        await call.play(command, any_scene=True)
    return await _panel(call)


@action(
    "quiet",
    "Set quiet hours, from the panel",
    who="seated",
    slash=False,
    options={"hours": "The hours and a large city or offset, like “23-7 Paris”; or none"},
    forms={"quiet": Form("When should I not ping you?", {"hours": "23-7 Paris"})},
)
async def quiet_hours(call: Call, hours: str) -> Message:
    match = re.fullmatch(
        r"(.*?[0-9] ?(?:am|pm)?) ?(?:-|to) ?([0-9:.h]+ ?(?:[ap]m\b)?),? ?(.*)", fold(hours)
    )
    if match is None:
        return await notify(call, quiet=hours or "none")
    return await notify(call, quiet=f"{match[1]}-{match[2]}", zone=match[3])


@action(
    "away",
    "Stop being waited for; your standing orders play instead",
    who="seated",
    options={"until": "How long, like 3d, or a date like 2027-01-15; by default until you act"},
    buttons={"away": lambda _: {}},
)
async def away(call: Call, until: str = "") -> Message:
    await go_away(call, until)
    return await _panel(call)


async def go_away(call: Call, until: str) -> None:
    quiet = (await call.ask(seat)).quiet
    back = read_return(until, now(), quiet.zone if quiet else "UTC") if until.strip() else None
    await call.play(commands.Away(user=call.user, until=back), any_scene=True)


@action("back", "Be waited for again", who="seated", buttons={"back": lambda _: {}})
async def back(call: Call) -> Message:
    await call.play(commands.Back(user=call.user), any_scene=True)
    return in_place(notice("Welcome back. **Catch up** on the card tells you what you missed."))


async def other_players(call: Call) -> list[tuple[str, str]]:
    party = (await call.ask(answers.status)).party
    return [(m.name, m.name) for m in party if m.user and m.user != call.user]


async def _keepers(call: Call) -> list[tuple[str, str]]:
    gm = [] if (await call.ask(answers.standing)).bot_runs_it else [("The GM", _GM)]
    return [*gm, *await other_players(call)]


@action(
    "handover",
    "Let the GM or another player run your character until you next act",
    who="player",
    options={"to": "Another player's character; by default the GM"},
    complete={"to": _keepers},
    buttons={"handover": lambda _: {}},
)
async def hand_over(call: Call, to: str = _GM) -> Message:
    await call.play(commands.HandOver(user=call.user, to=to), any_scene=True)
    if call.source:
        return await _panel(call)
    if (await call.ask(seat)).steward == THE_GM:
        return notice("The GM plays your character in fights. Any move, or `/back`, ends that.")
    return notice(
        "They have your character. In a fight, their taps move it once their own has acted."
    )
