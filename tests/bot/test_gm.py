"""The GM's screen, through Discord."""

from io import BytesIO
from typing import get_args

import discord
import pytest
from PIL import Image

from bot.chat.forms import OTHER
from bot.chat.registry import ACTIONS
from tests.support.server import answer, labels, menu, text

GM_ACTIONS = [action for action in ACTIONS.values() if action.who == "gm"]
SECRETS = ("Xyzzy", "Plugh")


def picture(colour="red"):
    out = BytesIO()
    Image.new("RGB", (300, 200), colour).save(out, "PNG")
    return "face.png", out.getvalue()


async def gm(server, command, /, **options):
    return answer(await server.host.slash(server.channel, command, **options))


async def fill(server, who, label, message, **fields):
    return await who.submit_modal(await server.tap(who, label, message), fields)


def some_options(server, action):
    options = {}
    for name, option in action.parameters.items():
        if option.default is option.empty:
            kinds = {str: "Xyzzy"[:2], discord.Attachment: picture(), discord.User: server.bob}
            listed = get_args(option.annotation)
            value = kinds.get(option.annotation) or (listed[0] if listed else 1.0)
            options[action.renamed.get(name, name)] = value
    return options


async def forged(server, who, custom_id, kind=3):
    """A tap or a form with an id that its user was never shown."""
    card = server.posts()[-1]
    card.components.append(
        {"type": 1, "components": [{"type": 2, "style": 2, "label": "x", "custom_id": custom_id}]}
    )
    try:
        return await who.click(server.card(), custom_id=custom_id)
    finally:
        card.components.pop()


def test_every_command_under_the_gms_groups_is_the_gms():
    theirs = [a for a in ACTIONS.values() if a.name.split()[0] in ("gm", "build", "tell", "table")]
    assert len(theirs) > 40 and [a.name for a in theirs if a.who != "gm"] == ["table claim"]


@pytest.mark.parametrize("human", [True, False])
async def test_each_gm_action_refuses_everyone_else_and_leaks_nothing(server, human):
    """With the bot as GM, not even a host who can manage the channel gets in."""
    role = server.guild.create_role("Mod", permissions=discord.Permissions(manage_channels=True))
    spy = server.member("Spy", roles=[role])
    await (server.host if human else spy).slash(
        server.channel, "game start", gm="me" if human else "bot"
    )
    await server.tap(spy, "Join")
    if human:
        await gm(server, "gm spawn", creature="Xyzzy", where="B2", hp=5, hidden=True)
        await gm(server, "gm checkpoint", name="Plugh")
    state, posts, replies = server.state(), len(server.posts()), []
    for action in GM_ACTIONS:
        if action.slash:
            replies.append(
                await spy.slash(server.channel, action.name, **some_options(server, action))
            )
        for option in action.complete:
            name = action.renamed.get(option, option)
            assert not await spy.autocomplete(server.channel, action.name, name, "")
        for verb in (*action.buttons, *action.forms):
            replies.append(await forged(server, spy, f"rl:1:0:{verb}:1"))
    replies.append(await spy.slash(server.channel, "game export", secrets=True))
    said = {text(answer(reply)) for reply in replies}
    assert len(said) == 1 and "GM" in said.pop() and len(replies) > 60
    assert not any(reply.modal or answer(reply).attachments for reply in replies)
    assert server.state() == state and len(server.posts()) == posts


async def test_a_form_is_checked_again_when_it_is_sent(server):
    await server.start(server.ann, gm="me")
    opened = await server.tap(server.host, "Narrate", await gm(server, "gm panel"))
    await gm(server, "table transfer", user=server.bob)
    assert "Only the GM" in text(answer(await server.host.submit_modal(opened, {"text": "Boo"})))


async def test_taking_the_seat_of_the_bot_is_announced(server):
    await server.start(server.ann, quiet=True)
    assert "host" in await server.say(server.ann, "table claim")
    await gm(server, "table claim")
    assert f"<@{server.host.id}> is the GM" in text(server.card())
    assert (await gm(server, "gm map")).attachments


