"""Players' own characters and a GM's own creatures, in play."""

import pytest

from engine.catalog.own.merging import renewed
from engine.catalog.own.typed import corrected
from engine.content.sheets.reading import read_character, read_creatures
from engine.game import Game
from engine.mechanics.party.campaign import bring_party
from engine.model import commands, edicts, events
from engine.play import new_game
from engine.rules.fifth.tables import callings
from engine.views.sheet import sheet
from tests.support import sheets
from tests.support.fifth import FIFTH, GM, Bout, health, left
from tests.support.play import Party, adventure

LURKER = read_creatures(sheets.OLDER_BLOCK.encode()).creatures


def cleric(level=3):
    return read_character(sheets.as_file(sheets.beyond(level=level))).character


def with_cleric(foes=(), level=3, **options):
    return Bout(dict(foes), {"B2": "fighter"}, **options).run("Renew", own=cleric(level))


def test_a_newer_file_keeps_wounds_loot_and_corrections():
    bout = with_cleric(gm=True).run("Correct", typed={"hp": "26", "speed": "35 ft"})
    bout.hurt(bout.hero, 9).gm("Grant", who="P1", what="gold", count=7)
    purse = bout.hero.pack.copper
    bout.run("Renew", own=cleric(4))
    assert (health(bout.hero), FIFTH.full(bout.hero, "health")) == (24, 33)
    assert bout.hero.pack.copper == purse and bout.hero.own.sheet.speeds == {"walk": 35}
    assert bout.hero.sheet.rank == 4 and "Cleric 3 → Cleric 4" in bout.lines


def test_a_correction_that_comes_both_with_a_file_and_from_the_game_counts_once():
    own = cleric().corrected_to(corrected(cleric().sheet, {"hp": "26"}))
    assert renewed(own, renewed(own, cleric(4))).sheet.health == cleric(4).sheet.health + 2


def test_a_change_of_sheet_neither_fells_nor_revives():
    bout = with_cleric({"L9": "goblin warrior"})
    bout.hurt(bout.hero, 20).run("Correct", typed={"hp": "10"})
    assert health(bout.hero) == 1
    pair = Bout({"L9": "goblin warrior"}, {"B2": "fighter", "B3": "fighter"})
    pair.hurt(pair.hero).run("Renew", own=cleric(20))
    assert health(pair.hero) == 0


def test_an_unknown_spell_spends_its_slot_and_goes_to_the_gm():
    bout = with_cleric(gm=True).cast("lantern ward")
    assert left(bout.hero, "level 2 slots") == 1
    assert "lantern ward" in bout.game.table.rulings[0].text.lower()


def test_an_unknown_feature_can_be_spent():
    bout = with_cleric(gm=True).run("Correct", typed={"uses": "Bell Ringing: 2/short rest"})
    bout.cast("bell ringing")
    assert left(bout.hero, "bell ringing") == 1 and bout.game.table.rulings


def test_a_character_of_level_twenty_casts_with_its_highest_slot():
    bout = with_cleric({"F2": "ogre"}, level=20)
    bout.hurt(bout.hero, 100).cast("cure wounds, level 9")
    assert left(bout.hero, "level 9 slots") == 0 and health(bout.hero) >= 43 + 18 + 3


@pytest.mark.parametrize("calling", callings())
def test_correcting_a_ready_made_character_changes_nothing_else(calling):
    bout = Bout({}, {"B2": calling})
    before = sheet(bout.game, 1)
    after = sheet(bout.run("Correct", typed={"hp": "99"}).game, 1)
    assert after.pools["health"] == (99, 99)
    for part in ("defences", "abilities", "saves", "skills", "counters", "speed", "unasked"):
        assert getattr(after, part) == getattr(before, part), part
    assert {each.name for each in after.spells} == {each.name for each in before.spells}
    blows = [{(p.name, hit, harm) for p, hit, harm in view.attacks} for view in (before, after)]
    assert blows[0] == blows[1]


def test_the_gm_corrects_any_sheet_and_the_table_is_told():
    bout = with_cleric(gm=True).gm("Amend", who="P1", typed={"armour": "19"})
    assert sheet(bout.game, 1).defences["armour"] == 19 and bout.told(events.Resheeted)


