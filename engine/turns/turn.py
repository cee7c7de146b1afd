"""One command in progress: where handlers record events and say which cards have changed."""

from collections.abc import Callable
from typing import Any, TypeVar

from engine.commands import Command
from engine.dungeon.grid import Cell
from engine.events import Event, Record
from engine.refusals import Refusal
from engine.state.game import Game
from engine.state.world import Creature, Group

CommandT = TypeVar("CommandT", bound=Command)
Handler = Callable[["Turn", CommandT], None]

HANDLERS: dict[type[Command], Handler[Any]] = {}


def handles(command: type[CommandT]) -> Callable[[Handler[CommandT]], Handler[CommandT]]:
    def register(handler: Handler[CommandT]) -> Handler[CommandT]:
        HANDLERS[command] = handler
        return handler

    return register


class Turn:
    def __init__(self, game: Game, user: int) -> None:
        self.game = game
        self.world = game.world
        self.user = user
        self.records: list[Record] = []
        self.trails: dict[int, list[Cell]] = {}  # groups that get a new scene
        self.touched: list[int] = []  # groups whose card must be drawn again

    def actor(self) -> Creature:
        character = self.game.character_of(self.user)
        if character is None:
            raise Refusal("not_joined")
        return character

    def announce(self, event: Event) -> None:
        """Tell the whole table."""
        self.records.append(Record(event=event))

    def show(self, event: Event, group: Group) -> None:
        """Record what a group perceives."""
        self.records.append(Record(event=event, witnesses=tuple(group.members)))

    def new_scene(self, group_id: int, trail: list[Cell] | None = None) -> None:
        """The group faces a new decision, so the buttons of its last card go dead."""
        self.trails[group_id] = trail or []
        self.redraw(group_id)

    def redraw(self, group_id: int) -> None:
        if group_id not in self.touched:
            self.touched.append(group_id)
