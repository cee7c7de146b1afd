"""Rounds under a GM's own rules: the bot keeps whose turn it is, and resolves nothing."""

import math

from engine.base.refusals import Refusal
from engine.mechanics.clock import pass_round_until
from engine.mechanics.conditions.turns import start_side, start_turns
from engine.mechanics.exploring.procedures import look_about
from engine.mechanics.fights.melee import site_of
from engine.mechanics.fights.queued_turns import call_queues, play_due_queues
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.game_time import HALF_A_ROUND, ROUND
from engine.model.state.bands import Fight
from engine.model.state.body import Effort, is_able
from engine.model.state.creature import Creature
from engine.queries.table.turn_order import (
    anyone_plays,
    combatants,
    fighters,
    is_attended,
    is_up,
    turn_order,
)

LOWEST_SCORE, HIGHEST_SCORE = -100.0, 1000.0
# The usual scores are spread over most of a round's six seconds.
_MIDDLE_SCORE, _SCORE_SPREAD = 12, 15


def keep_turns(turn: Turn) -> None:
    """Start or advance the order of turns. This runs after every command."""
    look_about(turn)
    fight = turn.world.fight
    if fight is None:
        return
    if not fight.round:
        fight.site = site_of(turn.game, fight)
        _next_round(turn, fight)
    if turn.game.table.settings.initiative == "individual":
        _by_initiative(turn, fight)
    else:
        _by_sides(turn, fight)


def _by_sides(turn: Turn, fight: Fight) -> None:
    play_due_queues(turn)
    if turn.world.fight is not fight or turn.world.holds:
        return
    if not fight.gm_phase and anyone_plays(turn.game) and not turn_order(turn.game):
        for member in filter(turn.rules.has_a_turn, fighters(turn.game)):
            defend(turn, member)
        fight.gm_phase = True
        pass_round_until(turn, fight, HALF_A_ROUND)
        start_side(turn, monsters=True)
        turn.redraw_all()


def roll_for_newcomers(turn: Turn, fight: Fight) -> None:
    for one in combatants(turn.game):
        if one.id not in fight.scores:
            dice = turn.game.dice("initiative", one.id)
            fight.scores[one.id] = turn.rules.initiative(dice, one).total
            one.effort.done = True


def _by_initiative(turn: Turn, fight: Fight) -> None:
    roll_for_newcomers(turn, fight)
    # Go round twice, since the rest of this round may have nobody in it who can act.
    for _ in range(2 * len(fight.scores) + 2):
        play_due_queues(turn)
        if turn.world.fight is not fight:
            return
        roll_for_newcomers(turn, fight)
        everyone = combatants(turn.game)
        now = next((one for one in everyone if one.id == fight.current), None)
        if now and is_up(turn.game, now) and (now.is_monster or is_attended(turn.game, now)):
            fight.gm_phase = now.is_monster
            return
        if not (anyone_plays(turn.game) and everyone):
            break
        _pass_on(turn, fight, now, everyone)
    fight.gm_phase, fight.current = True, ""


def _pass_on(turn: Turn, fight: Fight, now: Creature | None, everyone: list[Creature]) -> None:
    if now and turn.rules.has_a_turn(now):
        defend(turn, now)
    turn.moved_on = True
    turn.redraw_all()
    if following := next((one for one in everyone if one.id not in fight.acted), None):
        if fight.acted:
            pass_round_until(turn, fight, start_of_turn(fight, following))
        fight.current, following.effort = following.id, Effort()
        fight.acted.append(following.id)
        start_turns(turn, lambda one: one is following)
        call_queues(turn, [following])
    else:
        _next_round(turn, fight)


def start_of_turn(fight: Fight, creature: Creature) -> int:
    """When a creature's turn begins, in milliseconds into the round.

    It follows from the score and not from the place in the order, so that it is the same in every
    round, whoever has come or gone. What is given on a turn then ends as that turn comes again.
    """
    share = 0.5 - math.atan((fight.scores[creature.id] - _MIDDLE_SCORE) / _SCORE_SPREAD) / math.pi
    return min(max(round(share * ROUND * 0.9), fight.elapsed + 1), ROUND - 1)


def defend(turn: Turn, character: Creature) -> None:
    character.effort.done = turn.moved_on = True
    turn.show_to(events.Passed(name=character.name, defends=is_able(character)), character)


def end_gm_turn(turn: Turn, fight: Fight) -> None:
    if now := turn.world.creatures.get(fight.current):
        now.effort.done = True
    else:
        _next_round(turn, fight)
    fight.gm_phase = False


def _next_round(turn: Turn, fight: Fight) -> None:
    waiting = turn.game.table.settings.initiative == "individual"
    if fight.round:
        pass_round_until(turn, fight, ROUND)
    fight.elapsed = 0
    fight.round, fight.acted, fight.current, fight.gm_phase = fight.round + 1, [], "", False
    for creature in turn.world.creatures.values():
        creature.effort = Effort(done=waiting)
    start_turns(turn, lambda one: not (waiting or one.is_monster))
    if not waiting:
        call_queues(turn, fighters(turn.game))
    for group in turn.world.groups:
        turn.new_round(group.id)


def set_score(turn: Turn, creature: Creature, score: float) -> None:
    """Set an initiative score. The round restarts if its very first turn has barely begun."""
    fight, settings = turn.world.fight, turn.game.table.settings
    if not (fight and turn.rules.offers_initiative and settings.initiative == "individual"):
        raise Refusal("not_own_rules")
    if not LOWEST_SCORE <= score <= HIGHEST_SCORE:
        raise Refusal("bad_answer", typed=f"{score:g}", option="score", example="14")
    fight.scores[creature.id] = score
    now = turn.world.creatures.get(fight.current)
    if fight.round == 1 and len(fight.acted) == 1 and now and not now.effort.used.cost:
        now.effort.done, fight.acted, fight.current = True, [], ""
    turn.redraw_all()
