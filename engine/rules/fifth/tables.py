"""Fifth edition's tables as they are written. Each is read when it is first needed."""

from functools import cache

from engine.catalog.tables import read_table
from engine.rules.fifth.creatures import StatBlock, Trait
from engine.rules.fifth.deeds import SpellRow
from engine.rules.fifth.natures import FifthCondition

_CONDITION_TABLES = ("conditions", "creature_conditions", "feature_conditions", "spell_conditions")


@cache
def stat_blocks() -> dict[str, StatBlock]:
    return read_table("fifth/bestiary", StatBlock)


@cache
def traits() -> dict[str, Trait]:
    return read_table("fifth/traits", Trait)


@cache
def spell_rows() -> dict[str, SpellRow]:
    return read_table("fifth/spells", SpellRow)


@cache
def own_conditions() -> dict[str, FifthCondition]:
    tables = (read_table(f"fifth/{name}", FifthCondition) for name in _CONDITION_TABLES)
    return {key: row for table in tables for key, row in table.items()}
