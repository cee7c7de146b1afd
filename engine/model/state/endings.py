"""What ends a condition, other than time, and the concentration that can keep one going."""

from typing import Annotated, Literal

from pydantic import Field

from engine.base.models import OMIT_EMPTY, Frozen, Mutable

TurnEdge = Literal["start", "end"]
MOST_TIES = 50


class Giving(Mutable):
    """Who gave a condition, and what it does besides its row. Most fields are a `Rider`'s."""

    by: str
    part_of: str = ""  # another condition, with which it ends
    grip: float = 0  # the metres within which its giver must stay
    escape: int = 0
    hurts: Annotated[str, Field(pattern=r"^([0-9]{1,2}d)?[0-9]{0,3}([+-][0-9]{1,3})?$")] = ""
    kind: str = ""
    hurts_at: TurnEdge = "start"
    wakes: bool = False
    worsens: str = ""
    worse_repeats: bool = False
    worse_lasts: int = 0  # milliseconds
    count: int = 0
    braces: int = 0
    aftermath: str = ""
    magic: bool = False


class Ending(Mutable):
    """The condition ends with whichever of these comes first."""

    edge: TurnEdge | None = None  # of the next turn of `whose`
    whose: str = ""
    begun: bool = False  # that turn is under way
    save: str = ""  # rolled at the end of each of the creature's own turns
    difficulty: int = 0
    save_due: bool = False  # one of those turns is under way
    concentration: int = 0  # the number of the one that keeps it going
    since: int = 0  # the game time when it was given, or last saved against
    # Only for one that a rider gave.
    given: Annotated[Giving | None, OMIT_EMPTY] = None


class Tie(Frozen):
    """Something that falls due at once when a concentration ends. The fields are a `Due`'s."""

    kind: str
    subject: str
    detail: str = ""


class Concentration(Mutable):
    number: int
    on: str
    ties: list[Tie] = Field(default_factory=list, max_length=MOST_TIES)
