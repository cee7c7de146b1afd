"""The register of sentences, one for each kind of event."""

from collections.abc import Callable
from typing import Any, TypeVar

from bot.words.text import plain
from engine.events import Event

EventT = TypeVar("EventT", bound=Event)
SENTENCES: dict[type[Event], Callable[[Any], str]] = {}


def say(kind: type[EventT], sentence: Callable[[EventT], str]) -> None:
    SENTENCES[kind] = sentence


def quote(prose: str) -> str:
    return "\n".join(f"> {plain(line)}" for line in prose.splitlines() if line.strip())


def with_quote(line: str, prose: str) -> str:
    return f"{line}\n{quote(prose)}".rstrip()
