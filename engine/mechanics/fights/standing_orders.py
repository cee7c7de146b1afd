"""Playing a character's turn automatically: by the fighting policy, or by standing orders."""

from typing import Literal

from engine.base.refusals import Refusal
from engine.catalog.orders import COMPANION_ORDERS, Orders
from engine.game import Game
from engine.mechanics.creatures.bands import foes_remain
from engine.mechanics.fights.initiative import defend
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.creature import Creature
from engine.policy.fighting import fight_commands
from engine.queries.actions.fighting import Tactics
from engine.queries.table.turn_order import is_up, turn_order

# A move, an item and an attack, with one to spare for a walk that was cut short. A turn that has
# bonus actions and several attacks needs more.
_MOST_COMMANDS, _MOST_IN_A_LONG_TURN = 4, 9


def play_turn(turn: Turn, character: Creature, orders: Orders = COMPANION_ORDERS) -> None:
    rules = turn.rules
    for _ in range(_MOST_IN_A_LONG_TURN if rules.has_upkeep else _MOST_COMMANDS):
        more = rules.has_a_turn(character) or rules.left_of_turn(character)
        if not (turn.is_present(character) and more):
            break
        tactics = Tactics(turn.game, character)
        if not tactics.foes and not foes_remain(turn.world):
            break
        for command in fight_commands(character.player, tactics, orders):
            try:
                turn.run(command, character)
                break
            except Refusal:
                continue
    character.effort.done = True


def play_by_orders(
    turn: Turn, character: Creature, why: Literal["late", "away", "skipped", "agreed"]
) -> None:
    if not turn.rules.runs("attacks") and is_up(turn.game, character):
        defend(turn, character)
    ready = turn.is_present(character) and turn.rules.has_a_turn(character)
    if not (ready and foes_remain(turn.world)):
        return
    orders = turn.game.table.player(character.player).orders
    if why == "agreed" and orders.conduct in ("defend", "follow"):
        # A fight that everyone stood guard in would never be finished.
        orders = orders.model_copy(update={"conduct": "fight"})
    turn.moved_on = True
    turn.show_to(events.Ordered(name=character.name, conduct=orders.conduct, why=why), character)
    play_turn(turn, character, orders)


def play_unattended(turn: Turn, member: Creature) -> None:
    """Play the turn of a companion, or of a character whose player is away."""
    if member.player:
        play_by_orders(turn, member, "away")
    elif turn.is_present(member) and turn.rules.has_a_turn(member):
        play_turn(turn, member)


def end_turns(game: Game) -> None:
    """End all awaited turns, so that someone just revived does not start the wait again."""
    for member in turn_order(game):
        member.effort.done = True
