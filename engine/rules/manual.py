"""A GM's own rules: the bot keeps the map, the turns and health, and the table rolls the rest.

Creatures still need a size, a speed and senses, so they keep those of the house rules.
"""

from typing import get_args

from engine.base.keyed_dice import Dice
from engine.base.refusals import Refusal
from engine.catalog.builds import PLAIN_CLASS
from engine.catalog.effects import Damage
from engine.catalog.own.bodies import build_of
from engine.catalog.own.sheets import OwnCharacter, OwnSheet
from engine.catalog.powers import Power
from engine.catalog.saved_numbers import SavedAttack, saved_bonus
from engine.model.events import Check
from engine.model.state.creature import Creature
from engine.rules.house import House
from engine.rules.house.sheets import HouseSheet
from engine.rules.terms import Duty, Fate


class ManualSheet(HouseSheet):
    """A character made for a GM's own rules, whose numbers are in its body's `build`."""


class Manual(House):
    about = "the GM's own rules"
    sheet_kind = ManualSheet
    left_to_the_table = frozenset(get_args(Duty))
    plays_as_written = True
    offers_initiative = takes_sheets = True

    def require_playable(self, sheet: OwnSheet) -> None:
        """Any sheet will do, since the table supplies whatever it lacks."""

    def fit(self, character: Creature, own: OwnCharacter) -> None:
        if not isinstance(character.sheet, ManualSheet):
            ancestry = self.catalog.classes[PLAIN_CLASS].ancestry
            character.sheet = self.character_sheet(PLAIN_CLASS, ancestry, None, character.sheet)
        character.own, character.build = own.changed(ready_made=False), build_of(own.sheet)

    def as_own(self, character: Creature) -> OwnCharacter:
        if character.own is None:
            raise Refusal("no_own_sheet", name=character.name)
        return character.own

    def has_acted(self, creature: Creature) -> bool:
        return creature.effort.done

    def named_bonus(self, creature: Creature, name: str) -> int | None:
        builds = (creature.build, creature.kind and build_of(creature.kind))
        found = (saved_bonus(build.bonuses, name) for build in builds if build)
        return next((bonus for bonus in found if bonus is not None), None)

    def named_roll(self, dice: Dice, creature: Creature, name: str, difficulty: int) -> Check:
        """Roll a plain d20, since rolling again on a 1 or a 20 belongs to the house rules."""
        bonus = self.named_bonus(creature, name) or 0
        return Check(die=dice.die(20), bonus=bonus, difficulty=difficulty)

    def saved_attacks(self, creature: Creature) -> tuple[SavedAttack, ...]:
        """Return its own attacks. One from the bestiary has those listed, until it is given any."""
        if creature.build and creature.build.attacks:
            return creature.build.attacks
        if creature.kind:
            return build_of(creature.kind).attacks
        listed = self.species(creature).attacks if _is_from_the_bestiary(creature) else ()
        return tuple(
            SavedAttack(
                name=power.name,
                bonus=self.attack_bonus(creature, power) if power.defence else None,
                damage=wound.damage,
                kind=wound.kind or "",
                range=power.range,
                times=power.times,
            )
            for power in listed
            for wound in power.effects[:1]
            if isinstance(wound, Damage) and not power.area
        )

    def saved_armour(self, creature: Creature) -> int:
        if creature.build and creature.build.armour:
            return creature.build.armour
        return self.species(creature).armour if _is_from_the_bestiary(creature) else 0

    def weapons(self, creature: Creature) -> list[Power]:
        return [Power(name=each.name, range=each.range) for each in self.saved_attacks(creature)]

    def known_spells(self, creature: Creature) -> list[Power]:
        return []

    def damage_taken(self, victim: Creature, amount: int, kind: str | None) -> int:
        """Resist nothing, since it is the table that knows who does."""
        return amount

    def fate(self, victim: Creature, health: int) -> Fate:
        if victim.is_monster or health > 0:
            return super().fate(victim, health)
        return "down"


def _is_from_the_bestiary(creature: Creature) -> bool:
    return creature.is_monster and not (creature.build and creature.build.name)
