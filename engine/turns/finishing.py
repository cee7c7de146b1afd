"""A player ending a game that has been played out."""

from engine import commands
from engine.refusals import Refusal
from engine.turns.hosting import close_game
from engine.turns.turn import Turn, handles
from engine.views.scene import scene_view


@handles(commands.Finish)
def finish(turn: Turn, command: commands.Finish) -> None:
    group = turn.world.group_of(turn.actor().id)
    if not scene_view(turn.game, group, pictured=False).can_finish:
        raise Refusal("goal_not_reached")
    close_game(turn)
