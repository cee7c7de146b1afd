"""Using a power: paying for it, finding whom it touches, and the reactions that it draws."""

from collections.abc import Sequence
from itertools import cycle, islice

from engine.base.grid import Cell, cell_name
from engine.catalog.powers import Power, Trigger
from engine.catalog.riders import Rider
from engine.mechanics.conditions.concentration import end_concentration
from engine.mechanics.conditions.saves import check_concentrations
from engine.mechanics.creatures.harm import Slain, end_conditions, lose
from engine.mechanics.effects.ground import touch_growths
from engine.mechanics.fights.blows import Provocations, angles_of, keep_up, refer, strike
from engine.mechanics.fights.lasting import lay
from engine.mechanics.fights.raising import revive
from engine.mechanics.fights.riders import Use, land
from engine.mechanics.monsters.noise import make_noise
from engine.mechanics.movement.stepping import keeps_its_feet
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.queries.conditions import tied_to
from engine.queries.fights.targeting import Angles, suits
from engine.queries.space import range_between
from engine.rules.terms import Blow

_SUSTAINING = Rider(condition="sustaining", on_self=True)


def spend_actions(creature: Creature, actions: int) -> None:
    used = creature.effort.used
    creature.effort.used = used._replace(actions=used.actions + actions)


def unleash(
    turn: Turn, user: Creature, power: Power, target: Creature | Cell, also: Sequence[Creature] = ()
) -> bool:
    """Pay for a power and use it from where the user stands. Return whether it hit anyone.

    One with several targets or darts goes to those that are `also` named, or else picks its own.
    """
    rules = turn.rules
    spend_actions(user, power.actions)
    if power.hostile and not (power.trigger or keeps_its_feet(turn, user, striking=True)):
        return False
    angles = angles_of(turn, user)
    use = Use(user, power, target if isinstance(target, tuple) else None)
    cells = []
    if power.area:
        aim = target if isinstance(target, tuple) else target.cell
        cells = angles.area(power, user.cell, user.span, aim)
    victims = _victims(turn, angles, power, target, cells, also)
    touch_growths(turn, user.level, cells, power.harms)
    named = power.spell and bool(turn.onlookers(user))
    countered = bool(power.level) and power.is_magic and _is_countered(turn, user, power)
    if named and not countered:
        _announce(turn, user, power, target)
    rules.pay(user, power, countered=countered)
    countered = countered or _falters(turn, user, power)
    struck = [] if countered else _resolve(turn, angles, use, target, victims, cells, named=named)
    end_conditions(turn, rules.on_use(user, power, struck))
    # The cost is paid last, or the loss would penalise the very roll that it pays for.
    if power.cost and turn.is_present(user):
        lose(turn, user, power.pool, rules.cost_of(user, power))
    if power.hostile and not user.is_monster and turn.is_present(user):
        make_noise(turn, user.level, user.cell, "fight", turn.world.group_of(user.id))
    aftermath(turn)
    return bool(struck)


def _victims(
    turn: Turn,
    angles: Angles,
    power: Power,
    target: Creature | Cell,
    cells: list[Cell],
    also: Sequence[Creature],
) -> list[Creature]:
    user = angles.user
    if power.area:
        if power.lasting and "appears" not in power.lasting.strikes:
            return []
        return angles_of(turn, user, knowing=False).caught(power, user.cell, cells)
    if isinstance(target, tuple):
        return [user] if power.teleports else []
    if also:
        return [target, *also]
    if power.targets > 1:
        return [target, *angles.further(power, user.cell, target)[: power.targets - 1]]
    return [target]


def _resolve(
    turn: Turn,
    angles: Angles,
    use: Use,
    target: Creature | Cell,
    victims: list[Creature],
    cells: list[Cell],
    *,
    named: bool,
) -> list[Creature]:
    user, power = use.user, use.power
    if power.concentration:
        keep_up(turn, user, power)
    if cells and power.price:
        lay(turn, user, power, cells)
    if power.ruling:
        refer(turn, user, _question(power, user, target))
        return []
    if power.does("revive") and isinstance(target, Creature):
        revive(turn, user, target)
        return [target]
    struck = _strike_all(turn, angles, use, victims, named=named)
    took = struck or power.area or not power.defence
    if power.leaves and took and not user.is_monster and turn.is_present(user):
        refer(turn, user, _question(power, user, target))
    own = [rider for rider in power.riders if rider.on_self and not (victims or rider.when)]
    own += [_SUSTAINING] if power.sustains else []
    land(turn, use, user, Blow(True, None, {}, riders=tuple(own)))
    kept = turn.world.concentrations.get(user.id)
    in_vain = power.concentration and kept and not (kept.ties or power.effects)
    in_vain = in_vain and not (power.leaves and took)
    if in_vain and not tied_to(turn.world, user):
        end_concentration(turn, user.id, quietly=True)
    return struck


