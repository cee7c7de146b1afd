"""Races and repeats, which the simulator cannot make, below the Discord layer."""

import asyncio
import sqlite3
from contextlib import closing
from itertools import count
from types import SimpleNamespace

import pytest

from bot.chat import scheduler
from bot.service import games
from bot.service.applying import Request
from bot.service.games import AlreadyApplied, GameService
from bot.store import database as database_module
from bot.store.database import Database, DatabaseUnusable
from bot.store.games import Entry, GameStore
from bot.store.outbox import Outbox
from engine.base.refusals import Refusal
from engine.content.loading import DEFAULT_ADVENTURE, bundled
from engine.content.playable import Playable
from engine.model import commands
from engine.views.answers import current_scene
from tests.support.dungeons import peaceful
from tests.support.fights import arena, tough, wound

ids = count(1)
MOVE = commands.Move(user=1, to="1")


def request(channel=1, at=0):
    return Request(next(ids), guild_id=1, channel_id=channel, user=1, at=at)


@pytest.fixture
async def database(tmp_path):
    opened = Database(tmp_path / "games.db")
    await opened.open()
    yield opened
    await opened.close()


async def started(database, *channels):
    service = GameService(GameStore(database))
    for channel in channels:
        await service.start(
            request(channel),
            Playable(peaceful(bundled()[DEFAULT_ADVENTURE].adventure)),
            1,
            commands.Open(user=1),
        )
        await service.play(request(channel), commands.Join(user=1, display_name="Ann"))
    return service


async def scene(service, channel=1):
    return (await service.read(request(channel), current_scene))[1]


async def rows(database, query):
    async with database.reading() as sql:
        return [tuple(row) for row in await sql.execute_fetchall(query)]


async def test_of_two_taps_on_one_card_one_is_played(database):
    service = await started(database, 1)
    number = (await scene(service)).number
    taps = (service.play(request(), MOVE, number) for _ in range(2))
    first, second = await asyncio.gather(*taps, return_exceptions=True)
    assert first[0] == 1 and second.code == "stale"
    assert (await scene(service)).number == number + 1


async def test_an_interaction_is_applied_once_even_across_a_restart(database):
    service, again = await started(database, 1), request()
    await service.play(again, MOVE)
    after = await scene(service)
    for each in (service, await started(database)):
        with pytest.raises(AlreadyApplied):
            await each.play(again, MOVE)
        assert await scene(each) == after


async def test_of_two_starts_in_one_channel_one_opens_a_game(database):
    service, content = await started(database), bundled()[DEFAULT_ADVENTURE].adventure
    starts = (
        service.start(request(), Playable(content), None, commands.Open(user=1)) for _ in range(2)
    )
    first, second = await asyncio.gather(*starts, return_exceptions=True)
    assert first == 1 and second.code == "game_running"


async def test_games_played_at_once_do_not_mix_and_share_their_content(database):
    service = await started(database, 1, 2, 3)
    await asyncio.gather(*(service.play(request(c), MOVE) for _ in range(4) for c in (1, 2)))
    fresh = await started(database)
    assert await scene(fresh, 1) == await scene(fresh, 2) != await scene(fresh, 3)
    assert await rows(database, "SELECT count(*) FROM adventures") == [(1,)]
    # The table, and the world and its level as they are and as they were a step ago.
    assert await rows(database, "SELECT count(*) FROM parts WHERE game_id = 1") == [(6,)]


async def test_a_game_is_loaded_only_when_used_and_may_be_dropped(database, monkeypatch):
    await started(database, 1, 2, 3)
    monkeypatch.setattr(games, "_GAMES_IN_MEMORY", 1)
    store, loads = GameStore(database), []
    load = store.load
    monkeypatch.setattr(store, "load", lambda channel: loads.append(channel) or load(channel))
    service = GameService(store)
    for channel in (1, 1, 2, 1):
        await service.play(request(channel), MOVE)
    assert loads == [1, 2, 1]


