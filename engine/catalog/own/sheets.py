"""A character or creature that a table brings: its numbers, and the names of things.

It belongs to no ruleset, and each makes of it what it can. Everything in it has come from a user,
so every field is bounded, and no name can hold markup. Distances are in feet, as in the files.
"""

import re
from functools import cached_property
from hashlib import blake2b
from typing import Annotated, Any, Literal, Self, get_args
from unicodedata import normalize

from pydantic import ConfigDict, Field, model_serializer

from engine.base.models import Frozen
from engine.base.text import fold, tidy
from engine.catalog.builds import MOST_ARMOUR, MOST_HEALTH
from engine.catalog.riders import Until
from engine.catalog.saved_numbers import Bonus, DamageRoll
from engine.catalog.tables import Ability

LONGEST_WORD = 40
MOST_ACTIONS, MOST_SPELLS, MOST_FEATURES, MOST_IN_A_BESTIARY = 40, 100, 80, 50
FARTHEST = 600  # feet

System = Literal["5e", "pathfinder", "shadowdark"]
CreatureType = Literal[
    "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant",
    "humanoid", "monstrosity", "ooze", "plant", "undead",
]  # fmt: skip
SizeWord = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
DamageKind = Literal[
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison",
    "psychic", "radiant", "slashing", "thunder",
]  # fmt: skip
ConditionWord = Literal[
    "blinded", "charmed", "deafened", "frightened", "grappled", "incapacitated", "paralyzed",
    "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious",
]  # fmt: skip
Gait = Literal["walk", "fly", "swim", "climb", "burrow"]
Sense = Literal["darkvision", "blindsight", "tremorsense", "truesight", "low-light"]
Mastery = Literal["graze", "push", "sap", "slow", "topple", "vex"]
Time = Literal["action", "bonus", "reaction", "legendary", "free"]

ABILITIES: tuple[Ability, ...] = get_args(Ability)
DAMAGE_KINDS: tuple[DamageKind, ...] = get_args(DamageKind)
PHYSICAL = ("bludgeoning", "piercing", "slashing")
# Before a kind of damage, it means only that of a weapon with no magic in it.
NONMAGICAL = "nonmagical "

Word = Annotated[str, Field(pattern=rf"^[^\W_](?:[^\W_]|[ '()/+-]){{0,{LONGEST_WORD - 1}}}$")]
Feet = Annotated[int, Field(ge=0, le=FARTHEST)]
Difficulty = Annotated[int, Field(ge=0, le=50)]
Uses = Annotated[int, Field(ge=0, le=200)]
Words = Annotated[tuple[Word, ...], Field(max_length=40)]


def word(text: object) -> str:
    """Keep of a name only what a `Word` can hold. It is blank if that is nothing."""
    straight = re.sub(
        "[‘’]", "'", re.sub("[‐‑–—−]", "-", tidy(normalize("NFKC", str(text or "")[:400])))
    )
    letters = (c if c.isalpha() or c.isdecimal() or c in "'()/+-" else " " for c in straight)
    kept = tidy("".join(letters))
    return re.sub(r"^[\W_]+", "", kept)[:LONGEST_WORD].strip()


def modifier(score: int) -> int:
    return (score - 10) // 2


class Sparse(Frozen):
    """It is saved with every command, so what has its default is left out."""

    model_config = ConfigDict(allow_inf_nan=False)

    @model_serializer(mode="wrap")
    def _without_defaults(self, write: Any) -> Any:
        fields = type(self).model_fields
        return {
            name: value
            for name, value in write(self).items()
            if value or fields[name].is_required() or (value == 0 and fields[name].default is None)
        }

    def changed(self, **fields: Any) -> Self:
        """Unlike `model_copy`, this checks the result, and keeps nothing that was worked out."""
        return self.model_validate(
            {key: getattr(self, key) for key in type(self).model_fields} | fields
        )


class Harm(Sparse):
    damage: DamageRoll
    kind: DamageKind | None = None


