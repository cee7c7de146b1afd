"""Slots, upcasting, concentration, areas that last, and what goes to the GM."""

import pytest

from engine.model import events
from tests.support.fifth import FIFTH, Bout, health, left, rig, set_health


def dice(bout):
    return [part.dice for wound in bout.told(events.Hurt) for part in wound.parts]


def test_a_spell_spends_the_lowest_slot_unless_a_higher_is_named():
    bout = Bout({"C5": "ogre"}, {"A5": "wizard", "A12": "fighter"}).sturdy()
    assert dice(bout.cast("burning hands")) == ["3d6"] and left(bout.hero, "level 1 slots") == 3
    bout.end_round().cast("burning hands, level 3")
    assert dice(bout)[0] == "5d6" and left(bout.hero, "level 3 slots") == 1


def test_when_its_own_slots_are_gone_a_spell_takes_a_higher_and_then_is_refused():
    bout = Bout({"H5": "ogre"}, {"A5": "wizard", "A12": "fighter"}, level=3).sturdy()
    bout.hero.sheet.used = {"level 1 slots": 4, "level 2 slots": 1}
    assert len(dice(bout.cast("magic missile"))) == 4
    assert "slots left" in bout.end_round().refusal(bout.cast, "magic missile").facts["why"]


@pytest.mark.parametrize(("level", "rolled"), [(4, "1d10"), (5, "2d10")])
def test_a_cantrip_grows_at_level_five(faces, level, rolled):
    bout = Bout({"H5": "ogre"}, {"A5": "wizard", "A12": "fighter"}, level=level)
    rig(faces, attack=(bout.hero, 15))
    assert dice(bout.cast("fire bolt")) == [rolled]


def test_one_slot_in_a_turn():
    bout = Bout({"H5": "ogre"}, {"A5": "cleric", "A6": "fighter"}).sturdy()
    bout.hurt(bout.heroes[1], 10).cast("healing word")
    assert "one slot" in bout.refusal(bout.cast, "guiding bolt").facts["why"]
    assert bout.cast("sacred flame").blows()


