"""The bundled adventures are whole."""

import pytest

from engine.catalog import tables
from engine.content.audit.faults import audit
from engine.content.loading import DEFAULT_ADVENTURE, bundled


@pytest.mark.parametrize("name", bundled())
def test_each_has_a_hook_a_goal_an_ending_and_no_warnings(name):
    loaded = bundled()[name]
    assert loaded.adventure.intro and loaded.adventure.goal.text and loaded.adventure.goal.ending
    assert loaded.warnings == audit(loaded.adventure) == []


@pytest.mark.parametrize("name", bundled())
def test_every_room_has_text_that_fits_a_phone(name):
    for level in bundled()[name].adventure.levels.values():
        for room in level.areas:
            assert 0 < len(room.text) <= 240, room.name


def test_the_starter_has_eight_to_twelve_rooms():
    levels = bundled()[DEFAULT_ADVENTURE].adventure.levels.values()
    assert 8 <= sum(len(level.areas) for level in levels) <= 12


def test_a_mistake_in_a_table_names_its_file_row_and_field(monkeypatch):
    rows = {"moss": {**tables.read_rows("terrain")["stone_floor"], "colur": "green"}}
    monkeypatch.setattr(tables, "read_rows", lambda name: rows)
    with pytest.raises(tables.BadTable, match=r"assets/terrain\.yaml, row moss: colur"):
        tables.read_table("terrain", tables.Terrain)
