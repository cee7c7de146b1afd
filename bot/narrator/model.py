"""The host's language model, behind a time limit and a cap on what it may cost."""

import asyncio
import logging
import time
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

from pydantic import BaseModel, Field

from bot.chat.rates import Rate
from bot.settings import BadSetting, Settings
from bot.store.database import Database

if TYPE_CHECKING:
    from openai import AsyncOpenAI

log = logging.getLogger(__name__)

_DAY, _MOST_BYTES = 24 * 3600, 64_000
_SPENT = "narrator calls"  # its value is a date, and how many were made on it


class _Message(BaseModel):
    content: str


class _Choice(BaseModel):
    message: _Message


class _Completion(BaseModel):
    choices: Annotated[list[_Choice], Field(min_length=1)]


def _connect(settings: Settings) -> "AsyncOpenAI":
    try:
        import openai
    except ImportError:
        raise BadSetting(
            "RUSHLIGHT_NARRATOR_URL is set, but the narrator is not installed. "
            "Install Rushlight with its narrator extra, or unset it."
        ) from None
    return openai.AsyncOpenAI(
        base_url=str(settings.rushlight_narrator_url),
        # With no key at all, the library would send one that it found in the environment.
        api_key=settings.rushlight_narrator_key.get_secret_value() or "none",
        max_retries=0,
        # The table has been told one address, and a redirect would take its words to another.
        http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
    )


class Model:
    def __init__(self, settings: Settings, database: Database) -> None:
        assert settings.rushlight_narrator_url
        self._client, self._database = _connect(settings), database
        self._name = settings.rushlight_narrator_model
        self._calls = settings.rushlight_narrator_calls
        self._of_a_server = Rate(settings.rushlight_narrator_server_calls, _DAY)
        self.seconds = settings.rushlight_narrator_seconds
        self.where = f"{self._name} at {settings.rushlight_narrator_url.host}"

    async def ask(self, server: int, rules: str, question: str, tokens: int, by: float) -> str:
        """Return its answer, or nothing if it fails in any way. `by` is the event loop's time."""
        try:
            async with asyncio.timeout_at(by):
                allowed = await self._spend(server)
                return await self._complete(rules, question, tokens) if allowed else ""
        except Exception as error:
            # The error's text may quote what was sent or said, which has no place in a log.
            log.warning("The narrator gave no answer: %s", type(error).__name__)
            return ""

    async def _complete(self, rules: str, question: str, tokens: int) -> str:
        body = b""
        async with self._client.chat.completions.with_streaming_response.create(
            model=self._name,
            messages=[{"role": "system", "content": rules}, {"role": "user", "content": question}],
            max_completion_tokens=tokens,
            timeout=self.seconds,
        ) as response:
            async for piece in response.iter_bytes():
                body += piece
                if len(body) > _MOST_BYTES:
                    raise OverflowError
        return _Completion.model_validate_json(body).choices[0].message.content

    async def _spend(self, server: int) -> bool:
        """Count a call before it is made, since one that fails may still be charged for."""
        now, today = time.perf_counter(), datetime.now(UTC).date().isoformat()
        if self._of_a_server.wait(server, now):
            return False
        self._of_a_server.spend(server, now)
        async with self._database.transaction() as sql:
            rows = await sql.execute_fetchall("SELECT value FROM meta WHERE key = ?", (_SPENT,))
            day, count = next((row[0] for row in rows), f"{today} 0").split()
            made = int(count) if day == today else 0
            if 0 < self._calls <= made:
                return False
            spent = _SPENT, f"{today} {made + 1}"
            await sql.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", spent)
        return True

    async def close(self) -> None:
        await self._client.close()
