"""Cards that the table is still owed. They are rows, so a crash loses none."""

from dataclasses import dataclass

import aiosqlite

from bot.store.database import Database
from bot.store.notes import new_nonce
from bot.store.packed_views import packed, unpacked
from bot.store.shards import Shards
from engine.model.state.table import LOBBY
from engine.views.scene import SceneView

# A card shows no more than this, so there is no use in keeping more with it. The log has all.
_EVENTS_KEPT = 150
# Discord answers a nonce that it has lately seen with the earlier message, and posts no second.
# A card keeps its first one through later changes, since a crash may hide that it went out.
_NONCE = "coalesce(outbox.nonce, outbox.newest_nonce)"
_SETTLE = "INSERT INTO settle_card VALUES (?, ?, ?)"


@dataclass(frozen=True)
class Post:
    game_id: int
    channel_id: int
    version: int
    view: SceneView
    message_id: int | None  # the card to edit, if this scene has been posted before
    buried: bool = False  # that card has talk below it
    picture: str | None = None  # a digest of the map that it has
    attachment_id: int | None = None  # of that map
    nonce: str = ""
    changed: bool = False  # since it got its nonce, so Discord may answer with an older card


@dataclass(frozen=True)
class Lost:
    """A card that is owed, and whose stored view is missing or cannot be read."""

    game_id: int
    channel_id: int
    scene: int
    version: int
    nonce: str


async def owe(sql: aiosqlite.Connection, game_id: int, version: int, view: SceneView) -> None:
    """Within a command's transaction: store a scene's view and queue its card."""
    earlier = await _view(sql, game_id, view.number)
    await _keep(sql, game_id, _after(earlier, view) if earlier else view)
    await sql.execute(
        "INSERT INTO outbox (game_id, scene, group_id, version, newest_nonce)"
        " VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET group_id = excluded.group_id, version = excluded.version,"
        f" nonce = {_NONCE}, newest_nonce = excluded.newest_nonce",
        (game_id, view.number, view.group, version, new_nonce()),
    )


