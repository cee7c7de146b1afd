"""The tally, the lessons for beginners, and the wording's variety."""

import pytest

from bot.words.narration import narrate
from bot.words.places import exit_label
from engine import events
from engine.content.loading import bundled
from engine.policy import simulation
from engine.refusals import Refusal
from engine.senses.perception import lighting
from engine.views import queries
from engine.views.scene import scene_view
from tests.support.delve import run, sprung, verbs
from tests.support.fights import stand, wound
from tests.support.play import one_room


@pytest.fixture(scope="module")
def played():
    """A whole game, with all that the party perceived, and the lessons that it was given."""
    told, lessons, games, real = [], [], [], simulation.play
    starter = bundled()["lamplighters-undercroft"].adventure

    def watched(game, command):
        outcome = real(game, command)
        told.extend(r.seemed or r.event for r in outcome.records if r.witnesses != ())
        lessons.append(scene_view(game, game.world.main_group(), pictured=False).lesson)
        games[:] = [game]
        return outcome

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(simulation, "play", watched)
        for seed in "12345":
            told.clear()
            lessons.clear()
            if simulation.simulate(starter, seed, 3).result == "won":
                return games[0], told, lessons
    pytest.fail("five parties in a row lost the starter")


def test_the_tally_is_of_what_the_party_saw(played):
    game, told, _ = played
    reckoning = scene_view(game, game.world.main_group(), pictured=False).reckoning

    def all_of(kind):
        return [event for event in told if isinstance(event, kind)]

    assert reckoning.tally.fights == len(all_of(events.FightEnded)) > 2
    assert reckoning.tally.felled == len(all_of(events.Slain))
    assert reckoning.tally.gold == sum(e.goods.worth for e in all_of(events.Looted)) > 0
    assert (
        0.7
        <= sum(one.deeds.get("foes_felled", 0) for one in reckoning.feats) / reckoning.tally.felled
        <= 1
    )
    for name, deeds in ((one.name, one.deeds) for one in reckoning.feats):
        wounds = [e.amount for e in all_of(events.Hurt) if (e.name, e.pool) == (name, "health")]
        assert deeds.get("damage_taken", 0) == sum(wounds)


def test_winners_see_every_level_and_nobody_else_does(played):
    game = played[0]
    assert [queries.revealed(game, 1, n).level for n in (0, 1)] == [
        "The Undercroft",
        "The Deep Wick",
    ]
    party = one_room("@...")
    for refused in (party.game, run(one_room("@..."), "End").game):
        with pytest.raises(Refusal):
            queries.revealed(refused, 1, 0)
    assert run(party, "End").view().reckoning.levels == ()


def test_a_lesson_stops_once_it_is_learnt(played):
    lessons = [each for each in played[2] if each]
    assert lessons[0] == "exits" and "fight" in lessons
    assert "exits" not in lessons[lessons.index("fight") :]
    assert not {"exits", "fight", "meeting", "level"}.intersection(played[2][-10:])


def test_a_traps_harm_is_nobodys_deed():
    party = sprung({"damage": "3"}, "fighter")
    (deeds,) = party.game.world.tally.deeds.values()
    assert (party.game.world.tally.traps_sprung, deeds) == (1, {"damage_taken": 3})


def test_the_wording_varies_between_scenes_and_never_within_one():
    fallen = [events.Slain(name="Rat")]
    assert len({narrate(fallen, scene)[0] for scene in range(4)}) == 4
    assert narrate(fallen * 2, 7)[0].startswith(narrate(fallen, 7)[0])


def test_exits_that_look_alike_are_told_apart():
    party = one_room("#.#.#\n#+#+#\n..@..\n.....", light="normal")
    assert [exit_label(way) for way in party.view().exits] == [
        "1 North passage at B3",
        "2 North passage at D3",
    ]


def test_the_poisoned_are_pointed_to_town_and_not_offered_the_sleep_that_would_be_refused():
    party = sprung([{"damage": "9"}, {"condition": "poisoned", "lasts": "2 turns"}], "fighter")
    prominent = {offer.verb: offer.prominent for offer in party.view().offers}
    assert prominent["town"] and not prominent["rest"] and "sleep" not in prominent


def test_a_rest_ends_when_poison_fells_a_friend():
    party = sprung([{"condition": "poisoned", "lasts": "2 turns"}], "fighter", "cleric")
    (victim,) = (one for one in party.game.world.party() if "poisoned" in one.conditions)
    wound(victim, 1)
    run(party, "Rest")
    assert "dying" in victim.conditions and not victim.death_rolls and "tend" in verbs(party)


