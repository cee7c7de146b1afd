"""Fifth edition on resistance, dying, exhaustion and drained abilities."""

from collections.abc import Sequence

from engine.base.keyed_dice import Dice
from engine.catalog.tables import Ability
from engine.model.events.record import Check
from engine.model.game_time import ROUND
from engine.model.state.creature import Creature
from engine.rules.fifth.creatures import Trait
from engine.rules.fifth.sheet import sheet_of
from engine.rules.fifth.weighing import Weighing
from engine.rules.terms import DiceFor, Fate, Met

# The world's traps and hazards have their own words for some kinds of damage.
_KINDS = {
    "crushing": "bludgeoning",
    "withering": "necrotic",
    "bleeding": "slashing",
    "sonic": "thunder",
}
_DEATH_SAVE, _FATAL_EXHAUSTION = 10, 6
_RELENTLESS = "relentless endurance"


class Harm(Weighing):
    death_roll_every = ROUND
    stabilises = raises_the_dead = has_upkeep = True
    waits_for_saves = False

    def meets(self, victim: Creature, kind: str | None) -> Met:
        kind = _KINDS.get(kind or "", kind)
        natures = [held.nature for held in self.natures(victim)]
        if any(kind in nature.immune or kind in nature.absorbs for nature in natures):
            return "immune"
        worn = kind in ("cold", "fire") and self.stat(victim, f"resist_{kind}") > 0
        resists = worn or any({kind, "all"}.intersection(nature.resists) for nature in natures)
        if resists != any(kind in nature.vulnerable for nature in natures):
            return "resisted" if resists else "vulnerable"
        return ""

    def damage_taken(self, victim: Creature, amount: int, kind: str | None) -> int:
        met = self.meets(victim, kind)
        return {"immune": 0, "resisted": amount // 2, "vulnerable": amount * 2}.get(met, amount)

    def absorbs(self, victim: Creature, kind: str) -> bool:
        return any(kind in held.nature.absorbs for held in self.natures(victim))

    def stops_regeneration(self, victim: Creature, kind: str | None) -> bool:
        traits = (held.nature for held in self.natures(victim))
        return any(isinstance(trait, Trait) and kind in trait.stopped_by for trait in traits)

    def clings(
        self, dice: DiceFor, victim: Creature, amount: int, kinds: Sequence[str], *, critical: bool
    ) -> str:
        if self.has_knack(victim, "undead fortitude") and not (critical or "radiant" in kinds):
            saved = self.named_roll(
                dice("save", victim.id), victim, "constitution save", 5 + amount
            )
            return "undead fortitude" if saved.passed else ""
        used = sheet_of(victim).used
        outright = amount - self.left(victim, "health") >= self.full(victim, "health")
        if self.has_knack(victim, "relentless") and _RELENTLESS not in used and not outright:
            used[_RELENTLESS] = 1
            return _RELENTLESS
        return ""

    def fate(self, victim: Creature, health: int) -> Fate:
        if health > 0:
            return "up"
        if victim.is_monster or victim.shell or health <= -self.full(victim, "health"):
            return "dead"
        if {"dying", "stable"}.isdisjoint(victim.conditions):
            return "dying"
        return "fading" if health < 0 else "up"

    def death_roll(self, dice: Dice, victim: Creature) -> Check:
        return self.test(dice, victim, ("save", "death save"), 0, _DEATH_SAVE)

    def fate_when_tired(self, creature: Creature) -> Fate:
        return "dead" if creature.fatigue >= _FATAL_EXHAUSTION else "up"

    def drain(self, victim: Creature, abilities: tuple[Ability, ...], amount: int) -> Fate:
        if victim.is_monster:
            return "up"
        drained = sheet_of(victim).drained
        for ability in abilities:
            drained[ability] = drained.get(ability, 0) + amount
        return "dead" if any(self.profile(victim).scores[a] <= 0 for a in abilities) else "up"
