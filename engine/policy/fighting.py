"""What an automatic player does in a fight."""

from collections.abc import Iterator

from engine.catalog.orders import Orders
from engine.catalog.powers import Power
from engine.catalog.tables import conditions
from engine.catalog.vocabulary import Health
from engine.model import commands
from engine.queries.actions.fighting import Choice, Tactics

# A foe that is nearly down is worth finishing, since it hits as hard as a fresh one.
_RIPE: dict[Health, float] = {"hurt": 1.15, "bloodied": 1.35, "critical": 1.5}
# A spell must promise this many times a plain attack to be worth its cost.
_THRIFT = 1.6
# In damage: what it is worth to take a foe out of the fight for a while, or to hamper one.
_DISABLES, _HAMPERS = 8, 2
# In damage, what each level of a slot must earn; and in rounds, what a lasting spell is good for.
_A_SLOT_LEVEL, _LASTING = 3.5, 2
_NEAR = 8  # cells


def fight_commands(user: int, tactics: Tactics, orders: Orders) -> Iterator[commands.Command]:
    """Yield commands, the best first, for the caller to try until one is accepted."""
    for choice in _choices(tactics, orders):
        command = choice.command(user)
        if _is_rash(tactics, choice):
            continue
        if choice.marked and isinstance(command, commands.Attack | commands.Cast):
            command = command.model_copy(update={"then": "clear"})
        yield command
    if tactics.in_the_way and orders.conduct != "defend":
        yield commands.Move(user=user, to="clear")
    yield commands.Done(user=user)


def _is_rash(tactics: Tactics, choice: Choice) -> bool:
    """Whether it walks into a big attack, or takes someone who should hang back into melee."""
    if tactics.threatened and not (tactics.in_the_way or choice.in_reach):
        return True
    hostile = choice.verb == "attack" or (choice.power is not None and choice.power.hostile)
    into_melee = hostile and tactics.hangs_back and (choice.closes or not choice.in_reach)
    return into_melee or (choice.marked and not tactics.in_the_way)


def _choices(tactics: Tactics, orders: Orders) -> Iterator[Choice]:
    yield from _rescues(tactics, orders)
    if orders.conduct == "keep away" and any(c.cells <= 3 for c in tactics.attacks):
        yield from (c for c in tactics.moves if c.what == "away" and not c.risk)
    wary = orders.conduct != "fight" or tactics.hangs_back or tactics.threatened
    options = [*tactics.attacks, *(tactics.shots if wary else ())]
    allowed = (c for c in options if _allows(orders, c) and not _is_rash(tactics, c))
    attacks = sorted(allowed, key=_worth, reverse=True)
    if tactics.rules.has_upkeep:
        yield from _in_a_long_turn(tactics, orders, attacks)
    elif orders.spend == "freely" and orders.conduct != "defend":
        floor = _THRIFT * (_worth(attacks[0]) if attacks else 1)
        spare = (s for s in tactics.castable if s.hostile and _can_spare(tactics, s))
        spells = [c for spell in spare for c in tactics.uses(spell) if _allows(orders, c)]
        best = max(spells, key=_spell_worth, default=None)
        if best and _spell_worth(best) > floor:
            yield best
    yield from attacks[:1]
    if not tactics.actions and tactics.rules.has_upkeep:
        return
    if orders.conduct == "fight":
        yield from tactics.attacks[:2]
        far_off = all(choice.cells > tactics.cells + 1 for choice in tactics.attacks)
        if tactics.hangs_back and tactics.cells and far_off:
            yield from (c for c in tactics.moves if c.what == "closer")
    if (
        orders.conduct in ("fight", "follow", "heal")
        and tactics.cells
        and not (tactics.engaged or tactics.threatened)
    ):
        friends = [c for c in tactics.moves if c.what == "beside"]
        if not any(c.what == "swap" for c in tactics.moves):
            yield from friends[:1]


