"""Reading the operators that follow dice or brackets, such as the `ro1kh3` of `4d6ro1kh3`."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from engine.dice.limits import BadDice
from engine.dice.scanning import Scanner, whole_number
from engine.dice.syntax import Bound, Operator, Selector


class Written(NamedTuple):
    name: str
    kind: str
    number: int


def read_operators(scanner: Scanner) -> list[Written]:
    written = []
    while found := scanner.take(r"(k|p|rr|ro|ra|e|mi|ma) ?([hl<>]?) ?([0-9]+)"):
        written.append(Written(found[1], found[2], whole_number(found[3])))
    return written


def spelling(written: Iterable[Written]) -> str:
    return "".join(f"{name}{kind}{number}" for name, kind, number in written)


def for_dice(written: Iterable[Written], faces: range) -> tuple[Operator | Bound, ...]:
    operators: list[Operator | Bound] = []
    for name, run in _runs(written):
        if name in ("mi", "ma"):
            operators.extend(_bound(each) for each in run)
        else:
            operator = Operator(name, _selector(run))
            _check_that_it_ends(operator, faces)
            operators.append(operator)
    return tuple(operators)


def for_brackets(written: list[Written]) -> tuple[Operator, ...]:
    if any(each.name not in ("k", "p") for each in written):
        raise BadDice("Only k and p can follow brackets: put the others on the dice, like 2d6e6.")
    return tuple(Operator(name, _selector(run)) for name, run in _runs(written))


def _runs(written: Iterable[Written]) -> list[tuple[str, list[Written]]]:
    """Neighbours of one name act as one operator, so `kh1kl1` keeps both ends."""
    return [(name, list(run)) for name, run in groupby(written, key=lambda each: each.name)]


def _bound(written: Written) -> Bound:
    if written.kind:
        raise BadDice("The mi and ma operators take only a number: write them like 2d6mi2.")
    return Bound(written.name, written.number)


def _selector(run: list[Written]) -> Selector:
    def numbers(kind: str) -> list[int]:
        return [each.number for each in run if each.kind == kind]

    return Selector(
        highest=max(numbers("h"), default=0),
        lowest=max(numbers("l"), default=0),
        below=max(numbers("<"), default=None),
        above=min(numbers(">"), default=None),
        equal=frozenset(numbers("")),
    )


def _check_that_it_ends(operator: Operator, faces: range) -> None:
    selector = operator.selector
    if operator.name == "e" and _matches_all(selector, faces):
        raise BadDice("Those dice would explode for ever: leave a face out, like 1d6e6.")
    if operator.name == "rr" and (
        selector.highest or selector.lowest or _matches_all(selector, faces)
    ):
        raise BadDice("Those dice would be rerolled for ever: use ro to reroll once.")


def _matches_all(selector: Selector, faces: range) -> bool:
    # Skipping to the part between `below` and `above` avoids visiting a million faces.
    first = len(range(faces.start, selector.below or 0, faces.step))
    for face in faces[first:]:
        if selector.above is not None and face > selector.above:
            return True
        if face not in selector.equal:
            return False
    return True
