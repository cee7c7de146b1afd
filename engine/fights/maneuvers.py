"""The Maneuver command."""

from collections.abc import Callable

from engine import commands, events
from engine.creatures.harm import afflict
from engine.dungeon.grid import Cell, between, cell_name, distance, heading
from engine.explore.procedures import run_procedures
from engine.fights.attacking import best_use, carry_out
from engine.fights.budget import pay
from engine.fights.footing import Spot, place
from engine.fights.moving import read_cell
from engine.fights.naming import fighter
from engine.fights.paths import Mover
from engine.fights.plans import Planner
from engine.fights.shoving import plunge
from engine.fights.slipping import gets_up, handhold
from engine.fights.striding import ALL_ACTIONS, stride
from engine.fights.striking import spend_actions
from engine.monsters.morale import demand_surrender
from engine.refusals import Refusal
from engine.rules.checks import Check, check
from engine.rules.modifiers import has_tag, is_able, skill_bonus, stat
from engine.rules.powers import maneuvers
from engine.rules.space import facing
from engine.rules.tables import rule
from engine.senses.sight import in_line_of_sight
from engine.state.creature import Budget, Creature
from engine.text import fold
from engine.turns.clock import ROUND
from engine.turns.turn import Turn, handles

# A jump that fails by this much ends in whatever it was meant to clear.
_FALLS_IN = 5
_UP_A_WALL = 3  # metres


@handles(commands.Maneuver, "fighting")
def maneuver(turn: Turn, command: commands.Maneuver) -> None:
    if command.kind in _OTHERS:
        _OTHERS[command.kind](turn, fold(command.target))
        return
    power = maneuvers()[command.kind]
    planner = Planner(turn.game, fighter(turn, power.actions))
    plan = best_use(planner, power, command.target)
    if carry_out(turn, planner, plan) and power.through and turn.is_present(plan.target):
        _carry_on_through(turn, planner.actor, plan.target)


def _carry_on_through(turn: Turn, actor: Creature, target: Creature) -> None:
    mover = Mover(turn.game, actor, passing=True)
    dx, dy = heading(*facing(actor.cell, 1, target))
    path = [(actor.cell[0] + dx * n, actor.cell[1] + dy * n) for n in range(1, target.span + 2)]
    stride(turn, mover, path, ALL_ACTIONS, "through")


def _dash(turn: Turn, typed: str) -> None:
    actor = fighter(turn, rule("rounds", "minor"))
    used = actor.effort.used
    if used.hampered and used.dashes >= rule("strides", "jog"):
        raise Refusal("no_movement")
    actor.effort.used = used._replace(actions=used.actions + 1, dashes=used.dashes + 1)
    turn.show_to(events.Dashed(name=actor.name), actor)


def _acrobatics(turn: Turn, actor: Creature, task: str, difficulty: int, edge: int = 0) -> Check:
    bonus = skill_bonus(actor, "acrobatics") + edge
    rolled = check(turn.game.dice(task, actor.id), bonus, difficulty)
    turn.show_to(events.Tried.of(actor.name, task, "", rolled), actor)
    return rolled


def tumble_path(planner: Planner, cell: Cell | None) -> list[Cell]:
    """To a cell, or else as far from every foe as it can get."""
    actor = planner.actor
    mover = Mover(planner.game, actor, tumbling=True)
    spent = actor.effort.used.actions
    nodes = list(mover.reach(ALL_ACTIONS - 1 if cell else spent))[1:]
    if cell is None and planner.foes:
        nodes.sort(key=lambda n: -min(distance(*facing(n.cell, 1, foe)) for foe in planner.foes))
    return next((node.path() for node in nodes if cell in (None, node.cell)), [])


def _tumble(turn: Turn, typed: str) -> None:
    """Whoever fails is still trying to get there, and is struck at like anyone else."""
    planner = Planner(turn.game, fighter(turn, rule("rounds", "minor")))
    actor, cell = planner.actor, None if typed in ("", "away") else _cell(planner, typed)
    if not (path := tumble_path(planner, cell)):
        raise Refusal("no_movement")
    spend_actions(actor, rule("rounds", "minor"))
    passed = _acrobatics(turn, actor, "tumble", rule("maneuvers", "tumble")).passed
    stride(turn, Mover(turn.game, actor, tumbling=passed), path, ALL_ACTIONS, "to")


