"""Frozen content: an adventure exactly as it was authored or imported."""

from array import array
from collections.abc import Iterator
from functools import cached_property
from hashlib import sha256
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from engine.base.grid import (
    OPPOSITE,
    SIDES,
    Cell,
    Side,
    beside,
    distance,
    level_ref,
    parse_edge_key,
    rectangle,
)
from engine.base.models import OMIT_EMPTY, Frozen
from engine.base.text import tidy
from engine.catalog.effects import Effects, Landing, Save
from engine.catalog.environments import MagicLevel
from engine.catalog.fields import (
    Difficulty,
    Prose,
    ShortName,
    ShortText,
    difficulty_for,
    read_in_six,
    words,
)
from engine.catalog.goods import TreasureSpec
from engine.catalog.requirements import Guarded, Needs, Variants
from engine.catalog.tables import rule, terrains
from engine.catalog.trap_design import Design
from engine.catalog.trap_workings import Trigger, Workings
from engine.catalog.vocabulary import FeatureKind, Fog, LightLevel, Place, Theme
from engine.model.dungeon.encounters import EncounterSpec, Scaling, WanderingSpec
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.lines import Lines, Placing
from engine.model.dungeon.outline import Outline
from engine.model.dungeon.overland import Overland, SkySpec
from engine.model.dungeon.script import Affects, Hours, Quests, ScriptTriggers
from engine.model.dungeon.talk import Answers, Talk
from engine.model.dungeon.written import WrittenTrap
from engine.model.dungeon.zones import Zone

Byte = Annotated[int, Field(ge=0, le=255)]


class DoorSpec(Guarded):
    kind: str = "door"
    secret: bool = False
    locked: bool = False
    stuck: bool = False
    barred: Side | None = None  # the side of the door that the bar is on
    position: Literal["closed", "open", "broken"] = "closed"
    doorway: Cell | None = None  # the cell, where the source drew the door as one
    lock: int | None = None  # its difficulty, if not the usual one
    key: str | None = None  # the name of the key that fits
    keyholes: int = 1  # how many of those it takes
    keeps_key: Annotated[bool, OMIT_EMPTY] = False  # and then any item of that name is a key
    # An imported file's own difficulties, to break it and to find it, for rules that roll those.
    written_force: Annotated[int, OMIT_EMPTY] = 0
    written_find: Annotated[int, OMIT_EMPTY] = 0


class Edge(Frozen):
    kind: Literal["open", "wall", "door"]
    material: str | None = None  # a wall terrain; the level's own if absent
    door: DoorSpec | None = None
    curtain: Annotated[bool, OMIT_EMPTY] = False  # it is open, but cannot be seen through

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
    treasure: tuple[str, ...] = ()  # types, generated on first entry
    sound: str = ""  # what is heard from outside
    loudness: int = 70
    encounter: EncounterSpec | None = None
    sanctuary: bool = False  # no monster sets foot in it
    ceiling: float | None = None  # metres, where it is low enough to matter
    environment: tuple[str, ...] = ()
    temperature: float | None = None  # where it is not the level's
    variants: Variants = ()
    talk: Annotated[Talk | None, OMIT_EMPTY] = None  # of its encounter
    answers: Answers = ()
    sign: Annotated[Prose, OMIT_EMPTY] = ""  # a warning, told on the way in

    @cached_property
    def corners(self) -> tuple[Cell, Cell]:
        xs, ys = zip(*self.cells, strict=True)
        return (min(xs), min(ys)), (max(xs), max(ys))

    @cached_property
    def middle(self) -> Cell:
        count = len(self.cells)
        centre = sum(x for x, _ in self.cells) // count, sum(y for _, y in self.cells) // count
        return min(self.cells, key=lambda cell: distance(cell, centre))


class TrapFields(Frozen):
    """What a trap does, as adventure files give it."""

    name: ShortName
    text: Prose = ""  # told when it springs
    found_text: Annotated[Prose, OMIT_EMPTY] = ""
    sign: Annotated[Prose, OMIT_EMPTY] = ""  # a warning, told a few steps before it
    find: Difficulty = difficulty_for(rule("search", "chance"))
    disarm: Difficulty = rule("traps", "disarm")
    springs: Annotated[int, BeforeValidator(read_in_six), Field(ge=1, le=6)] = rule(
        "traps", "springs"
    )
    affects: Affects = "one"
    save: Save | None = None
    effects: Effects = ()
    resets: bool = False
    level: int = Field(default=1, ge=0, le=20)  # sets the experience that it gives
    written: Annotated[WrittenTrap | None, OMIT_EMPTY] = None  # by the file that it came from
    design: Design = ()  # its parts, from which all but its name, text and chance then follow


