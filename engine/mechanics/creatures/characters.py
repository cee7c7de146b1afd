"""Making a character: ready-made, or rolled."""

from collections.abc import Mapping
from typing import TypeVar

from engine.base.refusals import Code, Refusal
from engine.base.text import matches
from engine.catalog.builds import PLAIN_CLASS, Build
from engine.catalog.goods import Stock
from engine.catalog.tables import CharacterClass, Row
from engine.mechanics.turn import Turn
from engine.model import commands
from engine.model.bundle import Bundle, Item
from engine.model.state.creature import Creature
from engine.queries.table.names import chosen_name, default_name, token_label
from engine.rules.ruleset import Ruleset

RowT = TypeVar("RowT", bound=Row)


def character_for(turn: Turn, command: commands.Join) -> tuple[Creature, bool]:
    """Return the character that a player joins with, and whether it is an old one, unchanged.

    A player keeps one character of each class. Asking for another of that class remakes the
    first, with its experience and its pack: so changing class loses nothing, and mints nothing.
    """
    world = turn.world
    theirs = (c for c in world.benched.values() if c.player == command.user and not _is_brought(c))
    own = {c.sheet.character_class: c for c in theirs}
    ancestry = chosen_row(command.ancestry, turn.rules.catalog.ancestries, "no_such_ancestry")
    calling = chosen_row(command.character_class, turn.rules.catalog.callings, "no_such_class")
    if not turn.rules.runs("characters"):
        calling = turn.rules.catalog.classes[PLAIN_CLASS]
    latest = world.benched.get(turn.game.table.seats.get(command.user, ""))
    remade = command.name or ancestry or command.rolled or command.build
    if latest and _is_brought(latest):
        if not (remade or command.character_class):
            return latest, True
        latest = None
    former = own.get(calling.id) if calling else latest
    if former and not remade:
        return former, True
    others = [c for c in (*world.party(), *world.benched.values()) if c is not former]
    # A player's own characters are never in play together, so they may share a name.
    names = [other.name for other in others if other.player != command.user]
    name = chosen_name(command.name, names) if command.name else former and former.name
    calling = (
        turn.rules.catalog.classes[former.sheet.character_class]
        if former
        else calling or lacking_class(turn)
    )
    former = former or own.get(calling.id)
    ancestry = (
        ancestry
        or turn.rules.catalog.ancestries[former.sheet.ancestry if former else calling.ancestry]
    )
    name = name or default_name(command.display_name, calling.name, names)
    character = former or _newcomer(turn, calling, command.user)
    character.name = name
    if calling.id == PLAIN_CLASS:
        # Joining again with a new speed or size keeps what has been saved to roll with.
        kept = character.build or Build()
        saved = {"armour": kept.armour, "bonuses": kept.bonuses, "attacks": kept.attacks}
        character.build = (command.build or kept).model_copy(update=saved)
    labels = [other.label for other in others if other.player != command.user]
    character.label = token_label(name, calling.name, labels)
    if command.rolled or command.ancestry or not former:
        health = turn.rules.left(character, "health") if former else None
        dice = turn.game.dice("abilities", character.id) if command.rolled else None
        character.sheet = turn.rules.character_sheet(calling.id, ancestry.id, dice, character.sheet)
        character.own = None
        _keep_wounds(turn.rules, character, health)
    return character, False


def _is_brought(character: Creature) -> bool:
    return character.own is not None and not character.own.ready_made


def give_a_class(turn: Turn, character: Creature) -> None:
    """Remake a character whose sheet is of other rules than those now in force."""
    calling = lacking_class(turn)
    character.sheet = turn.rules.character_sheet(
        calling.id, calling.ancestry, None, character.sheet
    )
    character.build, character.own, character.lost = None, None, {}
    character.pack.merge(_kit(calling))
    for item in character.pack.items:
        item.worn = item.row.slot is not None


def make_companion(turn: Turn, calling: CharacterClass) -> Creature:
    """Make a companion, or bring back a dismissed one, so that rehiring creates no new goods."""
    world = turn.world
    idle = (
        c for c in world.benched.values() if not c.player and c.sheet.character_class == calling.id
    )
    if former := next(idle, None):
        return former
    others = [*world.party(), *world.benched.values()]
    companion = _newcomer(turn, calling, 0)
    companion.name = default_name(f"Hired {calling.name}", "", [other.name for other in others])
    companion.label = token_label(f"H{calling.name}", "", [other.label for other in others])

    companion.pack.coins = {}
    rank, companion.sheet.xp = min((one.sheet.rank, one.sheet.xp) for one in world.players())
    # A player's own character may be of a higher level than any ready-made one.
    reached = (n for n in range(rank, 1, -1) if turn.rules.xp_needed(n) is not None)
    companion.sheet.rank = next(reached, 1)
    return companion


def _newcomer(turn: Turn, calling: CharacterClass, player: int) -> Creature:
    sheet = turn.rules.character_sheet(calling.id, calling.ancestry)
    if turn.rules.runs("characters"):
        sheet.rank = turn.game.table.settings.level
        sheet.xp = turn.rules.xp_needed(sheet.rank) or 0
    return Creature(
        id=f"pc{turn.world.next_number('character')}",
        player=player,
        name="",
        sheet=sheet,
        pack=_kit(calling),
        level=turn.world.rally.level,
        cell=turn.world.rally.cell,
    )


def _keep_wounds(rules: Ruleset, character: Creature, health: int | None) -> None:
    """Adjust wounds to new ability scores, so that the change neither fells nor revives."""
    hurt = bool(character.lost.get("health"))
    character.lost = {
        pool: min(n, rules.full(character, pool)) for pool, n in character.lost.items()
    }
    if hurt and health is not None:
        character.lost["health"] = max(rules.full(character, "health") - health, 0)


def chosen_row(typed: str | None, table: Mapping[str, RowT], code: Code) -> RowT | None:
    if not typed:
        return None
    found = matches(typed, table)
    if len(found) != 1:
        raise Refusal(code, typed=typed, options=list(table))
    return table[found[0]]


def lacking_class(turn: Turn) -> CharacterClass:
    present = [member.sheet.character_class for member in turn.world.party()]
    fewest = min(map(present.count, turn.rules.catalog.callings))
    lacking = [
        option
        for option in turn.rules.catalog.callings.values()
        if present.count(option.id) == fewest
    ]
    return turn.game.dice("ready-made").pick(lacking)


def _kit(calling: CharacterClass) -> Bundle:
    pack = Bundle()
    pack.add_coins("gold", calling.gold)
    for stock in map(Stock.model_validate, calling.kit):
        pack.add(Item(kind=stock.item, count=stock.count or 1))
    for item in pack.items:
        item.worn = item.row.slot is not None
    return pack
