"""Pings, speeches and handouts that the table is still owed."""

import logging
import secrets
from dataclasses import dataclass

import aiosqlite
from pydantic import TypeAdapter

from bot.store.database import Database
from bot.store.posts import Posts
from engine.base.models import Frozen
from engine.model.events import Said
from engine.model.events.inline_rolls import InlineRoll
from engine.queries.table.reminders import Ping

log = logging.getLogger(__name__)


class Speech(Frozen):
    said: Said
    version: int  # of the log entry, by which a whisper is read
    avatar: str | None = None
    portrait: str = ""  # a JPEG in base64, which is worn in place of the avatar
    revised: bool = False  # it has been posted before, in other words
    # The channel that has the webhook, which for a thread is its parent. None for no permission.
    webhook_channel: int | None = None


class Handout(Frozen):
    caption: str
    picture: str  # a JPEG, in base64; or nothing, if it is `revised`
    rolls: tuple[InlineRoll, ...] = ()
    version: int = 0  # of the log entry. Earlier releases did not record it
    revised: bool = False


class Retraction(Frozen):
    retracted: int  # the version of a post whose messages are to be deleted


Body = Ping | Speech | Handout | Retraction


@dataclass(frozen=True)
class Note:
    id: int
    guild_id: int
    channel_id: int
    body: Body
    nonce: str
    tried_after: int | None = None  # a speech that may have gone out is after this message id


_BODY: TypeAdapter[Body] = TypeAdapter(Body)


def new_nonce() -> str:
    """One short of Discord's 25 characters, which leaves room for a prefix."""
    return secrets.token_hex(12)


async def owe_note(sql: aiosqlite.Connection, game_id: int, body: Body) -> None:
    """Within a command's transaction."""
    user = body.user if isinstance(body, Ping) else None
    if user is not None:
        # A ping that could not be sent in time is overtaken by the next.
        await sql.execute("DELETE FROM notes WHERE game_id = ? AND pinged = ?", (game_id, user))
    await sql.execute(
        "INSERT INTO notes (game_id, pinged, body, nonce) VALUES (?, ?, ?, ?)",
        (game_id, user, body.model_dump_json(), new_nonce()),
    )


class Notes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.posts = Posts(database)

    async def owed(self, game_id: int) -> list[Note]:
        rows = await self._database.rows(
            "SELECT notes.id, guild_id, channel_id, body, nonce, tried_after FROM notes"
            " JOIN games ON games.id = game_id WHERE game_id = ? ORDER BY notes.id",
            (game_id,),
        )
        return [
            Note(number, guild_id, channel_id, _BODY.validate_json(body), nonce, tried_after)
            for number, guild_id, channel_id, body, nonce, tried_after in rows
        ]

    async def weed(self, game_id: int) -> None:
        """Drop those that cannot be read, which would hold up every post behind them."""
        async with self._database.transaction() as sql:
            query = "SELECT id, CAST(body AS BLOB) FROM notes WHERE game_id = ?"
            for note_id, body in await sql.execute_fetchall(query, (game_id,)):
                try:
                    _BODY.validate_json(body)
                except ValueError:
                    log.error("Note %s of game %s is damaged, and is dropped", note_id, game_id)
                    await sql.execute("DELETE FROM notes WHERE id = ?", (note_id,))

    async def trying(self, note: Note, after: int) -> None:
        """If a power cut loses this, the speech is only said a second time."""
        query = "UPDATE notes SET tried_after = ? WHERE id = ?"
        await self._database.write(query, (after, note.id), durable=False)

    async def sent(self, notes: list[Note]) -> None:
        if notes:
            async with self._database.transaction() as sql:
                await sql.executemany("DELETE FROM notes WHERE id = ?", [(n.id,) for n in notes])
