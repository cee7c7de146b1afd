"""One run names every fault that stands alone, and none that only follows from another."""

import json
from random import Random

import pytest
from ruamel.yaml import YAML

from engine.content.audit.faults import audit
from engine.content.native.reading import read_native
from engine.content.native.writer import write_native
from engine.content.native.yaml_source import MAX_REASONS
from engine.content.problems import BadFile
from tests.support.adventures import random_adventure
from tests.support.play import document, level

GOOD = """\
rushlight: 1
title: The Toll House
goal: {text: Get in., reach: Vault}
levels:
  - theme: dungeon
    map: |
      ###########
      #<..#...#c#
      #.1.K.2.P.#
      #t..#..>#3#
      ###########
    legend:
      t: table
      c: chest
      K: {key: brass key}
    rooms:
      1: {name: Office, text: Dust.}
      2: {name: Hall, encounter: 2 goblins}
      3: Vault
    features:
      - {name: drawer, at: B4, treasure: {keys: brass key}}
      - name: lever
        at: F2
        effects:
          - {damage: 1d4}
          - {open: I3}
    traps:
      - {name: pit, room: Hall, effects: {slide: {level: 2, at: B1}}}
  - map: "<.."
"""
# In the order of their lines, and no two on one.
SLIPS = [
    ("title:", "titel:", 2, "“titel” means nothing here. Did you mean “title”?"),
    ("reach: Vault", "reach: Valt", 3, "“Valt” names no room. Did you mean “Vault”?"),
    ("theme: dungeon", "theme: cavern", 5, "Did you mean “cave”?"),
    ("#t..#", "#?..#", 10, "“?” at B4 is in neither"),
    ("c: chest", "c: chets", 14, "Did you mean “chest”?"),
    ("text: Dust.", "description: Dust.", 17, "Did you mean “text”?"),
    ("2 goblins", "2 gobblins", 18, "Did you mean “goblins”?"),
    ("at: B4", "at: B44", 21, "B44 is off the map, which ends at K5."),
    ("at: F2", "at: A1", 22, "not wall"),
    ("damage: 1d4", "damage: lots", 25, "“lots” is not a roll"),
    ("open: I3", "open: G3", 26, "no door at G3 to open. The nearest is at E3."),
    ("level: 2, at: B1", "level: 3, at: B1", 28, "there is no level 3, only 1, 2."),
]


def reasons(text):
    with pytest.raises(BadFile) as caught:
        read_native(text)
    return caught.value.reasons


def test_faults_of_shape_map_and_effects_all_come_in_one_run():
    text = GOOD
    for old, new, _, _ in SLIPS:
        text = text.replace(old, new)
    found = reasons(text)
    assert len(found) == len(SLIPS)
    for reason, (_, _, line, expected) in zip(found, SLIPS, strict=True):
        assert reason.startswith(f"Line {line}: ") and expected in reason


@pytest.mark.parametrize(
    ("old", "new", "line", "expected"),
    [
        *SLIPS,
        ("rooms:", "room:", 16, "Did you mean “rooms”?"),
        ("map: |", "map:", 5, "“map” is missing"),
        ("map: |", "map: >", 6, "write “map: |”"),
        ("K: {key: brass key}", "K: dor", 15, "“dor” is not a terrain"),
        ("K: {key: brass key}", "K: [door]", 15, "“K” should be a set of"),
        ("3: Vault", "3: [Vault]", 19, "“3” should be a set of"),
        ("#.1.K.2.P.#", "#.1.K.2.p.#", 9, "Did you mean “P”?"),
        ("at: B4", "at:B4", 21, "needs a space after its colon"),
        ("at: B4", "at: [1, 3]", 21, "“at” has a list, which is not a cell"),
        ("at: F2", "cell: F2", 23, "Did you mean “at”?"),
        ("{damage: 1d4}", "{damge: 1d4}", 25, "Did you mean “damage”?"),
        ("{damage: 1d4}", "{damage: 1d4, fall: 3}", 25, "Each effect has brackets of its own"),
        ("{damage: 1d4}", "{fatigue: 9}", 25, "“fatigue” should be at most 5, not “9”."),
        ("{damage: 1d4}", "{condition: blinded}", 25, "“lasts” is missing."),
        ("open: I3", "reveal: I3", 26, "the door at I3 is not secret"),
        ("open: I3", "open: {dungeon: main, at: I3}", 26, "26: a door in another dungeon needs"),
        ("room: Hall", "room: Hal", 28, "no room “Hal”. Did you mean “Hall”?"),
        ("room: Hall", "room: Hall, damage: 3", 28, "Put it in “effects”"),
        ("keys: brass key", "items: potion of healing", 21, "Did you mean “healing potion”?"),
        ("text: Dust.", "treasure: 50 gold", 17, "add a feature"),
        ("name: drawer", 'name: " "', 21, "cannot be blank"),
        ('map: "<.."', "mapp: [1]", 29, None),
        ('map: "<.."', '{map: "<..", number: two}', 29, "should be a whole number"),
        ('map: "<.."', '{map: "<..", hinges: B1 east}', 29, "no door drawn at B1"),
        ('map: "<.."', '{map: "<..", stairs: B1}', 29, "no stairs at B1"),
        ('  - map: "<.."', '  - map: "<.."\npillars: A1', 30, "It belongs in a level"),
        ('  - map: "<.."', '  - map: "<.."\ndungeons: {mian: Keep}', 30, "Did you mean “main”?"),
        ("rushlight: 1", "Rushlight: 1", 1, "needs the line “rushlight: 1”"),
    ],
)
def test_one_slip_is_one_fault(old, new, line, expected):
    found = reasons(GOOD.replace(old, new))
    assert all(reason.startswith(f"Line {line}: ") for reason in found)
    assert expected is None or (len(found) == 1 and expected in found[0])


