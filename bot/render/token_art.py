"""Choosing a token's glyph and tint from assets/tokens.yaml.

Only the name and the coarse icon are consulted, never the species. Players can see both already,
so a creature that goes by a false name is not given away by its token.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from engine.base.models import Frozen
from engine.base.text import unaccented
from engine.catalog.tables import read_rows

UNKNOWN_GLYPH = "help"
_LONGEST_PHRASE = 2  # words


class Named(Frozen):
    words: tuple[str, ...] = ()


class Tint(Named):
    colour: str


class Figure(Named):
    """A kind, a calling or an icon. See assets/tokens.yaml for the fields."""

    glyph: str
    tint: str = "person"
    wings: bool = False
    folk: bool = False
    vague: bool = False


class TokenTable(Frozen):
    tints: dict[str, Tint]
    kinds: dict[str, Figure]
    callings: dict[str, Figure]
    icons: dict[str, Figure]


class TokenArt(NamedTuple):
    glyph: str
    colour: str
    wings: bool = False


NamedT = TypeVar("NamedT", bound=Named)


@lru_cache(maxsize=1)
def token_table() -> TokenTable:
    return TokenTable.model_validate(read_rows("tokens"))


@lru_cache(maxsize=1024)
def art_for(name: str, icon: str) -> TokenArt:
    table = token_table()
    words = re.findall(r"[a-z]+", unaccented(name).lower())
    # In "minotaur of the red wolf", what follows "of" counts only if nothing before it does.
    head = words[: words.index("of")] if "of" in words else words
    if _matches(head, table.kinds) or _matches(head, table.callings):
        words = head
    kinds, callings = _matches(words, table.kinds), _matches(words, table.callings)
    # A calling of two words, such as "vampire familiar", takes both away from the kinds.
    claimed = {word for phrase in callings if " " in phrase for word in phrase.split()}
    kind = _best([row for phrase, row in kinds.items() if phrase not in claimed])
    calling = _best(list(callings.values()))

    body = kind or table.icons.get(icon) or Figure(glyph=UNKNOWN_GLYPH)
    figure = body
    if calling and (kind is None or (kind.folk and not calling.vague)):
        figure = calling
    tint = next(iter(_matches(words, table.tints).values()), table.tints[body.tint])
    return TokenArt(figure.glyph, tint.colour, figure.wings)


def _best(figures: list[Figure]) -> Figure | None:
    return min(figures, key=lambda figure: figure.vague, default=None)


def _matches(words: list[str], rows: Mapping[str, NamedT]) -> dict[str, NamedT]:
    """Return the rows that the words name, by phrase: last first, and longest first."""
    known = {phrase: row for row in rows.values() for phrase in row.words}
    found = {}
    for end in range(len(words), 0, -1):
        for start in range(max(end - _LONGEST_PHRASE, 0), end):
            phrase = " ".join(words[start:end])
            for form in (phrase, phrase.removesuffix("s"), re.sub(r"(?<=[sxh])es$", "", phrase)):
                if form in known:
                    found[form] = known[form]
    return found
