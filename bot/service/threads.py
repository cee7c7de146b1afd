"""The threads that play commands and draw pictures, one at a time.

Python runs one thread at a time, so two at once only spend CPU on taking turns. The spare threads
are for when one command is slow, so that it cannot hold up every other game. Quick questions
about a game do not come here, since a form cannot wait behind a queue.
"""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from bot.service.tuning import switch_threads
from bot.threads import in_executor, within_budget

T = TypeVar("T")
_WORKERS = ThreadPoolExecutor(4, "worker")
# In seconds. Work that has had the turn for this long is slow, and nobody waits for it.
_PATIENCE = 0.025


class _Turn:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._holder: object = None
        self._slow_from = 0.0
        self._overtaken: set[object] = set()

    @contextmanager
    def taken(self) -> Iterator[None]:
        own = object()
        with self._changed:
            while self._holder and (left := self._slow_from - time.perf_counter()) > 0:
                self._changed.wait(left)
            if self._holder:
                self._overtaken.add(self._holder)
                switch_threads(quickly=True)
            self._holder, self._slow_from = own, time.perf_counter() + _PATIENCE
        try:
            yield
        finally:
            with self._changed:
                if self._holder is own:
                    self._holder = None
                    self._changed.notify()
                else:
                    self._overtaken.remove(own)
                    switch_threads(quickly=bool(self._overtaken))


_TURN = _Turn()


async def in_turn(work: Callable[..., T], *arguments: object) -> T:
    return await in_executor(_WORKERS, partial(_take_a_turn, work, *arguments))


def _take_a_turn(work: Callable[..., T], *arguments: object) -> T:
    with _TURN.taken():
        return within_budget(work, *arguments)
