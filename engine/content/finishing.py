"""Making an adventure of imported levels, which may have no entrance and no goal."""

from collections.abc import Sequence

from engine.base.grid import Cell, cell_name, level_ref
from engine.base.text import tidy
from engine.catalog.vocabulary import Place
from engine.content.problems import BadFile, Report, check_cell_count, check_level_count
from engine.content.revising import with_stairs
from engine.content.survey import is_floor, next_rooms, regions, walk
from engine.model.dungeon.spec import Adventure, DungeonSpec, Goal, LevelSpec, TransitionSpec

INNERMOST = "Reach the innermost room."
_MANY_ROOMS, _A_LONG_WALK = 5, 30  # the second is in steps


def prose(text: str | None, limit: int) -> str:
    plain = tidy(text or "")
    return plain if len(plain) <= limit else plain[: limit - 1] + "…"


def finish(
    dungeons: Sequence[DungeonSpec],
    report: Report,
    *,
    title: str = "",
    intro: str = "",
    goal: Goal | None = None,
) -> Adventure:
    """Make an adventure that starts at the first dungeon's entrance, adding what it lacks."""
    check_extent(dungeons)
    first = _with_a_way_in(dungeons[0], report)
    assert first.entrance
    fields = {
        "title": prose(title, 80) or "Untitled dungeon",
        "intro": prose(intro, 1000),
        "start": first.entrance,
        "dungeons": (first, *dungeons[1:]),
    }
    goal = goal or innermost(Adventure.model_validate(fields), report)
    return Adventure.model_validate(fields | {"goal": goal})


def check_extent(dungeons: Sequence[DungeonSpec]) -> None:
    levels = [level for dungeon in dungeons for level in dungeon.levels]
    check_level_count(len(levels))
    check_cell_count(sum(level.width * level.height for level in levels))


def _with_a_way_in(dungeon: DungeonSpec, report: Report) -> DungeonSpec:
    """The entrance is also the way out to town, so it is given stairs if it has none."""
    levels = {level_ref(dungeon.id, level.number): level for level in dungeon.levels}
    entrance = dungeon.entrance
    if entrance is None:
        ref = next(iter(levels))
        entrance = Place(level=ref, cell=way_in(levels[ref], report))
    level = levels[entrance.level]
    if entrance.cell not in level.transition_by_cell:
        way = TransitionSpec(cell=entrance.cell, kind="stairs_up")
        levels[entrance.level] = with_stairs(level, way)
    return DungeonSpec(
        id=dungeon.id, name=dungeon.name, entrance=entrance, levels=tuple(levels.values())
    )


def way_in(level: LevelSpec, report: Report) -> Cell:
    """Pick an entrance: stairs that lead up to nowhere, or else free floor near the map's edge."""
    parts = regions(level)
    main = set(parts[0] if parts else ())
    ways = (way for way in level.transitions if way.kind == "stairs_up" and way.to is None)
    if stairs := next((way.cell for way in ways if way.cell in main), None):
        return stairs
    free = free_floor(level, main)
    if not free:
        raise BadFile("The map has no floor to stand on.")
    right, bottom = level.width - 1, level.height - 1
    cell = min(
        free,
        key=lambda c: (min(*c, right - c[0], bottom - c[1]), abs(2 * c[0] - right), -c[1], c[0]),
    )
    report.guessed.append(f"There is no entrance, so I put one at {cell_name(cell)}.")
    return cell


def free_floor(level: LevelSpec, cells: set[Cell]) -> list[Cell]:
    """Return the dry cells that have no door, stairs, trap or feature on them."""
    taken = {edge.door.doorway for edge in level.edges.values() if edge.door}
    taken |= {*level.transition_by_cell, *level.traps_by_cell, *(f.cell for f in level.features)}
    return sorted(cell for cell in cells - taken if is_floor(level, cell, swimming=False))


def innermost(adventure: Adventure, report: Report) -> Goal | None:
    """The room that is the longest walk from the start, unless one tap could lead there."""
    steps = walk(adventure)
    rooms = [
        (min(reached), ref, area.id)
        for ref, level in adventure.levels.items()
        for area in level.areas
        if (reached := [steps[ref, cell] for cell in area.cells if (ref, cell) in steps])
    ]
    # With many rooms off the same passages, a walk stops at a fork long before the farthest.
    near = next_rooms(adventure)
    forked = len(near) >= _MANY_ROOMS
    rooms = [it for it in rooms if it[1:] not in near or (forked and it[0] >= _A_LONG_WALK)]
    far, ref, key = max(rooms, default=(0, "", ""))
    if not far:
        report.guessed.append("There is no room far enough to make for, so the game has no goal.")
        return None
    report.guessed.append("There is no goal, so it is to reach the farthest room.")
    return Goal(text=INNERMOST, level=ref, area=key)
