"""Choosing a character's best use of a power, and carrying it out."""

from collections.abc import Sequence

from engine.base.grid import Cell
from engine.base.refusals import Refusal
from engine.catalog.powers import Power
from engine.mechanics.fights.movement import stride
from engine.mechanics.fights.powers import unleash
from engine.mechanics.fights.typed_targets import named_target
from engine.mechanics.turn import Turn
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.queries.fights.plans import Plan, Planner, neediest_first, targets_for
from engine.queries.fights.targeting import suits


def carry_out(turn: Turn, planner: Planner, plan: Plan, also: Sequence[Creature] = ()) -> bool:
    """Move and use a power, and return whether it hit. A move cut short leaves it unused."""
    actor, rules, power = planner.actor, turn.rules, plan.power
    if not stride(turn, planner.mover, plan.node.path(), rules.spare_actions(actor, power), "to"):
        return False
    there = turn.is_present(plan.target) or plan.target.id in turn.world.corpses
    if not (there and rules.actions_left(actor) >= power.actions):
        return False
    hit = unleash(turn, actor, power, plan.aim or plan.target, also)
    # One tap makes every attack of the action, for as long as the target stands within reach.
    while turn.is_present(plan.target) and (again := rules.next_attack(actor, power)):
        able = turn.is_present(actor) and is_able(actor)
        if not (able and planner.angles.reaches(again, actor.cell, 1, plan.target)):
            break
        hit |= unleash(turn, actor, again, plan.target)
    return hit


def best_use(planner: Planner, power: Power, typed: str) -> Plan:
    pool = planner.monsters if power.hostile else [planner.actor, *planner.friends]
    if power.does("revive") or power.does("dispel"):
        pool = targets_for(planner, power)
    everyone = [planner.actor, *planner.mover.others]
    if typed and power.aim != "self":
        targets = [named_target(typed, pool, everyone, power.name)]
    else:
        targets = targets_for(planner, power)
    if not targets:
        raise Refusal("no_foe") if power.hostile else Refusal("unhurt", name=planner.actor.name)
    if not any(suits(planner.rules, power, planner.actor, target) for target in targets):
        if power.price:
            raise Refusal(
                "cannot_now", what=power.name, why=f"it does not work on {targets[0].name}"
            )
        raise Refusal("wrong_target", what=power.name, name=targets[0].name, needs=power.only)
    reached = [plan for target in targets if (plan := planner.plan(power, target))]
    if not reached:
        raise Refusal("out_of_range", name=targets[0].name)
    if not (plans := [plan for plan in reached if plan.caught]):
        raise Refusal("immune", what=power.name, name=reached[0].target.name)
    if not neediest_first(planner.rules, power, plans[0].caught):
        raise Refusal("unhurt", name=plans[0].target.name)
    return max(plans, key=lambda plan: plan.score) if power.hostile else plans[0]


def split_targets(power: Power, typed: str) -> list[str]:
    """Commas part the targets of a power that has several, or whose darts can be shared out."""
    most = max(power.targets, power.times) if power.has_riders and not power.area else 1
    named = [name.strip() for name in typed.split(",") if name.strip()] if most > 1 else []
    if len(named) > most:
        raise Refusal("too_many", what=f"targets for {power.name}", limit=most)
    return named or [typed]


def further_targets(
    planner: Planner, power: Power, first: Creature, typed: list[str], origin: Cell | None
) -> list[Creature]:
    """Find the targets after the first. Out of a fight there is no `origin`, and all are near."""
    everyone = [planner.actor, *planner.mover.others]
    pool = planner.monsters if power.hostile else [planner.actor, *planner.friends]
    found = [named_target(name, pool, everyone, power.name) for name in typed]
    for index, one in enumerate(found):
        again = power.targets > 1 and one in (first, *found[:index])
        if again or not suits(planner.rules, power, planner.actor, one):
            why = f"it does not work on {one.name}{' twice' if again else ''}"
            raise Refusal("cannot_now", what=power.name, why=why)
        if origin and not planner.angles.reaches(power, origin, planner.actor.span, one):
            raise Refusal("out_of_range", name=one.name)
    return found
