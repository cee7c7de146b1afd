"""The environments that fill each cell of a level. They are rebuilt when the level changes."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain
from operator import itemgetter
from typing import TYPE_CHECKING, Literal

from engine.base.cell_sets import LEAST_STRIDE, Cells
from engine.base.grid import (
    SIDES,
    STEP,
    Cell,
    Side,
    around,
    between,
    cell_key,
    cells_for,
    edge_key,
    parse_cell_key,
)
from engine.base.memo import Memo
from engine.catalog.environments import (
    environments,
    growths,
    of_climate,
    of_magic,
    planes,
    visibilities,
)
from engine.catalog.tables import terrains
from engine.model.dungeon.spec import AreaSpec
from engine.model.dungeon.zones import Zone

if TYPE_CHECKING:
    from engine.model.dungeon.level import Level

UNSEEABLE = 3
_SIDE = LEAST_STRIDE  # cells: a square that holds a whole view
_NUMBERS = list(range(_SIDE * _SIDE))  # so that the lines share each number's memory


@lru_cache(maxsize=256)
def _visibility(filling: tuple[str, ...]) -> int:
    return max((environments()[key].visibility for key in filling), default=0)


@cache
def _line(x: int, y: int) -> Callable[[Memo[int, int]], tuple[int, ...]]:
    """Make a getter for the cells on a line from the middle of a square, by their numbers in it."""
    middle = _SIDE // 2, _SIDE // 2
    cells = (middle, *between(middle, (x, y)), (x, y))
    return itemgetter(*(_NUMBERS[down * _SIDE + across] for across, down in cells))


class Air:
    def __init__(self, level: "Level") -> None:
        self._level, spec, self._sky = level, level.spec, level.overlay.sky
        plane = planes()[spec.plane]
        self._base = (*spec.environment, *plane.environment, *of_magic(spec.magic or plane.magic))
        self._listed = (*spec.zones, *level.overlay.zones.values())
        self._found: dict[Cell, tuple[str, ...]] = {}

    @cached_property
    def _zones(self) -> list[tuple[Zone, frozenset[Cell]]]:
        return [(zone, frozenset(zone.cells)) for zone in self._listed]

    @cached_property
    def grounds(self) -> set[str]:
        """Every terrain that may be on the level."""
        return {*self._level.spec.ground.palette, *self._level.overlay.terrain.values()}

    @cached_property
    def possible(self) -> set[str]:
        """Every environment that may be on the level. Most levels have none, which saves work."""
        level, spec = self._level, self._level.spec
        found = {*self._base, *(self._sky.environment if self._sky else ())}
        found.update(zone.environment for zone, _ in self._zones if not zone.clears)
        found.update(key for area in spec.areas for key in area.environment)
        found.update(filter(None, (terrains()[key].environment for key in self.grounds)))
        found.update(
            filter(None, (row.aura for row in growths().values() if row.ground in self.grounds))
        )
        winds = tuple(key for key in found if environments()[key].wind)
        rooms = (area.temperature for area in spec.areas if area.temperature is not None)
        for degrees in {level.temperature, *rooms}:
            found.update(of_climate((), degrees, spec.altitude), of_climate(winds, degrees, 0))
        return found

    @cached_property
    def matters(self) -> bool:
        """Whether where a creature stands can bear on its numbers."""
        rows = [terrains()[key] for key in self.grounds]
        frozen = any(row.water for row in rows) and self._level.temperature < 0
        return bool(self.possible or frozen or any(row.grants or row.rise for row in rows))

    @cached_property
    def is_murky(self) -> bool:
        return any(environments()[key].visibility for key in self.possible)

    @cached_property
    def horizon(self) -> int | None:
        """The steps at which murk that fills the whole level hides everything, if there is any."""
        if any(zone.clears for zone in self._listed):
            return None
        general = [*self._base, *(zone.environment for zone in self._listed if not zone.cells)]
        if self._sky and not any(terrains()[key].roofed for key in self.grounds):
            general += self._sky.environment
        grade = _visibility(tuple(general))
        metres = visibilities()[grade].conceals[-1] if grade else None
        return cells_for(metres, self._level.spec.cell_size) + 1 if metres else None

    def at(self, cell: Cell) -> tuple[str, ...]:
        if not self.possible:
            return ()
        if cell not in self._found:
            if self._is_ordinary(cell):
                return self._usual
            self._found[cell] = self._filling(cell, self._zones)
        return self._found[cell]

    def _is_ordinary(self, cell: Cell) -> bool:
        (x, y), stride = cell, self._level.layout.stride
        return 0 <= x < stride and y >= 0 and self._ordinary.startswith("1", y * stride + x)

    @cached_property
    def _usual(self) -> tuple[str, ...]:
        y, x = divmod(self._ordinary.index("1"), self._level.layout.stride)
        return self._filling((x, y), self._zones)

    @cached_property
    def _ordinary(self) -> str:
        """Has a 1 for each cell, in reading order, that nothing makes different from the rest."""
        spec, outline = self._level.spec, self._level.spec.outline
        rooms = (area for area in spec.areas if area.environment or area.temperature is not None)
        listed = chain(*(each.cells for each in chain[AreaSpec | Zone](rooms, self._listed)))
        changed = map(parse_cell_key, self._level.overlay.terrain)
        odd = Cells.of(chain(listed, changed), outline.stride).plane
        auras = {row.ground for row in growths().values() if row.aura}
        for key, plane in outline.grounds.items():
            row = terrains()[key]
            changes = row.freezes_below is not None or (self._sky and row.roofed)
            if row.environment or changes or key in auras:
                odd |= plane
        # A growth's aura reaches the eight cells round it.
        odd |= odd << 1 | odd >> 1
        odd |= odd << outline.stride | odd >> outline.stride
        return f"{outline.whole & ~odd:b}"[::-1]

    def forget_cells(self) -> None:
        self._found = {}

    def as_built(self, cell: Cell) -> tuple[str, ...]:
        """Return a cell's environments without the zones that play has added."""
        if not self._level.overlay.zones:
            return self.at(cell)
        return self._filling(cell, self._zones[: len(self._level.spec.zones)])

    @cached_property
    def everywhere(self) -> set[str]:
        """What is general to the level, and so needs no outline on a map."""
        general = (*self._base, *(self._sky.environment if self._sky else ()))
        general += tuple(z.environment for z, cells in self._zones if not (cells or z.clears))
        level = self._level
        return {*general, *of_climate(general, level.temperature, level.spec.altitude)}

    def _filling(self, cell: Cell, zones: list[tuple[Zone, frozenset[Cell]]]) -> tuple[str, ...]:
        level, area, ground = self._level, self._level.area(cell), self._level.ground(cell)
        found = [*self._base, *(area.environment if area else ()), *self._auras(cell)]
        found += self._sky.environment if self._sky and not ground.roofed else ()
        found += [ground.environment] if ground.environment else []
        cleared = []
        for zone in (zone for zone, cells in zones if not cells or cell in cells):
            if zone.clears:
                found = [key for key in found if zone.environment not in ("", key)]
                cleared.append(zone.environment)
            else:
                found.append(zone.environment)
        own = area.temperature if area else None
        climate = of_climate(
            tuple(found), level.temperature if own is None else own, level.spec.altitude
        )
        found += (key for key in climate if key not in cleared and "" not in cleared)
        return tuple(dict.fromkeys(found))

    def _auras(self, cell: Cell) -> Iterable[str]:
        """Yield the auras of adjacent growths. It checks edges, since sight depends on the air."""
        level = self._level
        for row in (row for row in growths().values() if row.aura and row.ground in self.grounds):
            walled = [side for side in SIDES if level.edge(edge_key(cell, side)).kind != "open"]
            near = (
                each
                for each in around(cell)
                if not any(each[i] - cell[i] == STEP[s][i] != 0 for s in walled for i in (0, 1))
            )
            if any(level.ground(each).id == row.ground for each in near):
                yield row.aura or ""

    def towards(self, cell: Cell) -> Side:
        """Which way the wind blows or the water runs. The GM's word on a stream comes first."""
        if turned := self._level.overlay.design.flows.get(cell_key(cell)):
            return turned
        zones = (z.towards for z, cells in reversed(self._zones) if not cells or cell in cells)
        flow = self._level.spec.flows.get(cell_key(cell))
        return next(filter(None, zones), flow or (self._sky.towards if self._sky else "east"))

    def visibility(self, cell: Cell) -> int:
        return _visibility(self.at(cell))

    def dulls(self, sense: Literal["sight", "hearing"], cell: Cell) -> int:
        """What murk or noise adds to the checks of something that watches or listens here."""
        if sense == "hearing":
            return sum(environments()[key].grants.get(sense, 0) for key in self.at(cell))
        grade = self.visibility(cell)
        return visibilities()[grade].sight if grade else 0

    def veil(self, eye: Cell, cell: Cell) -> int:
        """How far murk hides one cell from another: from 0, through concealment, to UNSEEABLE."""
        if not self.is_murky or eye == cell:
            return 0
        return self._veil_of([self.visibility(each) for each in (eye, *between(eye, cell), cell)])

    def unveiled(self, eye: Cell, cells: Iterable[Cell]) -> list[Cell]:
        """Return the cells that murk does not wholly hide. They must be in range of sight."""
        left, top = eye[0] - _SIDE // 2, eye[1] - _SIDE // 2
        grades = Memo[int, int](lambda n: self.visibility((left + n % _SIDE, top + n // _SIDE)))
        # On open ground there are thousands of lines, and few that differ in what they cross.
        veils = Memo(self._veil_of)
        return [
            cell
            for cell in cells
            if cell == eye or veils[_line(cell[0] - left, cell[1] - top)(grades)] < UNSEEABLE
        ]

    def _veil_of(self, grades: Sequence[int]) -> int:
        """These are the grades along a line. The eye's own cell counts as part of the next."""
        if not (worst := max(grades)):
            return 0
        murky = len(grades) - grades.count(0) - bool(grades[0] and grades[1])
        depth = murky * self._level.spec.cell_size
        return sum(depth >= metres for metres in visibilities()[worst].conceals)

    def lights(self) -> Iterable[tuple[Cell, str]]:
        """Yield the lights of burning zones: one for each 3×3 block, to keep large ones cheap."""
        rooms = ((key, area.cells) for area in self._level.spec.areas for key in area.environment)
        zones = ((zone.environment, zone.cells) for zone, _ in self._zones if not zone.clears)
        for key, cells in (*rooms, *zones):
            if kind := environments()[key].light:
                blocks = {(x // 3, y // 3): (x, y) for x, y in cells if key in self.at((x, y))}
                yield from ((cell, kind) for cell in blocks.values())
