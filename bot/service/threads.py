"""The one thread that plays commands and draws pictures.

Python runs one thread at a time, so more only spend CPU on taking turns, and each holds memory of
its own. Quick questions about a game do not come here, since a form cannot wait behind a queue.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
_WORKER = ThreadPoolExecutor(1, "worker")


async def in_turn(work: Callable[..., T], *arguments: object) -> T:
    return await asyncio.get_running_loop().run_in_executor(_WORKER, work, *arguments)
