"""Turn order: who is awaited, and so who may act in the world."""

from typing import Protocol

from engine.state.game import Game


class TurnOrder(Protocol):
    def awaited(self, game: Game) -> list[str]:
        """The characters who may act now."""


class Exploring:
    """Anyone may take the next step, and the first to do so ends the scene."""

    def awaited(self, game: Game) -> list[str]:
        return [member.id for member in game.world.party()]


def turn_order(game: Game) -> TurnOrder:
    return Exploring()
