import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.render.picture import paint
from engine.content.loading import load
from engine.content.problems import BadFile
from engine.content.survey import regions
from engine.content.watabou.reading import read_watabou
from tests.support.mutants import mutants
from tests.support.play import SAMPLES, WATABOU, Party, at


def door(x, y, code, dx=1, dy=0):
    return {"x": x, "y": y, "dir": {"x": dx, "y": dy}, "type": code}


def export(code=1, **changes):
    """An entrance, a room, a door and a second room, west to east."""
    cells = [{"x": x, "y": 0, "w": 1, "h": 1} for x in (0, 4)]
    rooms = [{"x": x, "y": -1, "w": 3, "h": 3} for x in (1, 5)]
    parts = {
        "title": "Two rooms",
        "rects": rooms + cells,
        "doors": [door(0, 0, 3), door(4, 0, code)],
    }
    return json.dumps(parts | changes).encode()


def only_level(data):
    return load(data).adventure.levels["main:1"]


@pytest.mark.parametrize("path", WATABOU, ids=lambda path: path.stem)
def test_real_exports_have_the_published_counts(path):
    facts = json.loads((SAMPLES / "facts.json").read_text())["files"][f"watabou/{path.name}"]
    loaded = load(path.read_bytes())
    level = loaded.adventure.levels["main:1"]
    doors = [edge.door for edge in level.edges.values() if edge.door]
    assert (loaded.adventure.title, len(regions(level))) == (facts["title"], 1)
    assert loaded.report.taken[0].startswith(f"{facts['walkable_cells']} open cells")
    corners = sum(level.ground.at(c) in ("curved_wall", "rounded_corner") for c in level.cells())
    assert corners == 4 * facts["rotundas"]
    assert (level.width, level.height) == (facts["width"], facts["height"])
    assert (level.open_cells(), len(level.areas)) == (facts["walkable_cells"], facts["rooms"])
    assert len(doors) == sum(facts["doors_by_code"].get(code, 0) for code in "14567")
    assert sum(door.secret for door in doors) == facts["secret_doors"]
    assert len(level.transitions) == sum(facts["stairs"].values())
    assert loaded.adventure.start.cell == (-facts["min_x"], -facts["min_y"])


@pytest.mark.parametrize(
    ("code", "expected"),
    [(1, {}), (4, {"kind": "portcullis"}), (5, {"locked": True}), (6, {"secret": True}),
     (7, {"barred": "east"})],
)  # fmt: skip
def test_door_codes(code, expected):
    hung = only_level(export(code)).edges["4,1:west"].door
    assert hung.model_dump(exclude_defaults=True) == {"doorway": at("E2"), **expected}


def test_water_over_rock_is_dropped_and_notes_keep_their_secrets():
    text = "A cold hearth. A key hidden in a crack."
    notes = [{"text": text, "ref": "7", "pos": {"x": 6.5, "y": 0.5}}]
    level = only_level(export(water=[{"x": 4, "y": -1}, {"x": 2, "y": 0}], notes=notes))
    assert [level.ground.at(at(name)) for name in ("E1", "C2")] == ["stone_wall", "shallow_water"]
    room = level.areas[1]
    assert (room.id, room.text, room.gm_note) == ("7", "A cold hearth.", "A key hidden in a crack.")


def test_what_is_guessed_or_dropped_is_reported():
    loaded = load(export(doors=[door(4, 0, 12), door(40, 0, 1)]))
    assert loaded.report.dropped == ["Doors with no floor or no direction: (40, 0)."]
    assert "Doors of an unknown type are plain: E2." in loaded.report.guessed
    assert "There is no entrance" in loaded.report.guessed[-2]
    # Its other room is one tap away, which is no goal.
    assert loaded.adventure.goal is None


def test_stairs_down_lead_nowhere():
    assert only_level(export(8)).transition_by_cell[at("E2")].to is None


def noted(text, code=1):
    return only_level(export(code, notes=[{"text": text, "ref": "1", "pos": {"x": 2, "y": 0}}]))


@pytest.mark.parametrize(
    ("text", "expected"),
    [("A crate with a short sword, a rusty axe and a hat.", ["shortsword", "war_axe", "hat"]),
     ("A chest holds a weird, humming helm and a sword.", ["owl_helm", "longsword"]),
     ("A cape in a box.", ["cape"]), ("An enchanted cape in a box.", ["hush_cloak"]),
     ("A statue of a king, a staff of frost in its hands.", ["staff of frost"]),
     ("A corpse of a dwarf, some gold and a flask of holy water close by.", ["gold", "holy_water"]),
     ("A dagger-shaped key on a pedestal.", ["dagger-shaped key"]),
     ("A gold statue holding a sword.", []), ("A gate with a keyhole.", []),
     ("An altar, turns a dagger to gold when touched.", [])],
)  # fmt: skip
def test_loot_is_what_the_note_says(text, expected):
    level = noted(text)
    loot = [feature.treasure for feature in level.features]
    found = [[*t.coins, *(stock.item for stock in t.items), *t.valuables, *t.keys] for t in loot]
    assert found == [expected] * bool(expected)


