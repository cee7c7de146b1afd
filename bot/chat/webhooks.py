"""The bot's webhook in each channel, through which a character speaks in their own name."""

from contextlib import suppress
from io import BytesIO
from typing import Any

import discord
from cachetools import LRUCache

from bot.chat.channels import NOBODY, Channels
from bot.chat.discord_errors import fault_of
from bot.chat.rates import MOST_KEPT

NAME = "Rushlight"
# This many messages, one request's worth, are searched for a speech that may have been posted.
# In messages. After a restart the search starts a minute back, which in a busy channel is many.
_LOOKED_AT = 500


class Hooks:
    """Finds and caches webhooks. They are looked up after each restart, so no token is stored."""

    def __init__(self, channels: Channels) -> None:
        self._channels = channels
        self._known: LRUCache[int, discord.Webhook] = LRUCache(MOST_KEPT)

    async def of(self, home: int) -> discord.Webhook:
        """Return the webhook of `home`, a channel or a thread's parent, creating it if need be."""
        if home not in self._known:
            self._known[home] = await self.existing(home) or await self.create(home)
        return self._known[home]

    def forget(self, home: int) -> None:
        self._known.pop(home, None)

    async def existing(self, home: int) -> discord.Webhook | None:
        channel = await self._channel(home)
        await self._channels.turn()
        hooks: list[discord.Webhook] = await channel.webhooks()
        return next((hook for hook in hooks if hook.token and hook.name == NAME), None)

    async def create(self, home: int) -> discord.Webhook:
        channel = await self._channel(home)
        await self._channels.turn()
        hook: discord.Webhook = await channel.create_webhook(name=NAME)
        return hook

    async def say(
        self, hook: discord.Webhook, channel_id: int, words: str, name: str, avatar: str | None
    ) -> discord.WebhookMessage:
        await self._channels.turn()
        # Without `wait`, Discord answers before it has taken the message, and may yet drop it.
        return await hook.send(
            words,
            username=name,
            avatar_url=avatar or discord.utils.MISSING,
            thread=_thread(hook, channel_id),
            allowed_mentions=NOBODY,
            wait=True,
        )

    async def upload(
        self, hook: discord.Webhook, channel_id: int, portrait: bytes, name: str
    ) -> discord.WebhookMessage:
        await self._channels.turn()
        return await hook.send(
            file=discord.File(BytesIO(portrait), "portrait.jpg", description=name),
            username=name,
            thread=_thread(hook, channel_id),
            allowed_mentions=NOBODY,
            silent=True,
            wait=True,
        )

    async def fetch(
        self, hook: discord.Webhook, channel_id: int, message_id: int
    ) -> discord.WebhookMessage:
        """Fetch through the webhook, which shows the content without a privileged intent."""
        await self._channels.turn()
        return await hook.fetch_message(message_id, thread=_thread(hook, channel_id))

    async def edit(
        self, hook: discord.Webhook, channel_id: int, message_id: int, words: str
    ) -> None:
        await self._channels.turn()
        thread = _thread(hook, channel_id)
        await hook.edit_message(message_id, content=words, thread=thread, allowed_mentions=NOBODY)

    async def delete(self, hook: discord.Webhook, channel_id: int, message_id: int) -> None:
        await self._channels.turn()
        await hook.delete_message(message_id, thread=_thread(hook, channel_id))

    async def find(
        self, hook: discord.Webhook, channel_id: int, words: str, name: str, after: int
    ) -> discord.WebhookMessage | None:
        """Look for a speech since the message `after`. Only temporary faults raise."""
        try:
            for message_id in await self._candidates(hook, channel_id, after):
                found = await self.fetch(hook, channel_id, message_id)
                same_name = found.author.name.split() == name.split()
                if same_name and found.content.split() == words.split():
                    return found
        except discord.HTTPException as error:
            if fault_of(error) == "delayed":
                raise
        return None

    async def _candidates(self, hook: discord.Webhook, channel_id: int, after: int) -> list[int]:
        """List messages that may be the webhook's: only the last, if we may not read history."""
        await self._channels.turn()
        history = self._channels.channel(channel_id).history(
            limit=_LOOKED_AT, after=discord.Object(after)
        )
        with suppress(discord.Forbidden):
            if messages := [message async for message in history]:
                return [message.id for message in messages if message.webhook_id == hook.id]
        await self._channels.turn()
        channel = await self._channels.client.fetch_channel(channel_id)
        last = getattr(channel, "last_message_id", None)
        return [last] if last and last > after else []

    async def _channel(self, channel_id: int) -> Any:
        if channel := self._channels.client.get_channel(channel_id):
            return channel
        await self._channels.turn()
        return await self._channels.client.fetch_channel(channel_id)


def _thread(hook: discord.Webhook, channel_id: int) -> Any:
    return discord.utils.MISSING if hook.channel_id == channel_id else discord.Object(channel_id)
