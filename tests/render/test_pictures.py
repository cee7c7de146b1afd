import gc
import itertools
from functools import _lru_cache_wrapper
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from bot.render import rulers
from bot.render.picture import paint, render
from bot.render.sprites import SPRITES
from bot.render.styles import grounds, terrain_art
from bot.render.text_map import text_map
from bot.words.looks import alt_text
from engine.catalog.tables import terrains
from engine.views.maps import gm_map, party_map
from engine.views.picture import AreaMark, ExitMark, Pin, RoomKey, SoundMark, Token
from scripts import scenes
from tests.support.play import at, one_room


def pixels(view, style="painted"):
    return paint(view, style).pixels[..., :3].astype(int)


def cell_pixels(view, name, style="painted"):
    board = paint(view, style)
    x, y = ((at(name)[i] - view.origin[i]) * board.px for i in (0, 1))
    return board.pixels[y : y + board.px, x : x + board.px, :3].astype(int)


def plainly_differ(one, other):
    apart = np.abs(one - other) > 24
    return np.count_nonzero(apart[..., 0] | apart[..., 1] | apart[..., 2]) >= 25


def assert_all_differ(pictures):
    pictures = {name: picture.astype(np.int16) for name, picture in pictures.items()}
    pairs = itertools.combinations(pictures, 2)
    assert not [(a, b) for a, b in pairs if not plainly_differ(pictures[a], pictures[b])]


def test_every_terrain_has_art_of_its_own():
    assert terrain_art().keys() == terrains().keys()
    assert {art.ground for art in terrain_art().values()} <= {None, "stone", *grounds()}
    assert_all_differ({name: pixels(scenes.terrain_swatch(name)) for name in terrains()})


@pytest.mark.parametrize("style", ["painted", "ink"])
@pytest.mark.parametrize("seen", [True, False])
def test_doors_and_stairs_are_distinct_in_sight_and_in_memory(seen, style):
    views = {name: scenes.door_swatch(look, seen=seen) for name, look in scenes.DOORS.items()}
    views |= {name: scenes.terrain_swatch(name, seen=seen) for name in ("stairs_up", "stairs_down")}
    assert_all_differ({name: pixels(view, style) for name, view in views.items()})


def test_running_water_shows_its_flow():
    view = scenes.terrain_swatch("running_water")
    flowing = {
        side: view.model_copy(
            update={"palette": tuple(t._replace(flow=side) for t in view.palette)}
        )
        for side in ("north", "east", "south", "west")
    }
    assert_all_differ({side: pixels(each) for side, each in flowing.items()})


@pytest.mark.parametrize(
    ("style", "fields"),
    [("painted", {}), ("ink", {}), ("painted", {"theme": "cave"}), ("painted", {"light": "dim"}),
     ("painted", {"theme": "outdoors", "light": "dim"}),
     ("painted", {"theme": "outdoors", "light": "bright"})],
)  # fmt: skip
def test_sight_memory_and_the_unknown_are_far_apart(style, fields):
    party = one_room("...#...\n.@.'...\n...#...", "cleric", **fields).move("F2").door("close")
    view = party.move("G3").put_out_lights().view().map
    colours = [cell_pixels(view, name, style).mean(axis=(0, 1)) for name in ("F2", "B2", "B5")]
    assert view.in_sight(at("F2")) and not view.in_sight(at("B2"))
    assert all(np.linalg.norm(a - b) > 35 for a, b in itertools.combinations(colours, 2))


def test_light_falls_off_smoothly():
    hall = "@" + "." * 9 + "\n" + ".........." + "\n" + ".........."
    view = one_room(hall).view().map.model_copy(update={"tokens": (), "exits": ()})
    flat = view.model_copy(update={"light": (0xFFFFFF,) * len(view.light)})
    row = np.concatenate(
        [cell_pixels(view, f"{c}2") / cell_pixels(flat, f"{c}2") for c in "BCDEFG"], 1
    )
    light = row[..., 0].mean(axis=0)
    assert light[0] - light[-1] > 0.25 and np.abs(np.diff(light)).max() < 0.01


