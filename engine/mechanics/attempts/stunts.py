"""What each of the general stunts does."""

from collections.abc import Sequence

from engine.base.grid import Cell, cell_name, edge_key, parse_cell_name
from engine.catalog.attempts import stunt_tables
from engine.catalog.effects import Afflict, Damage, Effect
from engine.catalog.tables import rule
from engine.mechanics.attempts.rolling import attempt
from engine.mechanics.creatures.bands import earn, provoke
from engine.mechanics.discovery.secrets import hidden_in, look_for, reveal
from engine.mechanics.effects.applying import Scope, apply_effects
from engine.mechanics.fights.ending import scatter
from engine.mechanics.fights.starting import fall_upon
from engine.mechanics.monsters.first_sight import break_cover
from engine.mechanics.monsters.morale import give_way
from engine.mechanics.monsters.noise import make_noise
from engine.mechanics.monsters.reactions import STANCES, roll_reaction, take_stance
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.game_time import MINUTE
from engine.model.state.creature import Creature
from engine.queries.attempts.stunts import Stunt, beside, row_for
from engine.queries.attempts.things import Surroundings
from engine.queries.attempts.words import stem
from engine.queries.senses.perception import look_around
from engine.queries.senses.sight import in_line_of_sight
from engine.queries.space import cells_of
from engine.queries.things.doors import doors_near

_A_THROW = 6  # cells


def befall(
    turn: Turn, near: Surroundings, monsters: list[Creature], effects: Sequence[Effect]
) -> None:
    """Do something to monsters. Outside a fight that starts one, in which they may be surprised."""
    for monster in monsters:
        if not turn.world.bands[monster.band].fighting:
            fall_upon(turn, near.group, monster)
        provoke(turn, monster)
    if monsters:
        scope = Scope(
            near.group, near.level.ref, near.actor.cell, list(monsters), source=near.actor
        )
        apply_effects(turn, effects, scope)


def _harm(dice: str, kind: str) -> Damage:
    return Damage(damage=dice, kind=kind)


def _for(rounds: int, condition: str) -> Afflict:
    return Afflict(condition=condition, lasts=f"{rounds} round")


