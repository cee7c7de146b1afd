"""/library"""

from dataclasses import replace
from itertools import permutations
from typing import Literal

from discord import Attachment

from bot.actions.library_access import (
    by_name,
    kept_text,
    on_offer,
    pair_key,
    replace_buttons,
    shelve,
)
from bot.actions.sources import UPLOAD_OPTIONS, uploaded
from bot.chat.call import Call
from bot.chat.message import Message, document, notice
from bot.chat.progress import progress
from bot.chat.registry import action
from bot.chat.upload_report import report_panel
from bot.saving import picture_names, saved
from bot.service.worker import apart
from bot.store.library import EVERY_SERVER, MOST_IN_A_LIBRARY, Kept, Listing, Sharing
from bot.words.mentions import mention
from bot.words.text import last_lines, plain, strong
from engine.base.refusals import Refusal
from engine.base.text import matches
from engine.queries.table.speech import speakable

_MOST_PICTURES = 9  # Discord takes ten files with a message.


async def _own(call: Call) -> dict[str, Listing]:
    listings = await call.library.listings(call.request.guild_id, call.user)
    return by_name(listing for listing in listings if listing.owner == call.user)


async def _removable(call: Call) -> dict[str, Listing]:
    """List what the user may remove. A server's manager may remove others' uploads too."""
    if not call.interaction.permissions.manage_guild:
        return await _own(call)
    listings = await call.library.listings(call.request.guild_id, None)
    listings.sort(key=lambda each: each.owner != call.user)
    return by_name(
        each for each in listings if each.guild_id != EVERY_SERVER or each.owner == call.user
    )


def _one_of(typed: str, listings: dict[str, Listing]) -> Listing:
    found = [typed] if typed in listings else matches(typed, listings)
    if len(found) > 1:
        raise Refusal("ambiguous", typed=typed, options=found)
    if not found:
        raise Refusal("not_in_library", typed=typed, options=list(listings))
    return listings[found[0]]


async def _own_names(call: Call) -> list[tuple[str, str]]:
    return [(name, name) for name in await _own(call)]


async def _removable_names(call: Call) -> list[tuple[str, str]]:
    return [(name, name) for name in await _removable(call)]


@action(
    "library add",
    "Check a map or adventure, and keep it to play later",
    options=UPLOAD_OPTIONS
    | {"name": "By default its own title", "shared": "Let anyone here play it, with me as the GM"},
)
async def add(
    call: Call,
    file: Attachment,
    name: str = "",
    shared: bool | None = None,
    grid: str = "",
    file2: Attachment | None = None,
    file3: Attachment | None = None,
    file4: Attachment | None = None,
) -> Message:
    found = await uploaded(call, (file, file2, file3, file4), grid)
    name = speakable(name or found.playable.adventure.title, 80)
    sharing = None if shared is None else Sharing.PLAYERS if shared else Sharing.PRIVATE
    kept = await shelve(call, name, found.playable, sharing)
    if kept is None:
        raise Refusal("too_many", what="adventures in a library", limit=MOST_IN_A_LIBRARY)
    # The map's secrets are shown only if it is not shared, since a sharer may mean to play it.
    return await report_panel(kept_text(kept), found, *replace_buttons(kept), gm=not shared)


_AUDIENCES = {"nobody": Sharing.PRIVATE, "players": Sharing.PLAYERS, "players and GMs": Sharing.GMS}


@action(
    "library share",
    "Choose who else can start one of your uploads",
    options={
        "name": "Which",
        "audience": "Players can play it with me as the GM. GMs can also read its secrets",
    },
    renamed={"audience": "with"},
    complete={"name": _own_names},
)
async def share(
    call: Call, name: str, audience: Literal["nobody", "players", "players and GMs"] = "players"
) -> Message:
    listing = await call.library.share(_one_of(name, await _own(call)), _AUDIENCES[audience])
    return notice(kept_text(Kept(listing)))


@action(
    "supersede",
    "Have a new upload take the place of the older one of its name",
    slash=False,
    buttons={"supersede": lambda pair: {"pair": pair}},
)
async def supersede(call: Call, pair: str) -> Message:
    own = (await _own(call)).values()
    for old, new in permutations(own, 2):
        if pair == pair_key(old, new):
            await call.library.supersede(old, new)
            kept = replace(new, name=old.name, sharing=max(old.sharing, new.sharing))
            return notice(f"Replaced. {kept_text(Kept(kept))}")
    return notice("Your library has changed since I offered that. `/library list` shows it.")


def _terms(listing: Listing) -> str:
    if listing.sharing is Sharing.PRIVATE:
        return "yours alone"
    terms = "to play or run" if listing.sharing is Sharing.GMS else "to play"
    return f"{mention(listing.owner)}, {terms}" if listing.owner else terms


@action("library list", "What you can start a game from")
async def show(call: Call) -> Message:
    lines = [f"- {plain(name)} ({_terms(each)})" for name, each in (await on_offer(call)).items()]
    text = last_lines(lines[::-1], 3900)
    return notice(text or "The library is empty. `/library add` takes a file.")


@action(
    "library download",
    "One of your uploads, in Rushlight's own format, to edit",
    options={"name": "Which"},
    complete={"name": _own_names},
)
async def download(call: Call, name: str) -> Message:
    playable = await call.library.open(_one_of(name, await _own(call)))
    if playable is None:
        raise Refusal("not_in_library", typed=name, options=[])
    async with progress(call, "Writing the adventure"):
        whole = replace(playable, art=await call.library.art_of(playable.adventure))
        text, pictures = await apart(saved, whole, call.interaction.filesize_limit)
    notes = ["Edit it in any text editor, and upload it again."]
    if len(pictures) == 1:
        notes.append("Send its picture with it, as `file2`.")
    elif pictures:
        notes.append("Send its pictures after it, in this order.")
    if len(pictures) > _MOST_PICTURES:
        notes.append(f"Only the first {_MOST_PICTURES} fit in a message.")
    if playable.prepared:
        notes.append("This is the adventure alone, without your setup.")
    named = zip(picture_names("adventure", len(pictures)), pictures[:_MOST_PICTURES], strict=False)
    return document(" ".join(notes), "adventure.yaml", text.encode(), *named)


@action(
    "library remove",
    "Take one of your uploads out of the library",
    options={"name": "Which"},
    complete={"name": _removable_names},
)
async def remove(call: Call, name: str) -> Message:
    listing = _one_of(name, await _removable(call))
    await call.library.remove(listing)
    return notice(f"{strong(listing.name)} is out of the library. Games of it go on.")
