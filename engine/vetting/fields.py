"""What any one field may hold, wherever its model turns up.

A field that is not listed here still has the limits of its type, and those of its name.
"""

import dataclasses
import math
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from engine.base.models import Mutable
from engine.base.text import quoted
from engine.catalog.builds import MOST_HEALTH, Build
from engine.catalog.environments import environments, planes
from engine.catalog.fields import LONGEST_FLAG
from engine.catalog.goods import item_kinds
from engine.catalog.options import Settings
from engine.catalog.orders import Quiet
from engine.catalog.tables import coins, door_kinds, light_kinds, minds, terrains
from engine.catalog.vocabulary import DOOR, OPEN, DoorLook, Tile
from engine.catalog.wilds import lands, paces, transports, weathers
from engine.content.problems import LONGEST_NOTE, MAX_CELLS, MAX_SIDE
from engine.mechanics.table.inline_rolls import LONGEST_ROLL, MOST_DICE, MOST_ROLLS
from engine.model.areas import Blast, Lingering, RecentArea
from engine.model.bundle import Bundle, Item
from engine.model.commands import Command
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.overland import LineSpec, Overland, Patch
from engine.model.dungeon.overlay import Design, Overlay
from engine.model.dungeon.spec import Adventure, AreaSpec, DoorSpec, Edge, FixedLight, LevelSpec
from engine.model.dungeon.zones import Sky, Zone
from engine.model.events import Said, Shown
from engine.model.events.inline_rolls import InlineRoll
from engine.model.exit import Exit
from engine.model.held_blow import HeldBlow
from engine.model.state.bands import Band, Fight
from engine.model.state.body import Budget
from engine.model.state.creature import Creature
from engine.model.state.endings import Concentration, Ending, Giving
from engine.model.state.rolls import LONGEST_CHECK, CalledRoll
from engine.model.state.sheet import Sheet
from engine.model.state.story import Story
from engine.model.state.table import Npc, Table
from engine.model.state.wilds import Day, Sighting, Trek
from engine.model.state.world import Heir, World
from engine.queries.areas.typed import FARTHEST, LONGEST_DAMAGE, LONGEST_SAVE
from engine.queries.gm.limits import LONGEST_NAME
from engine.queries.table.real_time import LONGEST_PACE
from engine.rules import RULESETS
from engine.views.country import CountryView
from engine.views.picture import MapView, SoundMark, Token
from engine.views.scene import SceneView


class Unsound(Exception):
    """Play could never have led to this. The message says what is wrong."""


Rows = Callable[[], Collection[str]]
_MOST_GEAR = 999
_WIDEST = 12  # cells across a creature
_FARTHEST = MAX_SIDE + 100  # a sound may seem to come from off the map
_LATEST = 1e11  # the largest number with a fraction: as a moment, it is still a date


def _walls() -> set[str]:
    return {*terrains(), OPEN, DOOR}


def _lamps() -> set[str]:
    return set(light_kinds()) & set(item_kinds())


