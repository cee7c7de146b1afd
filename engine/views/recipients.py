"""Whom a player could use an item or a helpful spell on."""

from collections.abc import Sequence

from engine.base.models import Frozen
from engine.base.text import matches
from engine.catalog.effects import Effect, Heal, only_heals
from engine.game import Game
from engine.queries.fights.powers import named_spell
from engine.queries.table.acting import own_character
from engine.views.moments import pack_moment


class Recipient(Frozen):
    label: str
    name: str
    health: tuple[int, int]  # left and full
    own: bool


class Recipients(Frozen):
    what: str
    heals: bool = False
    options: tuple[Recipient, ...] = ()  # none, for something that is not used on anyone
    moment: int = 0
    effects: tuple[Effect, ...] = ()

    @property
    def needs_asking(self) -> bool:
        return any(not option.own for option in self.options)


def for_item(game: Game, user: int, typed: str) -> Recipients:
    actor = own_character(game, user)
    rows = {item.name: item.row for item in actor.pack.items if not item.trap}
    found = matches(typed, rows)
    if len(found) != 1 or not rows[found[0]].use or rows[found[0]].aim != "creature":
        return Recipients(what=typed)
    return _recipients(game, user, found[0], rows[found[0]].use)


def for_spell(game: Game, user: int, typed: str) -> Recipients:
    spell = named_spell(game, own_character(game, user), typed)
    if spell.aim != "friend" or spell.does("revive"):
        return Recipients(what=spell.name)
    # Healing by a rider is offered as any healing is.
    mends = [Heal.model_construct(heal=rider.heal) for rider in spell.riders if rider.heal]
    return _recipients(game, user, spell.name, (*spell.effects, *mends))


def _recipients(game: Game, user: int, what: str, effects: Sequence[Effect]) -> Recipients:
    """Healing is offered only to the hurt, and to the worst hurt first."""
    actor = own_character(game, user)
    company = game.world.members(game.world.group_of(actor.id))
    company.sort(key=lambda one: one is not actor)
    heals = bool(effects) and only_heals(effects)
    if heals:
        company = [one for one in company if one.lost.get("health")]
        company.sort(key=lambda one: game.rules.left(one, "health"))
    options = (
        Recipient(
            label=one.label,
            name=one.name,
            health=(game.rules.left(one, "health"), game.rules.full(one, "health")),
            own=one is actor,
        )
        for one in company
    )
    moment = pack_moment(game, user)
    return Recipients(
        what=what, heals=heals, options=tuple(options), moment=moment, effects=tuple(effects)
    )
