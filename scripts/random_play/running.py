"""One seed's run, from an empty database to its last check."""

import logging
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import TypeVar
from unittest.mock import patch

from bot.chat import channels, live_screens
from bot.client import Rushlight
from bot.demo.simulator import simulated_discord
from bot.settings import Settings
from scripts.random_play.checks import Fault, check, check_own_rules
from scripts.random_play.table import Table
from scripts.strict_discord import strictly

_CHECK_EVERY = 15  # steps
_Table = TypeVar("_Table", bound=Table)


@contextmanager
def _errors_logged() -> Iterator[list[logging.LogRecord]]:
    handler = BufferingHandler(10**6)
    handler.setLevel(logging.ERROR)
    logging.getLogger().addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logging.getLogger().removeHandler(handler)


@asynccontextmanager
async def seated(kind: type[_Table], database: Path, seed: int) -> AsyncIterator[_Table]:
    """Seat people at a bot that has no limits on their pace."""
    # The simulator's clock stands still between taps, so every rate would be used up at once.
    unlimited = Settings(
        rushlight_user_actions=0,
        rushlight_server_actions=0,
        rushlight_user_jobs=0,
        rushlight_server_jobs=0,
    )
    new_bot = partial(Rushlight, database, unlimited)
    with patch.object(channels, "AT_ONCE", 10**9), patch.object(live_screens, "PAUSE", 0):
        async with simulated_discord(new_bot()) as env:
            yield kind(env, database, new_bot, seed)


async def play_at_random(seed: int, steps: int, folder: Path) -> Counter[str]:
    """Gives how often each command was tried. Raises `Fault`, with the moves that led to it."""
    with _errors_logged() as errors:
        async with seated(Table, folder / f"{seed}.db", seed) as table:
            try:
                with strictly(table.env):
                    await _play(table, steps, errors)
            except Exception as error:
                (folder / f"{seed}.rushlight").write_bytes(table.last_export)
                moves = "\n  ".join(table.history)
                raise Fault(f"Seed {seed}: {error}\nThe last moves:\n  {moves}") from error
    return table.tried


async def _play(table: Table, steps: int, errors: list[logging.LogRecord]) -> None:
    for number in range(1, steps + 1):
        await table.step()
        check_own_rules(table)
        if not errors and (number % _CHECK_EVERY == 0 or number == steps):
            await check(table)
        if errors:
            raise Fault(f"an error was logged: {logging.Formatter().format(errors[0])}")
