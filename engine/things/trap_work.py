"""Working a known trap: its bypass, resetting it for the party's own use, and packing it up."""

from engine import commands, events
from engine.creatures.harm import require_nobody_dying
from engine.dungeon.grid import Cell, cell_name, distance
from engine.dungeon.level import Level
from engine.dungeon.spec import TrapSpec
from engine.explore.march import March
from engine.explore.reach import path_beside, within_reach
from engine.explore.targets import pick_by_cell
from engine.explore.water import require_dry
from engine.refusals import Refusal
from engine.rules.checks import check
from engine.rules.modifiers import is_able, skill_bonus, skill_points
from engine.rules.tables import rule
from engine.senses.chart import KnownTrap
from engine.state.creature import Creature
from engine.state.game import Game
from engine.state.world import Group
from engine.things.bundle import COPPER_A_GOLD, Item
from engine.things.carrying import can_lift
from engine.things.secrets import note_trap
from engine.things.trap_laying import adopt, take_away
from engine.things.trap_reach import is_armed, state_of
from engine.things.traps import overcome
from engine.turns.turn import Turn, handles

Deed = commands.TrapAction


def _allows(known: KnownTrap, deed: Deed) -> bool:
    if deed == "bypass":
        return known.live and known.bypass is not None and not known.ours
    if deed == "reset":
        return not known.live and known.rearm is not None
    # One that is broken has to be mended first, or packing it would be a free repair.
    return known.portable and (known.ours if known.live else known.rearm == "reset")


def workable(game: Game, group: Group, deed: Deed) -> dict[str, Cell]:
    """The known traps close by to which that can be done, and where to go for it."""
    leader = game.world.leader(group)
    notes = game.chart(leader.level).notes.traps
    fit = {key: known for key, known in notes.items() if _allows(known, deed)}
    reach, found = within_reach(game, group) if fit else set(), {}
    for key, known in fit.items():
        cells = [known.bypass_at] if deed == "bypass" and known.bypass_at else known.cells
        if near := reach.intersection(cells):
            found[key] = min(near, key=lambda cell: (distance(cell, leader.cell), cell))
    return found


def _thieves(game: Game, group: Group) -> list[Creature]:
    """The best first."""
    trained = (m for m in game.world.members(group) if is_able(m) and skill_points(m, "thievery"))
    return sorted(trained, key=lambda member: -skill_bonus(member, "thievery"))


def _picker(game: Game, group: Group, key: str) -> Creature | None:
    members = game.world.members(group)
    tried = game.level(members[0].level).overlay.tried.get(f"bypass:{key}", {})
    tools = any(member.pack.find("thieves_tools") for member in members)
    return next((m for m in _thieves(game, group) if tools and tried.get(m.id) != m.rank), None)


def has_a_hand(game: Game, group: Group, deed: Deed, key: str) -> bool:
    """Whether anyone here has the skill that it takes."""
    known = game.chart(game.world.leader(group).level).notes.traps[key]
    if deed == "bypass" and known.bypass == "lock":
        return _picker(game, group, key) is not None
    return bool(_thieves(game, group)) if deed == "reset" and known.rearm == "repair" else True


@handles(commands.WorkTrap)
def work_trap(turn: Turn, command: commands.WorkTrap) -> None:
    game, group, deed = turn.game, turn.explorers(), command.action
    require_nobody_dying(turn, group)
    require_dry(game, group)
    level = game.level(turn.world.leader(group).level)
    near, notes = workable(game, group, deed), game.chart(level.ref).notes.traps
    key = pick_by_cell(command.which, {k: (notes[k].name, cell) for k, cell in near.items()})
    if key is None:
        raise Refusal("no_trap_to", action=deed, options=[*map(cell_name, near.values())])
    trap, known = level.spec.trap(key), notes[key]
    if not has_a_hand(game, group, deed, key):
        raise Refusal("no_trap_hand", action=deed)
    hand, price = turn.hand(group), known.repair * COPPER_A_GOLD * (deed == "reset")
    if price > hand.pack.copper:
        raise Refusal("too_dear", copper=price, purse=hand.pack.copper)
    if deed == "pack" and not can_lift(hand, _packed(trap).kg):
        raise Refusal("too_heavy", name=hand.name)
    path = path_beside(game, group, near[key])
    with March(turn, group) as march:
        march.follow(path)
        march.spend(_seconds(trap, known, deed))
        # The walk or the wait may have changed the trap, or laid someone low.
        fit = _allows(notes[key], deed) and has_a_hand(game, group, deed, key)
        if fit and hand in turn.able(group):
            _DEEDS[deed](turn, group, hand, level, trap)


def _seconds(trap: TrapSpec, known: KnownTrap, deed: Deed) -> int:
    if deed == "bypass":
        return rule("trap_building", known.bypass or "switch")
    if deed == "reset" and known.rearm == "repair":
        return rule("trap_building", "repair") * 60 * trap.level
    return rule("trap_building", "reset")


def _bypass(turn: Turn, group: Group, hand: Creature, level: Level, trap: TrapSpec) -> None:
    assert trap.bypass
    if trap.bypass.lock:
        hand = _picker(turn.game, group, trap.id) or hand
        dice, bonus = turn.game.dice("pick", hand.id), skill_bonus(hand, "thievery")
        rolled = check(dice, bonus, trap.bypass.lock)
        turn.show(events.Tried.of(hand.name, "pick", f"lock of the {trap.name}", rolled), group)
        if not rolled.passed:
            level.overlay.tried.setdefault(f"bypass:{trap.id}", {})[hand.id] = hand.rank
            return
    if is_armed(level, trap):
        state_of(level, trap).bypassed = True
        level.overlay.harmless.append(trap.id)
    note_trap(turn, level.ref, trap.id, live=False)
    turn.show(_worked(hand, "bypass", trap), group)
    overcome(turn, group, level, trap)


def _reset(turn: Turn, group: Group, hand: Creature, level: Level, trap: TrapSpec) -> None:
    known = turn.game.chart(level.ref).notes.traps[trap.id]
    told = _worked(hand, "reset", trap)
    if known.rearm == "repair":
        hand.pack.set_money(hand.pack.copper - known.repair * COPPER_A_GOLD)
        told = _worked(_thieves(turn.game, group)[0], "repair", trap, known.repair)
    adopt(turn, level, trap)
    turn.show(told, group)


def _pack(turn: Turn, group: Group, hand: Creature, level: Level, trap: TrapSpec) -> None:
    if trap.reset == "repair" and not is_armed(level, trap):
        # It had gone off out of sight.
        note_trap(turn, level.ref, trap.id, live=False)
        return
    take_away(turn, level, trap)
    hand.pack.add(_packed(trap))
    turn.show(_worked(hand, "pack", trap), group)


def _packed(trap: TrapSpec) -> Item:
    if trap.item:
        return Item(kind=trap.item)
    return Item(kind="packed_trap", title=trap.name, design=trap.design)


def _worked(hand: Creature, deed: str, trap: TrapSpec, gold: int = 0) -> events.TrapWorked:
    facts = {"name": hand.name, "deed": deed, "trap": trap.name, "cell": trap.cells[0]}
    return events.TrapWorked.model_validate(facts | {"gold": gold})


_DEEDS = {"bypass": _bypass, "reset": _reset, "pack": _pack}
