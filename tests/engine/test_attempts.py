"""What a player's own words are taken to mean, and what comes of stunts and written answers."""

import pytest

from bot.actions.attempting import command_of
from bot.words.attempts import option_label
from engine.model import commands, events
from engine.views.attempts import attempt
from tests.support.attempts import staged, written
from tests.support.delve import count, run
from tests.support.fifth import Bout
from tests.support.fights import arena, tough
from tests.support.loaded_dice import every_d20
from tests.support.play import Party, adventure, at, one_room

UNDERCROFT = "lamplighters-undercroft"
RULES = pytest.mark.parametrize("rules", ["rushlight", "5e"])


def reading(party, text):
    return attempt(party.game, 1, text).reading


def offered(party, text):
    sure, others, _, _ = reading(party, text)
    return [option_label(option) for option in (sure, *others) if option]


def do(party, text, roll=19):
    with every_d20(roll):
        return party.do(command_of(1, reading(party, text).sure, text))


@pytest.fixture(scope="module")
def goblins():
    return staged(UNDERCROFT, "Tinsmith's Shop", "met")


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("I attack the goblins", "Attack"),
        ("atack them", "Attack"),
        ("I throw a coin to distract them", "Distract the goblin"),
        ("sneak past the gobblins", "Hide from the goblin"),
        ("ask them about the key", "Ask about the key"),
        ("I tell them to hand it over or else", "Threaten"),
        ("pretend that we are from the guild", "Lie"),
        ("topple the weapon rack", "Tip over the weapon rack"),
        ("look at the vice", "Look closely at the workbench"),
        ("we're only passing through, friends", "Talk"),
    ],
)
def test_an_attempt_is_matched_to_what_it_means(goblins, text, first):
    assert offered(goblins, text)[0].startswith(first)


@pytest.mark.parametrize(
    "text",
    [
        "I do not want to attack them",
        "dont attack",
        "I'd rather talk than fight",
        "talk to them instead of attacking",
        "I approach without attacking",
        "nobody hit the goblins",
        "I won't hurt them, I put my sword away",
    ],
)
def test_a_not_is_respected(goblins, text):
    assert not [label for label in offered(goblins, text) if label.startswith(("Attack", "Throw"))]


@pytest.mark.parametrize(
    ("number", "first"), [(9, "Size up"), (12, "Distract Cinder"), (14, "Force"), (35, "1 South")]
)
def test_a_noun_is_no_deed_and_a_creature_has_other_names(number, first):
    entry = written("tuning")[249 + number]
    assert offered(staged(**entry), entry["text"])[0].startswith(first)


def test_a_trick_for_a_rooms_own_creatures_is_not_offered_against_others():
    party = staged(UNDERCROFT, "Wick Store", "fight")
    assert any("at the rats" in offer.what for offer in party.view().offers)
    for band in party.game.world.bands.values():
        band.lair = ""
    assert not any("at the rats" in offer.what for offer in party.view().offers)


def test_a_walk_past_creatures_waits_for_the_bluff_that_goes_with_it():
    entry = written("held_apart")[20]
    party = staged(**entry)
    sure = reading(party, entry["text"]).sure
    assert not (sure and sure.harmless) and "Lie" in offered(party, entry["text"])


def test_looking_for_a_trap_never_opens_the_chest():
    party = staged(UNDERCROFT, "Dormitory", "empty")
    for text in ("check the chest for traps", "is the chest safe to open?", "search it for a trap"):
        assert not {"take", "use"} & {option.verb for option in reading(party, text).every}


def test_a_deadly_thing_is_used_unasked_only_by_its_own_verb():
    bond = {"name": "bond", "at": "C1", "kind": "trick", "verb": "Sign", "effects": {"kill": True}}
    party = one_room("@...", features=[bond], light="normal")
    assert reading(party, "I sign the bond").sure.harmless
    for text in ("I pull at the bond", "open the bond", "I read the bond but don't sign it"):
        sure = reading(party, text).sure
        assert not (sure and sure.verb == "use" and sure.harmless)


def test_play_acting_is_told_and_changes_nothing(goblins):
    world = goblins.game.world.model_dump()
    assert reading(goblins, "I bow and doff my hat").play_acting
    assert run(goblins, "Act", text="I bow and doff my hat").told(events.Acted)
    assert goblins.game.world.model_dump() == world