def _cell(planner: Planner, typed: str) -> Cell:
    if cell := read_cell(planner, typed):
        return cell
    raise Refusal("needs_cell")


def landing(planner: Planner, cell: Cell) -> tuple[Spot, Budget] | None:
    """A jump goes in a clear line, over anything low, and never over a standing creature."""
    actor, mover = planner.actor, planner.mover
    spot, cells = mover.footing.spot(cell), distance(actor.cell, cell)
    clear = in_line_of_sight(mover.level, actor.cell)
    if not spot or not 0 < cells <= rule("maneuvers", "farthest") or cell not in clear:
        return None
    over = between(actor.cell, cell)
    barred = planner.angles.is_barred(actor.cell, cell) or stat(actor, "rooted")
    if barred or any(is_able(other) for each in over for other in mover.standing(each, 1)):
        return None
    if spot.gait == "swim" or not mover.can_stop(cell) or not (over or spot.elevation):
        return None
    metres = cells * mover.footing.cell_size
    used = actor.effort.used._replace(actions=actor.effort.used.actions + rule("rounds", "minor"))
    after = pay(used, mover.speeds, metres, metres, "walk", False, ALL_ACTIONS)
    return (spot, after) if after else None


def _jump(turn: Turn, typed: str) -> None:
    planner = Planner(turn.game, fighter(turn, rule("rounds", "minor")))
    actor, level, cell = planner.actor, planner.mover.level, _cell(planner, typed)
    if not (found := landing(planner, cell)):
        raise Refusal("cannot_jump", cell=cell_name(cell), cells=rule("maneuvers", "farthest"))
    ran = actor.effort.run_up or actor.effort.used.cost >= planner.mover.speeds.walk
    spot, actor.effort.used = found
    over = [level.terrain(each) for each in between(actor.cell, cell)]
    rise = max(spot.elevation - actor.elevation, *(terrain.top or 0 for terrain in over), 0)
    metres = len(over) * level.spec.cell_size + 2 * rise
    difficulty = rule("maneuvers", "jump") + round(rule("maneuvers", "per_metre") * metres)
    rolled = _acrobatics(
        turn, actor, "jump", difficulty, 0 if ran else rule("maneuvers", "standing")
    )
    if rolled.passed:
        place(actor, cell, spot)
        run_procedures(turn, turn.world.group_of(actor.id))
    elif rolled.margin <= -_FALLS_IN and (
        fire := next((t for t in over if t.burns or t.drop), None)
    ):
        turn.show_to(events.Pushed(name=actor.name, cell=cell, into=fire.id), actor)
        plunge(turn, actor, fire)
    else:
        afflict(turn, actor, "prone", ROUND)


def _climb(turn: Turn, typed: str) -> None:
    actor = fighter(turn, rule("rounds", "minor"))
    thing = handhold(turn.game, actor, actor.cell)
    if thing is None or actor.elevation >= (height := thing.top or _UP_A_WALL):
        raise Refusal("nothing_to_climb")
    spend_actions(actor, rule("rounds", "minor"))
    if gets_up(turn, actor, thing):
        actor.elevation = height


def _parley(turn: Turn, typed: str) -> None:
    planner = Planner(turn.game, fighter(turn, rule("rounds", "attack")))
    listeners = [foe for foe in planner.foes if has_tag(foe, "speaks") and is_able(foe)]
    if not listeners:
        raise Refusal("no_talk", why="mute")
    spend_actions(planner.actor, rule("rounds", "attack"))
    demand_surrender(turn, planner.actor, turn.world.bands[listeners[0].band])


_OTHERS: dict[str, Callable[[Turn, str], None]] = {
    "dash": _dash,
    "tumble": _tumble,
    "jump": _jump,
    "climb": _climb,
    "parley": _parley,
}
