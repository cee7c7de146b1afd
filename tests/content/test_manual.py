import re
from pathlib import Path
from textwrap import indent

import pytest

from bot.chat.registry import VERBS
from engine.content.audit.faults import audit
from engine.content.loading import load
from engine.content.native.json_schema import json_schema
from tests.support.delve import run
from tests.support.play import Party

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


EXAMPLES = re.findall(r"```yaml\n(.*?)```", page("writing") + page("adventures"), re.DOTALL)


@pytest.mark.parametrize("text", EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_loads_with_no_warning(text):
    loaded = load(text.encode())
    assert loaded.warnings == audit(loaded.adventure) == []


def test_the_example_of_traps_loads_with_no_warning():
    (traps,) = re.findall(r"```yaml\n(.*?)```", page("traps"), re.DOTALL)
    floor = "".join(f"      {row}\n" for row in ["<.......", *["........"] * 7])
    text = f"rushlight: 1\ntitle: Traps\nlevels:\n  - map: |\n{floor}{indent(traps, '    ')}"
    loaded = load(text.encode())
    assert loaded.warnings == [] and [
        len(each.traps) for each in loaded.adventure.levels.values()
    ] == [2]


def test_the_first_example_can_be_won():
    peaceful = EXAMPLES[0].replace(", encounter: 2 giant rats", "")
    party = run(Party(load(peaceful.encode()).adventure).move("C3"), "Take").door("open")
    run(party.move("H3"), "UseFeature").move("K3")
    assert party.view().goal_reached


def test_the_example_of_triggers_can_be_won():
    party = Party(load(EXAMPLES[1].encode()).adventure).move("D3").move("F3")
    assert party.level().door("5,2:west").fastening((5, 2)) == "locked"
    run(party, "UseFeature").move("J2").move("down").move("D2").door("open").move("F2")
    assert party.view().goal_reached


def test_every_field_of_the_format_is_in_the_manual():
    models = [json_schema(), *json_schema()["definitions"].values()]
    options = [option for model in models for option in (model, *model.get("anyOf", ()))]
    names = {name for option in options for name in option.get("properties", ())}
    # The long forms of “3 goblins”, “torch x3” and “F3 east”.
    names -= {"creature", "count", "item", "side"}
    text = page("adventures") + page("quests") + page("lines")
    assert [name for name in names if not re.search(rf"[`{{ ]{name}[`:,}}]", text)] == []


def test_every_button_is_in_the_manual():
    assert [verb for verb in VERBS if f"`{verb}`" not in page("compatibility")] == []