async def test_preparing_is_private_survives_a_restart_and_can_be_saved_for_reuse(server):
    await server.start(prepare=True, quiet=True)
    rooms = [
        c["value"] for c in await server.host.autocomplete(server.channel, "gm key", "where", "")
    ]
    await gm(server, "build room", where=rooms[2], name="Xyzzy", text="Cold.")
    await gm(server, "build entrance", where="Xyzzy")
    await server.restart()
    await gm(server, "gm spawn", creature="Plugh", where="Xyzzy", hp=7, stance="friendly")
    assert "Plugh" in text(await gm(server, "gm key", where="Xyzzy"))
    assert "preparing" in await server.say(server.ann, "join") and not server.posts()
    await gm(server, "build save", name="Tuesday")
    await gm(server, "build open")
    await server.tap(server.ann, "Join")
    assert all(secret in text(server.card()) for secret in SECRETS)
    other = server.guild.create_text_channel("other")
    assert "no adventure" in text(
        answer(await server.bob.slash(other, "game start", adventure="Tuesday"))
    )
    await server.start(server.bob, channel=other, adventure="tuesday", gm="me")
    assert all(secret in text(server.card(other)) for secret in SECRETS)


async def rewind(server, command, **options):
    preview = await gm(server, command, **options)
    shown = text(preview)
    await server.tap(server.host, labels(preview)[0], preview)
    return shown


def world(server):
    """Everything but the table, by content."""
    (row,) = server.query("SELECT json_remove(manifest, '$.table') FROM games")
    return row


async def test_fifty_steps_can_be_undone_to_the_same_state_and_picture_and_then_redone(server):
    await server.start(server.ann, gm="me", quiet=True)
    first, drawn = world(server), await server.card().attachments[0].read()
    stale = await server.private_card(server.ann)
    await server.tap(server.ann, "1")
    await gm(server, "gm hp", who="Ann", change="1d4")
    for _ in range(48):
        await gm(server, "gm give", who="Ann", what="xp")
    last, ending = world(server), await server.card().attachments[0].read()
    assert "**GM** gave 1 × **xp** to **Ann**." in await rewind(server, "gm undo", steps=50)
    assert world(server) == first and await server.card().attachments[0].read() == drawn != ending
    assert "turned back time" in text(server.card())
    assert "moved on" in text(answer(await server.tap(server.ann, "1", stale)))
    await server.restart()
    await rewind(server, "gm redo", steps=50)
    assert world(server) == last and await server.card().attachments[0].read() == ending
    assert "nothing to redo" in text(await gm(server, "gm redo"))


async def test_a_checkpoint_outlasts_the_history_and_a_preview_holds_only_until_a_move(server):
    await server.start(server.ann, gm="me", quiet=True)
    await gm(server, "gm checkpoint", name="Start")
    first = world(server)
    preview = await gm(server, "gm undo")
    for _ in range(52):
        await gm(server, "gm give", who="Ann", what="xp")
    assert "moved on" in text(answer(await server.tap(server.host, "Undo", preview)))
    last = world(server)
    await rewind(server, "gm undo", checkpoint="start")
    assert world(server) == first
    await rewind(server, "gm undo")
    assert world(server) == last
    assert server.query("SELECT count(*) FROM parts")[0][0] < 2 * 55


async def test_a_ruling_is_a_tap_or_two(server):
    await server.start(server.ann, gm="me", quiet=True)
    await fill(server, server.ann, "Do…", server.card(), text="I lick the *wall*")
    await server.tap(server.host, "No", answer(await server.tap(server.host, "GM")))
    await server.ann.slash(server.channel, "do", text="I climb it")
    assert r"“I lick the \*wall\*” ❌" in text(server.card())
    panel = await gm(server, "gm panel")
    asked = await fill(
        server, server.host, "Ask a check", panel, check=["athletics"], difficulty=[OTHER]
    )
    slip = await fill(
        server, server.host, "Type it", answer(asked), check=["athletics"], difficulty="hard"
    )
    assert "Write it like `15`" in text(answer(slip))
    await fill(
        server,
        server.host,
        "Ask a check",
        answer(slip),
        check=["athletics"],
        difficulty=["30"],
        failure=["1d4 damage"],
    )
    await server.tap(server.ann, "🎲 Roll")
    assert "fails the athletics check" in text(server.live())


