"""The one vocabulary of effects, shared by traps, items, features, weapons and spells.

Each kind is known by its first field. `engine.mechanics.effects` carries them out.
"""

import re
from collections.abc import Iterable
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from engine.base.grid import SIDES, Side, dungeon_of, edge_key, level_ref
from engine.base.models import Frozen
from engine.base.text import fold
from engine.catalog.fields import (
    CellName,
    ConditionName,
    DiceText,
    Duration,
    EnvironmentName,
    FlagText,
    HazardName,
    LampName,
    Metres,
    Prose,
    ShortName,
    SideName,
    TerrainName,
    listed,
    words,
)
from engine.catalog.tables import Ability, Defence, Pool

Tint = Literal["red", "orange", "green", "blue", "violet", "white"]
# The kinds of damage that cross between the ethereal and the world.
ENERGY = ("fire", "cold", "lightning", "radiant", "force")
Drained = Literal[Ability, "all"]
PoolName = Annotated[Pool, words("a pool", get_args(Pool))]


class Landing(Frozen):
    """A cell on some level: of the same dungeon, unless another is named."""

    dungeon: str = ""
    level: int = Field(ge=1)
    at: CellName
    facing: SideName | None = None

    def level_from(self, here: str) -> str:
        return level_ref(self.dungeon or dungeon_of(here), self.level)


class DoorAt(Frozen):
    """Every door of a cell, “F3”, or the one on a side, “F3 east”. On this level, by default."""

    dungeon: str = ""
    level: int | None = Field(default=None, ge=1)
    at: CellName
    side: SideName | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        fields = value if isinstance(value, dict) else {"at": value}
        if fields.get("dungeon") and not fields.get("level"):
            raise ValueError("a door in another dungeon needs a “level”.")
        if isinstance(fields.get("at"), str):
            named = re.fullmatch(r"(.*[0-9]) ([a-z]+)", fold(fields["at"]))
            return {**fields, "at": named[1], "side": named[2]} if named else fields
        return fields

    def level_from(self, here: str) -> str:
        number = self.level or int(here.rpartition(":")[2])
        return level_ref(self.dungeon or dungeon_of(here), number)

    @property
    def edges(self) -> list[str]:
        sides: tuple[Side, ...] = (self.side,) if self.side else SIDES
        return [edge_key(self.at, side) for side in sides]


class Damage(Frozen):
    damage: DiceText
    volley: DiceText | None = None  # so many missiles, each rolling the damage
    kind: ShortName | None = None
    pool: PoolName = "health"


class Heal(Frozen):
    heal: DiceText
    pool: PoolName = "health"


class Afflict(Frozen):
    condition: ConditionName
    lasts: Duration


class Cure(Frozen):
    cure: ConditionName


class Tire(Frozen):
    fatigue: int = Field(ge=1, le=5)


class Teach(Frozen):
    experience: int = Field(ge=1, le=5000)


class Kill(Frozen):
    kill: Annotated[Literal[True], BeforeValidator(lambda v: v is True or str(v).lower() == "true")]


class Fall(Frozen):
    fall: float = Field(gt=0, le=1000)  # metres
    onto: TerrainName | None = None  # by default, whatever the victim stands on


class Crush(Frozen):
    crush: float = Field(gt=0, le=100_000)  # kilograms
    drop: float = Field(default=0, ge=0, le=1000)  # metres


class Drain(Frozen):
    drain: Annotated[Drained, words("an ability", get_args(Drained))]
    by: DiceText = "1"


class Corrode(Frozen):
    """Damage to one thing that the victim wears or wields."""

    corrode: DiceText


class Surround(Frozen):
    environment: EnvironmentName
    lasts: Duration | None = None
    radius: Metres = 3
    at: CellName | None = None
    towards: SideName | None = None


class Unleash(Frozen):
    hazard: HazardName
    radius: Metres | None = None
    at: CellName | None = None
    towards: SideName | None = None


class Reshape(Frozen):
    """A wall that shifts, or a floor that falls away."""

    terrain: TerrainName
    at: Annotated[tuple[CellName, ...], BeforeValidator(listed), Field(min_length=1, max_length=50)]


class Slide(Frozen):
    slide: Landing


class Tell(Frozen):
    """What the rules cannot do is told, and left to the table."""

    prose: Prose


class SetFlag(Frozen):
    """Writes one of the world's named values, which needs test and triggers listen for."""

    flag: Annotated[FlagText, Field(min_length=1)]
    to: FlagText = "true"
    add: int = Field(default=0, ge=-(10**6), le=10**6)
    roll: DiceText | None = None


class Push(Frozen):
    """Straight away from whatever caused it."""

    push: Metres


