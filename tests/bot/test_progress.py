"""Long work says that it is going on, privately, and its answer takes the note's place."""

import asyncio
import sys

import pytest

from bot.chat import progress
from bot.cli import main
from bot.service import worker
from scripts.random_play.values import SMALL_MAP
from tests.support import forging
from tests.support.server import answer, text


@pytest.fixture
def slow(monkeypatch):
    """The simulator's clock moves only while the bot is idle, so the delay is a sleep."""
    at_once = worker.in_executor

    async def slowly(*given):
        await asyncio.sleep(0.3)
        return await at_once(*given)

    monkeypatch.setattr(progress, "EVERY", 0.05)
    monkeypatch.setattr(worker, "in_executor", slowly)


def notes(server):
    return [entry for entry in server.env.http_requests if "⏳" in str(entry.json)]


async def test_an_upload_counts_the_seconds_and_then_gives_its_report(server, slow):
    result = await server.host.slash(server.channel, "library add", file=("map.txt", SMALL_MAP))
    assert len(notes(server)) > 1 and "Reading your file" in str(notes(server)[0].json)
    assert "The Cellar" in text(answer(result)) and "⏳" not in text(answer(result))


async def test_a_tap_gets_a_private_note_which_is_taken_away(server, slow):
    await server.start(server.ann)
    card = text(server.card())
    await forging.tap(server, server.host, "rl:1:0:export:1")
    assert "Packing the game" in str(notes(server)[0].json) and notes(server)[0].json["flags"] & 64
    left = server.env.backend.messages[server.channel.id].values()
    assert not [message for message in left if "Packing" in str(message.components)]
    assert card.split("\n")[0] in text(server.card())


@pytest.mark.parametrize("terminal", [True, False])
def test_the_shell_draws_a_bar_only_on_a_terminal(terminal, tmp_path, capsys, monkeypatch):
    (path := tmp_path / "map.txt").write_bytes(SMALL_MAP)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert main(["simulate", str(path), "--games", "2"]) == 0
    out, err = capsys.readouterr()
    assert ("0/2" in err) == terminal and out.startswith("map, party of 4: 2 games")


async def test_a_backup_has_a_bar_too(server, tmp_path, capsys, monkeypatch):
    await server.start(server.ann)
    monkeypatch.setenv("RUSHLIGHT_DATABASE", str(tmp_path / "games.db"))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["backup", str(tmp_path / "copy.db")]) == 0
    assert "Copying" in capsys.readouterr().err
