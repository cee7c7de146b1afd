"""Settings of the interpreter that suit a process with hundreds of games in memory."""

import asyncio
import ctypes
import gc
import platform
import sys
from asyncio import selector_events, sslproto
from collections.abc import Callable
from typing import Any

from pydantic import BaseModel

# Objects made between collections. At the usual 700, a command's own short-lived objects are
# taken for old ones, and so bring on a collection of everything every few seconds.
_YOUNG = 20_000
_SWEEP = 60  # seconds
# In seconds, how long a busy thread keeps the others waiting. The event loop and the database give
# way at every socket and query, so at the usual 5 ms they hardly move while a command is played.
_SWITCH = 0.001
# The names of settings, to `mallopt`.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_PICTURE = 4 << 20  # bytes, while it is being drawn
_READ = 16 << 10  # bytes, which is the most that TLS sends in one record
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def tune() -> None:
    """Call it once the modules are loaded. They stay for good, so no collection need visit them."""
    quicken_fields()
    _keep_the_heap_small()
    _read_in_small_pieces()
    sys.setswitchinterval(_SWITCH)
    gc.freeze()
    gc.set_threshold(_YOUNG)


async def keep_sweeping(unload: Callable[[], None], every: float = _SWEEP) -> None:
    """Unload what is idle and collect all garbage, again and again.

    The levels of an unloaded game, and Discord's views, refer to themselves. By the time they are
    dropped they are old, and Python leaves old objects until their number has grown by a quarter.
    """
    while True:
        await asyncio.sleep(every)
        unload()
        gc.collect()
        trim_the_heap()


def trim_the_heap() -> None:
    """By itself glibc gives back only the top of its heap, and none of the gaps."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def _keep_the_heap_small() -> None:
    if not _GLIBC:
        return
    mallopt = _GLIBC.mallopt
    # It gives each thread a heap of its own, and what one has freed another cannot use.
    mallopt(_ARENA_MAX, 1)
    # It keeps twice the largest block that was ever freed, which is a texture in the making.
    mallopt(_MMAP_THRESHOLD, _PICTURE)
    mallopt(_TRIM_THRESHOLD, 2 * _PICTURE)


def _read_in_small_pieces() -> None:
    """asyncio takes 256 KB for each read of a socket, and shrinks that to what arrived.

    Something long-lived may come to lie in the small piece. The rest of the gap is then too short
    for the next read, so the heap grows for as long as messages come.
    """
    for reader in (getattr(selector_events, "_SelectorTransport", None), sslproto.SSLProtocol):
        if reader and hasattr(reader, "max_size"):
            reader.max_size = _READ


def quicken_fields() -> None:
    """Leave pydantic's `__getattr__` only on models that have private attributes or extra fields.

    It does nothing for any other. But Python takes a slow path for every attribute of a class that
    has one, and reading fields that way is a sixth of the engine's time.
    """
    fallback = vars(BaseModel).get("__getattr__")
    if fallback is None:
        return

    def keep_if_needed(model: type[BaseModel], /, **_: Any) -> None:
        needed = model.__private_attributes__ or model.model_config.get("extra") == "allow"
        if needed and not any("__getattr__" in vars(base) for base in model.__mro__):
            model.__getattr__ = fallback  # type: ignore[attr-defined]

    delattr(BaseModel, "__getattr__")
    models = BaseModel.__subclasses__()
    for model in models:
        keep_if_needed(model)
        models += model.__subclasses__()
    # For those that are yet to be defined.
    BaseModel.__pydantic_init_subclass__ = classmethod(keep_if_needed)  # type: ignore[assignment, method-assign]
