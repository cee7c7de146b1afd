"""The rule tables in `assets`, validated when first read."""

from functools import cache
from importlib.resources import files
from typing import Literal, TypeVar

from ruamel.yaml import YAML

from engine.model import Frozen


class Row(Frozen):
    id: str
    name: str


class Terrain(Row):
    """See assets/terrain.yaml for the fields."""

    glyph: str
    about: str
    step: float | None = None
    footsteps: int | None = None
    opaque: bool = False
    wall: bool = False
    height: int = 0
    diggable: bool = False
    light: str | None = None
    stairs: Literal["up", "down"] | None = None
    water: Literal["wade", "swim"] | None = None
    freezes_below: int | None = None
    ice: bool = False
    fertile: bool = False
    roofed: bool = False
    plain: bool = False

    @property
    def walkable(self) -> bool:
        return self.step is not None and self.water != "swim"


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


class Ancestry(Row):
    low_light: bool = False
    darkvision: float = 0


class CharacterClass(Row):
    rank: int
    ancestry: str
    light: str


RowT = TypeVar("RowT", bound=Frozen)


def read_table(name: str, row: type[RowT]) -> dict[str, RowT]:
    text = files("assets").joinpath(f"{name}.yaml").read_text(encoding="utf-8")
    rows = YAML(typ="safe", pure=True).load(text)
    return {key: row.model_validate({"id": key, **fields}) for key, fields in rows.items()}


@cache
def terrains() -> dict[str, Terrain]:
    return read_table("terrain", Terrain)


@cache
def door_kinds() -> dict[str, DoorKind]:
    return read_table("doors", DoorKind)


@cache
def light_kinds() -> dict[str, LightKind]:
    return read_table("lights", LightKind)


@cache
def ancestries() -> dict[str, Ancestry]:
    return read_table("ancestries", Ancestry)


@cache
def classes() -> dict[str, CharacterClass]:
    return read_table("classes", CharacterClass)
