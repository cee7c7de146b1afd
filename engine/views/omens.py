"""The big attacks that a party has been shown."""

from collections.abc import Container, Iterator

from engine.base.grid import Cell
from engine.base.models import Frozen
from engine.game import Game
from engine.model.state.creature import Creature
from engine.views.picture import AreaMark


class OmenView(Frozen):
    name: str
    attack: str  # blank for a sweep
    in_the_way: tuple[str, ...]


def omens(game: Game, members: list[Creature]) -> tuple[OmenView, ...]:
    world = game.world
    return tuple(
        OmenView(
            name=world.creatures[key].name,
            attack=omen.name,
            in_the_way=tuple(one.name for one in members if one.cell in omen.cells),
        )
        for key, omen in (world.fight.omens.items() if world.fight else ())
        if key in world.creatures and omen.level == members[0].level
    )


def omen_marks(game: Game, ref: str, in_sight: Container[Cell]) -> Iterator[AreaMark]:
    for omen in game.world.fight.omens.values() if game.world.fight else ():
        if omen.level == ref and (cells := tuple(c for c in omen.cells if c in in_sight)):
            yield AreaMark(cells=cells, colour="red", label=omen.name or "sweep", laid=True)
