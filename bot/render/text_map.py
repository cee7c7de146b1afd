"""A map in plain characters, for those who cannot or would rather not load pictures."""

from collections.abc import Callable
from dataclasses import dataclass
from string import ascii_letters

from bot.render.flames import burning
from bot.render.styles import terrain_art
from engine.base.grid import SIDES, Cell, beside, column_name, rectangle
from engine.catalog.tables import Terrain, terrains
from engine.catalog.vocabulary import DOOR, OPEN
from engine.views.picture import DoorMark, MapView

# The signs for an edge to the east, and for one to the south.
_EDGES = {"wall": "|_", "window": ")-", "curtain": "},"}


@dataclass(frozen=True)
class TextMap:
    grid: str
    legend: dict[str, str]  # the meaning of each sign that is used
    cropped: bool


def text_map(view: MapView, limit: int) -> TextMap:
    """Draw two characters to a cell, in at most `limit` characters, keeping the party in view.

    The signs are all ASCII, because phones draw other glyphs at uneven widths.
    """
    legend: dict[str, str] = {}
    signs = _signs(view, legend)
    xs, ys = zip(*signs, strict=True)
    focus = next((t.cell for t in view.tokens if t.cell in signs), (min(xs), min(ys)))
    grid, cells, cropped = laid_out(signs, focus, limit)
    shown = {signs.get(cell, "").strip() for cell in cells}
    return TextMap(grid, {sign: means for sign, means in legend.items() if sign in shown}, cropped)


def laid_out(signs: dict[Cell, str], focus: Cell, limit: int) -> tuple[str, list[Cell], bool]:
    """The grid with its rulers, the cells that fitted, and whether any did not."""
    xs, ys = zip(*signs, strict=True)
    whole = left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    while (2 * (right - left) + 7) * (bottom - top + 2) > limit:
        if right - left > bottom - top:
            left, right = _trimmed(left, right, focus[0])
        else:
            top, bottom = _trimmed(top, bottom, focus[1])
    columns = range(left, right + 1)
    lines = ["    " + "".join(column_name(x).ljust(2) for x in columns)]
    for y in range(top, bottom + 1):
        number = str(y + 1) if y >= 0 else ""
        lines.append(f"{number:>3} " + "".join(signs.get((x, y), "  ") for x in columns))
    grid, cells = "\n".join(map(str.rstrip, lines)), list(rectangle((left, top), (right, bottom)))
    return grid, cells, whole != (left, right, top, bottom)


def _trimmed(first: int, last: int, focus: int) -> tuple[int, int]:
    return (first + 1, last) if focus - first > last - focus else (first, last - 1)


def _signs(view: MapView, legend: dict[str, str]) -> dict[Cell, str]:
    signs: dict[Cell, str] = {}

    def put(cell: Cell, sign: str, meaning: str) -> None:
        if view.contains(cell):
            signs[cell] = sign.ljust(2)[:2]
            legend.setdefault(sign.strip()[:2], meaning)

    _lay_ground(view, signs, put)
    _close_corners(signs)
    _lay_areas(view, signs, put)
    for cell in sorted(burning(view)):
        put(cell, "**", "fire")
    for door in view.doors:
        put(_door_cell(view, door), *_door_sign(door))
    for mark in view.exits:
        cell = beside(mark.cell, mark.side) if mark.side else mark.cell
        under = signs.get(cell, " ")[0]
        kept = under if under in "+/<>" and mark.number < 10 else ""
        put(cell, f"{mark.number}{kept}", f"exit {mark.number}")
    # A cell is two characters wide, and the GM's longer labels would be the same once cut to fit.
    spare = (mark + letter for mark in "&$" for letter in ascii_letters)
    standing: dict[Cell, str] = {}
    for token in view.tokens:
        sign, name = token.label, token.name
        if view.gm and len(sign) > 2 and view.contains(token.cell):
            sign, name = next(spare, sign), f"{name} {token.label}"
        name += " (foe)" if token.side == "foe" else ""
        footprint = list(rectangle(token.cell, token.far_cell))
        # A cell has room for one sign, so the legend names whoever else is in it.
        covered = dict.fromkeys(standing[cell] for cell in footprint if cell in standing)
        name = ", with ".join([name, *covered])
        for cell in footprint:
            standing[cell] = name
            put(cell, sign, name)
    return signs


