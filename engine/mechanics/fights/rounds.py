"""Driving a fight: once nobody is awaited, the companions act, then the monsters, and so on."""

from dataclasses import dataclass

from engine.catalog.tables import rule
from engine.mechanics.clock import pass_round_until
from engine.mechanics.conditions.turns import start_side
from engine.mechanics.creatures.bands import foes_remain
from engine.mechanics.creatures.harm import afflict
from engine.mechanics.creatures.placing import regroup
from engine.mechanics.endings import lose_game
from engine.mechanics.exploring.procedures import look_about
from engine.mechanics.fights.blows import Attacked
from engine.mechanics.fights.ending import end_fight
from engine.mechanics.fights.in_order import play_in_order
from engine.mechanics.fights.initiative import keep_turns
from engine.mechanics.fights.monster_phase import monsters_act, reserves_come, tell_fighters
from engine.mechanics.fights.movement import let_go
from engine.mechanics.fights.omens import review_omens
from engine.mechanics.fights.queued_turns import play_queued
from engine.mechanics.fights.saved_attacks import drop_idle_blows
from engine.mechanics.fights.standing_orders import play_unattended
from engine.mechanics.fights.starting import WITHIN_HAIL, open_fight
from engine.mechanics.fights.upkeep import begin_turn, close_turn, keep_up
from engine.mechanics.traps.sensors import watch_fight
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.game_time import HALF_A_ROUND, ROUND
from engine.model.state.bands import Fight
from engine.model.state.body import Effort, is_able, is_down
from engine.model.state.creature import Creature
from engine.model.state.world import Hold
from engine.queries.monsters.bands import is_foe
from engine.queries.monsters.threats import foes_in_view
from engine.queries.senses.perception import look_around
from engine.queries.table.turn_order import (
    anyone_plays,
    by_initiative,
    fighters,
    is_attended,
    turn_order,
)

# With no player able to act, a fight plays itself out. This many rounds is taken for a stalemate.
_MOST_ROUNDS = 30
_MOST_QUIET = 6


@dataclass
class GmInvolvement:
    """What the GM has done, or failed to do, in this command."""

    forgiven: bool = False  # the GM has spared a fallen party, so it is no defeat
    is_late: bool = False  # the GM missed the deadline, so the bot plays their monsters


def conduct(turn: Turn, *, forgiving: bool = False) -> None:
    """Play on until a player is needed. `forgiving` spares a party whose last fighter has left."""
    drop_idle_blows(turn)
    if not turn.rules.runs("monsters"):
        keep_turns(turn)
        # A queued attack may have slain another target.
        drop_idle_blows(turn)
        return
    look_about(turn)
    for _ in range(_MOST_ROUNDS):
        keep_up(turn)
        review_omens(turn)
        fight = turn.world.fight
        if fight is None or turn.game.table.ended or turn.world.holds:
            return
        if not fight.round:
            _open(turn, fight)
        elif not settled(turn, forgiving=forgiving):
            goes = _goes_in_order if by_initiative(turn.game) else _goes_by_sides
            if goes(turn, fight):
                return
    if turn.world.fight and not turn.game.table.ended:
        end_fight(turn, "dropped")


def _goes_by_sides(turn: Turn, fight: Fight) -> bool:
    """Play up to a round by sides, and return whether it must now wait for someone."""
    # With nobody at the table, the fight stands still rather than play itself out.
    if turn_order(turn.game) or not anyone_plays(turn.game):
        fight.watched = False
        return True
    if fight.watched:
        return True
    all_were_down = not any(is_able(one) for one in fighters(turn.game) if one.player)
    _others_act(turn)
    if settled(turn):
        return False
    if all_were_down and turn_order(turn.game):
        # Whoever has been brought round gets to act before the next blow falls.
        return True
    if _waits_for_puppets(turn, fight):
        return not settled(turn)
    finish_round(turn)
    fight.watched = _only_others_can_act(turn)
    return False


def _goes_in_order(turn: Turn, fight: Fight) -> bool:
    """Play up to a round by initiative, and return whether it must now wait for someone."""
    fight.watched &= not turn_order(turn.game)
    if fight.watched or play_in_order(turn, fight, gm_is_late=turn.part(GmInvolvement).is_late):
        return True
    if not settled(turn) and not fight.current:
        _close_round(turn, fight, fleeing=False)
        fight.watched = _only_others_can_act(turn)
    return False


def _only_others_can_act(turn: Turn) -> bool:
    """Whether the party's side is left to companions and to the characters of the absent."""
    able = [one for one in fighters(turn.game) if is_able(one)]
    return bool(able) and not any(is_attended(turn.game, one) for one in able)


def _waits_for_puppets(turn: Turn, fight: Fight) -> bool:
    """Whether to wait for the GM's monsters. If the GM is away or late, the bot plays them."""
    world, was = turn.world, fight.gm_phase
    puppets = (one for one in world.creatures.values() if one.puppet and not one.lurking)
    ready = any(is_foe(world, one) and turn.rules.has_a_turn(one) for one in puppets)
    late = turn.part(GmInvolvement).is_late
    fight.gm_phase = ready and bool(turn.game.table.gms_present()) and not late
    if fight.gm_phase != was:
        turn.redraw_all()
    if fight.gm_phase and not fight.elapsed:
        _end_the_partys_half(turn, fight)
        for one in [one for one in world.creatures.values() if one.puppet and is_foe(world, one)]:
            begin_turn(turn, one)
    return fight.gm_phase


