import json
from typing import get_args

import discord
import pytest
from PIL import Image

from bot.cli import main
from bot.client import PERMISSIONS, Rushlight
from bot.words import refusals as refusal_words
from bot.words.telling import SENTENCES
from engine.events import Event
from engine.refusals import Code
from tests.support.play import document, level


@pytest.fixture(autouse=True)
def offline(tmp_path, monkeypatch):
    """An empty folder, no token, and no way for a request to leave the process."""

    async def refuse(*arguments, **options):
        pytest.fail("the bot tried to reach Discord")

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("RUSHLIGHT_DATABASE", raising=False)
    monkeypatch.setattr(discord.http.HTTPClient, "request", refuse)
    monkeypatch.setattr(discord.AutoShardedClient, "connect", refuse)


def test_check_reports_counts_and_draws_the_map(tmp_path, capsys):
    (tmp_path / "a.txt").write_bytes(document(level("@1#..\n..S.>", rooms={"1": "Hall"})))
    assert main(["check", "a.txt", "--json", "--picture", "a.png"]) == 0
    counts = {"open_cells": 9, "doors": 1, "secret_doors": 1, "areas": 1, "transitions": 1}
    assert json.loads(capsys.readouterr().out) == {
        "format": "rushlight",
        "title": "Test",
        "warnings": ["The stairs at E2 on level 1 go nowhere."],
        "levels": [{"width": 5, "height": 2, **counts}],
    }
    assert Image.open("a.png").format == "PNG"
    assert main(["check", "a.txt"]) == 0 and "5×2, 9 open cells" in capsys.readouterr().out


@pytest.mark.parametrize(("name", "reason"), [("none", "No such file"), (".", "Cannot read")])
def test_check_says_why_it_cannot_read_a_file(capsys, name, reason):
    assert main(["check", name]) == 1 and reason in capsys.readouterr().err


def test_a_missing_token_is_one_sentence(capsys):
    assert main(["run"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("DISCORD_TOKEN is not set")


def test_a_wrong_token_is_one_sentence_that_does_not_repeat_it(tmp_path, monkeypatch, capsys):
    async def unauthorised(self, token):
        assert token == "hunter2"
        raise discord.LoginFailure

    monkeypatch.setattr(discord.http.HTTPClient, "static_login", unauthorised)
    (tmp_path / ".env").write_text('DISCORD_TOKEN="hunter2"\r\n', encoding="utf-8-sig")
    assert main(["run"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "does not accept DISCORD_TOKEN" in line and "hunter2" not in line


def test_run_prints_the_invite_link_with_the_least_permissions(monkeypatch, capsys):
    async def login(self, token):
        self._connection.application_id = 42

    async def connect(self):
        print("connected")

    monkeypatch.setenv("DISCORD_TOKEN", "x")
    monkeypatch.setattr(Rushlight, "login", login)
    monkeypatch.setattr(Rushlight, "connect", connect)
    assert main(["run"]) == 0
    link, connected = capsys.readouterr().out.splitlines()
    assert "client_id=42&scope=bot+applications.commands&permissions=275414830080" in link
    assert connected == "connected" and PERMISSIONS.value == 275414830080


def test_every_event_and_refusal_has_its_words():
    assert set(Event.kinds.values()) == set(SENTENCES)
    assert set(get_args(Code)) == set(refusal_words._SENTENCES)
