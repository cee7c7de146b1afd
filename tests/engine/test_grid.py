import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.base import grid
from engine.base.keyed_dice import Dice
from engine.catalog.tables import door_kinds, light_kinds, terrains
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.level import Level
from engine.model.dungeon.overlay import Overlay
from engine.model.dungeon.spec import Edge, LevelSpec
from tests.support.play import SAMPLES

cells = st.tuples(st.integers(0, 20_000), st.integers(0, 20_000))


@pytest.mark.parametrize(
    ("name", "cell"),
    [("A1", (0, 0)), ("Z1", (25, 0)), ("AA1", (26, 0)), ("AZ1", (51, 0)), ("BA1", (52, 0)),
     ("A0", (0, -1)), ("ZZ999", (701, 998))],
)  # fmt: skip
def test_cells_are_named_like_a_spreadsheets(name, cell):
    assert grid.cell_name(cell) == name
    assert grid.parse_cell_name(f" {name.lower()} ") == cell


@given(cells, st.sampled_from(grid.SIDES))
def test_an_edge_has_one_key_from_both_sides(cell, side):
    key = grid.edge_key(cell, side)
    assert key == grid.edge_key(grid.beside(cell, side), grid.OPPOSITE[side])
    assert grid.edge_key(*grid.parse_edge_key(key)) == key
    assert grid.parse_cell_name(grid.cell_name(cell)) == cell


def test_references():
    level = grid.level_ref("mill", 2)
    assert grid.cell_ref(level, (3, 4)) == "cell:mill:2:3,4"


@pytest.mark.parametrize(
    ("metres", "size", "count"), [(6, 1.5, 4), (7, 1.5, 5), (9, 3, 3), (0.1, 3, 1)]
)
def test_metres_round_up_to_cells(metres, size, count):
    assert grid.cells_for(metres, size) == count


def test_in_edge_form_a_missing_edge_is_a_wall():
    ground = Ground.of({}, 3, 1, "stone_floor")
    spec = LevelSpec(
        number=1, ground=ground, unlisted_edges="wall", edges={"1,0:west": Edge(kind="open")}
    )
    assert Level("d:1", spec, Overlay()).tile((1, 0)).sides == ("stone_wall",) * 3 + ("",)


def test_a_level_refuses_an_edge_key_that_is_not_canonical():
    ground = Ground.of({}, 3, 1, "stone_floor")
    with pytest.raises(ValueError, match="canonical"):
        LevelSpec(number=1, ground=ground, edges={"1,0:east": Edge(kind="open")})


def test_one_stream_of_dice_never_shifts_another():
    alone, mixed = {}, {}
    expected = [Dice("s", alone, "attack/pc1").die(20) for _ in range(50)]
    rolled = []
    for _ in range(50):
        Dice("s", mixed, "search/pc1").die(6)
        rolled.append(Dice("s", mixed, "attack/pc1").die(20))
    assert rolled == expected != [Dice("t", {}, "attack/pc1").die(20) for _ in range(50)]


def test_dice_are_fair():
    dice = Dice("s", {}, "k")
    rolls = [dice.die(6) for _ in range(6000)]
    assert all(900 < rolls.count(face) < 1100 for face in range(1, 7))


def test_every_light_that_a_terrain_names_exists():
    assert {row.light for row in terrains().values()} - {None} <= set(light_kinds())


def test_the_terrain_table_matches_the_reference():
    page = SAMPLES.parent / "rules" / "terrain.txt"
    if not page.exists():
        pytest.skip("the reference page is not here")
    ours = {row.name: row for row in terrains().values()}
    lines = ([c.strip() for c in line.split("|")] for line in page.read_text().splitlines())
    rows = [line[1:9] for line in lines if len(line) == 10][2:]
    assert len(rows) == 91
    for name, _, walk, blocks, step, steps, height, notes in rows:
        if name.endswith(("door", "gate")):
            kind = door_kinds()[name.split()[1]]
            assert "sturdiness" not in notes or f"sturdiness {kind.sturdiness}" in notes
            assert not name.startswith("Closed") or kind.opaque == (blocks == "yes")
            continue
        row = ours[name.lower()]
        assert (row.walkable, row.opaque) == (walk == "yes", blocks == "yes"), name
        assert row.step == (None if step == "-" else float(step.split()[0])), name
        assert row.footsteps == (None if steps == "-" else int(steps.split()[-1][:-1])), name
        assert (row.height, bool(row.light)) == (int(height), "gives light" in notes), name
