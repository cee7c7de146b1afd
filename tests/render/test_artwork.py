import json
import struct
import zlib
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageOps

from bot.cli import check
from bot.importing import read_files
from bot.render.art_tiles import cut_tiles, picture_size
from bot.render.artwork import Artwork
from bot.render.picture import paint, render
from engine.content.problems import BadFile, Picture
from engine.content.uvtt.reading import read_uvtt
from engine.model.dungeon.lines import Placing
from engine.model.dungeon.spec import Edge
from engine.views.maps import gm_map, level_map, party_map
from tests.content.test_uvtt import DOOR, TWO_ROOMS, export
from tests.support.play import Party

COLUMNS, ROWS = 12, 10
GREEN = (40, 160, 60)


def encoded(image, kind="PNG", **options):
    out = BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def noise(seed, width, height):
    return np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8)


def laid(art, px=48, wanted=None):
    pixels = np.zeros((art.rows * px, art.columns * px, 4), np.uint8)
    art.lay(pixels, (0, 0), np.ones((art.rows, art.columns), bool) if wanted is None else wanted)
    return pixels[..., :3].astype(int)


def middles(data, columns, rows):
    return laid(Artwork(cut(data, columns, rows)))[24::48, 24::48]


def cut(data, columns, rows, **more):
    return cut_tiles(Picture(data, **more), columns, rows)


def plain(colour=GREEN):
    return encoded(Image.new("RGB", (COLUMNS * 8, ROWS * 8), colour))


@pytest.fixture
def source():
    return export(*TWO_ROOMS, doors=[DOOR], image=b64encode(plain()).decode())


@pytest.fixture
def party(source):
    return Party(read_uvtt(source).adventure)


@pytest.fixture
def art(source):
    return Artwork(*read_files([("map", json.dumps(source).encode())]).playable.art.values())


def colour_at(view, art, x, y):
    board = paint(view, "painted", art)
    across, down = board.point(x, y)
    return board.sheet[down, across, :3].astype(int)


def is_green(colour):
    return colour[1] > 1.8 * colour[0] and colour[1] > 1.5 * colour[2] and colour[1] > 50


