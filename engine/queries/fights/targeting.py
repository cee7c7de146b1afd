"""Where a power can reach from, whom it catches, and what position adds to the roll."""

import math
from collections.abc import Iterable
from functools import cached_property
from itertools import filterfalse
from operator import attrgetter

from engine.base.cell_sets import Cells
from engine.base.grid import (
    CORNERS,
    SIDES,
    Cell,
    Side,
    between,
    cells_for,
    distance,
    edge_key,
    within,
)
from engine.catalog.goods import item_kinds
from engine.catalog.powers import Power
from engine.catalog.tables import light_kinds, terrains
from engine.game import Game
from engine.model.areas import Template
from engine.model.dungeon.air import UNSEEABLE
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.queries.areas.shapes import covered, is_ahead, wall
from engine.queries.fights.crowds import Crowd
from engine.queries.fights.surroundings import concealment, cover_from_the_ground, is_in_deep
from engine.queries.monsters.bands import is_foe
from engine.queries.movement.footing import Spot
from engine.queries.senses.charted_sight import survey_of
from engine.queries.senses.light import Lighting, Senses
from engine.queries.senses.perception import lighting, senses_of
from engine.queries.senses.shadows import SIGHT_RANGE
from engine.queries.senses.sight import Screened, in_line_of_any, in_line_of_sight
from engine.queries.senses.visibility import DARK
from engine.queries.space import (
    adjoining,
    block,
    by_cell,
    cells_apart,
    cells_of,
    facing,
    gap,
    gap_from,
    nearest_cell,
)
from engine.rules.ruleset import Ruleset
from engine.rules.terms import Edges, Situation

# Lines from a target are cast this far once, and then serve every weapon and spell.
_SIGHT = 18
# The edges that are the same wherever the attacker stands.
_ANYWHERE = ("helpless", "prone", "pack", "size", "wind")


