import pytest

from engine.base.grid import cell_key
from engine.catalog.environments import hazards
from engine.dispatch import DISPATCH
from engine.mechanics.environs.rescue import kg_a_minute
from engine.mechanics.environs.strikes import expose
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.bundle import Bundle, Pile
from engine.queries.senses.perception import look_around
from tests.support.delve import run, share, verbs
from tests.support.fights import arena, stand
from tests.support.gm import Run
from tests.support.house import HOUSE
from tests.support.play import at, one_room
from tests.support.wilds import ROOM, hardy, in_a_room, linger, lost, pave

LEVELS = {
    "avalanche": 7, "brown_mould": 2, "cave_in": 8, "flood": 4, "forest_fire": 6, "green_slime": 4,
    "large_lava_bomb": 5, "small_lava_bomb": 2, "pyroclastic_flow": 10, "quicksand": 2,
    "yellow_mould": 6, "lava_flow": 5,
}  # fmt: skip
HARMS = (events.Hurt, events.Drained, events.Afflicted)


def test_each_has_its_level():
    assert {key: row.level for key, row in hazards().items()} == LEVELS


def caught_in(key, seed):
    party = hardy(in_a_room(seed=seed, triggers={"at": "B1", "effects": {"hazard": key}}))
    told = party.move("B1").events
    return [
        *told,
        *(run(party, "Search").events if "search" in verbs(party) else ()),
        *linger(party, 70).events,
    ]


@pytest.mark.parametrize("key", LEVELS)
def test_every_hazard_in_an_adventure_does_harm(key):
    assert any(isinstance(e, HARMS) for seed in "123456" for e in caught_in(key, seed))


def gm(*classes, seed="test", **fields):
    return hardy(Run(*classes, drawing=ROOM, seed=seed, **fields))


@pytest.mark.parametrize("key", LEVELS)
def test_the_gm_can_set_each_off_and_it_shows_on_the_map(key):
    table = gm("fighter")
    before = table.view().map
    table.gm("SetHazard", hazard=key, where="F3", radius=None if hazards()[key].ground else 1.5)
    told = [record.event for record in table.records]
    assert table.view().map != before or (
        "bomb" in key and isinstance(told[0], events.HazardStruck)
    )


def test_a_cave_in_buries_in_the_middle_more_than_at_the_edge():
    def buried(where):
        return share(
            lambda seed: (
                "buried"
                in gm("fighter", seed=seed)
                .gm("SetHazard", hazard="cave-in", where=where)
                .character()
                .conditions
            )
        )

    # +5 against reflex 11 hits on a 6, and in the middle a near miss buries too.
    assert buried("A1") > 0.9 and 0.65 < buried("D1") < 0.85 and buried("F1") == 0


def test_the_buried_hold_the_party_until_they_are_dug_out():
    table = stand(gm("fighter", "mage"), "A1 J1")
    table.character(2).sheet.abilities["dexterity"] = 1
    table.gm("SetHazard", hazard="cave-in", where="J1", radius=0)
    assert "buried" in table.character(2).conditions and verbs(table) == ["rescue"]
    assert not table.told(events.Earned)
    assert table.move("A3").cell() == "A1"
    # 5 times 64 kg a minute, and twice that with a pick.
    assert kg_a_minute(HOUSE, [table.character()]) == 5 * 64 * 2
    assert table.run("Tend").told(events.Rescued)[0].minutes == 2
    assert "buried" not in table.character(2).conditions and lost(table, "stamina", "burial")
    assert table.level().terrain(at("J1")).id == "dense_rubble"


def test_one_who_is_buried_alone_gets_out_or_dies_in_one_tap():
    for seed in "1234":
        table = Run("fighter", drawing=ROOM, seed=seed).gm("Mark", who="P1", condition="buried")
        for _ in range(5):
            if (
                table.character()
                and "buried" in table.character().conditions
                and not table.game.world.holds
            ):
                table.run("Rest")
        assert table.character() is None or "buried" not in table.character().conditions


def test_an_avalanche_gives_warning_and_can_be_outrun():
    table = gm("fighter").gm("SetHazard", hazard="avalanche", where="A1", radius=0, towards="east")
    assert table.told(events.HazardStruck)[0].stage == "omen"
    assert [mark.label for mark in table.view().map.areas] == ["danger"]
    assert not lost(linger(table.move("A2"), 30), "health")
    assert table.level().terrain(at("T1")).id == "snowdrift"


def test_fire_creeps_in_still_air_races_down_a_wind_and_leaves_ash():
    def alight(**fields):
        table = Run("fighter", drawing="@#" + "." * 38, floor="grass", **fields)
        linger(table.gm("SetHazard", hazard="forest fire", where="H1", radius=0), 1)
        return table, sum("forest_fire" in table.level().air.at((x, 0)) for x in range(40))

    (table, calm), (_, windy) = alight(), alight(environment="strong wind")
    assert (calm, windy) == (3, 26) and "severe_heat" in table.character().exposed
    assert linger(hardy(table), 81 * 60).level().terrain(at("H1")).id == "scorched_ground"
    assert not table.level().overlay.zones


