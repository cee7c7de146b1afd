"""The house rules' attack: the attacker rolls, and the situation adds to the roll."""

from engine.base.dice.averages import average
from engine.base.keyed_dice import Dice
from engine.catalog.effects import Damage
from engine.catalog.powers import Power
from engine.catalog.tables import rule
from engine.catalog.vocabulary import LightLevel
from engine.catalog.wilds import SQUARE
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.rules.house.arsenal import Arsenal
from engine.rules.house.sheets import modifier
from engine.rules.terms import Blow, DiceFor, Edges, Situation

_NATURAL_20 = 20
# What a roll usually has to reach. The real figure is a secret, so plans are made without it.
_USUAL_DEFENCE = 13
_GLARE: dict[LightLevel, int] = {"normal": 1, "bright": 2, "blinding": 4}
_CLUMSY = ("slashing", "crushing")


class Attacks(Arsenal):
    def strike(
        self, dice: DiceFor, user: Creature, power: Power, target: Creature, at: Situation
    ) -> Blow:
        exposed = not is_able(target) or self.stat(target, "off_guard") or at.beset
        armed = power.weapon or (user.is_monster and not power.spell)
        sneak = self.stat(user, "sneak") if armed and exposed else 0
        blow = Blow(
            hit=True,
            roll=None,
            edges={},
            bonus=self.damage_bonus(user, power) + sneak,
            scale=_force(user.might),
            share=0.5 if self._is_clumsy(user, power, at) and not _is_brawling(power) else 1,
        )
        if not power.defence:
            return blow
        edges = self.edges(user, power, target, at)
        bonus = self.attack_bonus(user, power) + sum(edges.values())
        rolled = self.roll(dice("attack", user.id), bonus, self.defence(target, power.defence))
        critical = rolled.die >= _NATURAL_20 and rolled.passed and not power.area
        return blow._replace(hit=rolled.passed, roll=rolled, edges=edges, critical=critical)

    def overcomes(self, dice: Dice, user: Creature, power: Power, target: Creature) -> bool:
        return self.threaten(dice, target, "fortitude", self.attack_bonus(user, power)) >= 0

    def attack_bonus(self, creature: Creature, power: Power) -> int:
        knack = rule("attacks", "monster") if creature.species else 0
        granted = self.stat(creature, "attack") + self.hindrance(creature, "attack")
        return self.rating(creature, power.ability) + creature.sheet.rank + knack + granted

    def damage_bonus(self, creature: Creature, power: Power) -> int:
        granted = self.stat(creature, "damage")
        if creature.species:
            return granted
        arm = modifier(creature, power.ability) + granted if power.weapon else 0
        return arm + creature.sheet.rank - 1

    def damage_scale(self, creature: Creature) -> float:
        return _force(creature.might)

    def armour(self, creature: Creature) -> int:
        return self.defence(creature, "armour")

    def chance(self, user: Creature, power: Power, edges: Edges) -> float:
        if power.defence is None:
            return 1
        bonus = self.attack_bonus(user, power) + sum(edges.values())
        chance = min(max((21 + bonus - _USUAL_DEFENCE) / 20, 0.05), 0.95)
        return (1 + chance) / 2 if power.halves else chance

    def usual_damage(self, user: Creature, power: Power, target: Creature) -> float:
        wounds = [effect for effect in power.effects if isinstance(effect, Damage)]
        dice = sum(average(wound.damage) for wound in wounds)
        if not (dice and self.can_touch(user, power, target)):
            return 0
        grants = self.species(target).grants if target.species else {}
        resisted = sum(grants.get(f"resist_{wound.kind}", 0) for wound in wounds)
        return max(max(dice + self.damage_bonus(user, power), 1) - resisted, 0) * power.times

    def edges(self, user: Creature, power: Power, target: Creature, at: Situation) -> Edges:
        """Return the modifiers to an attack, in the order that they are told. Few touch an area."""
        dodged = power.defence in ("armour", "reflex")
        grades = {
            "cover": at.screened and dodged,
            "unseen": at.unseen,
            "concealment": at.concealment,
            "helpless": power.is_aimed and not is_able(target),
            "crowded": at.crowded,
            "second": not at.adjacent and not power.reach,
            "higher": at.higher,
            "flanking": at.flanking,
        }
        edges = {name: grade * rule("attacks", name) for name, grade in grades.items() if grade}
        if at.cover and dodged:
            edges["cover"] = at.cover * rule("attacks", "cover")
        if at.higher and at.vantage:
            edges["higher"] = at.vantage
        edges |= self._elements(user, power, target, at)
        if "prone" in target.conditions and not power.area:
            edges["prone"] = rule("attacks", "prone") * (-1 if power.ranged else 1)
        if at.beset:
            edges["pack"] = self.stat(user, "pack")
        size, own = self.size_of(target), self.size_of(user).rank
        if power.larger and size.rank > own:
            edges["size"] = rule("maneuvers", "larger")
        elif dodged and power.is_aimed:
            close = {"larger": own > size.rank, "smaller": own < size.rank}.get(size.also or "")
            edges["size"] = size.to_hit if power.ranged or close else 0
        return {name: amount for name, amount in edges.items() if amount}

    def _elements(self, user: Creature, power: Power, target: Creature, at: Situation) -> Edges:
        """Return the modifiers from glare, wind and water."""
        sensitive = self.stat(user, "light_sensitive")
        glare = _GLARE.get(at.light, 0) * sensitive or (2 if at.light == "blinding" else 0)
        edges = {"glare": glare * rule("attacks", "glare")}
        if power.is_missile:
            edges["wind"] = self.stat(user, "ranged")
        if not at.in_deep:
            return edges
        if power.is_missile:
            edges["water"] = rule("water_fighting", "clumsy") * round(
                at.cells * at.cell_size / SQUARE
            )
        elif power.spell and "fire" in _kinds(power):
            edges["steam"] = rule("water_fighting", "steam")
        elif self._is_clumsy(user, power, at):
            edges["water"] = rule("water_fighting", "clumsy")
        if at.target_in_deep and self.stat(user, "aquatic") and not self.stat(target, "aquatic"):
            edges["aquatic"] = rule("water_fighting", "aquatic")
        return edges

    def _is_clumsy(self, user: Creature, power: Power, at: Situation) -> bool:
        """Whether water slows this blow. That also halves its damage, unless it is brawling."""
        if (
            not at.in_deep
            or (power.ranged and not power.reach)
            or (power.spell and not power.weapon)
        ):
            return False
        if self.stat(user, "free_moving"):
            return False
        if _is_brawling(power) or (user.is_monster and not self.has_tag(user, "armed")):
            return not self.stat(user, "aquatic")
        return not _kinds(power).isdisjoint(_CLUMSY)


def _is_brawling(power: Power) -> bool:
    """Whether it is made with bare hands, as every manoeuvre is."""
    return power.id == "fists" or power.larger is not None


def _kinds(power: Power) -> set[str | None]:
    return {effect.kind for effect in power.effects if isinstance(effect, Damage)}


def _force(might: float) -> float:
    """Return the damage multiplier for a monster's might, most of which goes into its health.

    The very weakest are met several at a time by someone alone, so their blows fall off faster.
    """
    return min((1 + 3 * might) / 4, 2 * might) if might < 1 else (1 + might) / 2
