"""Saying no. A handler refuses before it changes or rolls anything."""

from collections.abc import Sequence
from typing import Literal

Code = Literal[
    "already_joined",
    "already_there",
    "ambiguous",
    "bad_name",
    "doorway_blocked",
    "ended",
    "game_running",
    "goal_not_reached",
    "host_only",
    "name_taken",
    "no_door",
    "no_game",
    "no_route",
    "no_stairs",
    "no_such_adventure",
    "no_such_class",
    "no_such_exit",
    "no_such_level",
    "no_such_place",
    "no_such_thing",
    "nobody_here",
    "not_joined",
    "party_full",
    "stale",
    "unseen_cell",
    "way_blocked",
]
Fact = str | int | Sequence[str] | None


class Refusal(Exception):
    """A code, and the facts needed to tell the player what would work.

    The facts reach the player, so they come from the chart or from what the player typed.
    """

    def __init__(self, code: Code, **facts: Fact) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
