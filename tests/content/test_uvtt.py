import copy
import json
import math
from base64 import b64encode
from itertools import pairwise
from random import Random

import pytest

from engine.base.grid import cell_name
from engine.content.loading import load
from engine.content.picture_map import NO_PICTURE, picture_map, with_pictures
from engine.content.problems import BadFile
from engine.content.survey import is_floor, steps_from, walk
from engine.content.uvtt.reading import read_uvtt
from engine.model.dungeon.level import Level
from engine.model.dungeon.overlay import Overlay
from engine.queries.senses.perception import solids_facing
from engine.queries.senses.sight import in_line_of_sight
from tests.support.play import SAMPLES, Party, at, document, level

PNG = b"\x89PNG\r\n\x1a\n and so on"
UVTT = sorted((SAMPLES / "uvtt").glob("*vtt"))


def points(path):
    return [{"x": x, "y": y} for x, y in path]


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def export(*walls, size=(12, 10), doors=(), objects=(), origin=(0, 0), **fields):
    return {
        "format": 0.3,
        "resolution": {"map_origin": points([origin])[0], "map_size": points([size])[0]},
        "line_of_sight": [points(wall) for wall in walls],
        "objects_line_of_sight": [points(outline) for outline in objects],
        "portals": [{"bounds": points(door), "closed": True} for door in doors],
        "environment": {"ambient_light": "ffffffff"},
        "image": "",
        **fields,
    }


def lamp(x, y, reach=8, colour="ffffd496"):
    return {"position": {"x": x, "y": y}, "range": reach, "intensity": 1, "color": colour}


def only(loaded):
    return loaded.adventure.levels["main:1"]


def doors_of(loaded):
    return {key: edge.door for key, edge in only(loaded).edges.items() if edge.door}


def reach(loaded, start, *, doors=True):
    steps = walk(loaded.adventure, [("main:1", start)], lambda *_: doors)
    return {cell for _, cell in steps}


def sight(loaded, cell):
    live = Level("main:1", only(loaded), Overlay())
    seen = in_line_of_sight(live, cell)
    return seen | set(solids_facing(live, seen))


def said(sentences, words):
    return any(words in sentence for sentence in sentences)


def inside(outline, cell):
    x, y = cell[0] + 0.5, cell[1] + 0.5
    spanning = ((a, b) for a, b in pairwise(outline) if (a[1] > y) != (b[1] > y))
    return sum(x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in spanning) % 2


def turned(rng, centre):
    angle, dx, dy = rng.uniform(0, math.tau), rng.random(), rng.random()
    cos, sin = math.cos(angle), math.sin(angle)
    return lambda path: [
        (centre + dx + x * cos - y * sin, centre + dy + x * sin + y * cos) for x, y in path
    ]


TWO_ROOMS = box(1, 1, 11, 9), [(6, 1), (6, 4)], [(6, 5), (6, 9)]
DOOR = [(6, 4), (6, 5)]


def test_walls_on_the_grid_give_rooms_a_door_an_entrance_and_no_goal_one_tap_away():
    loaded = load(json.dumps(export(*TWO_ROOMS, doors=[DOOR])).encode())
    spec, adventure = only(loaded), loaded.adventure
    assert (loaded.format, spec.width, spec.height, spec.open_cells()) == ("uvtt", 12, 10, 80)
    assert list(doors_of(loaded)) == ["6,4:west"]
    assert [len(area.cells) for area in spec.areas] == [40, 40]
    assert adventure.start.cell in spec.areas[0].cells and adventure.goal is None
    assert (spec.art, loaded.pictures, loaded.report.faults) == ("", {}, [])
    assert NO_PICTURE in loaded.report.guessed


