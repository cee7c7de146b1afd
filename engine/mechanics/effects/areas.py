"""What an area does once it is laid: it deals damage, or stays on the map for a time."""

from engine.base.grid import Cell
from engine.mechanics.clock import cancel
from engine.mechanics.creatures import harm
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.areas import Blast, Lingering
from engine.model.state.creature import Creature, Due
from engine.model.state.world import Group
from engine.queries.senses.perception import lighting, seen_by

AREA_ENDS = "area ends"


def watching(turn: Turn, ref: str, cells: set[Cell]) -> list[Group]:
    """Return the groups that see any of these cells, or stand in one."""
    found = []
    for group in turn.world.groups:
        here = [one for one in turn.world.members(group) if one.level == ref and not one.in_town]
        inside = any(one.cell in cells for one in here)
        if here and (
            inside or not seen_by(turn.rules, lighting(turn.game, ref), here).isdisjoint(cells)
        ):
            found.append(group)
    return found


def tell(
    turn: Turn, groups: list[Group], event: events.Event, seemed: events.Event | None = None
) -> None:
    witnesses = tuple(member for group in groups for member in group.members)
    turn.records.append(events.Record(event=event, witnesses=witnesses, seemed=seemed))
    for group in groups:
        turn.redraw(group.id)


def watchers_of(turn: Turn, area: Lingering) -> list[Group]:
    """A player's area is on the party's map, so everyone on its level is told of it."""
    if area.maker:
        return [g for g in turn.world.groups if turn.world.leader(g).level == area.level]
    return watching(turn, area.level, set(area.cells))


def save_or_suffer(turn: Turn, victim: Creature, blast: Blast, total: int, kind: str) -> None:
    if blast.save:
        name, dice = f"{blast.save} save", turn.game.dice("area save", victim.id)
        roll = turn.rules.named_roll(dice, victim, name, blast.difficulty)
        unknown = turn.rules.named_bonus(victim, name) is None
        saved = events.AreaSave(name=victim.name, passed=roll.passed, roll=roll, no_bonus=unknown)
        # A monster's total would give its bonus away, so players learn only whether it saved.
        seemed = events.AreaSave(name=victim.name, passed=roll.passed)
        tell(turn, turn.onlookers(victim), saved, seemed if victim.is_monster else None)
        if roll.passed:
            total = total // 2 if blast.half else 0
    if total:
        harm.hurt(turn, victim, total, kind or None)


def take_away(turn: Turn, key: str) -> None:
    area = turn.world.areas.pop(key)
    cancel(turn.world, AREA_ENDS, key)
    if area.power or not area.caster:
        tell(turn, watchers_of(turn, area), events.AreaGone(what=area.name))


def end_area(turn: Turn, due: Due) -> None:
    if due.subject in turn.world.areas:
        take_away(turn, due.subject)
