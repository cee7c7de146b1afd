"""Who is at the table, and what they want done when they are not."""

from engine import commands, events
from engine.explore.placing import fall_in
from engine.fights.naming import find_creature
from engine.refusals import Refusal
from engine.rules.modifiers import is_able
from engine.rules.tables import rule
from engine.state.creature import Creature
from engine.state.table import Player
from engine.turns.turn import ALWAYS, Turn, handles

# Nobody is back at the table for having said that they will be away, or for setting their affairs.
_NO_RETURN = (commands.Away, commands.HandOver, commands.GiveOrders, commands.Notify, commands.Tick)


def seat(turn: Turn) -> Player:
    if not name_of(turn, turn.user):
        raise Refusal("not_joined")
    return turn.game.table.players.setdefault(turn.user, Player())


def name_of(turn: Turn, user: int) -> str:
    character, heir = turn.game.character_of(user), turn.world.heirs.get(user)
    gm = "The GM" if user in turn.game.table.gms else ""
    return character.name if character else heir.join.display_name if heir else gm


def note_activity(turn: Turn, command: commands.Command) -> None:
    """After any command that a player has had accepted."""
    if isinstance(command, commands.Forget):
        return
    turn.game.table.invited = [user for user in turn.game.table.invited if user != turn.user]
    if not name_of(turn, turn.user) or isinstance(command, _NO_RETURN):
        return
    player = seat(turn)
    player.last_active, player.missed = turn.now, 0
    if isinstance(command, commands.Join):
        player.since = turn.now
    elif not isinstance(command, commands.Say | commands.Back):
        player.moved = turn.now
    if player.away or player.steward:
        come_back(turn, turn.user)
    wake(turn)


def wake(turn: Turn) -> None:
    if turn.game.table.resting:
        turn.game.table.resting = False
        turn.redraw_all()


def come_back(turn: Turn, user: int) -> None:
    player = turn.game.table.players[user]
    player.away, player.until, player.steward, player.missed = False, None, None, 0
    player.since = turn.now
    wake(turn)
    if name := name_of(turn, user):
        turn.announce(events.CameBack(name=name))
        turn.redraw_all()


def note_roused(turn: Turn, helpless: list[Creature]) -> None:
    """Whoever comes round late in a round has had no more of it than one who has just arrived."""
    for character in filter(is_able, helpless):
        if player := turn.game.table.players.get(character.player):
            player.since = turn.now


def count_miss(turn: Turn, user: int) -> None:
    player = turn.game.table.players.setdefault(user, Player())
    player.missed += 1
    if player.missed >= rule("pace", "misses"):
        player.away = True
        turn.announce(events.WentAway(name=name_of(turn, user), until=None, missed=True))


@handles(commands.Away, *ALWAYS)
def go_away(turn: Turn, command: commands.Away) -> None:
    player = seat(turn)
    player.away, player.until = True, command.until
    turn.announce(events.WentAway(name=name_of(turn, turn.user), until=command.until))
    turn.redraw_all()


@handles(commands.Back, *ALWAYS)
def be_back(turn: Turn, command: commands.Back) -> None:
    """Like any command it marks the player as here, and that is all that it is for."""
    seat(turn)


def other_player(turn: Turn, typed: str) -> Creature:
    others = [member for member in turn.world.players() if member.player != turn.user]
    found = find_creature(typed, others)
    if found is None:
        raise Refusal("no_such_player", typed=typed, options=[other.name for other in others])
    return found


@handles(commands.HandOver, *ALWAYS)
def hand_over(turn: Turn, command: commands.HandOver) -> None:
    player, steward = seat(turn), other_player(turn, command.to)
    players = turn.game.table.players
    # Whoever was being minded by this player goes along too, so there are no chains.
    keeper = turn.game.keeper_of(steward)
    if keeper == turn.user:
        raise Refusal("already_minded", name=steward.name)
    for other in (player, *(each for each in players.values() if each.steward == turn.user)):
        other.steward = keeper
    turn.announce(events.HandedOver(name=name_of(turn, turn.user), to=name_of(turn, keeper)))
    turn.redraw_all()


@handles(commands.GiveOrders, *ALWAYS)
def give_orders(turn: Turn, command: commands.GiveOrders) -> None:
    player = seat(turn)
    changes = command.model_dump(exclude={"user", "at"}, exclude_none=True)
    player.orders = player.orders.model_copy(update=changes)
    character = turn.game.character_of(turn.user)
    if command.place and character:
        group = turn.world.group_of(character.id)
        fall_in(turn.game, group)
        turn.redraw(group.id)


@handles(commands.Notify, *ALWAYS)
def notify(turn: Turn, command: commands.Notify) -> None:
    player = seat(turn)
    player.direct = player.direct if command.direct is None else command.direct
    player.quiet = None if command.always else command.quiet or player.quiet
