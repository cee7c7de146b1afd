"""The creatures that a GM keeps for a game."""

from engine.base.refusals import Refusal
from engine.base.text import fold
from engine.catalog.own.sheets import MOST_IN_A_BESTIARY
from engine.mechanics.turn import Turn
from engine.model import edicts
from engine.queries.gm.typed_values import row_called


def keep(turn: Turn, command: edicts.KeepCreatures) -> None:
    table = turn.game.table
    kept = {fold(each.name or ""): each for each in (*table.bestiary, *command.creatures)}
    if len(kept) > MOST_IN_A_BESTIARY:
        raise Refusal("too_many", what="creatures in a game's bestiary", limit=MOST_IN_A_BESTIARY)
    table.bestiary = list(kept.values())


def drop(turn: Turn, command: edicts.DropCreature) -> None:
    table = turn.game.table
    names = {each.name: each.name for each in table.bestiary if each.name}
    name = row_called(command.name, names, "creature of your own")
    table.bestiary = [each for each in table.bestiary if each.name != name]
