"""Where Discord's behaviour is unsettled, the table sees the same under each reading."""

from hashlib import sha256

import pytest

from bot import create_bot
from scripts.strict_discord import Breach
from tests.support.server import alt_text, answer, labels, menu, offered, text
from tests.support.table import pick, typed

HOUR = 3600


def edits(server, since=0):
    sent = server.env.http_requests[since:]
    bodies = (request.json for request in sent if request.method == "PATCH")
    return [body for body in bodies if "attachment://" in str(body)]


def pictures(server):
    """Of each public message that has one."""
    files = (post.attachments[0] for post in server.posts() if post.attachments)
    return [sha256(server.env.backend.cdn.get(file["url"])).hexdigest() for file in files]


@pytest.mark.parametrize(
    "reading",
    [
        {},
        {"edits_must_list_files": False},
        {"layouts_hide_attachments": False},
        {"edits_cannot_keep_files": True},
    ],
)
async def test_old_cards_lose_their_buttons_and_keep_their_pictures(server, reading):
    vars(server.discord).update(reading)
    await server.start(server.ann, quiet=True)
    shown = pictures(server)
    for turn in range(6):
        await server.host.slash(server.channel, "game settings", wandering=turn % 2 == 0)
        await (
            server.tap(server.ann, "1 ") if turn % 2 else server.ann.slash(server.channel, "search")
        )
        shown.append(pictures(server)[-1])
    assert [bool(labels(card)) for card in server.messages()[1:]] == [False] * 6 + [True]
    assert pictures(server) == shown
    uploads = sum(each["attachments"][0]["id"] == 0 for each in edits(server))
    # A Discord that refuses a kept file is asked three times, and then no more.
    kept = len(edits(server)) - uploads
    assert (kept, uploads) == ((3, 12) if server.discord.edits_cannot_keep_files else (12, 0))


async def test_a_card_whose_file_is_unknown_or_gone_is_drawn_again(server):
    await server.start(server.ann, quiet=True)
    before, card = pictures(server), server.card()
    for number, lost in enumerate(("NULL", "12345")):
        async with server.env.bot._database.transaction() as sql:
            await sql.execute(f"UPDATE scenes SET attachment_id = {lost}")
        await server.host.slash(server.channel, "game settings", wandering=bool(number))
        assert pictures(server) == before and server.card().id == card.id


@pytest.mark.parametrize("refused", [False, True])
async def test_a_private_picture_or_file_arrives_with_its_words(server, refused):
    server.discord.follow_ups_take_no_files = refused
    server.discord.deferred_replies_take_no_files = refused
    await server.start(server.ann, quiet=True)
    posts = len(server.posts())
    for _ in range(5):
        seen = len(server.env.http_requests)
        for asking in (server.tap(server.ann, "Map"), server.ann.slash(server.channel, "map")):
            shown = answer(await asking)
            assert (await shown.attachments[0].read()).startswith(b"\xff\xd8") and text(shown)
            assert "Map: The Undercroft" in alt_text(shown)
    # By now nothing is sent that would be refused.
    assert len(server.env.http_requests) - seen == (6 if refused else 4)
    export = await typed(server, server.ann, "game export")
    assert b"Ann" in await export.attachments[0].read() and len(server.posts()) == posts


async def test_a_ping_says_which_game_what_is_asked_and_by_when(server):
    await server.start(server.ann, server.bob, quiet=True, pace="24h")
    await server.env.advance_time(HOUR)
    (ping,) = [message for message in server.messages() if message.content]
    first, second = ping.content.splitlines()
    assert first == (
        f"🔔 **The Lamplighters' Undercroft**: <@{server.bob.id}>, "
        "the party has a choice to make. You have 23 hours."
    )
    assert "<t:" in second and second.endswith(f"/{server.live().id})")
    assert "Ann" in text(answer(await server.tap(server.bob, "Catch up", ping)))


