"""Light on a level, and what a pair of eyes makes of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from operator import or_
from typing import NamedTuple

from engine.base.cell_sets import Cells
from engine.base.grid import Cell, around, cell_key, cells_for, parse_cell_key, within
from engine.catalog.tables import LightKind, light_kinds, terrains
from engine.catalog.vocabulary import LIGHT_LEVELS, LightLevel
from engine.model.dungeon.level import Level
from engine.queries.exposure import puts_out
from engine.queries.senses.sight import in_line_of_sight

_RANK = {name: rank for rank, name in enumerate(LIGHT_LEVELS)}
# This many sources of one level make the next.
_SOURCES_TO_COMBINE = 10
_VIEWS_KEPT = 16


class Senses(NamedTuple):
    low_light: bool = False
    darkvision: float = 0  # metres


@dataclass(frozen=True)
class Source:
    """A light in place. Radii are in cells; `faint` is as far as low-light eyes can use it."""

    cell: Cell
    kind: LightKind
    normal: int
    dim: int
    faint: int
    fixed: bool = False  # it is the level's own

    @classmethod
    @lru_cache(maxsize=4096)
    def of(cls, cell: Cell, kind_id: str, size: float, fixed: bool = False) -> "Source":
        kind = light_kinds()[kind_id]
        normal = cells_for(kind.normal, size) if kind.normal else -1
        faint = cells_for(kind.dim + (kind.normal or kind.dim), size)
        return cls(cell, kind, normal, cells_for(kind.dim, size), faint, fixed)


class _Lamps:
    """A level's own lights, which stay as they are until it changes."""

    def __init__(self, level: Level) -> None:
        alight = ((c, k) for c, k in _fixed_sources(level) if not puts_out(level.air.at(c), k))
        self.sources = _unsmothered(level, alight, fixed=True)
        # All the cells lit by the sources cast so far, keyed by whether faint light counts.
        self._lit = {False: 0, True: 0}
        self._uncast = {False: self.sources, True: self.sources}
        self._settled = {False: 0, True: 0}  # cells that no uncast source could reach

    def light_on(self, level: Level, cells: Cells, *, faint: bool) -> int:
        """Return the lit plane, casting only the sources that could reach `cells`."""
        if self._uncast[faint] and cells.plane & self._settled[faint] != cells.plane:
            near = _near(self._uncast[faint], cells)
            for source in near:
                self._lit[faint] |= _lit_by(level, source, faint=faint).plane
            if near:
                done = set(map(id, near))
                self._uncast[faint] = [s for s in self._uncast[faint] if id(s) not in done]
            self._settled[faint] |= cells.plane
        return self._lit[faint]


def _unsmothered(level: Level, lights: Iterable[tuple[Cell, str]], *, fixed: bool) -> list[Source]:
    lit = (each for each in lights if level.ambient(each[0]) != "extreme darkness")
    return [Source.of(cell, kind, level.spec.cell_size, fixed) for cell, kind in lit]


def _near(sources: list[Source], cells: Cells) -> list[Source]:
    """Return the sources that are near enough to light `cells`, ignoring walls."""
    if not (cells and sources):
        return []
    left, top, right, bottom = cells.bounds()
    found = []
    for source in sources:
        (x, y), far = source.cell, source.faint
        if left - far <= x <= right + far and top - far <= y <= bottom + far:
            found.append(source)
    return found


def _lit_by(level: Level, source: Source, *, faint: bool) -> Cells:
    key = source.cell, source.faint if faint else source.dim
    if not source.fixed:
        return in_line_of_sight(level, *key)
    # The entry is moved to the end, because the most recently used casts are the ones kept.
    kept = level.lamp_casts.pop(key, None)
    cells = level.lamp_casts[key] = kept or in_line_of_sight(level, *key)
    return cells


