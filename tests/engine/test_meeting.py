"""Meeting monsters: stocking, noticing, surprise, reaction, parley, sneaking and wandering."""

from collections import Counter

import pytest

from engine.content.loading import load
from engine.content.problems import BadFile
from engine.dispatch import DISPATCH
from engine.mechanics.monsters.morale import give_way
from engine.mechanics.monsters.reactions import stance_for
from engine.mechanics.turn import Turn
from engine.model import events
from engine.queries.contents.monsters import share_met
from engine.views.maps import gm_map
from engine.views.menus import menu
from tests.support.delve import SEEDS, run, share, verbs, wait
from tests.support.fights import attack, lair, put, stand, tough
from tests.support.gm import Run
from tests.support.house import HOUSE
from tests.support.play import Party, adventure, at, document, level, one_room

FOUR = ("fighter", "thief", "cleric", "mage")
HALL = "@..+..........\n...#..........\n...#.....1....\n...#.........."


def monsters(party):
    return [one for one in party.game.world.creatures.values() if one.is_monster]


def enter(party):
    """Open the door, having listened or not."""
    happened = []
    while not party.level().overlay.doors:
        happened += party.door("open").events
    party.events = happened
    return party


def deaf(party):
    for member in party.game.world.party():
        member.conditions.append("deafened")
    return party


def test_counts_are_written_as_people_write_them():
    written = ["3 goblins", "Wolves x2", "1d1+1 × orc", {"creature": "ogre", "count": 1}]
    kinds = Counter(m.species for m in monsters(lair(written, *FOUR, drawing=HALL)))
    assert kinds == {"goblin": 3, "wolf": 2, "orc": 2, "ogre": 1}


def test_a_misspelt_creature_gets_the_nearest_name():
    with pytest.raises(BadFile, match=r"is not a creature\. Did you mean “goblins”"):
        lair("3 gobblins")


@pytest.mark.parametrize("players", range(1, 9))
def test_an_encounter_scales_with_the_party_even_if_it_joins_one_by_one(players):
    for written, health in (("4 orcs", 60), ("ogre", 58)):
        party = lair(written, *["fighter"] * players, drawing=HALL)
        total = sum(HOUSE.full(monster, "health") for monster in monsters(party))
        assert total == pytest.approx(health * players / 4, abs=3)
    assert len(monsters(lair("4 orcs", *["fighter"] * players, scale=False))) == 4


def test_a_hoard_is_laid_once_or_not_at_all_and_alignment_can_be_pinned():
    def piles(**spec):
        return [lair("orcs", *FOUR, seed=s, **spec).level().overlay.piles for s in SEEDS[:8]]

    assert any(piles()) and not any(piles(hoard=False))
    alone = [lair("orcs", seed=seed).level().overlay.piles for seed in SEEDS[:8]]
    assert alone == piles()
    assert lair("orcs", alignment="lawful").game.world.bands["main:1:1"].alignment == "lawful"


def test_distant_monsters_are_not_in_the_state_but_are_on_the_gms_map():
    party = lair("orcs", drawing="@" + "." * 50 + "+...\n..." + "#" * 49 + ".1.")
    assert not monsters(party) and not party.game.world.bands
    assert any(token.hidden for token in gm_map(party.game, "main:1").tokens) and not monsters(
        party
    )


def test_the_reaction_table():
    assert [stance_for(total) for total in (2, 3, 5, 6, 8, 9, 11, 12)] == [
        "attacks", "hostile", "hostile", "uncertain", "uncertain", "indifferent", "indifferent",
        "friendly",
    ]  # fmt: skip


def test_a_reaction_is_rolled_unless_it_is_pinned():
    def stances(**spec):
        parties = (enter(facing("bandits", *FOUR, seed=s, **spec)) for s in SEEDS[:25])
        return {party.told(events.Reacted)[0].stance for party in parties}

    assert {"hostile", "uncertain", "indifferent"} <= stances() and stances(stance="friendly") == {
        "friendly"
    }


FACING = "...#.......\n@..+.....1.\n...#......."


def facing(monsters, *classes, **spec):
    return lair(monsters, *classes, drawing=FACING, **{"asleep": False} | spec)


def test_the_party_is_surprised_two_times_in_six_but_never_by_what_it_has_heard():
    def surprised(party):
        return enter(tough(party)).told(events.FightBegan)[0].surprised == "party"

    orcs = (deaf(facing("1 orc", seed=f"s{seed}", stance="attacks")) for seed in range(240))
    assert sum(map(surprised, orcs)) / 240 == pytest.approx(1 / 3, abs=0.08)
    for seed in SEEDS[:30]:
        party = facing("1 orc", *FOUR, seed=seed, stance="attacks")
        assert not (surprised(party) and party.told(events.Heard))


def test_the_undead_are_never_heard_at_a_door():
    assert not any(enter(facing("zombies", *FOUR, seed=s)).told(events.Heard) for s in SEEDS[:15])


