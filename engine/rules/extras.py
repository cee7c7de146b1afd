"""What only some rules have: reactions, uses, turns of several parts. By default there is none."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.base.keyed_dice import Dice
from engine.base.refusals import Refusal
from engine.catalog.orders import Reacting
from engine.catalog.own.sheets import OwnCharacter, OwnSheet
from engine.catalog.powers import Power, Trigger
from engine.catalog.riders import Rider
from engine.model.dungeon.encounters import EncounterSpec
from engine.model.events.record import Check
from engine.model.state.creature import Creature
from engine.rules.terms import Casting, DiceFor, Met, Stage
from engine.rules.traits import Traits


class Extras(Traits):
    usual_settings: Mapping[str, Any] = {}  # that a game opens with, unless it is told otherwise
    # Ranges go by the table's rule for diagonals, nobody strikes over a friend, and rough ground
    # costs the same to all.
    counts_squares = False
    has_upkeep = False  # things happen as each creature's turn starts and ends
    takes_sheets = False  # players may bring their own characters
    waits_for_saves = True  # a player rolls their own, to end a condition or keep concentrating
    stabilises = False  # the dying become stable, rather than coming round
    raises_the_dead = False
    fatigue_penalty = 0  # on every d20 for each level, which a sleep then takes off one at a time

    def is_sound(self, creature: Creature) -> bool:
        """Whether play could have led to a sheet that has come from a file."""
        return True

    def stat_block(self, creature: Creature) -> tuple[str, ...]:
        """List, for the GM, what a monster has besides its health, armour and actions."""
        return ()

    # Players' own characters.

    def require_playable(self, sheet: OwnSheet) -> None:
        raise Refusal("no_own_characters")

    def fit(self, character: Creature, own: OwnCharacter) -> None:
        """Give a character a playable own sheet, keeping what it has earned and spent."""

    def as_own(self, character: Creature) -> OwnCharacter:
        """Return its own sheet, or else one with the numbers that it has."""
        raise Refusal("no_own_characters")

    def unplayed(self, sheet: OwnSheet) -> dict[str, list[str]]:
        """Name a sheet's "rulings", what is played "partly", and what is only "listed"."""
        return {}

    # A turn's parts.

    def left_of_turn(self, creature: Creature) -> tuple[str, ...]:
        """Name what it has besides its action, and could use to some purpose."""
        return ()

    def next_attack(self, creature: Creature, last: Power) -> Power | None:
        """Return the same attack again, if the action that it has begun allows another."""
        return None

    def on_turn_start(self, dice: DiceFor, creature: Creature) -> list[str]:
        """Roll for whatever recharges, and name what has."""
        return []

    def has_knack(self, creature: Creature, knack: str) -> bool:
        return False

    def givers_of(self, creature: Creature, knack: str) -> list[str]:
        """Return the ids of whoever gave it the conditions that have this knack."""
        return []

    # Powers.

    def variants(self, creature: Creature, power: Power) -> list[Power]:
        """Return each way to use a power that it can afford, such as with a higher slot."""
        return []

    def power_by_id(self, creature: Creature, key: str) -> Power | None:
        return None

    def answers(
        self, creature: Creature, trigger: Trigger, orders: Reacting = "when it helps"
    ) -> list[Power]:
        """Return what it would use unasked, of all that it can pay for."""
        return []

    def legendary_actions(self, monster: Creature) -> list[Power]:
        return []

    def pay(self, user: Creature, power: Power, *, countered: bool = False) -> None:
        """Note what a power spends as it is begun, whatever then comes of it."""

    def difficulty_of(self, user: Creature, power: Power) -> int:
        return power.difficulty

    def counters(self, creature: Creature) -> dict[str, tuple[int, int]]:
        """Return what is left, and full, of each slot level and each thing that has uses."""
        return {}

    def why_not(self, creature: Creature, power: Power) -> str:
        """Say why a power that has a `price` cannot be used now."""
        return ""

    def fits(self, user: Creature, power: Power, target: Creature) -> bool:
        """Whether a target meets a power's needs, and may be aimed at by this user."""
        return True

    def allows(self, user: Creature, rider: Rider, target: Creature) -> bool:
        """Judge the provisos that a blow has left on a rider, now that those before it are done."""
        return True

    def prepared(self, character: Creature) -> list[str]:
        return []

    def preparable(self, character: Creature) -> list[str]:
        return []

    def prepare(self, character: Creature, spell: str, instead_of: str) -> tuple[str, str]:
        """Swap one spell for another, both as typed, and return their names."""
        raise Refusal("no_preparing")

    def give_scroll(self, character: Creature, spell: str) -> str:
        raise Refusal("no_preparing")

    # Harm and rest.

    def clings(
        self, dice: DiceFor, victim: Creature, amount: int, kinds: Sequence[str], *, critical: bool
    ) -> str:
        """Name whatever leaves a creature at 1 health, after damage that would have felled it."""
        return ""

    def meets(self, victim: Creature, kind: str | None) -> Met:
        return ""

    def absorbs(self, victim: Creature, kind: str) -> bool:
        return False

    def stops_regeneration(self, victim: Creature, kind: str | None) -> bool:
        return kind == "fire"

    def change_full_health(self, creature: Creature, amount: int) -> None:
        """Raise or lower it until the next long rest."""

    def mends_by_resting(self, dice: Dice, creature: Creature) -> int:
        """Spend what a short rest heals with, and return the health that it restores."""
        return 0

    def gains_by_resting(self, creature: Creature) -> bool:
        """Whether a short rest would restore anything that is not a pool."""
        return False

    def defence_name(self, defence: str) -> str:
        return defence

    def initiative(self, dice: Dice, creature: Creature) -> Check:
        return Check(die=dice.die(20), bonus=0, difficulty=0)

    # Encounters.

    def cast(self, dice: Dice, spec: EncounterSpec, stage: Stage) -> list[Casting] | None:
        """Choose who plays an encounter, or give None if it is the creatures that it names."""
        return None

    def pinned(self, spec: EncounterSpec, cast: list[Casting]) -> EncounterSpec:
        """Return an encounter that will be cast as this one has been."""
        return spec

    def knows_as_written(self, spec: EncounterSpec) -> bool:
        """Whether an imported file's own creatures are from this very game."""
        return False
