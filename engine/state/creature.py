"""One creature. What follows from these fields is worked out in `engine.rules.modifiers`."""

from typing import Literal

from pydantic import Field

from engine.dungeon.grid import Cell
from engine.model import Frozen, Mutable
from engine.rules.tables import Ability, Pool
from engine.things.bundle import Bundle


class Due(Frozen):
    """Something that will happen at a moment of game time."""

    at: int
    kind: str
    subject: str
    detail: str = ""


class Creature(Mutable):
    id: str
    player: int  # a user id
    name: str
    label: str  # on its token; unique in the game
    character_class: str
    ancestry: str
    abilities: dict[Ability, int]
    rank: int = 1  # its level of experience; `level` is where it is
    xp: int = 0
    lost: dict[Pool, int] = Field(default_factory=dict)
    fatigue: int = 0
    conditions: list[str] = Field(default_factory=list)
    death_rolls: list[bool] = Field(default_factory=list)
    pack: Bundle = Field(default_factory=Bundle)
    light: str | None = None  # the item that is alight
    fuel_left: dict[str, int] = Field(default_factory=dict)  # milliseconds, in lights put out
    keeps_dark: bool = False
    level: str
    cell: Cell
    elevation: float = 0  # metres above the floor
    phase: Literal["material", "ethereal", "astral"] = "material"
    in_town: bool = False  # then `level` and `cell` are the way back in
    paused: list[Due] = Field(default_factory=list)  # while benched, timed from leaving
