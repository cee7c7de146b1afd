"""The engine's front door: a game and a command in, an outcome or a refusal out."""

from dataclasses import dataclass
from importlib import import_module

from engine.commands import Command
from engine.dungeon.spec import Adventure
from engine.events import Record
from engine.explore.exits import find_exits
from engine.refusals import Refusal
from engine.state.game import Game
from engine.state.table import LOBBY, Scene, Table
from engine.state.world import World
from engine.turns.turn import HANDLERS, Turn

# Importing each of these registers its handlers.
for _module in ("creatures.joining", "explore.doors", "explore.moving", "turns.hosting"):
    import_module(f"engine.{_module}")


@dataclass(frozen=True)
class Outcome:
    records: list[Record]
    cards: list[int]  # the groups whose scene should be shown again, in order


def new_game(adventure: Adventure, *, host: int, seed: str, seed_chosen: bool = False) -> Game:
    """A game that is ready for its `Open` command."""
    table = Table(host=host, seed=seed, seed_chosen=seed_chosen)
    return Game(adventure, table, World(rally=adventure.start))


def play(game: Game, command: Command, scene: int | None = None) -> Outcome:
    """Apply a command, or raise `Refusal` with the game untouched.

    `scene` is given for a command that answers a card, and must be the player's current one.
    """
    if game.table.ended:
        raise Refusal("ended")
    turn = Turn(game, command.user)
    if scene is not None:
        group = game.world.group_of(turn.actor().id)
        if game.table.scenes[group.id].number != scene:
            others = {other.number for other in game.table.scenes.values()}
            raise Refusal("stale", other_group=scene in others)
    HANDLERS[type(command)](turn, command)
    return Outcome(turn.records, _update_scenes(turn))


def _update_scenes(turn: Turn) -> list[int]:
    game, table = turn.game, turn.game.table
    living = [group.id for group in game.world.groups] or [LOBBY]
    table.scenes = {key: scene for key, scene in table.scenes.items() if key in living}
    for group_id, trail in turn.trails.items():
        if group_id in living:
            table.scene_count += 1
            group = game.world.group(group_id)
            exits = find_exits(game, group) if group and not table.ended else []
            table.scenes[group_id] = Scene(number=table.scene_count, exits=exits, trail=trail)
    return [group_id for group_id in turn.touched if group_id in living]
