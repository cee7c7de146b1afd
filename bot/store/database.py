"""The connection, its transactions and its numbered migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path

import aiosqlite

# Marks a file as ours: "Rush".
_APPLICATION_ID = 0x52757368


class DatabaseUnusable(Exception):
    """The message is one sentence for the host."""


def migrations() -> list[str]:
    scripts = files("bot.store").joinpath("migrations").iterdir()
    return [s.read_text(encoding="utf-8") for s in sorted(scripts, key=lambda s: s.name)]


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: aiosqlite.Connection | None = None
        # One connection serves every game, so its transactions must take turns.
        self._turn = asyncio.Lock()

    async def open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = await aiosqlite.connect(self.path, isolation_level=None)
            await self._prepare(self._connection)
        except (OSError, sqlite3.Error, DatabaseUnusable) as error:
            await self.close()
            raise DatabaseUnusable(f"Cannot use the database {self.path}: {error}.") from error

    async def _prepare(self, connection: aiosqlite.Connection) -> None:
        scripts = migrations()
        ((version, owner, tables),) = await connection.execute_fetchall(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        )
        if tables and owner != _APPLICATION_ID:
            raise DatabaseUnusable("it belongs to another program")
        if version > len(scripts):
            raise DatabaseUnusable("a newer Rushlight wrote it, so upgrade the bot")
        await connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        )
        for number, script in enumerate(scripts[version:], version + 1):
            await connection.executescript(
                f"BEGIN IMMEDIATE; {script}\n PRAGMA user_version = {number};"
                f" PRAGMA application_id = {_APPLICATION_ID}; COMMIT;"
            )

    async def close(self) -> None:
        async with self._turn:
            connection, self._connection = self._connection, None
            if connection:
                await connection.close()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._turn:
            if self._connection is None:
                raise DatabaseUnusable("The database is closed.")
            yield self._connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self.reading() as connection:
            try:
                await connection.execute("BEGIN IMMEDIATE")
                yield connection
                await connection.commit()
            except BaseException:
                await connection.rollback()
                raise

    async def get(self, key: str) -> str | None:
        async with self.reading() as sql:
            rows = await sql.execute_fetchall("SELECT value FROM meta WHERE key = ?", (key,))
        return next((row[0] for row in rows), None)

    async def put(self, key: str, value: str) -> None:
        async with self.transaction() as sql:
            await sql.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value))

    async def tidy(self) -> None:
        async with self.reading() as sql:
            await sql.executescript("PRAGMA optimize; PRAGMA wal_checkpoint(TRUNCATE);")
