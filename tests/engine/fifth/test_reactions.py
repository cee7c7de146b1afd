"""Reactions, which follow standing orders and never wait for a player."""

import pytest

from engine.model import events
from tests.support.fifth import Bout, left, rig


def set_upon(calling, foe="ogre", **orders):
    bout = Bout({"E5": foe}, {"D5": calling}).sturdy()
    if orders:
        bout.run("GiveOrders", **orders)
    return bout


def pass_without_dodging(bout):
    bout.hero.effort.used = bout.hero.effort.used._replace(actions=1)
    return bout.end_round()


@pytest.mark.parametrize(
    ("face", "hit", "slots"), [(5, False, 4), (6, False, 3), (10, False, 3), (11, True, 4)]
)
def test_shield_is_cast_only_when_it_turns_the_blow(faces, face, hit, slots):
    """The ogre has +6, and the wizard an armour class of 12."""
    bout = set_upon("wizard")
    rig(faces, attack=(bout.foe, face))
    assert pass_without_dodging(bout).blows()[0].hit == hit
    assert left(bout.hero, "level 1 slots") == slots


@pytest.mark.parametrize(
    ("orders", "shields", "dodges"), [("if it is free", False, True), ("never", False, False)]
)
def test_orders_hold_reactions_back(faces, orders, shields, dodges):
    for calling, reacts in (("wizard", shields), ("rogue", dodges)):
        bout = set_upon(calling, react=orders)
        rig(faces, attack=(bout.foe, 10))
        assert bool(pass_without_dodging(bout).told(events.Invoked)) == reacts


def test_uncanny_dodge_halves_one_hit_in_a_round(faces):
    bout = set_upon("rogue", "troll")
    rig(faces, attack=(bout.foe, 15, 15, 1), damage=(bout.hero, 3, 4, 3, 4))
    assert [wound.amount for wound in pass_without_dodging(bout).told(events.Hurt)] == [5, 11]


def test_deflect_attacks_takes_its_roll_off_the_damage(faces):
    bout = set_upon("monk")
    rig(faces, attack=(bout.foe, 15), damage=(bout.hero, 8, 8), soak=(bout.hero, 2))
    assert pass_without_dodging(bout).told(events.Hurt)[0].amount == 20 - (2 + 4 + 5)


def test_hellish_rebuke_answers_a_wound(faces):
    bout = set_upon("warlock")
    rig(faces, attack=(bout.foe, 15), save=(bout.foe, 1))
    assert pass_without_dodging(bout).told(events.Hurt)[1].parts[0].dice == "4d10"
    assert left(bout.hero, "level 3 slots") == 1


@pytest.mark.parametrize(("save", "stopped"), [(1, True), (20, False)])
def test_counterspell_goes_by_the_casters_save(faces, save, stopped):
    bout = Bout({"L5": "mage"}, {"A5": "wizard", "A6": "fighter", "B5": "cleric"}).sturdy()
    rig(faces, save=(bout.foe, save))
    assert bool(bout.end_round().told(events.Countered)) == stopped
    assert left(bout.hero, "level 3 slots") == 1


def test_a_countered_spell_keeps_its_slot(faces):
    bout = Bout({"L5": "mage"}, {"A5": "sorcerer", "A6": "fighter"}).sturdy()
    rig(faces, save=(bout.hero, 1))
    assert bout.cast("lightning bolt").told(events.Countered)
    assert left(bout.hero, "level 3 slots") == 2 and not bout.told(events.Hurt)


def test_a_monster_parries(faces):
    bout = Bout({"E5": "bandit captain"}, {"D5": "fighter", "A1": "wizard"}).sturdy()
    rig(faces, attack=(bout.hero, 9, 9))
    assert [blow.hit for blow in bout.attack().blows()] == [False, True]
