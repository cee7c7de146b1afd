"""Writing any adventure in our own format, for a GM to edit."""

from collections import Counter
from collections.abc import Collection
from itertools import count
from typing import Any

from engine.base.grid import Cell, cell_name, dungeon_of
from engine.base.text import tidy
from engine.catalog.requirements import Guarded
from engine.catalog.tables import terrains
from engine.content.native.art import write_art
from engine.content.native.keying import place_rooms, room_keys
from engine.content.native.overland import write_overland
from engine.content.native.pairing import unsaid_stairs
from engine.content.native.schema import FORMAT_VERSION, MAIN_DUNGEON, Drawn
from engine.content.native.sketch import Sketch
from engine.content.native.things import trap_fields, worn_statue
from engine.content.native.values import Values, blocks, one_or_all, spelt, those_given
from engine.content.native.ways import way_kind
from engine.content.native.yaml_text import Spread, lines
from engine.content.problems import MAX_TEXT_BYTES, BadFile
from engine.model.dungeon.spec import (
    Adventure,
    AreaSpec,
    FeatureFields,
    FeatureSpec,
    Goal,
    LevelSpec,
    TrapSpec,
    TriggerFields,
)

_SETTINGS = (
    "theme",
    "light",
    "fog",
    "cell_size",
    "temperature",
    "unlisted_edges",
    "wandering",
    "altitude",
    "environment",
    "plane",
    "magic",
)
_ROOM = [name for name in AreaSpec.model_fields if name not in ("id", "cells")]
_LONGEST_KEY = 40
_FEW_THIN_WALLS = 12
# Drawing edges takes four characters a cell, which for more than this would not fit in a file.
_MOST_WITH_EDGES = 150_000


def write_native(adventure: Adventure) -> str:
    """Write all but the `art` as YAML. Ids may change, and what is off a level's grid is lost."""
    keys = _dungeon_keys(adventure)
    small = sum(each.width * each.height for each in adventure.levels.values()) <= _MOST_WITH_EDGES
    writers = {
        ref: _LevelWriter(adventure, ref, keys, _drawn(level) if small else "cells")
        for ref, level in adventure.levels.items()
    }
    values = Values(keys, adventure.start.level)
    head = those_given(
        rushlight=FORMAT_VERSION,
        title=adventure.title or " ",
        intro=adventure.intro,
        goal=adventure.goal and _goal(adventure, adventure.goal, keys, values),
        start=_start(adventure, keys, writers),
        dungeons=_dungeons(adventure, keys),
        scaling=list(adventure.scaling),
        sky=adventure.sky and (values.fields(adventure.sky) or {"climate": adventure.sky.climate}),
        overland=adventure.overland and write_overland(adventure.overland, keys, values),
        hours=values.fields(adventure.hours),
        triggers=[values.fields(trigger) for trigger in adventure.triggers],
        quests=[values.fields(quest) for quest in adventure.quests],
    )
    levels = (list(lines({"levels": [each.fields()]}))[1:] for each in writers.values())
    body = "\n\n".join("\n".join(level) for level in levels)
    text = "\n".join([*lines(head), "", "levels:", body, ""])
    if len(text.encode()) > MAX_TEXT_BYTES:
        raise BadFile(
            f"It would be over {MAX_TEXT_BYTES >> 20} MB, which is too long to read back."
        )
    return text