def test_a_bad_correction_changes_nothing():
    bout = with_cleric()
    refusal = bout.refusal(bout.run, "Correct", typed={"armour": "17", "hp": "lots"})
    assert refusal.code == "bad_answer" and refusal.facts["option"] == "hit points"


@pytest.mark.parametrize(
    "rules, kind, code",
    [
        ("rushlight", "beyond", "no_own_characters"),
        ("5e", "pathbuilder", "other_system"),
        ("5e", "shadowdarklings", "other_system"),
    ],
)
def test_rules_refuse_a_sheet_that_they_cannot_play(rules, kind, code):
    party = Party(adventure("@.."), opening=commands.Open(user=1, rules=rules))
    own = read_character(sheets.CHARACTERS[kind]).character
    assert party.refusal(party.do, commands.Join(user=1, display_name="A", own=own)).code == code


@pytest.mark.parametrize("kind", sheets.CHARACTERS)
def test_a_gms_own_rules_take_any_sheet_and_roll_its_attacks(kind):
    party = Party(adventure("@.."), opening=commands.Open(user=GM, gm=True, rules="own"))
    own = read_character(sheets.CHARACTERS[kind]).character
    build = party.do(commands.Join(user=1, display_name="A", own=own)).character().build
    assert (build.armour, build.health) == (own.sheet.armour, own.sheet.health)
    assert [each.bonus for each in build.attacks] == [each.bonus for each in own.sheet.attacks]


def test_a_sheet_outlasts_a_change_to_other_rules_that_take_it():
    bout = with_cleric(gm=True)
    for rules in ("own", "5e"):
        bout.run("ChangeSettings", GM, rules=rules)
        assert Game.load(bout.game.adventure, bout.game.save()).save() == bout.game.save()
        assert sheet(bout.game, 1).pools["health"][1] > 0
    assert sheet(bout.game, 1).pools["health"] == (24, 24) and bout.hero.own == cleric()
    assert bout.run("ChangeSettings", GM, rules="rushlight").hero.own is None


def test_a_pasted_creature_fights_under_our_own_rules_too():
    opening = commands.Open(user=GM, gm=True)
    party = Party(adventure("@....", light="normal"), "fighter", opening=opening)
    party.do(edicts.KeepCreatures(user=GM, creatures=LURKER))
    party.do(edicts.Spawn(user=GM, creature="lurker", where="D1", stance="attacks"))
    blows = party.do(commands.Attack(user=1)).told(events.Struck)
    for _ in range(2):
        blows += party.do(commands.Done(user=1)).told(events.Struck)
    assert any("lurker" in blow.name.lower() for blow in blows)


def test_characters_and_creatures_go_on_to_the_next_adventure():
    bout = with_cleric(gm=True).gm("KeepCreatures", creatures=LURKER)
    bout.run("End", GM)
    following = new_game(bout.game.adventure, host=GM, seed="next")
    bring_party(bout.game, following)
    assert following.table.bestiary == list(LURKER)
    assert [one.own for one in following.world.benched.values()] == [cleric()]


def test_the_bot_plays_a_pasted_creature_with_all_its_actions():
    bout = Bout({}, {"B2": "fighter", "B3": "fighter"}, gm=True).sturdy()
    bout.gm("KeepCreatures", creatures=LURKER).gm(
        "Spawn", creature="lurker", where="D2", stance="attacks"
    )
    told = bout.sturdy().attack().lines
    for _ in range(16):
        told += bout.end_round().lines
    assert all(name in told.lower() for name in ("bite", "tail", "marsh gas"))


def test_a_creature_on_the_map_is_not_changed_by_its_bestiary():
    bout = Bout({}, {"B2": "fighter"}, gm=True).gm("KeepCreatures", creatures=LURKER)
    bout.gm("Spawn", creature="bog lurker", where="R9", hidden=True).gm("DropCreature", name="bog")
    (lurker,) = (one for one in bout.game.world.creatures.values() if one.is_monster)
    assert health(lurker) == 68 and not bout.game.table.bestiary
