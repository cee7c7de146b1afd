"""Jumping and climbing over obstacles between fights."""

import pytest

from bot.words.narration import narrate
from bot.words.places import exit_label
from bot.words.powers import maneuver_option
from bot.words.refusals import explain
from engine.content.audit.faults import audit
from engine.model import commands, edicts, events
from engine.queries.senses.perception import remember
from engine.views.menus import menu
from tests.support.fights import arena, end_round, put, tough
from tests.support.house import HOUSE
from tests.support.play import Party, adventure, at
from tests.support.rule_pages import look_up

FOUR = ("fighter", "thief", "cleric", "mage")
DIVIDED = "@..x..+.\n...x..#.\n...x..#."


def facing(obstacle, *classes, drawing=DIVIDED, rope=False, opening=None, **fields):
    content = adventure(drawing, light="normal", legend={"x": obstacle}, **fields)
    party = Party(content, *classes or ["fighter"], opening=opening)
    for member in party.game.world.party():
        member.pack.items = [item for item in member.pack.items if rope or item.kind != "rope"]
    return party.move("east 1")


def labels(party):
    return [exit_label(way) for way in party.view().exits]


def across(party, column="E"):
    return [one.cell[0] >= at(f"{column}1")[0] for one in party.game.world.party()]


@pytest.mark.parametrize(("obstacle", "rope", "label"), [
    ("chasm", False, "1 Jump the chasm east (12 m fall)"),
    ("chasm", True, "1 Jump the chasm east (roped)"),
    ("lava", False, "1 Jump the lava east (a slip could kill)"),
    ("fence", False, "1 Climb the fence east"),
    ("statue", False, "1 Climb the statue east (slow)"),
])  # fmt: skip
def test_an_obstacle_is_an_exit_that_names_its_risk(obstacle, rope, label):
    assert labels(facing(obstacle, rope=rope)) == [label]


@pytest.mark.parametrize("drawing", [
    "@..x..+.\n......#.", "@..xxx.+.", "@..x..",
], ids=["a way round", "too wide", "nothing beyond"])  # fmt: skip
def test_no_crossing_is_offered_needlessly(drawing):
    assert not [label for label in labels(facing("chasm", drawing=drawing)) if "Jump" in label]


def test_the_whole_party_crosses_in_one_tap_the_ablest_first_who_lends_a_hand(faces):
    faces.update({f"jump/pc{n}": [15] for n in range(1, 5)})
    party = facing("chasm", *FOUR).move(1)
    jumps = party.told(events.Tried)
    assert all(across(party)) and len(party.game.world.groups) == 1 and jumps[0].name == "P2"
    alone = {one.name: HOUSE.bonus(one, "balance") for one in party.game.world.party()}
    assert [jump.bonus - alone[jump.name] for jump in jumps] == [0, 2, 2, 2]


def test_a_bad_jump_is_a_fall_and_a_near_miss_is_tried_again(faces):
    faces["jump/pc1"] = [4, 1, 10]
    party = tough(facing("chasm")).move(1)
    assert party.told(events.Fell)[0].metres == 12 and party.character().lost["health"]
    assert len(party.told(events.Tried)) == 1 and all(across(party))


def test_a_rope_catches_whoever_jumps_short_and_helps_those_behind(faces):
    faces.update({"jump/pc2": [1, 10, 15], "jump/pc1": [15]})
    party = facing("chasm", "fighter", "thief", rope=True).move(1)
    assert all(across(party)) and not party.told(events.Fell)
    caught, _, helped = party.told(events.Tried)
    assert caught.task == "roped" and helped.bonus == HOUSE.bonus(party.character(), "balance") + 5


def test_a_party_that_all_fall_to_their_deaths_ends_cleanly(faces):
    faces["jump/pc1"] = [1, 2]
    assert facing("lava").move(1).game.table.ended


def test_the_helpless_are_handed_over():
    party = facing("fence", "fighter", "mage")
    party.character(2).conditions.append("unconscious")
    assert all(across(party.move(1)))


def test_the_way_back_is_an_exit_and_routes_use_a_crossing_once_it_is_made(faces):
    faces["jump/pc1"] = [15, 15]
    party = facing("chasm").move(1)
    assert labels(party)[-1] == "2 Jump the chasm west (12 m fall)"
    assert party.do(commands.GoToTown(user=1)).character().in_town


@pytest.mark.parametrize("to", ["F2", "east 1"])
def test_a_typed_move_climbs_unasked_and_asks_before_a_jump(faces, to):
    assert all(across(facing("fence").move("C1").move(to)))
    party, faces["jump/pc1"] = facing("chasm").move("C1"), [15]
    assert (
        explain(party.refusal(party.move, to)) == "That means jumping the chasm (12 m fall). Go on?"
    )
    assert all(across(party.do(commands.Move(user=1, to=to, dare=True))))


