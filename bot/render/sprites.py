"""One cache for the tiles and sprites of every kind of picture, limited in bytes.

With a limit for each kind, memory rises for as long as any kind has room, and the limits add up to
far more than a bot needs. Textures and noise are slow to make and few, so they are cached apart.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import numpy as np
from PIL import Image

T = TypeVar("T")
P = ParamSpec("P")

# In bytes. It holds what 200 games in dungeons and caves keep asking for.
BUDGET = 36_000_000
_BOOKKEEPING = 600  # for each entry: its key, and the object round its pixels


def _bytes_in(value: object) -> int:
    if isinstance(value, np.ndarray):
        return value.nbytes
    if isinstance(value, Image.Image):
        return value.width * value.height * (1 if value.mode == "L" else 4)
    return sum(map(_bytes_in, value)) if isinstance(value, tuple) else 0


class Sprites:
    """Whatever was wanted least recently makes way."""

    def __init__(self, budget: int) -> None:
        self.budget, self.size = budget, 0
        self._kept: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._lock = threading.Lock()

    def kept(self, make: Callable[P, T]) -> Callable[P, T]:
        """In place of `functools.cache`."""

        @wraps(make)
        def find(*args: P.args, **named: P.kwargs) -> T:
            key = (make, args, *named.items())
            try:
                self._kept.move_to_end(key)
                sprite: T = self._kept[key][0]
            except KeyError:
                pass
            else:
                return sprite
            return self._keep(key, make(*args, **named))

        return find

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
            self.size = 0

    def _keep(self, key: Hashable, sprite: T) -> T:
        size = _bytes_in(sprite) + _BOOKKEEPING
        with self._lock:
            if key not in self._kept:
                self._kept[key] = sprite, size
                self.size += size
            while self.size > self.budget:
                self.size -= self._kept.popitem(last=False)[1][1]
        return sprite


SPRITES = Sprites(BUDGET)
kept = SPRITES.kept