def _drawn(level: LevelSpec) -> Drawn:
    thin = sum(
        edge.kind == "wall" or bool(edge.door and not edge.door.doorway)
        for edge in level.edges.values()
    )
    doorways = sum(bool(edge.door and edge.door.doorway) for edge in level.edges.values())
    many = thin > max(min(_FEW_THIN_WALLS, level.open_cells() // 8), 2 * doorways)
    return "edges" if many or level.unlisted_edges == "wall" else "cells"


def _dungeon_keys(adventure: Adventure) -> dict[str, str]:
    """A dungeon goes by its name where it can, which saves naming it again."""
    keys: dict[str, str] = {}
    for dungeon in adventure.dungeons:
        name = tidy(dungeon.name)
        wanted = name if 0 < len(name) <= _LONGEST_KEY else MAIN_DUNGEON
        keys[dungeon.id] = _unused(wanted, "dungeon", keys.values())
    return keys


def _unused(wanted: str, stem: str, taken: Collection[str]) -> str:
    spare = (key for number in count(2) if (key := f"{stem} {number}") not in taken)
    return next(spare) if wanted in taken else wanted


def _dungeons(adventure: Adventure, keys: dict[str, str]) -> Spread:
    found = Spread()
    for dungeon in adventure.dungeons:
        key, entrance = keys[dungeon.id], dungeon.entrance
        fields: dict[str, Any] = {}
        if tidy(dungeon.name) != ("" if key == MAIN_DUNGEON else key):
            fields["name"] = dungeon.name
        if entrance is None:
            fields["road"] = False
        elif entrance != adventure.start:
            fields["entrance"] = Values(keys, entrance.level).place(entrance)
        if fields:
            found[key] = fields
    return found


def _start(
    adventure: Adventure, keys: dict[str, str], writers: dict[str, "_LevelWriter"]
) -> dict[str, Any] | None:
    start, first = adventure.start, next(iter(writers))
    sketch = writers[start.level].sketch
    stairs = (cell for cell, terrain in sketch.ground.items() if terrains()[terrain].stairs == "up")
    if start.level == first and next(stairs, None) == start.cell not in sketch.doorways:
        return None
    if start.cell in sketch.ground and sketch.room_for("@", start.cell):
        sketch.write("@", start.cell)
        return None
    return Values(keys, first).place(start)


def _goal(adventure: Adventure, goal: Goal, keys: dict[str, str], values: Values) -> Spread:
    if goal.needs:
        return Spread(values.fields(goal, ("text", "needs", "ending")))
    level = adventure.levels[goal.level]
    return Spread(
        those_given(
            text=goal.text or " ",
            reach=room_keys(level).get(goal.area, goal.area),
            level=len(adventure.levels) > 1 and level.number,
            dungeon=len(keys) > 1 and keys[dungeon_of(goal.level)],
            ending=goal.ending,
        )
    )


class _LevelWriter:
    def __init__(self, adventure: Adventure, ref: str, keys: dict[str, str], drawn: Drawn) -> None:
        self._level, self._ref = adventure.levels[ref], ref
        self._dungeon = next(each for each in adventure.dungeons if each.id == dungeon_of(ref))
        self._key, self._values = keys[self._dungeon.id], Values(keys, ref)
        self.sketch = Sketch(self._level, drawn, self._values)

    def fields(self) -> Spread:
        level, sketch = self._level, self.sketch
        # The rooms come first, since they write their keys on the map.
        rooms, things = self._rooms(), self._things()
        earlier = self._dungeon.levels[: self._dungeon.levels.index(level)]
        usual = max((each.number for each in earlier), default=0) + 1
        lights: dict[str, list[str]] = {}
        for light in level.lights:
            if level.in_bounds(light.cell):
                lights.setdefault(spelt(light.kind), []).append(cell_name(light.cell))
        return Spread(
            those_given(
                name=level.name,
                dungeon=self._key != MAIN_DUNGEON and self._key,
                number=(level.number != usual or not level.name) and level.number,
            )
            | self._values.fields(level, _SETTINGS)
            | sketch.settings()
            | those_given(
                map=sketch.picture(),
                legend=sketch.legend,
                rooms=rooms,
                **things,
                zones=[
                    those_given(
                        environment=spelt(z.environment), at=blocks(z.cells), towards=z.towards
                    )
                    for z in level.zones
                ],
                stairs=self._stairs(),
                lights=lights,
                pillars=[cell_name(cell) for cell in level.pillars if min(cell) >= 0],
            )
            | sketch.lists()
            | those_given(picture=write_art(level))
        )

    def _rooms(self) -> Spread:
        level, keys = self._level, room_keys(self._level)
        rooms = {keys[a.id]: a for a in level.areas if any(map(level.in_bounds, a.cells))}
        found = Spread()
        for key, place in place_rooms(self.sketch, rooms).items():
            fields = self._values.fields(rooms[key], _ROOM) | place
            found[key] = fields if len(fields) > 1 else fields["name"]
        return found

    def _things(self) -> dict[str, list[Any]]:
        level, values = self._level, self._values
        traps = {t.id: t for t in level.traps if any(map(level.in_bounds, t.cells))}
        users = Counter(feature.trap for feature in level.features)
        crowds = Counter(feature.cell for feature in level.features)
        names = {tidy(trap.name) for trap in traps.values()}
        ids: dict[str, str] = {}
        features = []
        for feature in level.features:
            if not level.in_bounds(feature.cell) or self._goes_unsaid(feature, crowds):
                continue
            features.append(fields := self._feature(feature, crowds))
            trap = traps.get(feature.trap or "")
            if trap and users[trap.id] == 1 and _is_on(trap, feature):
                fields["trap"] = trap_fields(values, traps.pop(trap.id))
            elif trap:
                names.add(ids.setdefault(trap.id, _unused("trap 1", "trap", names)))
                fields["sets_off"] = ids[trap.id]
        return {
            "traps": [
                self._placed(trap_fields(values, trap), trap.cells)
                | those_given(
                    trigger=trap.trigger in ("open", "leave") and trap.trigger, id=ids.get(trap.id)
                )
                for trap in traps.values()
            ],
            "features": features,
            "triggers": [
                self._placed(values.fields(trigger, TriggerFields.model_fields), trigger.cells)
                for trigger in level.triggers
                if any(map(level.in_bounds, trigger.cells))
            ],
        }

    def _goes_unsaid(self, feature: FeatureSpec, crowds: Counter[Cell]) -> bool:
        alone = crowds[feature.cell] == 1 and self.sketch.terrain(feature.cell) == "worn_statue"
        return alone and feature == worn_statue(feature.cell)

    def _feature(self, feature: FeatureSpec, crowds: Counter[Cell]) -> dict[str, Any]:
        fields = self._values.fields(feature, FeatureFields.model_fields)
        fields.pop("kind", None)
        usual = "cache" if feature.treasure else "custom"
        return (
            those_given(
                name=fields["name"],
                at=cell_name(feature.cell),
                exact=crowds[feature.cell] > 1 or self.sketch.is_solid(feature.cell),
                kind=feature.kind != usual and feature.kind,
            )
            | fields
        )

    def _placed(self, fields: dict[str, Any], cells: tuple[Cell, ...]) -> dict[str, Any]:
        own = set(filter(self._level.in_bounds, cells))
        exact = not all(terrains()[self.sketch.terrain(cell)].walkable for cell in own)
        place = those_given(name=fields.get("name"), at=one_or_all(blocks(own)), exact=exact)
        return place | fields

    def _stairs(self) -> list[Any]:
        level, terrain = self._level, self.sketch.terrain
        unsaid = unsaid_stairs(self._dungeon, level)
        found: list[Any] = []
        for cell, way in level.transition_by_cell.items():
            if cell not in unsaid and level.in_bounds(cell):
                fields = those_given(
                    kind=way.kind != way_kind(terrain(cell)) and spelt(way.kind),
                    to=way.to and self._values.place(way.to),
                    facing=way.facing,
                ) | self._values.fields(way, Guarded.model_fields)
                found.append({"at": cell_name(cell)} | fields if fields else cell_name(cell))
        return found + [
            {"at": cell_name(cell), "kind": "none"}
            for cell, ground in self.sketch.ground.items()
            if terrains()[ground].stairs and cell not in level.transition_by_cell
        ]


def _is_on(trap: TrapSpec, feature: FeatureSpec) -> bool:
    return trap.trigger == "open" and trap.cells == (feature.cell,)
