"""Edges that stop steps but not sight, and sight but not steps."""

import pytest

from bot.render.text_map import text_map
from engine.content.loading import load
from engine.content.native.writer import write_native
from engine.model import commands, edicts, events
from engine.queries.fights.targeting import Angles
from tests.support.fights import arena, put
from tests.support.gm import GM, Run
from tests.support.play import SAMPLES, Party, adventure, at, one_room

HALL = "@.....\n......\n......"
WINDOW = {"walls": [{"at": "C1:C3 east", "material": "window"}], "light": "normal"}
CURTAIN = {"curtains": ["C1:C3 east"], "light": "normal"}


def test_a_window_is_seen_through_and_not_walked_through():
    party = one_room(HALL, **WINDOW)
    assert party.sees("F2") and party.refusal(party.move, "F2")
    assert not any(way.fresh for way in party.view().exits)


def test_an_arrow_goes_through_a_window_which_gives_cover():
    party = arena({"F2": "goblin"}, "A2", "thief", drawing=HALL, **WINDOW)
    assert Angles(party.game, party.character(), party.foes).has_cover(at("A2"), at("F2"))
    assert party.do(commands.Attack(user=1)).told(events.Struck)


def test_a_curtain_hides_what_is_behind_it_until_it_is_walked_through():
    party = one_room(HALL, **CURTAIN)
    put(party, "goblin", "F2", stance="indifferent")
    assert not party.knows("F2") and not party.view().monsters
    for _ in range(3):
        if not party.view().monsters:
            party.move(next(way.number for way in party.view().exits if way.fresh))
    assert party.view().monsters and party.cell()[0] >= "D" and not party.sees("A2")


@pytest.mark.parametrize(
    ("kind", "seen", "passed"),
    [("window", True, False), ("bars", True, False), ("curtain", False, True)],
)
def test_a_gm_builds_each(kind, seen, passed):
    party = one_room(HALL, light="normal").do(edicts.Appoint(user=1, other=9))
    party.do(edicts.SetEdge(user=9, where="C1:C3 east", kind=kind)).move("B2")
    assert party.sees("F2") == seen
    assert party.move("F2").cell() == "F2" if passed else party.refusal(party.move, "F2")


def test_a_window_fills_no_cell():
    table = Run()
    assert table.refusal(table.do, edicts.Paint(user=GM, where="B2", terrain="window"))


@pytest.mark.parametrize("fields", [WINDOW, CURTAIN])
def test_each_is_written_back(fields):
    first = adventure(HALL, **fields)
    again = load(write_native(first).encode()).adventure
    assert again.levels["main:1"].edges == first.levels["main:1"].edges != {}


@pytest.mark.skipif(not SAMPLES.exists(), reason="the sample maps are not here")
def test_the_party_looks_out_of_the_samples_window_and_stays_in():
    loaded = load((SAMPLES / "small" / "window.uvtt").read_bytes())
    party = Party(loaded.adventure)
    assert loaded.adventure.goal is None and not loaded.report.faults
    assert party.move(1).move("I4").sees("K4") and party.refusal(party.move, "K4")


def test_the_text_map_tells_a_window_and_a_curtain_from_a_wall():
    shown = text_map(one_room(HALL, **WINDOW).view().map, 1000)
    assert shown.legend[".)"] == "window to the east"
    party = one_room(HALL, **CURTAIN).move("C2").move("e 1")
    assert "curtain to the east" in text_map(party.view().map, 1000).legend.values()
