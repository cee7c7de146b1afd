"""The tables that differ from one ruleset to another. The world's are the same in every game."""

from functools import cached_property
from typing import TypeVar

from engine.catalog.bestiary import Species
from engine.catalog.builds import PLAIN_SPECIES
from engine.catalog.powers import Power, Spell
from engine.catalog.tables import (
    Ancestry,
    CharacterClass,
    Condition,
    Procedure,
    Row,
    Skill,
    conditions,
    procedures,
    read_table,
)

RowT = TypeVar("RowT", bound=Row)


class Catalog:
    """The tables in one folder of `assets`. Each is read when it is first needed."""

    glossary = ""  # a table of what these rules change in the glossary

    def __init__(self, folder: str, *, borrowed: bool = False) -> None:
        self.folder = folder
        # A GM's own rules take only sizes, speeds and senses from it, so it is not taught.
        self.borrowed = borrowed

    @cached_property
    def creatures(self) -> dict[str, Species]:
        return self.read("bestiary", Species)

    @cached_property
    def spells(self) -> dict[str, Power]:
        return dict(self.read("spells", Spell))

    @cached_property
    def features(self) -> dict[str, Row]:
        """What classes and ancestries give, where those are more than numbers."""
        return {}

    @cached_property
    def maneuvers(self) -> dict[str, Power]:
        return self.read("maneuvers", Power)

    @cached_property
    def classes(self) -> dict[str, CharacterClass]:
        return self.read("classes", CharacterClass)

    @cached_property
    def ancestries(self) -> dict[str, Ancestry]:
        return self.read("ancestries", Ancestry)

    @cached_property
    def skills(self) -> dict[str, Skill]:
        return self.read("skills", Skill)

    @cached_property
    def conditions(self) -> dict[str, Condition]:
        """The world's conditions, with those that these rules add or play in their own way."""
        return conditions()

    @cached_property
    def procedures(self) -> dict[str, Procedure]:
        """The rules that `/rules` teaches."""
        return procedures()

    def facts_about(self, row: Row) -> list[str] | None:
        """Say what a row holds that only these rules can read, or give None if there is nothing."""
        return None

    def powers_of(self, species: Species) -> list[Power]:
        """Return a creature's actions, if its numbers are common knowledge under these rules."""
        return []

    def shelf_for(self, row: Row) -> str:
        """Name a shorter list for a spell or a creature, where there are too many for one."""
        return ""

    def playing(self, part: str) -> Species:
        """The creature most like one of the standard catalog, or of another's, by its id."""
        words = part.split()
        ids = (part, "_".join(words), words[0], words[-1], PLAIN_SPECIES)
        return next(self.creatures[key] for key in ids if key in self.creatures)

    @cached_property
    def callings(self) -> dict[str, CharacterClass]:
        """The classes that a player can choose."""
        return {key: row for key, row in self.classes.items() if row.listed}

    @cached_property
    def listed(self) -> dict[str, Species]:
        """The creatures that can be chosen, and looked up."""
        return {key: row for key, row in self.creatures.items() if row.listed}

    @cached_property
    def glows(self) -> dict[str, str]:
        """The kind of light that each glowing species gives."""
        return {key: row.glows for key, row in self.creatures.items() if row.glows}

    def species_names(self) -> dict[str, str]:
        return {name: key for key, row in self.listed.items() for name in (row.many, key, row.name)}

    def read(self, table: str, row: type[RowT]) -> dict[str, RowT]:
        return read_table(f"{self.folder}/{table}", row)


# Adventures are read before any game exists, so they name their creatures from this catalog.
# Every other has creatures to play each of these parts.
STANDARD = Catalog("house")