def test_a_crossing_that_was_left_behind_is_offered_from_afar():
    party = facing("fence", drawing="@..x..+.\n.#######\n........\n#######.").move("A3").move("H3")
    assert "Climb the fence at C1" in " ".join(labels(party.move("H4")))
    assert all(across(party.move(1))) and party.character().cell[1] == 0


def test_a_second_gap_is_reached_over_the_first():
    party = facing("fence", drawing="@..x..x..+.")
    assert party.move(1).move(1).character().cell[0] >= at("H1")[0]


def test_a_jump_that_risks_a_fall_needs_consent_by_post():
    party = facing("chasm", "fighter", "mage", opening=commands.Open(user=1, pace=3600))
    assert party.move(1).game.table.proposal.motion.kind == "jump" and not any(across(party))
    assert narrate(party.events) == ["**P1** proposes to jump the chasm east (12 m fall)."]


def test_under_a_gms_own_rules_a_jump_is_the_gms_to_rule_on():
    own = commands.Open(user=9, gm=True, rules="own")
    party = facing("chasm", opening=own).move(1)
    assert party.game.table.rulings[0].text == "jump the chasm" and not any(across(party))
    assert all(across(facing("fence", opening=own).move(1)))


@pytest.mark.parametrize("gap", ["chasm", "lava"])
@pytest.mark.parametrize("verdict", ["yes", "no"])
def test_a_gms_yes_to_a_jump_takes_the_party_over_with_no_roll(verdict, gap):
    party = facing(gap, opening=commands.Open(user=9, gm=True, rules="own")).move(1)
    party.do(edicts.Answer(user=9, number=0, verdict=verdict))
    assert across(party) == [verdict == "yes"] and not party.told(events.Tried)
    if verdict == "yes":
        assert not any(across(party.move("A1"))) and not party.told(events.Tried)


def test_a_yes_to_a_jump_moves_nobody_once_a_fight_has_begun():
    party = facing("chasm", opening=commands.Open(user=9, gm=True, rules="own")).move(1)
    party.do(edicts.SetFight(user=9, on=True)).do(edicts.Answer(user=9, number=0, verdict="yes"))
    assert party.told(events.Ruled) and not any(across(party))


@pytest.mark.parametrize("sluggish", ["acid_jelly", "zombie"])
def test_a_slow_monster_does_not_jump(faces, sluggish):
    party = tough(arena({"E1": sluggish}, "A1", drawing=DIVIDED, legend={"x": "chasm"}))
    faces[f"jump/{party.foes[0].id}"] = [20]
    assert not end_round(party).told(events.Leapt) and party.foes[0].cell[0] > at("D1")[0]


def test_a_monster_jumps_a_gap_that_it_cannot_walk_round(faces):
    party = tough(arena({"F1": "wolf"}, "B1", drawing=DIVIDED, legend={"x": "chasm"}))
    faces[f"jump/{party.foes[0].id}"] = [15]
    assert end_round(party).told(events.Leapt)[0].over and party.foes[0].cell[0] < at("D1")[0]


@pytest.mark.parametrize(("drawing", "reached"), [("@x1", True), ("@xxx1", False)])
def test_the_audit_counts_a_room_over_a_gap_as_reached(drawing, reached):
    content = adventure(drawing, legend={"x": "chasm"}, rooms={"1": "Ledge"})
    assert (audit(content) == []) == reached


def test_a_scout_is_asked_before_jumping_without_the_partys_rope(faces):
    party, faces["jump/pc2"] = facing("chasm", "fighter", "thief", rope=True), [15]
    for to in (1, "F2"):
        assert "(12 m fall)" in explain(party.refusal(party.move, to, user=2, alone=True))
    party.do(commands.Move(user=2, to="1", alone=True, dare=True))
    assert across(party) == [False, True] and "You jump the chasm." in narrate(party.events)


def test_a_typed_move_asks_again_about_a_jump_that_was_made_before(faces):
    faces["jump/pc1"] = [15] * 4
    party = facing("chasm").move(1)
    assert party.refusal(party.move, "A1").code == "jump"
    assert party.do(commands.Move(user=1, to="A1", dare=True)).cell() == "A1"
    assert facing("chasm", rope=True).move(1).move("A1").cell() == "A1"


@pytest.mark.parametrize("obstacle", ["lava", "open air"])
def test_the_way_to_town_stops_at_a_jump_that_could_kill(faces, obstacle):
    faces["jump/pc1"] = [15] * 2
    party = tough(facing(obstacle)).move(1).move("F3").do(commands.GoToTown(user=1))
    assert party.told(events.Stopped)[0].reason == "brink" and all(across(party))
    assert party.move(2).do(commands.GoToTown(user=1)).character().in_town


def test_climbing_one_way_from_a_cell_does_not_open_a_jump_another_way():
    legend = {"x": "fence", "v": "chasm"}
    party = Party(adventure("@.x.\n#v##\n#.##", light="normal", legend=legend), "fighter")
    party.move("D1").move("B1")
    assert party.refusal(party.move, "B3").code == "jump"


