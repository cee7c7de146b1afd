"""Reading our own YAML adventure format."""

from engine.base.grid import cell_key
from engine.base.text import matches, quoted
from engine.content.native.art import with_art
from engine.content.native.edges import Edges
from engine.content.native.faults import validated
from engine.content.native.overland import read_overland
from engine.content.native.rooms import read_rooms
from engine.content.native.schema import MAIN_DUNGEON, AdventureFile, GoalFile
from engine.content.native.script import check_script
from engine.content.native.targets import check_effects
from engine.content.native.text_map import Tally, TextMap
from engine.content.native.things import Things
from engine.content.native.ways import Atlas
from engine.content.native.yaml_source import YamlSource
from engine.content.problems import MAX_TEXT_BYTES, BadFile, Loaded, Report
from engine.content.remarks import did_you_mean
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.spec import Adventure, FixedLight, Goal, LevelSpec
from engine.model.dungeon.zones import Zone


def read_native(text: str) -> Loaded:
    _check_size(text)
    source = YamlSource(text)
    file = validated(source)
    atlas = Atlas(source, _maps(source, file))
    levels = {each: with_art(_level(atlas, each), each) for each in atlas.maps}
    for each in atlas.maps:
        check_effects(atlas, each, levels)
    start, goal = atlas.start(file), file.goal and _goal(atlas, file.goal)
    check_script(atlas, file, levels, start.level if start else "")
    dungeons = tuple(atlas.gather(file, levels, start))
    roads = [dungeon.id for dungeon in dungeons if dungeon.entrance]
    overland = file.overland and read_overland(source, file.overland, roads)
    source.stop_at_problems()
    assert start is not None
    adventure = Adventure(
        title=file.title,
        intro=file.intro,
        start=start,
        goal=goal,
        dungeons=dungeons,
        scaling=file.scaling,
        sky=file.sky,
        overland=overland,
        triggers=file.triggers,
        quests=file.quests,
        hours=file.hours,
    )
    return Loaded("rushlight", adventure, Report(dropped=source.warnings()))


def _check_size(text: str) -> None:
    size = len(text.encode(errors="replace"))
    if size > MAX_TEXT_BYTES:
        limit = f"the limit is {MAX_TEXT_BYTES // 1024:,} KB"
        raise BadFile(f"The file is {-(-size // 1024):,} KB; for an adventure file {limit}.")


def _maps(source: YamlSource, file: AdventureFile) -> list[TextMap]:
    maps: list[TextMap] = []
    tally = Tally()
    for index, level in enumerate(file.levels):
        numbers = [m.number for m in maps if m.dungeon == (level.dungeon or MAIN_DUNGEON)]
        number = level.number or max(numbers, default=0) + 1
        if number in numbers:
            source.complain(("levels", index, "number"), f"there is already a level {number}.")
        maps.append(TextMap(source, index, number, level, tally))
    return maps


def _level(atlas: Atlas, text_map: TextMap) -> LevelSpec:
    file, edges = text_map.file, Edges(text_map)
    areas = read_rooms(text_map, edges)
    edges.hang_doors({cell for area in areas for cell in area.cells})
    things = Things(text_map, areas, edges)
    return LevelSpec(
        number=text_map.number,
        name=file.name,
        ground=Ground.of(text_map.ground, text_map.width, text_map.height, "solid_rock"),
        cell_size=file.cell_size,
        theme=file.theme,
        light=file.light,
        fog=file.fog,
        wall=text_map.wall,
        temperature=file.temperature,
        altitude=file.altitude,
        environment=file.environment,
        zones=_zones(text_map),
        plane=file.plane,
        magic=file.magic,
        wandering=file.wandering,
        unlisted_edges=file.unlisted_edges,
        edges=edges.found,
        areas=tuple(areas),
        transitions=tuple(atlas.transitions(text_map)),
        lights=_lights(text_map),
        pillars=tuple(file.pillars),
        flows={cell_key(cell): s.flow for cell, s in text_map.symbols.items() if s.flow},
        traps=tuple(things.traps),
        features=tuple(things.features),
        triggers=tuple(things.triggers),
    )


def _zones(text_map: TextMap) -> tuple[Zone, ...]:
    return tuple(
        Zone(
            environment=zone.environment,
            cells=tuple(
                sorted({c for block in zone.at for c in text_map.cells_of(block, ("zones", i))})
            ),
            towards=zone.towards,
        )
        for i, zone in enumerate(text_map.file.zones)
    )


def _lights(text_map: TextMap) -> tuple[FixedLight, ...]:
    drawn = [(cell, symbol.light) for cell, symbol in text_map.symbols.items() if symbol.light]
    listed = [
        (cell, kind)
        for kind, cells in text_map.file.lights.items()
        for cell in cells
        if text_map.is_on_map(cell, ("lights", kind))
    ]
    return tuple(FixedLight(cell=cell, kind=kind) for cell, kind in (*drawn, *listed))


def _goal(atlas: Atlas, goal: GoalFile) -> Goal | None:
    if goal.needs:
        level = atlas.maps[0].ref
        return Goal(text=goal.text, level=level, area="", ending=goal.ending, needs=goal.needs)
    names = [room.name for each in atlas.maps for room in each.file.rooms.values()]
    named = matches(goal.reach, names)
    candidates = [
        (each, key, room)
        for each in atlas.maps
        for key, room in each.file.rooms.items()
        if goal.level in (None, each.number) and goal.dungeon in (None, each.dungeon)
    ]
    rooms = [(each.ref, key) for each, key, _ in candidates if key == goal.reach] or [
        (each.ref, key) for each, key, room in candidates if room.name in named
    ]
    if len(rooms) == 1:
        return Goal(text=goal.text, level=rooms[0][0], area=rooms[0][1], ending=goal.ending)
    source = atlas.source
    if rooms and not source.is_spoilt(("goal",), "level", "dungeon"):
        advice = "Use its key." if len(dict(rooms)) == 1 else "Add “level”, or “dungeon”."
        source.complain(("goal", "reach"), f"{quoted(goal.reach)} names several rooms. {advice}")
    elif not (rooms or _rooms_in_doubt(atlas)):
        source.complain(("goal", "reach"), _no_such_room(goal.reach, names, elsewhere=bool(named)))
    return None


def _no_such_room(typed: str, names: list[str], *, elsewhere: bool) -> str:
    if elsewhere:
        return f"{quoted(typed)} names no room on that level, or in that dungeon."
    known = ", ".join(map(quoted, names[:8]))
    advice = did_you_mean(typed, names) or (f"Rooms include {known}." if names else "")
    return f"{quoted(typed)} names no room. {advice}".rstrip()


def _rooms_in_doubt(atlas: Atlas) -> bool:
    return atlas.in_doubt or any(
        each.is_spoilt((), "rooms")
        or any(each.is_spoilt(("rooms", key), "name") for key in each.file.rooms)
        for each in atlas.maps
    )
