"""Whom a creature in a fight has to reckon with, and where they stand."""

from itertools import compress, count
from operator import is_not
from typing import NamedTuple

from engine.base.grid import Cell
from engine.game import Game
from engine.model.state.creature import Creature
from engine.model.state.world import World
from engine.queries.senses.visibility import known_others
from engine.queries.space import block, by_cell, cells_of


class Crowd(NamedTuple):
    others: list[Creature]
    at: dict[Cell, list[Creature]]


def crowd_of(game: Game, creature: Creature) -> Crowd:
    others = known_others(game, creature)
    return Crowd(others, by_cell(others))


class Horde:
    """Gives `crowd_of` for one monster after another, without indexing all the rest for each.

    It holds while a band takes its turns, when no monster changes size or level on the spot.
    """

    def __init__(self, world: World, ref: str) -> None:
        self._world, self._ref = world, ref
        self._muster()

    def _muster(self) -> None:
        self._roll = self._world.roll_call()
        self._monsters = self._world.monsters_on(self._ref)
        self._numbers = {monster.id: number for number, monster in enumerate(self._monsters)}
        self._cells = [monster.cell for monster in self._monsters]
        self._spans = [monster.span for monster in self._monsters]
        self._at = by_cell(self._monsters)

    def around(self, monster: Creature) -> Crowd | None:
        """Return None for anyone who is not of this horde."""
        self._catch_up()
        if monster.id not in self._numbers:
            return None
        party, number = self._world.party_on(self._ref), self._numbers[monster.id]
        at = self._at.copy()
        _take_out(at, monster, block(self._cells[number], self._spans[number]))
        for cell, there in by_cell(party).items():
            at[cell] = there + at.get(cell, [])
        return Crowd(party + self._monsters[:number] + self._monsters[number + 1 :], at)

    def _catch_up(self) -> None:
        if self._roll != self._world.roll_call():
            self._muster()
        cells = [monster.cell for monster in self._monsters]
        for number in compress(count(), map(is_not, cells, self._cells)):
            moved = self._monsters[number]
            if moved.level != self._ref:
                self._muster()
                return
            _take_out(self._at, moved, block(self._cells[number], self._spans[number]))
            self._spans[number] = moved.span
            for cell in cells_of(moved):
                self._at[cell] = [*self._at.get(cell, ()), moved]
        self._cells = cells


def _take_out(at: dict[Cell, list[Creature]], creature: Creature, cells: list[Cell]) -> None:
    """No list is changed in place, since copies of the index share them."""
    for cell in cells:
        if rest := [other for other in at.pop(cell) if other is not creature]:
            at[cell] = rest
