"""Finding a way through a fight: past other creatures, through the dark, and out of harm's way."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from heapq import heappop, heappush
from itertools import count, product
from operator import itemgetter
from typing import NamedTuple

from engine.base.grid import Cell, Side, around, cells_for, distance, edge_key, nearest_first
from engine.base.memo import Memo
from engine.catalog.effects import Heal
from engine.catalog.environments import environments
from engine.catalog.tables import sizes
from engine.game import Game
from engine.model.state.body import Budget, is_able
from engine.model.state.creature import Creature
from engine.queries.areas.lingering import areas_against
from engine.queries.fights.crowds import Crowd, crowd_of
from engine.queries.monsters.bands import is_foe
from engine.queries.movement.budget import pay, speeds_of
from engine.queries.movement.footing import Step
from engine.queries.movement.going import Going
from engine.queries.routes.search import is_thin_ice, trace_back
from engine.queries.routes.water import is_swimming
from engine.queries.space import block, gap_from

# Creatures this many sizes apart can pass through each other's space.
_SIZES_APART = 3
# A search will go this many extra metres to avoid a risk or a closed door.
_DETOUR = 6
_EAGERNESS = 1.5
_BESIDE = 1.5  # cells
# The offsets at which a band may stand round a place, each after its distance, nearest first.
_RINGS = sorted((away, at) for at in around((0, 0), 14) if (away := distance((0, 0), at)) <= 14)
_ROUNDING = 1e-9
_SLACK = 0.01  # metres


class Move(NamedTuple):
    """A step, priced with the creatures, doors and light that are there now."""

    step: Step
    cost: float
    rough: bool
    door: tuple[Cell, Side] | None  # one that must be opened first
    provokes: tuple[Creature, ...]
    risk: int


class Node(NamedTuple):
    """The end of a path."""

    cell: Cell
    risk: int
    used: Budget
    before: "Node | None"

    def path(self) -> list[Cell]:
        cells, node = [], self
        while node.before:
            cells.append(node.cell)
            node = node.before
        return cells[::-1]


def are_opposed(game: Game, one: Creature, other: Creature) -> bool:
    if one.is_monster == other.is_monster:
        return False
    return is_foe(game.world, one if one.is_monster else other)


@lru_cache(maxsize=8)
def _distances_to(target: Cell) -> Memo[Cell, float]:
    """A whole horde makes for the same few cells."""
    return Memo(partial(distance, target))


class Mover(Going):
    """One creature about to move among others, on a round's budget, with all that it knows."""

    def __init__(
        self,
        game: Game,
        creature: Creature,
        *,
        tumbling: bool = False,
        diving: bool = False,
        passing: bool = False,
        daring: bool = True,
        crowd: Crowd | None = None,
    ) -> None:
        super().__init__(game, creature)
        self.tumbling = tumbling
        self.speeds = speeds_of(game.rules, creature)

        self.crowd = crowd or crowd_of(game, creature)
        self.others, self._at = self.crowd
        self._dives = diving or creature.is_monster or is_swimming(game, creature)
        self._under: dict[tuple[Cell, int], list[Creature]] = {}
        self._passing = passing or tumbling
        self._ghostly = bool(game.rules.stat(creature, "incorporeal"))
        self._size = game.rules.size_of(creature).rank
        unhindered = tumbling or game.rules.stat(creature, "nimble")
        self._zones = {} if unhindered else self._threatened()
        self._dangers = self._known_dangers()
        self._daring = daring or creature.is_monster
        self._mired: set[Cell] = set()
        for area, power in areas_against(game, creature):
            if power.lasting and power.lasting.difficult:
                self._mired.update(area.cells)
            if power.lasting and {"enters", "steps"} & set(power.lasting.strikes):
                self._dangers.update(() if creature.cell in area.cells else area.cells)
        feared = game.rules.givers_of(creature, "afraid")
        self._feared = [other for other in self.others if other.id in feared] if feared else []

    def can_stop(self, cell: Cell) -> bool:
        spot = self.footing.spot(cell)
        if spot is None or not spot.can_stop:
            return False
        there = self._at.get(cell) if spot.span == 1 else self.standing(cell, spot.span)
        return not (there and any(map(is_able, there)))

    def standing(self, cell: Cell, span: int) -> list[Creature]:
        if span == 1:
            return self._at.get(cell) or []
        if (cell, span) not in self._under:
            cells = filter(self._at.__contains__, block(cell, span))
            self._under[cell, span] = [one for each in cells for one in self._at[each]]
        return self._under[cell, span]

    def move(self, cell: Cell, step: Step) -> Move | None:
        shut = []
        if step.doors and not self._ghostly:
            shut = [door for door in step.doors if self._is_shut(*door)]
            if shut and (len(shut) > 1 or not self._can_open(*shut[0])):
                return None
        if step.spot.gait == "swim" and not self._dives:
            return None
        if not self._daring and (step.onto in self._dangers or self._risks_ice(cell, step.onto)):
            return None
        passed = self.standing(step.onto, step.spot.span)
        barring = [other for other in passed if self._bars(other)] if passed else []
        if barring and not all(map(self._slips_past, barring)):
            return None
        provokes = self.provoked(cell, step.onto, barring) if cell in self._zones else ()
        if not (price := self.price(cell, step)):
            return None
        cost, rough = price[0] * (2 if self.tumbling else 1), price[1] or bool(passed)
        if self.rules.counts_squares:
            if any(gap_from(step.onto, 1, one) < gap_from(cell, 1, one) for one in self._feared):
                return None
            # Difficult ground costs double however many things make it so, and stops no dash.
            cost, rough = max(cost, 2 * step.easy) if step.onto in self._mired else cost, False
        risk = len(provokes) + (step.onto in self._dangers)
        return Move(step, cost, rough, shut[0] if shut else None, provokes, risk)

    def provoked(self, cell: Cell, onto: Cell, passed: list[Creature]) -> tuple[Creature, ...]:
        """Return the foes who get a free blow at a step or a jump."""
        near, still = self._zones.get(cell, ()), self._zones.get(onto, ())
        return tuple(foe for foe in near if foe not in still or foe in passed)

    def afford(self, used: Budget, move: Move, actions: int) -> Budget | None:
        if move.door:
            used = used._replace(actions=used.actions + self.rules.minor_actions)
            if used.actions > actions:
                return None
        step = move.step
        return pay(used, self.speeds, move.cost, step.metres, step.spot.gait, move.rough, actions)

    def trimmed(self, path: list[Cell], actions: int) -> list[Cell]:
        """Return as much of a path as can be paid for, ending on a cell where it may stop."""
        here, used, length = self.creature.cell, self.creature.effort.used, 0
        for taken, onto in enumerate(path, 1):
            step = self.footing.step(here, onto)
            move = self.move(here, step) if step else None
            after = self.afford(used, move, actions) if move else None
            if after is None:
                break
            here, used, length = onto, after, taken if self.can_stop(onto) else length
        return path[:length]

    def reach(self, actions: int, metres: float = float("inf")) -> Iterator[Node]:
        """Everywhere it can stop, having spent up to so many actions: safest, then nearest, first.

        A cell comes again if a riskier way to it is shorter.
        """
        start, order = Node(self.creature.cell, 0, self.creature.effort.used, None), count()
        queue = [(0, 0.0, next(order), start)]
        best: dict[Cell, float] = {}
        queued: dict[Cell, tuple[int, float]] = {}
        stuck = bool(self.rules.stat(self.creature, "rooted"))
        metres = min(metres, self._farthest(actions))
        while queue:
            _, cost, _, node = heappop(queue)
            if cost >= best.get(node.cell, math.inf):
                continue
            best[node.cell] = cost
            if node is start or self.can_stop(node.cell):
                yield node
            if stuck:
                continue
            for step in self.footing.steps(node.cell):
                least = cost + step.easy
                if least > metres or least > best.get(step.onto, metres):
                    continue
                # Skip a cell that is already queued by a way that is as safe and as short.
                rival = queued.get(step.onto)
                if rival and rival[0] <= node.risk and rival[1] <= least:
                    continue
                move = self.move(node.cell, step)
                if move and (used := self.afford(node.used, move, actions)):
                    after = Node(step.onto, node.risk + move.risk, used, node)
                    queued[step.onto] = after.risk, cost + move.cost
                    heappush(queue, (after.risk, cost + move.cost, next(order), after))

    def _farthest(self, actions: int) -> float:
        """The most metres that full dashing allows. Steps beyond it need not be priced."""
        used = self.creature.effort.used
        dashes = used.dashes + max(actions - used.actions, 0)
        return max(self.speeds) + self.speeds.walk * dashes - used.cost + _SLACK

    def approach(self, target: Cell, effort: int) -> list[Cell]:
        """Return a path to beside a cell or, if there is no room, to the nearest free place."""
        enough = max(self.nearest_room(target), _BESIDE)
        return self.seek(target, lambda cell: distance(cell, target) <= enough, effort)

    def nearest_room(self, target: Cell) -> float:
        """How far from a cell the nearest free place is, or 0 if there is none nearby.

        Without it, the last of a band would search in vain for a place that others have taken.
        """
        (x, y), taken = target, self._at
        for away, (dx, dy) in _RINGS:
            there = taken.get(cell := (x + dx, y + dy))
            if not (there and not there[0].conditions) and self.can_stop(cell):
                return away
        return 0

    def nearest_gap(self, target: Cell, reach: float) -> Cell | None:
        """Of the empty places within `reach` of a cell, return the nearest to this creature."""
        (x, y), taken = target, self._at
        rings = _RINGS[: bisect_right(_RINGS, reach, key=itemgetter(0))]
        empty = (cell for _, (dx, dy) in rings if (cell := (x + dx, y + dy)) not in taken)
        return next(filter(self.can_stop, nearest_first(self.creature.cell, empty)), None)

    def seek(self, target: Cell, arrived: Callable[[Cell], bool], effort: int) -> list[Cell]:
        """Return the best path to a cell that passes `arrived`, however many rounds it takes.

        If `effort` cells are tried in vain, it is the way to whichever was nearest to `target`.
        """
        # Monsters overweight the heuristic, so they try far fewer cells for a path nearly as good.
        size = self.footing.cell_size * (_EAGERNESS if self.creature.is_monster else 1)
        start, order = self.creature.cell, count(1)
        # A step is queued at its least cost, and priced only if it comes to the front.
        queue: list[tuple[float, float, int, Cell, Cell, Step | None]] = []
        came_from = {start: start}
        away = _distances_to(target)
        nearest, least = start, away[start]
        cell, spent = start, 0.0
        while True:
            if cell == start or self.can_stop(cell):
                if arrived(cell):
                    return trace_back(cell, came_from)
                if away[cell] < least:
                    nearest, least = cell, away[cell]
            for step in self.footing.steps(cell) if len(came_from) < effort else ():
                if (onto := step.onto) not in came_from:
                    cost = spent + step.easy
                    heappush(
                        queue, (cost + away[onto] * size, -cost, next(order), onto, cell, step)
                    )
            while queue and len(came_from) < effort:
                guess, minus, place, cell, before, unpriced = heappop(queue)
                if cell in came_from:
                    continue
                extra = self._extra(before, unpriced) if unpriced else 0
                if extra <= _ROUNDING:
                    came_from[cell], spent = before, -minus
                    break
                if extra < math.inf:
                    heappush(queue, (guess + extra, minus - extra, place, cell, before, None))
            else:
                return trace_back(nearest, came_from)

    def _extra(self, cell: Cell, step: Step) -> float:
        """What a search counts for a step, beyond its least cost."""
        move = self.move(cell, step)
        return move.cost - step.easy + _DETOUR * (move.risk + bool(move.door)) if move else math.inf

    def _risks_ice(self, cell: Cell, onto: Cell) -> bool:
        """Whether a step goes onto thin ice. Someone already on it may cross more of it."""
        chart = self.game.chart(self.level.ref)
        steps_on = is_thin_ice(chart, onto) and not is_thin_ice(chart, cell)
        return steps_on and not self.footing.body.airborne

    def _bars(self, other: Creature) -> bool:
        """Whether a creature blocks the way. Only an able opponent does."""
        return are_opposed(self.game, self.creature, other) and is_able(other)

    def _slips_past(self, other: Creature) -> bool:
        apart = abs(self._size - self.rules.size_of(other).rank) >= _SIZES_APART
        tiny = self._size <= sizes()["tiny"].rank
        ghostly = self._ghostly or bool(self.rules.stat(other, "incorporeal"))
        return apart or tiny or ghostly or self._passing

    def _is_shut(self, cell: Cell, side: Side) -> bool:
        if self.creature.is_monster:
            door = self.level.door(edge_key(cell, side))
            return door is not None and door.closed
        look = self.game.chart(self.level.ref).door(cell, side)
        return look is None or look.position == "closed"

    def _can_open(self, cell: Cell, side: Side) -> bool:
        if not self.creature.is_monster:
            look = self.game.chart(self.level.ref).door(cell, side)
            return look is not None and not look.fast and not look.wedged
        door = self.level.door(edge_key(cell, side))
        free = door is not None and not door.fastening(cell) and not door.state.wedged
        return free and self.rules.has_tag(self.creature, "hands")

    def _threatened(self) -> dict[Cell, tuple[Creature, ...]]:
        """For each place that this creature could be, the foes who would strike if it left."""
        zones: dict[Cell, tuple[Creature, ...]] = {}
        span = self.creature.span
        # A monster asks only about the party, since its own horde may be hundreds strong.
        monster = self.creature.is_monster
        for foe in self.game.world.party_on(self.level.ref) if monster else self.others:
            if not are_opposed(self.game, self.creature, foe) or not self.rules.can_react(foe):
                continue
            weapon = self.rules.parting_blow(foe) if foe.is_monster else None
            if foe.is_monster and weapon is None:
                continue
            more = cells_for(weapon.range, self.footing.cell_size) - 1 if weapon else 0
            (x, y), near, far = foe.cell, span + more, foe.span + more
            for cell in product(range(x - near, x + far + 1), range(y - near, y + far + 1)):
                zones[cell] = (*zones.get(cell, ()), foe)
        return zones

    def _known_dangers(self) -> set[Cell]:
        """Return the cells to avoid. Monsters ignore traps, since they never set off their own."""
        chart, monster = self.game.chart(self.level.ref), self.creature.is_monster
        cells = set() if monster else set(chart.dangers)
        if monster:
            zones = self.level.overlay.zones.values()
            cells.update(
                c
                for z in zones
                if not z.clears and environments()[z.environment].acute
                for c in z.cells
            )
        elif self.creature.cell in chart.notes.perils:
            # A character who is already in a peril has to cross it to get out.
            cells.difference_update(chart.notes.perils)
        for anchored in self.game.world.anchored.values():
            harmful = any(not isinstance(effect, Heal) for effect in anchored.effect.effects)
            if harmful and anchored.level == self.level.ref:
                cells.update(anchored.cells)
        return cells
