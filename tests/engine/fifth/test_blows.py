"""Attacks and damage under fifth edition, and what the map adds to them."""

import pytest

from engine.model import events
from tests.support.fifth import FIFTH, Bout, health, left, rig, set_health
from tests.support.fights import where

AT_ONCE = {"big_attacks": False}


def edges(bout):
    return [name for name, _ in bout.blows()[0].edges]


def test_a_hit_is_the_weapons_dice_and_the_ability(faces):
    bout = Bout({"B1": "ogre"}, {"A1": "fighter"}, level=1)
    rig(faces, attack=(bout.hero, 6), damage=(bout.foe, 2, 5))
    assert bout.attack().blows()[0].roll == (6, 5) and health(bout.foe) == 68 - 10


def test_a_critical_hit_doubles_the_dice_and_not_the_modifier(faces):
    bout = Bout({"B1": "ogre"}, {"A1": "fighter"}, level=1)
    rig(faces, attack=(bout.hero, 20), damage=(bout.foe, 1, 2, 3, 4))
    assert bout.attack().blows()[0].critical and health(bout.foe) == 68 - 13


def test_a_monsters_critical_hit_doubles_the_dice_of_each_kind(faces):
    bout = Bout({"B1": "young red dragon"}, {"A1": "wizard"}, level=1).sturdy()
    bout.foe.sheet.used["fire breath"] = 1
    bout.hero.conditions.append("stunned")
    rig(
        faces, attack=(bout.foe, 20, *[1] * 5), damage=(bout.hero, *[6] * 6), recharge=(bout.foe, 1)
    )
    wound = bout.end_round().told(events.Hurt)[0]
    assert [(part.amount, part.kind) for part in wound.parts] == [(30, "slashing"), (12, "fire")]


@pytest.mark.parametrize(
    ("foe", "kind", "taken"),
    [
        ("skeleton", "bludgeoning", 10),
        ("skeleton", "poison", 0),
        ("imp", "cold", 2),
        ("imp", "acid", 5),
    ],
)
def test_resistance_halves_and_vulnerability_doubles(foe, kind, taken):
    bout = Bout({"B1": foe}, {"A1": "fighter"})
    before = health(bout.foe)
    assert before - health(bout.hurt(bout.foe, 5, kind).foe) == taken


def test_a_save_halves_before_resistance_does(faces):
    bout = Bout({"F1": "young red dragon"}, {"A1": "sorcerer"}, settings=AT_ONCE).sturdy()
    bout.hero.sheet.used = {f"level {level} slots": 4 for level in (1, 2, 3)}
    rig(faces, save=(bout.hero, 20), damage=(bout.hero, 4, *[1] * 15))
    assert bout.end_round().told(events.Hurt)[0].amount == 19 // 2 // 2


def test_temporary_hit_points_go_first_and_do_not_add_up(faces):
    bout = Bout({}, {"A1": "warlock"})
    for rolls, kept in ((4, 4), 12), ((1, 1), 12):
        rig(faces, heal=(bout.hero, *rolls))
        assert bout.cast("false life").hero.temporary == kept
    full = health(bout.hero)
    assert (bout.hurt(bout.hero, 15).hero.temporary, health(bout.hero)) == (0, full - 3)


def test_long_range_and_a_foe_at_the_elbow_give_disadvantage():
    bout = Bout({"X1": "ogre"}, {"A1": "monk"}, level=1)
    bout.hero.conditions.append("restrained")
    bout.foe.cell = (8, 0)
    assert "long range" in edges(bout.attack(weapon="dart"))[0]
    bout = Bout({"B1": "ogre"}, {"A1": "wizard"}, level=1)
    bout.hero.conditions.append("grappled")
    assert "a foe beside you" in edges(bout.cast("fire bolt"))[0]


def test_a_foe_in_the_way_is_half_cover():
    bout = Bout({"F1": "bandit", "E1": "bandit"}, {"A1": "ranger"}, drawing="@" + "." * 9)
    bout.hero.conditions.append("planted")
    assert dict(bout.sturdy().attack(bout.foe.name).blows()[0].edges)["cover"] == -2


def test_those_who_cannot_see_in_the_dark_are_hit_with_advantage(faces):
    bout = Bout({"B1": "bandit"}, {"A1": "fighter"}, level=1, light="darkness").put_out_lights()
    assert edges(bout.attack()) == ["advantage: unseen"]


def test_leaving_reach_draws_one_blow_unless_one_disengages():
    bout = Bout({"E5": "ogre"}, {"D5": "fighter", "D6": "rogue", "E4": "fighter"}).sturdy()
    assert bout.cast("cunning action: disengage", user=2).move("A8", 2).blows() == []
    assert [blow.opportunity for blow in bout.move("A5").blows()] == [True]
    assert bout.move("E1", 3).blows() == [], "it has one reaction"


def test_a_grapple_holds_until_its_grappler_steps_away(faces):
    bout = Bout({"E5": "bandit"}, {"D5": "fighter", "A1": "wizard"}).sturdy()
    rig(faces, save=(bout.foe, 13))
    [tried] = bout.cast("grapple").blows()
    assert (tried.save, tried.difficulty) == ("dexterity", 15) and "grappled" in bout.foe.conditions
    assert "grappled" not in bout.move("A5").foe.conditions


