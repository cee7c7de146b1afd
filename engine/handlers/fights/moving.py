"""The Move command, in a fight."""

from engine.base.grid import Cell, cell_name, parse_cell_name
from engine.base.refusals import Refusal
from engine.base.text import fold
from engine.mechanics.creatures.placing import Landings
from engine.mechanics.fights.movement import leap, stride
from engine.mechanics.fights.stairs import leave_by_stairs
from engine.mechanics.fights.typed_targets import (
    BY_MENU,
    fighter,
    named_creature,
    read_cell,
)
from engine.mechanics.movement.stepping import keeps_its_feet
from engine.mechanics.movement.swimming import require_swimmer
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.state.body import is_able
from engine.queries.fights.moves import can_swap, closer, landing, stairs_near
from engine.queries.fights.plans import Planner
from engine.queries.movement.footing import footing_for, place
from engine.queries.routes.crossings import crossing_to
from engine.queries.routes.water import can_swim
from engine.queries.space import gap
from engine.queries.table.known_names import find_creature


def move(turn: Turn, command: commands.Move) -> None:
    actor = fighter(turn)
    planner = Planner(turn.game, actor)
    typed = fold(command.to).removeprefix("to ")
    if typed in BY_MENU:
        _by_menu(turn, planner, BY_MENU[typed])
    elif typed.startswith("swap"):
        _swap(turn, planner, typed.removeprefix("swap").strip().removeprefix("with "))
    elif typed.removeprefix("stairs ") in ("up", "down", "stairs"):
        _take_stairs(turn, planner, typed.removeprefix("stairs "))
    elif not _is_only_a_label(planner, typed) and (cell := read_cell(planner, typed)):
        _go_to(turn, planner, cell, command)
    else:
        other = named_creature(typed.removeprefix("beside "), planner.mover.others)
        _jog(turn, planner, planner.towards(other), "to")


def _is_only_a_label(planner: Planner, typed: str) -> bool:
    """Whether text such as “G1” means a monster's label, because no such cell is charted."""
    cell, chart = parse_cell_name(typed), planner.game.chart(planner.actor.level)
    unseen = cell is not None and chart.tile(cell) is None
    return unseen and any(fold(other.label) == typed for other in planner.monsters)


def walk(
    turn: Turn, planner: Planner, path: list[Cell], actions: int, purpose: events.Purpose
) -> bool:
    actor = planner.actor
    struggles = turn.rules.stat(actor, "rooted") and actor.effort.used.actions < actions
    if not path:
        raise Refusal("no_better_place", purpose=purpose)
    if not (struggles or planner.mover.trimmed(path, actions)) or (
        turn.rules.stat(actor, "rooted") and not struggles
    ):
        raise Refusal("no_movement")
    return stride(turn, planner.mover, path, actions, purpose)


def _jog(turn: Turn, planner: Planner, path: list[Cell], purpose: events.Purpose) -> None:
    """Make a menu's move. It dashes only if movement has run out, so one tap keeps the attack."""
    spent, stuck = planner.actor.effort.used.actions, turn.rules.stat(planner.actor, "rooted")
    dash = bool(stuck or not planner.mover.trimmed(path, spent))
    walk(turn, planner, path, min(spent + dash, turn.rules.actions), purpose)


def _by_menu(turn: Turn, planner: Planner, purpose: events.Purpose) -> None:
    if purpose == "closer":
        _jog(turn, planner, closer(planner), purpose)
        return
    ways = {"away": planner.away, "cover": planner.cover, "high": planner.high_ground}
    node = ways.get(purpose, planner.clear)()
    _jog(turn, planner, node.path() if node else [], purpose)


