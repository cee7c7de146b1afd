"""A round by individual initiative, under rules whose monsters the bot plays."""

from engine.mechanics.clock import pass_round_until
from engine.mechanics.conditions.turns import start_turns
from engine.mechanics.creatures.bands import foes_remain
from engine.mechanics.creatures.harm import cure
from engine.mechanics.exploring.procedures import look_about
from engine.mechanics.fights.initiative import roll_for_newcomers, start_of_turn
from engine.mechanics.fights.monster_phase import monsters_act, tell_fighters
from engine.mechanics.fights.queued_turns import call_queues, play_due_queues
from engine.mechanics.fights.standing_orders import play_unattended
from engine.mechanics.fights.upkeep import begin_turn, close_turn, keep_up
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.bands import Fight
from engine.model.state.body import Effort, is_down
from engine.model.state.creature import Creature
from engine.queries.table.turn_order import anyone_plays, combatants, fighters, turn_order


def play_in_order(turn: Turn, fight: Fight, *, gm_is_late: bool) -> bool:
    """Play turns until somebody is awaited, and return whether anybody is.

    If not, the round is over or one side has lost.
    """
    world, theirs = turn.world, False
    while world.fight is fight and not world.holds:
        roll_for_newcomers(turn, fight)
        if not foes_remain(world) or all(map(is_down, fighters(turn.game))):
            return False
        now = world.creatures.get(fight.current)
        puppet = now and now.puppet and turn.rules.has_a_turn(now) and not gm_is_late
        fight.gm_phase = bool(puppet and turn.game.table.gms_present())
        if now and not now.is_monster and theirs:
            theirs = False
            _hand_back(turn, fight)
        if turn_order(turn.game) or fight.gm_phase or not anyone_plays(turn.game):
            return True
        if now and now.is_monster and not (theirs or now.effort.done):
            theirs = True
            tell_fighters(turn, events.MonstersAct())
        if now:
            _finish_turn(turn, now)
        following = (one for one in combatants(turn.game) if one.id not in fight.acted)
        if not (one := next(following, None)):
            _bring_up_the_unseen(turn, fight)
            return False
        _start_turn(turn, fight, one)
    return bool(world.holds)


def _hand_back(turn: Turn, fight: Fight) -> None:
    tell_fighters(turn, events.PartyActs())
    for group_id in fight.groups if turn_order(turn.game) else ():
        turn.new_round(group_id)


def _finish_turn(turn: Turn, one: Creature) -> None:
    if one.is_monster:
        monsters_act(turn, lambda monster: monster is one)
    else:
        play_unattended(turn, one)
    one.effort.done = True
    close_turn(turn, one)
    look_about(turn)


def _start_turn(turn: Turn, fight: Fight, one: Creature) -> None:
    turn.moved_on = True
    turn.redraw_all()
    if fight.acted:
        pass_round_until(turn, fight, start_of_turn(fight, one))
    fight.current, one.effort = one.id, Effort()
    fight.acted.append(one.id)
    if not turn.is_present(one):
        return
    cure(turn, one, "surprised")
    start_turns(turn, lambda other: other is one)
    if one.puppet or not one.is_monster:
        begin_turn(turn, one)
    if not one.is_monster:
        call_queues(turn, [one])
        play_due_queues(turn)
        keep_up(turn)


def _bring_up_the_unseen(turn: Turn, fight: Fight) -> None:
    """Those that the party has yet to see have no place in the order, and act at its end."""
    unseen = [
        one
        for one in turn.world.creatures.values()
        if one.is_monster and one.id not in fight.scores
    ]
    for monster in unseen:
        monster.effort = Effort()
    start_turns(turn, unseen.__contains__)
    monsters_act(turn, unseen.__contains__)
    fight.current = ""
