import json
import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from engine.content.loading import DEFAULT_ADVENTURE, bundled, load
from engine.content.native.json_schema import json_schema
from engine.content.native.writer import write_native
from engine.content.problems import BadFile
from tests.support.adventures import random_adventure

DOCS = Path(__file__).parents[2] / "docs"
SCHEMA = json_schema()
MANUAL = "".join((DOCS / page).read_text("utf-8") for page in ("writing.md", "adventures.md"))
EXAMPLES = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
UNDERCROFT = files("assets").joinpath(f"adventures/{DEFAULT_ADVENTURE}.yaml").read_text("utf-8")


def complaints(text):
    """As an editor has the file: numbers are numbers, but keys are text."""
    document = json.loads(json.dumps(YAML(typ="safe", pure=True).load(text)))
    return [error.message[:200] for error in Draft7Validator(SCHEMA).iter_errors(document)]


def test_the_published_schema_is_current():
    Draft7Validator.check_schema(SCHEMA)
    published = json.loads((DOCS / "adventure.schema.json").read_text("utf-8"))
    assert published == SCHEMA, "run: rushlight schema > docs/adventure.schema.json"


def test_the_bundled_adventure_and_the_examples_are_valid():
    for text in (UNDERCROFT, *EXAMPLES):
        assert complaints(text) == []


def test_each_effect_in_the_manual_is_valid():
    effects = re.findall(r"`(\{.*?\})`", MANUAL.partition("## Effects")[2].partition("\n## ")[0])
    assert len(effects) > 15
    for effect in set(effects) - {"{level: 2, at: F3}"}:
        assert complaints(EXAMPLES[0].replace("{fall: 3}", effect)) == []


def test_what_the_writer_gives_is_valid():
    for content in (bundled()[DEFAULT_ADVENTURE].adventure, *map(random_adventure, range(5))):
        assert complaints(write_native(content)) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("rushlight: 1", "rushlight: 2"),
        ("title: The Toll House\n", ""),
        ("intro:", "description:"),
        ("t: table", "t: tabel"),
        ("t: table", "tt: table"),
        ("2 giant rats", "2 giant bats"),
        ("healing potion", "potion of healing"),
        ("at: B4", "at: 4B"),
        ("L4:M4", "L4-M4"),
        ("4d6*10", "lots"),
        ("gold:", "gp:"),
        ("{fall: 3}", "{fall: 3, damage: 1d6}"),
        ("{fall: 3}", "{fall: -3}"),
        ("{fall: 3}", "{condition: poisoned}"),
        ("{fall: 3}", "{condition: poisoned, lasts: ages}"),
        ("{open: J3}", "{open: J3 up}"),
        ("verb: Pull", "once: maybe"),
        ("name: Office", "name: " + "x" * 81),
        ("  - name: Cellars", "    name: Cellars"),
    ],
)
def test_a_slip_is_refused_by_the_schema_as_by_the_reader(old, new):
    text = EXAMPLES[0].replace(old, new)
    assert complaints(text)
    with pytest.raises(BadFile):
        load(text.encode())


def test_every_description_is_of_a_field():
    about = YAML(typ="safe").load(files("assets").joinpath("adventure_fields.yaml").read_bytes())
    published = json.dumps(SCHEMA, ensure_ascii=False)
    assert [
        text for each in about.values() for text in each.values() if text not in published
    ] == []


def test_the_schema_is_the_same_from_a_process_that_has_used_no_model():
    code = "from bot.cli import main; main(['schema'])"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert json.loads(printed) == json_schema()