@pytest.mark.parametrize(
    ("mode", "kind", "given", "shown"),
    [
        ("RGB", "WEBP", GREEN, GREEN),
        ("RGB", "GIF", GREEN, GREEN),
        ("RGB", "JPEG", GREEN, GREEN),
        ("CMYK", "JPEG", (215, 95, 195, 0), GREEN),
        ("P", "PNG", GREEN, GREEN),
        ("RGBA", "PNG", (255, 0, 0, 0), (14, 15, 20)),
        ("LA", "PNG", (200, 128), (107, 108, 110)),
        ("I;16", "PNG", 0x8080, (128, 128, 128)),
        ("1", "PNG", 1, (255, 255, 255)),
    ],
)
def test_every_kind_of_picture_keeps_its_colour(mode, kind, given, shown):
    data = encoded(Image.new(mode, (450, 301), given), kind)
    assert picture_size(data) == (450, 301)
    assert np.abs(middles(data, 3, 2) - shown).max() <= 4


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photograph_is_turned_the_right_way_up(orientation, kind):
    exif = Image.Exif()
    exif[0x0112] = orientation
    blocks = Image.fromarray(noise(1, 6, 4)).resize((288, 192), Image.Resampling.NEAREST)
    data = encoded(blocks, kind, exif=exif, quality=95)
    upright = ImageOps.exif_transpose(Image.open(BytesIO(data)))
    assert picture_size(data) == upright.size
    tiles = laid(Artwork(cut(data, upright.width // 96, upright.height // 96)))
    assert np.abs(tiles[12::24, 12::24] - np.asarray(upright)[24::48, 24::48]).max() < 16


def test_a_picture_with_fewer_pixels_than_cells_is_stretched():
    data = encoded(Image.fromarray(np.array([[GREEN, (200, 0, 0)]], np.uint8)))
    assert [is_green(colour) for colour in middles(data, 10, 3)[2]] == [True] * 5 + [False] * 5


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    data = plain()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    data = data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    for read in (picture_size, lambda data: cut(data, 4, 4)):
        with pytest.raises(BadFile, match="limit is 100 million"):
            read(data)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_damaged_pictures_are_cut_or_refused(kind):
    rng, good = Random(kind), encoded(Image.fromarray(noise(2, 40, 40)), kind)
    for data in (b"", good[: len(good) // 2], encoded(Image.new("RGB", (4, 4)), "BMP")):
        with pytest.raises(BadFile, match="damaged"):
            cut(data, 2, 2)
    for _ in range(60):
        data = bytearray(good)
        data[rng.randrange(rng.choice([60, len(data)]))] = rng.randrange(256)
        try:
            assert Artwork(cut(bytes(data), 2, 2)).columns == 2
        except BadFile as error:
            assert "The picture" in error.reasons[0]


def test_only_the_tiles_wanted_are_decoded_and_few_are_kept(monkeypatch):
    blob, tile = cut(encoded(Image.fromarray(noise(3, 99, 99))), 24, 24), 128 * 128 * 4
    whole = laid(Artwork(blob), 16)
    monkeypatch.setattr("bot.render.artwork.CACHE_BYTES", 3 * tile)
    art, wanted = Artwork(blob), np.zeros((24, 24), bool)
    wanted[9, 9] = True
    assert laid(art, 16, wanted).any(axis=2).sum() <= 16 * 16 and art._cache.currsize == tile
    with ThreadPoolExecutor(4) as pool:
        pictures = list(pool.map(lambda _: laid(art, 16), range(16)))
    assert all((picture == whole).all() for picture in pictures)
    assert art._cache.currsize == 3 * tile


@pytest.mark.parametrize("px", [48, 40, 32, 24, 16, 12, 8])
@pytest.mark.parametrize("pixels", [20, 37.3, 70])
def test_no_cell_tints_another_at_any_size(px, pixels):
    known = np.random.default_rng(px).random((3, 9)) < 0.5
    width, height = round(9 * pixels), round(3 * pixels)
    # Any pixel that reaches into an unknown cell is changed.
    hidden = np.zeros((height, width, 1), bool)
    for y, x in np.argwhere(~known):
        rows = slice(y * height // 3, -(-(y + 1) * height // 3))
        hidden[rows, x * width // 9 : -(-(x + 1) * width // 9)] = True
    first = noise(4, width, height)
    second = np.where(hidden, noise(5, width, height), first)
    arts = [Artwork(cut(encoded(Image.fromarray(a)), 9, 3)) for a in (first, second)]
    assert (laid(arts[0], px, known) == laid(arts[1], px, known)).all()
    assert (laid(arts[0], px) != laid(arts[1], px)).any()


def test_the_art_of_unknown_cells_changes_no_byte_of_a_players_map(party):
    known = np.array([[bool(party.chart().tile((x, y))) for x in range(12)] for y in range(10)])
    mask = known.repeat(50, axis=0).repeat(50, axis=1)[..., None]
    first, other = noise(6, 600, 500), noise(7, 600, 500)
    same, hidden_changed, known_changed = (
        Artwork(cut(encoded(Image.fromarray(pixels), compress_level=0), COLUMNS, ROWS))
        for pixels in (first, np.where(mask, first, other), np.where(mask, other, first))
    )
    game, group = party.game, party.game.world.groups[0]
    views = party.view().map, party_map(game, group, everything=True), level_map(game, "main:1")
    for view in views:
        assert view.art == party.level().spec.art != ""
        assert render(view, art=same) == render(view, art=hidden_changed)
        assert render(view, art=same) != render(view, art=known_changed)


def test_art_is_the_ground_only_in_the_painted_style(party, art):
    view = party.view().map
    assert is_green(colour_at(view, art, 2.5, 6.5)) and not is_green(
        colour_at(view, None, 2.5, 6.5)
    )
    assert colour_at(view, art, 7.5, 6.5).max() < 20
    assert render(view, "ink", art) == render(view, "ink")
    remembered = colour_at(level_map(party.game, "main:1"), art, 2.5, 6.5)
    assert 30 < remembered[1] < colour_at(view, art, 2.5, 6.5)[1] * 0.6


def test_what_is_changed_later_shows_over_the_art(party, art):
    level, spots = party.level(), [(2.5, 2.5), (4.5, 2.5), (2.5, 6), (5.9, 1.5), (5.95, 4.45)]
    before = party.view().map
    level.set_terrain((2, 2), "shallow_water")
    level.set_terrain((4, 2), "table")
    level.set_edge("2,6:north", Edge(kind="wall"))
    level.set_edge("6,1:west", Edge(kind="open"))
    level.change_door("6,4:west", position="open")
    assert party.view().map.built == ()
    after = party.move("D5").view().map
    assert [is_green(colour_at(before, art, *spot)) for spot in spots] == [True] * 4 + [False]
    assert not any(is_green(colour_at(after, art, *spot)) for spot in spots)
    assert (colour_at(before, art, *spots[4]) != colour_at(after, art, *spots[4])).any()
    # The art's own walls and doors are left to show.
    assert is_green(colour_at(after, art, 5.95, 4.12))
    assert is_green(colour_at(after, art, 1.06, 3.5))


def test_the_gm_sees_the_whole_picture_and_the_fitted_walls(party, art):
    view = gm_map(party.game, "main:1")
    floor, solid, wall = (colour_at(view, art, x, 1.5) for x in (8.5, 11.5, 6))
    assert is_green(floor) and is_green(solid) and solid[1] < floor[1] * 0.7
    assert wall[2] > 200 > wall[0]


def test_check_draws_the_art_and_refuses_a_damaged_one(source, tmp_path, capsys):
    file, out = tmp_path / "map.dd2vtt", tmp_path / "out.png"
    file.write_text(json.dumps(source))
    assert check.main([file], "", False, out) == 0
    picture = Image.open(out)
    assert is_green(picture.getpixel((picture.width // 3 + 9, picture.height // 3 + 9)))
    file.write_text(json.dumps(source | {"image": b64encode(plain()[:20]).decode()}))
    assert check.main([file], "", False, None) == 1 and "damaged" in capsys.readouterr().err


def test_a_picture_that_starts_part_way_into_a_cell_is_padded_and_not_stretched():
    pixels = np.zeros((20, 30, 3), np.uint8)
    pixels[:, 5:15] = GREEN
    art = Artwork(cut(encoded(Image.fromarray(pixels)), 4, 2, placing=Placing(0.5, 0, 3, 2)))
    assert [is_green(colour) for colour in laid(art)[24, 6::12]] == [False] * 4 + [True] * 4 + [
        False
    ] * 8
