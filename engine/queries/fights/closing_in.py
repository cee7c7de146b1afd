"""Where a creature would stand to make a saved attack, using its speed and no dash."""

from collections.abc import Sequence

from engine.base.grid import Cell, distance
from engine.base.refusals import Refusal
from engine.base.text import matches, nearest
from engine.catalog.powers import Power
from engine.catalog.saved_numbers import SavedAttack
from engine.model.state.creature import Creature
from engine.queries.fights.paths import Mover, Node
from engine.queries.fights.targeting import Angles
from engine.queries.movement.footing import spot_of
from engine.queries.space import facing, gap_from

_SEARCH = 1500  # cells
# Up to this many cells, a range is a long arm's reach, and a diagonal counts as one step.
_REACH = 3


def place_to_strike(mover: Mover, attack: SavedAttack, target: Creature) -> Node | None:
    """Return the nearest place from which the attack reaches, which may be where it stands."""
    game, attacker = mover.game, mover.creature
    angles = Angles(game, attacker, mover.crowd)
    farthest = max(angles.cells(attack.range), 1)
    by_steps = farthest <= _REACH or game.table.settings.diagonal == 1
    # The distance is checked here, so this power stands only for a line that must be clear.
    line = Power(name=attack.name, range=2 * farthest * angles.level.spec.cell_size)
    for node in mover.reach(attacker.effort.used.actions):
        span = (mover.footing.spot(node.cell) or spot_of(attacker)).span
        steps = gap_from(node.cell, span, target)
        away = steps if by_steps else distance(*facing(node.cell, span, target))
        if steps and away <= farthest and angles.reaches(line, node.cell, span, target):
            return node
    return None


def way_towards(mover: Mover, target: Creature) -> list[Cell]:
    """Return as much of the way to a target as the creature's speed still allows."""
    span = mover.creature.span
    path = mover.seek(target.cell, lambda cell: gap_from(cell, span, target) == 1, _SEARCH)
    return mover.trimmed(path, mover.creature.effort.used.actions)


def attack_called(attacks: Sequence[SavedAttack], typed: str) -> SavedAttack:
    by_name = {attack.name: attack for attack in attacks}
    found = matches(typed, by_name)
    if len(found) > 1:
        raise Refusal("ambiguous", typed=typed, options=found)
    if not found:
        guess = nearest(typed, by_name)
        raise Refusal("no_such_weapon", typed=typed, guess=guess, options=list(by_name))
    return by_name[found[0]]
