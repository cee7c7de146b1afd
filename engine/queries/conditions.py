"""Reading a creature's conditions, whether the rules know them or they are only labels."""

from engine.base.text import fold
from engine.catalog.catalog import Catalog
from engine.catalog.fields import names_of
from engine.catalog.tables import conditions
from engine.game import Game
from engine.model.state.creature import Creature
from engine.model.state.world import World
from engine.queries.senses.visibility import monsters_in_view

CONCENTRATING = "concentrating"
UNNAMED_SPELL = "a spell"


def condition_key(catalog: Catalog, typed: str) -> str | None:
    """Return the id of the condition that the rules know by this name, if there is one."""
    if typed in catalog.conditions:
        return typed
    return {fold(name): key for name, key in names_of(catalog.conditions).items()}.get(fold(typed))


def held_as(creature: Creature, typed: str) -> str | None:
    """Return the condition or the label that a creature has under this name, as it is stored."""
    for key in creature.conditions:
        if fold(typed) in (fold(key), fold(conditions()[key].name)):
            return key
    return next((mark for mark in creature.marks if fold(mark) == fold(typed)), None)


def concentration_named(typed: str) -> str | None:
    """Read “concentrating on Bless” as “Bless”. Any other condition gives None."""
    first, *rest = typed.split() or [""]
    if fold(first) not in (CONCENTRATING, "concentration"):
        return None
    if rest and fold(rest[0]) == "on":
        rest = rest[1:]
    return " ".join(rest) or UNNAMED_SPELL


def tied_to(world: World, caster: Creature) -> list[tuple[Creature, str]]:
    """List each condition that a creature's concentration keeps going, with whoever has it."""
    kept = world.concentrations.get(caster.id)
    return [
        (one, condition)
        for one in world.creatures.values()
        for condition, ending in one.endings.items()
        if kept and ending.concentration == kept.number
    ]


def in_sight_of(game: Game, character: Creature) -> list[Creature]:
    """List the others whom a player can name: the monsters on their card, then their group."""
    group = game.world.members(game.world.group_of(character.id))
    monsters = [] if character.in_town else monsters_in_view(game, group)
    return [*monsters, *(one for one in group if one is not character)]
