"""What fifth edition keeps on a sheet. All else follows from the class, the level or the kind."""

from typing import cast

from pydantic import Field

from engine.catalog.tables import Ability
from engine.model.state.creature import Creature
from engine.model.state.sheet import Sheet

MOST_SCROLLS, MOST_SWAPS = 20, 40


class FifthSheet(Sheet):
    abilities: dict[Ability, int] = Field(default_factory=dict)  # only if they were rolled
    drained: dict[Ability, int] = Field(default_factory=dict)
    vigour: int = 0  # added to full health, until a long rest
    used: dict[str, int] = Field(default_factory=dict)  # of each slot level, pool and recharge
    sustained: str = ""  # the id of the power that a lasting spell lets it use again
    # Each of its class's spells that it has put aside, and the one prepared instead.
    swaps: dict[str, str] = Field(default_factory=dict, max_length=MOST_SWAPS)
    scrolls: list[str] = Field(default_factory=list, max_length=MOST_SCROLLS)  # for a casting each


def sheet_of(creature: Creature) -> FifthSheet:
    return cast(FifthSheet, creature.sheet)
