"""/character"""

from functools import partial

import discord
from discord import ButtonStyle

from bot.actions.bringing import (
    FILE_ABOUT,
    bring,
    from_a_file,
    keep,
    kept_called,
    kept_names,
    show_kept,
    unplayed,
)
from bot.chat.call import Call
from bot.chat.forms import LONGEST_FIELD
from bot.chat.ids import ComponentId
from bot.chat.message import Message, button, document, in_place, notice, phone_rows
from bot.chat.own_sheet_panels import (
    KEPT,
    PAGES,
    bringing_buttons,
    correction_buttons,
    kept_menu,
    read_panel,
)
from bot.chat.registry import Form, Pick, action
from bot.store.characters import Character
from bot.words.own_sheets import in_brief
from bot.words.text import capital, length, plain, strong
from engine.base.refusals import Refusal
from engine.catalog.own.sheets import OwnCharacter, OwnSheet, origin_of
from engine.catalog.own.typed import FIELDS, corrected, written
from engine.content.problems import BadFile
from engine.content.sheets.progression import filled_in
from engine.content.sheets.saved import write_character
from engine.model import commands, edicts
from engine.queries.table.names import chosen_name, default_name
from engine.views.answers import status
from engine.views.own_sheets import own_sheet, seating

_SHORT_FORM = ("classes", "armour", "hp", "attacks")
_LISTS = [key for key, field in FIELDS.items() if field.long] + ["defences"]
_TITLES = {key: Pick(capital(field.title)) for key, field in FIELDS.items()}
_EXAMPLES = {key: field.example for key, field in FIELDS.items()}
_ABOUT = {key: f"Like {example}" for key, example in _EXAMPLES.items()}
_WHICH = {"name": "One of your kept characters"}


@action(
    "character upload",
    "Join with a character from a file, or bring a newer file of the one that you play",
    options={"file": FILE_ABOUT, "name": "By default the one in the file"},
    forms={"joinfile": Form("Join with a file", {"name": "Wren"}, ("name",), upload="file")},
)
async def upload(call: Call, file: discord.Attachment, name: str = "") -> Message:
    if not file:
        raise BadFile("I was restarted while that form was open, and lost the file. Send it again.")
    return await from_a_file(call, file, name)


@action(
    "character new",
    "Type in a character that has no file, and join with it",
    options={"name": "Leave it out to get a form"} | _ABOUT,
    forms={
        "typein": Form(
            "Your character",
            {"name": "Wren"} | {key: _EXAMPLES[key] for key in _SHORT_FORM},
            _SHORT_FORM,
            picks=_TITLES,
            post=True,
            words="name",
            long=("attacks",),
        )
    },
)
async def new(call: Call, name: str = "", **typed: str) -> Message:
    usual = default_name(call.interaction.user.display_name, "adventurer", ())
    name = chosen_name(name or usual, ())
    if origin_of(name) in await call.custody.characters.of(call.user):
        raise Refusal("kept_already", name=name)
    sheet = filled_in(corrected(OwnSheet(system="5e"), typed))
    character = Character(name, OwnCharacter(sheet=sheet, origin=origin_of(name)))
    await keep(call, character)
    return await bring(call, character)


@action(
    "bring",
    "Join with a kept character",
    slash=False,
    buttons={
        "bring": lambda which: {"which": which},
        "takesheet": lambda which: {"which": which, "instead": True},
    },
)
async def bring_kept(call: Call, which: str, instead: bool = False) -> Message:
    if instead:
        # The offer was about a character in one game, and is refused in any other.
        await call.ask(seating)
    return await bring(call, await kept_called(call, which), instead=instead)


def _whose(argument: str) -> dict[str, str]:
    return {"name" if argument.startswith(KEPT) else "who": argument}


async def _as_it_stands(call: Call) -> dict[str, str]:
    whose = call.source.argument if call.source else ""
    if whose.startswith(KEPT):
        own = (await kept_called(call, whose)).own
    else:
        own = (await call.ask(partial(own_sheet, who=whose))).own
    # A list that Discord would cut short is left blank, and so stays as it is.
    return {key: text for key, text in written(own.sheet).items() if length(text) <= LONGEST_FIELD}


async def _party(call: Call) -> list[tuple[str, str]]:
    return [(member.name, member.name) for member in (await call.ask(status)).party]


