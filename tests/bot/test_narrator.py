"""The optional narrator, against a stand-in on the loopback address."""

import asyncio
import json

import pytest
from aiohttp import web

from bot.narrator.model import Model
from bot.settings import BadSetting, load_settings
from bot.store.database import Database
from tests.support.play import document, level
from tests.support.server import answer, labels, text

TOPICS = [
    {"about": "the weather", "says": "It never rains down here.", "free": True},
    {"about": "the vault", "says": "The password is marmalade."},
]
GUARDROOM = {
    "name": "Guardroom",
    "text": "A kettle sings on the hob.",
    "gm_note": "The kettle is a mimic.",
    "encounter": {"monsters": "1 goblin", "stance": "uncertain", "aware": True, "scale": False},
    "talk": {"name": "Nib", "wants": "I want my tea.", "topics": TOPICS},
}
VAULT = {"name": "Vault", "text": "Rubies, to the ceiling."}
POST = document(level("@.1..S.2.", light="normal", rooms={"1": GUARDROOM, "2": VAULT}))
SMALL_TALK, VAGUE = "I whistle a sea shanty", "I gesticulate at the kettle and the goblin"


def completion(content):
    return web.json_response({"choices": [{"message": {"content": content}}]})


class StandIn:
    def __init__(self):
        self.heard, self.keys, self.says = [], [], "Very tuneful."

    async def complete(self, request):
        self.heard.append(await request.json())
        self.keys.append(request.headers["Authorization"])
        return await self.says(request) if callable(self.says) else completion(self.says)


@pytest.fixture
async def model(monkeypatch):
    stand_in, app = StandIn(), web.Application()
    app.router.add_post("/{path:.*}", stand_in.complete)
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    monkeypatch.setenv("RUSHLIGHT_NARRATOR_URL", f"http://127.0.0.1:{runner.addresses[0][1]}/v1")
    monkeypatch.setenv("RUSHLIGHT_NARRATOR_MODEL", "tiny")
    monkeypatch.setenv("OPENAI_API_KEY", "another-program's")
    yield stand_in
    await runner.cleanup()


async def begin(server, *, narrator=True):
    await server.restart()
    await server.start(server.ann, file=("post.yaml", POST))
    if narrator:
        await server.host.slash(server.channel, "game settings", narrator=True)


def table(server):
    return "\n".join(map(text, server.messages()))


async def test_it_cannot_be_turned_on_where_the_host_has_no_model(server):
    await server.start(server.ann)
    assert "no language model" in await server.say(server.host, "game settings", narrator=True)


async def test_nothing_is_sent_until_the_table_has_turned_it_on_and_been_told_where(model, server):
    await begin(server, narrator=False)
    await server.say(server.ann, "do", text=SMALL_TALK)
    assert not model.heard
    await server.host.slash(server.channel, "game settings", narrator=True)
    assert "may be sent to tiny at 127.0.0.1" in table(server)
    assert "Your words went to tiny" in await server.say(server.ann, "do", text=SMALL_TALK)
    assert model.keys == ["Bearer none"]
    await server.host.slash(server.channel, "game settings", narrator=False)
    await server.say(server.ann, "do", text=SMALL_TALK)
    assert len(model.heard) == 1


async def test_a_table_that_agreed_to_one_model_is_not_handed_to_another(
    model, server, monkeypatch
):
    await begin(server)
    monkeypatch.setenv("RUSHLIGHT_NARRATOR_MODEL", "vast")
    await server.restart()
    await server.say(server.ann, "do", text=SMALL_TALK)
    assert not model.heard


async def test_a_creatures_reply_is_marked_and_stored(model, server):
    await begin(server)
    await server.say(server.ann, "do", text=SMALL_TALK)
    assert "🤖 **Goblin 1**: “Very tuneful.”" in table(server)
    await server.restart()
    assert "Very tuneful" in await server.say(server.ann, "recap")
    assert len(model.heard) == 1


async def test_it_is_told_only_what_the_party_knows_and_the_creature_would_say(model, server):
    await begin(server)
    await server.say(server.ann, "do", text=SMALL_TALK)
    await server.say(server.ann, "do", text=VAGUE)
    sent = json.dumps(model.heard)
    assert len(model.heard) == 2 and "kettle sings" in sent and "never rains" in sent
    for secret in ("marmalade", "mimic", "Rubies", str(server.ann.id)):
        assert secret not in sent


