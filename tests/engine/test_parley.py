"""Creatures that talk: the moves of a parley, what they reveal, and what they remember."""

import pytest

from engine.base.grid import beside, edge_key
from engine.generator.making import generate
from engine.model import commands, events
from engine.queries.monsters.lore import SUBJECTS
from tests.support.delve import count, give, run, verbs
from tests.support.fights import put
from tests.support.loaded_dice import every_d20
from tests.support.play import Party, adventure
from tests.support.wilds import linger

HALL = "@.1....#..2..\n.......+.....\n.......#....."
NIB = {
    "name": "Nib",
    "manner": "weary",
    "wants": "Torches, and plenty.",
    "price": {"carrying": "torch", "count": 9, "spends": True},
    "reward": {"give": {"keys": "brass key"}},
    "topics": [
        {"about": "the rain", "says": "There is none.", "free": True},
        {"about": "the vault", "says": "It is north.", "then": {"effects": {"flag": "told"}}},
    ],
}
NO_SECRETS = {subject: how for subject, how in SUBJECTS.items() if subject != "secrets"}


@pytest.fixture(params=["rushlight", "5e"])
def meet(request):
    def meet(talk=NIB, stance="uncertain", next_door=None, **fields):
        encounter = {"monsters": "1 goblin", "stance": stance, "aware": True, "scale": False}
        rooms = {"1": {"name": "Post", "encounter": encounter} | ({"talk": talk} if talk else {})}
        rooms["2"] = {"name": "Kennel"} | ({"encounter": next_door} if next_door else {})
        content = adventure(HALL, rooms=rooms, light="normal", **fields)
        opening = commands.Open(user=1, rules=request.param)
        return Party(content, "fighter", "cleric", opening=opening)

    return meet


def say(party, move="", topic="", *, roll=19, user=1):
    with every_d20(roll):
        run(party, "Talk", user, **({"move": move, "topic": topic} if move else {}))
    return " ".join(event.text for event in party.told(events.Spoke))


def choices(party):
    return [offer.target for offer in party.view().offers if offer.verb == "parley"]


def band(party):
    return party.game.world.bands["main:1:1"]


def test_a_parley_opens_with_a_name_a_manner_a_want_and_choices(meet):
    party = meet()
    assert say(party) == "Torches, and plenty."
    assert party.told(events.Introduced)[0].name == "Nib"
    assert {"ask|the rain", "ask|the vault", "promise", "threaten", "lie"} <= set(choices(party))
    assert "pay" not in choices(party)
    assert "talk" in verbs(run(party, "Talk", move="leave")) and not choices(party)


def test_with_nothing_written_the_tables_give_all_of_that(meet):
    party = meet(talk=None)
    assert say(party) and party.told(events.Introduced)[0].name
    assert "ask|the way on" in choices(party)


def test_whoever_taps_makes_the_roll(meet):
    party = meet()
    say(party, "promise", user=2)
    assert party.told(events.Tried)[0].name == "P2"


def test_a_free_topic_takes_no_roll_and_any_other_must_be_won(meet):
    party = meet()
    assert "There is none." in say(party, "ask", "rain", roll=1) and not party.told(events.Tried)
    assert "north" not in say(party, "ask", "vault", roll=1)
    assert party.refusal(say, party, "ask", "vault").code == "no_talk"
    say(party, "promise")
    assert "It is north." in say(party, "ask", "vault", roll=1)
    assert "told" in party.game.world.story.flags


def test_winning_them_over_pays_once(meet):
    party = meet()
    say(party, "ask", "vault")
    earned = party.character().sheet.xp
    say(party, "ask")
    assert earned > 0 and party.character().sheet.xp == earned
    assert not {"promise", "threaten", "lie"} & set(choices(party))


def test_a_threat_cows_them_or_starts_a_fight(meet):
    say(cowed := meet(), "threaten")
    say(roused := meet(), "threaten", roll=1)
    assert band(cowed).beaten and not cowed.game.world.fight
    assert roused.game.world.fight


def test_meeting_the_want_takes_the_price_and_gives_the_reward(meet):
    party = give(meet(), "torch", count=9)
    before = count(party, "torch") + count(party, "torch", 2)
    say(party, "pay")
    assert count(party, "torch") + count(party, "torch", 2) == before - 9
    assert band(party).stance == "friendly" and "pay" not in choices(party)
    assert any(one.pack.find("key") for one in party.game.world.party())


@pytest.mark.parametrize(("move", "grudge"), [("lie", "found out"), ("promise", "let down")])
def test_a_lie_or_a_broken_promise_is_remembered(meet, move, grudge):
    party = meet()
    say(party, move)
    assert band(party).stance == "friendly"
    linger(party, 25 * 3600)
    assert (band(party).stance, band(party).dealings.grudge) == ("hostile", grudge)


def test_a_kept_promise_pays_and_leaves_no_grudge(meet):
    party = meet()
    say(party, "promise")
    earned = party.character().sheet.xp
    assert "kept your word" in say(give(party, "torch", count=9), "pay")
    linger(party, 25 * 3600)
    assert party.character().sheet.xp > earned and band(party).stance == "friendly"


def test_the_neighbours_that_it_names_are_the_ones_that_are_there(meet):
    talk, wolves = {"name": "Nib"}, {"monsters": "1d4 wolves", "asleep": False}
    party = meet(talk, "friendly", wolves)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("engine.queries.monsters.parley.SUBJECTS", NO_SECRETS)
        told = say(party, "ask", "dangers")
    there = len(party.game.world.bands["main:1:2"].members)
    assert f"in the Kennel, east of here. {there} wol" in told


def test_a_trap_that_it_tells_of_is_then_found_on_sight(meet):
    pit = {"name": "pit", "at": "J2", "find": 40, "effects": {"damage": 1}}
    party = meet({"name": "Nib"}, "friendly", traps=[pit])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("engine.queries.monsters.parley.SUBJECTS", NO_SECRETS)
        assert "pit in the Kennel" in say(party, "ask", "dangers")
    party.move("G2").door("open").move("I2")
    assert party.chart().notes.traps and not party.told(events.Hurt)


@pytest.mark.parametrize("seed", range(4))
def test_all_that_can_be_told_of_a_random_dungeon_is_in_it(seed):
    party = Party(generate(str(seed)).adventure)
    level = party.level()
    facts = [fact for find, _ in SUBJECTS.values() for fact in find(party.game, level)]
    things = {(f.cell, f.name) for f in level.spec.features}
    things |= {(trap.cells[0], trap.name) for trap in level.spec.traps}
    things |= {(f.cell, key) for f in level.spec.features if f.treasure for key in f.treasure.keys}
    assert {"neighbours"} < {fact.kind for fact in facts}
    for fact in facts:
        if fact.kind in ("trap", "cache", "key"):
            assert (fact.cell, fact.what) in things
        elif fact.kind == "secret door":
            ends = fact.cell, beside(fact.cell, fact.what)
            doors = [level.door(edge_key(cell, fact.what)) for cell in ends]
            assert any(door and door.hidden for door in doors)
        elif fact.kind == "stairs":
            assert any(way.cell == fact.cell for way in level.spec.transitions)


def test_a_creature_that_wandered_in_can_talk_too(meet):
    party = meet(talk=None, stance="indifferent")
    put(party, "bandit", "A3", stance="uncertain", aware=True)
    assert say(party.move("A2"))
