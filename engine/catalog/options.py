"""What a game's host can choose."""

from typing import Literal

from pydantic import Field

from engine.base.models import Frozen
from engine.base.units import Units
from engine.catalog.vocabulary import MapStyle

DoorRule = Literal["stay as left", "swing shut"]
FallRule = Literal["1d6 per 3 m", "1d10 + metres"]

BreathRule = Literal["fortitude", "fatigue"]
DiagonalRule = Literal["1.5 steps", "1 step"]
Initiative = Literal["sides", "individual"]
TOP_LEVEL = 5  # of a ready-made character


class Settings(Frozen):
    maps: MapStyle = "painted"
    units: Units = "metres"  # in which distances are shown
    doors: DoorRule = "stay as left"
    falling: FallRule = "1d6 per 3 m"
    breath: BreathRule = "fortitude"  # what comes when held breath gives out
    diagonals: DiagonalRule = "1.5 steps"
    wandering: bool = True
    rules: str = "rushlight"  # one of `engine.rules.RULESETS`
    initiative: Initiative = "sides"  # where the ruleset offers the choice
    confirm_hits: bool = False  # where the table rolls: the GM has a say on each hit
    pace: int = 0  # seconds to each deadline; 0 is live, with none
    # Whether dangerous foes show an attack a round ahead. By default they do if the bot is the GM.
    big_attacks: bool | None = Field(default=None, exclude_if=lambda chosen: chosen is None)
    # Where the table has agreed that its words may go, for a language model to read.
    narrator: str = Field(default="", max_length=300, exclude_if=lambda where: not where)
    # The level at which new characters start.
    level: int = Field(default=1, ge=1, le=TOP_LEVEL, exclude_if=lambda level: level == 1)

    @property
    def diagonal(self) -> float:
        return 1.5 if self.diagonals == "1.5 steps" else 1
