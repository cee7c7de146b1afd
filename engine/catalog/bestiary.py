"""The kinds of monster."""

from typing import Literal

from engine.base.dice.averages import average
from engine.catalog.fields import DiceText
from engine.catalog.goods import HoardName
from engine.catalog.powers import Power
from engine.catalog.tables import Granting, SizeName, rule

Alignment = Literal["lawful", "neutral", "chaotic"]
# From worst to best, as a reaction roll gives them.
Stance = Literal["attacks", "hostile", "uncertain", "indifferent", "friendly"]
Tactic = Literal["brute", "pack", "hunter", "skirmisher", "archer", "caster"]
Tag = Literal["speaks", "hands", "armed", "undead", "mindless", "silent", "lurks"]


class Species(Granting):
    """See assets/house/bestiary.yaml for the fields."""

    plural: str = ""
    level: int
    number: DiceText
    icon: str
    size: SizeName = "standard"
    health: int
    armour: int
    speed: float = 9
    power: int = 0
    morale: int = 8
    tactic: Tactic = "brute"
    attacks: tuple[Power, ...]
    spells: tuple[str, ...] = ()
    tags: tuple[Tag, ...] = ()
    immune: tuple[str, ...] = ()
    disguise: str | None = None
    glows: str | None = None
    alignments: tuple[Alignment, ...] = ("neutral",)
    temper: int = 0
    sleeps: int = 0
    sound: str = ""
    carries: HoardName | None = None
    hoard: HoardName | None = None

    @property
    def many(self) -> str:
        return self.plural or f"{self.name}s"

    @property
    def usual_number(self) -> float:
        return average(self.number)

    @property
    def xp(self) -> int:
        """The experience for one, such that their usual number is worth a whole encounter."""
        return round(rule("levels", "encounter") * self.level / self.usual_number)

    @property
    def rating(self) -> str:
        return f"Level {self.level}"

    @property
    def wanders(self) -> bool:
        roams = "lurks" not in self.tags and self.speed > 0
        return roams and self.listed and self.grants.keys().isdisjoint(("aquatic", "ethereal"))
