"""Monsters that act together, and the fight that the party has with them."""

from typing import Annotated, Literal

from pydantic import Field

from engine.base.grid import Cell
from engine.base.models import OMIT_EMPTY, Mutable
from engine.catalog.bestiary import Alignment, Stance


class Dealings(Mutable):
    """What has passed between the party and a band that talks."""

    at: Cell | None = None  # the parley is open for as long as the party stands here
    failures: int = 0
    won: bool = False  # it will tell all that it knows
    owed: bool = False  # the party has made a promise, and has yet to keep it
    grudge: Literal["", "found out", "let down"] = ""


class Band(Mutable):
    id: str
    members: list[str] = Field(default_factory=list)  # the living
    size: int = 0  # how many there were
    # How many of an imported file's own creatures found no room, by name.
    unplaced: Annotated[dict[str, int], OMIT_EMPTY] = Field(default_factory=dict)
    sized_for: int = 0  # the party's number when they were counted out
    fixed: bool = False  # the GM has had a hand in it, so it is never counted out again
    home: Cell
    lair: str = ""  # an area id; none for wanderers
    alignment: Alignment = "neutral"
    stance: Stance | None = None  # until it is rolled
    beaten: Literal["routed", "surrendered"] | None = None
    aware: bool = False  # it expects intruders
    noticed: bool = False  # it has noticed the party
    heard: bool = False  # the party has heard it
    known: bool = False  # the party has seen it
    fighting: bool = False
    stung: bool = False  # attacked since its last turn
    space: int = 0  # while hostile, it attacks whoever is this many cells away
    goal: Cell | None = None  # where it is going
    patience: int = 0  # rounds that it will go on trying to get there
    busy_until: int = 0  # game time until which it pays the party no heed
    tried: list[str] = Field(default_factory=list)  # morale checks, parleys and rewards
    under: dict[str, str] = Field(default_factory=dict)  # the terrain under each disguise
    dealings: Annotated[Dealings | None, OMIT_EMPTY] = None


class Site(Mutable):
    """Where a fight began, as the party knew it then. Its cards keep this as their title."""

    room: str | None = None
    narrow: bool = False
    members: list[str] = Field(default_factory=list)  # the characters who were there


class Lull(Mutable):
    """The last fight, which goes on if blows start again within moments."""

    since: int  # game time
    level: str
    cell: Cell  # where the party stood
    rounds: int = 0  # 0 if it is over for good
    site: Site | None = None
    bands: list[str] = Field(default_factory=list)  # those that were still in it
    fallen: list[str] = Field(default_factory=list)  # labels that are not to be used again yet


class Omen(Mutable):
    """A big attack that a monster has shown, and will make on its next turn."""

    power: str  # the id of one that has an area, or blank for a sweep of its weapon
    name: str
    level: str
    cell: Cell  # where the monster stood
    aim: Cell
    cells: list[Cell]
    lost: int  # the monster's wounds as it began


class Fight(Mutable):
    """The fight in progress. There is at most one, and while it lasts all groups are in rounds."""

    round: int = 0  # 0 until the party has deployed
    groups: list[int] = Field(default_factory=list)  # those that are in it
    elapsed: int = 0  # milliseconds of this round that have passed
    surprised: bool = False  # the party was surprised
    blows: bool = False  # somebody has attacked in this round
    watched: bool = (
        False  # no player who is there can act, so each round needs a tap from the fallen
    )
    gm_phase: bool = False  # the players have acted, and the GM is moving monsters
    # For individual initiative. Whose turn it is follows from who has not had one, and so no
    # removal can skip or repeat it.
    scores: dict[str, float] = Field(default_factory=dict)
    acted: list[str] = Field(default_factory=list)
    current: str = ""
    quiet: int = 0  # rounds in a row in which nobody has attacked
    xp: int = 0
    fallen: list[str] = Field(default_factory=list)  # labels to use again, well afterwards
    site: Site | None = None
    resumed: bool = False  # it goes on from a lull
    omens: Annotated[dict[str, Omen], OMIT_EMPTY] = Field(default_factory=dict)  # by monster
    next_sweep: Annotated[int, OMIT_EMPTY] = 0  # the first round in which one may be shown
    felled: Annotated[list[str], OMIT_EMPTY] = Field(default_factory=list)  # once for each time
