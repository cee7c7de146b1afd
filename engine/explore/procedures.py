"""What the referee does unasked, after every step that a group takes."""

from collections.abc import Callable

from engine import events
from engine.senses.chart import KnownRoom
from engine.senses.perception import look_around
from engine.state.world import Group
from engine.turns.turn import Turn

# A procedure returns a reason to stop the walk, or None to let it go on.
Procedure = Callable[[Turn, Group], events.StopReason | None]


def perceive(turn: Turn, group: Group) -> None:
    look_around(turn.game, turn.world.leader(group).level)


def enter_rooms(turn: Turn, group: Group) -> None:
    world = turn.world
    for member in world.members(group):
        area = turn.game.level(member.level).area(member.cell)
        rooms = turn.game.chart(member.level).notes.rooms
        if area and area.id not in rooms:
            # Namesakes are numbered as they are found, so a number never hints at unseen rooms.
            count = world.room_names[area.name] = world.room_names.get(area.name, 0) + 1
            name = area.name if count == 1 else f"{area.name} {count}"
            rooms[area.id] = KnownRoom(name=name, text=area.text, cell=member.cell)
            turn.show(events.RoomEntered(room=name, text=area.text, first=True), group)


def check_goal(turn: Turn, group: Group) -> None:
    goal, level = turn.game.adventure.goal, turn.world.leader(group).level
    if goal is None or turn.world.goal_reached or goal.level != level:
        return
    if goal.area in turn.game.chart(level).notes.rooms:
        turn.world.goal_reached = True
        turn.announce(events.GoalReached(goal=goal.text, ending=goal.ending))


PROCEDURES: tuple[Procedure, ...] = (perceive, enter_rooms, check_goal)


def run_procedures(turn: Turn, group: Group) -> events.StopReason | None:
    reasons = [procedure(turn, group) for procedure in PROCEDURES]
    return next(filter(None, reasons), None)
