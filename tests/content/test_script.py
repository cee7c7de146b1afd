"""Flags, needs, triggers and quests in our own format."""

import json
import re
from pathlib import Path

import pytest

from engine.content.audit.faults import audit
from engine.content.loading import load
from engine.content.native.writer import write_native
from engine.content.problems import BadFile, Report
from engine.content.stacking import stack
from engine.generator.making import generate
from engine.model import commands, edicts, events
from engine.model.dungeon.spec import Adventure
from engine.simulation.games import simulate
from engine.vetting.fields import Unsound
from engine.vetting.maps import vet_adventure
from tests.support.delve import run
from tests.support.play import Party, document, level

MANUAL = (Path(__file__).parents[2] / "docs" / "quests.md").read_text(encoding="utf-8")
BELL = load(re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[0].encode()).adventure


def test_the_manuals_example_is_sound_survives_writing_and_can_be_won():
    assert audit(BELL) == [] and load(write_native(BELL).encode()).adventure == BELL
    assert simulate(BELL, "1").result == "won"


def test_a_gm_sets_a_flag_and_the_script_answers():
    party = Party(BELL).do(edicts.Appoint(user=1, other=9))
    assert party.refusal(party.do, edicts.SetFlag(user=9, flag="nonsense"))
    assert party.do(edicts.SetFlag(user=9, flag="Sluice")).told(events.Told)
    assert party.view().monsters and not party.told(events.FlagSet)


def test_under_a_gms_own_rules_quests_go_on_and_harm_waits_for_the_gm():
    sting = {"when": {"event": "flag", "flag": "a"}, "then": {"effects": {"damage": 3}}}
    quest = {"name": "Q", "objectives": {"name": "Step", "when": sting["when"]}}
    drawn = level("@...\n....", triggers={"at": "C1", "effects": {"flag": "a"}})
    adventure = load(document(drawn, triggers=sting, quests=quest)).adventure
    party = Party(adventure, opening=commands.Open(user=9, gm=True, rules="own"))
    run(party, "Join", display_name="P1").move("C1")
    assert party.view().quests[0].stage == "done" and party.game.world.holds


def test_a_trigger_can_end_a_fight():
    truce = {"when": {"event": "flag", "flag": "truce"}, "then": {"calm": True}}
    rooms = {"1": {"name": "Den", "encounter": {"monsters": "1 orc", "stance": "attacks"}}}
    drawn = level("@....1\n......", rooms=rooms, light="normal")
    party = Party(load(document(drawn, triggers=[truce])).adventure)
    party.do(edicts.Appoint(user=1, other=9))
    assert party.game.world.fight
    assert not party.do(edicts.SetFlag(user=9, flag="truce")).game.world.fight


def test_a_trigger_brings_a_party_from_town_to_a_cell():
    back = {"when": "town", "then": {"effects": {"slide": {"level": 1, "at": "C2"}}}}
    party = run(Party(load(document(level("<..\n..."), triggers=[back])).adventure), "GoToTown")
    assert party.cell() == "C2" and not party.character().in_town


@pytest.mark.parametrize(
    ("fields", "expected"),
    [({"goal": {"text": "Win.", "needs": {"quest": "Q"}}}, "no quest “Q”"),
     ({"goal": {"text": "Win."}}, "or else “needs”"),
     ({"triggers": {"when": "dusc"}}, "Did you mean “dusk”"),
     ({"triggers": {"when": "time"}}, "needs an “after”"),
     ({"triggers": {"when": {"event": "arrive", "level": 4}}}, "no level 4"),
     ({"triggers": {"when": "town", "then": {"effects": {"open": "A1"}}}}, "no door at A1"),
     ({"triggers": {"when": "town", "then": {"effects": {"blast": 3}}}}, "needs a place"),
     ({"triggers": {"when": "town", "then": {"arm": {"level": 1, "at": "Z9"}}}}, "off the map")],
)  # fmt: skip
def test_faults_are_explained(fields, expected):
    with pytest.raises(BadFile, match=expected):
        load(document(level("@.."), **fields))


def test_stacked_adventures_keep_their_scripts_apart():
    both = stack(BELL, BELL, Report())
    vet_adventure(both)
    assert [quest.name for quest in both.quests] == ["The bell", "The bell 2"]
    assert [trigger.when.flag for trigger in both.triggers] == ["sluice", "sluice 2"]
    assert both.goal.needs[0].quest == "The bell 2" and audit(both) == []


def test_an_imported_script_may_not_name_a_level_that_is_not_there():
    stored = json.loads(BELL.stored)
    stored["triggers"][0]["then"][0]["clear"] = {"level": 7, "at": [0, 0]}
    with pytest.raises(Unsound, match="not there"):
        vet_adventure(Adventure.model_validate(stored))


def test_an_adventure_with_no_script_stores_none_of_its_fields():
    added = b"needs refusal success variants quests hours role weight keepsakes keeps_key shown"
    for each in (generate("plain"), generate("plainer", depth=2)):
        names = [*added.split(), b"label", b"talk", b"answers", b"sign"]
        assert not [name for name in names if b'"%s":' % name in each.adventure.stored]