class Trick:
    def __init__(self, turn: Turn, near: Surroundings, stunt: Stunt) -> None:
        self.turn, self.near, self.stunt = turn, near, stunt
        self.actor, self.group, self.level = near.actor, near.group, near.level
        self.here = near.rooms[0].id if near.rooms else cell_name(near.actor.cell)

    def play(self) -> None:
        row = row_for(self.turn.game, self.stunt.deed)
        assert row
        passed = attempt(self.turn, self.actor, self.stunt, row.check)
        self.turn.show(events.Told(text=row.won if passed else row.lost), self.group)
        if foe := next((m for m in self.near.monsters if f"@{m.label}" == self.stunt.on), None):
            self.turn.world.bands[foe.band].tried.append(f"stunt {self.stunt.deed}")
            (self._in_a_fight if self.turn.world.fight else self._on_a_band)(foe, passed=passed)
            return
        others = {
            "tip": self._tip, "burn": self._burn, "scorch": self._scorch, "toss": self._toss,
            "climb": self._climb, "barricade": self._barricade, "venture": self._venture,
        }  # fmt: skip
        others[self.stunt.deed](passed=passed)

    def _in_a_fight(self, foe: Creature, *, passed: bool) -> None:
        dice, band = self.stunt.dice, self.turn.world.bands[foe.band]
        if self.stunt.deed == "calm":
            if passed:
                seen = [one for one in self.near.monsters if one.band == band.id]
                take_stance(self.turn, self.group, band, seen, "indifferent")
                band.fighting = band.stung = False
            return
        results: dict[str, list[Effect]] = {
            "distract": [_for(1, "surprised")],
            "frighten": [_for(2, "frightened")],
            "throw": [_harm(dice, self._blunt), _for(1, "dazed")],
            "improvise": [_harm(dice, self._blunt), _for(2, "prone")],
            "ignite": [_harm(dice, "fire"), _for(2, "burning")],
        }
        befall(self.turn, self.near, [foe], results[self.stunt.deed] if passed else [])

    @property
    def _blunt(self) -> str:
        return "bludgeoning" if self.turn.rules.counts_squares else "crushing"

    def _on_a_band(self, foe: Creature, *, passed: bool) -> None:
        turn, deed, band = self.turn, self.stunt.deed, self.turn.world.bands[foe.band]
        seen = [one for one in self.near.monsters if one.band == band.id]
        if deed == "throw":
            self._in_a_fight(foe, passed=passed)
        elif deed == "frighten" and passed:
            give_way(turn, band, surrender=False)
            for monster in turn.world.monsters(band):
                scatter(turn, monster)
        elif deed == "calm" and passed:
            take_stance(turn, self.group, band, seen, "indifferent")
            earn(turn, seen)
        elif passed:
            band.noticed, band.aware, band.goal = False, False, None
            band.busy_until = turn.world.clock + rule("stunts", "minutes") * MINUTE
            earn(turn, seen, 0.5 * (deed != "steal"))
        else:
            stance = band.stance or roll_reaction(turn, band)
            worse = STANCES[max(STANCES.index(stance) - (deed in ("distract", "calm")), 0)]
            take_stance(
                turn, self.group, band, seen, "attacks" if deed in ("frighten", "steal") else worse
            )

    @property
    def _cell(self) -> Cell:
        cell = parse_cell_name(self.stunt.on)
        assert cell
        return cell

    def _wreck(self, into: str, effects: Sequence[Effect], noise: str) -> None:
        turn, cell = self.turn, self._cell
        caught = beside(self.near, cell)
        for monster in turn.world.monsters_on(self.level.ref):
            if cell in cells_of(monster) and monster.id in turn.world.bands[monster.band].under:
                # It was no piece of furniture.
                break_cover(turn, monster)
                provoke(turn, monster)
                return
        self.level.set_terrain(cell, into)
        look_around(turn.game, self.level.ref, also=[cell])
        befall(turn, self.near, caught, effects)
        make_noise(turn, self.level.ref, cell, noise, self.group)

    def _tip(self, *, passed: bool) -> None:
        if not passed:
            self.level.overlay.found.append(f"tip {self.stunt.on} {self.actor.id}")
            return
        spills = stunt_tables().props[self.near.furniture[self._cell].id].spills
        blow = _harm(self.stunt.dice, "fire" if spills else self._blunt)
        self._wreck("wreckage", [blow, _for(2, "burning" if spills else "prone")], "kick")

    def _burn(self, *, passed: bool) -> None:
        self._wreck(
            "scorched_ground", [_harm(self.stunt.dice, "fire"), _for(1, "burning")], "force"
        )

    def _scorch(self, *, passed: bool) -> None:
        self.level.overlay.found.append(f"burnt {self.here} {stem(self.stunt.on)}")
        make_noise(self.turn, self.level.ref, self.actor.cell, "force", self.group)

    def _toss(self, *, passed: bool) -> None:
        turn, level = self.turn, self.level
        level.overlay.found.append(f"toss {self.here}")
        ahead = in_line_of_sight(level, self.actor.cell, _A_THROW)
        seen = [cell for cell in ahead if self.near.chart.tile(cell)] if passed else []
        for secret, cell in hidden_in(level, seen).items():
            if secret.kind == "trap" and level.spec.trap(secret.key).trigger != "open":
                reveal(turn, self.group, secret, cell, self.actor.name)
        make_noise(turn, level.ref, self.actor.cell, "door", self.group)

    def _venture(self, *, passed: bool) -> None:
        """An idea that no rule covers is worth a roll, once in each room."""
        self.level.overlay.found.append(f"venture {self.here} {self.actor.id}")
        if passed:
            scope = Scope(self.group, self.level.ref, self.actor.cell, [self.actor])
            apply_effects(self.turn, [Afflict(condition="blessed", lasts="10 minutes")], scope)

    def _climb(self, *, passed: bool) -> None:
        self.level.overlay.found.append(f"climb {self.here} {self.actor.id}")
        if not passed:
            scope = Scope(self.group, self.level.ref, self.actor.cell, [self.actor])
            apply_effects(self.turn, [_harm("1d4", self._blunt)], scope)
        elif not look_for(self.turn, self.group, self.near.reach, "thorough"):
            self.turn.show(events.FoundNothing(), self.group)

    def _barricade(self, *, passed: bool) -> None:
        turn, level = self.turn, self.level
        near = next(d for d in doors_near(turn.game, self.group) if d.handle == self.stunt.on)
        key = edge_key(*near.way)
        door = level.door(key)
        standing = {cell for one in turn.world.creatures_on(level.ref) for cell in cells_of(one)}
        if not passed:
            level.overlay.found.append(f"barricade {key} {self.actor.id}")
            make_noise(turn, level.ref, self.actor.cell, "force", self.group)
        elif door and door.spec.doorway not in standing:
            shut = level.change_door(key, position="closed", wedged=True, barricaded=True)
            self.near.chart.notes.doors[key] = shut.look()
            look_around(turn.game, level.ref, also=[near.way.cell, near.way.beyond])
