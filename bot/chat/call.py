"""One interaction, as an action's handler sees it."""

from typing import TypeVar

import discord

from bot.chat.courier import Courier, Delivery
from bot.chat.ids import ComponentId
from bot.chat.message import Message
from bot.service.games import GameService, Request
from engine.commands import Command
from engine.content.problems import Loaded
from engine.views.queries import View

T = TypeVar("T")


class Call:
    def __init__(
        self,
        interaction: discord.Interaction,
        service: GameService,
        courier: Courier,
        source: ComponentId | None = None,
    ) -> None:
        self.interaction = interaction
        self.user = interaction.user.id
        self.source = source  # the button, menu or form; None for a slash command
        self.game_id = 0  # known once the game has been asked about or played
        self.delivery: Delivery | None = None  # set once a command is committed
        self._service = service
        self._courier = courier
        self._request = Request(
            interaction_id=interaction.id,
            guild_id=interaction.guild_id or 0,
            channel_id=interaction.channel_id or 0,
            user=self.user,
            at=interaction.created_at.timestamp(),
            game_id=source.game if source else None,
        )

    async def acknowledge(self) -> None:
        """Privacy is fixed by the first response, so it is private or, for a click, silent."""
        if self.source:
            await self.interaction.response.defer()
        else:
            await self.interaction.response.defer(ephemeral=True, thinking=True)

    async def reply(self, message: Message | None) -> None:
        """Answer the user alone. With nothing to say, the "thinking" note is taken away."""
        interaction, quiet = self.interaction, discord.AllowedMentions.none()
        if message is None:
            if not self.source:
                await interaction.delete_original_response()
        elif not interaction.response.is_done():
            await interaction.response.send_message(
                view=message.view(), ephemeral=not message.public, allowed_mentions=quiet
            )
        elif self.source:
            await interaction.followup.send(
                view=message.view(), files=message.files(), ephemeral=True, allowed_mentions=quiet
            )
        else:
            await interaction.edit_original_response(
                view=message.view(), attachments=message.files(), allowed_mentions=quiet
            )

    async def ask(self, view: View[T]) -> T:
        self.game_id, answer = await self._service.ask(self._request, view)
        return answer

    async def play(self, command: Command, *, any_scene: bool = False) -> None:
        """Commit a command, then post what it owes. A button holds for its own scene only."""
        scene = self.source.scene if self.source and not any_scene else None
        self.game_id = await self._service.play(self._request, command, scene)
        self.delivery = await self._courier.deliver(self.game_id)

    async def start(self, loaded: Loaded, seed: int | None) -> None:
        self.game_id = await self._service.start(self._request, loaded.adventure, seed)
        self.delivery = await self._courier.deliver(self.game_id)
