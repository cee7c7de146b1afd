import re
from collections import Counter

import pytest

from engine.base.grid import edge_key
from engine.catalog.catalog import STANDARD
from engine.content.loading import bundled, load
from engine.content.problems import Report
from engine.content.revising import changed, with_levels
from engine.content.survey import walk
from engine.generator.stocking import has_monsters, stock
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.spec import AreaSpec, Edge
from engine.simulation.games import simulate
from tests.support.play import WATABOU, adventure, document, level

ROOMS = """
    #########################################
    #<..#...#...#...#...#...#...#...#.......#
    #.1.+.2.+.3.+.4.+.5.+.6.+.7.+.8.+...9...#
    #...#...#...#...#...#...#...#...#.......#
    #########################################
"""
MAZE = """
    ###############################
    #<............................#
    #############################.#
    #.............................#
    #.#############################
    #.............................#
    ###############################
"""
LOOT = {"name": "jar", "at": "R2", "treasure": {"coins": {"gold": 1}}}


def suite(**fields):
    rooms = {str(n): {"name": f"Room {n}", "text": f"Text {n}."} for n in range(1, 10)}
    rooms["2"]["encounter"], rooms["3"]["sanctuary"] = "1 ogre", True
    goal = {"text": "Go east.", "reach": "Room 9"}
    return load(document(level(ROOMS, rooms=rooms, **fields), goal=goal)).adventure


def check_stocked(before, after, report):
    """Nothing was changed or taken away, and the report counts what was added."""
    assert (after.title, after.intro, after.start) == (before.title, before.intro, before.start)
    added = Counter()
    for ref, old in before.levels.items():
        new = after.levels[ref]
        assert (new.ground, new.edges, new.transitions) == (old.ground, old.edges, old.transitions)
        assert new.traps[: len(old.traps)] == old.traps
        assert new.features[: len(old.features)] == old.features
        for was, now in zip(old.areas, new.areas, strict=False):
            assert now == was or now.model_copy(update={"encounter": was.encounter}) == was
            if was.encounter and now != was:
                # Only the file's own people were there, whom our rules do not place.
                assert not was.encounter.monsters and now.encounter.monsters
                assert now.encounter.written == was.encounter.written
                added["lairs"] += 1
        for things in (new.traps, new.features, new.areas):
            assert len({thing.id for thing in things}) == len(things)
        for part in ("lairs", "features", "traps"):
            added[part] += len(getattr(new, part)) - len(getattr(old, part))
    assert [int(n) for n in re.findall(r"\d+", report.guessed[-1])] == list(added.values())
    assert after.levels[after.goal.level].area_by_id[after.goal.area].encounter


@pytest.mark.parametrize("seed", "abcdef")
def test_stocking_adds_to_a_map_and_leaves_the_rest_alone(seed):
    before, report = suite(traps=[{"name": "pit", "at": "O3"}], features=[LOOT]), Report()
    after = stock(before, seed, report)
    check_stocked(before, after, report)
    spec = after.levels["main:1"]
    assert not spec.area_by_id["1"].encounter and not spec.area_by_id["3"].encounter
    touched = [spec.area_by_cell[t.cells[0]].id for t in spec.traps]
    assert "1" not in touched and touched.count("4") == 1
    assert spec.wandering.chance == 0
    assert stock(before, seed, Report()) == after


def test_has_monsters_asks_about_rooms():
    assert has_monsters(bundled()["lamplighters-undercroft"].adventure)
    assert not has_monsters(adventure(MAZE, wandering=["goblins"]))


def test_a_maze_is_given_places_to_stock_and_a_goal():
    before, report = adventure(MAZE), Report()
    after = stock(before, "1", report)
    check_stocked(before, after, report)
    spec, steps = after.levels["main:1"], walk(after)
    assert (29, 5) in spec.area_by_id[after.goal.area].cells and len(spec.lairs) > 1
    assert min(steps["main:1", cell] for cell in spec.area_by_cell) > 6
    assert simulate(after, "1").result != "stalled"


def test_a_map_of_thin_walls_is_stocked_on_the_right_side_of_them():
    """Two lanes lie side by side, and join only at the far end."""
    ground = Ground.of({(0, 0): "stairs_up"}, 20, 2, "stone_floor")
    ways = [edge_key((x, y), "east") for x in range(19) for y in (0, 1)]
    edges = dict.fromkeys([*ways, edge_key((19, 0), "south")], Edge(kind="open"))
    base = adventure("<.")
    spec = changed(base.levels["main:1"], ground=ground, edges=edges, unlisted_edges="wall")
    after = stock(with_levels(base, {"main:1": spec}), "1", Report(), party_level=2)
    goal = after.levels["main:1"].area_by_id[after.goal.area]
    assert set(goal.cells) == {(x, 1) for x in range(12)}
    assert {STANDARD.creatures[line.creature].size for line in goal.encounter.monsters} <= {
        "small",
        "standard",
    }


def test_a_map_that_is_all_entrance_gets_nothing_and_says_so():
    base, report = adventure("<....\n....."), Report()
    hall = AreaSpec(id="1", name="Hall", cells=tuple(base.levels["main:1"].cells()))
    before = with_levels(base, {"main:1": changed(base.levels["main:1"], areas=[hall])})
    assert stock(before, "1", report) == before
    assert report.guessed == [
        "I found no room to stock, so I added no monsters, treasure or traps."
    ]


@pytest.mark.parametrize("path", WATABOU, ids=lambda path: path.stem)
def test_real_exports_are_stocked(path):
    before, report = load(path.read_bytes()).adventure, Report()
    after = stock(before, "1", report)
    assert has_monsters(after) and not has_monsters(before)
    check_stocked(before, after, report)
    steps, spec = walk(after), after.levels["main:1"]
    first = min(spec.area_by_cell, key=lambda cell: steps.get(("main:1", cell), 999))
    assert not spec.area_by_cell[first].encounter
