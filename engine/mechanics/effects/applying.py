"""Applying effects, with one function for each kind."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import singledispatch

from engine.base.grid import Cell, cells_for
from engine.catalog import effects
from engine.catalog.tables import conditions, terrains
from engine.catalog.vocabulary import Place
from engine.mechanics.clock import cancel, over_next_turn, schedule
from engine.mechanics.creatures import ability_damage, falling, harm
from engine.mechanics.creatures.experience import award
from engine.mechanics.creatures.exposure import feel
from engine.mechanics.creatures.placing import send
from engine.mechanics.creatures.shoving import push
from engine.mechanics.cues import set_flag
from engine.mechanics.discovery.secrets import look_for
from engine.mechanics.effects import doors, ground
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.game_time import roll_duration
from engine.model.state.creature import Creature, Due
from engine.model.state.world import Anchored, Group
from engine.queries.fights.surroundings import is_drowned, is_immersed
from engine.queries.senses.sight import in_line_of_sight
from engine.queries.space import gap
from engine.queries.story.requirements import number_in
from engine.rules.ruleset import Ruleset

_MOST_DICE = 99


@dataclass
class Scope:
    """Where effects happen, and to whom."""

    group: Group
    level: str
    cell: Cell
    targets: list[Creature]
    # Those who saved for half: they take half of any damage, and nothing else.
    grazed: list[Creature] = field(default_factory=list)
    source: Creature | None = None
    bonus: int = 0  # added to the first damage
    critical: bool = False  # the dice of damage are rolled twice
    scale: float = 1
    share: float = 1  # the fraction of damage taken by `targets`


def apply_effects(
    turn: Turn, todo: Sequence[effects.Effect], scope: Scope, save: effects.Save | None = None
) -> None:
    if save:
        saved = [target for target in scope.targets if _saves(turn, target, save)]
        scope.targets = [target for target in scope.targets if target not in saved]
        scope.grazed = saved if save.then == "halves" else []
    for effect in todo:
        scope.targets = list(filter(turn.is_present, scope.targets))
        scope.grazed = list(filter(turn.is_present, scope.grazed))
        apply_effect(effect, turn, _reached(turn.rules, scope, effect))


def _reached(rules: Ruleset, scope: Scope, effect: effects.Effect) -> Scope:
    """Drop the targets that are ethereal when the source is not, or the other way round.

    Energy damage, healing and cures reach them all the same.
    """
    if isinstance(effect, effects.Damage) and effect.kind in effects.ENERGY:
        return scope
    aside = bool(scope.source and rules.stat(scope.source, "ethereal"))
    if all(bool(rules.stat(one, "ethereal")) == aside for one in (*scope.targets, *scope.grazed)):
        return scope
    if isinstance(effect, effects.Heal | effects.Cure):
        return scope
    targets, grazed = (
        [one for one in some if bool(rules.stat(one, "ethereal")) == aside]
        for some in (scope.targets, scope.grazed)
    )
    return replace(scope, targets=targets, grazed=grazed)


def _saves(turn: Turn, target: Creature, save: effects.Save) -> bool:
    dice = turn.game.dice("save", target.id)
    hit = turn.rules.threaten(dice, target, save.defence, save.attack) >= 0
    half = save.then == "halves"
    defence = turn.rules.defence_name(save.defence)
    saved = events.Saved(name=target.name, defence=defence, passed=not hit, half=half)
    turn.show_to(saved, target)
    return not hit


@singledispatch
def apply_effect(effect: object, turn: Turn, scope: Scope) -> None:
    """An effect that is not handled below acts on the level, by mechanics that import these."""
    turn.dispatch.effects[type(effect)](effect, turn, scope)


@apply_effect.register
def _damage(effect: effects.Damage, turn: Turn, scope: Scope) -> None:
    for target in (*scope.targets, *scope.grazed):
        dice = turn.game.dice("damage", target.id)
        missiles = min(dice.total(effect.volley), 100) if effect.volley else 1
        amount = sum(dice.total(effect.damage) for _ in range(missiles * (1 + scope.critical)))
        if scope.source:
            amount = max(round((amount + scope.bonus) * scope.scale), 1)
        share = scope.share / (1 + (target in scope.grazed))
        if effect.kind == "fire" and is_immersed(turn.game, target):
            share /= 2
        harm.hurt(turn, target, int(amount * share), effect.kind, effect.pool)
    scope.bonus = 0


@apply_effect.register
def _push(effect: effects.Push, turn: Turn, scope: Scope) -> None:
    for target in scope.targets:
        push(turn, target, scope.source, scope.cell, radius_of(turn, scope, effect.push))


@apply_effect.register
def _fall(effect: effects.Fall, turn: Turn, scope: Scope) -> None:
    onto = terrains()[effect.onto] if effect.onto else None
    for target in (*scope.targets, *scope.grazed):
        falling.fall(turn, target, effect.fall, onto, scope.share / (1 + (target in scope.grazed)))


@apply_effect.register
def _crush(effect: effects.Crush, turn: Turn, scope: Scope) -> None:
    count = min(falling.crushing_dice(effect.crush, effect.drop), _MOST_DICE)
    if count:
        _damage(effects.Damage(damage=f"{count}d6", kind="crushing"), turn, scope)


@apply_effect.register
def _drain(effect: effects.Drain, turn: Turn, scope: Scope) -> None:
    for target in scope.targets:
        amount = turn.game.dice("drain", target.id).total(effect.by)
        ability_damage.drain(turn, target, None if effect.drain == "all" else effect.drain, amount)


@apply_effect.register
def _corrode(effect: effects.Corrode, turn: Turn, scope: Scope) -> None:
    for target in scope.targets:
        ability_damage.corrode(
            turn, target, turn.game.dice("corrode", target.id).total(effect.corrode)
        )


@apply_effect.register
def _heal(effect: effects.Heal, turn: Turn, scope: Scope) -> None:
    for target in scope.targets:
        harm.heal(turn, target, turn.game.dice("heal", target.id).total(effect.heal), effect.pool)


@apply_effect.register
def _afflict(effect: effects.Afflict, turn: Turn, scope: Scope) -> None:
    for target in scope.targets:
        lasts = roll_duration(turn.game.dice("duration", target.id), effect.lasts)
        if scope.source and "dying" in target.conditions:
            continue
        if conditions()[effect.condition].kind == "fire" and is_immersed(turn.game, target):
            continue
        if target is not scope.source:
            lasts = over_next_turn(turn.rules, turn.world, target, lasts)
        harm.afflict(turn, target, effect.condition, lasts)
        if effect.condition == "grappled" and scope.source and gap(scope.source, target) <= 1:
            target.held_by = scope.source.id
        if (
            effect.condition == "prone"
            and "prone" in target.conditions
            and turn.rules.stat(target, "flies")
        ):
            falling.drop_from_the_air(turn, target)
        if conditions()[effect.condition].grants.get("stuck"):
            turn.interrupt(target)
        if turn.is_present(target):
            feel(turn, target)


@apply_effect.register
def _cure(effect: effects.Cure, turn: Turn, scope: Scope) -> None:
    for target in scope.targets:
        harm.cure(turn, target, effect.cure)
        feel(turn, target)


@apply_effect.register
def _teach(effect: effects.Teach, turn: Turn, scope: Scope) -> None:
    """Give each member the full amount, so that a milestone is worth the same to any party."""
    if not all(target.is_monster for target in scope.targets):
        award(turn, scope.group, effect.experience * len(scope.group.members))


@apply_effect.register
def _tire(effect: effects.Tire, turn: Turn, scope: Scope) -> None:
    for target in scope.targets:
        harm.tire(turn, target, effect.fatigue)


@apply_effect.register
def _kill(effect: effects.Kill, turn: Turn, scope: Scope) -> None:
    for target in scope.targets:
        harm.kill(turn, target)


@apply_effect.register
def _slide(effect: effects.Slide, turn: Turn, scope: Scope) -> None:
    if scope.targets:
        landing = effect.slide
        place = Place(level=turn.game.adventure.level_of(landing, scope.level), cell=landing.at)
        turn.show_to(events.Slid(names=tuple(t.name for t in scope.targets)), scope.targets[0])
        send(turn, scope.targets, place, landing.facing)


@apply_effect.register
def _tell(effect: effects.Tell, turn: Turn, scope: Scope) -> None:
    turn.show(events.Told(text=effect.prose), scope.group)


@apply_effect.register
def _flag(effect: effects.SetFlag, turn: Turn, scope: Scope) -> None:
    value = effect.to
    if effect.roll:
        value = str(turn.game.dice("flag", effect.flag).total(effect.roll))
    elif effect.add:
        value = str((number_in(turn.world.story.flags.get(effect.flag, "")) or 0) + effect.add)
    set_flag(turn, effect.flag, value, scope.group.members)


@apply_effect.register
def _work_door(effect: effects.DoorEffect, turn: Turn, scope: Scope) -> None:
    doors.work(turn, scope.group, effect, scope.level)


@apply_effect.register
def _blast(effect: effects.Blast, turn: Turn, scope: Scope) -> None:
    broke = ground.blast(turn, scope.level, scope.cell, radius_of(turn, scope, effect.blast))
    turn.show(events.Blasted(broke=broke), scope.group)


@apply_effect.register
def _grow(effect: effects.Grow, turn: Turn, scope: Scope) -> None:
    grew = ground.grow(turn, scope.level, area_of(turn, scope, effect.grow))
    turn.show(events.Grew(cells=grew), scope.group)


@apply_effect.register
def _reveal(effect: effects.Reveal, turn: Turn, scope: Scope) -> None:
    here = scope.group.members and turn.world.leader(scope.group).level == scope.level
    if here and not look_for(turn, scope.group, area_of(turn, scope, effect.reveal), "thorough"):
        turn.show(events.FoundNothing(), scope.group)


@apply_effect.register
def _linger(effect: effects.Linger, turn: Turn, scope: Scope) -> None:
    """Anchor an effect to a cell. A second one on the same cell replaces the first."""
    world, cells = turn.world, area_of(turn, scope, effect.radius)
    anchored = Anchored(level=scope.level, cell=scope.cell, cells=sorted(cells), effect=effect)
    # Characters already inside are spared, as if they stepped aside. Monsters are not.
    anchored.inside = [one.id for one in world.party_on(scope.level) if one.cell in cells]
    world.anchored[anchored.ref] = anchored
    cancel(world, "effect ends", anchored.ref)
    schedule(
        world, roll_duration(turn.game.dice("duration"), effect.lasts), "effect ends", anchored.ref
    )
    turn.show(events.Lingers(what=effect.linger, cell=scope.cell), scope.group)
    ground.touch_growths(turn, scope.level, cells, effect.effects)
    enter_anchored(turn, scope.group)


def drown_flames(turn: Turn, ref: str) -> None:
    """End the patches of fire that water has covered."""
    for anchored in [each for each in turn.world.anchored.values() if each.level == ref]:
        harms = (each for each in anchored.effect.effects if isinstance(each, effects.Damage))
        alight = any(each.kind == "fire" for each in harms)
        if alight and is_drowned(turn.game.level(ref), anchored.cell):
            gone = events.FiresOut(what=anchored.effect.linger, cells=(anchored.cell,))
            ground.tell_those_who_see(turn, ref, anchored.cells, gone)
            cancel(turn.world, "effect ends", anchored.ref)
            del turn.world.anchored[anchored.ref]


def end_effect(turn: Turn, due: Due) -> None:
    del turn.world.anchored[due.subject]


def enter_anchored(turn: Turn, group: Group) -> None:
    """Apply each anchored effect to the creatures that have just come into its area."""
    for anchored in list(turn.world.anchored.values()):
        within = [c for c in turn.world.creatures_on(anchored.level) if c.cell in anchored.cells]
        entered = [one for one in within if one.id not in anchored.inside]
        anchored.inside = [one.id for one in within]
        if entered and anchored.effect.effects:
            scope = Scope(group, anchored.level, anchored.cell, entered)
            told = len(turn.records)
            apply_effects(turn, anchored.effect.effects, scope)
            # The walk is interrupted only if there is an event to explain why.
            if len(turn.records) > told and turn.is_present(entered[0]):
                turn.interrupt(entered[0])


def radius_of(turn: Turn, scope: Scope, metres: float) -> int:
    return cells_for(metres, turn.game.level(scope.level).spec.cell_size) if metres else 0


def area_of(turn: Turn, scope: Scope, metres: float) -> frozenset[Cell]:
    level = turn.game.level(scope.level)
    if level.terrain(scope.cell).opaque:
        return frozenset()
    return frozenset(in_line_of_sight(level, scope.cell, radius_of(turn, scope, metres)))
