"""Carrying out a blow's riders: its damage as one wound, and then each of the rest in order."""

from collections.abc import Callable
from dataclasses import dataclass, field

from engine.base.dice import total
from engine.base.grid import Cell, cells_for
from engine.catalog.powers import Power
from engine.catalog.riders import Deed, Rider, doubled
from engine.mechanics.conditions.concentration import end_concentration
from engine.mechanics.conditions.giving import give_condition
from engine.mechanics.creatures import ability_damage, harm
from engine.mechanics.creatures.dying import stop_dying
from engine.mechanics.creatures.placing import Landings
from engine.mechanics.creatures.shoving import pull, push
from engine.mechanics.monsters.first_sight import take_note
from engine.mechanics.movement.stepping import failures_to_break_free
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.game_time import roll_duration
from engine.model.state.creature import Creature
from engine.model.state.endings import Ending, Giving
from engine.queries.fights.moves import blink_to
from engine.queries.movement.footing import place
from engine.rules.terms import Blow

_TO_HIDE = 15
_ARMS_LENGTH = 1.5  # metres


@dataclass
class Use:
    """One use of a power, as all of its targets share it."""

    user: Creature
    power: Power
    aim: Cell | None = None
    # An area's damage is rolled once for all whom it catches, and kept here by its dice.
    rolled: dict[tuple[str, str], int] = field(default_factory=dict)
    in_their_turn: bool = False  # it has gone off in the turn of whoever it strikes
    leap: float = 0  # metres, if the last damage had two dice alike
    done_to_self: set[Rider] = field(default_factory=set)


def land(turn: Turn, use: Use, victim: Creature, blow: Blow) -> None:
    wounds = [rider for rider in blow.riders if rider.damage and not rider.on_self]
    if wounds and blow.share:
        _wound(turn, use, victim, wounds, blow)
    for rider in blow.riders:
        if rider in wounds or rider in use.done_to_self:
            continue
        whom = use.user if rider.on_self or rider.teleport or rider.move else victim
        if rider.on_self:
            use.done_to_self.add(rider)
        if turn.is_present(whom) and turn.rules.allows(use.user, rider, victim):
            _apply(turn, use, whom, rider)


def _wound(turn: Turn, use: Use, victim: Creature, riders: list[Rider], blow: Blow) -> None:
    user, parts, soak, halves = use.user, [], blow.soak, 0.0
    for rider in riders:
        roll = doubled(rider.damage) if blow.critical else rider.damage
        # What rounding takes from one part is given to the next, so the whole is rounded once.
        amount, halves = divmod(_rolled(turn, use, victim, rider, roll) * blow.share + halves, 1)
        soaked = min(soak, int(amount))
        soak -= soaked
        dice = "" if user.is_monster or "d" not in roll else roll
        part = events.Wound(
            amount=int(amount) - soaked, kind=rider.kind, dice=dice, source=rider.source
        )
        parts.append(part)
    taken = harm.wound(turn, victim, parts, critical=blow.critical)
    for rider in riders:
        if rider.drains and taken[rider.kind] and turn.is_present(victim):
            _resize(turn, victim, -taken[rider.kind])
        if rider.feeds and turn.is_present(user):
            harm.heal(turn, user, int(taken[rider.kind] * rider.feeds))


def _rolled(turn: Turn, use: Use, victim: Creature, rider: Rider, roll: str) -> int:
    shared = bool(use.power.area or use.power.save)
    if shared and (roll, rider.kind) in use.rolled:
        return use.rolled[roll, rider.kind]
    dice, faces = turn.game.dice("damage", victim.id), []

    def die(sides: int) -> int:
        faces.append(dice.die(sides))
        return faces[-1]

    use.rolled[roll, rider.kind] = max(total(roll, die), 0)
    if rider.leaps and len(set(faces)) < len(faces):
        use.leap = rider.leaps
    return use.rolled[roll, rider.kind]


def _resize(turn: Turn, creature: Creature, amount: int) -> None:
    """Change full health. A rise brings as much health with it, and a fall to nothing kills."""
    rules = turn.rules
    left, full = rules.left(creature, "health"), rules.full(creature, "health")
    if full + amount <= 0:
        harm.kill(turn, creature)
        return
    rules.change_full_health(creature, amount)
    change = rules.full(creature, "health") - full
    creature.lost["health"] = max(full + change - left, 0)
    if change:
        turn.show_to(events.Resized(name=creature.name, amount=change), creature)
    if change > 0:
        harm.heal(turn, creature, change)


