"""A small ruleset in the manner of fifth edition, which shares no code with the house rules.

It has advantage, saves that the defender rolls, halving resistance, a bonus action, a reaction,
slots and concentration: all through the `Ruleset` protocol alone.
"""

from functools import cached_property

from pydantic import Field

from engine.base.dice.averages import average
from engine.catalog.catalog import Catalog
from engine.catalog.effects import Afflict, Damage
from engine.catalog.powers import Power, Spell
from engine.model.events.record import Check
from engine.model.state.body import is_able
from engine.model.state.sheet import Sheet
from engine.rules.ruleset import Ruleset
from engine.rules.terms import Blow, Figures

BONUS, DIFFICULTY, SLOTS, SHIELD = 5, 13, 4, 5
SWORD = Power(id="sword", name="sword", actions=1, weapon=True, effects={"damage": "2d6+3"})
_SPELLS = {
    "blaze": {"actions": 1, "defence": "reflex", "halves": True, "effects": {"damage": 20}},
    "dart": {"actions": 0, "defence": None, "effects": {"damage": 2, "kind": "piercing"}},
    "bind": {"actions": 1, "defence": None, "effects": {"condition": "held", "lasts": "1 minute"}},
}


class SparringCatalog(Catalog):
    @cached_property
    def spells(self):
        return {k: Spell(id=k, name=k, cost=1, range=18, **row) for k, row in _SPELLS.items()}

    @cached_property
    def maneuvers(self):
        return {}


class SparringSheet(Sheet):
    slots_used: int = 0
    bonus_action_used: bool = False
    holding: list[tuple[str, str]] = Field(default_factory=list)


