"""The ready-made characters, and what makes each class."""

import pytest

from engine.model import events
from engine.rules.fifth.tables import callings
from tests.support.fifth import FIFTH, Bout, health, left, rig

# Hit points at levels 1 and 5, and armour class at each.
FIGURES = {
    "barbarian": (14, 55, 13, 14), "bard": (10, 38, 14, 14), "cleric": (11, 43, 18, 18),
    "druid": (10, 38, 15, 15), "fighter": (13, 49, 17, 18), "monk": (11, 43, 15, 17),
    "paladin": (11, 39, 18, 19), "ranger": (12, 44, 15, 16), "rogue": (10, 38, 15, 16),
    "sorcerer": (8, 37, 12, 16), "warlock": (10, 38, 14, 14), "wizard": (8, 32, 12, 12),
}  # fmt: skip


def against_an_ogre(calling, level=5, friend="A12"):
    return Bout({"E5": "ogre"}, {"D5": calling, friend: "fighter"}, level=level).sturdy()


def parts(bout):
    return [[(p.dice, p.source) for p in wound.parts] for wound in bout.told(events.Hurt)]


@pytest.mark.parametrize("calling", callings())
def test_each_class_has_its_figures(calling):
    heroes = [Bout({}, {"A1": calling}, level=level).hero for level in (1, 5)]
    assert (*map(health, heroes), *map(FIFTH.armour, heroes)) == FIGURES[calling]


@pytest.mark.parametrize("calling", callings())
def test_each_class_hurts_a_foe_by_best_move_at_every_level(calling):
    for level in range(1, 6):
        bout = Bout({"H5": "shrieker fungus"}, {"D5": calling}, level=level).sturdy()
        for _ in range(6):
            if bout.run("BestMove").foe.lost.get("health"):
                break
        assert bout.foe.lost.get("health"), level


def test_extra_attack_and_action_surge():
    bout = against_an_ogre("fighter")
    assert len(bout.attack().blows()) == 2
    bout.refusal(bout.attack)
    assert len(bout.cast("action surge").attack().blows()) == 2
    assert left(bout.hero, "action surge") == 0


def test_a_champion_is_critical_on_nineteen_and_a_greatsword_grazes(faces):
    bout = against_an_ogre("fighter")
    rig(faces, attack=(bout.hero, 19, 1))
    assert parts(bout.attack()) == [[("4d6+4", "")], [("", "graze")]]


def test_second_wind(faces):
    bout = against_an_ogre("fighter")
    rig(faces, heal=(bout.hero, 3))
    assert bout.hurt(bout.hero, 20).cast("second wind").told(events.Healed)[0].amount == 8


def test_rage_adds_damage_and_halves_blows(faces):
    bout = against_an_ogre("barbarian", level=1)
    rig(faces, attack=(bout.hero, 15))
    assert parts(bout.cast("rage").attack()) == [[("2d6+5", "")]]
    assert [FIFTH.damage_taken(bout.hero, 9, kind) for kind in ("slashing", "fire")] == [4, 9]


def test_reckless_attack_and_frenzy(faces):
    bout = against_an_ogre("barbarian")
    rig(faces, attack=(bout.hero, 1, 15, 15, 1), save=(bout.foe, 20, 20))
    bout.cast("rage").cast("reckless attack").attack()
    assert parts(bout) == [[("2d6+6", ""), ("2d6", "frenzy")], [("2d6+6", "")]]


@pytest.mark.parametrize(("friend", "sneaks"), [("E4", True), ("A12", False)])
def test_sneak_attack_needs_a_friend_beside_the_foe(faces, friend, sneaks):
    bout = against_an_ogre("rogue", friend=friend)
    rig(faces, attack=(bout.hero, 15))
    assert (("3d6", "sneak attack") in parts(bout.attack(weapon="shortsword"))[0]) == sneaks