class DoorEffect(Frozen):
    """Works a door from afar."""

    @property
    def door(self) -> DoorAt:
        ((_, door),) = self
        assert isinstance(door, DoorAt)
        return door


class OpenDoor(DoorEffect):
    open: DoorAt


class CloseDoor(DoorEffect):
    close: DoorAt


class LockDoor(DoorEffect):
    lock: DoorAt


class UnlockDoor(DoorEffect):
    unlock: DoorAt


class RevealDoor(DoorEffect):
    reveal: DoorAt


class Blast(Frozen):
    blast: Metres


class Grow(Frozen):
    grow: Metres


class Reveal(Frozen):
    reveal: Metres


class Linger(Frozen):
    """An effect anchored to a cell: a light, or something that befalls whoever enters."""

    linger: ShortName
    lasts: Duration
    radius: Metres = 0
    light: LampName | None = None
    conceals: bool = False
    colour: Annotated[Tint, words("a colour", get_args(Tint))] = "green"
    effects: Annotated[tuple["Touch", ...], BeforeValidator(listed), Field(max_length=10)] = ()


_ON_TOUCH = ("damage", "heal", "condition", "cure", "fatigue")
KINDS = (
    *_ON_TOUCH, "kill", "fall", "slide", "prose", "open", "push", "blast", "grow", "reveal",
    "linger", "close", "lock", "unlock", "crush", "drain", "corrode", "environment", "hazard",
    "terrain", "experience", "flag",
)  # fmt: skip


def _tag(value: Any) -> str | None:
    """Return an effect's tag, in brackets so that an error's path never shows it as a field."""
    fields = value if isinstance(value, dict) else vars(value) if isinstance(value, Frozen) else {}
    kind = next((kind for kind in KINDS if kind in fields), None)
    if kind == "reveal" and not _is_distance(fields[kind]):
        return "<reveal door>"
    return kind and f"<{kind}>"


def _is_distance(value: Any) -> bool:
    return isinstance(value, int | float) or (
        isinstance(value, str) and not value.strip()[:1].isalpha()
    )


def _one_of(kinds: tuple[str, ...]) -> Discriminator:
    message = f"an effect here starts with one of: {', '.join(kinds)}"
    return Discriminator(_tag, custom_error_type="effect", custom_error_message=message)


_OnTouch = (
    Annotated[Damage, Tag("<damage>")]
    | Annotated[Heal, Tag("<heal>")]
    | Annotated[Afflict, Tag("<condition>")]
    | Annotated[Cure, Tag("<cure>")]
    | Annotated[Tire, Tag("<fatigue>")]
)
Touch = Annotated[_OnTouch, _one_of(_ON_TOUCH)]
Effect = Annotated[
    _OnTouch
    | Annotated[Kill, Tag("<kill>")]
    | Annotated[Fall, Tag("<fall>")]
    | Annotated[Slide, Tag("<slide>")]
    | Annotated[Tell, Tag("<prose>")]
    | Annotated[OpenDoor, Tag("<open>")]
    | Annotated[CloseDoor, Tag("<close>")]
    | Annotated[LockDoor, Tag("<lock>")]
    | Annotated[UnlockDoor, Tag("<unlock>")]
    | Annotated[RevealDoor, Tag("<reveal door>")]
    | Annotated[Push, Tag("<push>")]
    | Annotated[Blast, Tag("<blast>")]
    | Annotated[Grow, Tag("<grow>")]
    | Annotated[Reveal, Tag("<reveal>")]
    | Annotated[Linger, Tag("<linger>")]
    | Annotated[Crush, Tag("<crush>")]
    | Annotated[Drain, Tag("<drain>")]
    | Annotated[Corrode, Tag("<corrode>")]
    | Annotated[Surround, Tag("<environment>")]
    | Annotated[Unleash, Tag("<hazard>")]
    | Annotated[Reshape, Tag("<terrain>")]
    | Annotated[Teach, Tag("<experience>")]
    | Annotated[SetFlag, Tag("<flag>")],
    _one_of(KINDS),
]
Effects = Annotated[tuple[Effect, ...], BeforeValidator(listed), Field(max_length=10)]
# Its fields name a type that comes after it, and the JSON Schema reads them without validating.
Linger.model_rebuild()


class Save(Frozen):
    """The hazard rolls against the victim's defence, which is the victim's save."""

    defence: Annotated[Defence, words("a defence", get_args(Defence))]
    attack: int = Field(default=5, ge=-10, le=30)
    then: Annotated[Literal["negates", "halves"], words("a result", ("negates", "halves"))] = (
        "negates"
    )


def only_heals(effects: Iterable[Effect]) -> bool:
    """Whether they would be wasted on someone who is not hurt."""
    return all(isinstance(effect, Heal) and effect.pool == "health" for effect in effects)
