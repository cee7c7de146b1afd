import json
from importlib.resources import files

import pytest

from engine.content.loading import DEFAULT_ADVENTURE, bundled, load
from engine.content.native import writer as native_writer
from engine.content.native.writer import write_native
from engine.model.dungeon.spec import Adventure
from tests.support.adventures import essence, random_adventure
from tests.support.play import WATABOU, adventure

UNDERCROFT = bundled()[DEFAULT_ADVENTURE].adventure
SEEDS = range(24)


def check_round_trip(content):
    text = write_native(content)
    loaded = load(text.encode())
    assert essence(loaded.adventure) == essence(content) and loaded.warnings == []
    return text


def test_the_bundled_adventure_comes_back_the_same_and_no_longer():
    text = check_round_trip(UNDERCROFT)
    assert write_native(load(text.encode()).adventure) == text
    written = files("assets").joinpath("adventures", f"{DEFAULT_ADVENTURE}.yaml").read_bytes()
    assert text.count("\n") <= written.count(b"\n")
    assert "cells:" not in text and "exact" not in text


@pytest.mark.parametrize("path", WATABOU, ids=lambda path: path.stem)
def test_a_one_page_dungeon_comes_back_the_same(path):
    check_round_trip(load(path.read_bytes()).adventure)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_adventure_comes_back_the_same(seed):
    check_round_trip(random_adventure(seed))


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_so_does_one_too_large_to_have_its_edges_drawn(seed, monkeypatch):
    monkeypatch.setattr(native_writer, "_MOST_WITH_EDGES", 0)
    assert "drawn: edges" not in check_round_trip(random_adventure(seed))


def test_the_random_adventures_use_every_field():
    dumps = (
        random_adventure(seed).model_dump(mode="json", exclude_defaults=True) for seed in SEEDS
    )
    used = json.dumps(list(dumps))
    models = Adventure.model_json_schema(mode="serialization")["$defs"].values()
    names = {name for model in models for name in model.get("properties", ())}
    of_a_picture = {"art", "walls", "doors", "eyes", "windows", "joins", "placing"}
    assert {name for name in names if f'"{name}":' not in used} == {"clears", *of_a_picture}


def test_a_small_adventure_is_written_as_a_person_would():
    content = adventure(
        "#######\n#@..#.#\n#.1.X2#\n#...#x#\n#######",
        legend={"X": {"stuck": True}, "x": "chest"},
        rooms={"1": "Hall", "2": {"name": "Nook", "encounter": "goblin x2"}},
        features=[{"name": "box", "at": "F4", "treasure": {"items": ["torch x2"]}}],
    )
    assert write_native(content).splitlines() == [
        "rushlight: 1",
        "title: Test",
        "",
        "levels:",
        "  - number: 1",
        "    wandering: none",
        "    # ABCDEFG",
        "    map: |",
        "      #######",
        "      #@..#.#",
        "      #.1.T2#",
        "      #...#c#",
        "      #######",
        "    legend:",
        "      T: stuck door",
        "      c: chest",
        "    rooms:",
        "      1: Hall",
        "      2: {name: Nook, encounter: 2 goblins}",
        "    features: [{name: box, at: F4, treasure: {items: torch x2}}]",
    ]


def test_there_are_signs_for_hundreds_of_kinds_of_door():
    doors = [{"at": f"A{n} east", "key": f"key {n}"} for n in range(1, 201)]
    check_round_trip(adventure("@.\n" + "..\n" * 199, doors=doors))
