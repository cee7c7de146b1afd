"""Being pushed: across the floor, off a table, or into water or lava."""

from engine.base.grid import SIDE_OF_STEP, Cell, edge_key, heading
from engine.catalog.tables import Terrain
from engine.catalog.vocabulary import OPEN
from engine.mechanics.creatures import harm
from engine.mechanics.creatures.exposure import feel
from engine.mechanics.creatures.falling import fall
from engine.mechanics.creatures.ice import try_the_ice
from engine.mechanics.creatures.lights import put_out
from engine.mechanics.creatures.placing import Landings
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.game_time import ROUND
from engine.model.state.body import is_down
from engine.model.state.creature import Creature
from engine.queries.movement.footing import footing_for, place
from engine.queries.senses.sight import in_line_of_sight
from engine.queries.space import block, by_cell, facing, gap


def pull(turn: Turn, victim: Creature, puller: Creature, cells: int) -> None:
    """A pull is a push from the victim's far side."""
    (ax, ay), (bx, by) = facing(puller.cell, puller.span, victim)
    behind = victim.cell[0] + bx - ax, victim.cell[1] + by - ay
    push(turn, victim, None, behind, min(cells, gap(puller, victim) - 1))


def push(turn: Turn, victim: Creature, pusher: Creature | None, origin: Cell, cells: int) -> None:
    """Push the victim away. One that is two or more sizes larger than the pusher does not move."""
    if victim.in_town:
        # On the road a creature's cell is only its way back in.
        return
    larger = pusher and turn.rules.size_of(victim).rank > turn.rules.size_of(pusher).rank + 1
    if larger and not turn.rules.counts_squares:
        return
    start = victim.cell
    origin, at = facing(pusher.cell, pusher.span, victim) if pusher else (origin, start)
    way = heading(origin, at)
    for _ in range(cells if origin != at else 0):
        if _is_thrown_in(turn, victim, way):
            return
        if not _slides(turn, victim, (victim.cell[0] + way[0], victim.cell[1] + way[1])):
            break
    if victim.cell != start:
        turn.show_to(events.Pushed(name=victim.name, cell=victim.cell), victim)
        if victim.is_monster:
            try_the_ice(turn, victim)
        else:
            turn.part(Landings).groups.append(turn.world.group_of(victim.id).id)


def _slides(turn: Turn, victim: Creature, onto: Cell) -> bool:
    level = turn.game.level(victim.level)
    step = footing_for(turn.game, victim, level).step(victim.cell, onto)
    if step is None or step.spot.gait == "climb" or step.spot.squeezed > victim.squeezed:
        return False
    doors = (level.door(edge_key(*door)) for door in step.doors)
    others = by_cell(c for c in turn.world.creatures_on(level.ref) if c is not victim)
    if any(d and d.closed for d in doors) or others.keys() & block(onto, step.spot.span):
        return False
    place(victim, onto, step.spot)
    return True


def _is_thrown_in(turn: Turn, victim: Creature, way: Cell) -> bool:
    """Push the victim into lava, a drop or deep water, if one is next. Return whether it was.

    The victim keeps its cell, since a survivor is taken to climb straight back out.
    """
    level, side = turn.game.level(victim.level), SIDE_OF_STEP.get(way)
    onto = victim.cell[0] + way[0] * victim.span, victim.cell[1] + way[1] * victim.span
    ground = level.terrain(onto)
    aloft = turn.rules.stat(victim, "flies") or turn.rules.stat(victim, "incorporeal")
    sinks = ground.water == "swim" and not footing_for(turn.game, victim, level).body.swims
    if (
        aloft
        or not (ground.burns or ground.drop or sinks)
        or (side and level.tile(victim.cell).side(side) != OPEN)
    ):
        return False
    if not side and onto not in in_line_of_sight(level, victim.cell, victim.span + 1):
        return False
    turn.show_to(events.Pushed(name=victim.name, cell=onto, into=ground.id), victim)
    plunge(turn, victim, ground)
    return True


def plunge(turn: Turn, victim: Creature, into: Terrain) -> None:
    if into.water and victim.light:
        turn.show_to(events.Doused(name=victim.name, lamp=victim.light, why="water"), victim)
        put_out(turn, victim)
    if into.burns:
        amount = turn.game.dice("damage", victim.id).total(into.burns)
        harm.hurt(turn, victim, amount, "acid" if into.environment == "acid" else "fire")
    if into.drop:
        fall(turn, victim, into.drop, into)
    if into.environment == "lava" and turn.is_present(victim):
        harm.afflict(turn, victim, "molten", turn.game.dice("duration", victim.id).die(3) * ROUND)
        feel(turn, victim)
    # Between fights there is time to be hauled out and stand up.
    if turn.world.fight and turn.is_present(victim) and not is_down(victim):
        harm.afflict(turn, victim, "prone", 2 * ROUND)
