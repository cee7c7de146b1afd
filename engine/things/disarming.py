"""The Disarm command."""

from engine import commands, events
from engine.creatures.harm import require_nobody_dying
from engine.dungeon.grid import Cell, cell_name, distance
from engine.explore.march import March
from engine.explore.reach import path_beside, within_reach
from engine.explore.targets import pick_by_cell
from engine.refusals import Refusal
from engine.rules.checks import check
from engine.rules.modifiers import is_able, skill_bonus
from engine.rules.tables import rule
from engine.state.creature import Creature
from engine.state.game import Game
from engine.state.world import Group
from engine.things.secrets import note_trap
from engine.things.trap_reach import is_armed, is_ready
from engine.things.traps import overcome, spring
from engine.turns.turn import Turn, handles


def traps_near(game: Game, group: Group) -> dict[str, Cell]:
    """The known live traps close by, each with its nearest cell."""
    leader = game.world.leader(group)
    chart = game.chart(leader.level)
    live = {key: trap for key, trap in chart.notes.traps.items() if trap.live and not trap.ours}
    reach = within_reach(game, group) if live else set()
    return {
        key: min(cells, key=lambda cell: (distance(cell, leader.cell), cell))
        for key, trap in live.items()
        if (cells := reach.intersection(trap.cells))
    }


def disarmer(game: Game, group: Group, key: str) -> Creature | None:
    """The best hand who has not failed at this trap since their last level."""
    tried = game.level(game.world.leader(group).level).overlay.tried.get(f"disarm:{key}", {})
    fresh = [m for m in game.world.members(group) if is_able(m) and tried.get(m.id) != m.rank]
    return max(fresh, key=lambda member: skill_bonus(member, "thievery"), default=None)


@handles(commands.Disarm)
def disarm(turn: Turn, command: commands.Disarm) -> None:
    group = turn.explorers()
    require_nobody_dying(turn, group)
    level = turn.game.level(turn.world.leader(group).level)
    near = traps_near(turn.game, group)
    key = pick_by_cell(command.which, {k: (level.spec.trap(k).name, c) for k, c in near.items()})
    if key is None:
        raise Refusal("no_trap", options=[cell_name(cell) for cell in near.values()])
    if disarmer(turn.game, group, key) is None:
        raise Refusal("all_tried", what="that trap")
    trap, path = level.spec.trap(key), path_beside(turn.game, group, near[key])
    with March(turn, group) as march:
        march.follow(path)
        march.spend(rule("traps", "minutes") * 60)
        hand = disarmer(turn.game, group, key)
        if hand is None:
            return
        if not is_armed(level, trap):
            note_trap(turn, level.ref, key, live=False)
            return
        rolled = check(
            turn.game.dice("disarm", hand.id), skill_bonus(hand, "thievery"), trap.disarm
        )
        turn.show(events.Tried.of(hand.name, "disarm", trap.name, rolled), group)
        if rolled.passed:
            level.overlay.harmless.append(key)
            note_trap(turn, level.ref, key, live=False)
            overcome(turn, group, level, trap)
            return
        level.overlay.tried.setdefault(f"disarm:{key}", {})[hand.id] = hand.rank
        if rolled.margin <= -rule("traps", "slip") and is_ready(level, trap, turn.world.clock):
            spring(turn, hand, trap)