class Sparring(Ruleset):
    about, pools, death_roll_every = "sparring rules", ("health",), 6000
    actions, attack_actions, minor_actions = 1, 1, 0

    def character_sheet(self, calling, ancestry, dice=None, earlier=None):
        kept = earlier.model_dump(include={"rank", "xp"}) if earlier else {}
        return SparringSheet(character_class=calling, ancestry=ancestry, **kept)

    def monster_sheet(self, species):
        return SparringSheet(rank=species.level)

    def can_read(self, sheet):
        return isinstance(sheet, SparringSheet)

    def figures(self, creature):
        return Figures({"grit": (20, BONUS)}, {"armour": self.armour(creature)}, {}, {})

    def xp_needed(self, level):
        return 300 * level if level <= 20 else None

    def rest(self, creature, how):
        if how != "short":
            creature.sheet.slots_used = 0
        return self.pools

    def is_weakened(self, creature):
        return bool(creature.sheet.slots_used)

    def full(self, creature, pool):
        if creature.is_monster:
            return round(self.species(creature).health * creature.might) or 1
        return 20 + 10 * creature.sheet.rank

    def speed(self, creature):
        return self.species(creature).speed if creature.is_monster else 9

    def slowness(self, walker):
        return 1

    def endurance(self, creature):
        return 10

    def carries_up_to(self, creature, burden):
        return 70

    def roll(self, dice, bonus, difficulty):
        return Check(die=dice.die(20), bonus=bonus, difficulty=difficulty)

    def bonus(self, creature, purpose):
        return BONUS

    def is_trained(self, creature, purpose):
        return not creature.is_monster

    def check_names(self):
        return {"grit": "Grit"}

    def named_bonus(self, creature, name):
        return BONUS

    def named_check(self, dice, creature, name, difficulty):
        return self.roll(dice, BONUS, difficulty)

    def threaten(self, dice, victim, defence, force):
        return -1 - self.roll(dice, BONUS, 10 + force).margin

    def notices(self, dice, creature, sense, chance, difficulty=None):
        return 3, dice.die(20) > 10

    def brawn(self, creature):
        return 10

    def forces(self, dice, creature, door, *, kicking, difficulty=0):
        return self.roll(dice, BONUS, DIFFICULTY).passed

    def swims(self, dice, creature):
        return self.roll(dice, BONUS, 10).passed

    def has_acted(self, creature):
        bonus_action_left = self.can_pay(creature, self.catalog.spells["dart"])
        return creature.effort.done or (super().has_acted(creature) and not bonus_action_left)

    def on_new_round(self, creature):
        creature.sheet.bonus_action_used = False

    def weapons(self, creature):
        own = self.species(creature).attacks if creature.is_monster else [SWORD]
        return [power.model_copy(update={"actions": 1}) for power in own]

    def known_spells(self, creature):
        casts = creature.sheet.character_class == "mage"
        return list(self.catalog.spells.values()) if casts else []

    def magic_left(self, character):
        casts = self.known_spells(character)
        return (SLOTS - character.sheet.slots_used, SLOTS) if casts else (0, 0)

    def can_pay(self, creature, power):
        in_time = power.actions or not creature.sheet.bonus_action_used
        return bool(in_time) and power.cost <= self.magic_left(creature)[0]

    def cost_of(self, creature, power):
        return power.cost

    def on_use(self, user, power, struck):
        sheet, ended = user.sheet, []
        sheet.slots_used += power.cost
        sheet.bonus_action_used |= not power.actions
        if held := [effect.condition for effect in power.effects if isinstance(effect, Afflict)]:
            fresh = [(one.id, held[0]) for one in struck if power.spell]
            ended, sheet.holding = [each for each in sheet.holding if each not in fresh], fresh
        return ended

    def edges(self, user, power, target, at):
        advantage = not is_able(target) or at.flanking
        return {} if advantage == at.unseen else {"flanking": 4} if advantage else {"unseen": -4}

    def strike(self, dice, user, power, target, at):
        if not power.defence:
            return Blow(True, None, {})
        if power.defence != "armour":
            save = self.roll(dice("save", target.id), BONUS, DIFFICULTY)
            return Blow(not save.passed, save, {})
        edges, own = self.edges(user, power, target, at), dice("attack", user.id)
        faces = [own.die(20) for _ in range(2 if edges else 1)]
        die = min(faces) if "unseen" in edges else max(faces)
        rolled = Check(die=die, bonus=BONUS, difficulty=self.armour(target))
        if 0 <= rolled.margin < SHIELD and self.known_spells(target) and self.can_react(target):
            target.effort.reacted = True
            return Blow(False, rolled, edges)
        return Blow(rolled.passed, rolled, edges, critical=die == 20)

    def overcomes(self, dice, user, power, target):
        return not self.roll(dice, BONUS, DIFFICULTY).passed

    def attack_bonus(self, creature, power):
        return BONUS

    def damage_bonus(self, creature, power):
        return 0

    def armour(self, creature):
        return self.species(creature).armour if creature.is_monster else 15

    def chance(self, user, power, edges):
        return 0.6 + sum(edges.values()) / 20

    def usual_damage(self, user, power, target):
        return sum(average(each.damage) for each in power.effects if isinstance(each, Damage))

    def damage_taken(self, victim, amount, kind):
        resists = victim.is_monster and self.species(victim).grants.get(f"resist_{kind}", 0) > 0
        return amount // 2 if resists else amount

    def on_harm(self, dice, victim, amount):
        sheet = victim.sheet
        if not sheet.holding or self.roll(dice("save", victim.id), 0, max(10, amount // 2)).passed:
            return []
        ended, sheet.holding = sheet.holding, []
        return ended

    def fate(self, victim, health):
        if health > 0:
            return "up"
        return (
            "dead" if victim.is_monster else "fading" if "dying" in victim.conditions else "dying"
        )

    def death_roll(self, dice, victim):
        return self.roll(dice, 0, 10)

    def fate_when_tired(self, creature):
        return "dead" if creature.fatigue >= 6 else "up"

    def drain(self, victim, abilities, amount):
        return "up"
