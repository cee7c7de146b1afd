"""What the referee does unasked, after every step that a group takes."""

from collections.abc import Callable, Iterator

from engine.base.grid import beside, cell_key, distance, parse_edge_key
from engine.catalog.tables import rule
from engine.mechanics.creatures.experience import award
from engine.mechanics.creatures.lights import keep_a_light, light_the_dark
from engine.mechanics.creatures.needs import meet_needs
from engine.mechanics.discovery.features import notice_features
from engine.mechanics.discovery.rooms import feel_the_room
from engine.mechanics.discovery.secrets import notice_in_passing
from engine.mechanics.discovery.warnings import give_warnings
from engine.mechanics.effects.applying import enter_anchored
from engine.mechanics.environs.breath import mind_the_air
from engine.mechanics.environs.fires import mind_fires
from engine.mechanics.environs.growths import mind_growths
from engine.mechanics.environs.strikes import expose_group
from engine.mechanics.environs.zones import note_perils
from engine.mechanics.monsters.encounters import meet, stock_rooms
from engine.mechanics.monsters.noise import hear_rooms, make_noise
from engine.mechanics.movement.stepping import meet_the_ground
from engine.mechanics.story.script import follow_script
from engine.mechanics.traps.leaving import step_off_traps
from engine.mechanics.traps.sensors import watch_traps
from engine.mechanics.traps.springing import step_on_traps
from engine.mechanics.traps.stops_for_gm import stop_at_creatures, stop_at_traps
from engine.mechanics.traps.triggers import step_on_triggers
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.dungeon.spec import AreaSpec
from engine.model.known_room import KnownRoom
from engine.model.state.world import Group
from engine.queries.contents.treasure import stock_room
from engine.queries.senses.perception import lighting, look_around, seen_by
from engine.queries.story.requirements import text_now

# A procedure stops a walk by `Turn.interrupt`.
Procedure = Callable[[Turn, Group], None]
# Monsters in the goal's room who are in one of these moods must be dealt with first.
_BARRING = ("attacks", "hostile", "uncertain")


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
            text = text_now(turn.game, world.members(group), area)
            rooms[area.id] = KnownRoom(name=name, text=text, cell=member.cell)
            told = area.id in turn.game.chart(member.level).notes.glimpsed
            turn.show(events.RoomEntered(room=name, text="" if told else text, first=True), group)
            if area.treasure:
                stock_room(turn.game, member.level, area)
                look_around(turn.game, member.level)
        elif area and area.variants:
            text = text_now(turn.game, world.members(group), area)
            if text != rooms[area.id].text:
                rooms[area.id] = rooms[area.id].model_copy(update={"text": text})
                turn.show(events.Told(text=text), group)


def check_goal(turn: Turn, group: Group) -> None:
    goal, level = turn.game.adventure.goal, turn.world.leader(group).level
    if goal is None or turn.world.goal_reached or goal.level != level:
        return
    guards = turn.world.bands.get(f"{level}:{goal.area}")
    barred = (
        guards
        and guards.noticed
        and not guards.beaten
        and guards.stance in _BARRING
        and turn.rules.runs("monsters")
    )
    inside = any(a and a.id == goal.area for a in _areas(turn, group))
    if (
        goal.area in turn.game.chart(level).notes.rooms
        and not (barred or turn.world.fight)
        and (inside or guards is None)
    ):
        turn.world.goal_reached = True
        turn.announce(events.GoalReached(goal=goal.text, ending=goal.ending))
        award(turn, group, rule("levels", "goal") * len(group.members))


def _areas(turn: Turn, group: Group) -> Iterator[AreaSpec | None]:
    return (turn.game.level(member.level).area(member.cell) for member in turn.world.members(group))


def swing_doors(turn: Turn, group: Group) -> None:
    if turn.game.table.settings.doors != "swing shut":
        return
    level = turn.game.level(turn.world.leader(group).level)
    for key, state in list(level.overlay.doors.items()):
        door = level.door(key)
        if not (door and state.position == "open" and state.opened_by_party) or state.wedged:
            continue
        cell, side = parse_edge_key(key)
        near = min(distance(c.cell, cell) for c in turn.world.creatures_on(level.ref))
        propped = door.spec.doorway and cell_key(door.spec.doorway) in level.overlay.piles
        if near > rule("wedge", "swing") and not propped and not door.kind.heavy:
            seen = seen_by(turn.rules, lighting(turn.game, level.ref), turn.world.members(group))
            level.change_door(key, position="closed")
            watched = {cell, beside(cell, side)} & seen
            if watched:
                turn.show(events.DoorSwungShut(kind=door.kind.id), group)
                look_around(turn.game, level.ref, also=watched)
            make_noise(turn, level.ref, cell, "door", group if watched else None)


# These run in order. Traps spring before the noticing of secrets, because the chance to spot one
# came on the step before.
_EVERY_STEP = (
    meet_the_ground,
    expose_group,
    keep_a_light,
    stock_rooms,
    perceive,
    mind_fires,
    mind_growths,
    note_perils,
    enter_rooms,
    feel_the_room,
    step_on_triggers,
    follow_script,
    step_off_traps,
    step_on_traps,
    watch_traps,
    enter_anchored,
)
PROCEDURES: dict[str, tuple[Procedure, ...]] = {
    "exploring": (
        *_EVERY_STEP, swing_doors, notice_in_passing, notice_features, meet, give_warnings,
        hear_rooms, check_goal, meet_needs, mind_the_air,
    ),
    "fighting": (light_the_dark, *_EVERY_STEP, notice_features, meet),
}  # fmt: skip
# Under a GM's own rules, nothing is rolled unasked.
BOOKKEEPING: tuple[Procedure, ...] = (
    expose_group, keep_a_light, stock_rooms, perceive, note_perils, enter_rooms, step_on_triggers,
    follow_script, step_off_traps, stop_at_traps, swing_doors, watch_traps, notice_features,
    stop_at_creatures, hear_rooms, check_goal, mind_fires, feel_the_room,
)  # fmt: skip


def run_procedures(turn: Turn, group: Group) -> None:
    procedures = PROCEDURES["fighting" if turn.world.fight else "exploring"]
    for procedure in procedures if turn.rules.runs("checks") else BOOKKEEPING:
        if group.members and not turn.world.leader(group).in_town:
            procedure(turn, group)


def look_about(turn: Turn) -> None:
    """Check for meetings, since monsters may have moved or been hurt while nobody took a step."""
    if not turn.world.bands:
        return
    procedure = meet if turn.rules.runs("monsters") else stop_at_creatures
    for group in list(turn.world.groups):
        if group.members and not turn.world.leader(group).in_town:
            procedure(turn, group)


def settle(turn: Turn, group: Group) -> None:
    """Run the procedures and start a new scene, after a group has spent time without walking."""
    run_procedures(turn, group)
    turn.new_scene(group.id)
