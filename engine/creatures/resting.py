"""Resting, waiting for the helpless, and tending the dying."""

from engine import commands, events
from engine.creatures.harm import afflict, cure, require_nobody_dying, wake_refreshed
from engine.creatures.lights import lights_out
from engine.environs.feeling import feel
from engine.environs.rescue import lend_a_hand, rescue
from engine.explore.procedures import settle
from engine.explore.water import require_dry
from engine.monsters.meeting import require_peace
from engine.refusals import Refusal
from engine.rules.checks import check
from engine.rules.exposure import is_beset, recover, rescue_needed, too_harsh_to_camp, trapped_in
from engine.rules.modifiers import is_able, skill_bonus
from engine.rules.tables import conditions, rule
from engine.state.creature import Creature
from engine.state.world import Group
from engine.turns.clock import HOUR, MINUTE, SECOND, cancel, pass_time, schedule
from engine.turns.turn import Turn, handles

_SECONDS_TO_TEND = 30


@handles(commands.Rest)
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
            _require_nobody_ailing(members)
            sleep(turn, group)
        else:
            turn.show(events.Rested(long=False), group)
            turn.resting = True
            pass_time(turn, rule("rest", "short") * MINUTE)
            for member in [] if turn.alarm else turn.world.members(group):
                recover(member, "stamina")
    settle(turn, group)


def _require_nobody_ailing(members: list[Creature]) -> None:
    for member in members:
        if harsh := too_harsh_to_camp(member):
            raise Refusal("too_harsh", name=member.name, what=harsh)
        for row in (conditions()[key] for key in member.conditions):
            if row.hurts or row.rescue:
                raise Refusal("someone_ailing", name=member.name, condition=row.name)


def sleep(turn: Turn, group: Group, hours: float = 0) -> None:
    inn = turn.world.leader(group).in_a_town
    if not hours:
        turn.show(events.Rested(long=True, inn=inn), group)
    turn.resting = True
    for member in turn.world.members(group):
        for kind in ("fatigue", "sleepless"):
            cancel(turn.world, kind, member.id)
        cure(turn, member, "sleepless")
        afflict(turn, member, "camped")
    with lights_out(turn):
        pass_time(turn, (hours or rule("rest", "long")) * HOUR)
    for member in turn.world.members(group):
        if turn.alarm:
            schedule(turn.world, rule("fatigue", "then") * HOUR, "fatigue", member.id)
        else:
            get_up(turn, member)
        cure(turn, member, "camped")
    if not (hours or turn.alarm or inn) and group in turn.world.groups:
        turn.show(events.Woke(), group)


def get_up(turn: Turn, member: Creature) -> None:
    feel(turn, member)
    cure(turn, member, "dying")
    recover(member, "health", "stamina", "power")
    mended = 0 if is_beset(member) else rule("wear", "mends")
    member.drained = {name: lost - mended for name, lost in member.drained.items() if lost > mended}
    wake_refreshed(turn, member)


def _wait(turn: Turn, group: Group) -> None:
    """With everyone helpless, time runs on until someone can act or nobody is left."""
    world = turn.world
    turn.show(events.Waited(), group)
    with lights_out(turn):
        while group.members and not turn.alarm and not any(map(is_able, world.members(group))):
            waking = [
                due.at
                for due in world.agenda
                if (
                    due.subject in group.members
                    and due.kind in ("condition ends", "death roll", "breath")
                )
                or (due.subject in group.members and due.detail.startswith("burial"))
            ]
            if not waking:
                sleep(turn, group)
                return
            pass_time(turn, waking[0] - world.clock)


@handles(commands.Tend)
def tend(turn: Turn, command: commands.Tend) -> None:
    """Whoever is nearest to death is seen to first."""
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
    medic = max(turn.able(group), key=lambda member: skill_bonus(member, "medicine"))
    give_aid(turn, medic, patient)
    pass_time(turn, _SECONDS_TO_TEND * SECOND)
    settle(turn, group)


def give_aid(turn: Turn, medic: Creature, patient: Creature) -> None:
    if rescue_needed(patient):
        lend_a_hand(turn, medic, patient)
        return
    bonus = skill_bonus(medic, "medicine")
    rolled = check(turn.game.dice("tend", medic.id), bonus, rule("dying", "tend"))
    turn.show_to(events.Tried.of(medic.name, "tend", patient.name, rolled), medic)
    if rolled.passed:
        cure(turn, patient, "dying")
