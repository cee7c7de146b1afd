"""The price of a step to one creature now, with the light, air and water that are there."""

from collections.abc import Callable
from functools import cached_property
from typing import Literal

from engine.base.cell_sets import Cells
from engine.base.grid import STEP, Cell
from engine.base.memo import Memo
from engine.catalog.environments import environments, is_gale
from engine.catalog.tables import rule
from engine.game import Game
from engine.model.state.creature import Creature
from engine.queries.exposure import is_breathless
from engine.queries.movement.footing import Step, footing_for
from engine.queries.senses.perception import lighting, seen_by, senses_of
from engine.queries.senses.visibility import DARK
from engine.rules.ruleset import Ruleset


class Going:
    def __init__(self, game: Game, creature: Creature) -> None:
        self.game, self.rules, self.creature = game, game.rules, creature
        self.footing = footing_for(game, creature)
        self.level = game.level(creature.level)
        self._dark = Memo(darkness) if (darkness := self._darkness()) else None

    def price(self, cell: Cell, step: Step) -> tuple[float, bool] | None:
        """Return a step's cost in metres, and whether it is too rough to run. None bars it."""
        cost = step.easy if self.creature.effort.sure_footed else step.cost
        if step.spot.gait == "swim" and self.level.terrain(cell).water == "swim":
            # Once in, a trained swimmer is spared as much as in wading.
            cost -= (cost - step.easy) * self.footing.body.wading / 100
        if not (drag := self.hindrance(cell, step.onto)):
            return None
        return cost * drag, drag > 1 or step.spot.going > 1

    def hindrance(self, cell: Cell, onto: Cell) -> float:
        """What the dark, the air and the water multiply a step or a jump by. 0 bars it."""
        dark, drag = self._dark is not None and self._dark[onto], 1.0
        air = self.level.air
        if air.possible and (air.at(onto) or self._wind):
            dark = dark or air.visibility(onto) > 1
            drag = self._drag(cell, onto)
        return drag * rule("movement", "dark") if dark else drag

    def _drag(self, cell: Cell, onto: Cell) -> float:
        """What the air or water multiplies a step's cost by. 0 where it cannot be taken at all."""
        air, creature, drag = self.level.air, self.creature, 1.0
        for key in air.at(onto):
            if key != "underwater":
                drag = max(drag, environments()[key].going)
            elif (way := way_under_water(self.rules, creature)) != "free":
                drag = max(drag, rule("under_water", way))
        # The wind is rolled for only in a fight. On a walk, a gale is taken always to hinder.
        gale = not self.game.world.fight and any(is_gale(environments()[k]) for k in air.at(onto))
        if not (gale or self._wind):
            return drag
        (dx, dy), (wx, wy) = (onto[0] - cell[0], onto[1] - cell[1]), STEP[air.towards(cell)]
        return drag if dx * wx + dy * wy >= 0 else 0 if self._wind == "bound" else drag * 2

    @cached_property
    def _wind(self) -> Literal["bound", "slowed", ""]:
        """What this round's wind does to a step that is taken against it."""
        if self.rules.stat(self.creature, "windbound"):
            return "bound"
        return "slowed" if self.rules.stat(self.creature, "headwind") else ""

    def _darkness(self) -> Callable[[Cell], bool] | None:
        """Return which cells are dark to this creature, or None if none can be."""
        # These closures must not hold `self`, or the cycle would delay freeing its routes.
        creature, level, senses = self.creature, self.level, senses_of(self.rules, self.creature)
        if self.rules.stat(creature, "blind"):
            return lambda cell: True
        ambients = level.layout.ambients
        blackest = Cells(ambients.get("extreme darkness", 0), level.layout.stride)
        if senses.darkvision or creature.light:
            return blackest.__contains__ if blackest else None
        if creature.is_monster and not (blackest or ambients.get("darkness")):
            return None
        light = lighting(self.game, level.ref)
        if creature.is_monster:
            return lambda cell: light.seems(cell, cell, senses) in DARK
        # Ground that nobody is looking at counts as dark, so a plan gives away no unseen lamp.
        seen = seen_by(self.rules, light, self.game.world.party_on(level.ref))
        return lambda cell: cell not in seen or light.seems(cell, cell, senses) in DARK


def way_under_water(rules: Ruleset, creature: Creature) -> Literal["free", "walking", "swimming"]:
    """How a creature gets about under water. Only the laden and the airless keep to the bottom."""
    if any(rules.stat(creature, name) for name in ("aquatic", "free_moving", "incorporeal")):
        return "free"
    return "walking" if rules.burden(creature) or is_breathless(rules, creature) else "swimming"
