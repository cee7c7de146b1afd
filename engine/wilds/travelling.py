"""The commands of travel."""

from engine import commands, events
from engine.creatures.lights import put_out
from engine.explore.placing import regroup
from engine.refusals import Refusal
from engine.rules.bestiary import bestiary
from engine.rules.checks import check
from engine.rules.fields import names_of
from engine.rules.modifiers import skill_bonus, stat
from engine.rules.tables import rule
from engine.rules.wilds import paces, transports
from engine.state.wilds import FIELD, Sighting
from engine.state.world import Group
from engine.text import matches, nearest
from engine.things.bundle import COPPER_A_GOLD
from engine.turns.clock import HOUR, pass_time
from engine.turns.turn import Turn, handles
from engine.wilds.destinations import for_hire, name_of, read_goal
from engine.wilds.field import take_the_field
from engine.wilds.going import Going, country_of
from engine.wilds.hours import turn_the_sky
from engine.wilds.marching import Journey, make_camp
from engine.wilds.whereabouts import come_out

_SQUARES_A_POINT = 20  # of distance, for each +1 to go unseen


def _row(typed: str, names: dict[str, str], what: str) -> str:
    found = sorted({names[name] for name in matches(typed, names)})
    if len(found) != 1:
        raise Refusal(
            "no_such_name",
            typed=typed,
            what=what,
            guess=nearest(typed, names),
            options=sorted(set(names.values())),
        )
    return found[0]


def _travellers(turn: Turn, *, from_the_field: bool = False) -> Group:
    """The whole party, since there is one clock and one road."""
    country_of(turn.game)
    actor = turn.actor()
    outside = {
        one.id
        for one in turn.world.party()
        if one.in_town or (from_the_field and one.level == FIELD)
    }
    if actor.id not in outside:
        raise Refusal("not_outside")
    if behind := [one.name for one in turn.world.party() if one.id not in outside]:
        raise Refusal("party_split", options=behind)
    return turn.world.group_of(actor.id)


def _leave_the_field(turn: Turn, group: Group) -> Group:
    if not turn.world.party_on(FIELD):
        return group
    for member in turn.world.party():
        put_out(turn, member)
        member.in_town, member.elevation = True, 0
    group = regroup(turn, group)
    come_out(turn, group)
    return group


@handles(commands.Travel)
def travel(turn: Turn, command: commands.Travel) -> None:
    group, (country, trek) = _travellers(turn, from_the_field=True), country_of(turn.game)
    pace = _row(command.pace, names_of(paces()), "pace") if command.pace else trek.pace
    goal = read_goal(turn.game, turn.game.table.scenes[group.id].exits, command.to)
    on_the_field = bool(turn.world.party_on(FIELD))
    if trek.sighting:
        raise Refusal("in_sight")
    if not turn.able(group):
        raise Refusal("all_helpless")
    if ailing := next(
        (one for one in turn.world.party() if "dying" in one.conditions or stat(one, "stuck")), None
    ):
        raise Refusal("someone_dying", name=ailing.name)
    if goal == trek.believed and not on_the_field:
        raise Refusal("already_there", place=name_of(country, trek, goal))
    if goal != trek.believed and not Going(turn.game).route(trek.believed, goal):
        raise Refusal("no_way_there", place=name_of(country, trek, goal))
    group = _leave_the_field(turn, group)
    if goal != trek.believed:
        name, again = name_of(country, trek, goal), goal == trek.goal
        turn.show(events.SetOff(name=turn.hand(group).name, goal=name, again=again), group)
        trek.pace, trek.goal, trek.towards = pace, goal, trek.towards if again else None
        _set_out(turn, group)
    turn.new_scene(group.id)


def _set_out(turn: Turn, group: Group) -> None:
    for member in turn.world.members(group):
        member.on_the_road = True
    turn_the_sky(turn)
    Journey(turn, group).run()
    turn.alarm &= bool(turn.world.fight)


@handles(commands.Camp)
def camp(turn: Turn, command: commands.Camp) -> None:
    group = _travellers(turn)
    if country_of(turn.game)[1].sighting:
        raise Refusal("in_sight")
    make_camp(turn, group)
    turn.new_scene(group.id)


@handles(commands.Approach)
def approach(turn: Turn, command: commands.Approach) -> None:
    group, trek = _travellers(turn), country_of(turn.game)[1]
    if trek.sighting is None:
        raise Refusal("no_foe")
    if not (command.avoid and _slips_by(turn, group, trek.sighting)):
        take_the_field(turn, group, spotted=command.avoid)
        return
    trek.sighting = None
    pass_time(turn, rule("travel", "detour") * HOUR)
    if trek.goal and turn.able(group) and not turn.alarm:
        _set_out(turn, group)
    turn.new_scene(group.id)


def _slips_by(turn: Turn, group: Group, sighting: Sighting) -> bool:
    clumsiest = min(turn.world.members(group), key=lambda one: skill_bonus(one, "stealth"))
    edge = paces()[country_of(turn.game)[1].pace].bonus + sighting.squares // _SQUARES_A_POINT
    level = max(bestiary()[line.creature].level for line in sighting.encounter.monsters)
    bonus, dice = skill_bonus(clumsiest, "stealth") + edge, turn.game.dice("stealth", clumsiest.id)
    rolled = check(dice, bonus, rule("meeting", "notice") + level)
    turn.show(events.Tried.of(clumsiest.name, "skirt", "", rolled), group)
    return rolled.passed


@handles(commands.SetPace)
def set_pace(turn: Turn, command: commands.SetPace) -> None:
    group, trek = _travellers(turn), country_of(turn.game)[1]
    trek.pace = _row(command.pace, names_of(paces()), "pace")
    turn.show(events.PaceSet(name=turn.actor().name, pace=trek.pace), group)
    turn.new_scene(group.id)


@handles(commands.Charter)
def charter(turn: Turn, command: commands.Charter) -> None:
    """Everyone chips in, as far as their purses go."""
    group, (country, trek) = _travellers(turn), country_of(turn.game)
    row, members = (
        transports()[_row(command.transport, names_of(transports()), "way to travel")],
        turn.world.members(group),
    )
    if row.id not in for_hire(country, trek, members[0]):
        raise Refusal("not_for_hire", what=row.name)
    cost, purse = row.price * len(members) * COPPER_A_GOLD, sum(one.pack.copper for one in members)
    if cost > purse:
        raise Refusal("too_dear", copper=cost, purse=purse)
    for done, one in enumerate(sorted(members, key=lambda one: one.pack.copper)):
        share = min(one.pack.copper, -(-cost // (len(members) - done)))
        one.pack.set_money(one.pack.copper - share)
        cost -= share
    if row.boat:
        trek.boat, trek.mooring = row.id, trek.cell
    else:
        trek.mounts, trek.weariness = row.id, 0
    turn.show(events.Hired(transport=row.id, gold=row.price * len(members)), group)
    turn.new_scene(group.id)
