"""Uploads, the library, random dungeons and campaigns, through Discord."""

import asyncio
import json
import os
import time
import zlib
from importlib.resources import files
from io import BytesIO

import pytest
from PIL import Image

from bot.cli import main
from bot.render.art_tiles import TRACED
from bot.service.worker import Worker
from engine.content.loading import load
from engine.content.problems import BadFile
from tests.support.server import answer, labels, onward, text

PLAN = b"#########\n#@..#...#\n#...+...#\n#...#...#\n#########\n"
WALLS = json.dumps({
    "resolution": {"map_size": {"x": 12, "y": 8}, "pixels_per_grid": 10},
    "line_of_sight": [[{"x": 6, "y": 0}, {"x": 6, "y": 3}], [{"x": 6, "y": 4}, {"x": 6, "y": 8}]],
    "portals": [{"bounds": [{"x": 6, "y": 3}, {"x": 6, "y": 4}], "closed": True}],
    "image": "",
}).encode()  # fmt: skip
MAGENTA = (255, 0, 255)


def picture(size=(240, 160)):
    out = BytesIO()
    Image.new("RGB", size, MAGENTA).save(out, "PNG")
    return out.getvalue()


async def magenta_share(message):
    pixels = (
        Image.open(BytesIO(await message.attachments[0].read())).convert("RGB").resize((40, 40))
    )
    counts = pixels.getcolors(1600)
    return sum(n for n, (r, g, b) in counts if r > g + 50 and b > g + 50) / 1600


async def start(server, **options):
    return answer(await server.start(**options))


async def test_an_uploader_gets_a_private_report_and_only_a_gm_gets_the_map(server):
    report = await start(server, file=("plan.txt", PLAN))
    assert "**Taken**" in text(report) and "**Guessed**" in text(report) and not report.attachments
    other = server.guild.create_text_channel("other")
    assert (await start(server, channel=other, file=("plan.txt", PLAN), gm="me")).attachments


@pytest.mark.parametrize(
    ("options", "stocked"),
    [
        ({}, True),
        ({"gm": "me"}, False),
        ({"stock": False}, False),
        ({"gm": "me", "stock": True}, True),
    ],
)
async def test_an_import_with_no_monsters_is_stocked_when_the_bot_is_gm(server, options, stocked):
    await start(server, file=("plan.txt", PLAN), **options)
    ((content,),) = server.query("SELECT content FROM adventures JOIN games ON adventure = digest")
    assert (b'"monsters"' in zlib.decompress(content)) == stocked


async def test_walls_and_a_picture_come_as_two_files_and_the_art_is_under_the_fog(server):
    await start(server, file=("art.png", picture()), file2=("walls.dd2vtt", WALLS), stock=False)
    await server.restart()
    await server.tap(server.ann, "Join")
    before = await magenta_share(server.card())
    await server.tap(server.ann, "1")
    assert 0.1 < before < await magenta_share(answer(await server.tap(server.ann, "Map")))
    assert (
        b"<img"
        in await answer(await server.ann.slash(server.channel, "game export")).attachments[0].read()
    )


async def test_a_bare_picture_needs_a_grid_and_its_fog_is_lifted_by_hand(server):
    assert "or a grid" in text(await start(server, file=("cave.png", picture())))
    assert "human GM" in text(
        await start(server, file=("cave.png", picture()), grid="20", gm="bot")
    )
    assert "24×16" in text(await start(server, file=("cave.png", picture()), grid="10 px"))
    await server.tap(server.ann, "Join")
    before = await magenta_share(server.card())
    await server.host.slash(server.channel, "gm reveal", where="A1:X16")
    assert await magenta_share(server.card()) > 1.5 * before


async def test_files_stack_as_levels_at_the_start_and_in_the_middle_of_a_game(server):
    await server.start(server.ann, file=("a.txt", PLAN), file2=("b.txt", PLAN), stock=False)
    await server.host.slash(server.channel, "game extend", file=("c.txt", PLAN), stock=False)
    await server.restart()
    for _ in range(20):
        if "Finish" not in labels(server.card()):
            await server.tap(server.ann, onward(server.card()))
    assert "Level 3" in text(server.card()) and "Finish" in labels(server.card())