class TrapSpec(Workings, TrapFields):
    id: str
    trigger: Trigger
    design: tuple[str, ...] = ()  # not read again, so a stored trap outlives a change of parts
    cells: tuple[Cell, ...] = Field(min_length=1)


class FeatureFields(Guarded):
    name: ShortName
    kind: Annotated[FeatureKind, words("a kind of feature", get_args(FeatureKind))] = "custom"
    text: Prose = ""  # told when it is used or read
    verb: Annotated[str, Field(max_length=20), AfterValidator(tidy)] = ""
    hidden: bool = False
    once: bool = True
    treasure: TreasureSpec | None = None
    effects: Effects = ()
    label: Annotated[ShortText, OMIT_EMPTY] = ""  # its button, in place of the verb and name
    shown: Needs = ()  # it is there only while these are met
    answers: Answers = ()
    variants: Variants = ()


class FeatureSpec(FeatureFields):
    id: str
    cell: Cell
    trap: str | None = None


class TriggerFields(Frozen):
    """Like a trap, but sure to go off, never found or disarmed, and worth no experience."""

    name: ShortText = ""  # never told
    text: Prose = ""  # told when it goes off
    affects: Affects = "one"
    once: bool = True
    effects: Effects = ()
    needs: Needs = ()


class TriggerSpec(TriggerFields):
    id: str
    cells: tuple[Cell, ...] = Field(min_length=1)


class Secret(NamedTuple):
    """Something that a search can find."""

    kind: Literal["secret", "trap", "feature"]
    key: str  # a door's edge key, or the id of a trap or feature
    cell: Cell
    difficulty: int | None = None
    inside: str | None = None  # the hidden feature that must be found first
    written: int | None = None  # an imported file's own difficulty, for rules that roll those

    @property
    def ref(self) -> str:
        return f"{self.kind}:{self.key}"


class TransitionSpec(Guarded):
    """A way between levels. With no destination it leads off the adventure's maps."""

    cell: Cell
    kind: Literal["stairs_up", "stairs_down", "trapdoor", "chute"]
    to: Place | None = None
    facing: Side | None = None


