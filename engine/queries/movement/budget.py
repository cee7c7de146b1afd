"""A round's movement: one budget, which walking, swimming and climbing all draw on."""

from typing import NamedTuple

from engine.catalog.tables import rule
from engine.model.state.body import Budget
from engine.model.state.creature import Creature
from engine.queries.movement.footing import Gait
from engine.rules.ruleset import Ruleset

_ROUNDING = 1e-6


class Speeds(NamedTuple):
    """Metres a round."""

    walk: float
    swim: float
    climb: float


def speeds_of(rules: Ruleset, creature: Creature) -> Speeds:
    walk = rules.speed(creature)
    swim, climb = (walk // 2 + rules.stat(creature, f"{gait}_speed") for gait in ("swim", "climb"))
    return Speeds(walk, swim, climb) if walk else Speeds(0, 0, 0)


def metres_left(used: Budget, speeds: Speeds, gait: Gait = "walk") -> float:
    """Return the metres left. The highest speed sets the budget, and each gait has its own cap."""
    pool = max(speeds) + speeds.walk * used.dashes - used.cost
    if gait == "walk":
        return min(pool, speeds.walk * (1 + used.dashes) - used.cost + used.swum + used.climbed)
    own, gone = (speeds.swim, used.swum) if gait == "swim" else (speeds.climb, used.climbed)
    return min(pool, own * (1 + used.dashes) - gone)


def pay(
    used: Budget, speeds: Speeds, cost: float, metres: float, gait: Gait, rough: bool, actions: int
) -> Budget | None:
    """The budget after one step, dashing as needed with up to so many actions spent in all.

    A `rough` step is one that nobody can run through, so it allows only a jog in that round.
    """
    spent, dashes, paid, swum, climbed, hampered = used
    if gait == "swim":
        swum += metres
    elif gait == "climb":
        climbed += metres
    after = Budget(spent, dashes, paid + cost, swum, climbed, hampered or rough)
    while metres_left(after, speeds, gait) < -_ROUNDING:
        if after.actions >= actions:
            return None
        after = after._replace(actions=after.actions + 1, dashes=after.dashes + 1)
    return None if after.hampered and after.dashes > rule("strides", "jog") else after