async def test_the_gms_monsters_are_played_from_a_menu_one_after_the_other(server):
    await server.start(server.ann, gm="me", quiet=True)
    await gm(server, "gm hp", who="party", maximum=500, change="=500")
    await gm(server, "gm spawn", creature="goblin", where="H7:I8", count=2, stance="hostile")
    assert "You play **monsters** now" in text(await gm(server, "gm control", who="monsters"))
    await gm(server, "gm fight", do="start")
    await server.tap(server.ann, "Done")
    for number in (1, 2):
        panel = await gm(server, "gm panel")
        assert menu(panel) == {"Ann": f"hunt:@An|Goblin {number}"}
        await server.choose(server.host, "Ann", panel)
    assert "Round 2" in text(server.card())
    assert "I play **monsters** again" in text(
        await gm(server, "gm control", who="monsters", take=False)
    )
    assert "Strike…" not in labels(await gm(server, "gm panel"))


async def test_voices_handouts_and_portraits(server):
    await server.start(server.ann, server.bob, gm="me", quiet=True)
    plain = await server.card().attachments[0].read()
    await server.ann.slash(server.channel, "portrait", picture=picture())
    assert await server.card().attachments[0].read() != plain
    assert "not a whole" in await server.say(
        server.ann, "portrait", picture=("a.png", b"\x89PNG no")
    )
    await server.host.slash(server.channel, "tell handout", picture=picture(), caption="@everyone")
    assert Image.open(BytesIO(await server.card().attachments[0].read())).size == (300, 200)
    await server.host.slash(server.channel, "tell npc", name="Ferryman", text="Two coins.")
    assert (server.card().author.name, server.card().content) == ("Ferryman", "Two coins.")
    await server.host.slash(server.channel, "tell whisper", to="Ann", text="Xyzzy")
    read = [
        text(answer(await server.tap(one, "Read"))) for one in (server.ann, server.host, server.bob)
    ]
    assert ["Xyzzy" in each for each in read] == [True, True, False]
    await server.end()
    exports = [await gm(server, "game export", secrets=secrets) for secrets in (True, False)]
    assert [b"Xyzzy" in await each.attachments[0].read() for each in exports] == [True, False]


async def test_a_change_with_nothing_to_narrate_is_confirmed_in_its_own_words(server):
    await server.start(prepare=True, quiet=True)
    changes = [
        ("build terrain", {"where": "B2:C2", "terrain": "floor"}, "Painted **B2:C2**."),
        ("build note", {"where": "B2", "text": "Xyzzy"}, "Note pinned at **B2**."),
        ("build note", {"where": "B2"}, "Note removed from **B2**."),
        ("build marker", {"label": "Web", "where": "B2", "public": False}, "marked on your map"),
        ("build marker", {"label": "Web"}, "**Web** is no longer marked."),
        ("build trap", {"where": "B2", "name": "Dart", "effect": "1 damage"}, "Trap laid at"),
        ("build trap", {"where": "B2"}, "Trap cleared at B2: **Dart**."),
        ("build trap", {"where": "B2", "rearm": True}, "Trap rearmed at B2: **Dart** (find 18)."),
        ("build fog", {"lifted": "by hand"}, "Only `/gm reveal` lifts"),
    ]
    for command, options, said in changes:
        assert said in text(await gm(server, command, **options))


async def test_the_log_has_every_change_and_secret_roll(server):
    await server.start(server.ann, gm="me")
    await gm(server, "build note", where="B2", text="Xyzzy")
    await gm(server, "gm time", span="1 hour")
    log = text(await gm(server, "gm log"))
    assert "pinned the note “Xyzzy” at **B2**" in log and "may have wanderers" in log


async def test_undoing_what_a_card_told_of_is_announced_though_nothing_in_sight_changes(server):
    await server.start(server.ann, gm="me", quiet=True)
    await gm(server, "gm give", who="Ann", what="Sword of Dawn", worth=0)
    assert "Sword of Dawn" in text(server.card())
    await rewind(server, "gm undo")
    assert "turned back time" in text(server.card())
