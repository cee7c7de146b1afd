"""A monster's turn. What it does follows from its tactic in assets/house/bestiary.yaml."""

from collections.abc import Callable

from engine.base.grid import Cell, around, distance, rectangle
from engine.catalog.bestiary import Tactic
from engine.catalog.powers import Power
from engine.catalog.tables import rule
from engine.mechanics.fights.hordes import crowd_around
from engine.mechanics.fights.monster_powers import best_power
from engine.mechanics.fights.movement import break_free, leap, stride
from engine.mechanics.fights.powers import unleash
from engine.mechanics.turn import Turn
from engine.model.state.body import Budget, is_able, is_down
from engine.model.state.creature import Creature
from engine.queries.fights.moves import jumps_for, landing
from engine.queries.fights.omens import is_big, shows_attacks
from engine.queries.fights.paths import Mover
from engine.queries.fights.surroundings import is_immersed
from engine.queries.fights.targeting import Angles
from engine.queries.senses.sight import in_line_of_any
from engine.queries.senses.visibility import tracked
from engine.queries.space import block, facing, gap, gap_from

_NEAR_ENOUGH = 2  # cells
_MOB = 7  # creatures, on the nine cells round a target
_SEARCH = 250  # cells that one monster will try in looking for a way
_FAR = 2.5  # times its speed; from farther off it just heads for the target
_MOST_ATTACKS = 8  # in one action
_COMFORT = 2  # an archer backs off from anyone this near
_BACK_OFF = 3.75  # metres: far enough to matter, and not so far as to start a chase


def take_legendary_action(turn: Turn, monster: Creature) -> None:
    if turn.world.fight and monster.id in turn.world.fight.omens:
        # Moving would spoil the attack that it has shown.
        return
    if powers := turn.rules.legendary_actions(monster):
        party = [one for one in turn.world.party_on(monster.level) if not is_down(one)]
        if quarry := tracked(turn.game, [monster], party):
            _Plot(turn, monster, quarry).out_of_turn(powers)


def use_on(turn: Turn, monster: Creature, power: Power, target: Creature) -> bool:
    """Bring one power into reach and use it, as a GM has chosen. Return whether it was used."""
    return _Plot(turn, monster, [target]).use(power, target)


def take_turn(turn: Turn, monster: Creature, quarry: list[Creature]) -> None:
    """Play a monster's turn. `quarry` are the characters that its band can make out."""
    band, tactic = turn.world.bands[monster.band], turn.rules.species(monster).tactic
    plot = _Plot(turn, monster, quarry)
    if band.beaten or turn.rules.flees(monster):
        plot.back_off(float("inf") if band.beaten else turn.rules.speed(monster), heedless=True)
    elif not quarry and band.goal:
        plot.hunt(band.goal)
    elif quarry:
        plot.fight(tactic)


def approach(turn: Turn, monster: Creature, goal: Cell) -> None:
    mover = Mover(turn.game, monster)
    path = mover.approach(goal, _SEARCH)
    stride(turn, mover, path, monster.effort.used.actions, None)


def hide(turn: Turn, monster: Creature, party: list[Creature]) -> bool:
    """Move a monster out of the party's sight, and return whether it got there."""
    mover = Mover(turn.game, monster)
    watched = in_line_of_any(mover.level, (one.cell for one in party))
    span = mover.footing.body.span
    nodes = mover.reach(turn.rules.actions)
    nook = next((node for node in nodes if watched.isdisjoint(block(node.cell, span))), None)
    return nook is not None and stride(turn, mover, nook.path(), turn.rules.actions, "away")


