"""Loading and saving games."""

import json
import zlib
from dataclasses import dataclass
from hashlib import blake2b
from weakref import WeakValueDictionary

import aiosqlite
from pydantic import TypeAdapter

from bot.store.database import Database
from bot.store.outbox import owe
from engine.commands import Command
from engine.dungeon.spec import Adventure
from engine.events import Record
from engine.state.game import Game
from engine.views.scene import SceneView

_RECORDS = TypeAdapter(list[Record])


class Conflict(Exception):
    """The stored game is no longer the version that the command was applied to."""


@dataclass
class Saved:
    """A game, with what the database holds of it."""

    id: int
    version: int
    manifest: dict[str, str]
    game: Game


@dataclass(frozen=True)
class Entry:
    """All that one command adds to a game, besides its new state."""

    interaction_id: int
    at: float
    command: Command
    records: list[Record]
    views: list[SceneView]


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._adventures: WeakValueDictionary[str, Adventure] = WeakValueDictionary()

    async def load(self, channel_id: int) -> Saved | None:
        """The game that is running in a channel."""
        async with self._database.reading() as sql:
            rows = await sql.execute_fetchall(
                "SELECT id, version, manifest, adventure FROM games"
                " WHERE channel_id = ? AND NOT ended",
                (channel_id,),
            )
            for game_id, version, listing, digest in rows:
                query = "SELECT digest, data FROM parts WHERE game_id = ?"
                data = {row[0]: row[1] for row in await sql.execute_fetchall(query, (game_id,))}
                manifest = json.loads(listing)
                parts = {name: data[part] for name, part in manifest.items()}
                game = Game.load(await self._adventure(sql, digest), parts)
                return Saved(game_id, version, manifest, game)
        return None

    async def _adventure(self, sql: aiosqlite.Connection, digest: str) -> Adventure:
        adventure = self._adventures.get(digest)
        if adventure is None:
            query = "SELECT content FROM adventures WHERE digest = ?"
            ((content,),) = await sql.execute_fetchall(query, (digest,))
            adventure = Adventure.model_validate_json(zlib.decompress(content))
            self._adventures[digest] = adventure
        return adventure

    async def has_applied(self, interaction_id: int) -> bool:
        async with self._database.reading() as sql:
            query = "SELECT 1 FROM log WHERE interaction_id = ?"
            return bool(await sql.execute_fetchall(query, (interaction_id,)))

    async def create(self, guild_id: int, channel_id: int, game: Game, entry: Entry) -> Saved:
        adventure = game.adventure
        async with self._database.transaction() as sql:
            await sql.execute(
                "INSERT OR IGNORE INTO adventures VALUES (?, ?)",
                (adventure.digest, zlib.compress(adventure.stored)),
            )
            ((game_id,),) = await sql.execute_fetchall(
                "INSERT INTO games (guild_id, channel_id, adventure, version, manifest)"
                " VALUES (?, ?, ?, 0, '{}') RETURNING id",
                (guild_id, channel_id, adventure.digest),
            )
            return await _write(sql, Saved(game_id, 0, {}, game), entry)

    async def commit(self, saved: Saved, entry: Entry) -> Saved:
        """The state, the log entry and the posts owed: all or none."""
        async with self._database.transaction() as sql:
            return await _write(sql, saved, entry)


async def _write(sql: aiosqlite.Connection, saved: Saved, entry: Entry) -> Saved:
    parts, version = saved.game.save(), saved.version + 1
    manifest = {name: blake2b(data, digest_size=16).hexdigest() for name, data in parts.items()}
    cursor = await sql.execute(
        "UPDATE games SET version = ?, manifest = ?, ended = ? WHERE id = ? AND version = ?",
        (version, json.dumps(manifest), saved.game.table.ended, saved.id, saved.version),
    )
    if cursor.rowcount != 1:
        raise Conflict(f"game {saved.id} has moved on from version {saved.version}")
    before, after = set(saved.manifest.values()), set(manifest.values())
    await sql.executemany(
        "DELETE FROM parts WHERE game_id = ? AND digest = ?",
        [(saved.id, digest) for digest in before - after],
    )
    await sql.executemany(
        "INSERT OR IGNORE INTO parts VALUES (?, ?, ?)",
        [(saved.id, part, parts[name]) for name, part in manifest.items() if part not in before],
    )
    command = json.dumps([type(entry.command).__name__, entry.command.model_dump(mode="json")])
    records = _RECORDS.dump_json(entry.records, exclude_defaults=True).decode()
    await sql.execute(
        "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?)",
        (saved.id, version, entry.interaction_id, entry.at, command, records),
    )
    for view in entry.views:
        await owe(sql, saved.id, version, view)
    return Saved(saved.id, version, manifest, saved.game)