@pytest.mark.parametrize("seed", range(25))
def test_a_turned_building_keeps_its_door_and_leaks_nowhere(seed):
    rng = Random(seed)
    turn, gap = turned(rng, 9), rng.uniform(0, 0.1)
    half, middle = rng.uniform(0.38, 0.7), rng.uniform(-2, 2)
    walls = (
        box(-6, -4, 6, 4),
        [(0, gap - 4), (0, middle - half)],
        [(0, middle + half), (0, 4 - gap)],
    )
    door = [(0, middle - half + gap), (0, middle + half - gap)]
    loaded = read_uvtt(export(*map(turn, walls), size=(19, 19), doors=[turn(door)]))
    west, east = (
        {cell for cell in only(loaded).cells() if inside(turn(room), cell)}
        for room in (box(-5.95, -3.95, -0.05, 3.95), box(0.05, -3.95, 5.95, 3.95))
    )
    assert len(doors_of(loaded)) == 1
    assert west <= reach(loaded, min(west), doors=False) <= reach(loaded, min(east)) - east
    assert all(sight(loaded, cell).isdisjoint(east) for cell in west)
    assert all(inside(turn(box(-6.1, -4.1, 6.1, 4.1)), c) for c in reach(loaded, min(west)))


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("outer_door", [False, True])
def test_a_narrow_slanting_passage_stays_open_and_apart_from_the_outside(seed, outer_door):
    rng = Random(seed)
    turn, half = turned(rng, 11), rng.uniform(0.3, 0.5)
    north = [(-9, -0.5), (-9, -3), (-4, -3), (-4, -half), (4, -half), (4, -3), (9, -3), (9, 0)]
    walls = [north, [(x, -y) for x, y in north]]
    ends = [(-9, -0.5), (-9, 0.5)]
    doors = [turn(ends)] * outer_door
    loaded = read_uvtt(
        export(*map(turn, walls + [ends] * (not outer_door)), size=(23, 23), doors=doors)
    )
    near, far = ((int(x), int(y)) for x, y in turn([(-6.5, 0), (6.5, 0)]))
    indoors = reach(loaded, near, doors=False)
    assert far in indoors and (0, 0) not in indoors
    assert ((0, 0) in reach(loaded, near)) == outer_door


def test_a_narrow_passage_is_kept_even_where_there_is_a_long_way_round():
    rock = box(4, 3, 9, 6.7), box(4, 7.3, 9, 12)
    loaded = read_uvtt(export(box(1, 1, 12, 14), *rock, size=(13, 15)))
    steps = walk(loaded.adventure, [("main:1", (3, 6))])
    assert steps["main:1", (9, 6)] <= 8 and said(loaded.report.guessed, "widened")


def test_a_closet_that_holds_no_cell_centre_still_has_its_door():
    closet = [(6, 3.6), (6.45, 3.6), (6.45, 4.4), (6, 4.4)]
    room = [(6, 3.6), (6, 1), (1, 1), (1, 8), (6, 8), (6, 4.4)]
    loaded = read_uvtt(export(room, closet, doors=[[(6, 3.6), (6, 4.4)]]))
    assert len(doors_of(loaded)) == 1 and len(reach(loaded, (2, 2))) == 36


@pytest.mark.parametrize(
    ("ends", "count"), [((4.49, 5.51), 1), ((4.6, 5.4), 1), ((4, 6), 2), ((2.3, 7.4), 5)]
)
def test_a_portal_is_about_as_many_doors_as_it_is_wide(ends, count):
    walls = box(1, 1, 11, 9), [(6, 1), (6, ends[0])], [(6, ends[1]), (6, 9)]
    door = [(6, y) for y in ends]
    loaded = read_uvtt(export(*walls, doors=[door, door[::-1]]))
    assert len(doors_of(loaded)) == count and len(reach(loaded, (2, 2), doors=False)) == 40


def test_the_goal_is_the_farthest_room_that_has_another_before_it():
    walls = [box(0, 1, 11, 9), *([(x, 1), (x, 9)] for x in (4, 8))]
    loaded = read_uvtt(export(*walls, doors=[[(x, 4), (x, 5)] for x in (0, 4, 8)]))
    assert loaded.adventure.goal.area == only(loaded).area_at((10, 4)).id


def test_portals_as_other_programs_write_them():
    portals = [
        {"position": {"x": 6, "y": 2.5}, "rotation": math.pi / 2, "closed": False},
        {"position": {"x": 0, "y": 0}, "bounds": points([(6, 7), (6, 7), (6, 8)])},
    ]
    # Both are drawn on a wall with no gap for them.
    loaded = read_uvtt(export(box(1, 1, 11, 9), [(6, 1), (6, 9)], portals=portals, format=1.0))
    positions = {key: door.position for key, door in doors_of(loaded).items()}
    assert positions == {"6,2:west": "open", "6,7:west": "closed"}