class _Plot:
    def __init__(self, turn: Turn, monster: Creature, quarry: list[Creature]) -> None:
        self.rules = turn.rules
        self.turn, self.monster, self.quarry = turn, monster, quarry
        self.spare = turn.rules.actions - turn.rules.attack_actions  # besides those of an attack
        self.mover = Mover(turn.game, monster, crowd=crowd_around(turn, monster))
        self.angles = Angles(turn.game, monster, self.mover.crowd)

    def fight(self, tactic: Tactic) -> None:
        monster, shy = self.monster, tactic in ("archer", "caster")
        if shy and min(gap(monster, one) for one in self.quarry) <= _COMFORT:
            self.back_off(_BACK_OFF)
        self._quickly()
        for _ in range(_MOST_ATTACKS if self.rules.has_upkeep else 1):
            before = monster.effort.made, monster.effort.used
            self.quarry = [one for one in self.quarry if self._is_standing(one)]
            if not (self.quarry and self._ready()):
                break
            if not self._casts():
                self._use_weapons(tactic, shy=shy)
            elif not self.rules.has_upkeep:
                return
            if (monster.effort.made, monster.effort.used) == before:
                break
        self._quickly()
        if tactic == "skirmisher" and not self.rules.has_a_turn(monster) and self._alive():
            self._slip_away()
            self.back_off(_BACK_OFF)

    def _is_standing(self, one: Creature) -> bool:
        """A GM may send a monster at the fallen, but it does not choose them for itself."""
        return self.turn.is_present(one) and not (self.monster.effort.made and is_down(one))

    def _use_weapons(self, tactic: Tactic, *, shy: bool) -> None:
        monster = self.monster
        targets = sorted(self.quarry, key=self._preference(tactic))
        engaged = any(gap(monster, one) <= 1 and is_able(one) for one in self.quarry)
        wet = is_immersed(self.turn.game, monster)
        powers = sorted(
            self.rules.ranked_weapons(monster, targets[0]),
            key=lambda power: (power.thrown and wet, self._shoots(power) != (shy and not engaged)),
        )
        targets = [one for one in targets if powers and self.rules.fits(monster, powers[0], one)]
        if targets:
            self._attack(powers, targets, flank=tactic == "pack" and not engaged)
        elif not monster.effort.made and not self._casts(idle=True):
            path = self._way_near(self.quarry[0])
            stride(self.turn, self.mover, path, self.spare, "closer")

    def _shoots(self, power: Power) -> bool:
        return power.ranged and not (power.reach and self.rules.counts_squares)

    def _spare_powers(self) -> list[Power]:
        """Return what it could use for no action."""
        if not (self.rules.has_upkeep and self._alive()) or self.monster.effort.done:
            return []
        powers = (p for p in self.rules.known_spells(self.monster) if p.timing in ("bonus", "free"))
        return [power for power in powers if self.rules.can_pay(self.monster, power)]

    def _quickly(self) -> None:
        powers = self._spare_powers()
        if powers and (pick := best_power(self.angles, powers, self.quarry)):
            unleash(self.turn, self.monster, pick.power, pick.target)

    def _slip_away(self) -> None:
        engaged = any(gap(self.monster, one) <= 1 for one in self.quarry)
        for power in self._spare_powers() if engaged else ():
            if "disengaged" in power.inflicts:
                unleash(self.turn, self.monster, power, self.monster)
                self.mover = Mover(self.turn.game, self.monster)
                return

    def _hurry(self, target: Creature) -> bool:
        """Use a leap, a dash or a teleport that takes no action. Return whether it teleported."""
        for power in self._spare_powers():
            if power.teleports or any(rider.move for rider in power.riders):
                aim = target.cell if power.teleports else self.monster
                unleash(self.turn, self.monster, power, aim)
                return bool(power.teleports)
        return False

    def out_of_turn(self, powers: list[Power]) -> None:
        """Take one legendary action: the best from here, or else one that moves it into reach."""
        if pick := best_power(self.angles, powers, self.quarry):
            unleash(self.turn, self.monster, pick.power, pick.target)
            return
        target = min(self.quarry, key=lambda one: gap(self.monster, one))
        for power in powers:
            if power.moves and power.hostile and self.rules.can_pay(self.monster, power):
                self.use(power, target)
                return

    def use(self, power: Power, target: Creature) -> bool:
        monster, effort = self.monster, self.monster.effort
        if power.ruling or not power.hostile:
            aim = target if power.hostile else target.cell if power.teleports else monster
            unleash(self.turn, monster, power, aim)
            return True
        own, path = effort.used, self._way_to(power, target, flank=False) or []
        if power.timing == "legendary":
            # It has only the movement that the action itself gives.
            effort.used = Budget(cost=self.mover.speeds.walk * (1 - power.moves))
        fits = self.mover.trimmed(path, effort.used.actions) == path
        if fits and not self._in_reach(power, target):
            stride(self.turn, self.mover, path, effort.used.actions, "closer")
        if power.timing == "legendary":
            effort.used = own
        if not (self._alive() and self.turn.is_present(target) and self._in_reach(power, target)):
            return False
        unleash(self.turn, monster, power, target)
        return True

    def _alive(self) -> bool:
        return self.turn.is_present(self.monster) and is_able(self.monster)

    def _ready(self) -> bool:
        return self.turn.is_present(self.monster) and self.rules.has_a_turn(self.monster)

    def _preference(self, tactic: Tactic) -> Callable[[Creature], tuple[float, ...]]:
        """Return a sort key for targets. Adjacent ones come first, since leaving them provokes."""
        monster, free = self.monster, self.rules.stat(self.monster, "nimble")

        def rank(one: Creature) -> tuple[float, ...]:
            away = gap(monster, one)
            allure = 0.0
            if tactic == "pack":
                allure = 3 * self.angles.is_beset(one) + 1 - self.rules.share_left(one)
            elif tactic in ("hunter", "archer", "caster"):
                allure = -self.rules.armour(one) / (1 if tactic == "hunter" else 3)
            return away > 1 and not free, away - allure

        return rank

    def _in_reach(self, power: Power, target: Creature) -> bool:
        return self.angles.reaches(power, self.monster.cell, self.monster.span, target)

    def _attack(self, powers: list[Power], targets: list[Creature], *, flank: bool) -> None:
        """Attack with the best weapon that can be brought into reach, or else close in."""
        first = powers[0]
        path: list[Cell] = []
        for target in targets:
            if self._in_reach(first, target) and not flank:
                self._strike([first], [target])
                return
            if (found := self._way_to(first, target, flank=flank)) is not None:
                path, targets = found, [target, *targets]
                break
        else:
            path = self._way_near(targets[0])
        if self.rules.stat(self.monster, "rooted") and self._strike(powers, targets):
            return
        # Between the attacks of one action it can still walk, but not dash.
        effort = self.monster.effort
        spare = effort.used.actions if effort.made else self.spare
        if self._spare_powers() and self.mover.trimmed(path, spare) != path:
            path = [] if self._hurry(targets[0]) else path
        short = self.mover.trimmed(path, spare)
        stride(self.turn, self.mover, short, spare, "closer")
        if self._ready() and not (self._casts() or self._strike(powers, targets)):
            if self.rules.has_upkeep and (self._casts(idle=True) or self.monster.effort.made):
                return
            rest = path[len(short) :] if short[-1:] in ([], [self.monster.cell]) else []
            if not rest and self._jumps_at(targets[0]):
                if self._ready():
                    self._strike(powers, targets)
                return
            stride(self.turn, self.mover, rest, self.rules.actions, None if short else "closer")

    def _jumps_at(self, target: Creature) -> bool:
        """Jump a gap that it cannot walk round. Return whether it tried. None dares a fire."""
        monster = self.monster
        if self.mover.speeds.walk < rule("crossing", "spry"):
            return False
        for onto, over in jumps_for(self.mover.level, monster):
            nearer = gap_from(onto, monster.span, target) < gap(monster, target)
            if nearer and not over.burns and landing(self.mover, onto):
                leap(self.turn, self.mover, onto)
                return True
        return False

    def _strike(self, powers: list[Power], targets: list[Creature]) -> bool:
        for power in powers:
            for target in targets:
                there = self.turn.is_present(target) and self._in_reach(power, target)
                if there and self.rules.fits(self.monster, power, target):
                    unleash(self.turn, self.monster, power, target)
                    return True
        return False

    def _way_to(self, power: Power, target: Creature, *, flank: bool) -> list[Cell] | None:
        """Return a path to attack from, or None if there is no room to reach this target."""
        if not self.mover.speeds.walk:
            return None
        if power.ranged or power.area:
            return self.mover.seek(
                target.cell, lambda cell: self._would_reach(power, cell, target), _SEARCH
            )
        if gap(self.monster, target) * self.mover.footing.cell_size > _FAR * self.mover.speeds.walk:
            return self._way_near(target) or None
        span, far = self.mover.footing.body.span, self.angles.farthest(power)
        (x, y), here = target.cell, self.monster.cell
        places = {
            cell
            for cell in rectangle((x - far - span + 1, y - far - span + 1), (x + far, y + far))
            if (cell == here or self.mover.can_stop(cell))
            and self._would_reach(power, cell, target)
        }
        roomy = {cell for cell in places if (s := self.mover.footing.spot(cell)) and not s.squeezed}
        behind = {cell for cell in roomy if flank and self.angles.flanks(cell, span, target)}
        for wanted in filter(None, (behind, roomy, places)):
            nearest = min(wanted, key=lambda cell: (distance(cell, here), cell))
            path = self.mover.seek(nearest, wanted.__contains__, _SEARCH)
            reached = (path[-1] if path else here) in wanted
            if reached and (wanted is places or self.mover.trimmed(path, self.spare) == path):
                return path
            if wanted == places:
                return path if reached else None
        return None

    def _would_reach(self, power: Power, cell: Cell, target: Creature) -> bool:
        spot = self.mover.footing.spot(cell)
        apart = spot is not None and gap_from(cell, spot.span, target) > 0
        return apart and spot is not None and self.angles.reaches(power, cell, spot.span, target)

    def _way_near(self, target: Creature) -> list[Cell]:
        """Return a path that gets near the target: behind a crowd, say, or to the nearest shore."""
        span, mover = self.monster.span, self.mover
        ring = around(target.cell, 1)
        mobbed = sum(bool(mover.standing(cell, 1)) for cell in ring) >= _MOB
        # Behind a deep crowd, the near side of it will do as well as a gap on the far side.
        room = mover.nearest_room(target.cell) if mobbed else 0
        enough = room + _NEAR_ENOUGH if room > _NEAR_ENOUGH else 0

        def arrived(cell: Cell) -> bool:
            return gap_from(cell, span, target) <= 2 or distance(cell, target.cell) <= enough

        # A search that made for the middle of a crowd would have to look through all of it.
        gap_in_it = mover.nearest_gap(target.cell, max(enough, _NEAR_ENOUGH)) if mobbed else None
        return mover.seek(gap_in_it or target.cell, arrived, _SEARCH // 2)

    def _casts(self, *, idle: bool = False) -> bool:
        spells = [s for s in self.rules.known_spells(self.monster) if s.timing == "action"]
        if not spells:
            return False
        left = self.rules.actions_left(self.monster)
        ready = (spell for spell in spells if spell.actions <= left or not spell.price)
        if shows_attacks(self.turn.game, self.monster):
            ready = (spell for spell in ready if not is_big(self.turn.game, spell))
        if pick := best_power(self.angles, ready, self.quarry, idle=idle):
            unleash(self.turn, self.monster, pick.power, pick.target)
        return pick is not None

    def hunt(self, goal: Cell) -> None:
        path = self.mover.approach(goal, _SEARCH)
        stride(self.turn, self.mover, path, self.rules.actions - 1, "closer")

    def back_off(self, metres: float, *, heedless: bool = False) -> None:
        """Move away from the party. Only a `heedless` monster risks an opportunity attack."""
        monster, routed = self.monster, metres == float("inf")
        threats = self.turn.world.party_on(monster.level)
        actions = self.spare if routed else monster.effort.used.actions
        if not threats or (heedless and not break_free(self.turn, monster, self.rules.actions)):
            return

        def clearance(cell: Cell) -> float:
            return min(distance(*facing(cell, monster.span, one)) for one in threats)

        # It stays where it can see them, which also spares the players a round of hide-and-seek.
        view = in_line_of_any(self.mover.level, (one.cell for one in self.quarry))
        nodes = (
            node
            for node in self.mover.reach(actions, metres)
            if heedless or not node.before or (not node.risk and node.cell in view)
        )
        best = max(nodes, key=lambda node: (clearance(node.cell), -node.risk))
        stride(self.turn, self.mover, best.path(), actions, None if routed else "away")
