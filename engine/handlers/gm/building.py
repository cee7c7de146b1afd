"""The GM's commands that edit a level. Changes go into its overlay, never into the content."""

from collections.abc import Iterable
from itertools import count

from engine.base.cell_sets import Cells
from engine.base.grid import SIDES, Cell, Side, beside, cell_key, cell_name, edge_key
from engine.base.refusals import Refusal
from engine.base.text import fold, tidy
from engine.catalog.fields import names_of
from engine.catalog.tables import EVERYDAY_TERRAIN, cell_terrains, light_kinds, terrains
from engine.catalog.vocabulary import Place
from engine.mechanics.environs.fires import reload
from engine.mechanics.gm.edicts import place_named
from engine.mechanics.gm.fog import offer_new_ways
from engine.mechanics.turn import Turn
from engine.model import edicts
from engine.model.dungeon.level import Door, Level
from engine.model.dungeon.overlay import Marker
from engine.model.dungeon.spec import AreaSpec, DoorSpec, Edge
from engine.queries.gm.limits import (
    LONGEST_TEXT,
    LONGEST_TITLE,
    checked_text,
    require_room,
    require_some,
)
from engine.queries.gm.targets import split_side
from engine.queries.gm.typed_values import level_called, row_called
from engine.queries.senses.perception import remember
from engine.queries.space import by_cell

# For each change: what it does to the door as built, and to its state.
_DOORS: dict[edicts.DoorChange, tuple[dict[str, object], dict[str, object]]] = {
    "open": (
        {},
        {
            "position": "open",
            "discovered": True,
            "unlocked": True,
            "unstuck": True,
            "unbarred": True,
        },
    ),
    "closed": ({}, {"position": "closed"}),
    "broken": ({}, {"position": "broken", "discovered": True}),
    "locked": ({"locked": True}, {"position": "closed", "unlocked": False}),
    "unlocked": ({}, {"unlocked": True}),
    "stuck": ({"stuck": True}, {"position": "closed", "unstuck": False}),
    "barred": ({}, {"position": "closed", "unbarred": False}),
    "wedged": ({}, {"wedged": True}),
    "free": (
        {},
        {"unlocked": True, "unstuck": True, "unbarred": True, "wedged": False, "unsealed": True},
    ),
    "secret": ({"secret": True}, {"position": "closed", "discovered": False}),
    "found": ({}, {"discovered": True}),
}

_DOORLESS = {
    "wall": Edge(kind="wall"),
    "open": Edge(kind="open"),
    "window": Edge(kind="wall", material="window"),
    "bars": Edge(kind="wall", material="bars"),
    "curtain": Edge(kind="open", curtain=True),
}


def set_door(turn: Turn, edict: edicts.SetDoor) -> None:
    """Change every door of the cells named, or only those on one side, where a bar would go."""
    level = level_called(turn.game, edict.level)
    where, named = split_side(edict.where)
    cells = place_named(turn, level, where).cells
    ways = ((level.door(edge_key(c, s)), s) for c in cells for s in SIDES if named in (None, s))
    doors = {door.key: (door, side) for door, side in ways if door}
    if not doors:
        raise Refusal("no_such_name", typed=edict.where, what="door", guess=None, options=[])
    for door, side in doors.values():
        _change_door(turn, level, door, side, edict.state)


def _change_door(
    turn: Turn, level: Level, door: Door, side: Side, change: edicts.DoorChange
) -> None:
    built, state = _DOORS[change]
    built = {"barred": side} if change == "barred" else built
    if door.spec.doorway and change == "secret":
        _require_empty(turn, level, [door.spec.doorway])
    if built:
        level.overlay.edges.pop(door.key, None)
        level.overlay.design.edges[door.key] = Edge(
            kind="door", door=door.spec.model_copy(update=built)
        )
        level.overlay.doors[door.key] = door.state
        level.redesign()
    level.change_door(door.key, **state)
    known = turn.game.chart(level.ref).notes.doors
    if change in ("unlocked", "free") and door.key in known:
        # The party forgets that the door was locked or stuck, or it would never try it again.
        known[door.key] = known[door.key].model_copy(update={"fast": None})


def _require_empty(turn: Turn, level: Level, cells: Iterable[Cell]) -> None:
    standing = by_cell(turn.world.creatures_on(level.ref))
    if taken := next((cell for cell in cells if cell in standing), None):
        raise Refusal("occupied", cell=cell_name(taken))


def unfog(turn: Turn, edict: edicts.Unfog) -> None:
    level = level_called(turn.game, edict.level)
    chart, world = turn.game.chart(level.ref), turn.world
    named = place_named(turn, level, edict.where).cells
    level.charted = 0
    if not edict.fog:
        remember(level, chart, Cells.of(named, level.layout.stride).inside(~level.layout.solid))
        if world.levels_entered and level.ref not in world.levels_entered:
            world.levels_entered.append(level.ref)
        offer_new_ways(turn)
        return
    cells = set(named)
    for key, room in chart.notes.rooms.items():
        name = level.spec.area_by_id[key].name
        if room.cell in cells and world.room_names.get(name):
            world.room_names[name] -= 1
    chart.forget(cells)


def set_fog(turn: Turn, edict: edicts.SetFog) -> None:
    level = level_called(turn.game, edict.level)
    level.overlay.design.fog = edict.fog
    level.redesign()


