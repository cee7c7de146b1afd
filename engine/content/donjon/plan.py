"""The map that both of donjon's exports draw, in which walls, doors and stairs fill whole cells."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from engine.base.grid import OPPOSITE, SIDES, Cell, Side, beside, cell_name, edge_key, flanks
from engine.content.donjon.words import first_in, lexicon
from engine.content.problems import BadFile, Report
from engine.content.remarks import Remarks, abridged, counted
from engine.content.rooms import room_name
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.spec import DoorSpec, DungeonSpec, Edge, LevelSpec, TransitionSpec

FLOOR = "stone_floor"
_CELL_SIZE = 3  # ten feet


@dataclass
class Plan:
    width: int
    height: int
    floor: dict[Cell, str]  # its terrain
    cave: bool = False
    rooms: dict[str, tuple[Cell, ...]] = field(default_factory=dict)
    edges: dict[str, Edge] = field(default_factory=dict)
    stairs: dict[Cell, TransitionSpec] = field(default_factory=dict)
    remarks: Remarks = field(default_factory=lambda: Remarks(abridged))

    def __post_init__(self) -> None:
        if not self.floor:
            raise BadFile("The donjon map has no floor in it.")

    def guess(self, what: str, *cases: str) -> None:
        for case in cases:
            self.remarks.guess(what, case)

    def drop(self, what: str, *cases: str) -> None:
        for case in cases:
            self.remarks.drop(what, case)

    def add_stairs(self, cell: Cell, kind: Literal["stairs_up", "stairs_down"]) -> None:
        self.floor[cell] = kind
        self.stairs[cell] = TransitionSpec(cell=cell, kind=kind)

    def hang_door(
        self, cell: Cell, towards: Sequence[Side], *, one_way: bool = False, **fields: Any
    ) -> bool:
        """Hang a door, if possible flush with the room it is `towards`. Return whether it fit."""
        open_sides = [side for side in (*towards, *SIDES) if beside(cell, side) in self.floor]
        free = [side for side in open_sides if edge_key(cell, side) not in self.edges]
        side = max(free, key=lambda each: OPPOSITE[each] in open_sides, default=None)
        if side is None:
            self.drop("Doors with no floor of their own to open onto", cell_name(cell))
            return False
        for flank in flanks(side):
            if flank in open_sides:
                self.edges.setdefault(edge_key(cell, flank), Edge(kind="wall"))
        door = DoorSpec(doorway=cell, barred=side if one_way else None, **fields)
        self.edges[edge_key(cell, side)] = Edge(kind="door", door=door)
        return True

    def name_of(self, room: str, text: str = "", *, round_: bool = False) -> str:
        """Name a room by what is plain to see in it, or else by its shape."""
        cells = self.rooms[room]
        mood, noun = room_name(cells, Counter(), round_=round_, pillars=False).rsplit(" ", 1)
        sight = first_in(lexicon().rooms, text)
        if self.cave:
            noun = next(noun for most, noun in lexicon().caves.items() if len(cells) <= most)
        elif sight and not round_:
            noun = "Room" if len(cells) <= 15 else "Chamber" if len(cells) <= 35 else "Hall"
        return f"{sight or mood} {noun}"

    def dungeon(self, **fields: Any) -> DungeonSpec:
        wall = "solid_rock" if self.cave else "stone_wall"
        level = LevelSpec(
            number=1,
            ground=Ground.of(self.floor, self.width, self.height, wall),
            cell_size=_CELL_SIZE,
            theme="cave" if self.cave else "dungeon",
            wall=wall,
            edges=self.edges,
            transitions=tuple(self.stairs.values()),
            **fields,
        )
        return DungeonSpec(id="main", levels=(level,))

    def report(self) -> Report:
        doors = sum(edge.kind == "door" for edge in self.edges.values())
        counts = (
            counted(len(self.rooms), "cave" if self.cave else "room"),
            counted(doors, "door"),
            counted(len(self.stairs), "staircase"),
        )
        report = self.remarks.report()
        size = f"{self.width}×{self.height}"
        report.taken.append(f"A map of {size} ten-foot cells: {', '.join(counts)}.")
        return report
