"""What holds a creature where it is, and how hard that is to break."""

from engine.catalog.tables import rule
from engine.model.state.creature import Creature
from engine.rules.ruleset import Ruleset


def bonds_of(rules: Ruleset, creature: Creature) -> dict[str, int] | None:
    """Return the difficulty of each rooting condition, or None if one yields to no struggle."""
    bonds = {}
    for key in creature.conditions:
        if "rooted" not in rules.catalog.conditions[key].grants:
            continue
        ending = creature.endings.get(key)
        if ending and ending.given and ending.given.part_of:
            key = ending.given.part_of
            ending = creature.endings.get(key)
        if ending and ending.given and not ending.given.escape:
            return None
        bonds[key] = ending.given.escape if ending and ending.given else rule("maneuvers", "escape")
    return bonds