def paint(turn: Turn, edict: edicts.Paint) -> None:
    level = level_called(turn.game, edict.level)
    key = row_called(edict.terrain, EVERYDAY_TERRAIN | names_of(cell_terrains()), "terrain")
    cells = place_named(turn, level, edict.where).cells
    if terrains()[key].step is None:
        _require_empty(turn, level, cells)
    for cell in cells:
        if level.ground(cell).id != key or level.terrain(cell).id != key:
            level.set_terrain(cell, key)
        if terrains()[key].unlit:
            reload(turn, level, cell)


def set_edge(turn: Turn, edict: edicts.SetEdge) -> None:
    level = level_called(turn.game, edict.level)
    place, _, last = fold(edict.where).rpartition(" ")
    where, side = split_side(place if last == "all" else edict.where)
    cells = place_named(turn, level, where).cells
    if side is None and last != "all":
        raise Refusal("needs_side", typed=edict.where)
    kind = edict.kind.removeprefix("secret ")
    edge = _DOORLESS.get(kind) or Edge(
        kind="door", door=DoorSpec(kind=kind, secret=kind != edict.kind)
    )
    inside = set(cells)
    # Of a block or a room, only its outer side is meant.
    sides = [side] if side else SIDES
    for key in (edge_key(c, s) for c in cells for s in sides if beside(c, s) not in inside):
        level.overlay.edges.pop(key, None)
        level.overlay.doors.pop(key, None)
        level.overlay.design.edges[key] = edge
    level.redesign()


def set_light(turn: Turn, edict: edicts.SetLight) -> None:
    level = level_called(turn.game, edict.level)
    kind = row_called(edict.kind, {"none": ""} | names_of(light_kinds()), "light")
    there, lights = place_named(turn, level, edict.where), level.overlay.design.lights
    if kind:
        require_room(sum(map(bool, lights.values())), "lights")
        lights[cell_key(there.middle)] = kind
        reload(turn, level, there.middle)
    else:
        lit = [light.cell for light in level.spec.lights if light.cell in there.cells]
        require_some(lit, "light", there.handle)
        lights |= dict.fromkeys(map(cell_key, lit))
    level.redesign()


def set_note(turn: Turn, edict: edicts.SetNote) -> None:
    level = level_called(turn.game, edict.level)
    there, notes = place_named(turn, level, edict.where), level.overlay.notes
    if edict.text:
        notes.pop(cell_key(there.middle), None)
        require_room(len(notes), "notes")
        notes[cell_key(there.middle)] = checked_text(edict.text, LONGEST_TEXT)
        return
    pinned = [cell for cell in there.cells if cell_key(cell) in notes]
    require_some(pinned, "note", there.handle)
    if len(pinned) > 1:
        options = [f"cell {cell_name(cell)}" for cell in pinned]
        raise Refusal("ambiguous", typed=edict.where, options=options)
    del notes[cell_key(pinned[0])]


def set_marker(turn: Turn, edict: edicts.SetMarker) -> None:
    level = level_called(turn.game, edict.level)
    label, markers = checked_text(edict.label, LONGEST_TITLE), level.overlay.markers
    if not edict.where:
        del markers[row_called(label, {name: name for name in markers}, "marker")]
        return
    require_room(len(markers), "markers")
    cells = place_named(turn, level, edict.where).cells
    markers[label] = Marker(cells=cells, colour=edict.colour, public=edict.public)


def name_room(turn: Turn, edict: edicts.NameRoom) -> None:
    """Rename the room that is named or holds the cell. Any other block becomes a new room."""
    level = level_called(turn.game, edict.level)
    there, design = place_named(turn, level, edict.where), level.overlay.design
    cells = there.cells
    area = there.room or level.area(cells[0])
    if area is None or (len(cells) > 1 and set(cells) != set(area.cells)):
        floor = tuple(cell for cell in cells if not level.terrain(cell).wall)
        if not floor:
            raise Refusal("no_room", cell=cell_name(cells[0]))
        require_room(len(design.areas), "rooms")
        # The id is a plain number, which cannot be mistaken for a cell or a token's label.
        numbers = map(str, count(len(level.spec.areas) + 1))
        key = next(number for number in numbers if number not in level.spec.area_by_id)
        area = AreaSpec(id=key, name="", cells=floor)
    text = area.text if edict.text is None else tidy(edict.text)
    if edict.text and len(text) > LONGEST_TEXT:
        raise Refusal("bad_speech", limit=LONGEST_TEXT)
    fields = {name: getattr(area, name) for name in AreaSpec.model_fields}
    design.areas[area.id] = area = AreaSpec(
        **fields | {"name": checked_text(edict.name, LONGEST_TITLE), "text": text}
    )
    level.redesign()
    rooms = turn.game.chart(level.ref).notes.rooms
    if area.id in rooms:
        rooms[area.id] = rooms[area.id].model_copy(update={"name": area.name, "text": area.text})


def set_entrance(turn: Turn, edict: edicts.SetEntrance) -> None:
    level = level_called(turn.game, edict.level)
    cell = place_named(turn, level, edict.where).middle
    if turn.world.levels_entered:
        raise Refusal("too_late", what="The entrance can be moved", when="before anyone has joined")
    if not level.terrain(cell).walkable:
        raise Refusal("no_room", cell=cell_name(cell))
    turn.world.rally = Place(level=level.ref, cell=cell)
