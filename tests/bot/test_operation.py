"""Settings, the log and the health check."""

import asyncio
import logging
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest

from bot import create_bot, health
from bot.cli import main
from bot.logs import Formatter
from bot.settings import BadSetting, Settings, load_settings
from tests.support.waiting import until

ROOT = Path(__file__).parents[2]
# Made up, in the shape of each kind.
TOKEN = ".".join(["A" * 26, "B" * 6, "C" * 38])
HOOK, REPLY = "h00k" * 17, "aW50ZXJhY3Rpb246" + "r3pLy" * 30


@pytest.fixture(autouse=True)
def _no_settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.mark.parametrize(
    "name", sorted(set(Settings.model_fields) - {"discord_token", "rushlight_database"})
)
def test_a_wrong_setting_is_named_and_its_value_is_not(name, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    assert TOKEN not in f"{Settings()!r} {Settings()} {Settings().model_dump()}"
    monkeypatch.setenv(name.upper(), TOKEN)
    with pytest.raises(BadSetting, match=f"^{name.upper()} is wrong: ") as raised:
        load_settings()
    assert "AAAA" not in str(raised.value).upper() and raised.value.__context__ is None


@pytest.mark.parametrize("shards", ["4", "3-2", "-1", "0-4", "1,2"])
def test_shards_outside_the_count_are_refused(shards, monkeypatch):
    monkeypatch.setenv("RUSHLIGHT_SHARD_COUNT", "4")
    monkeypatch.setenv("RUSHLIGHT_SHARDS", shards)
    with pytest.raises(BadSetting, match="within 0-3"):
        load_settings()


def test_the_manual_gives_every_setting_and_its_default():
    rows = (ROOT / "docs/hosting.md").read_text("utf-8").splitlines()
    for name, field in Settings.model_fields.items():
        row = next(row for row in rows if row.startswith("|") and f"`{name.upper()}`" in row)
        assert str(field.default or "") in row.replace(",", ""), name


def formatted(message, *arguments, error=None, candid=False):
    trace = error and (type(error), error, error.__traceback__)
    record = logging.LogRecord("bot", logging.ERROR, "", 0, message, arguments, trace)
    return Formatter("hunter2", candid=candid).format(record)


@pytest.mark.parametrize("candid", [False, True])
def test_no_kind_of_token_gets_through(candid):
    leak = f"hunter2 Bot {TOKEN} /webhooks/1/{HOOK}?wait=1 /interactions/2/{HOOK}/callback {REPLY}"
    error = OSError(leak)
    error.__cause__ = ExceptionGroup("several", [OSError(leak)])
    line = formatted(f"{leak} %s %r", error, {"Authorization": leak}, error=error, candid=candid)
    assert not re.search("hunter2|AAAA|CCCC|h00k|r3pLy", line)
    assert line.count("/webhooks/1/[hidden]?wait=1") == 5


def test_an_errors_own_words_are_kept_only_where_no_user_wrote_them():
    typed = "my diary"
    try:
        int(typed)
    except ValueError as raised:
        error = raised
    line = formatted("It failed: %s", error, error=error)
    assert "diary" not in line and "int(typed)" in line and line.endswith("ValueError")
    assert "diary" in formatted("It failed", error=error, candid=True)
    assert "disk full" in formatted("It failed", error=OSError("disk full"))


def test_a_line_cannot_be_forged():
    assert formatted("%s", "a\n2027 INFO \x1b[2J\u202e").endswith(r"a\n2027 INFO \x1b[2J\u202e")


def test_what_python_prints_by_itself_has_no_token_either():
    script = """if True:
        import asyncio, logging, os, threading, warnings
        from bot.logs import start_logging
        token = os.environ["DISCORD_TOKEN"]
        start_logging("debug", token)
        def fail(): raise OSError(token)
        class Doomed:
            def __del__(self): fail()
        async def forgotten(): fail()
        async def main(): asyncio.create_task(forgotten()); await asyncio.sleep(0.01)
        logging.getLogger("discord.gateway").debug("a payload")
        warnings.warn(token); Doomed(); asyncio.run(main())
        thread = threading.Thread(target=fail); thread.start(); thread.join()
        fail()
    """
    environment = os.environ | {"DISCORD_TOKEN": "hunter2", "PYTHONPATH": str(ROOT)}
    ran = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True
    )
    assert ran.returncode == 1 and ran.stderr.count("OSError: [hidden]") == 4, ran.stderr
    assert "hunter2" not in ran.stderr and "a payload" not in ran.stderr


async def test_each_interaction_is_one_line_with_its_outcome(server, caplog):
    caplog.set_level(logging.INFO, "bot.chat.gate")
    await server.start(server.ann, quiet=True)
    await server.say(server.ann, "move", to="my diary")
    where = f"server={server.guild.id} channel={server.channel.id} game=1"
    lines = [r.getMessage() for r in caplog.records if r.name == "bot.chat.gate"]
    assert [re.sub(r" ms=\d+$", "", line) for line in lines] == [
        f"command=game.start {where} user={server.host.id} outcome=done post=sent",
        f"tap=join {where} user={server.ann.id} outcome=done post=sent",
        f"command=move {where} user={server.ann.id} outcome=refused:no_such_place post=-",
    ]


async def test_health_tells_a_live_bot_from_a_cut_off_stuck_or_stopped_one(monkeypatch, capsys):
    async def gateway(self, reconnect):
        await asyncio.Event().wait()

    async def becomes(status, words):
        await until(lambda: main(["health"]) == status and words in "".join(capsys.readouterr()))

    monkeypatch.setattr(discord.AutoShardedClient, "connect", gateway)
    monkeypatch.setattr(health, "EVERY", 0.01)
    monkeypatch.setattr(health, "PATIENCE", 0.2)
    bot = create_bot()
    await bot._database.open()
    connection = asyncio.create_task(bot.connect())
    try:
        await becomes(1, "not connected to Discord: 0")
        await bot.on_shard_connect(0)
        await becomes(0, "connected and answering")
        async with bot._database.reading():
            await becomes(1, "database has not answered")
        await becomes(0, "connected and answering")
        with monkeypatch.context() as later:
            # With no `await` here, the bot's loop is as stuck as it could be.
            later.setattr(health, "time", SimpleNamespace(time=lambda: time.time() + 60))
            assert "it is stuck" in health.diagnose(Path("rushlight.db-health-0"))
        await bot.on_shard_disconnect(0)
        await becomes(1, "not connected")
    finally:
        connection.cancel()
        await asyncio.wait([connection])
        await bot._database.close()
    await becomes(1, "not running")
