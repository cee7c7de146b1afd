"""The thin walls, openings and doors of a level in an adventure file."""

from collections.abc import Callable, Container
from functools import cached_property

from engine.base.grid import OPPOSITE, SIDES, Cell, Side, beside, cell_name, edge_key, flanks
from engine.base.text import quoted
from engine.catalog.tables import terrains
from engine.content.native.drawing import OWN_SIDES, THIN_DOOR, THIN_WALLS
from engine.content.native.schema import DoorFields, Symbol
from engine.content.native.text_map import TextMap
from engine.content.native.yaml_source import Path
from engine.model.dungeon.spec import DoorSpec, Edge, TrapFields

_OPEN, _WALL = Edge(kind="open"), Edge(kind="wall")


def ways_through(cell: Cell, terrain: Callable[[Cell], str], doors: Container[Cell]) -> list[Side]:
    """The sides on which a door could hang in a doorway."""

    def is_frame(near: Cell) -> bool:
        return near in doors or not terrains()[terrain(near)].walkable

    return [
        side
        for side in SIDES
        if all(is_frame(beside(cell, flank)) for flank in flanks(side))
        and not any(terrains()[terrain(beside(cell, s))].wall for s in (side, OPPOSITE[side]))
    ]


def best_hinge(cell: Cell, sides: list[Side], in_rooms: Container[Cell]) -> Side:
    """Choose the side to hang a door on, preferring one that is flush with a room's wall."""
    return max(sides, key=lambda side: beside(cell, side) in in_rooms)


