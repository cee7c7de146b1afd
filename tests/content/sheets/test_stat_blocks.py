"""Reading creatures, in each wording and however they are pasted."""

import re
import textwrap

import pytest

from engine.content.problems import BadFile
from engine.content.sheets.action_text import read_action
from engine.content.sheets.reading import LONGEST_TEXT, read_creatures
from tests.support.sheets import NEWER_BLOCK, OLDER_BLOCK, SHEETS, as_file, five_tools

BITE = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage"


def creature(data):
    (sheet,) = read_creatures(data.encode() if isinstance(data, str) else data).creatures
    return sheet


@pytest.mark.parametrize("data", [OLDER_BLOCK, NEWER_BLOCK, as_file(five_tools())], ids=range(3))
def test_each_wording_gives_the_same_creature(data):
    sheet = creature(data)
    bite, tail, gas = sheet.actions
    assert (sheet.name, sheet.armour, sheet.health, sheet.challenge) == ("Bog Lurker", 13, 68, 3)
    assert sheet.speeds == {"walk": 30, "swim": 40} and sheet.saves == {"constitution": 5}
    assert list(sheet.abilities.values()) == [17, 9, 16, 5, 12, 6]
    assert (bite.bonus, bite.damage, tail.reach) == (5, "1d8+3+1d4", 10)
    assert (gas.recharge, gas.area, gas.size, gas.save.dc, gas.save.halves) == (
        5,
        "cone",
        15,
        13,
        True,
    )
    assert sheet.multiattack == ((("Bite",), ("Tail",)),)
    assert not any(action.partly for action in sheet.actions)


PASTED = {
    "in a slash command": lambda text: " ".join(text.split()),
    "from Windows": lambda text: text.replace("\n", "\r\n"),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "from a narrow column": lambda text: "\n".join(textwrap.fill(x, 44) for x in text.split("\n")),
    "in plain signs": lambda text: text.replace("−", "-").replace("–", "-"),
    "with hard spaces": lambda text: text.replace(" ft", "\u00a0ft"),
    "with loud headings": lambda text: text.replace("Actions", "ACTIONS"),
    "as a quotation": lambda text: textwrap.indent(text, "> "),
    "in a code block": lambda text: f"```\n{text}```",
    "in Markdown": lambda text: re.sub(
        r"(?m)^(Bite\.|Tail\.|Speed|AC|Armor Class)", r"**\1**", text
    ),
}


@pytest.mark.parametrize("way", PASTED)
@pytest.mark.parametrize("text", [OLDER_BLOCK, NEWER_BLOCK], ids=["2014", "2024"])
def test_text_pasted_in_any_ordinary_way_reads_the_same(text, way):
    assert creature(PASTED[way](text)) == creature(text)


def test_several_blocks_may_follow_each_other():
    both = OLDER_BLOCK + "\n" + NEWER_BLOCK.replace("Bog Lurker", "Fen Lurker")
    assert [it.name for it in read_creatures(both.encode()).creatures] == [
        "Bog Lurker",
        "Fen Lurker",
    ]


@pytest.mark.parametrize(
    "more",
    [
        ", or 8 (2d6 + 2) piercing damage if it has half its hit points.",
        ". If the target is a humanoid, it must succeed on a DC 12 Constitution saving throw or "
        "be cursed.",
        ", and the target is frightened unless it has drunk milk today.",
    ],
)
def test_what_is_not_understood_is_marked_and_not_played(more):
    (action,) = read_action(BITE + more)
    assert action["partly"] and action["hit"]["harms"] == [{"damage": "1d6+2", "kind": "piercing"}]
    assert not action["hit"]["conditions"]


def test_the_result_of_a_second_save_is_not_taken_for_that_of_the_first():
    (action,) = read_action(
        f"{BITE}, and the target must succeed on a DC 11 Constitution saving throw. On a failed "
        "save, it slowly stiffens. On a failure, the creature is petrified for 24 hours."
    )
    assert action["partly"] and not action["save"]["failure"]["conditions"]


def test_a_burst_at_a_point_is_not_around_its_maker():
    (action,) = read_action(
        "It throws a flask at a point within 60 feet of it. Each creature within 10 feet of that "
        "point must make a DC 12 Dexterity saving throw, taking 7 (2d6) fire damage on a failed "
        "save."
    )
    assert (action["area"], action["size"], action["range"]) == ("sphere", 10, 60)


@pytest.mark.skipif(not SHEETS.exists(), reason="the sample sheets are not here")
@pytest.mark.parametrize(
    "file, wanted",
    [
        ("statblock-text/wotc-bugbear.txt", (16, 27, 4, "2d8+2")),
        ("statblock-text/wotc-ghost.txt", (11, 45, 5, "4d6+3")),
        ("statblock-text/wotc-lich.txt", (17, 135, 12, "3d6")),
        ("5etools/chad_griffon.json", (12, 59, 6, "1d8+4")),
        ("foundry/npc-2024-ghoul.json", (12, 22, 4, "1d6+2+1d6")),
    ],
)
def test_the_samples_give_what_they_print(file, wanted):
    sheet = creature((SHEETS / file).read_bytes())
    assert (sheet.armour, sheet.health, sheet.attacks[0].bonus, sheet.attacks[0].damage) == wanted


@pytest.mark.parametrize(
    "text, advice",
    [
        (OLDER_BLOCK.replace("Hit Points 68", ""), "Hit Points"),
        (OLDER_BLOCK + "x " * LONGEST_TEXT, "100,000 characters"),
        (OLDER_BLOCK * 51, "over 50 creatures"),
    ],
    ids=["lacking", "long", "many"],
)
def test_a_refusal_names_its_cause(text, advice):
    with pytest.raises(BadFile, match=advice):
        creature(text)
