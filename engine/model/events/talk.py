"""Events of parleys, of what players try in their own words, and of warnings."""

from typing import Literal

from engine.base.grid import Bearing
from engine.model.events.fights import Kinds
from engine.model.events.record import Event


class Spoke(Event):
    name: str
    text: str
    voiced: bool = False  # by a language model


class Introduced(Event):
    name: str
    who: Kinds
    about: str


class Acted(Event):
    """`text` is the player's own."""

    name: str
    text: str


class Studied(Event):
    name: str
    what: str
    text: str = ""  # the player's own words, if they are to be told in place of ours
    detail: str = ""


class Attempted(Event):
    """A stunt or an author's answer. With no `check` it could not fail."""

    name: str
    what: str  # such as "Tip the shelves"
    text: str = ""  # the player's own words, if they are to be told in place of that
    check: str = ""
    roll: tuple[int, int] | None = None
    passed: bool = True


class Forewarned(Event):
    text: str
    bearing: Bearing


class WoundUp(Event):
    name: str
    attack: str  # blank for a sweep


Swept = Literal["swept", "missed", "foiled", "blocked"]


class OmenEnded(Event):
    name: str
    how: Swept
    by: str = ""  # whoever blocked it
