"""The Flee command: the whole chase in one go, since every round of it could cost a day."""

from engine.base.grid import Cell, distance
from engine.base.keyed_dice import in_six
from engine.base.refusals import Refusal
from engine.catalog.tables import rule
from engine.mechanics.fights.ending import end_fight, lose_interest
from engine.mechanics.fights.movement import stride
from engine.mechanics.fights.rounds import finish_round
from engine.mechanics.fights.stairs import leave_by_stairs
from engine.mechanics.party.town_trips import reach_town
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.bundle import Bundle
from engine.model.state.bands import Band
from engine.model.state.body import Effort, is_able, is_down
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.contents.piles import leave_on_floor
from engine.queries.fights.paths import Mover
from engine.queries.fights.refuge import Refuge, bait_holder, refuge
from engine.queries.monsters.bands import fighting_bands
from engine.queries.monsters.threats import foes_in_view
from engine.queries.space import gap

_SEARCH = 2000
_THERE = 3  # cells from the stairs, for everyone to pile onto them


def flee(turn: Turn, command: commands.Flee) -> None:
    group = turn.explorers()
    holder = bait_holder(turn.game, group, command.bait) if command.bait else None
    if command.bait and holder is None:
        raise Refusal("no_bait", bait=command.bait)
    if not (found := refuge(turn.game, group)):
        raise Refusal("cornered")
    turn.show(events.Fled(name=turn.hand(group).name, bait=command.bait), group)
    if holder and command.bait:
        _drop_bait(turn, group, holder, command.bait)
    _note_the_place(turn, group)
    _break_ranks(turn)
    _chase(turn, group, found)


def _break_ranks(turn: Turn) -> None:
    """A chase goes by sides. If the fight goes on after it, initiative is rolled afresh."""
    fight = turn.world.fight
    if fight and fight.scores:
        for one in turn.world.creatures.values():
            if one.id not in fight.acted:
                one.effort = Effort()
        fight.scores, fight.acted, fight.current = {}, [], ""


def _note_the_place(turn: Turn, group: Group) -> None:
    """Chart where the party fled from: the farthest foe, who is nearest to what they guard."""
    leader = turn.world.leader(group)
    chart, foes = turn.game.chart(leader.level), foes_in_view(turn.game, turn.able(group))
    cells = (one.cell for one in foes if chart.walkable(one.cell))
    chart.notes.fled_from = max((leader.cell, *cells), key=lambda cell: distance(cell, leader.cell))


def _chase(turn: Turn, group: Group, refuge: Refuge) -> None:
    world, fight, goal = turn.world, turn.world.fight, refuge.cell
    # The chase is played out at once only if no other group has turns to take in this fight.
    alone = fight is not None and set(fight.groups) <= {group.id}
    for _ in range(rule("fleeing", "rounds")):
        there = _run(turn, group, goal)
        if not turn.able(group):
            # Cut down as they ran. The fight goes on, or is lost, as any other would.
            return
        if there and refuge.kind in ("stairs", "town"):
            leave_by_stairs(turn, world.members(group), goal)
        elif there and refuge.kind == "country":
            reach_town(turn, group, goal)
        for band in fighting_bands(world):
            if alone and _is_too_far(turn, band):
                lose_interest(world, band)
        if not alone or group not in world.groups:
            return
        safe = world.leader(group).in_town or (there and refuge.kind == "sanctuary")
        if safe or not any(b.fighting for b in world.bands.values()):
            end_fight(turn, "escaped")
            return
        finish_round(turn, fleeing=True)
        stopped = world.fight is not fight or turn.game.table.ended or world.holds
        if there or stopped or not turn.able(group):
            return


def _run(turn: Turn, group: Group, goal: Cell) -> bool:
    """Run for a round, the foremost first, and return whether everyone has reached the goal."""
    ref = turn.world.leader(group).level
    for member in sorted(turn.able(group), key=lambda one: distance(one.cell, goal)):
        if turn.is_present(member) and member.level == ref and not member.effort.done:
            mover = Mover(turn.game, member)
            path = mover.approach(goal, _SEARCH)
            stride(turn, mover, path, turn.rules.actions, None, heedless=True)
            member.effort.done = True
    members = turn.world.members(group)
    runners = [member for member in members if is_able(member)]
    for fallen in (member for member in members if runners and not is_able(member)):
        fallen.cell = min(runners, key=lambda runner: gap(runner, fallen)).cell
    return bool(runners) and all(distance(one.cell, goal) <= _THERE for one in runners)


def _is_too_far(turn: Turn, band: Band) -> bool:
    monsters = turn.world.monsters(band)
    party = [member for member in turn.world.party_on(monsters[0].level) if not is_down(member)]
    at_grips = any(gap(monster, member) <= 1 for monster in monsters for member in party)
    far = all(distance(member.cell, band.home) > rule("fleeing", "leash") for member in party)
    return far and not at_grips


def _drop_bait(turn: Turn, group: Group, holder: Creature, bait: commands.Bait) -> None:
    """Drop half a purse or one ration. Food tempts any that eat, and coins any that speak."""
    goods = Bundle()
    if food := holder.pack.find("rations") if bait == "food" else None:
        goods.add(holder.pack.remove(food))
    if bait == "coins":
        for coin, count in list(holder.pack.coins.items()):
            goods.add_coins(coin, -(-count // 2))
            holder.pack.add_coins(coin, -goods.coins[coin])
    taken = False
    for band in fighting_bands(turn.world):
        first = turn.world.monsters(band)[0]
        eats = not turn.rules.has_tag(first, "mindless") and not turn.rules.has_tag(first, "undead")
        wants = eats if bait == "food" else turn.rules.has_tag(first, "speaks")
        tempted = wants and first.level == holder.level
        if tempted and in_six(turn.game.dice("bait", band.id), rule("fleeing", "bait")):
            lose_interest(turn.world, band)
            band.goal, taken = None, True
            first.pack.merge(goods if bait == "coins" else Bundle())
            goods = Bundle()
    leave_on_floor(turn.game, holder.level, holder.cell, goods)
    turn.show(events.Baited(taken=taken), group)
