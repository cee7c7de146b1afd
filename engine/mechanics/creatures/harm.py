"""Damage, healing, conditions, fatigue and death."""

from collections import Counter
from dataclasses import dataclass, field

from engine.base.refusals import Refusal
from engine.catalog.tables import Pool, conditions, rule
from engine.catalog.vocabulary import Place
from engine.mechanics.clock import TimePassing, cancel, over_next_turn, schedule
from engine.mechanics.creatures.bands import provoke, slay
from engine.mechanics.creatures.carrying import share_out
from engine.mechanics.creatures.placing import send
from engine.mechanics.creatures.roster import withdraw
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.bundle import Bundle
from engine.model.game_time import HOUR, MINUTE, ROUND, SECOND, time_until
from engine.model.state.body import Shell
from engine.model.state.creature import Creature, Due
from engine.model.state.endings import Ending
from engine.model.state.world import Group, Heir
from engine.queries.contents.piles import leave_on_floor
from engine.queries.exposure import is_beset
from engine.queries.table.names import next_in_line
from engine.rules.terms import Ended, Fate, Rest

COOLS = "corpse cools"


@dataclass
class Wounds:
    """The damage to those who are concentrating that has yet to be saved against, by their id."""

    taken: list[tuple[str, int]] = field(default_factory=list)


@dataclass
class Slain:
    """The monsters that have died, and whose deaths have yet to set anything off."""

    monsters: list[Creature] = field(default_factory=list)


def hurt(
    turn: Turn, victim: Creature, amount: int, kind: str | None = None, pool: Pool = "health"
) -> None:
    if pool not in turn.rules.pools:
        # Rules that do not count stamina are not worn down by what would only tire.
        return
    amount = turn.rules.damage_taken(victim, amount, kind)
    _suffer(turn, victim, events.Hurt(name=victim.name, amount=amount, kind=kind, pool=pool))


def wound(
    turn: Turn, victim: Creature, parts: list[events.Wound], *, critical: bool = False
) -> dict[str, int]:
    """Deal one blow of several kinds, and return what was taken of each.

    Resistance is reckoned on the whole of a kind, and the blow as a whole is one wound to save for.
    """
    rules, dealt = turn.rules, Counter[str]()
    for part in parts:
        dealt[part.kind] += part.amount
    taken = {kind: rules.damage_taken(victim, amount, kind) for kind, amount in dealt.items()}
    told = events.Hurt(
        name=victim.name,
        amount=sum(taken.values()),
        kind=parts[0].kind or None,
        pool="health",
        parts=tuple(p.model_copy(update={"met": rules.meets(victim, p.kind)}) for p in parts),
    )
    _suffer(turn, victim, told, critical=critical)
    absorbed = sum(amount for kind, amount in dealt.items() if rules.absorbs(victim, kind))
    if absorbed and turn.is_present(victim):
        heal(turn, victim, absorbed)
    return taken


def _suffer(turn: Turn, victim: Creature, told: events.Hurt, *, critical: bool = False) -> None:
    rules, amount, pool = turn.rules, told.amount, told.pool
    kinds = [part.kind for part in told.parts] or [told.kind or ""]
    if amount and pool == "health" and victim.id in turn.world.concentrations:
        turn.part(Wounds).taken.append((victim.id, amount))
    if rules.stat(victim, "regenerates"):
        victim.scorched |= any(rules.stops_regeneration(victim, kind) for kind in kinds)
    turn.show_to(told, victim)
    absorbed = min(victim.temporary, amount) if pool == "health" else 0
    if absorbed:
        victim.temporary -= absorbed
        tell_of_temporary(turn, victim, absorbed)
    left, loss = rules.left(victim, pool), amount - absorbed
    if 0 < left <= loss and (
        how := rules.clings(turn.game.dice, victim, loss, kinds, critical=critical)
    ):
        turn.show_to(events.Invoked(name=victim.name, what=how), victim)
        loss = left - 1
    if loss or not absorbed:
        lose(turn, victim, pool, loss, failures=2 if critical else 1)
    end_conditions(turn, rules.on_harm(turn.game.dice, victim, amount))
    for key in list(victim.conditions):
        given = victim.endings[key].given if key in victim.endings else None
        woken = amount and given and given.wakes
        if turn.is_present(victim) and (woken or set(kinds) & set(conditions()[key].ended_by)):
            cure(turn, victim, key)