async def test_a_game_unused_between_two_sweeps_is_unloaded_and_plays_on(database, monkeypatch):
    await started(database, 1, 2)
    store, loads = GameStore(database), []
    load = store.load
    monkeypatch.setattr(store, "load", lambda channel: loads.append(channel) or load(channel))
    service = GameService(store)
    for channels in ((1, 2), (1,), (1, 2)):
        for channel in channels:
            await service.read(request(channel), current_scene)
        service.unload_idle()
    await service.play(request(2), MOVE)
    assert loads == [1, 2, 2]


async def test_a_command_on_an_outdated_state_is_played_on_the_stored_one(database):
    one, other = await started(database, 1), await started(database)
    await other.play(request(), MOVE)
    before = await scene(other)
    await one.play(request(), commands.Move(user=1, to="2"))
    async with database.reading() as sql:
        query = "SELECT json_extract(command, '$[1].to') FROM log ORDER BY version"
        assert [row[0] for row in await sql.execute_fetchall(query)][-2:] == [MOVE.to, "2"]
    assert await scene(one) != before


async def test_a_refusal_writes_nothing(database):
    service = await started(database, 1)
    with pytest.raises(Refusal):
        await service.play(request(), commands.Move(user=1, to="99"))
    assert await rows(database, "SELECT version FROM log") == [(1,), (2,)]


async def test_a_change_made_while_its_card_is_on_the_way_is_still_owed(database):
    service, outbox = await started(database, 1), Outbox(database)
    post = await outbox.next_post(1)
    await service.play(request(), commands.Join(user=2, display_name="Bob"))
    await outbox.posted(post, 77)
    edit = await outbox.next_post(1)
    assert edit.message_id == 77 and len(edit.view.party) == 2


async def test_the_database_is_durable(database):
    pragmas = "SELECT * FROM pragma_journal_mode, pragma_synchronous"
    assert await rows(database, pragmas) == [("wal", 2)]


async def test_a_migration_runs_once_and_a_failed_one_changes_nothing(database, monkeypatch):
    await started(database, 1)
    await database.close()
    scripts = [*database_module.migrations(), "CREATE TABLE extra (x); nonsense;"]
    monkeypatch.setattr(database_module, "migrations", lambda: scripts)
    with pytest.raises(DatabaseUnusable):
        await database.open()
    scripts[-1] = "CREATE TABLE extra (x);"
    for _ in range(2):
        await database.close()
        await database.open()
    assert await rows(database, "PRAGMA user_version") == [(len(scripts),)]
    assert (await scene(await started(database))).party


@pytest.mark.parametrize(
    ("script", "reason"),
    [("PRAGMA user_version = 999", "newer"), ("CREATE TABLE theirs (x)", "another program")],
)
async def test_a_database_that_is_not_ours_to_open_is_left_untouched(tmp_path, script, reason):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    before = path.read_bytes()
    with pytest.raises(DatabaseUnusable, match=reason):
        await Database(path).open()
    assert path.read_bytes() == before


async def test_of_two_blows_at_one_dying_monster_one_lands_and_the_other_keeps_its_turn(database):
    party = arena({"C1": "orc", "T9": "zombie"}, "A1 A2", "mage", "mage")
    wound(party.foes[0], 1)
    await GameStore(database).create(1, 1, party.game, Entry(next(ids), 0, MOVE, [], []))
    service = await started(database)
    darts = [commands.Cast(user=user, spell="force dart", target="@O1") for user in (1, 1, 2)]
    results = await asyncio.gather(
        *(service.play(request(), dart) for dart in darts), return_exceptions=True
    )
    assert [getattr(result, "code", "played") for result in results] == [
        "played",
        "no_actions",
        "no_such_target",
    ]
    assert [member.awaited for member in (await scene(service)).party] == [False, True]


async def by_post(database, channel=1):
    """A round in which P1 has acted, with its deadline at time 1000."""
    party = tough(arena({"T9": "zombie"}, "A1 A2"))
    await GameStore(database).create(1, channel, party.game, Entry(next(ids), 0, MOVE, [], []))
    service = await started(database)
    await service.play(request(channel), commands.ChangeSettings(user=1, pace=1000))
    await service.play(request(channel, at=1), commands.Done(user=1))
    return service


