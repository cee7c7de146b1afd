"""Settings of the interpreter that suit a process with hundreds of games in memory."""

import asyncio
import gc
import sys
from collections.abc import Callable

from engine.base.models import build_every_model

# Objects made between collections. At the usual 700, a command's own short-lived objects are
# taken for old ones, and so bring on a collection of everything every few seconds.
_YOUNG = 20_000
_SWEEP = 60  # seconds
# In seconds, how long a busy thread keeps the others waiting. The event loop and the database give
# way at every socket and query, so at the usual 5 ms they hardly move while a command is played.
_SWITCH = 0.001
# The same beside a slow command, where it halves the worst waits. It costs a sixth more CPU.
_QUICK_SWITCH = 0.0002


def tune() -> None:
    """Call it once the modules are loaded, and before any thread starts."""
    build_every_model()
    switch_threads(quickly=False)
    collect_seldom()


def switch_threads(*, quickly: bool) -> None:
    sys.setswitchinterval(_QUICK_SWITCH if quickly else _SWITCH)


def collect_seldom() -> None:
    """All that is loaded so far stays for good, so no collection need visit it."""
    gc.freeze()
    gc.set_threshold(_YOUNG)


async def keep_sweeping(unload: Callable[[], None]) -> None:
    """Unload what is idle and collect all garbage, again and again.

    The levels of an unloaded game, and Discord's views, refer to themselves. By the time they are
    dropped they are old, and Python leaves old objects until their number has grown by a quarter.
    """
    while True:
        await asyncio.sleep(_SWEEP)
        unload()
        gc.collect()
