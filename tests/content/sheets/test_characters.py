"""Reading characters: real files against their known answers, and small ones of our own."""

import json

import pytest

from bot.cli import main
from engine.content.problems import BadFile
from engine.content.sheets.reading import MOST_BYTES, read_character, read_sheet
from engine.content.sheets.saved import write_character
from tests.support.sheets import (
    CHARACTERS,
    OLDER_BLOCK,
    SHEETS,
    as_file,
    beyond,
    fighter_form,
    foundry,
    pdf,
)

with_samples = pytest.mark.skipif(not SHEETS.exists(), reason="the sample sheets are not here")


def checked(path, capsys):
    assert main(["check", str(path), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def totals(character):
    attacks = {each["name"]: (each["bonus"], each["damage"]) for each in character["attacks"]}
    return character["armour_class"], character["max_hp"], attacks


@with_samples
@pytest.mark.parametrize(
    "file, armour, health, attack",
    [
        ("pdf/ddb-2023-filgo.pdf", 16, 49, ("Battleaxe", (5, "1d8+2"))),
        ("pdf/official-filled-silvius.pdf", 13, 20, ("Rapier", (4, "1d8+2"))),
        ("ddb-json/noct.json", 20, 31, ("Morningstar", (4, "1d8+2"))),
        ("foundry/old-export-bard.json", 12, 47, None),
        ("foundry/2024-randal-1.json", None, 13, None),
        ("foundry/2024-zanna-5.json", None, 32, None),
        ("pathbuilder/partial_boost.json", 18, 16, ("Clan Dagger", (7, "1d4+4"))),
        ("shadowdarklings/brim.json", 14, 14, ("Dagger", (3, "1d4"))),
    ],
)
def test_each_sample_gives_its_known_answers(file, armour, health, attack, capsys):
    found_armour, found_health, attacks = totals(checked(SHEETS / file, capsys)["character"])
    assert found_health == health and armour in (None, found_armour)
    assert attack is None or attack in attacks.items()


@with_samples
def test_every_sample_is_read_with_all_its_totals():
    readings = [read_sheet(path.read_bytes()) for path in SHEETS.glob("*/*")]
    sheets = [s for r in readings for s in ([r.character.sheet] if r.character else r.creatures)]
    assert len(sheets) >= 20 and all(sheet.armour and sheet.health for sheet in sheets)


@pytest.mark.parametrize(
    "kind, name, level, wanted",
    [
        ("pdf", "Hesper", 5, (18, 44, {"Warhammer": (6, "1d8+3")})),
        ("beyond", "Ilse", 3, (16, 24, {"Mace": (4, "1d6+2")})),
        ("foundry", "Tamsin", 3, (14, 20, {"Shortsword": (5, "1d6+3")})),
        ("pathbuilder", "Quill", 2, (19, 31, {"Longsword": (10, "1d8+4")})),
        ("shadowdarklings", "", 1, (13, 9, {"Spear": (2, "1d6")})),
    ],
)
def test_each_format_is_known_by_its_content(kind, name, level, wanted, tmp_path, capsys):
    (tmp_path / "map.yaml").write_bytes(CHARACTERS[kind])
    found = checked(tmp_path / "map.yaml", capsys)["character"]
    assert (found["name"], found["level"], totals(found)) == (name, level, wanted)


@pytest.mark.parametrize("kind", CHARACTERS)
def test_a_download_reads_back_the_same_and_has_no_private_text(kind):
    first = read_character(CHARACTERS[kind])
    saved = write_character(first.name, first.character)
    assert read_character(saved).character == first.character
    assert not any(word in saved for word in (b"rivate", b"paid book", b"someone_else"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_json_reads_the_same_however_it_is_saved(encoding):
    document = beyond(name="Zoë d'Été")
    saved = json.dumps(document, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    assert read_character(saved.encode(encoding)) == read_character(as_file(document))


def test_slots_follow_the_class_to_level_twenty():
    sheet = read_character(as_file(beyond(level=20))).character.sheet
    assert sheet.slots == (4, 3, 3, 3, 3, 2, 2, 1, 1) and sheet.spell_dc == 17


def test_a_total_that_cannot_be_worked_out_is_left_unknown(tmp_path, capsys):
    (tmp_path / "a.pdf").write_bytes(pdf(fighter_form(HPMax="", AC="see notes")))
    found = checked(tmp_path / "a.pdf", capsys)
    assert totals(found["character"])[:2] == (None, None)
    assert "armour class or hit points" in found["warnings"][0]


@pytest.mark.parametrize(
    "data, advice",
    [
        (pdf({}), "flattened"),
        (pdf({"Investigator": "Vera", "Sanity": "55"}), "another form"),
        (pdf({"ClassLevel": "", "AC": ""}), "blank"),
        (CHARACTERS["pdf"][:300], "damaged"),
        (b"https://www.example.com/characters/123", "fetch nothing"),
        (as_file(foundry() | {"_stats": {"systemId": "pf2e"}}), "not for fifth edition"),
        (OLDER_BLOCK.encode(), "/bestiary add"),
        (b'{"hello": 1}', "/character new"),
        (CHARACTERS["beyond"][:-40], "JSON is broken"),
        (b" " * (MOST_BYTES + 1), "limit is 20,480 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_told_what_to_do(data, advice):
    with pytest.raises(BadFile, match=advice):
        read_character(data)
