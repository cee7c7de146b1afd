"""What the party perceives now, and writing it into the chart."""

from collections.abc import Iterable
from functools import cache

from engine.dungeon.grid import SIDES, Cell, beside, edge_key, parse_cell_key
from engine.dungeon.kinds import DOOR
from engine.dungeon.level import Level
from engine.rules.bestiary import bestiary
from engine.rules.goods import item_kinds
from engine.rules.modifiers import stat
from engine.senses.chart import Chart
from engine.senses.light import Lighting, Senses
from engine.senses.sight import in_line_of_sight
from engine.state.creature import Creature
from engine.state.game import Game

# Where the GM lifts the fog by hand, this many cells are lifted around whoever is put down in it.
_LANDING = 2


def senses_of(creature: Creature) -> Senses:
    return _senses(stat(creature, "low_light") > 0, stat(creature, "darkvision"))


@cache
def _senses(low_light: bool, darkvision: int) -> Senses:
    return Senses(low_light=low_light, darkvision=darkvision)


@cache
def _glows() -> dict[str, str]:
    """The kind of light that each glowing species gives."""
    return {species: row.glows for species, row in bestiary().items() if row.glows}


def lighting(game: Game, ref: str) -> Lighting:
    """The same one, with all that it has worked out, until a light moves or the level changes."""
    level = game.level(ref)
    lamps = ((c.cell, item_kinds()[c.light].light) for c in game.world.party_on(ref) if c.light)
    left = ((a.cell, a.effect.light) for a in game.world.anchored.values() if a.level == ref)
    # Only once seen, so that it makes no difference when a room's monsters were placed.
    glows = _glows()
    alight = [one for one in game.world.creatures.values() if one.species in glows]
    fiery = [(one.cell, glows[one.species]) for one in alight if one.label and one.level == ref]
    carried = [(cell, kind) for cell, kind in (*lamps, *left, *fiery) if kind]
    if level.derived.get("carried") != carried:
        level.derived |= {"carried": carried, "lighting": Lighting(level, carried)}
    light: Lighting = level.derived["lighting"]
    return light


def view_of(light: Lighting, viewer: Creature) -> frozenset[Cell]:
    view = frozenset() if stat(viewer, "blind") else light.seen_from(viewer.cell, senses_of(viewer))
    by_hand = light.level.spec.fog == "by hand" and not viewer.is_monster
    return frozenset(filter(light.level.is_known, view)) if by_hand else view


def seen_by(light: Lighting, viewers: Iterable[Creature]) -> set[Cell]:
    """The see-through cells that any of `viewers` can make out."""
    return set().union(*(view_of(light, viewer) for viewer in viewers))


def solids_facing(level: Level, cells: Iterable[Cell]) -> dict[Cell, Cell]:
    """Each tree, boulder or the like that stands beside one of `cells`, with that cell.

    A solid is seen by the light on its near face, so a lamp behind it gives nothing away.
    """
    solids: dict[Cell, Cell] = {}
    for cell in cells:
        if screens := level.screens(cell):
            for slot, side in enumerate(SIDES):
                if screens >> slot & 1 and level.edge_is_clear(cell, side):
                    solid = beside(cell, side)
                    solids[solid] = min(cell, solids.get(solid, cell))
    return solids


def look_around(game: Game, level_ref: str, also: Iterable[Cell] = ()) -> None:
    """Bring the chart up to date with all that the party on this level sees or can touch."""
    level, chart = game.level(level_ref), game.chart(level_ref)
    party = game.world.party_on(level_ref)
    cells = seen_by(lighting(game, level_ref), party)
    cells.update(also)
    for member in party:
        if level.spec.fog == "by sight":
            # Even in the dark you can feel what is next to you, so every step is onto a known cell.
            cells |= in_line_of_sight(level, member.cell, 1)
        elif not chart.tile(member.cell):
            cells |= in_line_of_sight(level, member.cell, _LANDING)
    remember(level, chart, cells)
    for member in party:
        chart.mark_explored(member.cell)


def remember(level: Level, chart: Chart, cells: set[Cell]) -> None:
    # What was charted since the level last changed would only be written again as it is.
    new = cells - level.charted
    level.charted |= new
    # Sorted, so that the saved chart does not depend on the order of a set.
    for cell in sorted(new.union(solids_facing(level, new))):
        tile, old = level.tile(cell), chart.tile(cell)
        chart.mark_seen(cell, tile)
        if old and old.sides != tile.sides:
            _forget_filled(level, chart, cell)
        if DOOR in tile.sides:
            _remember_doors(level, chart, cell)
    out_of_sight = {key for key in chart.notes.piles if parse_cell_key(key) not in cells}
    in_sight = {key for key in level.overlay.piles if parse_cell_key(key) in cells}
    chart.notes.piles = sorted(out_of_sight | in_sight)


def _forget_filled(level: Level, chart: Chart, cell: Cell) -> None:
    """Floor that is seen to have become wall is, like any wall, only a face."""
    beyond = (beside(cell, side) for side in SIDES)
    if filled := {each for each in beyond if level.terrain(each).wall and chart.tile(each)}:
        chart.forget(filled)


def _remember_doors(level: Level, chart: Chart, cell: Cell) -> None:
    for side, face in zip(SIDES, level.tile(cell).sides, strict=True):
        key = edge_key(cell, side)
        if face == DOOR and (door := level.door(key)):
            before = chart.notes.doors.get(key)
            chart.notes.doors[key] = door.look(before.fast if before else None)
