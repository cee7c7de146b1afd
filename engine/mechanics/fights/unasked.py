"""What goes off with nobody choosing it: areas that last, auras, and a creature's own traits."""

from engine.base.grid import Cell
from engine.catalog.powers import Power, Trigger
from engine.catalog.riders import Moment
from engine.mechanics.fights.blows import angles_of, strike
from engine.mechanics.fights.powers import aftermath, unleash
from engine.mechanics.fights.riders import Use
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.areas import Lingering
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.queries.areas.lingering import areas_against, power_of
from engine.queries.fights.paths import are_opposed
from engine.queries.fights.targeting import suits
from engine.queries.space import block, cells_of


def cross_areas(turn: Turn, mover: Creature, left: Cell) -> None:
    """Follow a step: into an area, through one, or with one that goes where its maker does."""
    if not (turn.world.areas and turn.rules.has_upkeep):
        return
    for area, power in areas_against(turn.game, mover):
        if _is_in(area, cells_of(mover)):
            _touch(turn, area, power, mover, "steps", mover)
            if not _is_in(area, block(left, mover.span)):
                _touch(turn, area, power, mover, "enters", mover)
    carry_areas(turn, mover)


def carry_areas(turn: Turn, caster: Creature) -> None:
    for key, old in list(turn.world.areas.items()):
        made = power_of(turn.game, old) if old.caster == caster.id else None
        if not (made and made[1].lasting and made[1].lasting.follows) or caster.in_town:
            continue
        power, everyone = made[1], angles_of(turn, caster, knowing=False)
        cells = tuple(everyone.area(power, caster.cell, caster.span, caster.cell))
        area = turn.world.areas[key] = old.model_copy(
            update={"cells": cells, "level": caster.level}
        )
        for one in everyone.caught(power, caster.cell, cells) if turn.world.fight else ():
            if not _is_in(old, cells_of(one)):
                _touch(turn, area, power, one, "enters", caster)


def stand_in_areas(turn: Turn, one: Creature, moment: Moment) -> None:
    for area, power in areas_against(turn.game, one):
        if _is_in(area, cells_of(one)):
            _touch(turn, area, power, one, moment, one)


def _is_in(area: Lingering, cells: list[Cell]) -> bool:
    return any(cell in area.cells for cell in cells)


def _touch(
    turn: Turn, area: Lingering, power: Power, victim: Creature, moment: Moment, acting: Creature
) -> None:
    """An area strikes a creature at most once in the turn of whoever is `acting`."""
    caster, mark = turn.world.creatures.get(area.caster), f"{area.name} {victim.id}"
    if not (caster and power.lasting and moment in power.lasting.strikes) or power.ruling:
        return
    if moment != "steps":
        if mark in acting.effort.spent:
            return
        acting.effort.spent += (mark,)
    _befall(turn, Use(caster, power, in_their_turn=victim is acting), victim)


def _befall(turn: Turn, use: Use, victim: Creature) -> None:
    user, power = use.user, use.power
    if not (
        turn.is_present(victim) and turn.world.groups and suits(turn.rules, power, user, victim)
    ):
        return
    if not power.defence:
        turn.show_to(events.Caught(name=victim.name, power=power.told_as or power.name), victim)
    strike(turn, angles_of(turn, user), use, victim)
    aftermath(turn)


def feel_auras(turn: Turn, one: Creature) -> None:
    for other in turn.world.creatures_on(one.level):
        if not (turn.is_present(one) and turn.is_present(other) and is_able(other)):
            continue
        for power in (
            turn.rules.answers(other, "aura") if are_opposed(turn.game, one, other) else ()
        ):
            if angles_of(turn, other).reaches(power, other.cell, other.span, one):
                turn.rules.pay(other, power)
                _befall(turn, Use(other, power, in_their_turn=True), one)


def set_off_own(turn: Turn, one: Creature, trigger: Trigger) -> None:
    """Use what a creature does as its own turn starts or ends, if it would touch anyone."""
    for power in turn.rules.answers(one, trigger) if is_able(one) else ():
        angles = angles_of(turn, one)
        near = [
            foe
            for foe in angles.foes
            if suits(turn.rules, power, one, foe) and angles.reaches(power, one.cell, one.span, foe)
        ]
        if turn.is_present(one) and (near or not power.hostile):
            unleash(turn, one, power, near[0] if power.hostile else one)
