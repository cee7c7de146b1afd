"""Reading an osrlib adventure, with its envelope or without."""

import re
from typing import Any

from engine.base.text import fold, quoted, tidy
from engine.catalog.vocabulary import Place
from engine.content.finishing import finish, prose
from engine.content.osrlib.features import add_feature
from engine.content.osrlib.gates import guard_doors, guard_ways
from engine.content.osrlib.index import Index
from engine.content.osrlib.map import Site, Sites, add_ways, add_ways_back
from engine.content.osrlib.module import Module, read_module
from engine.content.osrlib.names import spoken
from engine.content.osrlib.rooms import areas_of, furnish
from engine.content.osrlib.script import goal_of, quests_of, triggers_of
from engine.content.osrlib.unread import report_unread
from engine.content.osrlib.wandering import wandering_of
from engine.content.problems import BadFile, Loaded
from engine.content.remarks import Remarks, joined, tally
from engine.content.revising import with_levels
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.script import Hours
from engine.model.dungeon.spec import Adventure, DungeonSpec, Edge, LevelSpec

_NEWEST_SCHEMA = 7
_CELL_SIZE = 3  # metres, for ten feet
_LONGEST_TEXT = 1000


def read_osrlib(document: dict[str, Any]) -> Loaded:
    remarks = Remarks()
    module = read_module(_payload(document, remarks))
    sites = _sites(module, remarks)
    first = next(iter(sites.values()))
    start = next((site for site in sites.values() if site.entrance), first)
    for site in sites.values():
        add_ways(site, sites)
    index = Index(module, sites, start, remarks)
    _furnish(index)
    triggers, quests = triggers_of(index, module), quests_of(index, module)
    _note_the_rest(module, sites, first)
    _calm_the_start(start)
    dungeons, intro = _dungeons(module, index), _intro(module, remarks)
    report_unread(module, remarks)
    report, goal = remarks.report(), goal_of(quests, start.ref)
    adventure = with_levels(
        finish(dungeons, report, title=module.name, intro=intro, goal=goal),
        {},
        triggers=triggers,
        quests=[quest for _, quest in quests],
        hours=Hours(start=module.start_hour, dawn=module.dawn_hour, dusk=module.dusk_hour),
    )
    report.taken += _taken(adventure, len(module.triggers))
    return Loaded("osrlib", adventure, report)


def _payload(document: dict[str, Any], remarks: Remarks) -> Any:
    if "payload" not in document:
        return document
    kind, schema = document.get("kind", "adventure"), document.get("schema_version")
    if fold(str(kind)) != "adventure":
        raise BadFile(f"This osrlib file is of kind {quoted(tidy(str(kind)))}, not an adventure.")
    if isinstance(schema, int) and schema > _NEWEST_SCHEMA:
        remarks.guess(f"The schema is newer than {_NEWEST_SCHEMA}, so some fields may be misread")
    return document["payload"]


def _sites(module: Module, remarks: Remarks) -> Sites:
    """The party starts in the first dungeon that has an entrance, so that one comes first."""
    sites: Sites = {}
    dungeons = sorted(module.dungeons, key=lambda d: not any(lv.entrance for lv in d.levels))
    ids = {dungeon.id for dungeon in dungeons}
    spare = (f"dungeon-{n}" for n in range(1, 2 * len(ids) + 1) if f"dungeon-{n}" not in ids)
    for dungeon in dungeons:
        key = dungeon.id if re.fullmatch(r"[\w-]{1,40}", dungeon.id) else next(spare)
        for level in sorted(dungeon.levels, key=lambda level: level.number):
            label = f" on level {level.number}" if len(dungeon.levels) > 1 else ""
            label += f" of {key}" if len(dungeons) > 1 else ""
            sites[dungeon.id, level.number] = Site(key, label, level, remarks)
    return sites


def _furnish(index: Index) -> None:
    for (dungeon, _), site in index.sites.items():
        for room in site.rooms:
            furnish(index, dungeon, site, room)
    for placed in index.features:
        add_feature(index, placed)
    for site in index.sites.values():
        guard_doors(index, site)
        guard_ways(index, site)


