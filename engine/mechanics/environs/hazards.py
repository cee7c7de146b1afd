"""Hazards that strike an area: their warning, their coming, and what they leave."""

from engine.base.grid import (
    SIDES,
    STEP,
    Cell,
    Side,
    cell_key,
    parse_cell_key,
)
from engine.catalog import effects
from engine.catalog.environments import Hazard, hazards
from engine.catalog.wilds import SQUARE
from engine.mechanics.clock import TimePassing, schedule
from engine.mechanics.effects.applying import Scope
from engine.mechanics.effects.ground import tell_those_who_see
from engine.mechanics.environs.strikes import strike
from engine.mechanics.environs.zones import circle, fill, repave
from engine.mechanics.monsters.noise import make_noise
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.dungeon.level import Level
from engine.model.dungeon.zones import Zone
from engine.model.game_time import SECOND, roll_duration
from engine.model.state.creature import Due
from engine.queries.space import cells_of


def unleash(effect: effects.Unleash, turn: Turn, scope: Scope) -> None:
    centre = effect.at or scope.cell
    set_off(turn, scope.level, hazards()[effect.hazard], centre, effect.radius, effect.towards)


def set_off(
    turn: Turn, ref: str, row: Hazard, centre: Cell, radius: float | None, towards: Side | None
) -> None:
    level = turn.game.level(ref)
    if row.ground:
        patch = [c for c in circle(level, centre, radius or 0) if level.ground(c).walkable]
        repave(turn, level, (c for c in patch if not level.ground(c).stairs), row.ground)
        return
    towards = towards or level.air.towards(centre)
    if radius is None and row.width:
        radius = turn.game.dice("hazard", ref).total(row.width) * SQUARE / 4
    detail = f"{row.id} {cell_key(centre)} {row.radius if radius is None else radius} {towards}"
    if not row.warning:
        strike_after_warning(turn, Due(at=0, kind="hazard", subject=ref, detail=detail))
    elif cells := sum(_areas(level, detail), ()):
        tell_those_who_see(turn, ref, cells, events.HazardStruck(hazard=row.id, stage="omen"))
        schedule(turn.world, row.warning * SECOND, "hazard", ref, detail)
        fill(turn, ref, detail, Zone(environment="looming", cells=cells))


def _areas(level: Level, detail: str) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
    """Return the cells of a hazard's heart and of its rim.

    A hazard with a width, such as an avalanche, is a strip as long as the line of sight.
    """
    row, centre, radius, towards = read(detail)
    if not row.width:
        heart = circle(level, centre, radius)
        return heart, tuple(sorted(set(circle(level, centre, radius + row.rim)) - set(heart)))
    across, size = int(STEP[towards][0] != 0), level.spec.cell_size
    aside = {c: abs(c[across] - centre[across]) * size for c in circle(level, centre, 1000)}
    return (
        tuple(cell for cell, metres in aside.items() if metres <= radius),
        tuple(cell for cell, metres in aside.items() if radius < metres <= 2 * radius),
    )


def read(detail: str) -> tuple[Hazard, Cell, float, Side]:
    key, centre, radius, towards = detail.split(" ")
    side = next(side for side in SIDES if side == towards)
    return hazards()[key], parse_cell_key(centre), float(radius), side


def strike_after_warning(turn: Turn, due: Due) -> None:
    ref, (row, centre, _, towards) = due.subject, read(due.detail)
    level = turn.game.level(ref)
    heart, rim = _areas(level, due.detail)
    tell_those_who_see(turn, ref, heart + rim, events.HazardStruck(hazard=row.id, stage="struck"))
    make_noise(turn, ref, centre, "rumble")
    if row.flows:
        schedule(turn.world, 0, "lava flows", ref, due.detail)
        return
    strike_all(turn, ref, row, set(heart), set(rim))
    turn.part(TimePassing).peril = True
    if row.leaves and not row.spreads:
        floor = (
            cell for cell in heart if (ground := level.ground(cell)).walkable and not ground.stairs
        )
        repave(turn, level, floor, row.leaves)
    zone = (
        Zone(environment=row.zone, cells=heart + rim, towards=towards)
        if row.zone and heart
        else None
    )
    lasts = roll_duration(turn.game.dice("hazard", ref), row.lasts) if row.lasts else None
    fill(turn, ref, due.detail, zone, None if row.spreads else lasts)
    if zone and row.spreads:
        schedule(turn.world, 0, "fire spreads", ref, due.detail)
        schedule(
            turn.world,
            burns_for(turn, ref, due.detail),
            "fire wanes",
            ref,
            f"{len(zone.cells)} {due.detail}",
        )


def burns_for(turn: Turn, ref: str, detail: str) -> int:
    """How long each part of one fire burns. It is the same for all, so they die in their order."""
    return roll_duration(
        turn.game.dice_once("hazard", f"{ref} {detail}"), read(detail)[0].lasts or ""
    )


def strike_all(turn: Turn, ref: str, row: Hazard, heart: set[Cell], rim: set[Cell]) -> None:
    """Strike everyone who is caught."""
    caught = [
        one for one in turn.world.creatures_on(ref) if (heart | rim).intersection(cells_of(one))
    ]
    if not turn.rules.runs("hardship"):
        return
    for one in caught:
        blow = row.bury if heart.intersection(cells_of(one)) else row.slide
        if blow and turn.is_present(one):
            strike(turn, one, blow, row.id)
