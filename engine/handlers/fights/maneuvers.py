"""The Maneuver command."""

from collections.abc import Callable

from engine.base.grid import Cell, cell_name, heading
from engine.base.refusals import Refusal
from engine.base.text import fold
from engine.catalog.tables import rule
from engine.mechanics.fights.attacks import best_use, carry_out
from engine.mechanics.fights.movement import leap, stride
from engine.mechanics.fights.powers import spend_actions
from engine.mechanics.fights.typed_targets import fighter, read_cell
from engine.mechanics.monsters.morale import demand_surrender
from engine.mechanics.movement.stepping import failures_to_climb
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.queries.fights.moves import handhold, landing, tumble_path
from engine.queries.fights.paths import Mover
from engine.queries.fights.plans import Planner
from engine.queries.space import facing

_UP_A_WALL = 3  # metres


def maneuver(turn: Turn, command: commands.Maneuver) -> None:
    if command.kind in _OTHERS:
        _OTHERS[command.kind](turn, fold(command.target))
        return
    # Where there is no bash, a shove is the same thing.
    names = (command.kind, "shove" if command.kind == "bash" else "")
    power = next((each for each in turn.rules.maneuvers(turn.actor()) if each.id in names), None)
    if power is None:
        raise Refusal("cannot_now", what=command.kind, why="these rules have no such thing")
    planner = Planner(turn.game, fighter(turn, power.actions))
    plan = best_use(planner, power, command.target)
    if carry_out(turn, planner, plan) and power.through and turn.is_present(plan.target):
        _carry_on_through(turn, planner.actor, plan.target)


def _carry_on_through(turn: Turn, actor: Creature, target: Creature) -> None:
    mover = Mover(turn.game, actor, passing=True)
    dx, dy = heading(*facing(actor.cell, 1, target))
    path = [(actor.cell[0] + dx * n, actor.cell[1] + dy * n) for n in range(1, target.span + 2)]
    stride(turn, mover, path, turn.rules.actions, "through")


def _dash(turn: Turn, typed: str) -> None:
    actor = fighter(turn, 1)
    used = actor.effort.used
    if used.hampered and used.dashes >= rule("strides", "jog"):
        raise Refusal("no_movement")
    actor.effort.used = used._replace(actions=used.actions + 1, dashes=used.dashes + 1)
    turn.show_to(events.Dashed(name=actor.name), actor)


def _tumble(turn: Turn, typed: str) -> None:
    """Tumble to a cell. After a failed roll the actor still moves, but provokes attacks."""
    if turn.rules.counts_squares:
        raise Refusal("cannot_now", what="tumble", why="these rules have Disengage instead")
    planner = Planner(turn.game, fighter(turn, turn.rules.minor_actions))
    actor, cell = planner.actor, None if typed in ("", "away") else _cell(planner, typed)
    if not (path := tumble_path(planner, cell)):
        raise Refusal("no_movement")
    spend_actions(actor, turn.rules.minor_actions)
    dice = turn.game.dice("tumble", actor.id)
    rolled = turn.rules.check(dice, actor, "balance", rule("maneuvers", "tumble"))
    turn.show_to(events.Tried.of(actor.name, "tumble", "", rolled), actor)
    stride(turn, Mover(turn.game, actor, tumbling=rolled.passed), path, turn.rules.actions, "to")


def _cell(planner: Planner, typed: str) -> Cell:
    if cell := read_cell(planner, typed):
        return cell
    raise Refusal("needs_cell")


def _jump(turn: Turn, typed: str) -> None:
    planner = Planner(turn.game, fighter(turn, turn.rules.minor_actions))
    if not landing(planner.mover, cell := _cell(planner, typed)):
        raise Refusal("cannot_jump", cell=cell_name(cell), cells=rule("crossing", "farthest"))
    leap(turn, planner.mover, cell)


def _climb(turn: Turn, typed: str) -> None:
    actor = fighter(turn, turn.rules.minor_actions)
    thing = handhold(turn.game, actor, actor.cell)
    if thing is None or actor.elevation >= (height := thing.top or _UP_A_WALL):
        raise Refusal("nothing_to_climb")
    spend_actions(actor, turn.rules.minor_actions)
    if not failures_to_climb(turn, actor, "climb", thing.climb, 1):
        actor.elevation = height


def _parley(turn: Turn, typed: str) -> None:
    planner = Planner(turn.game, fighter(turn, turn.rules.attack_actions))
    listeners = [foe for foe in planner.foes if turn.rules.has_tag(foe, "speaks") and is_able(foe)]
    if not listeners:
        raise Refusal("no_talk", why="mute")
    spend_actions(planner.actor, turn.rules.attack_actions)
    demand_surrender(turn, planner.actor, turn.world.bands[listeners[0].band])


_OTHERS: dict[str, Callable[[Turn, str], None]] = {
    "dash": _dash,
    "tumble": _tumble,
    "jump": _jump,
    "climb": _climb,
    "parley": _parley,
}
