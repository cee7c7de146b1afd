"""The house rules' sheets: ability scores, rest and advancement."""

from typing import cast

from pydantic import Field

from engine.base.keyed_dice import Dice
from engine.catalog.bestiary import Species
from engine.catalog.tables import Ability, Pool, rule
from engine.model.state.creature import Creature
from engine.model.state.sheet import Sheet
from engine.rules.ruleset import Ruleset
from engine.rules.terms import Rest

_BEST_SCORE = 18
_LEVELS = {2: "second", 3: "third", 4: "fourth", 5: "fifth"}


class HouseSheet(Sheet):
    abilities: dict[Ability, int] = Field(default_factory=dict)  # 10, where none is given
    drained: dict[Ability, int] = Field(default_factory=dict)


def sheet_of(creature: Creature) -> HouseSheet:
    return cast(HouseSheet, creature.sheet)


def score(creature: Creature, ability: Ability) -> int:
    sheet = cast(HouseSheet, creature.sheet)
    return sheet.abilities.get(ability, 10) - sheet.drained.get(ability, 0)


def modifier(creature: Creature, ability: Ability) -> int:
    return (score(creature, ability) - 10) // 2


class Sheets(Ruleset):
    pools = ("health", "stamina", "power")
    sheet_kind = HouseSheet

    def character_sheet(
        self, calling: str, ancestry: str, dice: Dice | None = None, earlier: Sheet | None = None
    ) -> Sheet:
        ready_made = self.catalog.classes[calling].abilities
        scores = list(ready_made.values())
        if dice:
            scores = sorted((dice.total("4d6kh3") for _ in scores), reverse=True)
        born_with = self.catalog.ancestries[ancestry].abilities
        abilities = {
            ability: max(3, min(dealt + born_with.get(ability, 0), _BEST_SCORE))
            for ability, dealt in zip(ready_made, scores, strict=True)
        }
        chosen = {"character_class": calling, "ancestry": ancestry, "abilities": abilities}
        kept = earlier.model_dump(include={"rank", "xp", "drained"}) if earlier else {}
        return self.sheet_kind.model_validate(kept | chosen)

    def monster_sheet(self, species: Species) -> Sheet:
        return HouseSheet(rank=species.level)

    def can_read(self, sheet: Sheet) -> bool:
        return type(sheet) in (HouseSheet, self.sheet_kind)

    def xp_needed(self, level: int) -> int | None:
        return rule("levels", _LEVELS[level]) if level in _LEVELS else None

    def rest(self, creature: Creature, how: Rest) -> tuple[Pool, ...]:
        sheet = sheet_of(creature)
        if how == "inn":
            sheet.drained = {}
        elif how == "long":
            mended = rule("wear", "mends")
            sheet.drained = {name: n - mended for name, n in sheet.drained.items() if n > mended}
        return ("stamina",) if how == "short" else self.pools

    def is_weakened(self, creature: Creature) -> bool:
        return bool(sheet_of(creature).drained)
