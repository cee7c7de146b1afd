"""The BestMove and Aid commands, which choose for a player what their character does."""

from itertools import chain

from engine.base.refusals import Refusal
from engine.mechanics.fights.standing_orders import play_turn
from engine.mechanics.fights.typed_targets import fighter, named_creature
from engine.mechanics.turn import Turn
from engine.model import commands
from engine.queries.actions.fighting import Tactics


def best_move(turn: Turn, command: commands.BestMove) -> None:
    more = turn.rules.left_of_turn(turn.actor())
    play_turn(turn, fighter(turn, 0 if more else turn.rules.attack_actions))


def aid(turn: Turn, command: commands.Aid) -> None:
    actor = fighter(turn, turn.rules.minor_actions)
    friend = named_creature(command.target, turn.world.members(turn.world.group_of(actor.id)))
    if "dying" not in friend.conditions:
        raise Refusal("back_up", name=friend.name)
    turn.run(_means(turn.user, Tactics(turn.game, actor), f"@{friend.label}"))


def _means(user: int, tactics: Tactics, target: str) -> commands.Command:
    """Choose how to aid: a spell, since sleep restores it; then an item; then first aid."""
    spells = (choice for cure in tactics.cures for choice in tactics.uses(cure))
    for choice in chain(spells, tactics.aid):
        if choice.target == target and choice.verb != "tend":
            return choice.command(user)
    return commands.Tend(user=user, target=target)
