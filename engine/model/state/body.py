"""A creature's body: its place, health, conditions and goods, which every ruleset has alike."""

from typing import Annotated, NamedTuple

from pydantic import Field

from engine.base.grid import Cell
from engine.base.models import OMIT_EMPTY, Mutable
from engine.catalog.builds import Build
from engine.catalog.goods import item_kinds
from engine.catalog.tables import Pool, conditions
from engine.model.bundle import Bundle
from engine.model.state.endings import Ending

_DOWN = frozenset(("dying", "unconscious", "stable", "petrified"))


class Budget(NamedTuple):
    """What a creature has used of one round. Distances are in metres."""

    actions: int = 0
    dashes: int = 0
    cost: float = 0  # of its movement, with all that made it dearer
    swum: float = 0
    climbed: float = 0
    hampered: bool = False  # it has gone where nobody can run


class Effort(Mutable):
    """A creature's part in the current round of a fight."""

    used: Budget = Budget()
    done: bool = False
    reacted: bool = False
    sure_footed: bool | None = None  # None until the check has been rolled
    balanced: bool = False  # it has kept its feet once already
    run_up: bool = False  # it spent the last round running or standing ready
    # The rest are for rules whose turns have more parts.
    made: Annotated[tuple[str, ...], OMIT_EMPTY] = ()  # the attacks so far of its latest action
    spent: Annotated[tuple[str, ...], OMIT_EMPTY] = ()  # things that it has once a round
    lingers: Annotated[bool, OMIT_EMPTY] = False  # it is awaited for what is left after its action
    begun: Annotated[bool, OMIT_EMPTY] = False  # what happens as its turn starts has happened
    closed: Annotated[bool, OMIT_EMPTY] = False  # and what happens as it ends


class Shell(Mutable):
    """All that an astral traveller comes back to."""

    level: str
    cell: Cell
    pack: Bundle
    lost: dict[Pool, int]


class Body(Mutable):
    level: str
    cell: Cell
    elevation: float = 0  # metres above the floor
    span: int = 1  # cells across, from `cell` in the north-west
    squeezed: int = 0  # 1 where it is narrow or low, and 2 where it is both
    in_town: bool = False  # or on the road: off the maps, where `level` and `cell` are the way back
    on_the_road: bool = False
    shell: Shell | None = None  # where it lies, while its soul travels

    build: Build | None = None  # its size, speed, senses and health, in place of its kind's
    lost: dict[Pool, int] = Field(default_factory=dict)
    taken: dict[Pool, int] = Field(default_factory=dict)  # the part of `lost` due to environments
    temporary: int = 0  # health that is lost first, and is not healed
    death_rolls: list[bool] = Field(default_factory=list)
    fatigue: int = 0
    stifled: int = 0  # levels of `fatigue` that are only for want of air
    conditions: list[str] = Field(default_factory=list)
    marks: list[str] = Field(default_factory=list)  # conditions that the rules know nothing of
    # What ends each of those, other than time.
    endings: Annotated[dict[str, Ending], OMIT_EMPTY] = Field(default_factory=dict)
    held_by: str = ""
    scorched: bool = False  # since its last turn, which stops it regenerating
    effort: Effort = Field(default_factory=Effort)

    # Each environment that it is in, with the number of its strikes so far.
    exposed: dict[str, int] = Field(default_factory=dict)
    footing: str = ""  # the terrain under it, where that bears on its numbers
    trodden: Cell | None = None  # the growth that it is standing in
    dug: float = 0  # kg that have been cleared from over it, while it is buried
    held_breath: int = 0  # rounds

    pack: Bundle = Field(default_factory=Bundle)
    light: str | None = None  # the item that is alight
    fuel_left: dict[str, int] = Field(default_factory=dict)  # milliseconds, in lights put out
    keeps_dark: bool = False

    @property
    def in_a_town(self) -> bool:
        return self.in_town and not self.on_the_road


def is_able(body: Body) -> bool:
    states = body.conditions
    return not (states and any(conditions()[key].grants.get("helpless") for key in states))


def is_down(body: Body) -> bool:
    """Whether a creature is out of the fight, rather than just held or asleep for a while."""
    return not _DOWN.isdisjoint(body.conditions)


def lamps_of(body: Body) -> list[str]:
    """The lights that a creature has, counting a torch that is alight or half burnt."""
    held = {body.light, *body.fuel_left}
    return [
        key
        for key, kind in item_kinds().items()
        if kind.light and (body.pack.find(key) or (kind.fuel == key and key in held))
    ]
