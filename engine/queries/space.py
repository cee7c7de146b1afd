"""The cells that creatures take up, and the distances between them."""

from collections.abc import Iterable

from engine.base.grid import Cell, distance
from engine.model.state.creature import Creature


def block(corner: Cell, span: int) -> list[Cell]:
    if span == 1:
        return [corner]
    return [(corner[0] + x, corner[1] + y) for y in range(span) for x in range(span)]


def cells_of(creature: Creature) -> list[Cell]:
    return [creature.cell] if creature.span == 1 else block(creature.cell, creature.span)


def nearest_cell(corner: Cell, span: int, towards: Cell) -> Cell:
    return (
        min(max(towards[0], corner[0]), corner[0] + span - 1),
        min(max(towards[1], corner[1]), corner[1] + span - 1),
    )


def facing(corner: Cell, span: int, other: Creature) -> tuple[Cell, Cell]:
    """The cell of a block and the cell of a creature that are nearest each other."""
    if span == 1 == other.span:
        return corner, other.cell
    theirs = nearest_cell(other.cell, other.span, corner)
    return nearest_cell(corner, span, theirs), theirs


def gap_from(corner: Cell, span: int, other: Creature) -> int:
    """Count the cells from a block to a creature, where 1 is adjacent, diagonals included."""
    across, down = corner[0] - other.cell[0], corner[1] - other.cell[1]
    across = across - other.span + 1 if across > 0 else -across - span + 1
    down = down - other.span + 1 if down > 0 else -down - span + 1
    most = across if across > down else down
    return most if most > 0 else 0


def gap(one: Creature, other: Creature) -> int:
    return gap_from(one.cell, one.span, other)


def adjoining(one: Creature, others: Iterable[Creature]) -> list[Creature]:
    """Return those at a gap of 1 or less, without working out the gap for a whole crowd."""
    (x, y), span = one.cell, one.span
    return [
        other
        for other in others
        if x - other.span <= other.cell[0] <= x + span
        and y - other.span <= other.cell[1] <= y + span
    ]


def range_between(one: Creature, other: Creature) -> float:
    return distance(*facing(one.cell, one.span, other))


def cells_apart(a: Cell, b: Cell, diagonal: float) -> float:
    """Count the cells between two places, by a table's rule for what a diagonal step costs."""
    return distance(a, b) if diagonal > 1 else max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def by_cell(creatures: Iterable[Creature]) -> dict[Cell, list[Creature]]:
    found: dict[Cell, list[Creature]] = {}
    for creature in creatures:
        # Every monster's turn needs this, so the usual case has a short way.
        if creature.span == 1 and creature.cell not in found:
            found[creature.cell] = [creature]
            continue
        for cell in cells_of(creature):
            found.setdefault(cell, []).append(creature)
    return found
