"""Reading the JSON export of donjon's dungeon generators, for any game system."""

import re
from collections.abc import Iterator
from typing import Any

from engine.base.grid import SIDES, Cell, Side, beside, cell_name
from engine.catalog.tables import rule
from engine.catalog.vocabulary import LightLevel
from engine.content.donjon.contents import Contents
from engine.content.donjon.plan import FLOOR, Plan
from engine.content.donjon.schema import Door, Export, Mark, validated
from engine.content.donjon.traps import TOP_LEVEL, is_one_way
from engine.content.donjon.words import describe, difficulty, first_in, lexicon, sentence
from engine.content.finishing import finish, prose
from engine.content.problems import Loaded, Report
from engine.content.remarks import AS_WRITTEN, counted
from engine.model.dungeon.spec import LevelSpec

_PLAIN_DOOR = Door(row=0, col=0)
_PER_CENT_A_PIP = 5  # of a d20
_OFF_THE_MAP = "The passage runs on beyond the map."


def read_donjon(document: dict[str, Any]) -> Loaded:
    export = validated(document)
    cells = _floor(export)
    plan = _plan(export, cells)
    contents = Contents(plan, export.settings.level or 1)
    _fill_rooms(export, contents)
    _hang_doors(export, cells, contents)
    ways_out = _ways_out(export, plan)
    if ways_out and all(way.kind != "stairs_up" for way in plan.stairs.values()):
        plan.add_stairs(ways_out[0], "stairs_up")
        plan.guess(
            "There are no stairs up, so the way in is the egress", cell_name(ways_out.pop(0))
        )
    for cell in ways_out:
        contents.add_sight(cell, "way off the map", _OFF_THE_MAP)
        plan.guess("Egresses that are marked, but lead nowhere", cell_name(cell))
    _fill_corridors(export, contents)
    light, room_light = _lights(export, plan)
    temperature = first_in(lexicon().temperatures, export.details.temperature)
    dungeon = plan.dungeon(
        light=light,
        wandering=contents.wanderers(export.wandering_monsters),
        areas=tuple(area.model_copy(update={"light": room_light}) for area in contents.areas()),
        traps=tuple(contents.traps),
        features=tuple(contents.features.values()),
        **({} if temperature is None else {"temperature": temperature}),
    )
    intro, withheld = describe(export.details.history, whole_sentences=True)
    if withheld:
        plan.drop("History that gives something away", prose(export.details.history, 300))
    report = plan.report()
    _account(export, dungeon.levels[0], report)
    adventure = finish([dungeon], report, title=export.settings.name, intro=intro)
    return Loaded("donjon", adventure, report)


def _floor(export: Export) -> dict[Cell, int]:
    """The bits of each cell that has floor. A cell of wall has bits too."""
    floor = export.cell_bit.room | export.cell_bit.corridor
    rows = enumerate(export.cells)
    return {(x, y): bits for y, row in rows for x, bits in enumerate(row) if bits & floor}


