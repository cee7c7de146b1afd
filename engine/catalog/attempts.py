"""The tables by which players' own words are read, and the stunts that they can try."""

from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, TypeAdapter

from engine.base.models import Frozen
from engine.catalog.tables import read_rows, read_table


def _split(by: str | None) -> BeforeValidator:
    def split(text: Any) -> Any:
        return (
            [" ".join(part.split()) for part in text.split(by)] if isinstance(text, str) else text
        )

    return BeforeValidator(split)


Phrases = Annotated[tuple[str, ...], _split(",")]
Words = Annotated[tuple[str, ...], _split(None)]


class Lexicon(Frozen):
    """See assets/deeds.yaml."""

    deeds: dict[str, Phrases]
    light: tuple[str, ...]
    aims: tuple[str, ...]
    speech: tuple[str, ...]
    nouns: dict[str, Words]
    terrains: dict[str, Words]
    creatures: dict[str, Words]
    filler: Words


class StuntRow(Frozen):
    """See assets/stunts.yaml."""

    check: str = ""
    difficulty: int = 0
    label: str
    wins: str
    risks: str
    won: str
    lost: str = ""


class Prop(Frozen):
    tips: int = 0
    dice: int
    burns: bool = False
    spills: bool = False


class Stunts(Frozen):
    stunts: dict[str, StuntRow]
    props: dict[str, Prop]


class Stuff(Frozen):
    """See assets/details.yaml."""

    id: str
    burns: bool = False
    words: Words = ()
    details: tuple[str, ...]


@cache
def lexicon() -> Lexicon:
    return Lexicon.model_validate(read_rows("deeds"))


@cache
def stunt_tables() -> Stunts:
    return Stunts.model_validate(read_rows("stunts"))


@cache
def stuffs() -> dict[str, Stuff]:
    return read_table("details", Stuff)


@cache
def rulings() -> dict[str, dict[str, str]]:
    """See assets/rulings.yaml."""
    return TypeAdapter(dict[str, dict[str, str]]).validate_python(read_rows("rulings"))
