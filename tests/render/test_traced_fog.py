"""Fog and sight on a map that came with its own wall lines."""

import json
import math
from base64 import b64encode
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image

from bot.render.art_tiles import cut_tiles
from bot.render.artwork import Artwork
from bot.render.picture import paint, render
from bot.transfer.picture_checks import vet_tiles
from engine.content.uvtt.export import drawing_of
from engine.content.uvtt.reading import read_uvtt
from engine.content.uvtt.tracing import picture_for
from engine.model import edicts
from engine.model.dungeon.spec import Edge
from engine.queries.senses.sight import in_line_of_sight
from engine.vetting.fields import Unsound
from engine.views.maps import party_map
from tests.content.test_uvtt import DOOR, TWO_ROOMS, UVTT, box, export, lamp
from tests.render.test_artwork import encoded, noise
from tests.support.play import Party

PX, SIZE = 48, (12, 10)
WHITE = b64encode(encoded(Image.new("RGB", (96, 80), "white"))).decode()
TOWER = [
    (6 + 4.3 * math.cos(n * math.tau / 48), 5 + 4.3 * math.sin(n * math.tau / 48))
    for n in range(49)
]
DOWN, ACROSS = (np.indices((SIZE[1] * PX, SIZE[0] * PX)) + 0.5) / PX
# Each has walls, and how far each pixel is beyond the wall of the room that the party starts in.
SHAPES = {
    "round": ([TOWER], np.hypot(ACROSS - 6, DOWN - 5) - 4.3),
    "off the grid": ([box(0, 0, 12, 10), [(7.3, 0), (7.3, 10)]], ACROSS - 7.3),
    "slanting": ([box(0, 0, 12, 10), [(12, 3), (5, 10)]], (ACROSS + DOWN - 15) / math.sqrt(2)),
}


def opened(*walls, **fields):
    loaded = read_uvtt(export(*walls, image=WHITE, **{"lights": [lamp(4, 4)]} | fields))
    return Party(loaded.adventure), picture_for(
        next(iter(loaded.adventure.levels.values())), *loaded.pictures.values()
    )


def art_of(picture, pixels):
    data = encoded(Image.fromarray(pixels), compress_level=0)
    return Artwork(cut_tiles(replace(picture, data=data), *SIZE))


def whole(party):
    return party_map(party.game, party.game.world.groups[0], everything=True)


@pytest.mark.parametrize("shape", SHAPES)
def test_no_pixel_of_art_beyond_a_wall_changes_a_byte_of_a_players_map(shape):
    walls, beyond = SHAPES[shape]
    party, picture = opened(*walls)
    first, other = noise(1, 12 * PX, 10 * PX), noise(2, 12 * PX, 10 * PX)
    # The margin for a wall's art is under a quarter of a cell. A stored JPEG block may straddle it.
    same, hidden, shown = (
        art_of(picture, pixels)
        for pixels in (
            first,
            *(np.where(it[..., None], other, first) for it in (beyond > 0.6, beyond < 0)),
        )
    )
    for view in (party.view().map, whole(party)):
        assert render(view, art=same) == render(view, art=hidden) != render(view, art=shown)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_floor_is_lit_up_to_its_wall_and_what_is_beyond_is_black(shape):
    walls, beyond = SHAPES[shape]
    party, picture = opened(*walls)
    view = whole(party).model_copy(update={"tokens": (), "exits": (), "pins": (), "trail": ()})
    board = paint(view, "painted", Artwork(cut_tiles(picture, *SIZE)))

    def brightness(low, high):
        spots = np.argwhere((low < beyond) & (beyond < high))[::97] / PX
        inner = [(x, y) for y, x in spots if view.contains((int(x), int(y))) and 1 < y < 8.9]
        # Where two walls meet, the margins of both show.
        inner = [(x, y) for x, y in inner if x < 11.5]
        return [board.sheet[board.point(x, y)[::-1]][:3].max() for x, y in inner]

    assert min(brightness(-0.4, 0.02)) > 130 and max(brightness(0.36, 1)) < 3


