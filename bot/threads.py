"""Running work outside the event loop, so that whoever awaits it always gets an answer."""

import asyncio
import ctypes
import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from contextvars import copy_context
from functools import cache, partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# In seconds of the process's CPU time, so that a busy machine does not use the budget up.
BUDGET = 20.0
_LOOK_EVERY = 0.25  # seconds
_DEADLINES: dict[int, float] = {}  # by thread
# This keeps an exception from reaching whatever a thread does after its work.
_DECIDING = threading.Lock()


class OverBudget(Exception):
    """Some work was stopped, because it had used all the time that one command may have."""


class _Stop(BaseException):
    """This is not an `Exception`, so that nothing inside the work can swallow it."""


async def in_thread(work: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
    """Run work with the caller's context variables, which hold the units that it speaks in."""
    return await in_executor(None, partial(copy_context().run, partial(work, *args, **options)))


async def in_executor(executor: Executor | None, work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(executor, _reporting, work)


def _reporting(work: Callable[[], T]) -> T:
    """A future cannot hold a `StopIteration`, so whoever awaited it would wait for ever."""
    try:
        return work()
    except StopIteration as error:
        raise RuntimeError("An iterator was empty.") from error


def within_budget(work: Callable[..., T], *arguments: object) -> T:
    """Run Python code in this thread, and raise `OverBudget` if it takes too long.

    The work is stopped wherever it has got to, so the caller must discard what it was changing.
    """
    try:
        with _watched():
            return work(*arguments)
    except _Stop as stop:
        raise OverBudget(f"The work was stopped after {BUDGET:g} seconds.") from stop


@contextmanager
def _watched() -> Iterator[None]:
    worker = threading.get_ident()
    with _DECIDING:
        _start_watching(os.getpid())
        _DEADLINES[worker] = time.process_time() + BUDGET
    try:
        yield
    finally:
        with _DECIDING:
            _DEADLINES.pop(worker, None)


@cache
def _start_watching(process: int) -> None:
    """One thread serves a process, since starting one costs a twentieth of a tap."""
    threading.Thread(target=_watch, name="budget", daemon=True).start()


def _watch() -> None:
    while True:
        time.sleep(_LOOK_EVERY)
        with _DECIDING:
            now = time.process_time()
            for worker in [each for each, deadline in _DEADLINES.items() if now > deadline]:
                del _DEADLINES[worker]
                stop = ctypes.py_object(_Stop)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(worker), stop)
