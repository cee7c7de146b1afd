"""Posting what a character says: in their own name by webhook where that is allowed."""

import logging
import re
from base64 import b64decode

import discord

from bot.chat.channels import Channels
from bot.chat.faults import FAILURES, described
from bot.chat.ids import ComponentId
from bot.chat.message import Message, button, notice, picture_item
from bot.store.notes import Handout, Note, Speech
from bot.words.events.pace import speech_text
from bot.words.text import plain, strong

log = logging.getLogger(__name__)

_HOOK_NAME = "Rushlight"
_FORBIDDEN_NAME = re.compile(r"discord|clyde|^everyone$|^here$|[@#:]|```", re.IGNORECASE)
_HOOKS_KEPT = 1000


class Voice:
    """Webhooks are looked up afresh after a restart, so their tokens are never stored."""

    def __init__(self, channels: Channels) -> None:
        self._channels = channels
        self._hooks: dict[int, discord.Webhook] = {}

    async def speak(self, game_id: int, note: Note, speech: Speech) -> None:
        said = speech.said
        if said.to is None and not said.narration and await self._by_webhook(note, speech):
            return
        read = button("Read", ComponentId(game_id, 0, "read", str(speech.version)))
        whisper = f"🤫 {strong(said.name)} whispers to {strong(said.to or '')}."
        message = notice(whisper, read) if said.to else notice(speech_text(said))
        await self._channels.post(note.channel_id, message, f"n{note.id:x}")

    async def show(self, note: Note, handout: Handout) -> None:
        shown = picture_item(handout.caption or "A handout")
        caption = notice(plain(handout.caption)).items if handout.caption else ()
        message = Message([shown, *caption], b64decode(handout.picture, validate=True))
        await self._channels.post(note.channel_id, message, f"n{note.id:x}")

    async def _by_webhook(self, note: Note, speech: Speech) -> bool:
        """Whatever goes wrong here, the words can still be said plainly."""
        home = speech.webhook_channel
        if home is None or _FORBIDDEN_NAME.search(speech.said.name):
            return False
        try:
            hook = await self._hook(home)
            await self._channels.turn()
            await hook.send(
                plain(speech.said.text)[:2000],
                username=speech.said.name,
                avatar_url=speech.avatar or discord.utils.MISSING,
                thread=discord.Object(note.channel_id)
                if home != note.channel_id
                else discord.utils.MISSING,
                allowed_mentions=discord.AllowedMentions.none(),
            )
        except FAILURES as error:
            log.info("No webhook in channel %s: %s", home, described(error))
            self._hooks.pop(home, None)
            return False
        return True

    async def _hook(self, channel_id: int) -> discord.Webhook:
        if channel_id not in self._hooks:
            hook = await self._find_hook(channel_id)
            if len(self._hooks) >= _HOOKS_KEPT:
                self._hooks.clear()
            self._hooks[channel_id] = hook
        return self._hooks[channel_id]

    async def _find_hook(self, channel_id: int) -> discord.Webhook:
        client, turn = self._channels.client, self._channels.turn
        channel = client.get_channel(channel_id)
        if channel is None:
            await turn()
            channel = await client.fetch_channel(channel_id)
        assert isinstance(
            channel,
            discord.TextChannel
            | discord.ForumChannel
            | discord.VoiceChannel
            | discord.StageChannel,
        )
        await turn()
        for hook in await channel.webhooks():
            if hook.token and hook.name == _HOOK_NAME:
                return hook
        await turn()
        return await channel.create_webhook(name=_HOOK_NAME)
