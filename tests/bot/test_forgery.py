"""A forged or borrowed button, menu value, form or autocomplete gains nothing."""

import json

import pytest

from bot.chat.forms import OTHER
from bot.chat.ids import ComponentId
from bot.chat.registry import ACTIONS, VERBS
from tests.support import forging
from tests.support.forging import outcomes
from tests.support.server import QUIET, answer, parts, text
from tests.support.table import pack_of

SECRET = "xyzzy"
# These belong to no game, so each is the same button wherever it is.
OF_NO_GAME = (
    "forget", "help", "rules", "start", "games", "past", "supersede", "bring", "unkeep", "typein",
    "joinfile",
)  # fmt: skip
OF_A_GAME = {verb: action for verb, action in VERBS.items() if verb not in OF_NO_GAME}
ODD = (
    "",
    "|",
    "@",
    "-1|-1",
    "0|0",
    "²|٣",
    f"{'9' * 35}|{'9' * 35}",
    f"{'9' * 60}|torch",
    "999999999|+999999999",
    "ZZZ99999999999999999999 north",
    "{0}%s'\"; DROP TABLE games; --\n\x00",
)


@pytest.fixture(autouse=True)
def _unlimited(monkeypatch, caplog):
    forging.lift_the_limits(monkeypatch)
    forging.listen(caplog)


async def secret_game(server):
    """Game 1, in which the GM has secrets, and Ann has whispered one more to them."""
    await server.start(server.ann, server.bob, gm="me", quiet=True)
    for name, options in {
        "game settings": {"maps": "text"},
        "gm spawn": {"creature": SECRET, "where": "1", "hp": 5, "hidden": True},
        "gm checkpoint": {"name": SECRET},
        "build note": {"where": "B2", "text": SECRET},
        "tell whisper": {"to": "Ann", "text": SECRET},
        "library add": {"file": ("a.yaml", QUIET), "name": SECRET},
    }.items():
        await server.host.slash(server.channel, name, **options)
    await server.ann.slash(server.channel, "say", text=SECRET, to="GM")
    assert server.query("SELECT count(*) FROM log WHERE game_id = 1") == [(9,)]
    return len(server.env.http_requests)


def scene_of(server, game=1):
    return server.query("SELECT max(number) FROM scenes WHERE game_id = ?", game)[0][0]


def games(server):
    return server.query("SELECT id, version, manifest, ended FROM games")


def sent_since(server, count):
    return json.dumps([request.json for request in server.env.http_requests[count:]]).lower()


def sent_to_others_since(server, count):
    """All but the edits that keep the GM's own private screen up to date."""
    backend = server.env.backend
    tokens = backend.interaction_tokens.items()
    theirs = [token for token, n in tokens if backend.interactions[n].user_id == server.host.id]
    assert not any(SECRET in json.dumps(post.components).lower() for post in server.posts())
    sent = server.env.http_requests[count:]
    edits = [r for r in sent if r.method == "PATCH" and r.path.split("/")[3] in theirs]
    return json.dumps([request.json for request in sent if request not in edits]).lower()


def assert_all_were_told_it_is_over(caplog):
    lines = [record.getMessage() for record in caplog.records if record.name == "bot.chat.gate"]
    others = {line.split()[0] for line in lines if "outcome=refused:ended" not in line}
    # These say so in words of their own, since they work on games that cannot be played.
    assert len(lines) > len(OF_A_GAME) and others <= {"tap=delete", "tap=discard", "tap=scrap"}


async def every_way(server, who, verb, game, scene, argument="1", channel=None):
    """As a button, as a menu's value, and as a form that is sent without having been opened."""
    form = VERBS[verb].forms.get(verb)
    target = f"rl:{game}:{scene}:{verb}:{argument}"
    results = [
        await forging.tap(server, who, target, channel),
        await forging.choose(
            server, who, f"rl:{game}:{scene}:menu:", [f"{verb}:{argument}"], channel
        ),
    ]
    return results + [
        await forging.submit(server, who, target, form.fields, channel) for _ in [form] if form
    ]


