"""The Prepare command."""

from engine.mechanics.clock import pass_time
from engine.mechanics.exploring.procedures import settle
from engine.mechanics.monsters.encounters import require_peace
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.game_time import MINUTE
from engine.queries.table.acting import require_able


def prepare(turn: Turn, command: commands.Prepare) -> None:
    """In town it takes no time. In a dungeon it takes a minute, with no foe at hand."""
    actor = turn.actor()
    group = turn.world.group_of(actor.id)
    require_able(turn.game, actor)
    if not actor.in_town:
        require_peace(turn, group)
    new, old = turn.rules.prepare(actor, command.spell, command.instead_of)
    turn.show(events.Prepared(name=actor.name, spell=new, instead_of=old), group)
    if not actor.in_town:
        pass_time(turn, MINUTE)
        settle(turn, group)
