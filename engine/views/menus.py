"""A player's private menus in a fight."""

from typing import Literal

from pydantic import Field

from engine.base.models import Frozen
from engine.base.refusals import Refusal
from engine.catalog.powers import Power
from engine.catalog.tables import Pool
from engine.catalog.vocabulary import MapStyle
from engine.game import Game
from engine.model.commands import AnyCommand, Move
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.queries.actions.fighting import Choice, Tactics
from engine.queries.fights.powers import offered_spells
from engine.queries.senses.visibility import known_others
from engine.queries.space import range_between
from engine.queries.table.acting import own_character, require_able
from engine.queries.table.queues import at_next_turn
from engine.queries.table.roll_reminders import rolls_owed
from engine.queries.table.turn_order import is_up
from engine.views.maps import party_map
from engine.views.monsters import shown_health
from engine.views.picture import MapView

MenuKind = Literal["attacks", "spells", "moves", "maneuvers", "escapes"]


class OwnTurn(Frozen):
    """Where one player's character stands just now. Each page of their panel begins with it."""

    scene: int
    name: str
    pools: dict[Pool, tuple[int, int]]  # left and full
    fighting: bool = False
    table_rolls: bool = False
    keeps_conditions: bool = False  # the player sets their own
    owes_a_roll: bool = False
    able: bool = True
    actions: int = 0
    cells: int = 0  # of movement, without a dash
    more: tuple[str, ...] = ()  # what is left of the turn besides those
    counters: dict[str, tuple[int, int]] = Field(default_factory=dict)  # slots and uses
    casts: bool = False
    can_shop: bool = False
    waiting: bool = False  # in a fight, with no turn just now
    queued: AnyCommand | None = None
    queued_move: Move | None = None
    has_a_gm: bool = False
    for_gm: bool = False  # a GM is playing it for its player
    absent: bool = False  # the user is not being waited for
    on_a_map: bool = False


class Menu(Frozen):
    own: OwnTurn
    choices: tuple[Choice, ...]
    shots: tuple[Choice, ...] = ()
    aid: tuple[Choice, ...] = ()
    doors: tuple[Choice, ...] = ()
    breakable: tuple[Choice, ...] = ()
    style: MapStyle
    map: MapView | None = None
    ahead: bool = False  # these are the choices of the next turn, to be queued
    ways: tuple[Power, ...] = ()  # the other ways to cast the spell, such as with a higher slot


class Repertoire(Frozen):
    """What autocomplete may offer, in a fight or out of one."""

    spells: tuple[Power, ...]
    weapons: tuple[str, ...]
    monsters: tuple[tuple[str, int], ...]  # names and distances, nearest first
    friends: tuple[str, ...]


def own_turn(game: Game, user: int) -> OwnTurn:
    actor = own_character(game, user)
    fighting = game.world.fight is not None and not actor.in_town
    tactics = Tactics(game, actor) if fighting and is_able(actor) else None
    return _own_turn(game, user, actor, tactics)


def _own_turn(game: Game, user: int, actor: Creature, tactics: Tactics | None) -> OwnTurn:
    rules, player = game.rules, game.table.player(actor.player)
    pools = {pool: (rules.left(actor, pool), rules.full(actor, pool)) for pool in rules.pools}
    if not rules.runs("characters"):
        pools = {"health": shown_health(game, actor)}
    return OwnTurn(
        scene=game.table.scenes[game.world.group_of(actor.id).id].number,
        name=actor.name,
        pools={pool: amounts for pool, amounts in pools.items() if amounts[1]},
        fighting=game.world.fight is not None and not actor.in_town,
        table_rolls=not rules.runs("attacks"),
        keeps_conditions=not rules.runs("conditions"),
        owes_a_roll=bool(rolls_owed(game, actor.player)),
        able=is_able(actor),
        actions=tactics.actions if tactics else 0,
        cells=tactics.cells if tactics and not actor.effort.done else 0,
        more=tactics.more if tactics else (),
        counters=rules.counters(actor),
        casts=rules.runs("attacks") and any(s.is_listed for s in rules.known_spells(actor)),
        on_a_map=not actor.in_town,
        can_shop=actor.in_a_town,
        waiting=game.world.fight is not None and not (actor.in_town or is_up(game, actor)),
        queued=player.queued,
        queued_move=player.queued_move,
        has_a_gm=bool(game.table.gms),
        for_gm=actor.player != user and user in game.table.gms,
        absent=actor.player == user and (player.away or game.keeper_of(actor) != user),
    )


def menu(game: Game, user: int, kind: MenuKind, spell: str = "", *, ahead: bool = False) -> Menu:
    """List one kind of choice or, given a `spell`, every way to cast that one.

    With `ahead`, or when this turn has no room for them, they are the choices of the next turn.
    """
    actor = own_character(game, user)
    if game.world.fight is None or actor.in_town:
        raise Refusal("no_fight")
    if kind != "escapes":
        require_able(game, actor)
    tactics, group = Tactics(game, actor), game.world.group_of(actor.id)
    needed = {"attacks": game.rules.attack_actions, "spells": 1, "maneuvers": 1}.get(kind, 0)
    if tactics.more:
        needed = game.rules.actions_to_attack(actor) if kind != "spells" else 0
    own = _own_turn(game, user, actor, tactics)
    spent = tactics.actions < needed or (actor.effort.done and kind != "escapes")
    if spent and kind == "maneuvers":
        raise Refusal("no_actions", left=tactics.actions)
    if ahead := ahead or spent or (kind == "moves" and not (tactics.actions or tactics.cells)):
        tactics = Tactics(*at_next_turn(game, actor))
    ways: list[Power] = []
    if spell:
        family = (power for power in tactics.castable if spell.startswith(power.name))
        ways = [way for power in family for way in game.rules.variants(tactics.actor, power)]
        named = [power for power in (*tactics.castable, *ways) if power.name == spell][:1]
        choices = [use for power in named for use in tactics.uses(power, every=True)]
    else:
        choices = getattr(tactics, kind)
    shown = party_map(game, group) if kind == "moves" else None
    return Menu(
        own=own,
        ahead=ahead,
        ways=tuple(way for way in ways if way.name != spell and way.timing != "long"),
        choices=tuple(choices),
        shots=tuple(tactics.shots) if kind == "attacks" else (),
        aid=tuple(tactics.aid) if kind in ("spells", "maneuvers") and not ahead else (),
        doors=tuple(tactics.doors) if kind == "maneuvers" else (),
        breakable=tuple(tactics.breakable) if kind == "maneuvers" else (),
        style=game.table.settings.maps,
        map=shown and shown.model_copy(update={"reach": tactics.reach}),
    )


def repertoire(game: Game, user: int) -> Repertoire:
    actor = own_character(game, user)
    others = [] if actor.in_town else known_others(game, actor)
    monsters = ((one.name, int(range_between(actor, one))) for one in others if one.is_monster)
    return Repertoire(
        spells=tuple(offered_spells(game, actor)),
        weapons=tuple(power.name for power in game.rules.plain_attacks(actor)),
        monsters=tuple(sorted(monsters, key=lambda each: each[1])),
        friends=(actor.name, *(one.name for one in others if not one.is_monster)),
    )


def preparable(game: Game, user: int) -> list[Power]:
    names = game.rules.preparable(own_character(game, user))
    spells = (game.catalog.spells[name] for name in names)
    return [spell for spell in spells if game.table.gms or not spell.ruling]


def prepared(game: Game, user: int) -> list[str]:
    return game.rules.prepared(own_character(game, user))
