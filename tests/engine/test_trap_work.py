"""Resets, bypasses, portable traps, and the GM's."""

import pytest

from engine.dispatch import DISPATCH
from engine.mechanics.monsters.waking import go_and_look
from engine.mechanics.turn import Turn
from engine.model import events
from engine.views.gm import plan
from tests.support.delve import count, damage, give, run, verbs, wait
from tests.support.fights import arena, end_round, put, tough
from tests.support.gm import GM, Run
from tests.support.house import HOUSE
from tests.support.play import at
from tests.support.traps import CORRIDOR, PORCH, bare, fired, known, laid, walk

SURE = "ranged 3, never miss"


def work(party, action, **fields):
    return run(party, "WorkTrap", action=action, **fields)


def found(design, *classes, **fields):
    return run(laid(design, *classes, cell="D1", **fields), "Search", thorough=True)


def tread_again(party):
    """As clumsily as anyone could."""
    party.character().sheet.abilities["dexterity"] = -90
    return party.move("west 1").move("east 1")


@pytest.mark.parametrize(
    ("reset", "lost", "offered"),
    [("no", 3, False), ("repair", 3, True), ("manual", 3, True), ("automatic", 6, False)],
)
def test_only_an_automatic_reset_strikes_twice_and_being_struck_pays_nothing(reset, lost, offered):
    party = walk(laid(f"{SURE}, {reset} reset", "thief"), "K1")
    assert ("reset" in verbs(party)) == offered
    assert damage(tread_again(party)) == lost and party.character().sheet.xp == 0


def test_an_automatic_reset_can_take_its_time():
    party = walk(laid(f"{SURE}, automatic reset 1 minute"), "K1")
    assert damage(tread_again(party)) == 3 and damage(tread_again(wait(party, 60))) == 6


def test_a_repair_takes_a_thief_and_a_fifth_of_the_cost():
    party = walk(laid(f"{SURE}, repair reset"), "K1")
    assert (
        "reset" not in verbs(party) and party.refusal(work, party, "reset").code == "no_trap_hand"
    )
    party = walk(laid(f"{SURE}, repair reset", "thief"), "K1")
    party.character().pack.set_money(215_00)
    assert party.refusal(work, party, "reset").code == "too_dear"
    party.character().pack.set_money(216_00)
    before = party.game.world.clock
    assert known(work(party, "reset")).live and party.character().pack.copper == 0
    assert party.game.world.clock - before == 60 * 60_000


def lure(party, species, cell):
    monster = put(party, species, cell, stance="attacks")
    monster.might = 30
    band = party.game.world.bands["foes"]
    band.noticed = True
    go_and_look(party.game.world, band, party.character().cell)
    run(party, "Rest")
    for _ in range(4):
        if party.game.world.fight and not monster.lost.get("health"):
            end_round(party)
    return monster


def test_a_trap_that_the_party_resets_spares_it_and_catches_a_monster():
    party = work(walk(laid(SURE), "K1"), "reset")
    assert damage(tread_again(party)) == 3 and "disarm" not in verbs(party)
    assert lure(party.move("E1"), "zombie", "L1").lost["health"] > 0
    assert party.character().sheet.xp == 0


def test_a_hidden_switch_is_found_after_its_trap_and_turns_it_off():
    party = walk(laid(f"{SURE}, automatic reset, hidden switch at F1"), "K1")
    assert (
        "bypass" not in verbs(party) and party.refusal(work, party, "bypass").code == "no_trap_to"
    )
    assert run(party, "Search", thorough=True).told(events.BypassFound)[0].cell == at("F1")
    assert not known(work(party, "bypass")).live and party.cell() in ("F1", "G1")
    assert damage(party.move("K1")) == 3 and party.character().sheet.xp == 6 * 120 // 2


def test_a_bypass_earns_the_experience_and_leaves_the_trap_whole():
    party = work(found(f"{SURE}, no reset, hidden switch"), "bypass")
    assert party.character().sheet.xp == 6 * 120 and not damage(party)
    assert known(work(party, "reset")).ours


def test_a_plain_lock_is_seen_with_its_trap_and_a_hidden_one_is_not():
    plain, hidden = (
        walk(laid(f"{SURE}, automatic reset, {lock}", "thief"), "K1")
        for lock in ("lock", "hidden lock")
    )
    assert "bypass" in verbs(plain) and "bypass" not in verbs(hidden)
    assert "bypass" in verbs(run(hidden, "Search", thorough=True))


def test_an_ordinary_search_sometimes_finds_a_hidden_bypass():
    design = f"{SURE}, automatic reset, hidden switch"
    parties = (walk(laid(design, "thief", cell="B1", seed=str(n)), "C1") for n in range(20))
    assert 0 < sum(bool(run(p, "Search").told(events.BypassFound)) for p in parties) < 15


@pytest.mark.parametrize("lock", ["lock", "hidden lock"])
def test_a_lock_takes_a_thief_who_has_one_try_a_level(lock):
    party = found(f"{SURE}, {lock}")
    assert party.refusal(work, party, "bypass").code == "no_trap_hand"
    party = work(found(f"{SURE}, {lock}", "thief"), "bypass")
    assert known(party).live and not damage(party) and "bypass" not in verbs(party)
    party.character().sheet.rank = 40
    assert not known(work(party, "bypass")).live


