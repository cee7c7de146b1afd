"""Experience is for finding and outwitting, and what can kill in a blow gives a sign first."""

import pytest

from engine.model import events
from tests.support.delve import run, sprung
from tests.support.fights import lair
from tests.support.play import one_room


def test_springing_a_trap_pays_nothing_and_finding_it_does():
    assert sprung({"damage": 1}, level=1).character().sheet.xp == 0
    wire = {"name": "wire", "at": "C1", "find": 20, "level": 1, "effects": {"damage": 1}}
    party = run(one_room("@...", traps=[wire]), "Search", thorough=True)
    assert party.told(events.Found) and party.character().sheet.xp > 0


@pytest.mark.parametrize(
    ("harm", "signs"), [({"kill": True}, 1), ({"damage": "9d6"}, 1), ({"damage": 1}, 0)]
)
def test_a_deadly_trap_gives_one_sign_before_it_is_reached(harm, signs):
    trap = {"name": "trap", "at": "H1", "find": 40, "springs": 6, "effects": harm}
    party, told = one_room("@.........", traps=[trap]), []
    for cell in ("F1", "G1", "E1", "G1"):
        told += party.move(cell).told(events.Forewarned)
    assert len(told) == signs


def test_a_walk_stops_at_the_sign():
    trap = {"name": "trap", "at": "H1", "find": 40, "springs": 6, "effects": {"kill": True}}
    party = one_room("@.........", traps=[trap], light="normal").move("J1")
    assert party.told(events.Forewarned) and party.cell() < "H1"


@pytest.mark.parametrize(("monsters", "warned"), [("1 troll", True), ("1 giant rat", False)])
def test_a_lair_that_can_kill_in_a_blow_gives_a_sign_at_its_door(monsters, warned):
    party = lair(monsters, "mage", stance="attacks", scale=False)
    assert bool(party.told(events.Forewarned) or party.move("C1").told(events.Forewarned)) == warned


def test_an_authors_sign_is_given_whatever_is_inside():
    party = lair("1 giant rat", room={"sign": "Gnawing."})
    told = party.told(events.Forewarned) or party.move("C1").told(events.Forewarned)
    assert told[0].text == "Gnawing."
