from random import Random

import numpy as np
import pytest

from bot.render.masonry import bevel
from bot.render.styles import look_for, terrain_art
from bot.render.wall_tiles import EDGES, FLOOR, ROCK, overlay

PAINTED = look_for("dungeon", "none", "painted", 48)
NORTH_WALL = tuple("stone_wall" * (span == (0, 0, True)) for span in EDGES)


@pytest.mark.parametrize("style", ["painted", "ink"])
@pytest.mark.parametrize("px", [8, 48])
def test_no_veil_takes_a_white_floor_past_white(style, px):
    """The board adds in bytes, so one over would wrap round to black."""
    look, chance = look_for("dungeon", "none", style, px), Random(1)
    materials = [name for name, art in terrain_art().items() if art.face]
    for _ in range(100):
        edges = tuple(chance.choice(materials) * (chance.random() < 0.25) for _ in EDGES)
        veil = overlay(look, edges, FLOOR, chance.randrange(256), (0, 1)).astype(int)
        assert (veil[..., :3] + (veil[..., 3:] * 255 >> 8)).max() <= 255


def test_a_wall_covers_the_floor_beside_it_shades_what_is_near_and_leaves_the_rest():
    veil = overlay(PAINTED, NORTH_WALL, FLOOR, 0, (0, 0))
    wall, near, far = veil[[2, 9, 40], 24].tolist()
    assert wall[3] == 0 and min(wall[:3]) > 60
    assert near[:3] == [0, 0, 0] and 100 < near[3] < 230
    assert far == [0, 0, 0, 255]


def test_the_rock_behind_a_wall_is_hatched_near_it_and_blank_beyond():
    tile = overlay(PAINTED, NORTH_WALL, ROCK, 0, (0, 0))
    blank = (tile == (*PAINTED.void, 255)).all(axis=2)
    assert blank[40:].all() and blank[13:20].any() and not blank[13:20].all()


def test_a_bevel_is_lit_from_the_north_west_up_to_the_tiles_edges():
    y, x = np.indices((4, 4), np.float32) / 48
    for away, light in ((0.5 - y, 1.2), (0.5 + x, 0.8), (0.5 + x - y, 1)):
        assert bevel(PAINTED, away, 0.12) == pytest.approx(np.full((4, 4), light), abs=1e-4)
