"""Bringing a Foundry scene, and correcting a bare picture's grid."""

import pytest
from PIL import Image

from bot.importing import read_files
from tests.content.test_foundry_scenes import scene
from tests.render.test_artwork import encoded
from tests.support.server import answer, labels, text

PICTURE = "inn.png", encoded(Image.new("RGB", (400, 300), "tan"))


async def corrected(server, panel, grid):
    form = await server.tap(server.host, "Correct the grid", panel)
    return answer(await server.host.submit_modal(form, {"grid": grid}))


async def test_a_scene_and_its_picture_are_played_across_a_restart_and_an_export(server):
    report = answer(
        await server.start(server.ann, file=("a.json", scene(11)), file2=PICTURE, gm="me")
    )
    assert "1 window, 1 curtain" in text(report) and report.attachments
    await server.restart()
    await server.tap(server.ann, "1 ", server.live())
    file = answer(await server.host.slash(server.channel, "game export", full=True)).attachments[0]
    other = server.guild.create_text_channel("other")
    await server.host.slash(other, "game import", file=(file.filename, await file.read()))
    assert server.live(other).attachments


async def test_a_bare_pictures_grid_is_shown_and_can_be_corrected_until_play_begins(server):
    first = answer(await server.start(file=PICTURE, grid="4x3"))
    assert "blue lines" in text(first) and "4×3 cells" in text(first) and first.attachments
    assert "is not a grid" in text(await corrected(server, first, "fine"))
    second = await corrected(server, first, "50")
    assert "8×6 cells" in text(second) and "Join" in labels(server.live())
    assert len(server.query("SELECT 1 FROM games")) == 1
    await server.tap(server.ann, "Join", server.live())
    await server.ann.slash(server.channel, "move", to="north 1")
    assert "too late" in text(await corrected(server, second, "25"))


@pytest.mark.parametrize(
    ("grid", "size"),
    [
        ("50", (8, 6)),
        ("50 at 10,40", (8, 6)),
        ("70px", (6, 4)),
        ("60 at 25,0", (6, 5)),
        ("40 at 25,0", (10, 8)),
    ],
)
def test_a_grid_may_start_part_way_in(grid, size):
    level = read_files([PICTURE], grid).playable.adventure.levels["main:1"]
    assert (level.width, level.height) == size