def crosses(a, b, c, d):
    def turn(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0


@pytest.mark.parametrize("seed", range(6))
def test_sight_agrees_with_the_lines_and_is_the_same_both_ways(seed):
    rng = Random(seed)
    spots = [(rng.uniform(1, 11), rng.uniform(1, 9)) for _ in range(6)]
    bent = [spots[:3] + spots[1:2], spots[3:] + spots[4:5]]
    level = opened(box(0, 0, 12, 10), *bent)[0].level()
    drawn = *level.spec.lines.walls, *level.spec.lines.joins
    lines = [((a / 64, b / 64), (c / 64, d / 64)) for a, b, c, d in drawn]
    cells = [c for c in level.spec.cells() if f"{c[0]},{c[1]}" not in level.spec.lines.eyes]
    cells = [cell for cell in cells if not level.terrain(cell).opaque]
    pairs = [rng.sample(cells, 2) for _ in range(300)]
    wrong = 0
    for one, other in (pair for pair in pairs if math.dist(*pair) > 1.5):
        sees = other in in_line_of_sight(level, one)
        assert sees == (one in in_line_of_sight(level, other))
        ray = [(x + 0.5, y + 0.5) for x, y in (one, other)]
        blocked = any(crosses(*ray, *line) for line in lines)
        assert not (sees and blocked)
        wrong += not (sees or blocked)
    # A ray that only grazes a corner is stopped by it.
    assert wrong <= 3


def test_doors_and_a_gms_walls_stop_sight_and_a_wall_that_is_taken_out_does_not():
    level = opened(*TWO_ROOMS, doors=[DOOR])[0].level()

    def sees(cell):
        return cell in in_line_of_sight(level, (2, 4))

    assert not sees((9, 4))
    level.change_door("6,4:west", position="open")
    assert sees((9, 4)) and not sees((8, 1))
    level.set_edge("8,4:west", Edge(kind="wall"))
    assert sees((7, 4)) and not sees((9, 4))
    level.set_edge("6,2:west", Edge(kind="open"))
    assert sees((8, 1))


def test_what_is_dug_out_of_the_pictures_rock_is_shown():
    party, picture = opened(*TWO_ROOMS, doors=[DOOR])
    party.move("B5").do(edicts.Appoint(user=1, other=9))
    party.do(edicts.Paint(user=9, where="A5", terrain="rubble"))
    board = paint(party.move("B4").view().map, "painted", Artwork(cut_tiles(picture, *SIZE)))
    assert board.sheet[board.point(0.4, 4.5)[::-1]][:3].max() > 40


def test_a_light_keeps_its_colour():
    dark = {"environment": {"ambient_light": "ff000000"}}
    view = opened(box(1, 1, 11, 9), lights=[lamp(6, 5, colour="ff00ff00")], **dark)[
        0
    ].put_out_lights()
    packed = whole(view).light[whole(view)._index((6, 5))]
    assert packed >> 8 & 255 > 2 * max(packed >> 16, packed & 255)


def test_an_imported_games_trace_is_checked():
    blob = cut_tiles(opened(TOWER)[1], *SIZE)
    vet_tiles(blob, *SIZE)
    with pytest.raises(Unsound, match="walls is damaged"):
        vet_tiles(blob[:-6] + bytes(6), *SIZE)


@pytest.mark.parametrize("path", UVTT, ids=lambda path: path.stem)
def test_no_first_tap_on_a_sample_reaches_its_goal(path):
    document = json.loads(path.read_bytes()) | {"image": WHITE}
    adventure = read_uvtt(document).adventure
    assert drawing_of(document).width == adventure.levels["main:1"].width
    for way in Party(adventure).view().exits:
        assert way.kind == "up" or not Party(adventure).move(way.number).view().goal_reached


def test_an_open_door_is_seen_through_even_if_its_wall_has_no_gap():
    level = opened(box(1, 1, 11, 9), [(6, 1), (6, 9)], doors=[DOOR])[0].level()
    assert (9, 4) not in in_line_of_sight(level, (2, 4))
    level.change_door("6,4:west", position="open")
    assert {(9, 4), (9, 8)} & in_line_of_sight(level, (2, 4)) == {(9, 4)}
