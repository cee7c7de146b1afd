"""Moving games in and out, and deleting them or a person in them, each under the game's lock."""

import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import NamedTuple

from bot.service.applying import Request, apply
from bot.service.locks import Locks
from bot.service.scrubbing import scrub_game, scrub_setups
from bot.service.threads import in_turn
from bot.service.worker import apart
from bot.store.characters import Characters
from bot.store.dossiers import Dossier, insert_dossier, read_dossier, rewrite_dossier, unasked_id
from bot.store.games import Entry, GameStore, Saved, write_entry
from bot.store.holdings import Held, Holdings, forget_person
from bot.threads import in_thread
from engine.base.refusals import Refusal
from engine.model import commands

log = logging.getLogger(__name__)


class Forgotten(NamedTuple):
    running: list[int]  # games whose tables are now owed a card
    failed: list[int]  # games that still have them


class Custody:
    def __init__(
        self,
        store: GameStore,
        locks: Locks,
        unload: Callable[[int], object],
        on_timer: Callable[[float], None],
    ) -> None:
        """`locks` and `unload`, which drops a game from memory, both go by channel."""
        self._store, self._database = store, store.database
        self._locks, self._unload, self._on_timer = locks, unload, on_timer
        self.holdings = Holdings(store.database)
        self.characters = Characters(store.database)

    @asynccontextmanager
    async def _exclusive(self, channel_id: int) -> AsyncIterator[None]:
        """No command runs in the channel meanwhile, and the next reads its game afresh."""
        async with self._locks[channel_id]:
            self._unload(channel_id)
            yield

    async def dossier(self, game_id: int) -> Dossier:
        """In a transaction, since another process may be writing."""
        async with self._database.transaction() as sql:
            return await read_dossier(sql, self._store.adventures, game_id)

    async def adopt(self, request: Request, dossier: Dossier, people: Iterable[int]) -> int:
        """Open a vetted game in the request's channel, and give its id."""
        async with self._exclusive(request.channel_id):
            if running := await self._store.load(request.channel_id):
                raise Refusal("game_running", title=running.game.adventure.title)
            game = await in_thread(dossier.game)
            live = [scene.number for scene in game.table.scenes.values()]
            command = commands.Import(user=request.user)
            entry = await in_turn(apply, game, dossier.version + 1, request, command)
            async with self._database.transaction() as sql:
                place = request.guild_id, request.channel_id
                game_id = await insert_dossier(sql, *place, dossier, live, people)
                saved = Saved(game_id, dossier.version, dossier.state, game)
                await write_entry(sql, saved, entry)
        self._wake(entry)
        return game_id

    async def delete(self, games: Iterable[Held]) -> None:
        for held in games:
            await self._delete(held)
        await self._database.tidy()

    async def _delete(self, held: Held) -> None:
        async with self._exclusive(held.channel_id):
            await self.holdings.delete_game(held.game_id)
        log.info("Deleted game %s", held.game_id)

    async def purge(self, guild_id: int) -> None:
        """All that a server has."""
        for held in await self.holdings.games_of_server(guild_id):
            await self._delete(held)
        await self.holdings.delete_library(guild_id)
        await self._database.tidy()

    async def forget(self, user: int, now: float) -> Forgotten:
        """On every server. Each game is done whole or not at all, so it can be run again."""
        outcome = Forgotten([], [])
        for held in await self.holdings.games_of_user(user):
            try:
                async with self._exclusive(held.channel_id):
                    running = await self._forget_in(held, user, now)
            except Exception:
                log.exception("Could not take a person out of game %s", held.game_id)
                outcome.failed.append(held.game_id)
            else:
                if running:
                    outcome.running.append(held.game_id)
        await self.holdings.disown(user)
        await self.characters.remove_all(user)
        async for setups in self.holdings.setups():
            for entry, parts in (await apart(scrub_setups, setups, user)).items():
                await self.holdings.rewrite_setup(entry, setups[entry], parts)
        # Or the old rows would stay in the write-ahead log.
        await self._database.tidy()
        return outcome

    async def _forget_in(self, held: Held, user: int, now: float) -> bool:
        """Whether the game goes on."""
        game_id, people = held.game_id, await self.holdings.people_in(held.game_id)
        if people <= {user}:
            await self.holdings.delete_game(game_id)
            return False
        old = replace(await self.dossier(game_id), art={})
        new, stand_in = await apart(scrub_game, old, user)
        game, entry = await in_thread(new.game), None
        if game.table.preparing and game.table.gms == [stand_in]:
            # Nobody else has seen it, and nobody else could ever open it.
            await self.holdings.delete_game(game_id)
            return False
        if not game.table.ended:
            request = Request(unasked_id(game_id, new.version), 0, held.channel_id, stand_in, now)
            command = commands.Forget(user=stand_in)
            entry = await in_turn(apply, game, new.version + 1, request, command)
        async with self._database.transaction() as sql:
            await rewrite_dossier(sql, game_id, old, new)
            await forget_person(sql, game_id, user)
            if entry:
                saved = Saved(game_id, new.version, new.state, game)
                await write_entry(sql, saved, entry)
        self._wake(entry)
        return entry is not None

    def _wake(self, entry: Entry | None) -> None:
        if entry and entry.due is not None:
            self._on_timer(entry.due)
