"""Designed traps in adventure files."""

import json

import jsonschema
import pytest

from engine.content.loading import load
from engine.content.native.json_schema import json_schema
from engine.content.native.writer import write_native
from engine.content.problems import BadFile

FILE = """\
rushlight: 1
title: Teeth
levels:
  - map: |
      @....D...^.
      .....#.....
    wandering: none
    legend:
      D: {door: door, trap: {name: smeared latch, design: [stillwort, touch]}}
      ^: {terrain: floor, trap: {name: hole, design: pit}}
    traps:
      - name: darts
        at: C1:D2
        springs: 2-in-6
        text: Hiss.
        design: ranged 2d6, adder venom, proximity 3 m, automatic reset 1 minute, hidden lock at A2
    features:
      - name: coffer
        at: K2
        treasure: {coins: {gold: 5}}
        trap: {name: needle, design: "widow's milk, hard to find"}
"""


def traps(text):
    level = load(text.encode()).adventure.levels["main:1"]
    return {t.name: t.model_dump(exclude={"id"}) | {"cells": set(t.cells)} for t in level.traps}


def test_a_design_can_be_wherever_a_trap_can():
    found = traps(FILE)
    figures = {
        name: (t["trigger"], t["level"], t["cost"], t["springs"]) for name, t in found.items()
    }
    assert figures == {
        "darts": ("near", 2, 330, 2),
        "needle": ("open", 4, 400, 6),
        "smeared latch": ("open", 2, 150, 6),
        "hole": ("enter", 1, 100, 6),
    }


def test_it_is_written_back_as_a_design_and_stored_whole():
    adventure = load(FILE.encode()).adventure
    written = write_native(adventure)
    assert traps(written) == traps(FILE) and "effects" not in written
    assert type(adventure).model_validate_json(adventure.stored).stored == adventure.stored


@pytest.mark.parametrize("design", ["pit 6 m, liquid", ["pit 6 m", "liquid"]])
def test_the_schema_takes_a_line_or_a_list(design):
    trap = {"name": "pit", "at": "B1", "design": design}
    file = {"rushlight": 1, "title": "T", "levels": [{"map": "@.", "traps": [trap]}]}
    jsonschema.validate(file, json_schema())
    assert traps(json.dumps(file))["pit"]["level"] == 6


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("proximity 3 m", "proximty 3 m", 16, "Did you mean “proximity”?"),
        ("[stillwort, touch]", "[stilwort, touch]", 9, "Did you mean “stillwort”?"),
        ("design: pit}", "design: [pit, portable]}", 10, "carry a hole"),
        ("design: pit}", "design: pit, liquid}", 10, "liquid"),
        ("design: pit}", "design: {kind: pit}}", 10, "text"),
        ("design: pit}", "desing: pit}", 10, "Did you mean “design”?"),
        ("text: Hiss.", "find: 12", 15, "a “design” sets “find”"),
        ("at A2", "at F2", 16, "F2 has none"),
        ("at A2", "at ZZ99", 16, "ZZ99 has none"),
        ("proximity 3 m", "touch", 16, "needs a door, a chest"),
        ("hard to find", "sound", 21, "has a touch trigger"),
    ],
)
def test_a_fault_is_told_once_with_its_line(old, new, line, said):
    with pytest.raises(BadFile) as caught:
        load(FILE.replace(old, new).encode())
    (reason,) = caught.value.reasons
    assert reason.startswith(f"Line {line}:") and said in reason
