"""Wording a reader's report: counts, lists, advice, and one sentence for each kind of remark."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Literal

from engine.base.text import nearest, quoted
from engine.content.problems import Report

_MOST_NAMED = 12

AS_WRITTEN = (
    "With rules:own, its monsters and traps keep their own names, numbers and dice. "
    "So do those of a fifth-edition map with rules:5e. Stand-ins and cuts are for other games."
)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def did_you_mean(typed: str, names: Iterable[str]) -> str:
    """Suggest the nearest name, or return "" if none is near."""
    guess = nearest(typed, names)
    return f"Did you mean {quoted(guess)}?" if guess else ""


def advice(typed: str, names: Collection[str]) -> str:
    """Suggest the nearest name, or else list them all."""
    return did_you_mean(typed, names) or f"Use one of: {', '.join(names)}."


def abridged(parts: Iterable[str], most: int = _MOST_NAMED) -> str:
    """Join parts with commas alone, since they may have an “and” of their own."""
    names = list(parts)
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def joined(parts: Iterable[str]) -> str:
    names = list(parts)
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED:,} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def tally(counts: Mapping[str, int]) -> list[str]:
    """Make a sentence of the counts above 0. An irregular plural is given as “noun|plural”."""
    parts = []
    for noun, count in counts.items():
        one, _, many = noun.partition("|")
        parts += [counted(count, one, many)] if count else []
    return [f"{joined(parts)}."] if parts else []


class Remarks:
    """Collects a reader's remarks, so that each statement is made once with all its cases."""

    def __init__(self, listing: Callable[[Iterable[str]], str] = joined) -> None:
        self._listing = listing
        self._cases: dict[tuple[Literal["guessed", "dropped"], str], dict[str, None]] = {}

    def guess(self, statement: str, case: str = "") -> None:
        self._cases.setdefault(("guessed", statement), {})[case] = None

    def drop(self, statement: str, case: str = "") -> None:
        self._cases.setdefault(("dropped", statement), {})[case] = None

    def report(self) -> Report:
        report = Report()
        for (part, statement), cases in self._cases.items():
            named = self._listing(filter(None, cases))
            getattr(report, part).append(f"{statement}: {named}." if named else f"{statement}.")
        return report
