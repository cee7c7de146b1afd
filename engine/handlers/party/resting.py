"""The Rest and Tend commands, between fights."""

from engine.base.refusals import Refusal
from engine.mechanics.clock import TimePassing, pass_time
from engine.mechanics.creatures.harm import recover, require_nobody_dying
from engine.mechanics.creatures.lights import lights_out
from engine.mechanics.environs.rescue import rescue
from engine.mechanics.exploring.procedures import settle
from engine.mechanics.exploring.resting import give_aid, rest_for, sleep
from engine.mechanics.monsters.encounters import require_peace
from engine.mechanics.movement.swimming import require_dry
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.game_time import MINUTE, SECOND
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.exposure import too_harsh_to_camp, trapped_in

_SECONDS_TO_TEND = 30
_WAKING = ("condition ends", "death roll", "breath")  # dues that may end a helpless wait


def rest(turn: Turn, command: commands.Rest) -> None:
    if turn.actor().on_the_road:
        turn.run(commands.Camp(user=turn.user))
        return
    group = turn.explorers(able=False)
    members = turn.world.members(group)
    if not any(map(is_able, members)):
        _wait(turn, group)
    else:
        require_dry(turn.game, group)
        require_nobody_dying(turn, group)
        require_peace(turn, group)
        if command.long:
            _require_nobody_ailing(turn, members)
            sleep(turn, group)
        else:
            turn.show(events.Rested(long=False), group)
            if rest_for(turn, group, turn.rules.short_rest * MINUTE, long=False):
                for member in turn.world.members(group):
                    recover(turn, member, "short")
    settle(turn, group)


def _require_nobody_ailing(turn: Turn, members: list[Creature]) -> None:
    for member in members:
        if harsh := too_harsh_to_camp(turn.rules, member):
            raise Refusal("too_harsh", name=member.name, what=harsh)
        for row in (turn.rules.catalog.conditions[key] for key in member.conditions):
            if row.hurts or row.rescue:
                raise Refusal("someone_ailing", name=member.name, condition=row.name)


def _wait(turn: Turn, group: Group) -> None:
    """Pass time for a helpless group, until someone can act or nobody is left."""
    world = turn.world
    turn.show(events.Waited(), group)
    with lights_out(turn):
        while group.members and not (turn.part(TimePassing).alarm or turn.able(group)):
            theirs = (due for due in world.agenda if due.subject in group.members)
            waking = [d.at for d in theirs if d.kind in _WAKING or d.detail.startswith("burial")]
            if not waking:
                sleep(turn, group)
                return
            pass_time(turn, waking[0] - world.clock)


def tend(turn: Turn, command: commands.Tend) -> None:
    """Rescue someone who is trapped, or else give first aid to whoever is nearest to death."""
    actor = turn.actor()
    group = turn.world.group_of(actor.id) if actor.in_town else turn.explorers()
    if not turn.able(group):
        raise Refusal("all_helpless")
    if trapped := trapped_in(turn.world.members(group)):
        rescue(turn, group, trapped[0])
        settle(turn, group)
        return
    dying = [member for member in turn.world.members(group) if "dying" in member.conditions]
    if not dying:
        raise Refusal("nobody_dying")
    patient = max(dying, key=lambda member: member.death_rolls.count(False))
    medic = max(turn.able(group), key=lambda member: turn.rules.bonus(member, "tend"))
    give_aid(turn, medic, patient)
    pass_time(turn, _SECONDS_TO_TEND * SECOND)
    settle(turn, group)