async def owe_nothing(sql: aiosqlite.Connection, game_id: int) -> None:
    """Within a transaction: nothing more is to be sent or done for a game unasked."""
    for table in ("outbox", "notes", "timers"):
        await sql.execute(f"DELETE FROM {table} WHERE game_id = ?", (game_id,))
    await sql.execute("UPDATE scenes SET past = 2 WHERE game_id = ? AND past = 1", (game_id,))


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def games_owed(self, shards: Shards) -> list[int]:
        rows = await self._database.rows(
            "SELECT id FROM games WHERE id IN (SELECT game_id FROM outbox"
            " UNION SELECT game_id FROM notes UNION SELECT game_id FROM scenes WHERE past = 1)"
            f" AND {shards.clause('guild_id')}"
        )
        return [row[0] for row in rows]

    async def next_post(self, game_id: int) -> Post | Lost | None:
        """The oldest card owed. One that was overtaken before it was posted joins its successor."""
        async with self._database.reading() as sql:
            post, heir = await _oldest(sql, game_id)
        if heir is None:
            return post
        async with self._database.transaction() as sql:
            while True:
                post, heir = await _oldest(sql, game_id)
                if heir is None or not isinstance(post, Post):
                    return post
                await _keep(sql, game_id, _after(post.view, heir))
                await sql.execute(_SETTLE, (game_id, post.view.number, post.version))
                query = "UPDATE outbox SET nonce = ? WHERE game_id = ? AND scene = ?"
                await sql.execute(query, (post.nonce, game_id, heir.number))

    async def posted(
        self,
        post: Post,
        message_id: int,
        picture: str | None = None,
        attachment_id: int | None = None,
        *,
        settled: bool = True,
    ) -> None:
        """Unless `settled`, an edit of it is still owed."""
        card = post.game_id, post.view.number, post.version if settled else None
        query = "INSERT INTO card_posted VALUES (?, ?, ?, ?, ?, ?)"
        await self._database.write(query, (*card, message_id, picture, attachment_id))

    async def uploaded(self, post: Post, attachment_id: int | None) -> None:
        """A card has the same picture as before, in a new file."""
        query = "UPDATE scenes SET attachment_id = ? WHERE game_id = ? AND number = ?"
        row = attachment_id, post.game_id, post.view.number
        await self._database.write(query, row, durable=False)

    async def write_off(self, lost: Lost) -> None:
        await self._database.write(_SETTLE, (lost.game_id, lost.scene, lost.version))

    async def abandon(self, game_id: int) -> None:
        async with self._database.transaction() as sql:
            await owe_nothing(sql, game_id)

    async def to_retire(self, game_id: int) -> dict[int, Post | None]:
        """Past scenes by number, each with its card if it has one that can be rewritten."""
        rows = await self._database.rows(
            "SELECT number, message_id, channel_id, picture, attachment_id, view FROM scenes"
            " JOIN games ON id = game_id WHERE game_id = :game AND past = 1"
            " AND number NOT IN (SELECT scene FROM outbox WHERE game_id = :game)",
            {"game": game_id},
        )
        return {
            number: Post(game_id, channel_id, 0, view, message_id, False, picture, attachment)
            if message_id and (view := unpacked(data, game_id))
            else None
            for number, message_id, channel_id, picture, attachment, data in rows
        }

    async def retired(self, game_id: int, scene: int) -> None:
        """If this is lost, the card's buttons are only taken off a second time."""
        query = "UPDATE scenes SET past = 2 WHERE game_id = ? AND number = ?"
        await self._database.write(query, (game_id, scene), durable=False)

    async def card_at(self, game_id: int, message_id: int) -> Post | None:
        """The live card that a message holds, unless a change to it is on its way."""
        rows = await self._database.rows(
            "SELECT channel_id, picture, attachment_id, view FROM scenes"
            " JOIN games ON id = game_id"
            " WHERE game_id = :game AND past = 0 AND message_id = :message"
            " AND number NOT IN (SELECT scene FROM outbox WHERE game_id = :game)",
            {"game": game_id, "message": message_id},
        )
        for channel_id, picture, attachment, data in rows:
            if view := unpacked(data, game_id):
                return Post(game_id, channel_id, 0, view, message_id, False, picture, attachment)
        return None

    async def live_card(self, game_id: int) -> int | None:
        """The message that is a game's one live card. A party that has split has several."""
        query = "SELECT message_id FROM scenes WHERE game_id = ? AND past = 0"
        cards = [row[0] for row in await self._database.rows(query, (game_id,))]
        return cards[0] if len(cards) == 1 else None

    async def scene(self, game_id: int, number: int) -> SceneView | None:
        async with self._database.reading() as sql:
            return await _view(sql, game_id, number)


async def _oldest(
    sql: aiosqlite.Connection, game_id: int
) -> tuple[Post | Lost | None, SceneView | None]:
    """The first card owed, and the later one that it should join, if any."""
    rows = await sql.execute_fetchall(
        f"SELECT scene, group_id, outbox.version, message_id, channel_id, {_NONCE},"
        " nonce IS NOT NULL, buried, picture, attachment_id, view FROM outbox"
        " LEFT JOIN scenes ON scenes.game_id = outbox.game_id AND number = scene"
        " JOIN games ON id = outbox.game_id WHERE outbox.game_id = ? ORDER BY scene",
        (game_id,),
    )
    if not rows:
        return None, None
    first, *later = rows
    scene, group, version, message, channel, nonce, changed, buried, picture, kept, data = first
    view = None if data is None else unpacked(data, game_id)
    if view is None:
        return Lost(game_id, channel, scene, version, nonce), None
    post = Post(
        game_id, channel, version, view, message, bool(buried), picture, kept, nonce, bool(changed)
    )
    heir = next((row[0] for row in later if group in (row[1], LOBBY)), None)
    return post, None if message or heir is None else await _view(sql, game_id, heir)


def _after(earlier: SceneView, view: SceneView) -> SceneView:
    return view.model_copy(update={"events": (*earlier.events, *view.events)[-_EVENTS_KEPT:]})


async def _view(sql: aiosqlite.Connection, game_id: int, scene: int) -> SceneView | None:
    query = "SELECT view FROM scenes WHERE game_id = ? AND number = ?"
    for (data,) in await sql.execute_fetchall(query, (game_id, scene)):
        return unpacked(data, game_id)
    return None


async def _keep(sql: aiosqlite.Connection, game_id: int, view: SceneView) -> None:
    await sql.execute(
        "INSERT INTO scenes (game_id, number, view, past) VALUES (?, ?, ?, 0)"
        " ON CONFLICT DO UPDATE SET view = excluded.view",
        (game_id, view.number, packed(view)),
    )
