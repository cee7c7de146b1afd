"""Checks that an adventure, its played levels and its pictures refer only to what exists."""

from collections.abc import Iterable, Mapping
from typing import Any

from engine.base.grid import Cell, parse_cell_key, parse_edge_key
from engine.base.text import quoted
from engine.catalog.effects import DoorAt, Landing
from engine.catalog.goods import UNGUARDED, hoards
from engine.catalog.vocabulary import Place
from engine.content.finishing import check_extent
from engine.content.problems import check_map_size
from engine.game import Game
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.parts import parts_in
from engine.model.dungeon.spec import Adventure, LevelSpec
from engine.model.state.chart import Chart
from engine.model.state.wilds import FIELD
from engine.vetting.fields import known, require, vetted
from engine.views.picture import MapView

Levels = Mapping[str, LevelSpec]


def vet_adventure(adventure: Adventure) -> None:
    specs = [level for dungeon in adventure.dungeons for level in dungeon.levels]
    levels = adventure.levels
    require(len(specs) == len(levels) and FIELD not in levels, "a level is misnumbered")
    for spec in specs:
        _vet_ground(spec.ground)
    check_extent(adventure.dungeons)
    for model in vetted(adventure):
        if isinstance(model, Place):
            require_place(levels, model.level, [model.cell], "a place")
    for ref, spec in adventure.levels.items():
        _vet_level(levels, ref, spec)
    if goal := adventure.goal:
        require_place(levels, goal.level, [], "the goal")
    _vet_aims(levels, adventure.start.level, (goal, adventure.triggers, adventure.quests))


def levels_of(game: Game) -> Levels:
    """Return the adventure's levels, and the field of any encounter in the country."""
    field = game.world.trek and game.world.trek.field
    return game.adventure.levels | ({FIELD: field} if field else {})


def vet_field(game: Game) -> None:
    if field := levels_of(game).get(FIELD):
        _vet_ground(field.ground)
        _vet_level(levels_of(game), FIELD, field)
        require(not field.art, "a field has art")


def require_place(levels: Levels, ref: str, cells: Iterable[Cell], what: str) -> None:
    spec = levels.get(ref)
    require(spec, f"{what} is on the level {quoted(ref)}, which is not there")
    require(spec and all(map(spec.in_bounds, cells)), f"{what} is off its map")


def _vet_ground(ground: Ground) -> None:
    require(ground.rows and ground.rows[0], "a level has no cells")
    require(len({*map(len, ground.rows)}) == 1, "a level's rows differ in length")
    check_map_size(len(ground.rows[0]), len(ground.rows), "A level")
    codes = {chr(ord("0") + number) for number in range(min(len(ground.palette), 1000))}
    require(codes.issuperset("".join(ground.rows)), "a cell has no terrain")


def _vet_level(levels: Levels, ref: str, spec: LevelSpec) -> None:
    doors = [edge.door for edge in spec.edges.values() if edge.door]
    things: list[Any] = [*spec.transitions, *spec.lights, *spec.features]
    spread: list[Any] = [*spec.areas, *spec.traps, *spec.triggers, *spec.zones]
    cells = [
        *(thing.cell for thing in things),
        *(cell for thing in spread for cell in thing.cells),
        *(door.doorway for door in doors if door.doorway),
        *map(parse_cell_key, spec.flows),
    ]
    require_place(levels, ref, cells, f"something on the level {quoted(ref)}")
    _require_edges(spec, spec.edges)
    traps = {trap.id for trap in spec.traps}
    require(all(f.trap in traps for f in spec.features if f.trap), "a feature's trap is not there")
    types = {kind for area in spec.areas for kind in area.treasure}
    known(types - {UNGUARDED}, hoards, "a room's treasure")
    _vet_aims(levels, ref, spec)


def _vet_aims(levels: Levels, here: str, whole: Any) -> None:
    """A door that is not there is merely not worked, but a fall must land somewhere."""
    for landing in parts_in(whole, Landing):
        require_place(levels, landing.level_from(here), [landing.at], "an effect")
    for door in parts_in(whole, DoorAt):
        require_place(levels, door.level_from(here), [], "an effect")


def _require_edges(spec: LevelSpec, keys: Iterable[str]) -> None:
    for (x, y), _ in map(parse_edge_key, keys):
        require(0 <= x <= spec.width and 0 <= y <= spec.height, "an edge is off its map")


def vet_played_level(game: Game, ref: str) -> None:
    levels = levels_of(game)
    require_place(levels, ref, [], "a saved level")
    level, chart = game.level(ref), game.chart(ref)
    overlay, notes = level.overlay, chart.notes
    for model in (*vetted(overlay), *vetted(chart.stored())):
        if isinstance(model, Place):
            require_place(levels, model.level, [model.cell], "a stair's other end")
    if level.spec is not levels[ref]:
        _vet_level(levels, ref, level.spec)
    keys = [*overlay.terrain, *overlay.piles, *overlay.notes, *overlay.cracks]
    keys += [*notes.stairs, *notes.piles, *overlay.cold, *overlay.design.ambient]
    seen: list[Any] = [*notes.rooms.values(), *notes.features.values()]
    cells = [
        *map(parse_cell_key, keys),
        *(thing.cell for thing in seen),
        *(cell for trap in notes.traps.values() for cell in trap.cells),
        *(cell for zone in overlay.zones.values() for cell in zone.cells),
        *notes.ways_out,
        *notes.crowded,
        *notes.crossings,
        *filter(None, (notes.clue, notes.unfinished, notes.fled_from)),
    ]
    require_place(levels, ref, cells, "something that play has left")
    _require_edges(level.spec, [*overlay.edges, *overlay.doors, *notes.doors, *notes.noisy])
    traps = {trap.id for trap in level.spec.traps}
    require(traps.issuperset(notes.traps), "a known trap is not there")
    require(all(trap.cells for trap in notes.traps.values()), "a known trap is nowhere")
    _vet_chart(chart, level.spec.width * level.spec.height)


def _vet_chart(chart: Chart, size: int) -> None:
    stored = chart.stored()
    sizes = len(stored.tiles), len(stored.explored), len(stored.searched)
    require(sizes == (2 * size, (size + 7) // 8, size), "a chart is not the size of its level")
    pairs = zip(stored.tiles[::2], stored.tiles[1::2], strict=True)
    highest = max(low + (high << 8) for low, high in set(pairs))
    require(highest <= len(stored.palette), "a chart has a cell that it does not describe")


def vet_picture(view: MapView) -> None:
    """Check that a map view is consistent. Its fields must already have passed `vetted`."""
    size = view.columns * view.rows
    require(len(view.tiles) == len(view.light) == size, "a scene's map is not the size it says")
    require(0 <= min(view.tiles) <= max(view.tiles) <= len(view.palette), "a scene's map is torn")
    require(-1 <= min(view.light) <= max(view.light) <= 0xFFFFFF, "a scene's light is no colour")
    require(all(view.tile(cell) for cell, _ in view.border), "a scene's border is off its map")
