"""What one user or one server may take of the bot: its time, its games and its disk."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, nullcontext
from typing import Any

import discord
from cachetools import LRUCache

from bot.chat.call import Call
from bot.chat.rates import MOST_KEPT, Rate
from bot.chat.registry import Action
from bot.settings import Settings
from bot.store.usage import Usage
from engine.base.refusals import Refusal

log = logging.getLogger(__name__)

# These are actions' names. Any other action that is given a file also counts as a storing job.
OPENING = frozenset({"game start", "game next", "game import", "game reopen", "again", "regrid"})
STORING = OPENING | {"game extend", "build save"}
JOBS = STORING | {"game export", "library download", "bestiary add"}
FREEING = frozenset({"game end", "game delete"})

_FIVE_MINUTES, _HOUR, _MEGABYTE = 300, 3600, 1_000_000
# Discord asks for suggestions at every keystroke, so they have a separate, larger allowance.
_KEYS_AN_ACTION = 5
# Uploads are limited because each is held in memory until the single worker has read it.
_UPLOADS_AT_ONCE = 2
_COMMANDS_BETWEEN_WEIGHINGS = 50
# A server over its storage limit can play on until it stores this many times the limit.
OVERDRAFT = 2


class Limits:
    def __init__(self, settings: Settings, usage: Usage) -> None:
        self._usage = usage
        actions = settings.rushlight_user_actions, settings.rushlight_server_actions
        jobs = settings.rushlight_user_jobs, settings.rushlight_server_jobs
        self._rates = {
            "actions": [Rate(most, _FIVE_MINUTES) for most in actions],
            "keys": [Rate(most * _KEYS_AN_ACTION, _FIVE_MINUTES) for most in actions],
            "jobs": [Rate(most, _HOUR) for most in jobs],
        }
        self._games = {
            "user": settings.rushlight_user_games,
            "server": settings.rushlight_server_games,
        }
        self._megabytes = {
            "user": settings.rushlight_user_megabytes,
            "server": settings.rushlight_server_megabytes,
        }
        self._busy: set[int] = set()  # users with a job under way
        self._uploads = asyncio.Semaphore(_UPLOADS_AT_ONCE)
        self._unweighed: LRUCache[int, int] = LRUCache(MOST_KEPT)  # commands, by server
        self._overdrawn: set[int] = set()  # servers

    def count(self, call: Call, what: str) -> None:
        """Apply the rate limits. Refusals are not counted, so one user cannot drain a server's."""
        # `time.monotonic` will not do, because it stands still in the demo.
        now = time.perf_counter()
        rates = list(zip(self._rates[what], _owners(call).items(), strict=True))
        for rate, (whose, owner) in rates:
            if wait := rate.wait(owner, now):
                seconds = math.ceil(wait)
                raise Refusal("too_fast", whose=whose, what=what, limit=rate.most, wait=seconds)
        for rate, (_, owner) in rates:
            rate.spend(owner, now)

    @asynccontextmanager
    async def room_for(
        self, action: Action, call: Call, options: Mapping[str, Any]
    ) -> AsyncIterator[None]:
        """Wrap an action's handler, refusing to run it if that would exceed a limit."""
        if action.who != "anyone" and action.name not in FREEING:
            await self._require_credit(call.request.guild_id)
        upload = any(isinstance(value, discord.Attachment) for value in options.values())
        if not (upload or action.name in JOBS):
            yield
            await self._account(action, call, stored=False)
            return
        if call.user in self._busy:
            raise Refusal("one_at_a_time")
        self._busy.add(call.user)
        try:
            stores = upload or action.name in STORING
            self.count(call, "jobs")
            async with self._uploads if upload else nullcontext():
                if action.name in OPENING:
                    await self._require_a_table(call)
                if stores:
                    await self._require_space(call)
                yield
            await self._account(action, call, stored=stores)
        finally:
            self._busy.remove(call.user)

    async def _require_a_table(self, call: Call) -> None:
        for whose, owner in _owners(call).items():
            if 0 < (most := self._games[whose]) <= await self._usage.running(whose, owner):
                raise Refusal("too_many_games", whose=whose, limit=most)

    async def _require_space(self, call: Call) -> None:
        await self._usage.weigh(call.request.guild_id)
        for whose, owner in _owners(call).items():
            most = self._megabytes[whose]
            if most and await self._usage.stored(whose, owner) >= most * _MEGABYTE:
                raise Refusal("no_space", whose=whose, limit=most)

    async def _require_credit(self, guild_id: int) -> None:
        """Refuse a server far over its storage limit. It rechecks, so deleting helps at once."""
        if guild_id in self._overdrawn and await self._is_overdrawn(guild_id):
            raise Refusal("overdrawn", limit=self._megabytes["server"])

    async def _is_overdrawn(self, guild_id: int) -> bool:
        most = self._megabytes["server"] * OVERDRAFT * _MEGABYTE
        over = most > 0 and await self._usage.stored("server", guild_id) >= most
        (self._overdrawn.add if over else self._overdrawn.discard)(guild_id)
        return over

    async def _account(self, action: Action, call: Call, *, stored: bool) -> None:
        """Update the storage figures. Failures are only logged, since the action has succeeded."""
        guild_id = call.request.guild_id
        if not (stored or call.delivery):
            return
        commands = self._unweighed[guild_id] = self._unweighed.get(guild_id, 0) + 1
        try:
            if action.name in OPENING and call.delivery:
                await self._usage.started(call.request.channel_id, call.user)
            if stored or commands >= _COMMANDS_BETWEEN_WEIGHINGS:
                self._unweighed.pop(guild_id, None)
                await self._usage.weigh(guild_id, call.game_id if stored else 0)
                await self._is_overdrawn(guild_id)
        except Exception as error:
            log.warning("The storage of server %s was not measured: %s", guild_id, error)


def _owners(call: Call) -> dict[str, int]:
    return {"user": call.user, "server": call.request.guild_id}
