"""Putting a power's area on the map: for a moment, or for as long as the power lasts."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.base.grid import Cell
from engine.catalog.powers import Power
from engine.mechanics.clock import cancel, schedule
from engine.mechanics.conditions.concentration import tie
from engine.mechanics.effects.areas import AREA_ENDS, take_away
from engine.mechanics.environs.zones import fill
from engine.mechanics.turn import Turn
from engine.model.areas import Lingering
from engine.model.dungeon.zones import Zone
from engine.model.game_time import ROUND, roll_duration
from engine.model.state.creature import Creature
from engine.queries.gm.limits import LONGEST_NAME


@dataclass
class _Flashes:
    """The areas that have been shown for a moment by this command."""

    keys: set[str] = field(default_factory=set)


def lay(turn: Turn, user: Creature, power: Power, cells: Iterable[Cell]) -> None:
    """An area that is used again takes the place of the first, and keeps its time."""
    world, name = turn.world, (power.told_as or power.name)[:LONGEST_NAME]
    stays = bool(power.lasting or (power.ruling and power.lasts))
    key = f"{user.id} {name}" if stays else f"{user.id} flash"
    moved = power.sustained and key in world.areas
    area = world.areas[key] = Lingering(
        name=name,
        maker="",
        level=user.level,
        cells=tuple(sorted(cells)),
        caster=user.id,
        power=power.id if stays else "",
    )
    turn.part(_Flashes).keys.add(key)
    lasts = (
        roll_duration(turn.game.dice("duration"), power.lasts) if stays and power.lasts else ROUND
    )
    filling = power.lasting.environment if power.lasting else ""
    if filling and area.cells:
        fill(turn, user.level, key, Zone(environment=filling, cells=area.cells), lasts)
    if moved:
        return
    cancel(world, AREA_ENDS, key)
    schedule(world, lasts if stays else 2 * ROUND, AREA_ENDS, key)
    if stays and (power.concentration or power.sustained) and user.id in world.concentrations:
        tie(turn, user, AREA_ENDS, key)
        if filling:
            tie(turn, user, "zone ends", user.level, key)


def clear_flashes(turn: Turn) -> None:
    """Take away where earlier powers fell, once there is something newer to show."""
    fresh = turn.part(_Flashes).keys
    for key, area in list(turn.world.areas.items()):
        if area.caster and not area.power and key not in fresh and turn.touched:
            take_away(turn, key)
