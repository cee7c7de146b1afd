"""Items, doors and first aid in a fight, where each takes actions and must be walked up to."""

from engine import commands
from engine.creatures.resting import give_aid
from engine.dungeon.grid import Cell, distance, edge_key
from engine.explore.door_work import shut_door, suits
from engine.explore.doors import NearDoor, choose_door, doors_near
from engine.explore.latches import try_handle
from engine.explore.procedures import run_procedures
from engine.explore.ways import Way
from engine.fights.naming import fighter, named_creature
from engine.fights.paths import Node
from engine.fights.plans import Planner
from engine.fights.striding import ALL_ACTIONS, stride
from engine.fights.striking import spend_actions
from engine.refusals import Refusal
from engine.rules.exposure import trapped_in
from engine.rules.modifiers import actions_left
from engine.rules.powers import Power
from engine.rules.space import by_cell, gap
from engine.rules.tables import rule
from engine.state.creature import Creature
from engine.things import items
from engine.turns.turn import Turn, handles

_MINOR, _MAJOR = rule("rounds", "minor"), rule("rounds", "attack")


def way_to_touch(planner: Planner, friend: Creature, actions: int) -> Node | None:
    plan = planner.plan(Power(name="touch", aim="friend", actions=actions, defence=None), friend)
    return plan.node if plan else None


def _step_up(turn: Turn, actor: Creature, friend: Creature, actions: int) -> bool:
    """Go to a friend's side and spend the actions. Whether nothing stopped it."""
    planner = Planner(turn.game, fighter(turn, actions))
    node = way_to_touch(planner, friend, actions) if friend.level == actor.level else None
    if node is None:
        raise Refusal("out_of_range", name=friend.name)
    return _arrives(turn, planner, node, actions) and turn.is_present(friend)


def _arrives(turn: Turn, planner: Planner, node: Node, actions: int) -> bool:
    there = stride(turn, planner.mover, node.path(), ALL_ACTIONS - actions, "to")
    if there := there and actions_left(planner.actor) >= actions:
        spend_actions(planner.actor, actions)
    return there


@handles(commands.UseItem, "fighting")
def use_item(turn: Turn, command: commands.UseItem) -> None:
    actor = fighter(turn, _MINOR)
    use = items.prepare_use(turn, actor, command)
    actions = ALL_ACTIONS if use.slow else _MAJOR if use.costly else _MINOR
    if _step_up(turn, actor, use.target, actions):
        use.apply()
        if turn.is_present(actor):
            run_procedures(turn, turn.world.group_of(actor.id))


@handles(commands.Equip, "fighting")
def equip(turn: Turn, command: commands.Equip) -> None:
    actor = fighter(turn, _MINOR)
    if items.held_item(actor, command.item).row.slot == "body":
        raise Refusal("in_fight")
    items.equip(turn, command)
    spend_actions(actor, _MINOR)


@handles(commands.Give, "fighting")
def give(turn: Turn, command: commands.Give) -> None:
    actor = fighter(turn, _MINOR)
    receiver = items.companion_called(turn, actor, command.to)
    if gap(actor, receiver) > 1:
        raise Refusal("out_of_range", name=receiver.name)
    items.give(turn, command)
    spend_actions(actor, _MINOR)


def dying_friends(planner: Planner) -> list[Creature]:
    """And before them, anyone who is caught in something."""
    dying = [friend for friend in planner.friends if "dying" in friend.conditions]
    nearest = sorted(dying, key=lambda friend: gap(planner.actor, friend))
    return [*trapped_in([planner.actor, *planner.friends]), *nearest]


@handles(commands.Tend, "fighting")
def tend(turn: Turn, command: commands.Tend) -> None:
    actor = fighter(turn, _MAJOR)
    if not (dying := dying_friends(Planner(turn.game, actor))):
        raise Refusal("nobody_dying")
    patient = named_creature(command.target, dying) if command.target else dying[0]
    if _step_up(turn, actor, patient, _MAJOR):
        give_aid(turn, actor, patient)


def way_to_door(planner: Planner, way: Way) -> Node | None:
    """To the near side of it. Nobody shuts a door while standing in its doorway."""
    door = planner.mover.level.door(edge_key(*way))
    doorway, here = door.spec.doorway if door else None, planner.actor.cell
    near = min((way.cell, way.beyond), key=lambda cell: distance(cell, here))

    def at_hand(cell: Cell) -> bool:
        if near != doorway:
            return cell == near
        return distance(cell, near) == 1 and cell not in (way.cell, way.beyond)

    nodes = (node for node in planner.nodes if node.used.actions < ALL_ACTIONS)
    return next((node for node in nodes if at_hand(node.cell)), None)


def doors_to_work(planner: Planner, action: commands.DoorAction) -> list[NearDoor]:
    game, actor = planner.game, planner.actor
    doors = doors_near(game, game.world.group_of(actor.id))
    free = [door for door in doors if suits(action, door.look) and not door.look.fast]
    crowd = by_cell(planner.mover.others)
    specs = {d.handle: planner.mover.level.edge(edge_key(*d.way)).door for d in free}
    free = [
        d for d in free if action != "close" or not ((s := specs[d.handle]) and s.doorway in crowd)
    ]
    return sorted(free, key=lambda door: distance(door.way.cell, actor.cell))


@handles(commands.UseDoor, "fighting")
def use_door(turn: Turn, command: commands.UseDoor) -> None:
    if command.action not in ("open", "close"):
        raise Refusal("in_fight")
    planner = Planner(turn.game, fighter(turn, _MINOR))
    actor, level = planner.actor, planner.mover.level
    group, doors = turn.world.group_of(actor.id), doors_to_work(planner, command.action)
    chosen = choose_door(turn.game, group, command.which, doors)
    if chosen is None:
        raise Refusal("no_door", action=command.action, options=[door.handle for door in doors])
    door, node = level.door(edge_key(*chosen.way)), way_to_door(planner, chosen.way)
    if door is None or node is None:
        raise Refusal("out_of_range", name=f"the {chosen.look.kind}")
    if not _arrives(turn, planner, node, _MINOR):
        return
    if command.action == "close":
        shut_door(turn, group, actor, door, chosen.way)
    elif door.closed:
        try_handle(turn, group, door, actor)
    run_procedures(turn, group)
