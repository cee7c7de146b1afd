"""What a condition, a monster's trait, a species or a class feature does to whoever has it.

Rolls are named by tags, and a roll has every tag that fits it:

    attack   melee attack, ranged attack, weapon attack, spell attack, strength attack
    attacked (an attack on the bearer)   attacked in melee, attacked at range, attacked from beside,
             attacked from afar
    check    strength check and so on, each skill by its name, initiative
    save     strength save and so on, save against magic, save against poisoned and so on,
             death save, concentration
    damage   (in `adds` alone)   weapon damage, strength damage, spell damage, healing, spell dc
"""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from engine.base.models import Frozen
from engine.catalog.fields import listed
from engine.catalog.riders import Roll, Words
from engine.catalog.tables import Condition
from engine.rules.fifth.deeds import Riders

Knack = Literal[
    "evasion",  # a Dexterity save for half takes none, and a failed one half
    "undead fortitude",
    "relentless",  # once between long rests, it drops to 1 health instead of 0
    "lucky",  # a 1 on a d20 is rolled again
    "keen",  # a 19 is a critical hit
    "potent",  # its cantrips do half on a miss or a passed save
    "defenceless",  # a hit from beside it is a critical hit
    "invisible",
    "sees invisible",
    "blindsight",  # it needs no light, and no sight
    "charmed",  # it cannot harm whoever gave it this
    "afraid",  # it cannot go nearer whoever gave it this
    "flees",  # it spends its turn running from whoever gave it this
    "idle",  # it loses its turn
    "no action",
    "no bonus action",
    "action or bonus",  # it has one of them in a turn, and not both
    "extra action",  # for one attack
    "one attack",  # in an action
    "no spells",
    "faltering",  # a spell fails one time in four
    "no healing",
    "best healing",  # healing dice count their highest
    "images",  # each of its `count` duplicates may take a hit
    "shielded",  # magic missiles do nothing
    "sanctuary",  # an attacker must pass a Wisdom save, or lose the attack
    "sheltered",  # nothing but whoever gave it this can touch it, as when swallowed
    "quickened",  # a spell that takes an action takes a bonus action
    "careful",  # its areas spare friends
    "disciple",  # a slot that heals restores 2 more, and its level
    "jack",  # half of its proficiency is added to skills that it lacks
    "quick hands",  # it uses any item as a bonus action
]


class Nature(Frozen):
    grants: dict[str, int] = Field(default_factory=dict)  # assets/stats.yaml, so speed is metres
    advantage: Words = ()  # tags
    disadvantage: Words = ()
    fails: Words = ()  # saves that fail with no roll
    adds: dict[str, Roll] = Field(default_factory=dict)  # by tag: "1d4", "-1d4" or "2"
    provided: Words = ()  # provisos, without which its advantage and disadvantage do not count
    resists: Words = ()  # kinds of damage, or "all"
    vulnerable: Words = ()
    immune: Words = ()  # kinds of damage, and conditions
    absorbs: Words = ()  # kinds of damage that heal it
    strikes: Riders = ()  # added to each of its hits
    once: bool = False  # they are added only once a turn
    marks: Riders = ()  # added to each hit on it by whoever gave it this
    base_armour: int = 0  # its armour class is at least this, with its Dexterity modifier
    least_armour: int = 0
    form: str = ""  # a creature whose body and attacks it has
    # Tags of the rolls that use it up, or "cast". With "failure", it is kept until it could turn a
    # failed roll into a success.
    spent_by: Words = ()
    knacks: Annotated[tuple[Knack, ...], BeforeValidator(listed)] = ()


class FifthCondition(Nature, Condition):
    """A condition's id is its name, unless it is one of the world's."""

    spell: bool = False  # it is magic, and so can be dispelled

    @model_validator(mode="before")
    @classmethod
    def _named(cls, fields: Any) -> Any:
        return {"name": fields["id"], **fields}
