"""Light on a level, and what a pair of eyes makes of it."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from engine.dungeon.air import UNSEEABLE
from engine.dungeon.grid import Cell, cells_for, parse_cell_key, within
from engine.dungeon.kinds import LIGHT_LEVELS, LightLevel
from engine.dungeon.level import Level
from engine.rules.exposure import puts_out
from engine.rules.tables import LightKind, light_kinds, terrains
from engine.senses.sight import in_line_of_sight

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

    @classmethod
    @lru_cache(maxsize=4096)
    def of(cls, cell: Cell, kind_id: str, size: float) -> "Source":
        kind = light_kinds()[kind_id]
        normal = cells_for(kind.normal, size) if kind.normal else -1
        faint = cells_for(kind.dim + (kind.normal or kind.dim), size)
        return cls(cell, kind, normal, cells_for(kind.dim, size), faint)

    def strength(self, cell: Cell) -> float:
        """From 1 at the flame to 0 where the last of its light gives out."""
        away = math.dist(self.cell, cell)
        normal, dim = max(self.normal, 0) + 0.5, self.dim + 0.5
        if self.normal >= 0 and away <= normal:
            return 1 - 0.5 * math.pow(away / normal, 1.5)
        if away <= dim:
            return 0.5 - 0.38 * max(away - normal, 0) / (dim - normal or 1)
        return max(0.12 - 0.12 * (away - dim) / (self.faint + 1 - dim), 0)


class Lighting:
    """The light on one level at one moment."""

    def __init__(self, level: Level, carried: Iterable[tuple[Cell, str]] = ()) -> None:
        self.level = level
        if level.sources is None:
            fixed = _fixed_sources(level)
            level.sources = [(c, kind) for c, kind in fixed if not puts_out(level.air.at(c), kind)]
        self._placed = [*level.sources, *carried]
        self._levels: dict[Cell, LightLevel] = {}
        self._views: dict[tuple[Cell, Senses], frozenset[Cell]] = {}
        self._ambient = level.ambients()

    @cached_property
    def _sources(self) -> list[Source]:
        size = self.level.spec.cell_size
        lit = (each for each in self._placed if self.level.ambient(each[0]) != "extreme darkness")
        return [Source.of(cell, kind, size) for cell, kind in lit]

    def reaching(self, cells: frozenset[Cell] | set[Cell]) -> list[Source]:
        """The sources that throw any light on `cells`."""
        return [s for s in self._near(cells) if not cells.isdisjoint(self.lit_by(s, faint=True))]

    def _near(self, cells: frozenset[Cell] | set[Cell]) -> list[Source]:
        """Those that would, but for walls."""
        if not (cells and self._sources):
            return []
        xs, ys = zip(*cells, strict=True)
        left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
        found = []
        for source in self._sources:
            (x, y), far = source.cell, source.faint
            if left - far <= x <= right + far and top - far <= y <= bottom + far:
                found.append(source)
        return found

    def lit_by(self, source: Source, *, faint: bool = False) -> frozenset[Cell]:
        return in_line_of_sight(self.level, source.cell, source.faint if faint else source.dim)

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
        return "dim" if self.reaching({cell}) else actual

    def seen_from(self, eye: Cell, senses: Senses) -> frozenset[Cell]:
        """The see-through cells that these eyes can make out."""
        if (eye, senses) not in self._views:
            if len(self._views) >= _VIEWS_KEPT:
                self._views.clear()
            self._views[eye, senses] = self._through_murk(eye, self._seen_from(eye, senses))
        return self._views[eye, senses]

    def _through_murk(self, eye: Cell, cells: Iterable[Cell]) -> frozenset[Cell]:
        air = self.level.air
        if not air.is_murky:
            return frozenset(cells)
        return frozenset(cell for cell in cells if air.veil(eye, cell) < UNSEEABLE)

    def _seen_from(self, eye: Cell, senses: Senses) -> set[Cell] | frozenset[Cell]:
        clear = in_line_of_sight(self.level, eye)
        seen: set[Cell] = set()
        if self._ambient.isdisjoint(("darkness", "extreme darkness")):
            return clear
        if self._ambient - {"darkness", "extreme darkness"}:
            seen = {cell for cell in clear if _RANK[self.level.ambient(cell)] >= _RANK["dim"]}
        if len(seen) < len(clear):
            for source in self._near(clear):
                seen |= clear & self.lit_by(source, faint=senses.low_light)
        if senses.darkvision:
            seen |= in_line_of_sight(self.level, eye, self._darkvision(senses))
        if "extreme darkness" in self._ambient:
            seen = {cell for cell in seen if self.level.ambient(cell) != "extreme darkness"}
        return seen

    def _darkvision(self, senses: Senses) -> int:
        return cells_for(senses.darkvision, self.level.spec.cell_size)


def _fixed_sources(level: Level) -> Iterator[tuple[Cell, str]]:
    yield from ((light.cell, light.kind) for light in level.spec.lights)
    yield from level.air.lights()
    ground = level.spec.ground
    cells = {cell for t in ground.palette if terrains()[t].light for cell in ground.find(t)}
    cells.update(parse_cell_key(key) for key in level.overlay.terrain)
    for cell in sorted(cells):
        kind = level.terrain(cell).light
        if kind and not (light_kinds()[kind].sheet and _shines_for(level, cell)):
            yield cell, kind


def _shines_for(level: Level, cell: Cell) -> bool:
    """Whether the middle of this cell's 3×3 block stands in for it. It keeps a lava lake cheap."""
    middle = cell[0] // 3 * 3 + 1, cell[1] // 3 * 3 + 1
    return (
        middle != cell
        and level.terrain(middle) is level.terrain(cell)
        and cell in in_line_of_sight(level, middle, 1)
    )
