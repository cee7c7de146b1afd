"""Putting right the states that earlier versions could store, and that play no longer leads to.

It is done to every state that is loaded, imported or gone back to, and changes no sound one.
"""

from engine.catalog.own.sheets import OwnCharacter
from engine.game import Game
from engine.mechanics.clock import cancel
from engine.mechanics.creatures.characters import give_a_class
from engine.mechanics.creatures.harm import cure
from engine.mechanics.creatures.own_characters import takes
from engine.mechanics.party.joining import bench
from engine.mechanics.turn import Dispatch, Turn
from engine.model import events
from engine.model.state.creature import Creature
from engine.model.state.wilds import FIELD


def mend(game: Game) -> None:
    # The events of this turn are thrown away, since the table saw none of it happen.
    turn = Turn(game, user=0, dispatch=Dispatch({}, {}, {}, {}, lambda turn, group: None))
    _forget_a_field_that_is_gone(game)
    _leave_one_character_each(turn)
    fit_to_the_rules(turn)


def _forget_a_field_that_is_gone(game: Game) -> None:
    world = game.world
    if not (world.trek and world.trek.field):
        world.noisy = [ref for ref in world.noisy if ref != FIELD]
        world.holds = [hold for hold in world.holds if hold.level != FIELD]


def _leave_one_character_each(turn: Turn) -> None:
    """Bench any second character of a player, and merge a needless heir's experience."""
    game, world = turn.game, turn.world
    for one in [one for one in world.creatures.values() if one.player]:
        seated = game.character_of(one.player)
        if seated is None:
            game.table.seats[one.player] = one.id
        elif seated is not one:
            group = world.group_of(one.id)
            bench(turn, one)
            if not group.members:
                game.table.scenes.pop(group.id, None)
    for user in list(world.heirs):
        if character := game.character_of(user):
            character.sheet.xp = max(character.sheet.xp, world.heirs.pop(user).xp)


def fit_to_the_rules(turn: Turn) -> None:
    """Give a new sheet to every creature whose own is of no use under the rules in force."""
    if not turn.rules.raises_the_dead:
        turn.world.corpses = {}
    for one in (*turn.world.creatures.values(), *turn.world.benched.values()):
        if turn.rules.can_read(one.sheet) and not (one.own and not takes(turn.rules, one.own)):
            continue
        for key in [key for key in one.conditions if key not in turn.rules.catalog.conditions]:
            one.conditions.remove(key)
            one.endings.pop(key, None)
            cancel(turn.world, "condition ends", one.id, key)
        if one.is_monster:
            _recast(turn, one)
        elif one.own and takes(turn.rules, one.own):
            _refit(turn, one, one.own)
        else:
            _convert(turn, one)


def _recast(turn: Turn, monster: Creature) -> None:
    """Make a monster the nearest thing to it in the bestiary that is now in use."""
    species = turn.rules.catalog.playing(monster.species)
    if species.id != monster.species:
        monster.might = 1
    monster.species = species.id
    monster.sheet = turn.rules.monster_sheet(turn.rules.species(monster))
    full = turn.rules.full(monster, "health")
    monster.lost = {pool: min(lost, full - 1) for pool, lost in monster.lost.items()}


def _refit(turn: Turn, one: Creature, own: OwnCharacter) -> None:
    turn.rules.fit(one, own)
    one.lost = {"health": min(one.lost.get("health", 0), turn.rules.full(one, "health") - 1)}
    if turn.is_present(one):
        cure(turn, one, "dying")


def _convert(turn: Turn, one: Creature) -> None:
    give_a_class(turn, one)
    if turn.is_present(one):
        cure(turn, one, "dying")
        turn.announce(
            events.Joined(
                name=one.name,
                character_class=one.sheet.character_class,
                ancestry=one.sheet.ancestry,
                returning=False,
            )
        )
