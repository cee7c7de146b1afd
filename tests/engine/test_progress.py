"""The tally, the lessons for beginners, and the wording's variety."""

import pytest

from bot.words.places import exit_label
from engine.base.refusals import Refusal
from engine.content.loading import bundled
from engine.model import events
from engine.queries.senses.perception import lighting
from engine.simulation import games as simulation
from engine.views import answers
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

    assert reckoning.tally.fights == sum(not e.resumed for e in all_of(events.FightEnded)) > 2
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


def test_winners_see_every_level_but_an_abandoned_game_keeps_its_secrets(played):
    game = played[0]
    assert [answers.revealed(game, 1, n).level for n in (0, 1)] == [
        "The Undercroft",
        "The Deep Wick",
    ]
    party = one_room("@...")
    for refused in (party.game, run(one_room("@..."), "End").game):
        with pytest.raises(Refusal):
            answers.revealed(refused, 1, 0)
    assert run(party, "End").view().reckoning.levels == ()


def test_the_fallen_may_ask_for_every_level_but_are_not_shown_one_unasked():
    party = one_room("@...#.", traps=[{"name": "t", "at": "B1", "find": 40, "springs": 6,
                                       "effects": {"damage": "500"}}])  # fmt: skip
    view = scene_view(party.move("C1").game, None)
    assert view.defeated and len(view.reckoning.levels) == 1 and view.map is None
    assert answers.revealed(party.game, 1, 0).map


def test_a_lesson_stops_once_it_is_learnt(played):
    lessons = [each for each in played[2] if each]
    assert lessons[0] == "exits" and "fight" in lessons
    assert "exits" not in lessons[lessons.index("fight") :]
    assert not {"exits", "fight", "meeting", "level"}.intersection(played[2][-10:])


def test_a_traps_harm_is_nobodys_deed():
    party = sprung({"damage": "3"}, "fighter")
    (deeds,) = party.game.world.tally.deeds.values()
    assert (party.game.world.tally.traps_sprung, deeds) == (1, {"damage_taken": 3})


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


def test_a_walk_out_of_danger_is_not_stopped_by_those_who_follow_into_it():
    zone = {"environment": "under water", "at": "E1:H1"}
    party = one_room("@.......", "fighter", "thief", "mage", light="normal", zones=[zone]).move(
        "E1"
    )
    assert party.move("F1").move("A1").cell() == "A1"
    assert not party.told(events.Surrounded)


def test_a_party_with_a_lamp_round_the_corner_is_not_said_to_be_in_darkness():
    party = stand(one_room("@...\n###.\n###.", "fighter", "mage"), "A1 A1")
    (dark,) = (one for one in party.game.world.party() if not one.light)
    dark.cell = (3, 2)
    party.game.world.groups[0].members.sort(key=lambda key: key != dark.id)
    assert lighting(party.game, dark.level).level_at(dark.cell) == "darkness"
    assert party.view().where.light == "normal"
