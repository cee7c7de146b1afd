"""A dice expression as it was written, before anything is rolled."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Selector:
    """Picks whatever meets any one of its conditions."""

    highest: int = 0
    lowest: int = 0
    below: int | None = None
    above: int | None = None
    equal: frozenset[int] = frozenset()

    def matches(self, value: float) -> bool:
        """By value alone: `highest` and `lowest` depend on the other dice."""
        return (
            value in self.equal
            or (self.below is not None and value < self.below)
            or (self.above is not None and value > self.above)
        )


@dataclass(frozen=True)
class Operator:
    name: str
    selector: Selector


@dataclass(frozen=True)
class Bound:
    """`mi` or `ma`."""

    name: str
    value: int


@dataclass(frozen=True, kw_only=True)
class Term:
    annotations: tuple[str, ...] = ()


@dataclass(frozen=True)
class Number(Term):
    value: int


@dataclass(frozen=True)
class Pool(Term):
    """Dice of one kind. `notation` is the plain spelling of it all, such as `4d6kh3`."""

    count: int
    faces: range
    operators: tuple[Operator | Bound, ...]
    notation: str


@dataclass(frozen=True)
class Brackets(Term):
    """A set, or with `is_set` false mere grouping. `notation` spells only the operators."""

    items: tuple["Node", ...]
    is_set: bool
    operators: tuple[Operator, ...]
    notation: str


@dataclass(frozen=True)
class Signed(Term):
    sign: str
    operand: "Node"


@dataclass(frozen=True)
class Chain(Term):
    """Terms worked from left to right. It is flat so that a long sum is not a deep tree."""

    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]


Node = Number | Pool | Brackets | Signed | Chain


@dataclass(frozen=True)
class Expression:
    root: Node
    comment: str
