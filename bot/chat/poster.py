"""Sending what a game is owed, in the order that keeps its live card at the bottom."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from hashlib import blake2b
from typing import Any

import discord

from bot.chat.cards import moved_card, past_card, scene_card
from bot.chat.ids import ComponentId
from bot.chat.message import Message, button, notice
from bot.chat.voice import Voice
from bot.store.notes import Handout, Note, Notes, Speech
from bot.store.outbox import Outbox, Post
from bot.words.waiting import ping_text
from engine.pace.reminders import Ping

log = logging.getLogger(__name__)

# By message id: a way to edit it through an interaction, which costs none of the bot's requests.
Shortcuts = Mapping[int, Callable[..., Awaitable[Any]]]
# The card is deleted, has been edited too often, or is in an archived thread: post a new one.
_NOT_EDITABLE = (10008, 30046, 50083)
_NOBODY = discord.AllowedMentions.none()


class Poster:
    def __init__(self, client: discord.Client, outbox: Outbox, notes: Notes) -> None:
        self._client, self._outbox, self._notes = client, outbox, notes
        self._voice = Voice(client)

    async def send_all(self, game_id: int, shortcuts: Shortcuts) -> None:
        """Raises what Discord does. Whatever has not gone out by then stays owed."""
        pings = []
        for note in await self._notes.owed(game_id):
            if isinstance(note.body, Ping):
                pings.append(note)
            else:
                await self._speak(game_id, note, note.body)
        pings = [note for note in pings if not await self._ping_directly(game_id, note)]
        while post := await self._outbox.next_post(game_id):
            if not await self._edit(post):
                await self._post(post, pings)
                pings = []
        if pings:
            await self._ping(game_id, pings)
        for past in await self._outbox.to_retire(game_id):
            # The opening card's Join works for ever, and others may be choosing from it now.
            if past.view.party:
                await self._rewrite(past, await past_card(past.view), shortcuts)

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        # Not get_channel: an archived thread is missing from the cache.
        return self._client.get_partial_messageable(channel_id)

    async def _speak(self, game_id: int, note: Note, body: Speech | Handout) -> None:
        try:
            await (
                self._voice.speak(game_id, note, body)
                if isinstance(body, Speech)
                else self._voice.show(note, body)
            )
        except discord.HTTPException as error:
            # Words that AutoMod has blocked would block every card behind them for ever.
            if error.code == 200000:
                await self._notes.sent([note])
            raise
        await self._notes.sent([note])
        await self._outbox.bury(game_id)

    async def _edit(self, post: Post) -> bool:
        """Whether there was a card to change in place."""
        if post.message_id is None or post.buried:
            return False
        picture = _digest(post)
        card = await scene_card(post.game_id, post.view, drawn=picture != post.picture)
        files: dict[str, Any] = {"attachments": card.files()} if picture != post.picture else {}
        try:
            message = self._channel(post.channel_id).get_partial_message(post.message_id)
            await message.edit(view=card.view(), allowed_mentions=_NOBODY, **files)
        except discord.HTTPException as error:
            if error.code not in _NOT_EDITABLE:
                raise
            return False
        await self._outbox.posted(post, post.message_id, picture)
        return True

    async def _post(self, post: Post, pings: list[Note]) -> None:
        """Pings ride on a new card, since an edit notifies nobody."""
        called = _bodies(pings)
        card = await scene_card(post.game_id, post.view, called=[ping.user for ping in called])
        # The same nonce after a crash makes Discord return the first copy, not post a second.
        nonce = f"{post.game_id:x}-{post.view.number:x}-{post.version:x}"
        sent = await self._channel(post.channel_id).send(
            view=card.view(), files=card.files(), nonce=nonce, allowed_mentions=_only(called)
        )
        await self._outbox.posted(post, sent.id, _digest(post))
        await self._notes.sent(pings)
        if post.buried and post.message_id:
            await self._rewrite(post, moved_card(post.view), {}, attachments=[])

    async def _rewrite(self, post: Post, card: Message, shortcuts: Shortcuts, **more: Any) -> None:
        """Tidying, which is never worth failing for."""
        assert post.message_id
        message = self._channel(post.channel_id).get_partial_message(post.message_id)
        with suppress(discord.HTTPException):
            edit = shortcuts.get(post.message_id, message.edit)
            await edit(view=card.view(), allowed_mentions=_NOBODY, **more)

    async def _link(self, game_id: int, note: Note) -> str:
        card = await self._outbox.live_card(game_id)
        return (
            f"https://discord.com/channels/{note.guild_id}/{note.channel_id}"
            + f"/{card}" * bool(card)
        )

    async def _ping(self, game_id: int, pings: list[Note]) -> None:
        called, first = _bodies(pings), pings[0]
        text = ping_text(called, await self._link(game_id, first))
        screen = [button("GM", ComponentId(game_id, 0, "panel"))] * any(
            p.about == "gm" for p in called
        )
        message = notice(text, button("Catch up", ComponentId(game_id, 0, "recap")), *screen)
        await self._channel(first.channel_id).send(
            view=message.view(), nonce=f"n{first.id:x}", allowed_mentions=_only(called)
        )
        await self._notes.sent(pings)

    async def _ping_directly(self, game_id: int, note: Note) -> bool:
        """A direct message holds a link and no buttons. If it fails, the channel will do."""
        (ping,) = _bodies([note])
        if not ping.direct:
            return False
        link = f"https://discord.com/channels/{note.guild_id}/{note.channel_id}"
        try:
            channel = await self._client.create_dm(discord.Object(ping.user))
            await channel.send(ping_text([ping], link, mention=False), nonce=f"n{note.id:x}")
        except discord.HTTPException as error:
            log.info("Could not message a player of game %s: %s", game_id, error)
            return False
        await self._notes.sent([note])
        return True


def _bodies(notes: list[Note]) -> list[Ping]:
    return [note.body for note in notes if isinstance(note.body, Ping)]


def _only(pings: list[Ping]) -> discord.AllowedMentions:
    users = [discord.Object(ping.user) for ping in pings]
    return discord.AllowedMentions(
        everyone=False, roles=False, replied_user=False, users=users or False
    )


def _digest(post: Post) -> str:
    picture = post.view.map or post.view.country
    shown = picture.model_dump_json() if picture else ""
    return blake2b((post.view.style + shown).encode(), digest_size=12).hexdigest()
