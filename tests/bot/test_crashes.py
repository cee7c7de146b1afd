"""The bot as a real process, against the mock in `scripts.crashing`."""

import asyncio
import sys
import time
from pathlib import Path

import pytest

from bot.chat import router
from scripts import crashes
from scripts.crashing import plants
from scripts.crashing.audit import audit, query
from scripts.crashing.mock import MockDiscord, text
from scripts.crashing.players import Table, confirmed
from scripts.crashing.process import DATABASE, LOG, BotProcess

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="forks, signals and prlimit")


@pytest.fixture
async def trial(tmp_path):
    async with MockDiscord().serving() as mock:
        yield (each := crashes.Trial(tmp_path, mock))
        if each.bot:
            await each.bot.kill()


async def seated(trial, seed=1):
    table = Table(trial.mock, seed)
    await trial.ask(table.start())
    await trial.ask(table.slash(table.players[0], "join"))
    return table


def logged(trial):
    return (trial.folder / LOG).read_text()


async def test_kills_under_load_lose_nothing_and_repeat_nothing(tmp_path):
    found = await crashes.run(tmp_path, kills=3, games=3, lives=range(60, 100))
    assert not found.faults
    assert found.counts["kills"] == 4 and found.counts["commands confirmed"] > 3


@pytest.mark.parametrize(
    ("plant", "kind"),
    [
        (plants.lazy_commits, "lost"),
        (plants.no_memory_of_ids, "twice"),
        (plants.forgotten_posts, "unposted"),
    ],
)
async def test_the_harness_finds_a_planted_fault(tmp_path, plant, kind):
    assert getattr(await crashes.run(tmp_path, kills=0, plant=plant), kind)


async def test_sigterm_lets_commands_in_flight_finish_and_closes_the_database(trial):
    bot = trial.start()
    table = await seated(trial)
    flying = [await trial.mock.dispatch(table.say(table.players[0])) for _ in range(8)]
    await trial.until(lambda: all(each.requests for each in flying))
    assert not all(map(confirmed, flying))
    assert await bot.terminate() == 0
    assert all(map(confirmed, flying)) and "Traceback" not in logged(trial)
    assert not list(trial.folder.glob("*-wal"))
    await audit(trial.database, trial.mock, [table], trial.found)
    assert not trial.found.faults and trial.found.counts["plain speeches"] == 8


def room_for_two():
    """In the bot's process. Its commands wait for as long as there is a file named "behind"."""
    perform = router.perform

    def wait():
        while Path("behind").exists():
            time.sleep(0.01)

    async def held(*arguments):
        await asyncio.to_thread(wait)
        return await perform(*arguments)

    router.perform, router._MOST_IN_FLIGHT = held, 2


async def test_a_bot_that_is_behind_turns_commands_away_and_plays_those_it_took(trial):
    trial.bot = BotProcess(trial.folder, trial.mock.port, room_for_two)
    table = await seated(trial)
    (trial.folder / "behind").touch()
    sent = [await trial.mock.dispatch(table.say(table.players[0])) for _ in range(5)]
    await trial.until(lambda: all(each.requests for each in sent))
    busy = "more commands waiting than I can play, so nothing in the game has changed"
    taken = [each for each in sent if busy not in text(each.requests[0][1])]
    assert len(taken) in (1, 2)  # the join may not have given up its place yet
    (trial.folder / "behind").unlink()
    await trial.until(lambda: all(map(confirmed, taken)))
    assert logged(trial).count("being turned away") == 1
    assert await trial.bot.terminate() == 0
    await audit(trial.database, trial.mock, [table], trial.found)
    assert not trial.found.faults and trial.found.counts["plain speeches"] == len(taken)


async def test_a_file_that_may_not_grow_is_named_and_play_goes_on_afterwards(trial):
    import resource

    bot = trial.start()
    table = await seated(trial)
    before, limit = query(trial.database, "SELECT * FROM games"), resource.RLIMIT_FSIZE
    size = (trial.folder / f"{DATABASE}-wal").stat().st_size
    usual = resource.prlimit(bot.pid, limit, (size + 5000, resource.getrlimit(limit)[1]))
    refused = await trial.ask(table.slash(table.players[0], "search"))
    assert "full or failing, and nothing in the game has changed" in text(refused.requests[-1][1])
    assert query(trial.database, "SELECT * FROM games") == before
    resource.prlimit(bot.pid, limit, usual)
    assert confirmed(await trial.ask(table.slash(table.players[0], "search")))
    assert await bot.terminate() == 0
    # The audit replays the log, so it would find a failed search that had stayed in memory.
    await audit(trial.database, trial.mock, [table], trial.found)
    assert not trial.found.faults


async def test_a_bad_token_stops_the_bot_with_one_sentence(trial):
    trial.bot = BotProcess(trial.folder, trial.mock.port, token="stale-token")
    assert await trial.bot.exit_code() == 1
    (line,) = logged(trial).splitlines()
    assert "does not accept DISCORD_TOKEN" in line and trial.mock.requests == 1


async def test_a_token_that_the_gateway_refuses_stops_the_bot_too(trial):
    trial.mock.close_with = 4004
    assert await trial.start().exit_code() == 1
    assert "does not accept DISCORD_TOKEN" in logged(trial) and "Traceback" not in logged(trial)
    assert trial.mock.logins == 1


async def test_a_crash_loop_waits_before_it_logs_in_and_can_be_stopped_meanwhile(trial):
    (trial.folder / f"{DATABASE}.logins").write_text(f"{time.time()}\n" * 9)
    (trial.folder / LOG).touch()
    trial.bot = BotProcess(trial.folder, trial.mock.port)
    await trial.until(lambda: "keeps restarting" in logged(trial))
    assert await trial.bot.terminate() == 0 and trial.mock.logins == 0
