"""Foundry scenes, old and new, and other tools' saves."""

import json
import zipfile
from io import BytesIO

import pytest

from bot.importing import read_files
from engine.content.loading import load
from engine.content.problems import BadFile
from tests.content.test_uvtt import doors_of, only, said
from tests.support.play import SAMPLES

OUTLINE = [(0, 0, 8, 0), (8, 0, 8, 6), (8, 6, 0, 6), (0, 6, 0, 0)]
# Down the middle, one cell each: what it stops, and its kind and state as a door.
MIDDLE = [(1, 1, 0, 0), (1, 1, 1, 2), (1, 1, 2, 0), (1, 0, 0, 0), (0, 1, 0, 0), (1, 1, 1, 1)]


def scene(version, shift=0, **more):
    """It is 8×6 cells of 50 pixels, so a quarter of padding comes to two cells each way."""
    walls = [(line, (1, 1, 0, 0)) for line in OUTLINE]
    walls += [((4, y, 4, y + 1), kind) for y, kind in enumerate(MIDDLE)]
    code, sight = (1, "sense") if version < 9 else (20, "sight")
    glow = {"dim": 20, "bright": 10}
    light = (
        glow | {"tintColor": "#00ff00"} if version < 9 else {"config": glow | {"color": "#00ff00"}}
    )
    layouts = {
        8: {"grid": 50, "gridDistance": 5, "shiftX": shift, "globalLight": False},
        11: {"grid": {"size": 50, "distance": 5}, "background": {"offsetX": shift}},
        14: {
            "grid": {"size": 50},
            "shiftX": shift,
            "environment": {"globalLight": {"enabled": False}},
        },
    }
    return json.dumps(
        {"name": "Gatehouse", "width": 400, "height": 300, "padding": 0.25}
        | layouts[version]
        | {"lights": [{"x": 175, "y": 175} | light]}
        | {
            "walls": [
                {"c": [100 + 50 * n for n in line], "move": code * move, sight: code * blind}
                | {"door": door, "ds": state}
                for line, (move, blind, door, state) in walls
            ]
        }
        | more
    ).encode()


@pytest.mark.parametrize("version", [8, 11, 14])
def test_each_layout_gives_its_walls_doors_and_lights(version):
    loaded = load(scene(version))
    level, doors = only(loaded), doors_of(loaded)
    assert (loaded.format, loaded.adventure.title) == ("foundry", "Gatehouse")
    assert (level.width, level.height, level.light) == (8, 6, "darkness")
    assert doors["4,1:west"].locked and doors["4,2:west"].secret
    assert doors["4,5:west"].position == "open" and len(doors) == 3
    assert level.edges["4,0:west"].kind == "wall" and level.edges["4,0:west"].material is None
    assert level.edges["4,3:west"].material == "window" and level.edges["4,4:west"].curtain
    assert [(light.cell, light.colour) for light in level.lights] == [((1, 1), (0, 255, 0))]


@pytest.mark.parametrize("version", [8, 11, 14])
def test_a_shift_moves_the_picture_and_leaves_the_walls_on_the_grid(version):
    loaded = load(scene(version, shift=20))
    assert next(iter(loaded.adventure.levels.values())).placing == pytest.approx((0.6, 0, 8, 6))
    assert only(loaded).width == 9 and "5,1:west" in doors_of(loaded)


@pytest.mark.parametrize(
    ("fields", "light"),
    [
        ({"globalLight": True}, "normal"),
        ({"globalLight": True, "darkness": 0.5}, "dim"),
        ({"tokenVision": False}, "normal"),
    ],
)
def test_the_scenes_own_light(fields, light):
    assert only(load(scene(8, **fields))).light == light


@pytest.mark.parametrize(
    ("fields", "words"),
    [({"width": 0}, "width"), ({"grid": 1}, "limit"), ({"walls": [{"c": [1, 2]}]}, "walls")],
)
def test_a_bad_scene_is_refused_by_its_cause(fields, words):
    with pytest.raises(BadFile, match=words):
        load(scene(8, **fields))


@pytest.mark.skipif(not SAMPLES.exists(), reason="the sample maps are not here")
def test_the_barracks_has_its_size_and_its_three_doors():
    loaded = load((SAMPLES / "foundry" / "barracks-and-storage-20x19.json").read_bytes())
    assert (only(loaded).width, only(loaded).height, len(doors_of(loaded))) == (20, 19, 3)
    assert said(loaded.report.dropped, "11 tiles")


def zipped(name):
    out = BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr(name, "{}")
    return out.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        (
            "a.json",
            b'{"header": {"creation_build": "1.1"}, "world": {}}',
            "Dungeondraft.*Universal VTT",
        ),
        ("a.bin", zipped("map"), "Dungeon Scrawl.*PNG"),
        ("a.DS", b"\x00\x01\x02\x03", "Dungeon Scrawl"),
        ("a.dam", zipped("data"), "Dungeon Alchemist"),
        ("a", zipped("content.xml"), "MapTool"),
        ("a.zip", zipped("cave.dd2vtt"), "Unpack it"),
        ("a.txt", b'<?xml version="1.0"?>\n<svg width="3"></svg>', "SVG"),
        ("module.json", b'{"title": "Maps", "packs": []}', "Export Data"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_tools_save_is_answered_with_how_to_export(name, data, words):
    with pytest.raises(BadFile, match=words):
        read_files([(name, data)])
