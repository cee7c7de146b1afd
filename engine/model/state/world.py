"""The world: everything that happens inside the fiction, and so all that an undo rewinds."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from engine.base.grid import Cell, cell_ref
from engine.base.models import OMIT_EMPTY, Mutable
from engine.catalog.effects import Effect, Linger
from engine.catalog.vocabulary import Place
from engine.model.areas import Lingering
from engine.model.commands import Join
from engine.model.dungeon.overland import SkySpec
from engine.model.dungeon.zones import Sky
from engine.model.state.bands import Band, Fight, Lull
from engine.model.state.creature import Creature, Due
from engine.model.state.endings import Concentration
from engine.model.state.rolls import CalledRoll
from engine.model.state.story import Story
from engine.model.state.tally import Tally
from engine.model.state.wilds import Day, Trek


@cache
def _no_story() -> Story:
    return Story()


class Anchored(Mutable):
    """An effect that stays on a cell until its time is up."""

    level: str
    cell: Cell
    cells: list[Cell]  # all that it covers
    effect: Linger
    inside: list[str] = Field(default_factory=list)

    @property
    def ref(self) -> str:
        return cell_ref(self.level, self.cell)


class Group(Mutable):
    """Characters who move together and share a scene."""

    id: int
    members: list[str]  # in marching order


class Heir(Mutable):
    """A player whose character has died, and who they will be at the next lull."""

    join: Join
    xp: int = 0


class Hold(Mutable):
    """Why the party has been stopped for the GM."""

    kind: Literal["trap", "creature", "defeat", "effect"]
    what: str = ""
    level: str = ""
    cell: Cell = (0, 0)
    trap: str = ""
    victim: str = ""
    effects: tuple[Effect, ...] = ()  # of a feature or a trigger, and whom they would befall
    targets: list[str] = Field(default_factory=list)


class World(Mutable):
    clock: int = 0  # milliseconds of game time
    creatures: dict[str, Creature] = Field(default_factory=dict)  # those on a map
    benched: dict[str, Creature] = Field(default_factory=dict)  # those whose player left
    groups: list[Group] = Field(default_factory=list)  # oldest first
    rally: Place  # where someone joins when nobody is on a map
    levels_entered: list[str] = Field(default_factory=list)
    agenda: list[Due] = Field(default_factory=list)  # soonest first
    anchored: dict[str, Anchored] = Field(default_factory=dict)  # by cell reference
    areas: Annotated[dict[str, Lingering], OMIT_EMPTY] = Field(default_factory=dict)
    dice: dict[str, int] = Field(default_factory=dict)
    counters: dict[str, int] = Field(default_factory=dict)
    room_names: dict[str, int] = Field(default_factory=dict)  # how many of each were entered
    goal_reached: bool = False
    bands: dict[str, Band] = Field(default_factory=dict)
    fight: Fight | None = None
    lull: Lull | None = None
    calls: Annotated[list[CalledRoll], OMIT_EMPTY] = Field(default_factory=list)  # oldest first
    # By the id of whoever is concentrating, so that their effects can be ended once they are gone.
    concentrations: Annotated[dict[str, Concentration], OMIT_EMPTY] = Field(default_factory=dict)
    labels: list[str] = Field(default_factory=list)  # given to monsters that the party has seen
    heirs: dict[int, Heir] = Field(default_factory=dict)  # by user
    # Characters who have just died, under rules that can bring them back.
    corpses: Annotated[dict[str, Creature], OMIT_EMPTY] = Field(default_factory=dict)
    holds: list[Hold] = Field(default_factory=list)
    climate: SkySpec | None = None  # the GM's, in place of the adventure's
    day: Day | None = None
    sky: Sky | None = None  # over the party
    trek: Trek | None = None
    explained: list[str] = Field(default_factory=list)  # environments that it has been told of
    tally: Tally = Field(default_factory=Tally)
    words_broken: Annotated[int, OMIT_EMPTY] = 0  # promises, less those that were kept since
    companions_lost: int = 0  # since the party was last in town
    noisy: list[str] = Field(default_factory=list)  # levels, since their last wandering check
    story: Story = Field(default_factory=Story, exclude_if=lambda story: story == _no_story())

    def next_number(self, series: str) -> int:
        """Return a series' next number. Hidden things have their own, so no gap betrays them."""
        self.counters[series] = self.counters.get(series, 0) + 1
        return self.counters[series]

    def roll_call(self) -> object:
        """Return a mark that changes whenever a creature comes or goes. Newcomers go last."""
        newest = next(reversed(self.creatures.values()), None)
        # The creature is held as well, so that its address cannot pass to another.
        return len(self.creatures), id(newest), newest

    def members(self, group: Group) -> list[Creature]:
        return [self.creatures[member] for member in group.members]

    def leader(self, group: Group) -> Creature:
        return self.creatures[group.members[0]]

    def group(self, group_id: int) -> Group | None:
        return next((group for group in self.groups if group.id == group_id), None)

    def group_of(self, creature_id: str) -> Group:
        return next(group for group in self.groups if creature_id in group.members)

    def main_group(self) -> Group | None:
        """Return the largest group, or the oldest of several that are equally large."""
        return max(self.groups, key=lambda group: len(group.members), default=None)

    def party(self) -> list[Creature]:
        return [self.creatures[member] for group in self.groups for member in group.members]

    def players(self) -> list[Creature]:
        return [member for member in self.party() if member.player]

    def monsters(self, band: Band) -> list[Creature]:
        return [self.creatures[member] for member in band.members]

    def monsters_on(self, level: str) -> list[Creature]:
        return [c for c in self.creatures.values() if c.species and c.level == level]

    def party_on(self, level: str) -> list[Creature]:
        return [
            member
            for group in self.groups
            for key in group.members
            if (member := self.creatures[key]).level == level and not member.in_town
        ]

    def creatures_on(self, level: str) -> list[Creature]:
        return [c for c in self.creatures.values() if c.level == level and not c.in_town]