def test_what_is_shut_in_a_box_is_not_seen_from_the_door():
    assert noted("Some gold in a chest. It is cold.").areas[0].text == "It is cold."


def test_the_key_in_the_notes_fits_the_lock():
    hung = noted("A brass key in a chest.", 5).edges["4,1:west"].door
    assert (hung.key, hung.keyholes) == ("brass key", 1)


def rotunda(size, *more, doors=()):
    room = {"x": 1, "y": -(size // 2), "w": size, "h": size, "rotunda": True}
    cells = [{"x": x, "y": y, "w": 1, "h": 1} for x, y in ((0, 0), *more)]
    return export(rects=[room, *cells], doors=[door(0, 0, 3), *doors])


@pytest.mark.parametrize(("size", "standing_room"), [(3, 10), (5, 22), (7, 46)])
def test_a_round_room_keeps_its_count_of_cells(size, standing_room):
    level = only_level(rotunda(size))
    assert level.open_cells() == size * size + 1
    assert [len(region) for region in regions(level)] == [standing_room]


def test_a_corner_with_a_door_stays_square():
    level = only_level(rotunda(5, (6, -2), (7, -2), doors=[door(6, -2, 1)]))
    assert (level.ground.at(at("F1")), len(regions(level))) == ("stone_floor", 1)


def test_a_round_room_is_drawn_round_and_gives_no_secret_door_away():
    def picture(data):
        # A party with nowhere left to go is given a clue, which is not the drawing's doing.
        view = Party(load(data).adventure).move("B3").view().map
        return paint(view.model_copy(update={"exits": ()}), "painted")

    board = picture(rotunda(5))
    corner, middle = (board.image.getpixel(board.point(*spot)) for spot in ((1.3, 0.3), (3.5, 2.5)))
    assert max(corner[:3]) < 60 < max(middle[:3])
    hidden = picture(rotunda(5, (3, 3), (3, 4), doors=[door(3, 3, 6, 0, 1)]))
    assert hidden.sheet.tobytes() == board.sheet.tobytes()


def test_a_damaged_export_is_refused_or_playable():
    notes = [{"text": "A key in a chest.", "ref": "1", "pos": {"x": 2.5, "y": 0.5}}]
    whole = json.loads(export(5, notes=notes, water=[{"x": 2, "y": 0}], columns=[{"x": 2, "y": 0}]))
    whole["rects"][1]["rotunda"] = True
    played = 0
    for mutant in mutants(whole, 120):
        try:
            content = read_watabou(mutant).adventure
        except BadFile as error:
            assert error.reasons
        else:
            played += bool(Party(content).view().map and content.digest)
    assert 20 < played < 120


@pytest.mark.parametrize(
    ("rects", "expected"),
    [([], "rects"), ([{"x": 0, "y": 0, "w": 0, "h": 1}], "rects.0.w"),
     ([{"x": 0, "y": 0, "w": 10**9, "h": 10**9}], "limit is 300"),
     ([{"x": 0, "y": 0, "w": 300, "h": 300}] * 9, "overlap")],
)  # fmt: skip
def test_impossible_rooms_are_refused(rects, expected):
    with pytest.raises(BadFile, match=expected):
        load(export(rects=rects))


small = st.integers(-3, 3)
point = st.fixed_dictionaries({"x": small | st.floats(), "y": small})


@given(
    st.fixed_dictionaries(
        {
            "rects": st.lists(
                st.fixed_dictionaries(
                    dict.fromkeys("xy", small) | dict.fromkeys("wh", st.integers(1, 3))
                ),
                max_size=6,
            ),
            "doors": st.lists(
                st.builds(
                    door, small, small, st.integers(-1, 10), st.integers(-1, 1), st.integers(-1, 1)
                )
            ),
            "notes": st.lists(
                st.fixed_dictionaries({"text": st.text(), "ref": st.text(), "pos": point}),
                max_size=3,
            ),
            "columns": st.lists(point, max_size=2),
            "title": st.text() | st.just("\ud800"),
        }
    )
)
def test_any_export_is_refused_or_playable(parts):
    try:
        content = load(json.dumps(parts).encode()).adventure
    except BadFile as error:
        assert error.reasons
    else:
        assert Party(content, "fighter", "mage").view().map and content.digest
