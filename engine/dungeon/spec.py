"""Frozen content: an adventure exactly as it was authored or imported."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from hashlib import sha256
from typing import Literal, Self

from pydantic import Field, model_validator

from engine.dungeon.grid import Cell, Side, level_ref, parse_edge_key, rectangle
from engine.dungeon.kinds import LightLevel, Place, Theme
from engine.model import Frozen
from engine.rules.tables import terrains

_FIRST_CODE = ord("0")


class DoorSpec(Frozen):
    kind: str = "door"
    secret: bool = False
    locked: bool = False
    stuck: bool = False
    barred: Side | None = None  # the side of the door that the bar is on
    position: Literal["closed", "open", "broken"] = "closed"
    doorway: Cell | None = None  # the cell, where the source drew the door as one


class Edge(Frozen):
    kind: Literal["open", "wall", "door"]
    material: str | None = None  # a wall terrain; the level's own if absent
    door: DoorSpec | None = None

    @model_validator(mode="after")
    def _door_matches_kind(self) -> Self:
        if (self.kind == "door") != (self.door is not None):
            raise ValueError("an edge has a door exactly when its kind is 'door'")
        return self


class AreaSpec(Frozen):
    """A keyed room or cave. Cells in no area are corridor."""

    id: str
    name: str
    text: str = ""
    gm_note: str = ""
    light: LightLevel | None = None
    cells: tuple[Cell, ...]


class TransitionSpec(Frozen):
    """A way between levels. With no destination it leads off the adventure's maps."""

    cell: Cell
    kind: Literal["stairs_up", "stairs_down", "trapdoor", "chute"]
    to: Place | None = None
    facing: Side | None = None


class FixedLight(Frozen):
    cell: Cell
    kind: str


class Ground(Frozen):
    """The terrain of every cell: one character each, which indexes the palette."""

    palette: tuple[str, ...]
    rows: tuple[str, ...]

    @classmethod
    def of(cls, cells: Mapping[Cell, str], width: int, height: int, fill: str) -> Self:
        palette = tuple(sorted({fill, *cells.values()}))
        code = {terrain: chr(_FIRST_CODE + i) for i, terrain in enumerate(palette)}
        rows = ("".join(code[cells.get((x, y), fill)] for x in range(width)) for y in range(height))
        return cls(palette=palette, rows=tuple(rows))

    def at(self, cell: Cell) -> str:
        return self.palette[ord(self.rows[cell[1]][cell[0]]) - _FIRST_CODE]

    def find(self, terrain: str) -> Iterator[Cell]:
        code = chr(_FIRST_CODE + self.palette.index(terrain))
        for y, row in enumerate(self.rows):
            if code in row:
                yield from ((x, y) for x, found in enumerate(row) if found == code)


class LevelSpec(Frozen):
    number: int = Field(ge=1)
    name: str = ""
    ground: Ground
    cell_size: float = 1.5
    theme: Theme = "dungeon"
    light: LightLevel = "darkness"
    wall: str = "stone_wall"
    # A level in edge form lists its passages, so an edge that it leaves out is a wall.
    unlisted_edges: Literal["open", "wall"] = "open"
    edges: dict[str, Edge] = Field(default_factory=dict)
    areas: tuple[AreaSpec, ...] = ()
    transitions: tuple[TransitionSpec, ...] = ()
    lights: tuple[FixedLight, ...] = ()
    pillars: tuple[Cell, ...] = ()  # on the north-west corner of each cell named
    flows: dict[str, Side] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _keys_are_canonical(self) -> Self:
        for key in self.edges:
            parse_edge_key(key)
        return self

    @cached_property
    def width(self) -> int:
        return len(self.ground.rows[0])

    @cached_property
    def height(self) -> int:
        return len(self.ground.rows)

    @cached_property
    def area_by_cell(self) -> dict[Cell, AreaSpec]:
        return {cell: area for area in reversed(self.areas) for cell in area.cells}

    @cached_property
    def transition_by_cell(self) -> dict[Cell, TransitionSpec]:
        return {transition.cell: transition for transition in self.transitions}

    @cached_property
    def pillar_corners(self) -> frozenset[Cell]:
        return frozenset(self.pillars)

    @cached_property
    def secret_doorways(self) -> dict[Cell, str]:
        """The edge key of the secret door that each such doorway cell belongs to."""
        return {
            edge.door.doorway: key
            for key, edge in self.edges.items()
            if edge.door and edge.door.secret and edge.door.doorway
        }

    def in_bounds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def cells(self) -> Iterator[Cell]:
        return rectangle((0, 0), (self.width - 1, self.height - 1))

    def open_cells(self) -> int:
        return sum(not terrains()[self.ground.at(cell)].wall for cell in self.cells())


class DungeonSpec(Frozen):
    id: str
    name: str = ""
    levels: tuple[LevelSpec, ...] = Field(min_length=1)


class Goal(Frozen):
    text: str
    level: str
    area: str
    ending: str = ""


class Adventure(Frozen):
    title: str
    intro: str = ""
    start: Place
    goal: Goal | None = None
    dungeons: tuple[DungeonSpec, ...] = Field(min_length=1)

    @cached_property
    def levels(self) -> dict[str, LevelSpec]:
        """Every level, by its reference."""
        return {
            level_ref(dungeon.id, level.number): level
            for dungeon in self.dungeons
            for level in dungeon.levels
        }

    @cached_property
    def stored(self) -> bytes:
        return self.model_dump_json().encode()

    @cached_property
    def digest(self) -> str:
        return sha256(self.stored).hexdigest()
