"""Fifth edition's d20 tests: checks and saves, with whatever gives advantage or adds a die."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from engine.base.dice import total
from engine.base.keyed_dice import Dice
from engine.base.text import fold
from engine.catalog.fields import difficulty_for
from engine.catalog.own.sheets import ABILITIES
from engine.catalog.saved_numbers import bonus_name
from engine.catalog.tables import Ability, Defence, DoorKind
from engine.model.events.record import Check
from engine.model.state.creature import Creature
from engine.rules.fifth.bodies import Bodies
from engine.rules.fifth.formulas import filled
from engine.rules.fifth.judging import Facts, holds
from engine.rules.terms import Figures, Purpose

# For each, the creature uses whichever it is best at.
_ROLLED_AS: dict[Purpose, tuple[str, ...]] = {
    "balance": ("acrobatics",),
    "climb": ("athletics",),
    "endure": ("constitution",),
    "find_trap": ("perception", "investigation"),
    "heave": ("athletics",),
    "navigate": ("survival",),
    "persuade": ("persuasion", "intimidation"),
    "shun": ("wisdom",),
    "sneak": ("stealth",),
    "spot": ("perception",),
    "struggle": ("athletics", "acrobatics"),
    "swim": ("athletics",),
    "tend": ("medicine",),
    "tinker": ("sleight of hand",),
}
_SAVED_WITH: dict[str, Ability] = {
    "fortitude": "constitution",
    "reflex": "dexterity",
    "will": "wisdom",
}
_STUCK, _HEAVY, _ROUGH_WATER, _HARDEST_TO_NOTICE = 15, 20, 10, 20


@dataclass
class Luck:
    """All that bears on one d20, each by the name of its cause."""

    advantage: list[str] = field(default_factory=list)
    disadvantage: list[str] = field(default_factory=list)
    adds: dict[str, str] = field(default_factory=dict)  # rolls
    saviours: dict[str, str] = field(default_factory=dict)  # rolls that are kept for a failure
    fails: bool = False

    @property
    def net(self) -> int:
        return bool(self.advantage) - bool(self.disadvantage)


class D20(Bodies):
    def roll(self, dice: Dice, bonus: int, difficulty: int) -> Check:
        return Check(die=dice.die(20), bonus=bonus, difficulty=difficulty)

    def luck(self, bearer: Creature, tags: Collection[str], facts: Facts, into: Luck) -> Luck:
        """Add what a creature's conditions, traits and features do to a roll with these tags."""
        wanted = set(tags)
        for name, nature, giver in self.natures(bearer):
            if not (nature.advantage or nature.disadvantage or nature.fails or nature.adds):
                continue
            good, bad = wanted & set(nature.advantage), wanted & set(nature.disadvantage)
            if (good or bad) and holds(nature.provided, facts._replace(giver=giver)):
                called = getattr(nature, "name", name)
                into.advantage += [called] if good else []
                into.disadvantage += [called] if bad else []
            into.fails |= not wanted.isdisjoint(nature.fails)
            for tag in [tag for tag in nature.adds if tag in wanted][:1]:
                kept = into.saviours if "failure" in nature.spent_by else into.adds
                kept[name] = filled(nature.adds[tag], self.profile(bearer).values)
        return into

    def use_up(self, bearer: Creature, tags: Collection[str], facts: Facts) -> None:
        """End the conditions that one such roll spends."""
        for name, nature, giver in self.natures(bearer):
            spent = not set(tags).isdisjoint(nature.spent_by) and "failure" not in nature.spent_by
            if spent and holds(nature.provided, facts._replace(giver=giver)):
                drop(bearer, name)

    def d20(
        self, dice: Dice, roller: Creature, bonus: int, difficulty: int, luck: Luck
    ) -> tuple[Check, dict[str, int]]:
        """Make a d20 test, and return it with what each cause added."""
        faces = [dice.die(20) for _ in range(2 if luck.net else 1)]
        if 1 in faces and self.has_knack(roller, "lucky"):
            faces[faces.index(1)] = dice.die(20)
        die, *others = sorted(faces, reverse=luck.net > 0)
        added = {name: total(roll, dice.die) for name, roll in luck.adds.items()}
        if roller.fatigue:
            added["exhaustion"] = self.fatigue_penalty * roller.fatigue
        for name, roll in luck.saviours.items():
            short = difficulty - die - bonus - sum(added.values())
            if 0 < short <= total(roll, lambda sides: sides) and die > 1 and not luck.fails:
                added[name] = total(roll, dice.die)
                drop(roller, name)
        check = Check(
            die=die,
            bonus=bonus + sum(added.values()),
            difficulty=difficulty,
            dropped=others[0] if others else None,
            forced=False if luck.fails else None,
        )
        return check, added

    def test(
        self, dice: Dice, roller: Creature, tags: Collection[str], bonus: int, difficulty: int
    ) -> Check:
        facts = Facts(self, roller, roller)
        luck = self.luck(roller, tags, facts, Luck())
        self.use_up(roller, tags, facts)
        return self.d20(dice, roller, bonus, difficulty, luck)[0]

    # Checks.

    def rating(self, creature: Creature, name: str) -> int:
        """Return the bonus to a check with an ability or a skill."""
        who, skill = self.profile(creature), self.catalog.skills.get(name)
        granted = self.stat(creature, "checks")
        if skill is None:
            return who.modifier(_ability(name)) + granted
        half = who.proficiency // 2 if self.has_knack(creature, "jack") else 0
        own = who.skills.get(name, who.modifier(skill.ability) + half)
        return own + granted + self.stat(creature, name)

    def _check(self, dice: Dice, roller: Creature, name: str, dc: int, edge: int = 0) -> Check:
        skill = self.catalog.skills.get(name)
        tags = ("check", name, f"{skill.ability if skill else name} check")
        return self.test(dice, roller, tags, self.rating(roller, name) + edge, dc)

    def _best_for(self, creature: Creature, purpose: Purpose) -> str:
        return max(_ROLLED_AS[purpose], key=lambda name: self.rating(creature, name))

    def bonus(self, creature: Creature, purpose: Purpose) -> int:
        return self.rating(creature, self._best_for(creature, purpose))

    def is_trained(self, creature: Creature, purpose: Purpose) -> bool:
        """Any character can swim. Locks and traps need tools, which the world asks after."""
        if purpose == "swim":
            return not creature.is_monster
        if purpose == "tinker" and creature.sheet.character_class == "rogue":
            return True
        return not self.profile(creature).skills.keys().isdisjoint(_ROLLED_AS[purpose])

    def check(
        self, dice: Dice, creature: Creature, purpose: Purpose, difficulty: int, edge: int = 0
    ) -> Check:
        return self._check(dice, creature, self._best_for(creature, purpose), difficulty, edge)

    def check_names(self) -> dict[str, str]:
        names = [*ABILITIES, *self.catalog.skills, *(f"{name} save" for name in ABILITIES)]
        return {name: name.capitalize() for name in names}

    def named_check(self, dice: Dice, creature: Creature, name: str, difficulty: int) -> Check:
        return self.named_roll(dice, creature, name, difficulty)

    def _key(self, name: str) -> str | None:
        first, _, rest = (key := fold(bonus_name(name))).partition(" ")
        if first in _SAVED_WITH and rest in ("", "save"):
            return f"{_SAVED_WITH[first]} save"
        return key if key in self.check_names() else None

    def named_bonus(self, creature: Creature, name: str) -> int | None:
        if (key := self._key(name)) is None:
            return None
        if key.endswith(" save"):
            return self.profile(creature).saves[_ability(key)]
        return self.rating(creature, key)

    def named_roll(self, dice: Dice, creature: Creature, name: str, difficulty: int) -> Check:
        return self.save_to_end(dice, creature, name, difficulty, "")

    def save_to_end(
        self, dice: Dice, creature: Creature, name: str, difficulty: int, about: str
    ) -> Check:
        key = self._key(name)
        if key is None:
            return self.test(dice, creature, ("check",), 0, difficulty)
        if not key.endswith(" save"):
            return self._check(dice, creature, key, difficulty)
        ending = creature.endings.get(about)
        magic = ["magic"] if ending and ending.given and ending.given.magic else []
        tags = (*save_tags(_ability(key), [about, *magic]), about)
        return self.test(
            dice, creature, tags, self.profile(creature).saves[_ability(key)], difficulty
        )

    def concentration_save(self, damage: int) -> tuple[str, int]:
        name, difficulty = super().concentration_save(damage)
        return name, min(difficulty, 30)

    def initiative(self, dice: Dice, creature: Creature) -> Check:
        tags = ("initiative", "check", "dexterity check")
        return self.test(dice, creature, tags, self.profile(creature).initiative, 0)

    # The world's own questions.

    def threaten(self, dice: Dice, victim: Creature, defence: Defence, force: int) -> int:
        if defence == "armour":
            return self.roll(dice, force, self.armour(victim)).margin
        saved = self.named_roll(dice, victim, defence, 10 + force)
        return -1 - saved.margin if saved.passed else max(-1 - saved.margin, 0)

    def defence_name(self, defence: str) -> str:
        return f"{_SAVED_WITH[defence].title()} save" if defence in _SAVED_WITH else defence

    def notices(
        self, dice: Dice, creature: Creature, sense: str, chance: int, difficulty: int | None = None
    ) -> tuple[int, bool]:
        purpose: Purpose = "spot" if sense == "listen" else "find_trap"
        difficulty = difficulty or min(difficulty_for(chance), _HARDEST_TO_NOTICE)
        edge = round(self.stat(creature, sense) * 20 / 6)
        rolled = self.check(dice, creature, purpose, difficulty, edge)
        odds = round(6 * (21 + rolled.bonus - difficulty) / 20)
        return max(0, min(odds, 6)), rolled.passed

    def forces(
        self, dice: Dice, creature: Creature, door: DoorKind, *, kicking: bool, difficulty: int = 0
    ) -> bool:
        """A door's own difficulty is cut to what a 20 would reach, so that none ends a game."""
        usual = _HEAVY if door.heavy else _STUCK
        most = 20 + self.bonus(creature, "heave")
        return self.check(dice, creature, "heave", min(difficulty or usual, most)).passed

    def swims(self, dice: Dice, creature: Creature) -> bool:
        return self.check(dice, creature, "swim", _ROUGH_WATER).passed

    def figures(self, creature: Creature) -> Figures:
        who = self.profile(creature)
        listed = creature.own.sheet.features if creature.own else ()
        casts = {"spell save DC": who.spell_dc} if who.prepared or who.innate else {}
        return Figures(
            abilities={name: (who.scores[name], who.modifier(name)) for name in ABILITIES},
            defences={"armour": self.armour(creature), "proficiency": who.proficiency, **casts},
            skills={name: self.rating(creature, name) for name in sorted(who.skills)},
            penalties={},
            saves={name: who.saves[name] for name in ABILITIES},
            features=tuple(dict.fromkeys(filter(None, (*who.natures, *map(str.lower, listed))))),
        )


def save_tags(ability: Ability, against: Iterable[str]) -> tuple[str, ...]:
    return "save", f"{ability} save", *(f"save against {each}" for each in against)


def drop(creature: Creature, condition: str) -> None:
    """End a condition that a roll has spent. Its timer, if it had one, then finds nothing."""
    if condition in creature.conditions:
        creature.conditions.remove(condition)
        creature.endings.pop(condition, None)


def _ability(name: str) -> Ability:
    return next(ability for ability in ABILITIES if name.startswith(ability))
