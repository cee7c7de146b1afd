"""Sharing one index of the monsters between all the turns and blows of a band."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from engine.mechanics.turn import Turn
from engine.model.state.creature import Creature
from engine.queries.fights.crowds import Crowd, Horde, crowd_of


@dataclass
class _Acting:
    horde: Horde | None = None


@contextmanager
def as_a_horde(turn: Turn, ref: str) -> Iterator[None]:
    acting = turn.part(_Acting)
    acting.horde = Horde(turn.world, ref)
    yield
    acting.horde = None


def crowd_around(turn: Turn, creature: Creature) -> Crowd:
    horde = turn.part(_Acting).horde
    return (horde and horde.around(creature)) or crowd_of(turn.game, creature)