def test_a_fault_inside_a_misspelt_field_is_found_too():
    found = reasons(GOOD.replace("legend:", "legnd:").replace("t: table", "t: tabel"))
    assert [reason[:7] for reason in found] == ["Line 12", "Line 13"]


def test_what_yaml_takes_for_a_comment_is_not_lost_in_silence():
    short = GOOD.replace("      ###########\n    legend", "     ###########\n    legend")
    assert read_native(short).warnings[0].startswith("Line 11: this is taken for a comment")
    assert "taken for a comment" in reasons(GOOD.replace("      #t..#", "     #t..#"))[0]
    assert "“#9” is taken" in read_native(GOOD.replace("Toll House", "Room #9")).warnings[0]
    assert read_native(GOOD.replace("Toll House", "Toll House  # for now")).warnings == []


def test_a_flood_of_faults_is_cut_short():
    found = reasons(GOOD + "    pillars:\n" + "      - nowhere\n" * 5000)
    assert len(found) == MAX_REASONS + 1 and "more faults" in found[-1]


def test_blocks_cannot_name_cells_without_end():
    trap = {"name": "pit", "at": ["A1:KN100"] * 100}
    text = document(level("@", width=300, height=100, traps=[trap])).decode()
    assert "add up to over 1,500,000 cells" in reasons(text)[0]


JUNK = [None, "", " ", "x", "0", "-1", "1e999", "nan", "9" * 30, "ZZZZ999999", "A1", "A0",
        "B2 east", [], [[]], ["A1", None], {}, {"at": "A1"}, {"<": "door"}, "true"]  # fmt: skip


def mutate(rng, node):
    key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
    if isinstance(node[key], dict | list) and node[key] and rng.random() < 0.85:
        mutate(rng, node[key])
    elif isinstance(node, dict) and rng.random() < 0.3:
        node[rng.choice([key[:-1], key + "s", "at", "name", "<x>"])] = node.pop(key)
    else:
        node[key] = json.loads(json.dumps(rng.choice(JUNK)))


def fuzz(seed, runs):
    rng = Random(seed)
    original = json.dumps(YAML(typ="base", pure=True).load(write_native(random_adventure(seed))))
    for _ in range(runs):
        damaged = json.loads(original)
        for _ in range(rng.randint(1, 6)):
            part = damaged.get("levels") if rng.random() < 0.8 else damaged
            mutate(rng, part if part and isinstance(part, list) else damaged)
        try:
            content = read_native(json.dumps(damaged)).adventure
        except BadFile as error:
            assert error.reasons and "too faulty" not in str(error)
        else:
            assert type(content).model_validate_json(content.stored).stored == content.stored
            assert all(warning.endswith((".", "?")) for warning in audit(content))


@pytest.mark.parametrize("seed", [1, 2, 4])
def test_a_damaged_file_is_refused_or_read(seed):
    fuzz(seed, 10)