async def test_the_library_keeps_uploads_for_their_server_and_private_ones_for_their_owner(server):
    async def listed(who):
        return [
            c["name"] for c in await who.autocomplete(server.channel, "game start", "adventure", "")
        ]

    await server.say(server.ann, "library add", file=("a.txt", PLAN), name="Mine")
    await server.say(server.ann, "library add", file=("a.txt", PLAN), name="*Ours*", shared=True)
    assert {"Mine", "*Ours*"} < set(await listed(server.ann)) and "Mine" not in await listed(
        server.bob
    )
    assert "no “" in await server.say(server.bob, "library download", name="*Ours*")
    saved = answer(await server.ann.slash(server.channel, "library download", name="mine"))
    assert load(await saved.attachments[0].read()).format == "rushlight"
    await server.start(server.bob, adventure="*Ours*", stock=False)
    for name in ("Mine", "*Ours*"):
        await server.say(server.ann, "library remove", name=name)
    await server.restart()
    await server.tap(server.bob, "1")
    assert "empty" in await server.say(server.ann, "library list")
    assert server.query("SELECT count(*) FROM adventures") == [(1,)]
    elsewhere = server.env.create_guild()
    assert "no adventure" in text(
        answer(
            await elsewhere.add_member(server.env.create_user("Eve")).slash(
                elsewhere.create_text_channel("c"), "game start", adventure="Ours"
            )
        )
    )


async def test_the_host_can_add_a_map_from_the_shell(server, tmp_path, monkeypatch):
    (tmp_path / "walls.json").write_bytes(WALLS), (tmp_path / "art.png").write_bytes(picture())
    monkeypatch.setenv("RUSHLIGHT_DATABASE", str(server.database))
    files = [str(tmp_path / name) for name in ("walls.json", "art.png")]
    assert await asyncio.to_thread(main, ["add", *files, "--name", "Keep"]) == 0
    await server.start(server.ann, adventure="keep", stock=False)
    assert await magenta_share(server.card()) > 0.1


async def test_a_random_dungeon_follows_its_seed(server):
    titles = []
    for seed in (1, 1, 2):
        channel = server.guild.create_text_channel(f"c{len(titles)}")
        await server.start(
            channel=channel, adventure="random", size="small", theme="crypt", seed=seed
        )
        titles.append(text(server.card(channel)))
    assert titles[0] == titles[1] != titles[2]
    assert "Did you mean" in text(await start(server, theme="crpyt"))


async def test_a_party_goes_on_with_its_characters_experience_and_loot(server):
    await server.start(server.ann, server.bob, file=("a.txt", PLAN), gm="me", pace="24h")
    for what, count in (("xp", 400), ("owl helm", 1)):
        await server.host.slash(server.channel, "gm give", who="Ann", what=what, count=count)
    await server.host.slash(server.channel, "gm hp", who="Ann", change="3")
    assert "not over" in await server.say(server.host, "game next")
    await server.host.slash(server.channel, "table resign")
    await server.end()
    ending = server.card()
    await server.tap(server.bob, "On to", ending)
    assert "**Ann** (level 2)" in text(server.live()) and "**Bob** (level 1)" in text(server.live())
    sheet = await server.say(server.ann, "sheet")
    assert (
        "400 XP" in sheet
        and "wl helm" in sheet
        and "1 day a round" in await server.say(server.ann, "game status")
    )
    assert "ended" in text(answer(await server.tap(server.ann, "On to", ending)))


def test_a_reader_that_hangs_or_runs_out_of_memory_harms_only_its_own_process(monkeypatch):
    worker = Worker()
    try:
        with pytest.raises(BadFile, match="memory"):
            worker.run(bytearray, 2**33)
        with pytest.raises(BadFile, match="seconds"):
            worker.run(os._exit, 1)
        assert worker.run(os.getpid) != os.getpid()
    finally:
        worker.stop()
    monkeypatch.setattr("bot.service.worker.MOST_SECONDS", 0.2)
    with pytest.raises(BadFile, match="seconds"):
        Worker().run(time.sleep, 60)


TOWER = "tower.uvtt", files("assets").joinpath("samples", "ruined-observatory.uvtt").read_bytes()


async def test_a_painted_map_is_downloaded_with_its_picture_and_plays_again(server):
    await server.say(server.ann, "library add", file=TOWER, name="Tower")
    saved = answer(await server.ann.slash(server.channel, "library download", name="Tower"))
    text, picture = [(each.filename, await each.read()) for each in saved.attachments]
    assert (text[0], picture[0]) == ("adventure.yaml", "adventure.jpg")
    await server.start(server.ann, file=text, file2=picture, stock=False)
    await server.tap(server.ann, "1")
    assert server.query("SELECT substr(tiles, 1, 4) FROM art") == [(TRACED,), (TRACED,)]


@pytest.mark.parametrize("rules", ["rushlight", "5e", "own"])
async def test_undo_puts_the_fog_back_over_a_painted_map(server, rules):
    async def shown():
        return await answer(await server.ann.slash(server.channel, "map")).attachments[0].read()

    await server.start(server.ann, file=TOWER, rules=rules, pace="24h", gm="me")
    before = await shown()
    await server.say(server.host, "gm move", who="party", where="G7")
    assert await shown() != before
    await server.restart()
    asked = answer(await server.host.slash(server.channel, "gm undo"))
    await server.tap(server.host, "Undo", asked)
    assert await shown() == before
