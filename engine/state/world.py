"""The world: everything that happens inside the fiction, and so all that an undo rewinds."""

from typing import Literal

from pydantic import Field

from engine.dungeon.grid import Cell
from engine.dungeon.kinds import Place
from engine.model import Mutable
from engine.senses.light import Senses


class Creature(Mutable):
    id: str
    name: str
    label: str  # on its token; unique in the game
    character_class: str
    ancestry: str
    senses: Senses
    light: str | None = None
    level: str
    cell: Cell
    elevation: float = 0  # metres above the floor
    phase: Literal["material", "ethereal", "astral"] = "material"


class Group(Mutable):
    """Characters who move together and share a scene."""

    id: int
    members: list[str]  # in marching order


class World(Mutable):
    clock: int = 0  # milliseconds of game time
    creatures: dict[str, Creature] = Field(default_factory=dict)  # those on a map
    benched: dict[str, Creature] = Field(default_factory=dict)  # those whose player left
    groups: list[Group] = Field(default_factory=list)  # oldest first
    rally: Place  # where someone joins when nobody is on a map
    levels_entered: list[str] = Field(default_factory=list)
    dice: dict[str, int] = Field(default_factory=dict)
    counters: dict[str, int] = Field(default_factory=dict)
    room_names: dict[str, int] = Field(default_factory=dict)  # how many of each were entered
    goal_reached: bool = False

    def next_number(self, series: str) -> int:
        """Series are kept apart, so that a hidden thing never uses up a visible number."""
        self.counters[series] = self.counters.get(series, 0) + 1
        return self.counters[series]

    def members(self, group: Group) -> list[Creature]:
        return [self.creatures[member] for member in group.members]

    def leader(self, group: Group) -> Creature:
        return self.creatures[group.members[0]]

    def group(self, group_id: int) -> Group | None:
        return next((group for group in self.groups if group.id == group_id), None)

    def group_of(self, creature_id: str) -> Group:
        return next(group for group in self.groups if creature_id in group.members)

    def main_group(self) -> Group | None:
        """The largest, and of equals the oldest."""
        return max(self.groups, key=lambda group: len(group.members), default=None)

    def party(self) -> list[Creature]:
        return [member for group in self.groups for member in self.members(group)]

    def party_on(self, level: str) -> list[Creature]:
        return [member for member in self.party() if member.level == level]

    def creatures_on(self, level: str) -> list[Creature]:
        return [creature for creature in self.creatures.values() if creature.level == level]