class Angles:
    """One creature's lines of attack, with the other creatures that it knows of."""

    def __init__(self, game: Game, user: Creature, others: list[Creature] | Crowd) -> None:
        # A crowd has them by cell as well, which spares looking through a whole horde.
        self._at: dict[Cell, list[Creature]] | None
        others, self._at = others if isinstance(others, Crowd) else (others, None)
        self.rules = game.rules
        self.game, self.user, self.others = game, user, others
        self.level = game.level(user.level)
        self._beside: dict[tuple[Cell, int], list[Creature]] = {}

    @cached_property
    def friends(self) -> list[Creature]:
        return self._side(monsters=self.user.is_monster)

    @cached_property
    def foes(self) -> list[Creature]:
        if self._at is not None and self.user.is_monster:
            return self.game.world.party_on(self.level.ref)
        return self._side(monsters=not self.user.is_monster)

    def _side(self, *, monsters: bool) -> list[Creature]:
        return list((filter if monsters else filterfalse)(attrgetter("species"), self.others))

    def _friends_beside(self, target: Creature) -> list[Creature]:
        if (place := (target.cell, target.span)) not in self._beside:
            if self._at is None:
                near = adjoining(target, self.others)
            else:
                ring = block((target.cell[0] - 1, target.cell[1] - 1), target.span + 2)
                near = [one for cell in ring for one in self._at.get(cell, ())]
            self._beside[place] = [one for one in near if one.is_monster == self.user.is_monster]
        return self._beside[place]

    @cached_property
    def _eyes(self) -> Senses | None:
        return None if self.rules.stat(self.user, "blind") else senses_of(self.rules, self.user)

    @cached_property
    def _light(self) -> Lighting:
        return lighting(self.game, self.level.ref)

    @cached_property
    def _survey(self) -> Screened:
        if self.level.spec.sight_lines:
            # A chart has only cells, and would deny a shot along a slanting wall that is clear.
            return self.level
        return survey_of(self.game.chart(self.level.ref))

    def cells(self, metres: float) -> int:
        return cells_for(metres, self.level.spec.cell_size)

    def farthest(self, power: Power) -> int:
        if power.ranged:
            return min(self.cells(power.range), SIGHT_RANGE)
        if power.area:
            return min(self.cells(power.size), SIGHT_RANGE)
        if self.rules.counts_squares:
            return 1
        # A character can always strike over a friend; a monster needs a long weapon.
        strike = power.hostile and power.larger is None
        return 2 if strike and (power.reach or not self.user.is_monster) else 1

    def reaches(self, power: Power, origin: Cell, span: int, target: Creature) -> bool:
        if target is self.user:
            return True
        own, theirs = facing(origin, span, target)
        if power.thrown and is_in_deep(self.rules, self.level, self.user, own):
            return False
        farthest, away = self.farthest(power), gap_from(origin, span, target)
        if power.ranged and self.rules.counts_squares:
            near = self.apart(own, theirs) <= farthest
        elif power.ranged or power.area:
            near = within(own, theirs, farthest)
        else:
            near = away <= 1 or (away <= farthest and self._over_a_friend(own, theirs))
        return near and self._has_line(origin, span, target, farthest)

    def apart(self, own: Cell, theirs: Cell) -> int:
        return int(cells_apart(own, theirs, self.game.table.settings.diagonal))

    def _over_a_friend(self, own: Cell, theirs: Cell) -> bool:
        middle = between(own, theirs)[0]
        return any(middle in cells_of(friend) and is_able(friend) for friend in self.friends)

    def _has_line(self, origin: Cell, span: int, target: Creature, farthest: int) -> bool:
        if self.user.is_monster:
            radius = farthest + span if target.is_monster else None
            clear = self._cast(self.level, target.cell, radius)
            return not clear.isdisjoint(block(origin, span))
        if origin == self.user.cell:
            return not self._cast(self.level, origin, None).isdisjoint(cells_of(target))
        return origin in in_line_of_any(self._survey, cells_of(target), max(farthest + 1, _SIGHT))

    @staticmethod
    def _cast(ground: Screened, cell: Cell, radius: int | None) -> Cells:
        return in_line_of_sight(ground, cell, radius) if radius else in_line_of_sight(ground, cell)

    def area(self, power: Power, origin: Cell, span: int, aim: Cell) -> list[Cell]:
        return sorted(self.covered(power, origin, span, aim))

    def covered(
        self, power: Power, origin: Cell, span: int, aim: Cell, among: set[Cell] | None = None
    ) -> Iterable[Cell]:
        """An area's cells. While it is only being planned, a character goes by the chart."""
        planned = not self.user.is_monster and origin != self.user.cell
        ground: Screened = self._survey if planned else self.level
        size = min(self.cells(power.size), SIGHT_RANGE)
        if power.area == "burst":
            centres = [aim] if power.ranged else block(origin, span)
            return in_line_of_any(ground, centres, size)
        start = nearest_cell(origin, span, aim)
        if power.area == "cube":
            towards = None if power.ranged else (aim[0] - start[0], aim[1] - start[1])
            at = aim if power.ranged else start
            square = Template(shape="square", metres=size, cell=at, aim=towards)
            return covered(ground, square, 1)
        if power.area == "line" and power.ranged:
            return wall(ground, start, aim, size)
        clear = self._cast(ground, start, size)
        cells = set(clear if among is None else clear & among).difference(block(origin, span))
        return (cell for cell in cells if is_ahead(power.area or "cone", start, aim, cell))

    def caught(self, power: Power, origin: Cell, cells: Iterable[Cell]) -> list[Creature]:
        covered = set(cells)
        if not power.hostile:
            pool = [self.user, *self.friends]
        else:
            pool = self.foes if power.spares else self.others
            if power.ranged and self.rules.counts_squares and not power.spares:
                pool = [*pool, self.user]
        return [
            one
            for one in pool
            if not covered.isdisjoint([origin] if one is self.user else cells_of(one))
            and (not power.only or self.rules.has_tag(one, power.only))
            and self.rules.fits(self.user, power, one)
        ][: power.targets if power.targets > 1 else None]

    def further(self, power: Power, origin: Cell, first: Creature) -> list[Creature]:
        """Return the others that a power could go on to from its first target, nearest first."""
        world, user = self.game.world, self.user
        if power.hostile:
            pool = [
                one
                for one in self.foes
                if is_able(one) and is_foe(world, one if one.is_monster else user)
            ]
        else:
            pool = [
                one for one in (user, *self.friends) if one.lost.get("health") or not power.heals
            ]
        found = (
            one
            for one in pool
            if one is not first and suits(self.rules, power, user, one)
            if self.reaches(power, origin, user.span, one)
        )
        held = set(power.inflicts)
        return sorted(found, key=lambda one: (not held.isdisjoint(one.conditions), gap(first, one)))

    def situation(self, power: Power, origin: Cell, spot: Spot, target: Creature) -> Situation:
        """Survey an attack from `origin`, for the rules to judge."""
        level, user = self.level, self.user
        own, theirs = facing(origin, spot.span, target)
        dazzling = self.rules.stat(user, "light_sensitive") or level.ambient(own) == "blinding"
        dazzling = dazzling or (self.rules.counts_squares and user.is_monster)
        found = Situation(
            cells=int(distance(own, target.cell)),
            screened=self.has_cover(own, theirs),
            cover=cover_from_the_ground(self.rules, level, own, target, theirs),
            beset=self.is_beset(target),
            light=lighting(self.game, level.ref).level_at(own) if dazzling else "dim",
            in_deep=is_in_deep(self.rules, level, user, own),
            target_in_deep=is_in_deep(self.rules, level, target, target.cell),
            cell_size=level.spec.cell_size,
        )
        if self.rules.counts_squares:
            found = self._counted(found, power, own, theirs, target)
        if not power.is_aimed:
            return found
        veil = self._veil(own, theirs)
        # Water that already gives cover is not counted a second time.
        surface = found.in_deep != found.target_in_deep and not found.cover
        concealed = 0 if veil is None else max(veil, int(surface))
        found = found._replace(unseen=veil is None, concealment=concealed)
        if power.ranged:
            near = (foe for foe in self.foes if gap_from(origin, spot.span, foe) <= 1)
            return found._replace(
                crowded=any(is_able(f) and not self.rules.stat(f, "off_guard") for f in near)
            )
        adjacent = gap_from(origin, spot.span, target) <= 1
        return found._replace(
            adjacent=adjacent,
            higher=spot.elevation > target.elevation,
            vantage=level.terrain(own).vantage,
            flanking=adjacent and self.flanks(origin, spot.span, target),
        )

    def _counted(
        self, found: Situation, power: Power, own: Cell, theirs: Cell, target: Creature
    ) -> Situation:
        fight, sky = self.game.world.fight, self.level.sky_light
        blind_to_it = power.is_rolled and Angles(self.game, target, [])._veil(theirs, own) is None
        return found._replace(
            metres=self.apart(own, theirs) * found.cell_size,
            adjacent=self.apart(own, theirs) <= 1,
            unnoticed=blind_to_it,
            sunlit=bool(sky and not sky.night and not self.level.terrain(own).roofed),
            first_round=fight is not None and fight.round <= 1,
            reacts=self.game.table.player(target.player).orders.react,
        )

    def can_hide(self) -> bool:
        """Whether the user has cover or darkness between it and every foe."""
        for foe in filter(is_able, self.foes):
            own, theirs = facing(self.user.cell, self.user.span, foe)
            seen = Angles(self.game, foe, [])._veil(theirs, own) is not None
            behind = cover_from_the_ground(self.rules, self.level, theirs, self.user, own)
            if seen and not (behind or self.is_sheltered(own, foe)):
                return False
        return True

    def ceiling(
        self, power: Power, origin: Cell, spot: Spot, target: Creature, elsewhere: Edges
    ) -> float:
        """Return an upper bound for the edges from `origin`, given those from another place."""
        above = spot.elevation > target.elevation
        if self._aquatic or (
            not power.ranged and (above or self.flanks(origin, spot.span, target))
        ):
            return math.inf
        return sum(elsewhere.get(name, 0) for name in _ANYWHERE)

    @cached_property
    def _aquatic(self) -> bool:
        return bool(self.rules.stat(self.user, "aquatic"))

    def is_beset(self, target: Creature) -> bool:
        return any(map(is_able, self._friends_beside(target)))

    def flanks(self, origin: Cell, span: int, target: Creature) -> bool:
        own, theirs = facing(origin, span, target)
        for friend in self._friends_beside(target):
            if is_able(friend):
                other, near = facing(friend.cell, friend.span, target)
                if sum((own[i] - theirs[i]) * (other[i] - near[i]) for i in (0, 1)) < 0:
                    return True
        return False

    def _veil(self, own: Cell, theirs: Cell) -> int | None:
        """Grade how well a cell is concealed from the user, or give None if it cannot be seen."""
        if self._eyes is None:
            return None
        light = self._light.seems(theirs, own, self._eyes)
        hidden = concealment(self.level, own, theirs)
        if light in DARK or hidden >= UNSEEABLE:
            return None
        smoke = any(
            each.effect.conceals and each.level == self.level.ref and theirs in each.cells
            for each in self.game.world.anchored.values()
        )
        return hidden or int(light == "dim" or smoke)

    def makes_out(self, origin: Cell, target: Creature) -> bool:
        """Whether the user would see the target from `origin`, counting its own light."""
        own, theirs = facing(origin, 1, target)
        lamp = (
            light_kinds().get(item_kinds()[self.user.light].light or "")
            if self.user.light
            else None
        )
        lit = lamp is not None and within(own, theirs, self.cells(lamp.dim))
        return self._eyes is not None and (lit or self._veil(own, theirs) is not None)

    def is_sheltered(self, cell: Cell, foe: Creature) -> bool:
        own, theirs = facing(cell, 1, foe)
        hidden = own not in self._cast(self._survey, theirs, _SIGHT)
        return hidden or self.has_cover(theirs, own, [])

    def has_cover(self, own: Cell, theirs: Cell, screen: list[Creature] | None = None) -> bool:
        """Whether whoever is at `theirs` is partly hidden from `own`.

        Nobody is hindered by what they stand right behind, nor by their own friends.
        """
        line = [cell for cell in between(own, theirs) if distance(cell, own) > 1.5]
        if line:
            bodies = by_cell(self.foes if screen is None else screen)
            if any(self.level.terrain(cell).obstacle or cell in bodies for cell in line):
                return True
        return self.is_barred(own, theirs) or self._round_a_corner(own, theirs)

    def is_barred(self, own: Cell, theirs: Cell) -> bool:
        """Whether a window or a closed gate, which does not stop attacks, lies between."""
        for cell in (*between(own, theirs), theirs):
            if not any(self.level.tile(cell).sides):
                continue
            for side in _sides_towards(cell, own):
                face = terrains().get(self.level.tile(cell).side(side))
                if face and face.clear:
                    return True
                door = self.level.door(edge_key(cell, side))
                if door and door.closed and not door.kind.opaque:
                    return True
        return False

    def _round_a_corner(self, own: Cell, theirs: Cell) -> bool:
        sides = _sides_towards(theirs, own)
        if len(sides) < 2 or distance(own, theirs) < 2:
            return False
        walled = any(self.level.screens.around(theirs) >> SIDES.index(side) & 1 for side in sides)
        return walled or bool(
            self.level.tile(theirs).pillars >> CORNERS.index((sides[0], sides[1])) & 1
        )


def suits(rules: Ruleset, power: Power, user: Creature, target: Creature) -> bool:
    """Whether a power can be used on such a creature at all."""
    too_big = (
        power.larger is not None
        and rules.size_of(target).rank > rules.size_of(user).rank + power.larger
    )
    kind = not power.only or rules.has_tag(target, power.only)
    return not too_big and kind and rules.fits(user, power, target)


def _sides_towards(cell: Cell, other: Cell) -> tuple[Side, ...]:
    dx, dy = other[0] - cell[0], other[1] - cell[1]
    ways: dict[Side, bool] = {"north": dy < 0, "south": dy > 0, "east": dx > 0, "west": dx < 0}
    return tuple(side for side, faces in ways.items() if faces)
