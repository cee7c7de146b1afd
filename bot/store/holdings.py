"""What is held of each person and each server, and deleting it."""

import zlib
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

import aiosqlite

from bot.store.adventures import Adventures, release_adventure
from bot.store.database import Database
from bot.store.library import EVERY_SERVER
from bot.store.shards import Shards

# No count in a game is this large, and no Discord id made since January 2015 is smaller.
LEAST_USER_ID = 2**48
_SETUPS_AT_ONCE = 50
# From the schema, so that a table which notes whose something is need not be listed.
_CREDITS = """
SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
WHERE tables.type = 'table' AND columns.name = 'user_id' AND NOT columns."notnull" AND NOT pk
"""


class Held(NamedTuple):
    game_id: int
    channel_id: int


async def forget_person(sql: aiosqlite.Connection, game_id: int, user: int) -> None:
    """Within the transaction that takes them out of the game."""
    await sql.execute("DELETE FROM people WHERE game_id = ? AND user_id = ?", (game_id, user))


class Holdings:
    def __init__(self, database: Database, adventures: Adventures) -> None:
        self._database, self._adventures = database, adventures

    async def games_of_user(self, user: int) -> list[Held]:
        return await self._games("id IN (SELECT game_id FROM people WHERE user_id = ?)", user)

    async def games_of_server(self, guild_id: int) -> list[Held]:
        return await self._games("guild_id = ?", guild_id)

    async def games_of_channel(self, channel_id: int) -> list[Held]:
        return await self._games("channel_id = ?", channel_id)

    async def _games(self, where: str, value: int) -> list[Held]:
        """Oldest first."""
        query = f"SELECT id, channel_id FROM games WHERE {where} ORDER BY id"
        async with self._database.reading() as sql:
            return [Held(*row) for row in await sql.execute_fetchall(query, (value,))]

    async def title_of(self, game_id: int) -> str:
        """Blank if it cannot be read: a damaged game can still be deleted."""
        query = "SELECT adventure FROM games WHERE id = ?"
        async with self._database.reading() as sql:
            for (digest,) in await sql.execute_fetchall(query, (game_id,)):
                with suppress(ValueError, zlib.error):
                    return (await self._adventures.read(sql, digest)).title
        return ""

    async def people_in(self, game_id: int) -> set[int]:
        async with self._database.reading() as sql:
            query = "SELECT user_id FROM people WHERE game_id = ?"
            return {row[0] for row in await sql.execute_fetchall(query, (game_id,))}

    async def delete_game(self, game_id: int) -> None:
        """Every table that has a game's rows follows it, by its foreign key."""
        await self._delete("DELETE FROM games WHERE id = ? RETURNING adventure", game_id)

    async def _delete(self, query: str, value: int) -> None:
        async with self._database.transaction() as sql:
            for (digest,) in await sql.execute_fetchall(query, (value,)):
                await release_adventure(sql, digest)

    async def uploads_of(self, user: int) -> int:
        async with self._database.reading() as sql:
            query = "SELECT count(*) FROM library WHERE owner = ?"
            ((count,),) = await sql.execute_fetchall(query, (user,))
        return int(count)

    async def disown(self, user: int) -> None:
        """An upload that they shared stays, as nobody's, unless one of that name is so already."""
        async with self._database.transaction() as sql:
            # An onlooker who has asked for a recap is in no game but for this.
            await sql.execute("DELETE FROM readers WHERE user_id = ?", (user,))
            for (table,) in await sql.execute_fetchall(_CREDITS):
                await sql.execute(f"UPDATE {table} SET user_id = NULL WHERE user_id = ?", (user,))
            query = "UPDATE OR IGNORE library SET owner = 0 WHERE owner = ? AND shared"
            await sql.execute(query, (user,))
        await self._delete("DELETE FROM library WHERE owner = ? RETURNING adventure", user)

    async def setups(self) -> AsyncIterator[dict[int, dict[str, bytes]]]:
        """The parts of every saved setup, by entry, a few entries at a time."""
        last = 0
        while True:
            async with self._database.reading() as sql:
                rows = await sql.execute_fetchall(
                    "SELECT entry, name, data FROM library_parts WHERE entry IN (SELECT DISTINCT"
                    " entry FROM library_parts WHERE entry > ? ORDER BY entry LIMIT ?)",
                    (last, _SETUPS_AT_ONCE),
                )
            found: dict[int, dict[str, bytes]] = {}
            for entry, name, data in rows:
                found.setdefault(entry, {})[name] = data
            if not found:
                return
            yield found
            last = max(found)

    async def rewrite_setup(
        self, entry: int, old: Mapping[str, bytes], new: Mapping[str, bytes]
    ) -> None:
        # By the old data too, since an entry's number may be given again.
        async with self._database.transaction() as sql:
            await sql.executemany(
                "UPDATE library_parts SET data = ? WHERE entry = ? AND name = ? AND data = ?",
                [(data, entry, name, old[name]) for name, data in new.items()],
            )

    async def note_departures(
        self, present: Collection[int], shards: Shards, now: float
    ) -> dict[int, float]:
        """Given the servers that these shards are in, since when each other one has been gone."""
        ours = shards.clause("guild_id")
        async with self._database.transaction() as sql:
            held = await sql.execute_fetchall(
                f"SELECT guild_id FROM games WHERE {ours} UNION"
                f" SELECT guild_id FROM library WHERE {ours}"
            )
            query = f"SELECT guild_id, since FROM departures WHERE {ours}"
            known = {row[0]: row[1] for row in await sql.execute_fetchall(query)}
            absent = {row[0] for row in held} - {EVERY_SERVER, *present}
            gone = {guild_id: known.get(guild_id, now) for guild_id in absent}
            await sql.execute(f"DELETE FROM departures WHERE {ours}")
            await sql.executemany("INSERT INTO departures VALUES (?, ?)", gone.items())
        return gone

    async def delete_library(self, guild_id: int) -> None:
        """The last of a server's data, once its games have gone."""
        await self._delete("DELETE FROM library WHERE guild_id = ? RETURNING adventure", guild_id)
        await self.cancel_departure(guild_id)

    async def cancel_departure(self, guild_id: int) -> None:
        async with self._database.transaction() as sql:
            await sql.execute("DELETE FROM departures WHERE guild_id = ?", (guild_id,))
