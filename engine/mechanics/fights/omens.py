"""Showing a big attack, and what comes of it a round later."""

from engine.base.grid import Cell
from engine.catalog.effects import Damage, Save
from engine.catalog.powers import Power
from engine.catalog.tables import rule
from engine.mechanics.creatures.harm import afflict, cure
from engine.mechanics.effects.applying import Scope, apply_effects
from engine.mechanics.fights.blows import Attacked, angles_of
from engine.mechanics.fights.monster_powers import best_power
from engine.mechanics.fights.powers import aftermath, unleash
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.bands import Omen
from engine.model.state.body import Effort, is_able, is_down
from engine.model.state.creature import Creature
from engine.queries.fights.omens import is_big, shows_attacks
from engine.queries.monsters.bands import is_foe
from engine.queries.senses.sight import in_line_of_sight
from engine.queries.space import cells_of, gap, gap_from

WINDING_UP = "winding_up"
_MOST_AT_ONCE = 2
# Any of these puts a monster off its stroke.
_UPSETS = ("prone", "frightened", "grappled", "disarmed", "surprised", "restrained")


def wind_up(turn: Turn, monster: Creature, quarry: list[Creature]) -> None:
    """At the end of a monster's turn, show what it will do with its next."""
    fight, game = turn.world.fight, turn.game
    if not (fight and len(fight.omens) < _MOST_AT_ONCE and _is_steady(turn, monster)):
        return
    if not (shows_attacks(game, monster) and turn.onlookers(monster)):
        return
    quarry = [one for one in quarry if turn.is_present(one) and not is_down(one)]
    angles = angles_of(turn, monster)
    big = [power for power in turn.rules.known_spells(monster) if is_big(game, power)]
    # It is weighed as it will be on its next turn, when it has its action back.
    monster.effort, spent = Effort(), monster.effort
    pick = best_power(angles, big, quarry)
    monster.effort = spent
    beside = [one for one in quarry if gap(monster, one) <= 1]
    if pick:
        cells = angles.area(pick.power, monster.cell, monster.span, pick.target.cell)
        _show(turn, monster, pick.power, pick.target.cell, cells)
    elif beside and not fight.omens and fight.round >= fight.next_sweep and _weapon(turn, monster):
        fight.next_sweep = fight.round + rule("big_attacks", "rounds")
        near = in_line_of_sight(angles.level, monster.cell, monster.span + 2)
        ring = [cell for cell in near if gap_from(cell, 1, monster) == 1]
        _show(
            turn,
            monster,
            None,
            beside[0].cell,
            [c for c in ring if angles.level.terrain(c).walkable],
        )


def _is_steady(turn: Turn, monster: Creature) -> bool:
    fighting = turn.is_present(monster) and is_foe(turn.world, monster) and is_able(monster)
    return fighting and not monster.puppet and set(monster.conditions).isdisjoint(_UPSETS)


def _weapon(turn: Turn, monster: Creature) -> Power | None:
    weapon = turn.rules.parting_blow(monster)
    return weapon if weapon and weapon.harms else None


def _show(turn: Turn, monster: Creature, power: Power | None, aim: Cell, cells: list[Cell]) -> None:
    assert turn.world.fight
    turn.world.fight.omens[monster.id] = omen = Omen(
        power=power.name if power else "",
        name=(power.told_as or power.name) if power else "",
        level=monster.level,
        cell=monster.cell,
        aim=aim,
        cells=sorted(cells),
        lost=monster.lost.get("health", 0),
    )
    afflict(turn, monster, WINDING_UP)
    turn.show_to(events.WoundUp(name=monster.name, attack=omen.name), monster)


def review_omens(turn: Turn) -> None:
    """Call off the attack of any monster that has been upset, moved or, for a sweep, hurt badly."""
    fight = turn.world.fight
    for key, omen in list(fight.omens.items()) if fight else ():
        monster = turn.world.creatures.get(key)
        if monster and _is_steady(turn, monster) and monster.cell == omen.cell:
            since = monster.lost.get("health", 0) - omen.lost
            if omen.power or since * rule("big_attacks", "share") < turn.rules.full(
                monster, "health"
            ):
                continue
        assert fight
        del fight.omens[key]
        if monster:
            cure(turn, monster, WINDING_UP)
            turn.show_to(events.OmenEnded(name=monster.name, how="foiled"), monster)


def release(turn: Turn, monster: Creature) -> bool:
    """Make the attack that a monster has shown, and return whether that has taken its turn."""
    review_omens(turn)
    fight = turn.world.fight
    omen = fight.omens.pop(monster.id, None) if fight else None
    if not (fight and omen):
        return False
    cure(turn, monster, WINDING_UP)
    fight.blows = True
    marked = set(omen.cells)
    caught = [one for one in turn.world.party_on(omen.level) if marked.intersection(cells_of(one))]
    standing = [one for one in caught if not is_down(one)]
    if omen.power:
        known = (each for each in turn.rules.known_spells(monster) if each.name == omen.power)
        power = next(known, None)
        if power is None or not turn.rules.can_pay(monster, power):
            return False
        unleash(turn, monster, power, omen.aim)
    elif standing:
        _sweep(turn, monster, standing)
    if not (caught if omen.power else standing):
        turn.show_to(events.OmenEnded(name=monster.name, how="missed"), monster)
    monster.effort.done = True
    return True


def _sweep(turn: Turn, monster: Creature, caught: list[Creature]) -> None:
    """Roll its weapon's dice twice on each. One who stands on guard takes half, in place of all."""
    weapon, rules = _weapon(turn, monster), turn.rules
    if weapon is None:
        return
    guards = (one for one in caught if "defending" in one.conditions)
    blocker = max(guards, key=lambda one: rules.left(one, "health"), default=None)
    how: events.Swept = "blocked" if blocker else "swept"
    told = events.OmenEnded(name=monster.name, how=how, by=blocker.name if blocker else "")
    turn.show_to(told, monster)
    turn.part(Attacked).ids.update(one.id for one in caught)
    first = weapon.harms[0]
    harm = Damage.model_construct(damage=first.damage, kind=first.kind, volley=None, pool="health")
    scope = Scope(
        turn.world.group_of(caught[0].id),
        monster.level,
        monster.cell,
        [blocker] if blocker else caught,
        source=monster,
        critical=True,
        scale=rules.damage_scale(monster),
        share=0.5 if blocker else 1,
    )
    force = min(monster.sheet.rank + 2, rule("big_attacks", "force"))
    apply_effects(turn, [harm], scope, Save(defence="reflex", attack=force, then="halves"))
    aftermath(turn)
