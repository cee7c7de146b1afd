"""The sheets that a table has brought: a character's for its player or a GM, and the bestiary."""

from engine.base.models import Frozen
from engine.base.refusals import Refusal
from engine.base.text import matches
from engine.catalog.own.sheets import OwnCharacter, OwnSheet
from engine.game import Game


class Seating(Frozen):
    """Whom a user is playing, if anyone."""

    name: str = ""
    origin: str = ""  # blank unless they brought it
    others: tuple[str, ...] = ()  # the names that a newcomer cannot have


class Shown(Frozen):
    name: str
    label: str
    own: OwnCharacter
    theirs: bool


def seating(game: Game, user: int) -> Seating:
    if character := game.character_of(user):
        return Seating(name=character.name, origin=character.own.origin if character.own else "")
    everyone = (*game.world.party(), *game.world.benched.values())
    return Seating(others=tuple(one.name for one in everyone if one.player != user))


def own_sheet(game: Game, user: int, who: str = "") -> Shown:
    """`who` is a name, or "@" and a token's label. The caller has checked that a GM is asking."""
    party = {member.name: member for member in game.world.party()}
    labelled = [one.name for one in party.values() if f"@{one.label}" == who]
    found = labelled or matches(who, party)
    if who and len(found) != 1:
        raise Refusal("no_such_companion", typed=who, options=list(party))
    character = party[found[0]] if who else game.character_of(user)
    if character is None:
        raise Refusal("not_joined")
    own = game.rules.as_own(character)
    return Shown(
        name=character.name, label=character.label, own=own, theirs=character.player == user
    )


def bestiary(game: Game, user: int) -> tuple[OwnSheet, ...]:
    return tuple(game.table.bestiary)
