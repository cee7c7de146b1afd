"""A store's method that runs whole in the database's thread."""

import asyncio
import sqlite3
import threading
from contextlib import suppress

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


async def test_queued_trips_run_in_order_while_the_event_loop_is_busy(database):
    done, last = [], threading.Event()

    class Steps(Store):
        @in_one_trip
        async def step(self, number):
            done.append(number)
            if number == 2:
                last.set()

    trips = [asyncio.create_task(Steps(database).step(number)) for number in range(3)]
    await asyncio.sleep(0)
    assert last.wait(5) and done == [0, 1, 2]
    await asyncio.gather(*trips)


async def test_a_trip_never_comes_inside_a_transaction_of_the_event_loop(database):
    with pytest.raises(ZeroDivisionError):
        async with database.transaction() as sql:
            await sql.execute("INSERT INTO meta VALUES ('c', '3')")
            trip = asyncio.create_task(Store(database).write(lambda: database.get("a")))
            await sql.execute("INSERT INTO meta VALUES ('d', '4')")
            raise ZeroDivisionError
    await trip
    assert [await database.get(key) for key in "abcd"] == ["1", "2", None, None]


@pytest.mark.parametrize("statement", ["INSERT INTO meta VALUES ('a', '1')", "nonsense"])
async def test_commits_wait_for_the_disk_again_after_one_that_did_not(database, statement):
    async def setting():
        async with database.reading() as sql:
            return (await sql.execute_fetchall("PRAGMA synchronous"))[0][0]

    class Hasty(Store):
        @in_one_trip
        async def run(self):
            async with database.transaction(durable=False) as sql:
                seen.append(await setting())
                await sql.execute(statement)

    seen = []
    with suppress(sqlite3.OperationalError):
        await Hasty(database).run()
    normal, full = 1, 2
    assert [*seen, await setting()] == [normal, full]
