"""The reference figures, by exact enumeration where there are dice."""

from itertools import product
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from bot.words.rulebook import pages
from engine.catalog import tables
from engine.catalog.catalog import STANDARD
from engine.catalog.fields import chance_for, difficulty_for
from engine.catalog.goods import Stock, hoards, item_kinds
from engine.catalog.tables import door_kinds
from tests.support.house import HOUSE
from tests.support.play import one_room
from tests.support.rule_pages import look_up


class Scripted:
    def __init__(self, *faces):
        self.faces = list(faces)

    def die(self, sides):
        assert self.faces[0] <= sides
        return self.faces.pop(0)


@pytest.mark.parametrize(
    ("bonus", "burden", "percent"), [(0, 0, 69), (0, 1, 54), (4, 0, 90), (4, 1, 81)]
)
def test_the_odds_of_the_swim_check(bonus, burden, percent):
    rolls = list(product(range(1, 13), repeat=2))
    swimmer = fighter()
    swimmer.sheet.abilities["constitution"] += 2 * (bonus - HOUSE.rating(swimmer, "swim"))
    while HOUSE.burden(swimmer) < burden:
        swimmer.pack.add_coins("gold", 100)
    passed = sum(HOUSE.swims(Scripted(*roll), swimmer) for roll in rolls)
    assert round(100 * passed / len(rolls)) == percent


@pytest.mark.parametrize(
    ("faces", "total"),
    [([7], 7), ([20, 5], 25), ([20, 20, 1], 41), ([1, 12], -8), ([1, 1, 20], -20), ([20] * 6, 120)],
)
def test_a_twenty_rolls_up_and_a_one_rolls_down(faces, total):
    assert HOUSE.roll(Scripted(*faces), 0, 0).die == total


ASSETS = Path(__file__).parents[2] / "assets"
TABLES = [path for path in sorted(ASSETS.rglob("*.yaml")) if path.parent.name != "adventures"]


def test_a_tie_succeeds():
    assert HOUSE.roll(Scripted(10), 4, 14).passed and not HOUSE.roll(Scripted(9), 4, 14).passed


def test_odds_in_six_and_difficulties_convert_both_ways():
    assert [difficulty_for(n) for n in range(1, 7)] == [18, 14, 11, 8, 4, 1]
    assert [chance_for(difficulty_for(n)) for n in range(7)] == list(range(7))


def test_the_chance_to_force_a_door():
    who, door, chances = fighter(), door_kinds()["door"], []
    for who.sheet.abilities["strength"] in (3, 8, 9, 12, 13, 15, 16, 17, 18):
        tries = (HOUSE.forces(Scripted(face), who, door, kicking=False) for face in range(1, 7))
        chances.append(sum(tries))
    assert chances == [1, 1, 2, 2, 3, 3, 4, 4, 5]


def fighter():
    return one_room("@.\n..").character()


def test_defences():
    who = fighter()  # Strength 16, Constitution 15, Dexterity 12, Intelligence 9
    defences = [HOUSE.defence(who, name) for name in ("armour", "fortitude", "reflex", "will")]
    assert defences == [10 + 1 + 4 + 2, 10 + 1 + 3 + 2, 10 + 1 + 1 - 1, 11]


@pytest.mark.parametrize(("pool", "sort"), [("stamina", "physical"), ("power", "mental")])
def test_a_drained_pool_weighs_on_checks(pool, sort):
    who, penalties = fighter(), []
    full = HOUSE.full(who, pool)
    for left in (full // 2 + 1, full // 2, 0):
        who.lost[pool] = full - left
        penalties.append(HOUSE.figures(who).penalties[sort])
    assert penalties == [{}, {f"{pool} at half or less": -2}, {f"no {pool} left": -6}]


def test_fatigue_weighs_on_all_checks():
    who, bonuses = fighter(), []
    for who.fatigue in range(4):
        bonuses.append(HOUSE.rating(who, "wisdom"))
    assert bonuses == [0, -2, -4, -6]


def test_burden_follows_strength():
    who = fighter()
    assert [HOUSE.burden(who, kg - who.pack.kg) for kg in (31, 33, 49, 65)] == [0, 1, 2, 3]


def test_every_ready_made_character_starts_unburdened():
    party = one_room("@...\n....", *STANDARD.callings)
    assert not any(HOUSE.burden(member) for member in party.game.world.party())


def test_the_tables_refer_only_to_things_that_exist():
    granting = (
        STANDARD.ancestries,
        STANDARD.classes,
        tables.conditions(),
        tables.minds(),
        item_kinds(),
    )
    granted = {name for table in granting for row in table.values() for name in row.grants}
    assert granted <= {*tables.stats(), *STANDARD.skills}
    assert all(
        Stock.model_validate(entry) for row in STANDARD.classes.values() for entry in row.kit
    )
    assert {kind.fuel for kind in item_kinds().values()} - {None} <= set(item_kinds())
    assert set("ABCDEFGHIJKLMNOPQRSTUV") <= set(hoards())


def test_the_rulebook_has_every_row_and_the_engines_own_numbers():
    rows = (tables.terrains(), tables.door_kinds(), tables.conditions(), tables.procedures())
    assert all(look_up(STANDARD, row.name)[0] for table in rows for row in table.values())
    assert all(len(page) < 4000 and "{" not in page for page in pages(STANDARD).values())
    assert (
        "against 11" in look_up(STANDARD, "Deep Water")[0]
        and "12 seconds" in look_up(STANDARD, "deep water")[0]
    )
    assert look_up(STANDARD, "portculis") == (None, ["portcullis"])


@pytest.mark.parametrize("path", TABLES, ids=lambda path: path.stem)
def test_a_table_reads_the_same_with_a_parser_that_refuses_a_key_given_twice(path):
    name = path.relative_to(ASSETS).with_suffix("").as_posix()
    assert tables.read_rows(name) == YAML(typ="safe").load(path)
