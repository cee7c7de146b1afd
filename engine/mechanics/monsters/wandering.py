"""Wandering monsters: the check, their coming and their going."""

from itertools import islice

from engine.base.grid import SIDES, Cell, beside, edge_key
from engine.base.keyed_dice import in_six
from engine.catalog.catalog import STANDARD
from engine.catalog.fields import SECONDS
from engine.catalog.tables import rule
from engine.catalog.vocabulary import DOOR, OPEN
from engine.mechanics.clock import TimePassing, schedule
from engine.mechanics.creatures.bands import remove
from engine.mechanics.monsters.waking import go_and_look
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.dungeon.encounters import EncounterSpec, MonsterLine
from engine.model.dungeon.level import Level
from engine.model.game_time import HOUR, SECOND, time_until
from engine.model.state.bands import Band
from engine.model.state.creature import Due
from engine.model.state.world import Group
from engine.queries.contents.monsters import muster
from engine.queries.senses.sight import in_line_of_any
from engine.queries.story.requirements import meets


def keep_watch(turn: Turn, ref: str) -> None:
    """Set a level's next wandering check, if none is set."""
    spec = turn.game.level(ref).spec.wandering
    if spec.chance and time_until(turn.world, "wander", ref) is None:
        schedule(turn.world, spec.turns * SECONDS["turn"] * SECOND, "wander", ref)


def check_for_wanderers(turn: Turn, due: Due) -> None:
    world, ref = turn.world, due.subject
    noisy, world.noisy = ref in world.noisy, [other for other in world.noisy if other != ref]
    groups = [g for g in world.groups if (m := world.leader(g)).level == ref and not m.in_town]
    if not groups:
        return
    keep_watch(turn, ref)
    level, dice = turn.game.level(ref), turn.game.dice("wandering", ref)
    chance = level.spec.wandering.chance + noisy * rule("wandering", "noise")
    chance += turn.part(TimePassing).resting * rule("wandering", "rest")
    if world.fight or not (turn.rules.runs("monsters") and turn.game.table.settings.wandering):
        return
    come = in_six(dice, chance)
    turn.hide(events.SecretRoll(name="The level", what="wanderers", chance=chance, passed=come))
    if not come:
        return
    group = dice.pick(groups)
    row = dice.pick([row for row in _table(turn, level) for _ in range(row.weight)])
    if meets(turn.game, world.members(group), row.needs, ref):
        _send_wanderers(turn, group, row)


def _table(turn: Turn, level: Level) -> tuple[EncounterSpec, ...]:
    creatures = STANDARD.creatures
    depth = min(level.spec.number, max(row.level for row in creatures.values()))
    kinds = (key for key, row in creatures.items() if row.level == depth and row.wanders)
    usual = tuple(EncounterSpec(monsters=(MonsterLine(creature=key),)) for key in kinds)
    return level.spec.wandering.table or usual


def _send_wanderers(turn: Turn, group: Group, spec: EncounterSpec) -> None:
    """Place wanderers well away from the group, out of sight if possible, and send them to it."""
    world, leader = turn.world, turn.world.leader(group)
    level = turn.game.level(leader.level)
    if (area := level.area(leader.cell)) and area.sanctuary:
        return
    watched = in_line_of_any(level, (member.cell for member in world.party_on(level.ref)))
    steps = steps_from(level, leader.cell, rule("wandering", "farthest"))
    far = [cell for cell, count in steps.items() if count >= rule("wandering", "nearest")]
    cells = [cell for cell in far if cell not in watched] or far[-len(far) // 4 :]
    if not cells:
        return
    home = turn.game.dice("wanderers", level.ref).pick(cells)
    band = Band(id=f"wanderers {world.next_number('wanderers')}", home=home)
    near = islice(steps_from(level, home, 4), 40)
    if muster(turn.game, band, level.ref, spec, (cell for cell in near if cell in cells)):
        go_and_look(world, band, leader.cell)
        schedule(world, HOUR, "wander off", band.id)


def steps_from(
    level: Level, start: Cell, most: int, *, through_any_door: bool = False
) -> dict[Cell, int]:
    """Count the steps to each cell, nearest first, over floor and through doors that open."""
    steps, queue = {start: 0}, [start]
    for cell in queue:
        if steps[cell] >= most:
            continue
        for side in SIDES:
            onto, face = beside(cell, side), level.tile(cell).side(side)
            door = level.door(edge_key(cell, side)) if face == DOOR else None
            held = door and door.closed and (door.fastening(onto) or door.state.wedged)
            passable = face in (OPEN, DOOR) and (through_any_door or not held)
            if passable and onto not in steps and level.terrain(onto).walkable:
                steps[onto] = steps[cell] + 1
                queue.append(onto)
    return steps


def wander_off(turn: Turn, due: Due) -> None:
    """Wanderers leave the level when nobody is looking, so that they never pile up."""
    world, band = turn.world, turn.world.bands[due.subject]
    monsters = world.monsters(band)
    if band.fighting or any(map(turn.onlookers, monsters)):
        schedule(world, HOUR, due.kind, band.id)
        return
    for monster in monsters:
        remove(world, monster)
