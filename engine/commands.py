"""What can be asked of a game. `engine.play` finds the handler of each by its type."""

from typing import Literal

from engine.dungeon.kinds import MapStyle
from engine.model import Frozen


class Command(Frozen):
    user: int


class Open(Command):
    """The first command of every game."""


class Join(Command):
    display_name: str  # used when no name is given
    name: str | None = None
    character_class: str | None = None


class Leave(Command):
    pass


class Move(Command):
    to: str
    alone: bool = False


class UseDoor(Command):
    action: Literal["open", "close"]
    which: str = ""


class ChangeSettings(Command):
    maps: MapStyle


class End(Command):
    pass


class Finish(Command):
    """Any player may end a game whose goal has been reached."""