async def test_an_id_is_dead_in_another_channel_or_server_even_for_its_own_gm(server, caplog):
    await secret_game(server)
    guild = server.env.create_guild()
    abroad, beside = guild.create_text_channel("there"), server.guild.create_text_channel("next")
    twin = guild.add_member(server.host.user)
    await twin.slash(abroad, "game start", gm="me")
    await server.host.slash(beside, "roll")
    before, sent, scene = games(server), len(server.env.http_requests), scene_of(server)
    caplog.clear()
    for verb in OF_A_GAME:
        await every_way(server, twin, verb, 1, scene, channel=abroad)
        await forging.tap(server, server.host, f"rl:1:{scene}:{verb}:6", beside)
    assert games(server) == before and SECRET not in sent_since(server, sent)
    assert_all_were_told_it_is_over(caplog)


async def test_an_id_of_an_earlier_or_unborn_game_is_dead(server, caplog):
    await secret_game(server)
    await server.end()
    await server.start(server.ann, gm="me", quiet=True)
    before, sent, scene = games(server), len(server.env.http_requests), scene_of(server, 2)
    caplog.clear()
    for verb, action in OF_A_GAME.items():
        who = server.ann if action.who in ("player", "seated") else server.host
        # An ended game can still be read, exported and deleted, by its own people.
        for game in (0, 10**18 - 1) if action.after_the_end or verb == "read" else (1, 0):
            await forging.tap(server, who, f"rl:{game}:{scene}:{verb}:6")
    assert games(server) == before and SECRET not in sent_since(server, sent)
    assert_all_were_told_it_is_over(caplog)


async def test_each_verb_lets_in_only_those_whom_its_action_names(server, caplog):
    sent, stranger = await secret_game(server), server.member("Stranger")
    before, scene = games(server), scene_of(server)
    for verb, action in VERBS.items():
        barred = {"anyone": [], "player": [stranger, server.host], "seated": [stranger]}
        for who in barred.get(action.who, [stranger, server.bob]):
            caplog.clear()
            results = await every_way(server, who, verb, 1, scene)
            assert not any(result.modal for result in results), verb
            refusals = {"refused:not_joined", "refused:gm_only", "refused:host_only"}
            assert outcomes(caplog) and set(outcomes(caplog)) <= refusals, verb
    assert games(server) == before and SECRET not in sent_since(server, sent)


async def test_a_forms_lists_and_the_rest_of_them_are_for_the_gm_alone(server, caplog):
    sent = await secret_game(server)
    caplog.clear()
    for verb, action in VERBS.items():
        for option in (
            action.forms[verb].picks if verb in action.forms and action.who == "gm" else ()
        ):
            again = await forging.tap(server, server.bob, f"rl:1:0:relist:{verb}|{option}|0|")
            rest = await forging.submit(server, server.bob, f"rl:1:0:{verb}:", {option: OTHER})
            # A player's own form has lists too, which must hold no secret.
            if action.who != "player":
                assert all("Only the GM" in text(answer(each)) for each in (again, rest)), verb
    assert SECRET not in sent_since(server, sent)
    for odd in ODD:
        await forging.tap(server, server.host, f"rl:1:0:relist:{odd}"[:100])
        assert (
            await forging.tap(server, server.host, f"rl:1:0:relist:wound|who|{odd}"[:100])
        ).modal
    assert SECRET in sent_since(server, sent)


async def test_a_whisper_is_read_by_its_own_ears_whatever_number_is_tried(server):
    await secret_game(server)

    async def heard(who):
        taps = [await forging.tap(server, who, f"rl:1:0:read:{n}") for n in range(11)]
        return sum(SECRET in text(answer(result)) for result in taps)

    listeners = server.ann, server.host, server.bob, server.member("Stranger")
    assert [await heard(who) for who in listeners] == [2, 2, 0, 0]


