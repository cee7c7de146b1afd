"""Timers are rows, so they outlive a restart, and the next one is always one indexed query."""

from collections.abc import Collection
from typing import NamedTuple

from bot.store.database import Database
from bot.store.shards import Shards

_SERVER = "(SELECT guild_id >> 22 FROM games WHERE id = timers.game_id)"
# The last moment at which a timer's players are known to have been able to act.
_LAST_UP = (
    "max(set_at, (SELECT coalesce(max(at), 0) FROM heartbeats"
    f" WHERE {_SERVER} % heartbeats.count = heartbeats.shard))"
)
# A gap shorter than this, in seconds, is a restart that nobody noticed.
_BLINK = 90


class Timer(NamedTuple):
    game_id: int
    channel_id: int
    due: float


class Timers:
    def __init__(self, database: Database, shards: Shards | None = None) -> None:
        shards = shards or Shards()
        self._database, self._count = database, shards.count
        # The shards whose timers are looked at, and whose time is kept.
        self.covered: Collection[int] = shards.ids

    @property
    def _covered(self) -> str:
        if len(self.covered) == self._count:
            return "1"
        return f"{_SERVER} % {self._count} IN ({', '.join(map(str, self.covered))})"

    async def earliest(self) -> Timer | None:
        rows = await self._database.rows(
            "SELECT game_id, channel_id, due FROM timers"
            f" WHERE {self._covered} ORDER BY due LIMIT 1"
        )
        return next((Timer(*row) for row in rows), None)

    async def reset(self, game_id: int, due: float | None, now: float) -> None:
        await self._database.write("INSERT INTO set_timer VALUES (?, ?, ?)", (game_id, due, now))

    async def postpone(self, game_id: int, until: float) -> None:
        await self._database.write("UPDATE timers SET due = ? WHERE game_id = ?", (until, game_id))

    async def downtime(self, game_id: int) -> float:
        query = "SELECT downtime FROM timers WHERE game_id = ?"
        return next((row[0] for row in await self._database.rows(query, (game_id,))), 0)

    async def beat(self, now: float) -> None:
        beats = [(self._count, shard, now) for shard in self.covered]
        async with self._database.transaction() as sql:
            await sql.executemany("INSERT OR REPLACE INTO heartbeats VALUES (?, ?, ?)", beats)

    async def allow_for_downtime(self, now: float) -> None:
        """A game is owed the time since its shard was last known to be up, and so is due now."""
        await self._database.write(
            f"UPDATE timers SET downtime = downtime + :now - {_LAST_UP},"
            " set_at = :now, due = min(due, :now)"
            f" WHERE {self._covered} AND :now - {_LAST_UP} > :blink",
            {"now": now, "blink": _BLINK},
        )
