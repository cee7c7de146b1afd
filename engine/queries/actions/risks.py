"""What a command risks, and so whether it needs consent. It is judged by what the party knows."""

from typing import Literal

from engine.base.grid import distance
from engine.base.text import matches
from engine.catalog.tables import rule
from engine.game import Game
from engine.model import commands
from engine.model.events import Motion
from engine.model.exit import Exit
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.monsters.threats import guards_of
from engine.queries.routes.destinations import Spot, read_target
from engine.queries.routes.openings import stairs_lead_on
from engine.queries.routes.search import is_thin_ice
from engine.queries.senses.visibility import monsters_in_view
from engine.queries.table.acting import exploring_group, own_character
from engine.queries.things.loot import features_near, loot_near
from engine.queries.things.reach import route_beside
from engine.queries.things.traps import traps_near
from engine.queries.wilds.destinations import is_a_journey, name_of, read_goal
from engine.queries.wilds.travel_cost import country_of

Risk = Literal["", "guarded", "trapped", "thin ice", "risky", "untrained"]
_PLAIN: dict[type[commands.Command], Motion] = {
    commands.GoToTown: Motion(kind="town"),
    commands.Finish: Motion(kind="finish"),
    commands.Attack: Motion(kind="fight"),
}
# These commands can uncover new ground, so they count towards one player's run of steps.
ADVANCES = (commands.Move, commands.UseDoor, commands.Dig)


def motion_for(game: Game, user: int, command: commands.Command) -> Motion | None:
    """Return the motion to vote on, if any. A noisy door is left for the walk itself to find."""
    if game.world.fight:
        return Motion(kind="flee") if isinstance(command, commands.Flee) else None
    if isinstance(command, commands.Approach):
        return None if command.avoid else Motion(kind="approach")
    if isinstance(command, commands.Travel):
        return _sets_out(game, user, command.to)
    if isinstance(command, commands.Move):
        if is_a_journey(game, own_character(game, user), command.to):
            return _sets_out(game, user, command.to)
        motion = _leaves(game, user, command)
    else:
        motion = _PLAIN.get(type(command)) or _picks_a_fight(game, user, command)
    walker, steps = game.table.streak
    if walker == user and steps >= rule("consent", "brake") and _presses_on(game, user, command):
        return Motion(kind="brake", exit=_exit(game, user, command))
    return motion


def _sets_out(game: Game, user: int, typed: str) -> Motion | None:
    """Return a motion for a journey, unless the party was already going there."""
    country, trek = country_of(game)
    group = game.world.group_of(own_character(game, user).id)
    goal = read_goal(game, game.table.scenes[group.id].exits, typed)
    return None if goal == trek.goal else Motion(kind="travel", what=name_of(country, trek, goal))


def _presses_on(game: Game, user: int, command: commands.Command) -> bool:
    """Whether a command leads to new ground. Going back over known ground needs no consent."""
    if isinstance(command, commands.UseDoor):
        return command.action not in ("close", "wedge", "listen")
    if not isinstance(command, commands.Move) or own_character(game, user).in_town:
        return isinstance(command, commands.Dig)
    target = read_target(game, _group(game, user), command.to)
    if isinstance(target, Spot):
        return game.chart(target.place.level).room(target.place.cell) is None
    return not isinstance(target, Exit) or target.fresh


def _picks_a_fight(game: Game, user: int, command: commands.Command) -> Motion | None:
    if isinstance(command, commands.Cast):
        spells = game.rules.known_spells(own_character(game, user))
        hostile = [spell.name for spell in spells if spell.hostile]
        return Motion(kind="fight") if matches(command.spell, hostile) else None
    if isinstance(command, commands.Talk):
        return Motion(kind="gamble") if command.move == "threaten" else None
    if isinstance(command, commands.Stunt):
        return Motion(kind="gamble") if monsters_in_view(game, _members(game, user)) else None
    if isinstance(command, commands.Take):
        return Motion(kind="loot") if loot_risk(game, _group(game, user)) == "guarded" else None
    return None


def _members(game: Game, user: int) -> list[Creature]:
    return game.world.members(_group(game, user))


def _exit(game: Game, user: int, command: commands.Command) -> Exit | None:
    if not isinstance(command, commands.Move) or own_character(game, user).in_town:
        return None
    target = read_target(game, _group(game, user), command.to)
    return target if isinstance(target, Exit) else None


def _leaves(game: Game, user: int, command: commands.Move) -> Motion | None:
    actor = own_character(game, user)
    if actor.in_town:
        return Motion(kind="return")
    target = read_target(game, _group(game, user), command.to)
    if isinstance(target, Spot) and target.place.level != actor.level:
        return Motion(kind="stairs", what=target.name)
    if isinstance(target, Exit) and target.risks_a_fall:
        return Motion(kind="jump", exit=target)
    if command.dare:
        return Motion(kind="jump")
    if isinstance(target, Exit) and target.kind in ("up", "down"):
        leads_on = target.kind == "down" or stairs_lead_on(game.chart(actor.level), target.cell)
        return Motion(kind="stairs", exit=target) if leads_on else Motion(kind="town")
    return None


def _group(game: Game, user: int) -> Group:
    return exploring_group(game, own_character(game, user))


def loot_risk(game: Game, group: Group) -> Risk:
    loot, leader = loot_near(game, group), game.world.leader(group)
    if not loot:
        return ""
    if guards_of(game, group, loot):
        return "guarded"
    caches = {cache.cell for cache in features_near(game, group, caches=True).values()}
    if not caches.isdisjoint(traps_near(game, group).values()):
        return "trapped"
    chart, here = game.chart(leader.level), leader.cell
    path = route_beside(chart, here, min(loot, key=lambda cell: distance(cell, here))) or []
    if any(is_thin_ice(chart, cell) for cell in path):
        return "thin ice"
    return "" if chart.dangers.isdisjoint(path) else "risky"
