"""The shape of a fifth-edition stat block. Distances are in feet."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from engine.base.models import Frozen
from engine.catalog.bestiary import Tactic, Tag
from engine.catalog.fields import listed
from engine.catalog.own.sheets import CreatureType, Gait, Sense, SizeWord
from engine.catalog.riders import Roll, Words
from engine.catalog.tables import Ability
from engine.rules.fifth.deeds import Deed
from engine.rules.fifth.natures import Nature

Six = tuple[int, int, int, int, int, int]  # Str, Dex, Con, Int, Wis, Cha
# The steps of one Multiattack. Each names an action, or several with " | " between them.
Routine = tuple[str, ...]


class Trait(Nature):
    """A row of traits.yaml."""

    id: str
    about: str = ""
    deed: Deed | None = None  # something that happens unasked, by its trigger
    stopped_by: Words = ()  # kinds of damage that stop it regenerating for a turn
    glows: str | None = None  # a source in lights.yaml
    ruling: bool = False  # the rules do nothing with it, so the GM is only told of it


class Casting(Frozen):
    ability: Ability
    dc: int = 0  # by default, worked out from the ability
    attack: int | None = None
    # For its Spellcasting action: uses a day, or 0 for at will. A level may follow a name.
    spells: dict[str, int] = Field(default_factory=dict)


class StatBlock(Frozen):
    """A creature's id is its name, in lower case."""

    id: str
    plural: str = ""  # where adding an s would be wrong
    about: str = ""  # a line of our own, on how it looks or fights
    size: SizeWord
    type: CreatureType
    alignment: Literal["lawful", "neutral", "chaotic"] = "neutral"
    challenge: float
    armour: int
    health: int
    hit_dice: Roll = ""
    initiative: int
    speed: dict[Gait, int]
    scores: Six
    saves: Six
    skills: dict[str, int] = Field(default_factory=dict)
    senses: dict[Sense, int] = Field(default_factory=dict)
    resists: Words = ()
    vulnerable: Words = ()
    immune: Words = ()
    traits: Words = ()
    legendary_resistance: int = 0
    legendary_actions: int = 0  # in a round
    casting: Casting | None = None
    multiattack: tuple[Routine, ...] = ()  # the routines that it can choose between
    actions: dict[str, Deed] = Field(default_factory=dict)  # of every timing, by name
    # How the bot plays it and shows it. See assets/house/bestiary.yaml.
    icon: str
    tactic: Tactic = "brute"
    tags: Annotated[tuple[Tag, ...], BeforeValidator(listed)] = ()
    morale: int = 8
    temper: int = 0
    sound: str = ""
    disguise: str | None = None


class Part(Frozen):
    """The creatures that can play one of those that adventures name. See parts.yaml."""

    id: str
    kin: Words
    others: Words = ()


class OlderName(Frozen):
    id: str
    now: str
    stand_in: bool = False
