"""What a power promises, for menus and for whatever the bot plays. No secret goes into it."""

from engine.base.dice.averages import average
from engine.catalog.own.sheets import NONMAGICAL
from engine.catalog.powers import Power
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.rules.fifth.arsenal import own
from engine.rules.fifth.profiles import Routine
from engine.rules.fifth.routines import remainders
from engine.rules.fifth.strikes import Strikes
from engine.rules.terms import Edges

# What a roll usually has to reach, and what a save usually adds.
_USUAL_ARMOUR, _USUAL_SAVE = 14, 2
# In the monster's own rounds of attacks: taking a foe out of the fight, and hampering one.
_DISABLES, _HAMPERS = 0.9, 0.25


class Weighing(Strikes):
    def chance(self, user: Creature, power: Power, edges: Edges) -> float:
        if power.defence is None:
            return 1
        if power.save:
            chance = (self.difficulty_of(user, power) - _USUAL_SAVE - 1) / 20
        else:
            chance = (21 + own(power).bonus + edges.get("cover", 0) - _USUAL_ARMOUR) / 20
        chance = min(max(chance, 0.05), 0.95)
        luck = sum(worth for name, worth in edges.items() if "advantage" in name)
        if luck:
            chance = 1 - (1 - chance) ** 2 if luck > 0 else chance**2
        return (1 + chance) / 2 if power.halves else chance

    def usual_damage(self, user: Creature, power: Power, target: Creature) -> float:
        """A weapon's counts all the attacks that the action has left."""
        deed = own(power)
        once = self._damage(power, target)
        if power.weapon and power.timing == "action" and not user.is_monster:
            made = () if power.actions else user.effort.made
            once *= max(map(len, remainders(self.routines(user), made)), default=1)
        return once + (self._damage(deed.adds, target) if deed.adds else 0)

    def _damage(self, power: Power, target: Creature) -> float:
        kind = self.profile(target).natures.get("")
        total = 0.0
        for rider in power.riders:
            usual = all(proviso.startswith("not ") for proviso in rider.when)
            dice = (rider.damage or rider.hurts) if usual and not rider.on_self else ""
            plain = power.weapon and not own(power).magic
            kinds = {rider.kind, NONMAGICAL + rider.kind if plain else ""}
            if dice and not (kind and kinds.intersection(kind.immune)):
                total += average(dice) / (2 if kind and kinds.intersection(kind.resists) else 1)
        return total * power.times + (self._damage(power.then, target) / 2 if power.then else 0)

    def merit(
        self, monster: Creature, power: Power, caught: list[Creature], foes: int, *, idle: bool
    ) -> float:
        target = caught[0]
        if power.ruling or power.timing in ("long", "reaction"):
            return 0
        attacks = {own(w).step: self._worth(monster, w, target, 0) for w in self.weapons(monster)}
        whole = self._rest_of_action(monster, (), attacks)
        worth = sum(self._worth(monster, power, one, whole or 10) for one in caught)
        if power.timing != "action" or idle or not worth:
            return worth
        made = () if power.actions else monster.effort.made
        rest = self._rest_of_action(monster, (*made, own(power).step), attacks)
        return worth + rest - self._rest_of_action(monster, made, attacks)

    def _worth(self, monster: Creature, power: Power, target: Creature, scale: float) -> float:
        if power.heals:
            return sum(average(rider.heal) for rider in power.riders if rider.heal)
        fresh = (key for key in power.inflicts if key not in target.conditions)
        rows = [self.catalog.conditions[key] for key in fresh if not self.is_immune(target, key)]
        rows = rows if is_able(target) else []
        hold = max((_DISABLES if _disables(row) else _HAMPERS for row in rows), default=0)
        if not power.hostile:
            passing = all(row.passing and row.untold for row in rows)
            # A monster that nobody could find or touch would only make the fight endless.
            evades = not {"hidden", "ethereal"}.isdisjoint(power.inflicts)
            return 0 if passing or evades else hold * scale / 2
        if any(rider.does in ("kill", "fell", "exhaust") or rider.drain for rider in power.riders):
            hold = max(hold, _HAMPERS)
        return self.chance(monster, power, {}) * (self._damage(power, target) + hold * scale)

    def _rest_of_action(
        self, monster: Creature, made: tuple[str, ...], attacks: dict[str, float]
    ) -> float:
        """The most that its weapons could still do in this action."""

        def worth(routine: Routine) -> float:
            return sum(max(attacks.get(name, 0) for name in step) for step in routine)

        single = 0 if made else max(attacks.values(), default=0)
        return max([single, *map(worth, remainders(self.routines(monster), made))])

    def flees(self, creature: Creature) -> bool:
        return self.has_knack(creature, "flees")

    def ranked_weapons(self, monster: Creature, target: Creature) -> list[Power]:
        """Those that it has time for, with whichever makes the most of its action first."""
        left = self.actions_left(monster)
        ready = [w for w in self.weapons(monster) if w.actions <= left and self.can_pay(monster, w)]
        attacks = {own(w).step: self._worth(monster, w, target, 0) for w in reversed(ready)}

        def worth(weapon: Power) -> float:
            made = (*(() if weapon.actions else monster.effort.made), own(weapon).step)
            now = self._worth(monster, weapon, target, max(attacks.values()))
            return now + self._rest_of_action(monster, made, attacks)

        return sorted(ready, key=worth, reverse=True)


def _disables(row: object) -> bool:
    knacks = set(getattr(row, "knacks", ()))
    return "helpless" in getattr(row, "grants", {}) or bool(knacks & {"idle", "flees"})
