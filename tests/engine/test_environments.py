import pytest

from engine.catalog.catalog import STANDARD
from engine.catalog.environments import Strike, environments
from engine.model import events
from engine.model.dungeon.zones import Zone
from engine.queries.fights.targeting import Angles
from engine.queries.movement.footing import spot_of
from engine.queries.movement.going import Going
from tests.support.delve import give, run, share, sprung
from tests.support.fights import arena, attack, end_round, put, tough
from tests.support.gm import Run
from tests.support.house import HOUSE
from tests.support.wilds import hardy, in_a_room, linger, lost, pave


def drag(game, one, cell, onto):
    going = Going(game, one)
    step = going.footing.step(cell, onto)
    price = step and going.price(cell, step)
    return price[0] / step.metres if price else 0


def lived_through(key):
    """All that could differ for a fighter who has spent a while in an environment."""
    party = hardy(in_a_room(environment=[key] if key else []))
    told, one = list(party.events), party.character()
    rows = environments()[key].exposures if key else ()
    one.conditions += ["mired"] * (key == "mire") + ["buried"] * (key == "burial")
    waited = 12 * min((row.every for row in rows if not row.tactical), default=1)
    one.pack.items = [item for item in one.pack.items if item.kind != "rations" or waited < 9e4]
    harms = (events.Hurt, events.Afflicted, events.Drained, events.Recovered, events.Fell)
    told += linger(party, min(waited, 4 * 86400)).events if rows else []
    blamed = [e for e in told if isinstance(e, harms) and getattr(e, "cause", key) == key]
    if party.character() is None:
        return blamed
    stats = {name: HOUSE.stat(one, name) for row in environments().values() for name in row.grants}
    going = drag(party.game, one, (1, 1), (2, 1))
    return blamed, stats, party.knows("T1"), going, sorted(one.conditions)


@pytest.mark.parametrize("key", [key for key in environments() if key != "one_rope"])
def test_every_environment_changes_play(key):
    assert lived_through(key) != lived_through("")


@pytest.mark.parametrize(
    ("degrees", "band"),
    [
        (-60, "unearthly_cold"), (-40, "extreme_cold"), (-20, "severe_cold"), (0, "cold"),
        (10, None), (31, None), (35, "heat"), (50, "severe_heat"), (70, "extreme_heat"),
        (90, "unearthly_heat"), (100, "burning_heat"),
    ],
)  # fmt: skip
def test_the_temperature_chooses_its_band(degrees, band):
    assert list(in_a_room(temperature=degrees).character().exposed) == [band] * bool(band)


def test_wind_makes_cold_worse_and_leaves_mild_air_alone():
    assert (
        "severe_cold" in in_a_room(temperature=-15, environment="severe wind").character().exposed
    )
    assert "cold" not in in_a_room(temperature=10, environment="hurricane").character().exposed


@pytest.mark.parametrize(
    ("margin", "grade"),
    [(0, "S"), (4, "S"), (5, "S"), (10, "ES"), (19, "ES"), (20, "CS"), (-1, "F"), (-20, "F")],
)
def test_a_grade_with_no_entry_uses_the_nearest_milder_one(margin, grade):
    blow = Strike(attack=0, **{name: {"prose": name} for name in ("S", "ES", "CS", "F")})
    assert blow.result(margin)[0][0].prose == grade


def strikes_in(party, key, seconds):
    return linger(hardy(party), seconds).character().exposed[key]


def test_cold_strikes_by_its_interval_which_clothes_and_water_change():
    assert strikes_in(in_a_room(temperature=-20), "severe_cold", 3600) == 6
    clothed = give(in_a_room(), "winter_clothes")
    clothed.character().pack.items[-1].worn = True
    clothed.level().set_zone("test", Zone(environment="severe_cold"))
    assert strikes_in(clothed.move("east 1"), "severe_cold", 3600) == 1
    wading = pave(in_a_room(temperature=2), "still_water", "B1").move("B1")
    assert strikes_in(wading, "cold", 300) == 5


def test_the_wet_are_struck_more_often():
    def struck(environment):
        return share(
            lambda seed: lost(
                linger(in_a_room(seed=seed, environment=environment), 3600), "stamina"
            )
        )

    assert struck(["cold"]) < 0.6 < 0.8 < struck(["cold", "rain"])


def test_what_the_environment_took_does_not_heal_until_one_is_out_of_it():
    party = in_a_room(zones={"environment": "severe cold", "at": "A1:C5"})
    while not party.character().taken.get("stamina"):
        linger(party, 600)
    taken = party.character().lost["stamina"]
    party.character().lost["stamina"] += 1
    assert run(party, "Rest").character().lost["stamina"] >= taken
    assert "stamina" not in run(party.move("H1"), "Rest").character().lost


def test_a_long_wait_stops_as_soon_as_the_place_draws_blood():
    party = run(in_a_room(temperature=120), "Rest")
    assert party.game.world.clock <= 12_000 and party.character().lost["health"] <= 12


