"""What is left of the rulebook and the glossary under a GM's own rules."""

import re
from typing import Any

from pydantic import Field

from bot.words.units import in_units
from engine.base.models import Frozen
from engine.catalog.environments import Environment
from engine.content.word_lists import word_list


class Kept(Frozen):
    """See assets/own_rules.yaml for the fields."""

    procedures: tuple[str, ...] = ()
    tables: tuple[str, ...] = ()
    shelves: tuple[str, ...]
    omitted: tuple[str, ...]
    reworded: dict[str, str]
    added: dict[str, dict[str, Any]] = Field(default_factory=dict)  # entries of its own


def kept(table: str = "own_rules") -> Kept:
    return word_list(table, Kept)


def environment_about(row: Environment, *, table_rolls: bool) -> str:
    """An environment's first sentence says what it is like, and the rest is our rules for it."""
    about = in_units(row.about.strip())
    return re.split(r"(?<=\.) ", about)[0] if table_rolls else about
