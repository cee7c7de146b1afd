"""From text to an expression. Whatever can be refused without rolling is refused here."""

from dataclasses import replace
from functools import lru_cache

from engine.dice.limits import (
    DIVIDES_BY_ZERO,
    MAX_DICE,
    MAX_NESTING,
    MAX_SIDES,
    TOO_MANY_DICE,
    BadDice,
)
from engine.dice.operators import Written, for_brackets, for_dice, read_operators, spelling
from engine.dice.scanning import Scanner, whole_number
from engine.dice.syntax import Brackets, Chain, Expression, Node, Number, Pool, Signed

# From the loosest binding to the tightest.
_SIGNS = (r"(==|!=|<=|>=|<|>)", r"([-+])", r"(//|[*/%])")
# Punctuation that opens a comment, as in `1d20 - Stealth` or `1d20 *quietly*`.
_PROSE = r" +[-*/<>]+ *(?!d *[0-9%])(?:[^\W\d]|[@#:])"
_TENS = range(0, 100, 10)


@lru_cache(maxsize=512)
def parse(text: str, *, comment: bool = True) -> Expression:
    """Raises `BadDice`. With `comment` false, words after the dice are an error too."""
    scanner = Scanner(text)
    parser = _Parser(scanner)
    root = parser.pool("1", "20") if scanner.finished() else parser.chain(depth=0)
    remark = scanner.comment()
    if remark and not comment:
        raise BadDice("Only dice can go here: leave out the words, like 2d6 + 1.")
    return Expression(root, remark)


class _Parser:
    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        self._advantage = scanner.advantage
        self._dice = 0

    def chain(self, depth: int, level: int = 0) -> Node:
        if level == len(_SIGNS):
            return self._signed(depth)
        first = self.chain(depth, level + 1)
        rest = []
        while not self._scanner.sees(_PROSE) and (sign := self._scanner.take(_SIGNS[level])):
            operand = self.chain(depth, level + 1)
            if sign[1] in ("/", "//", "%") and operand == Number(0):
                raise BadDice(DIVIDES_BY_ZERO)
            rest.append((sign[1], operand))
        return Chain(first, tuple(rest)) if rest else first

    def _signed(self, depth: int) -> Node:
        if depth > MAX_NESTING:
            raise BadDice(f"That is nested too deeply: use at most {MAX_NESTING} levels.")
        if sign := self._scanner.take(r"([-+])"):
            return Signed(sign[1], self._signed(depth + 1))
        term = self._term(depth)
        if self._scanner.sees(r"\.[0-9]"):
            raise BadDice("Decimals don't work in a roll: use a fraction, like 2d6 × 3 / 2.")
        return replace(term, annotations=self._scanner.annotations())

    def _term(self, depth: int) -> Node:
        if found := self._scanner.take(r"([0-9]*) *d *([0-9]+|%)"):
            return self.pool(found[1] or "1", found[2])
        if found := self._scanner.take(r"([0-9]+)"):
            return Number(whole_number(found[1]))
        if self._scanner.take(r"\("):
            return self._brackets(depth + 1)
        raise BadDice("Dice or a number are missing there: write it like 1d20 + 5 Stealth.")

    def pool(self, digits: str, sides: str) -> Pool:
        count, faces = int(digits), _faces(sides)
        written = read_operators(self._scanner)
        operators = for_dice(written, faces)
        if self._advantage and count == 1 and len(faces) == 20:
            # It comes first, as in Avrae, so other operators act on the die that is kept.
            keep = [Written("k", "h" if self._advantage > 0 else "l", 1)]
            count, written, operators = 2, keep + written, for_dice(keep, faces) + operators
            self._advantage = 0
        self._dice += count
        if self._dice > MAX_DICE:
            raise BadDice(TOO_MANY_DICE)
        size = "%" if faces == _TENS else len(faces)
        return Pool(count, faces, operators, f"{count}d{size}{spelling(written)}")

    def _brackets(self, depth: int) -> Brackets:
        items: list[Node] = []
        commas = 0
        while not self._scanner.take(r"\)"):
            if len(items) > commas or self._scanner.finished():
                raise BadDice("A bracket is not closed: write it like (1d6 + 2) or (1d6, 1d8).")
            items.append(self.chain(depth))
            commas += bool(self._scanner.take(","))
        written = read_operators(self._scanner)
        is_set = commas > 0 or not items
        return Brackets(tuple(items), is_set, for_brackets(written), spelling(written))


def _faces(sides: str) -> range:
    if sides == "%":
        return _TENS
    if not 1 <= int(sides) <= MAX_SIDES:
        raise BadDice(f"There is no such die: use from 1 to {MAX_SIDES:,} sides.")
    return range(1, int(sides) + 1)
