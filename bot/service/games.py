"""One command at a time in each game, applied once and committed before anyone is told."""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from cachetools import LRUCache

from bot.service.applying import Request, apply
from bot.service.custody import Custody
from bot.service.jumps import prepare_jump
from bot.service.locks import Locks
from bot.service.revising import Reviser
from bot.service.salvage import Salvage
from bot.service.threads import in_turn
from bot.store.dossiers import unasked_id
from bot.store.games import Conflict, Entry, GameStore, Saved
from bot.threads import OverBudget, in_thread, within_budget
from bot.words.units import speak_in
from engine.base.refusals import Refusal
from engine.content.playable import Playable
from engine.content.problems import BadFile
from engine.game import Game
from engine.mechanics.party.campaign import bring_party
from engine.model.commands import Command, Onward, Open, Pause, Reopen, Tick
from engine.play import new_game, rematch
from engine.queries.table.reminders import next_due
from engine.views.answers import View, standing

T = TypeVar("T")
_GAMES_IN_MEMORY = 256
# In seconds. Nearly every command is over sooner, and waiting for it is cheaper than a copy.
_HURRIED_WAIT = 0.15


class AlreadyApplied(Exception):
    """Discord delivered the same interaction again."""


class GameService:
    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._locks = Locks()
        self.on_timer: Callable[[float], None] = lambda due: None
        self.on_commit: Callable[[int, int], None] = lambda game_id, version: None
        self._loaded: LRUCache[int, Saved] = LRUCache(_GAMES_IN_MEMORY)  # by channel
        self._idle: set[int] = set()  # channels whose games are unused since the last sweep
        self.custody = Custody(store, self._locks, self._unload, lambda due: self.on_timer(due))
        self.salvage = Salvage(store, self._locks, self._unload)
        self.reviser = Reviser(store, self._locks, partial(self.read, ended=True))

    async def start(
        self,
        request: Request,
        playable: Playable,
        seed: int | None,
        opening: Open | Onward,
    ) -> int:
        """Open a game in the request's channel, and give its id."""
        async with self._locks[request.channel_id]:
            await self._require_vacancy(request)
            game = new_game(
                playable.adventure,
                host=request.user,
                seed=secrets.token_hex(16) if seed is None else str(seed),
                seed_chosen=seed is not None,
                prepared=playable.prepared,
            )
            game.table.borrowed = list(playable.borrowed)
            last = await self._stored(request) if isinstance(opening, Onward) else None
            if last:
                bring_party(last.game, game)
            return await self._create(request, game, opening, playable.art, last)

    async def start_again(self, request: Request, prepared: Mapping[str, bytes]) -> int:
        """Open a new game of the adventure that the request's game lost, and give its id."""
        async with self._locks[request.channel_id]:
            await self._require_vacancy(request)
            last = await self._stored(request)
            game, gms = rematch(last.game, secrets.token_hex(16), prepared), last.game.table.gms
            opening = Open(user=request.user, gm=request.user in gms)
            return await self._create(request, game, opening, {}, last)

    async def _create(
        self,
        request: Request,
        game: Game,
        opening: Open | Onward,
        art: Mapping[str, bytes],
        last: Saved | None,
    ) -> int:
        entry = replace(await in_turn(apply, game, 1, request, opening), art=art)
        place = request.guild_id, request.channel_id
        saved = await self._store.create(*place, game, entry, last.id if last else None)
        return self._keep(request.channel_id, saved).id

    async def reopen(self, request: Request) -> int:
        """Take back the end of one of a channel's games, and give its id."""
        async with self._locks[request.channel_id]:
            await self._require_vacancy(request)
            saved = await self._stored(request)
            return (await self._commit(saved, request, Reopen(user=request.user)))[0].id

    async def play(
        self, request: Request, command: Command, scene: int | None = None
    ) -> tuple[int, Entry]:
        """Apply a command, and give the game's id and what came of it.

        If this raises, the command has changed nothing.
        """
        async with self._locks[request.channel_id]:
            await self._once(request)
            try:
                return await self._play(request, command, scene)
            except Conflict:
                # Another process has changed the game, as `rushlight forget` does.
                return await self._play(request, command, scene)

    async def _play(
        self, request: Request, command: Command, scene: int | None
    ) -> tuple[int, Entry]:
        saved = await self._require(request)
        if request.moment and request.moment[0](saved.game, request.user) != request.moment[1]:
            raise Refusal("stale_panel")
        if saved.game.table.settings.pace and await self._store.timers.downtime(saved.id):
            saved = await self._tick(saved, request.channel_id, request.at)
        saved, entry = await self._commit(saved, request, command, scene)
        return saved.id, entry

    async def tick(self, game_id: int, channel_id: int, now: float) -> None:
        """Do what has fallen due. A tap that got there first leaves nothing to do."""
        async with self._locks[channel_id]:
            saved = await self._find(channel_id)
            if saved and saved.id == game_id:
                await self._tick(saved, channel_id, now)
            else:
                await self._store.timers.reset(game_id, None, now)

    async def suspend(self, channel_id: int, now: float) -> None:
        """Stop the timers of a game whose players cannot be shown it."""
        async with self._locks[channel_id]:
            if saved := await self._find(channel_id):
                with suppress(Refusal):
                    request = _unasked(saved, channel_id, now)
                    await self._commit(saved, request, Pause(user=0, fault=True))

    async def _tick(self, saved: Saved, channel_id: int, now: float) -> Saved:
        command = Tick(user=0, downtime=await self._store.timers.downtime(saved.id))
        try:
            return (await self._commit(saved, _unasked(saved, channel_id, now), command))[0]
        except Refusal:
            await self._store.timers.reset(saved.id, next_due(saved.game, now), now)
            return saved

    async def _commit(
        self, saved: Saved, request: Request, command: Command, scene: int | None = None
    ) -> tuple[Saved, Entry]:
        jump = await prepare_jump(self._store.history, saved, command)
        # Out of memory until committed: after any failure the stored game is read afresh.
        self._unload(request.channel_id)
        try:
            # In a thread, so that a long walk on a huge map delays no acknowledgement.
            entry = await in_turn(
                apply, saved.game, saved.version + 1, request, command, scene, jump
            )
        except (Refusal, BadFile):
            if not saved.game.table.ended:
                self._keep(request.channel_id, saved)
            raise
        saved = await self._store.commit(saved, entry)
        if not saved.game.table.ended:
            saved.game.lighten()
            self._keep(request.channel_id, saved)
        if entry.due is not None:
            self.on_timer(entry.due)
        self.on_commit(saved.id, saved.version)
        return saved, entry

    async def read(
        self, request: Request, view: View[T], *, ended: bool = False
    ) -> tuple[Saved, T]:
        """One of `engine.views`, for the request's user. With `ended`, a finished game will do."""
        lock = self._locks[request.channel_id]
        try:
            async with asyncio.timeout(_HURRIED_WAIT if request.hurried else None):
                await lock.acquire()
        except TimeoutError:
            # A slow command is changing the game in memory. The stored one is as it was before.
            copy = await self._stored(request, ended=ended)
            return copy, await _look(view, copy, request.user)
        try:
            running = await self._find(request.channel_id)
            if ended and not (running and request.game_id in (None, running.id)):
                saved = await self._stored(request)
            else:
                saved = await self._require(request)
            return saved, await _look(view, saved, request.user)
        except OverBudget:
            # It may have been stopped halfway through working out something that is kept.
            self._unload(request.channel_id)
            raise
        finally:
            lock.release()

    async def glance(self, request: Request, view: View[T]) -> T:
        """Read a view that nobody is waiting for from the stored game, so as to hold up no move."""
        return await _look(view, await self._stored(request, ended=False), request.user)

    def unload_idle(self) -> None:
        """Let go of the games that nobody has used since the last call. All are saved already."""
        for channel_id in self._idle:
            self._unload(channel_id)
        self._idle = set(self._loaded)

    async def _once(self, request: Request) -> None:
        if await self._store.has_applied(request.interaction_id):
            raise AlreadyApplied

    async def _require(self, request: Request) -> Saved:
        saved = await self._find(request.channel_id)
        if saved is None or request.game_id not in (None, saved.id):
            raise _absence(request)
        return saved

    async def _require_vacancy(self, request: Request) -> None:
        await self._once(request)
        if running := await self._find(request.channel_id):
            raise Refusal("game_running", title=running.game.adventure.title)

    async def _stored(self, request: Request, *, ended: bool = True) -> Saved:
        """The game that a request names, or else the channel's last. It is not kept in memory."""
        saved = await self._store.load(request.channel_id, ended=ended, game_id=request.game_id)
        if saved is None:
            raise _absence(request)
        return saved

    async def _find(self, channel_id: int) -> Saved | None:
        saved = self._loaded.get(channel_id) or await self._store.load(channel_id)
        return self._keep(channel_id, saved) if saved else None

    def _unload(self, channel_id: int) -> None:
        self._loaded.pop(channel_id, None)

    def _keep(self, channel_id: int, saved: Saved) -> Saved:
        self._loaded[channel_id] = saved
        self._idle.discard(channel_id)
        return saved


async def _look(view: View[T], saved: Saved, user: int) -> T:
    # Whoever reads a game is about to speak of it.
    speak_in(saved.game.table.settings.units)
    if view is standing:
        # Every interaction asks this, and it costs far less than waking a thread.
        return view(saved.game, user)
    return await in_thread(within_budget, view, saved.game, user)


def _absence(request: Request) -> Refusal:
    return Refusal("no_game" if request.game_id is None else "ended")


def _unasked(saved: Saved, channel_id: int, now: float) -> Request:
    """Its id is negative, and so is no interaction's."""
    return Request(unasked_id(saved.id, saved.version), 0, channel_id, 0, now)