def _go_to(turn: Turn, planner: Planner, cell: Cell, command: commands.Move) -> None:
    actor, mover = planner.actor, planner.mover
    there = [other for other in mover.standing(cell, 1) if is_able(other)]
    if cell == actor.cell:
        raise Refusal("already_there", place=cell_name(cell))
    if there and there[0].is_monster:
        _jog(turn, planner, planner.towards(there[0]), "to")
        return
    if there and gap(actor, there[0]) == 1:
        _swap(turn, planner, f"@{there[0].label}")
        return
    if there:
        raise Refusal("cell_taken", name=there[0].name, cell=cell_name(cell))
    planner = Planner(turn.game, actor, daring=True)
    path = planner.to_cell(cell)
    if path[-1:] != [cell]:
        if _by_a_jump(turn, planner, cell, command):
            return
        planner, path = _by_water(turn, planner, cell, command)
    walk(turn, planner, path, turn.rules.actions, "to")


def _by_a_jump(turn: Turn, planner: Planner, cell: Cell, command: commands.Move) -> bool:
    """Jump to a cell that is just over a gap, having asked. A swimmer is asked to swim instead."""
    actor = planner.actor
    crossing = crossing_to(turn.game.chart(actor.level), actor.cell, cell)
    if not (crossing and crossing.over.gap) or (
        crossing.over.water and can_swim(turn.rules, actor)
    ):
        return False
    fighter(turn, turn.rules.minor_actions)
    if not landing(planner.mover, cell):
        return False
    if not turn.rules.runs("checks"):
        raise Refusal("own_rules")
    if not command.dare:
        raise Refusal("jump", to=command.to, alone=False, terrain=crossing.over.id, roped=False)
    leap(turn, planner.mover, cell)
    return True


def _by_water(
    turn: Turn, planner: Planner, cell: Cell, command: commands.Move
) -> tuple[Planner, list[Cell]]:
    actor = planner.actor
    terrain = turn.game.chart(actor.level).terrain(cell)
    if terrain and terrain.water == "swim":
        require_swimmer(turn.rules, actor, [])
    wet = Planner(turn.game, actor, diving=True, daring=True)
    path = wet.to_cell(cell) if can_swim(turn.rules, actor) else []
    if path[-1:] != [cell]:
        raise Refusal("no_route", place=cell_name(cell))
    if not command.swim:
        raise Refusal("deep_water", to=command.to, alone=False)
    return wet, path


def _swap(turn: Turn, planner: Planner, typed: str) -> None:
    """Swap places with a friend. Each covers the other, so neither provokes an attack."""
    actor, mover = planner.actor, planner.mover
    near = [friend for friend in planner.friends if can_swap(planner, friend)]
    friend = find_creature(typed, near) if typed else next(iter(near), None)
    step = mover.footing.step(actor.cell, friend.cell) if friend else None
    move = mover.move(actor.cell, step) if step else None
    if not (friend and step and move):
        raise Refusal("no_swap", options=[one.name for one in near])
    used = mover.afford(actor.effort.used, move, turn.rules.actions)
    back = footing_for(turn.game, friend).spot(actor.cell)
    if used is None or back is None:
        raise Refusal("no_movement")
    actor.effort.used, here = used, actor.cell
    place(actor, step.onto, step.spot)
    place(friend, here, back)
    turn.show_to(events.Swapped(name=actor.name, other=friend.name), actor)
    turn.part(Landings).groups.append(turn.world.group_of(actor.id).id)
    for one in (actor, friend):
        keeps_its_feet(turn, one)


def _take_stairs(turn: Turn, planner: Planner, wanted: str) -> None:
    """Walk to the stairs and take them, which needs an action and ends the turn."""
    actor, cell = planner.actor, stairs_near(planner, wanted)
    if cell is None:
        raise Refusal("no_stairs", way="" if wanted == "stairs" else wanted)
    if cell == actor.cell:
        fighter(turn, turn.rules.minor_actions)
    elif not walk(turn, planner, planner.to_cell(cell), turn.rules.actions, "to"):
        return
    if actor.cell == cell and actor.effort.used.actions < turn.rules.actions:
        leave_by_stairs(turn, [actor], cell)
