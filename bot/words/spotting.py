"""Finding the pages that a card, a panel or another page mentions."""

import re
from collections.abc import Iterable
from functools import cache

from bot.words.glossary import entries_of
from engine.catalog.catalog import Catalog
from engine.catalog.goods import item_kinds

# An adventure's own prose is quoted, and uses words like "hostile" in their everyday sense.
# A text map's grid is fenced, and its legend says the same in words.
_NOT_OURS = re.compile(r"```.*?```|^> [^\n]*", re.DOTALL | re.MULTILINE)
_MARKUP = str.maketrans("\u00a0", " ", "*\\\ufe0f")


def _bare(text: str) -> str:
    """Take off markup and capitals, and make all numbers alike."""
    return re.sub(r"[0-9]+", "0", text.translate(_MARKUP).casefold())


def _any_of(marks: Iterable[str]) -> re.Pattern[str]:
    """Match the longest mark. A word must be whole, or plural, but a sign may touch anything."""
    patterns = []
    for mark in sorted(marks, key=len, reverse=True):
        before = r"(?<!\w)" if mark[0].isalnum() else ""
        after = r"(?=s?(?!\w))" if mark[-1].isalnum() else ""
        patterns.append(before + re.escape(mark) + after)
    return re.compile("|".join(patterns))


@cache
def _marks(catalog: Catalog) -> tuple[dict[str, str], re.Pattern[str]]:
    own = catalog.spells, catalog.features, catalog.skills, catalog.listed
    tables = catalog.conditions, *own, item_kinds()
    names = {}
    if not catalog.borrowed:
        names = {_bare(row.name): row.name for table in tables for row in table.values()}
        names["fatigue"] = "fatigue"
    entries = entries_of(catalog).values()
    names |= {_bare(mark): entry.name for entry in entries for mark in entry.marks}
    return names, _any_of(names)


@cache
def _buttons(catalog: Catalog) -> tuple[dict[str, str], re.Pattern[str]]:
    entries = entries_of(catalog).values()
    names = {_bare(start): entry.name for entry in entries for start in entry.buttons}
    return names, _any_of(names)


def spot(catalog: Catalog, text: str, labels: Iterable[str] = ()) -> list[str]:
    """Name the pages that some buttons' labels and a text mention, in the order met."""
    found, lines = [], [_bare(_NOT_OURS.sub("", text))]
    buttons, starts = _buttons(catalog)
    for label in map(_bare, labels):
        signs, words = re.split(r"(?=[\w?])|$", label, maxsplit=1)
        if start := starts.match(words):
            found.append(buttons[start[0]])
            words = words[start.end() :]
        lines.append(signs + words)
    names, marks = _marks(catalog)
    found += [names[mark] for mark in marks.findall("\n".join(lines))]
    return list(dict.fromkeys(found))