def _in_a_long_turn(tactics: Tactics, orders: Orders, attacks: list[Choice]) -> Iterator[Choice]:
    """Yield what is better than a plain attack, or can be had as well as one."""
    free = orders.spend == "freely"
    powers = [
        power for power in tactics.castable if (free or not power.weight) and not power.ruling
    ]
    near = any(choice.cells <= _NEAR for choice in tactics.attacks)
    for power in (power for power in powers if power.eager and near):
        # A second action is wasted on foes that are out of reach.
        if tactics.engaged or not power.does("surge"):
            yield from tactics.uses(power)[:1]
    floor = _worth(attacks[0]) if attacks else 0
    for timing in ("action", "bonus"):
        spells = (power for power in powers if power.timing == timing and _may_cast(tactics, power))
        choices = [c for spell in spells for c in tactics.uses(spell) if _allows(orders, c)]
        best = max(choices, key=_net_worth, default=None)
        if best and _net_worth(best) > (floor if timing == "action" else 0):
            yield best


def _may_cast(tactics: Tactics, power: Power) -> bool:
    """A healer keeps their last slot, and nobody drops one concentration for another."""
    kept_back = power.level and power.weight and tactics.cures and tactics.magic[0] <= 1
    return power.hostile and not (kept_back or (power.concentration and tactics.concentrating))


def _net_worth(choice: Choice) -> float:
    assert choice.power
    lasting = _LASTING if choice.power.lasting or choice.power.sustains else 1
    return _spell_worth(choice) * lasting - _A_SLOT_LEVEL * choice.power.weight


def _allows(orders: Orders, choice: Choice) -> bool:
    if not choice.in_reach or choice.power is None or not choice.power.hostile:
        return False
    if orders.conduct == "fight":
        return True
    if orders.conduct == "follow":
        return not choice.risk
    if orders.conduct == "defend":
        return choice.cells <= 1 and not choice.steps
    # The rest strike only from where they stand, or shoot from wherever is safe.
    return not choice.steps or (choice.power.ranged and not choice.risk)


def _worth(choice: Choice) -> float:
    """Score an attack. A sleeping foe scores low, since it is best left until last."""
    ripe = _RIPE.get(choice.health, 1) * (0.4 if choice.asleep else 1)
    return choice.promise * ripe / (1 + choice.risk) / (1 + choice.cells / 20)


def _spell_worth(choice: Choice) -> float:
    assert choice.power
    given = choice.power.inflicts if choice.fresh or not choice.power.price else ()
    grants = [conditions()[key].grants for key in given]
    hold = sum(_DISABLES if each.get("helpless") else _HAMPERS for each in grants)
    each = choice.promise + hold * choice.chance
    spoilt = choice.friends or choice.bystanders or choice.asleep
    return 0 if spoilt else each * choice.foes / (1 + choice.risk)


def _can_spare(tactics: Tactics, spell: Power) -> bool:
    """Whether a spell leaves enough: over half of stamina, or power for one needed cure."""
    have, most = tactics.pools.get(spell.pool, (spell.cost, spell.cost))
    if spell.pool == "stamina":
        return 2 * (have - spell.cost) > most
    known = sorted((c for c in tactics.cures if c.aim != "self"), key=lambda cure: cure.cost)
    return have - spell.cost >= next((cure.cost for cure in known if tactics.uses(cure)), 0)


def _rescues(tactics: Tactics, orders: Orders) -> Iterator[Choice]:
    needs: tuple[Health, ...] = ("down",)
    if orders.spend == "freely":
        needs += ("critical", "bloodied") if orders.conduct == "heal" else ("critical",)
    # Where tending leaves a friend senseless, it is worth less than a blow.
    busy = tactics.engaged or (
        tactics.rules.stabilises and any(c.in_reach for c in tactics.attacks)
    )
    may_spend, may_tend = orders.spend != "never", orders.conduct == "heal" or not busy
    for need in (need for need in needs if need in tactics.wounds):
        if may_spend:
            cures = (c for cure in tactics.cures for c in tactics.uses(cure) if c.health == need)
            yield from (choice for choice in cures if choice.target not in tactics.doomed)
        for choice in (c for c in tactics.aid if c.health == need and not c.risk):
            steadies = choice.verb == "tend" and tactics.rules.stabilises
            if choice.target in tactics.doomed and not steadies:
                continue
            if may_tend if choice.verb == "tend" else may_spend:
                yield choice
