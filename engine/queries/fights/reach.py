"""The doors and friends that a character could get to this turn."""

from engine.base.grid import Cell, distance, edge_key
from engine.catalog.powers import Power
from engine.model import commands
from engine.model.state.creature import Creature
from engine.queries.exposure import trapped_in
from engine.queries.fights.paths import Node
from engine.queries.fights.plans import Planner
from engine.queries.routes.openings import Way
from engine.queries.space import gap
from engine.queries.things.doors import NearDoor, doors_near, suits

# What there is time to do to a door in a fight.
DOOR_WORK: tuple[commands.DoorAction, ...] = ("close", "open", "unlock", "force", "kick")


def way_to_touch(planner: Planner, friend: Creature, actions: int) -> Node | None:
    plan = planner.plan(Power(name="touch", aim="friend", actions=actions, defence=None), friend)
    return plan.node if plan else None


def dying_friends(planner: Planner) -> list[Creature]:
    """Return those who need aid: first anyone who is trapped, then the dying, nearest first."""
    dying = [friend for friend in planner.friends if "dying" in friend.conditions]
    nearest = sorted(dying, key=lambda friend: gap(planner.actor, friend))
    return [*trapped_in([planner.actor, *planner.friends]), *nearest]


def way_to_door(planner: Planner, way: Way) -> Node | None:
    """Find a way to the near side of a door, but not into its doorway, where it could not shut."""
    door = planner.mover.level.door(edge_key(*way))
    doorway, here = door.spec.doorway if door else None, planner.actor.cell
    near = min((way.cell, way.beyond), key=lambda cell: distance(cell, here))

    def at_hand(cell: Cell) -> bool:
        if near != doorway:
            return cell == near
        return distance(cell, near) == 1 and cell not in (way.cell, way.beyond)

    nodes = (node for node in planner.nodes if node.used.actions < planner.rules.actions)
    return next((node for node in nodes if at_hand(node.cell)), None)


def doors_to_work(planner: Planner, action: commands.DoorAction) -> list[NearDoor]:
    game, actor = planner.game, planner.actor
    doors = doors_near(game, game.world.group_of(actor.id))
    free = [door for door in doors if suits(action, door.look)]
    free = [door for door in free if action not in ("open", "close") or not door.look.fast]
    crowd = planner.mover.crowd.at
    specs = {d.handle: planner.mover.level.edge(edge_key(*d.way)).door for d in free}
    free = [
        d for d in free if action != "close" or not ((s := specs[d.handle]) and s.doorway in crowd)
    ]
    return sorted(free, key=lambda door: distance(door.way.cell, actor.cell))
