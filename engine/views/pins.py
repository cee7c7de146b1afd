"""The small signs on a map: lights, loot, features, traps and anchored effects."""

from collections.abc import Callable, Container, Iterable, Iterator

from engine.base.grid import Cell, cell_key, parse_cell_key
from engine.base.memo import Memo
from engine.catalog.effects import Tint
from engine.catalog.environments import Look, environments, growths
from engine.catalog.tables import Terrain
from engine.game import Game
from engine.model.dungeon.level import Level
from engine.model.state.chart import Chart
from engine.queries.areas.lingering import shown_cells
from engine.queries.exposure import puts_out
from engine.views.picture import AreaMark, Pin, Token


def lamps(level: Level, in_sight: Container[Cell]) -> Iterator[Pin]:
    for lamp in (lamp for lamp in level.spec.lights if lamp.cell in in_sight):
        out = cell_key(lamp.cell) in level.overlay.cold or puts_out(
            level.air.at(lamp.cell), lamp.kind
        )
        yield Pin(cell=lamp.cell, kind="unlit" if out else "light")


def known_things(chart: Chart) -> Iterator[Pin]:
    notes = chart.notes
    for feature in notes.features.values():
        if not feature.spent and not _shows_itself(chart.terrain(feature.cell)):
            yield Pin(cell=feature.cell, kind="treasure" if feature.kind == "cache" else "feature")
    yield from (Pin(cell=parse_cell_key(key), kind="treasure") for key in notes.piles)
    for trap in notes.traps.values():
        seen = [cell for cell in trap.cells if chart.tile(cell)]
        if trap.live and seen:
            yield Pin(cell=seen[0], kind="trap")
        if trap.live and trap.bypass_at and chart.tile(trap.bypass_at):
            yield Pin(cell=trap.bypass_at, kind="feature")


def _shows_itself(terrain: Terrain | None) -> bool:
    """A chest or an altar needs no sign drawn over it."""
    return terrain is not None and terrain.step is None


def known_traps(chart: Chart) -> Iterator[AreaMark]:
    if cells := tuple(sorted(filter(chart.tile, chart.dangers.difference(chart.notes.perils)))):
        yield AreaMark(cells=cells, colour="red")


def all_things(level: Level) -> Iterator[Pin]:
    found = level.overlay.found
    for feature in level.spec.features:
        hidden = feature.hidden and f"feature:{feature.id}" not in found
        needs_a_sign = hidden or not _shows_itself(level.terrain(feature.cell))
        if needs_a_sign and f"emptied:{feature.id}" not in found:
            yield Pin(
                cell=feature.cell, kind="treasure" if feature.treasure else "feature", hidden=hidden
            )
    yield from (Pin(cell=parse_cell_key(key), kind="treasure") for key in level.overlay.piles)
    yield from (Pin(cell=parse_cell_key(key), kind="note") for key in level.overlay.notes)
    for trap in level.spec.traps:
        if trap.id not in level.overlay.harmless:
            yield Pin(cell=trap.cells[0], kind="trap", hidden=f"trap:{trap.id}" not in found)
            if trap.bypass and trap.bypass.cell:
                hidden = f"bypass:{trap.id}" not in found
                yield Pin(cell=trap.bypass.cell, kind="feature", hidden=hidden)


def anchored_areas(game: Game, ref: str, in_sight: Container[Cell]) -> Iterator[AreaMark]:
    for anchored in game.world.anchored.values():
        cells = tuple(cell for cell in anchored.cells if cell in in_sight)
        if anchored.level == ref and cells:
            yield AreaMark(cells=cells, colour=anchored.effect.colour, label=anchored.effect.linger)


def lingering_areas(
    game: Game, ref: str, in_sight: Container[Cell], *, gm: bool = False
) -> Iterator[AreaMark]:
    for area in (area for area in game.world.areas.values() if area.level == ref):
        if cells := area.cells if gm else shown_cells(game, area, in_sight):
            colour: Tint = "blue" if area.maker else "violet"
            yield AreaMark(cells=cells, colour=colour, label=area.name, laid=True)


def markers(
    level: Level, known: Callable[[Cell], object], *, gm: bool = False
) -> Iterator[AreaMark]:
    for label, marker in level.overlay.markers.items():
        if (gm or marker.public) and (cells := tuple(filter(known, marker.cells))):
            yield AreaMark(cells=cells, colour=marker.colour, label=label)


def zones(level: Level, cells: Iterable[Cell]) -> Iterator[AreaMark]:
    """Whatever fills some of these cells, unless it fills the level or the ground shows it."""
    found: dict[str, list[Cell]] = {}
    if level.air.possible <= level.air.everywhere:
        return
    is_general = Memo[tuple[str, ...], bool](level.air.everywhere.issuperset)
    for cell in sorted(cell for cell in cells if not is_general[level.air.at(cell)]):
        for key in level.air.at(cell):
            shown = key in level.air.everywhere or key == level.ground(cell).environment
            if not (shown or environments()[key].unmarked or _is_plain_to_see(level, cell)):
                found.setdefault(key, []).append(cell)
    for key, filled in sorted(found.items()):
        row = environments()[key]
        yield AreaMark(cells=tuple(filled), colour=row.colour, label=row.name)


def _is_plain_to_see(level: Level, cell: Cell) -> bool:
    return level.terrain(cell).opaque or level.terrain(cell).id in growths()


def weather(level: Level) -> Look:
    looks = (environments()[key].look for key in sorted(level.air.everywhere))
    return next(filter(None, looks), "") if level.air.possible else ""


def bodies(game: Game, ref: str, known: Callable[[Cell], object]) -> Iterator[Token]:
    """Yield tokens for the bodies that astral travellers have left behind."""
    for one in game.world.party():
        if one.shell and one.shell.level == ref and known(one.shell.cell):
            yield Token(
                cell=one.shell.cell,
                label=one.label,
                name=one.name,
                icon=one.sheet.character_class,
                conditions=("asleep",),
            )
