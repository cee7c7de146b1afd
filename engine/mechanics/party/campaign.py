"""Taking a party on from one adventure to the next."""

from engine.base.refusals import Refusal
from engine.catalog.own.sheets import MOST_IN_A_BESTIARY
from engine.game import Game
from engine.mechanics.party.joining import enter
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.creature import Creature
from engine.model.state.table import Player

# All that a character takes along. Wounds and the rest are left behind with the last dungeon.
_KEPT = {"id", "player", "name", "label", "sheet", "pack", "build", "own", "portrait"}
_HABITS = {"characters", "orders", "away", "until", "steward", "quiet", "direct"}


def survivors(game: Game) -> list[Creature]:
    if not game.table.ended:
        raise Refusal("not_over")
    if game.table.defeated or not (game.world.players() or game.world.benched):
        raise Refusal("no_survivors")
    return [*game.world.party(), *game.world.benched.values()]


def party_level(game: Game, user: int) -> int:
    """Return the party's average level, counting the levels that it will gain on the way."""
    everyone = survivors(game)
    ranks = [_travelled(one, game).sheet.rank for one in game.world.players() or everyone]
    return round(sum(ranks) / len(ranks))


def bring_party(old: Game, new: Game) -> None:
    """Copy a party into a game that is not yet open. Players who had left can still `/join`."""
    table, before = new.table, old.table
    table.settings = before.settings
    new.world.benched = {one.id: _travelled(one, new) for one in survivors(old)}
    new.world.counters["character"] = old.world.counters.get("character", 0)
    table.host, table.gms, table.barred = before.host, [*before.gms], [*before.barred]
    table.seats = dict(before.seats)
    table.invited, table.barred_unnamed = [*before.invited], [*before.barred_unnamed]
    if not table.npcs:
        table.npcs = [*before.npcs]
    by_name = {each.name: each for each in (*before.bestiary, *table.bestiary)}
    table.bestiary = list(by_name.values())[-MOST_IN_A_BESTIARY:]
    new.world.heirs = dict(old.world.heirs)
    table.players = {
        user: Player(**player.model_dump(include=_HABITS))
        for user, player in before.players.items()
    }
    table.arriving = [one.id for one in old.world.party()]


def _travelled(old: Creature, game: Game) -> Creature:
    rally = game.world.rally
    one = Creature(**old.model_dump(include=_KEPT), level=rally.level, cell=rally.cell)
    # A key would otherwise fit any lock that shares its name, and a keepsake any quest.
    one.pack.items = [item for item in one.pack.items if item.kind not in ("key", "keepsake")]
    game.rules.rest(one, "inn")
    while game.rules.can_advance(one) and not one.build:
        game.rules.advance(one)
    return one


def let_them_in(turn: Turn) -> None:
    """Bring the arriving party into play, as the table opens."""
    table, adventure = turn.game.table, turn.game.adventure
    arriving, table.arriving = [turn.world.benched[key] for key in table.arriving], []
    if table.gms:
        turn.announce(events.Seated(gms=tuple(table.gms)))
    if arriving:
        goal = adventure.goal.text if adventure.goal else ""
        ranks = tuple((one.name, one.sheet.rank if one.build is None else 0) for one in arriving)
        turn.announce(events.Arrived(party=ranks, intro=adventure.intro, goal=goal))
    for one in arriving:
        enter(turn, one, turn.world.main_group(), returning=False, quietly=True)
