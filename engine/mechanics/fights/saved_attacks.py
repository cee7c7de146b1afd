"""Attacks under a GM's own rules: the token closes in, a d20 is rolled, and damage lands.

A 20 hits and rolls its dice twice, and a 1 misses. All else is left to the GM.
"""

from engine.base.refusals import Refusal
from engine.catalog.riders import doubled
from engine.catalog.saved_numbers import SavedAttack
from engine.mechanics.creatures import harm
from engine.mechanics.fights.movement import stride
from engine.mechanics.rulings import put_to_the_gm
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.commands import Luck
from engine.model.held_blow import HeldBlow
from engine.model.state.creature import Creature
from engine.queries.fights.closing_in import attack_called, place_to_strike, way_towards
from engine.queries.fights.paths import Mover
from engine.queries.gm.targets import handle_of
from engine.queries.senses.visibility import UNSEEN

_MOST_HELD = 40  # blows that wait for the GM


def go_for(turn: Turn, attacker: Creature, target: Creature, weapon: str, luck: Luck) -> bool:
    """Close in and attack, and return whether it struck. Out of reach, it only closes in."""
    saved = turn.rules.saved_attacks(attacker)
    if sum(bool(ruling.blow) for ruling in turn.game.table.rulings) >= _MOST_HELD:
        raise Refusal("too_many", what="blows waiting for the GM", limit=_MOST_HELD)
    mover, actions = Mover(turn.game, attacker), attacker.effort.used.actions
    for attack in [attack_called(saved, weapon)] if weapon else saved:
        if node := place_to_strike(mover, attack, target):
            there = stride(turn, mover, node.path(), actions, "to") and not turn.world.holds
            if there:
                _strike(turn, attacker, attack, target, luck)
            return there
    path = way_towards(mover, target)
    if not (path or attacker.is_monster):
        raise turn.out_of_range(target.name)
    stride(turn, mover, path, actions, "closer")
    return False


def _strike(
    turn: Turn, attacker: Creature, attack: SavedAttack, target: Creature, luck: Luck
) -> None:
    for _ in range(attack.times):
        if turn.is_present(target):
            _swing(turn, attacker, attack, target, luck)


def _swing(
    turn: Turn, attacker: Creature, attack: SavedAttack, target: Creature, luck: Luck
) -> None:
    dice, armour = turn.game.dice("attack", attacker.id), turn.rules.saved_armour(target)
    count = 0 if attack.bonus is None else 1 if luck == "plain" else 2
    faces = sorted((dice.die(20) for _ in range(count)), reverse=luck == "advantage")
    total = faces[0] + (attack.bonus or 0) if faces else None
    outcome = _outcome(faces, total, armour)
    roll = doubled(attack.damage) if outcome == "critical" else attack.damage
    critical = outcome == "critical"
    if outcome != "miss" and turn.game.table.settings.confirm_hits:
        outcome = "held"
    name, handle = turn.called(attacker, target), handle_of(turn.rules, attacker)
    # An attack's name, like "Vampire bite", would give away an attacker whom nobody sees.
    unseen = attacker.is_monster and name == UNSEEN
    weapon = "" if unseen else attack.name
    told = events.Swung(name=name, target=target.name, attack=weapon, outcome=outcome)
    if not attacker.is_monster:
        shown = {"dice": tuple(faces), "bonus": attack.bonus or 0, "damage": roll, "luck": luck}
        told = told.model_copy(update=shown)
    elif total is not None:
        what = f"{attack.name} on {target.name}"
        turn.hide(events.Rolled(name=handle, what=what, total=total, against=armour or None))
    turn.show_to(told, target)
    if outcome == "miss":
        return
    damage = turn.game.dice("damage", target.id).total(roll)
    if outcome != "held":
        harm.hurt(turn, target, damage, attack.kind or None)
        return
    blow = HeldBlow(
        attack=attack.name,
        target=target.id,
        target_name=target.name,
        total=total,
        critical=critical,
        damage=damage,
        kind=attack.kind,
        unseen=unseen,
    )
    put_to_the_gm(turn, attacker.player, handle, "").blow = blow


def _outcome(faces: list[int], total: int | None, armour: int) -> events.Outcome:
    if total is None:
        return "hit"
    if faces[0] in (1, 20):
        return "miss" if faces[0] == 1 else "critical"
    if not armour:
        return "held"
    return "hit" if total >= armour else "miss"


def settle_blow(turn: Turn, name: str, blow: HeldBlow, outcome: events.Outcome) -> None:
    """Land a held blow as the GM rules. Its target may have fallen or left meanwhile."""
    target = turn.world.creatures.get(blow.target)
    name, attack = (UNSEEN, "") if blow.unseen else (name, blow.attack)
    told = events.BlowRuled(name=name, target=blow.target_name, attack=attack, outcome=outcome)
    if target is None:
        turn.hide(told)
        return
    turn.show_to(told, target)
    if outcome != "miss":
        damage = blow.damage // 2 if outcome == "half" else blow.damage
        harm.hurt(turn, target, damage, blow.kind or None)


def drop_idle_blows(turn: Turn) -> None:
    """Spare the GM the blows whose targets have been slain or have left."""
    table = turn.game.table
    table.rulings = [
        each for each in table.rulings if not each.blow or each.blow.target in turn.world.creatures
    ]
