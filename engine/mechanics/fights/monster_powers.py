"""Choosing among a monster's spells and special actions."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.catalog.powers import Power
from engine.model.state.creature import Creature
from engine.queries.fights.targeting import Angles, suits


class Pick(NamedTuple):
    merit: float
    power: Power
    target: Creature


def best_power(
    angles: Angles, powers: Iterable[Power], quarry: list[Creature], *, idle: bool = False
) -> Pick | None:
    """Return the first of the best uses from where it stands, if any beats its weapons."""
    monster, rules = angles.user, angles.rules
    busy = monster.id in angles.game.world.concentrations
    picks = (
        Pick(rules.merit(monster, power, caught, len(quarry), idle=idle), power, caught[0])
        for power in powers
        if rules.can_pay(monster, power) and not (busy and power.concentration)
        for caught in _uses(angles, power, quarry)
    )
    return max((pick for pick in picks if pick.merit > 0), key=lambda p: p.merit, default=None)


def _uses(angles: Angles, power: Power, quarry: list[Creature]) -> Iterator[list[Creature]]:
    """Yield whom each use would touch, with its target first. None touches a friend."""
    monster, rules, world = angles.user, angles.rules, angles.game.world
    targets = quarry
    if not power.hostile:
        band = [monster] if power.aim == "self" else world.monsters(world.bands[monster.band])
        targets = [one for one in band if not power.heals or rules.share_left(one) <= 0.5]
    for target in targets:
        if not (target.id in world.creatures and suits(rules, power, monster, target)):
            continue
        if not angles.reaches(power, monster.cell, monster.span, target):
            continue
        if not (power.area and power.hostile):
            more = angles.further(power, monster.cell, target) if power.targets > 1 else []
            yield [target, *more[: power.targets - 1]]
            continue
        cells = angles.area(power, monster.cell, monster.span, target.cell)
        caught = angles.caught(power, monster.cell, cells)
        if target in caught and not any(one.is_monster for one in caught):
            yield [target, *(one for one in caught if one in quarry and one is not target)]
