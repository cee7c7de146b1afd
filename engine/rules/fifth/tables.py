"""Fifth edition's tables as they are written. Each is read when it is first needed."""

from functools import cache

from engine.catalog.tables import RULESET_CONDITIONS, Skill, read_table
from engine.rules.fifth.callings import Arms, Calling, Feature, Folk, Scale
from engine.rules.fifth.creatures import OlderName, Part, StatBlock, Trait
from engine.rules.fifth.deeds import Deed, SpellRow
from engine.rules.fifth.natures import FifthCondition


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
    tables = (read_table(name, FifthCondition) for name in RULESET_CONDITIONS)
    return {key: row for table in tables for key, row in table.items()}


@cache
def basic_actions() -> dict[str, Deed]:
    return read_table("fifth/actions", Deed)


@cache
def callings() -> dict[str, Calling]:
    return read_table("fifth/classes", Calling)


@cache
def folks() -> dict[str, Folk]:
    return read_table("fifth/ancestries", Folk)


@cache
def features() -> dict[str, Feature]:
    return read_table("fifth/features", Feature)


@cache
def arms() -> dict[str, Arms]:
    return read_table("fifth/arms", Arms)


@cache
def parts() -> dict[str, Part]:
    return read_table("fifth/parts", Part)


@cache
def older_names() -> dict[str, OlderName]:
    return read_table("fifth/older_names", OlderName)


@cache
def skills() -> dict[str, Skill]:
    return read_table("fifth/skills", Skill)


@cache
def scales() -> dict[str, Scale]:
    return read_table("fifth/scales", Scale)


@cache
def masteries() -> dict[str, Deed]:
    return read_table("fifth/masteries", Deed)


@cache
def spell_names() -> dict[str, OlderName]:
    return read_table("fifth/spell_names", OlderName)