def tell_of_temporary(turn: Turn, creature: Creature, absorbed: int = 0) -> None:
    """Tell what is left of temporary health. A monster's is a secret, as its health is."""
    told = events.Shielded(name=creature.name, left=creature.temporary, absorbed=absorbed)
    if creature.is_monster:
        turn.hide(told)
    else:
        turn.show_to(told, creature)


def exert(turn: Turn, creature: Creature, stamina: int) -> None:
    turn.part(TimePassing).straining.add(creature.id)
    lose(turn, creature, "stamina", stamina * (1 + turn.rules.stat(creature, "exertion")))


def lose(turn: Turn, victim: Creature, pool: Pool, amount: int, *, failures: int = 1) -> None:
    """Take points from a pool. What stamina or power cannot pay comes off health.

    To someone who is already dying, it counts as so many `failures`.
    """
    if pool not in turn.rules.pools or (victim.build and not victim.build.health):
        # The rules have no such pool, or the table keeps this creature's health itself.
        return
    remaining = turn.rules.left(victim, pool) - amount
    victim.lost[pool] = turn.rules.full(victim, pool) - max(remaining, 0)
    if pool != "health":
        if remaining < 0:
            hurt(turn, victim, -remaining)
        return
    if victim.is_monster:
        provoke(turn, victim)
    if amount and remaining > 0:
        cure(turn, victim, "asleep")
    fate = turn.rules.fate(victim, remaining)
    if fate == "dead":
        kill(turn, victim)
    elif fate == "down" and "dying" not in victim.conditions:
        afflict(turn, victim, "dying")
    elif fate == "dying":
        _start_dying(turn, victim)
    elif fate == "fading":
        if "stable" in victim.conditions:
            victim.conditions.remove("stable")
            cancel(turn.world, "condition ends", victim.id, "stable")
            _start_dying(turn, victim)
        victim.death_rolls += [False] * failures
        weigh_death_rolls(turn, victim)


def _start_dying(turn: Turn, victim: Creature) -> None:
    cure(turn, victim, "asleep")
    afflict(turn, victim, "dying")
    if turn.world.fight:
        turn.world.fight.felled.append(victim.id)
    schedule(turn.world, turn.rules.death_roll_every, "death roll", victim.id)
    # This breaks off a long wait, if anyone in the group is able to help.
    turn.part(TimePassing).peril |= bool(turn.able(turn.world.group_of(victim.id)))


def weigh_death_rolls(turn: Turn, victim: Creature, *, told: bool = False) -> None:
    """Follow a failed roll of the dying: with a warning, unless it has been `told`, or a death."""
    count, needed = victim.death_rolls.count(False), rule("dying", "rolls")
    if count >= needed:
        kill(turn, victim)
        return
    if not told:
        turn.show_to(events.Fading(name=victim.name, failures=count, limit=needed), victim)
    turn.interrupt(victim)


def heal(turn: Turn, patient: Creature, amount: int, pool: Pool = "health") -> None:
    barred = pool == "health" and turn.rules.has_knack(patient, "no healing")
    gained = 0 if barred else min(amount, patient.lost.get(pool, 0))
    patient.lost[pool] = patient.lost.get(pool, 0) - gained
    turn.show_to(events.Healed(name=patient.name, amount=gained, pool=pool), patient)
    if gained and pool == "health":
        cure(turn, patient, "dying")
        cure(turn, patient, "stable")


