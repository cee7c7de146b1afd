"""rushlight add"""

import asyncio
from pathlib import Path

from bot.cli import fail
from bot.cli.files import imported, refuse
from bot.settings import load_settings
from bot.store.database import Database
from bot.store.games import GameStore
from bot.store.library import MOST_IN_A_LIBRARY, Kept, Sharing
from engine.content.finishing import prose
from engine.content.playable import Playable
from engine.content.problems import BadFile


def main(files: list[Path], grid: str, name: str, server: int, owner: int, replace: bool) -> int:
    try:
        found = imported(files, grid)
        name = prose(name, 80) or found.playable.adventure.title
        kept = asyncio.run(_keep(server, owner, name, found.playable, replace))
    except BadFile as error:
        return refuse(files, error)
    if kept is None:
        return fail(f"That library is full, at {MOST_IN_A_LIBRARY}.")
    listed = f"/game start now lists “{kept.listing.name}”."
    if kept.namesake and replace:
        listed = f"/game start now lists “{kept.namesake.name}”, in place of the earlier one."
    elif kept.namesake:
        listed += f" The earlier “{kept.namesake.name}” is still there: --replace replaces it."
    print("\n".join([*found.warnings, listed]))
    return 0


async def _keep(
    server: int, owner: int, name: str, playable: Playable, replace: bool
) -> Kept | None:
    database = Database(load_settings().rushlight_database)
    await database.open()
    try:
        library = GameStore(database).library
        kept = await library.add(server, owner, name, playable, None if owner else Sharing.GMS)
        if kept and kept.namesake and replace:
            await library.supersede(kept.namesake, kept.listing)
        return kept
    finally:
        await database.close()
