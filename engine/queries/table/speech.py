"""Checking words that are to be said at the table, and finding the rolls in them."""

import re
from collections.abc import Sequence

from engine.base.refusals import Refusal
from engine.base.text import tidy
from engine.model.events.inline_rolls import InlineRoll

LONGEST_SPEECH = 900
LONGEST_ACTION = 200
LONGEST_REPLY = 400  # of a creature that a model voices
THE_GM = "the GM"
LONGEST_POST, MOST_LINES = 4000, 100
GM_NAME = "The GM"

# Brackets with no die in them, such as a wiki's [[link]], are only text. A label may be inside.
_BRACKETED = re.compile(r"(?<!\\)\[\[((?:[^\[\]\n]|\[[^\[\]\n]*\])+)\]\]")
_DIE = re.compile(r"(?<![a-z])d(?:[0-9%]|f\b)", re.IGNORECASE)


def speakable(typed: str, limit: int = LONGEST_SPEECH, *, paragraphs: bool = False) -> str:
    lines = typed.splitlines() if paragraphs else [typed]
    if not 0 < len(text := "\n".join(map(tidy, lines)).strip()) <= limit:
        raise Refusal("bad_speech", limit=limit)
    return text


def postable(typed: str, *, may_be_blank: bool = False) -> str:
    """Tidy the text of a speech, narration or caption, keeping its paragraphs."""
    if may_be_blank and not tidy(typed):
        return ""
    text = re.sub(r"\n{3,}", "\n\n", speakable(typed, LONGEST_POST, paragraphs=True))
    if text.count("\n") >= MOST_LINES:
        raise Refusal("too_many_lines", limit=MOST_LINES)
    return text


def rolls_in(text: str) -> list[re.Match[str]]:
    """Find each roll like [[1d20+5]]. Its first group is what the brackets hold."""
    return [found for found in _BRACKETED.finditer(text) if _DIE.search(found[1])]


def reworded(typed: str, rolls: Sequence[InlineRoll], *, may_be_blank: bool = False) -> str:
    """Check a post's new text. Its rolls must stay, or an edit would be a way to roll again."""
    text, rolled = postable(typed, may_be_blank=may_be_blank), [roll.dice for roll in rolls]
    if [found[1].strip() for found in rolls_in(text)] != rolled:
        raise Refusal("rolls_stand", rolls=" ".join(f"[[{dice}]]" for dice in rolled))
    return text