def _plan(export: Export, cells: dict[Cell, int]) -> Plan:
    """Rooms and stairs are taken from the cells, since a cave's box covers only part of it."""
    bit, cave = export.cell_bit, export.settings.dungeon_layout.lower().startswith("cave")
    plan = Plan(max(map(len, export.cells)), len(export.cells), dict.fromkeys(cells, FLOOR), cave)
    rooms: dict[int, list[Cell]] = {}
    lowest = bit.room_id & -bit.room_id
    for cell, bits in cells.items():
        if bits & bit.room and bits & bit.room_id:
            rooms.setdefault((bits & bit.room_id) // lowest, []).append(cell)
        if bits & (bit.stair_up | bit.stair_down):
            plan.add_stairs(cell, "stairs_up" if bits & bit.stair_up else "stairs_down")
    plan.rooms = {str(number): tuple(rooms[number]) for number in sorted(rooms)}
    return plan


def _placed(export: Export, mark: Mark) -> Cell:
    """Return a record's cell, adding the map's padding, which all but corridor marks omit."""
    return mark.col + export.settings.bleed, mark.row + export.settings.bleed


def _fill_rooms(export: Export, contents: Contents) -> None:
    empty = set(contents.plan.rooms)
    for room in filter(None, export.rooms):
        if str(room.id) in empty:
            empty.remove(str(room.id))
            contents.fill_room(room)
            if room.shape in ("circle", "polygon"):
                contents.plan.guess("Round and many-sided rooms, played as squares", str(room.id))
        else:
            contents.plan.drop("Rooms that are not on the map, or are listed twice", str(room.id))


def _hang_doors(export: Export, cells: dict[Cell, int], contents: Contents) -> None:
    bit, plan = export.cell_bit, contents.plan
    walls = (wall for room in export.rooms if room for wall in room.doors.values())
    records = {_placed(export, door): door for wall in walls for door in wall}
    doors = bit.door | bit.locked | bit.trapped | bit.secret | bit.portcullis
    for cell in (cell for cell in records if not cells.get(cell, 0) & (doors | bit.arch)):
        plan.drop("Doors that are listed but not drawn", _named(plan, cell))
    for cell, bits in cells.items():
        if not bits & doors:
            continue
        door = records.get(cell, _PLAIN_DOOR)
        # A cell has the bit of one kind only, so the rest is in words. Brackets hold only asides.
        said = re.sub(r"\([^()]*\)", "", door.desc).lower().split()
        locked = bool(bits & bit.locked) or "locked" in said
        rooms = [side for side in SIDES if cells.get(beside(cell, side), 0) & bit.room]
        one_way = is_one_way(door.trap) and bool(rooms)
        hung = plan.hang_door(
            cell,
            rooms,
            one_way=one_way,
            kind="portcullis" if bits & bit.portcullis or "portcullis" in said else "door",
            secret=bool(bits & bit.secret),
            locked=locked,
            lock=_lock(door.desc) if locked else None,
            stuck="stuck" in said,
            written_force=difficulty(door.desc, "break|lift", "break|lift") or 0,
            written_find=difficulty(door.secret, "find", "Search|Perception") or 0,
        )
        if hung and one_way:
            plan.guess("One-way doors, played as barred on a room's side", cell_name(cell))
        elif hung and (door.trap or bits & bit.trapped):
            contents.add_trap(door.trap, (cell,))
        if note := " ".join(map(sentence, filter(None, (door.desc, door.secret, door.trap)))):
            contents.note_at(cell, note, minor=not (door.secret or door.trap))


def _lock(text: str) -> int | None:
    if harder := re.search(r"([+-]\d{1,2})% to open", text):
        return max(rule("pick", "difficulty") - int(harder[1]) // _PER_CENT_A_PIP, 1)
    return difficulty(text, "unlock|open|pick", "Open Locks?|Disable Device|Thievery")


def _named(plan: Plan, cell: Cell) -> str:
    on_map = 0 <= cell[0] < plan.width and 0 <= cell[1] < plan.height
    return cell_name(cell) if on_map else "off the map"


def _ways_out(export: Export, plan: Plan) -> list[Cell]:
    """Return the cell where each egress ends. Its record gives only where its passage starts."""
    ends = []
    for egress in export.egress:
        cell = _placed(export, egress)
        side: Side | None = next((side for side in SIDES if side == egress.dir.lower()), None)
        while side and beside(cell, side) in plan.floor:
            cell = beside(cell, side)
        if plan.floor.get(cell) == FLOOR:
            ends.append(cell)
        else:
            plan.drop("Egresses that are not on plain floor", _named(plan, cell))
    return list(dict.fromkeys(ends))


def _fill_corridors(export: Export, contents: Contents) -> None:
    plan = contents.plan
    for feature in export.corridor_features.values():
        marks = list(dict.fromkeys((mark.col, mark.row) for mark in feature.marks))
        astray = (_named(plan, cell) for cell in marks if cell not in plan.floor)
        plan.drop("Corridor features that are not on any floor", *astray)
        if cells := [cell for cell in marks if cell in plan.floor]:
            contents.fill_corridor(feature.detail or feature.summary, cells)


def _lights(export: Export, plan: Plan) -> tuple[LightLevel, LightLevel | None]:
    """Return the level's light, and the rooms' light if that differs."""
    text = export.details.illumination
    light = first_in(lexicon().lights, text.partition("(")[0])
    if text and light is None:
        plan.guess("Illumination that I took for darkness", prose(text, 100))
    return light or "darkness", "normal" if light == "dim" and "rooms" in text else None


def _account(export: Export, level: LevelSpec, report: Report) -> None:
    """Add to the report what concerns the level as a whole."""
    caches = sum(feature.kind == "cache" for feature in level.features)
    counts = (
        counted(len(level.lairs), "encounter"),
        counted(len(level.wandering.table), "band of wanderers", "bands of wanderers"),
        counted(len(level.traps), "trap"),
        counted(caches, "treasure"),
        counted(len(level.features) - caches, "corridor feature"),
    )
    report.taken.append(f"In it: {', '.join(counts)}.")
    if level.lairs or level.traps:
        report.taken.append(AS_WRITTEN)
    settings = export.settings
    if settings.level and settings.level > 1 and (level.lairs or level.traps):
        report.faults.append(
            f"It is stocked for level {settings.level}, which plays here as level "
            f"{min(settings.level, TOP_LEVEL)}. New characters are unlikely to survive it."
        )
    if level.lairs and settings.n_pc not in (None, rule("companions", "party")):
        report.guessed.append(
            f"It is stocked for a party of {settings.n_pc}, but I took its numbers to "
            "be for four. They grow or shrink with yours."
        )
    if not level.wandering.table:
        report.guessed.append("It has no wanderers that I can play, so the usual ones roam it.")
    report.dropped += _unplayed(export)


def _unplayed(export: Export) -> Iterator[str]:
    if any(room.doors for room in export.rooms if room):
        yield (
            "What doors are made of, and the DCs to break or lift them and to find secret doors "
            "and chests, are in the GM's notes. Only fifth edition rolls against those of doors."
        )
    if export.wandering_monsters:
        yield "What the wanderers are doing when met."
    if export.settings.grid.lower().endswith("hex"):
        yield "The hex grid: the cells are square."
    for kind in ("walls", "floor", "special"):
        if text := getattr(export.details, kind):
            yield sentence(f"The general note on {kind}: {prose(text, 300)}")
