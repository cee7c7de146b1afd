"""Moving through typed text: its plain form, the advantage words and the comment."""

import re
import string

from engine.dice.limits import MAX_LENGTH, MAX_NUMBER, BadDice
from engine.text import tidy

_ASCII = "".join(map(chr, range(ord("!"), ord("~") + 1)))
_FULL_WIDTH = "".join(chr(ord(char) + 0xFEE0) for char in _ASCII)
# One character for one, so a position means the same in the typed and the plain text.
# `fold` would not keep that, and would read 1d6² as 1d62.
_PLAIN = str.maketrans(
    string.ascii_uppercase + _FULL_WIDTH + "‐‑‒–—−×÷",
    string.ascii_lowercase + _ASCII.lower() + "------*/",
)
# Annotations are matched only so that the words inside them are passed over.
_ADVANTAGE = re.compile(
    r"\[[^\]]*\]|(?<![^ 0-9%)\]])(advantage|disadvantage|adv|dis)(?= |\.?$|[-+] ?[0-9(])"
)
# Taken as a comment, these would give a total that the player did not mean.
_STRAY_DICE = re.compile(
    r"[0-9]*d[0-9%]|[0-9]+ *(?:$|[-+*/])|x ?[0-9]|[kp][hl]\b|d[hl][0-9]"
    r"|(?:k|p|rr|ro|ra|e|mi|ma)[hl<>]?[0-9]|[=!]+ *[0-9]|[\[)]"
)


class Scanner:
    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise BadDice(f"That roll is too long: use at most {MAX_LENGTH} characters.")
        self._typed = tidy(text)
        self._plain = self._typed.translate(_PLAIN)
        self._at = 0
        self.advantage = self._take_advantage()

    def _take_advantage(self) -> int:
        """Blanks the words out. Gives 1 for advantage, -1 for disadvantage, 0 for both or none."""
        words = [found for found in _ADVANTAGE.finditer(self._plain) if found[1]]
        for word in words:
            self._plain = _blanked(self._plain, word)
            # The long forms are also English: "attack with advantage" should stay whole.
            if word[1] in ("adv", "dis"):
                self._typed = _blanked(self._typed, word)
        return sum({1 if word[1].startswith("adv") else -1 for word in words})

    def sees(self, pattern: str) -> bool:
        return re.match(pattern, self._plain[self._at :]) is not None

    def take(self, pattern: str) -> re.Match[str] | None:
        """Moves past any spaces and the pattern, or stays put if the pattern is not next."""
        found = re.compile(f" *(?:{pattern})").match(self._plain, self._at)
        if found:
            self._at = found.end()
        return found

    def annotations(self) -> tuple[str, ...]:
        notes = []
        while found := self.take(r"\[([^\]]*)\]"):
            notes.append(self._typed[found.start(1) : found.end(1)].strip())
        return tuple(notes)

    def finished(self) -> bool:
        # Phones turn a double space into a full stop.
        return self.sees(r" *\.? *$")

    def comment(self) -> str:
        """All that is left, as it was typed."""
        if self.finished():
            return ""
        apart = self.take(r"[,.:;]? +") or self._plain[self._at - 1] == "]"
        if not apart or _STRAY_DICE.match(self._plain, self._at):
            raise BadDice("I can't read the end of that roll: write it like 4d6kh3 + 2 Strength.")
        return tidy(self._typed[self._at :])


def whole_number(digits: str) -> int:
    if int(digits) > MAX_NUMBER:
        raise BadDice(f"That number is too large: use at most {MAX_NUMBER:,}.")
    return int(digits)


def _blanked(text: str, word: re.Match[str]) -> str:
    return text[: word.start()] + " " * len(word[0]) + text[word.end() :]
