"""Where an adventure comes from: the bundle, the library, an upload or the generator."""

import secrets
from dataclasses import dataclass, replace
from typing import NamedTuple

import discord

from bot.actions.attachments import downloaded
from bot.actions.library_access import on_offer, shelve
from bot.chat.call import Call
from bot.chat.progress import progress
from bot.chat.registry import Completer
from bot.importing import Imported, read_files, stocked
from bot.service.worker import apart
from bot.store.library import MOST_IN_A_LIBRARY, Kept, Listing
from bot.threads import in_thread
from engine.base.refusals import Refusal
from engine.base.text import fold, matches
from engine.content.loading import bundled
from engine.content.playable import Playable
from engine.content.problems import BadFile, Report
from engine.generator.making import Size, generate
from engine.generator.stocking import has_monsters
from engine.generator.tables import themes

RANDOM = "random"
UPLOAD_OPTIONS = {
    "file": "A watabou, donjon, UVTT, Foundry, osrlib, text or Rushlight map, or a picture",
    "file2": "The level below, or a picture to go under the first file's walls",
    "file3": "Another level, or its picture",
    "file4": "Another level, or its picture",
    "grid": "For a bare picture: its cells, like 30x20, or their pixels, like 70 or 70 at 12,30",
}
SOURCE_OPTIONS = UPLOAD_OPTIONS | {
    "adventure": "One that comes with the bot, one from the library, or random",
    "size": "For random; by default medium",
    "depth": "For random: how many levels",
    "theme": "For random; by default any",
    "stock": "Add monsters, traps and treasure; by default if I am the GM of an import with none",
}


async def _adventures(call: Call) -> list[tuple[str, str]]:
    return [
        *((loaded.adventure.title, name) for name, loaded in bundled().items()),
        ("Random: a new dungeon", RANDOM),
        *((name, name) for name in await on_offer(call)),
    ]


async def _themes(call: Call) -> list[tuple[str, str]]:
    return [(name.capitalize(), name) for name in themes()]


SOURCE_COMPLETERS: dict[str, Completer] = {"adventure": _adventures, "theme": _themes}


@dataclass(frozen=True)
class Source:
    """The options that say what to play."""

    adventure: str = ""
    files: tuple[discord.Attachment | None, ...] = ()
    grid: str = ""
    size: Size | None = None
    depth: int | None = None
    theme: str = ""
    stock: bool | None = None

    @property
    def is_upload(self) -> bool:
        return any(self.files)

    @property
    def is_random(self) -> bool:
        implied = not self.adventure and bool(self.size or self.depth or self.theme)
        return implied or fold(self.adventure).partition(":")[0] == RANDOM


async def uploaded(call: Call, files: tuple[discord.Attachment | None, ...], grid: str) -> Imported:
    async with progress(call, "Reading your file"):
        named = [(file.filename, await downloaded(file)) for file in files if file]
        return await apart(read_files, named, grid.strip())


class Obtained(NamedTuple):
    found: Imported
    kept: Kept | None = None  # in the library, for an upload


async def obtain(
    call: Call, source: Source, default: str, *, seed: int | None, party_level: int = 1
) -> Obtained:
    """Load or generate the adventure. An upload is also saved privately in the library."""
    if source.is_upload and (source.adventure or source.is_random):
        raise BadFile("Give either an adventure or a file, not both.")
    if source.grid and not source.is_upload:
        raise Refusal("unused_option", option="grid", when="with a picture as the file")
    if source.is_upload:
        return await _shelved(call, await uploaded(call, source.files, source.grid))
    if source.is_random or (default == RANDOM and not source.adventure):
        async with progress(call, "Digging the dungeon"):
            made = await in_thread(
                generate,
                _chance(seed),
                size=source.size or "medium",
                depth=source.depth or 1,
                theme=source.theme or None,
                party_level=party_level,
            )
        return Obtained(Imported(made.format, Playable(made.adventure), Report()))
    for option in ("size", "depth", "theme"):
        if getattr(source, option):
            raise Refusal("unused_option", option=option, when="for a random dungeon")
    return Obtained(Imported("", await _named(call, source.adventure or default), Report()))


async def made_ready(
    found: Imported, source: Source, *, seed: int | None, human: bool, party_level: int = 1
) -> Imported:
    """Check that the GM, human or bot, can run the adventure, and stock it if that is wanted."""
    playable = found.playable
    if human and playable.borrowed:
        raise Refusal("for_play_alone")
    levels = playable.adventure.levels.values()
    if not human and any(level.art and level.fog == "by hand" for level in levels):
        raise BadFile("It has no walls, so it needs a human GM to lift its fog. Use “gm: me”.")
    bare = playable.imported and not human and not has_monsters(playable.adventure)
    # A random dungeon is stocked as it is made, and is the only kind with a format but no file.
    is_random = bool(found.format) and not source.is_upload
    if is_random or playable.prepared or not (bare if source.stock is None else source.stock):
        return found
    adventure, added = await apart(stocked, playable.adventure, _chance(seed), party_level)
    found.report.guessed.extend(added)
    return replace(found, playable=replace(playable, adventure=adventure))


def _chance(seed: int | None) -> str:
    return secrets.token_hex(16) if seed is None else str(seed)


async def _shelved(call: Call, found: Imported) -> Obtained:
    kept = await shelve(call, found.playable.adventure.title, found.playable)
    if kept is None:
        found.report.dropped.append(
            f"It is not kept in the library, which is full at {MOST_IN_A_LIBRARY}."
        )
    return Obtained(found, kept)


async def _named(call: Call, typed: str) -> Playable:
    known: dict[str, Listing | Playable] = dict(await on_offer(call))
    ours = {name: Playable(loaded.adventure) for name, loaded in bundled().items()}
    known = {each.adventure.title: each for each in ours.values()} | known
    exact = typed in ours or typed in known
    found = [typed] if exact else matches(typed, known) or matches(typed, ours)
    if len(found) > 1:
        raise Refusal("ambiguous", typed=typed, options=found)
    chosen = (known | ours)[found[0]] if found else None
    playable = await call.library.open(chosen) if isinstance(chosen, Listing) else chosen
    if playable is None:
        raise Refusal("no_such_adventure", typed=typed, options=[RANDOM, *known])
    if isinstance(chosen, Listing) and not chosen.shows_secrets_to(call.user):
        return replace(playable, borrowed=(playable.adventure.digest,))
    return playable
