"""The ground as one kind of body finds it: where it fits, and what each step costs.

It is worked out from tiles alone, so it serves a level, for monsters, and a chart, for the party.
"""

from typing import Literal, NamedTuple

from engine.base.grid import CORNERS, SIDES, STEP, Cell, Side, cells_for, side_towards
from engine.catalog.tables import Terrain, rule, terrains
from engine.catalog.vocabulary import DOOR, OPEN, Tile
from engine.game import Game
from engine.model.dungeon.level import Level
from engine.model.state.chart import Chart
from engine.model.state.creature import Creature
from engine.queries.routes.search import PLAIN_STEP, corner_free
from engine.queries.routes.water import can_swim
from engine.queries.space import block
from engine.rules.ruleset import Ruleset

Gait = Literal["walk", "swim", "climb"]
Doors = tuple[tuple[Cell, Side], ...]


class Frame(NamedTuple):
    span: int
    height: float
    monster: bool
    airborne: bool  # it flies, or is incorporeal
    ethereal: bool
    aquatic: bool
    swims: bool
    walks_on_water: bool
    wading: int  # the per cent of water's extra cost that it is spared


class Spot(NamedTuple):
    """What it is like to be in one place. For a large body, the worst of its cells."""

    span: int
    going: float  # 1 on plain ground
    gait: Gait
    elevation: float
    squeezed: int
    can_stop: bool


# Whoever has been thrown somewhere that they do not fit can still get out of it.
_WEDGED = Spot(1, 1, "walk", 0, 0, False)
_AHEAD = [(side, *STEP[side]) for side in SIDES]
_ASLANT = [(one, other, STEP[other][0], STEP[one][1]) for one, other in CORNERS]


class Step(NamedTuple):
    onto: Cell
    spot: Spot
    metres: float
    cost: float
    easy: float  # the cost, to someone who has found their footing
    doors: Doors


def frame_of(rules: Ruleset, creature: Creature, cell_size: float) -> Frame:
    size, aquatic = rules.size_of(creature), bool(rules.stat(creature, "aquatic"))
    trained = rule("swim", "wading") if rules.is_trained(creature, "swim") else 0
    return Frame(
        span=cells_for(size.space, cell_size),
        height=size.height,
        monster=creature.is_monster and not creature.unbarred,
        airborne=bool(rules.stat(creature, "flies") or rules.stat(creature, "incorporeal")),
        ethereal=creature.is_monster and bool(rules.stat(creature, "ethereal")),
        aquatic=aquatic,
        swims=aquatic or can_swim(rules, creature),
        walks_on_water=bool(rules.stat(creature, "water_walking")),
        wading=100 if aquatic else trained,
    )


def footing_for(game: Game, creature: Creature, ground: Level | Chart | None = None) -> "Footing":
    """Return a cached `Footing`. By default a monster uses the level, and a character the chart."""
    level = game.level(creature.level)
    ground = ground or (level if creature.is_monster else game.chart(creature.level))
    key = frame_of(game.rules, creature, level.spec.cell_size), game.table.settings.diagonal
    if key not in ground.derived:
        ground.derived[key] = Footing(ground, level, *key)
    footing: Footing = ground.derived[key]
    return footing


def place(creature: Creature, cell: Cell, spot: Spot) -> None:
    creature.cell, creature.span = cell, spot.span
    creature.elevation, creature.squeezed = spot.elevation, spot.squeezed


def settle_in_place(game: Game, creature: Creature) -> None:
    """Note the height and headroom of the cell that a creature has been put on."""
    if spot := footing_for(game, creature).spot(creature.cell):
        creature.elevation, creature.squeezed = spot.elevation, spot.squeezed


def spot_of(creature: Creature) -> Spot:
    """Describe where a creature is, in as much detail as an attack needs."""
    return Spot(creature.span, 1, "walk", creature.elevation, creature.squeezed, True)


