"""Damaged sheets are read or refused, and whatever is read can be played."""

import json
import os
import random
from contextlib import suppress

import pytest

from bot.words.own_sheets import own_sheet_text
from engine.base.refusals import Refusal
from engine.catalog.own.typed import FIELDS, corrected, written
from engine.content.problems import BadFile
from engine.content.sheets.reading import read_character, read_sheet
from engine.model import commands
from engine.views.sheet import sheet as sheet_view
from tests.support import sheets
from tests.support.fifth import Bout
from tests.support.fights import stand

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "40"))
ODD = [
    None, True, -1, 0, 1, 3, 10**12, 0.5, float("nan"), float("inf"), "", "0", "-5", "1d0", "d",
    "9999d9999", "@mod", "1/0", "²", "@everyone **x**", "x" * 500,
    [], [None], [[]], {}, {"value": {}},
]  # fmt: skip
DOCUMENTS = {
    each.__name__: each()
    for each in (
        sheets.beyond,
        sheets.foundry,
        sheets.pathbuilder,
        sheets.shadowdarklings,
        sheets.five_tools,
    )
}
SMALL_SAMPLES = [path for path in sheets.SHEETS.glob("*/*.json") if path.stat().st_size < 40_000]
DOCUMENTS |= {path.name: json.loads(path.read_bytes()) for path in sorted(SMALL_SAMPLES)}


def places(document):
    for key in document if isinstance(document, dict) else range(len(document)):
        yield document, key
        if isinstance(document[key], dict | list):
            yield from places(document[key])


def damaged(document, chance):
    copy = json.loads(json.dumps(document))
    every = list(places(copy))
    for holder, key in chance.sample(every, chance.randint(1, 1 + len(every) // 40)):
        holder[key] = chance.choice(ODD)
    return json.dumps(copy).encode()


def garbled(text, chance):
    words = text.split(" ")
    for _ in range(chance.randint(1, 6)):
        at, other = chance.randrange(len(words)), chance.randrange(len(words))
        ways = [[], [str(chance.choice(ODD))], words[other : other + 5], [words[at].upper()]]
        words[at : at + 1] = chance.choice(ways)
        words = words or [""]
    return " ".join(words)


def read_and_show(data):
    try:
        reading = read_sheet(data)
    except BadFile as error:
        assert error.reasons
        return None
    for sheet in [reading.character.sheet] if reading.character else reading.creatures:
        assert own_sheet_text("It", sheet) and corrected(sheet, written(sheet)) == sheet
    return reading


def play(reading):
    bout = Bout({}, {"B2": "fighter"}, gm=True)
    if reading.creatures:
        bout.gm("KeepCreatures", creatures=reading.creatures[:1])
    elif reading.character.sheet.system == "5e" and not reading.character.sheet.missing:
        bout.do(commands.Renew(user=1, own=reading.character))
        assert sheet_view(bout.game, 1).pools["health"][1] == reading.character.sheet.health
    stand(bout, "B2")
    name = reading.creatures[0].name if reading.creatures else "ogre"
    bout.gm("Spawn", creature=name, where="F3", stance="attacks")
    for _ in range(3):
        with suppress(Refusal):
            bout.run("BestMove")


def check(inputs):
    read = list(filter(None, map(read_and_show, inputs)))
    assert read
    for reading in read[: ROUNDS // 10]:
        play(reading)


@pytest.mark.parametrize("name", DOCUMENTS)
def test_damaged_json(name):
    chance = random.Random(name)
    check(damaged(DOCUMENTS[name], chance) for _ in range(ROUNDS))


@pytest.mark.parametrize("text", [sheets.OLDER_BLOCK, sheets.NEWER_BLOCK], ids=["2014", "2024"])
def test_garbled_stat_blocks(text):
    chance = random.Random(text)
    check(garbled(text, chance).encode() for _ in range(ROUNDS * 2))


def test_garbled_forms():
    chance, form = random.Random(1), sheets.fighter_form()

    def filled():
        return form | {key: garbled(form[key], chance) for key in chance.sample(list(form), 3)}

    check(sheets.pdf(filled()) for _ in range(ROUNDS))


@pytest.mark.parametrize("key", FIELDS)
def test_a_garbled_correction_is_taken_or_refused(key):
    chance, sheet = random.Random(key), read_character(sheets.CHARACTERS["pdf"]).character.sheet
    assert corrected(sheet, {key: FIELDS[key].example}).changed()
    for _ in range(ROUNDS):
        try:
            after = corrected(sheet, {key: garbled(FIELDS[key].example, chance)})
        except Refusal as refusal:
            assert refusal.facts
        else:
            assert own_sheet_text("It", after)
