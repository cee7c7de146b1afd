"""The connection and its transactions."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, nullcontext
from importlib.resources import files
from pathlib import Path
from typing import Literal

import aiosqlite

from bot.errors import HostError
from bot.store.lineage import stamp
from bot.store.migrating import NotOurs, migrate
from bot.store.permissions import make_private_folders
from bot.store.sqlite_check import sqlite_trouble
from bot.threads import in_thread

log = logging.getLogger(__name__)

Values = tuple[object, ...] | dict[str, object]
Trouble = Literal["full", "locked", "read_only", "unwritable", "corrupt"]

_TROUBLES: dict[int, Trouble] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_READONLY: "read_only",
    # A quota or a limit on a file's size comes as this too.
    sqlite3.SQLITE_IOERR: "unwritable",
    sqlite3.SQLITE_CANTOPEN: "unwritable",
    sqlite3.SQLITE_CORRUPT: "corrupt",
    sqlite3.SQLITE_NOTADB: "corrupt",
}
# How long a write waits for another process's lock: as a rule, and once one has waited in vain.
_WAIT_MS, _BRIEF_WAIT_MS = 5000, 50


class DatabaseUnusable(HostError):
    """The message is one sentence for the host."""


def trouble_of(error: BaseException) -> Trouble | None:
    """What is wrong with the file or its disk, if that is what an error means."""
    return _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


def migrations() -> list[str]:
    scripts = files("bot.store").joinpath("migrations").iterdir()
    return [s.read_text(encoding="utf-8") for s in sorted(scripts, key=lambda s: s.name)]


def _prepare(path: Path) -> None:
    if trouble := sqlite_trouble():
        raise DatabaseUnusable(trouble)
    make_private_folders(path.parent)
    migrate(path, migrations())
    try:
        with closing(sqlite3.connect(path, isolation_level=None, timeout=_WAIT_MS / 1000)) as sql:
            stamp(sql, path)
    except sqlite3.OperationalError as error:
        # Only backups want the stamp, so a full disk or another's lock must not stop the start.
        log.warning("The database was not given its id: %s", error)


@asynccontextmanager
async def _without_syncing(connection: aiosqlite.Connection) -> AsyncIterator[None]:
    try:
        await connection.execute_fetchall("PRAGMA synchronous = NORMAL")
        yield
    finally:
        await connection.execute_fetchall("PRAGMA synchronous = FULL")


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: aiosqlite.Connection | None = None
        # One connection serves every game, so its transactions must take turns.
        self._turn = asyncio.Lock()
        self._locked_out = False

    async def open(self) -> None:
        try:
            await in_thread(_prepare, self.path)
            self._connection = await aiosqlite.connect(
                self.path, isolation_level=None, timeout=_WAIT_MS / 1000
            )
            await self._connection.executescript(
                "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                + files("bot.store").joinpath("routines.sql").read_text(encoding="utf-8")
            )
        except (OSError, sqlite3.Error, NotOurs) as error:
            await self.close()
            raise DatabaseUnusable(f"Cannot use the database {self.path}: {error}.") from error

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
    async def transaction(self, *, durable: bool = True) -> AsyncIterator[aiosqlite.Connection]:
        """Unless it is `durable`, it does not wait for the disk, and a power cut may undo it.

        aiosqlite runs every statement that it has been given, in order, even if the caller is
        cancelled. So however often that happens, the rollback and the return to syncing both run
        before the next caller's first statement.
        """
        async with (
            self.reading() as connection,
            nullcontext() if durable else _without_syncing(connection),
        ):
            try:
                await self._start_writing(connection, "BEGIN IMMEDIATE")
                yield connection
                await connection.commit()
            except BaseException:
                await connection.rollback()
                raise

    async def _start_writing(
        self, connection: aiosqlite.Connection, statement: str, values: Values = ()
    ) -> None:
        """Every game queues behind a wait, so a lock that lasts is waited out only once."""
        try:
            await connection.execute_fetchall(statement, values)
        except sqlite3.Error as error:
            if trouble_of(error) == "locked":
                self._locked_out = True
                await connection.execute_fetchall(f"PRAGMA busy_timeout = {_BRIEF_WAIT_MS}")
            raise
        if self._locked_out:
            self._locked_out = False
            await connection.execute_fetchall(f"PRAGMA busy_timeout = {_WAIT_MS}")

    async def rows(self, query: str, values: Values = ()) -> list[sqlite3.Row]:
        async with self.reading() as sql:
            return list(await sql.execute_fetchall(query, values))

    async def write(self, statement: str, values: Values, *, durable: bool = True) -> None:
        """One statement is a transaction of its own."""
        async with self.reading() as sql, nullcontext() if durable else _without_syncing(sql):
            await self._start_writing(sql, statement, values)

    async def get(self, key: str) -> str | None:
        rows = await self.rows("SELECT value FROM meta WHERE key = ?", (key,))
        return rows[0][0] if rows else None

    async def put(self, key: str, value: str) -> None:
        await self.write("INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value))

    async def tidy(self) -> None:
        async with self.reading() as sql:
            await sql.executescript("PRAGMA optimize; PRAGMA wal_checkpoint(TRUNCATE);")
