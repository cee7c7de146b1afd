"""/join, /leave and /companion"""

from typing import Any

import discord

from bot.actions.bringing import FILE_ABOUT, bring, from_a_file, kept_called, kept_names
from bot.chat.call import Call
from bot.chat.card_controls import character_menu
from bot.chat.message import Item, Message, notice, phone_rows
from bot.chat.own_sheet_panels import bringing_buttons, kept_menu
from bot.chat.registry import Form, action
from engine.base.refusals import Refusal
from engine.catalog.builds import read_build
from engine.catalog.tables import SizeName
from engine.model import commands
from engine.queries.actions.verbs import SEPARATOR
from engine.views.answers import rules_of, standing, status

_BUILD = {
    "name": "Wren",
    "speed": "9 m",
    "size": "standard",
    "senses": "darkvision 18 m",
    "hp": "24",
}


async def _classes(call: Call) -> list[tuple[str, str]]:
    catalog = await call.catalog()
    rows = () if catalog.borrowed else catalog.callings.values()
    return [(f"{row.name.title()} ({row.ancestry})", row.id) for row in rows]


async def _ancestries(call: Call) -> list[tuple[str, str]]:
    catalog = await call.catalog()
    rows = () if catalog.borrowed else catalog.ancestries.values()
    return [(f"{row.name.title()}: {row.about}", row.id) for row in rows]


def _pick(argument: str) -> dict[str, Any]:
    calling, _, ancestry = argument.partition(SEPARATOR)
    return {"character_class": calling or None, "ancestry": ancestry or None}


@action(
    "join",
    "Join the game with your own character, or a ready-made or rolled one",
    options={
        "file": FILE_ABOUT,
        "character": "One of your own that I keep",
        "character_class": "Where the rules have classes; by default one that the party lacks",
        "name": "Your character's name; by default your own",
        "ancestry": "Where the rules have ancestries; by default the class's usual one",
        "rolled": "Roll your abilities instead of taking the ready-made ones",
        "speed": "Under the GM's own rules: like 30 ft or 9 m",
        "size": "Under the GM's own rules",
        "senses": "Under the GM's own rules: like darkvision 60 ft or 18 m, or low-light",
        "hp": "Under the GM's own rules: your maximum, if I am to keep count",
    },
    renamed={"character_class": "class"},
    complete={"character_class": _classes, "ancestry": _ancestries, "character": kept_names},
    buttons={
        "join": _pick,
        "roll": lambda chosen: {"character_class": chosen, "rolled": True},
    },
    forms={"enrol": Form("Your character", _BUILD, tuple(_BUILD))},
)
async def join(
    call: Call,
    character_class: str | None = None,
    name: str = "",
    ancestry: str | None = None,
    rolled: bool = False,
    speed: str = "",
    size: SizeName | None = None,
    senses: str = "",
    hp: int | None = None,
    file: discord.Attachment | None = None,
    character: str = "",
) -> Message | None:
    if file or character:
        given: dict[str, object] = {
            "class": character_class,
            "ancestry": ancestry,
            "rolled": rolled,
            "speed": speed,
        }
        given |= {"size": size, "senses": senses, "hp": hp, "character": file and character}
        for option in filter(given.get, given):
            raise Refusal("unused_option", option=option, when="without a sheet of your own")
    if file:
        return await from_a_file(call, file, name)
    if character:
        kept = await kept_called(call, character)
        return await bring(call, kept._replace(name=name or kept.name))
    command = commands.Join(
        user=call.user,
        display_name=call.interaction.user.display_name,
        name=name or None,
        build=read_build(speed, size, senses, hp),
        character_class=character_class,
        ancestry=ancestry,
        rolled=rolled,
    )
    await call.play(command, any_scene=True)
    # A tap needs no reply, because the player sees the card change.
    return None if call.source else notice("You are in. The buttons on the card are yours.")


@action("choose", "The characters to join as", slash=False, buttons={"choose": lambda _: {}})
async def choose(call: Call) -> Message:
    playing = (await call.ask(standing)).playing
    if playing:
        return notice("You are already playing. `/leave` first; that character will wait for you.")
    rules, items = await call.ask(rules_of), [*notice("Who will you be?").items]
    if rules.runs("characters"):
        items.append(character_menu(call.game_id, rules.catalog, "Choose…"))
    return Message([*items, *(await _own_ways(call) if rules.takes_sheets else ())])


async def _own_ways(call: Call) -> list[Item]:
    kept = (await call.custody.characters.of(call.user)).values()
    listed = [kept_menu(call.game_id, "One of your own…", "bring", kept)] if kept else []
    return [*listed, *phone_rows(bringing_buttons(call.game_id))]


@action("leave", "Leave the game; your character waits for you", who="player")
async def leave(call: Call) -> Message:
    await call.play(commands.Leave(user=call.user))
    return notice("You have left. `/join` brings the same character back.")


@action(
    "companion hire",
    "Bring along a character that the bot plays",
    who="player",
    options={"character_class": "By default one that the party lacks"},
    renamed={"character_class": "class"},
    complete={"character_class": _classes},
)
async def hire(call: Call, character_class: str | None = None) -> None:
    await call.play(commands.Hire(user=call.user, character_class=character_class))


async def _companions(call: Call) -> list[tuple[str, str]]:
    return [(m.name, m.name) for m in (await call.ask(status)).party if not m.user]


@action(
    "companion dismiss",
    "Send a companion away",
    who="player",
    options={"name": "By default the last in line"},
    complete={"name": _companions},
)
async def dismiss(call: Call, name: str = "") -> None:
    await call.play(commands.Dismiss(user=call.user, name=name))
