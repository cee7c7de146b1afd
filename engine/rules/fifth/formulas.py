"""Filling a creature's own numbers into a roll, and adding rolls together."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

_TERM = re.compile(r"([+-]*)([0-9]*)(?:d([0-9]+))?")


def filled(roll: str, values: Mapping[str, str]) -> str:
    return summed(roll.format_map(values)) if roll else ""


@lru_cache(maxsize=2048)
def summed(*rolls: str) -> str:
    """Add rolls into one, so that "1d8+3" and "1d8+-1" make "2d8+2"."""
    counts: Counter[int] = Counter()
    for signs, number, sides in _TERM.findall("+".join(filter(None, rolls))):
        if number or sides:
            counts[int(sides or 0)] += int(number or 1) * (-1) ** signs.count("-")
    dice = "".join(f"{count:+}d{sides}" for sides, count in counts.items() if sides and count)
    return (dice + (f"{counts[0]:+}" if counts[0] or not dice else "")).removeprefix("+")


def times(roll: str, count: int) -> str:
    return summed(*[roll] * count) if roll and count else ""


def one_die_of(roll: str) -> str:
    found = re.search(r"d[0-9]+", roll)
    return found[0] if found else ""
