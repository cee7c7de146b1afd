"""What play has changed about one level."""

from typing import Annotated, Any

from pydantic import Field

from engine.base.grid import Cell, Side, cell_key, parse_cell_key
from engine.base.models import OMIT_EMPTY, Frozen, Mutable
from engine.catalog.effects import Tint
from engine.catalog.environments import MagicLevel
from engine.catalog.trap_workings import TrapState
from engine.catalog.vocabulary import DoorPosition, Fog, LightLevel
from engine.model.bundle import Pile
from engine.model.dungeon.spec import AreaSpec, Edge, FixedLight, LevelSpec, TrapSpec
from engine.model.dungeon.zones import Sky, Zone

_OF_THE_WHOLE_LEVEL = {"fog", "plane", "magic", "temperature", "altitude", "light"}


class DoorState(Frozen):
    position: DoorPosition
    discovered: bool = False
    unlocked: bool = False
    unstuck: bool = False
    unbarred: bool = False
    wedged: bool = False
    barricaded: Annotated[bool, OMIT_EMPTY] = False  # it is wedged, but with no spike
    opened_by_party: bool = False
    unsealed: Annotated[bool, OMIT_EMPTY] = False  # its needs have been met since it last opened


class Marker(Frozen):
    cells: tuple[Cell, ...]
    colour: Tint
    public: bool


class Design(Mutable):
    """What a GM has added to a level, or put in place of what it had."""

    areas: dict[str, AreaSpec] = Field(default_factory=dict)  # by id
    edges: dict[str, Edge] = Field(default_factory=dict)
    lights: dict[str, str | None] = Field(default_factory=dict)  # by cell key; None puts one out
    traps: list[TrapSpec] = Field(default_factory=list)
    fog: Fog | None = None
    plane: str | None = None
    magic: MagicLevel | None = None
    temperature: int | None = None
    altitude: int | None = None
    light: LightLevel | None = None  # of all that has none of its own, in place of any sky's
    ambient: dict[str, LightLevel] = Field(default_factory=dict)  # by cell key
    flows: dict[str, Side] = Field(default_factory=dict)  # by cell key

    def over(self, spec: LevelSpec) -> LevelSpec:
        """Return a level's spec with these changes applied. The content itself is never touched."""
        whole = self.model_dump(include=_OF_THE_WHOLE_LEVEL, exclude_none=True)
        if not (self.areas or self.edges or self.lights or self.traps or self.flows or whole):
            return spec
        known = {area.id for area in spec.areas}
        kept = (light for light in spec.lights if cell_key(light.cell) not in self.lights)
        lit = (
            FixedLight(cell=parse_cell_key(k), kind=kind) for k, kind in self.lights.items() if kind
        )
        merged: dict[str, Any] = {
            # Where rooms overlap the first has the cell, so the newest come first.
            "areas": (
                *(area for area in reversed(self.areas.values()) if area.id not in known),
                *(self.areas.get(area.id, area) for area in spec.areas),
            ),
            "edges": spec.edges | self.edges,
            "flows": spec.flows | self.flows,
            "lights": (*kept, *lit),
            # A trap with the same id as one of the level's own replaces it.
            "traps": tuple({trap.id: trap for trap in (*spec.traps, *self.traps)}.values()),
        }
        fields = {name: getattr(spec, name) for name in LevelSpec.model_fields}
        return LevelSpec.model_construct(**fields | merged | whole)


class Overlay(Mutable):
    """Terrain, edges and doors are written only through `Level`, which has caches to keep."""

    revision: int = 0
    terrain: dict[str, str] = Field(default_factory=dict)  # by cell key
    edges: dict[str, Edge] = Field(default_factory=dict)  # by edge key
    doors: dict[str, DoorState] = Field(default_factory=dict)  # by edge key
    piles: dict[str, Pile] = Field(default_factory=dict)  # by cell key
    # What has happened once and for all, as "trap:ID", "feature:ID", "emptied:ID" and the like.
    found: list[str] = Field(default_factory=list)
    harmless: list[str] = Field(default_factory=list)  # traps sprung or disarmed
    stood_on: list[str] = Field(default_factory=list)  # traps that someone is in now
    traps: dict[str, TrapState] = Field(default_factory=dict)  # by id
    design: Design = Field(default_factory=Design)
    notes: dict[str, str] = Field(default_factory=dict)  # the GM's own, by cell key
    markers: dict[str, Marker] = Field(default_factory=dict)  # by label
    stocked: list[str] = Field(default_factory=list)  # areas whose monsters have been placed
    zones: dict[str, Zone] = Field(default_factory=dict)  # in the order that they came
    sky: Sky | None = None  # as it was when somebody was last under it
    cracks: dict[str, int] = Field(default_factory=dict)  # damage to terrain, by cell key
    cold: list[str] = Field(default_factory=list)  # the cell keys of placed fires that are out
    breathed: float = 0  # cubic metres of a shut-up place's air
    # For each attempt, like "pick:3,4:north", who has made it and at what level of experience.
    tried: dict[str, dict[str, int]] = Field(default_factory=dict)
