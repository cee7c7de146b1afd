"""A painted map that is saved in our own format, perhaps edited, and uploaded again."""

import json
from base64 import b64encode
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from bot.cli import main
from bot.importing import read_files
from bot.render.artwork import Artwork
from bot.render.picture import render
from bot.saving import saved
from engine.content.problems import BadFile
from engine.queries.senses.sight import in_line_of_sight
from tests.content.test_uvtt import DOOR, TWO_ROOMS, UVTT, export, lamp
from tests.render.test_artwork import encoded, noise
from tests.render.test_traced_fog import PX, SHAPES, WHITE, whole
from tests.support.adventures import essence
from tests.support.play import Party

NO_WALL_AT_G3 = "G2:G4 west", "G2 west, G4 west"


def imported(*walls, **fields):
    document = export(*walls, **{"lights": [lamp(4, 4, colour="ff20ff40")]} | fields)
    return read_files([("map.uvtt", json.dumps(document).encode())]).playable


def again(text, *pictures):
    return read_files([("a.yaml", text.encode()), *(("a.jpg", it) for it in pictures)]).playable


def level_of(playable):
    return Party(playable.adventure).level()


def edited(*changes):
    text, pictures = saved(imported(*TWO_ROOMS, doors=[DOOR], image=WHITE))
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return level_of(again(text, *pictures))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("image", ["", WHITE], ids=["bare", "painted"])
def test_no_art_beyond_a_wall_shows_on_a_map_that_was_saved(shape, image):
    walls, beyond = SHAPES[shape]
    first = imported(*walls, image=image)
    text, _ = saved(first)
    pixels, other = noise(1, 12 * PX, 10 * PX), noise(2, 12 * PX, 10 * PX)

    def shown(where):
        picture = Image.fromarray(np.where(where[..., None], other, pixels))
        playable = again(text, encoded(picture, compress_level=0))
        assert essence(playable.adventure) == essence(first.adventure)
        return render(whole(Party(playable.adventure)), "painted", Artwork(*playable.art.values()))

    assert shown(beyond > 99) == shown(beyond > 0.6) != shown(beyond < 0)


@pytest.mark.parametrize("path", UVTT, ids=lambda path: path.stem)
def test_a_sample_keeps_its_lines_and_the_colours_of_its_lights(path):
    document = json.loads(path.read_bytes()) | {"image": ""}
    first = read_files([("map", json.dumps(document).encode())]).playable
    before, after = (level_of(each).spec for each in (first, again(saved(first)[0])))
    assert set(after.lights) == set(before.lights)
    for part in ("walls", "windows", "doors", "eyes"):
        assert getattr(after.lines, part, None) == getattr(before.lines, part, None)


def test_without_its_picture_a_saved_map_has_sight_by_the_grid():
    spec = level_of(again(saved(imported(*TWO_ROOMS, image=WHITE))[0])).spec
    assert spec.lines and spec.sight_lines is None


def test_a_wall_or_a_door_that_is_added_to_the_file_stops_sight():
    assert (4, 7) in in_line_of_sight(edited(), (4, 2))
    walled = edited(("walls: [", "walls: [B6:F6 north, "))
    assert (4, 7) not in in_line_of_sight(walled, (4, 2))
    level = edited(("doors: [", "doors: [E6 north, "))
    assert (4, 7) not in in_line_of_sight(level, (4, 2))
    level.change_door("4,5:north", position="open")
    assert (4, 7) in in_line_of_sight(level, (4, 2))


def test_a_way_that_is_made_through_a_painted_wall_can_be_seen_through():
    assert (9, 2) not in in_line_of_sight(edited(), (2, 2))
    opened = edited(NO_WALL_AT_G3)
    assert (9, 2) in in_line_of_sight(opened, (2, 2))
    assert (9, 7) not in in_line_of_sight(opened, (2, 7))
    level = edited(NO_WALL_AT_G3, ("doors: [", "doors: [G3 west, "))
    assert (9, 2) not in in_line_of_sight(level, (2, 2))
    level.change_door("6,2:west", position="open")
    assert (9, 2) in in_line_of_sight(level, (2, 2))


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("walls: 1,1 2;2", "“2;2” is not a point"),
        ("walls: 1,1", "two points or more"),
        ("eyes: 999,1", "far off the map"),
        ("doors: C4 1,1 2,2", "a door is its edge and its two ends"),
        ("doors: C4 nort 1,1 2,2", "is not an edge"),
        ("colours: {A1: green}", "is not a colour"),
        ("joins: " + "0,0 400,400 " * 200, "over 200,000 cells long"),
    ],
)
def test_a_fault_in_a_pictures_lines_is_named(typed, problem):
    text = f"rushlight: 1\ntitle: T\nlevels:\n- map: '@..'\n  picture:\n    {typed}\n"
    with pytest.raises(BadFile, match=problem):
        again(text)


def test_a_picture_that_is_off_its_grid_comes_back_in_the_same_place():
    pixels = np.full((100, 200, 3), 255, np.uint8)
    pixels[:, 70:120] = 0
    first = read_files([("a.png", encoded(Image.fromarray(pixels)))], "50 at 20,0").playable
    text, (picture,) = saved(first)
    for sent in (picture, encoded(Image.fromarray(pixels))):
        sheet = np.asarray(Artwork(*again(text, sent).art.values()).whole(None))
        assert [cell.mean() > 128 for cell in np.hsplit(sheet, 4)[:3]] == [True, False, True]


def test_convert_saves_each_levels_picture_and_they_go_back_in_order(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for colour in ("red", "blue"):
        image = b64encode(encoded(Image.new("RGB", (96, 80), colour))).decode()
        (tmp_path / colour).write_text(json.dumps(export(*TWO_ROOMS, doors=[DOOR], image=image)))
    assert main(["convert", "red", "blue", "--out", "both.yaml"]) == 0
    names = "both.yaml", "both-1.jpg", "both-2.jpg"
    both = read_files([(name, (tmp_path / name).read_bytes()) for name in names]).playable
    sheets = [Artwork(both.art[level.art]).whole(None) for level in both.adventure.levels.values()]
    assert [np.argmax(sheet.getpixel((5, 5))) for sheet in sheets] == [0, 2]
    assert main(["convert", "red", "--out", "both-1.yaml"]) == 1
    assert not (tmp_path / "both-1.yaml").exists()


def test_pictures_are_made_smaller_until_they_fit():
    image = b64encode(encoded(Image.fromarray(noise(1, 12 * PX, 10 * PX)))).decode()
    text, (picture,) = saved(imported(*TWO_ROOMS, image=image), 60_000)
    assert len(text) + len(picture) <= 60_000 and Image.open(BytesIO(picture)).width == 6 * PX


@pytest.mark.parametrize("typed", ["width: 10000", "left: 9000", "top: -50"])
def test_a_picture_that_is_placed_off_its_map_is_refused(typed):
    text = f"rushlight: 1\ntitle: T\nlevels:\n- map: '@..'\n  picture:\n    {typed}\n"
    with pytest.raises(BadFile, match="none of it lies on the map"):
        again(text, encoded(Image.new("RGB", (96, 32))))


def test_lines_that_are_of_another_map_are_refused():
    rows = "\n".join(["@" + "." * 39, *["." * 40] * 39])
    walls = "\n".join(f"{x},0 {x},40" for x in range(1, 40))
    document = {
        "rushlight": 1,
        "title": "T",
        "levels": [{"map": rows, "picture": {"walls": walls}}],
    }
    with pytest.raises(BadFile, match="lines do not fit the map"):
        again(json.dumps(document))