def afflict(turn: Turn, victim: Creature, condition: str, lasts: int | None = None) -> None:
    """Give a condition for `lasts` milliseconds, or until cured. Of two ends, the later holds."""
    world, row = turn.world, turn.rules.catalog.conditions[condition]
    if turn.rules.is_immune(victim, condition):
        turn.show_to(events.Shrugged(name=victim.name, condition=condition), victim)
        return
    # Under rules whose every hit can slow or sap, it is told only once.
    renewed = condition in victim.conditions and row.passing and turn.rules.has_upkeep
    if condition not in victim.conditions:
        victim.conditions.append(condition)
        if row.hurts and turn.rules.runs("conditions"):
            schedule(world, row.every * SECOND, "condition hurts", victim.id, condition)
    if lasts and lasts > (time_until(world, "condition ends", victim.id, condition) or 0):
        cancel(world, "condition ends", victim.id, condition)
        schedule(world, lasts, "condition ends", victim.id, condition)
    seconds = lasts // SECOND if lasts else None
    if not (row.untold or renewed):
        told = events.Afflicted(name=victim.name, condition=condition, seconds=seconds)
        turn.show_to(told, victim)
    if row.grants.get("helpless"):
        cure(turn, victim, "defending")
        turn.interrupt(victim)


def cure(turn: Turn, patient: Creature, condition: str) -> None:
    if condition not in patient.conditions:
        return
    patient.conditions.remove(condition)
    ending = patient.endings.pop(condition, None)
    cancel(turn.world, "condition ends", patient.id, condition)
    cancel(turn.world, "condition hurts", patient.id, condition)
    if condition in ("dying", "stable"):
        cancel(turn.world, "death roll", patient.id)
        patient.death_rolls = []
        patient.lost["health"] = min(
            patient.lost.get("health", 0), turn.rules.full(patient, "health") - 1
        )
    row = turn.rules.catalog.conditions[condition]
    if not (row.passing or row.untold):
        turn.show_to(events.Recovered(name=patient.name, condition=condition), patient)
    if turn.rules.has_upkeep:
        _follow_a_cure(turn, patient, condition, ending)


def _follow_a_cure(turn: Turn, patient: Creature, condition: str, ending: Ending | None) -> None:
    for key, other in list(patient.endings.items()):
        if other.given and other.given.part_of == condition:
            cure(turn, patient, key)
    if ending and ending.given and ending.given.aftermath and turn.world.fight:
        lasts = over_next_turn(turn.rules, turn.world, patient, ROUND)
        afflict(turn, patient, ending.given.aftermath, lasts)
    was_out = condition in ("dying", "stable", "asleep") and turn.world.fight
    if was_out and "prone" not in patient.conditions:
        patient.conditions.append("prone")


def end_conditions(turn: Turn, ended: Ended) -> None:
    for whose, condition in ended:
        if whose in turn.world.creatures:
            cure(turn, turn.world.creatures[whose], condition)


