"""Loaded dice, for a test of what follows from a roll."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from engine.base.keyed_dice import Dice


@pytest.fixture
def faces(monkeypatch):
    """The faces of the next dice, each list under the key of the stream that must roll them."""
    waiting, honest = {}, Dice.die

    def die(dice, sides):
        rigged = waiting.get(dice.key)
        return min(rigged.pop(0), sides) if rigged else honest(dice, sides)

    monkeypatch.setattr(Dice, "die", die)
    return waiting


@contextmanager
def every_d20(face):
    """Every twenty-sided die shows this face, and the others are honest."""
    honest = Dice.die
    with patch.object(
        Dice, "die", lambda dice, sides: face if sides == 20 else honest(dice, sides)
    ):
        yield