def test_a_pit_behind_a_door_is_jumped_from_the_doorway(faces):
    faces["jump/pc1"] = [15]
    party = facing("chasm", drawing="@..+x..+.\n...#x..#.").move(1)
    assert labels(party)[0] == "1 Jump the chasm east (12 m fall)"
    assert all(across(party.move(1), "F"))


def test_a_counted_move_goes_on_after_a_climb():
    assert facing("fence", drawing="@..x....\n...x....").move("C1").move("east 4").cell() == "G1"


def test_a_ducking_puts_out_a_torch_and_a_water_walker_needs_no_jump(faces):
    faces.update({"jump/pc1": [1, 10], "jump/pc2": [1, 10]})
    party = facing("deep water", "mage", "cleric")
    party.character(1).light = "torch"
    party.character(2).conditions.append("water_walking")
    party.move(1)
    assert [event.name for event in party.told(events.Tried)] == ["P1"] and all(across(party))
    assert party.told(events.Doused)[0].name == "P1"


@pytest.mark.parametrize(("landing", "times"), [(19, 0), (2, 1)])
def test_a_fall_on_a_walk_leaves_one_prone_once_unless_the_landing_is_soft(faces, landing, times):
    faces.update({"jump/pc1": [1, 10], "land/pc1": [landing]})
    party = tough(facing("chasm")).move(1)
    assert " ".join(narrate(party.events)).count("prone") == times


def test_a_fall_in_a_fight_is_not_told_as_prone_twice(faces):
    faces.update({"jump/pc1": [1, 10], "land/pc1": [2]})
    party = tough(arena({"F1": "zombie"}, "C2", drawing=DIVIDED, legend={"x": "chasm"}))
    party.do(commands.Maneuver(user=1, kind="jump", target="E2"))
    assert " ".join(narrate(party.events)).count("prone") == 1


def test_a_jump_away_from_a_foe_provokes_it():
    party = tough(arena({"A1": "orc"}, "B1"))
    party.do(commands.Maneuver(user=1, kind="jump", target="E1"))
    assert party.told(events.Struck)[0].target == "P1"


def test_nobody_jumps_out_of_deep_water():
    party = arena({"F1": "orc"}, "D3", drawing=DIVIDED, legend={"x": "deep water"})
    jump = commands.Maneuver(user=1, kind="jump", target="B3")
    assert party.refusal(party.do, jump).code == "cannot_jump"


def test_a_monster_that_jumps_onto_thin_ice_goes_through(faces):
    legend = {"x": "chasm", "i": "thin ice"}
    party = tough(arena({"F1": "ghoul"}, drawing="@.ix..\n..ix..", legend=legend))
    faces[f"jump/{party.foes[0].id}"] = [15]
    assert end_round(party).told(events.Leapt) and party.told(events.IceBroke)


def test_in_a_fight_a_wide_gap_is_on_the_menu_and_a_typed_move_asks_to_jump_it(faces):
    faces["jump/pc1"] = [19]
    party = arena({"H1": "zombie"}, "B1", drawing="@.xx....\n..xx....", legend={"x": "chasm"})
    choices = menu(party.game, 1, "maneuvers").choices
    assert [choice.target for choice in choices if choice.what == "jump"] == ["E1"]
    assert party.refusal(party.move, "E1").code == "jump"
    assert party.do(commands.Move(user=1, to="E1", dare=True)).cell() == "E1"


@pytest.mark.parametrize(("topic", "fact"), [
    ("chasm", "Can be jumped"), ("fence", "Can be climbed, to 1 m"),
    ("tapestry", "Can be climbed in a fight"), ("hanging rope bridge", "athletics against 15"),
    ("steep stairs", "Running or fighting"), ("ceiling", "half its height"),
])  # fmt: skip
def test_the_rules_say_how_ground_is_crossed(topic, fact):
    assert fact in look_up(HOUSE.catalog, topic)[0]


def test_the_menu_warns_that_a_jump_provokes():
    party = arena({"B2": "orc"}, "C2", drawing=DIVIDED, legend={"x": "chasm"})
    jumps = [each for each in menu(party.game, 1, "maneuvers").choices if each.what == "jump"]
    assert jumps and all("Risks 1 free blow" in maneuver_option(each)[1] for each in jumps)


def test_a_table_that_is_only_half_seen_is_not_offered_while_there_are_other_ways():
    rows = ["####.x..", "@....x..", *[".###.x.."] * 3, ".###....", ".#######"]
    party = facing("table", drawing="\n".join(rows))
    assert not [label for label in labels(party.move("C2")) if "Climb" in label]


def test_a_walk_goes_on_past_a_creature_that_stands_where_the_party_lands():
    party = facing("chasm", drawing="@..x....." + "\n...x....." * 3, rope=True)
    remember(party.level(), party.chart(), set(party.level().spec.cells()))
    put(party, "ogre", "E2", stance="friendly").label = "O1"
    band = party.game.world.bands["foes"]
    band.known = band.noticed = True
    assert party.do(commands.Move(user=1, to="I3", dare=True)).cell() == "I3"
