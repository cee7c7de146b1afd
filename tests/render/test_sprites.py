import numpy as np
import pytest
from PIL import Image

from bot.render.picture import render
from bot.render.sprites import SPRITES, Sprites
from scripts import scenes


def test_the_least_recently_wanted_makes_way_whatever_its_kind():
    sprites, made = Sprites(35_000), []

    @sprites.kept
    def tile(name):
        made.append(name)
        return np.zeros((50, 50, 4), np.uint8)

    @sprites.kept
    def token(name, *, hidden=False):
        made.append(name)
        return (0, 0), Image.new("RGBA", (50, 50))

    assert token("a") is token("a") and token("a", hidden=True) is not token("a")
    tile("b"), tile("c")
    made.clear()
    token("a"), tile("b"), tile("c")
    assert made == []
    token("a", hidden=True)
    assert made == ["a"] and 30_000 < sprites.size <= 35_000


@pytest.mark.parametrize("budget", [0, 200_000])
def test_a_picture_is_the_same_when_its_sprites_do_not_fit(monkeypatch, budget):
    roomy = render(scenes.fight())
    SPRITES.clear()
    monkeypatch.setattr(SPRITES, "budget", budget)
    assert render(scenes.fight()) == roomy
    assert budget // 2 <= SPRITES.size <= budget
