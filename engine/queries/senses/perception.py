"""What the party perceives now, and writing it into the chart."""

from collections.abc import Container, Iterable
from functools import cache
from itertools import filterfalse, product
from typing import cast

from engine.base.cell_sets import Cells
from engine.base.grid import SIDES, Cell, beside, edge_key, parse_cell_key
from engine.catalog.goods import item_kinds
from engine.catalog.vocabulary import DOOR, Tile
from engine.game import Game
from engine.model.dungeon.level import Level
from engine.model.state.chart import Chart
from engine.model.state.creature import Creature
from engine.model.state.world import World
from engine.queries.senses.light import Lighting, Senses
from engine.queries.senses.sight import in_line_of_any
from engine.rules.ruleset import Ruleset

# Where the GM lifts the fog by hand, this many cells are lifted around whoever is put down in it.
_LANDING = 2


def senses_of(rules: Ruleset, creature: Creature) -> Senses:
    return _senses(rules.stat(creature, "low_light") > 0, rules.stat(creature, "darkvision"))


@cache
def _senses(low_light: bool, darkvision: int) -> Senses:
    return Senses(low_light=low_light, darkvision=darkvision)


def lighting(game: Game, ref: str) -> Lighting:
    """Return a level's lighting, which is cached until a light moves or the level changes."""
    level, world, catalog = game.level(ref), game.world, game.catalog
    party = world.party_on(ref)
    lamps = [(one.cell, item_kinds()[one.light].light) for one in party if one.light]
    for one in party:
        for key in one.conditions:
            lamps.append((one.cell, catalog.conditions[key].glows))
    for anchored in world.anchored.values():
        if anchored.level == ref:
            lamps.append((anchored.cell, anchored.effect.light))
    # A monster glows only once seen, so it makes no difference when its room was stocked.
    for one in _glowing(level, world, catalog.glows):
        if one.label and one.level == ref:
            lamps.append((one.cell, catalog.glows[one.species]))
    carried = [(cell, kind) for cell, kind in lamps if kind]
    if level.derived.get("carried") != carried:
        level.derived |= {"carried": carried, "lighting": Lighting(level, carried)}
    light: Lighting = level.derived["lighting"]
    return light


def _glowing(level: Level, world: World, kinds: Container[str]) -> list[Creature]:
    """A horde is looked through again only if someone has come or gone."""
    roll, found = level.derived.get("glowing", (None, []))
    if roll != world.roll_call():
        found = [one for one in world.creatures.values() if one.species in kinds]
        level.derived["glowing"] = world.roll_call(), found
    return cast(list[Creature], found)


def view_of(rules: Ruleset, light: Lighting, viewer: Creature) -> Cells:
    level = light.level
    if rules.stat(viewer, "blind"):
        return Cells(0, level.layout.stride)
    view = light.seen_from(viewer.cell, senses_of(rules, viewer))
    by_hand = level.fog_by_hand and not viewer.is_monster
    return Cells.of(filter(level.is_known, view), view.stride) if by_hand else view


def seen_by(rules: Ruleset, light: Lighting, viewers: Iterable[Creature]) -> Cells:
    """The see-through cells that any of `viewers` can make out."""
    plane = 0
    for viewer in viewers:
        plane |= view_of(rules, light, viewer).plane
    return Cells(plane, light.level.layout.stride)


def solids_facing(level: Level, cells: Cells) -> dict[Cell, Cell]:
    """Each tree, boulder or the like that stands beside one of `cells`, with that cell.

    A solid is seen by the light on its near face, so a lamp behind it gives nothing away.
    """
    solids: dict[Cell, Cell] = {}
    for cell in cells.inside(level.layout.by_a_solid):
        if screens := level.screens.around(cell):
            for slot, side in enumerate(SIDES):
                if screens >> slot & 1 and level.edge_is_clear(cell, side):
                    solid = beside(cell, side)
                    solids[solid] = min(cell, solids.get(solid, cell))
    return solids


def look_around(game: Game, level_ref: str, also: Iterable[Cell] = ()) -> None:
    """Bring the chart up to date with all that the party on this level sees or can touch."""
    level, chart = game.level(level_ref), game.chart(level_ref)
    party = game.world.party_on(level_ref)
    seen = seen_by(game.rules, lighting(game, level_ref), party)
    places = [member.cell for member in party]
    if not level.fog_by_hand:
        # Even in the dark you can feel what is next to you, so every step is onto a known cell.
        felt = in_line_of_any(level, places, 1)
    else:
        felt = in_line_of_any(level, filterfalse(chart.tile, places), _LANDING)
    if level.spec.outline.has_curtains and not level.fog_by_hand:
        also = [*also, *(cell for place in places for cell in _behind_curtains(level, place))]
    plane = seen.plane | felt.plane | (Cells.of(also, seen.stride).plane if also else 0)
    remember(level, chart, Cells(plane, seen.stride))
    for place in places:
        chart.mark_explored(place)


def _behind_curtains(level: Level, cell: Cell) -> list[Cell]:
    """A hand can be put through one, so that a step through it is onto known ground too."""
    curtains = level.tile(cell).curtains
    return [beside(cell, side) for slot, side in enumerate(SIDES) if curtains >> slot & 1]


def remember(level: Level, chart: Chart, cells: Iterable[Cell]) -> None:
    cells = cells if isinstance(cells, Cells) else Cells.of(cells, level.layout.stride)
    # Only the cells that have not been charted since they last changed are written.
    if new := cells.plane ^ cells.plane & level.charted:
        level.charted |= new
        _chart(level, chart, Cells(new, cells.stride))
    if chart.notes.piles or level.overlay.piles:
        out_of_sight = {key for key in chart.notes.piles if parse_cell_key(key) not in cells}
        in_sight = {key for key in level.overlay.piles if parse_cell_key(key) in cells}
        chart.notes.piles = sorted(out_of_sight | in_sight)


def _chart(level: Level, chart: Chart, cells: Cells) -> None:
    if plain := cells.plane & level.layout.plain:
        rooms = level.spec.outline.large_rooms.items()
        for (terrain, ground), (key, room) in product(level.layout.grounds.items(), rooms):
            if both := plain & ground & room:
                chart.mark_all_seen(both, Tile(terrain, area=key))
    for cell in (*Cells(cells.plane ^ plain, cells.stride), *solids_facing(level, cells)):
        tile, old = level.tile(cell), chart.tile(cell)
        chart.mark_seen(cell, tile)
        if old and old.sides != tile.sides:
            _forget_filled(level, chart, cell)
        if DOOR in tile.sides:
            _remember_doors(level, chart, cell)


def _forget_filled(level: Level, chart: Chart, cell: Cell) -> None:
    """Forget floor that is seen to have become wall, since the chart holds walls only as faces."""
    beyond = (beside(cell, side) for side in SIDES)
    if filled := {each for each in beyond if level.terrain(each).wall and chart.tile(each)}:
        chart.forget(filled)


def _remember_doors(level: Level, chart: Chart, cell: Cell) -> None:
    for side, face in zip(SIDES, level.tile(cell).sides, strict=True):
        key = edge_key(cell, side)
        if face == DOOR and (door := level.door(key)):
            before = chart.notes.doors.get(key)
            chart.notes.doors[key] = door.look(before.fast if before else None)
