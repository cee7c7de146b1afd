"""A webhook takes no nonce, so the channel is looked at before a speech is tried again."""

import aiohttp
import discord
import pytest

from bot.chat.channels import Channels
from bot.chat.webhooks import Hooks
from tests.support.server import text


def times_said(server, words):
    return sum(words in text(m) for m in server.messages() if m.webhook_id or not m.attachments)


@pytest.fixture(params=[True, False], ids=["history", "no history"])
async def table(server, request):
    seeing = discord.PermissionOverwrite(read_message_history=request.param)
    server.channel = server.guild.create_text_channel("talk", overwrites={server.guild.me: seeing})
    await server.start(server.ann, quiet=True)
    return server


@pytest.mark.parametrize("arrived", [False, True])
async def test_after_a_broken_connection(table, monkeypatch, arrived):
    say = Hooks.say

    async def breaking(*arguments):
        if arrived:
            await say(*arguments)
        raise aiohttp.ServerDisconnectedError

    await table.ann.slash(table.channel, "say", text="Hail, *friend*")
    monkeypatch.setattr(Hooks, "say", breaking)
    await table.ann.slash(table.channel, "say", text="Hail, *friend*")
    assert times_said(table, "Hail") == 2 and bool(table.card().webhook_id) == arrived


@pytest.fixture
def paged_forwards(monkeypatch):
    """Asked for what follows a message, Discord gives the next ones, and simcord the newest."""
    newest = discord.http.HTTPClient.logs_from

    async def following(http, channel, limit, *, after):
        found = await newest(http, channel, 100, after=after)
        while found and (more := await newest(http, channel, 100, found[-1]["id"], after)):
            found += more
        return found[-limit:]

    monkeypatch.setattr(discord.http.HTTPClient, "logs_from", following)


@pytest.mark.parametrize(("arrived", "chatter"), [(False, 0), (True, 0), (True, 120)])
@pytest.mark.logs_an_error
async def test_after_a_crash(table, monkeypatch, paged_forwards, arrived, chatter):
    say = Hooks.say

    async def dying(*arguments):
        if arrived:
            await say(*arguments)
        raise RuntimeError("killed")

    await table.ann.slash(table.channel, "say", text="Hail")
    for _ in range(chatter):
        await table.bob.send(table.channel, "lol")
    with monkeypatch.context() as broken:
        broken.setattr(Hooks, "say", dying)
        await table.ann.slash(table.channel, "say", text="Hail")
    assert table.query("SELECT 1 FROM notes")
    await table.restart()
    assert times_said(table, "Hail") == 2 and table.card().webhook_id
    assert not table.query("SELECT 1 FROM notes")


async def test_anothers_same_words_are_not_taken_for_it(table):
    await table.bob.slash(table.channel, "join")
    await table.ann.slash(table.channel, "say", text="Aye")
    await table.restart()
    table.env.inject_error("POST", "/webhooks/*", status=503, code=0, times=1)
    await table.bob.slash(table.channel, "say", text="Aye")
    assert times_said(table, "Aye") == 2


async def test_a_speech_that_went_plainly_is_not_then_sent_by_webhook(table, monkeypatch):
    post = Channels.post

    async def unanswered(*arguments):
        await post(*arguments)
        raise aiohttp.ServerDisconnectedError

    table.env.inject_error("POST", "/webhooks/*", status=403, code=50013, times=1)
    with monkeypatch.context() as broken:
        broken.setattr(Channels, "post", unanswered)
        await table.ann.slash(table.channel, "say", text="Aye")
    await table.env.advance_time(11)
    assert times_said(table, "Aye") == 1 and not table.query("SELECT 1 FROM notes")
