"""One command in progress: where handlers record events and say which cards have changed."""

from collections.abc import Callable
from typing import Any, TypeVar

from engine.commands import Command
from engine.dungeon.grid import Cell
from engine.events import Event, Record
from engine.refusals import Refusal
from engine.rules.modifiers import is_able
from engine.state.creature import Creature
from engine.state.game import Game
from engine.state.world import Group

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
        self.interrupted: set[int] = set()
        self.landed: list[int] = []  # groups put somewhere new, which have yet to look about
        self.heard: set[tuple[int, str]] = set()
        self.sounds: dict[int, list[tuple[Cell, int]]] = {}

    def actor(self) -> Creature:
        character = self.game.character_of(self.user)
        if character is None:
            raise Refusal("not_joined")
        return character

    def explorers(self, *, able: bool = True) -> Group:
        """The actor's group, in the dungeon. A player whose character is down still has a say."""
        actor = self.actor()
        group = self.world.group_of(actor.id)
        if actor.in_town:
            raise Refusal("in_town")
        if able and not self.able(group):
            raise Refusal("all_helpless")
        return group

    def able(self, group: Group) -> list[Creature]:
        return [member for member in self.world.members(group) if is_able(member)]

    def hand(self, group: Group) -> Creature:
        """Who does a thing that anyone could: whoever tapped, if they can."""
        able, actor = self.able(group), self.game.character_of(self.user)
        return next((member for member in able if member is actor), able[0])

    def is_present(self, creature: Creature) -> bool:
        return creature.id in self.world.creatures

    def interrupt(self, creature: Creature) -> None:
        """Something has happened that this character's group would stop walking for."""
        self.interrupted.add(self.world.group_of(creature.id).id)

    def announce(self, event: Event) -> None:
        """Tell the whole table."""
        self.records.append(Record(event=event))

    def show(self, event: Event, group: Group) -> None:
        """Record what a group perceives."""
        self.records.append(Record(event=event, witnesses=tuple(group.members)))
        self.redraw(group.id)

    def show_to(self, event: Event, creature: Creature) -> None:
        self.show(event, self.world.group_of(creature.id))

    def hide(self, event: Event) -> None:
        """Record what no player perceives."""
        self.records.append(Record(event=event, witnesses=()))

    def new_scene(self, group_id: int, trail: list[Cell] | None = None) -> None:
        """The group faces a new decision, so the buttons of its last card go dead."""
        self.trails[group_id] = trail or self.trails.get(group_id, [])
        self.redraw(group_id)

    def redraw(self, group_id: int) -> None:
        if group_id not in self.touched:
            self.touched.append(group_id)
