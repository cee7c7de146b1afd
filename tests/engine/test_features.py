import pytest

from engine.catalog.tables import terrains
from engine.content.loading import load
from engine.model import edicts, events
from engine.queries.fights.targeting import Angles
from engine.queries.movement.footing import footing_for, spot_of
from tests.support.delve import count, give, run, share, verbs
from tests.support.fights import arena, attack, end_round, tough
from tests.support.house import HOUSE
from tests.support.play import Party, at, document, level
from tests.support.wilds import hardy, in_a_room, linger, lost, pave

# Times the cost of a step, the penalty on physical checks, cover and concealment.
GROUND = {
    "dense_rubble": (2, -4, 0, 0), "loose_stones": (1, -2, 0, 0), "slick_floor": (1, -2, 0, 0),
    "slippery_floor": (2, -4, 0, 0), "steep_slope": (2, -2, 0, 0), "young_tree": (2, 0, -2, 0),
    "heavy_undergrowth": (4, -4, 0, -4), "light_undergrowth": (2, -2, 0, -2),
    "uneven_ground": (1, -2, 0, 0), "broken_ground": (2, -4, 0, 0), "mud": (2, -2, 0, 0),
    "deep_mud": (4, -4, -2, 0), "waist_deep_water": (4, -4, -2, 0), "rope_bridge": (2, 0, 0, 0),
    "natural_floor": (2, 0, 0, 0), "ramp": (1.5, 0, 0, 0), "steep_stairs": (2, 0, 0, 0),
    "spiral_stairs": (1.5, 0, -2, 0), "snowdrift": (2, 0, 0, 0),
}  # fmt: skip


def edges(party, weapon=1):
    user, target = party.character(), party.foes[0]
    power = HOUSE.weapons(user)[weapon]
    found = Angles(party.game, user, [target]).situation(power, user.cell, spot_of(user), target)
    return HOUSE.edges(user, power, target, found)


@pytest.mark.parametrize("terrain", GROUND)
def test_ground_has_its_cost_penalty_cover_and_concealment(terrain):
    party = pave(arena({"E1": "zombie"}, "A1", "cleric"), terrain, "B1", "E1")
    going = footing_for(party.game, party.character()).step(at("A1"), at("B1")).cost / 1.5
    shot = edges(party)
    walker = pave(in_a_room(), terrain, "B1").move("east 1").character()
    found = going, HOUSE.stat(walker, "physical"), shot.get("cover", 0), shot.get("concealment", 0)
    assert found == GROUND[terrain]


@pytest.mark.parametrize(
    ("terrain", "cover"),
    [("stalagmite", -2), ("statue", -2), ("great_tree", -4), ("arrow_slit", -4), ("chasm", None)],
)
def test_things_give_cover_to_whoever_is_behind_them(terrain, cover):
    assert edges(pave(arena({"E1": "zombie"}), terrain, "D1")).get("cover") == cover


@pytest.mark.parametrize(
    ("terrain", "edge"),
    [
        ("sparse_canopy", ("concealment", -2)),
        ("dense_canopy", ("concealment", -4)),
        ("tapestry", ("unseen", -5)),
    ],
)
def test_leaves_and_cloth_conceal(terrain, edge):
    assert edge in edges(pave(arena({"E1": "zombie"}), terrain, "E1")).items()


def test_the_small_have_good_cover_in_deep_mud():
    assert edges(pave(arena({"E1": "goblin"}), "deep_mud", "E1"))["cover"] == -4


@pytest.mark.parametrize("terrain", ["gentle_slope", "ramp", "spiral_stairs"])
def test_a_slope_or_stair_is_worth_one_to_strike_down_from(terrain):
    assert edges(pave(arena({"C1": "zombie"}), terrain, "B1").move("B1"), 0)["higher"] == 1


def slips(terrain, to):
    def trial(seed):
        party = pave(
            arena({"T9": "zombie"}, seed=seed),
            terrain,
            *(f"{c}{n}" for c in "BCDEFGHIJKLMNOP" for n in range(1, 10)),
        )
        return any(getattr(r.event, "task", "") == "balance" for r in party.move(to).records)

    return sum(trial(str(n)) for n in range(20))


