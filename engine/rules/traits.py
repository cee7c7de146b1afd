"""The one pipeline for stats, which every ruleset shares: the sum of what the tables grant."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from engine.base.memo import Memo
from engine.catalog.bestiary import Species
from engine.catalog.catalog import Catalog
from engine.catalog.environments import environments, visibilities
from engine.catalog.goods import item_kinds
from engine.catalog.own.bodies import ancestry_of, species_of
from engine.catalog.tables import (
    Ancestry,
    CharacterClass,
    Granting,
    Size,
    Terrain,
    minds,
    sizes,
    stats,
    terrains,
)
from engine.model.state.creature import Creature

Grants = Mapping[str, int]
# A modifier to a sense also applies, scaled down, to these chances in 6.
_SIXTHS = {"sight": ("find_secret", "find_trap", "find_feature"), "hearing": ("listen",)}
_IMMUNE = {"undead": ("asleep", "poisoned", "envenomed", "bleeding"), "mindless": ("asleep",)}


@dataclass(frozen=True)
class _Sources:
    """What grants one stat. Each mapping is by row id, and omits rows that grant nothing."""

    species: Grants
    ancestries: Grants
    classes: Grants
    conditions: Grants
    items: Grants
    minds: Grants
    by_place: bool


class Traits:
    """What a creature is, by its rows in a catalog, its gear, its conditions and its place."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._sources = Memo(self._index)

    def species(self, monster: Creature) -> Species:
        return species_of(monster.kind) if monster.kind else self.catalog.creatures[monster.species]

    def ancestry(self, character: Creature) -> Ancestry:
        if character.own:
            return ancestry_of(character.own.sheet)
        return self.catalog.ancestries[character.sheet.ancestry]

    def calling(self, character: Creature) -> CharacterClass:
        return self.catalog.classes[character.sheet.character_class]

    def size_of(self, creature: Creature) -> Size:
        row = self.species(creature) if creature.species else self.ancestry(creature)
        return sizes()[(creature.build or row).size]

    def weight(self, creature: Creature) -> float:
        """Kilograms, with all that it carries."""
        own = (
            self.size_of(creature)
            if creature.species or creature.build
            else self.ancestry(creature)
        )
        return own.kg + creature.pack.kg

    def has_tag(self, creature: Creature, tag: str) -> bool:
        return bool(creature.species) and tag in self.species(creature).tags

    def is_immune(self, creature: Creature, condition: str) -> bool:
        if not creature.species:
            return False
        row = self.species(creature)
        return condition in row.immune or any(condition in _IMMUNE.get(t, ()) for t in row.tags)

    def stat(self, creature: Creature, name: str) -> int:
        """The sum of all that is granted under one name: see assets/stats.yaml."""
        if creature.build and name in ("darkvision", "low_light") and getattr(creature.build, name):
            return int(getattr(creature.build, name))
        sources = self._sources[name]
        total = _its_own(creature, sources)
        if creature.kind or creature.own:
            total += self._brought(creature, name)
        if sources.by_place and (creature.exposed or creature.footing):
            around = tuple(creature.exposed)
            granted = _from_surroundings(around, creature.footing).get(name, 0)
            aloft = _from_surroundings(around, "").get(name, 0)
            flies = granted != aloft and (
                _its_own(creature, self._sources["flies"]) or self._brought(creature, "flies")
            )
            total += aloft if flies else granted
        return total

    def _brought(self, creature: Creature, name: str) -> int:
        """What an own sheet grants, in place of a row of the catalog."""
        if creature.kind:
            return self.species(creature).grants.get(name, 0)
        return self.ancestry(creature).grants.get(name, 0) if creature.own else 0

    def _index(self, name: str) -> _Sources:
        def granting(table: Mapping[str, Granting | Terrain]) -> Grants:
            return {key: row.grants[name] for key, row in table.items() if row.grants.get(name)}

        if name not in stats() and name not in self.catalog.skills:
            raise KeyError(f"{name!r} is neither a stat in assets/stats.yaml nor a skill")
        sensed = name == "sight" or any(name in names for names in _SIXTHS.values())
        return _Sources(
            species=granting(self.catalog.creatures),
            ancestries=granting(self.catalog.ancestries),
            classes=granting(self.catalog.classes),
            conditions=granting(self.catalog.conditions),
            items=granting(item_kinds()),
            minds=granting(minds()),
            by_place=bool(sensed or granting(environments()) or granting(terrains())),
        )


def _its_own(creature: Creature, sources: _Sources) -> int:
    """Sum a stat from all but the surroundings. A monster's pack is only loot, and adds nothing."""
    if creature.species:
        total = 0 if creature.kind else sources.species.get(creature.species, 0)
    else:
        sheet, items = creature.sheet, sources.items
        total = 0 if creature.own else sources.ancestries.get(sheet.ancestry, 0)
        total += sources.classes.get(sheet.character_class, 0)
        for item in creature.pack.items if items or sources.minds else ():
            if (item.kind in items or item.mind) and (item.worn or not item.row.slot):
                total += items.get(item.kind, 0) + sources.minds.get(item.mind or "", 0)
    for key in creature.conditions:
        total += sources.conditions.get(key, 0)
    return total


@lru_cache(maxsize=1024)
def _from_surroundings(around: tuple[str, ...], footing: str) -> Grants:
    rows = [environments()[key] for key in around]
    total = Counter(terrains()[footing].grants if footing else {})
    for row in rows:
        total.update(row.grants)
    if grade := max((row.visibility for row in rows), default=0):
        total["sight"] += visibilities()[grade].sight
    for sense, names in _SIXTHS.items():
        total.update(dict.fromkeys(names, round(total[sense] * 6 / 20)))
    return dict(total)
