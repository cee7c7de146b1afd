"""Making a level of a battle map's lines, such as a Universal VTT file (.dd2vtt, .uvtt) has."""

from base64 import b64decode
from collections.abc import Iterable
from typing import Any

from engine.base.flooding import parts, spread
from engine.base.grid import Cell, beside, cell_name, edge_key, level_ref
from engine.catalog.vocabulary import Place
from engine.content.finishing import finish
from engine.content.picture_map import (
    BAD_PICTURE,
    FLOOR,
    NO_PICTURE,
    PICTURE_TAKEN,
    is_picture,
    painted,
)
from engine.content.problems import BadFile, Loaded, Report
from engine.content.remarks import abridged, counted
from engine.content.uvtt.drawing import Drawing, Portal, along
from engine.content.uvtt.export import drawing_of
from engine.content.uvtt.fitting import Fit
from engine.content.uvtt.lights import ambient_of, lights_of
from engine.content.uvtt.objects import stand_objects
from engine.content.uvtt.pieces import cell_of, link
from engine.content.uvtt.rooms import rooms_of
from engine.content.uvtt.sightlines import lines_of
from engine.content.uvtt.spaces import Spaces
from engine.content.uvtt.windows import links_of, with_windows
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.lines import Placing
from engine.model.dungeon.spec import DoorSpec, DungeonSpec, Edge, LevelSpec

_SOLID, _OBJECT = "stone_wall", "boulder"
_WALL, _WINDOW = Edge(kind="wall"), Edge(kind="wall", material="window")
_CURTAIN = Edge(kind="open", curtain=True)
_NAMED = 6  # places in one sentence
_SMALL_SPACE = 12  # cells


def read_uvtt(document: dict[str, Any]) -> Loaded:
    drawing, report = drawing_of(document), Report()
    # Arkenforge, which alone writes this format's version 1, means an open door by an open portal.
    if document.get("format") not in (1, "1", "1.0"):
        drawing = with_windows(drawing)
    if drawing.windows:
        report.guessed.append(
            "The file does not tell windows from open doors. Those that are the only way into "
            f"a room are doors, and I made windows of the other {len(drawing.windows)}."
        )
    return read_drawing("uvtt", drawing, report)


def read_drawing(
    source: str, drawing: Drawing, report: Report, title: str = "", placing: Placing | None = None
) -> Loaded:
    fit = Fit(Spaces(drawing), [*drawing.walls, *drawing.windows])
    if not fit.floor:
        raise BadFile("The walls leave no floor to stand on.")
    _tell_of_the_drawing(drawing, report)
    _tell_of_the_floor(fit, report)
    _tell_of_portals(fit, report)
    # Before the objects, which would otherwise be seen through the walls behind them.
    edges = _edges(fit, drawing)
    lines = lines_of(drawing, fit)
    objects = stand_objects(drawing.objects, fit, report)
    start = _entrance(fit, report)
    picture = _picture(drawing.image, report)
    cells = dict.fromkeys(fit.floor, FLOOR) | dict.fromkeys(objects, _OBJECT)
    level = LevelSpec(
        number=1,
        ground=Ground.of(cells, drawing.width, drawing.height, _SOLID),
        light=ambient_of(drawing.ambient, report),
        edges=edges,
        areas=rooms_of(fit, start),
        lights=lights_of(drawing.lamps, fit.floor, report),
        lines=lines,
        placing=placing,
    )
    if picture:
        level = painted(level, picture)
    if level.areas:
        rooms = counted(len(level.areas), "room")
        report.guessed.append(f"The file marks no rooms, so I made {rooms} of its walls and doors.")
    counts = {
        "wall segment": len(drawing.walls),
        "portal": len(drawing.portals),
        "window": len(drawing.windows),
        "curtain": len(drawing.curtains),
        "object": len(drawing.objects),
        "light": len(level.lights),
    }
    report.taken.insert(0, f"{level.width}×{level.height} cells, with {_counts(counts)}.")
    entrance = Place(level=level_ref("main", 1), cell=start)
    dungeon = DungeonSpec(id="main", entrance=entrance, levels=(level,))
    adventure = finish([dungeon], report, title=title or "Untitled map")
    return Loaded(source, adventure, report, {level.art: picture} if picture else {})


def _picture(image: str, report: Report) -> bytes:
    if not image.strip():
        report.guessed.append(NO_PICTURE)
        return b""
    encoded = image.partition(",")[2] if image.startswith("data:") else image
    try:
        # Spare padding does no harm, and some programs write none.
        picture = b64decode(encoded + "==", altchars=b"-_")
    except ValueError:
        picture = b""
    if not is_picture(picture):
        report.dropped.append(BAD_PICTURE)
        return b""
    report.taken.append(PICTURE_TAKEN)
    return picture