class Affliction(Sparse):
    condition: ConditionWord
    lasts: Annotated[str, Field(pattern=r"^(?:[1-9][0-9]? (?:round|minute|hour|day))?$")] = ""
    until: Until | None = None
    repeats: bool = False  # the save is made again at the end of each of the target's turns
    escape: Difficulty = 0
    along: Annotated[tuple[ConditionWord, ...], Field(max_length=3)] = ()
    up_to: SizeWord | None = None


class Outcome(Sparse):
    """What a hit or a failed save does."""

    harms: Annotated[tuple[Harm, ...], Field(max_length=4)] = ()
    conditions: Annotated[tuple[Affliction, ...], Field(max_length=4)] = ()
    push: Feet = 0
    pull: Feet = 0
    drains: bool = False  # the last of the harms lowers the target's maximum too

    def __bool__(self) -> bool:
        return bool(self.harms or self.conditions or self.push or self.pull)


class Save(Sparse):
    ability: Ability
    dc: Difficulty
    failure: Outcome = Outcome()
    halves: bool = False
    up_to: SizeWord | None = None
    only: CreatureType | None = None
    spares: Annotated[tuple[CreatureType | Literal["elf"], ...], Field(max_length=4)] = ()


class OwnAction(Sparse):
    """An attack, or anything else that is used. One that does nothing here is the GM's to rule."""

    name: Word
    time: Time | None = None  # by default an action
    bonus: Bonus | None = None  # to hit
    hit: Outcome = Outcome()
    save: Save | None = None  # with a `bonus` too, it follows a hit
    reach: Feet = 0
    range: Feet = 0
    long: Feet = 0
    area: Literal["sphere", "emanation", "cone", "line", "cube"] | None = None
    size: Feet = 0
    foes_only: bool = False
    finesse: bool = False
    magic: bool = False
    mastery: Mastery | None = None

    uses: Uses = 0  # between long rests
    short: bool = False  # a short rest gives them back
    recharge: Annotated[int, Field(ge=0, le=6)] = 0
    pool: Word | None = None  # the action whose uses it shares
    costs: Annotated[int, Field(ge=0, le=5)] = 0  # legendary actions, if more than one
    once_a_round: bool = False

    makes: Words = ()  # any one of these other actions
    casts: Words = ()  # any one of these spells, each perhaps with a level: "fireball 5"
    guard: Annotated[int, Field(ge=0, le=20)] = 0  # added to armour class against one blow
    partly: bool = False  # its text said more than is here

    @property
    def is_played(self) -> bool:
        placed = self.bonus is not None or self.area or self.range or self.reach
        does = self.hit or (self.save and self.save.failure)
        return bool((placed and does) or self.makes or self.casts or self.guard)

    @property
    def damage(self) -> str:
        harms = self.hit.harms or (
            self.save.failure.harms if self.save and self.bonus is None else ()
        )
        return "+".join(harm.damage for harm in harms)


class OwnSpell(Sparse):
    name: Word
    level: Annotated[int, Field(ge=0, le=9)] | None = None  # that it is cast at, if that is known
    free: Uses = 0  # castings a day that need no slot
    at_will: bool = False
    no_slots: bool = False  # it has only those


Step = Annotated[tuple[Word, ...], Field(min_length=1, max_length=8)]
Routine = Annotated[tuple[Step, ...], Field(min_length=1, max_length=8)]


