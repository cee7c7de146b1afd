"""Reading a game's log, for recaps, whispers and the journal. It is never replayed."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import aiosqlite
from pydantic import TypeAdapter

from bot.store.database import Database
from engine.model.commands import Command
from engine.model.events import Record
from engine.model.events.gm import Seated

RECORDS = TypeAdapter(list[Record])
_SEATED = f'"{Seated.__name__}"'


class Page(NamedTuple):
    version: int
    at: float
    scene: int | None
    records: list[Record]


class Line(NamedTuple):
    """A command and all that came of it, secrets and all."""

    version: int
    at: float
    command: Command
    records: list[Record]
    undone: bool


class Seating(NamedTuple):
    """Who the GMs were, from one version of a game on."""

    version: int
    gms: tuple[int, ...]


async def rewrite_line(sql: aiosqlite.Connection, game_id: int, line: Line) -> bool:
    """Return False if it is gone, or if another process has meanwhile erased its user."""
    command, records = stored_command(line.command), stored_records(line.records)
    cursor = await sql.execute(
        "UPDATE log SET command = ?, records = ? WHERE game_id = ? AND version = ?"
        " AND json_extract(command, '$[1].user') = ?",
        (command, records, game_id, line.version, line.command.user),
    )
    return cursor.rowcount == 1


def stored_command(command: Command) -> str:
    return json.dumps([type(command).__name__, command.model_dump(mode="json")])


def stored_records(records: list[Record]) -> str:
    return RECORDS.dump_json(records, exclude_defaults=True).decode()


def line_of(version: int, at: float, command: str, records: str, undone: bool) -> Line:
    name, fields = json.loads(command)
    given = Command.kinds[name].model_validate(fields)
    return Line(version, at, given, RECORDS.validate_json(records), bool(undone))


def seatings_in(rows: Iterable[Sequence[Any]]) -> list[Seating]:
    """From the versions and stored records of a log, or of any part of it that has them all."""
    return [
        Seating(version, record.event.gms)
        for version, records in rows
        if _SEATED in records
        for record in RECORDS.validate_json(records)
        if isinstance(record.event, Seated)
    ]


class Log:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest(self, game_id: int, after: int, most: int) -> list[Page]:
        """Oldest first, leaving out what has been undone."""
        rows = await self._database.rows(
            "SELECT version, at, scene, records FROM log"
            " WHERE game_id = ? AND version > ? AND NOT undone AND records != '[]'"
            " ORDER BY version DESC LIMIT ?",
            (game_id, after, most),
        )
        return [Page(row[0], row[1], row[2], RECORDS.validate_json(row[3])) for row in rows][::-1]

    async def lines(self, game_id: int, most: int, only: Sequence[int] = ()) -> list[Line]:
        """The latest, or those of some versions. Oldest first."""
        rows = await self._database.rows(
            "SELECT version, at, command, records, undone FROM log WHERE game_id = ?"
            + " AND version IN (SELECT value FROM json_each(?))" * bool(only)
            + " ORDER BY version DESC LIMIT ?",
            (game_id, *[json.dumps(only)] * bool(only), most),
        )
        return [line_of(*row) for row in rows][::-1]

    async def seatings(self, game_id: int) -> list[Seating]:
        query = (
            "SELECT version, records FROM log WHERE game_id = ? AND instr(records, ?) ORDER BY 1"
        )
        return seatings_in(await self._database.rows(query, (game_id, _SEATED)))

    async def records(self, game_id: int, version: int) -> list[Record]:
        query = "SELECT records FROM log WHERE game_id = ? AND version = ?"
        rows = await self._database.rows(query, (game_id, version))
        return [record for row in rows for record in RECORDS.validate_json(row[0])]

    async def catch_up(self, game_id: int, user: int, version: int) -> int:
        """Note that a player has seen everything, and give the version that they had seen."""
        async with self._database.transaction() as sql:
            query = "SELECT version FROM readers WHERE game_id = ? AND user_id = ?"
            rows = await sql.execute_fetchall(query, (game_id, user))
            query = "INSERT OR REPLACE INTO readers VALUES (?, ?, ?)"
            await sql.execute(query, (game_id, user, version))
        return next((row[0] for row in rows), 0)