@action(
    "character edit",
    "See your sheet as I have read it, and correct any number",
    options={
        "name": "One of your kept characters; by default the one that you play here",
        "who": "For a GM: anyone in the party",
    }
    | {key: f"{about}. None clears it" for key, about in _ABOUT.items()},
    guarded={"who": "gm"},
    complete={"name": kept_names, "who": _party},
    buttons={"correct": _whose},
    forms={
        verb: Form(
            title,
            {key: _EXAMPLES[key] for key in keys},
            keys,
            tap=_whose,
            picks=_TITLES,
            fill=_as_it_stands,
            long=_LISTS,
        )
        for verb, (title, keys) in PAGES.items()
    },
)
async def edit(call: Call, name: str = "", who: str = "", **typed: str) -> Message:
    if name and who:
        raise Refusal("unused_option", option="who", when="without `name`")
    if name or not (who or await _is_playing(call)):
        return await _edit_kept(call, await kept_called(call, name), typed)
    before = await call.ask(partial(own_sheet, who=who))
    whose, typed = f"@{before.label}" if who else "", _with_saves(before.own.sheet, typed)
    changed = corrected(before.own.sheet, typed) != before.own.sheet
    if changed:
        amend = edicts.Amend(user=call.user, who=whose, typed=typed)
        await call.play(
            amend if who else commands.Correct(user=call.user, typed=typed), any_scene=True
        )
    shown = await call.ask(partial(own_sheet, who=whose))
    kept = (await call.custody.characters.of(call.user)).get(shown.own.origin)
    # A kept character that has since been uploaded at another level is no longer this one.
    if changed and shown.theirs and kept and _as_read(kept.own) == _as_read(shown.own):
        await keep(call, Character(kept.name, shown.own))
    return read_panel(
        shown.name,
        shown.own.sheet,
        *correction_buttons(call.game_id, whose),
        headline=_result(typed, changed=changed),
        unplayed=await unplayed(call, shown.own.sheet),
    )


def _as_read(own: OwnCharacter) -> OwnSheet:
    return own.as_read or own.sheet


def _result(typed: dict[str, str], *, changed: bool) -> str:
    return "Corrected." if changed else "That changes nothing." if typed else ""


def _with_saves(sheet: OwnSheet, typed: dict[str, str]) -> dict[str, str]:
    """One that was typed in gets the saves of its class as soon as it has abilities."""
    if sheet.abilities or sheet.system != "5e" or not typed.get("abilities"):
        return typed
    return typed | {"saves": written(filled_in(corrected(sheet, typed)))["saves"]}


async def _is_playing(call: Call) -> bool:
    try:
        return bool((await call.ask(seating)).name)
    except Refusal:
        if call.source:
            raise
        return False


async def _edit_kept(call: Call, before: Character, typed: dict[str, str]) -> Message:
    sheet = corrected(before.own.sheet, _with_saves(before.own.sheet, typed))
    after = Character(before.name, before.own.corrected_to(sheet))
    if after != before:
        await keep(call, after)
    if before.own.sheet.missing and not sheet.missing:
        return await bring(call, after)
    join = ComponentId(0, 0, "bring", KEPT + after.own.origin)
    offer = button("Play it here", join, ButtonStyle.success)
    return await show_kept(call, after, _result(typed, changed=after != before), offer=offer)


@action("character list", "The characters that I keep for you")
async def show(call: Call) -> Message:
    kept = (await call.custody.characters.of(call.user)).values()
    lines = [f"- {strong(name)}: {plain(in_brief(own.sheet))}" for name, own in kept]
    items = [*notice("\n".join(lines) or "I keep no characters for you yet.").items]
    items += [kept_menu(0, "See, correct or play…", "correct", kept)] if kept else []
    return Message([*items, *phone_rows(bringing_buttons(0))])


@action(
    "character download",
    "A character of yours as a file, which any Rushlight bot can read",
    options={"name": "One of your kept characters; by default the one that you play here"},
    complete={"name": kept_names},
)
async def download(call: Call, name: str = "") -> Message:
    if name or not await _is_playing(call):
        name, own = await kept_called(call, name)
    else:
        shown = await call.ask(own_sheet)
        name, own = shown.name, shown.own
    text = f"This is {strong(name)}'s sheet, without wounds or loot. `/join file` reads it."
    return document(text, "character.json", write_character(name, own))


@action(
    "character remove",
    "Delete one of your kept characters. Games that have it go on",
    options=_WHICH,
    complete={"name": kept_names},
    buttons={"unkeep": lambda which: {"name": which}},
)
async def remove(call: Call, name: str) -> Message:
    called, own = await kept_called(call, name)
    if call.source is None:
        sure = button(
            "Delete it", ComponentId(0, 0, "unkeep", KEPT + own.origin), ButtonStyle.danger
        )
        return notice(f"Delete {strong(called)}? `/character download` keeps a copy first.", sure)
    await call.custody.characters.remove(call.user, own.origin)
    return in_place(notice(f"I no longer keep {strong(called)}."))
