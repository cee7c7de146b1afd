"""An adventure as a graph: stretches of floor, and the doors, stairs and slides between them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.base.grid import SIDES, Cell, beside, edge_key, parse_edge_key
from engine.base.text import fold
from engine.catalog.effects import Effect, Slide
from engine.catalog.goods import TreasureSpec
from engine.catalog.vocabulary import Place
from engine.content.audit.stretches import Stretches
from engine.model.dungeon.parts import parts_in
from engine.model.dungeon.script import Consequence
from engine.model.dungeon.spec import Adventure, DoorSpec, LevelSpec, TrapSpec, TriggerSpec

Zone = tuple[str, Cell]  # a level's reference, and one cell of the floor that no door divides
DoorId = tuple[str, str]  # a level's reference, and an edge key


@dataclass(frozen=True)
class Gate:
    door: DoorSpec
    ends: tuple[Zone, ...]


@dataclass(frozen=True)
class Passage:
    """A one-way link between two zones. The stairs back are a separate passage."""

    kind: str
    at: Place
    source: Zone
    target: Zone


@dataclass(frozen=True)
class Thing:
    """A feature, a trap or a trigger, and the zones from which it can be used or set off."""

    at: Place
    zones: frozenset[Zone]
    effects: tuple[Effect, ...]
    treasure: TreasureSpec | None = None


def named_in(treasure: TreasureSpec) -> list[str]:
    """Return the folded names of the things in a treasure that have names of their own."""
    return [fold(name) for name in (*treasure.keys, *treasure.keepsakes, *treasure.valuables)]


class Zones:
    def __init__(self, adventure: Adventure) -> None:
        self._zones = {ref: Stretches(level) for ref, level in adventure.levels.items()}
        self.gates: dict[DoorId, Gate] = {}
        self.things: list[Thing] = []
        self.passages: list[Passage] = []
        for ref, level in adventure.levels.items():
            for key, edge in level.edges.items():
                if edge.door:
                    cell, side = parse_edge_key(key)
                    ends = self.of(ref, (cell, beside(cell, side)))
                    self.gates[ref, key] = Gate(edge.door, tuple(sorted(ends)))
            self.things += self._things(ref, level)
            for cell, way in level.transition_by_cell.items():
                if way.to:
                    self._link(way.kind, Place(level=ref, cell=cell), self.of(ref, [cell]), way.to)
        # What a script does is taken to be within reach from the start, since its cues may be.
        for step in parts_in((adventure.triggers, adventure.quests), Consequence):
            start = adventure.start
            self.things.append(Thing(start, self.at(start), step.effects, step.give))
        for thing in self.things:
            for slide in (each.slide for each in thing.effects if isinstance(each, Slide)):
                to = Place(level=slide.level_from(thing.at.level), cell=slide.at)
                self._link("slide", thing.at, thing.zones, to)

    def of(self, ref: str, cells: Iterable[Cell]) -> frozenset[Zone]:
        firsts = map(self._zones[ref].first_of, cells) if ref in self._zones else ()
        return frozenset((ref, first) for first in firsts if first)

    def at(self, place: Place) -> frozenset[Zone]:
        return self.of(place.level, [place.cell])

    def _link(self, kind: str, at: Place, sources: Iterable[Zone], to: Place) -> None:
        self.passages += [Passage(kind, at, a, b) for a in sorted(sources) for b in self.at(to)]

    def _things(self, ref: str, level: LevelSpec) -> Iterator[Thing]:
        traps = {trap.id: trap for trap in level.traps}
        for feature in level.features:
            trap = traps.get(feature.trap or "")
            effects = feature.effects + (trap.effects if trap else ())
            zones = self.of(ref, _within_reach(level, feature.cell))
            yield Thing(Place(level=ref, cell=feature.cell), zones, effects, feature.treasure)
        underfoot: list[TrapSpec | TriggerSpec] = [
            t for t in level.traps if t.trigger in ("enter", "leave")
        ]
        for each in (*underfoot, *level.triggers):
            yield Thing(
                Place(level=ref, cell=each.cells[0]), self.of(ref, each.cells), each.effects
            )


def _within_reach(level: LevelSpec, cell: Cell) -> Iterator[Cell]:
    yield cell
    for side in SIDES:
        edge = level.edges.get(edge_key(cell, side))
        if (edge.kind if edge else level.unlisted_edges) == "open":
            yield beside(cell, side)
