"""The shapes of the tables in `assets`, and the world's own tables, validated when first read."""

from functools import cache
from importlib.resources import files
from typing import Any, Literal, TypeVar, cast

from pydantic import Field, ValidationError
from yaml12 import parse_yaml

from engine.base.models import Frozen

Ability = Literal["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
Pool = Literal["health", "stamina", "power"]
Defence = Literal["armour", "fortitude", "reflex", "will"]
SizeName = Literal["puny", "tiny", "small", "standard", "large", "huge", "enormous"]

RULESET_CONDITIONS = tuple(
    f"fifth/{kind}conditions" for kind in ("creature_", "feature_", "spell_", "")
)
# What people call a terrain when they have not seen the list.
EVERYDAY_TERRAIN = {
    "floor": "stone_floor",
    "wall": "stone_wall",
    "rock": "solid_rock",
    "water": "still_water",
    "pool": "still_water",
    "river": "running_water",
    "stream": "running_water",
    "bridge": "plank_floor",
    "road": "dirt_road",
    "pillar": "standing_stone",
    "web": "old_web",
}


class Row(Frozen):
    id: str
    name: str


class Terrain(Row):
    """See assets/terrain.yaml for the fields."""

    about: str
    step: float | None = None
    footsteps: int | None = None
    opaque: bool = False
    wall: bool = False
    clear: bool = False
    height: int = 0
    dig: int | None = None
    light: str | None = None
    unlit: str | None = None
    relit: str | None = None
    stairs: Literal["up", "down"] | None = None
    water: Literal["wade", "swim"] | None = None
    freezes_below: int | None = None
    holds: int | None = None
    fertile: bool = False
    roofed: bool = False
    plain: bool = False
    top: float | None = None
    narrow: bool = False
    conceals: int = 0
    burns: str | None = None
    grants: dict[str, int] = Field(default_factory=dict)
    cover: int = 0
    sunk: bool = False
    balance: int | None = None
    treacherous: bool = False
    tumble: str | None = None
    climb: int | None = None
    cling: int | None = None
    rise: float = 0
    vantage: int = 0
    drop: float = 0
    yields: int = 0
    kg: int = 0
    hardness: int = 0
    health: int = 0
    sturdy: int = 0
    becomes: str | None = None
    environment: str | None = None
    ride: float = 0
    disguise: str | None = None
    adrift: str | None = None

    @property
    def walkable(self) -> bool:
        return self.step is not None and self.water != "swim"

    @property
    def gap(self) -> bool:
        """Something that can be jumped over, and fallen into."""
        return bool(self.drop or self.burns or self.water == "swim")

    @property
    def crossable(self) -> bool:
        """Something that nobody walks over, but that can be jumped or climbed."""
        return not (self.walkable or self.opaque) and (self.gap or self.top is not None)

    @property
    def obstacle(self) -> bool:
        """Something that can be seen past but not walked through, and so gives cover."""
        return self.step is None and not (self.opaque or self.burns or self.drop)

    @property
    def looms(self) -> bool:
        """An obstacle that is too tall to jump or fly over, and has no top to climb to."""
        return self.obstacle and bool(self.height) and self.top is None


class Size(Row):
    """See assets/sizes.yaml for the fields."""

    rank: int
    space: float
    height: float
    kg: float
    to_hit: int = 0
    also: Literal["larger", "smaller"] | None = None


class DoorKind(Row):
    opaque: bool
    seconds: float
    sturdiness: int
    muffles: int
    heavy: bool = False
    about: str


class LightKind(Row):
    normal: float
    dim: float
    colour: tuple[int, int, int]
    sheet: bool = False
    flame: int = 9
    hours: int = 0


class Granting(Row):
    """Adds to the stats of whoever has it. See assets/stats.yaml."""

    grants: dict[str, int] = Field(default_factory=dict)
    about: str = ""
    listed: bool = True  # it can be chosen, and looked up


class Ancestry(Granting):
    size: SizeName
    speed: int
    kg: float
    abilities: dict[Ability, int]


class CharacterClass(Granting):
    rank: int
    ancestry: str
    abilities: dict[Ability, int]
    pools: dict[Pool, tuple[int, int, Ability]]
    skills: dict[str, int]
    kit: tuple[str, ...]
    gold: int


class Skill(Row):
    ability: Ability
    about: str


class Condition(Granting):
    hurts: str | None = None
    every: int = 0
    kind: str = "poison"
    passing: bool = False
    untold: bool = False
    environment: str | None = None
    rescue: Literal["dig", "pull", "scrape"] | None = None
    ended_by: tuple[str, ...] = ()
    glows: str | None = None  # a source in lights.yaml, which a character who has it carries


class Procedure(Row):
    also: tuple[str, ...] = ()
    numbers: dict[str, int] = Field(default_factory=dict)
    replaces: tuple[str, ...] = ()  # in a ruleset's own table: the ids of those that do not hold
    about: str


class Coin(Row):
    copper: int


RowT = TypeVar("RowT", bound=Frozen)


@cache
def read_rows(name: str) -> dict[str, Any]:
    """This parser is 15 times as quick as the one that gives an author's faults their lines."""
    text = files("assets").joinpath(f"{name}.yaml").read_text(encoding="utf-8")
    rows = parse_yaml(text)
    return cast(dict[str, Any], _merged(rows) if "<<:" in text else rows)


def _merged(value: Any) -> Any:
    """Give each mapping the fields of the one that it names with `<<`, which YAML 1.2 dropped."""
    if isinstance(value, list):
        return list(map(_merged, value))
    if not isinstance(value, dict):
        return value
    fields = {key: _merged(each) for key, each in value.items()}
    return fields.pop("<<", {}) | fields


class BadTable(Exception):
    """A broken table. It is no ValueError, which pydantic would blame on an adventure's file."""


def read_table(name: str, row: type[RowT]) -> dict[str, RowT]:
    table = {}
    for key, fields in read_rows(name).items():
        try:
            table[key] = row.model_validate({"id": key, **fields})
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
            raise BadTable(f"assets/{name}.yaml, row {key}: {'; '.join(faults)}") from None
    return table


def row_names(name: str) -> dict[str, str]:
    """Map ids and names to ids without validating the rows, which may refer to each other."""
    return {each: key for key, fields in read_rows(name).items() for each in (key, fields["name"])}


def cell_terrains() -> dict[str, Terrain]:
    """Return those that can fill a cell."""
    return {key: row for key, row in terrains().items() if not row.clear}


@cache
def terrains() -> dict[str, Terrain]:
    return read_table("terrain", Terrain)


@cache
def sizes() -> dict[str, Size]:
    return read_table("sizes", Size)


@cache
def door_kinds() -> dict[str, DoorKind]:
    return read_table("doors", DoorKind)


@cache
def light_kinds() -> dict[str, LightKind]:
    return read_table("lights", LightKind)


@cache
def stats() -> dict[str, Row]:
    return read_table("stats", Row)


class _Conditions(dict[str, Condition]):
    """The world's conditions. One that only a ruleset has is found by its id, but not listed."""

    def __missing__(self, key: str) -> Condition:
        return _ruleset_conditions()[key]


@cache
def conditions() -> dict[str, Condition]:
    return _Conditions(read_table("conditions", Condition))


@cache
def _ruleset_conditions() -> dict[str, Condition]:
    """Only the fields that every condition has, which is all that is asked outside the rules."""
    return {
        key: Condition.model_validate(
            {"id": key, "name": key} | {k: v for k, v in row.items() if k in Condition.model_fields}
        )
        for table in RULESET_CONDITIONS
        for key, row in read_rows(table).items()
    }


@cache
def minds() -> dict[str, Granting]:
    return read_table("minds", Granting)


@cache
def coins() -> dict[str, Coin]:
    return read_table("coins", Coin)


@cache
def procedures() -> dict[str, Procedure]:
    return read_table("procedures", Procedure)


def rule(procedure: str, number: str) -> int:
    """One of the numbers in assets/procedures.yaml."""
    return procedures()[procedure].numbers[number]
