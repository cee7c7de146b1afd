"""One tap to help a dying friend."""

import pytest

from engine import events
from engine.refusals import Refusal
from engine.things.bundle import Item
from tests.support.delve import run
from tests.support.fights import arena, wound


def fallen(helper, potions=0, cells="A1 B2 D1"):
    """P2 and P3 are dying, and P3 is the farther."""
    party = arena({"T9": "zombie"}, cells, helper, "mage", "thief")
    party.character().pack.items = [Item(kind="healing_potion")] * potions
    for user in (2, 3):
        wound(party.character(user), 0)
        party.character(user).conditions.append("dying")
    return party


def dying(party):
    return [one.name for one in party.game.world.party() if "dying" in one.conditions]


def test_a_healer_casts_and_keeps_the_potion():
    party = run(fallen("cleric", potions=1), "Aid", target="P3")
    assert dying(party) == ["P2"] and party.character().pack.find("healing_potion")


def test_anyone_else_gives_a_potion():
    party = run(fallen("fighter", potions=1), "Aid", target="P3")
    assert dying(party) == ["P2"] and not party.character().pack.find("healing_potion")


def test_with_neither_it_is_first_aid_for_the_friend_who_was_named():
    party = run(fallen("fighter"), "Aid", target="P3")
    assert [(e.task, e.what) for e in party.told(events.Tried)] == [("tend", "P3")]


def test_the_turn_is_kept_if_the_friend_is_up_again_or_out_of_reach():
    party = fallen("fighter", cells="A1 B2 T1")
    party.character(2).conditions.clear()
    before = party.game.save()
    for target, code in (("P2", "back_up"), ("P3", "out_of_range")):
        with pytest.raises(Refusal) as refused:
            run(party, "Aid", target=target)
        assert refused.value.code == code and party.game.save() == before