def test_an_area_is_rolled_once_and_catches_friends(faces):
    bout = Bout({"L5": "bandit", "M5": "bandit"}, {"A5": "wizard", "K5": "fighter"}).sturdy()
    for creature, face in zip([*bout.foes, bout.heroes[1]], (1, 20, 1), strict=True):
        rig(faces, save=(creature, face))
    taken = {wound.name: wound.amount for wound in bout.cast("fireball", "L6").told(events.Hurt)}
    whole = taken[bout.foes[0].name]
    assert (taken[bout.foes[1].name], taken[bout.heroes[1].name]) == (whole // 2, whole)


def holding(faces):
    bout = Bout({"H5": "bandit"}, {"A5": "cleric", "A12": "fighter"}).sturdy()
    rig(faces, save=(bout.foe, 1, 1, 20))
    assert "paralyzed" in bout.cast("hold person").foe.conditions
    return bout


def test_a_held_foe_saves_again_at_the_end_of_each_turn(faces):
    bout = holding(faces)
    assert ["paralyzed" in bout.end_round().foe.conditions for _ in range(2)] == [True, False]


def test_a_second_concentration_ends_the_first(faces):
    bout = holding(faces).end_round().cast("bless")
    assert "paralyzed" not in bout.foe.conditions and "blessed" in bout.hero.conditions


@pytest.mark.parametrize(("damage", "face", "kept"), [(4, 8, True), (4, 7, False), (30, 12, False)])
def test_a_wound_asks_a_constitution_save_of_ten_or_half(faces, damage, face, kept):
    bout = Bout({"H5": "bandit"}, {"A5": "cleric", "A12": "fighter"}, gm=True).sturdy()
    bout.cast("shield of faith", bout.hero.name)
    rig(faces, save=(bout.hero, face))
    bout.gm("Wound", who=bout.hero.name, change=f"-{damage}")
    assert (bout.hero.id in bout.game.world.concentrations) == kept


def test_bless_adds_its_die_to_an_attack(faces):
    bout = Bout({"B5": "ogre"}, {"A6": "cleric", "A5": "fighter"}, level=1).sturdy()
    rig(faces, attack=(bout.heroes[1], 3, 3))
    blow = bout.cast("bless").attack(user=2).blows()[0]
    assert blow.hit and blow.roll == (3, 8) and ("blessed", 3) in blow.edges


def test_spirit_guardians_go_with_their_caster_and_spare_friends():
    bout = Bout({"H5": "shrieker fungus"}, {"A5": "cleric", "F5": "fighter"}).sturdy()
    assert bout.cast("spirit guardians", "A5").blows() == []
    assert [blow.target for blow in bout.move("E5").blows()] == [bout.foe.name]


def test_spiritual_weapon_strikes_again_for_a_bonus_action_and_no_slot():
    bout = Bout({"H5": "shrieker fungus"}, {"A5": "cleric", "A12": "fighter"}).sturdy()
    bout.cast("spiritual weapon").end_round()
    assert bout.cast("spiritual weapon again").blows() and bout.cast("sacred flame").blows()
    assert left(bout.hero, "level 2 slots") == 2


def test_healing_brings_the_dying_round_and_revivify_the_dead(faces):
    bout = Bout({"X12": "rat"}, {"A1": "cleric", "A2": "fighter", "B1": "rogue"})
    _, fighter, rogue = bout.heroes
    rig(faces, heal=(fighter, 1, 1))
    bout.hurt(fighter).hurt(rogue, 200).cast("healing word", fighter.name)
    assert health(fighter) == 2 + 4 + 3 and "dying" not in fighter.conditions
    assert health(bout.end_round().cast("revivify").character(3)) == 1


def test_a_ruling_spends_its_slot_and_goes_to_the_gm():
    bout = Bout({}, {"A1": "wizard"}, gm=True)
    bout.run("Prepare", spell="silent image", instead_of="sleep").cast("silent image", "C3")
    assert left(bout.hero, "level 1 slots") == 3
    assert "silent image (level 1) at C3" in bout.game.table.rulings[0].text


def test_with_no_gm_a_ruling_is_not_offered_and_spends_nothing():
    bout = Bout({"H5": "rat"}, {"A1": "wizard"}).scroll("silent image")
    assert "human GM" in bout.refusal(bout.cast, "silent image").facts["why"]
    assert "silent image" not in bout.view().model_dump_json()


def test_a_ritual_takes_ten_minutes_and_no_slot():
    bout = Bout({}, {"A1": "wizard"}, gm=True)
    bout.run("Prepare", spell="identify", instead_of="sleep")
    began = bout.game.world.clock
    bout.cast("identify, as a ritual")
    assert left(bout.hero, "level 1 slots") == 4 and bout.game.world.clock - began >= 660_000


def test_a_spell_of_another_class_or_level_cannot_be_prepared():
    bout = Bout({}, {"A1": "wizard"}, level=1)
    for spell in ("cure wounds", "fireball"):
        bout.refusal(bout.run, "Prepare", spell=spell, instead_of="burning hands")


def test_a_short_rest_spends_hit_dice_and_restores_only_what_it_should(faces):
    bout = Bout({}, {"A1": "fighter", "A2": "warlock", "A3": "cleric", "A4": "wizard"})
    fighter, warlock, cleric, wizard = bout.heroes
    set_health(fighter, FIFTH.full(fighter, "health") - 16)
    fighter.sheet.used = {"action surge": 1, "second wind": 3}
    for caster in (warlock, cleric, wizard):
        caster.sheet.used = {"level 3 slots": 2}
    rig(faces, hit_dice=(fighter, 6, 6))
    bout.run("Rest")
    assert fighter.sheet.used == {"second wind": 2, "hit dice": 2}
    assert health(fighter) == FIFTH.full(fighter, "health")
    assert [left(one, "level 3 slots") for one in (warlock, cleric, wizard)] == [2, 0, 1]


def test_a_long_rest_restores_everything_and_one_level_of_exhaustion():
    bout = Bout({}, {"A1": "wizard"})
    bout.hero.sheet.used, bout.hero.fatigue = {"level 1 slots": 4, "hit dice": 5}, 2
    set_health(bout.hero, 1)
    bout.run("Rest", long=True)
    assert (bout.hero.sheet.used, bout.hero.fatigue, health(bout.hero)) == ({}, 1, 32)


def test_several_targets_are_named_with_commas():
    heroes = {"A5": "cleric", "A6": "fighter", "A7": "rogue", "A8": "wizard"}
    bout = Bout({"H5": "ogre", "H7": "troll"}, heroes).sturdy()
    assert bout.refusal(bout.cast, "bless", "P1, P2, P3, P4").facts["limit"] == 3
    assert "twice" in bout.refusal(bout.cast, "bless", "P2, P2").facts["why"]
    bout.cast("bless", "P4, P3")
    assert ["blessed" in one.conditions for one in bout.heroes] == [False, False, True, True]
    darts = bout.cast("magic missile", "troll, ogre", user=4).told(events.Hurt)
    assert [dart.name for dart in darts] == ["Troll 1", "Ogre 1", "Troll 1"]


def test_dispel_magic_frees_a_friend_and_is_not_wasted_on_nothing(faces):
    bout = Bout({"H5": "ogre"}, {"A5": "cleric", "A6": "wizard"})
    assert "does not work" in bout.refusal(bout.cast, "dispel magic").facts["why"]
    wizard = bout.cast("mage armor", user=2).heroes[1]
    assert wizard.conditions and not bout.cast("dispel magic").heroes[1].conditions