@pytest.mark.parametrize("terrain", ["hewn_floor", "uneven_flagstones"])
def test_running_on_a_rough_floor_takes_balance(terrain):
    assert slips(terrain, "F1") == 0 < slips(terrain, "P1")


def test_slippery_ground_takes_balance_at_a_walk_and_ice_at_a_jog():
    assert (
        slips("slippery_floor", "B1") and slips("thick_ice", "J1") and not slips("thick_ice", "C1")
    )


def test_a_blow_on_steep_stairs_may_end_in_a_fall():
    def falls(seed):
        party = pave(tough(arena({"B1": "zombie"}, seed=seed)), "steep_stairs", "A1")
        return any(isinstance(r.event, events.Fell) for r in attack(party).records)

    assert 0.25 < share(falls) < 0.6


@pytest.mark.parametrize(
    ("terrain", "low", "high"),
    [
        ("stalagmite", 0.25, 0.55),
        ("great_tree", 0.5, 0.8),
        ("dense_canopy", 0.5, 0.8),
        ("table", 1, 1),
    ],
)
def test_climbing_has_its_difficulty(terrain, low, high):
    def climbs(seed):
        party = pave(
            arena(
                {"T9": "zombie"},
                drawing="@" + "." * 19 + "\n" + "\n".join(["#" + "#." + "." * 17] * 8),
                seed=seed,
            ),
            terrain,
            "B1",
        )
        return party.move("C1" if terrains()[terrain].narrow else "B1").cell() != "A1"

    assert low <= share(climbs) <= high


@pytest.mark.parametrize("terrain", ["young_tree", "tapestry", "rough_stone", "reinforced_wall"])
def test_what_is_beside_or_over_one_can_be_climbed(terrain):
    party = pave(arena({"T9": "zombie"}), terrain, "B1" if terrains()[terrain].wall else "A1")
    party.character().sheet.abilities["strength"] = 90
    assert run(party, "Maneuver", kind="climb").character().elevation == 3


def test_harder_things_take_longer_to_break_and_a_warded_wall_never_gives():
    def seconds(terrain):
        party, total = pave(in_a_room(), terrain, "B2"), 0
        while party.level().terrain(at("B2")).id == terrain:
            total += run(hardy(party), "Break", where="B2").told(events.Hacked)[0].seconds
        return total

    times = [
        seconds(t)
        for t in ("tapestry", "young_tree", "stone_wall", "reinforced_wall", "rough_stone")
    ]
    assert times == sorted(times) and times[0] <= 12 and times[-1] > 1000
    warded = pave(in_a_room(), "warded_wall", "B2")
    assert warded.refusal(run, warded, "Break", where="B2").code == "too_hard"


def test_rubble_is_cleared_by_weight_and_twice_as_fast_with_a_pick():
    def seconds(calling):
        party = pave(in_a_room(calling), "dense_rubble", "B1")
        assert "break" in verbs(party)
        return run(party, "Break", where="B1").told(events.Hacked)[0].seconds, party

    (with_pick, party), (without, _) = seconds("fighter"), seconds("mage")
    assert (with_pick, without) == (94, 334) and party.level().terrain(
        at("B1")
    ).id == "cracked_floor"


def test_a_rope_bridge_is_cut_a_rope_at_a_time():
    party = pave(tough(arena({"D1": "ogre"})), "rope_bridge", "B1", "C1", "D1")
    party.character().sheet.abilities["strength"] = 60
    party.foes[0].conditions.append("held")
    assert run(party, "Break", where="B1").level().terrain(at("D1")).id == "frayed_bridge"
    told = [r.event for r in run(party, "Break", where="B1").records]
    assert party.level().terrain(at("D1")).id == "chasm"
    assert events.Fell(name=party.foes[0].name, metres=12) in told


def test_a_rope_that_parts_tips_some_off():
    def tipped(seed):
        party = pave(hardy(in_a_room(seed=seed)), "rope_bridge", "B1").move("east 1")
        party.game.table.gms = [9]
        return party.do(edicts.Paint(user=9, where="B1", terrain="frayed_bridge")).told(events.Fell)

    assert 0.6 < share(tipped) < 0.9


