"""Fifth edition's tables, in the shapes that the engine and the rulebook know."""

import math
from dataclasses import replace
from functools import cached_property

from pydantic import Field

from engine.catalog.bestiary import Species
from engine.catalog.builds import PLAIN_SPECIES
from engine.catalog.catalog import Catalog
from engine.catalog.own.bodies import SIZES, grants_of, speed_of
from engine.catalog.own.sheets import ABILITIES
from engine.catalog.powers import Power
from engine.catalog.tables import (
    Ancestry,
    CharacterClass,
    Condition,
    Granting,
    Procedure,
    Row,
    Skill,
    conditions,
    procedures,
)
from engine.rules.fifth import facts, tables
from engine.rules.fifth.binding import FifthPower
from engine.rules.fifth.callings import Calling, Folk
from engine.rules.fifth.creatures import StatBlock
from engine.rules.fifth.natures import Nature
from engine.rules.fifth.profiles import Profile, monster_profile
from engine.rules.fifth.repertoire import repertoire, spells_of

# By challenge rating, from 1.
_XP = (
    200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000, 15000,
    18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000,
    155000,
)  # fmt: skip
_BANDS = (
    (0.125, "creatures to CR 1/8"), (0.5, "creatures of CR 1/4 and 1/2"), (1, "creatures of CR 1"),
    (2, "creatures of CR 2"), (4, "creatures of CR 3 and 4"), (8, "creatures of CR 5 to 8"),
    (30, "creatures of CR 9 and up"),
)  # fmt: skip


def xp_for(challenge: float) -> int:
    if challenge >= 1:
        return _XP[int(challenge) - 1]
    return max(round(200 * challenge), 10)


class FifthSpecies(Species):
    challenge: float = Field(ge=0)

    @property
    def xp(self) -> int:
        return xp_for(self.challenge)

    @property
    def rating(self) -> str:
        whole = not 0 < self.challenge < 1
        return f"CR {self.challenge:g}" if whole else f"CR 1/{round(1 / self.challenge)}"


class FifthCatalog(Catalog):
    glossary = "fifth/glossary"

    def __init__(self) -> None:
        super().__init__("fifth")

    @cached_property
    def creatures(self) -> dict[str, Species]:
        table: dict[str, Species] = {k: _species(row) for k, row in tables.stat_blocks().items()}
        plain = {"id": PLAIN_SPECIES, "name": PLAIN_SPECIES, "listed": False, "about": ""}
        return table | {PLAIN_SPECIES: table[PLAIN_BLOCK].model_copy(update=plain)}

    @cached_property
    def spells(self) -> dict[str, Power]:
        """Each at its own level, for a caster who adds nothing. They are only looked up."""
        nobody = replace(_nobody(), innate=dict.fromkeys(tables.spell_rows(), 0))
        firsts = {power.family: power for power in reversed(list(spells_of(nobody)))}
        return {key: _as_listed(firsts[key], key) for key in tables.spell_rows()}

    @cached_property
    def maneuvers(self) -> dict[str, Power]:
        return {key: _as_listed(ways[0], key) for key, ways in repertoire(_nobody()).items()}

    @cached_property
    def features(self) -> dict[str, Row]:
        rows = tables.features().items()
        return {key: Granting(id=key, name=key, about=row.about) for key, row in rows}

    def facts_about(self, row: Row) -> list[str] | None:
        if isinstance(row, FifthSpecies):
            return facts.block_facts(tables.stat_blocks()[row.id], row.rating, row.xp)
        if isinstance(row, Power) and row.level is not None:
            return facts.spell_facts(tables.spell_rows()[row.id])
        if isinstance(row, Calling):
            return facts.calling_facts(row)
        if isinstance(row, Folk):
            return facts.folk_facts(row)
        return facts.nature_facts(row) if isinstance(row, Nature) else None

    def powers_of(self, species: Species) -> list[Power]:
        families = repertoire(monster_profile(species.id)).items()
        own = (
            (name, ways[0]) for name, ways in families if not (ways[0].basic or ways[0].sustained)
        )
        return [power.model_copy(update={"name": name}) for name, power in own]

    def shelf_for(self, row: Row) -> str:
        if isinstance(row, FifthSpecies):
            return next(name for most, name in _BANDS if row.challenge <= most)
        if isinstance(row, Power) and row.level is not None:
            return f"level {row.level} spells" if row.level else "cantrips"
        return ""

    @cached_property
    def classes(self) -> dict[str, CharacterClass]:
        return dict(tables.callings())

    @cached_property
    def ancestries(self) -> dict[str, Ancestry]:
        return dict(tables.folks())

    @cached_property
    def skills(self) -> dict[str, Skill]:
        return tables.skills()

    @cached_property
    def conditions(self) -> dict[str, Condition]:
        return {**conditions(), **tables.own_conditions()}

    @cached_property
    def procedures(self) -> dict[str, Procedure]:
        own = self.read("procedures", Procedure)
        dropped = {key for row in own.values() for key in row.replaces}
        return {key: row for key, row in procedures().items() if key not in dropped} | own

    def playing(self, part: str) -> Species:
        if part in tables.parts():
            return self.creatures[tables.parts()[part].kin[0]]
        return super().playing(part)


def _nobody() -> Profile:
    tens, noughts = dict.fromkeys(ABILITIES, 10), dict.fromkeys(ABILITIES, 0)
    return replace(monster_profile(PLAIN_BLOCK), scores=tens, saves=noughts, deeds={})


def _as_listed(power: FifthPower, key: str) -> Power:
    return power.model_copy(update={"id": key, "name": key, "difficulty": 0, "price": ""})


# A creature that a GM makes up has these numbers, but for those that it is given.
PLAIN_BLOCK = "bandit"


def _species(block: StatBlock) -> FifthSpecies:
    traits = [tables.traits()[name] for name in block.traits]
    grants = {key: amount for trait in traits for key, amount in trait.grants.items()}
    return FifthSpecies.model_validate(
        block.model_dump(include=_AS_WRITTEN)
        | {
            "name": block.id,
            "level": max(math.ceil(block.challenge), 1),
            "number": "1",
            "size": SIZES[block.size],
            "speed": speed_of(block.speed),
            "attacks": (),
            "grants": grants | grants_of(block.speed, block.senses),
            "alignments": (block.alignment,),
            "glows": next((trait.glows for trait in traits if trait.glows), None),
            "carries": "Q" if {"hands", "speaks"} <= set(block.tags) else None,
        }
    )


_AS_WRITTEN = {
    "id", "about", "challenge", "icon", "health", "armour", "morale", "tactic", "tags", "immune",
    "disguise", "temper", "sound", "plural",
}  # fmt: skip
