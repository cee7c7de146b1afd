"""Reading whom or what a player means in a fight, and whether they may act at all."""

from engine.base.grid import STEP, Cell, parse_cell_name
from engine.base.refusals import Refusal
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.creature import Creature
from engine.queries.fights.plans import Planner
from engine.queries.routes.destinations import counted_heading, read_direction, seen_cell
from engine.queries.table.acting import require_able
from engine.queries.table.known_names import find_creature, find_creatures

BY_MENU: dict[str, events.Purpose] = {
    "closer": "closer", "forward": "closer", "away": "away", "back": "away", "cover": "cover",
    "high ground": "high", "clear": "clear",
}  # fmt: skip


def fighter(turn: Turn, actions: int = 0) -> Creature:
    """Return the actor, who must be in the dungeon, able, and have so many actions left."""
    actor = turn.actor()
    if actor.in_town:
        raise turn.untimely(actor)
    require_able(turn.game, actor)
    fight = turn.world.fight
    if fight and fight.scores and fight.current != actor.id:
        raise Refusal("not_your_turn")
    if actions > turn.rules.actions_left(actor) or actor.effort.done:
        raise Refusal("no_actions", left=0 if actor.effort.done else turn.rules.actions_left(actor))
    return actor


def named_creature(typed: str, creatures: list[Creature]) -> Creature:
    found = find_creatures(typed, creatures)
    if len(found) > 1:
        raise Refusal("needs_one", typed=typed, options=[one.name for one in found])
    if found:
        return found[0]
    names = sorted(creature.name for creature in creatures[:10])
    raise Refusal("no_such_target", typed=typed.removeprefix("@"), options=names)


def named_target(
    typed: str, fitting: list[Creature], others: list[Creature], what: str
) -> Creature:
    """Find a target among `fitting`. Naming one of the `others` gets a refusal that says why."""
    if not find_creature(typed, fitting) and (wrong := find_creature(typed, others)):
        raise Refusal("wrong_side", name=wrong.name, what=what, foe=wrong.is_monster)
    return named_creature(typed, fitting)


def read_cell(planner: Planner, typed: str) -> Cell | None:
    """Read a cell's name, or so many steps in a direction. A bare direction is one step."""
    cell, here = parse_cell_name(typed), planner.actor.cell
    if cell and " " not in typed:
        return seen_cell(planner.game, planner.actor.level, cell)
    way = read_direction(typed)
    counted = None if way or not typed[-1:] else counted_heading(typed)
    if not (way := counted.bearing if counted else way):
        return None
    (dx, dy), steps = STEP[way], (counted and counted.steps) or 1
    cell = here[0] + dx * steps, here[1] + dy * steps
    if planner.game.chart(planner.actor.level).tile(cell) is None:
        raise Refusal("way_blocked", bearing=way)
    return cell


def other_player(turn: Turn, typed: str) -> Creature:
    others = [member for member in turn.world.players() if member.player != turn.user]
    found = find_creature(typed, others)
    if found is None:
        raise Refusal("no_such_player", typed=typed, options=[other.name for other in others])
    return found
