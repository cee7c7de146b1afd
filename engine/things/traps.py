"""Traps: setting them off, and edging past."""

from engine import events
from engine.creatures.experience import award
from engine.dungeon.level import Level
from engine.dungeon.spec import TrapSpec
from engine.effects.applying import Scope, apply_effects
from engine.rules.checks import check, in_six
from engine.rules.modifiers import skill_bonus
from engine.rules.tables import rule
from engine.state.creature import Creature
from engine.state.world import Group
from engine.things.secrets import note_trap
from engine.turns.turn import Turn


def is_armed(level: Level, trap: TrapSpec) -> bool:
    return trap.id not in level.overlay.harmless


def is_known(level: Level, trap: TrapSpec) -> bool:
    return f"trap:{trap.id}" in level.overlay.found


def step_on_traps(turn: Turn, group: Group) -> None:
    """A trap is triggered by the first to enter it, and not again until everyone has left."""
    members = turn.world.members(group)
    level = turn.game.level(members[0].level)
    underfoot = level.spec.traps_by_cell
    if not underfoot:
        return
    occupied = {t.id for one in turn.world.party_on(level.ref) for t in underfoot.get(one.cell, ())}
    level.overlay.stood_on = [key for key in level.overlay.stood_on if key in occupied]
    for member in members:
        for trap in underfoot.get(member.cell, ()):
            here = turn.is_present(member) and member.level == level.ref
            if here and trap.id not in level.overlay.stood_on and is_armed(level, trap):
                level.overlay.stood_on.append(trap.id)
                if not (is_known(level, trap) and _edges_past(turn, member, trap)):
                    trigger(turn, member, trap)


def _edges_past(turn: Turn, walker: Creature, trap: TrapSpec) -> bool:
    bonus = skill_bonus(walker, "acrobatics")
    rolled = check(turn.game.dice("edge past", walker.id), bonus, rule("traps", "edge_past"))
    turn.show_to(events.Tried.of(walker.name, "edge past", trap.name, rolled), walker)
    return rolled.passed


def trigger(turn: Turn, victim: Creature, trap: TrapSpec) -> bool:
    """Whether it sprang."""
    dice = turn.game.dice("trap", f"{victim.level}:{trap.cells[0]}")
    sprang = in_six(dice, trap.springs)
    turn.hide(
        events.SecretRoll(
            name=victim.name, what=f"trap:{trap.id}", chance=trap.springs, passed=sprang
        )
    )
    if sprang:
        spring(turn, victim, trap)
    return sprang


def spring(turn: Turn, victim: Creature, trap: TrapSpec) -> None:
    group, level = turn.world.group_of(victim.id), turn.game.level(victim.level)
    if not is_known(level, trap):
        level.overlay.found.append(f"trap:{trap.id}")
    if not trap.resets:
        level.overlay.harmless.append(trap.id)
    note_trap(turn, level.ref, trap.id, live=trap.resets)
    turn.show(events.TrapSprung(name=victim.name, trap=trap.name, text=trap.text), group)
    turn.interrupt(victim)
    turn.new_scene(group.id)
    victims = turn.world.members(group) if trap.affects == "party" else [victim]
    cell = victim.cell if trap.trigger == "enter" else trap.cells[0]
    apply_effects(turn, trap.effects, Scope(group, level.ref, cell, list(victims)), trap.save)
    if all(map(turn.is_present, victims)):
        overcome(turn, group, level, trap)


def overcome(turn: Turn, group: Group, level: Level, trap: TrapSpec) -> None:
    """A trap teaches its lesson once."""
    if f"xp:{trap.id}" not in level.overlay.found:
        level.overlay.found.append(f"xp:{trap.id}")
        award(turn, group, trap.level * rule("levels", "trap"))
