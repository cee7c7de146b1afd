"""Starting simcord. The demo, the tests and the screenshots all come through here."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import discord
import simcord


@asynccontextmanager
async def simulated_discord(bot: discord.Client) -> AsyncIterator[simcord.Env]:
    logging.getLogger("discord.client").setLevel(logging.ERROR)
    async with simcord.run(bot, settle_timeout=9) as env:
        # simcord polls every 50 ms for the bot to finish, which would be most of each tap.
        quick = partial(env._settle_internal, idle=0.002)
        env._settle_internal = quick  # type: ignore[method-assign]
        yield env