def test_steady_aim_gives_it_too_and_a_critical_hit_doubles_it(faces):
    bout = Bout({"L5": "ogre"}, {"D5": "rogue", "A12": "fighter"}).sturdy()
    rig(faces, attack=(bout.hero, 2, 20))
    assert parts(bout.cast("steady aim").attack()) == [[("2d6+4", ""), ("6d6", "sneak attack")]]


@pytest.mark.parametrize(("face", "smites"), [(15, True), (2, False)])
def test_a_smite_is_paid_for_only_on_a_hit(faces, face, smites):
    bout = against_an_ogre("paladin", level=2)
    rig(faces, attack=(bout.hero, face))
    bout.cast("divine smite")
    assert parts(bout) == [[("1d8+3", ""), ("2d8", "divine smite")]] * smites
    assert left(bout.hero, "divine smite") == 1 - smites


def test_lay_on_hands_is_a_pool():
    bout = against_an_ogre("paladin")
    bout.hurt(bout.hero, 30).cast("lay on hands, 20 points")
    assert (bout.hero.lost["health"], left(bout.hero, "healing")) == (10, 5)


def test_a_flurry_and_a_stunning_strike_each_take_focus(faces):
    bout = against_an_ogre("monk")
    rig(faces, attack=(bout.hero, 15), save=(bout.foe, 1))
    assert "stunned" in bout.cast("stunning strike").foe.conditions
    assert len([b for b in bout.cast("flurry of blows").blows() if not b.save]) == 2
    assert left(bout.hero, "focus") == 3


def test_inspiration_is_kept_for_a_roll_that_it_can_save(faces):
    bout = Bout({"E5": "ogre"}, {"A5": "bard", "D5": "fighter"}).sturdy()
    fighter = bout.heroes[1]
    rig(faces, attack=(fighter, 15, 2, 5))
    bout.cast("bardic inspiration").attack(user=2)
    assert [blow.roll for blow in bout.blows()] == [(15, 7), (2, 12)]
    assert "greatly inspired" not in fighter.conditions


def test_the_turned_undead_run(faces):
    bout = Bout({"E5": "skeleton", "E6": "bandit"}, {"D5": "cleric"}, level=2).sturdy()
    rig(faces, save=(bout.foe, 1))
    assert [b.target for b in bout.cast("turn undead").blows() if b.save] == [bout.foe.name]
    assert bout.end_round().blows(bout.foe.name) == [] and bout.foe.cell[0] > 6


def test_wild_shape_changes_the_attacks_and_bars_spells():
    bout = against_an_ogre("druid", level=2).cast("wild shape")
    assert [weapon.name for weapon in FIFTH.weapons(bout.hero)] == ["bite"]
    bout.refusal(bout.cast, "thunderwave")
    assert bout.hero.temporary == 2 and FIFTH.speed(bout.hero) == 12


def test_hunters_mark_and_colossus_slayer(faces):
    bout = Bout({"L5": "ogre"}, {"D5": "ranger", "A12": "fighter"}).sturdy()
    rig(faces, attack=(bout.hero, 15, 15))
    first, second = parts(bout.cast("hunter's mark").attack())
    assert [len(first), len(second)] == [2, 3] and ("1d8", "colossus slayer") in second
    assert bout.blows()[0].roll == (15, 9)


def test_a_quickened_spell_leaves_the_action_for_a_cantrip():
    bout = Bout({"L5": "ogre"}, {"D5": "sorcerer", "A12": "fighter"}).sturdy()
    bout.cast("quickened spell").cast("scorching ray")
    assert bout.cast("fire bolt").blows() and left(bout.hero, "sorcery points") == 3


def test_eldritch_blast_has_two_beams_that_push(faces):
    bout = Bout({"H5": "ogre"}, {"D5": "warlock", "A12": "fighter"}).sturdy()
    rig(faces, attack=(bout.hero, 15, 15))
    assert parts(bout.cast("eldritch blast")) == [[("1d10+4", "")]] * 2
    assert bout.foe.cell == (11, 4)
