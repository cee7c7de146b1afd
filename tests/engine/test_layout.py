"""What is worked out for a whole level at once must agree with what each cell says."""

from random import Random

import pytest

from engine.base.cell_sets import Cells, stride_for
from engine.catalog.environments import environments
from engine.catalog.vocabulary import Tile
from engine.content.loading import bundled
from engine.model.dungeon.air import UNSEEABLE
from engine.model.dungeon.level import Level
from engine.model.dungeon.overlay import Overlay
from engine.model.dungeon.spec import Edge, FixedLight
from engine.model.dungeon.zones import Sky, Zone
from engine.model.state.chart import Chart
from engine.queries.movement.footing import Footing, Frame
from engine.queries.senses.charted_sight import Survey
from engine.queries.senses.light import Lighting, Senses
from engine.queries.senses.perception import remember
from engine.queries.senses.sight import in_line_of_sight
from tests.support.adventures import random_adventure
from tests.support.dungeons import random_level

SEEDS = range(8)
WRITTEN = [(name, ref) for name, each in bundled().items() for ref in each.adventure.levels]


def change(level, chance):
    x, y = chance.choice(list(level.spec.cells()))
    doors = [key for key, edge in level.spec.edges.items() if edge.door and level.door(key)]
    level.set_terrain((x, y), chance.choice(["rubble", "granite", "tree", "still_water"]))
    level.set_edge(f"{x},{y}:north", Edge(kind=chance.choice(["open", "wall"])))
    if doors := [key for key in doors if level.door(key)]:
        level.change_door(chance.choice(doors), position=chance.choice(["open", "closed"]))


def assert_agrees(level):
    layout, cells = level.layout, list(level.spec.cells())

    def by_cell(planes):
        return {c: key for key, plane in planes.items() for c in Cells(plane, layout.stride)}

    assert by_cell(layout.grounds) == {cell: level.terrain(cell).id for cell in cells}
    assert by_cell(layout.ambients) == {cell: level.ambient(cell) for cell in cells}
    for cell in Cells(layout.plain, layout.stride):
        assert level.tile(cell) == Tile(level.terrain(cell).id)
    for plane in layout.alike():
        tiles = {level.tile(cell)._replace(area="") for cell in Cells(plane, layout.stride)}
        assert len(tiles) == 1
    for cell in (*cells, (-1, 0), (level.spec.width, 0), (0, level.spec.height)):
        assert level.area(cell) is level.spec.area_by_cell.get(cell)


@pytest.mark.parametrize("width", [1, 87, 88, 300])
def test_cells_behave_as_a_set_of_them(width):
    chance = Random(width)
    wanted = {(chance.randrange(width), chance.randrange(3, 20)) for _ in range(30)}
    cells = Cells.of([*wanted, (-1, 2), (2, -1)], stride_for(width))
    assert list(cells) == sorted(wanted, key=lambda cell: cell[::-1])
    xs, ys = zip(*wanted, strict=True)
    assert (len(cells), cells.bounds()) == (len(wanted), (min(xs), min(ys), max(xs), max(ys)))
    # Each of these has the bit of a cell in the set, were its row allowed to wrap.
    astray = [(x + way * cells.stride, y - way) for x, y in wanted for way in (-1, 1)]
    assert cells.isdisjoint(astray) and not any(cell in cells for cell in astray)
    assert not cells.isdisjoint([*astray, min(wanted)])


@pytest.mark.parametrize(("name", "ref"), WRITTEN)
def test_the_layout_of_a_written_level_agrees_with_its_cells(name, ref):
    level = Level(ref, bundled()[name].adventure.levels[ref], Overlay())
    assert_agrees(level)
    level.set_sky(Sky(light="dim", night=True, temperature=-20))
    assert_agrees(level)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_layout_follows_changes(seed):
    chance = Random(seed)
    level = Level("main:1", random_level(chance), Overlay())
    for _ in range(4):
        assert_agrees(level)
        change(level, chance)


@pytest.mark.parametrize("seed", SEEDS)
def test_kept_lamplight_follows_changes(seed):
    chance = Random(seed)
    spec = random_level(chance)
    lights = [FixedLight(cell=c, kind="candle") for c in chance.sample(list(spec.cells()), 6)]
    spec = type(spec).model_validate(spec.model_dump() | {"lights": lights, "light": "darkness"})
    level = Level("main:1", spec, Overlay())
    for _ in range(8):
        kept, fresh = Lighting(level), Lighting(Level("main:1", spec, level.overlay))
        for eye in spec.cells():
            assert kept.seen_from(eye, Senses()) == fresh.seen_from(eye, Senses())
        assert level.lamp_casts
        level.lighten(fighting=False)
        change(level, chance)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_survey_of_a_whole_chart_has_the_levels_lines_and_of_a_part_no_more(seed):
    chance = Random(seed)
    level = Level("main:1", random_level(chance), Overlay())
    chart = Chart(level.spec.width, level.spec.height)
    floor = [cell for cell in level.spec.cells() if not level.terrain(cell).opaque]
    known = set(chance.sample(floor, len(floor) * 9 // 10))
    remember(level, chart, known)
    survey = Survey(chart)
    for eye in known:
        assert set(in_line_of_sight(survey, eye)) <= known & set(in_line_of_sight(level, eye))
    remember(level, chart, floor)
    survey = Survey(chart)
    for eye in floor:
        assert in_line_of_sight(survey, eye) == in_line_of_sight(level, eye)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_shortcut_for_small_bodies_gives_the_same_steps(seed):
    level = Level("main:1", random_level(Random(seed)), Overlay())
    body = Frame(1, 1.8, True, False, False, False, bool(seed % 2), False, 0)
    quick, plain = (Footing(level, level, body, 1.5) for _ in range(2))
    for cell in filter(quick.spot, level.spec.cells()):
        assert quick.steps(cell) == plain._any_steps(cell, plain.spot(cell))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_air_of_a_whole_view_is_that_of_each_cell_and_each_line(seed):
    chance = Random(seed)
    for ref, spec in random_adventure(seed).levels.items():
        level, cells = Level(ref, spec, Overlay()), list(spec.cells())
        murks = [key for key, row in environments().items() if row.visibility]
        level.set_terrain(chance.choice(cells), "brown_mould")
        for key in "ab":
            filled = tuple(chance.sample(cells, len(cells) // 12))
            level.set_zone(key, Zone(environment=chance.choice(murks), cells=filled[:9] or cells))
        air, eye = level.air, chance.choice(cells)
        assert [air.at(cell) for cell in cells] == [air._filling(c, air._zones) for c in cells]
        assert air.unveiled(eye, cells) == [c for c in cells if air.veil(eye, c) < UNSEEABLE]