def _apply(turn: Turn, use: Use, whom: Creature, rider: Rider) -> None:
    dice = turn.game.dice("heal", whom.id)
    if rider.damage:
        _wound(turn, use, whom, [rider], Blow(True, None, {}))
    elif rider.heal:
        best = turn.rules.has_knack(whom, "best healing")
        harm.heal(turn, whom, total(rider.heal, int) if best else dice.total(rider.heal))
    elif rider.temporary:
        whom.temporary = max(whom.temporary, dice.total(rider.temporary))
        harm.tell_of_temporary(turn, whom)
    elif rider.maximum:
        _resize(turn, whom, total(rider.maximum, dice.die))
    elif rider.condition:
        _impose(turn, use, whom, rider)
    elif rider.cure:
        for key in [key for key in rider.cure if key in whom.conditions][:1]:
            harm.cure(turn, whom, key)
    elif rider.drain:
        ability_damage.drain(turn, whom, rider.drain, dice.total(rider.by))
    elif rider.does in _DEEDS:
        _DEEDS[rider.does](turn, whom)
    else:
        _shift(turn, use, whom, rider)


def _shift(turn: Turn, use: Use, whom: Creature, rider: Rider) -> None:
    user, size = use.user, turn.game.level(whom.level).spec.cell_size
    if rider.push:
        push(turn, whom, user, user.cell, cells_for(rider.push, size))
    elif rider.pull:
        pull(turn, whom, user, cells_for(rider.pull, size))
    elif rider.move:
        used, unused = whom.effort.used, max(1 - rider.move, 0) * turn.rules.speed(whom)
        whom.effort.used = used._replace(dashes=used.dashes + 1, cost=used.cost + unused)
    elif rider.teleport:
        _blink(turn, whom, rider.teleport, use.aim)


def _impose(turn: Turn, use: Use, whom: Creature, rider: Rider) -> None:
    user, power, dice = use.user, use.power, turn.game.dice("duration", whom.id)
    time = rider.lasts or ("" if rider.until else power.lasts)
    kept = turn.world.concentrations.get(user.id)
    tied = (power.concentration or power.sustained) and not (rider.lasts or rider.until)
    if tied and not kept:
        return
    difficulty = turn.rules.difficulty_of(user, power)
    given = Giving(
        by=user.id,
        grip=max(power.range, power.size, _ARMS_LENGTH) if rider.grip else 0,
        escape=0 if rider.escape is None else rider.escape or difficulty,
        worse_lasts=roll_duration(dice, rider.worse_lasts) if rider.worse_lasts else 0,
        braces=int(rider.braces or 0),
        magic=power.level is not None,
        **rider.model_dump(include=_AS_THEY_ARE),
    )
    ending = Ending(
        save=f"{power.save.title()} save" if rider.repeats and power.save else "",
        difficulty=difficulty,
        concentration=kept.number if tied and kept else 0,
        since=turn.world.clock,
        given=given,
    )
    if rider.until and not rider.worsens:
        ending.edge = "start" if rider.until.startswith("start") else "end"
        ending.whose = user.id if "my" in rider.until else whom.id
        ending.begun = use.in_their_turn and rider.until == "end of its turn"
    lasts = roll_duration(dice, time) if time else None
    give_condition(turn, whom, rider.condition, lasts, ending)
    for key in rider.along:
        if rider.condition in whom.conditions and key not in whom.conditions:
            part = Giving(by=user.id, part_of=rider.condition)
            give_condition(turn, whom, key, None, Ending(since=ending.since, given=part))


_AS_THEY_ARE = {
    "hurts", "kind", "hurts_at", "wakes", "worsens", "worse_repeats", "count", "aftermath",
}  # fmt: skip


def _blink(turn: Turn, one: Creature, metres: float, aim: Cell | None) -> None:
    if not (found := blink_to(turn.game, one, metres, aim)):
        return
    told = events.Blinked(name=one.name, cell=None if one.is_monster else found[0])
    turn.show_to(told, one)
    place(one, *found)
    if one.is_monster:
        take_note(turn, one.level)
    else:
        turn.part(Landings).groups.append(turn.world.group_of(one.id).id)


def _dispel(turn: Turn, one: Creature) -> None:
    for key, ending in list(one.endings.items()):
        if ending.given and ending.given.magic:
            harm.cure(turn, one, key)


def _surge(turn: Turn, one: Creature) -> None:
    one.effort.used, one.effort.made = one.effort.used._replace(actions=0), ()


def _hide(turn: Turn, one: Creature) -> None:
    rolled = turn.rules.check(turn.game.dice("stealth", one.id), one, "sneak", _TO_HIDE)
    if not one.is_monster:
        turn.show_to(events.Tried.of(one.name, "hide", "", rolled), one)
    if rolled.passed:
        harm.afflict(turn, one, "hidden")


_DEEDS: dict[Deed | None, Callable[[Turn, Creature], object]] = {
    "kill": harm.kill,
    "fell": lambda turn, one: harm.lose(turn, one, "health", turn.rules.left(one, "health")),
    "stabilise": stop_dying,
    "exhaust": lambda turn, one: harm.tire(turn, one, 1),
    "dispel": _dispel,
    "distract": lambda turn, one: end_concentration(turn, one.id),
    "surge": _surge,
    "hide": _hide,
    "struggle": lambda turn, one: failures_to_break_free(turn, one, 1),
}
