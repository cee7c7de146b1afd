"""Turn order: who is awaited."""

from engine.game import Game
from engine.model.state.body import is_able
from engine.model.state.creature import Creature


def turn_order(game: Game) -> list[Creature]:
    """The players' characters that the game is waiting for."""
    if game.world.holds:
        # The party has been stopped, and only the GM is awaited.
        return []
    if game.world.fight:
        # They act in any order. By individual initiative, all but one have no turn.
        return [one for one in fighters(game) if is_attended(game, one) and is_up(game, one)]
    if game.table.proposal:
        return _yet_to_vote(game)
    # Anyone may take the next step, and the first to do so ends the scene.
    # A character that the GM plays only follows, since the GM knows where everything is.
    attended = (member for member in game.world.players() if is_attended(game, member))
    return [member for member in attended if not game.is_with_a_gm(member)]


def by_initiative(game: Game) -> bool:
    return game.rules.offers_initiative and game.table.settings.initiative == "individual"


def undecided(game: Game) -> list[int]:
    """The voters who have not yet had their say on the proposal, if there is one."""
    proposal = game.table.proposal
    if proposal is None:
        return []
    return [user for user in voters(game) if user not in (*proposal.ayes, *proposal.noes)]


def _yet_to_vote(game: Game) -> list[Creature]:
    return [member for member in game.world.players() if member.player in undecided(game)]


def is_up(game: Game, creature: Creature) -> bool:
    """Whether a creature has a turn to take now.

    By individual initiative even a helpless character has one, since a table's own rules usually
    give the dying something to roll.
    """
    fight = game.world.fight
    own_turn = fight and fight.current == creature.id and not creature.is_monster
    if own_turn and not game.rules.runs("conditions"):
        return not creature.effort.done
    return game.rules.has_a_turn(creature)


def is_attended(game: Game, character: Creature) -> bool:
    return bool(character.player) and not game.table.player(game.keeper_of(character)).away


def voters(game: Game) -> list[int]:
    """The users who are at the table. Minding a second character gives no second vote."""
    users = [*(member.player for member in game.world.players()), *game.world.heirs]
    return [user for user in users if not (p := game.table.player(user)).away and not p.steward]


def anyone_plays(game: Game) -> bool:
    """Whether anyone is there for the party: a player, or a GM who plays a character for one."""
    return bool(voters(game)) or any(is_attended(game, one) for one in game.world.players())


def ward_up(game: Game, user: int) -> Creature | None:
    """Return another player's character whose turn in a fight waits for this user."""
    awaited = turn_order(game) if game.world.fight else []
    return next((one for one in awaited if one.player != user == game.keeper_of(one)), None)


def awaited_users(game: Game) -> list[int]:
    asked = [] if game.world.holds else _yet_to_vote(game)
    players = map(game.keeper_of, [*turn_order(game), *filter(is_able, asked)])
    gms = game.table.gms_present() if waits_for_gm(game) or game.table.rulings else []
    return list(dict.fromkeys([*players, *gms]))


def waits_for_gm(game: Game) -> bool:
    return bool(game.world.holds or (game.world.fight and game.world.fight.gm_phase))


def fighters(game: Game) -> list[Creature]:
    """Return the characters in the fight. Other groups may move, but nobody waits for them."""
    world = game.world
    groups = [group for group in world.groups if world.fight and group.id in world.fight.groups]
    return [member for group in groups for member in world.members(group) if not member.in_town]


def combatants(game: Game) -> list[Creature]:
    """Return those in the initiative order, highest first. Unseen monsters have no turn."""
    world, fight = game.world, game.world.fight
    bands = (band for band in world.bands.values() if band.fighting)
    monsters = [m for band in bands for m in world.monsters(band) if m.label and not m.lurking]
    scores = fight.scores if fight else {}
    return sorted([*fighters(game), *monsters], key=lambda one: -scores.get(one.id, 0))
