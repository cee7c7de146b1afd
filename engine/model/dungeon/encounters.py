"""Monsters as an author writes them: keyed to a room, or wandering a level."""

import re
from typing import Annotated, Any, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from engine.base.dice.averages import average
from engine.base.models import OMIT_EMPTY, Frozen
from engine.base.text import fold
from engine.catalog.bestiary import Alignment, Stance
from engine.catalog.catalog import STANDARD
from engine.catalog.fields import DiceText, FlagText, Prose, listed, one_of, read_in_six, words
from engine.catalog.requirements import Needs
from engine.catalog.tables import rule
from engine.model.dungeon.written import MOST_KINDS, WrittenMonsters

SpeciesName = Annotated[str, one_of("a creature", STANDARD.species_names, "creatures")]
COUNT = r"[0-9]*d?[0-9]+(?:[+-][0-9]+)?"
_LINE = re.compile(rf"(?:({COUNT}) ?[x×]? )?(.*?)(?: [x×] ?({COUNT}))?")


class MonsterLine(Frozen):
    """Written “3 goblins”, “goblin x1d4” or just “goblins”, for their usual number."""

    creature: SpeciesName
    count: DiceText | None = None
    role: Annotated[FlagText, OMIT_EMPTY] = ""  # what the script calls them, in place of their kind

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        match = _LINE.fullmatch(fold(value)) if isinstance(value, str) else None
        return {"creature": match[2], "count": match[1] or match[3]} if match else value


def worth(line: MonsterLine) -> float:
    """The level of party for which these would be one ordinary encounter, under our own rules."""
    kind = STANDARD.creatures[line.creature]
    return kind.level * average(line.count or kind.number) / kind.usual_number


class EncounterSpec(Frozen):
    monsters: Annotated[tuple[MonsterLine, ...], BeforeValidator(listed), Field(max_length=10)]
    # These are met in place of `monsters`, under rules that play a file as it was written.
    written: Annotated[
        tuple[WrittenMonsters, ...],
        BeforeValidator(listed),
        Field(max_length=MOST_KINDS),
        OMIT_EMPTY,
    ] = ()
    aware: bool = False  # they expect intruders, and are never surprised
    asleep: bool | None = None  # by default, as their kind's habits have it
    stance: Annotated[Stance, words("a stance", get_args(Stance))] | None = None
    alignment: Annotated[Alignment, words("an alignment", get_args(Alignment))] | None = None
    hoard: bool = True
    scale: bool = True  # the counts are for a party of four
    needs: Needs = ()
    weight: int = Field(default=1, ge=1, le=1000, exclude_if=lambda weight: weight == 1)

    @model_validator(mode="before")
    @classmethod
    def _from_a_list(cls, value: Any) -> Any:
        return {"monsters": value} if isinstance(value, str | list | tuple) else value

    @model_validator(mode="after")
    def _has_somebody(self) -> Self:
        if not (self.monsters or self.written):
            raise ValueError("an encounter needs at least one monster.")
        return self


class WanderingSpec(Frozen):
    chance: Annotated[int, BeforeValidator(read_in_six), Field(ge=0, le=6)] = rule(
        "wandering", "chance"
    )
    turns: int = Field(default=rule("wandering", "turns"), ge=1, le=144)
    # With none, the creatures of the level's number.
    table: tuple[EncounterSpec, ...] = Field(default=(), max_length=100)
    # The rows of an imported file's own table, in its words, for a GM who sends wanderers by hand.
    written: Annotated[
        tuple[Prose, ...], BeforeValidator(listed), Field(max_length=100), OMIT_EMPTY
    ] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_a_word(cls, value: Any) -> Any:
        if isinstance(value, list):
            return {"table": value}
        if isinstance(value, str):
            return {"chance": 0 if fold(value) in ("none", "no", "false", "off") else value}
        return value


# The share of each encounter that a party meets: for one character, for two, and so on.
Scaling = Annotated[tuple[Annotated[float, Field(ge=0.1, le=4)], ...], Field(max_length=8)]
