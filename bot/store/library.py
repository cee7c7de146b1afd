"""Each server's uploads and saved setups."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import count

import aiosqlite

from bot.store.adventures import Adventures, keep_adventure, keep_art, release_adventure
from bot.store.database import Database
from engine.content.playable import Playable
from engine.model.dungeon.spec import Adventure

EVERY_SERVER = 0
MOST_IN_A_LIBRARY = 100


class Sharing(IntEnum):
    """What others may do with an entry. The numbers are stored."""

    PRIVATE = 0
    PLAYERS = 1  # play it, with the bot as the GM
    GMS = 2  # also run it, and so read its secrets


@dataclass(frozen=True)
class Listing:
    id: int
    guild_id: int
    owner: int
    name: str
    sharing: Sharing

    def shows_secrets_to(self, user: int) -> bool:
        return self.owner == user or self.sharing is Sharing.GMS


@dataclass(frozen=True)
class Kept:
    """What came of adding something."""

    listing: Listing
    # The owner's other entry, which has the name that was asked for.
    namesake: Listing | None = None


class Library:
    def __init__(self, database: Database, adventures: Adventures) -> None:
        self._database, self._adventures = database, adventures

    async def listings(self, guild_id: int, user: int | None) -> list[Listing]:
        """What a user may start, with their own first; or for no user, everything."""
        rows = await self._database.rows(
            "SELECT id, guild_id, owner, name, shared FROM library"
            " WHERE guild_id IN (:guild, :all) AND (shared OR owner = :user OR :user IS NULL)"
            " ORDER BY owner = :user DESC, id DESC",
            {"guild": guild_id, "all": EVERY_SERVER, "user": user},
        )
        return [Listing(row[0], row[1], row[2], row[3], Sharing(row[4])) for row in rows]

    async def shows_secrets(self, guild_id: int, user: int, digest: str) -> bool:
        """Whether a user could open some entry with this adventure as its GM."""
        rows = await self._database.rows(
            "SELECT 1 FROM library WHERE guild_id IN (?, ?) AND adventure = ?"
            " AND (owner = ? OR shared = ?)",
            (guild_id, EVERY_SERVER, digest, user, Sharing.GMS),
        )
        return bool(rows)

    async def setups(self, guild_id: int, user: int, digest: str) -> list[Listing]:
        """List the saved setups of one adventure that a user may start."""
        query = (
            "SELECT id FROM library WHERE adventure = ? AND id IN (SELECT entry FROM library_parts)"
        )
        ids = {row[0] for row in await self._database.rows(query, (digest,))}
        return [listing for listing in await self.listings(guild_id, user) if listing.id in ids]

    async def open(self, listing: Listing) -> Playable | None:
        async with self._database.reading() as sql:
            query = "SELECT adventure, imported FROM library WHERE id = ? AND guild_id = ?"
            key = listing.id, listing.guild_id
            for digest, imported in await sql.execute_fetchall(query, key):
                parts = await _parts(sql, listing)
                adventure = await self._adventures.read(sql, digest)
                return Playable(adventure, prepared=parts, imported=bool(imported))
        return None

    async def art_of(self, adventure: Adventure) -> dict[str, bytes]:
        digests = {level.art for level in adventure.levels.values() if level.art}
        return {each: tiles for each in digests if (tiles := await self._adventures.art(each))}

    async def add(
        self,
        guild_id: int,
        owner: int,
        name: str,
        playable: Playable,
        sharing: Sharing | None = None,
    ) -> Kept | None:
        """It replaces nothing. None if the library is full.

        If the owner has something else of that name, this is kept beside it under a numbered one.
        If they have this very thing, that entry will do, and is shared as asked, if at all.
        """
        async with self._database.transaction() as sql:
            namesake = None
            for attempt in _names_after(name):
                taken = await _called(sql, guild_id, owner, attempt)
                if taken is None:
                    break
                if await _holds(sql, taken, playable):
                    return Kept(await _share(sql, taken, sharing), namesake)
                namesake = namesake or taken
            query = "SELECT count(*) FROM library WHERE guild_id = ?"
            ((held,),) = await sql.execute_fetchall(query, (guild_id,))
            if held >= MOST_IN_A_LIBRARY:
                return None
            await keep_adventure(sql, playable.adventure)
            await keep_art(sql, playable.art)
            sharing = sharing or Sharing.PRIVATE
            ((entry,),) = await sql.execute_fetchall(
                "INSERT INTO library VALUES (NULL, ?, ?, ?, ?, ?, ?) RETURNING id",
                (guild_id, owner, attempt, sharing, playable.imported, playable.adventure.digest),
            )
            parts = [(entry, *part) for part in playable.prepared.items()]
            await sql.executemany("INSERT INTO library_parts VALUES (?, ?, ?)", parts)
        return Kept(Listing(entry, guild_id, owner, attempt, sharing), namesake)

    async def share(self, listing: Listing, sharing: Sharing) -> Listing:
        async with self._database.transaction() as sql:
            return await _share(sql, listing, sharing)

    async def supersede(self, old: Listing, new: Listing) -> None:
        """The new entry takes the old one's name and audience, and the old one is deleted."""
        async with self._database.transaction() as sql:
            await _remove(sql, old)
            query = "UPDATE library SET name = ?, shared = ? WHERE id = ?"
            await sql.execute(query, (old.name, max(old.sharing, new.sharing), new.id))

    async def remove(self, listing: Listing) -> None:
        async with self._database.transaction() as sql:
            await _remove(sql, listing)


def _names_after(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name} ({number})" for number in count(2))


async def _called(
    sql: aiosqlite.Connection, guild_id: int, owner: int, name: str
) -> Listing | None:
    query = "SELECT id, name, shared FROM library WHERE guild_id = ? AND owner = ? AND name = ?"
    rows = await sql.execute_fetchall(query, (guild_id, owner, name))
    return next((Listing(row[0], guild_id, owner, row[1], Sharing(row[2])) for row in rows), None)


async def _parts(sql: aiosqlite.Connection, listing: Listing) -> dict[str, bytes]:
    query = "SELECT name, data FROM library_parts WHERE entry = ?"
    return {row[0]: row[1] for row in await sql.execute_fetchall(query, (listing.id,))}


async def _holds(sql: aiosqlite.Connection, listing: Listing, playable: Playable) -> bool:
    query = "SELECT 1 FROM library WHERE id = ? AND adventure = ?"
    same = await sql.execute_fetchall(query, (listing.id, playable.adventure.digest))
    return bool(same) and await _parts(sql, listing) == playable.prepared


async def _share(sql: aiosqlite.Connection, listing: Listing, sharing: Sharing | None) -> Listing:
    if sharing is None:
        return listing
    await sql.execute("UPDATE library SET shared = ? WHERE id = ?", (sharing, listing.id))
    return replace(listing, sharing=sharing)


async def _remove(sql: aiosqlite.Connection, listing: Listing) -> None:
    query = "DELETE FROM library WHERE id = ? RETURNING adventure"
    for (digest,) in await sql.execute_fetchall(query, (listing.id,)):
        await release_adventure(sql, digest)
