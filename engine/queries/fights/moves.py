"""Where a character could go in a fight, by each way of moving."""

from collections.abc import Iterator

from engine.base.grid import SIDES, STEP, Cell, around, between, cells_for, distance
from engine.catalog.tables import Terrain, rule, terrains
from engine.game import Game
from engine.model.dungeon.level import Level
from engine.model.state.body import Budget, is_able
from engine.model.state.creature import Creature
from engine.queries.fights.paths import Mover
from engine.queries.fights.plans import Planner
from engine.queries.fights.targeting import Angles
from engine.queries.movement.budget import pay
from engine.queries.movement.footing import Spot, footing_for
from engine.queries.routes.crossings import crossing_at
from engine.queries.routes.water import is_swimming
from engine.queries.senses.shadows import SIGHT_RANGE
from engine.queries.senses.sight import in_line_of_sight
from engine.queries.space import facing, gap, gap_from


def handhold(game: Game, creature: Creature, cell: Cell) -> Terrain | None:
    """Find something to climb within a cell: what grows or hangs in it, or a rough wall."""
    tile = game.chart(creature.level).tile(cell)
    things = (tile.terrain, *map(tile.side, SIDES)) if tile else ()
    rows = (terrains()[key] for key in things if key in terrains())
    return next((row for row in rows if row.climb and (row.step or row.wall)), None)


def closer(planner: Planner) -> list[Cell]:
    """Return a path to the nearest foe or, with none in view, to a friend who may be fighting."""
    game, actor = planner.game, planner.actor
    own = game.world.group_of(actor.id).members
    friends = sorted(planner.friends, key=lambda friend: (friend.id in own, gap(actor, friend)))
    target = next(iter([*planner.foes, *friends]), None)
    return planner.towards(target) if target else []


def can_swap(planner: Planner, friend: Creature) -> bool:
    """Whether two can swap places. Both must be free to, and no door may be between."""
    game, actor = planner.game, planner.actor
    there = planner.mover.footing.step(actor.cell, friend.cell)
    back = footing_for(game, friend).step(friend.cell, actor.cell)
    move = there and planner.mover.move(actor.cell, there)
    free = _is_free_to_swap(game, actor) and _is_free_to_swap(game, friend)
    return bool(move and back and not move.door and free and is_able(friend))


def _is_free_to_swap(game: Game, creature: Creature) -> bool:
    """A swap has no roll to get away or to climb, so it is barred wherever a step would have."""
    level = game.level(creature.level)
    ground = level.terrain(creature.cell)
    if game.rules.stat(creature, "rooted") or is_swimming(game, creature):
        return False
    if ground.cling or (ground.climb and not ground.step):
        return False
    return "underwater" not in level.air.at(creature.cell)


def stairs_near(planner: Planner, wanted: str = "stairs") -> Cell | None:
    chart, here = planner.game.chart(planner.actor.level), planner.actor.cell
    flights = (
        cell
        for cell in around(here, rule("fleeing", "leash"))
        if (terrain := chart.terrain(cell))
        and terrain.stairs
        and wanted in (terrain.stairs, "stairs")
    )
    return min(flights, key=lambda cell: distance(cell, here), default=None)


def tumble_path(planner: Planner, cell: Cell | None) -> list[Cell]:
    """Return a tumbling path to a cell or, with none given, to as far from the foes as possible."""
    actor = planner.actor
    mover = Mover(planner.game, actor, tumbling=True)
    spent = actor.effort.used.actions
    nodes = list(mover.reach(planner.rules.actions - 1 if cell else spent))[1:]
    if cell is None and planner.foes:
        nodes.sort(key=lambda n: -min(distance(*facing(n.cell, 1, foe)) for foe in planner.foes))
    return next((node.path() for node in nodes if cell in (None, node.cell)), [])


def jumps_for(level: Level, creature: Creature) -> Iterator[tuple[Cell, Terrain]]:
    """Yield where a creature of any size would land beyond each gap beside it, and the gap."""
    (x, y), extra = creature.cell, creature.span - 1
    for side in SIDES:
        dx, dy = STEP[side]
        # A creature's cell is its north-west corner, which leads only to the north and the west.
        front = x + extra * max(dx, 0), y + extra * max(dy, 0)
        crossing = crossing_at(level, front, side)
        if crossing and crossing.over.gap:
            far_x, far_y = crossing.landing
            yield (far_x + extra * min(dx, 0), far_y + extra * min(dy, 0)), crossing.over


def landing(mover: Mover, cell: Cell) -> tuple[Spot, Budget] | None:
    """Return where a jump lands and the budget after it, or None if it is impossible.

    A jump goes in a clear line, over anything low, and never over a standing creature.
    """
    actor = mover.creature
    spot, cells = mover.footing.spot(cell), distance(actor.cell, cell)
    clear = in_line_of_sight(mover.level, actor.cell)
    # A large body has to move its own length as well, before all of it is over.
    farthest = rule("crossing", "farthest") + actor.span - 1
    if not spot or not 0 < cells <= farthest or cell not in clear:
        return None
    over = between(actor.cell, cell)
    if any(mover.level.terrain(each).looms for each in over):
        return None
    barred = Angles(mover.game, actor, []).is_barred(actor.cell, cell) or mover.rules.stat(
        actor, "rooted"
    )
    if barred or any(is_able(other) for each in over for other in mover.standing(each, 1)):
        return None
    afloat = spot.gait == "swim" or is_swimming(mover.game, actor)
    if afloat or not mover.can_stop(cell) or not (over or spot.elevation):
        return None
    if not (drag := mover.hindrance(actor.cell, cell)):
        return None
    metres = cells * mover.footing.cell_size
    used = actor.effort.used._replace(actions=actor.effort.used.actions + mover.rules.minor_actions)
    after = pay(used, mover.speeds, metres * drag, metres, "walk", drag > 1, mover.rules.actions)
    return (spot, after) if after else None


def blink_to(
    game: Game, creature: Creature, metres: float, aim: Cell | None
) -> tuple[Cell, Spot] | None:
    """Find where a teleport ends: as near the aim as there is room, or else far from every foe."""
    mover, chart = Mover(game, creature), game.chart(creature.level)
    reach = min(cells_for(metres, mover.footing.cell_size), SIGHT_RANGE)
    foes = [one for one in mover.others if one.is_monster != creature.is_monster]

    def fault(cell: Cell) -> tuple[float, float]:
        clearance = min((gap_from(cell, 1, foe) for foe in foes), default=0)
        return distance(cell, aim) if aim else -clearance, distance(cell, creature.cell)

    for cell in sorted(sorted(in_line_of_sight(mover.level, creature.cell, reach)), key=fault):
        known = creature.is_monster or (chart.walkable(cell) and cell not in chart.dangers)
        spot = mover.footing.spot(cell) if known else None
        if spot and spot.can_stop and not mover.standing(cell, spot.span):
            return None if cell == creature.cell else (cell, spot)
    return None