def test_only_an_unlit_party_surprises_and_never_the_aware():
    def unnoticed(seed, *, lit, **spec):
        party = deaf(facing("1 orc", "cleric", seed=seed, stance="friendly", **spec))
        party = run(party, "UseItem", item="lantern") if lit else party
        return enter(party).view().monsters[0].mood == "unaware"

    assert share(lambda seed: unnoticed(seed, lit=False)) == pytest.approx(1 / 3, abs=0.1)
    assert not any(
        unnoticed(s, lit=True) or unnoticed(s, lit=False, aware=True) for s in SEEDS[:20]
    )


def test_a_monster_without_darkvision_does_not_see_a_party_in_the_dark():
    party = enter(deaf(facing("1 bandit", "cleric", aware=True)))
    assert party.view().monsters[0].mood == "unaware"


def test_sleepers_can_be_attacked_for_a_free_round():
    party = enter(facing("1 orc", asleep=True))
    assert party.told(events.Sighted)[0].mood == "asleep" and verbs(party)[0] == "fight"
    assert party.refusal(run, party, "Rest").code == "not_alone"
    attack(tough(party), "orc")
    assert party.told(events.FightBegan)[0].surprised == "foes"
    assert [blow.name for blow in party.told(events.Struck)] == ["P1"] and party.view().round == 2


def test_sneaking_past_sleepers_is_one_check_by_the_clumsiest():
    results = set()
    for seed in SEEDS[:12]:
        party = tough(
            enter(facing("1 orc", "fighter", "thief", seed=seed, asleep=True, stance="attacks"))
        )
        (tried,) = party.move("J3").told(events.Tried)
        results.add((tried.name, tried.passed, bool(party.game.world.fight)))
    assert results == {("P1", True, False), ("P1", False, True)}


def test_a_kick_wakes_a_room_and_its_monsters_come_through_the_door_to_look():
    rooms = {
        "1": {
            "name": "Den",
            "encounter": {"monsters": "1 orc", "asleep": True, "stance": "uncertain"},
        }
    }
    party = Party(adventure("..#..+...\n@.L..#.1.\n..####...", rooms=rooms))
    run(party, "UseDoor", action="kick")
    (orc,) = monsters(party)
    assert not orc.conditions and party.game.world.bands[orc.band].aware
    wait(party, 60)
    assert orc.cell[0] < 6 and any(
        d.position == "open" for d in party.level().overlay.doors.values()
    )


def test_a_long_walk_stops_at_first_sight_of_a_monster_down_a_side_passage():
    party = one_room("@" + "." * 11 + "\n#####.######" * 3, light="normal")
    stand(party, "A1")
    put(party, "orc", "F4", stance="indifferent")
    assert party.move("L1").cell() == "F1" and party.knows("F3") and party.told(events.Sighted)


def test_the_hostile_attack_only_those_who_come_close_and_the_indifferent_only_thieves():
    party = tough(enter(facing("1 orc", stance="hostile")))
    assert not party.move("E2").view().round and party.move("I2").view().round
    party = enter(facing("1 young dragon", stance="indifferent"))
    assert not tough(party).move("F2").view().round
    assert run(party, "Take").told(events.Looted) and party.view().round


def test_a_beast_takes_only_food():
    party = enter(facing("1 wolf", stance="hostile"))
    assert party.refusal(run, party, "Talk").code == "no_talk" and "gift" in verbs(party)
    assert run(party, "Talk", gift=True).character().pack.find("rations").count == 1


def test_an_ambusher_is_not_seen_until_it_springs():
    party = enter(facing("1 hunting spider", seed="b"))
    assert not party.view().monsters and len(party.view().map.tokens) == 1
    assert tough(party).move("I2").told(events.FightBegan) and party.view().monsters


def test_a_mimic_is_a_chest_until_someone_goes_to_loot_it():
    party = tough(enter(facing("mimic")).move("F2"))
    (mimic,) = monsters(party)
    assert party.chart().terrain(mimic.cell).id == "chest" and "take" in verbs(party)
    assert not party.view().monsters and run(party, "Take").told(events.Sprang)
    assert party.view().round and "chest" not in party.level().overlay.terrain.values()


def test_a_party_of_six_in_a_corridor_can_all_attack_in_the_first_round():
    drawing = "########.......\n@......+....1..\n########......."
    for seed in SEEDS[:6]:
        party = lair("skeletons", *FOUR, "fighter", "cleric", drawing=drawing, seed=seed)
        while not party.game.world.fight:
            tough(party).move(1)
        for user in range(1, 7):
            assert any(choice.in_reach for choice in menu(party.game, user, "attacks").choices)


