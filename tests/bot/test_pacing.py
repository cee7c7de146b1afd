"""Staying within what Discord allows: requests in a second, and logins in a day."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.chat import channels
from bot.cli.logins import Logins
from bot.store.shards import Shards
from tests.support.server import labels

DAY = 86400


def most_within(span, moments):
    return max(sum(start <= at <= start + span for at in moments) for start in moments)


@pytest.mark.parametrize("processes", [1, 2, 16])
async def test_no_second_has_fifty_requests_even_after_a_stall(monkeypatch, processes):
    clock, moments = SimpleNamespace(now=0.0), []

    async def sleep(seconds):
        await asyncio.sleep(0)
        clock.now += seconds + (3 if len(moments) == 100 else 0)

    loop = SimpleNamespace(time=lambda: clock.now)
    fake = SimpleNamespace(Lock=asyncio.Lock, sleep=sleep, get_running_loop=lambda: loop)
    monkeypatch.setattr(channels, "asyncio", fake)
    paced = channels.Channels(None, share=1 / processes)

    async def request():
        await paced.turn()
        moments.append(clock.now)

    await asyncio.gather(*(request() for _ in range(300)))
    assert 40 <= most_within(1, moments) * processes < 50


async def test_every_request_in_the_bots_name_takes_a_turn(server, monkeypatch):
    turns = []

    async def turn(self):
        turns.append(len(server.env.http_requests))

    monkeypatch.setattr(channels.Channels, "turn", turn)
    seen = len(server.env.http_requests)
    await server.start(server.ann, server.bob, quiet=True, pace="1h")
    await server.ann.slash(server.channel, "notify", dm=True)
    await server.ann.slash(server.channel, "say", text="Hello")
    await server.bob.slash(server.channel, "search")
    await server.env.advance_time(3 * 3600)
    tokens = [interaction.token for interaction in server.env.backend.interactions.values()]
    paths = list(enumerate(request.path for request in server.env.http_requests))[seen:]
    own = {n: path for n, path in paths if not any(token in path for token in tokens)}
    assert set(own) <= set(turns) and "/users/@me/channels" in own.values()
    assert any(path.startswith("/webhooks") for path in own.values())


@pytest.mark.parametrize("shards", [1, 8])
@pytest.mark.parametrize("lifetime", [1, 100, 900])
def test_a_crash_loop_stays_far_below_a_thousand_logins_a_day(tmp_path, shards, lifetime):
    now, logins = 0.0, 0
    while now < DAY:
        now += Logins(tmp_path / "games.db", Shards(shards, 0, shards - 1)).book(now) + lifetime
        logins += shards
    assert 90 < logins < 500


def test_a_few_restarts_do_not_wait_and_a_quiet_hour_forgives_the_rest(tmp_path):
    logins = Logins(tmp_path / "games.db", Shards())
    assert [logins.book(now) for now in (0, 1, 2, 3, 9, 4000)] == [0, 0, 0, 4, 8, 0]


def test_a_damaged_list_of_logins_is_begun_again_and_one_that_cannot_be_kept_waits(tmp_path):
    for junk in (b"\xff\x00", b"soon", b"nan inf 1e300 -5e9"):
        (tmp_path / "games.db.logins").write_bytes(junk)
        assert Logins(tmp_path / "games.db", Shards()).book(1000) == 0
    assert Logins(tmp_path / "missing" / "games.db", Shards()).book(1000) > DAY / 1000


async def test_an_old_card_keeps_its_buttons_while_requests_are_queueing(server, monkeypatch):
    await server.start(server.ann, quiet=True)
    with monkeypatch.context() as patch:
        patch.setattr(channels.Channels, "is_crowded", True)
        await server.ann.slash(server.channel, "search")
    assert [bool(labels(card)) for card in server.messages()[-2:]] == [True, True]
    await server.env.advance_time(11)
    assert [bool(labels(card)) for card in server.messages()[-2:]] == [False, True]
