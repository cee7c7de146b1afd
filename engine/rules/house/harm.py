"""The house rules on resistance, dying, fatigue and drained abilities."""

from engine.base.keyed_dice import Dice
from engine.catalog.tables import Ability, rule, stats
from engine.model.events.record import Check
from engine.model.game_time import MINUTE
from engine.model.state.creature import Creature
from engine.rules.house.attacks import Attacks
from engine.rules.house.sheets import score, sheet_of
from engine.rules.terms import Fate


class Harm(Attacks):
    death_roll_every = rule("dying", "minutes") * MINUTE

    def damage_taken(self, victim: Creature, amount: int, kind: str | None) -> int:
        name = f"resist_{kind}"
        return max(amount - self.stat(victim, name), 0) if amount and name in stats() else amount

    def fate(self, victim: Creature, health: int) -> Fate:
        if health > 0:
            return "up"
        if victim.is_monster or victim.shell or health <= -self.full(victim, "health"):
            return "dead"
        if "dying" not in victim.conditions:
            return "dying"
        return "fading" if health < 0 else "down"

    def death_roll(self, dice: Dice, victim: Creature) -> Check:
        return self.named_check(dice, victim, "constitution", rule("dying", "difficulty"))

    def fate_when_tired(self, creature: Creature) -> Fate:
        if creature.fatigue >= rule("fatigue", "dead"):
            return "dead"
        return "down" if creature.fatigue >= rule("fatigue", "unconscious") else "up"

    def drain(self, victim: Creature, abilities: tuple[Ability, ...], amount: int) -> Fate:
        drained = sheet_of(victim).drained
        for each in abilities:
            drained[each] = drained.get(each, 0) + min(amount, score(victim, each))
        if score(victim, "constitution") <= 0:
            return "dead"
        return "down" if any(score(victim, each) <= 0 for each in abilities) else "up"
