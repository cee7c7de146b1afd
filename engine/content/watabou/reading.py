"""Reading the JSON export of watabou's One Page Dungeon."""

import math
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from engine.base.grid import (
    CORNERS,
    OPPOSITE,
    SIDE_OF_STEP,
    Cell,
    beside,
    cell_name,
    edge_key,
    flanks,
    level_ref,
    rectangle,
)
from engine.base.text import tidy
from engine.catalog.goods import UNGUARDED
from engine.catalog.vocabulary import Place
from engine.content.finishing import INNERMOST, finish, prose
from engine.content.problems import LONGEST_NOTE, MAX_CELLS, BadFile, Loaded, check_map_size
from engine.content.remarks import Remarks, tally
from engine.content.rooms import room_name
from engine.content.watabou.export import Door, Export, Note, Point, Rect, read_export
from engine.content.watabou.notes import (
    cache_from,
    folk_in,
    is_a_curiosity,
    is_concealed,
    key_name,
    sentences_of,
)
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.spec import (
    AreaSpec,
    DoorSpec,
    DungeonSpec,
    Edge,
    FeatureSpec,
    Goal,
    LevelSpec,
    TransitionSpec,
)

_LEVEL = level_ref("main", 1)
_OPENING, _DOOR, _ARCH, _ENTRANCE, _PORTCULLIS, _LOCKED, _SECRET, _BARRED, _EXIT, _STEPS = range(10)
_DOORS = (_DOOR, _PORTCULLIS, _LOCKED, _SECRET, _BARRED)
_TERRAIN = {_ENTRANCE: "stairs_up", _EXIT: "stairs_down", _STEPS: "steps"}


@dataclass
class _Plan:
    """The level as it is worked out, with the export's north-west corner moved to A1."""

    left: int
    top: int
    cells: dict[Cell, str] = field(default_factory=dict)
    edges: dict[str, Edge] = field(default_factory=dict)
    transitions: dict[Cell, TransitionSpec] = field(default_factory=dict)
    remarks: Remarks = field(default_factory=Remarks)

    def cell(self, point: Point | Door | Rect) -> Cell:
        return math.floor(point.x) - self.left, math.floor(point.y) - self.top

    def cells_of(self, rect: Rect) -> tuple[Cell, ...]:
        x, y = self.cell(rect)
        return tuple(rectangle((x, y), (x + rect.w - 1, y + rect.h - 1)))


def read_watabou(document: dict[str, Any]) -> Loaded:
    export = read_export(document)
    rects = export.rects
    plan = _Plan(min(rect.x for rect in rects), min(rect.y for rect in rects))
    width = max(rect.x + rect.w for rect in rects) - plan.left
    height = max(rect.y + rect.h for rect in rects) - plan.top
    check_map_size(width, height)
    if sum(rect.w * rect.h for rect in rects) > MAX_CELLS:
        raise BadFile(f"The rooms overlap to cover over {MAX_CELLS:,} cells.")
    plan.cells = {cell: "stone_floor" for rect in rects for cell in plan.cells_of(rect)}
    water = set(map(plan.cell, export.water))
    plan.cells |= dict.fromkeys(water & plan.cells.keys(), "shallow_water")
    if water - plan.cells.keys():
        plan.remarks.drop("Water that lies over solid rock")
    for door in export.doors:
        _add_door(plan, door)
    pillars = _pillars(plan, export, width, height)
    areas, ending = _areas(plan, export, pillars)
    caches = _caches(plan, export)
    taken = {cache.cell for cache in caches} | {plan.cell(door) for door in export.doors}
    for rect in export.rects:
        if rect.rotunda:
            _round_off(plan, rect, taken)
    level = LevelSpec(
        number=1,
        ground=Ground.of(plan.cells, width, height, "stone_wall"),
        edges=plan.edges,
        areas=tuple(areas),
        transitions=tuple(plan.transitions.values()),
        pillars=tuple(sorted(pillars)),
        features=tuple(caches),
    )
    report = plan.remarks.report()
    report.taken += _taken(level, export)
    adventure = finish(
        [DungeonSpec(id="main", entrance=_entrance(plan), levels=(level,))],
        report,
        title=export.title or "",
        intro=export.story or "",
        goal=Goal(text=INNERMOST, level=_LEVEL, area=ending) if ending else None,
    )
    return Loaded("watabou", adventure, report)


