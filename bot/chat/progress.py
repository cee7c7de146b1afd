"""Telling whoever waits for long work what is being done, and for how long it has gone on."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import count

import discord

from bot.chat.discord_errors import FAILURES
from bot.chat.exchange import Exchange
from bot.chat.message import notice
from bot.service.worker import jobs_in_hand

# In seconds. Most work is over before the first note, and shows nothing.
EVERY = 3.0


@asynccontextmanager
async def progress(call: Exchange, doing: str) -> AsyncIterator[None]:
    """Show a private note, which is gone or replaced once the work has been answered."""
    interaction, sending = call.interaction, asyncio.Lock()
    note: discord.WebhookMessage | None = None

    async def show(text: str) -> None:
        nonlocal note
        view = notice(text).view()
        if not call.has_a_message:
            await interaction.edit_original_response(view=view)
        elif note:
            await note.edit(view=view)
        else:
            # The original is the message that was tapped, which may be the table's card.
            note = await interaction.followup.send(view=view, ephemeral=True, wait=True)

    async def keep_telling() -> None:
        for beat in count(1):
            await asyncio.sleep(EVERY)
            shared = "\n-# Other files are being worked on too." if jobs_in_hand() > 1 else ""
            async with sending:
                with suppress(*FAILURES):
                    await show(f"⏳ {doing}… {beat * EVERY:.0f} s{shared}")

    telling = asyncio.create_task(keep_telling())
    try:
        yield
    finally:
        try:
            # A note that is on its way must arrive first, or it would cover the answer.
            await sending.acquire()
        finally:
            telling.cancel()
        if note:
            with suppress(*FAILURES):
                await note.delete()
