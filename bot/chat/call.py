"""One interaction, as an action's handler sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import Any, TypeVar

import discord

from bot.chat.access import likely_bar
from bot.chat.courier import Courier
from bot.chat.exchange import Exchange
from bot.chat.ids import ComponentId
from bot.chat.message import Message
from bot.service.games import GameService
from bot.service.reading import Reader
from bot.store.holdings import Held
from bot.store.library import Library
from engine.base.refusals import Refusal
from engine.base.units import Units
from engine.catalog.catalog import STANDARD, Catalog
from engine.content.playable import Playable
from engine.model.commands import Command, Onward, Open
from engine.model.events import Event, Record
from engine.views.answers import View, rules_of
from engine.views.scene import SceneView

T = TypeVar("T")


class Call(Exchange):
    def __init__(
        self,
        interaction: discord.Interaction,
        service: GameService,
        reader: Reader,
        courier: Courier,
        library: Library,
        source: ComponentId | None = None,
    ) -> None:
        super().__init__(interaction, courier, source)
        self.game_id = 0  # set once the game has been read or played
        self.units: Units = "metres"  # of the game, once it has been read
        self.options: Mapping[str, Any] = {}  # set by `gate.perform`
        self.attempted: Command | None = None
        self.moment: View[int] | None = None  # what the attempted command's button was tied to
        self.witnessed: Sequence[Event] = ()  # what the user's own card was told of the command
        self.in_a_fight = False  # after the last command
        self.records: list[Record] = []  # of the last command, secrets and all
        self.reader, self.library = reader, library
        self.salvage, self.custody = service.salvage, service.custody
        self.reviser = service.reviser
        self._service = service

    async def ask(self, view: View[T], *, ended: bool = False) -> T:
        saved, answer = await self._service.read(self.request, view, ended=ended)
        self.game_id, self.units = saved.id, saved.game.table.settings.units
        return answer

    async def catalog(self) -> Catalog:
        """Return the tables of this channel's game, or the standard ones if there is no game."""
        try:
            return (await self.ask(rules_of)).catalog
        except Refusal:
            return STANDARD

    def typed(self, option: str) -> str:
        """During autocomplete, return what has been typed so far in another option."""
        return str(getattr(self.interaction.namespace, option, None) or "")

    async def play(
        self,
        command: Command,
        *,
        any_scene: bool = False,
        scene: int | None = None,
        moment: View[int] | None = None,
        **supplied: Any,
    ) -> None:
        """Commit a command, then post the cards and messages that result from it.

        A tap is refused once its scene is over, unless the button is valid in `any_scene`. With
        `moment`, one of `engine.views.moments`, it is refused once that view's value has changed.
        A command that was worked out from some other `scene` is tied to that.
        `supplied` is for the fields of a `Request` that are too large to be part of a command.
        """
        if self.source and not (any_scene or moment or scene):
            scene = self.source.scene
        if self.source and moment:
            supplied["moment"] = moment, self.source.scene
        self.attempted, self.moment = command, moment
        request = replace(self.request, **supplied)
        self.game_id, entry = await self._service.play(request, command, scene)
        self.records = entry.records
        self.witnessed, self.in_a_fight = _witnessed(entry.views, self.user)
        # Free the views now: under load hundreds of calls wait below, and each would hold a map.
        del entry
        tapped = self.interaction.message
        shortcuts = {tapped.id: self.interaction.edit_original_response} if tapped else {}
        self.delivery = await self._courier.deliver(self.game_id, shortcuts)

    def count_once(self) -> None:
        """Make a second tap on a private panel a repeat, until the panel has changed."""
        tapped = self.interaction.message
        if tapped and self.from_a_panel and self.is_a_tap:
            shown = repr((tapped.id, tapped.edited_at, tapped.components)).encode()
            key = int.from_bytes(blake2b(shown, digest_size=7).digest())
            self.request = replace(self.request, interaction_id=key)

    async def start(self, playable: Playable, seed: int | None, opening: Open | Onward) -> None:
        await self.unveil(await self._service.start(self.request, playable, seed, opening))

    async def start_again(self, prepared: Mapping[str, bytes]) -> None:
        await self.unveil(await self._service.start_again(self.request, prepared))

    async def unveil(self, game_id: int) -> None:
        """Post a new game's first card. If the bot is shut out of the channel, delete the game."""
        await self.deliver(game_id)
        if self.delivery == "forbidden" and (bar := likely_bar(self.interaction)):
            await self.custody.delete([Held(game_id, self.request.channel_id)])
            self.delivery = None
            raise bar

    async def reopen(self) -> None:
        await self.deliver(await self._service.reopen(self.request))

    async def announce(self, message: Message) -> bool:
        """Post a message that is not part of a card, and return whether it was sent."""
        nonce = f"a{self.interaction.id:x}"
        return await self._courier.tell(self.request.channel_id, message, nonce)

    def leave_the_game_open(self) -> None:
        """Make a button that is tied to no game refer to whichever is now in the channel."""
        if not self.request.game_id:
            self.request = replace(self.request, game_id=None)

    def turn_to(self, game_id: int) -> None:
        """Make the rest of this call refer to the given game."""
        self.game_id, self.request = game_id, replace(self.request, game_id=game_id)

    async def deliver(self, game_id: int) -> None:
        self.turn_to(game_id)
        self.delivery = await self._courier.deliver(game_id)


def _witnessed(views: Sequence[SceneView], user: int) -> tuple[Sequence[Event], bool]:
    """Return the events on the user's own card, and whether it shows a fight."""
    own = [view for view in views if any(member.user == user for member in view.party)] or views
    return (own[-1].events, bool(own[-1].round)) if own else ((), False)
