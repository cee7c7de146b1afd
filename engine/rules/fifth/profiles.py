"""A creature's numbers in one shape, whether they come from a stat block or from a class."""

import math
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import starmap
from typing import NamedTuple

from engine.catalog.own.bodies import speed_of
from engine.catalog.own.sheets import ABILITIES, OwnSheet, modifier
from engine.catalog.tables import Ability
from engine.rules.fifth.creatures import StatBlock
from engine.rules.fifth.deeds import Deed, SpellRow
from engine.rules.fifth.natures import Nature
from engine.rules.fifth.tables import scales, spell_rows, stat_blocks, traits

# The steps of an action that is several attacks. Each has the names that can fill it.
Routine = tuple[frozenset[str], ...]
ANY_WEAPON = "a weapon"
TIERS_BEGIN_AT = (5, 11, 17)


def proficiency_at(level: float) -> int:
    return 1 + max(math.ceil(level / 4), 1)


class Held(NamedTuple):
    """A nature as one creature has it."""

    name: str
    nature: Nature
    giver: str = ""  # whoever gave it, if it is a condition


@dataclass(eq=False, kw_only=True)
class Profile:
    """It is shared by all who have the same numbers, and so is never changed once made."""

    level: int
    type: str = "humanoid"
    scores: dict[Ability, int]
    saves: dict[Ability, int]
    skills: dict[str, int]  # the whole bonus, for those that it is proficient in
    armour: int
    health: int
    speed: float  # metres
    initiative: int
    natures: dict[str, Nature]
    deeds: dict[str, Deed]
    routines: tuple[Routine, ...] = ()
    classes: dict[str, int] = field(default_factory=dict)  # levels, where it has several
    hit_die: int = 0

    casts_with: Ability = "charisma"
    spell_dc: int = 0
    spell_attack: int = 0
    slots: tuple[int, ...] = ()  # of each level, from the first
    pact: dict[int, int] = field(default_factory=dict)  # by level, those that a short rest restores
    prepared: tuple[str, ...] = ()
    # Casts a day that need no slot, or 0 for at will. A level may follow a name.
    innate: dict[str, int] = field(default_factory=dict)
    scrolls: tuple[str, ...] = ()
    strange_spells: dict[str, SpellRow] = field(default_factory=dict)  # which are not in our tables
    legendary_actions: int = 0
    legendary_resistance: int = 0

    def __post_init__(self) -> None:
        self.proficiency = proficiency_at(self.level)
        casting = self.modifier(self.casts_with)
        self.spell_dc = self.spell_dc or self.difficulty(self.casts_with)
        self.spell_attack = self.spell_attack or self.spell_dc - 8
        numbers = {name[:3]: self.modifier(name) for name in ABILITIES}
        numbers |= {"mod": casting, "prof": self.proficiency, "level": self.level}
        numbers["tier"] = 1 + sum(self.level >= at for at in TIERS_BEGIN_AT)
        self.values = {name: str(number) for name, number in numbers.items()}
        for name, scale in scales().items():
            self.values[name] = scale.at(self.classes.get(scale.of) or self.level)

    def spell(self, name: str) -> SpellRow:
        return self.strange_spells.get(name) or spell_rows()[name]

    @cached_property
    def held(self) -> tuple[Held, ...]:
        return tuple(starmap(Held, self.natures.items()))

    @cached_property
    def knacks(self) -> frozenset[str]:
        return frozenset(knack for nature in self.natures.values() for knack in nature.knacks)

    def modifier(self, ability: Ability) -> int:
        return modifier(self.scores[ability])

    def difficulty(self, ability: Ability) -> int:
        return 8 + proficiency_at(self.level) + self.modifier(ability)


def inborn(block: StatBlock | OwnSheet) -> Nature:
    keen = {"blindsight": "blindsight", "truesight": "sees invisible"}
    knacks = [knack for sense, knack in keen.items() if sense in block.senses]
    return Nature.model_validate(
        block.model_dump(include={"resists", "vulnerable", "immune"}) | {"knacks": knacks}
    )


@cache
def monster_profile(key: str) -> Profile:
    block = stat_blocks()[key]
    deeds = {name: deed for name in block.traits if (deed := traits()[name].deed)}
    casting = block.casting
    return Profile(
        level=math.ceil(block.challenge),
        type=block.type,
        scores=dict(zip(ABILITIES, block.scores, strict=True)),
        saves=dict(zip(ABILITIES, block.saves, strict=True)),
        skills=block.skills,
        armour=block.armour,
        health=block.health,
        speed=speed_of(block.speed),
        initiative=block.initiative,
        natures={"": inborn(block), **{name: traits()[name] for name in block.traits}},
        deeds=block.actions | {name.partition(" (")[0]: deed for name, deed in deeds.items()},
        routines=tuple(
            tuple(frozenset(step.split(" | ")) for step in routine) for routine in block.multiattack
        ),
        casts_with=casting.ability if casting else "charisma",
        spell_dc=casting.dc if casting else 0,
        spell_attack=(casting.attack or 0) if casting else 0,
        innate=casting.spells if casting else {},
        legendary_actions=block.legendary_actions,
        legendary_resistance=block.legendary_resistance,
    )