def test_brown_mould_chills_its_neighbours_feeds_on_flame_and_dies_of_cold():
    party = pave(hardy(in_a_room()), "brown_mould", "C1")
    assert not lost(linger(party, 12), "stamina") and lost(linger(party.move("B1"), 12), "stamina")
    lit = pave(hardy(in_a_room(light="darkness")), "brown_mould", "C1").move("B1")
    assert lit.told(events.HazardStruck)[0].stage == "fed"
    assert party.refusal(run, party, "Break", where="C1").code == "needs_item"
    mage = pave(hardy(in_a_room("mage")), "brown_mould", "C1")
    mage.character().sheet.rank = 3
    assert run(mage, "Break", where="C1").told(events.HazardStruck)[0].stage == "killed"


def loot_at(party, cell):
    party.level().overlay.piles[cell_key(at(cell))] = Pile(goods=Bundle(coins={"gold": 5}))
    look_around(party.game, "main:1")
    return party


def test_nobody_waits_beside_mould_while_the_leader_takes_the_loot():
    party = pave(in_a_room("fighter", "mage"), "brown_mould", "C1")
    loot_at(party.move("A4"), "C3")
    party.character(1).cell, party.character(2).cell = at("C3"), at("C2")
    expose(Turn(party.game, 1, DISPATCH), party.character(2))
    assert [o.advised for o in party.view().offers if o.verb in ("clear", "take")] == [False] * 2
    assert run(party, "Take").told(events.Looted) and not party.told(events.Hurt)


@pytest.mark.parametrize("seed", "123456")
def test_work_beside_mould_stops_at_the_first_wound(seed):
    party = loot_at(pave(in_a_room("fighter", seed=seed), "brown_mould", "C1"), "B1").move("B1")
    wounds = [hurt for hurt in run(party, "Take").told(events.Hurt) if hurt.pool == "health"]
    assert len(wounds) == 1


def test_loot_across_thin_ice_is_not_advised():
    def offer(drawing):
        party = loot_at(one_room(drawing, legend={"w": "thin ice"}, light="normal"), "D1")
        return next((o.what, o.advised) for o in party.view().offers if o.verb == "take")

    assert offer("@w..\n.w..") == ("thin ice", False)
    assert offer("@w..\n....") == ("", True)


def test_yellow_mould_sleeps_in_the_sun_and_burns():
    def bursts(light):
        return (
            pave(in_a_room(light=light), "yellow_mould", "B1")
            .move("east 1")
            .told(events.HazardStruck)
        )

    assert bursts("normal") and not bursts("bright")
    party = pave(arena({"C1": "zombie"}, "A1", "mage"), "yellow_mould", "B1")
    assert run(party, "Cast", spell="flame fan").level().terrain(at("B1")).id == "scorched_ground"


def test_slime_is_scraped_off_at_once_or_cut_off_later():
    def slimed():
        return pave(hardy(in_a_room("fighter", "cleric")), "green_slime", "C1").move("east 2")

    party = stand(slimed(), "C1 B1")
    assert verbs(party) == ["rescue"]
    assert (
        run(party, "Tend").told(events.Rescued)[0].how == "scrape"
        and not party.character().sheet.drained
    )
    late = run(linger(slimed(), 6), "Tend")
    assert (
        late.told(events.Rescued)[0].how == "cut" and late.character().sheet.drained["constitution"]
    )


def test_quicksand_looks_like_mud_until_it_is_spotted_or_trodden():
    def party(seed):
        return in_a_room("fighter", seed=seed, drawing="@....q...", legend={"q": "quicksand"})

    assert party("1").chart().tile(at("F1")).terrain == "mud"
    walks = [party(str(n)).move("I1") for n in range(40)]
    caught = [each for each in walks if "mired" in each.character().conditions]
    assert 20 < len(caught) < 36 and all(
        w.chart().tile(at("F1")).terrain == "quicksand" for w in walks
    )
    stuck = hardy(caught[0])
    while "rescue" in verbs(stuck):
        run(stuck, "Tend")
    assert "mired" not in stuck.character().conditions


def test_one_tap_gets_the_whole_party_clear_of_what_is_coming():
    table = gm("fighter", "thief", "mage").move("C1")
    table.gm("SetHazard", hazard="avalanche", where="C1", radius=0, towards="east")
    (offer,) = (offer for offer in table.view().offers if offer.verb == "clear")
    assert "clear" not in verbs(table.move(offer.target))
    assert not lost(linger(table, 30), "health")