def _strike_all(
    turn: Turn, angles: Angles, use: Use, victims: list[Creature], *, named: bool
) -> list[Creature]:
    user, power, struck = use.user, use.power, []
    shared_out = power.targets == 1 and not power.area
    count = power.times if shared_out and victims else len(victims) * power.times
    queue, leaps = list(islice(cycle(victims), count)), power.level or 0
    for victim in queue:
        if not turn.is_present(user) and power.trigger != "death":
            break
        if power.riders and power.times > 1 and not (turn.is_present(victim) and is_able(victim)):
            # A ray or a blow whose target has fallen goes on to another.
            others = filter(
                turn.is_present, angles_of(turn, user).further(power, user.cell, victim)
            )
            victim = next(others, victim)
        if turn.is_present(victim) and strike(turn, angles, use, victim, named=named):
            struck.append(victim)
        if use.leap and leaps:
            cells = use.leap / angles.level.spec.cell_size
            next_ones = angles_of(turn, user).further(power, user.cell, victim)
            near = [
                one for one in next_ones if one not in queue and range_between(victim, one) <= cells
            ]
            use.leap, leaps = 0, leaps - 1
            queue.extend(near[:1])
    return struck


def _question(power: Power, user: Creature, target: Creature | Cell) -> str:
    at = f" at {cell_name(target)}" if isinstance(target, tuple) else f" on {target.name}"
    level = f" (level {power.level})" if power.level else ""
    dc = f", {power.save.title()} save {power.difficulty}" if power.save else ""
    said = f"use {power.told_as or power.name}{level}{'' if target is user else at}{dc}"
    return f"{said}: {power.leaves or power.about}".removesuffix(": ")


def opportunity_attack(turn: Turn, user: Creature, weapon: Power, victim: Creature) -> None:
    user.effort.reacted = True
    use = Use(user, weapon.model_copy(update={"area": None}))
    strike(turn, angles_of(turn, user), use, victim, opportunity=True)
    aftermath(turn)


def _announce(
    turn: Turn, user: Creature, power: Power, target: Creature | Cell, against: str = ""
) -> None:
    at = None
    # The target is named here only if no attack roll follows to name it.
    told_later = power.area or (power.defence and not against)
    if isinstance(target, Creature) and target is not user and not told_later:
        at = target.name if not turn.is_present(target) or turn.onlookers(target) else None
    # A beast's breath or gaze is not told as the casting of a spell.
    speaks = not user.is_monster or turn.rules.has_tag(user, "speaks")
    told = events.Unleashed(
        name=user.name,
        power=power.told_as or power.name,
        at=at,
        against=against if at else "",
        magic=power.is_magic and (power.level is not None or bool(power.learnt and speaks)),
        how=power.timing if power.timing in ("bonus", "reaction", "legendary") else "",
        price=power.price if power.weight and not user.is_monster else "",
        lasts=power.sustains and not user.is_monster,
    )
    turn.show_to(told, user)


# Reactions. None waits for a player: each follows its owner's standing orders.


def _answer(turn: Turn, one: Creature, trigger: Trigger, target: Creature) -> Power | None:
    """Return what a creature would use against whoever has set it off, if anything reaches."""
    if (
        not (turn.is_present(one) and turn.is_present(target))
        or one.is_monster == target.is_monster
    ):
        return None
    orders = turn.game.table.player(one.player).orders.react
    for power in turn.rules.answers(one, trigger, orders):
        # One that only guards has had its chance, as the blow was struck.
        if not (power.hostile and power.riders and suits(turn.rules, power, one, target)):
            continue
        angles = angles_of(turn, one)
        if target in angles.others and angles.reaches(power, one.cell, one.span, target):
            return power
    return None


def _is_countered(turn: Turn, caster: Creature, spell: Power) -> bool:
    for other in turn.world.creatures_on(caster.level) if turn.world.fight else ():
        if power := _answer(turn, other, "spell", caster):
            _announce(turn, other, power, caster, against=spell.told_as or spell.name)
            turn.rules.pay(other, power)
            if strike(turn, angles_of(turn, other), Use(other, power), caster, named=True):
                told = events.Countered(name=caster.name, power=spell.told_as or spell.name)
                turn.show_to(told, caster)
                return True
            return False
    return False


def _falters(turn: Turn, caster: Creature, spell: Power) -> bool:
    slowed = spell.is_magic and turn.rules.has_knack(caster, "faltering")
    if not (slowed and turn.game.dice("faltering", caster.id).die(4) == 1):
        return False
    turn.show_to(events.Countered(name=caster.name, power=spell.told_as or spell.name), caster)
    return True


def aftermath(turn: Turn) -> None:
    """Follow wounds with their saves and their reprisals, and deaths with what they set off."""
    if not turn.rules.has_upkeep:
        return
    check_concentrations(turn)
    provoked, slain = turn.part(Provocations).hit, turn.part(Slain).monsters
    while provoked and turn.world.groups:
        victim, attacker, power, hurt = provoked.pop(0)
        triggers: list[Trigger] = ["hurt"] if hurt else []
        if power.is_rolled:
            triggers += ["hit", "ranged hit" if power.ranged and not power.reach else "melee hit"]
        answers = (_answer(turn, victim, trigger, attacker) for trigger in triggers)
        if not power.trigger and (answer := next(filter(None, answers), None)):
            unleash(turn, victim, answer, attacker)
    while slain and turn.world.groups:
        monster = slain.pop(0)
        for power in turn.rules.answers(monster, "death"):
            unleash(turn, monster, power, monster.cell)