# Each is an id, or a list or the keys of ids.
_ROWS: dict[tuple[type, str], Rows] = {
    (Ground, "palette"): terrains,
    (LevelSpec, "wall"): terrains,
    (Edge, "material"): terrains,
    (DoorSpec, "kind"): door_kinds,
    (DoorLook, "kind"): door_kinds,
    (Exit, "door"): door_kinds,
    (Exit, "terrain"): terrains,
    (FixedLight, "kind"): light_kinds,
    (Tile, "terrain"): terrains,
    (Tile, "sides"): _walls,
    (Settings, "rules"): RULESETS.keys,
    (SceneView, "rules"): RULESETS.keys,
    (Creature, "light"): _lamps,
    (Creature, "fuel_left"): _lamps,
    (Item, "kind"): item_kinds,
    (Item, "mind"): minds,
    (Bundle, "coins"): coins,
    (Creature, "footing"): terrains,
    (Creature, "exposed"): environments,
    (AreaSpec, "environment"): environments,
    (LevelSpec, "environment"): environments,
    (LevelSpec, "plane"): planes,
    (Design, "plane"): planes,
    (Zone, "environment"): environments,
    (Sky, "environment"): environments,
    (Day, "spell"): environments,
    (Day, "weather"): weathers,
    (Patch, "land"): lands,
    (CountryView, "lands"): lands,
    (World, "explained"): environments,
    (Trek, "pace"): paces,
    (Trek, "mounts"): transports,
    (Trek, "boat"): transports,
}
_MAY_BE_BLANK = {
    (Creature, "footing"),
    (Zone, "environment"),
    (CountryView, "lands"),
    (Trek, "boat"),
}
# Each value is an id, or None.
_ROWS_BY_KEY: dict[tuple[type, str], Rows] = {
    (Overlay, "terrain"): terrains,
    (Design, "lights"): light_kinds,
    (Band, "under"): terrains,
}
# Mostly numbers that set how long something takes to work out, or how large a picture is.
_RANGES: dict[tuple[type, str], tuple[float, float]] = {
    (LevelSpec, "cell_size"): (0.25, 10_000),
    (LevelSpec, "number"): (1, 10**6),
    (Design, "altitude"): (-10_000, 10_000),
    (AreaSpec, "loudness"): (0, 300),
    (DoorSpec, "keyholes"): (0, 1000),
    (Tile, "pillars"): (0, 15),
    (Sheet, "rank"): (0, 100),
    (Sheet, "xp"): (0, 10**12),
    (Sheet, "abilities"): (0, 100),
    (Sheet, "vigour"): (-MOST_HEALTH, MOST_HEALTH),
    (Sheet, "used"): (0, 1000),
    (Giving, "count"): (0, 20),
    (Giving, "braces"): (0, MOST_HEALTH),
    (Giving, "worse_lasts"): (0, 10**12),
    (Creature, "fatigue"): (0, 100),
    (Creature, "temporary"): (0, MOST_HEALTH),
    (HeldBlow, "damage"): (0, 10**7),
    (Creature, "span"): (1, _WIDEST),
    (Creature, "squeezed"): (0, 2),
    (Creature, "might"): (0.01, 100),
    (Creature, "dug"): (0, 10**6),
    (Creature, "elevation"): (-1000, 1000),
    (Creature, "lost"): (-MOST_HEALTH, 10**9),
    (Budget, "actions"): (0, 100),
    (Budget, "dashes"): (0, 100),
    (Budget, "cost"): (0, _LATEST),
    (Build, "health"): (0, MOST_HEALTH),
    (Build, "speed"): (0, 60),
    (Build, "darkvision"): (0, 60),
    (RecentArea, "metres"): (0, FARTHEST),
    (Item, "count"): (0, 100_000),
    (Bundle, "coins"): (-(10**12), 10**12),
    (Band, "space"): (-MAX_SIDE, MAX_SIDE),
    (Band, "size"): (0, 1000),
    (Fight, "round"): (0, 10**9),
    (Heir, "xp"): (0, 10**12),
    (World, "clock"): (0, 10**14),
    (Story, "clock"): (0, 10**14),
    (Story, "set_at"): (0, 10**14),
    (World, "counters"): (0, 10**9),
    (Table, "posts_rolled"): (0, 10**9),
    (Table, "scene_count"): (1, 10**9),
    (Settings, "pace"): (0, LONGEST_PACE),
    (Quiet, "start"): (0, 1439),
    (Quiet, "end"): (0, 1439),
    # The last card of a game shows a whole level, with a margin.
    (MapView, "columns"): (1, MAX_SIDE + 2),
    (MapView, "rows"): (1, MAX_SIDE + 2),
    (Token, "size"): (1, _WIDEST),
    (SoundMark, "spread"): (0, MAX_SIDE),
    (Overland, "km"): (0.5, 100),
    (Overland, "danger"): (0, 6),
    (LineSpec, "current"): (0, 20),
    (Trek, "seen"): (0, 2**MAX_SIDE),
    (Trek, "progress"): (0, 2),
    (Trek, "marched"): (0, 10**6),
    (Day, "number"): (0, 10**7),
    (Sighting, "squares"): (0, 10_000),
    (CountryView, "columns"): (1, MAX_SIDE),
    (CountryView, "rows"): (1, MAX_SIDE),
}
# Earlier versions stored any number that was typed for these. They are only compared or shown.
_UNBOUNDED = {"score", "scores", "difficulty", "against"}
_LENGTHS: dict[tuple[type, str], int] = {
    (Adventure, "title"): 100,
    (AreaSpec, "gm_note"): LONGEST_NOTE,
    (Table, "seed"): 64,
    (Story, "flags"): LONGEST_FLAG,
    (Lingering, "name"): LONGEST_NAME,
    (Blast, "damage"): LONGEST_DAMAGE,
    (Blast, "save"): LONGEST_SAVE,
    (Npc, "name"): 80,
    (InlineRoll, "dice"): LONGEST_ROLL,
    (Creature, "name"): 80,
    (Creature, "label"): 8,
    (Creature, "marks"): 40,
    (Creature, "endings"): 40,
    (Ending, "save"): LONGEST_CHECK,
    (Concentration, "on"): 40,
    (CalledRoll, "check"): LONGEST_CHECK,
    (CalledRoll, "about"): 40,
}
# By a field's name. A command holds whatever was typed, which Discord stops at 6,000.
_TEXT, _NAMED_TEXT = 6000, {"name": 200, "label": 200, "title": 200, "portrait": 40_000}
_TYPED_TEXT = {"picture": 40_000}
_CELL_FIELDS = {"cell", "cells", "home", "origin", "trail", "doorway", "reach", "sounds", "at"}


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Unsound(complaint)


