"""Reading what people type."""

import re
import unicodedata
from collections.abc import Iterable

from rapidfuzz import fuzz, process

_TYPOGRAPHY = str.maketrans("‘’‚′“”„″‐‑‒–—−_", "''''\"\"\"\"------ ")
# These two are part of how emoji and some scripts are spelt.
_JOINERS = "\u200c\u200d"
_BREAKS = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
# Controls, changes of direction, and halves of a character.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2060-\u206f"
    "\ud800-\udfff\ufeff\ufff9-\ufffb]"
)


def visible(text: str) -> str:
    """Strip control and direction-changing characters, but keep lines and spaces."""
    return _UNSEEN.sub("", _BREAKS.sub("\n", text)).replace("\t", " ")


def tidy(text: str) -> str:
    """One line, with single spaces and no control or direction-changing characters."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    kept = (
        char
        for char in unicodedata.normalize("NFC", text)
        if char.isspace()
        or char in _JOINERS
        or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def fold(text: str) -> str:
    """The form in which typed text is compared: what a phone keyboard adds is taken off."""
    plain = tidy(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)).casefold()
    return plain.strip("\"'.,!? ") or plain


def unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def quoted(text: object) -> str:
    shown = str(text)
    return f"“{shown[:40]}…”" if len(shown) > 40 else f"“{shown}”"


def matches(typed: str, names: Iterable[str]) -> list[str]:
    """The names that `typed` could mean. An exact match wins; several results are an ambiguity."""
    wanted = fold(typed)
    folded = {name: fold(name) for name in names}
    if not wanted:
        return []
    if exact := [name for name, plain in folded.items() if plain == wanted]:
        return exact
    wanted = unaccented(wanted).removeprefix("the ")
    loose = {name: unaccented(plain).removeprefix("the ") for name, plain in folded.items()}
    return [name for name, plain in loose.items() if plain == wanted] or [
        name for name, plain in loose.items() if f" {wanted}" in f" {plain}"
    ]


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """The name that a misspelling was probably meant to be."""
    found = process.extractOne(
        typed, list(names), scorer=fuzz.ratio, processor=fold, score_cutoff=72
    )
    return found[0] if found else None
