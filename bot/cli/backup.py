"""rushlight backup"""

import sqlite3
from pathlib import Path

from bot.cli import fail
from bot.settings import Settings
from bot.store.backup import Unfit, back_up
from bot.words.text import counted


def main(file: Path) -> int:
    database = Settings().rushlight_database
    try:
        games = back_up(database, file)
    except Unfit as error:
        return fail(str(error))
    except (OSError, sqlite3.Error) as error:
        return fail(f"Could not copy {database} to {file}: {error}.")
    print(f"Copied {counted(games, 'game')} from {database} to {file}.")
    return 0
