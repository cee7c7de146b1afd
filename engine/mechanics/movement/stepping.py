"""The checks of one step: getting away, keeping one's feet, and being borne by the ground."""

from dataclasses import dataclass, field

from engine.catalog.tables import rule
from engine.mechanics.creatures.falling import fall
from engine.mechanics.creatures.harm import afflict, cure
from engine.mechanics.creatures.ice import try_the_ice
from engine.mechanics.creatures.lights import put_out
from engine.mechanics.movement.swimming import must_swim, stroke
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.events.record import Check
from engine.model.game_time import ROUND
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.movement.bonds import bonds_of
from engine.queries.routes.search import PLAIN_STEP
from engine.queries.routes.water import is_swimming

# After this many failures in a row, a walker is taken to have floundered on anyway.
MOST_TRIES = 30


@dataclass
class _Told:
    """The results that have been told during a walk, where each is worth saying only once."""

    results: set[tuple[str, str, bool]] = field(default_factory=set)


def failures_to_leave(turn: Turn, creature: Creature, tries: int = MOST_TRIES) -> int:
    """Roll for what a creature must do to leave its cell, and count the tries that failed."""
    if not turn.rules.runs("checks") or not is_able(creature):
        return 0
    failures = failures_to_break_free(turn, creature, tries)
    if must_swim(turn.game, creature):
        return failures + stroke(turn, creature, tries)
    return failures + _failures_to_cling(turn, creature, tries)


def failures_to_break_free(turn: Turn, creature: Creature, tries: int) -> int:
    """Struggle out of a web or a grip, if one holds the creature."""
    if not turn.rules.stat(creature, "rooted"):
        return 0
    dice, bonds = turn.game.dice("struggle", creature.id), bonds_of(turn.rules, creature)
    if bonds is None:
        return tries
    needed = max(bonds.values(), default=rule("maneuvers", "escape"))
    for failures in range(tries):
        rolled = turn.rules.check(dice, creature, "struggle", needed)
        if rolled.passed or turn.world.fight:
            _tell(turn, creature, "struggle", rolled)
        if rolled.passed:
            for key in bonds:
                cure(turn, creature, key)
            return failures
    return tries


def _failures_to_cling(turn: Turn, creature: Creature, tries: int) -> int:
    ground = turn.game.level(creature.level).terrain(creature.cell)
    if ground.cling is None or creature.effort.balanced:
        return 0
    failures = failures_to_climb(turn, creature, "cling", ground.cling, tries)
    creature.effort.balanced = failures < tries
    return failures


def failures_to_climb(
    turn: Turn, creature: Creature, task: str, difficulty: int | None, tries: int, edge: int = 0
) -> int:
    if not difficulty or _is_exempt(turn, creature) or turn.rules.stat(creature, "climb_speed"):
        return 0
    dice = turn.game.dice("climb", creature.id)
    for failures in range(tries):
        rolled = turn.rules.check(dice, creature, "climb", difficulty, edge)
        if rolled.passed or turn.world.fight:
            _tell(turn, creature, task, rolled)
        if rolled.passed:
            return failures
    return tries


def keeps_its_feet(turn: Turn, creature: Creature, *, striking: bool = False) -> bool:
    """Roll for balance, at most once a round, and return whether the creature stays upright.

    Running calls for the roll, and so does a step on treacherous ground or a blow on steep stairs.
    """
    level, effort = turn.game.level(creature.level), creature.effort
    ground = level.terrain(creature.cell)
    if ground.balance is None or effort.balanced or _is_exempt(turn, creature):
        return True
    running = effort.used.dashes > rule("strides", "jog") - (ground.step != PLAIN_STEP)
    if not (ground.tumble if striking else running or ground.treacherous):
        return True
    effort.balanced = True
    dice = turn.game.dice("balance", creature.id)
    if (rolled := turn.rules.check(dice, creature, "balance", ground.balance)).passed:
        return True
    _tell(turn, creature, "balance", rolled)
    if turn.world.fight:
        afflict(turn, creature, "prone", ROUND)
    if ground.tumble:
        fall(turn, creature, turn.game.dice("fall", creature.id).total(ground.tumble) * 1.5)
    return False


def take_hold(turn: Turn, creature: Creature) -> None:
    """Brace a creature that has stepped onto something hanging, which tips only the unready."""
    ground = turn.game.level(creature.level).terrain(creature.cell)
    if ground.cling and ground.environment:
        creature.exposed.setdefault(ground.environment, 0)


def meet_the_ground(turn: Turn, group: Group) -> None:
    """Deep water puts out flames, and ice gives way, however a character came to be there."""
    for member in turn.world.members(group):
        if member.light and is_swimming(turn.game, member):
            turn.show(events.Doused(name=member.name, lamp=member.light, why="water"), group)
            put_out(turn, member)
        if turn.is_present(member):
            try_the_ice(turn, member)


def _is_exempt(turn: Turn, creature: Creature) -> bool:
    aloft = turn.rules.stat(creature, "flies") or turn.rules.stat(creature, "incorporeal")
    return bool(aloft) or not (turn.rules.runs("checks") and is_able(creature))


def _tell(turn: Turn, creature: Creature, task: str, rolled: Check) -> None:
    result, told = (creature.id, task, rolled.passed), turn.part(_Told).results
    if not creature.is_monster and (turn.world.fight or result not in told):
        told.add(result)
        turn.show_to(events.Tried.of(creature.name, task, "", rolled), creature)
