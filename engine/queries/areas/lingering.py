"""The areas that have been left on a map, as the party knows them."""

from collections.abc import Container

from engine.base.grid import Cell
from engine.catalog.powers import Power
from engine.game import Game
from engine.model.areas import Lingering
from engine.model.state.creature import Creature
from engine.queries.senses.perception import lighting, seen_by


def shown_cells(game: Game, area: Lingering, in_sight: Container[Cell]) -> tuple[Cell, ...]:
    """The party remembers its own areas, and knows of the GM's only what is in sight."""
    if area.maker:
        return tuple(filter(game.chart(area.level).tile, area.charted))
    return tuple(cell for cell in area.cells if cell in in_sight)


def may_remove(game: Game, own: Creature, area: Lingering) -> bool:
    """A player may remove their own areas, and those of a character who is no longer there."""
    return bool(area.maker) and (area.maker == own.id or area.maker not in game.world.creatures)


def known_areas(game: Game, ref: str) -> dict[str, Lingering]:
    """Return a level's areas by key, each with only the cells that the party is shown."""
    here = {key: area for key, area in game.world.areas.items() if area.level == ref}
    if not here:
        return {}
    seen = seen_by(game.rules, lighting(game, ref), game.world.party_on(ref))
    return {
        key: area.model_copy(update={"cells": cells})
        for key, area in here.items()
        if (cells := shown_cells(game, area, seen))
    }


def power_of(game: Game, area: Lingering) -> tuple[Creature, Power] | None:
    """Return who made an area that does something, and with what."""
    caster = game.world.creatures.get(area.caster) if area.power else None
    power = game.rules.power_by_id(caster, area.power) if caster else None
    return (caster, power) if caster and power else None


def areas_against(game: Game, creature: Creature) -> list[tuple[Lingering, Power]]:
    """Return the powers' areas on a creature's level that do not spare it."""
    found = []
    for area in game.world.areas.values():
        if area.level == creature.level and (made := power_of(game, area)):
            caster, power = made
            own_side = caster.is_monster == creature.is_monster
            follows = power.lasting and power.lasting.follows
            spared = own_side and (power.spares or (follows and caster is creature))
            if not spared if power.hostile else own_side:
                found.append((area, power))
    return found
