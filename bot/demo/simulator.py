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
    # Not simcord.run, which must be entered and left by one task; a pytest fixture is not.
    env = simcord.Env(bot, settle_timeout=9)
    await env.start()
    try:
        # simcord polls every 50 ms for the bot to finish, which would be most of each tap.
        quick = partial(env._settle_internal, idle=0.002)
        env._settle_internal = quick  # type: ignore[method-assign]
        yield env
    finally:
        await env.shutdown()
    env.raise_errors()
