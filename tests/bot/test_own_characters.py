"""Bringing characters and creatures, through Discord."""

import re

import pytest

from bot.store.characters import MOST_CHARACTERS
from bot.store.dossiers import unpack
from tests.support import sheets
from tests.support.play import document, level
from tests.support.screen import fields
from tests.support.server import answer, labels, text
from tests.support.transfer import abroad, exported, imported

HALL = "hall.yaml", document(level("\n".join(["<" + "." * 11, *["." * 12] * 5]), light="normal"))
REAL = (
    "pdf/ddb-2023-filgo.pdf", "pdf/official-filled-silvius.pdf", "ddb-json/noct.json",
    "foundry/2024-zanna-5.json",
)  # fmt: skip
SMALL = [
    *(sheets.CHARACTERS[kind] for kind in ("pdf", "beyond", "foundry")),
    sheets.pdf(sheets.fighter_form(CharacterName="Orrin")),
]


async def table(server, rules="5e"):
    await server.start(file=HALL, rules=rules, gm="me")


async def upload(server, who, data=sheets.CHARACTERS["beyond"], channel=None, **options):
    channel = channel or server.channel
    return answer(await who.slash(channel, "join", file=("sheet", data), **options))


async def fill(server, who, panel, label, **typed):
    """Send a form as it opens, but for what is typed."""
    opened = await server.tap(who, label, panel)
    shown = {key: field["value"] for key, field in fields(opened).items() if field.get("value")}
    return answer(await who.submit_modal(opened, shown | typed))


@pytest.mark.parametrize("real", [False, True])
async def test_four_imported_characters_beat_a_pasted_monster_through_a_restart(server, real):
    if real and not sheets.SHEETS.exists():
        pytest.skip("the sample sheets are not here")
    await table(server)
    players, by_name = [server.ann, server.bob, server.member("Cy"), server.member("Di")], {}
    files = [(sheets.SHEETS / name).read_bytes() for name in REAL] if real else SMALL
    for player, data in zip(players, files, strict=True):
        read = text(await upload(server, player, data))
        assert "You are in" in read
        by_name[re.search("## (...)", read)[1]] = player
    form = await server.host.slash(server.channel, "bestiary add")
    assert "Marsh Gas" in text(
        answer(await server.host.submit_modal(form, {"text": sheets.OLDER_BLOCK}))
    )
    await server.say(server.host, "gm spawn", creature="bog lurker", where="H3", stance="attacks")
    for turn in range(40):
        if turn == 3:
            assert "Done" in labels(server.live())
            await server.restart()
        if not (awaited := re.search(r"Waiting for \*\*(...)", text(server.live()))):
            break
        await server.tap(by_name[awaited[1]], "✨ Best move", server.live())
    assert turn > 3 and "+175 XP" in "".join(map(text, server.messages()))


async def test_the_lobbys_form_takes_a_file(server):
    await table(server)
    form = await server.tap(server.ann, "Join with a file", server.live())
    file = "a.pdf", sheets.CHARACTERS["pdf"]
    panel = answer(await server.ann.submit_modal(form, {"file": [file], "name": "Hes"}))
    assert "Warhammer: +6, 1d8+3" in text(panel) and "**Hes** joins" in text(server.live())


async def test_a_missing_total_is_asked_for_and_then_the_character_joins(server):
    await table(server)
    panel = await upload(server, server.ann, sheets.pdf(sheets.fighter_form(HPMax="")))
    assert "no **hit points**" in text(panel) and "Hesper" not in text(server.live())
    await server.restart()
    await fill(server, server.ann, panel, "Basics", hp="41")
    assert "41/41" in text(server.live())


async def test_each_form_starts_as_the_sheet_and_changes_only_what_is_typed(server):
    await table(server)
    panel = await upload(server, server.ann)
    for label in ("Basics", "Abilities", "Attacks", "Spells"):
        panel = await fill(server, server.ann, panel, label)
        assert "That changes nothing" in text(panel)
    panel = await fill(server, server.ann, panel, "Attacks", attacks="Flail: +7, 1d8+4 bludgeoning")
    assert "Flail (+7, 1d8+4" in await server.say(server.ann, "sheet")


async def test_a_refused_form_is_given_back(server):
    await table(server)
    panel = await upload(server, server.ann)
    refused = await fill(server, server.ann, panel, "Spells", spells="Bless, bane", slots="plenty")
    assert "spell slots" in text(refused)
    assert (
        fields(await server.tap(server.ann, "Back to", refused))["spells"]["value"] == "Bless, bane"
    )


async def test_a_short_form_makes_a_character(server):
    await table(server)
    form = await server.ann.slash(server.channel, "character new")
    typed = {"name": "Odo", "classes": "Wizard 5", "armour": "12", "hp": "27"}
    panel = answer(await server.ann.submit_modal(form, typed | {"attacks": "Staff +2, 1d6"}))
    assert "slots 4, 3, 2" in text(panel) and "27/27" in text(server.live())
    panel = await fill(server, server.ann, panel, "Abilities", abilities="8 14 12 18 10 10")
    assert "Intelligence +7" in text(panel)