def test_a_players_blow_is_not_told_as_the_monsters_turn():
    def blow(name, target, roll):
        return events.Struck(name=name, target=target, power="club", hit=False, roll=roll)

    assert "Their turn" not in narrate([events.MonstersAct(), blow("Ann", "Orc", (3, 1))])[0]
    assert "Their turn" in narrate([events.MonstersAct(), blow("Orc", "Ann", None)])[0]


def test_a_walk_out_of_danger_is_not_stopped_by_those_who_follow_into_it():
    zone = {"environment": "under water", "at": "E1:H1"}
    party = one_room("@.......", "fighter", "thief", "mage", light="normal", zones=[zone]).move(
        "E1"
    )
    assert party.move("F1").move("A1").cell() == "A1"
    assert not party.told(events.Surrounded)


def test_a_burn_that_follows_a_miss_is_not_told_as_the_blows_damage():
    miss = events.Struck(name="Hound", target="Ann", power="bite", hit=False, roll=None)
    burn = events.Hurt(name="Ann", amount=4, kind="fire", pool="health")
    assert narrate([miss, burn]) == ["Hound misses **Ann**. **Ann** takes **4** fire damage."]


def test_a_spell_is_named_again_after_a_sentence_about_its_victim():
    def hit(name, target):
        return events.Struck(name=name, target=target, power=None, hit=True, roll=None)

    cast = events.Unleashed(name="Hound", power="flame fan", at=None, magic=False)
    fading = events.Fading(name="Ann", failures=2, limit=3)
    first, second = narrate([cast, hit("Hound", "Ann"), fading, hit("Hound", "Bo")])
    assert first.endswith("**flame fan**. It hits **Ann**.")
    assert second.endswith("(2 of 3). The flame fan hits **Bo**.")
    assert "flame fan" not in narrate([cast, fading, hit("Wizard", "Bo")])[-1]


def test_a_second_sighting_is_not_told_as_the_first_again():
    def more(count):
        return narrate([events.Sighted(who={"goblin": count}, bearing="north", more=True)])

    assert more(2) == ["👁️ More come into view: **2 goblins**."]
    assert more(1) == ["👁️ One more comes into view: **a goblin**."]


def test_a_party_with_a_lamp_round_the_corner_is_not_said_to_be_in_darkness():
    party = stand(one_room("@...\n###.\n###.", "fighter", "mage"), "A1 A1")
    (dark,) = (one for one in party.game.world.party() if not one.light)
    dark.cell = (3, 2)
    party.game.world.groups[0].members.sort(key=lambda key: key != dark.id)
    assert lighting(party.game, dark.level).level_at(dark.cell) == "darkness"
    assert party.view().where.light == "normal"


def test_two_conditions_from_one_blow_are_one_sentence():
    def state(name, condition):
        return events.Afflicted(name=name, condition=condition, seconds=None)

    told = narrate([state("Orc", "slowed"), state("Orc", "bleeding"), state("Ann", "slowed")])
    assert told == ["**Orc** is slowed and bleeding. **Ann** is slowed."]


def test_spikes_that_all_strike_home_are_one_wound():
    beaten = events.Saved(name="Ann", defence="armour", passed=False, half=False)
    spike = events.Hurt(name="Ann", amount=4, kind="piercing", pool="health")
    assert narrate([beaten, spike] * 3) == [
        "It beats **Ann**'s armour. **Ann** takes **12** piercing damage."
    ]


def test_a_fight_that_breaks_a_sleep_says_so():
    told = narrate([events.Rested(long=True), events.FightBegan(surprised=None)])
    assert "You lie down to sleep. **You are disturbed.**\n⚔️" in told[0]


def test_a_move_in_several_legs_is_told_once():
    legs = [events.Moved(name="Ann", purpose="to", cell=(x, 0), dashes=1) for x in (1, 2)]
    assert narrate(legs) == ["**Ann** moves to C1 (2 dashes)."]


def test_what_wears_off_everyone_is_told_once():
    over = [events.Recovered(name=name, condition="blessed") for name in ("Ann", "Bo", "Cy")]
    told = narrate(
        [events.Rested(long=True), *over, events.Recovered(name="Bo", condition="slowed")]
    )
    assert told[0].endswith(
        "sleep. **Ann**, **Bo** and **Cy** are no longer blessed. **Bo** is no longer slowed."
    )