class Lighting:
    """The light on one level at one moment."""

    def __init__(self, level: Level, carried: Iterable[tuple[Cell, str]] = ()) -> None:
        self.level = level
        self._lamps: _Lamps = level.lamps or _Lamps(level)
        level.lamps = self._lamps
        self._carried = _unsmothered(level, carried, fixed=False)
        self._carried_light: dict[bool, int] = {}
        self._levels: dict[Cell, LightLevel] = {}
        self._views: dict[tuple[Cell, Senses], Cells] = {}

    @cached_property
    def _sources(self) -> list[Source]:
        return [*self._lamps.sources, *self._carried]

    def reaching(self, cells: Cells) -> list[Source]:
        """The sources that throw any light on `cells`."""
        near = _near(self._sources, cells)
        return [source for source in near if cells.plane & self.lit_by(source, faint=True).plane]

    def lit_by(self, source: Source, *, faint: bool = False) -> Cells:
        return _lit_by(self.level, source, faint=faint)

    def _lit(self, cells: Cells, *, faint: bool) -> int:
        """Those of `cells` that any source reaches."""
        plane = self._lamps.light_on(self.level, cells, faint=faint)
        if faint not in self._carried_light:
            casts = (self.lit_by(source, faint=faint).plane for source in self._carried)
            self._carried_light[faint] = reduce(or_, casts, 0)
        return cells.plane & (plane | self._carried_light[faint])

    def level_at(self, cell: Cell) -> LightLevel:
        """The highest light that reaches a cell. Extreme darkness smothers every source."""
        if cell not in self._levels:
            self._levels[cell] = self._level_at(cell)
        return self._levels[cell]

    def _level_at(self, cell: Cell) -> LightLevel:
        ambient = self.level.ambient(cell)
        if ambient == "extreme darkness":
            return ambient
        counts = [0] * len(LIGHT_LEVELS)
        for source in self._sources:
            if within(source.cell, cell, source.dim) and cell in self.lit_by(source):
                near = source.normal >= 0 and within(source.cell, cell, source.normal)
                counts[_RANK["normal" if near else "dim"]] += 1
        best = _RANK[ambient]
        for rank, count in enumerate(counts):
            if count:
                best = max(best, rank + (count >= _SOURCES_TO_COMBINE))
        return LIGHT_LEVELS[best]

    def seems(self, cell: Cell, eye: Cell, senses: Senses) -> LightLevel:
        """How well lit a cell in line of sight is, to these eyes."""
        actual = self.level_at(cell)
        if actual == "extreme darkness" or _RANK[actual] >= _RANK["normal"]:
            return actual
        if senses.darkvision and within(eye, cell, self._darkvision(senses)):
            return "normal"
        if not senses.low_light:
            return actual
        if actual == "dim":
            return "normal"
        faint = self._lit(Cells.of([cell], self.level.layout.stride), faint=True)
        return "dim" if faint else actual

    def seen_from(self, eye: Cell, senses: Senses) -> Cells:
        """The see-through cells that these eyes can make out."""
        if (eye, senses) not in self._views:
            if len(self._views) >= _VIEWS_KEPT:
                self._views.clear()
            self._views[eye, senses] = self._through_murk(eye, self._seen_from(eye, senses))
        return self._views[eye, senses]

    def _through_murk(self, eye: Cell, cells: Cells) -> Cells:
        air = self.level.air
        if not air.is_murky:
            return cells
        near = (
            cells if air.horizon is None else filter(cells.__contains__, around(eye, air.horizon))
        )
        return Cells.of(air.unveiled(eye, near), cells.stride)

    def _seen_from(self, eye: Cell, senses: Senses) -> Cells:
        clear, ambients = in_line_of_sight(self.level, eye), self.level.layout.ambients
        if dark := clear.plane & ambients.get("darkness", 0):
            dark ^= self._lit(Cells(dark, clear.stride), faint=senses.low_light)
        if dark and senses.darkvision:
            dark ^= dark & in_line_of_sight(self.level, eye, self._darkvision(senses)).plane
        dark |= clear.plane & ambients.get("extreme darkness", 0)
        return Cells(clear.plane ^ dark, clear.stride) if dark else clear

    def _darkvision(self, senses: Senses) -> int:
        return cells_for(senses.darkvision, self.level.spec.cell_size)


def _fixed_sources(level: Level) -> Iterator[tuple[Cell, str]]:
    burning = (each for each in level.spec.lights if cell_key(each.cell) not in level.overlay.cold)
    yield from ((light.cell, light.kind) for light in burning)
    yield from level.air.lights()
    ground = level.spec.ground
    cells = {cell for t in ground.palette if terrains()[t].light for cell in ground.find(t)}
    cells.update(parse_cell_key(key) for key in level.overlay.terrain)
    for cell in sorted(cells):
        kind = level.terrain(cell).light
        if kind and not (light_kinds()[kind].sheet and _shines_for(level, cell)):
            yield cell, kind


def _shines_for(level: Level, cell: Cell) -> bool:
    """Whether the middle of this cell's 3×3 block shines for it, which keeps lava lakes cheap."""
    middle = cell[0] // 3 * 3 + 1, cell[1] // 3 * 3 + 1
    return (
        middle != cell
        and level.terrain(middle) is level.terrain(cell)
        and cell in in_line_of_sight(level, middle, 1)
    )
