"""The shape of our own adventure files. docs/adventures.md describes it for authors."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, model_validator

from engine.base.grid import SIDES, Cell, Side
from engine.base.models import Frozen
from engine.base.text import fold, quoted, tidy
from engine.base.units import metres_from_feet
from engine.catalog.effects import Landing
from engine.catalog.environments import MagicName
from engine.catalog.fields import (
    CellName,
    Difficulty,
    EnvironmentName,
    Environments,
    LampName,
    Name,
    PlaneName,
    Prose,
    ShortText,
    SideName,
    TerrainName,
    listed,
    names_of,
    one_of,
    read_cell,
    words,
)
from engine.catalog.goods import Hoards
from engine.catalog.requirements import Guarded, Needs, Variants
from engine.catalog.tables import cell_terrains, door_kinds, terrains
from engine.catalog.vocabulary import LIGHT_LEVELS, Fog, LightLevel, Theme
from engine.content.native.overland import OverlandFile
from engine.content.problems import LONGEST_NOTE, MAX_LEVELS, MAX_SIDE
from engine.content.remarks import did_you_mean
from engine.model.dungeon.encounters import EncounterSpec, Scaling, WanderingSpec
from engine.model.dungeon.overland import SkySpec
from engine.model.dungeon.script import Hours, Quests, ScriptTriggers
from engine.model.dungeon.spec import FeatureFields, TrapFields, TriggerFields
from engine.model.dungeon.talk import Answers, Talk

FORMAT_VERSION = 1
MAIN_DUNGEON = "main"
MAX_THINGS = 1000  # traps, features or triggers on a level
MAX_ZONES = 50
DOOR_STATES = ("secret", "locked", "stuck", "open", "broken")
COLOUR = re.compile(r"#?([0-9a-fA-F]{6})")
CELL_SIZE = re.compile(r"([0-9.]+) ?(m|metres?|meters?|ft|feet|foot)?")


def _wall_names() -> dict[str, str]:
    return names_of({key: row for key, row in terrains().items() if row.wall})


def read_block(typed: Any) -> tuple[Cell, Cell]:
    corners = str(typed).split(":")
    return read_cell(corners[0]), read_cell(corners[-1])


def read_edges(typed: Any) -> tuple[tuple[Cell, Cell], str]:
    """One side of each cell of a block."""
    block, _, side = fold(str(typed)).rpartition(" ")
    if side not in SIDES:
        problem = f"{quoted(typed)} is not an edge. Edges are named like “C4 north”."
        raise ValueError(f"{problem} {did_you_mean(side, SIDES)}".rstrip())
    return read_block(block.upper()), side


def read_edge(typed: Any) -> tuple[Cell, str]:
    (first, last), side = read_edges(typed)
    if first != last:
        raise ValueError(f"{quoted(typed)} is several edges. Name one, like “C4 north”.")
    return first, side


def read_cell_size(typed: Any) -> float:
    match = CELL_SIZE.fullmatch(fold(str(typed)))
    if not match or match[1].count(".") > 1:
        raise ValueError(f"{quoted(typed)} is not a cell size. Write one like 1.5, 3 m or 10 ft.")
    return metres_from_feet(float(match[1])) if (match[2] or "m")[0] == "f" else float(match[1])


def _either(what: str, options: Any) -> Any:
    return words(what, get_args(options))


Block = Annotated[tuple[Cell, Cell], BeforeValidator(read_block)]
Blocks = Annotated[list[Block], BeforeValidator(listed)]
EdgeName = Annotated[tuple[Cell, Side], BeforeValidator(read_edge)]
EdgeRun = Annotated[tuple[tuple[Cell, Cell], Side], BeforeValidator(read_edges)]
Bar = Literal["north", "east", "south", "west", "both"]
Drawn = Literal["cells", "edges"]
Unlisted = Literal["open", "wall"]
SprungBy = Literal["enter", "open", "leave"]
WayKind = Literal["stairs up", "stairs down", "trapdoor", "chute", "none"]
LightName = Annotated[LightLevel, words("a level of light", LIGHT_LEVELS)]
SolidName = Annotated[
    str,
    one_of("a solid wall", lambda: names_of({k: r for k, r in cell_terrains().items() if r.wall})),
]
WallName = Annotated[str, one_of("a kind of wall", _wall_names)]
DoorName = Annotated[str, one_of("a kind of door", lambda: names_of(door_kinds()))]


class DoorFields(Guarded):
    door: DoorName | None = None
    secret: bool = False
    locked: bool = False
    stuck: bool = False
    barred: Annotated[Bar, _either("a side for a bar", Bar)] | None = None
    open: bool = False
    broken: bool = False
    lock: Difficulty | None = None
    force_dc: Difficulty | None = None
    find_dc: Difficulty | None = None
    key: ShortText | None = None
    keyholes: int = Field(default=1, ge=1, le=1000)
    keeps_key: bool = False
    unlocked: bool = False

    @property
    def is_door(self) -> bool:
        return bool(self.model_fields_set & DoorFields.model_fields.keys())


class Symbol(DoorFields):
    """What one character of a map stands for."""

    terrain: TerrainName | None = None
    flow: SideName | None = None
    light: LampName | None = None
    to: Landing | None = None
    start: bool = False
    trap: TrapFields | None = None
    exact: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        *states, last = fold(value).split(" ")
        if last in door_kinds() and set(states) <= set(DOOR_STATES):
            return {"door": last} | dict.fromkeys(states, True)
        return {"terrain": value}


class Placed(Frozen):
    """Something that may be written as its place alone."""

    @model_validator(mode="before")
    @classmethod
    def _from_a_place(cls, value: Any) -> Any:
        return {"at": value} if isinstance(value, str) else value


class EdgeDoor(DoorFields, Placed):
    at: EdgeName
    doorway: CellName | None = None
    trap: TrapFields | None = None
    exact: bool = False


class EdgeWall(Placed):
    at: EdgeRun
    material: WallName | None = None


class Stairs(Guarded, Placed):
    """With no `to`, they lead off the maps."""

    at: CellName
    kind: Annotated[WayKind, _either("a kind of stairs", WayKind)] | None = None
    to: Landing | None = None
    facing: SideName | None = None


class Room(Frozen):
    name: Name
    text: Prose = ""
    gm_note: Annotated[str, Field(max_length=LONGEST_NOTE), AfterValidator(str.strip)] = ""
    light: LightName | None = None
    at: CellName | None = None
    cells: Blocks = []
    exact: bool = False
    treasure: Hoards = ()
    sound: Annotated[str, Field(max_length=200), AfterValidator(tidy)] = ""
    loudness: int = Field(default=70, ge=1, le=300)
    encounter: EncounterSpec | None = None
    sanctuary: bool = False
    ceiling: float | None = Field(default=None, ge=1, le=100)
    environment: Environments = ()
    temperature: float | None = Field(default=None, ge=-200, le=1000)
    variants: Variants = ()
    talk: Talk | None = None
    answers: Answers = ()
    sign: Prose = ""

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value


class TrapFile(TrapFields):
    at: Blocks = []
    room: str = ""
    exact: bool = False
    id: str = ""
    trigger: Annotated[SprungBy, _either("what sets off a trap", SprungBy)] = "enter"


class FeatureFile(FeatureFields):
    at: CellName | None = None
    room: str = ""
    exact: bool = False
    trap: TrapFields | None = None
    sets_off: str = ""


class TriggerFile(TriggerFields):
    at: Blocks = []
    room: str = ""
    exact: bool = False


class ZoneFile(Frozen):
    environment: EnvironmentName
    at: Blocks = []
    towards: SideName | None = None


_Listed = BeforeValidator(listed)
_Few = Field(max_length=MAX_THINGS)


def read_colour(typed: Any) -> str:
    if not (match := COLOUR.fullmatch(str(typed).strip())):
        raise ValueError(f"{quoted(typed)} is not a colour. Write one like ffd496.")
    return match[1]


_Offset = Annotated[float, Field(ge=-10_000, le=10_000)]
_Extent = Annotated[float, Field(ge=0.01, le=10_000)]


class PictureFile(Frozen):
    """What goes with a level's picture, which is a file of its own. Lengths are in cells."""

    left: _Offset = 0
    top: _Offset = 0
    width: _Extent | None = None
    height: _Extent | None = None
    colours: dict[CellName, Annotated[str, BeforeValidator(read_colour)]] = {}
    walls: str = ""
    windows: str = ""
    joins: str = ""
    doors: str = ""
    eyes: str = ""