def _note_the_rest(module: Module, sites: Sites, first: Site) -> None:
    """What is written for the referee goes in the notes of the first rooms that it concerns."""
    for dungeon in module.dungeons:
        sites[dungeon.id, dungeon.levels[0].number].notes.append(dungeon.referee_notes)
    for site in sites.values():
        site.notes.append(site.source.referee_notes)
        if site.source.guidance:
            site.notes.append(f"Guidance: {site.source.guidance}")
            site.remarks.drop("A level's guidance is only a GM note, in its first rooms")
    for each in module.referee_sections:
        first.notes.append(f"{each.title or each.kind.capitalize()}: {each.text}")
    for entry in module.roster:
        first.notes.append(f"{entry.name or entry.id} ({entry.kind}): {entry.referee_notes}")
    credit = module.model_dump(include={"author", "based_on", "license_notice"})
    first.notes += [f"{spoken(k).capitalize()}: {text}" for k, text in credit.items() if text]
    town = module.town
    if town.name or town.services or town.referee_notes:
        services = f"It has: {joined(town.services)}." if town.services else ""
        first.notes.append(tidy(f"Town: {town.name}. {services} {town.referee_notes}"))
        first.remarks.drop("The town is ours, so its name and services are only a GM note")
    if party := module.party:
        levels = f"{party.min_level} to {party.max_level}"
        first.remarks.drop(f"It is written for characters of levels {levels}; ours start at 1")


def _calm_the_start(site: Site) -> None:
    """Players join one by one, so whoever is first would face the entrance's guards alone."""
    room = site.room_at.get(site.entrance) if site.entrance else None
    if room and room.encounter and room.encounter.stance not in ("indifferent", "friendly"):
        stance = room.encounter.stance or "rolled"
        room.notes.append(
            f"These monsters wait to be provoked. As written, their stance is {stance}."
        )
        room.encounter = room.encounter.model_copy(update={"stance": "indifferent"})
        said = "Monsters where the party starts wait to be provoked, so that players can join"
        site.remarks.guess(said, site.where(room))


def _dungeons(module: Module, index: Index) -> list[DungeonSpec]:
    sites = index.sites
    names = {dungeon.id: dungeon.name for dungeon in module.dungeons}
    found = []
    for key in dict.fromkeys(key for key, _ in sites):
        own = [site for (dungeon, _), site in sites.items() if dungeon == key]
        ways_in = (Place(level=site.ref, cell=site.entrance) for site in own if site.entrance)
        found.append(
            DungeonSpec(
                id=own[0].dungeon,
                name=prose(names[key], 80),
                entrance=next(ways_in, None),
                levels=tuple(_level(index, site) for site in own),
            )
        )
    return found


def _level(index: Index, site: Site) -> LevelSpec:
    add_ways_back(site)
    source, wall = site.source, Edge(kind="wall")
    stairs = {cell: way.kind for cell, way in site.ways.items() if cell not in site.hidden_ways}
    cells = dict.fromkeys(site.floor, "stone_floor") | stairs
    doors = {key: Edge(kind="door", door=door) for key, door in site.doors.items()}
    if source.light == "open_sky":
        site.remarks.guess("Levels under the open sky are lit by night too", site.ref)
    return LevelSpec(
        number=source.number,
        name=prose(source.name, 80),
        light="darkness" if source.light == "dark" else "normal",
        ground=Ground.of(cells, source.width, source.height, "stone_wall"),
        cell_size=_CELL_SIZE,
        edges=dict.fromkeys(site.walls(), wall) | doors,
        areas=areas_of(site),
        transitions=tuple(site.ways.values()),
        traps=tuple(site.traps),
        features=tuple(site.features.values()),
        triggers=tuple(site.triggers.values()),
        wandering=wandering_of(index, site),
    )


def _intro(module: Module, remarks: Remarks) -> str:
    intro = tidy(" ".join((module.description, *module.hooks)))
    if len(intro) > _LONGEST_TEXT:
        remarks.drop("The description and hooks, past their first 1,000 characters")
    return intro


def _taken(adventure: Adventure, triggers: int) -> list[str]:
    levels = adventure.levels.values()
    areas = [area for level in levels for area in level.areas]
    return tally(
        {
            "dungeon": len(adventure.dungeons),
            "level": len(levels),
            "room": len(areas),
            "door": sum(bool(edge.door) for level in levels for edge in level.edges.values()),
            "way between levels|ways between levels": sum(
                bool(way.to) for level in levels for way in level.transitions
            ),
            "encounter": sum(bool(area.encounter) for area in areas),
            "trap": sum(len(level.traps) for level in levels),
            "feature": sum(len(level.features) for level in levels),
            "room with treasure|rooms with treasure": sum(bool(area.treasure) for area in areas),
            "trigger": triggers,
            "quest": len(adventure.quests),
        }
    )
