"""Each kind, modifier and trigger changes play."""

import pytest

from engine.game import Game
from engine.model import events
from tests.support.delve import damage, run, wait
from tests.support.fights import arena, end_round, tough
from tests.support.gm import Run
from tests.support.play import at
from tests.support.traps import CORRIDOR, PORCH, bare, fired, frail, known, laid, overlook, walk

SEEDS = [str(n) for n in range(24)]
SURE = "ranged 3, never miss"


def times(trial):
    return sum(bool(trial(seed)) for seed in SEEDS)


@pytest.mark.parametrize(
    ("design", "defence", "harm"),
    [
        ("pit 12 m", "reflex", None),
        ("ranged 5", "armour", "piercing"),
        ("melee 5", "armour", "slashing"),
        ("magic device 5 cold", "reflex", "cold"),
        ("spell rebuke", "will", "radiant"),
    ],
)
def test_each_kind_attacks_in_its_own_way(design, defence, harm):
    party = walk(laid(f"{design}, attack +20"), "K1")
    assert party.cell() == "H1" and party.told(events.Saved)[0].defence == defence
    assert party.told(events.Hurt)[0].kind == harm and damage(party) > 0
    assert bool(party.told(events.Fell)) == design.startswith("pit")


def test_spikes_attack_only_those_who_fall():
    counts, dodged = set(), 0
    for seed in SEEDS:
        party = walk(laid("spiked pit, attack -8", cell="B1", seed=seed), "K1")
        spikes = sum(saved.defence == "armour" for saved in party.told(events.Saved))
        counts |= {spikes} if party.told(events.Fell) else set()
        dodged += not party.told(events.Fell)
        assert party.told(events.Fell) or not spikes
    assert dodged and counts == {1, 2, 3, 4}


@pytest.mark.parametrize(
    ("design", "condition"),
    [
        ("adder venom", "envenomed"), ("widow's milk", "poisoned"), ("nettle oil", "poisoned"),
        ("stillwort", "held"), ("poppy smoke", "asleep"), ("lime dust", "blinded"),
        ("melee 1, adder venom", "envenomed"),
    ],
)  # fmt: skip
def test_each_poison_takes_hold(design, condition):
    parties = (
        walk(frail(laid(f"{design}, never miss", cell="B1", seed=seed)), "K1") for seed in SEEDS
    )
    assert any(a.condition == condition for p in parties for a in p.told(events.Afflicted))


def test_a_needle_that_misses_delivers_no_poison():
    party = walk(laid("adder venom, attack -20"), "K1")
    assert [saved.defence for saved in party.told(events.Saved)] == ["armour"]


def test_spikes_that_all_miss_deliver_no_poison():
    missed = 0
    for seed in SEEDS[:12]:
        saves = walk(laid("spiked pit, adder venom, never miss", cell="B1", seed=seed), "C1").told(
            events.Saved
        )
        wounded = any(not saved.passed for saved in saves if saved.defence == "armour")
        assert (saves[-1].defence == "fortitude") == wounded
        missed += not wounded
    assert 0 < missed < 12


def test_each_grade_is_harder_to_find():
    def finds(grade):
        def trial(seed):
            party = laid(f"pit{grade}", "thief", cell="C1", seed=seed)
            return known(run(party, "Search"))

        return times(trial)

    found = [finds(g) for g in (", easy to find", "", ", hard to find", ", very hard to find")]
    assert found == sorted(set(found), reverse=True)


def test_each_grade_is_harder_to_disarm():
    def disarms(grade):
        def trial(seed):
            party = run(laid(f"pit{grade}", "thief", cell="C1", seed=seed), "Search", thorough=True)
            return run(party, "Disarm").told(events.Tried)[0].passed

        return times(trial)

    done = [
        disarms(g) for g in (", easy to disarm", "", ", hard to disarm", ", very hard to disarm")
    ]
    assert done == sorted(set(done), reverse=True)


def test_attack_modifiers_change_how_often_it_hits():
    def hits(aim):
        return times(lambda seed: damage(walk(laid(f"ranged 3{aim}", cell="B1", seed=seed), "C1")))

    assert hits(", attack -10") < hits("") < hits(", attack +5") <= hits(", never miss") == 24
    assert not walk(laid(SURE), "K1").told(events.Saved)


