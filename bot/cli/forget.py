"""rushlight forget"""

import asyncio
import time

from bot.cli import fail
from bot.service.games import GameService
from bot.settings import load_settings
from bot.store.database import Database
from bot.store.games import GameStore
from bot.store.holdings import LEAST_USER_ID
from bot.words.text import counted, listed


def main(user: int) -> int:
    path = load_settings().rushlight_database
    if user < LEAST_USER_ID:
        return fail(f"{user} is not a Discord user id, which has 17 digits or more.")
    if not path.is_file():
        return fail(f"There is no database at {path}. Set RUSHLIGHT_DATABASE.")
    return asyncio.run(_forget(Database(path), user))


async def _forget(database: Database, user: int) -> int:
    await database.open()
    try:
        custody = GameService(GameStore(database)).custody
        games = len(await custody.holdings.games_of_user(user))
        uploads = await custody.holdings.uploads_of(user)
        characters = len(await custody.characters.of(user))
        failed = (await custody.forget(user, time.time())).failed
    finally:
        await database.close()
    done = f"{counted(games - len(failed), 'game')} and {counted(uploads, 'upload')}"
    kept = f" Deleted {counted(characters, 'kept character')}." if characters else ""
    print(f"Took {user} out of {done}.{kept}")
    return fail(f"They are still in game {listed(map(str, failed))}.") if failed else 0
