"""What a character could do with a turn, worked out from what the party knows and nothing else."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property
from itertools import islice, tee
from typing import NamedTuple

from engine.base.grid import STEP, Cell, distance, within
from engine.catalog.effects import Afflict
from engine.catalog.powers import Power
from engine.game import Game
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.queries.fights.omens import marked_cells
from engine.queries.fights.paths import Mover, Node, are_opposed
from engine.queries.fights.targeting import Angles, suits
from engine.queries.movement.footing import Spot, spot_of
from engine.queries.senses.sight import in_line_of_sight
from engine.queries.senses.visibility import perceived
from engine.queries.space import cells_of, facing, gap, gap_from
from engine.rules.ruleset import Ruleset
from engine.rules.terms import Edges, Situation

_PLACES_WEIGHED = 10
_SEARCH = 1500  # cells

TARGETS_WEIGHED = 8


class Plan(NamedTuple):
    power: Power
    target: Creature
    node: Node  # where it is used from
    edges: Edges
    caught: list[Creature]
    score: float
    aim: Cell | None = None  # the middle of its area, if not the target


class Planner:
    def __init__(
        self, game: Game, actor: Creature, *, diving: bool = False, daring: bool = False
    ) -> None:
        """Paths cross a known trap, thin ice or fire only if `daring`, as when a cell is named."""
        self.rules = game.rules
        self.game, self.actor = game, actor
        self.mover = Mover(game, actor, diving=diving, daring=daring)
        self.angles = Angles(game, actor, self.mover.crowd)
        self.monsters = sorted(self.angles.foes, key=lambda other: gap(actor, other))
        self.foes = [other for other in self.monsters if are_opposed(game, actor, other)]
        self.friends = self.angles.friends
        self.marked = marked_cells(game, actor.level)
        self._reach = self.mover.reach(max(actor.effort.used.actions, 1))
        # Many powers reach as far as one another, and find the same ground when they get there.
        self._found: dict[Hashable, Iterator[Node]] = {}
        self._surveyed: dict[Hashable, Situation] = {}

    @cached_property
    def nodes(self) -> list[Node]:
        """Where it could go and still attack, if it has not yet: safest, then nearest, first."""
        return list(self._nearest_first())

    def _nearest_first(self) -> Iterator[Node]:
        """Replay the one search that all plans share, which runs only as far as is needed."""
        self._reach, nodes = tee(self._reach)
        return nodes

    @cached_property
    def free_nodes(self) -> list[Node]:
        """Where it could go without a dash; or with one, if its movement has run out."""
        spent = self.actor.effort.used.actions
        free = [node for node in self.nodes if node.used.actions == spent]
        return free if len(free) > 1 else list(self.mover.reach(min(spent + 1, self.rules.actions)))

    @cached_property
    def _in_own_view(self) -> set[str]:
        return {other.id for other in perceived(self.game, [self.actor], self.monsters)}

    @cached_property
    def _occupied(self) -> set[Cell]:
        return {cell for other in self.mover.others for cell in cells_of(other)}

    @cached_property
    def _foe_ids(self) -> set[str]:
        return {foe.id for foe in self.foes}

    def plan(self, power: Power, target: Creature) -> Plan | None:
        """Plan to use a power on a target, from the best place within reach."""
        if not (power.area or suits(self.rules, power, self.actor, target)):
            return None
        if target is self.actor and not power.hostile:
            ready = self.actor.effort.used.actions + power.actions <= self.rules.actions
            start = Node(self.actor.cell, 0, self.actor.effort.used, None)
            return self._best_of(power, target, [start]) if ready else None
        # Fewer places are compared for a shot, since position matters more to a blow or a cone.
        weighed = 1 if not power.hostile else _PLACES_WEIGHED // (2 if power.ranged else 1)
        if power.short_range:
            # A few steps are better than a shot at long range.
            close = power.model_copy(update={"range": power.short_range})
            if found := self._best_of(power, target, islice(self._places(close, target), weighed)):
                return found
        return self._best_of(power, target, islice(self._places(power, target), weighed))

    def _places(self, power: Power, target: Creature) -> Iterator[Node]:
        farthest, most = self.angles.farthest(power), self.rules.spare_actions(self.actor, power)
        kind = power.ranged, bool(power.area), power.thrown, power.does("revive")
        key = target.id, farthest, most, kind
        search = self._found.get(key) or self._search(power, target, farthest, most)
        self._found[key], places = tee(search)
        return places

    def _search(self, power: Power, target: Creature, farthest: int, most: int) -> Iterator[Node]:
        # The party shares its chart, but a character must see a target to shoot at it.
        hidden = target.is_monster and target.id not in self._in_own_view
        west, north = target.cell[0] - farthest, target.cell[1] - farthest
        side = 2 * farthest + target.span
        for node in self._nearest_first():
            if not (0 <= node.cell[0] - west < side and 0 <= node.cell[1] - north < side):
                continue
            away = gap_from(node.cell, 1, target)
            # Someone who comes round under a foe, and is held there, can still strike at it.
            underfoot = not (away or power.does("revive") or self.rules.stat(self.actor, "rooted"))
            if node.used.actions > most or underfoot:
                continue
            if hidden and away > 1 and not self.angles.makes_out(node.cell, target):
                continue
            if self.angles.reaches(power, node.cell, 1, target):
                yield node

    def _best_of(self, power: Power, target: Creature, nodes: Iterable[Node]) -> Plan | None:
        """Pick the best place. Edges are slow to work out, so hopeless places skip them."""
        best: Plan | None = None
        edges: Edges = {}
        for node in nodes:
            spot, aim = self._spot(node.cell), None if node.before else self._aim(power, target)
            caught = self._caught(power, target, node.cell, aim)
            merit = self._merit(power, target, caught)
            if best:
                most = self.angles.ceiling(power, node.cell, spot, target, edges)
                if self._score(power, node, spot, merit + most) <= best.score:
                    continue
            edges = self._edges(power, node.cell, spot, target) if power.hostile else {}
            score = self._score(power, node, spot, merit + sum(edges.values()))
            if best is None or score > best.score:
                best = Plan(power, target, node, edges if power.defence else {}, caught, score, aim)
        return best

    def _edges(self, power: Power, cell: Cell, spot: Spot, target: Creature) -> Edges:
        key = cell, target.id, power.is_aimed, power.ranged, power.is_rolled
        if key not in self._surveyed:
            self._surveyed[key] = self.angles.situation(power, cell, spot, target)
        return self.rules.edges(self.actor, power, target, self._surveyed[key])

    def _merit(self, power: Power, target: Creature, caught: list[Creature]) -> int:
        foes = sum(other is target or other.id in self._foe_ids for other in caught)
        return 5 * foes - 12 * (len(caught) - foes) * power.hostile

    def _aim(self, power: Power, target: Creature) -> Cell | None:
        """Find where to put an area that is thrown, so as to catch most foes and no friend."""
        if not (power.area and power.ranged and power.hostile and self.rules.counts_squares):
            return None
        radius = self.angles.cells(power.size / (1 if power.area == "burst" else 2))
        (x, y), here, chart = target.cell, self.actor.cell, self.game.chart(self.actor.level)
        offsets = {
            (round(dx * far / math.hypot(dx, dy)), round(dy * far / math.hypot(dx, dy)))
            for dx, dy in STEP.values()
            for far in (radius, radius / 2)
        }
        cells = ((x + dx, y + dy) for dx, dy in sorted(offsets))
        aims = [cell for cell in cells if chart.walkable(cell) and self.can_aim_at(power, cell)]

        def merit(aim: Cell | None) -> float:
            caught = self._caught(power, target, here, aim)
            return self._merit(power, target, caught) if target in caught or not aim else -math.inf

        return max([None, *aims], key=merit)

    def _caught(
        self, power: Power, target: Creature, origin: Cell, aim: Cell | None = None
    ) -> list[Creature]:
        caught = [target]
        if power.area:
            cells = self.angles.covered(power, origin, 1, aim or target.cell, self._occupied)
            caught = self.angles.caught(power, origin, cells)
        elif power.then and power.then.area:
            burst = power.then.model_copy(update={"range": power.range or 1})
            cells = self.angles.covered(burst, origin, 1, target.cell, self._occupied)
            caught += [one for one in self.angles.caught(burst, origin, cells) if one is not target]
        elif power.targets > 1:
            caught += self.angles.further(power, origin, target)[: power.targets - 1]
        return [other for other in caught if not _is_proof(self.rules, other, power)]

    def _score(self, power: Power, node: Node, spot: Spot, merit: float) -> float:
        """What an attack is worth, less what it costs to stand there."""
        score = merit - 6 * node.risk - 8 * (node.cell in self.marked)
        score -= 0.2 * node.used.cost + 0.5 * node.used.actions + 4 * spot.squeezed
        if power.ranged:
            score -= 3 * any(gap_from(node.cell, 1, foe) <= 2 for foe in self.foes[:8])
        return score

    def _spot(self, cell: Cell) -> Spot:
        return self.mover.footing.spot(cell) or spot_of(self.actor)

    def chance(self, plan: Plan) -> float:
        return self.rules.chance(self.actor, plan.power, plan.edges)

    def promise(self, plan: Plan, chance: float | None = None) -> float:
        """The damage to expect on each monster that is caught."""
        chance = self.chance(plan) if chance is None else chance
        caught = [other for other in plan.caught if other.is_monster] or [plan.target]
        total = sum(self.rules.usual_damage(self.actor, plan.power, other) for other in caught)
        return chance * total / len(caught)

    def attack(self, target: Creature, powers: list[Power] | None = None) -> Plan | None:
        plans = (
            self.plan(power, target) for power in powers or self.rules.plain_attacks(self.actor)
        )
        if len(found := list(filter(None, plans))) < 2:
            return found[0] if found else None
        return max(found, key=lambda plan: self.promise(plan) / (1 + plan.node.risk))

    def towards(self, target: Creature) -> list[Cell]:
        def arrived(cell: Cell) -> bool:
            return gap_from(cell, 1, target) == 1

        return self.mover.seek(target.cell, arrived, _SEARCH)

    def to_cell(self, cell: Cell) -> list[Cell]:
        """The safest way that can be paid for this round, or else the shortest of any length."""
        near = distance(cell, self.actor.cell) * self.mover.footing.cell_size
        for actions in (self.actor.effort.used.actions, self.rules.actions):
            for node in self.mover.reach(actions, 2 * near + 12):
                if node.cell == cell:
                    return node.path()
        return self.mover.seek(cell, lambda here: here == cell, _SEARCH)

    def away(self) -> Node | None:
        def clearance(cell: Cell) -> float:
            return min(distance(*facing(cell, 1, foe)) for foe in self._threats())

        return self._better(clearance) if self._threats() else None

    def clear(self) -> Node | None:
        """Return the safest place in reach that no big attack has marked, if it stands in one."""
        return self._better(lambda cell: cell not in self.marked) if self.marked else None

    def cover(self) -> Node | None:
        """Return the place in reach that gives cover from the most foes."""
        foes = self._threats()[:6]

        def shelter(cell: Cell) -> float:
            if any(gap_from(cell, 1, foe) <= 1 for foe in foes):
                return 0
            return sum(self.angles.is_sheltered(cell, foe) for foe in foes)

        return self._better(shelter) if foes else None

    def high_ground(self) -> Node | None:
        return self._better(lambda cell: bool(self._spot(cell).elevation))

    def _threats(self) -> list[Creature]:
        return [foe for foe in self.foes if is_able(foe)]

    def _better(self, merit: Callable[[Cell], float]) -> Node | None:
        """The best place in reach, if it beats staying put. Safety comes first."""
        here = merit(self.actor.cell)
        rated = ((merit(node.cell), node) for node in self.free_nodes)
        better = [
            (-node.risk, value, -node.used.cost, node) for value, node in rated if value > here
        ]
        return max(better, key=lambda each: each[:3])[3] if better else None

    def can_aim_at(self, power: Power, cell: Cell) -> bool:
        here = self.actor.cell
        near = not power.ranged or within(here, cell, self.angles.farthest(power))
        if power.ranged and self.rules.counts_squares:
            near = self.angles.apart(here, cell) <= self.angles.farthest(power)
        # Only a sphere needs no direction.
        aimed = cell != here or (self.rules.counts_squares and power.area == "burst")
        return near and aimed and cell in in_line_of_sight(self.mover.level, here)


def _is_proof(rules: Ruleset, creature: Creature, power: Power) -> bool:
    """Whether a creature is immune to all that a power does, as a skeleton is to sleep."""
    if power.price or power.riders:
        only_those = all(rider.condition for rider in power.riders) and not power.then
        immune = [rules.is_immune(creature, key) for key in power.inflicts]
        return only_those and bool(immune) and all(immune)
    for effect in power.effects:
        if not (isinstance(effect, Afflict) and rules.is_immune(creature, effect.condition)):
            return False
    return True


def targets_for(planner: Planner, power: Power) -> list[Creature]:
    """Return the targets that are worth considering for a power, likeliest first."""
    if power.hostile:
        return planner.foes[:TARGETS_WEIGHED]
    if power.does("revive"):
        return corpses_near(planner.game, planner.actor)
    if power.does("dispel"):
        return [planner.actor, *planner.friends, *planner.foes[:TARGETS_WEIGHED]]
    if power.aim == "self":
        return (
            [planner.actor] if power.area else neediest_first(planner.rules, power, [planner.actor])
        )
    return neediest_first(planner.rules, power, [planner.actor, *planner.friends])


def corpses_near(game: Game, actor: Creature) -> list[Creature]:
    return [one for one in game.world.corpses.values() if one.level == actor.level]


def neediest_first(rules: Ruleset, power: Power, friends: list[Creature]) -> list[Creature]:
    if power.does("revive"):
        return friends
    if power.price and not power.heals:
        # Whoever has it already, or lacks what it cures, comes last.
        cured = {key for rider in power.riders for key in rider.cure}
        held = set(power.inflicts)
        return sorted(
            friends,
            key=lambda f: (cured.isdisjoint(f.conditions), not held.isdisjoint(f.conditions)),
        )
    if not power.heals:
        return friends
    hurt = (friend for friend in friends if friend.lost.get("health"))
    return sorted(hurt, key=lambda friend: rules.share_left(friend))