def _edges(fit: Fit, drawing: Drawing) -> dict[str, Edge]:
    windows = set(links_of(drawing.windows, stretching=False))
    # Where a wall parts the same two cells, only a window that parts no others may take its place.
    windows -= set(links_of(drawing.walls, stretching=False))
    narrow = [line for line in drawing.windows if not any(links_of([line], stretching=False))]
    windows |= set(links_of(narrow, stretching=True))
    curtains = set(links_of(drawing.curtains, stretching=False))
    edges = {}
    for cell in sorted(fit.floor):
        for side in ("north", "west"):
            near, key = beside(cell, side), edge_key(cell, side)
            if portal := fit.doors.get(link(cell, near)):
                edges[key] = Edge(kind="door", door=_door(portal))
            elif near in fit.floor and near not in fit.open_from(cell):
                edges[key] = _WINDOW if link(cell, near) in windows else _WALL
            elif near in fit.floor and link(cell, near) in curtains:
                edges[key] = _CURTAIN
    return edges


def _door(portal: Portal) -> DoorSpec:
    return DoorSpec(
        kind="gate" if portal.gate and not portal.secret else "door",
        position="closed" if portal.closed else "open",
        locked=portal.locked,
        secret=portal.secret and portal.closed,
    )


def _entrance(fit: Fit, report: Report) -> Cell:
    spaces, pieces = fit.spaces, fit.spaces.pieces
    regions = parts(fit.floor, fit.steps_from)
    main = max(regions, key=lambda r: (spaces.of[fit.floor[r[0]]] in spaces.main, len(r)))
    others = (region for region in regions if region is not main)
    if apart := [each for each in others if spaces.of[fit.floor[each[0]]] not in spaces.overlooked]:
        report.faults.append(
            f"No door or gap leads to the floor at {_places(r[len(r) // 2] for r in apart)}."
        )
    ways_off = (leaf.sides[0] for leaf in spaces.leaves if len(leaf.sides) == 1)
    by_a_door_off = {piece[0] for piece in ways_off if fit.floor.get(piece[0]) == piece}
    to_a_door = dict(spread(filter(fit.has_door, main), fit.open_from))

    def unfitness(cell: Cell) -> tuple[float, ...]:
        (x, y), piece = cell, fit.floor[cell]
        right, bottom = pieces.width - 1, pieces.height - 1
        leads_off = pieces.open_border(piece) > 0
        return (
            cell not in by_a_door_off,
            not leads_off,
            len(spaces.of[piece].cells) < _SMALL_SPACE,
            fit.has_door(cell),
            min(x, y, right - x, bottom - y),
            to_a_door.get(cell, 0) if leads_off and fit.is_outside(cell) else 0,
            min(abs(2 * x - right), abs(2 * y - bottom)),
            -y,
            x,
        )

    start = min(main, key=unfitness)
    report.guessed.append(f"There is no entrance, so I put one at {cell_name(start)}.")
    return start


def _tell_of_the_drawing(drawing: Drawing, report: Report) -> None:
    if any(drawing.beyond.values()):
        report.dropped.append(f"Off the picture, and so left out: {_counts(drawing.beyond)}.")
    if drawing.stretched:
        size = f"{drawing.width}×{drawing.height}"
        report.guessed.append(f"The map is not whole cells across, so I stretched it to {size}.")
    if drawing.walls:
        report.guessed.append(
            "Steps keep to the grid, so a wall that parts no two cells stops nobody."
        )
    else:
        report.guessed.append("The file has no walls, so it is all open floor.")


def _tell_of_the_floor(fit: Fit, report: Report) -> None:
    solid = [[cell for cell in space.cells if cell not in fit.floor] for space in fit.spaces.all]
    if solid := sorted(filter(None, solid), key=len, reverse=True):
        report.guessed.append(
            f"I took {counted(sum(map(len, solid)), 'cell')} that no door or gap leads to "
            f"for solid, around {_places(cells[len(cells) // 2] for cells in solid)}."
        )
    if fit.widened:
        report.guessed.append(f"Narrow ways are widened to a cell at {_places(fit.widened)}.")


def _tell_of_portals(fit: Fit, report: Report) -> None:
    hung, portals = set(fit.doors.values()), fit.spaces.portals
    inner = {leaf.portal for leaf in fit.spaces.leaves if len(leaf.sides) != 1}
    if len(fit.doors) > len(hung):
        report.guessed.append("A wide portal is a door for each cell, and each opens by itself.")
    for why, lost in (
        ("that lead off the picture are walls", [p for p in portals if p not in inner]),
        ("with no edge to hang on are left out", [p for p in inner if p not in hung]),
    ):
        if lost:
            right, bottom = fit.spaces.pieces.width - 1, fit.spaces.pieces.height - 1
            middles = sorted(cell_of(along(portal.line, 0.5)) for portal in lost)
            cells = ((min(max(x, 0), right), min(max(y, 0), bottom)) for x, y in middles)
            report.dropped.append(f"Portals {why}: at {_places(cells)}.")


def _counts(numbers: dict[str, int]) -> str:
    return ", ".join(counted(n, noun) for noun, n in numbers.items() if n) or "no walls"


def _places(cells: Iterable[Cell]) -> str:
    return abridged(map(cell_name, cells), _NAMED)
