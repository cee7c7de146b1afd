"""Reading our own YAML adventure format."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from engine.content.native_schema import FORMAT_VERSION, AdventureFile, GoalFile, field_names
from engine.content.problems import MAX_CELLS, BadFile, Loaded, faults, quoted
from engine.content.text_map import TextMap
from engine.content.yaml_source import YamlSource
from engine.dungeon.grid import Cell, cell_name, level_ref
from engine.dungeon.kinds import Place
from engine.dungeon.spec import Adventure, DungeonSpec, Goal, TransitionSpec
from engine.text import nearest

DUNGEON = "main"

_SHAPES = {
    "dict_type": "a set of “name: value” lines",
    "model_type": "a set of “name: value” lines",
    "list_type": "a list",
    "string_type": "text",
    "bool_parsing": "true or false",
    "int_parsing": "a whole number",
}


def read_native(text: str) -> Loaded:
    source = YamlSource(text)
    file = _validated(source)
    maps: list[TextMap] = []
    for number, level in enumerate(file.levels, 1):
        maps.append(TextMap(source, number, level))
        if sum(each.width * each.height for each in maps) > MAX_CELLS:
            raise BadFile(f"The levels have over {MAX_CELLS:,} cells between them.")
    warnings: list[str] = []
    levels = [each.build(_transitions(each, maps, warnings)) for each in maps]
    start, goal = _start(source, maps), file.goal and _goal(source, file.goal, maps)
    source.stop_at_problems()
    assert start is not None
    adventure = Adventure(
        title=file.title,
        intro=file.intro,
        start=start,
        goal=goal,
        dungeons=(DungeonSpec(id=DUNGEON, levels=tuple(levels)),),
    )
    return Loaded("rushlight", adventure, warnings)


def _validated(source: YamlSource) -> AdventureFile:
    version = source.value.get("rushlight") if isinstance(source.value, dict) else None
    if version is None:
        raise BadFile(f"An adventure file needs the line “rushlight: {FORMAT_VERSION}”.")
    if version != str(FORMAT_VERSION):
        raise BadFile(
            f"The file is in format {quoted(version)}, and this Rushlight reads format "
            f"{FORMAT_VERSION}. If the file is from a newer version, upgrade the bot."
        )
    try:
        return AdventureFile.model_validate(source.value)
    except ValidationError as error:
        for fault in faults(error):
            source.complain(fault["loc"], _explain(fault))
        source.stop_at_problems()
        raise


def _explain(fault: Mapping[str, Any]) -> str:
    name = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), "")
    if fault["type"] == "missing":
        return f"{quoted(name)} is missing."
    if fault["type"] == "extra_forbidden":
        guess = nearest(name, sorted(field_names() - {name}))
        return f"{quoted(name)} means nothing here." + (
            f" Did you mean {quoted(guess)}?" if guess else ""
        )
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    if shape := _SHAPES.get(fault["type"]):
        return f"{quoted(name)} should be {shape}."
    return f"{quoted(name)}: {fault['msg']}."


def _place(text_map: TextMap, cell: Cell) -> Place:
    return Place(level=level_ref(DUNGEON, text_map.number), cell=cell)


def _transitions(here: TextMap, maps: list[TextMap], warnings: list[str]) -> list[TransitionSpec]:
    """Stairs with no `to` pair off, in reading order, with those of the next level."""
    found = []
    for way, back, offset in (("down", "up", 1), ("up", "down", -1)):
        number = here.number + offset
        there = maps[number - 1] if 1 <= number <= len(maps) else None
        partners = [c for c in there.stairs(back) if not there.symbols[c].to] if there else []
        for cell in here.stairs(way):
            landing = here.symbols[cell].to
            if landing:
                to = _landing(here, cell, maps, landing.level, landing.at)
            else:
                to = _place(there, partners.pop(0)) if there and partners else None
            if to is None and (there or way == "down"):
                warnings.append(
                    f"The stairs at {cell_name(cell)} on level {here.number} go nowhere."
                )
            found.append(
                TransitionSpec(
                    cell=cell,
                    kind="stairs_up" if way == "up" else "stairs_down",
                    to=to,
                    facing=landing.facing if landing else None,
                )
            )
    stairs = {transition.cell for transition in found}
    for cell, symbol in here.symbols.items():
        if symbol.to and cell not in stairs:
            here.complain_at(cell, f"{cell_name(cell)} has a “to”, but its terrain is not stairs.")
    return found


def _landing(here: TextMap, cell: Cell, maps: list[TextMap], level: int, at: Cell) -> Place | None:
    if level <= len(maps) and maps[level - 1].walkable(at):
        return _place(maps[level - 1], at)
    where = f"{cell_name(at)} on level {level}"
    here.complain_at(cell, f"the stairs at {cell_name(cell)} lead to {where}, which is not floor.")
    return None


def _start(source: YamlSource, maps: list[TextMap]) -> Place | None:
    starts = [(each, cell) for each in maps for cell, s in each.symbols.items() if s.start]
    for each, cell in starts[1:]:
        each.complain_at(cell, f"{cell_name(cell)} is a second start. There can be only one.")
    starts += [(maps[0], cell) for cell in maps[0].stairs("up")]
    if not starts:
        source.complain(("levels", 0, "map"), "there is no start. Put “@” or “<” on the map.")
        return None
    text_map, cell = starts[0]
    if not text_map.walkable(cell) or text_map.symbols[cell].is_door:
        text_map.complain_at(cell, f"the start, {cell_name(cell)}, is not open floor.")
    return _place(text_map, cell)


def _goal(source: YamlSource, goal: GoalFile, maps: list[TextMap]) -> Goal | None:
    rooms = [
        (each.number, key)
        for each in maps
        for key, room in each.file.rooms.items()
        if goal.reach in (key, room.name) and goal.level in (None, each.number)
    ]
    if len(rooms) == 1:
        level = level_ref(DUNGEON, rooms[0][0])
        return Goal(text=goal.text, level=level, area=rooms[0][1], ending=goal.ending)
    names = [room.name for each in maps for room in each.file.rooms.values()]
    guess = nearest(goal.reach, names)
    advice = "Add “level”." if rooms else f"Did you mean {quoted(guess)}?" if guess else ""
    count = "several rooms" if rooms else "no room"
    source.complain(("goal", "reach"), f"{quoted(goal.reach)} names {count}. {advice}".strip())
    return None
