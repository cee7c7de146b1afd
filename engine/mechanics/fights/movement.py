"""Moving along a path in a fight, one step at a time, with all that each step sets off."""

from engine.base.grid import Cell, Side, beside, edge_key
from engine.catalog.tables import rule
from engine.mechanics.creatures.harm import afflict, cure
from engine.mechanics.creatures.ice import try_the_ice
from engine.mechanics.effects.applying import enter_anchored
from engine.mechanics.environs.strikes import expose
from engine.mechanics.exploring.latches import try_handle
from engine.mechanics.exploring.procedures import run_procedures
from engine.mechanics.fights.powers import opportunity_attack, spend_actions
from engine.mechanics.fights.unasked import cross_areas
from engine.mechanics.monsters.first_sight import take_note
from engine.mechanics.monsters.noise import hear_noise
from engine.mechanics.movement.jumping import jump_in_a_fight
from engine.mechanics.movement.stepping import (
    failures_to_break_free,
    failures_to_climb,
    failures_to_leave,
    keeps_its_feet,
    take_hold,
)
from engine.mechanics.traps.sensors import watch_monster
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.game_time import ROUND
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.fights.paths import Mover
from engine.queries.fights.targeting import Angles
from engine.queries.movement.bonds import bonds_of
from engine.queries.movement.budget import metres_left
from engine.queries.movement.footing import place
from engine.queries.senses.perception import lighting, look_around, seen_by
from engine.queries.senses.visibility import perceived
from engine.queries.space import gap


def stride(
    turn: Turn,
    mover: Mover,
    path: list[Cell],
    actions: int,
    purpose: events.Purpose | None,
    *,
    heedless: bool = False,
) -> bool:
    """Follow a path, spending up to `actions` in all, and return whether its end was reached.

    A character stops early for anything that would stop the party, unless `heedless`.
    """
    creature = mover.creature
    if not path:
        return True
    if not break_free(turn, creature, actions):
        return False
    if turn.rules.runs("checks") and not turn.rules.counts_squares:
        _find_footing(turn, mover, path)
    first, onlookers = len(turn.records), turn.onlookers(creature)
    trail, dashes = [creature.cell], creature.effort.used.dashes
    for onto in mover.trimmed(path, actions):
        going_on = _step(turn, mover, onto, actions, heedless=heedless)
        if creature.cell == onto:
            trail.append(onto)
        if not going_on:
            break
    here = turn.is_present(creature) and creature.level == mover.level.ref
    if here:
        _end_legally(turn, mover, trail)
    if len(trail) > 1 and creature.is_monster and here:
        take_note(turn, creature.level)
        onlookers = onlookers or turn.onlookers(creature)
    if len(trail) > 1 and purpose and onlookers:
        moved = _moved(creature, trail, purpose, creature.effort.used.dashes - dashes)
        # A monster's move is told last, as it may have only just come into view, unless it died.
        last = creature.is_monster and here
        _tell_first(turn, moved, onlookers, len(turn.records) if last else first)
    return here and creature.cell == path[-1] and is_able(creature)


def _moved(creature: Creature, trail: list[Cell], how: events.Purpose, dashes: int) -> events.Moved:
    if creature.is_monster:
        # The monster may have gone out of sight, so its destination is left out.
        return events.Moved(name=creature.name, purpose=how)
    steps = len(trail) - 1
    return events.Moved(
        name=creature.name, purpose=how, cell=creature.cell, steps=steps, dashes=dashes
    )


def _tell_first(turn: Turn, event: events.Event, groups: list[Group], index: int) -> None:
    """Insert a move's event at `index`, so that it can be told before what the move set off."""
    witnesses = tuple(member for group in groups for member in group.members)
    turn.records.insert(index, events.Record(event=event, witnesses=witnesses))
    for group in groups:
        turn.redraw(group.id)


def _step(turn: Turn, mover: Mover, onto: Cell, actions: int, *, heedless: bool) -> bool:
    """Take one step, and return whether the creature can go on."""
    creature = mover.creature
    step = mover.footing.step(creature.cell, onto)
    move = mover.move(creature.cell, step) if step else None
    used = mover.afford(creature.effort.used, move, actions) if move else None
    if move is None or used is None or not _gets_away(turn, mover, move.provokes):
        return False
    if move.door and not _opens(turn, mover, *move.door):
        spend_actions(creature, turn.rules.minor_actions)
        return False
    creature.effort.used = used
    ground = mover.level.terrain(onto)
    climbing = move.step.spot.gait == "climb" and move.step.spot.elevation > creature.elevation
    if climbing and failures_to_climb(turn, creature, "climb", ground.climb, 1):
        return False
    left = creature.cell
    place(creature, onto, move.step.spot)
    cross_areas(turn, creature, left)
    if not turn.is_present(creature):
        return False
    return _arrives(turn, mover, onto, heedless=heedless)


def leap(turn: Turn, mover: Mover, onto: Cell) -> None:
    """Make a jump that `landing` allows. Leaving and landing set off all that a step would."""
    provokes = mover.provoked(mover.creature.cell, onto, [])
    if _gets_away(turn, mover, provokes) and jump_in_a_fight(turn, mover, onto):
        _arrives(turn, mover, onto, heedless=True)