def test_liquid_can_drown():
    parties = [
        walk(frail(laid("ranged 1, never miss, liquid", cell="B1", seed=s)), "C1") for s in SEEDS
    ]
    worst = [max((f.level for f in p.told(events.Fatigued)), default=0) for p in parties]
    assert min(worst) <= 1 and max(worst) == 5
    assert any(party.told(events.Died) for party in parties)


def test_multiple_targets_catches_those_nearby():
    def hurt(design):
        party = walk(laid(design, "fighter", "cleric", "thief", "mage", cell="L1"), "P1")
        return len(party.told(events.Hurt))

    assert [
        hurt(SURE + more) for more in ("", ", multiple targets 1.5 m", ", multiple targets")
    ] == [1, 2, 3]


def test_a_delay_warns_and_then_strikes_whoever_is_there():
    design = f"{SURE}, onset delay 2 rounds"
    stays, leaves = (walk(laid(design), "K1") for _ in range(2))
    assert stays.told(events.TrapStirred) and not damage(stays) and not known(stays)
    stays.game = Game.load(stays.game.adventure, stays.game.save())
    assert not damage(wait(stays, 11.9)) and damage(wait(stays, 0.1)) == 3
    leaves.move("K1")
    assert not damage(leaves) and not leaves.told(events.TrapStruck)[0].hit
    assert (leaves.character().sheet.xp, stays.character().sheet.xp) == (8 * 120 // 2, 0)


def test_a_delayed_blow_breaks_off_a_search():
    party = walk(laid(f"{SURE}, onset delay"), "K1")
    before = party.game.world.clock
    assert damage(run(party, "Search")) == 3 and party.game.world.clock == before + 6000


def test_proximity_goes_off_at_a_distance_and_not_through_a_wall():
    assert walk(laid(f"{SURE}, proximity 4.5 m"), "K1").cell() == "E1"
    walled = f"{CORRIDOR}\n.{'#' * 19}\n{'.' * 20}"
    assert not damage(walk(laid(f"{SURE}, proximity 4.5 m", cell="H3", drawing=walled), "K1"))


@pytest.mark.parametrize(
    ("sensor", "caught"), [("standard", True), ("large", False), ("human", True), ("elf", False)]
)
def test_proximity_can_be_choosy(sensor, caught):
    party = laid(f"magic device 3, never miss, proximity {sensor}")
    party.character().sheet.ancestry = "human"
    assert bool(damage(walk(party, "K1"))) == caught


def test_a_proximity_trap_is_found_avoided_and_disarmed_from_the_edge_of_its_field():
    hall = "\n".join([CORRIDOR, *["." * 20] * 4])
    party = laid(f"{SURE}, proximity 3 m", "thief", cell="F1", drawing=hall, light="normal")
    assert at("D1") in run(party, "Search", thorough=True).chart().dangers
    assert party.move("K1").cell() == "K1" and not damage(party)
    party.character().sheet.rank = 30
    assert not known(run(party, "Disarm")).live and not damage(party) and not party.chart().dangers


def test_sound_hears_footsteps_in_the_dark_and_stealth_helps():
    def heard(who):
        def trial(seed):
            party = laid(f"{SURE}, sound", who, cell="D1", seed=seed).put_out_lights()
            party.character().sheet.rank = 10
            return damage(party.move("B1"))

        return times(trial)

    assert heard("thief") < heard("fighter") and heard("fighter") >= 18
    assert not damage(walk(laid(f"{SURE}, sound", cell="P1"), "H1"))


def test_a_noise_beyond_its_reach_wastes_a_sound_trap():
    party = laid("melee 3, sound", cell="H1", drawing="@..+.......", light="normal").move("C1")
    party.door("open")
    assert not party.told(events.TrapStruck)[0].hit and not known(party).live
    assert not damage(walk(party, "J1"))


def test_a_trap_that_goes_off_unseen_tells_nothing():
    drawing = "@.+..#\n####.#\n####.#"
    party = laid("melee 3, sound", cell="E3", drawing=drawing).move("B1").door("open")
    empty = bare(drawing).move("B1").door("open")
    assert party.level().overlay.harmless == ["t1"] and party.cards == empty.cards


@pytest.mark.parametrize(
    ("eye", "lit", "cell"),
    [("basic visual", True, "P1"), ("visual", True, "F1"), ("advanced visual", True, "F1"),
     ("basic visual", False, "T1"), ("visual", False, "T1"), ("advanced visual", False, "F1")],
)  # fmt: skip
def test_each_eye_sees_as_far_as_it_should(eye, lit, cell):
    party = laid(f"{SURE}, {eye}", cell="R1")
    assert walk(party if lit else party.put_out_lights(), "T1").cell() == cell


def test_a_sensor_rolls_once_a_round_and_ignores_those_who_keep_still():
    party = laid(f"{SURE}, visual, automatic reset", cell="T1")
    assert damage(walk(party, "K1")) == 3
    assert damage(run(party, "Rest")) == 3 and damage(party.move("west 1").move("east 1")) == 6
    # A step over known ground takes a third of a round.
    assert damage(party.move("west 1").move("east 1")) == 6


def test_touch_is_set_off_by_a_chest_or_a_door_and_not_by_passing():
    chest = {"name": "chest", "at": "C1", "treasure": {"coins": {"gold": 5}}}
    party = laid(f"{SURE}, touch", cell="C1", features=[chest])
    assert not damage(walk(party, "D1")) and damage(run(party, "Take")) == 3
    legend = {"D": {"door": "door", "locked": True}}
    party = laid(f"{SURE}, touch", cell="D1", drawing="@..D...", legend=legend)
    assert not damage(party.move("C1")) and damage(party.move("east")) == 3


def test_a_timed_trap_keeps_its_beat_with_nobody_on_it():
    party = laid(f"{SURE}, timed 10 rounds", cell="C1")
    party.move("B1")
    assert not wait(party, 60).told(events.TrapStruck)[0].hit and known(party).live
    assert party.character().sheet.xp == 0 and not damage(party.move("C1"))
    assert damage(run(party, "Rest")) == 3 and party.game.world.clock % 60_000 == 0
    assert damage(run(party, "Rest")) == 6 and party.character().sheet.xp == 0


def test_nobody_is_held_asleep_for_ever_by_a_timed_trap():
    party = laid("poppy smoke, never miss, timed 1 round", cell="B1").move("B1")
    assert "asleep" in party.character().conditions
    assert not run(party, "Rest").character().conditions


def fight(design, cell):
    traps = [{"name": "trap", "at": cell, "design": f"{SURE}, {design}"}]
    return overlook(tough(arena({"T9": "zombie"}, traps=traps)))


@pytest.mark.parametrize("design", ["location", "proximity", "basic visual"])
def test_a_step_in_a_fight_sets_it_off(design):
    party = fight(design, "E1")
    assert not damage(end_round(party)) and damage(party.move("E1")) == 3


@pytest.mark.parametrize(
    ("design", "cell"), [("sound", "F1"), ("visual", "K1"), ("timed 1 round", "A1")]
)
def test_standing_and_fighting_sets_it_off_each_round(design, cell):
    party = fight(f"{design}, automatic reset", cell)
    end_round(party)
    first = damage(party)
    assert first == 3 and damage(end_round(party)) == 6


def test_a_delay_in_a_fight_leaves_a_turn_to_get_clear():
    party = fight("onset delay 2 rounds", "B1").move("B1")
    assert not damage(end_round(party))
    assert fired(end_round(party.move("D1")).events) and not damage(party)


@pytest.mark.parametrize("design", ["proximity 3 m", "sound", "visual", "timed", "onset delay"])
def test_under_own_rules_it_stops_for_the_gm_and_rolls_nothing(design):
    traps = [{"name": "trap", "at": "P1", "design": f"{SURE}, {design}"}]
    party = Run("fighter", drawing=CORRIDOR, rooms=PORCH, own=True, traps=traps)
    dice = dict(party.game.world.dice)
    party.move("T1")
    assert [hold.trap for hold in party.game.world.holds] == ["t1"] and not known(party)
    assert party.game.world.dice == dice and not fired(party.events)
    assert party.gm("Next", spring=True).told(events.TrapSprung)


@pytest.mark.parametrize("design", ["proximity", "sound", "basic visual", "timed", "hidden lock"])
def test_an_unperceived_trap_shows_nothing(design):
    drawing = "@.....\n.#####\n.#....\n....##"
    party = laid(f"{SURE}, {design}", cell="F3", drawing=drawing)
    empty = bare(drawing)
    for cell in ("E1", "A2"):
        assert party.move(cell).cards == empty.move(cell).cards
    assert run(party, "Rest").cards == run(empty, "Rest").cards
