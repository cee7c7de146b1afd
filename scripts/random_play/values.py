"""What people type: mostly plausible values, and now and then an odd one.

An option that is not listed here still gets values, from its type and its suggestions.
"""

from collections.abc import Mapping
from io import BytesIO
from random import Random
from typing import Any, Literal, NamedTuple, get_args

import discord
from PIL import Image

from bot.chat.registry import Action

ODD_SHARE = 0.12
_ODD_TEXT = (
    " ", "0", "-1", "99999999999999999999999", "1e300", "nan", "@everyone", "<@1>", "**", "`", "\\",
    "a|b:c", "https://x.invalid/a", "É", "é", "ß", "😀", "\u200d", "\u202eabc", "ﷺ" * 300,
    "x" * 900, "A1:ZZ999", "ZZ999", "A0", "party", "monsters", "999d999", "1d0", "none", "all",
    "'", "%s {0}",
)  # fmt: skip
_ODD_NUMBERS = (0, -1, -7, 41, 100, 999, 10**6, 2**53 - 1, -(2**53) + 1)
_EFFECTS = (
    "2d6 fire damage", "lose 3 hp", "heal 1d8", "poisoned for 1 hour", "held for 1 round", "kill",
    "fall 3", "blast 3", "reveal 6", "push 3", "asleep; 1 damage", "The floor creaks.", "prone",
)  # fmt: skip
_SPANS = ("1 round", "3 rounds", "1d4 turns", "10 minutes", "2h", "1 day", "30d")
_NAMES = ("Wren", "Room", "Room 2", "Ann", "G1", "Óðinn", "Mr. O'Neil", "É", "é", "Goblin 1")
_BY_OPTION: Mapping[str, tuple[str, ...]] = {
    "change": ("1", "7", "2d6", "+1d8", "=0", "=12", "99", "-3"),
    "condition": ("prone", "dead", "asleep", "blinded", "poisoned", "cursed", "held"),
    "dice": ("1d20+5", "4d6kh3", "2d6 fire", "adv"),
    "effect": _EFFECTS,
    "success": _EFFECTS,
    "failure": _EFFECTS,
    "grid": ("4x4", "10"),
    "hours": ("23-7 Paris", "none"),
    "quiet": ("23-7", "none"),
    "label": _NAMES,
    "name": _NAMES,
    "lasts": _SPANS,
    "span": _SPANS,
    "senses": ("darkvision 60 ft", "low-light"),
    "speed": ("30 ft", "9 m", "0"),
    "text": ("I look under the rug", "Hello.\nAnyone?", "hold the door"),
    "until": ("1h", "3d", "tomorrow"),
    "pace": ("live", "10m", "1h"),
}
SMALL_MAP = b"""The Cellar

###########
#@..#..$..#
#...+..g..#
#.^.#..~~.#
##+########
#...#
#.>.#
#####
"""


class Option(NamedTuple):
    kind: Any
    required: bool
    suggested: bool


def options_of(action: Action) -> dict[str, Option]:
    """Each of a slash command's options, by the name that Discord knows."""
    parameters = action.parameters.values()
    return {
        action.renamed.get(each.name, each.name): Option(
            Literal[tuple(action.choices[each.name])]
            if each.name in action.choices
            else _without_none(each.annotation),
            each.default is each.empty,
            each.name in action.complete,
        )
        for each in parameters
    }


def _without_none(kind: Any) -> Any:
    parts = get_args(kind)
    if type(None) in parts:
        return next(part for part in parts if part is not type(None))
    return kind


def picture() -> tuple[str, bytes]:
    data = BytesIO()
    Image.new("RGB", (40, 40), "teal").save(data, "PNG")
    return "face.png", data.getvalue()


def some_text(chance: Random, option: str, cells: list[str], examples: list[str]) -> str:
    """`cells` are near the party, and `examples` are what the bot itself has suggested."""
    if chance.random() < ODD_SHARE:
        return chance.choice(_ODD_TEXT)
    usual = [*_BY_OPTION.get(option, ()), *examples]
    if usual and chance.random() < (0.4 if option in ("where", "to") else 0.92):
        return chance.choice(usual)
    first, second = chance.choice(cells), chance.choice(cells)
    side = chance.choice(("north", "east", "south", "west", "all"))
    return chance.choice((first, first, first, f"{first}:{second}", f"{first} {side}"))


def some_value(chance: Random, option: str, kind: Any, people: list[Any]) -> Any:
    """A value for an option that does not take text."""
    if kind is bool:
        return chance.random() < 0.6
    if kind is discord.User:
        return chance.choice(people)
    if kind is discord.Attachment:
        wants_a_picture = option == "picture"
        if chance.random() < ODD_SHARE:
            wants_a_picture = not wants_a_picture
        return picture() if wants_a_picture else ("cellar.txt", SMALL_MAP)
    if choices := get_args(kind):
        return chance.choice(choices)
    number = chance.randint(1, 20 if chance.random() < 0.5 else 3)
    if chance.random() < 2 * ODD_SHARE:
        number = chance.choice(_ODD_NUMBERS)
    # Discord itself keeps a number inside the range that its option declares.
    least, most = getattr(kind, "min_value", None), getattr(kind, "max_value", None)
    if least is not None and most is not None:
        return min(max(number, least), most)
    return number