def _arrives(turn: Turn, mover: Mover, onto: Cell, *, heedless: bool) -> bool:
    creature = mover.creature
    take_hold(turn, creature)
    upright = keeps_its_feet(turn, creature)
    if creature.is_monster and turn.is_present(creature):
        # A character is weighed by the procedures below.
        upright &= not try_the_ice(turn, creature)
    if not turn.is_present(creature):
        return False
    if creature.is_monster:
        if mover.level.air.matters or creature.exposed:
            expose(turn, creature)
        if turn.is_present(creature):
            watch_monster(turn, creature)
        if turn.world.anchored and turn.world.groups:
            enter_anchored(turn, turn.world.groups[0])
        return upright and _still_going(turn, creature) and creature.cell == onto
    group = turn.world.group_of(creature.id)
    turn.interrupted.discard(group.id)
    run_procedures(turn, group)
    stopped = group.id in turn.interrupted and not heedless
    return _still_going(turn, creature) and creature.cell == onto and upright and not stopped


def _still_going(turn: Turn, creature: Creature) -> bool:
    return (
        turn.is_present(creature) and is_able(creature) and not turn.rules.stat(creature, "rooted")
    )


def _gets_away(turn: Turn, mover: Mover, provokes: tuple[Creature, ...]) -> bool:
    creature = mover.creature
    if failures_to_leave(turn, creature, 1):
        used = creature.effort.used
        lost = max(metres_left(used, mover.speeds), 0)
        creature.effort.used = used._replace(cost=used.cost + lost)
        afflict(turn, creature, "off_balance", ROUND)
        return False
    for foe in provokes:
        weapon = turn.rules.parting_blow(foe)
        if weapon is None or not turn.is_present(foe) or not turn.rules.can_react(foe):
            continue
        if _holds_back(turn, foe, creature) or not turn.rules.fits(foe, weapon, creature):
            continue
        aware = foe.is_monster or perceived(turn.game, [foe], [creature])
        if aware and Angles(turn.game, foe, []).reaches(weapon, foe.cell, foe.span, creature):
            before = creature.cell
            opportunity_attack(turn, foe, weapon, creature)
            if not _still_going(turn, creature) or creature.cell != before:
                return False
    return True


def _holds_back(turn: Turn, striker: Creature, leaver: Creature) -> bool:
    """Nobody is made to strike a blow that would undo their own side's spell."""
    spellbound = any(ending.given and ending.given.wakes for ending in leaver.endings.values())
    return spellbound or turn.game.table.player(striker.player).orders.react == "never"


def _opens(turn: Turn, mover: Mover, cell: Cell, side: Side) -> bool:
    """Open a door on the path, and return whether the mover can carry on through it."""
    game, creature = turn.game, mover.creature
    door = mover.level.door(edge_key(cell, side))
    if door is None or not door.closed:
        return True
    if not creature.is_monster:
        group = turn.world.group_of(creature.id)
        opened = try_handle(turn, group, door, creature)
        turn.interrupted.discard(group.id)
        run_procedures(turn, group)
        return opened and group.id not in turn.interrupted
    mover.level.change_door(door.key, position="open", unbarred=True)
    look_around(game, creature.level)
    for group in turn.world.groups:
        members = [m for m in turn.world.members(group) if m.level == creature.level]
        if {cell, beside(cell, side)} & seen_by(
            turn.rules, lighting(game, creature.level), members
        ):
            turn.show(events.DoorOpened(name="", kind=door.kind.id), group)
    hear_noise(turn, creature.level, cell, "door")
    return True


def _end_legally(turn: Turn, mover: Mover, trail: list[Cell]) -> None:
    """Step back from a cell where the creature may not stop. If that is no better, it falls."""
    creature = mover.creature
    if len(trail) < 2 or creature.cell != trail[-1] or mover.can_stop(creature.cell):
        return
    trail.pop()
    if spot := mover.footing.spot(trail[-1]):
        place(creature, trail[-1], spot)
    if len(trail) > 1 and not mover.can_stop(creature.cell):
        turn.show_to(events.Stumbled(name=creature.name), creature)
        afflict(turn, creature, "prone", ROUND)


def _find_footing(turn: Turn, mover: Mover, path: list[Cell]) -> None:
    effort = mover.creature.effort
    spots = (mover.footing.spot(cell) for cell in path[:12])
    if effort.sure_footed is None and any(s and s.going > 1 and s.gait == "walk" for s in spots):
        effort.sure_footed = _tries(turn, mover.creature, "footing", rule("strides", "footing"))


def _tries(turn: Turn, creature: Creature, task: str, difficulty: int) -> bool:
    rolled = turn.rules.check(turn.game.dice(task, creature.id), creature, "struggle", difficulty)
    if not creature.is_monster:
        turn.show_to(events.Tried.of(creature.name, task, "", rolled), creature)
    return rolled.passed


def let_go(turn: Turn, creature: Creature) -> None:
    """End a grapple if the grappler is no longer able, or no longer beside its victim."""
    holder = turn.world.creatures.get(creature.held_by)
    if creature.held_by and not (holder and is_able(holder) and gap(holder, creature) <= 1):
        creature.held_by = ""
        cure(turn, creature, "grappled")


def break_free(turn: Turn, creature: Creature, actions: int) -> bool:
    """Whether the creature can move, after a struggle if it needs one and has an action for it."""
    let_go(turn, creature)
    if not turn.rules.stat(creature, "rooted"):
        return True
    if creature.effort.used.actions >= actions or bonds_of(turn.rules, creature) is None:
        return False
    spend_actions(creature, turn.rules.struggle_actions)
    return not failures_to_break_free(turn, creature, 1)
