"""The log: one line an event, with no token and nothing that a user wrote."""

import logging
import re
import sqlite3
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from types import TracebackType

import aiohttp
import discord

from bot.store.database import DatabaseUnusable

log = logging.getLogger(__name__)

_HIDDEN = "[hidden]"
_TOKENS = re.compile(
    # A webhook's or an interaction's, in an address or by itself; and any bot's.
    r"(?P<before>/(?:webhooks|interactions)/[0-9]+/)[^/\s?'\"]+"
    r"|aW50ZXJhY3Rpb246[\w-]+"
    r"|(?<![\w-])[\w-]{23,40}\.[\w-]{6,7}\.[\w-]{27,}",
    re.ASCII,
)
# Their messages come from the system or from Discord. Any other's may quote what a user typed.
_IMPERSONAL = (
    OSError,
    sqlite3.Error,
    aiohttp.ClientError,
    discord.HTTPException,
    discord.ConnectionClosed,
    DatabaseUnusable,
)


def redacted(text: str, token: str = "") -> str:
    if token:
        text = text.replace(token, _HIDDEN)
    return _TOKENS.sub(lambda match: (match["before"] or "") + _HIDDEN, text)


class Formatter(logging.Formatter):
    """Only a traceback takes more than one line, and those are indented: none can be forged."""

    def __init__(self, token: str, *, candid: bool = False) -> None:
        super().__init__()
        self._token, self._candid = token, candid

    def format(self, record: logging.LogRecord) -> str:
        moment = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        lines = [f"{moment} {record.levelname} {record.name} {self._message(record)}"]
        if record.exc_info and record.exc_info[1]:
            lines += [f"  {line}" for line in self._trace(record.exc_info[1], set())]
        return "\n".join(_printable(redacted(line, self._token)) for line in lines)

    def _message(self, record: logging.LogRecord) -> str:
        if record.name == "asyncio" and not self._candid:
            # The lines after its first are reprs of a task, with its arguments and its error.
            return record.getMessage().partition("\n")[0].partition("(")[0]
        if isinstance(record.args, tuple) and record.args:
            shown = (self._told(a) if isinstance(a, BaseException) else a for a in record.args)
            try:
                return str(record.msg) % tuple(shown)
            except (TypeError, ValueError):
                # Left to `logging`, the arguments would be printed as they are.
                return str(record.msg)
        return record.getMessage()

    def _trace(self, error: BaseException, seen: set[int]) -> Iterator[str]:
        seen.add(id(error))
        before = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
        for other in (before, *members):
            if other is not None and id(other) not in seen:
                yield from self._trace(other, seen)
                yield "which led to:"
        yield from "".join(traceback.format_tb(error.__traceback__)).splitlines()
        yield self._told(error)

    def _told(self, error: BaseException) -> str:
        name = type(error).__qualname__
        return f"{name}: {error}" if self._candid or isinstance(error, _IMPERSONAL) else name


def _printable(line: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)


def start_logging(level: str, token: str) -> None:
    """Everything goes through one formatter, even what Python would print by itself."""
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(token, candid=level == "debug"))
    number = logging.getLevelNamesMapping()[level.upper()]
    # Below a warning, discord.py and aiosqlite log whole payloads and queries.
    logging.basicConfig(level=max(number, logging.WARNING), handlers=[handler])
    logging.getLogger("bot").setLevel(number)
    logging.captureWarnings(True)
    sys.excepthook = _uncaught
    threading.excepthook = lambda hook: log.error("A thread failed", exc_info=hook.exc_value)
    sys.unraisablehook = lambda hook: log.error("A clean-up failed", exc_info=hook.exc_value)


def _uncaught(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
    log.critical("The bot has stopped on an error", exc_info=error)
