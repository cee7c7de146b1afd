"""The characters that each player has brought. A game has its own copy of any that it uses."""

from typing import NamedTuple

from bot.store.database import Database
from engine.catalog.own.sheets import OwnCharacter

MOST_CHARACTERS = 25


class Character(NamedTuple):
    name: str
    own: OwnCharacter


class Characters:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, user: int) -> dict[str, Character]:
        """By origin, with the latest first."""
        rows = await self._database.rows(
            "SELECT origin, name, sheet FROM characters WHERE user_id = ? ORDER BY kept_at DESC",
            (user,),
        )
        return {row[0]: Character(row[1], OwnCharacter.model_validate_json(row[2])) for row in rows}

    async def keep(self, user: int, character: Character, now: float) -> bool:
        """It takes the place of any of its origin. Return False if there is no room for it."""
        name, own = character
        async with self._database.transaction() as sql:
            others = await sql.execute_fetchall(
                "SELECT 1 FROM characters WHERE user_id = ? AND origin != ?", (user, own.origin)
            )
            if len(list(others)) >= MOST_CHARACTERS:
                return False
            row = user, own.origin, name, own.model_dump_json(), now
            await sql.execute("INSERT OR REPLACE INTO characters VALUES (?, ?, ?, ?, ?)", row)
        return True

    async def remove(self, user: int, origin: str) -> None:
        query = "DELETE FROM characters WHERE user_id = ? AND origin = ?"
        await self._database.write(query, (user, origin))

    async def remove_all(self, user: int) -> None:
        await self._database.write("DELETE FROM characters WHERE user_id = ?", (user,))
