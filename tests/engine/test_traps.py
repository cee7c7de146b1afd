import pytest

from engine.content.loading import load
from engine.model import events
from tests.support.delve import damage, give, health, run, share, sprung, verbs, wait
from tests.support.play import Party, at, document, level, one_room


def test_a_trap_springs_two_times_in_six_and_otherwise_shows_nothing():
    def walk(seed, traps=({"name": "pit", "at": "E1:E2", "find": 40},)):
        return one_room("@.......\n........", seed=seed, traps=traps).move("H1")

    assert share(lambda seed: walk(seed).told(events.TrapSprung)) == pytest.approx(2 / 6, abs=0.1)
    seed = next(seed for seed in "abcdef" if not walk(seed).told(events.TrapSprung))
    assert walk(seed).cards == walk(seed, ()).cards


def test_one_victim_or_the_whole_party():
    one, all_ = (sprung({"damage": 3}, "fighter", "mage", affects=who) for who in ("one", "party"))
    assert [damage(one, 1), damage(one, 2), damage(all_, 1), damage(all_, 2)] == [3, 0, 3, 3]
    assert one.cell() == "E1" and one.character().sheet.xp == 0


def test_a_volley_rolls_damage_for_each_missile():
    amounts = {damage(sprung({"damage": 2, "volley": "1d3"}, seed=seed)) for seed in "abcdefghijkl"}
    assert amounts == {2, 4, 6}


@pytest.mark.parametrize(
    ("attack", "then", "lost", "poisoned"),
    [(30, "negates", 6, True), (-10, "negates", 0, False), (-10, "halves", 3, False)],
)
def test_a_save_negates_or_halves(attack, then, lost, poisoned):
    effects = [{"damage": 6}, {"condition": "poisoned", "lasts": "1 turn"}]
    party = sprung(effects, save={"defence": "reflex", "attack": attack, "then": then})
    assert (damage(party), "poisoned" in party.character().conditions) == (lost, poisoned)


def test_a_condition_lasts_exactly_its_time_and_hurts_on_schedule():
    party = sprung({"condition": "poisoned", "lasts": "2 turns"})
    assert wait(party, 1199.999).character().conditions == ["poisoned"] and damage(party) == 3
    assert wait(party, 0.001).character().conditions == [] and damage(party) == 4


def test_nobody_is_left_to_die_of_poison_in_their_sleep():
    party = sprung({"condition": "poisoned", "lasts": "1 hour"})
    assert party.refusal(run, party, "Rest", long=True).code == "someone_ailing"


def test_the_blinded_see_nothing_until_it_wears_off():
    party = sprung({"condition": "blinded", "lasts": "1 turn"})
    assert not party.sees("E1") and run(party, "Rest").sees("G1")


@pytest.mark.parametrize(
    ("rule", "metres", "least", "most"),
    [("1d6 per 3 m", 6, 1, 12), ("1d6 per 3 m", 2, 0, 0), ("1d10 + metres", 5, 4, 13),
     ("1d10 + metres", 2, 0, 0)],
)  # fmt: skip
def test_falling_under_both_rules(rule, metres, least, most):
    trap = {"name": "pit", "at": "B1", "find": 40, "springs": 6, "effects": {"fall": metres}}
    parties = (one_room("@.\n..", seed=str(n), traps=[trap]) for n in range(150))
    amounts = {damage(run(party, "ChangeSettings", falling=rule).move("B1")) for party in parties}
    assert (min(amounts), max(amounts)) == (least, most)


def test_prose_is_told_and_left_to_the_table():
    assert sprung({"prose": "Your hair turns white."}).told(events.Told)[0].text.endswith("white.")


def test_a_trap_is_spent_unless_it_resets():
    assert not sprung({"damage": 1}).chart().dangers
    assert sprung({"damage": 1}, resets=True).chart().dangers == {at("E1")}


def test_a_slide_splits_the_party_and_each_gets_a_card():
    slide = {"slide": {"level": 2, "at": "B1"}}
    trap = {"name": "chute", "at": "D1", "find": 40, "springs": 6, "effects": slide}
    content = load(document(level("@...\n....", traps=[trap]), level("...\n..."))).adventure
    party = Party(content, "fighter", "mage").move("D1")
    assert (party.character(1).level, party.character(2).level) == ("main:2", "main:1")
    assert len(party.cards) == 2 and party.sees("C2") and party.character(2).light


def test_death_drops_the_pack_and_the_player_is_back_at_once():
    party = sprung({"kill": True}, "fighter", "mage")
    assert party.told(events.Died) and not party.character(2).sheet.xp
    assert party.told(events.Joined)[0].heir and party.character().name == "P1 II"
    assert run(party, "Take", user=2).told(events.Looted)[0].goods.find("longsword")
    assert not party.told(events.Earned)


