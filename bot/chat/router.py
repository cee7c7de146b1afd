"""The one path from any interaction to its action: acknowledge, permit, run, answer."""

import logging
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat.call import Call
from bot.chat.courier import Courier, Delivery
from bot.chat.forms import answers, modal
from bot.chat.gate import admit, perform
from bot.chat.ids import MENU, PREFIX, ComponentId
from bot.chat.message import Message, notice
from bot.chat.panels import refusal_panel
from bot.chat.registry import VERBS, Action, Completer, Form
from bot.service.games import AlreadyApplied, GameService
from bot.service.reading import Reader
from bot.store.library import Library
from bot.words.text import clip, points
from engine.content.problems import BadFile
from engine.refusals import Refusal
from engine.text import fold, nearest

log = logging.getLogger(__name__)

# Called only once the user has been let through, since reading them may be refused too.
Options = Callable[[], Mapping[str, Any]]

_FAILED = "Something went wrong on my side, and nothing in the game has changed. Please try again."
_SAVED = "That is saved, but"
_UNDELIVERED: dict[Delivery, str] = {
    "delayed": f"{_SAVED} I could not post the new card. I will keep trying.",
    "forbidden": (
        f"{_SAVED} I may not post here. Ask an admin to give me View Channel, Send Messages "
        "(in threads too) and Attach Files."
    ),
    "locked": f"{_SAVED} this thread is locked. The card will follow once it is open.",
    "blocked": f"{_SAVED} this server's AutoMod blocked the post. An admin can exempt me.",
    "gone": f"{_SAVED} Discord says that this channel no longer exists.",
}


class Router:
    def __init__(
        self, service: GameService, reader: Reader, courier: Courier, library: Library
    ) -> None:
        self._service = service
        self._reader = reader
        self._courier = courier
        self._library = library

    async def on_slash(
        self, action: Action, interaction: discord.Interaction, options: Mapping[str, Any]
    ) -> None:
        await self._run(action, self._call(interaction), lambda: options)

    async def on_component(self, interaction: discord.Interaction) -> None:
        """Every click, menu choice and form. They need nothing in memory, so restarts are safe."""
        data: Mapping[str, Any] = interaction.data or {}
        if not str(data.get("custom_id", "")).startswith(PREFIX):
            return
        source = ComponentId.parse(data["custom_id"])
        if source and source.verb == MENU:
            verb, _, argument = str(next(iter(data.get("values", ())), "")).partition(":")
            source = source._replace(verb=verb, argument=argument)
        action = VERBS.get(source.verb) if source else None
        if source is None or action is None:
            unknown = notice("I don't know that button. `/game status` shows the current card.")
            await interaction.response.send_message(view=unknown.view(), ephemeral=True)
        elif (form := action.forms.get(source.verb)) is None:
            read = partial(action.buttons[source.verb], source.argument)
            await self._run(action, self._call(interaction, source), read)
        elif interaction.type is discord.InteractionType.modal_submit:
            argument = source.argument
            await self._run(
                action,
                self._call(interaction, source),
                lambda: form.tap(argument) | answers(action, form, data),
            )
        else:
            await self._open(action, form, self._call(interaction, source))

    async def _open(self, action: Action, form: Form, call: Call) -> None:
        """A form must be the first response, so nothing is acknowledged before it."""
        assert call.source
        try:
            await admit(action, call)
        except Refusal as refusal:
            await call.reply(await refusal_panel(call, refusal))
        else:
            await call.interaction.response.send_modal(modal(action, form, call.source))

    async def on_autocomplete(
        self, action: Action, completer: Completer, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        call = self._call(interaction)
        try:
            await admit(action, call)
            offered = dict(await completer(call))
        except Refusal:
            return []
        labels = [label for label in offered if fold(typed) in fold(label)]
        if not labels and (guess := nearest(typed, offered)):
            labels = [guess]
        return [
            app_commands.Choice(name=clip(label, 100), value=offered[label][:100])
            for label in labels[:25]
        ]

    def _call(self, interaction: discord.Interaction, source: ComponentId | None = None) -> Call:
        return Call(interaction, self._service, self._reader, self._courier, self._library, source)

    async def _run(self, action: Action, call: Call, read: Options) -> None:
        try:
            if not action.instant:
                await call.acknowledge()
        except discord.HTTPException as error:
            # Discord has told the user that it failed, and they will try again: do nothing.
            log.warning("Could not acknowledge /%s: %s", action.name, error)
            return
        try:
            message = await _outcome(action, call, read)
        except AlreadyApplied:
            message = notice("That has already been done.")
        except Exception:
            log.exception("/%s failed in channel %s", action.name, call.interaction.channel_id)
            saved = f"{_SAVED} I could not finish my reply. `/game status` shows the current card."
            message = notice(saved if call.delivery else _FAILED)
        try:
            await call.reply(message)
        except discord.HTTPException as error:
            log.warning("Could not answer /%s: %s", action.name, error)


async def _outcome(action: Action, call: Call, read: Options) -> Message | None:
    try:
        message = await perform(action, call, read)
    except Refusal as refusal:
        return await refusal_panel(call, refusal)
    except BadFile as error:
        return notice(points("I can't use that file.", error.reasons))
    if call.delivery in _UNDELIVERED:
        return notice(_UNDELIVERED[call.delivery])
    return message