@pytest.mark.parametrize(
    ("terrain", "kind"),
    [("chasm", None), ("acid_pool", "acid"), ("boiling_water", "fire"), ("lava", "fire")],
)
def test_what_one_can_be_pushed_into(terrain, kind):
    party = pave(tough(arena({"B1": "zombie"})), terrain, "C1")
    party.character().sheet.abilities["strength"] = 90
    blows = [
        r.event
        for r in run(party, "Maneuver", kind="bash").records
        if isinstance(r.event, events.Hurt)
    ]
    assert blows[1].kind == kind and blows[1].amount >= 4
    assert (terrain == "lava") == any(blow.cause == "clinging_lava" for blow in blows)


def test_a_wall_shifts_and_a_lift_takes_its_time():
    party = in_a_room(
        triggers={"at": "B1", "effects": {"terrain": "stone wall", "at": ["D1", "B1"]}}
    )
    assert party.move("east 1").told(events.Reshaped)
    assert [party.level().terrain(at(cell)).wall for cell in ("B1", "D1")] == [False, True]

    def trip(kind):
        levels = (level("@d", legend={"d": f"{kind} down"}), level("u", legend={"u": f"{kind} up"}))
        party = Party(load(document(*levels)).adventure)
        return (
            party.game.world.clock
            if party.character().level == "main:2"
            else party.move(1).game.world.clock
        )

    assert trip("lift") - trip("stairs") == 24_000 and trip("ladder") - trip("stairs") == 6000


def planar(plane, far=".O...", *classes, **fields):
    def portal(number, cell):
        return {
            "O": {"terrain": "crystal portal", "to": {"level": number, "at": cell}},
            "v": "open air",
        }

    home = level("@.O\n...", legend=portal(2, "B1"), light="normal", **fields)
    party = Party(
        load(
            document(
                home,
                level(
                    far + "\n" + far.replace("O", "."),
                    legend=portal(1, "C1"),
                    plane=plane,
                    light="normal",
                ),
            )
        ).adventure,
        *classes,
    )
    return party.move(next(way.number for way in party.view().exits if way.kind == "down"))


def test_an_elemental_plane_has_no_down():
    party = planar("air", ".Ovv.")
    assert party.told(events.LevelEntered)[0].plane == "air"
    assert party.move("E1").cell() == "E1" and "tumbling" in party.character().conditions
    assert lost(linger(hardy(party), 10 * 3600), "power", "raw_element")
    assert "underwater" in planar("water").character().exposed
    assert "burning_heat" in planar("fire").character().exposed


def test_a_portal_needs_some_magic():
    assert planar("air", magic="very low").told(events.StairsEnded)[0].dead_portal


def test_astral_travel_leaves_the_body_behind():
    party = planar("astral")
    assert party.character().shell.level == "main:1" and "astral" in party.character().conditions
    give(party, "healing_potion").character().lost["health"] = 5
    party.move(next(way.number for way in party.view().exits if way.kind == "down"))
    one = party.character()
    assert (one.level, one.shell, one.lost.get("health"), count(party, "healing_potion")) == (
        "main:1",
        None,
        None,
        0,
    )


def test_one_who_falls_on_the_astral_plane_wakes_in_their_body():
    party = planar("astral")
    party.level().set_terrain(party.character().cell, "stone_floor")
    party.character().conditions.append("molten")
    linger(party.move("south 1"), 6)
    assert party.character().level == "main:1" and HOUSE.left(party.character(), "power") == 0


def test_the_ethereal_are_seen_pass_through_walls_and_feel_only_energy():
    party = tough(arena({"B1": "pale_walker"}, "A1 A2", "fighter", "mage"))
    party.character().sheet.abilities["strength"] = 90
    assert party.view().monsters and not attack(party).foes[0].lost
    assert run(party, "Cast", 2, spell="force dart").foes[0].lost["health"]
    walled = tough(arena({"A3": "pale_walker"}, drawing="@.\n##\n.."))
    walled.game.world.bands["foes"].goal = at("A1")
    assert end_round(walled).foes[0].cell == at("B1")


def test_an_ethereal_character_drifts_through_a_wall():
    party = in_a_room(drawing="@.##..\n######")
    assert party.refusal(run, party, "Drift", towards="east").code == "not_ethereal"
    run(give(party, "ether_potion"), "UseItem", item="ether")
    assert not run(party, "Drift", towards="south").told(events.Drifted)[0].through
    assert "drift" in verbs(party) and run(party, "Drift", towards="east").cell() == "E1"