class LevelFile(Frozen):
    dungeon: ShortText = ""
    number: int | None = Field(default=None, ge=1, le=9999)
    name: Name = ""
    theme: Annotated[Theme, _either("a theme", Theme)] = "dungeon"
    light: LightName = "darkness"
    fog: Annotated[Fog, _either("a kind of fog", Fog)] = "by sight"
    cell_size: Annotated[float, Field(ge=0.25, le=10_000), BeforeValidator(read_cell_size)] = 1.5
    temperature: float = Field(default=10, ge=-200, le=1000)
    altitude: int = Field(default=0, ge=-10_000, le=10_000)
    environment: Environments = ()
    plane: PlaneName = "material"
    magic: MagicName | None = None
    floor: TerrainName | None = None
    wall: SolidName | None = None
    drawn: Annotated[Drawn, _either("a way to draw a map", Drawn)] = "cells"
    unlisted_edges: Annotated[Unlisted, _either("a kind of edge", Unlisted)] = "open"
    width: int = Field(default=1, ge=1, le=MAX_SIDE)
    height: int = Field(default=1, ge=1, le=MAX_SIDE)
    map: str
    legend: dict[str, Symbol] = {}
    rooms: dict[str, Room] = {}
    walls: Annotated[list[EdgeWall], _Listed] = []
    openings: Annotated[list[EdgeRun], _Listed] = []
    curtains: Annotated[list[EdgeRun], _Listed] = []
    doors: Annotated[list[EdgeDoor], _Listed] = []
    hinges: Annotated[list[EdgeName], _Listed] = []
    stairs: Annotated[list[Stairs], _Listed] = []
    lights: dict[LampName, Annotated[list[CellName], _Listed]] = {}
    pillars: Annotated[list[CellName], _Listed] = []
    traps: Annotated[list[TrapFile], _Listed, _Few] = []
    features: Annotated[list[FeatureFile], _Listed, _Few] = []
    triggers: Annotated[list[TriggerFile], _Listed, _Few] = []
    zones: Annotated[list[ZoneFile], _Listed, Field(max_length=MAX_ZONES)] = []
    wandering: WanderingSpec = WanderingSpec()
    picture: PictureFile | None = None


