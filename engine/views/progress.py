"""How far the party has come: its tally at the end, and the map that winners are shown."""

from engine.explore.stairs import level_name
from engine.model import Frozen
from engine.refusals import Refusal
from engine.state.game import Game
from engine.state.tally import Deed, Tally


class Feats(Frozen):
    name: str
    deeds: dict[Deed, int]


class Reckoning(Frozen):
    tally: Tally  # without its deeds, which are here by name
    feats: tuple[Feats, ...]
    levels: tuple[str, ...]  # all of them, but only for winners


def has_won(game: Game) -> bool:
    return game.table.ended and game.world.goal_reached and not game.table.defeated


def reckoning(game: Game) -> Reckoning:
    tally = game.world.tally
    return Reckoning(
        tally=tally.model_copy(update={"deeds": {}}),
        feats=tuple(
            Feats(name=one.name, deeds=dict(tally.deeds.get(one.id, {})))
            for one in game.world.party()
        ),
        levels=tuple(level_name(game, ref) for ref in game.adventure.levels if has_won(game)),
    )


def revealed_level(game: Game, number: int) -> str:
    """By its place among the `levels` of the reckoning, from 0."""
    refs = list(game.adventure.levels)
    if not has_won(game) or not 0 <= number < len(refs):
        raise Refusal("not_over")
    return refs[number]
