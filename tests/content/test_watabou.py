import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.content.loading import load
from engine.content.problems import BadFile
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
    assert (loaded.adventure.title, loaded.warnings) == (facts["title"], [])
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
    assert [warning.split()[0] for warning in loaded.warnings] == ["The", "Dropped", "There"]
    assert Party(loaded.adventure).move(1).view().goal_reached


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
