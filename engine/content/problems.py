"""What reading a file can come to, and the limits on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from engine.base.grid import Cell
from engine.base.text import tidy
from engine.model.dungeon.lines import Placing
from engine.model.dungeon.spec import Adventure

_Shape = TypeVar("_Shape", bound=BaseModel)
MAX_BYTES = 128 * 1024 * 1024  # a Universal VTT file has its picture inside
LONGEST_NOTE = 10_000  # characters, for the GM, in one room
MAX_TEXT_BYTES = 1024 * 1024  # our own format and text maps, which are slower to read
MAX_PIXELS = 100_000_000
MAX_SIDE = 300  # cells
MAX_LEVELS = 30
MAX_CELLS = 300_000  # over all levels
MAX_PLACED = 200  # traps, or features, that an importer or stocking puts on one level
MAX_JSON_VALUES = 2_000_000
MAX_NESTING = 20
MAX_VALUES = 100_000  # in a YAML file, once its aliases are expanded


class BadFile(Exception):
    """Every reason found why a file cannot be played. The reasons may quote the file."""

    def __init__(self, *reasons: str) -> None:
        super().__init__("\n".join(reasons))
        self.reasons = reasons


@dataclass
class Report:
    """What became of a file, in sentences for whoever uploaded it.

    `taken` gives only counts and kinds, since a player may read it. The rest may spoil the map.
    """

    taken: list[str] = field(default_factory=list)
    guessed: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # of the map itself, like a sealed room


@dataclass(frozen=True)
class Tracing:
    """A map's wall lines, and the dots of each cell: see engine.content.uvtt.pieces."""

    lines: list[tuple[tuple[float, float], tuple[float, float]]]
    floor: dict[Cell, int]  # the dots that each floor cell stands for
    blots: dict[Cell, int]  # those that a line touches


@dataclass(frozen=True)
class Picture:
    data: bytes  # still encoded
    placing: Placing | None = None  # by default it is stretched over the whole grid
    tracing: Tracing | None = None  # by default, fog keeps to the grid


@dataclass(frozen=True)
class Loaded:
    format: str
    adventure: Adventure
    report: Report = field(default_factory=Report)
    pictures: dict[str, bytes] = field(default_factory=dict)  # encoded, by their levels' `art`

    @property
    def warnings(self) -> list[str]:
        return [*self.report.faults, *self.report.guessed, *self.report.dropped]


def check_file_size(size: int, most: int = MAX_BYTES) -> None:
    if size > most:
        raise BadFile(f"The file is {size / 1024:,.0f} KB; the limit is {most // 1024:,} KB.")


def check_map_size(width: int, height: int, where: str = "The map") -> None:
    if max(width, height) > MAX_SIDE:
        raise BadFile(f"{where} is {width}×{height} cells; the limit is {MAX_SIDE} a side.")


def check_level_count(levels: int) -> None:
    if levels > MAX_LEVELS:
        raise BadFile(f"There are {levels:,} levels; the limit is {MAX_LEVELS}.")


def check_cell_count(cells: int) -> None:
    if cells > MAX_CELLS:
        raise BadFile(f"The levels have over {MAX_CELLS:,} cells between them.")


def read_as(shape: type[_Shape], document: Any, what: str) -> _Shape:
    """Validate another program's export, which is `what` to the user."""
    try:
        return shape.model_validate(document)
    except ValidationError as error:
        raise misshapen(what, faults(error)) from error


def faults(error: ValidationError) -> list[Mapping[str, Any]]:
    return list(error.errors(include_url=False))


def misshapen(what: str, found: Sequence[Mapping[str, Any]]) -> BadFile:
    """The first few `faults` of another program's export, each with where in the file it is."""
    reasons = (
        f"{tidy('.'.join(str(part)[:40] for part in fault['loc'])) or 'The adventure'}: "
        f"{fault['msg'].removeprefix('Value error, ')}."
        for fault in found[:10]
    )
    return BadFile(f"This looks like {what}, but:", *reasons)
