"""The house rules' three ways of asking the dice a question: d20, x-in-6 and 2d12."""

from typing import cast, get_args

from engine.base.keyed_dice import Dice, in_six
from engine.base.text import fold
from engine.catalog.fields import names_of
from engine.catalog.saved_numbers import bonus_name
from engine.catalog.tables import Ability, Defence, DoorKind, Pool, conditions, rule
from engine.model.events.record import Check
from engine.model.state.creature import Creature
from engine.rules.house.bodies import Bodies
from engine.rules.house.sheets import modifier, score
from engine.rules.terms import Figures, Purpose

_PHYSICAL = ("strength", "dexterity", "constitution")
_DEFENDING: dict[Defence, tuple[Ability, ...]] = {
    "armour": ("dexterity",),
    "fortitude": ("strength", "constitution"),
    "reflex": ("dexterity", "intelligence"),
    "will": ("wisdom", "charisma"),
}
_ROLLED_AS: dict[Purpose, str] = {
    "balance": "acrobatics",
    "climb": "athletics",
    "heave": "strength",
    "navigate": "survival",
    "sneak": "stealth",
    "swim": "swim",
    "tend": "medicine",
    "tinker": "thievery",
}
# A GM asks for these out of habit. We have no such skills, so the nearest ability is rolled.
_FROM_OTHER_GAMES = {
    **dict.fromkeys(("perception", "insight", "animal handling"), "wisdom"),
    **dict.fromkeys(("investigation", "arcana", "history", "nature", "religion"), "intelligence"),
    **dict.fromkeys(("persuasion", "deception", "intimidation", "performance"), "charisma"),
    "sleight of hand": "thievery",
}