class Footing:
    def __init__(self, ground: Level | Chart, level: Level, body: Frame, diagonal: float) -> None:
        self.body = body
        self.cell_size = level.spec.cell_size
        self.diagonal = diagonal
        self._ground = ground
        self._in_bounds = level.spec.in_bounds
        self._areas = level.spec.area_by_id
        self._spots: dict[Cell, Spot | None] = {}
        self._on_tiles: dict[Tile, Spot | None] = {}
        self._steps: dict[Cell, list[Step]] = {}
        # Most steps onto a cell cost the same from anywhere, so they are cached by cell and length.
        self._level_steps: dict[tuple[Cell, float], Step] = {}

    def spot(self, cell: Cell) -> Spot | None:
        if cell not in self._spots:
            span = self.body.span
            found = self._fit(cell, span, 0)
            self._spots[cell] = found or (self._fit(cell, -(-span // 2), 1) if span > 1 else None)
        return self._spots[cell]

    def steps(self, cell: Cell) -> list[Step]:
        if cell not in self._steps:
            self._steps[cell] = self._steps_from(cell)
        return self._steps[cell]

    def step(self, cell: Cell, onto: Cell) -> Step | None:
        for step in self.steps(cell):
            if step.onto == onto:
                return step
        return None

    def step_onto(self, cell: Cell, onto: Cell) -> Step | None:
        """Price a step whose walls and doors the caller has checked, sparing the other seven."""
        spot, length = self.spot(onto), 1 if side_towards(cell, onto) else self.diagonal
        return spot and self._step(self.spot(cell) or _WEDGED, onto, spot, length, ())

    def _fit(self, corner: Cell, span: int, squeezed: int) -> Spot | None:
        if span == 1 and not squeezed:
            return self._single(corner)
        spots = [self._single(cell) for cell in block(corner, span)]
        found = [spot for spot in spots if spot]
        if len(found) < len(spots) or not self._undivided(corner, span):
            return None
        worst = max(found, key=lambda spot: (spot.gait != "walk", spot.going))
        return worst._replace(
            span=span,
            squeezed=squeezed + max(spot.squeezed for spot in found),
            can_stop=all(spot.can_stop for spot in found),
        )

    def _undivided(self, corner: Cell, span: int) -> bool:
        return span == 1 or all(
            (cell[0] == corner[0] or self._face(cell, "west") == OPEN)
            and (cell[1] == corner[1] or self._face(cell, "north") == OPEN)
            for cell in block(corner, span)
        )

    def _face(self, cell: Cell, side: Side) -> str | None:
        tile = self._ground.tile(cell)
        return tile.side(side) if tile else None

    def _single(self, cell: Cell) -> Spot | None:
        tile = self._ground.tile(cell)
        if tile in self._on_tiles:
            return self._on_tiles[tile]
        if tile is None or terrains()[tile.terrain].opaque:
            inside = self.body.ethereal and self._in_bounds(cell)
            return Spot(1, 1, "walk", 0, 0, False) if inside else None
        spot = self._on_tiles[tile] = self._on(tile)
        return spot

    def _on(self, tile: Tile) -> Spot | None:
        body, terrain, area = self.body, terrains()[tile.terrain], self._areas.get(tile.area)
        headroom = (area and area.ceiling) or body.height
        if (area and area.sanctuary and body.monster) or headroom * 2 < body.height:
            return None
        if terrain.looms:
            return Spot(1, 1, "walk", 0, 0, False) if body.ethereal else None
        low = int(headroom < body.height)
        if body.airborne or (terrain.water and body.walks_on_water):
            return Spot(1, 1, "walk", 0, low, True)
        if terrain.top and not terrain.step:
            return Spot(1, 1, "climb", terrain.top, low, not terrain.narrow)
        if terrain.step is None or (terrain.water == "swim" and not body.swims):
            return None
        afloat = terrain.water == "swim" or (terrain.water and body.aquatic)
        return Spot(1, self._going(terrain), "swim" if afloat else "walk", terrain.rise, low, True)

    def _going(self, terrain: Terrain) -> float:
        extra = (terrain.step or PLAIN_STEP) / PLAIN_STEP - 1
        spared = self.body.wading if terrain.water == "wade" or self.body.aquatic else 0
        return 1 + extra * (100 - spared * bool(terrain.water)) / 100

    def _steps_from(self, cell: Cell) -> list[Step]:
        here, tile = self.spot(cell) or _WEDGED, self._ground.tile(cell)
        if here.span == 1 and tile and not self.body.ethereal:
            return self._small_steps(cell, here, tile)
        return self._any_steps(cell, here)

    def _any_steps(self, cell: Cell, here: Spot) -> list[Step]:
        (x, y), found = cell, []
        for side, dx, dy in _AHEAD:
            if there := self.spot(onto := (x + dx, y + dy)):
                doors = self._doors(cell, min(here.span, there.span), side)
                if doors is not None:
                    found.append(self._step(here, onto, there, 1, doors))
        for one, other, dx, dy in _ASLANT:
            there = self.spot(onto := (x + dx, y + dy))
            if there and self._may_cut(cell, min(here.span, there.span), one, other):
                found.append(self._step(here, onto, there, self.diagonal, ()))
        return found

    def _small_steps(self, cell: Cell, here: Spot, tile: Tile) -> list[Step]:
        """A faster `_any_steps` for a body of one cell, which checks its own walls first."""
        (x, y), found, known = cell, [], self._level_steps.get
        for (side, dx, dy), face in zip(_AHEAD, tile.sides, strict=True):
            onto = x + dx, y + dy
            if face == OPEN and (step := known((onto, 1))):
                found.append(step)
            elif face in (OPEN, DOOR) and (there := self.spot(onto)):
                doors = ((cell, side),) if face == DOOR else ()
                found.append(self._step(here, onto, there, 1, doors))
        for one, other, dx, dy in _ASLANT:
            if corner_free(self._ground, cell, one, other):
                if step := known((onto := (x + dx, y + dy), self.diagonal)):
                    found.append(step)
                elif there := self.spot(onto):
                    found.append(self._step(here, onto, there, self.diagonal, ()))
        return found

    def _doors(self, corner: Cell, span: int, side: Side) -> Doors | None:
        """Return the doors in the way of a step, or None if a wall is in the way."""
        doors: Doors = ()
        for cell in block(corner, span):
            face = self._face(cell, side)
            if face == DOOR:
                doors += ((cell, side),)
            elif face != OPEN and not self.body.ethereal:
                return None
        return doors

    def _may_cut(self, corner: Cell, span: int, one: Side, other: Side) -> bool:
        if span == 1:
            return corner_free(self._ground, corner, one, other)
        return all(corner_free(self._ground, cell, one, other) for cell in block(corner, span))

    def _step(self, here: Spot, onto: Cell, to: Spot, length: float, doors: Doors) -> Step:
        if doors or to.gait == "climb":
            return self._priced(here, onto, to, length, doors)
        step = self._level_steps.get((onto, length))
        if step is None:
            step = self._level_steps[onto, length] = self._priced(here, onto, to, length, ())
        return step

    def _priced(self, here: Spot, onto: Cell, to: Spot, length: float, doors: Doors) -> Step:
        metres = self.cell_size * length
        # Only a climb adds its height, since a slope's rise is already in its `going`.
        if to.gait == "climb":
            metres += max(to.elevation - here.elevation, 0)
        easy = metres * rule("squeezing", "cost") ** to.squeezed if to.squeezed else metres
        cost = easy * to.going
        # Sure footing does not help in deep water.
        return Step(onto, to, metres, cost, cost if to.gait == "swim" else easy, doors)
