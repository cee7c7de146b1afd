"""A connection that can run a whole coroutine of queries in its own thread.

Each query that is awaited from the event loop wakes two threads, which costs several times what
the query does. A command makes some forty of them.
"""

import threading
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

import aiosqlite

T = TypeVar("T")


class Connection(aiosqlite.Connection):
    _inside: int | None = None  # the thread that is running a coroutine, while it is

    @property
    def on_a_trip(self) -> bool:
        """Whether the caller is a coroutine that `trip` is running."""
        return self._inside == threading.get_ident()

    async def trip(self, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """`work` may await only this connection. It runs to its end even if this is cancelled."""
        if self.on_a_trip:
            return await work()
        result: T = await self._execute(self._run, work)
        return result

    def _run(self, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        self._inside, steps = threading.get_ident(), work()
        try:
            steps.send(None)
            # Thrown into it, so that its transaction is rolled back.
            steps.throw(RuntimeError("a trip to the database may await nothing else"))
            raise RuntimeError("a trip to the database did not end")
        except StopIteration as end:
            result: T = end.value
            return result
        finally:
            self._inside = None

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        """All of aiosqlite's queries come through here."""
        if self.on_a_trip:
            return fn(*args, **kwargs)
        return await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]