def test_light_stops_at_a_thin_wall():
    party = one_room("@.....\n......\n......", walls=["C1 east", "C2 east", "C3 east"])
    scenes.know_all(party.game)
    lit, dark = party.view().map, party.put_out_lights().view().map
    beyond = [cell_pixels(view, "D2")[:, 7:] for view in (lit, dark)]
    assert np.array_equal(*beyond)
    assert plainly_differ(cell_pixels(lit, "C2"), cell_pixels(dark, "C2"))


def test_tall_things_cast_longer_shadows_outdoors():
    def shadow(name):
        grass = one_room(
            "@" + "." * 5 + "\n.x...." + "\n......" * 4,
            theme="outdoors",
            light="bright",
            legend={"x": name},
        )
        return cell_pixels(gm_map(grass.game, "main:1"), "C3").mean()

    assert shadow("pine") < shadow("boulder") < shadow("table")


def with_token(**fields):
    view = one_room("@....\n" + ".....\n" * 4).view().map
    token = Token(**{"cell": at("C3"), "label": "Xy", "name": "X", "icon": "beast"} | fields)
    return view.model_copy(update={"tokens": (token,)})


def test_friend_and_foe_differ_without_colour():
    outlines = {
        side: np.abs(pixels(with_token(side=side)) - pixels(with_token(cell=(99, 99)))).max(2) > 40
        for side in ("party", "neutral", "foe")
    }
    assert all((a ^ b).sum() > 100 for a, b in itertools.combinations(outlines.values(), 2))


@pytest.mark.parametrize("size", [1, 2])
@pytest.mark.parametrize("order", [1, -1])
def test_no_token_hides_another_in_its_cell(size, order):
    def sharing(label, other):
        foe = with_token(side="foe", name="Hound", label=other, size=size)
        both = (*with_token(name="Cleo", label=label).tokens, *foe.tokens)
        return foe.model_copy(update={"tokens": both[::order]})

    labels = [("Cl", "H1"), ("Do", "H1"), ("Cl", "W2")]
    assert_all_differ({pair: pixels(sharing(*pair)) for pair in labels})
    legend = str(text_map(sharing("Cl", "H1"), 1500).legend)
    assert "Cleo" in legend and "Hound" in legend


def test_health_and_conditions_show():
    states = [{"health": h} for h in ("unhurt", "hurt", "bloodied", "critical", "down", "dead")]
    states += [{"conditions": c} for c in (("asleep",), ("poisoned",), ("odd",), ("odd",) * 5)]
    assert_all_differ({str(state): pixels(with_token(**state)) for state in states})


def test_a_large_creature_fills_its_footprint():
    small, large = with_token(), with_token(size=3)
    assert all(plainly_differ(cell_pixels(small, n), cell_pixels(large, n)) for n in ("E4", "D5"))


@pytest.mark.parametrize(
    "field",
    [
        {"exits": (ExitMark(number=1, cell=at("B2"), side="east", fresh=True),)},
        {"exits": (ExitMark(number=10, cell=at("ZZ99"), side=None, fresh=False),)},
        {"trail": (at("B1"), at("B2"))},
        {"sounds": (SoundMark(cell=at("AZ3"), spread=2),)},
        {"reach": (at("B2"),)},
        {"areas": (AreaMark(cells=(at("B2"),), label="霧"),)},
        {"pins": (Pin(cell=at("B2"), kind="trap"),)},
        {"room_keys": (RoomKey(cell=at("B2"), key="12"),)},
    ],
)
def test_every_mark_is_drawn(field):
    assert plainly_differ(pixels(with_token()), pixels(with_token().model_copy(update=field)))


