"""Wading, swimming and ice, and the time that a step takes."""

from engine import events
from engine.creatures import harm
from engine.creatures.lights import put_out
from engine.explore.routes import PLAIN_STEP
from engine.refusals import Refusal
from engine.rules.checks import swim_check
from engine.rules.modifiers import burden, is_able, left, skill_bonus, skill_points, stat
from engine.rules.tables import Terrain, ancestries, rule
from engine.senses.chart import Chart
from engine.state.creature import Creature
from engine.state.game import Game
from engine.state.world import Group
from engine.turns.clock import MINUTE, SECOND, pass_time
from engine.turns.turn import Turn

STRAINED = 2
_CHILL = 10 * MINUTE
# After this many failures in a row, a swimmer is taken to have floundered across anyway.
_MOST_STROKES = 30


def step_seconds(walker: Creature, terrain: Terrain, *, afloat: bool) -> float:
    seconds = terrain.step or PLAIN_STEP
    if terrain.water == "wade" and stat(walker, "water_walking"):
        seconds = PLAIN_STEP
    elif (terrain.water == "wade" or (terrain.water and afloat)) and skill_points(walker, "swim"):
        seconds -= (seconds - PLAIN_STEP) * rule("swim", "wading") / 100
    winded = 2 if left(walker, "stamina") <= 0 else 1
    return seconds * winded * (1 + burden(walker) * rule("burden", "slower") / 100)


def is_swimming(game: Game, creature: Creature) -> bool:
    return (
        not creature.in_town and game.level(creature.level).terrain(creature.cell).water == "swim"
    )


def chart_for(game: Game, walker: Creature) -> Chart:
    """The chart, on which deep water is a way for someone who is already in it."""
    chart = game.chart(walker.level)
    return chart.for_swimming() if is_swimming(game, walker) else chart


def require_dry(game: Game, group: Group) -> None:
    if is_swimming(game, game.world.leader(group)):
        raise Refusal("in_water")


def can_swim(creature: Creature) -> bool:
    return (
        bool(skill_points(creature, "swim")) and burden(creature) < STRAINED and is_able(creature)
    )


def require_swimmer(creature: Creature, company: list[Creature]) -> None:
    if not can_swim(creature):
        swimmers = [other.name for other in company if can_swim(other)]
        trained = skill_points(creature, "swim")
        raise Refusal("too_laden_to_swim" if trained else "cannot_swim", swimmers=swimmers)


def stroke(turn: Turn, swimmer: Creature, tries: int = _MOST_STROKES) -> int:
    """Roll until one step through the water is made. The number of turns spent treading water."""
    dice, bonus = turn.game.dice("swim", swimmer.id), skill_bonus(swimmer, "swim")
    failures = lost = 0
    tries = 0 if turn.game.table.settings.own else tries
    while failures < tries and not swim_check(dice, bonus, burden(swimmer)):
        failures += 1
        cold = max(rule("swim", "cold") - stat(swimmer, "resist_cold"), 0)
        cold = min(cold, max(left(swimmer, "health") - 1, 0))
        swimmer.lost["health"] = swimmer.lost.get("health", 0) + cold
        lost += cold
    if failures:
        turn.show_to(events.TrodWater(name=swimmer.name, times=failures, lost=lost), swimmer)
    return failures


def get_wet(turn: Turn, group: Group) -> None:
    """Deep water puts out flames, and ice gives way under too much weight."""
    for member in turn.world.members(group):
        level = turn.game.level(member.level)
        ground = level.terrain(member.cell)
        if ground.water == "swim" and member.light:
            turn.show(events.Doused(name=member.name, lamp=member.light, why="water"), group)
            put_out(turn, member)
        weight = ancestries()[member.ancestry].kg + member.pack.kg if ground.holds else 0
        if ground.holds and weight > ground.holds and turn.is_present(member):
            level.break_ice(member.cell)
            _fall_through(turn, member)


def _fall_through(turn: Turn, victim: Creature) -> None:
    turn.show_to(events.IceBroke(name=victim.name), victim)
    turn.interrupt(victim)
    harm.hurt(turn, victim, turn.game.dice("ice", victim.id).total("1d4"), "cold")
    if turn.is_present(victim):
        harm.afflict(turn, victim, "chilled", _CHILL)
    if not turn.world.fight:
        pass_time(turn, rule("ice", "rounds") * PLAIN_STEP * SECOND)