@pytest.mark.parametrize("tap_first", [True, False])
async def test_of_a_tap_and_a_deadline_at_one_moment_one_ends_the_round(database, tap_first):
    service = await by_post(database)
    number = (await scene(service)).number
    racers = [
        service.play(request(at=1000), commands.Done(user=2), number),
        service.tick(1, 1, 1000),
    ]
    results = await asyncio.gather(*racers[:: 1 if tap_first else -1], return_exceptions=True)
    late = await rows(database, """SELECT count(*) FROM log WHERE records LIKE '%"late"%'""")
    assert (await scene(service)).round == 2 and late == [(0 if tap_first else 1,)]
    assert tap_first or results[1].code == "stale"


async def test_a_deadline_fires_once_however_many_ticks_and_processes_there_are(database):
    service, other = await by_post(database), await started(database)
    await asyncio.gather(*(service.tick(1, 1, 1000) for _ in range(3)))
    await other.tick(1, 1, 1001)
    assert (await scene(other)).round == 2


async def test_a_tap_after_an_outage_gets_the_time_back_before_any_timer_is_looked_at(database):
    service, timers = await by_post(database), GameStore(database).timers
    await timers.beat(500)
    await timers.allow_for_downtime(5500)
    await service.play(request(at=5500), commands.Say(user=2, text="Are you there?"))
    assert (await scene(service)).timing.deadline == 6000
    await service.tick(1, 1, 5501)
    assert (await scene(service)).timing.deadline == 6000


async def test_overdue_timers_fire_once_each_staggered_and_one_bad_game_holds_up_no_other(
    database, monkeypatch, caplog
):
    for channel in (1, 2, 3):
        service = await by_post(database, channel)
    async with database.transaction() as sql:
        await sql.execute("UPDATE parts SET data = x'00' WHERE game_id = 1")
    await GameStore(database).timers.beat(1000)
    service, naps, delivered = await started(database), [], []

    async def nap(seconds):
        naps.append(seconds)
        if seconds > scheduler.STAGGER:
            raise asyncio.CancelledError

    async def deliver(game_id):
        delivered.append(game_id)

    async def tell(*notice):
        return True

    monkeypatch.setattr(scheduler, "now", lambda: 1010)
    monkeypatch.setattr(scheduler, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": nap}))
    timers = scheduler.Scheduler(
        service, GameStore(database).timers, SimpleNamespace(deliver=deliver, tell=tell)
    )
    timers.start()
    await asyncio.wait([timers._task])
    assert (
        delivered == [2, 3]
        and naps[:-1] == [scheduler.STAGGER] * 2
        and "game 1 failed" in caplog.text
    )
    assert [(await scene(service, channel)).round for channel in (2, 3)] == [2, 2]


async def test_with_ten_thousand_games_an_idle_check_is_one_query_by_index(database):
    service = await by_post(database)
    async with database.transaction() as sql:
        await sql.executemany(
            "INSERT INTO games SELECT ?, 1, ?, adventure, 1, 0, '{}', 0, NULL"
            " FROM games WHERE id = 1",
            [(n, n) for n in range(2, 10_001)],
        )
        await sql.execute(
            "INSERT INTO timers SELECT id, id, 1e12 + id, 1e12, 0 FROM games WHERE id > 1"
        )
        await sql.execute("UPDATE timers SET due = 2e12, set_at = 1e12 WHERE game_id = 1")
    timers, statements = scheduler.Scheduler(service, GameStore(database).timers, None), []
    await timers._look()
    async with database.reading() as sql:
        await sql.set_trace_callback(statements.append)
    assert await timers._look() > 0
    (query,) = statements
    plan = [row[3] for row in await rows(database, f"EXPLAIN QUERY PLAN {query}")]
    assert plan == ["SCAN timers USING INDEX timers_by_due"]
