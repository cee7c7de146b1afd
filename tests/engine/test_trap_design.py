import pytest

from engine.catalog.goods import item_kinds
from engine.catalog.trap_design import built, experience, split_design
from engine.catalog.trap_parts import BadDesign, trap_parts, trap_spells


def design(text):
    return built(split_design([text]))


# Each is worked out by hand from the rules' table, on a base of level 3 and 300 gold.
@pytest.mark.parametrize(
    ("part", "level", "cost"),
    [
        ("easy to find", -1, -50), ("hard to find", 1, 100), ("very hard to find", 2, 200),
        ("easy to disable", -1, -50), ("hard to disable", 1, 100), ("very hard to disable", 2, 200),
        ("attack -5", -1, -250), ("attack -2", 0, -100), ("attack +5", 1, 500),
        ("attack +12", 2, 1200), ("never miss", 5, 1000), ("liquid", 5, 100),
        ("multiple targets", 1, 100), ("onset delay", 2, 100), ("location", 0, 0),
        ("proximity", 0, 100), ("sound", 1, 100), ("basic visual", 1, 200), ("visual", 1, 300),
        ("advanced visual", 2, 500), ("touch", 0, 0), ("timed, automatic reset", 0, 150),
        ("timed", 0, 150), ("no reset", 0, -50), ("repair reset", 0, -20), ("manual reset", 0, 0),
        ("automatic reset", 0, 50), ("lock", 0, 10), ("hidden switch", 0, 20),
        ("hidden lock", 0, 30), ("portable", 0, 600),
    ],
)  # fmt: skip
def test_what_each_part_adds(part, level, cost):
    trap = design(f"ranged 6d6, {part}")
    assert (trap["level"] - 3, trap["cost"] - 300) == (level, cost)


@pytest.mark.parametrize(
    ("text", "level", "cost", "find", "disarm"),
    [
        ("pit 6 m", 1, 100, 20, 20),
        ("pit 40 ft", 2, 200, 20, 20),
        ("pit 13 m", 3, 300, 20, 20),
        ("spiked pit 12 m", 3, 250, 20, 20),
        ("melee 2d6", 1, 100, 20, 20),
        ("melee 2d6+1", 2, 200, 20, 20),
        ("magic device 4d6", 2, 400, 25, 25),
        ("spell ember burst", 4, 400, 25, 25),
        ("spell frost lance", 3, 300, 25, 25),
        ("poison: widow's milk", 3, 300, 20, 20),
        # 3+1+2+1+5+1, and 300+50+200+100+100+100-20+20
        (
            "spiked pit 18 m, very hard to find, hard to disable, liquid, multiple targets, "
            "repair reset, hidden switch",
            13, 850, 30, 25,
        ),
        # 2+1-1+1+2+2, and 3 times 200+50-50+500+100+500+50+30
        (
            "ranged 4d6, adder venom, easy to find, attack +5, onset delay, advanced visual, "
            "automatic reset, hidden lock, portable",
            7, 4140, 15, 20,
        ),
        ("melee 1d4, easy to find, easy to disarm, no reset", 1, 10, 15, 15),
    ],
)  # fmt: skip
def test_sums(text, level, cost, find, disarm):
    trap = design(text)
    assert [trap[key] for key in ("level", "cost", "find", "disarm")] == [level, cost, find, disarm]
    assert experience(trap["level"]) == 120 * level


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("hard to find", "needs a kind"),
        ("pit, ranged", "both “pit trap” and “ranged trap”"),
        ("pit, hard to find, easy to find", "both “hard to find” and “easy to find”"),
        ("pit, liquid, liquid", "twice"),
        ("pit, never miss, attack +3", "both"),
        ("pit, portable", "carry a hole"),
        ("spell slumber, portable", "magic device"),
        ("melee, timed, no reset", "resets by itself"),
        ("melee, timed, onset delay", "longer time"),
        ("melee, timed, automatic reset 1 hour", "Leave out the reset's time"),
        ("melee, proximity 6 m", "reaches 1.5 m"),
        ("ranged, proximity undead", "only a magic trap"),
        ("ranged, poppy smoke", "inhaled"),
        ("pit, adder venom", "nothing to coat"),
        ("poison", "name the poison"),
        ("ranged, poison", "name the poison"),
        ("spell force dart, attack +5", "never misses"),
        ("spell mend", "no spell called “mend”"),
        ("spell flame fam", "Did you mean “flame fan”"),
        ("melee, portable, lock at C4", "carries its bypass"),
        ("ranged 99d6", "level 50"),
        ("ranged 1d4-9", "no damage"),
        ("ranged 2d6 3d6", "one too many"),
        ("ranged 2d6 fier", "Did you mean “fire”"),
        ("pit 6", "like “pit 6 m”"),
        ("pit 1 m", "from 3 to 120"),
        ("melee, timed 0 rounds", "from 1 round"),
        ("melee, attack +99", "from 1 to 20"),
        ("spikd pit 6 m", "Did you mean “spiked pit”"),
        ("pit, hard to fnid", "Did you mean “hard to find”"),
        ("banana", "/rules trap parts"),
        ("pit," + "liquid," * 30, "up to 13 parts"),
    ],
)
def test_a_design_that_cannot_work_is_refused_with_its_reason(text, said):
    with pytest.raises(BadDesign) as caught:
        design(text)
    assert said in str(caught.value)


def test_it_reads_what_people_type():
    plain = design("ranged 2d6+1 fire, adder venom, proximity 3 m, attack penalty 2, no reset")
    typed = design("Poison: Adder Venom; Ranged Weapon 2d6 + 1 fire damage,\nproximity 10ft, "
                   "attack −2, no-reset,")  # fmt: skip
    assert plain | {"design": ()} == typed | {"design": ()}


def test_every_example_and_spell_can_be_built():
    for row in trap_parts().values():
        kind = {"kind": "", "poison": ""}.get(row.group, "ranged, ")
        assert design(kind + row.example + " stillwort" * (row.id == "poison"))["level"] >= 1
    assert all(design(f"spell {name}")["effects"] for name in trap_spells())


def test_the_town_sells_portable_traps_at_their_cost():
    kits = [kind for kind in item_kinds().values() if kind.trap]
    assert len(kits) >= 3
    assert all(built(k.trap)["portable"] and built(k.trap)["cost"] == k.price for k in kits)