@pytest.mark.parametrize(("door", "kind"), [([], "door"), ([[(6, 7), (6, 8)]], "wall")])
def test_an_open_portal_is_a_window_unless_it_is_the_only_way_into_a_room(door, kind):
    walls = [box(1, 1, 11, 9), [(6, 1), (6, 2)], [(6, 3), (6, 7)], [(6, 8 if door else 7), (6, 9)]]
    source = export(*walls, doors=door)
    source["portals"].append({"bounds": points([(6, 2), (6, 3)]), "closed": False})
    edge = only(read_uvtt(source)).edges["6,2:west"]
    assert (edge.kind, edge.material) == (kind, "window" if door else None)


def test_a_cropped_export_is_clipped_and_a_door_off_it_is_the_entrance():
    walls = [(-900, 43), (900, 43)], box(0, 0, 5, 5)
    doors = [(52, 46), (52, 47)], [(3, 3), (4, 3)]
    loaded = read_uvtt(export(*walls, doors=doors, origin=(40, 40), lights=[lamp(1, 1)]))
    assert loaded.adventure.start.cell == (11, 6) and len(reach(loaded, (11, 6))) == 12 * 7
    assert said(loaded.report.dropped, "4 wall segments, 1 portal, 1 light")
    assert said(loaded.report.dropped, "lead off the picture are walls: at L7")


def test_a_size_in_part_cells_stretches_the_walls_with_the_picture():
    loaded = read_uvtt(export(box(0, 0, 6.2, 10), size=(12.4, 10), lights=[lamp(2, 2)]))
    assert (only(loaded).width, only(loaded).open_cells()) == (12, 60)
    assert said(loaded.report.guessed, "stretched")


@pytest.mark.parametrize(
    ("walls", "floor", "solid"),
    [
        pytest.param([box(3, 3, 17, 17), box(8, 8, 12, 12)], "E5", "A1 J10", id="a cave"),
        pytest.param([[(9, 0), *box(4, 4, 16, 16)[::-1][:4], (11, 0)]], "J10", "A1", id="a mouth"),
        pytest.param([box(3, 3, 5, 5), box(12, 9, 15, 12)], "A1", "D4 N11", id="rocks in a field"),
        pytest.param([box(1, 1, 12, 19), box(14, 2, 18, 6)], "C3 P4", "A1", id="two caves"),
    ],
)
def test_floor_is_told_from_solid(walls, floor, solid):
    spec = only(read_uvtt(export(*walls, size=(20, 20))))
    assert all(is_floor(spec, at(name)) for name in floor.split())
    assert not any(is_floor(spec, at(name)) for name in solid.split())


def test_a_lit_room_with_no_door_is_floor_and_a_fault():
    walls = (*TWO_ROOMS, box(8, 6, 10, 8))
    loaded = read_uvtt(export(*walls, doors=[DOOR], lights=[lamp(9, 7)]))
    assert len(reach(loaded, (8, 6))) == 4 and said(loaded.report.faults, "No door or gap")


def test_the_party_starts_out_of_doors_before_the_door():
    house = [(8, 7), (9, 7), (9, 2), (2, 2), (2, 7), (7, 7)]
    loaded = read_uvtt(export(house, doors=[[(7, 7), (8, 7)]]))
    assert cell_name(loaded.adventure.start.cell) == "H10"
    assert [area.name for area in only(loaded).areas] == ["Open Ground", "Chamber"]


def test_caverns_are_parted_at_a_neck_but_a_hall_is_not_at_its_pillars():
    north = [(1, 5), (1, 1), (9, 1), (9, 4), (13, 4), (13, 1), (21, 1), (21, 5)]
    caves = export(north, [(x, 10 - y) for x, y in north], size=(22, 10))
    sizes = [len(area.cells) for area in only(read_uvtt(caves)).areas]
    assert sizes == pytest.approx([68, 68], abs=2)
    pillars = [box(x, y, x + 1, y + 1) for x in (4, 8, 12, 16) for y in (3, 6)]
    assert len(only(read_uvtt(export(box(1, 1, 21, 9), *pillars, size=(22, 10)))).areas) == 1


def test_objects_fill_cells_unless_they_are_small_or_in_the_way():
    pillar, urn = box(6.1, 7.1, 6.9, 7.9), box(2.1, 2.1, 2.3, 2.3)
    screen, by_the_door = [(8, 1), (8, 4)], box(5.1, 4.1, 5.9, 4.9)
    loaded = read_uvtt(export(*TWO_ROOMS, doors=[DOOR], objects=[pillar, urn, screen, by_the_door]))
    assert [c for c in only(loaded).cells() if only(loaded).ground.at(c) == "boulder"] == [(6, 7)]
    assert (6, 7) in sight(loaded, (8, 7)) and (6, 7) not in sight(loaded, (5, 7))
    assert (8, 2) not in sight(loaded, (7, 2))
    assert said(loaded.report.dropped, "1 on the middle of no floor cell, and 1 that would shut")