def kill(turn: Turn, victim: Creature) -> None:
    if victim.is_monster:
        turn.part(Slain).monsters.append(victim)
        slay(turn, victim)
        return
    if victim.shell:
        _wake_in_the_body(turn, victim, victim.shell)
        return
    turn.show_to(events.Died(name=victim.name), victim)
    turn.interrupt(victim)
    turn.new_scene(turn.world.group_of(victim.id).id)
    company = [
        one for one in turn.world.members(turn.world.group_of(victim.id)) if one is not victim
    ]
    if not victim.in_town:
        leave_on_floor(turn.game, victim.level, victim.cell, victim.pack)
    elif company:
        share_out(turn.rules, victim.pack, company[0], company)
    withdraw(turn, victim)
    if turn.rules.raises_the_dead and not victim.in_town:
        turn.world.corpses[victim.id] = victim.model_copy(update={"pack": Bundle(), "paused": []})
        schedule(turn.world, MINUTE, COOLS, COOLS, victim.id)
    if not victim.player:
        turn.world.companions_lost += 1
        return
    if not turn.rules.runs("characters"):
        return
    join = commands.Join(
        user=victim.player,
        display_name=next_in_line(victim.name),
        character_class=victim.sheet.character_class,
        ancestry=victim.sheet.ancestry,
        own=victim.own if victim.own and not victim.own.ready_made else None,
    )
    turn.world.heirs[victim.player] = Heir(join=join, xp=victim.sheet.xp // 2)


def _wake_in_the_body(turn: Turn, victim: Creature, body: Shell) -> None:
    turn.show_to(events.Returned(name=victim.name), victim)
    turn.rules.rest(victim, "inn")
    victim.effort.done = True
    send(turn, [victim], Place(level=body.level, cell=body.cell), None)
    victim.lost["power"] = turn.rules.full(victim, "power")


def require_nobody_dying(turn: Turn, group: Group) -> None:
    """Refuse long work while a companion is dying, since their death rolls would all fall due."""
    for member in turn.world.members(group):
        if "dying" in member.conditions:
            raise Refusal("someone_dying", name=member.name)


def tire(turn: Turn, creature: Creature, levels: int) -> None:
    if turn.rules.is_immune(creature, "exhaustion"):
        return
    creature.fatigue += levels
    penalty = turn.rules.fatigue_penalty * creature.fatigue
    told = events.Fatigued(name=creature.name, level=creature.fatigue, penalty=penalty)
    turn.show_to(told, creature)
    succumb(turn, creature, turn.rules.fate_when_tired(creature))


def succumb(turn: Turn, creature: Creature, fate: Fate) -> None:
    """Carry out a fate that no wound has caused."""
    if fate == "dead":
        kill(turn, creature)
    elif fate == "down":
        afflict(turn, creature, "unconscious")


def recover(turn: Turn, creature: Creature, how: Rest) -> None:
    """Restore pools by rest. What the environment took returns only once it does no more harm."""
    beset = is_beset(turn.rules, creature)
    for pool in turn.rules.rest(creature, "uneasy" if beset and how == "long" else how):
        kept = min(creature.lost.pop(pool, 0), creature.taken.pop(pool, 0))
        if kept and beset:
            creature.lost[pool] = creature.taken[pool] = kept
    if how == "short":
        dice = turn.game.dice("hit dice", creature.id)
        if mended := turn.rules.mends_by_resting(dice, creature):
            heal(turn, creature, mended)


def wake_refreshed(turn: Turn, creature: Creature) -> None:
    creature.fatigue = max(creature.fatigue - 1, 0) if turn.rules.fatigue_penalty else 0
    for condition in ("unconscious", "sleepless"):
        cure(turn, creature, condition)
    for kind in ("fatigue", "sleepless"):
        cancel(turn.world, kind, creature.id)
    schedule(turn.world, rule("needs", "sleepless") * HOUR, "sleepless", creature.id)
    schedule(turn.world, rule("fatigue", "first") * HOUR, "fatigue", creature.id)


def grow_tired(turn: Turn, due: Due) -> None:
    creature = turn.world.creatures[due.subject]
    schedule(turn.world, rule("fatigue", "then") * HOUR, "fatigue", creature.id)
    # Lack of sleep alone never kills, because an unconscious creature tires no further.
    spared = "unconscious" in creature.conditions or creature.in_a_town
    # Exhaustion is too grave a thing to come of a long day.
    if turn.rules.runs("hardship") and not (spared or turn.rules.fatigue_penalty):
        tire(turn, creature, 1)


def wear_off(turn: Turn, due: Due) -> None:
    victim, row = turn.world.creatures[due.subject], turn.rules.catalog.conditions[due.detail]
    # A dose that falls on the last moment still counts.
    if row.hurts and time_until(turn.world, "condition hurts", victim.id, row.id) == 0:
        _take_dose(turn, victim, row.id)
    if turn.is_present(victim):
        cure(turn, victim, row.id)


def keep_hurting(turn: Turn, due: Due) -> None:
    schedule(turn.world, conditions()[due.detail].every * SECOND, due.kind, due.subject, due.detail)
    _take_dose(turn, turn.world.creatures[due.subject], due.detail)


def _take_dose(turn: Turn, victim: Creature, condition: str) -> None:
    row = conditions()[condition]
    hurt(turn, victim, turn.game.dice(condition, victim.id).total(row.hurts or "0"), row.kind)
