"""The shapes of the tables that ready-made characters are made from."""

import math

from pydantic import Field

from engine.base.models import Frozen
from engine.catalog.own.sheets import Mastery
from engine.catalog.riders import Roll, Words
from engine.catalog.tables import Ability, Ancestry, CharacterClass, Pool
from engine.rules.fifth.deeds import Deed
from engine.rules.fifth.natures import Nature


class Feature(Nature):
    """Something that a class or a species gives."""

    id: str
    about: str
    # These three are for characters from files, whose features are known by name.
    core: dict[str, int] = Field(
        default_factory=dict
    )  # classes, and the level that always gives it
    also: Words = ()  # its other names
    counted: bool = False  # a sheet's totals include it already
    deeds: dict[str, Deed] = Field(default_factory=dict)
    spells: dict[str, Roll] = Field(default_factory=dict)  # casts a day that need no slot
    attacks: int = 1  # in the Attack action
    health: int = 0  # more for each level
    unarmoured: Words = ()  # the abilities that are added to an armour class of 10
    recovers: Roll = ""  # levels of slots, on one short rest a day
    boosts: dict[str, Deed] = Field(default_factory=dict)  # riders added to a spell, by its name


class Arms(Frozen):
    """A weapon, a suit of armour or a shield. An id of assets/items.yaml gives that item these."""

    id: str
    called: str = ""  # if not by its id, or its item's name
    weapon: Deed | None = None
    mastery: Mastery | None = None
    martial: bool = False
    armour: int = 0
    most_dexterity: int = 99
    weight: int = 0  # of armour: 1 light, 2 medium and 3 heavy
    shield: int = 0


class Folk(Ancestry):
    abilities: dict[Ability, int] = Field(default_factory=dict)
    features: Words = ()
    skills: Words = ()


class Level(Frozen):
    """What a ready-made character gains at one level."""

    features: Words = ()
    spells: Words = ()
    skills: Words = ()  # a skill that is named twice has expertise
    scores: dict[Ability, int] = Field(default_factory=dict)
    arms: Words = ()
    slots: tuple[int, ...] | None = None  # of each level, from the first


class Scale(Frozen):
    """See assets/fifth/scales.yaml."""

    id: str
    of: str
    steps: dict[int, Roll] = Field(default_factory=dict)
    each: float = 0

    def at(self, level: int) -> str:
        reached = [value for first, value in self.steps.items() if first <= max(level, 1)]
        return reached[-1] if reached else str(math.ceil(self.each * level))


class Calling(CharacterClass):
    """See assets/fifth/classes.yaml for the fields."""

    pools: dict[Pool, tuple[int, int, Ability]] = Field(default_factory=dict)
    skills: dict[str, int] = Field(default_factory=dict)
    hit_die: int
    saves: tuple[Ability, Ability]
    casts_with: Ability | None = None
    pact: bool = False
    martial: bool = False
    wears: int = 0
    levels: tuple[Level, ...]
