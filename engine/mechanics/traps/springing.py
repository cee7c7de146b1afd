"""Traps: setting them off, what they then do, and edging past."""

from engine.base.grid import Cell
from engine.base.keyed_dice import in_six
from engine.catalog.tables import rule
from engine.catalog.trap_design import experience
from engine.mechanics.clock import TimePassing, schedule
from engine.mechanics.creatures.experience import award
from engine.mechanics.discovery.secrets import note_trap
from engine.mechanics.effects.applying import Scope, apply_effects
from engine.mechanics.traps.as_written import strike_as_written
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.dungeon.level import Level
from engine.model.dungeon.spec import TrapSpec
from engine.model.game_time import SECOND
from engine.model.state.creature import Creature, Due
from engine.model.state.world import Group
from engine.queries.senses.perception import lighting, seen_by
from engine.queries.space import cells_of, gap_from
from engine.queries.things.trap_reach import (
    about,
    eye_of,
    is_armed,
    is_known,
    is_ours,
    is_ready,
    range_of,
    state_of,
)


def step_on_traps(turn: Turn, group: Group) -> None:
    """A trap is triggered by the first to enter it, and not again until everyone has left."""
    members = turn.world.members(group)
    level = turn.game.level(members[0].level)
    underfoot = level.spec.traps_by_cell
    if not underfoot:
        return
    occupied = {t.id for one in turn.world.party_on(level.ref) for t in underfoot.get(one.cell, ())}
    level.overlay.stood_on = [key for key in level.overlay.stood_on if key in occupied]
    for member in (one for one in members if not turn.rules.stat(one, "incorporeal")):
        for trap in underfoot.get(member.cell, ()):
            here = turn.is_present(member) and member.level == level.ref
            if here and trap.id not in level.overlay.stood_on and threatens(turn, level, trap):
                level.overlay.stood_on.append(trap.id)
                tread_on(turn, member, level, trap)


def tread_on(turn: Turn, walker: Creature, level: Level, trap: TrapSpec) -> None:
    if not (is_known(level, trap) and _edges_past(turn, walker, trap)):
        trigger(turn, walker, trap)


def threatens(turn: Turn, level: Level, trap: TrapSpec) -> bool:
    """Whether a character could set it off now."""
    return is_ready(level, trap, turn.world.clock) and not is_ours(level, trap)


def _edges_past(turn: Turn, walker: Creature, trap: TrapSpec) -> bool:
    dice = turn.game.dice("edge past", walker.id)
    rolled = turn.rules.check(dice, walker, "balance", rule("traps", "edge_past"))
    turn.show_to(events.Tried.of(walker.name, "edge past", trap.name, rolled), walker)
    return rolled.passed


def trigger(turn: Turn, victim: Creature, trap: TrapSpec) -> bool:
    """Roll for whether a triggered trap springs, and return whether it did."""
    dice = turn.game.dice("trap", f"{victim.level}:{trap.cells[0]}")
    sprang = in_six(dice, trap.springs)
    what = f"trap:{trap.id}"
    turn.hide(events.SecretRoll(name=victim.name, what=what, chance=trap.springs, passed=sprang))
    if sprang:
        spring(turn, victim, trap)
    return sprang


def spring(turn: Turn, victim: Creature, trap: TrapSpec) -> None:
    """Spring a trap after its delay, if any. Under own rules there is none: the GM has timed it."""
    level = turn.game.level(victim.level)
    if trap.delay and turn.rules.runs("traps"):
        delay(turn, level, trap, victim)
        turn.show_to(events.TrapStirred(name=victim.name), victim)
        _halt(turn, victim)
    else:
        strike(turn, level, trap, victim)


def due_key(level: Level, trap: TrapSpec) -> str:
    return f"{level.ref} {trap.id}"


def trap_due(turn: Turn, due: Due) -> tuple[Level, TrapSpec | None]:
    """Return a timer's level and trap. The trap is None if it was since disarmed or removed."""
    ref, _, key = due.subject.rpartition(" ")
    level = turn.game.level(ref)
    return level, next((t for t in level.spec.traps if t.id == key and is_armed(level, t)), None)


def delay(turn: Turn, level: Level, trap: TrapSpec, victim: Creature) -> None:
    state_of(level, trap).pending = True
    schedule(turn.world, trap.delay * SECOND, "trap strikes", due_key(level, trap), victim.id)


def strike_late(turn: Turn, due: Due) -> None:
    level, trap = trap_due(turn, due)
    if trap:
        state_of(level, trap).pending = False
        strike_whoever_is_there(turn, level, trap, turn.world.creatures.get(due.detail))


def prey_of(turn: Turn, level: Level, trap: TrapSpec) -> list[Creature]:
    """Return those whom a trap can catch: monsters if it is the party's, or else the party."""
    if not is_ours(level, trap):
        return turn.world.party_on(level.ref)
    return [monster for monster in turn.world.monsters_on(level.ref) if not monster.veiled]


