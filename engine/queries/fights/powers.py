"""Which powers a character is offered, and finding the one that a player has typed."""

from collections.abc import Iterable

from engine.base.refusals import Code, Refusal
from engine.base.text import fold, matches, nearest
from engine.catalog.powers import Power
from engine.game import Game
from engine.model.state.creature import Creature
from engine.queries.conditions import tied_to


def named_power(typed: str, powers: Iterable[Power], code: Code) -> Power:
    by_name = {power.name: power for power in powers}
    found = matches(typed, by_name)
    if len(found) > 1:
        raise Refusal("ambiguous", typed=typed, options=found)
    if not found:
        raise Refusal(code, typed=typed, guess=nearest(typed, by_name), options=list(by_name))
    return by_name[found[0]]


def offered_spells(game: Game, creature: Creature) -> list[Power]:
    """What only a GM could resolve is left out of a game that has none."""
    spells = game.rules.known_spells(creature)
    return [
        s for s in spells if (game.table.gms or not s.ruling) and not _is_placed(game, creature, s)
    ]


def _is_placed(game: Game, caster: Creature, power: Power) -> bool:
    """Whether it would only move a mark, such as a hex, that is still on a living foe."""
    if not (power.sustained and power.riders and all(rider.condition for rider in power.riders)):
        return False
    marks = tied_to(game.world, caster)
    return not power.area and any(key in power.inflicts for _, key in marks)


def named_spell(game: Game, creature: Creature, typed: str) -> Power:
    """Find a spell, a feature or a common action, or one way of using it: “fireball, level 4”."""
    rules = game.rules
    spells = [*rules.known_spells(creature), *(m for m in rules.maneuvers(creature) if m.price)]
    for spell in (spell for spell in spells if fold(typed).startswith(fold(spell.name))):
        wanted = set(fold(typed).replace(",", " ").split())
        ways = (w for w in rules.variants(creature, spell) if fold(typed) != fold(spell.name))
        for way in ways:
            if wanted <= set(fold(way.name).replace(",", " ").split()):
                return way
    for power in rules.every_power(creature):
        if power.trigger and fold(typed) == fold(power.name):
            why = "it is used for you when its moment comes, as your `/orders` say"
            raise Refusal("cannot_now", what=power.name, why=why)
    return named_power(typed, spells, "no_such_spell")