def _lay_ground(
    view: MapView, signs: dict[Cell, str], put: Callable[[Cell, str, str], None]
) -> None:
    corner = view.origin[0] + view.columns - 1, view.origin[1] + view.rows - 1
    for cell in rectangle(view.origin, corner):
        if tile := view.tile(cell):
            put(cell, *_terrain_sign(terrains()[tile.terrain], view.in_sight(cell)))
            for slot, (side, face) in enumerate(zip(SIDES, tile.sides, strict=True)):
                beyond = beside(cell, side)
                if view.tile(beyond) is None and face != DOOR and signs.get(beyond) != "? ":
                    put(beyond, *(("?", "unseen") if face == OPEN else ("##", "wall")))
                elif view.tile(beyond) and side in ("east", "south"):
                    kind = _edge_kind(face, curtained=bool(tile.curtains >> slot & 1))
                    if kind:
                        edge = _EDGES[kind][side == "south"]
                        put(cell, signs[cell][0] + edge, f"{kind} to the {side}")
    for cell, side in view.border:
        put(beside(cell, side), "xx", "edge of the map")


def _edge_kind(face: str, *, curtained: bool) -> str:
    if face in (OPEN, DOOR):
        return "curtain" if curtained and face == OPEN else ""
    return "window" if terrains()[face].clear else "wall"


def _lay_areas(
    view: MapView, signs: dict[Cell, str], put: Callable[[Cell, str, str], None]
) -> None:
    """Mark only plain floor, so that no area hides a wall or a danger. A preview has no label."""
    floor = {cell for cell, sign in signs.items() if sign.strip() in (".", ":")}
    for area in (area for area in view.areas if area.laid):
        sign = ("%", "marked area") if area.label else ("%%", "area being placed")
        for cell in sorted(floor.intersection(area.cells)):
            put(cell, *sign)


def _close_corners(signs: dict[Cell, str]) -> None:
    walls = {cell for cell, sign in signs.items() if sign == "##"}
    for x, y in walls:
        for dx in (-1, 1):
            pair = (x + dx, y), (x, y + 1)
            if (x + dx, y + 1) in walls and any(c in signs and c not in walls for c in pair):
                signs |= {cell: "##" for cell in pair if cell not in signs}


def _terrain_sign(terrain: Terrain, in_sight: bool) -> tuple[str, str]:
    if terrain.stairs:
        return ("<", "stairs up") if terrain.stairs == "up" else (">", "stairs down")
    if terrain.drop:
        return ("v!", "a dangerous drop") if terrain_art()[terrain.id].danger else ("vv", "a drop")
    if terrain_art()[terrain.id].danger:
        return ("!", "dangerous ground") if terrain.walkable else ("!!", "deadly pool")
    if terrain_art()[terrain.id].span and terrain.walkable:
        return "=", "bridge"
    if terrain.water:
        return ("~", "water") if terrain.walkable else ("~~", "deep water")
    if not terrain.walkable:
        return ("^^", "lava") if terrain.id == "lava" else ("[]", "obstacle")
    if terrain.step and terrain.step > 6:
        return ";", "slow ground"
    return (".", "floor in sight") if in_sight else (":", "floor remembered")


def _door_cell(view: MapView, door: DoorMark) -> Cell:
    """Choose which of a door's two cells shows it: an unknown one, or else the more walled-in."""

    def walls(cell: Cell) -> int:
        tile = view.tile(cell)
        return sum(face != OPEN for face in tile.sides) if tile else 4

    return max((beside(door.cell, door.side), door.cell), key=walls)


def _door_sign(door: DoorMark) -> tuple[str, str]:
    if door.look.position != "closed":
        return "/", "open door"
    if door.look.fast:
        return "+!", "door that will not open"
    return ("+S", "secret door") if door.look.secret else ("+", "closed door")
