"""Bringing back a character who has just died."""

from engine.mechanics.clock import cancel
from engine.mechanics.creatures.harm import COOLS
from engine.mechanics.party.joining import bench, enter
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.body import Effort
from engine.model.state.creature import Creature


def revive(turn: Turn, caster: Creature, corpse: Creature) -> None:
    """They come back with 1 health. Their pack lies where they fell, and any heir steps aside."""
    world, table = turn.world, turn.game.table
    del world.corpses[corpse.id]
    cancel(world, COOLS, COOLS, corpse.id)
    if corpse.player:
        world.heirs.pop(corpse.player, None)
        if heir := turn.game.character_of(corpse.player):
            bench(turn, heir)
        table.seats[corpse.player] = corpse.id
    corpse.conditions, corpse.endings, corpse.death_rolls, corpse.light = [], {}, [], None
    corpse.effort = Effort(done=True)
    corpse.lost = {"health": turn.rules.full(corpse, "health") - 1}
    group = world.group_of(caster.id)
    turn.show(events.Revived(name=corpse.name), group)
    enter(turn, corpse, group, returning=False, quietly=True)
