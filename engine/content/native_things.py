"""Placing an adventure file's traps and features on a level."""

from collections.abc import Iterator

from engine.content.native_schema import FeatureFile, TrapFile
from engine.content.text_map import TextMap
from engine.content.yaml_source import Path
from engine.dungeon.grid import SIDES, Cell, cell_name, distance, edge_key, rectangle
from engine.dungeon.spec import (
    Adventure,
    FeatureFields,
    FeatureSpec,
    LevelSpec,
    TrapFields,
    TrapSpec,
)
from engine.rules.effects import Effect, OpenDoor, Slide
from engine.rules.tables import terrains
from engine.text import quoted


def furnish(text_map: TextMap, level: LevelSpec) -> LevelSpec:
    traps: list[TrapSpec] = []
    features: list[FeatureSpec] = []
    for i, trap in enumerate(text_map.file.traps):
        if cells := _trap_cells(text_map, level, ("traps", i), trap):
            traps.append(_trap(trap, id=f"t{i + 1}", trigger="enter", cells=cells))
    for i, feature in enumerate(text_map.file.features):
        taken = {other.cell for other in features}
        if cell := _feature_cell(text_map, level, ("features", i), feature, taken):
            features.append(_feature(feature, f"f{i + 1}", cell))
            if feature.trap:
                traps.append(_trap(feature.trap, id=f"f{i + 1}", trigger="open", cells=(cell,)))
    features += _worn_statues(level, {feature.cell for feature in features})
    fields = {name: getattr(level, name) for name in LevelSpec.model_fields}
    return LevelSpec(**fields | {"traps": traps, "features": features})


def _trap(fields: TrapFields, **place: object) -> TrapSpec:
    given = {name: getattr(fields, name) for name in TrapFields.model_fields}
    return TrapSpec.model_validate(given | place)


def _feature(file: FeatureFile, key: str, cell: Cell) -> FeatureSpec:
    given = {name: getattr(file, name) for name in FeatureFields.model_fields}
    if file.treasure and "kind" not in file.model_fields_set:
        given["kind"] = "cache"
    return FeatureSpec.model_validate(given | {"id": key, "cell": cell, "trap": file.trap and key})


def _room_cells(text_map: TextMap, level: LevelSpec, path: Path, room: str) -> list[Cell]:
    area = next((area for area in level.areas if room in (area.id, area.name)), None)
    if area is None:
        text_map.complain(path, f"this level has no room {quoted(room)}.")
        return []
    cells = sorted(area.cells, key=lambda cell: distance(cell, area.middle))
    return [cell for cell in cells if text_map.walkable(cell)]


def _trap_cells(text_map: TextMap, level: LevelSpec, path: Path, trap: TrapFile) -> list[Cell]:
    if trap.room:
        return _room_cells(text_map, level, path, trap.room)
    blocks = (block for block in trap.at if all(map(level.in_bounds, block)))
    cells = [cell for block in blocks for cell in rectangle(*block) if text_map.walkable(cell)]
    if not cells:
        text_map.complain(path, f"{quoted(trap.name)} needs a “room”, or floor to be “at”.")
    return cells


def _feature_cell(
    text_map: TextMap, level: LevelSpec, path: Path, feature: FeatureFile, taken: set[Cell]
) -> Cell | None:
    if feature.room and not feature.at:
        free = (c for c in _room_cells(text_map, level, path, feature.room) if c not in taken)
        return next(free, None)
    if feature.at is None or terrains()[text_map.terrain(feature.at)].wall:
        advice = "needs a “room”, or a cell to be “at” that is not wall."
        text_map.complain(path, f"{quoted(feature.name)} {advice}")
    elif feature.at in taken:
        text_map.complain(path, f"{cell_name(feature.at)} already has a feature.")
    else:
        return feature.at
    return None


def _worn_statues(level: LevelSpec, taken: set[Cell]) -> Iterator[FeatureSpec]:
    """One that the author has said nothing of is still named to whoever steps up to it."""
    text = f"{terrains()['worn_statue'].about} Nothing is cut into it."
    for cell in level.ground.find("worn_statue") if "worn_statue" in level.ground.palette else ():
        if cell not in taken:
            key = cell_name(cell)
            yield FeatureSpec(id=key, cell=cell, name="worn statue", kind="inscription", text=text)


def check_effects(text_map: TextMap, adventure: Adventure) -> None:
    """That each slide lands on floor, and each lever has a door."""
    file = text_map.file
    listed: list[tuple[Path, tuple[Effect, ...]]] = [
        *((("traps", i), trap.effects) for i, trap in enumerate(file.traps)),
        *((("features", i), feature.effects) for i, feature in enumerate(file.features)),
        *((("features", i), f.trap.effects) for i, f in enumerate(file.features) if f.trap),
    ]
    edges = adventure.levels[text_map.ref].edges
    for path, effect in ((path, effect) for path, effects in listed for effect in effects):
        if isinstance(effect, Slide):
            there = adventure.levels.get(adventure.level_of(effect.slide, text_map.ref))
            cell = effect.slide.at
            if not (there and there.in_bounds(cell) and terrains()[there.ground.at(cell)].walkable):
                where = f"{cell_name(cell)} on level {effect.slide.level}"
                text_map.complain(path, f"the slide leads to {where}, which is not floor.")
        elif isinstance(effect, OpenDoor):
            around = (edges.get(edge_key(effect.open, side)) for side in SIDES)
            if not any(edge and edge.door for edge in around):
                text_map.complain(path, f"there is no door at {cell_name(effect.open)} to open.")
