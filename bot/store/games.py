"""Loading and saving games."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import aiosqlite

from bot.store.adventures import Adventures, keep_adventure, keep_art, release_adventure
from bot.store.database import Database
from bot.store.history import (
    STEPS_FOR_A_GM,
    STEPS_FOR_PLAYERS,
    History,
    Jump,
    push_step,
    set_checkpoint,
    take_jump,
)
from bot.store.library import Library
from bot.store.log import Log, stored_command, stored_records
from bot.store.notes import Body, owe_note
from bot.store.outbox import Outbox, owe
from bot.store.parts import manifest_of, read_parts, write_parts
from bot.store.thinning import thin
from bot.store.timers import Timers
from bot.store.wrecks import Wrecks
from bot.threads import in_thread
from engine.game import Game
from engine.mechanics.table.mending import mend
from engine.model.commands import Command, Extend
from engine.model.dungeon.spec import Adventure
from engine.model.edicts import Checkpoint
from engine.model.events import Record
from engine.views.scene import SceneView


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
    notes: Sequence[Body] = ()
    due: float | None = None
    step: bool = False  # the world before it is to be kept
    jump: Jump | None = None  # for an undo or a redo
    art: Mapping[str, bytes] = field(default_factory=dict)  # of levels that are new to the game
    parts: Mapping[str, bytes] | None = None  # the new state, if it has been packed already


class GameStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.timers = Timers(database)
        self.log = Log(database)
        self.outbox = Outbox(database)
        self.history = History(database)
        self.wrecks = Wrecks(database)
        self.adventures = Adventures(database)
        self.library = Library(database, self.adventures)

    async def load(
        self, channel_id: int, *, ended: bool = False, game_id: int | None = None
    ) -> Saved | None:
        """The game that is running in a channel.

        With `ended`, its newest will do if none is running. `game_id` asks for that one alone.
        """
        async with self.database.reading() as sql:
            rows = await sql.execute_fetchall(
                "SELECT id, version, manifest, adventure, borrowed FROM games"
                " WHERE channel_id = ? AND (? OR NOT ended) AND id = coalesce(?, id)"
                " ORDER BY opened DESC LIMIT 1",
                (channel_id, ended, game_id),
            )
            if not rows:
                return None
            ((found_id, version, listing, digest, borrowed),) = rows
            manifest = json.loads(listing)
            parts = await read_parts(sql, found_id, manifest)
            adventure = await self.adventures.read(sql, digest)
        game = await in_thread(_restore, adventure, parts, borrowed)
        return Saved(found_id, version, manifest, game)

    async def has_applied(self, interaction_id: int) -> bool:
        query = "SELECT 1 FROM log WHERE interaction_id = ?"
        return bool(await self.database.rows(query, (interaction_id,)))

    async def create(
        self, guild_id: int, channel_id: int, game: Game, entry: Entry, after: int | None = None
    ) -> Saved:
        """`after` is the game that its party has come from, and whose people it has too."""
        async with self.database.transaction() as sql:
            game_id = await insert_game(sql, guild_id, channel_id, game.adventure, version=0)
            await sql.execute(
                "INSERT INTO people SELECT ?, user_id FROM people WHERE game_id = ?",
                (game_id, after),
            )
            return await write_entry(sql, Saved(game_id, 0, {}, game), entry)

    async def commit(self, saved: Saved, entry: Entry) -> Saved:
        """The state, the log entry and the posts owed: all or none."""
        async with self.database.transaction() as sql:
            return await write_entry(sql, saved, entry)


async def insert_game(
    sql: aiosqlite.Connection, guild_id: int, channel_id: int, adventure: Adventure, version: int
) -> int:
    """Add a game that has no state yet, and give its id."""
    await keep_adventure(sql, adventure)
    ((game_id,),) = await sql.execute_fetchall(
        "INSERT INTO games (guild_id, channel_id, adventure, version, manifest)"
        " VALUES (?, ?, ?, ?, '{}') RETURNING id",
        (guild_id, channel_id, adventure.digest, version),
    )
    return int(game_id)


def _restore(adventure: Adventure, parts: dict[str, bytes], borrowed: str | None) -> Game:
    game = Game.load(adventure, parts)
    if borrowed and borrowed not in game.table.borrowed:
        game.table.borrowed.append(borrowed)
    mend(game)
    return game


async def write_entry(sql: aiosqlite.Connection, saved: Saved, entry: Entry) -> Saved:
    """Commit an entry, as part of a transaction that the caller has begun."""
    parts, version = entry.parts or saved.game.save(), saved.version + 1
    manifest = manifest_of(parts)
    cursor = await sql.execute(
        "UPDATE games SET version = ?, manifest = ?, ended = ? WHERE id = ? AND version = ?",
        (version, json.dumps(manifest), saved.game.table.ended, saved.id, saved.version),
    )
    if cursor.rowcount != 1:
        raise Conflict(f"game {saved.id} has moved on from version {saved.version}")
    loose = set(saved.manifest.values()) | await _keep_the_past(sql, saved, entry)
    if entry.art:
        await keep_art(sql, entry.art)
    if isinstance(entry.command, Extend):
        await _adopt(sql, saved.id, saved.game.adventure)
    await write_parts(sql, saved.id, parts, manifest, loose)
    for view in entry.views:
        await owe(sql, saved.id, version, view)
        await thin(sql, saved.id, view.number)
    await _log(sql, saved, entry)
    for note in entry.notes:
        await owe_note(sql, saved.id, note)
    return Saved(saved.id, version, manifest, saved.game)


async def _adopt(sql: aiosqlite.Connection, game_id: int, adventure: Adventure) -> None:
    ((old,),) = await sql.execute_fetchall("SELECT adventure FROM games WHERE id = ?", (game_id,))
    await keep_adventure(sql, adventure)
    await sql.execute("UPDATE games SET adventure = ? WHERE id = ?", (adventure.digest, game_id))
    await release_adventure(sql, old)


async def _keep_the_past(sql: aiosqlite.Connection, saved: Saved, entry: Entry) -> set[str]:
    """Gives the digests of parts that the past no longer needs."""
    if isinstance(entry.command, Checkpoint):
        return await set_checkpoint(
            sql, saved.id, entry.command.name, saved.version, saved.manifest
        )
    if entry.jump and entry.jump.versions:
        return await take_jump(sql, saved.id, entry.jump, saved.manifest)
    if (entry.step or entry.jump) and saved.manifest:
        kept = STEPS_FOR_A_GM if saved.game.table.gms else STEPS_FOR_PLAYERS
        return await push_step(sql, saved.id, saved.version + 1, saved.manifest, kept)
    return set()


async def _log(sql: aiosqlite.Connection, saved: Saved, entry: Entry) -> None:
    line = saved.id, saved.version + 1, entry.interaction_id, entry.at
    told = stored_command(entry.command), stored_records(entry.records)
    scene = entry.views[-1].number if entry.views else None
    live = json.dumps([each.number for each in saved.game.table.scenes.values()])
    await sql.execute(
        "INSERT INTO log_command VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*line, *told, scene, entry.command.user, entry.step, live, entry.due),
    )
