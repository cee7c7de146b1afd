"""Turns by sides and by initiative."""

from engine.model import events
from tests.support.fifth import Bout, rig


def awaited(bout):
    return sorted(one.name for one in bout.view().party if one.awaited)


def test_by_sides_the_party_acts_in_any_order():
    bout = Bout({"E5": "ogre"}, {"D5": "fighter", "D6": "ranger"}, level=1).sturdy()
    assert awaited(bout.run("Done", 2)) == ["P1"]
    assert bout.attack().told(events.MonstersAct)


def test_a_live_player_is_awaited_for_a_bonus_action():
    bout = Bout({"E5": "ogre"}, {"D5": "monk", "A1": "fighter"}).sturdy()
    assert awaited(bout.attack()) == ["P1", "P2"]
    assert awaited(bout.cast("bonus strike")) == ["P2"]


def test_by_post_the_others_do_not_wait_on_only_that():
    heroes = {"D5": "monk", "A1": "fighter"}
    bout = Bout({"E5": "ogre"}, heroes, settings={"pace": 3600}).sturdy()
    assert awaited(bout.attack()) == ["P2"]
    assert bout.cast("bonus strike").blows()


def test_by_initiative_each_takes_a_turn_in_order(faces):
    heroes = {"D5": "paladin", "D6": "wizard"}
    bout = Bout({"E5": "ogre"}, heroes, settings={"initiative": "individual"}).sturdy()
    for one, face in zip((*bout.heroes, bout.foe), (2, 19, 11), strict=True):
        rig(faces, initiative=(one, face))
    assert awaited(bout.run("Say", text="Now!")) == ["P2"]
    assert bout.refusal(bout.attack)
    assert bout.run("Done", 2).blows(bout.foe.name) and awaited(bout) == ["P1"]


def test_a_door_takes_no_action_and_a_potion_a_bonus_action():
    drawing = "@.+.....\n..#....."
    bout = Bout({"H2": "shrieker fungus"}, {"B1": "wizard", "A2": "fighter"}, drawing=drawing)
    bout.sturdy().hurt(bout.hero, 9).door("open").run("UseItem", item="healing potion")
    assert bout.cast("fire bolt").blows()