class Spot(Placed):
    """A cell on some level: by default, the first."""

    level: int | None = None
    at: CellName


class Start(Spot):
    dungeon: str = ""


class DungeonFile(Frozen):
    name: Annotated[str, Field(max_length=80), AfterValidator(tidy)] | None = None
    entrance: Spot | None = None
    road: bool = True

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value


class GoalFile(Frozen):
    text: Annotated[str, Field(min_length=1, max_length=200), AfterValidator(tidy)]
    reach: str = ""
    needs: Needs = ()
    level: int | None = None
    dungeon: str | None = None
    ending: Prose = ""

    @model_validator(mode="after")
    def _has_one_aim(self) -> Self:
        if bool(self.reach) == bool(self.needs):
            raise ValueError("a goal has a room to “reach”, or else “needs”.")
        return self


class AdventureFile(Frozen):
    rushlight: int
    title: Name
    intro: Prose = ""
    goal: GoalFile | None = None
    start: Start | None = None
    dungeons: dict[str, DungeonFile] = {}
    scaling: Scaling = ()
    sky: SkySpec | None = None
    overland: OverlandFile | None = None
    hours: Hours = Hours()
    triggers: ScriptTriggers = ()
    quests: Quests = ()
    levels: list[LevelFile] = Field(min_length=1, max_length=MAX_LEVELS)


def models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    """Yield the models that a field's type is made of."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for part in get_args(annotation):
        yield from models_in(part)