def _add_door(plan: _Plan, door: Door) -> None:
    cell, ahead = plan.cell(door), SIDE_OF_STEP.get((round(door.dir.x), round(door.dir.y)))
    if cell not in plan.cells or ahead is None:
        plan.remarks.drop("Doors with no floor or no direction", f"({door.x}, {door.y})")
        return
    code = door.type
    if not _OPENING <= code <= _STEPS:
        plan.remarks.guess("Doors of an unknown type are plain", cell_name(cell))
        code = _DOOR
    # The export has no walls, and sometimes puts two doorways side by side.
    for flank in flanks(ahead):
        if beside(cell, flank) in plan.cells:
            plan.edges.setdefault(edge_key(cell, flank), Edge(kind="wall"))
    plan.cells[cell] = _TERRAIN.get(code, plan.cells[cell])
    if code in (_ENTRANCE, _EXIT):
        plan.transitions[cell] = TransitionSpec(
            cell=cell, kind="stairs_up" if code == _ENTRANCE else "stairs_down"
        )
    if code == _EXIT:
        plan.remarks.guess("Stairs down lead nowhere until a level is added", cell_name(cell))
    if code in _DOORS:
        spec = DoorSpec(
            kind="portcullis" if code == _PORTCULLIS else "door",
            locked=code == _LOCKED,
            secret=code == _SECRET,
            barred=ahead if code == _BARRED else None,
            doorway=cell,
        )
        # `dir` points away from the entrance, so the door is flush with the side first met.
        plan.edges[edge_key(cell, OPPOSITE[ahead])] = Edge(kind="door", door=spec)


def _areas(plan: _Plan, export: Export, pillars: set[Cell]) -> tuple[list[AreaSpec], str | None]:
    """Each room, and each passage that has a note; and the id of the last room, if marked."""
    notes: dict[Cell, list[Note]] = {}
    for note in export.notes:
        notes.setdefault(plan.cell(note.pos), []).append(note)
    refs = {note.ref for note in export.notes}
    spare = (str(number) for number in count(1) if str(number) not in refs)
    areas: dict[str, AreaSpec] = {}
    ending = None
    for rect in export.rects:
        cells = plan.cells_of(rect)
        own = [note for cell in cells for note in notes.pop(cell, ())]
        if min(rect.w, rect.h) < 2 and not own:
            continue
        ref = tidy(own[0].ref)[:8] if own else ""
        key = ref if ref and ref not in areas else next(k for k in spare if k not in areas)
        sentences = [s for note in own for s in sentences_of(note.text)]
        text = " ".join(s for s in sentences if not is_concealed(s))
        gm_note = " ".join(filter(is_concealed, sentences))
        if any(map(is_a_curiosity, sentences)):
            plan.remarks.drop("What a curiosity does is only a GM note", f"room {key}")
        if len(text) > 1000:
            # What is too long to read out is still the GM's.
            gm_note = f"{gm_note} In full: {text}".strip()
        if len(gm_note) > LONGEST_NOTE:
            plan.remarks.drop(f"Notes past their first {LONGEST_NOTE:,} characters", f"room {key}")
        if folk := folk_in(sentences):
            said = "People in the notes have tokens only with rules:own"
            plan.remarks.guess(said, *(line.name for line in folk.written))
        ground = Counter(plan.cells[cell] for cell in cells)
        areas[key] = AreaSpec(
            id=key,
            name=room_name(
                cells, ground, round_=rect.rotunda, pillars=not pillars.isdisjoint(cells)
            ),
            treasure=(UNGUARDED,) if rect.ending else (),
            text=prose(text, 1000),
            gm_note=prose(gm_note, LONGEST_NOTE),
            cells=cells,
            encounter=folk,
        )
        ending = key if rect.ending else ending
    for note in (note for stray in notes.values() for note in stray):
        plan.remarks.drop("Notes that are not on any floor", prose(note.ref, 8))
    if areas:
        plan.remarks.guess("The export names no rooms, so they are called by their shapes")
    if ending:
        plan.remarks.guess("The goal is the last room, and I put treasure there")
    return list(areas.values()), ending