def test_lights_become_the_nearest_kind_on_the_nearest_floor():
    lights = [
        lamp(0.95, 2.5, 8, "?"),
        lamp(3.5, 3.5, 2, "FFFFCD8C"),
        lamp(3.6, 3.6, 1),
        lamp(8, 8, 0),
    ]
    loaded = read_uvtt(export(*TWO_ROOMS, doors=[DOOR], lights=lights))
    assert {a.cell: a.kind for a in only(loaded).lights} == {(1, 2): "torch", (3, 3): "candle"}
    assert said(loaded.report.dropped, "1 on the same cell as another, 1 with no range")
    assert said(loaded.report.guessed, "are flames: 1 of them")


@pytest.mark.parametrize(
    ("colour", "light"),
    [("ffffffff", "normal"), ("FF707080", "dim"), ("ff101020", "darkness"), ("dusk", "normal")],
)
def test_ambient_light(colour, light):
    assert only(read_uvtt(export(environment={"ambient_light": colour}))).light == light


@pytest.mark.parametrize(
    "write",
    [str, lambda s: s.rstrip("="), lambda s: f"data:image/png;base64,{s[:8]}\n{s[8:]}"],
)
def test_the_picture_is_kept_by_its_digest(write):
    loaded = read_uvtt(export(image=write(b64encode(PNG + b"!").decode())))
    assert loaded.pictures == {only(loaded).art: PNG + b"!"}


@pytest.mark.parametrize("image", ["map.png", "é", "A"])
def test_the_walls_outlive_a_bad_picture(image):
    loaded = read_uvtt(export(*TWO_ROOMS, image=image))
    assert not loaded.pictures and said(loaded.report.dropped, "not a PNG")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"size": (301, 4)}, "limit is 300 a side"),
        ({"size": (0, 4)}, "map_size.x"),
        ({"resolution": {}}, "map_size: Field required"),
        ({"line_of_sight": [[{"x": math.nan, "y": 1}]]}, "line_of_sight.0.0.x"),
        ({"line_of_sight": [[{}] * 200_001]}, "200,001 points"),
        ({"line_of_sight": [points([(0, 0), (300, 9)] * 200)], "size": (300, 9)}, "cells long"),
        ({"portals": [{}] * 5001}, "5,001 portals"),
        ({"portals": [{}]}, "bounds or a position"),
    ],
)
def test_refusals_name_the_cause(fields, reason):
    with pytest.raises(BadFile, match=reason):
        read_uvtt(export(**fields))


def test_damaged_files_load_or_are_refused():
    rng = Random(8)
    good = export(*TWO_ROOMS, doors=[DOOR], objects=[box(2, 2, 3, 3)], lights=[lamp(3, 3)])
    junk = [None, "", "x", [], {}, [[]], True, -1, 0, 0.5, 1e-320, 1e6, 10**400, math.nan, 5.5, 12]
    outcomes = set()
    for _ in range(300):
        broken = copy.deepcopy(good)
        for _ in range(rng.randint(1, 3)):
            holder, key = None, None
            value = broken
            while value and isinstance(value, dict | list) and (not holder or rng.random() < 0.9):
                keys = list(value) if isinstance(value, dict) else range(len(value))
                holder, key = value, rng.choice(keys)
                value = holder[key]
            holder[key] = copy.deepcopy(rng.choice(junk))
            if rng.random() < 0.2:
                del holder[key]
        try:
            outcomes.add(read_uvtt(broken).format)
        except BadFile:
            outcomes.add("refused")
    assert outcomes == {"uvtt", "refused"}


@pytest.mark.parametrize("seed", range(20))
def test_scribbles_give_doors_between_floors_and_report_what_is_cut_off(seed):
    rng = Random(seed)
    spots = [(rng.uniform(-1, 13), rng.uniform(-1, 11)) for _ in range(24)]
    doors = [[(x, y), (x + rng.uniform(-1, 1), y + rng.uniform(-1, 1))] for x, y in spots[12:]]
    loaded = read_uvtt(export(spots[:7], spots[7:12], doors=doors))
    spec = only(loaded)
    floor = {cell for cell in spec.cells() if is_floor(spec, cell)}
    assert (reach(loaded, loaded.adventure.start.cell) == floor) != bool(loaded.report.faults)
    for key in doors_of(loaded):
        x, y = map(int, key.partition(":")[0].split(","))
        assert {(x, y), (x - ("west" in key), y - ("north" in key))} <= floor


