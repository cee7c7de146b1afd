"""The ways into an adventure file's levels, and between them."""

from collections.abc import Iterator

from engine.base.grid import Cell, cell_name
from engine.base.text import quoted
from engine.catalog.effects import DoorAt, Landing
from engine.catalog.tables import terrains
from engine.catalog.vocabulary import Place
from engine.content.native.schema import AdventureFile, DungeonFile, Spot, Stairs
from engine.content.native.text_map import TextMap
from engine.content.native.yaml_source import Path, YamlSource
from engine.content.remarks import did_you_mean
from engine.model.dungeon.spec import DungeonSpec, LevelSpec, TransitionSpec


def way_kind(terrain: str) -> str | None:
    """The kind of transition that a terrain is, if any."""
    way = terrains()[terrain].stairs
    return terrain if terrain in ("trapdoor", "chute") else way and f"stairs_{way}"


class Atlas:
    """All the levels of a file."""

    def __init__(self, source: YamlSource, maps: list[TextMap]) -> None:
        self.source, self.maps = source, maps
        self.dungeons: dict[str, list[TextMap]] = {each.dungeon: [] for each in maps}
        for each in sorted(maps, key=lambda each: each.number):
            self.dungeons[each.dungeon].append(each)
        kinds = {key for key, row in terrains().items() if row.stairs}
        self._stairs = {
            each: [cell for cell, terrain in each.ground.items() if terrain in kinds]
            for each in maps
        }
        self.in_doubt = any(each.is_spoilt((), "number", "dungeon") for each in maps)

    def find(self, dungeon: str, number: int | None) -> tuple[TextMap | None, str]:
        """Return a level, by default the first, or else a reason, blank if it may be no fault."""
        levels = self.dungeons.get(dungeon, [])
        if found := next((each for each in levels if number in (None, each.number)), None):
            return found, ""
        if self.in_doubt:
            return None, ""
        if levels:
            known = ", ".join(str(each.number) for each in levels)
            return None, f"there is no level {number}, only {known}."
        advice = did_you_mean(dungeon, self.dungeons) or "Give some level that “dungeon”."
        return None, f"there is no dungeon {quoted(dungeon)}. {advice}"

    def level_for(self, here: TextMap, place: Landing | DoorAt) -> tuple[TextMap | None, str]:
        return self.find(place.dungeon or here.dungeon, place.level or here.number)

    def landing_fault(self, here: TextMap, landing: Landing, what: str) -> str:
        there, why = self.level_for(here, landing)
        if there and (there.can_land(landing.at) or there.is_doubtful(landing.at)):
            return ""
        where = f"{what} to {cell_name(landing.at)} on level {landing.level}"
        return f"{where}, which is not floor." if there else why and f"{where}, but {why}"

    def transitions(self, here: TextMap) -> list[TransitionSpec]:
        listed = {way.at: (i, way) for i, way in enumerate(here.file.stairs)}
        ways = [
            self._drawn(here, cell, partner)
            for way in ("down", "up")
            for cell, partner in self._paired(here, way)
            if cell not in listed
        ]
        for cell, symbol in here.symbols.items():
            if symbol.to and not way_kind(here.terrain(cell)):
                problem = f"{cell_name(cell)} has a “to”, but its terrain is not stairs."
                here.complain_at(cell, problem)
        others = (self._listed(here, ("stairs", i), way) for i, way in listed.values())
        return [*ways, *filter(None, others)]

    def stairs(self, here: TextMap, way: str) -> list[Cell]:
        return [c for c in self._stairs[here] if terrains()[here.terrain(c)].stairs == way]

    def _paired(self, here: TextMap, way: str) -> Iterator[tuple[Cell, Place | None]]:
        """Stairs with no `to` pair off, in reading order, with those of the next level."""
        levels = self.dungeons[here.dungeon]
        index = levels.index(here) + (1 if way == "down" else -1)
        partners: dict[Cell, Place] = {}
        if 0 <= index < len(levels):
            there = levels[index]
            theirs = self._unattached(there, "up" if way == "down" else "down")
            pairs = zip(self._unattached(here, way), theirs, strict=False)
            partners = {mine: there.place(cell) for mine, cell in pairs}
        return ((cell, partners.get(cell)) for cell in self.stairs(here, way))

    def _unattached(self, here: TextMap, way: str) -> list[Cell]:
        listed = {each.at for each in here.file.stairs}
        return [
            cell
            for cell in self.stairs(here, way)
            if not (here.symbol(cell).to or cell in listed or here.terrain(cell) == "chute")
        ]

    def _drawn(self, here: TextMap, cell: Cell, partner: Place | None) -> TransitionSpec:
        landing, kind = here.symbol(cell).to, way_kind(here.terrain(cell))
        if landing is None:
            return TransitionSpec.model_validate({"cell": cell, "kind": kind, "to": partner})
        if fault := self.landing_fault(here, landing, f"the stairs at {cell_name(cell)} lead"):
            here.complain_at(cell, fault)
        to = Place(level=landing.level_from(here.ref), cell=landing.at)
        fields = {"cell": cell, "kind": kind, "to": to, "facing": landing.facing}
        return TransitionSpec.model_validate(fields)

    def _listed(self, here: TextMap, path: Path, way: Stairs) -> TransitionSpec | None:
        if way.kind == "none" or not here.is_on_map(way.at, path):
            return None
        kind = way.kind.replace(" ", "_") if way.kind else way_kind(here.terrain(way.at))
        if kind is None:
            if not here.is_spoilt(path, "kind"):
                advice = "Draw them, or give a “kind”."
                here.complain(path, f"there are no stairs at {cell_name(way.at)}. {advice}", way.at)
            return None
        fields: dict[str, object] = {"cell": way.at, "kind": kind, "facing": way.facing}
        fields |= {"needs": way.needs, "refusal": way.refusal, "success": way.success}
        if way.to:
            if fault := self.landing_fault(here, way.to, f"the stairs at {cell_name(way.at)} lead"):
                here.complain(path, fault)
            fields["to"] = Place(level=way.to.level_from(here.ref), cell=way.to.at)
            fields["facing"] = way.facing or way.to.facing
        return TransitionSpec.model_validate(fields)

    def spot(self, dungeon: str, spot: Spot, path: Path) -> Place | None:
        there, why = self.find(dungeon, spot.level)
        if there and not (there.can_land(spot.at) or there.is_doubtful(spot.at)):
            why = f"the {path[-1]}, {cell_name(spot.at)}, is not open floor."
        if why:
            self.source.complain(path, why)
        return there.place(spot.at) if there else None

    def start(self, file: AdventureFile) -> Place | None:
        first = self.maps[0]
        starts = [(each, c) for each in self.maps for c, s in each.symbols.items() if s.start]
        for each, cell in starts[0 if file.start else 1 :]:
            each.complain_at(cell, f"{cell_name(cell)} is a second start. There can be only one.")
        if file.start:
            return self.spot(file.start.dungeon or first.dungeon, file.start, ("start",))
        starts += [(first, cell) for cell in self.stairs(first, "up")]
        if not starts:
            unsure = any(each.unreadable or each.has_faulty_legend for each in self.maps)
            if not (unsure or self.source.is_spoilt((), "start")):
                first.complain(("map",), "there is no start. Put “@” or “<” on the map.")
            return None
        text_map, cell = starts[0]
        if not text_map.walkable(cell) or text_map.symbol(cell).is_door:
            text_map.complain_at(cell, f"the start, {cell_name(cell)}, is not open floor.")
        return text_map.place(cell)

    def gather(
        self, file: AdventureFile, levels: dict[TextMap, LevelSpec], start: Place | None
    ) -> list[DungeonSpec]:
        for key in file.dungeons.keys() - self.dungeons.keys():
            if why := self.find(key, None)[1]:
                self.source.complain(("dungeons", key), why)
        found = []
        for key, own in self.dungeons.items():
            given = file.dungeons.get(key, DungeonFile())
            entrance = _usual_entrance(own, levels[own[0]], start)
            if given.entrance:
                entrance = self.spot(key, given.entrance, ("dungeons", key, "entrance"))
            name = own[0].file.dungeon if given.name is None else given.name
            specs = tuple(levels[each] for each in self.maps if each.dungeon == key)
            entrance = entrance if given.road else None
            found.append(DungeonSpec(id=key, name=name, entrance=entrance, levels=specs))
        return found


def _usual_entrance(own: list[TextMap], first: LevelSpec, start: Place | None) -> Place | None:
    """The start; or else the stairs that lead up out of the dungeon's first level."""
    if start and any(each.ref == start.level for each in own):
        return start
    ways_out = (way for way in first.transitions if way.kind == "stairs_up" and not way.to)
    return next((own[0].place(way.cell) for way in ways_out), None)
