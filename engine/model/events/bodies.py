"""Events that befall a character."""

from typing import Literal, Self

from pydantic import Field

from engine.base.models import Frozen
from engine.catalog.tables import Pool
from engine.model.events.record import Check, Event


class Wound(Frozen):
    """The damage of one kind in a blow."""

    amount: int
    kind: str
    dice: str = ""  # only for a character's blow
    source: str = ""  # what added it, such as "sneak attack"
    met: Literal["", "resisted", "immune", "vulnerable"] = ""


class Hurt(Event):
    name: str
    amount: int
    kind: str | None
    pool: Pool
    cause: str = ""  # an environment
    parts: tuple[Wound, ...] = ()  # under rules that mind each kind


class Healed(Event):
    name: str
    amount: int
    pool: Pool


class Afflicted(Event):
    name: str
    condition: str
    seconds: int | None


class Shrugged(Event):
    name: str
    condition: str


class Recovered(Event):
    name: str
    condition: str


class Fading(Event):
    name: str
    failures: int
    limit: int


class DeathSaved(Event):
    name: str
    die: int
    bonus: int
    successes: int
    failures: int


class Revived(Event):
    name: str


class Died(Event):
    name: str


class Fatigued(Event):
    name: str
    level: int
    penalty: int = 0  # on every d20, where the rules call it exhaustion


class Resized(Event):
    """A creature's full health has changed, until it sleeps."""

    name: str
    amount: int


class Fell(Event):
    name: str
    metres: float


class Saved(Event):
    name: str
    defence: str
    passed: bool
    half: bool


class Rested(Event):
    long: bool
    inn: bool = False


class Woke(Event):
    pass


class RestBroken(Event):
    long: bool
    seconds: int  # how long it had lasted


class Waited(Event):
    pass


class Earned(Event):
    xp: int
    ready: tuple[str, ...]
    shared: bool


class Advanced(Event):
    name: str
    level: int
    gains: dict[str, int] = Field(default_factory=dict)  # by the name of a pool or a number
    learnt: tuple[str, ...] = ()  # spells and abilities


class Resheeted(Event):
    """A sheet has been corrected or uploaded again. The table is told, so that nobody wonders."""

    name: str
    changes: tuple[str, ...]


class Prepared(Event):
    name: str
    spell: str
    instead_of: str


class Lit(Event):
    name: str
    lamp: str
    fresh: bool = False


class Guttering(Event):
    name: str
    lamp: str
    last: bool


class Doused(Event):
    name: str
    lamp: str
    why: Literal["chosen", "spent", "water", "air"]


class Tried(Event):
    """A character's check. A player sees their own roll, but not what it had to reach."""

    name: str
    task: str
    what: str
    die: int
    bonus: int
    passed: bool

    @classmethod
    def of(cls, name: str, task: str, what: str, check: Check) -> Self:
        return cls(
            name=name, task=task, what=what, die=check.die, bonus=check.bonus, passed=check.passed
        )