def test_when_everyone_dies_the_table_is_told_how_and_the_game_is_lost():
    party = sprung({"kill": True}, text="The roof drops.")
    assert party.told(events.TrapSprung) and party.told(events.Died) and not party.cards[0].party
    assert party.told(events.Ended)[0].defeated and party.game.table.ended


def test_a_blow_far_past_zero_kills_outright():
    assert sprung({"damage": 31}).character() and not sprung({"damage": 32}).character()


def test_the_dying_are_carried_tended_and_healed():
    party = sprung({"damage": 16}, "fighter", "cleric")
    assert party.character().conditions == ["dying"] and verbs(party)[0] == "tend"
    for long_work in ("Rest", "Search", "Disarm"):
        assert party.refusal(run, party, long_work).code == "someone_dying"
    assert party.refusal(run, party, "UseItem", item="bandage").code == "helpless"
    assert health(run(party, "UseItem", user=2, item="holy symbol", on="P1")) > 1
    assert party.character().conditions == [] and party.character(2).lost == {"power": 4}
    party = sprung({"damage": 16}, "fighter", "cleric")
    while not run(party, "Tend").told(events.Tried)[0].passed:
        pass
    assert health(party) == 1


def test_alone_the_dying_come_round_or_die_and_the_game_never_hangs():
    def survives(seed):
        party = sprung({"damage": 16}, seed=seed)
        assert verbs(party) == ["wait"] and party.refusal(party.move, "A1").code == "all_helpless"
        return run(party, "Rest").character()

    # Three successes before three failures, at 13 in 20 each.
    assert share(survives) == pytest.approx(0.765, abs=0.1)


@pytest.mark.parametrize(("levels", "state"), [(3, []), (4, ["unconscious"]), (5, None)])
def test_fatigue_knocks_out_at_four_and_kills_at_five(levels, state):
    character = sprung({"fatigue": levels}).character()
    assert (character and character.conditions) == state


def test_loss_past_the_last_stamina_comes_off_health():
    assert damage(sprung({"damage": 20, "pool": "stamina"})) == 3


def spotted(*classes, drawing="@.......\n........", **fields):
    trap = {"name": "pit", "at": "E1", "find": "6-in-6", "springs": 6, "effects": {"damage": 1}}
    return one_room(drawing, *classes, traps=[trap | fields]).move("H1")


def test_a_spotted_trap_stops_the_walk_is_marked_and_is_walked_round():
    party = spotted()
    assert party.told(events.Found) and party.cell() == "D1" and party.view().map.pins
    assert at("E1") not in party.move("H1").view().map.trail and not damage(party)


def test_where_there_is_no_way_round_the_leader_edges_past():
    party = spotted("thief", drawing="@.......\n..######")
    assert party.move("H1").told(events.Tried)[0].task == "edge past"


def test_the_best_hand_disarms_once_a_level_and_a_bad_slip_springs_it():
    party = run(spotted("fighter", "thief", disarm=1), "Disarm")
    assert party.told(events.Tried)[0].name == "P2" and party.told(events.Earned)
    assert not party.chart().dangers and not damage(party.move("E1"))
    party = run(spotted("thief", disarm=40, resets=True), "Disarm")
    assert party.told(events.TrapSprung) and party.refusal(run, party, "Disarm").code == "all_tried"


def test_a_treasure_trap_springs_on_opening_and_a_found_one_is_warned_of():
    def chest(find):
        trap = {"name": "needle", "find": find, "springs": 6, "effects": {"damage": 2}}
        box = {"name": "chest", "at": "C1", "treasure": {"coins": {"gold": 9}}, "trap": trap}
        return run(one_room("@.c\n...", legend={"c": "chest"}, features=[box]), "Take")

    party = chest(40)
    assert damage(party) == 2 and run(party, "Take").told(events.Looted)
    party = chest("6-in-6")
    assert not damage(party) and ("take", "trapped") in [
        (o.verb, o.what) for o in party.view().offers
    ]


def test_an_anchored_effect_stays_on_its_cell_lights_it_and_ends_on_time():
    party = give(one_room("@.......\n........"), "oil")
    run(party, "UseItem", item="oil", on="D1")
    assert list(party.game.world.anchored) == ["cell:main:1:3,0"]
    assert party.put_out_lights().sees("E1") and party.view().map.areas[0].label == "burning oil"
    assert damage(party.move("east 5")) and party.cell() == "D1"
    assert not wait(party, 300).game.world.anchored
