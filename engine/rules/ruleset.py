"""What the engine asks of a game's rules. Nothing outside `engine.rules` knows which they are."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from engine.base.keyed_dice import Dice
from engine.catalog.bestiary import Species
from engine.catalog.builds import Build
from engine.catalog.effects import ENERGY, Damage
from engine.catalog.goods import ItemKind
from engine.catalog.powers import Power
from engine.catalog.saved_numbers import SavedAttack
from engine.catalog.tables import Ability, Defence, DoorKind, Pool, rule
from engine.catalog.vocabulary import Health
from engine.model.dungeon.written import WrittenTrap
from engine.model.events.record import Check
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.model.state.sheet import Sheet
from engine.rules.extras import Extras
from engine.rules.terms import (
    STRAINED,
    Blow,
    DiceFor,
    Duty,
    Edges,
    Ended,
    Fate,
    Figures,
    Purpose,
    Rest,
    Situation,
)

_WOUNDS: tuple[tuple[float, Health], ...] = (
    (0, "down"),
    (rule("pools", "critical") / 100, "critical"),
    (rule("pools", "bloodied") / 100, "bloodied"),
)


class Ruleset(Extras, ABC):
    """A method with a body here is a default, which most rulesets can keep."""

    about: str  # a few words for the table, such as "the GM's own rules"
    pools: tuple[Pool, ...]  # those that it counts. A loss from any other is ignored
    actions: int  # in a turn. A dash takes one
    attack_actions: int
    minor_actions: int  # to open a door, say, or drink a potion
    struggle_actions = 1
    death_roll_every: int  # milliseconds
    short_rest = rule("rest", "short")  # minutes
    borrowed_check_names: Mapping[str, str] = {}  # from other games, each to one of its own
    left_to_the_table: frozenset[Duty] = frozenset()
    plays_as_written = False  # an imported file's own monsters and traps, and not our stand-ins
    offers_initiative = False  # the table may take turns one by one, instead of by sides

    def rolls_as_written(self, trap: WrittenTrap) -> bool:
        return self.plays_as_written

    def runs(self, duty: Duty) -> bool:
        return duty not in self.left_to_the_table

    @property
    def needs_gm(self) -> bool:
        return bool(self.left_to_the_table)

    # Sheets, rest and advancement.

    @abstractmethod
    def character_sheet(
        self, calling: str, ancestry: str, dice: Dice | None = None, earlier: Sheet | None = None
    ) -> Sheet:
        """Make a sheet, rolled if there are dice. It keeps all that an earlier one has earned."""

    @abstractmethod
    def monster_sheet(self, species: Species) -> Sheet: ...

    @abstractmethod
    def can_read(self, sheet: Sheet) -> bool:
        """Whether a sheet will do. If not, it is replaced when a game changes to these rules."""

    @abstractmethod
    def figures(self, creature: Creature) -> Figures: ...

    @abstractmethod
    def xp_needed(self, level: int) -> int | None: ...

    def can_advance(self, creature: Creature) -> bool:
        """A character from a file gains its levels there, and is then uploaded again."""
        needed = self.xp_needed(creature.sheet.rank + 1)
        ours = creature.own is None or creature.own.ready_made
        return ours and needed is not None and creature.sheet.xp >= needed

    def advance(self, character: Creature) -> None:
        character.sheet.rank += 1

    def next_level_at(self, character: Creature) -> int | None:
        return self.xp_needed(character.sheet.rank + 1)

    @abstractmethod
    def rest(self, creature: Creature, how: Rest) -> tuple[Pool, ...]:
        """Restore on the sheet what such a rest does, and return the pools that it refills."""

    @abstractmethod
    def is_weakened(self, creature: Creature) -> bool:
        """Whether the sheet has lost anything that a night at the inn would restore."""

    # The body's numbers.

    @abstractmethod
    def full(self, creature: Creature, pool: Pool) -> int:
        """The size of a pool, which is at least 1 even for one that is not counted."""

    def build_of(self, creature: Creature) -> Build:
        """Return a creature's own build, or one that changes none of its numbers."""
        kind = self.species(creature) if creature.is_monster else self.ancestry(creature)
        health = self.full(creature, "health")
        return creature.build or Build(health=health, speed=kind.speed, size=kind.size)

    def left(self, creature: Creature, pool: Pool) -> int:
        return self.full(creature, pool) - creature.lost.get(pool, 0)

    def share_left(self, creature: Creature, pool: Pool = "health") -> float:
        return self.left(creature, pool) / self.full(creature, pool)

    def health_of(self, creature: Creature) -> Health:
        share = self.share_left(creature)
        return next(
            (name for most, name in _WOUNDS if share <= most), "hurt" if share < 1 else "unhurt"
        )

    @abstractmethod
    def speed(self, creature: Creature) -> float:
        """Metres a round."""

    @abstractmethod
    def slowness(self, walker: Creature) -> float:
        """What load and weariness multiply the time of a step by, outside a fight."""

    @abstractmethod
    def endurance(self, creature: Creature) -> int:
        """How long it lasts without air or water, where 10 is usual."""

    @abstractmethod
    def carries_up_to(self, creature: Creature, burden: int) -> float:
        """The most kilograms at a burden, which is an index into BURDENS."""

    def burden(self, creature: Creature, extra: float = 0) -> int:
        if creature.species:
            return 0
        kg = creature.pack.kg + extra
        if creature.exposed:
            kg *= 1 + self.stat(creature, "weight") / 100
        for burden in range(3):
            if kg <= self.carries_up_to(creature, burden):
                return burden
        return 3

    def can_lift(self, creature: Creature, kg: float) -> bool:
        return not kg or self.burden(creature, kg) <= STRAINED

    # Checks and saves.

    @abstractmethod
    def roll(self, dice: Dice, bonus: int, difficulty: int) -> Check:
        """Make a bare check, as for a trap that has no sheet."""

    @abstractmethod
    def bonus(self, creature: Creature, purpose: Purpose) -> int:
        """How good a creature is at something. The party's best at it is the one to try."""

    @abstractmethod
    def is_trained(self, creature: Creature, purpose: Purpose) -> bool: ...

    def check(
        self, dice: Dice, creature: Creature, purpose: Purpose, difficulty: int, edge: int = 0
    ) -> Check:
        return self.roll(dice, self.bonus(creature, purpose) + edge, difficulty)

    @abstractmethod
    def check_names(self) -> dict[str, str]:
        """Map each spelling of an ability or skill to the name that `named_check` takes."""

    @abstractmethod
    def named_check(self, dice: Dice, creature: Creature, name: str, difficulty: int) -> Check: ...

    @abstractmethod
    def named_bonus(self, creature: Creature, name: str) -> int | None:
        """Return the bonus for a check or a save as a table names it, or None if none is known."""

    def named_roll(self, dice: Dice, creature: Creature, name: str, difficulty: int) -> Check:
        """Roll a check or a save as a table names it, such as "Dex save". Unknown, it is at +0."""
        return self.roll(dice, self.named_bonus(creature, name) or 0, difficulty)

    def save_to_end(
        self, dice: Dice, creature: Creature, name: str, difficulty: int, about: str
    ) -> Check:
        """Roll a save that is `about` a condition that the creature has, or "concentration"."""
        return self.named_roll(dice, creature, name, difficulty)

    def concentration_save(self, damage: int) -> tuple[str, int]:
        """Return the save that a wound asks of someone who is concentrating, and its difficulty."""
        return "Constitution save", max(10, damage // 2)

    @abstractmethod
    def threaten(self, dice: Dice, victim: Creature, defence: Defence, force: int) -> int:
        """Roll a save against a trap or hazard. Return the margin of harm: below 0 is a save."""

    @abstractmethod
    def notices(
        self, dice: Dice, creature: Creature, sense: str, chance: int, difficulty: int | None = None
    ) -> tuple[int, bool]:
        """Try for what anyone would notice `chance` times in 6. Return its own chance, and luck.

        A `difficulty` is the same thing as its author wrote it.
        """

    @abstractmethod
    def brawn(self, creature: Creature) -> int:
        """A score by which to rank who should dig, or try a door first."""

    @abstractmethod
    def forces(
        self, dice: Dice, creature: Creature, door: DoorKind, *, kicking: bool, difficulty: int = 0
    ) -> bool:
        """Try a door. A `difficulty` is one that an imported file gives it."""

    @abstractmethod
    def swims(self, dice: Dice, creature: Creature) -> bool: ...

    # Turns, weapons and spells.

    def actions_left(self, creature: Creature) -> int:
        return self.actions - creature.effort.used.actions

    def actions_to_attack(self, creature: Creature) -> int:
        return self.attack_actions

    def spare_actions(self, creature: Creature, power: Power) -> int:
        """How many actions may have been spent in all, on dashes too, before a power is used."""
        return self.actions - power.actions

    def item_actions(self, creature: Creature, item: ItemKind) -> int:
        return self.attack_actions if item.costs else self.minor_actions

    def on_item(self, creature: Creature, actions: int) -> None:
        """Note that an item has been used in a fight, for so many actions."""

    def has_acted(self, creature: Creature) -> bool:
        """Whether its turn is over. What is left after an attack is not worth waiting for."""
        return creature.effort.done or self.actions_left(creature) < self.attack_actions

    def has_a_turn(self, creature: Creature) -> bool:
        return is_able(creature) and not self.has_acted(creature)

    def can_react(self, creature: Creature) -> bool:
        ready = self.runs("attacks") and is_able(creature) and not creature.effort.reacted
        return ready and not self.stat(creature, "off_guard") and not self.stat(creature, "blind")

    def on_new_round(self, creature: Creature) -> None:
        """Give back on the sheet whatever a creature has once a round, such as a bonus action."""

    @abstractmethod
    def weapons(self, creature: Creature) -> list[Power]:
        """Return a creature's weapons, with the one that it would strike with first."""

    @abstractmethod
    def known_spells(self, creature: Creature) -> list[Power]: ...

    def plain_attacks(self, creature: Creature) -> list[Power]:
        """What “Attack” chooses from: weapons, and spells that cost nothing."""
        free = (spell for spell in self.known_spells(creature) if spell.hostile and not spell.cost)
        return [*self.weapons(creature), *(s for s in free if self.can_cast(creature, s))]

    def every_power(self, creature: Creature) -> list[Power]:
        """Return all that it can do, at any time, for a stat block."""
        return [*self.weapons(creature), *self.known_spells(creature)]

    def maneuvers(self, creature: Creature) -> list[Power]:
        return list(self.catalog.maneuvers.values())

    def parting_blow(self, creature: Creature) -> Power | None:
        """Return what it makes an attack of opportunity with."""
        return next((weapon for weapon in self.weapons(creature) if not weapon.ranged), None)

    def flees(self, creature: Creature) -> bool:
        return "frightened" in creature.conditions

    def ranked_weapons(self, monster: Creature, target: Creature) -> list[Power]:
        return self.weapons(monster)

    def merit(
        self, monster: Creature, power: Power, caught: list[Creature], foes: int, *, idle: bool
    ) -> float:
        """How much better than its weapons a monster's power would be. The target comes first.

        It is `idle` if its weapons reach nobody, and it knows of so many `foes`.
        """
        if power.heals:
            return 1
        fresh = [set(power.inflicts).isdisjoint(one.conditions) for one in caught]
        return fresh[0] and (not power.area or sum(fresh) >= min(2, foes))

    def saved_attacks(self, creature: Creature) -> tuple[SavedAttack, ...]:
        """Return the attacks that are rolled as they were typed, where the table runs attacks."""
        return ()

    def saved_armour(self, creature: Creature) -> int:
        """Return what such an attack must reach, or 0 if only the table knows."""
        return 0

    def can_cast(self, creature: Creature, power: Power) -> bool:
        """Whether there is magic enough for it here."""
        if not (creature.exposed and power.is_magic):
            return True
        limit = self.stat(creature, "spell_limit") or power.cost
        return not self.stat(creature, "no_magic") and power.cost <= limit

    @abstractmethod
    def magic_left(self, character: Creature) -> tuple[int, int]:
        """Return what a caster has to spend, left and full, or (0, 0) for one with no magic."""

    @abstractmethod
    def can_pay(self, creature: Creature, power: Power) -> bool: ...

    @abstractmethod
    def cost_of(self, creature: Creature, power: Power) -> int:
        """What a power takes from its pool."""

    def on_use(self, user: Creature, power: Power, struck: list[Creature]) -> Ended:
        """Note on the sheet what using a power has spent or begun: a slot, or concentration."""
        return []

    @abstractmethod
    def edges(self, user: Creature, power: Power, target: Creature, at: Situation) -> Edges: ...

    @abstractmethod
    def strike(
        self, dice: DiceFor, user: Creature, power: Power, target: Creature, at: Situation
    ) -> Blow:
        """Resolve a power against one target, with whichever side's dice the rules roll."""

    @abstractmethod
    def overcomes(self, dice: Dice, user: Creature, power: Power, target: Creature) -> bool:
        """Whether a hit's further effects, such as a poison, take hold."""

    @abstractmethod
    def attack_bonus(self, creature: Creature, power: Power) -> int: ...

    @abstractmethod
    def damage_bonus(self, creature: Creature, power: Power) -> int: ...

    def damage_scale(self, creature: Creature) -> float:
        """What a monster's damage is multiplied by, where it has been fitted to the party."""
        return 1

    @abstractmethod
    def armour(self, creature: Creature) -> int: ...

    @abstractmethod
    def chance(self, user: Creature, power: Power, edges: Edges) -> float:
        """The share of a power's effect to expect. It must not betray the target's defences."""

    @abstractmethod
    def usual_damage(self, user: Creature, power: Power, target: Creature) -> float:
        """Estimate the damage of a hit. It counts what the species resists, but no secret state."""

    def can_touch(self, user: Creature, power: Power, target: Creature) -> bool:
        if bool(self.stat(user, "ethereal")) == bool(self.stat(target, "ethereal")):
            return True
        return any(isinstance(each, Damage) and each.kind in ENERGY for each in power.effects)

    # Harm.

    @abstractmethod
    def damage_taken(self, victim: Creature, amount: int, kind: str | None) -> int:
        """What is left of some damage after the victim's resistance to its kind."""

    def on_harm(self, dice: DiceFor, victim: Creature, amount: int) -> Ended:
        return []

    @abstractmethod
    def fate(self, victim: Creature, health: int) -> Fate:
        """What it means to be brought to this much health, which may be below 0."""

    @abstractmethod
    def death_roll(self, dice: Dice, victim: Creature) -> Check: ...

    @abstractmethod
    def fate_when_tired(self, creature: Creature) -> Fate: ...

    @abstractmethod
    def drain(self, victim: Creature, abilities: tuple[Ability, ...], amount: int) -> Fate:
        """Lower ability scores on the sheet."""
