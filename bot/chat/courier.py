"""Delivering the outbox to Discord."""

import asyncio
import logging
from typing import Literal

import discord

from bot.chat.cards import scene_card
from bot.service.locks import Locks
from bot.store.outbox import Outbox, Post

log = logging.getLogger(__name__)

Delivery = Literal["sent", "delayed", "forbidden", "locked", "blocked", "gone"]

# What will not mend itself. The post stays owed, and is tried again after the next command.
_HOPELESS: dict[int, Delivery] = {
    10003: "gone",
    10004: "gone",
    50001: "forbidden",
    50013: "forbidden",
    160005: "locked",
    200000: "blocked",
}
# The card is deleted, has been edited too often, or is in an archived thread: post a new one.
_NOT_EDITABLE = (10008, 30046, 50083)
_RETRY_SECONDS = (10, 30, 120, 600, 1800, 3600, 3 * 3600, 12 * 3600)


class Courier:
    def __init__(self, client: discord.Client, outbox: Outbox) -> None:
        self._client = client
        self._outbox = outbox
        self._locks = Locks()
        self._retries: dict[int, asyncio.Task[None]] = {}

    async def deliver(self, game_id: int) -> Delivery:
        """Send all that a game is owed. It never raises: what fails stays owed."""
        result = await self._attempt(game_id)
        if result == "delayed" and game_id not in self._retries:
            self._retries[game_id] = asyncio.create_task(self._retry(game_id))
        return result

    async def deliver_all(self) -> None:
        for game_id in await self._outbox.games_owed():
            await self.deliver(game_id)

    def stop(self) -> None:
        for task in self._retries.values():
            task.cancel()

    async def _retry(self, game_id: int) -> None:
        try:
            for seconds in _RETRY_SECONDS:
                await asyncio.sleep(seconds)
                if await self._attempt(game_id) != "delayed":
                    return
        finally:
            del self._retries[game_id]

    async def _attempt(self, game_id: int) -> Delivery:
        async with self._locks[game_id]:
            try:
                return await self._drain(game_id)
            except Exception:
                log.exception("Could not post the card of game %s", game_id)
                return "delayed"

    async def _drain(self, game_id: int) -> Delivery:
        while post := await self._outbox.next_post(game_id):
            try:
                await self._outbox.posted(post, await self._send(post))
            except discord.HTTPException as error:
                if post.message_id and error.code in _NOT_EDITABLE:
                    await self._outbox.forget_message(post)
                    continue
                log.warning("Discord refused the card of game %s: %s", game_id, error)
                result = _HOPELESS.get(error.code, "delayed")
                if result == "gone":
                    await self._outbox.abandon(game_id)
                return result
        return "sent"

    async def _send(self, post: Post) -> int:
        card = await scene_card(post.game_id, post.view)
        # Not get_channel: an archived thread is missing from the cache.
        channel = self._client.get_partial_messageable(post.channel_id)
        if post.message_id:
            await channel.get_partial_message(post.message_id).edit(
                view=card.view(),
                attachments=card.files(),
                allowed_mentions=discord.AllowedMentions.none(),
            )
            return post.message_id
        # The same nonce after a crash makes Discord return the first copy, not post a second.
        nonce = f"{post.game_id:x}-{post.view.number:x}-{post.version:x}"
        return (await channel.send(view=card.view(), files=card.files(), nonce=nonce)).id