def _pillars(plan: _Plan, export: Export, width: int, height: int) -> set[Cell]:
    """Columns stand on grid corners, except in round rooms, where the nearest corner serves."""
    corners = {(round(p.x) - plan.left, round(p.y) - plan.top) for p in export.columns}
    on_map = {(x, y) for x, y in corners if 0 <= x <= width and 0 <= y <= height}
    if corners - on_map:
        plan.remarks.drop("Columns that are off the map")
    if any(p.x % 1 or p.y % 1 for p in export.columns):
        plan.remarks.guess("Columns between grid corners are moved to the nearest")
    return on_map


def _round_off(plan: _Plan, rect: Rect, taken: set[Cell]) -> None:
    """A round room is stored as a square. In a small one, most of each corner is still floor."""
    (left, top), short = plan.cell(rect), min(rect.w, rect.h)
    if short < 3:
        return
    for level, upright in CORNERS:
        cell = left + (rect.w - 1) * (upright == "east"), top + (rect.h - 1) * (level == "south")
        walled = all(beside(cell, side) not in plan.cells for side in (level, upright))
        if walled and cell not in taken and plan.cells[cell] in ("stone_floor", "shallow_water"):
            plan.cells[cell] = "curved_wall" if short >= 5 else "rounded_corner"


def _caches(plan: _Plan, export: Export) -> list[FeatureSpec]:
    notes: dict[Cell, str] = {}
    for note in export.notes:
        if (cell := plan.cell(note.pos)) in plan.cells:
            notes[cell] = f"{notes.get(cell, '')} {note.text}"
    key = key_name(notes.values())
    found = (cache_from(text, cell, key, plan.remarks) for cell, text in notes.items())
    caches = [cache for cache in found if cache]
    _fit_keys(plan, key, sum(len(cache.treasure.keys) for cache in caches if cache.treasure))
    return caches


def _fit_keys(plan: _Plan, name: str, keys: int) -> None:
    """The locked door has one keyhole for each key that the notes scatter."""
    for key, edge in plan.edges.items():
        if not (edge.door and edge.door.locked and edge.door.doorway):
            continue
        where = cell_name(edge.door.doorway)
        if keys:
            door = edge.door.model_copy(update={"key": name, "keyholes": keys})
            plan.edges[key] = Edge(kind="door", door=door)
            plan.remarks.guess("Every key in the notes is needed for the locked door", where)
        else:
            plan.remarks.guess("No note has a key, so the lock must be picked or broken", where)


def _entrance(plan: _Plan) -> Place | None:
    """Return the entrance, preferring the main one, which is at the export's origin."""
    ways = [cell for cell, way in plan.transitions.items() if way.kind == "stairs_up"]
    main = -plan.left, -plan.top
    return Place(level=_LEVEL, cell=main if main in ways else ways[0]) if ways else None


def _taken(level: LevelSpec, export: Export) -> list[str]:
    return tally(
        {
            "open cell": level.open_cells(),
            "room": len(level.areas),
            "door": sum(bool(edge.door) for edge in level.edges.values()),
            "staircase": len(level.transitions),
            "note": len(export.notes),
            "column": len(level.pillars),
            "cell of water|cells of water": sum(
                level.ground.at(cell) == "shallow_water" for cell in level.cells()
            ),
        }
    )
