"""No failure keeps a game's lock, and no command holds up another game."""

import asyncio
import sys
import threading

import pytest

from bot import threads
from bot.service.threads import in_turn
from engine.views import gm
from tests.support.server import text
from tests.support.table import typed, version


def spin(*arguments, **options):
    while True:
        try:
            sum(range(1000))
        except Exception:
            continue


async def test_the_players_map_of_a_party_on_the_road_is_the_country(server):
    await server.start(server.ann, adventure="the-winter-door", gm="me")
    assert (await typed(server, server.host, "gm map", players=True)).attachments
    assert "once they know" in await server.say(server.host, "gm map", players=True, level="pine")


@pytest.mark.logs_an_error
@pytest.mark.parametrize(
    ("fault", "told"), [(lambda *_, **__: next(iter(())), "went wrong"), (spin, "more work than")]
)
@pytest.mark.parametrize("where", ["view", "command"])
async def test_a_game_goes_on_after_any_failure(server, monkeypatch, where, fault, told):
    await server.start(server.ann, quiet=True, gm="me")
    before = version(server)
    with monkeypatch.context() as broken:
        broken.setattr(threads, "BUDGET", 0.5)
        if where == "view":
            broken.setattr(gm, "plan", fault)
            assert told in await server.say(server.host, "gm map")
        else:
            broken.setattr("engine.play.keep_tally", fault)
            assert told in await server.say(server.host, "gm hp", who="Ann", change="5")
    assert version(server) == before and "16/16" in await server.say(server.ann, "sheet")
    await server.tap(server.ann, "1 ")
    assert version(server) == before + 1 and "Ann" in text(server.card())


async def test_a_slow_command_does_not_hold_up_another():
    release = threading.Event()
    slow = asyncio.ensure_future(in_turn(release.wait, 60))
    await asyncio.sleep(0.01)
    assert await in_turn(sum, [1, 2]) == 3 and not slow.done()
    assert sys.getswitchinterval() < 0.0005
    release.set()
    assert await slow and sys.getswitchinterval() > 0.0005
