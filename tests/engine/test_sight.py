from random import Random

import pytest

from engine.base.grid import parse_edge_key, within
from engine.catalog.tables import door_kinds, terrains
from engine.model import events
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.level import Level
from engine.model.dungeon.overlay import Overlay
from engine.model.dungeon.spec import Edge, LevelSpec
from engine.queries.senses.sight import in_line_of_sight
from tests.support.dungeons import random_level
from tests.support.play import one_room


def obstacles(spec):
    """Everything that stops sight, as segments on a grid of half cells, read from the content."""
    for key, edge in spec.edges.items():
        door = edge.door
        if not door or (
            door.position == "closed" and (door.secret or door_kinds()[door.kind].opaque)
        ):
            (x, y), side = parse_edge_key(key)
            yield (2 * x, 2 * y), (2 * x + 2, 2 * y) if side == "north" else (2 * x, 2 * y + 2)
    for x, y in spec.cells():
        if terrains()[spec.ground.at((x, y))].opaque:
            corners = [(2 * x + dx, 2 * y + dy) for dx, dy in ((0, 0), (2, 0), (2, 2), (0, 2))]
            yield from zip(corners, corners[1:] + corners[:1], strict=True)


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def clear_line(one, other, segments):
    # A centre is never on a grid line, so the two segments are never collinear.
    a, b = ((2 * x + 1, 2 * y + 1) for x, y in (one, other))
    return not any(
        turn(c, d, a) * turn(c, d, b) < 0 and turn(a, b, c) * turn(a, b, d) <= 0
        for c, d in segments
    )


def sparse_level(rng):
    cells = {(rng.randrange(30), rng.randrange(24)): "tree" for _ in range(12)}
    keys = (f"{rng.randrange(30)},{rng.randrange(24)}:{s}" for s in ["north", "west"] * 10)
    edges = {key: Edge(kind="wall") for key in keys}
    return LevelSpec(number=1, ground=Ground.of(cells, 30, 24, "grass"), edges=edges)


@pytest.mark.parametrize("seed", range(24))
def test_sight_is_plain_geometry(seed):
    rng = Random(seed)
    spec = sparse_level(rng) if seed % 2 else random_level(rng, walls=rng.choice([0.03, 0.15]))
    level, segments = Level("d:1", spec, Overlay()), list(obstacles(spec))
    floor = [cell for cell in spec.cells() if not level.terrain(cell).opaque]
    for origin in rng.sample(floor, 8):
        radius = rng.choice([1, 4, 40, 40])
        near = (cell for cell in floor if within(origin, cell, radius))
        expected = {cell for cell in near if clear_line(origin, cell, segments)}
        assert in_line_of_sight(level, origin, radius) == expected


@pytest.mark.parametrize("width", [80, 87, 88, 96, 150])
def test_sight_on_a_wide_level_does_not_wrap_round_its_sides(width):
    rng = Random(width)
    trees = {(rng.randrange(width), rng.randrange(45)): "tree" for _ in range(15)}
    spec = LevelSpec(number=1, ground=Ground.of(trees, width, 45, "grass"))
    level, segments = Level("d:1", spec, Overlay()), list(obstacles(spec))
    floor = [cell for cell in spec.cells() if cell not in trees]
    for origin in (floor[0], floor[-1], rng.choice(floor)):
        near = (cell for cell in floor if within(origin, cell, 40))
        expected = {cell for cell in near if clear_line(origin, cell, segments)}
        assert in_line_of_sight(level, origin) == expected


@pytest.mark.parametrize("seed", range(5))
def test_sight_is_symmetric(seed):
    level = Level("d:1", random_level(Random(seed), walls=0.06), Overlay())
    seen = {
        c: in_line_of_sight(level, c) for c in level.spec.cells() if not level.terrain(c).opaque
    }
    assert all(one in seen[other] for one in seen for other in seen[one])


@pytest.mark.parametrize("seed", range(10))
def test_caches_follow_every_change_to_the_overlay(seed):
    rng = Random(seed)
    spec = random_level(rng)
    level, before, cells = Level("d:1", spec, Overlay()), spec.model_dump(), list(spec.cells())
    doors = [key for key, edge in spec.edges.items() if edge.door]
    for revision in range(12):
        fresh = Level("d:1", spec, level.overlay.model_copy(deep=True))
        for cell in cells[::7]:
            assert level.tile(cell) == fresh.tile(cell)
            for radius in (2, 40):
                assert in_line_of_sight(level, cell, radius) == in_line_of_sight(
                    fresh, cell, radius
                )
        assert level.revision == revision
        x, y = rng.choice(cells)
        if revision % 3 == 0:
            level.set_terrain((x, y), rng.choice(["rubble", "granite"]))
        elif revision % 3 == 1 and f"{x},{y}:west" not in doors:
            level.set_edge(f"{x},{y}:west", Edge(kind=rng.choice(["open", "wall"])))
        else:
            level.change_door(rng.choice(doors), position=rng.choice(["open", "closed"]))
    assert spec.model_dump() == before


def test_no_sight_or_step_between_diagonal_solids():
    party = one_room("@#\n#.")
    assert not party.knows("B2")
    assert party.refusal(party.move, "south-east").code == "way_blocked"


def test_a_statue_must_be_climbed_but_is_seen_past_and_a_tree_stops_sight():
    party = one_room("@s.\n###", legend={"s": "statue"})
    assert party.sees("C1") and party.move("C1").told(events.Crossed)
    party = one_room("@t.\n###", legend={"t": "tree"})
    assert party.sees("B1") and not party.knows("C1")
