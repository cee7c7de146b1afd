"""Bringing a player's own character to a game: from a file, or from those that are kept."""

from typing import NamedTuple

import discord
from discord import ButtonStyle

from bot.actions.attachments import downloaded
from bot.chat.call import Call
from bot.chat.ids import ComponentId
from bot.chat.message import Item, Message, button
from bot.chat.own_sheet_panels import KEPT, correction_buttons, read_panel
from bot.chat.progress import progress
from bot.service.worker import apart
from bot.store.characters import MOST_CHARACTERS, Character
from bot.words.refusals import explain
from bot.words.text import clip, strong
from engine.base.refusals import Refusal
from engine.base.text import fold, matches
from engine.catalog.own.merging import renewed
from engine.catalog.own.sheets import OwnSheet, origin_of
from engine.content.problems import Report, check_file_size
from engine.content.sheets.reading import MOST_BYTES, read_character
from engine.model import commands
from engine.queries.table.names import chosen_name, default_name
from engine.views.answers import rules_of
from engine.views.own_sheets import own_sheet, seating

FILE_ABOUT = "A form-fillable PDF, or JSON from D&D Beyond, Foundry, Pathbuilder or Shadowdarklings"
_CHECK_IT = "Check what I have read. Any of it can be corrected below."


class Brought(NamedTuple):
    headline: str
    seated: bool = False  # it is now the user's character in this game
    offer: Item | None = None


async def kept_names(call: Call) -> list[tuple[str, str]]:
    return [(name, name) for name, _ in (await call.custody.characters.of(call.user)).values()]


async def kept_called(call: Call, typed: str) -> Character:
    """`typed` is a name, or a button's argument. With only one kept, it may be blank."""
    kept = await call.custody.characters.of(call.user)
    if typed.startswith(KEPT) and typed[1:] in kept:
        return kept[typed[1:]]
    named = {each.name: each for each in reversed(kept.values())}
    found = matches(typed, named) if typed else list(named)
    if len(found) > 1 and typed:
        raise Refusal("ambiguous", typed=typed, options=found)
    if len(found) != 1:
        raise Refusal("not_kept", options=list(named))
    return named[found[0]]


async def keep(call: Call, character: Character) -> None:
    if not await call.custody.characters.keep(call.user, character, call.request.at):
        what = "kept characters. `/character remove` makes room"
        raise Refusal("too_many", what=what, limit=MOST_CHARACTERS)


async def from_a_file(call: Call, file: discord.Attachment, name: str) -> Message:
    check_file_size(file.size, MOST_BYTES)
    async with progress(call, "Reading your character"):
        reading = await apart(read_character, await downloaded(file))
    assert reading.character
    usual = reading.name or default_name(call.interaction.user.display_name, "adventurer", ())
    called, own = chosen_name(name or usual, ()), reading.character
    # Two files that have no name in them are told apart by the names that they are given.
    own = own if reading.name else own.changed(origin=origin_of(called))
    if earlier := (await call.custody.characters.of(call.user)).get(own.origin):
        called, own = called if name else earlier.name, renewed(earlier.own, own)
    await keep(call, Character(called, own))
    return await bring(call, Character(called, own), reading.report)


async def bring(
    call: Call, character: Character, report: Report | None = None, *, instead: bool = False
) -> Message:
    """Seat a kept character, and show it. If that is refused, it is shown with the reason.

    With `instead`, its sheet goes to whichever character the user is playing.
    """
    call.leave_the_game_open()
    try:
        done = await _seat(call, character, instead=instead)
    except Refusal as refusal:
        again = ComponentId(0, 0, "bring", KEPT + character.own.origin)
        done = Brought(
            f"{explain(refusal)}\n-# I have kept this character for you.",
            offer=None if refusal.code == "totals_missing" else button("Join with it", again),
        )
    if not done.seated:
        return await show_kept(call, character, done.headline, report, done.offer)
    shown = await call.ask(own_sheet)
    return read_panel(
        shown.name,
        shown.own.sheet,
        *correction_buttons(call.game_id, ""),
        headline=done.headline,
        report=report,
        unplayed=await unplayed(call, shown.own.sheet),
    )


async def _seat(call: Call, character: Character, *, instead: bool) -> Brought:
    name, own = character
    seat = await call.ask(seating)
    if not seat.name:
        # As a display name, it is numbered if somebody else has it, where a name would be refused.
        taken = fold(name) in map(fold, seat.others)
        join = commands.Join(
            user=call.user, display_name=name, name=None if taken else name, own=own
        )
        await call.play(join, any_scene=True)
        if (await call.ask(seating)).name:
            return Brought(f"You are in. {_CHECK_IT}", seated=True)
        return Brought(f"You will join at the next lull. {_CHECK_IT}")
    if not (instead or seat.origin == own.origin):
        target = ComponentId(call.game_id, 0, "takesheet", KEPT + own.origin)
        return Brought(
            f"You are playing {strong(seat.name)}, who can take this sheet and keep their wounds "
            f"and loot. To bring {strong(name)} as a new character, `/leave` and then `/join` with "
            "`character`.",
            offer=button(f"Give it to {clip(seat.name, 24)}", target, ButtonStyle.success),
        )
    try:
        await call.play(commands.Renew(user=call.user, own=own), any_scene=True)
    except Refusal as refusal:
        if refusal.code != "no_change":
            raise
        return Brought("That is the sheet that you are playing already.", seated=True)
    return Brought("Your sheet is up to date. Wounds, loot and corrections are kept.", seated=True)


async def show_kept(
    call: Call,
    character: Character,
    headline: str = "",
    report: Report | None = None,
    offer: Item | None = None,
) -> Message:
    name, own = character
    buttons = [*([offer] if offer else []), *correction_buttons(0, KEPT + own.origin)]
    left = await unplayed(call, own.sheet)
    return read_panel(name, own.sheet, *buttons, headline=headline, report=report, unplayed=left)


async def unplayed(call: Call, sheet: OwnSheet) -> dict[str, list[str]]:
    """Say what the rules of this channel's game leave to the GM, if there is a game."""
    call.leave_the_game_open()
    try:
        return await call.ask(lambda game, user: rules_of(game, user).unplayed(sheet))
    except Refusal:
        return {}
