"""Where an adventure comes from: the bundle, the library, an upload or the generator."""

import asyncio
import secrets
from dataclasses import dataclass, replace

import discord

from bot.actions.attachments import downloaded
from bot.chat.call import Call
from bot.chat.registry import Completer
from bot.importing import Imported, read_files, stocked
from bot.service.worker import apart
from bot.store.library import MOST_IN_A_LIBRARY, Listing, Playable
from engine.content.loading import bundled
from engine.content.problems import BadFile, Report
from engine.generator.making import Size, generate
from engine.generator.stocking import has_monsters
from engine.generator.tables import themes
from engine.refusals import Refusal
from engine.text import fold, matches

RANDOM = "random"
UPLOAD_OPTIONS = {
    "file": "A watabou, donjon, Universal VTT, osrlib, text or Rushlight map, or a picture",
    "file2": "The level below, or a picture to go under the first file's walls",
    "file3": "Another level, or its picture",
    "file4": "Another level, or its picture",
    "grid": "For a bare picture: its cells, like 30x20, or the pixels in one, like 70",
}
SOURCE_OPTIONS = UPLOAD_OPTIONS | {
    "adventure": "One that comes with the bot, one from the library, or random",
    "size": "For random; by default medium",
    "depth": "For random: how many levels",
    "theme": "For random; by default any",
    "stock": "Add monsters, traps and treasure; by default if I am the GM of an import with none",
}


async def _adventures(call: Call) -> list[tuple[str, str]]:
    listings = await call.library.listings(call.request.guild_id, call.user)
    return [
        *((loaded.adventure.title, name) for name, loaded in bundled().items()),
        ("Random: a new dungeon", RANDOM),
        *((listing.name, listing.name) for listing in listings),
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


async def uploaded(files: tuple[discord.Attachment | None, ...], grid: str) -> Imported:
    named = [(file.filename, await downloaded(file)) for file in files if file]
    return await apart(read_files, named, grid.strip())


async def obtain(
    call: Call, source: Source, default: str, *, seed: int | None, human: bool, party_level: int = 1
) -> Imported:
    """An upload is also kept in the library, as it was before any stocking."""
    if source.is_upload and (source.adventure or source.is_random):
        raise BadFile("Give either an adventure or a file, not both.")
    chance = secrets.token_hex(16) if seed is None else str(seed)
    if source.is_upload:
        found = await uploaded(source.files, source.grid)
        await _shelve(call, found, shared=not human)
    elif source.is_random or (default == RANDOM and not source.adventure):
        size, depth = source.size or "medium", source.depth or 1
        made = await asyncio.to_thread(
            generate,
            chance,
            size=size,
            depth=depth,
            theme=source.theme or None,
            party_level=party_level,
        )
        return Imported(made.format, Playable(made.adventure), Report())
    else:
        found = Imported("", await _named(call, source.adventure or default), Report())
    playable = found.playable
    levels = playable.adventure.levels.values()
    if not human and any(level.art and level.fog == "by hand" for level in levels):
        raise BadFile("It has no walls, so it needs a human GM to lift its fog. Use “gm: me”.")
    bare = playable.imported and not human and not has_monsters(playable.adventure)
    if playable.prepared or not (bare if source.stock is None else source.stock):
        return found
    adventure, added = await apart(stocked, playable.adventure, chance, party_level)
    found.report.guessed.extend(added)
    return replace(found, playable=replace(playable, adventure=adventure))


async def _shelve(call: Call, found: Imported, *, shared: bool) -> None:
    title = found.playable.adventure.title
    if await call.library.add(
        call.request.guild_id, call.user, title, found.playable, shared=shared
    ):
        whose = "anyone here" if shared else "you alone"
        found.report.taken.append(f"It is in the library as “{title}”, for {whose} to start again.")
    else:
        found.report.dropped.append(
            f"It is not kept in the library, which is full at {MOST_IN_A_LIBRARY}."
        )


async def _named(call: Call, typed: str) -> Playable:
    listings = await call.library.listings(call.request.guild_id, call.user)
    known: dict[str, Listing | Playable] = {listing.name: listing for listing in reversed(listings)}
    ours = {name: Playable(loaded.adventure) for name, loaded in bundled().items()}
    known = {each.adventure.title: each for each in ours.values()} | known
    found = [typed] if typed in ours else matches(typed, known) or matches(typed, ours)
    chosen = (known | ours)[found[0]] if len(found) == 1 else None
    playable = await call.library.open(chosen) if isinstance(chosen, Listing) else chosen
    if playable is None:
        raise Refusal("no_such_adventure", typed=typed, options=[RANDOM, *known])
    return playable
