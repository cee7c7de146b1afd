"""The big attacks that monsters show a round ahead."""

from engine.base.grid import Cell
from engine.catalog.powers import Power
from engine.catalog.tables import sizes
from engine.game import Game
from engine.model.state.creature import Creature


def marked_cells(game: Game, ref: str) -> set[Cell]:
    omens = game.world.fight.omens.values() if game.world.fight else ()
    return {cell for omen in omens if omen.level == ref for cell in omen.cells}


def shows_attacks(game: Game, monster: Creature) -> bool:
    """Whether a monster is dangerous enough to the party to show its big attacks first."""
    chosen, party = game.table.settings.big_attacks, game.world.party()
    if monster.puppet or not (party and (not game.table.gms if chosen is None else chosen)):
        return False
    level, rank = sum(one.sheet.rank for one in party) / len(party), monster.sheet.rank
    large = game.rules.size_of(monster).rank >= sizes()["large"].rank
    return rank >= level + 2 or (large and 2 * rank >= level)


def is_big(game: Game, power: Power) -> bool:
    """Fifth edition's spells keep their own timing, so that they can still be countered."""
    harmful = bool(power.area and power.hostile and power.harms) and power.timing == "action"
    return harmful and not (power.ruling or (game.rules.counts_squares and power.is_magic))
