"""One power against one target: the roll, the target's answer to it, and what lands."""

from dataclasses import dataclass, field

from engine.catalog.powers import Power
from engine.mechanics.clock import schedule
from engine.mechanics.conditions.concentration import RUNS_OUT, concentrate
from engine.mechanics.creatures.bands import provoke
from engine.mechanics.effects.applying import Scope, apply_effects
from engine.mechanics.fights.hordes import crowd_around
from engine.mechanics.fights.riders import Use, land
from engine.mechanics.rulings import put_to_the_gm
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.game_time import roll_duration
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.queries.fights.targeting import Angles, suits
from engine.queries.movement.footing import spot_of
from engine.rules.terms import Blow


@dataclass
class Attacked:
    """The characters who have been attacked since the round began."""

    ids: set[str] = field(default_factory=set)


@dataclass
class Provocations:
    """Who has been hit or hurt, and by whom, and has yet to be given the chance to answer."""

    hit: list[tuple[Creature, Creature, Power, bool]] = field(default_factory=list)


def angles_of(turn: Turn, user: Creature, *, knowing: bool = True) -> Angles:
    """An area catches whoever is in it, whether or not its user is `knowing` of them."""
    if knowing:
        return Angles(turn.game, user, crowd_around(turn, user))
    everyone = [one for one in turn.world.creatures_on(user.level) if one is not user]
    return Angles(turn.game, user, everyone)


def strike(
    turn: Turn,
    angles: Angles,
    use: Use,
    victim: Creature,
    *,
    named: bool = False,
    opportunity: bool = False,
) -> bool:
    """Resolve it, and return whether it hit. A power that is `named` has just been announced."""
    user, power, rules = use.user, use.power, turn.rules
    character = next((one for one in (user, victim) if not one.is_monster), None)
    group = turn.world.group_of(character.id) if character else turn.world.groups[0]
    if power.hostile and turn.world.fight:
        turn.world.fight.blows = True
        turn.part(Attacked).ids.add(victim.id)
    situation = angles.situation(power, user.cell, spot_of(user), victim)
    blow = rules.strike(
        turn.game.dice, user, power, victim, situation._replace(parting=opportunity)
    )
    if blow.answer or blow.turned:
        what = blow.answer.name if blow.answer else blow.turned
        told = events.Invoked(name=victim.name, what=what, reaction=bool(blow.answer))
        turn.show_to(told, victim)
    if blow.roll:
        _tell(turn, use, victim, blow, named=named, opportunity=opportunity)
    if power.hostile and victim.is_monster and not user.is_monster:
        provoke(turn, victim)
    scope = Scope(group, user.level, victim.cell, [victim], source=user, critical=blow.critical)
    scope.bonus, scope.scale, scope.share = blow.bonus, blow.scale, blow.share
    if not blow.hit:
        scope.targets, scope.grazed = [], [victim] if power.halves else []
    elif power.hostile and not rules.can_touch(user, power, victim):
        turn.show_to(events.Shrugged(name=victim.name, condition=""), victim)
        blow = blow._replace(riders=(), then=())
    return _apply(turn, use, victim, blow, scope)


def _apply(turn: Turn, use: Use, victim: Creature, blow: Blow, scope: Scope) -> bool:
    user, power, rules = use.user, use.power, turn.rules
    before = victim.lost.get("health", 0) - victim.temporary
    land(turn, use, victim, blow)
    apply_effects(turn, power.effects, scope)
    more = blow.hit and power.after and turn.is_present(victim)
    if more and rules.overcomes(turn.game.dice("save", victim.id), user, power, victim):
        apply_effects(turn, power.after, scope)
    if not rules.has_upkeep:
        return blow.hit
    hurt = victim.lost.get("health", 0) - victim.temporary > before
    if power.hostile and (hurt or blow.hit):
        turn.part(Provocations).hit.append((victim, user, power, hurt))
    if blow.answer and turn.is_present(victim):
        _finish_the_answer(turn, victim, blow.answer, user)
    for then in blow.then:
        follow(turn, Use(user, then, in_their_turn=use.in_their_turn), victim)
    if blow.hit and power.leaves and user.is_monster and turn.is_present(victim):
        refer(turn, user, f"{power.told_as or power.name} on {victim.name}: {power.leaves}")
    return blow.hit


def _finish_the_answer(turn: Turn, one: Creature, answer: Power, attacker: Creature) -> None:
    """Do what a reaction does besides turning the blow: a lasting shield, or a riposte."""
    land(turn, Use(one, answer), one, Blow(True, None, {}, riders=answer.riders))
    angles = angles_of(turn, one)
    if answer.then and angles.reaches(answer.then, one.cell, one.span, attacker):
        follow(turn, Use(one, answer.then), attacker)


def follow(turn: Turn, use: Use, first: Creature) -> None:
    """Resolve what follows a blow: on the same target, or on all who are about it."""
    user, power = use.user, use.power
    if not (turn.is_present(user) and is_able(user)):
        return
    victims = [first] if suits(turn.rules, power, user, first) else []
    if power.area:
        everyone = angles_of(turn, user, knowing=False)
        about = power if first is user else power.model_copy(update={"range": power.range or 1})
        cells = everyone.area(about, user.cell, user.span, first.cell)
        victims = everyone.caught(about, user.cell, cells)
    kept = turn.world.concentrations.get(user.id)
    if power.concentration and not (kept and kept.on == (power.told_as or power.name)):
        # A smite is cast only as it hits.
        keep_up(turn, user, power)
    for victim in victims:
        if turn.is_present(victim) and turn.is_present(user):
            strike(turn, angles_of(turn, user), use, victim)


def keep_up(turn: Turn, user: Creature, power: Power) -> None:
    """Begin to concentrate on a power, for as long as it lasts."""
    concentrate(turn, user, power.told_as or power.name, quietly=True)
    if power.lasts:
        lasts = roll_duration(turn.game.dice("duration"), power.lasts)
        number = turn.world.concentrations[user.id].number
        schedule(turn.world, lasts, RUNS_OUT, user.id, str(number))


def refer(turn: Turn, user: Creature, text: str) -> None:
    """Put to the GM what the rules cannot resolve. With no GM it has no effect."""
    if turn.game.table.gms:
        put_to_the_gm(turn, user.player, user.name, text)
        if not user.is_monster:
            turn.show_to(events.Asked(name=user.name, text=text), user)


def _tell(
    turn: Turn, use: Use, victim: Creature, blow: Blow, *, named: bool, opportunity: bool
) -> None:
    user, power, rolled = use.user, use.power, blow.roll
    assert rolled
    roller, name = victim if blow.save else user, power.told_as or power.name
    if roller.is_monster:
        what = (
            f"{blow.save.title()} save against {name}" if blow.save else f"{name} on {victim.name}"
        )
        needed = rolled.difficulty
        turn.hide(events.Rolled(name=roller.name, what=what, total=rolled.total, against=needed))
    struck = events.Struck(
        name=turn.called(user, victim),
        target=victim.name,
        power=None if named else name,
        hit=blow.hit,
        roll=None if roller.is_monster else (rolled.die, rolled.bonus),
        edges=() if roller.is_monster else tuple(blow.edges.items()),
        critical=blow.critical,
        opportunity=opportunity,
        grazed=power.halves and not blow.hit,
        save=blow.save,
        helpless=rolled.forced is False,
        difficulty=rolled.difficulty if blow.save and not user.is_monster else 0,
        dropped=None if roller.is_monster else rolled.dropped,
    )
    turn.show_to(struck, victim)
