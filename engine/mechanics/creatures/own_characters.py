"""Making a character from a sheet that its player brought, and changing that sheet."""

from engine.base.refusals import Refusal
from engine.catalog.goods import item_kinds
from engine.catalog.own.merging import renewed
from engine.catalog.own.sheets import OwnCharacter, OwnSheet
from engine.catalog.own.typed import differences
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.bundle import Bundle, Item
from engine.model.state.creature import Creature
from engine.model.state.sheet import Sheet
from engine.queries.table.names import chosen_name, default_name, token_label
from engine.rules.ruleset import Ruleset

MOST_OWN = 12  # for one player in one game
# It has no coins and nothing that a shop would want, so that joining again gains nothing.
_KIT = {"torch": 6, "rope": 1, "spike": 3, "rations": 2, "water": 2}


def own_character_for(turn: Turn, command: commands.Join) -> tuple[Creature, bool]:
    """Return the character, and whether it is one who had left and is now back."""
    world, own = turn.world, command.own
    assert own
    theirs = [one for one in world.benched.values() if one.player == command.user and one.own]
    former = next((one for one in theirs if one.own and one.own.origin == own.origin), None)
    if former is None and len(theirs) >= MOST_OWN:
        raise Refusal("too_many", what="characters of your own in one game", limit=MOST_OWN)
    if former:
        own = renewed(former.own or own, own)
    turn.rules.require_playable(own.sheet)
    others = [c for c in (*world.party(), *world.benched.values()) if c.player != command.user]
    names = [other.name for other in others]
    name = former.name if former else default_name(command.display_name, "adventurer", names)
    name = chosen_name(command.name, names) if command.name else name
    character = former or Creature(
        id=f"pc{world.next_number('character')}",
        player=command.user,
        name=name,
        sheet=Sheet(),
        pack=_kit(own.sheet),
        level=world.rally.level,
        cell=world.rally.cell,
    )
    if name != character.name or not former:
        character.label = token_label(name, "adventurer", [other.label for other in others])
    character.name = name
    if former:
        refit(turn.rules, former, own)
    else:
        turn.rules.fit(character, own)
    return character, former is not None


def can_be_played(turn: Turn, command: commands.Join) -> bool:
    """Whether a waiting player's own character could still be made."""
    theirs = [one for one in turn.world.benched.values() if one.player == command.user and one.own]
    return bool(command.own and takes(turn.rules, command.own) and len(theirs) < MOST_OWN)


def takes(rules: Ruleset, own: OwnCharacter) -> bool:
    try:
        rules.require_playable(own.sheet)
    except Refusal:
        return False
    return True


def _kit(sheet: OwnSheet) -> Bundle:
    pack, picks = Bundle(), "rogue" in sheet.calling or "thief" in sheet.calling
    for kind, count in (_KIT | ({"thieves_tools": 1} if picks else {})).items():
        pack.add(Item(kind=kind, count=count, worn=item_kinds()[kind].slot is not None))
    return pack


def refit(rules: Ruleset, character: Creature, own: OwnCharacter) -> None:
    """Wounds are kept, but a change of sheet neither fells nor revives."""
    counted = not character.build or character.build.health
    down = counted and rules.left(character, "health") <= 0
    rules.fit(character, own)
    full = rules.full(character, "health")
    if lost := full if down else min(character.lost.pop("health", 0), full - 1):
        character.lost["health"] = lost


def change_sheet(turn: Turn, character: Creature, own: OwnCharacter) -> None:
    turn.rules.require_playable(own.sheet)
    before = character.own.sheet if character.own else None
    if before is None and turn.rules.runs("characters"):
        before = turn.rules.as_own(character).sheet
    if own.sheet == before:
        raise Refusal("no_change")
    refit(turn.rules, character, own)
    changes = differences(before or OwnSheet(system=own.sheet.system), own.sheet)
    turn.show_to(events.Resheeted(name=character.name, changes=tuple(changes)), character)


def correct(rules: Ruleset, character: Creature, **totals: object) -> None:
    """Put on an own sheet what was changed by some other command, so that an upload keeps it."""
    assert character.own
    refit(rules, character, character.own.corrected_to(character.own.sheet.changed(**totals)))
