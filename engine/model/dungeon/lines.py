"""An imported map's own wall lines, which stop sight in place of its cells' edges."""

from typing import Annotated

from pydantic import Field

from engine.base.models import Frozen

UNIT = 64  # to a cell. Whole numbers make sight exact, and the same both ways
MOST_LINES = 20_000
_Length = Annotated[int, Field(ge=-UNIT * 8, le=UNIT * 400)]
Segment = tuple[_Length, _Length, _Length, _Length]


class Lines(Frozen):
    walls: tuple[Segment, ...] = Field(max_length=MOST_LINES)
    doors: dict[str, Segment] = Field(max_length=MOST_LINES)  # by edge key
    # By cell key: where an eye is, in a cell whose middle is in or beyond a wall.
    eyes: dict[str, tuple[_Length, _Length]]