async def test_a_character_is_kept_with_its_corrections_for_other_games(server):
    await table(server)
    await upload(server, server.ann)
    await server.say(server.ann, "character edit", hp="26")
    newer = await upload(server, server.ann, sheets.as_file(sheets.beyond(level=4)))
    assert "Cleric 4" in text(newer) and "33/33" in text(server.live())
    other = server.guild.create_text_channel("other")
    await server.start(channel=other, rules="5e")
    kept = answer(await server.tap(server.ann, "My characters", server.live(other)))
    await server.choose(server.ann, "Ilse", kept)
    assert "33/33" in text(server.live(other))


async def test_another_file_replaces_a_sheet_only_when_that_is_confirmed(server):
    await table(server)
    await server.tap(server.ann, "Join", server.live())
    before, panel = server.state(), await upload(server, server.ann)
    assert server.state() == before
    await server.tap(server.ann, "Give it to Ann", panel)
    assert "human cleric" in await server.say(server.ann, "sheet")


async def test_a_download_is_a_file_that_joins(server):
    await table(server)
    await upload(server, server.ann)
    reply = answer(await server.ann.slash(server.channel, "character download"))
    assert "Cleric 3" in text(await upload(server, server.bob, await reply.attachments[0].read()))
    assert "**Ilse 2** joins" in text(server.live())


async def test_only_a_gm_corrects_anothers_sheet(server):
    await table(server)
    await upload(server, server.ann)
    await server.tap(server.bob, "Join", server.live())
    before = server.state()
    assert "GM" in await server.say(server.bob, "character edit", who="Ilse", hp="1")
    assert server.state() == before
    shown = answer(await server.host.slash(server.channel, "sheet", character="Ilse"))
    panel = answer(await server.tap(server.host, "Correct", shown))
    await fill(server, server.host, panel, "Basics", armour="11")
    assert "armour class 16 → 11" in text(server.live())
    assert "**16**" in await server.say(server.ann, "character edit", name="Ilse")


async def test_a_character_that_cannot_join_is_kept_and_told_why(server):
    assert "I have kept" in text(await upload(server, server.ann))
    await server.start()
    assert "my own rules" in await server.say(server.ann, "join", character="ilse")


async def test_own_rules_take_a_pathbuilder_character(server):
    await table(server, "own")
    await upload(server, server.ann, sheets.CHARACTERS["pathbuilder"])
    sheet = await server.say(server.ann, "sheet")
    assert "31/31" in sheet and "Longsword" in sheet


async def test_kept_characters_are_limited_and_can_be_removed(server):
    for number in range(MOST_CHARACTERS):
        await server.say(server.ann, "character new", name=f"No {number}")
    assert "The limit is 25" in text(await upload(server, server.ann))
    asked = answer(await server.ann.slash(server.channel, "character remove", name="No 7"))
    await server.tap(server.ann, "Delete it", asked)
    await upload(server, server.ann)
    listed = await server.say(server.ann, "character list")
    assert "Ilse" in listed and "No 7" not in listed
    assert "no characters" in await server.say(server.bob, "character list")


async def test_forget_takes_kept_characters_and_their_names(server):
    await table(server)
    await upload(server, server.ann)
    origin = server.query("SELECT origin FROM characters")[0][0]
    asked = answer(await server.ann.slash(server.channel, "forget"))
    assert "1 kept character" in text(asked)
    await server.tap(server.ann, "Delete my data", asked)
    assert server.query("SELECT * FROM characters") == []
    stored = stored_text(server)
    assert "Ilse" not in stored and origin not in stored


def stored_text(server):
    parts = (unpack(data).decode() for (data,) in server.query("SELECT data FROM parts"))
    return "".join([*parts, *map(str, server.query("SELECT command, records FROM log"))])


async def test_an_export_carries_own_characters_and_creatures(server):
    await table(server)
    await upload(server, server.ann)
    await server.say(
        server.host, "bestiary add", file=("a.json", sheets.as_file(sheets.five_tools()))
    )
    await server.say(server.host, "gm spawn", creature="bog", where="H3", stance="uncertain")
    data, there = await exported(server), abroad(server)
    await imported(there, there.host, data)
    assert "Bog Lurker" in await there.say(there.host, "bestiary list")
    assert "24/24" in text(there.live())


async def test_the_bestiary_is_the_gms_alone_and_feeds_spawn(server):
    await table(server)
    await upload(server, server.ann)
    await server.say(server.host, "bestiary add", text=" ".join(sheets.NEWER_BLOCK.split()))
    assert "Lurker" not in await server.say(server.ann, "bestiary list")
    page = answer(await server.host.slash(server.channel, "bestiary list", name="bog"))
    form = await server.tap(server.host, "Spawn", page)
    assert fields(form)["creature"]["options"][0]["label"] == "Bog Lurker"
    await server.say(server.host, "bestiary remove", name="bog lurker")
    assert "no creatures" in await server.say(server.host, "bestiary list")


async def test_a_sheet_given_as_a_map_is_sent_to_join(server):
    said = await server.say(server.host, "game start", file=("a.pdf", sheets.CHARACTERS["pdf"]))
    assert "/join" in said