def test_forming_up_never_loses_sight_of_the_only_foe():
    drawing = "@........##.\n.#.......#..\n...#.#.#....\n..##.....##."
    party = Party(adventure(drawing, light="normal"), "cleric")
    put(party, "orc", "L3", stance="indifferent")
    assert run(party, "Search").view().monsters
    assert run(party, "Attack").view().monsters and party.view().round == 1


def test_the_goal_is_not_reached_while_its_guards_are_fighting():
    rooms = {"1": {"name": "Lair", "encounter": {"monsters": "1 zombie"}}}
    content = document(level(FACING, rooms=rooms), goal={"text": "Get there.", "reach": "Lair"})
    party = enter(Party(load(content).adventure))
    party.character().sheet.abilities["constitution"] = 900
    while party.game.world.fight:
        assert not party.game.world.goal_reached
        attack(party)
    party = party if party.view().where.room else party.move("F2")
    assert party.game.world.goal_reached


LONG = "@" + "." * 9 + "\n.." + "#" * 7 + ".\n" + "#" * 9 + ".\n" + "." * 10


def came(seed, seconds=1200, *, noise=False, resting=False, **fields):
    party = one_room(LONG, seed=seed, **{"wandering": {}} | fields)
    party.game.world.noisy = ["main:1"] * noise
    if resting:
        run(run(party, "Rest"), "Rest")
    else:
        wait(party, seconds)
    return party.game.world.counters.get("wanderers", 0)


def test_wanderers_come_one_time_in_six_every_two_turns_more_after_noise_and_less_at_rest():
    assert share(came) == pytest.approx(1 / 6, abs=0.08)
    assert share(lambda seed: came(seed, noise=True)) == pytest.approx(2 / 6, abs=0.1)
    assert not any(came(seed, 1199) or came(seed, resting=True) for seed in SEEDS[:30])


def test_wanderers_are_of_the_levels_table_or_the_authors_and_cut_a_search_short():
    party = one_room(LONG, wandering={"chance": 6, "table": ["2 zombies"]})
    run(tough(party), "Search", thorough=True)
    assert party.view().monsters[0].species == "zombie" and party.view().round
    assert party.game.world.clock < 25 * 60_000 and not party.chart().searched(at("A1"))
    for seed in SEEDS[:10]:
        party = wait(one_room(LONG, seed=seed, wandering="6-in-6"), 1200)
        assert {monster.sheet.rank for monster in monsters(party)} == {1}


def test_the_host_can_turn_wanderers_off():
    party = run(one_room(LONG, wandering="6-in-6"), "ChangeSettings", wandering=False)
    assert not monsters(wait(party, 7200))


def test_an_adventure_can_say_how_much_of_an_encounter_each_size_of_party_meets():
    def met(*classes, **fields):
        drawn = level(
            "@.........\n.....1....",
            light="normal",
            rooms={"1": {"name": "Den", "encounter": "8 kobolds"}},
        )
        return len(
            Party(load(document(drawn, **fields)).adventure, *classes).game.world.monsters_on(
                "main:1"
            )
        )

    assert met("fighter") == 2 and met("fighter", scaling=[0.5]) == 4
    three = Party(load(document(level("@..."), scaling=[0.5, 0.25])).adventure, *["thief"] * 3)
    assert share_met(three.game) == 0.375


def test_a_rooms_text_is_told_once_when_its_creatures_are_first_seen_in_it():
    den = {
        "name": "Den",
        "text": "Bones.",
        "encounter": {"monsters": "1 kobold", "stance": "friendly"},
    }
    party = Party(
        load(document(level("@.'...\n###.1.", light="normal", rooms={"1": den}))).adventure
    )
    assert [event.text for event in party.told(events.Told)] == ["Bones."]
    assert [(e.room, e.text) for e in party.move("D1").told(events.RoomEntered)] == [("Den", "")]


def test_a_prisoner_can_be_questioned_whatever_was_said_before_the_fight():
    party = Run()
    put(party, "goblin", "F2", stance="friendly", aware=True)
    party.move("B2")
    assert party.run("Talk", move="ask").told(events.Spoke)
    party.run("Attack")
    give_way(Turn(party.game, 1, DISPATCH), party.game.world.bands["foes"], surrender=True)
    party.run("Done")
    put(party, "wolf", "C1", band="wolves", stance="indifferent", aware=True)
    assert party.run("Talk", move="ask").told(events.Spoke)


@pytest.mark.parametrize(("cell", "guarded"), [("C1", True), ("N1", False)])
def test_the_card_and_the_vote_agree_on_guarded_loot(cell, guarded):
    chest = {"name": "chest", "at": "B1", "treasure": {"coins": {"gold": 5}}}
    party = Run(drawing="@" + "." * 14, features=[chest], settings={"pace": 3600})
    put(party, "goblin", cell, stance="indifferent", aware=True)
    party.move("B1")
    (offer,) = (offer for offer in party.view().offers if offer.verb == "take")
    assert (offer.what == "guarded") == bool(party.run("Take").game.table.proposal) == guarded
