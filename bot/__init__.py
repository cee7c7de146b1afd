"""Rushlight's Discord bot. `create_bot` is the one public name in Python."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.client import Rushlight

__all__ = ["create_bot"]


def create_bot(*, database: str | Path | None = None) -> "Rushlight":
    """The configured client, not yet connected. It needs no token.

    `database` is an SQLite file, by default the one that RUSHLIGHT_DATABASE names.
    """
    # Imported here, so that `rushlight check` does not pay for loading discord.py.
    from bot.client import Rushlight
    from bot.settings import load_settings

    settings = load_settings()
    return Rushlight(Path(database or settings.rushlight_database), settings)