class Edges:
    """Doors in doorways are hung last, once the rooms are known."""

    def __init__(self, text_map: TextMap) -> None:
        self._map = text_map
        self.found: dict[str, Edge] = {}
        self.traps: list[tuple[TrapFields, tuple[Cell, ...]]] = []
        self._open_unwalled_floor()
        self._read_drawn()
        self._read_listed()

    @cached_property
    def doorways(self) -> dict[Cell, Symbol]:
        doors = {id(symbol) for symbol in self._map.legend.values() if symbol.is_door}
        return {cell: each for cell, each in self._map.symbols.items() if id(each) in doors}

    def is_open(self, cell: Cell, side: Side) -> bool:
        edge = self.found.get(edge_key(cell, side))
        return (edge.kind if edge else self._map.file.unlisted_edges) == "open"

    def hang_doors(self, in_rooms: Container[Cell]) -> None:
        hinges = dict(self._map.file.hinges)
        for i, (cell, _) in enumerate(self._map.file.hinges):
            if cell not in self.doorways:
                problem = f"there is no door drawn at {cell_name(cell)} to have a hinge."
                self._map.complain(("hinges", i), problem, cell)
        for cell, symbol in self.doorways.items():
            if side := hinges.get(cell) or self._hinge(cell, in_rooms):
                self._add_door(cell, side, symbol, cell)

    def _hinge(self, cell: Cell, in_rooms: Container[Cell]) -> Side | None:
        through = ways_through(cell, self._map.terrain, self.doorways)
        if not through:
            problem = "needs wall on two sides and floor on the other two."
            self._map.complain_at(cell, f"the door at {cell_name(cell)} {problem}")
            self._map.doubt(cell)
            return None
        free = [side for side in through if self.is_open(cell, side)]
        return best_hinge(cell, free or through, in_rooms)

    def _open_unwalled_floor(self) -> None:
        """Where edges are drawn, a gap between two open cells is always a way."""
        text_map = self._map
        if (text_map.file.drawn, text_map.file.unlisted_edges) != ("edges", "wall"):
            return
        for cell in text_map.ground:
            for side in OWN_SIDES:
                if not (text_map.is_solid(cell) or text_map.is_solid(beside(cell, side))):
                    self.found[edge_key(cell, side)] = _OPEN

    def _read_drawn(self) -> None:
        text_map, unknown = self._map, set()
        legend = {THIN_DOOR: Symbol(door="door")} | text_map.legend
        for cell, side, sign in text_map.drawing.edges():
            symbol, row = legend.get(sign), text_map.drawing.row_of(cell) - (side == "north")
            if symbol and symbol.is_door:
                self._add_thin_door(cell, side, symbol, ("map",), row + 1, exact=symbol.exact)
                self._lay_trap(symbol.trap, cell, beside(cell, side))
            elif sign in THIN_WALLS and sign not in text_map.file.legend:
                self._add_wall(cell, side, None)
            elif symbol and symbol.terrain and terrains()[symbol.terrain].wall:
                self._add_wall(cell, side, symbol.terrain)
            else:
                where = f"{quoted(sign)} at {cell_name(cell)} {side}"
                if sign not in unknown and not text_map.has_faulty_sign(sign):
                    problem = f"{where} is between cells, so it must be a wall, a door or a space."
                    text_map.complain(("map",), problem, lines_on=row + 1)
                unknown.add(sign)
                text_map.doubt(cell)

    def _read_listed(self) -> None:
        text_map, file = self._map, self._map.file
        for i, (block, side) in enumerate(file.openings):
            for cell in text_map.cells_of(block, ("openings", i)):
                self.found[edge_key(cell, side)] = _OPEN
        for i, (block, side) in enumerate(file.curtains):
            for cell in text_map.cells_of(block, ("curtains", i)):
                self.found[edge_key(cell, side)] = Edge(kind="open", curtain=True)
        for i, wall in enumerate(file.walls):
            block, side = wall.at
            for cell in text_map.cells_of(block, ("walls", i)):
                self._add_wall(cell, side, wall.material)
        for i, door in enumerate(file.doors):
            (cell, side), path = door.at, ("doors", i)
            if all(text_map.is_on_map(each, path) for each in (cell, door.doorway or cell)):
                self._add_thin_door(cell, side, door, path, exact=door.exact, doorway=door.doorway)
                ends = [door.doorway] if door.doorway else [cell, beside(cell, side)]
                self._lay_trap(door.trap, *ends)

    def _add_wall(self, cell: Cell, side: Side, material: str | None) -> None:
        self.found[edge_key(cell, side)] = (
            Edge(kind="wall", material=material) if material else _WALL
        )

    def _lay_trap(self, trap: TrapFields | None, *cells: Cell) -> None:
        if trap and (floor := tuple(filter(self._map.walkable, cells))):
            self.traps.append((trap, floor))

    def _add_thin_door(
        self,
        cell: Cell,
        side: Side,
        door: DoorFields,
        path: Path,
        lines_on: int = 0,
        *,
        exact: bool,
        doorway: Cell | None = None,
    ) -> None:
        text_map = self._map
        if not exact and (text_map.is_solid(cell) or text_map.is_solid(beside(cell, side))):
            problem = f"the door at {cell_name(cell)} {side} needs open ground on both sides."
            text_map.complain(path, problem, cell, lines_on=lines_on)
        self._add_door(cell, side, door, doorway)

    def _add_door(self, cell: Cell, side: Side, door: DoorFields, doorway: Cell | None) -> None:
        if door.barred in flanks(side):
            sides = f"{side} or {OPPOSITE[side]}"
            self._map.complain_at(
                cell, f"the door at {cell_name(cell)} can be barred only {sides}."
            )
        self.found[edge_key(cell, side)] = Edge(kind="door", door=door_spec(door, side, doorway))


def door_spec(door: DoorFields, side: Side, doorway: Cell | None) -> DoorSpec:
    return DoorSpec(
        kind=door.door or "door",
        secret=door.secret,
        locked=(door.locked or bool(door.key or door.lock)) and not door.unlocked,
        lock=door.lock,
        written_force=door.force_dc or 0,
        written_find=door.find_dc or 0,
        key=door.key,
        keyholes=door.keyholes,
        keeps_key=door.keeps_key,
        needs=door.needs,
        refusal=door.refusal,
        success=door.success,
        stuck=door.stuck,
        # A bar at the end of a door is on neither side of it, so nobody can lift it.
        barred=flanks(side)[0] if door.barred == "both" else door.barred,
        position="broken" if door.broken else "open" if door.open else "closed",
        doorway=doorway,
    )