@pytest.mark.parametrize(
    ("key", "last_clear", "last_seen", "sight"),
    [
        ("light_fog", 5, 13, -4),
        ("fog", 2, 6, -8),
        ("dense_fog", 0, 1, -12),
        ("whiteout", 0, 0, -20),
    ],
)
def test_the_four_grades_of_visibility(key, last_clear, last_seen, sight):
    party = in_a_room(environment=key)
    veils = [party.level().air.veil((0, 0), (x, 0)) for x in range(20)]
    assert (veils.count(0) - 1, sum(veil < 3 for veil in veils) - 1) == (last_clear, last_seen)
    assert party.view().map.in_sight((last_seen, 0))
    assert not party.view().map.in_sight((last_seen + 1, 0))
    assert HOUSE.stat(party.character(), "sight") == sight


def test_a_bank_of_smoke_hides_what_is_behind_it_and_is_drawn_and_walked_round():
    party = in_a_room(zones={"environment": "smoke", "at": "C1:K2"})
    assert party.sees("D1") and not party.sees("M1")
    assert [mark.label for mark in party.view().map.areas] == ["smoke"]
    party.move("A4").move("M4").move("M1").move("A1")
    assert party.cell() == "A1" and not party.character().taken


def edges(party, weapon=0, user=None, target=None):
    user, target = user or party.character(), target or party.foes[0]
    power = HOUSE.weapons(user)[weapon]
    found = Angles(party.game, user, [target]).situation(power, user.cell, spot_of(user), target)
    return party.game.rules.edges(user, power, target, found)


def fight(foe="zombie", cell="B1", *classes, **fields):
    return arena({cell: foe}, "A1", *classes, **fields)


def test_wind_spoils_shots_puts_out_flames_and_holds_back_those_who_walk_into_it():
    assert edges(fight(cell="D1", environment="severe wind"), 1)["wind"] == -4
    dark = in_a_room("fighter", "cleric", light="darkness", environment="severe wind")
    assert [one.light for one in dark.game.world.party()] == [None, "lantern"]
    assert not any(
        one.light
        for one in in_a_room(
            "cleric", "thief", light="darkness", environment="hurricane"
        ).game.world.party()
    )
    party = hardy(fight(cell="B2", zones={"environment": "hurricane", "towards": "west"}))
    party.move("south 1")
    assert any("windbound" in end_round(party).character().conditions for _ in range(8))
    assert drag(party.game, party.character(), (3, 3), (4, 3)) == 0
    assert drag(party.game, party.character(), (3, 3), (2, 3)) == 2  # for the flying debris


def test_a_large_flier_makes_a_wind():
    party = end_round(tough(fight("young_dragon", "C1")))
    assert any(isinstance(r.event, events.Surrounded) for r in party.records)


def test_gravity_changes_weight_range_and_falls():
    plain, heavy, low = (in_a_room(environment=e) for e in ([], "heavy gravity", "low gravity"))
    assert HOUSE.burden(heavy.character()) > HOUSE.burden(plain.character())
    assert [HOUSE.weapons(p.character())[1].range for p in (heavy, plain, low)] == [6, 12, 24]
    assert (
        HOUSE.rating(low.character(), "athletics")
        == HOUSE.rating(plain.character(), "athletics") - 2
    )
    assert "light_footed" not in linger(low, 8 * 3600).character().conditions


def test_pressure_multiplies_what_stamina_pays_for():
    costs = [
        HOUSE.cost_of(in_a_room(**fields).character(), STANDARD.spells["cleave"])
        for fields in ({}, {"altitude": 2500}, {"environment": "high pressure"})
    ]
    assert costs == [3, 6, 15]
    assert linger(in_a_room(altitude=5500), 3 * 86400).told(events.Drained)


def test_noise_drowns_out_other_sounds():
    rooms = {"1": {"name": "Forge", "cells": "E1:F2", "sound": "hammering"}}
    assert in_a_room(rooms=rooms).told(events.Heard)
    assert not in_a_room(rooms=rooms, environment="very loud noise").told(events.Heard)


def test_a_current_carries_people_downstream():
    party = in_a_room(zones={"environment": "rapids", "at": "A1:T1", "towards": "east"})
    assert linger(hardy(party), 60).character().cell[0] > 0


def test_fighting_under_water():
    party = fight("mire_eel", environment="under water")
    assert edges(party)["water"] == -2
    assert edges(party, user=party.foes[0], target=party.character())["aquatic"] == 2
    assert edges(fight(cell="D1", environment="under water"), 1)["water"] == -6
    assert edges(fight("zombie", "D1", "thief", environment="under water"), 1)["water"] == -6
    assert "water" not in edges(fight("zombie", "B1", "thief", environment="under water"))
    party.character().conditions.append("water_breathing")
    assert "water" not in edges(party)

    def dealt(**fields):
        blows = (attack(tough(fight(seed=str(n), **fields))).told(events.Hurt) for n in range(40))
        return max(each[0].amount for each in blows if each and each[0].name != "P1")

    assert dealt(environment="under water") < dealt() * 0.7