@pytest.mark.parametrize("option", ["Go to a cell", "Standing orders", "Undo", "Say"])
async def test_a_menu_is_cleared_so_that_the_same_can_be_picked_again(server, option):
    await server.start(server.ann, quiet=True)
    card, before = server.card(), pictures(server)
    for _ in range(2):
        result = await server.choose(server.ann, option, card)
        assert (result.modal or result.followups) and not server.discord.chosen
    assert pictures(server) == before and menu(server.card()) == menu(card)


@pytest.mark.parametrize("lenient", [False, True])
async def test_a_private_menu_that_opens_a_form_is_cleared(server, lenient):
    server.discord.forms_keep_their_panels = lenient
    await server.start(server.ann, quiet=True)
    copy = await server.private_card(server.ann)
    form = await pick(server.ann, copy, "More", "Go to a cell")
    assert bool(server.discord.chosen) != lenient
    await server.ann.submit_modal(form, {"to": "nowhere at all"})
    assert not server.discord.chosen


async def test_a_pick_is_played_even_if_discord_will_not_clear_its_menu(server):
    await server.start(server.ann, quiet=True)
    server.env.inject_error("POST", "/interactions/*/callback", status=400, code=50006, times=1)
    assert "Standing orders" in text(answer(await server.choose(server.ann, "Standing orders")))
    with pytest.raises(Breach, match="cannot be picked"):
        await server.choose(server.ann, "Standing orders")
    server.env.backend.interactions.popitem()


async def test_a_second_database_posts_its_own_cards_and_speeches(server, tmp_path):
    """Discord matches nonces by author, whatever the channel."""
    for name in ("first", "second"):
        await server.env.restart_bot(create_bot(database=tmp_path / f"{name}.db"))
        server.channel = server.guild.create_text_channel(name)
        await server.start(server.ann, server.bob, quiet=True)
        await server.ann.slash(server.channel, "say", text="Psst", to="Bob")
        assert len(server.posts()) == 3 and "whispers" in text(server.card())


@pytest.mark.parametrize("wears", [False, True])
async def test_an_old_card_that_can_be_edited_no_more_is_posted_anew_at_once(server, wears):
    server.discord.old_messages_wear_out = wears
    await server.start(server.ann, quiet=True)
    card = server.card()
    await server.env.advance_time(2 * HOUR)
    began = server.now
    for wandering in (False, True):
        await server.host.slash(server.channel, "game settings", wandering=wandering)
    assert (server.card().id != card.id) == wears and server.now - began < 1
    assert not server.query("SELECT 1 FROM outbox")


async def test_a_worn_out_card_whose_menu_opens_a_form_is_posted_anew(server):
    await server.start(server.ann, quiet=True)
    await server.env.advance_time(2 * HOUR)
    for _ in range(4):
        assert (await server.choose(server.ann, "Go to a cell")).modal
    await server.tap(server.ann, "1 ")
    assert "**Ann** goes" in text(server.card())


async def test_a_split_partys_ping_links_to_the_channel(server):
    await server.start(server.ann, server.bob, quiet=True, pace="24h")
    await server.ann.slash(server.channel, "move", to="1", scout=True)
    await server.env.advance_time(HOUR)
    assert server.card().content.endswith(f"/{server.channel.id})")


async def test_a_used_panel_loses_its_buttons_even_if_its_card_is_late(server):
    await server.start(server.ann, quiet=True, gm="me")
    await server.say(server.host, "gm spawn", creature="orc", where="Ann", hp=99)
    await server.say(server.host, "gm fight", do="start")
    panel = answer(await server.tap(server.ann, "Tactics…"))
    server.env.inject_error("PATCH", "/channels/*", status=503, code=0, times=1)
    after = answer(await server.choose(server.ann, "Dash", panel))
    assert after.id == panel.id and "That is saved" in text(after) and not offered(after)


async def test_players_who_are_due_moments_apart_share_one_ping(server):
    await server.start(quiet=True, pace="24h")
    for player in (server.ann, server.bob, server.host):
        await player.slash(server.channel, "join")
        await server.env.advance_time(20)
    await server.env.advance_time(HOUR)
    (ping,) = [message for message in server.messages() if message.content]
    assert ping.content.count("<@") > 1
