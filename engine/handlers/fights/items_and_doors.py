"""Items, doors and first aid in a fight, where each takes actions and must be walked up to."""

from engine.base.grid import edge_key
from engine.base.refusals import Refusal
from engine.mechanics.exploring.items import (
    companion_called,
    give_item,
    held_item,
    prepare_use,
    ready_item,
)
from engine.mechanics.exploring.latches import shut_door, strain, try_handle
from engine.mechanics.exploring.procedures import run_procedures
from engine.mechanics.exploring.resting import give_aid
from engine.mechanics.fights.movement import stride
from engine.mechanics.fights.powers import spend_actions
from engine.mechanics.fights.typed_targets import fighter, named_creature
from engine.mechanics.turn import Turn
from engine.model import commands
from engine.model.state.creature import Creature
from engine.queries.fights.paths import Node
from engine.queries.fights.plans import Planner
from engine.queries.fights.reach import (
    DOOR_WORK,
    doors_to_work,
    dying_friends,
    way_to_door,
    way_to_touch,
)
from engine.queries.space import gap
from engine.queries.things.doors import choose_door


def _arrives(turn: Turn, planner: Planner, node: Node, actions: int) -> bool:
    there = stride(turn, planner.mover, node.path(), turn.rules.actions - actions, "to")
    if there := there and turn.rules.actions_left(planner.actor) >= actions:
        spend_actions(planner.actor, actions)
    return there


def use_item(turn: Turn, command: commands.UseItem) -> None:
    actor = fighter(turn, turn.rules.minor_actions)
    use = prepare_use(turn, actor, command)
    actions = turn.rules.actions if use.slow else turn.rules.item_actions(actor, use.row)
    if _step_up(turn, actor, use.target, actions):
        turn.rules.on_item(actor, actions)
        use.apply()
        if turn.is_present(actor):
            run_procedures(turn, turn.world.group_of(actor.id))


def _step_up(turn: Turn, actor: Creature, friend: Creature, actions: int) -> bool:
    """Go to a friend's side and spend the actions. Return whether nothing prevented it."""
    planner = Planner(turn.game, fighter(turn, actions))
    node = way_to_touch(planner, friend, actions) if friend.level == actor.level else None
    if node is None:
        raise turn.out_of_range(friend.name)
    return _arrives(turn, planner, node, actions) and turn.is_present(friend)


def equip(turn: Turn, command: commands.Equip) -> None:
    actor = fighter(turn, turn.rules.minor_actions)
    if held_item(actor, command.item).row.slot == "body":
        raise Refusal("in_fight")
    ready_item(turn, command)
    spend_actions(actor, turn.rules.minor_actions)


def give(turn: Turn, command: commands.Give) -> None:
    actor = fighter(turn, turn.rules.minor_actions)
    receiver = companion_called(turn, actor, command.to)
    if gap(actor, receiver) > 1:
        raise turn.out_of_range(receiver.name)
    give_item(turn, command)
    spend_actions(actor, turn.rules.minor_actions)


def tend(turn: Turn, command: commands.Tend) -> None:
    actor = fighter(turn, turn.rules.attack_actions)
    if not (dying := dying_friends(Planner(turn.game, actor))):
        raise Refusal("nobody_dying")
    patient = named_creature(command.target, dying) if command.target else dying[0]
    if _step_up(turn, actor, patient, turn.rules.attack_actions):
        give_aid(turn, actor, patient)


def use_door(turn: Turn, command: commands.UseDoor) -> None:
    if command.action not in DOOR_WORK:
        raise Refusal("in_fight")
    planner = Planner(turn.game, fighter(turn, turn.rules.minor_actions))
    actor, level = planner.actor, planner.mover.level
    group, doors = turn.world.group_of(actor.id), doors_to_work(planner, command.action)
    chosen = choose_door(turn.game, group, command.which, doors)
    if chosen is None:
        raise Refusal("no_door", action=command.action, options=[door.handle for door in doors])
    door, node = level.door(edge_key(*chosen.way)), way_to_door(planner, chosen.way)
    if door is None or node is None:
        raise turn.out_of_range(f"the {chosen.look.kind}")
    if not _arrives(turn, planner, node, turn.rules.minor_actions):
        return
    if command.action == "close":
        shut_door(turn, group, actor, door, chosen.way)
    elif door.closed and command.action == "kick" and door.fastening(actor.cell) != "sealed":
        strain(turn, [actor], door, chosen.way, "kick")
    elif command.action == "force" and door.fastening(actor.cell) in ("stuck", "heavy"):
        strain(turn, [actor], door, chosen.way, "force")
    elif door.closed:
        try_handle(turn, group, door, actor)
    run_procedures(turn, group)