def _open(turn: Turn, fight: Fight) -> None:
    open_fight(turn)
    if by_initiative(turn.game):
        # Surprise costs no turn, but only a worse place in the order.
        for member in fighters(turn.game) if fight.surprised else ():
            afflict(turn, member, "surprised", ROUND)
        return
    start_side(turn, monsters=False)
    if fight.surprised:
        for member in fighters(turn.game):
            member.effort.done = True
            afflict(turn, member, "surprised", ROUND)
    keep_up(turn)
    play_queued(turn)


def settled(turn: Turn, *, forgiving: bool = False) -> bool:
    """End the fight if one side has lost, and return whether it is over."""
    world, party = turn.world, fighters(turn.game)
    if world.fight is None:
        return True
    if party and not all(map(is_down, party)) and (world.players() or world.heirs):
        if not foes_remain(world):
            reserves_come(turn)
        if foes_remain(world):
            return False
        end_fight(turn, "won")
    elif forgiving or turn.part(GmInvolvement).forgiven or not all(map(is_down, world.party())):
        end_fight(turn, "left_for_dead" if party and all(map(is_down, party)) else "dropped")
    else:
        fall(turn)
    return True


def fall(turn: Turn) -> None:
    """Lose the game, or hold it for a human GM, who has the last word on a defeat."""
    if turn.game.table.gms_present():
        turn.world.holds.append(Hold(kind="defeat"))
        turn.announce(events.Held())
        turn.redraw_all()
    else:
        lose_game(turn)


def _others_act(turn: Turn) -> None:
    """Play the turns of companions, and of the characters of players who are away."""
    turn.moved_on = True
    for member in fighters(turn.game):
        play_unattended(turn, member)
        keep_up(turn)
        look_about(turn)


def finish_round(turn: Turn, *, fleeing: bool = False) -> None:
    """Play the monsters' half of the round, and then end the fight or start the next round.

    Half of the round's time passes on each side, so that a one-round effect lasts one turn.
    """
    fight = turn.world.fight
    assert fight
    if not fight.elapsed:
        _end_the_partys_half(turn, fight)
    tell_fighters(turn, events.MonstersAct())
    monsters_act(turn)
    _close_round(turn, fight, fleeing=fleeing)


def _close_round(turn: Turn, fight: Fight, *, fleeing: bool) -> None:
    pass_round_until(turn, fight, ROUND)
    fight.elapsed = 0
    for ref in dict.fromkeys(m.level for m in turn.world.party() if not m.in_town):
        look_around(turn.game, ref)
    look_about(turn)
    if settled(turn):
        return
    fight.quiet = 0 if fight.blows else fight.quiet + 1
    if fleeing:
        turn.part(Attacked).ids.clear()
    if not _in_contact(turn, fight):
        end_fight(turn, "escaped" if fleeing else "lost_them")
    elif fight.quiet >= rule("rounds", "standoff") and not fleeing and not _closing(turn):
        end_fight(turn, "standoff")
    else:
        _next_round(turn, fight)
        if not (fleeing or fight.scores):
            keep_up(turn)
            play_queued(turn)


def _end_the_partys_half(turn: Turn, fight: Fight) -> None:
    for member in fighters(turn.game):
        # Whoever comes round from here on has missed this round's turn.
        member.effort.done |= not is_able(member)
        close_turn(turn, member)
    watch_fight(turn)
    pass_round_until(turn, fight, HALF_A_ROUND)
    start_side(turn, monsters=True)


def _in_contact(turn: Turn, fight: Fight) -> bool:
    """Whether any group sees a foe or was attacked. Unseen foes must not prolong a fight."""
    world = turn.world
    groups = [
        group.id
        for group in world.groups
        if foes_in_view(turn.game, world.members(group))
        or not turn.part(Attacked).ids.isdisjoint(group.members)
    ]
    fight.groups = groups or fight.groups
    return bool(groups)


def _closing(turn: Turn) -> bool:
    """Whether anyone in view is still on the move, so that blows may yet come."""
    seen = (m for m in turn.world.creatures.values() if not m.is_monster or turn.onlookers(m))
    fight = turn.world.fight
    return fight is not None and fight.quiet < _MOST_QUIET and any(m.effort.used.cost for m in seen)


def _next_round(turn: Turn, fight: Fight) -> None:
    world = turn.world
    fight.round, fight.blows, fight.surprised = fight.round + 1, False, False
    turn.part(Attacked).ids.clear()
    if fight.scores:
        # Each has its reaction and all else back as its own turn starts.
        fight.acted = []
        return
    for creature in world.creatures.values():
        if not creature.is_monster or world.bands[creature.band].fighting:
            creature.effort = Effort(run_up=not creature.is_monster and _has_run_up(turn, creature))
            turn.rules.on_new_round(creature)
            let_go(turn, creature)
    for group in list(world.groups):
        if group in world.groups and group.id in fight.groups:
            gathered = regroup(turn, group, WITHIN_HAIL)
            turn.show(events.PartyActs(), gathered)
            turn.new_round(gathered.id)
    start_side(turn, monsters=False)


def _has_run_up(turn: Turn, creature: Creature) -> bool:
    used = creature.effort.used
    return used.cost >= turn.rules.speed(creature) or (creature.effort.done and not used.actions)