def test_a_portable_trap_is_bought_set_sprung_packed_and_set_again():
    party = bare(CORRIDOR)
    party.character().in_town = True
    party.character().pack.set_money(150_00)
    run(party, "Buy", item="jaw trap").character().in_town = False
    assert "lay" in verbs(party.move("H1"))
    run(party, "UseItem", item="jaw trap").move("E1")
    assert not count(party, "jaw_trap") and not party.chart().dangers
    zombie = lure(party, "zombie", "L1")
    assert zombie.lost["health"] and not known(party, "set1").live
    zombie.might = 0.01
    while party.game.world.fight:
        run(party, "Attack")
        if party.game.world.fight:
            end_round(party)
    xp = party.character().sheet.xp
    assert count(work(party, "pack"), "jaw_trap") == 1
    assert not party.level().spec.traps and not party.chart().notes.traps
    assert (
        known(run(party, "UseItem", item="jaw trap"), "set2").live
        and party.character().sheet.xp == xp
    )


def test_one_that_cannot_be_reset_cannot_be_packed_and_two_do_not_share_a_cell():
    party = run(give(bare(), "spring_spike", count=2), "UseItem", item="spring spike")
    assert "pack" not in verbs(party)
    assert party.refusal(run, party, "UseItem", item="spring spike").code == "trap_in_the_way"


def test_a_dungeons_portable_trap_can_be_carried_off_once_it_is_harmless():
    party = found(f"{SURE}, proximity 3 m, hidden switch, portable")
    assert "pack" not in verbs(party)
    work(work(party, "bypass"), "pack")
    assert not known(party) and "pack" not in verbs(run(party, "Search", thorough=True))
    run(party.move("H1"), "UseItem", item="trap")
    assert party.level().spec.trap("set1").sensor.metres == 3
    assert lure(party.move("C1"), "zombie", "N1").lost["health"] > 0


def test_setting_one_in_a_fight_takes_the_whole_round():
    party = give(tough(arena({"T1": "zombie"})), "jaw_trap")
    party.character().effort.used = party.character().effort.used._replace(actions=1)
    assert party.refusal(run, party, "UseItem", item="jaw trap").code == "no_actions"
    assert HOUSE.actions_left(end_round(party).character()) == 3
    run(party, "UseItem", item="jaw trap")
    assert known(party, "set1").live and party.game.world.fight.round == 3


def crossing(species, item="jaw_trap", seed="test"):
    party = give(bare(CORRIDOR, seed=seed), item).move("H1")
    run(party, "UseItem", item=item.replace("_", " ")).move("E1")
    lure(party, species, "K1")
    return party


def test_whatever_flies_passes_over_and_a_monster_with_a_mind_may_spot_it():
    assert known(crossing("cave bat"), "set1").live
    missed = [known(crossing("orc", "spring_spike", str(n)), "set1").live for n in range(12)]
    assert True in missed and False in missed


def test_a_catch_out_of_sight_is_learnt_only_by_going_to_look():
    party = give(bare("@.......\n#######.\n........"), "jaw_trap")
    for cell in ("H1", "H3", "D3"):
        while party.cell() != cell:
            party.move({"H1": "east 1", "H3": "south 1", "D3": "west 1"}[cell])
    run(party, "UseItem", item="jaw trap").move("A1")
    zombie = put(party, "zombie", "A3", stance="attacks")
    zombie.might = 0.01
    go_and_look(party.game.world, party.game.world.bands["foes"], at("G3"))
    run(party, "Rest")
    assert not Turn(party.game, 1, DISPATCH).is_present(zombie) and party.character().sheet.xp == 0
    assert known(party, "set1").live and not fired(party.events)
    assert not known(party.move("E3"), "set1").live


def test_the_gm_lays_a_design_unseen_and_rearms_it():
    party = tough(Run("fighter", drawing=CORRIDOR, rooms=PORCH))
    assert not party.gm("SetTrap", where="C1", design=f"{SURE}, proximity 6 m").cards
    assert at("G1") in plan(party.game, GM).map.areas[0].cells and not party.view().map.areas
    assert damage(party.move("east 1")) == 3 and known(party, "gm1").name == "ranged trap"
    assert damage(party.gm("SetTrap", where="C1", rearm=True)) == 3
    assert damage(party.move("east 1")) == 6


@pytest.mark.parametrize(
    "fields",
    [{"design": "pit, portable"}, {"design": "melee, touch"}, {"design": "pit, lock at Z99"},
     {"design": "pit", "effect": "1d6"}, {"design": "pit", "rearm": True}],
)  # fmt: skip
def test_the_gm_is_refused_a_design_that_cannot_work_there(fields):
    assert (
        Run("fighter", drawing=CORRIDOR, rooms=PORCH).denied("SetTrap", where="E1", **fields)
        == "bad_design"
    )


def test_under_own_rules_working_a_trap_is_a_question_for_the_gm():
    party = give(Run("fighter", drawing=CORRIDOR, rooms=PORCH, own=True), "jaw_trap")
    assert party.refusal(run, party, "UseItem", item="jaw trap").code == "own_rules"
    assert work(party, "bypass").game.table.rulings
