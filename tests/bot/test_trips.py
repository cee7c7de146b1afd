"""A store's method that runs whole in the database's thread."""

import asyncio
import threading

import pytest

from bot.store.database import Database, in_one_trip


class Store:
    def __init__(self, database):
        self._database = database

    @in_one_trip
    async def write(self, midway):
        async with self._database.transaction() as sql:
            await sql.execute("INSERT INTO meta VALUES ('a', '1')")
            await midway()
            await sql.execute("INSERT INTO meta VALUES ('b', '2')")
        return await self._database.get("b"), threading.get_ident()


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "games.db")
    await database.open()
    yield database
    await database.close()


async def test_it_runs_off_the_event_loop_and_gives_its_result(database):
    value, thread = await Store(database).write(lambda: database.get("a"))
    assert value == "2" and thread != threading.get_ident()


async def test_awaiting_anything_else_is_an_error_that_rolls_back(database):
    with pytest.raises(RuntimeError, match="nothing else"):
        await Store(database).write(lambda: asyncio.sleep(0))
    assert await database.get("a") is None
    await database.put("a", "free again")


async def test_a_cancelled_trip_is_done_whole_before_the_database_closes(database):
    begun, go_on = threading.Event(), threading.Event()

    async def pause():
        begun.set()
        go_on.wait(5)

    writing = asyncio.create_task(Store(database).write(pause))
    await asyncio.to_thread(begun.wait, 5)
    writing.cancel()
    await asyncio.wait([writing])
    closing = asyncio.create_task(database.close())
    await asyncio.sleep(0)
    go_on.set()
    await closing
    await database.open()
    assert (await database.get("a"), await database.get("b")) == ("1", "2")
