"""The end of a fight: what the monsters do next, the spoils, and the party gathering itself."""

from engine.base.grid import distance
from engine.catalog.tables import rule
from engine.catalog.vocabulary import Place
from engine.mechanics.conditions.turns import end_with_the_fight
from engine.mechanics.creatures.bands import remove
from engine.mechanics.creatures.experience import award
from engine.mechanics.creatures.harm import cure
from engine.mechanics.creatures.lights import spare_the_lights
from engine.mechanics.creatures.placing import detach, make_room, regroup, stand_near
from engine.mechanics.exploring.procedures import run_procedures
from engine.mechanics.fights.melee import begin_lull
from engine.mechanics.monsters.waking import go_and_look
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.game_time import MINUTE
from engine.model.state.bands import Band
from engine.model.state.body import Effort
from engine.model.state.creature import Creature
from engine.model.state.world import Group, World
from engine.queries.movement.footing import settle_in_place
from engine.queries.routes.search import may_cross, nearby
from engine.queries.routes.water import is_swimming
from engine.queries.table.turn_order import fighters

# Whoever ends a fight farther than this from the leader is a group of their own.
_STRAGGLE = 16
# Winning a fight within this many cells of where the party fled clears the way back there.
_SAME_PLACE = 6


def end_fight(turn: Turn, how: events.Ending) -> None:
    world, fight = turn.world, turn.world.fight
    assert fight
    groups = [group for group in world.groups if group.id in fight.groups]
    heads = len(fighters(turn.game))
    for group in groups:
        turn.show(events.FightEnded(how=how, rounds=fight.round, resumed=fight.resumed), group)
        award(turn, group, fight.xp * len(group.members) // max(heads, len(group.members)))
        if how == "won":
            _settle_old_score(turn, world.leader(group))
    bands = [band for band in world.bands.values() if band.fighting]
    for band in bands:
        _stand_down(turn, band, how)
    begin_lull(world, fight, how, bands)
    world.fight = None
    end_with_the_fight(turn)
    for player in turn.game.table.players.values():
        player.clear_queue()
    for creature in world.creatures.values():
        creature.effort, creature.held_by = Effort(), ""
        turn.rules.on_new_round(creature)
        rows = turn.rules.catalog.conditions
        for key in [key for key in creature.conditions if rows[key].passing]:
            cure(turn, creature, key)
    for group in list(world.groups):
        _gather(turn, group)
    for group in list(world.groups):
        if group in world.groups:
            group = regroup(turn, group)
            run_procedures(turn, group)
            turn.new_round(group.id)


def _settle_old_score(turn: Turn, leader: Creature) -> None:
    notes = turn.game.chart(leader.level).notes
    if notes.fled_from and distance(leader.cell, notes.fled_from) <= _SAME_PLACE:
        notes.fled_from = None


def _stand_down(turn: Turn, band: Band, how: events.Ending) -> None:
    world, band.fighting = turn.world, False
    if band.beaten == "routed":
        for monster in world.monsters(band):
            scatter(turn, monster)
    elif band.beaten:
        band.goal = None
    elif how == "called":
        band.stance, band.goal = "indifferent", None
    elif how == "standoff":
        band.stance, band.space, band.goal = "hostile", 1, None
    elif how in ("won", "lost_them"):
        if band.goal:
            go_and_look(world, band, band.goal)
    elif world.party():
        # If no character is left they stay as they are, so that leaving the game is no escape.
        lose_interest(world, band)


def scatter(turn: Turn, monster: Creature) -> None:
    """Remove a routed monster from the level for good."""
    if turn.world.fight and monster.label:
        turn.world.fight.fallen.append(monster.label)
    remove(turn.world, monster)


def lose_interest(world: World, band: Band) -> None:
    band.fighting, band.noticed, band.aware = False, False, True
    band.busy_until = world.clock + rule("fleeing", "minutes") * MINUTE
    go_and_look(world, band, band.home)


def _gather(turn: Turn, group: Group) -> None:
    game, members = turn.game, turn.world.members(group)
    if members[0].in_town:
        return
    chart = game.chart(members[0].level)
    for member in members:
        member.squeezed, member.span = 0, 1
        if member.elevation or not chart.for_swimming().walkable(member.cell):
            stand_near(game, member, Place(level=member.level, cell=member.cell))
    anchor = next((member for member in members if not is_swimming(game, member)), members[0])
    near = set(nearby(chart, anchor.cell, _STRAGGLE, may_cross))
    for member in members:
        if member.cell not in near:
            turn.new_round(detach(turn, [member]).id)
    make_room(game, group)
    for member in members:
        settle_in_place(game, member)
    spare_the_lights(turn, group)
