"""A dice expression after rolling, with every die that fell."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Die:
    """`value` differs from `face` after `mi` or `ma`. A rerolled die stays, but is not kept."""

    face: int
    value: int
    kept: bool = True
    exploded: bool = False


@dataclass(frozen=True, kw_only=True)
class Outcome:
    value: float
    kept: bool = True
    annotations: tuple[str, ...] = ()


@dataclass(frozen=True)
class RolledNumber(Outcome):
    pass


@dataclass(frozen=True)
class RolledPool(Outcome):
    notation: str
    sides: int
    dice: tuple[Die, ...]


@dataclass(frozen=True)
class RolledBrackets(Outcome):
    items: tuple["Part", ...]
    is_set: bool
    notation: str


@dataclass(frozen=True)
class RolledSigned(Outcome):
    sign: str
    operand: "Part"


@dataclass(frozen=True)
class RolledChain(Outcome):
    first: "Part"
    rest: tuple[tuple[str, "Part"], ...]


Part = RolledNumber | RolledPool | RolledBrackets | RolledSigned | RolledChain


@dataclass(frozen=True)
class Roll:
    total: int
    comment: str
    root: Part
