"""Where a level that has its own picture no longer looks like it."""

from collections.abc import Callable, Iterable

from engine.base.grid import SIDES, Cell, Side
from engine.catalog.tables import terrains
from engine.catalog.vocabulary import DOOR, OPEN, Tile
from engine.model.dungeon.level import Level
from engine.model.dungeon.overlay import Overlay


def alterations(
    level: Level, cells: Iterable[Cell], tile_at: Callable[[Cell], Tile | None]
) -> dict[str, object]:
    """Return the `MapView` fields for what differs from the picture, among the known cells."""
    if "as drawn" not in level.derived:
        level.derived["as drawn"] = Level(level.ref, level.content, Overlay())
    drawn: Level = level.derived["as drawn"]
    repainted: list[Cell] = []
    dug: list[Cell] = []
    hung: list[tuple[Cell, Side]] = []
    built: list[tuple[Cell, Side]] = []
    breaches: list[tuple[Cell, Side]] = []
    for cell in cells:
        if (tile := tile_at(cell)) is None:
            continue
        before, terrain = drawn.tile(cell), terrains()[tile.terrain]
        # Stairs and other non-plain terrain are always drawn, even if they came with the level.
        if tile.terrain != before.terrain or not (terrain.plain or terrain.opaque):
            repainted.append(cell)
        if terrains()[before.terrain].wall:
            dug.append(cell)
        if terrain.opaque or tile.sides == before.sides:
            continue
        for side, face, was in zip(SIDES, tile.sides, before.sides, strict=True):
            if face not in (OPEN, DOOR, was):
                built.append((cell, side))
            elif face == OPEN and was != OPEN:
                breaches.append((cell, side))
            elif face == DOOR != was:
                hung.append((cell, side))
    edges = {"hung": tuple(hung), "built": tuple(built), "breaches": tuple(breaches)}
    return {"repainted": tuple(repainted), "dug": tuple(dug), **edges}
