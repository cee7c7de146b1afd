"""How a group is bearing up: the few lines of its sheets that are looked at before every step."""

from typing import NamedTuple, get_args

from engine.catalog.tables import Pool
from engine.game import Game
from engine.model.state.creature import Creature
from engine.model.state.world import Group

_POOLS: tuple[Pool, ...] = get_args(Pool)


class Vitals(NamedTuple):
    health: tuple[int, int]  # left and full
    shares: dict[Pool, float]  # of each pool that is left
    fatigue: int
    conditions: tuple[str, ...]
    can_see: bool  # in the dark: by its own light, or by birth


def _shares(game: Game, who: Creature) -> dict[Pool, float]:
    rules = game.rules
    shares = {pool: rules.share_left(who, pool) for pool in _POOLS}
    if "power" not in rules.pools:
        # Slots stand for power, and whatever a short rest would bring back stands for stamina.
        left, full = rules.magic_left(who)
        shares["power"] = left / full if full else 1
        shares["stamina"] = 0.5 if rules.gains_by_resting(who) and shares["health"] < 1 else 1
    return shares


def vitals(game: Game, group: Group) -> list[Vitals]:
    rules = game.rules
    return [
        Vitals(
            health=(rules.left(who, "health"), rules.full(who, "health")),
            shares=_shares(game, who),
            fatigue=who.fatigue,
            conditions=tuple(who.conditions),
            can_see=bool(who.light or rules.ancestry(who).grants.get("darkvision")),
        )
        for who in game.world.members(group)
    ]