def test_light_dazzles_the_sensitive_twice_as_much_in_the_sun():
    def glare(foe, light):
        party = fight(foe, light=light)
        return edges(party, user=party.foes[0], target=party.character()).get("glare")

    assert [glare("shadow", light) for light in ("dim", "normal", "bright")] == [None, -1, -2]
    assert (glare("zombie", "bright"), glare("zombie", "blinding")) == (None, -2)


def test_a_monster_is_used_to_its_home_and_to_nothing_that_comes_later():
    party = in_a_room(zones={"environment": "toxic air", "at": "R1:T5"})
    rat = put(party, "ogre", "S2")
    assert not linger(party, 60).told(events.Hurt) and not rat.lost
    table = Run("fighter", drawing="@" + "." * 19)
    ogre = put(table, "orc", "S1")
    table.gm("SetEnvironment", environment="fire", where="S1")
    assert ogre.lost["health"] > 0


def test_drained_abilities_lower_health_and_come_back_slowly():
    party = sprung({"drain": "constitution", "by": 4})
    assert HOUSE.full(party.character(), "health") == 14
    assert run(party, "Rest", long=True).character().sheet.drained == {"constitution": 3}
    assert sprung({"drain": "constitution", "by": 30}).told(events.Died)


def test_gear_is_damaged_and_then_ruined():
    before = in_a_room().character()
    worn = sprung({"corrode": 10}).character()
    total = lambda one: HOUSE.armour(one) + HOUSE.attack_bonus(one, HOUSE.weapons(one)[0])  # noqa: E731
    assert total(worn) == total(before) - 1
    assert sprung({"corrode": 25}).told(events.Corroded)[0].ruined


@pytest.mark.parametrize(
    ("magic", "casts"),
    [
        ("extremely low", []), ("very low", []), ("low", []), ("medium", ["spark", "force dart"]),
        ("high", ["spark", "force dart", "flame fan"]),
    ],
)  # fmt: skip
def test_magic_levels_govern_spells(magic, casts):
    def works(name):
        party = fight("zombie", "B1", "mage", magic=magic)
        try:
            return bool(run(party, "Cast", spell=name))
        except Exception as refusal:
            assert refusal.code == "no_magic"
            return False

    assert list(filter(works, ["spark", "force dart", "flame fan"])) == casts


def test_magic_levels_govern_charms_machines_and_costs():
    def fails(item, magic):
        return share(
            lambda seed: run(
                give(in_a_room(seed=seed, magic=magic), item),
                "UseItem",
                item=item.replace("_", " ").replace("might potion", "potion of might"),
            ).told(events.Fizzled)
        )

    assert (fails("might_potion", "high"), fails("might_potion", "low")) == (0, 1)
    assert fails("sounding_engine", "low") == 0 and 0.2 < fails("sounding_engine", "high") < 0.45
    assert fails("sounding_engine", "extremely high") == 1
    mage = in_a_room("mage", magic="very high").character()
    assert [HOUSE.cost_of(mage, spell) for spell in HOUSE.known_spells(mage)[:3]] == [0, 2, 3]
    assert HOUSE.left(mage, "power") == HOUSE.full(mage, "power")


def test_the_gm_fills_and_clears_and_it_wears_off():
    table = Run()
    table.gm("SetEnvironment", environment="fog", lasts="10 minutes")
    assert table.view().where.around == ("fog",) and table.view().map.weather == "fog"
    assert table.gm("PassTime", span="10 minutes").view().where.around == ()
    assert table.gm("SetPlane", temperature=-30).view().where.around == ("extreme_cold",)
    assert table.gm("SetEnvironment", environment="", remove=True).view().where.around == ()
    assert table.denied("SetEnvironment", environment="fgo") == "no_such_name"


def test_under_a_gms_own_rules_fog_hides_and_fire_does_not_roll():
    table = Run(own=True).gm("SetEnvironment", environment="wildfire")
    assert not table.gm("PassTime", span="1 hour").character().lost
    assert table.view().where.around == ("forest_fire",)


def test_a_plain_dungeon_shows_none_of_it():
    party = linger(in_a_room("fighter", "mage"), 11 * 3600)
    assert party.events == [] and party.view().where.around == () and party.view().almanac is None


def test_nobody_lies_down_where_a_camp_would_not_save_them():
    bitter = in_a_room(temperature=-40)
    assert bitter.refusal(run, bitter, "Rest", long=True).code == "too_harsh"
    assert not lost(run(in_a_room(temperature=-20), "Rest", long=True), "stamina")


def test_a_spare_cloak_goes_to_whoever_is_cold():
    party = give(in_a_room("fighter", "mage", temperature=0), "winter_clothes", count=2).move(
        "east 1"
    )
    assert [HOUSE.stat(one, "warmth") for one in party.game.world.party()] == [1, 1]