class FixedLight(Frozen):
    cell: Cell
    kind: str
    colour: Annotated[tuple[Byte, Byte, Byte] | None, OMIT_EMPTY] = None  # if not its kind's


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
    temperature: float = 10  # °C
    altitude: int = 0  # metres
    environment: tuple[str, ...] = ()
    zones: tuple[Zone, ...] = ()
    plane: str = "material"
    magic: MagicLevel | None = None  # where it is not the plane's
    traps: tuple[TrapSpec, ...] = ()
    features: tuple[FeatureSpec, ...] = ()
    triggers: tuple[TriggerSpec, ...] = ()
    wandering: WanderingSpec = WanderingSpec()
    art: str = ""  # the digest of a picture that covers the whole grid, in place of our own
    # These two are kept for a picture that may yet come. Without one, play takes no notice.
    lines: Annotated[Lines | None, OMIT_EMPTY] = None  # of that picture's walls
    placing: Annotated[Placing | None, OMIT_EMPTY] = None  # by default, over the whole grid
    # By hand, the party sees only the cells that the GM has revealed, if there is a GM.
    fog: Fog = "by sight"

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
    def sight_lines(self) -> Lines | None:
        """A map that is drawn in our own style has its walls on the grid, and so must its sight."""
        if self.art and self.lines and not self.lines.too_many_for_sight:
            return self.lines
        return None

    @cached_property
    def outline(self) -> Outline:
        return Outline(self)

    @cached_property
    def edged(self) -> frozenset[Cell]:
        """The cells that have an edge listed on some side."""
        sides = map(parse_edge_key, self.edges)
        return frozenset(each for cell, side in sides for each in (cell, beside(cell, side)))

    @cached_property
    def area_by_cell(self) -> dict[Cell, AreaSpec]:
        return {cell: area for area in reversed(self.areas) for cell in area.cells}

    def area_at(self, cell: Cell) -> AreaSpec | None:
        """Look up a cell's area as `area_by_cell` does, but in a tenth of the memory."""
        x, y = cell
        inside = 0 <= x < self.width and 0 <= y < self.height
        number = self._area_numbers[y * self.width + x] if inside else 0
        return self.areas[number - 1] if number else None

    @cached_property
    def _area_numbers(self) -> "array[int]":
        numbers = array("H", bytes(2 * self.width * self.height))
        for number, area in reversed(list(enumerate(self.areas, 1))):
            for x, y in filter(self.in_bounds, area.cells):
                numbers[y * self.width + x] = number
        return numbers

    @cached_property
    def area_by_id(self) -> dict[str, AreaSpec]:
        return {area.id: area for area in self.areas}

    @cached_property
    def lairs(self) -> tuple[AreaSpec, ...]:
        return tuple(area for area in self.areas if area.encounter)

    @cached_property
    def placed_features(self) -> tuple[tuple[FeatureSpec, str, AreaSpec | None], ...]:
        """Each feature with its key in `overlay.found` and its room, cached for every step."""
        return tuple((f, f"feature:{f.id}", self.area_at(f.cell)) for f in self.features)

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

    @cached_property
    def traps_by_cell(self) -> dict[Cell, list[TrapSpec]]:
        found: dict[Cell, list[TrapSpec]] = {}
        for trap in self.traps:
            if trap.trigger == "enter":
                for cell in trap.cells:
                    found.setdefault(cell, []).append(trap)
        return found

    @cached_property
    def traps_on_leaving(self) -> list[TrapSpec]:
        return [trap for trap in self.traps if trap.trigger == "leave"]

    @cached_property
    def triggers_by_cell(self) -> dict[Cell, list[TriggerSpec]]:
        found: dict[Cell, list[TriggerSpec]] = {}
        for trigger in self.triggers:
            for cell in trigger.cells:
                found.setdefault(cell, []).append(trigger)
        return found

    @cached_property
    def secrets_by_cell(self) -> dict[Cell, list[Secret]]:
        """For each cell, what could be found by looking at it."""
        found: dict[Cell, list[Secret]] = {}
        for secret, cells in self._secrets():
            for cell in cells:
                found.setdefault(cell, []).append(secret)
        return found

    def _secrets(self) -> Iterator[tuple[Secret, list[Cell]]]:
        for key, edge in self.edges.items():
            if edge.door and edge.door.secret:
                cell, side = parse_edge_key(key)
                # Behind a doorway, the far face is one cell farther on.
                ends = ((cell, OPPOSITE[side]), (beside(cell, side), side))
                faces = [beside(c, on) if c == edge.door.doorway else c for c, on in ends]
                yield Secret("secret", key, cell, written=edge.door.written_find), faces
        hidden = [feature for feature in self.features if feature.hidden]
        for feature in hidden:
            yield Secret("feature", feature.id, feature.cell), self._faces(feature.cell)
        inside = {feature.trap: f"feature:{feature.id}" for feature in hidden}
        for trap in self.traps:
            secret = Secret("trap", trap.id, trap.cells[0], trap.find, inside.get(trap.id))
            yield secret, [face for cell in trap.cells for face in self._faces(cell)]

    def _faces(self, cell: Cell) -> list[Cell]:
        solid = terrains()[self.ground.at(cell)].opaque
        return [beside(cell, side) for side in SIDES] if solid else [cell]

    def trap(self, key: str) -> TrapSpec:
        return next(trap for trap in self.traps if trap.id == key)

    def feature(self, key: str) -> FeatureSpec:
        return next(feature for feature in self.features if feature.id == key)

    def in_bounds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def cells(self) -> Iterator[Cell]:
        return rectangle((0, 0), (self.width - 1, self.height - 1))

    def open_cells(self) -> int:
        return sum(not terrains()[self.ground.at(cell)].wall for cell in self.cells())


class DungeonSpec(Frozen):
    id: str
    name: str = ""
    entrance: Place | None = None  # where a party from town arrives
    levels: tuple[LevelSpec, ...] = Field(min_length=1)


class Goal(Frozen):
    text: str
    level: str
    area: str  # blank if the goal is to meet its needs instead
    ending: str = ""
    needs: Needs = ()


class Adventure(Frozen):
    title: str
    intro: str = ""
    start: Place
    goal: Goal | None = None
    dungeons: tuple[DungeonSpec, ...] = Field(min_length=1)
    scaling: Scaling = ()
    sky: SkySpec | None = None
    overland: Overland | None = None
    triggers: Annotated[ScriptTriggers, OMIT_EMPTY] = ()
    quests: Annotated[Quests, OMIT_EMPTY] = ()
    hours: Hours = Field(default=Hours(), exclude_if=lambda hours: hours == Hours())

    @property
    def is_scripted(self) -> bool:
        return bool(self.triggers or self.quests or (self.goal and self.goal.needs))

    @cached_property
    def levels(self) -> dict[str, LevelSpec]:
        """Every level, by its reference."""
        return {
            level_ref(dungeon.id, level.number): level
            for dungeon in self.dungeons
            for level in dungeon.levels
        }

    def level_of(self, landing: Landing, here: str) -> str:
        return landing.level_from(here)

    @cached_property
    def stored(self) -> bytes:
        return self.model_dump_json().encode()

    @cached_property
    def digest(self) -> str:
        return sha256(self.stored).hexdigest()