def strike_whoever_is_there(
    turn: Turn, level: Level, trap: TrapSpec, cause: Creature | None = None
) -> None:
    """Strike whoever set the trap off if they are still in range, or else the nearest who is."""
    prey, eye = prey_of(turn, level, trap), eye_of(trap)
    cells = range_of(level, trap) | about(level, eye, trap.spread)
    there = _standing_in(cells, prey)
    victim = min(there, key=lambda one: (one is not cause, gap_from(eye, 1, one)), default=None)
    if victim:
        strike(turn, level, trap, victim, unprompted=victim is not cause or bool(trap.delay))
        # Whatever was taking the time, such as a rest or a search, is broken off.
        turn.part(TimePassing).alarm |= turn.world.fight is None and not victim.is_monster
        return
    _discharge(turn, level, trap)
    for group in onlookers_of(turn, level, trap):
        learn(turn, level, trap)
        turn.show(events.TrapStruck(trap=trap.name, text=trap.text, cell=eye, hit=False), group)
        _halt(turn, turn.world.leader(group))
        # It has been set off on purpose, or dodged.
        if cause and cause.id in group.members:
            overcome(turn, group, level, trap)


def _standing_in(cells: frozenset[Cell], creatures: list[Creature]) -> list[Creature]:
    return [one for one in creatures if not cells.isdisjoint(cells_of(one))]


def onlookers_of(turn: Turn, level: Level, trap: TrapSpec) -> list[Group]:
    world, light = turn.world, lighting(turn.game, level.ref)
    here = (g for g in world.groups if world.leader(g) in world.party_on(level.ref))
    return [
        g for g in here if not seen_by(turn.rules, light, world.members(g)).isdisjoint(trap.cells)
    ]


def strike(
    turn: Turn, level: Level, trap: TrapSpec, victim: Creature, *, unprompted: bool = False
) -> None:
    victims = _victims(turn, level, trap, victim)
    groups = list({g.id: g for one in victims for g in turn.onlookers(one)}.values())
    group = groups[0] if groups else turn.world.main_group()
    if group is None:
        return
    _discharge(turn, level, trap)
    if groups:
        learn(turn, level, trap)
    told: events.Event = events.TrapSprung(name=victim.name, trap=trap.name, text=trap.text)
    if unprompted:
        told = events.TrapStruck(trap=trap.name, text=trap.text, cell=eye_of(trap), hit=True)
    turn.show_to(told, victim)
    for one in victims:
        _halt(turn, one)
    cell = victim.cell if trap.trigger == "enter" else eye_of(trap)
    scope = Scope(group, level.ref, cell, list(victims))
    if trap.written and turn.rules.rolls_as_written(trap.written):
        strike_as_written(turn, trap, trap.written, scope)
    else:
        apply_effects(turn, trap.effects, scope, trap.save)
        _follow_up(turn, trap, scope)


def _victims(turn: Turn, level: Level, trap: TrapSpec, first: Creature) -> list[Creature]:
    if trap.affects == "party" and not first.is_monster:
        return turn.world.members(turn.world.group_of(first.id))
    if not trap.spread:
        return [first]
    cells = about(level, first.cell, trap.spread).union(trap.cells)
    near = _standing_in(cells, prey_of(turn, level, trap))
    return [first, *(one for one in near if one is not first)]


def _follow_up(turn: Turn, trap: TrapSpec, scope: Scope) -> None:
    """Apply a trap's further blows to those whom it hit. Spikes that miss deliver no poison."""
    for victim in scope.targets:
        wounded = True
        for blow in trap.then:
            if blow.coating and not wounded:
                continue
            hits = 0
            for _ in range(turn.game.dice("trap blows", scope.level).total(blow.times)):
                if turn.is_present(victim):
                    one = Scope(scope.group, scope.level, scope.cell, [victim])
                    apply_effects(turn, blow.effects, one, blow.save)
                    hits += len(one.targets)
            wounded = hits > 0


def _discharge(turn: Turn, level: Level, trap: TrapSpec) -> None:
    if not trap.resets and is_armed(level, trap):
        level.overlay.harmless.append(trap.id)
    elif trap.pause:
        state_of(level, trap).idle_until = turn.world.clock + trap.pause * SECOND


def learn(turn: Turn, level: Level, trap: TrapSpec) -> None:
    if not is_known(level, trap):
        level.overlay.found.append(f"trap:{trap.id}")
    note_trap(turn, level.ref, trap.id, live=is_armed(level, trap))


def _halt(turn: Turn, creature: Creature) -> None:
    if not creature.is_monster:
        turn.interrupt(creature)
        turn.new_scene(turn.world.group_of(creature.id).id)


def overcome(turn: Turn, group: Group, level: Level, trap: TrapSpec) -> None:
    """Award half of a trap's experience, once. The other half is for finding it."""
    if f"xp:{trap.id}" not in level.overlay.found and not is_ours(level, trap):
        level.overlay.found.append(f"xp:{trap.id}")
        award(turn, group, experience(trap.level) // 2)