@pytest.mark.parametrize("name", ["Z2", "AA2", "AZ2", "BA2"])
def test_the_label_the_parser_and_the_drawn_cell_agree(name, monkeypatch):
    party = one_room("@" + "." * 59 + "\n" + "." * 60)
    scenes.know_all(party.game)
    view, lettering = party.move(name).view().map, rulers._lettering

    def sheet(shown):
        return paint(shown, "painted").sheet[..., :3].astype(int)

    def centre_of_change(other):
        ys, xs = np.nonzero(np.abs(whole - other).max(axis=2) > 60)
        return xs.mean(), ys.mean()

    monkeypatch.setattr(rulers, "_ruler", rulers._ruler.__wrapped__)
    whole = sheet(view)
    token = centre_of_change(sheet(view.model_copy(update={"tokens": ()})))
    for axis, label in enumerate((name[:-1], "2")):
        monkeypatch.setattr(
            rulers,
            "_lettering",
            lambda text, *rest, gone=label: lettering("" if text == gone else text, *rest),
        )
        assert abs(centre_of_change(sheet(view))[axis] - token[axis]) < 6


def test_the_default_crop_follows_the_party_and_the_overview_shows_all():
    party = (
        one_room("@" + "." * 59 + ("\n" + "." * 60) * 39, light="bright").move("Z20").move("BC35")
    )
    near = party.view().map
    assert near.columns <= 20 and near.rows <= 15 and near.contains(at("BC35"))
    whole = party_map(party.game, party.game.world.groups[0], everything=True)
    assert all(whole.tile(cell) for cell in party.chart().seen_cells())
    assert max(Image.open(BytesIO(render(whole))).size) < 1400


def test_only_the_gms_map_has_keys_and_secrets():
    party = one_room("@.1.#..\n....S.2", rooms={"1": "Seen", "2": "Hidden"})
    gm, players = gm_map(party.game, "main:1"), party.view().map
    assert [key.key for key in gm.room_keys] == ["1", "2"] and gm.doors[0].hidden
    assert not (players.room_keys or players.doors or players.tile(at("E2")))


def test_alt_text_lists_foes_and_exits_within_the_limit():
    view = one_room("..#..\n@.+..\n..#..").view()
    foes = tuple(
        Token(cell=at("B1"), label="G", name="Goblin " * 9, icon="", side="foe") for _ in range(40)
    )
    text = alt_text(view.map.model_copy(update={"tokens": foes}), "Hall", view.exits)
    assert len(text) <= 1024 and "Foes: Goblin" in text and "1 East door" in text


def test_the_text_map():
    drawn = text_map(one_room("#####\n#@.##\n#~.+.\n#####").view().map, 1500)
    assert drawn.grid.splitlines() == [
        "    A B C D E",
        "  1 ########",
        "  2 ##P1. ##",
        "  3 ##~ . . 1+",
        "  4 ########",
    ]
    assert drawn.legend["~"] == "water" and not drawn.cropped


def test_a_large_text_map_keeps_the_party_within_its_limit():
    drawn = text_map(next(scenes.overview_walk(1)), 1500)
    assert drawn.cropped and len(drawn.grid) <= 1500 and "As" in drawn.grid


def render_caches():
    # A test that has run the bot will have frozen what was then alive.
    gc.unfreeze()
    caches = (each for each in gc.get_objects() if isinstance(each, _lru_cache_wrapper))
    return [cache for cache in caches if cache.__module__.startswith("bot.render")]


def empty_caches():
    SPRITES.clear()
    for cache in render_caches():
        cache.cache_clear()


def test_caches_are_bounded_and_never_change_a_picture():
    unbounded = {c.__name__ for c in render_caches() if c.cache_info().maxsize is None}
    # These hold the art tables, and one look for each theme, style and size.
    assert unbounded == {"grounds", "terrain_art", "land_art", "look_for"}
    views = [scenes.fight(), scenes.cave(), scenes.outdoors("dim"), scenes.gm()]
    warm = [render(view) for view in views * 2][4:]
    empty_caches()
    assert [render(view) for view in reversed(views)] == warm[::-1]
