"""The commands that change a character's own sheet."""

from collections.abc import Mapping

from engine.base.refusals import Refusal
from engine.catalog.own.merging import renewed
from engine.catalog.own.typed import corrected
from engine.mechanics.creatures.own_characters import change_sheet
from engine.mechanics.gm.edicts import chosen
from engine.mechanics.turn import Turn
from engine.model import commands, edicts
from engine.model.state.creature import Creature


def _theirs(turn: Turn) -> Creature:
    """A player who is standing in for another does not get to change that one's sheet."""
    if character := turn.game.character_of(turn.user):
        return character
    raise Refusal("not_joined")


def renew(turn: Turn, command: commands.Renew) -> None:
    character = _theirs(turn)
    same = character.own and not character.own.ready_made
    change_sheet(
        turn,
        character,
        renewed(character.own, command.own) if character.own and same else command.own,
    )


def correct(turn: Turn, command: commands.Correct) -> None:
    _correct(turn, _theirs(turn), command.typed)


def amend(turn: Turn, edict: edicts.Amend) -> None:
    found = chosen(turn, edict, edict.who)
    if len(found) != 1 or found[0].is_monster:
        raise Refusal("wrong_creature", name=edict.who, wanted="character")
    _correct(turn, found[0], edict.typed)


def _correct(turn: Turn, character: Creature, typed: Mapping[str, str]) -> None:
    own = turn.rules.as_own(character)
    sheet = corrected(own.sheet, typed)
    if own.ready_made and sheet.classes != own.sheet.classes:
        # It is no longer one of ours, so our levels would be wrong for it.
        own = own.changed(ready_made=False)
    change_sheet(turn, character, own.corrected_to(sheet))
