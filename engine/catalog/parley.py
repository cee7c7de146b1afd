"""The tables from which creatures get their names, manners and words."""

from functools import cache
from typing import Annotated, Literal

from engine.base.models import Frozen
from engine.catalog.fields import one_of
from engine.catalog.tables import read_rows, read_table

Approach = Literal["ask", "promise", "threaten", "lie", "pay"]
WantKind = Literal["gold", "food", "rid", "peace"]


class Lines(Frozen):
    """See assets/manners.yaml. An author may give any of them."""

    attacks: str = ""
    hostile: str = ""
    uncertain: str = ""
    indifferent: str = ""
    friendly: str = ""
    agrees: str = ""
    refuses: str = ""
    cowed: str = ""
    defies: str = ""
    fooled: str = ""
    doubts: str = ""
    paid: str = ""
    enough: str = ""


class Manner(Lines):
    id: str
    about: str
    open_to: Approach
    deaf_to: Approach


class Want(Frozen):
    says: tuple[str, ...]
    promise: str
    gives: str


class Phrases(Frozen):
    names: dict[str, tuple[str, ...]]
    wants: dict[WantKind, Want]
    lore: dict[str, str]
    lines: dict[str, str]
    signs: dict[str, tuple[str, ...]]


@cache
def manners() -> dict[str, Manner]:
    return read_table("manners", Manner)


@cache
def phrases() -> Phrases:
    return Phrases.model_validate(read_rows("parley"))


MannerName = Annotated[str, one_of("a manner", lambda: {key: key for key in manners()})]