class Checks(Bodies):
    borrowed_check_names = _FROM_OTHER_GAMES

    def roll(self, dice: Dice, bonus: int, difficulty: int) -> Check:
        """A 20 rolls again and adds; a 1 rolls again and takes off 20."""
        first = face = dice.die(20)
        carried = 0
        for _ in range(rule("checks", "chain")):
            if face != first or face not in (1, 20):
                break
            carried += 20 if face == 20 else -20
            face = dice.die(20)
        return Check(die=carried + face, bonus=bonus, difficulty=difficulty)

    def bonus(self, creature: Creature, purpose: Purpose) -> int:
        match purpose:
            case "endure":
                return modifier(creature, "constitution")
            case "persuade":
                return modifier(creature, "charisma")
            case "shun":
                return creature.sheet.rank
            case "spot":
                return self.rating(creature, "wisdom") + self.stat(creature, "sight")
            case "find_trap":
                knack = round(self.stat(creature, "find_trap") * 20 / 6)
                return self.rating(creature, "wisdom") + self._points(creature, "thievery") + knack
            case "struggle":
                return max(self.rating(creature, skill) for skill in ("athletics", "acrobatics"))
        return self.rating(creature, _ROLLED_AS[purpose])

    def is_trained(self, creature: Creature, purpose: Purpose) -> bool:
        return bool(self._points(creature, _ROLLED_AS[purpose]))

    def rating(self, creature: Creature, name: str) -> int:
        """Return the bonus to checks with an ability or a skill."""
        if name not in self.catalog.skills:
            sort = "physical" if name in _PHYSICAL else "mental"
            return modifier(creature, cast(Ability, name)) + self._penalty(creature, sort)
        trained = self._points(creature, name) + self.stat(creature, name)
        if name == "swim":
            # The swim check keeps its own dice and counts burden in its difficulty.
            return modifier(creature, "constitution") + trained
        return self.rating(creature, self.catalog.skills[name].ability) + trained

    def _points(self, creature: Creature, skill: str) -> int:
        """Return a creature's training in a skill, which is 0 for the untrained."""
        if creature.species:
            return 0 if skill == "swim" else creature.sheet.rank
        trained = self.calling(creature).skills.get(skill)
        return trained + creature.sheet.rank - 1 if trained else 0

    def _penalty(self, creature: Creature, sort: str) -> int:
        """Sum what bears on physical or mental checks."""
        granted = self.stat(creature, sort) + self.stat(creature, "checks")
        return granted + sum(self._strains(creature, sort).values())

    def _strains(self, creature: Creature, sort: str) -> dict[str, int]:
        """Return what a character's fatigue, drained pool and load take from a sort of check."""
        if creature.species:
            return {}
        strains = {"fatigue": rule("fatigue", "penalty") * min(creature.fatigue, 3)}
        pool: Pool = "stamina" if sort == "physical" else "power"
        left = self.left(creature, pool)
        if left <= 0:
            strains[f"no {pool} left"] = rule("pools", "empty")
        elif left * 2 <= self.full(creature, pool):
            strains[f"{pool} at half or less"] = rule("pools", "half")
        if sort == "physical":
            strains["a heavy load"] = rule("burden", "penalty") * self.burden(creature)
        return strains

    def _causes(self, creature: Creature, sort: str) -> dict[str, int]:
        causes = self._strains(creature, sort)
        for row in (conditions()[key] for key in creature.conditions):
            causes[row.name] = row.grants.get(sort, 0) + row.grants.get("checks", 0)
        causes["gear or surroundings"] = self._penalty(creature, sort) - sum(causes.values())
        return {cause: amount for cause, amount in causes.items() if amount}

    def check_names(self) -> dict[str, str]:
        skills = {
            name: row.name for key, row in self.catalog.skills.items() for name in (key, row.name)
        }
        return {ability: ability.title() for ability in get_args(Ability)} | skills

    def named_check(self, dice: Dice, creature: Creature, name: str, difficulty: int) -> Check:
        key = names_of(self.catalog.skills).get(name, name.lower())
        return self.roll(dice, self.rating(creature, key), difficulty)

    def named_bonus(self, creature: Creature, name: str) -> int | None:
        key = bonus_name(name).removesuffix(" save")
        for defence in _DEFENDING:
            if key == defence != "armour":
                return self.defence(creature, defence) - 10
        known = {fold(spelling): row for spelling, row in self.check_names().items()}
        row = known.get(self.borrowed_check_names.get(key, key))
        if row is None:
            return None
        return self.rating(creature, names_of(self.catalog.skills).get(row, row.lower()))

    def defence(self, creature: Creature, name: Defence) -> int:
        granted = self.stat(creature, name)
        if name in ("armour", "reflex"):
            granted += self.hindrance(creature, name)
        if creature.species and name == "armour":
            return self.species(creature).armour + granted
        abilities = sum(modifier(creature, ability) for ability in _DEFENDING[name])
        return 10 + abilities + (0 if name == "armour" else creature.sheet.rank) + granted

    def hindrance(self, creature: Creature, name: str) -> int:
        """Return what squeezing and damaged gear take from "attack", "armour" or "reflex"."""
        total = rule("squeezing", "penalty") * creature.squeezed
        for item in () if creature.species else creature.pack.items:
            in_use = item.damaged and (item.worn or not item.row.slot)
            if in_use and name == ("attack" if item.row.attack else "armour"):
                total += rule("wear", "penalty")
        return total

    def threaten(self, dice: Dice, victim: Creature, defence: Defence, force: int) -> int:
        return self.roll(dice, force, self.defence(victim, defence)).margin

    def notices(
        self, dice: Dice, creature: Creature, sense: str, chance: int, difficulty: int | None = None
    ) -> tuple[int, bool]:
        chance += self.stat(creature, sense)
        return chance, in_six(dice, chance)

    def brawn(self, creature: Creature) -> int:
        return score(creature, "strength")

    def forces(
        self, dice: Dice, creature: Creature, door: DoorKind, *, kicking: bool, difficulty: int = 0
    ) -> bool:
        if kicking:
            return dice.die(door.sturdiness) <= self.brawn(creature)
        chance = 1 + sum(self.brawn(creature) >= step for step in (9, 13, 16, 18))
        chance += self.stat(creature, "force") + (rule("force", "heavy") if door.heavy else 0)
        return in_six(dice, max(chance, 1))

    def swims(self, dice: Dice, creature: Creature) -> bool:
        needed = rule("swim", "difficulty") + rule("swim", "per_burden") * self.burden(creature)
        return dice.die(12) + dice.die(12) + self.rating(creature, "swim") >= needed

    def figures(self, creature: Creature) -> Figures:
        trained = (row for key, row in self.catalog.skills.items() if self._points(creature, key))
        return Figures(
            abilities={a: (score(creature, a), modifier(creature, a)) for a in get_args(Ability)},
            defences={name: self.defence(creature, name) for name in _DEFENDING},
            skills={row.name: self.rating(creature, row.id) for row in trained},
            penalties={sort: self._causes(creature, sort) for sort in ("physical", "mental")},
        )
