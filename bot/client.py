"""The Discord client, and what it starts and stops."""

import asyncio
import logging
from importlib import import_module
from pathlib import Path

import discord

from bot.chat.art_cache import SHELF
from bot.chat.courier import Courier
from bot.chat.discord_errors import impatience
from bot.chat.limits import Limits
from bot.chat.router import Router
from bot.chat.scheduler import Scheduler
from bot.chat.server_removal import Departures
from bot.chat.slash import build_tree
from bot.command_sync import CommandSync
from bot.health import keep_reporting
from bot.narrator.model import Model
from bot.service.games import GameService
from bot.service.reading import Reader
from bot.settings import Settings, load_settings
from bot.shard_gaps import watch_for_gaps
from bot.store.database import Database
from bot.store.games import GameStore
from bot.store.notes import Notes
from bot.store.timers import Timers
from bot.store.usage import Usage
from bot.threads import in_thread
from engine.content.loading import bundled

log = logging.getLogger(__name__)

_DAY = 24 * 3600


class Rushlight(discord.AutoShardedClient):
    def __init__(self, database: Path, settings: Settings | None = None) -> None:
        settings = settings or load_settings()
        self.own_shards = settings.shards
        self.privacy_url = settings.rushlight_privacy_url
        self._connected: set[int] = set()
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=self.own_shards.count,
            shard_ids=list(self.own_shards.ids),
            **impatience(),
        )
        import_module("bot.actions")
        self._database = Database(database)
        store = GameStore(self._database)
        SHELF.source = store.adventures.art
        service = GameService(store)
        self.unload_idle = service.unload_idle
        self._courier = Courier(self, store.outbox, Notes(self._database), self.own_shards)
        self._scheduler = Scheduler(service, Timers(self._database, self.own_shards), self._courier)
        self.limits = Limits(settings, Usage(self._database))
        self.narrator = Model(settings, self._database) if settings.rushlight_narrator_url else None
        self._router = Router(service, Reader(service, store), self._courier, store.library)
        self._departures = Departures(self, service.custody, self.own_shards)
        self._keeper: asyncio.Task[None] | None = None
        self.tree = build_tree(self, self._router)
        self._sync = CommandSync(self.tree, self._database)

    async def setup_hook(self) -> None:
        # Read now, so that the first autocomplete does not wait for it.
        await in_thread(bundled)
        await self._database.open()
        self._keeper = asyncio.create_task(self._keep_house())
        # Commands belong to the whole application, so one process speaks for all.
        if self.own_shards.first == 0:
            await self._sync.start()

    async def connect(self, *, reconnect: bool = True) -> None:
        path, shards = self._database.path, self.own_shards
        reporter = asyncio.create_task(
            keep_reporting(path, shards, self._trouble, lambda: self._sync.failure)
        )
        watcher = asyncio.create_task(watch_for_gaps(path, shards))
        try:
            await super().connect(reconnect=reconnect)
        finally:
            reporter.cancel()
            watcher.cancel()
            await asyncio.wait([reporter, watcher])

    async def _trouble(self) -> str:
        """What keeps the bot from playing, if anything does."""
        if down := [str(shard) for shard in self.own_shards.ids if shard not in self._connected]:
            return f"Shards not connected to Discord: {', '.join(down)}."
        await self._database.get("health")
        if not self._sync.has_commands:
            return f"The bot has no slash commands yet. {self._sync.failure}"
        return ""

    async def on_shard_connect(self, shard: int) -> None:
        log.info("shard=%d connected", shard)
        self._connected.add(shard)
        await self._scheduler.connection(shard, up=True)

    async def on_shard_resumed(self, shard: int) -> None:
        await self.on_shard_connect(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        log.info("shard=%d disconnected", shard)
        self._connected.discard(shard)
        await self._scheduler.connection(shard, up=False)

    async def on_ready(self) -> None:
        await self._departures.review()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._departures.review()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._departures.review()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await self._router.on_component(interaction)

    async def finish(self) -> None:
        """Before a stop: take no more commands, and let those in flight end."""
        await self._router.finish()

    async def close(self) -> None:
        self._router.screens.stop()
        await self._sync.stop()
        await self._scheduler.stop()
        await super().close()
        if self.narrator:
            await self.narrator.close()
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
                    await self._departures.review()
                    await self._database.tidy()
                except Exception:
                    log.exception("Housekeeping failed, and will be tried again tomorrow")
                await asyncio.sleep(_DAY)
        finally:
            self._courier.stop()
            await self._scheduler.stop()
            await self._database.close()
