"""The Join and Leave commands."""

from engine.base.refusals import Refusal
from engine.mechanics.creatures.characters import chosen_row
from engine.mechanics.party.joining import MAX_PLAYERS, bench, take_seat
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.state.world import Heir
from engine.queries.table.names import chosen_name


def join(turn: Turn, command: commands.Join) -> None:
    world = turn.world
    if turn.game.table.preparing:
        raise Refusal("not_open")
    if turn.game.table.bars(command.user):
        raise Refusal("barred")
    if command.build and turn.rules.runs("characters"):
        raise Refusal("not_own_rules")
    if command.own:
        turn.rules.require_playable(command.own.sheet)
    if playing := turn.game.character_of(command.user):
        raise Refusal("already_joined", name=playing.name)
    if command.user not in world.heirs and len(world.players()) + len(world.heirs) >= MAX_PLAYERS:
        raise Refusal("party_full", limit=MAX_PLAYERS)
    in_a_fight = world.fight and turn.rules.runs("characters")
    # Whoever has died is already due a new character, and must not get a second.
    if command.user in world.heirs or (in_a_fight and not _may_join_a_fight(turn, command)):
        _wait_for_a_lull(turn, command)
    else:
        take_seat(turn, command)


def _may_join_a_fight(turn: Turn, command: commands.Join) -> bool:
    """Whether the player is new, or returns as the same character. Any other is a second life."""
    seat = turn.game.table.seats.get(command.user)
    same = turn.world.benched.get(seat or "")
    another = command.own and not (same and same.own and same.own.origin == command.own.origin)
    changes = command.name or command.ancestry or command.rolled or another
    calling = chosen_row(command.character_class, turn.rules.catalog.callings, "no_such_class")
    back = same and not changes and (calling is None or calling.id == same.sheet.character_class)
    return bool(turn.world.groups) and (seat is None or bool(back))


def _wait_for_a_lull(turn: Turn, command: commands.Join) -> None:
    chosen_row(command.ancestry, turn.rules.catalog.ancestries, "no_such_ancestry")
    if command.name:
        chosen_name(command.name, [member.name for member in turn.world.party()])
    heir = turn.world.heirs.setdefault(command.user, Heir(join=command))
    if command.own:
        heir.join = command
    elif command.character_class or command.name or command.ancestry:
        heir.join = command.model_copy(update={"display_name": heir.join.display_name})
    turn.announce(events.Waiting(name=heir.join.name or heir.join.display_name))


def leave(turn: Turn, command: commands.Leave) -> None:
    world = turn.world
    if world.heirs.pop(command.user, None) is None:
        character = turn.game.character_of(command.user)
        if character is None:
            # A GM who is playing somebody's character cannot take it out of the game this way.
            raise Refusal("not_joined")
        bench(turn, character)
    if not (world.players() or world.heirs):
        for companion in world.party():
            bench(turn, companion)
