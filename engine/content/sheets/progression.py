"""What follows from a fifth-edition character's classes, for a file that does not say it."""

import math
from collections.abc import Mapping
from typing import Any

from engine.catalog.own.sheets import OwnSheet

# For a caster of each level, from the first.
_SLOTS = (
    (2,), (3,), (4, 2), (4, 3), (4, 3, 2), (4, 3, 3), (4, 3, 3, 1), (4, 3, 3, 2), (4, 3, 3, 3, 1),
    (4, 3, 3, 3, 2), (4, 3, 3, 3, 2, 1), (4, 3, 3, 3, 2, 1), (4, 3, 3, 3, 2, 1, 1),
    (4, 3, 3, 3, 2, 1, 1), (4, 3, 3, 3, 2, 1, 1, 1), (4, 3, 3, 3, 2, 1, 1, 1),
    (4, 3, 3, 3, 2, 1, 1, 1, 1), (4, 3, 3, 3, 3, 1, 1, 1, 1), (4, 3, 3, 3, 3, 2, 1, 1, 1),
    (4, 3, 3, 3, 3, 2, 2, 1, 1),
)  # fmt: skip
# How many levels of each class make one of a caster.
DIVISORS = {
    "bard": 1, "cleric": 1, "druid": 1, "sorcerer": 1, "wizard": 1, "artificer": 2, "paladin": 2,
    "ranger": 2, "eldritch knight": 3, "arcane trickster": 3,
}  # fmt: skip
_CASTS_WITH = {
    "artificer": "intelligence", "wizard": "intelligence", "cleric": "wisdom", "druid": "wisdom",
    "ranger": "wisdom", "bard": "charisma", "paladin": "charisma", "sorcerer": "charisma",
    "warlock": "charisma",
}  # fmt: skip
_SAVES = {
    "artificer": "con int", "barbarian": "str con", "bard": "dex cha", "cleric": "wis cha",
    "druid": "int wis", "fighter": "str con", "monk": "str dex", "paladin": "wis cha",
    "ranger": "str dex", "rogue": "dex int", "sorcerer": "con cha", "warlock": "wis cha",
    "wizard": "int wis",
}  # fmt: skip
_EXTRA_ATTACKS_AT = {
    "barbarian": (5,), "fighter": (5, 11, 20), "monk": (5,), "paladin": (5,), "ranger": (5,),
}  # fmt: skip


def proficiency(level: float) -> int:
    return 1 + max(math.ceil(level / 4), 1)


def slots_for(casters: list[tuple[int, int]]) -> tuple[int, ...]:
    """Each is a class's level and its divisor. Only a single class is rounded up."""
    rounded = math.ceil if len(casters) == 1 else math.floor
    level = sum(rounded(level / divisor) for level, divisor in casters if level >= divisor)
    return _SLOTS[min(level, len(_SLOTS)) - 1] if level > 0 else ()


def pact_for(level: int) -> tuple[int, int] | None:
    count = sum(level >= first for first in (1, 2, 11, 17))
    return (min(math.ceil(level / 2), 5), count) if count else None


def _of(classes: Mapping[str, int], table: Mapping[str, Any]) -> list[tuple[int, Any]]:
    """A sheet may write a subclass with its class, as in “Eldritch Knight Fighter”."""
    return [
        (n, row) for name, n in classes.items() for key, row in table.items() if key in name.lower()
    ]


def by_class(classes: Mapping[str, int]) -> dict[str, Any]:
    """Return some fields of an `OwnSheet`."""
    extra = (sum(n >= first for first in firsts) for n, firsts in _of(classes, _EXTRA_ATTACKS_AT))
    return {
        "slots": slots_for(_of(classes, DIVISORS)),
        "pact": pact_for(sum(level for level, _ in _of(classes, {"warlock": 0}))),
        "casts_with": max(_of(classes, _CASTS_WITH), default=(0, None))[1],
        "extra_attacks": max(extra, default=0),
    }


def filled_in(sheet: OwnSheet) -> OwnSheet:
    """Give a character that has only been typed the slots, attacks and saves of its classes."""
    trained = next((saves for _, saves in _of(sheet.classes, _SAVES)), "")
    bonus = proficiency(sheet.level)
    saves = {a: sheet.modifier(a) + bonus for a in sheet.abilities if a[:3] in trained.split()}
    usual = by_class(sheet.classes) | {"saves": saves}
    return sheet.changed(**{key: value for key, value in usual.items() if not getattr(sheet, key)})
