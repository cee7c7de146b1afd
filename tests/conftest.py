import logging

import pytest
from cachetools import TTLCache
from hypothesis import settings

import bot.actions  # noqa: F401  (declares the actions)
from bot import create_bot
from bot.chat import channels, live_screens, progress
from bot.demo.simulator import simulated_discord
from bot.store import packed_views
from scripts.strict_discord import strictly
from tests.support.limits import check_all
from tests.support.loaded_dice import faces  # noqa: F401
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
async def server(tmp_path, caplog, request, monkeypatch):
    """The bot in a strict simulated Discord. Afterwards, every request it made is checked."""
    # The simulator's clock stands still between taps, so all would seem to come in one instant.
    monkeypatch.setattr(channels, "AT_ONCE", 10**9)
    database = tmp_path / "games.db"
    async with simulated_discord(create_bot(database=database)) as env:
        with strictly(env) as discord:
            yield Server(env, database, discord)
        check_all(env)
        assert all(interaction.responded for interaction in env.backend.interactions.values())
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert bool(errors) == ("logs_an_error" in request.keywords), errors


@pytest.fixture(autouse=True)
def screens_are_refreshed_at_once(monkeypatch):
    """The simulator sits through short sleeps, which would slow each move under a GM."""
    monkeypatch.setattr(live_screens, "PAUSE", 0)


@pytest.fixture(autouse=True)
def no_work_counts_as_long(monkeypatch):
    """Or what a test is sent would depend on how busy the machine is."""
    monkeypatch.setattr(progress, "EVERY", 600)


@pytest.fixture(autouse=True)
def views_are_parsed(monkeypatch):
    """Every card comes by way of its stored bytes, as it does after a restart."""
    monkeypatch.setattr(packed_views, "_fresh", TTLCache(1, ttl=0))