def vetted(value: Any) -> Iterator[Any]:
    """Check each field of a model and of all within it, and give those models as they pass."""
    pending = [value]
    while pending:
        model = pending.pop()
        for name in _fields_of(model):
            if (held := getattr(model, name)) is not None:
                pending += _vet_field(type(model), name, held)
        if isinstance(model, Item) and (model.row.slot or model.charges):
            # These never stack, so each would become an entry of its own.
            require(model.count <= _MOST_GEAR, "there is too much of one piece of gear")
        if isinstance(model, Said | Shown):
            _vet_rolls(model.rolls)
        yield model


def _fields_of(model: Any) -> Iterable[str]:
    if isinstance(model, Mutable):
        return [field.name for field in dataclasses.fields(model)]
    names: Iterable[str] = (
        type(model).model_fields if isinstance(model, BaseModel) else model._fields
    )
    return names


def _vet_rolls(rolls: tuple[InlineRoll, ...]) -> None:
    """Each is worked through again whenever it is shown."""
    most = max((len(each) for roll in rolls for each in (roll.faces, roll.totals)), default=0)
    require(len(rolls) <= MOST_ROLLS and most <= MOST_DICE, "a post has too many dice")


def _vet_field(kind: type, name: str, held: Any) -> list[Any]:
    kind = Sheet if issubclass(kind, Sheet) else kind
    key, what = (kind, name), f"{kind.__name__}.{name}"
    if rows := _ROWS.get(key):
        known([held] if isinstance(held, str) else held, rows, what, blank=key in _MAY_BE_BLANK)
    if rows := _ROWS_BY_KEY.get(key):
        known((each for each in held.values() if each is not None), rows, what)
    texts = _TYPED_TEXT if issubclass(kind, Command) else _NAMED_TEXT
    longest = _LENGTHS.get(key) or texts.get(name, _TEXT)
    cells = (-_FARTHEST, _FARTHEST) if name in _CELL_FIELDS and _is_plural(held) else None
    low, high = _RANGES.get(key) or cells or (-(2**63) + 1, 2**63 - 1)
    within = []
    for leaf in _leaves(held, what):
        if isinstance(leaf, str):
            require(len(leaf) <= longest, f"{what} has over {longest:,} characters")
        elif isinstance(leaf, int | float) and name in _UNBOUNDED:
            require(isinstance(leaf, int) or math.isfinite(leaf), f"{what} is not a number")
        elif isinstance(leaf, int | float):
            finite = isinstance(leaf, int) or (math.isfinite(leaf) and abs(leaf) <= _LATEST)
            require(finite and low <= leaf <= high, f"{what} is out of range")
        elif isinstance(leaf, BaseModel | Mutable | tuple):
            within.append(leaf)
    return within


def known(ids: Iterable[str], rows: Rows, what: str, *, blank: bool = False) -> None:
    table = rows()
    for key in ids:
        if key not in table and (key or not blank):
            raise Unsound(f"{what} is {quoted(key)}, which this version does not have")


def _is_plural(value: Any) -> bool:
    return isinstance(value, list | tuple | dict) and not hasattr(value, "_fields")


def _leaves(value: Any, what: str) -> Iterator[Any]:
    """A model or a named tuple is a leaf, since it has fields of its own."""
    if not _is_plural(value):
        yield value
        return
    require(len(value) <= MAX_CELLS, f"{what} has over {MAX_CELLS:,} entries")
    for each in (*value, *value.values()) if isinstance(value, Mapping) else value:
        if type(each) is int:
            yield each
        else:
            yield from _leaves(each, what)
