"""The Discord client, and what it starts and stops."""

import asyncio
import logging
from importlib import import_module
from pathlib import Path

import discord

from bot.chat.courier import Courier
from bot.chat.router import Router
from bot.chat.slash import build_tree, sync_if_changed
from bot.service.games import GameService
from bot.store.database import Database
from bot.store.games import GameStore
from bot.store.outbox import Outbox
from engine.content.loading import bundled

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)
_DAY = 24 * 3600


class Rushlight(discord.Client):
    def __init__(self, database: Path) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        import_module("bot.actions")
        self._database = Database(database)
        self._courier = Courier(self, Outbox(self._database))
        self._router = Router(GameService(GameStore(self._database)), self._courier)
        self._keeper: asyncio.Task[None] | None = None
        self.tree = build_tree(self, self._router)

    async def setup_hook(self) -> None:
        # Read now, so that the first autocomplete does not wait for it.
        await asyncio.to_thread(bundled)
        await self._database.open()
        self._keeper = asyncio.create_task(self._keep_house())
        await sync_if_changed(self.tree, self._database)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await self._router.on_component(interaction)

    async def close(self) -> None:
        await super().close()
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
        await self._database.close()

    async def _keep_house(self) -> None:
        """Runs as long as the bot, and closes the database however the bot is stopped."""
        try:
            while True:
                try:
                    await self._courier.deliver_all()
                    await self._database.tidy()
                except Exception:
                    log.exception("Housekeeping failed, and will be tried again tomorrow")
                await asyncio.sleep(_DAY)
        finally:
            self._courier.stop()
            await self._database.close()
