"""The shape of our own adventure files. docs/adventures.md describes it for authors."""

from collections.abc import Callable, Collection
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from engine.content.problems import MAX_LEVELS, quoted
from engine.dungeon.grid import SIDES, Cell, Side, parse_cell_name
from engine.dungeon.kinds import LIGHT_LEVELS, LightLevel, Theme
from engine.model import Frozen
from engine.rules.tables import door_kinds, light_kinds, terrains
from engine.text import fold, nearest, tidy

FORMAT_VERSION = 1


def _one_of(what: str, options: Callable[[], dict[str, str]]) -> BeforeValidator:
    """Accepts any spelling of a name, and gives its id."""

    def read(typed: Any) -> str:
        known = {fold(name): key for name, key in options().items()}
        if isinstance(typed, str) and fold(typed) in known:
            return known[fold(typed)]
        guess = nearest(str(typed), known)
        listed = f" Use one of: {', '.join(known)}." if len(known) <= 12 else ""
        advice = f" Did you mean {quoted(guess)}?" if guess else listed
        raise ValueError(f"{quoted(typed)} is not {what}.{advice}")

    return BeforeValidator(read)


def words(what: str, options: Collection[str]) -> BeforeValidator:
    return _one_of(what, lambda: {option: option for option in options})


def _terrain_names(*, walls: bool = False) -> dict[str, str]:
    rows = [row for row in terrains().values() if row.wall or not walls]
    return {name: row.id for row in rows for name in (row.id, row.name)}


def _cell(typed: Any) -> Cell:
    cell = parse_cell_name(typed) if isinstance(typed, str) else None
    if cell is None:
        raise ValueError(f"{quoted(typed)} is not a cell. Cells are named like C4.")
    return cell


def _block(typed: Any) -> tuple[Cell, Cell]:
    corners = str(typed).split(":")
    return _cell(corners[0]), _cell(corners[-1])


def _edge(typed: Any) -> tuple[Cell, str]:
    cell, _, side = fold(str(typed)).rpartition(" ")
    if side not in SIDES:
        raise ValueError(f"{quoted(typed)} is not an edge. Edges are named like “C4 north”.")
    return _cell(cell), side


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Name = Annotated[str, Field(min_length=1, max_length=80), AfterValidator(tidy)]
Prose = Annotated[str, Field(max_length=1000), AfterValidator(str.strip)]
CellName = Annotated[Cell, BeforeValidator(_cell)]
Block = Annotated[tuple[Cell, Cell], BeforeValidator(_block)]
EdgeName = Annotated[tuple[Cell, Side], BeforeValidator(_edge)]
SideName = Annotated[Side, words("a side", SIDES)]
LightName = Annotated[LightLevel, words("a level of light", LIGHT_LEVELS)]
TerrainName = Annotated[str, _one_of("a terrain", _terrain_names)]
WallName = Annotated[str, _one_of("a kind of wall", lambda: _terrain_names(walls=True))]
DoorName = Annotated[str, _one_of("a kind of door", lambda: {key: key for key in door_kinds()})]
LampName = Annotated[str, _one_of("a light", lambda: {key: key for key in light_kinds()})]


class DoorFields(Frozen):
    door: DoorName | None = None
    secret: bool = False
    locked: bool = False
    stuck: bool = False
    barred: SideName | None = None
    open: bool = False
    broken: bool = False

    @property
    def is_door(self) -> bool:
        return bool(self.model_fields_set & DoorFields.model_fields.keys())


class Landing(Frozen):
    level: int = Field(ge=1)
    at: CellName
    facing: SideName | None = None


class Symbol(DoorFields):
    """What one character of a map stands for."""

    terrain: TerrainName | None = None
    flow: SideName | None = None
    light: LampName | None = None
    to: Landing | None = None
    start: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        return {"door" if fold(value) in door_kinds() else "terrain": value}


class EdgeDoor(DoorFields):
    at: EdgeName


class Room(Frozen):
    name: Name
    text: Prose = ""
    gm_note: Prose = ""
    light: LightName | None = None
    at: CellName | None = None
    cells: Annotated[list[Block], BeforeValidator(_listed), Field(max_length=100)] = []

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value


class LevelFile(Frozen):
    name: Name = ""
    theme: Annotated[Theme, words("a theme", get_args(Theme))] = "dungeon"
    light: LightName = "darkness"
    cell_size: Annotated[Literal["1.5", "3"], words("a cell size in metres", ("1.5", "3"))] = "1.5"
    floor: TerrainName | None = None
    wall: WallName | None = None
    map: str
    legend: dict[str, Symbol] = {}
    rooms: dict[str, Room] = {}
    walls: list[EdgeName] = []
    doors: list[EdgeDoor] = []
    pillars: list[CellName] = []


class GoalFile(Frozen):
    text: Annotated[str, Field(min_length=1, max_length=200), AfterValidator(tidy)]
    reach: str
    level: int | None = None
    ending: Prose = ""


class AdventureFile(Frozen):
    rushlight: int
    title: Name
    intro: Prose = ""
    goal: GoalFile | None = None
    levels: list[LevelFile] = Field(min_length=1, max_length=MAX_LEVELS)


def field_names() -> set[str]:
    models = (AdventureFile, GoalFile, LevelFile, Room, Symbol, EdgeDoor, Landing)
    return {name for model in models for name in model.model_fields}