def crosses(a, b, c, d):
    def side(p, q, r):
        return ((q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])) / math.dist(p, q)

    # A wall within a hair of a cell's centre may fall on either side of it.
    clear = min(abs(side(c, d, a)), abs(side(c, d, b))) > 0.02
    ends = side(a, b, c), side(a, b, d)
    return clear and side(c, d, a) * side(c, d, b) < 0 and min(ends) < -0.02 < 0.02 < max(ends)


@pytest.mark.parametrize("path", UVTT, ids=lambda path: path.stem)
def test_real_exports(path):
    facts = json.loads((SAMPLES / "facts.json").read_text())["files"][f"uvtt/{path.name}"]
    source = json.loads(path.read_text())
    loaded = read_uvtt(source)
    spec = only(loaded)
    assert (spec.width, spec.height) == (facts["width"], facts["height"])
    assert len(spec.lights) == facts["lights_inside_map"]
    assert [len(data) for data in loaded.pictures.values()] == (
        [facts["image"]["bytes"]] if facts["image"] else []
    )
    widest = (facts["portal_length_range"] or [0, 0])[1]
    assert not said(loaded.report.dropped, "Portals")
    windows = [key for key, edge in spec.edges.items() if edge.material == "window"]
    # A slanting window may part a cell from two neighbours, and any other portal has one edge.
    ends = (portal["bounds"] for portal in source["portals"] if not portal["closed"])
    slanting = sum(min(abs(a["x"] - b["x"]), abs(a["y"] - b["y"])) > 0.2 for a, b in ends)
    extra = len([*doors_of(loaded), *windows]) - facts["portals_inside_map"]
    assert widest > 1.5 or 0 <= extra <= slanting
    floor = reach(loaded, loaded.adventure.start.cell)
    assert windows or floor == {cell for cell in spec.cells() if is_floor(spec, cell)}
    left, top = facts["map_origin"]
    paths = [*source["line_of_sight"], *(p["bounds"] for p in source["portals"])]
    lines = [
        [(point["x"] - left - 0.5, point["y"] - top - 0.5) for point in line]
        for one in paths
        for line in pairwise(one)
        if line[0] != line[1]
    ]
    leaks = {
        cell
        for c, d in lines
        for cell in floor
        if min(c[0], d[0]) - 1 <= cell[0] <= max(c[0], d[0])
        for onto in steps_from(spec, cell, lambda *_: False)
        if onto > cell and crosses(cell, onto, c, d)
    }
    widened = " ".join(line for line in loaded.report.guessed if "widened" in line)
    assert len(leaks) <= 2 * bool(widened)
    assert Party(loaded.adventure).view().map.art == spec.art


def test_a_bare_picture_is_lit_floor_under_fog_by_hand():
    loaded = picture_map(" The  Inn ", 7, 5, PNG, None)
    spec = only(loaded)
    assert (loaded.format, loaded.adventure.title) == ("picture", "The Inn")
    assert (spec.width, spec.height, spec.light, spec.fog) == (7, 5, "normal", "by hand")
    assert len(walk(loaded.adventure)) == 35 and [*loaded.pictures] == [spec.art]


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ((0, 5, PNG), "at least one"),
        ((5, 10**9, PNG), "300 a side"),
        ((5, 5, b"%PDF"), "not a PNG"),
    ],
)
def test_a_bare_picture_can_be_refused(given, reason):
    with pytest.raises(BadFile, match=reason):
        picture_map("Inn", *given, None)


def test_a_second_file_can_bring_the_picture():
    bare = read_uvtt(export(*TWO_ROOMS, doors=[DOOR]))
    digest = bare.adventure.digest
    first = with_pictures(bare, [PNG])
    second = with_pictures(first, [PNG + b"2"])
    assert [*first.pictures.values()] == [PNG] and NO_PICTURE not in first.warnings
    assert [*second.pictures.values()] == [PNG + b"2"] and only(second).art != only(first).art
    assert only(second).edges == only(bare).edges and second.adventure.digest != digest
    assert NO_PICTURE in bare.warnings and said(second.report.dropped, "gave way")
    with pytest.raises(BadFile, match="one level, and this has 2"):
        with_pictures(load(document(level("<.>"), level("<.."))), [PNG])