def test_a_shove_takes_the_place_of_one_attack(faces):
    bout = Bout({"E5": "bandit"}, {"D5": "fighter", "A1": "wizard"}).sturdy()
    rig(faces, save=(bout.foe, 1))
    assert where(bout.cast("shove").foe) == "F5"
    assert len(bout.attack().blows(bout.hero.name)) == 1


def test_nothing_two_sizes_larger_can_be_grappled():
    bout = Bout({"E5": "hill giant"}, {"D5": "fighter"})
    bout.refusal(bout.cast, "grapple")


def test_multiattack_and_recharge(faces):
    bout = Bout({"E5": "young red dragon"}, {"D5": "fighter", "D6": "cleric"}, settings=AT_ONCE)
    bout.sturdy()
    rig(faces, recharge=(bout.foe, 4, 5))
    assert [blow.save for blow in bout.end_round().blows()] == ["dexterity"] * 2
    assert [blow.power for blow in bout.end_round().blows(bout.foe.name)] == ["rend"] * 3
    assert bout.end_round().told(events.Recharged) and bout.blows()[0].save == "dexterity"


def test_a_legendary_creature_acts_after_three_turns_in_four():
    heroes = dict.fromkeys(["D5", "D6", "D7", "E4"], "fighter")
    bout = Bout({"E5": "aboleth"}, heroes).sturdy()
    acts = [bout.run("Done", user).told(events.Unleashed) for user in (1, 2, 3, 4)]
    assert [[each.how for each in told].count("legendary") for told in acts] == [1, 1, 1, 0]


def test_legendary_resistance_is_spent_on_a_failed_save(faces):
    bout = Bout({"H5": "adult red dragon"}, {"A5": "bard", "A12": "fighter"}).sturdy()
    rig(faces, save=(bout.foe, 1))
    assert "legendary resistance" in bout.cast("hideous laughter").lines
    assert left(bout.foe, "legendary resistance") == 2 and "prone" not in bout.foe.conditions


def test_fire_stops_a_troll_mending_for_one_turn():
    bout = Bout({"E5": "troll"}, {"D5": "fighter"})
    bout.sturdy(bout.hero).hurt(bout.foe, 40, "fire")
    assert [health(bout.end_round().foe) for _ in range(2)] == [54, 69]


@pytest.mark.parametrize(
    ("kind", "save", "rises"),
    [("slashing", 17, True), ("slashing", 6, False), ("radiant", 20, False)],
)
def test_undead_fortitude(faces, kind, save, rises):
    bout = Bout({"E5": "zombie"}, {"D5": "fighter"})
    set_health(bout.foe, 5)
    rig(faces, save=(bout.foe, save))
    assert (bout.hurt(bout.foe, 5, kind).foe.id in bout.game.world.creatures) == rises


def test_damage_to_the_dying_is_a_failure_and_a_great_wound_kills_outright():
    bout = Bout({"X12": "rat"}, {"A1": "fighter", "A2": "wizard"}, level=1)
    fighter, wizard = bout.heroes
    assert bout.hurt(fighter).hurt(fighter, 1).hero.death_rolls == [False]
    bout.hurt(wizard, 2 * FIFTH.full(wizard, "health"))
    assert wizard.id not in bout.game.world.creatures


def test_the_fifteen_conditions_are_all_there():
    named = "blinded charmed deafened frightened grappled incapacitated invisible paralyzed"
    named += " petrified poisoned prone restrained stunned unconscious"
    assert set(named.split()) <= set(FIFTH.catalog.conditions)
    bout = Bout({"B1": "ogre"}, {"A1": "fighter"}, level=1)
    bout.hero.fatigue = 2
    assert FIFTH.speed(bout.hero) == 6 and bout.attack().blows()[0].roll[1] == 5 - 4


def test_someone_held_under_a_foe_strikes_it_and_someone_held_far_off_struggles():
    bout = Bout({"E5": "ogre"}, {"A1": "monk", "A12": "paladin", "A9": "cleric"}).sturdy()
    bout.hero.cell = bout.foe.cell
    bout.hero.conditions.append("restrained")
    assert bout.attack().blows()
    bout.heroes[1].conditions.append("webbed")
    assert bout.attack(user=2, weapon="longsword").told(events.Tried)


def test_a_weapon_cuts_a_tapestry_and_a_fireball_burns_mould():
    legend = {"t": "tapestry", "m": "yellow mould"}
    bout = Bout({}, {"A1": "barbarian"}, drawing="@t...", legend=legend).run("Break", where="B1")
    assert bout.level().terrain((1, 0)).id != "tapestry"
    drawing = "@" + "." * 9 + "m."
    bout = Bout({"L1": "ogre"}, {"A1": "wizard"}, drawing=drawing, legend=legend)
    assert bout.cast("fireball").level().ground((10, 0)).id == "scorched_ground"


def test_a_ghost_does_not_retreat_where_nothing_can_touch_it():
    bout = Bout({"E5": "ghost"}, {"D5": "fighter"}).sturdy()
    bout.hero.conditions.append("frightened")
    assert all("ethereal" not in bout.end_round().foe.conditions for _ in range(6))
