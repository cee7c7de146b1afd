"""`tune` changes the whole interpreter, so it is tried in one of its own."""

import asyncio
import gc
import subprocess
import sys
import weakref
from pathlib import Path

import pytest

from bot.service.tuning import keep_sweeping
from engine.content.loading import bundled
from engine.play import new_game

SCRIPT = """
from pydantic import BaseModel
from bot.service.tuning import tune

def define():
    class Plain(BaseModel):
        a: int = 1
    class Loose(Plain, extra="allow"):
        pass
    class Private(Plain):
        _b: int = 2
    return Plain, Loose, Private

earlier = define()
tune()
tune()
for Plain, Loose, Private in (earlier, define()):
    print(hasattr(Plain(), "__getattr__"), hasattr(Plain(), "z"), Loose(c=3).c, Private()._b)
"""


def test_only_models_that_need_the_slow_way_to_attributes_keep_it():
    root = Path(__file__).parents[2]
    said = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=root, text=True)
    assert said.splitlines() == ["False False 3 2"] * 2


READING = """
import asyncio, socket
from bot.service.tuning import tune

async def main():
    ours, theirs = socket.socketpair()
    theirs.sendall(bytes(40_000))
    theirs.close()
    sizes, closed = [], asyncio.Event()
    class Reader(asyncio.Protocol):
        def data_received(self, data): sizes.append(len(data))
        def connection_lost(self, error): closed.set()
    await asyncio.get_running_loop().create_connection(Reader, sock=ours)
    await closed.wait()
    print(sum(sizes), max(sizes))

tune()
asyncio.run(main())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it depends on the size of a socket's buffer")
def test_sockets_are_read_whole_in_small_pieces():
    root = Path(__file__).parents[2]
    said = subprocess.check_output([sys.executable, "-c", READING], cwd=root, text=True)
    assert said.split() == ["40000", "16384"]


async def test_the_levels_of_a_game_long_in_memory_are_freed_once_it_is_unloaded():
    adventure = next(iter(bundled().values())).adventure
    loaded = [new_game(adventure, host=1, seed="old", seed_chosen=False)]
    level = weakref.ref(loaded[0].level(next(iter(adventure.levels))))
    gc.collect()  # which makes it old
    sweeper = asyncio.create_task(keep_sweeping(loaded.clear, every=0))
    for _ in range(3):
        await asyncio.sleep(0)
    sweeper.cancel()
    assert level() is None
