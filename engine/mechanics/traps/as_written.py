"""Rolling an imported trap's own dice, under rules that play a file as it was written."""

from engine.base.keyed_dice import Dice
from engine.catalog.effects import DoorEffect, SetFlag, Slide, Tell
from engine.mechanics.creatures.harm import afflict, hurt
from engine.mechanics.effects.applying import Scope, apply_effects
from engine.mechanics.rulings import put_to_the_gm
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.dungeon.spec import TrapSpec
from engine.model.dungeon.written import WrittenTrap
from engine.model.game_time import MINUTE
from engine.model.held_blow import HeldBlow, HeldTrap
from engine.model.state.creature import Creature
from engine.queries.conditions import condition_key

_MOST_MISSILES = 100


def strike_as_written(turn: Turn, trap: TrapSpec, written: WrittenTrap, scope: Scope) -> None:
    dice = turn.game.dice("written trap", f"{scope.level}:{trap.id}")
    missiles = min(dice.total(written.volley), _MOST_MISSILES) if written.volley else 1
    damage = max(sum(dice.total(roll) for roll in written.damage * missiles), 0)
    if written.damage:
        rolled = " + ".join(written.damage)
        told = events.TrapDice(dice=rolled, times=missiles, total=damage)
        turn.show(told, scope.group)
    caught = [one for one in scope.targets if _catches(turn, dice, trap, written, one, damage)]
    workings = [each for each in trap.effects if isinstance(each, DoorEffect | SetFlag | Tell)]
    apply_effects(turn, workings, scope)
    if caught := list(filter(turn.is_present, caught)):
        apply_effects(turn, _slides(trap), Scope(scope.group, scope.level, scope.cell, caught))


def _slides(trap: TrapSpec) -> list[Slide]:
    return [each for each in trap.effects if isinstance(each, Slide)]


def _catches(
    turn: Turn, dice: Dice, trap: TrapSpec, written: WrittenTrap, victim: Creature, damage: int
) -> bool:
    """Roll for one victim and harm them. Where only the table knows the target, the GM is asked."""
    caught = True
    if written.attack is not None or written.save:
        roll = _roll(turn, dice, written, victim)
        turn.show_to(roll, victim)
        if roll.against is None:
            if turn.game.table.gms and (damage or written.condition or _slides(trap)):
                blow = _held(trap, written, victim, roll, damage)
                put_to_the_gm(turn, victim.player, trap.name, "").blow = blow
            return False
        reached = roll.die + roll.bonus >= roll.against
        caught = not reached if roll.save else reached
    if amount := damage if caught else damage // 2 if written.halves else 0:
        hurt(turn, victim, amount, written.kind or None)
    if caught:
        _mark(turn, victim, written.condition)
    return caught


def _mark(turn: Turn, victim: Creature, condition: str) -> None:
    if turn.rules.runs("conditions"):
        key = condition_key(turn.rules.catalog, condition.removeprefix("knocked "))
        if key and turn.is_present(victim):
            # The file's own time for it is in words, which the GM has.
            afflict(turn, victim, "asleep" if key == "unconscious" else key, MINUTE)
    elif condition and condition not in victim.marks:
        victim.marks.append(condition)


def _held(
    trap: TrapSpec, written: WrittenTrap, victim: Creature, roll: events.TrapRolled, damage: int
) -> HeldBlow:
    return HeldBlow(
        attack="",
        target=victim.id,
        target_name=victim.name,
        total=roll.die + roll.bonus,
        critical=False,
        damage=damage,
        kind=written.kind,
        trap=HeldTrap(
            ref=victim.level,
            key=trap.id,
            rolled_save=roll.save,
            halves=written.halves,
            mark=written.condition,
        ),
    )


def follow_a_hit(turn: Turn, target: str, held: HeldTrap) -> None:
    """Do what a trap does besides damage, once the GM has ruled that it hit."""
    victim = turn.world.creatures.get(target)
    if victim is None:
        return
    _mark(turn, victim, held.mark)
    group = next(iter(turn.onlookers(victim)), turn.world.main_group())
    # A chute cannot take someone who has left its level while the GM was deciding.
    if group is None or victim.level != held.ref:
        return
    for trap in turn.game.level(held.ref).spec.traps:
        if trap.id == held.key:
            apply_effects(turn, _slides(trap), Scope(group, held.ref, victim.cell, [victim]))


def _roll(turn: Turn, dice: Dice, written: WrittenTrap, victim: Creature) -> events.TrapRolled:
    if written.attack is not None:
        armour = turn.rules.saved_armour(victim) or None
        return events.TrapRolled(
            name=victim.name, die=dice.die(20), bonus=written.attack, against=armour
        )
    check = turn.rules.named_roll(dice, victim, written.save, written.difficulty or 0)
    return events.TrapRolled(
        name=victim.name,
        save=written.save,
        die=check.die,
        bonus=check.bonus,
        against=written.difficulty,
    )