def test_what_the_text_mentions_can_be_examined_and_a_clue_leads_to_its_secret():
    party = staged(UNDERCROFT, "Wick Store", "empty")
    assert "Sixty years" in do(party, "read the ledger").told(events.Told)[0].text
    assert do(party, "examine the rushes").told(events.Studied)[0].detail
    rooms = {"1": {"name": "Store", "text": "Scrapes lead under the loose slab."}}
    slab = {"name": "loose slab", "at": "E1", "hidden": True, "treasure": {"items": "oil"}}
    parties = (one_room("@.1..", rooms=rooms, features=[slab], seed=seed) for seed in "abcdefgh")
    party = next(each for each in parties if not each.level().overlay.found)
    assert do(party, "examine the scrapes", roll=1).told(events.Found)


def test_an_inscription_can_be_read_again():
    party = staged(UNDERCROFT, "Lamp Hall", "empty")
    assert "Trim the wick" in do(party, "what is on the statue?").told(events.Studied)[0].detail


@RULES
@pytest.mark.parametrize("roll", [1, 19])
def test_an_answer_that_gives_anything_can_be_tried_once(rules, roll):
    party = staged(UNDERCROFT, "Tinsmith's Shop", "empty", rules)
    sure = reading(party, "I finish the lantern").sure
    assert sure.stakes.check and sure.stakes.risks and not sure.harmless
    before = sum(count(party, "lantern", user) for user in range(1, 5))
    do(party, "I finish the lantern", roll)
    assert sum(count(party, "lantern", user) for user in range(1, 5)) - before == (roll == 19)
    assert party.refusal(party.do, command_of(1, sure, "again")).code == "no_stunt"


@RULES
@pytest.mark.parametrize("text", ["distract them", "hide from them"])
def test_outwitting_a_band_pays_once(rules, text):
    party = staged(UNDERCROFT, "Tinsmith's Shop", "met", rules)
    again = command_of(1, reading(party, text).sure, text)
    assert do(party, text).character().sheet.xp > 0 and not party.game.world.fight
    assert party.refusal(party.do, again).code == "no_stunt"


@RULES
def test_shelves_fall_on_whoever_is_beside_them_and_leave_cover(rules):
    room = {"drawing": "@.s...\n......", "legend": {"s": "shelves"}}
    if rules == "5e":
        party = Bout({"D1": "gnoll warrior"}, {"A1": "fighter"}, **room)
    else:
        party = arena({"D1": "hobgoblin"}, "A1", **room)
    assert any(offer.what == "Tip over the shelves" for offer in party.view().offers)
    do(party, "I pull the shelves down on it")
    assert party.foes[0].lost["health"] > 0
    assert party.level().terrain(at("C1")).id == "wreckage"


def test_a_distracted_foe_loses_its_turn():
    party = tough(arena({"B1": "goblin"}, "A1"))
    do(party, "I distract the goblin")
    assert not run(party, "Done").character().lost.get("health")
    assert not party.told(events.Hurt)


def test_a_barricade_holds_against_monsters_and_not_against_the_party():
    party = do(one_room("#######\n#@.+..#\n#..#..#\n#######", light="normal"), "barricade the door")
    assert party.level().door(next(iter(party.chart().notes.doors))).state.barricaded
    assert party.move(1).cell() == "E2"


def test_setting_something_alight_leaves_ash():
    rooms = {"1": {"name": "Loft", "text": "Straw lies everywhere."}}
    party = do(one_room("@.1.", rooms=rooms), "set fire to the straw")
    assert do(party, "examine the straw").told(events.Studied)[0].detail == "There is only ash now."


@RULES
@pytest.mark.parametrize("entry", written("tuning")[1::8], ids=lambda entry: entry["text"][:20])
def test_all_that_is_offered_can_be_done(rules, entry):
    party = staged(**entry, rules=rules)
    sure, others, _, _ = reading(party, entry["text"])
    for option in filter(None, [sure or next(iter(others), None)]):
        assert party.do(command_of(1, option, entry["text"])).records


def test_in_town_there_is_only_the_town():
    party = Party(adventure("<@.")).do(commands.GoToTown(user=1))
    assert reading(party, "I dance a jig").play_acting
    assert party.refusal(run, party, "Stunt", deed="toss").code == "no_map_here"
