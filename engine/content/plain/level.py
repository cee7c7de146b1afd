"""Making a level of the signs of a bare text map."""

from collections import Counter
from dataclasses import replace

from engine.base.grid import OPPOSITE, SIDES, Cell, Side, beside, cell_name, edge_key, flanks
from engine.catalog.effects import Fall, Save
from engine.catalog.goods import UNGUARDED, TreasureSpec
from engine.catalog.tables import terrains
from engine.content.finishing import prose
from engine.content.plain.legend import FLOOR, ROCK, WALL, Sign
from engine.content.problems import LONGEST_NOTE, MAX_PLACED, BadFile
from engine.content.remarks import Remarks
from engine.content.revising import changed
from engine.content.rooms import infer_rooms
from engine.model.dungeon.encounters import EncounterSpec, MonsterLine
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.spec import (
    AreaSpec,
    Edge,
    FeatureSpec,
    LevelSpec,
    TransitionSpec,
    TrapSpec,
)

_MOST_KINDS = 10  # of monster in a room
_PIT = 3  # metres
_UNHUNG = "Doors that do not have wall on two sides and floor on the other two"


class PlainLevel:
    def __init__(self, number: int, cells: dict[Cell, Sign], label: str, remarks: Remarks) -> None:
        self.number, self._cells, self._label, self._remarks = number, cells, label, remarks
        self._edges: dict[str, Edge] = {}
        self.outer_doors: list[Cell] = []

    def where(self, cell: Cell) -> str:
        return cell_name(cell) + self._label

    def marked(self, role: str) -> list[Cell]:
        return [cell for cell, sign in self._cells.items() if sign.role == role]

    def build(self, name: str, width: int, height: int) -> LevelSpec:
        self._join_corners()
        doors = [cell for cell, sign in self._cells.items() if sign.door]
        self._cells |= {cell: other for cell in doors if (other := self._instead_of_door(cell))}
        for cell in doors:
            self._hang(cell)
        for cell in self._things("treasure"):
            self._cells[cell] = replace(self._cells[cell], terrain="chest")
        ground = {cell: sign.terrain for cell, sign in self._cells.items()}
        level = LevelSpec(
            number=self.number,
            name=prose(name, 80),
            ground=Ground.of(ground, width, height, ROCK.terrain),
            edges=self._edges,
            transitions=tuple(
                TransitionSpec.model_validate({"cell": cell, "kind": kind})
                for cell, kind in ground.items()
                if terrains()[kind].stairs
            ),
            traps=tuple(map(self._trap, self._things("trap"))),
            features=tuple(map(self._chest, self._things("treasure"))),
        )
        return changed(level, areas=self._keyed(infer_rooms(level)))

    def _solid(self, cell: Cell) -> bool:
        return self._cells.get(cell, ROCK).solid

    def _join_corners(self) -> None:
        """Roguelike corridors may turn by touching at a corner, where nobody here can pass."""
        for (x, y), sign in list(self._cells.items()):
            if sign != FLOOR:
                continue
            for dx in (-1, 1):
                gaps = (x + dx, y), (x, y + 1)
                touches = self._cells.get((x + dx, y + 1)) == FLOOR
                if touches and self._cells.keys().isdisjoint(gaps):
                    self._cells[gaps[0]] = FLOOR
                    said = "Floor that only touches at a corner is joined, at"
                    self._remarks.guess(said, self.where(gaps[0]))

    def _through(self, cell: Cell) -> list[Side]:
        def framed(near: Cell) -> bool:
            return self._solid(near) or bool(self._cells[near].door)

        return [
            side
            for side in SIDES
            if all(framed(beside(cell, flank)) for flank in flanks(side))
            and not any(self._solid(beside(cell, way)) for way in (side, OPPOSITE[side]))
        ]

    def _instead_of_door(self, cell: Cell) -> Sign | None:
        """Return the sign that replaces a door which joins nothing, or None for a sound door."""
        if self._through(cell):
            return None
        clear = [side for side in SIDES if not self._solid(beside(cell, side))]
        if len(clear) == 1 and self._cells.get(beside(cell, OPPOSITE[clear[0]]), ROCK) == ROCK:
            self.outer_doors.append(cell)
            said = "Doors in the outer wall are left as alcoves, or as the way in"
            self._remarks.guess(said, self.where(cell))
            return FLOOR
        self._remarks.drop(_UNHUNG, self.where(cell))
        return FLOOR if clear else WALL

    def _hang(self, cell: Cell) -> None:
        door, through = self._cells[cell].door, self._through(cell)
        if door and not through:
            self._remarks.drop(_UNHUNG, self.where(cell))
        elif door:
            # Flush with a room's wall looks best, and the room is the side with more floor.
            side = max(
                through,
                key=lambda s: (
                    edge_key(cell, s) not in self._edges,
                    sum(not self._solid(beside(beside(cell, s), flank)) for flank in flanks(s)),
                ),
            )
            hung = door.model_copy(update={"doorway": cell})
            self._edges[edge_key(cell, side)] = Edge(kind="door", door=hung)

    def _things(self, role: str) -> list[Cell]:
        cells = self.marked(role)
        if len(cells) > MAX_PLACED:
            marks = f"Level {self.number} marks a {role} {len(cells):,} times"
            raise BadFile(f"{marks}; the limit is {MAX_PLACED}.")
        return cells

    def _trap(self, cell: Cell) -> TrapSpec:
        self._remarks.guess(f"Traps are pits, {_PIT} metres deep", self.where(cell))
        return TrapSpec(
            id=cell_name(cell),
            name="pit",
            trigger="enter",
            cells=(cell,),
            save=Save(defence="reflex"),
            effects=(Fall(fall=_PIT),),
        )

    def _chest(self, cell: Cell) -> FeatureSpec:
        self._remarks.guess("Treasure is a chest, filled for its depth", self.where(cell))
        treasure = TreasureSpec(types=(UNGUARDED,))
        return FeatureSpec(
            id=cell_name(cell), cell=cell, name="chest", kind="cache", treasure=treasure
        )

    def _keyed(self, rooms: tuple[AreaSpec, ...]) -> tuple[AreaSpec, ...]:
        """Key the rooms. A key, label, monster or goal outside them makes a room of one cell."""
        marks = {c: sign for c, sign in self._cells.items() if sign.marks_a_room or sign.note}
        inside = {cell for room in rooms for cell in room.cells}
        lone = [cell for cell in marks if cell not in inside]
        for cell in (cell for cell in lone if not marks[cell].marks_a_room):
            self._remarks.drop("Unknown signs in corridors leave no note", self.where(cell))
        nooks = (AreaSpec(id="", name="Passage", cells=(c,)) for c in lone if marks[c].marks_a_room)
        keys = {sign.key for sign in marks.values()}
        spare = (str(n) for n in range(1, len(self._cells) + 200) if str(n) not in keys)
        found: dict[str, AreaSpec] = {}
        for room in (*rooms, *nooks):
            own = {cell: marks[cell] for cell in room.cells if cell in marks}
            given = (sign.key for sign in own.values() if sign.key and sign.key not in found)
            key = next(given, None) or next(spare)
            found[key] = self._room(key, room, own)
        return tuple(found.values())

    def _room(self, key: str, room: AreaSpec, marks: dict[Cell, Sign]) -> AreaSpec:
        names = list(dict.fromkeys(sign.name for sign in marks.values() if sign.name))
        places: dict[str, list[str]] = {}
        bands: Counter[MonsterLine] = Counter()
        for cell, sign in marks.items():
            if note := sign.note or (sign.name if sign.name in names[1:] else ""):
                places.setdefault(note, []).append(cell_name(cell))
            if sign.monsters:
                bands[sign.monsters] += 1
        notes = " ".join(f"{note.rstrip('.')} ({', '.join(at)})." for note, at in places.items())
        if len(notes) > LONGEST_NOTE or len(bands) > _MOST_KINDS:
            said = (
                f"Notes past {LONGEST_NOTE:,} characters, and monsters past {_MOST_KINDS} kinds, in"
            )
            self._remarks.drop(said, f"room {key}{self._label}")
        lines = [
            line.model_copy(update={"count": line.count or str(n)}) for line, n in bands.items()
        ]
        return AreaSpec(
            id=key,
            name=names[0] if names else room.name,
            gm_note=prose(notes, LONGEST_NOTE),
            cells=room.cells,
            encounter=EncounterSpec(monsters=tuple(lines[:_MOST_KINDS])) if lines else None,
        )
