"""A game's recent past and its checkpoints, for undo and redo."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from sqlite3 import Row

import aiosqlite

from bot.store.database import Database
from bot.store.parts import Manifest, read_parts

# With no GM, only a player's own last step can be taken back.
STEPS_FOR_A_GM, STEPS_FOR_PLAYERS = 50, 1
MOST_CHECKPOINTS = 20


@dataclass(frozen=True)
class Jump:
    """A way to another state of the game."""

    versions: tuple[int, ...]  # the steps that it undoes or redoes, nearest first
    parts: dict[str, bytes]
    redo: bool = False
    shown: bool = False  # a card has told of something that it takes back


def _digests(rows: Iterable[Row]) -> set[str]:
    return {digest for row in rows for text in row if text for digest in json.loads(text).values()}


async def push_step(
    sql: aiosqlite.Connection, game_id: int, version: int, before: Manifest, kept: int
) -> set[str]:
    """Keep the game as it was before a step. Gives the digests of steps that are let go."""
    row = game_id, version, json.dumps(before)
    await sql.execute("INSERT INTO history VALUES (?, ?, ?, NULL)", row)
    # Steps that were undone can no longer be redone, and the oldest are too old to undo.
    gone = await sql.execute_fetchall(
        "DELETE FROM history WHERE game_id = :game AND (redo IS NOT NULL OR version <="
        " (SELECT version FROM history WHERE game_id = :game AND redo IS NULL"
        "  ORDER BY version DESC LIMIT 1 OFFSET :kept)) RETURNING manifest, redo",
        {"game": game_id, "kept": kept},
    )
    return _digests(gone)


async def take_jump(sql: aiosqlite.Connection, game_id: int, jump: Jump, now: Manifest) -> set[str]:
    """Mark its steps as undone, or as done again. Gives the digests that may be let go."""
    after, loose = json.dumps(now), set[str]()
    for version in jump.versions:
        key = game_id, version
        query = "SELECT manifest, redo FROM history WHERE game_id = ? AND version = ?"
        (row,) = await sql.execute_fetchall(query, key)
        query = "UPDATE history SET redo = ? WHERE game_id = ? AND version = ?"
        await sql.execute(query, (None if jump.redo else after, *key))
        query = "UPDATE log SET undone = ? WHERE game_id = ? AND version = ?"
        await sql.execute(query, (not jump.redo, *key))
        after, loose = row[0], loose | _digests([row])
    return loose


async def set_checkpoint(
    sql: aiosqlite.Connection, game_id: int, name: str, version: int, manifest: Manifest
) -> set[str]:
    """It takes the place of one with the same name."""
    query = "DELETE FROM checkpoints WHERE game_id = ? AND name = ? RETURNING manifest"
    old = await sql.execute_fetchall(query, (game_id, name))
    row = game_id, name, version, json.dumps(manifest)
    await sql.execute("INSERT INTO checkpoints VALUES (?, ?, ?, ?)", row)
    return _digests(old)


async def _was_shown(sql: aiosqlite.Connection, game_id: int, versions: tuple[int, ...]) -> bool:
    query = (
        "SELECT 1 FROM log WHERE game_id = ? AND scene"
        " AND version IN (SELECT value FROM json_each(?))"
    )
    return bool(await sql.execute_fetchall(query, (game_id, json.dumps(versions))))


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def jump(self, game_id: int, steps: int, *, redo: bool = False) -> Jump | None:
        """As far as it can go, up to so many steps."""
        query = (
            "SELECT version, redo FROM history WHERE game_id = ? AND redo IS NOT NULL"
            " ORDER BY version LIMIT ?"
            if redo
            else "SELECT version, manifest FROM history WHERE game_id = ? AND redo IS NULL"
            " ORDER BY version DESC LIMIT ?"
        )
        async with self._database.reading() as sql:
            rows = list(await sql.execute_fetchall(query, (game_id, max(steps, 1))))
            if not rows:
                return None
            parts = await read_parts(sql, game_id, json.loads(rows[-1][1]))
            versions = tuple(row[0] for row in rows)
            return Jump(versions, parts, redo, await _was_shown(sql, game_id, versions))

    async def checkpoints(self, game_id: int) -> dict[str, int]:
        """The version of each, by name, newest first."""
        query = "SELECT name, version FROM checkpoints WHERE game_id = ? ORDER BY version DESC"
        return {row[0]: row[1] for row in await self._database.rows(query, (game_id,))}

    async def checkpoint(self, game_id: int, name: str) -> Jump | None:
        """Going back to one undoes no step. It is a step itself, and so can be undone."""
        async with self._database.reading() as sql:
            query = "SELECT manifest, version FROM checkpoints WHERE game_id = ? AND name = ?"
            for manifest, version in await sql.execute_fetchall(query, (game_id, name)):
                query = "SELECT 1 FROM log WHERE game_id = ? AND version > ? AND scene LIMIT 1"
                shown = bool(await sql.execute_fetchall(query, (game_id, version)))
                return Jump((), await read_parts(sql, game_id, json.loads(manifest)), shown=shown)
        return None
