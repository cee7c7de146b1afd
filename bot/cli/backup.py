"""rushlight backup"""

import sqlite3
from pathlib import Path

from tqdm import tqdm

from bot.cli import fail
from bot.settings import load_settings
from bot.store.backup import back_up
from bot.words.text import counted


def main(file: Path) -> int:
    database = load_settings().rushlight_database
    try:
        size = database.stat().st_size if database.is_file() else None
        bar = tqdm(desc="Copying", total=size, unit="B", unit_scale=True, leave=False, disable=None)
        with bar:
            games, kept = back_up(database, file, lambda copied: bar.update(copied - bar.n))
    except (OSError, sqlite3.Error) as error:
        return fail(f"Could not copy {database} to {file}: {error}.")
    print(f"Copied {counted(games, 'game')} from {database} to {file}.")
    if kept:
        print(f"The earlier backup may hold what this database does not, so it is now {kept}.")
    return 0
