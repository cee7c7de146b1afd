"""What play has changed about one level."""

from pydantic import Field

from engine.dungeon.kinds import DoorPosition
from engine.dungeon.spec import Edge
from engine.model import Frozen, Mutable


class DoorState(Frozen):
    position: DoorPosition
    discovered: bool = False
    unlocked: bool = False
    unstuck: bool = False
    unbarred: bool = False
    opened_by_party: bool = False


class Overlay(Mutable):
    """Written only through `Level`, which keeps its caches in step."""

    revision: int = 0
    terrain: dict[str, str] = Field(default_factory=dict)  # by cell key
    edges: dict[str, Edge] = Field(default_factory=dict)  # by edge key
    doors: dict[str, DoorState] = Field(default_factory=dict)  # by edge key
