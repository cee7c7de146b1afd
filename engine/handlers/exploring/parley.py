"""The Talk command."""

from engine.base.refusals import Refusal
from engine.base.text import matches
from engine.catalog.tables import rule
from engine.mechanics.attempts.parleying import Parley
from engine.mechanics.clock import TimePassing, pass_time
from engine.mechanics.creatures.bands import earn
from engine.mechanics.cues import cue_monsters
from engine.mechanics.exploring.procedures import settle
from engine.mechanics.monsters.reactions import (
    STANCES,
    roll_reaction,
    stance_for,
    take_stance,
    temper_of,
)
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.game_time import MINUTE
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.monsters.bands import band_of
from engine.queries.monsters.parley import (
    Move,
    can_feed,
    can_talk,
    is_talking,
    listener,
    moves,
    speaks,
)
from engine.queries.senses.visibility import monsters_in_view


def talk(turn: Turn, command: commands.Talk) -> None:
    game, group = turn.game, turn.explorers()
    monster = listener(game, group, gift=command.gift)
    if monster is None:
        raise Refusal("no_talk", why="nobody")
    if command.move == "leave":
        _leave(turn, group, monster)
        return
    if speaks(game, monster):
        _converse(turn, group, monster, command)
    elif command.gift and can_feed(game, monster):
        _feed(turn, group, monster)
    else:
        raise Refusal("no_talk", why="mute")
    turn.part(TimePassing).alarm = False
    pass_time(turn, MINUTE, wary=True)
    if group.members:
        settle(turn, group)


def _leave(turn: Turn, group: Group, monster: Creature) -> None:
    dealings = band_of(turn.world, monster).dealings
    if not (dealings and is_talking(turn.game, group, monster)):
        raise Refusal("no_talk", why="not now")
    dealings.at = None
    turn.new_scene(group.id)


def _converse(turn: Turn, group: Group, monster: Creature, command: commands.Talk) -> None:
    band, talking = band_of(turn.world, monster), is_talking(turn.game, group, monster)
    if not can_talk(turn.game, group, monster):
        raise Refusal("no_talk", why="tried")
    move = _chosen(moves(turn.game, group, band), command)
    if talking and move is None:
        raise Refusal("no_talk", why="talking")
    turn.past_refusing()
    parley = Parley(turn, group, band)
    if not (talking or parley.open()):
        return
    # Their first words may have made the move needless.
    if move in moves(turn.game, group, band) and move:
        others = {
            "promise": parley.promise, "threaten": parley.threaten, "lie": parley.lie,
            "pay": parley.pay,
        }  # fmt: skip
        parley.ask(move.what) if move.kind == "ask" else others[move.kind]()


def _chosen(open_moves: list[Move], command: commands.Talk) -> Move | None:
    kind = "pay" if command.gift else command.move
    fitting = {move.what: move for move in open_moves if move.kind == kind}
    named = matches(command.topic, fitting) if command.topic else list(fitting)
    if kind and not named:
        raise Refusal("no_talk", why="cannot pay" if kind == "pay" else "not now")
    return fitting[named[0]] if kind else None


def _feed(turn: Turn, group: Group, beast: Creature) -> None:
    """Roll for a new stance, which food never worsens, and which is at best indifferent."""
    members, band = turn.world.members(group), band_of(turn.world, beast)
    fed = ((member, item) for member in members if (item := member.pack.find("rations")))
    owner, food = next(fed, (members[0], None))
    if food is None:
        raise Refusal("no_gift")
    owner.pack.remove(food)
    band.tried.append("gift")
    before, hand = band.stance or roll_reaction(turn, band), turn.hand(group)
    bonus = turn.rules.bonus(hand, "persuade") + rule("reaction", "gift")
    roll = turn.game.dice("parley", band.id).total("2d6")
    turn.show(events.Parleyed(name=hand.name, roll=roll, bonus=bonus, gift=0), group)
    rolled = stance_for(roll + bonus + temper_of(turn, band))
    after = min(max(rolled, before, key=STANCES.index), "indifferent", key=STANCES.index)
    seen = [one for one in monsters_in_view(turn.game, members) if one.band == band.id]
    take_stance(turn, group, band, seen, after)
    cue_monsters(turn, "parley", turn.world.monsters(band), after)
    if after == "indifferent":
        earn(turn, seen)