async def test_another_players_panel_does_nothing_for_whoever_taps_it(server):
    await server.start(server.ann, server.bob, quiet=True)
    hers, his = await server.say(server.ann, "sheet"), await server.say(server.bob, "sheet")
    menus = [part for part in parts(await pack_of(server, server.ann)) if "options" in part]
    assert menus
    for menu in menus:
        for option in menu["options"] if menu["custom_id"].endswith(("drop", "equip")) else ():
            await forging.choose(server, server.bob, menu["custom_id"], [option["value"]])
    assert await server.say(server.bob, "sheet") == his
    own = await pack_of(server, server.bob)
    drop = next(part for part in parts(own) if part.get("custom_id", "").endswith("drop"))
    await forging.choose(server, server.bob, drop["custom_id"], [drop["options"][0]["value"]])
    assert await server.say(server.ann, "sheet") == hers
    assert await server.say(server.bob, "sheet") != his


@pytest.mark.parametrize("place", ["dungeon", "fight", "town"])
async def test_no_argument_breaks_a_verb_or_shows_a_player_a_secret(server, caplog, place):
    await secret_game(server)
    await server.bob.slash(server.channel, "leave")
    if place == "fight":
        await server.host.slash(server.channel, "gm spawn", creature="Ox", where="1", hp=999)
        await server.host.slash(server.channel, "gm fight", do="start")
    elif place == "town":
        await server.ann.slash(server.channel, "town go")
    assert outcomes(caplog)[-1] == "done"
    for verb, action in VERBS.items():
        read = action.buttons.get(verb) or action.forms[verb].tap
        # Arguments that its action would be given alike need be tried only once.
        distinct = {repr(read(argument)): argument for argument in ODD}
        gm = action.who == "gm"
        if len(distinct) > 1 and (place == "dungeon" or not gm):
            for argument in distinct.values():
                sent, who = len(server.env.http_requests), server.host if gm else server.ann
                await forging.tap(server, who, f"rl:1:{scene_of(server)}:{verb}:{argument}")
                assert gm or SECRET not in sent_to_others_since(server, sent), verb
    assert not [outcome for outcome in outcomes(caplog) if outcome.startswith("failed")]


async def test_what_is_no_id_at_all_is_answered_and_changes_nothing(server):
    await server.start(server.ann, quiet=True)
    before, scene = games(server), scene_of(server)
    ids = ["rl:", "rl:1", "rl:1:1:nosuch:", "rl:-1:1:go:1", "rl:١:1:go:1", f"rl:{2**64}:1:go:1"]
    results = [await forging.tap(server, server.ann, each) for each in [*ids, "rl:1:1:menu:"]]
    for values in ([], [""], ["menu:go:1"], [":"], [None], ["GO:1", "go:1"]):
        results.append(await forging.choose(server, server.ann, f"rl:1:{scene}:menu:", values))
    assert all("I don't know that button" in text(answer(result)) for result in results)
    future = await forging.tap(server, server.ann, f"rl:1:{10**18 - 1}:go:1")
    assert "moved on" in text(answer(future))
    long = await forging.choose(server, server.ann, f"rl:1:{scene}:menu:", ["goto:" + "x" * 95])
    assert ComponentId.parse(long.modal["custom_id"]).verb == "goto"
    assert games(server) == before


async def test_a_form_takes_only_the_fields_that_it_asks_for(server):
    await server.start(server.ann, server.bob, gm="me", quiet=True)
    extra = {"to": "north", "scout": "yes", "call": "x", "user": str(server.bob.id)}
    await forging.submit(server, server.ann, f"rl:1:{scene_of(server)}:goto:", extra | {"to": "1"})
    card = text(server.live())
    assert "**Ann** heads along" in card and "alone" not in card


async def test_suggestions_are_for_those_who_may_use_the_command(server):
    sent, stranger = await secret_game(server), server.member("Stranger")
    for action in ACTIONS.values():
        for option in action.complete:
            name = action.renamed.get(option, option)
            offered = await stranger.autocomplete(server.channel, action.name, name, "")
            assert not offered or action.guarded.get(option, action.who) == "anyone", action.name
            await server.bob.autocomplete(server.channel, action.name, name, SECRET[:3])
    assert SECRET not in sent_since(server, sent)
    for command, option in (("gm undo", "checkpoint"), ("game start", "adventure")):
        assert await server.host.autocomplete(server.channel, command, option, SECRET)
