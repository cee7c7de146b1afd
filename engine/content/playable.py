"""An adventure with all that a game of it starts from."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.model.dungeon.spec import Adventure


@dataclass(frozen=True)
class Playable:
    """What a game can be started from."""

    adventure: Adventure
    art: Mapping[str, bytes] = field(default_factory=dict)  # any that is not yet stored
    prepared: Mapping[str, bytes] = field(default_factory=dict)  # a GM's setup
    imported: bool = False  # a map from another tool, which may be stocked for play
    borrowed: tuple[str, ...] = ()  # its digest, if it is another's and shared for play alone
