"""Building map views: the party's from its chart, and the GM's from the level itself."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, repeat

from engine.base.cell_sets import Cells
from engine.base.grid import (
    SIDES,
    Cell,
    Side,
    around,
    beside,
    distance,
    edge_key,
    nearest_first,
    parse_edge_key,
    rectangle,
    within,
)
from engine.base.memo import Memo
from engine.catalog.tables import terrains
from engine.catalog.vocabulary import LIGHT_LEVELS, Tile
from engine.game import Game
from engine.model.dungeon.level import Level
from engine.model.dungeon.spec import Adventure, AreaSpec, LevelSpec
from engine.model.state.chart import Chart
from engine.model.state.table import Table
from engine.model.state.world import Group, World
from engine.queries.contents.monsters import stock
from engine.queries.gm.tags import tags_on
from engine.queries.senses.light import Lighting
from engine.queries.senses.light_colour import glow
from engine.queries.senses.perception import lighting, seen_by, solids_facing
from engine.queries.senses.shadows import disc, placed
from engine.queries.senses.visibility import monsters_in_view
from engine.queries.space import by_cell, cells_of
from engine.views.alterations import alterations
from engine.views.monsters import token_for
from engine.views.omens import omen_marks
from engine.views.picture import UNLIT, DoorMark, ExitMark, MapView, RoomKey, SoundMark, Token
from engine.views.pins import (
    all_things,
    anchored_areas,
    bodies,
    known_things,
    known_traps,
    lamps,
    lingering_areas,
    markers,
    weather,
    zones,
)
from engine.views.traps import trap_areas
from engine.views.window import Window, close_frame, frame

_GM_LIGHT = 0xE6E0D4
# Remembered ground this close to the party is worth widening the picture for.
_CONTEXT = 4
# A far glimpse is not worth shrinking every token for.
_NEAR = 7


def party_map(
    game: Game, group: Group, *, everything: bool = False, first: Sequence[Cell] = ()
) -> MapView:
    """The action around a group and the cells to show `first`, or all that has been seen."""
    leader = game.world.leader(group)
    chart, scene = game.chart(leader.level), game.table.scenes[group.id]
    level, party = game.level(leader.level), game.world.party_on(leader.level)
    lamplight = lighting(game, level.ref)
    seen = seen_by(game.rules, lamplight, party)
    solids = solids_facing(level, seen)
    in_sight = Cells(seen.plane | Cells.of(solids, seen.stride).plane, seen.stride)
    monsters = monsters_in_view(game, party)
    if everything:
        window = frame(chart.seen_cells(), largest=None)
    else:
        exits = (e for e in scene.exits if not (e.remote or e.kind == "journey"))
        needed = chain(
            first,
            (member.cell for member in game.world.members(group)),
            nearest_first(leader.cell, (cell for one in monsters for cell in cells_of(one))),
            (beside(e.cell, e.side) if e.side else e.cell for e in exits),
            (cell for cell, _ in scene.sounds if within(cell, leader.cell, _CONTEXT)),
        )
        close = in_sight.inside(placed(disc(_NEAR), leader.cell, seen.stride))
        context = chain(
            nearest_first(leader.cell, close),
            reversed(scene.trail[-_CONTEXT:]),
            nearest_first(leader.cell, filter(chart.tile, around(leader.cell, _CONTEXT))),
        )
        window = close_frame(needed, context, chart.tile)
    light = _light_in(window, lamplight, seen, solids)
    marks = (
        ExitMark(number=e.number, cell=e.cell, side=e.side, fresh=e.fresh)
        for e in scene.exits
        if not leader.in_town and e.kind != "journey"
    )
    tokens = (token_for(game, one) for one in (*party, *monsters))
    areas = *zones(level, light), *anchored_areas(game, leader.level, in_sight)
    areas = (
        *areas,
        *lingering_areas(game, leader.level, seen),
        *omen_marks(game, leader.level, seen),
    )
    shown = {
        "doors": tuple(_known_doors(chart, window)),
        "tokens": (*bodies(game, leader.level, chart.tile), *tokens),
        "exits": tuple(marks),
        "trail": tuple(scene.trail),
        "sounds": tuple(SoundMark(cell=cell, spread=spread) for cell, spread in scene.sounds),
        "areas": (*known_traps(chart), *areas, *markers(level, chart.tile)),
        "pins": (*lamps(level, in_sight), *known_things(chart)),
    }
    return _ground(level, window, chart.tile, light).model_copy(update=shown)


def level_map(game: Game, ref: str) -> MapView:
    """All that the party has seen of a level that it is not on."""
    chart = game.chart(ref)
    window = frame(chart.seen_cells(), largest=None)
    return _ground(game.level(ref), window, chart.tile, {}).model_copy(
        update={"doors": tuple(_known_doors(chart, window)), "pins": tuple(known_things(chart))}
    )


def gm_map(game: Game, ref: str, near: Cell | None = None, action: Sequence[Cell] = ()) -> MapView:
    """A level with its room keys, secrets and creatures. Never for a player in play.

    It is whole, or cut to what is `near` a cell, or to as many of the cells of `action` as fit.
    """
    game = fully_stocked(game, ref)
    actual = game.level(ref)
    # With every secret door found, their doorways are floor and not wall.
    level = Level(ref, actual.content, actual.overlay.model_copy(deep=True))
    doors = []
    for key in sorted({*level.spec.edges, *level.overlay.edges}):
        if door := level.door(key):
            cell, side = parse_edge_key(key)
            look = door.look(door.fastening(cell) or door.fastening(beside(cell, side)))
            doors.append(DoorMark(cell=cell, side=side, look=look, hidden=door.hidden))
            if door.hidden:
                level.change_door(key, discovered=True)
    for key in level.air.grounds:
        if not terrains()[key].disguise:
            continue
        for cell in level.spec.cells():
            if level.ground(cell).id == key:
                level.unmask(cell)
    unwalled, stride = level.layout.where(lambda terrain: not terrain.wall), level.layout.stride
    light = dict.fromkeys(Cells(unwalled, stride), _GM_LIGHT)
    corners = [(0, 0), (level.spec.width - 1, level.spec.height - 1)]
    if action:
        window = frame(action)
    elif near:
        window = frame([near, *(c for c in light if within(c, near, _NEAR))])
    else:
        window = frame(corners if level.spec.art else light or [(0, 0)], largest=None)
    view = _ground(level, window, _tiles(level, unwalled & window.plane(stride)).get, light)
    used = {*by_cell(game.world.creatures_on(ref)), *(each.cell for each in level.spec.features)}
    keys = (RoomKey(cell=_key_cell(level, area, used), key=area.id) for area in level.spec.areas)
    areas = *zones(level, light), *trap_areas(level), *anchored_areas(game, ref, light)
    areas = *areas, *lingering_areas(game, ref, light, gm=True), *omen_marks(game, ref, light)
    shown = {
        "doors": tuple(d for d in doors if view.tile(d.cell) or view.tile(beside(d.cell, d.side))),
        "tokens": tuple(_all_tokens(game, ref)),
        "areas": (*areas, *markers(level, light.__contains__, gm=True)),
        "pins": (*lamps(level, light), *all_things(level)),
        "room_keys": tuple(keys),
        "gm": True,
    }
    return view.model_copy(update=shown)


def _tiles(level: Level, plane: int) -> dict[Cell, Tile]:
    """Work out one tile for all the cells that look alike. Its room is that of the first."""
    found, stride = dict[Cell, Tile](), level.layout.stride
    for alike in level.layout.alike():
        if cells := list(Cells(plane & alike, stride)):
            found |= dict.fromkeys(cells, level.tile(cells[0]))
            plane &= ~alike
    return found | {cell: level.tile(cell) for cell in Cells(plane, stride)}


def preview(adventure: Adventure, ref: str = "") -> MapView:
    """A level of an adventure that is not being played; by default the first."""
    game = Game(adventure, Table(host=0, seed=""), World(rally=adventure.start))
    return gm_map(game, ref or adventure.start.level)


def fully_stocked(game: Game, ref: str) -> Game:
    """A copy, in which even the rooms that nobody has been near have their monsters."""
    copy = game.copy()
    for area in copy.level(ref).spec.lairs:
        if area.id not in copy.level(ref).overlay.stocked:
            stock(copy, ref, area)
    return copy


def _all_tokens(game: Game, ref: str) -> Iterator[Token]:
    seen = {one.id for one in monsters_in_view(game, game.world.party_on(ref))}
    tags = tags_on(game, ref)
    for creature in game.world.creatures_on(ref):
        hidden = creature.is_monster and creature.id not in seen
        label = creature.label or tags[creature.id]
        yield token_for(game, creature).model_copy(update={"hidden": hidden, "label": label})


def _light_in(
    window: Window, light: Lighting, seen: Cells, solids: dict[Cell, Cell]
) -> dict[Cell, int]:
    """The colour of each cell of the window that is in sight."""
    shown = {solid: lit for solid, lit in solids.items() if window.contains(solid)}
    framed, faces = window.plane(seen.stride), Cells.of(shown.values(), seen.stride)
    lit = glow(light, seen.inside(framed | faces.plane))
    lit |= {solid: lit[face] for solid, face in shown.items()}
    for cell in faces.inside(~framed):
        del lit[cell]
    return lit


def _ground(
    level: Level, window: Window, tile_at: Callable[[Cell], Tile | None], light: Mapping[Cell, int]
) -> MapView:
    palette: dict[Tile, int] = {}
    # An area's id is the author's key, which could tell how many rooms there are.
    numbers = Memo[Tile, int](lambda t: palette.setdefault(t._replace(area=""), len(palette) + 1))
    cells = window.cells()
    tiles = [numbers[tile] if tile else 0 for tile in map(tile_at, cells)]
    spec, sky = level.spec, level.sky_light
    well_lit = LIGHT_LEVELS.index(spec.light) >= LIGHT_LEVELS.index("normal")
    by_day = not sky.night if sky else well_lit
    view = MapView(
        origin=(window.left, window.top),
        columns=window.columns,
        rows=window.rows,
        theme=spec.theme,
        sky="none" if spec.theme != "outdoors" else "day" if by_day else "night",
        weather=weather(level),
        palette=tuple(palette),
        tiles=tuple(tiles),
        light=tuple(map(light.get, cells, repeat(UNLIT))),
        art=spec.art,
    )
    if ends := tuple(_border(level.content, view)):
        view = view.model_copy(update={"border": ends})
    return view.model_copy(update=alterations(level, window.cells(), tile_at)) if spec.art else view


def _border(content: LevelSpec, view: MapView) -> Iterator[tuple[Cell, Side]]:
    """Yield the known sides where an outdoor map merely ends, which are not to look like walls."""
    if content.theme != "outdoors" or content.unlisted_edges != "open":
        return
    (left, top), right, bottom = view.origin, content.width - 1, content.height - 1
    for cell in rectangle((left, top), (left + view.columns - 1, top + view.rows - 1)):
        if (cell[0] in (0, right) or cell[1] in (0, bottom)) and view.tile(cell):
            for side in SIDES:
                outer = not content.in_bounds(beside(cell, side))
                if outer and edge_key(cell, side) not in content.edges:
                    yield cell, side


def _known_doors(chart: Chart, window: Window) -> Iterator[DoorMark]:
    drawn, planes = set(), chart.planes()
    for cell in planes.cells(planes.doors & window.plane(planes.stride)):
        for side in SIDES:
            look = chart.door(cell, side)
            if look and edge_key(cell, side) not in drawn:
                drawn.add(edge_key(cell, side))
                yield DoorMark(cell=cell, side=side, look=look)


def _key_cell(level: Level, area: AreaSpec, used: set[Cell]) -> Cell:
    cells = sorted(area.cells, key=partial(distance, area.middle))
    return next((c for c in cells if c not in used and level.terrain(c).walkable), cells[0])