class OwnSheet(Sparse):
    """A total of 0 is one that is not known."""

    system: System
    name: Word | None = None  # a creature's. A character's own name is kept with the character
    ancestry: Word | None = None
    classes: dict[Word, Annotated[int, Field(ge=0, le=20)]] = Field(default={}, max_length=6)
    level: Annotated[int, Field(ge=0, le=20)] = 0
    challenge: Annotated[float, Field(ge=0, le=30)] = 0
    size: SizeWord | None = None  # by default medium
    type: CreatureType | None = None  # by default humanoid
    speaks: bool = False

    abilities: dict[Ability, Annotated[int, Field(ge=1, le=30)]] = Field(default={})
    armour: Annotated[int, Field(ge=0, le=MOST_ARMOUR)] = 0
    health: Annotated[int, Field(ge=0, le=MOST_HEALTH)] = 0
    # With none, it walks 30 feet.
    speeds: dict[Gait, Annotated[int, Field(ge=0, le=200)]] = Field(default={})
    senses: dict[Sense, Feet] = Field(default={})
    initiative: Bonus | None = None
    # Whole bonuses. One that is left out is its ability's modifier.
    saves: dict[Word, Bonus] = Field(default={}, max_length=6)
    skills: dict[Word, Bonus] = Field(default={}, max_length=28)
    resists: Words = ()
    vulnerable: Words = ()
    immune: Words = ()  # kinds of damage, and conditions

    actions: Annotated[tuple[OwnAction, ...], Field(max_length=MOST_ACTIONS)] = ()
    extra_attacks: Annotated[int, Field(ge=0, le=7)] = 0
    multiattack: Annotated[tuple[Routine, ...], Field(max_length=4)] = ()
    features: Annotated[tuple[Word, ...], Field(max_length=MOST_FEATURES)] = ()
    regenerates: Uses = 0
    stopped_by: Annotated[tuple[DamageKind, ...], Field(max_length=4)] = ()
    legendary_actions: Annotated[int, Field(ge=0, le=6)] = 0
    legendary_resistance: Annotated[int, Field(ge=0, le=9)] = 0

    spells: Annotated[tuple[OwnSpell, ...], Field(max_length=MOST_SPELLS)] = ()
    slots: Annotated[tuple[Annotated[int, Field(ge=0, le=20)], ...], Field(max_length=9)] = ()
    # Slots that a short rest gives back: their level, and how many.
    pact: tuple[Annotated[int, Field(ge=1, le=9)], Annotated[int, Field(ge=1, le=9)]] | None = None
    casts_with: Ability | None = None
    spell_dc: Difficulty = 0
    spell_attack: Bonus | None = None

    @cached_property
    def digest(self) -> bytes:
        return blake2b(self.model_dump_json().encode(), digest_size=16).digest()

    # Rules look up what they have made of a sheet many times in a command, so these must be quick.
    def __hash__(self) -> int:
        return hash(self.digest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OwnSheet) and self.digest == other.digest

    @property
    def calling(self) -> str:
        return "/".join(self.classes).lower() or "adventurer"

    @property
    def noun(self) -> str:
        """A creature's name within a sentence. Only one like “Chad the Griffon” is a person's."""
        name = self.name or ""
        return name if re.search(r"^\S+ the ", name) else name.lower()

    @property
    def attacks(self) -> list[OwnAction]:
        return [action for action in self.actions if action.bonus is not None]

    def modifier(self, ability: Ability) -> int:
        return modifier(self.abilities.get(ability, 10))

    @property
    def missing(self) -> list[str]:
        """The totals that fifth edition cannot be played without."""
        totals = {"level": self.level, "armour class": self.armour, "hit points": self.health}
        return [name for name, total in totals.items() if not total]


class OwnCharacter(Sparse):
    sheet: OwnSheet
    as_read: OwnSheet | None = None  # what it was before it was corrected, if it has been
    # A hash of the name in its file, by which the next upload is known for the same character.
    origin: Annotated[str, Field(pattern="^[0-9a-f]{0,16}$")] = ""
    ready_made: bool = False  # it is one of the rules' own, corrected, and so still gains levels

    def corrected_to(self, sheet: OwnSheet) -> "OwnCharacter":
        first = self.as_read or self.sheet
        return self.changed(sheet=sheet, as_read=None if first == sheet else first)


def origin_of(name: str) -> str:
    return blake2b(fold(name).encode(), digest_size=8).hexdigest()