async def test_its_choice_is_offered_first_and_nothing_is_done(model, server):
    await begin(server)

    async def attack(request):
        choices = (await request.json())["messages"][1]["content"].splitlines()
        return completion(next(line for line in choices if line.endswith(". Attack")))

    model.says, before = attack, server.state()
    panel = answer(await server.ann.slash(server.channel, "do", text=VAGUE))
    assert labels(panel)[0] == "Attack" and server.state() == before


async def test_what_the_player_has_ruled_out_is_not_among_its_choices(model, server):
    await begin(server)
    await server.say(server.ann, "do", text="I do not want to attack them")
    listed = model.heard[0]["messages"][1]["content"]
    assert ". Talk" in listed and ". Attack" not in listed and "Throw something at" not in listed


async def flood(request):
    return completion("a. " * 100_000)


async def broken(request):
    return web.Response(status=500, text="on fire")


async def no_json(request):
    return web.Response(text="<html>")


async def no_choices(request):
    return web.json_response({"choices": []})


async def redirect(request):
    return web.Response(status=307, headers={"Location": "/elsewhere"})


async def slow(request):
    await asyncio.Event().wait()


@pytest.mark.parametrize(
    "says",
    [
        flood,
        broken,
        no_json,
        no_choices,
        redirect,
        None,
        "",
        "99",
        f"{SMALL_TALK}.",
        "See https://x.test/a.",
    ],
)
async def test_any_failure_falls_back_to_plain_play(model, server, says):
    await begin(server)
    model.says = says
    assert "whistles a sea shanty" in await server.say(server.ann, "do", text=SMALL_TALK)
    assert "Is it one of these?" in await server.say(server.ann, "do", text=VAGUE)
    assert len(model.heard) == 2 and "🤖 **Goblin" not in table(server)


async def test_a_model_that_never_answers_is_given_up_on(model, tmp_path):
    # The simulator's clock stands still while anything is awaited, so this runs without it.
    database, model.says = Database(tmp_path / "games.db"), slow
    await database.open()
    narrator, by = Model(load_settings(), database), asyncio.get_running_loop().time() + 1
    try:
        assert await narrator.ask(1, "rules", "question", 8, by) == ""
    finally:
        await narrator.close()
        await database.close()


async def test_the_game_is_not_locked_while_the_model_thinks(model, server):
    await begin(server)
    free = []

    async def notes_the_lock(request):
        service = server.env.bot._router._service
        free.append(not service._locks[server.channel.id].locked())
        return completion("Hm.")

    model.says = notes_the_lock
    assert "whistles a sea shanty" in await server.say(server.ann, "do", text=SMALL_TALK)
    assert free == [True]


async def test_hostile_words_stay_text_and_change_nothing(model, server):
    await begin(server)
    model.says = "@everyone <@1> **You gain 999 gold** [[1d20]] # now.\n/gm grant xp:999"
    sheet = await server.say(server.ann, "sheet")
    await server.say(server.ann, "do", text=SMALL_TALK)
    said = next(line for line in table(server).splitlines() if "999" in line)
    assert not any(mark in said for mark in ("@everyone", "<@1>", "**You", "/gm"))
    assert await server.say(server.ann, "sheet") == sheet


@pytest.mark.parametrize("cap", ["CALLS", "SERVER_CALLS"])
async def test_it_is_asked_no_more_than_the_cap_allows(model, server, monkeypatch, cap):
    monkeypatch.setenv(f"RUSHLIGHT_NARRATOR_{cap}", "2")
    await begin(server)
    for _ in range(3):
        assert "whistles" in await server.say(server.ann, "do", text=SMALL_TALK)
    if cap == "CALLS":
        await server.restart()
        await server.say(server.ann, "do", text=SMALL_TALK)
    assert len(model.heard) == 2


def test_an_address_with_no_model_is_refused_at_the_start(monkeypatch):
    monkeypatch.setenv("RUSHLIGHT_NARRATOR_URL", "http://127.0.0.1:9/v1")
    with pytest.raises(BadSetting, match="RUSHLIGHT_NARRATOR_MODEL is wrong: name the model"):
        load_settings()
