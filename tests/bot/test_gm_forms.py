"""A form's fields are lists, which reach everything and fall back to text."""

import asyncio

import pytest

from bot.chat import router
from bot.chat.forms import OTHER
from bot.chat.registry import VERBS
from engine.catalog.catalog import STANDARD
from tests.support import forging
from tests.support.screen import CHECKBOX, RADIO, SELECT, TEXT, Desk, fields, offered
from tests.support.server import answer, text
from tests.support.table import start_on

FORMS = [verb for verb, action in VERBS.items() if action.who == "gm" and verb in action.forms]


async def opened(server, verb):
    return await forging.tap(server, server.host, f"rl:1:0:{verb}:")


@pytest.mark.parametrize("rules", ["rushlight", "own"])
async def test_nothing_is_typed_but_the_gms_own_words(server, rules):
    await server.start(server.ann, gm="me", rules=rules)
    for verb in set(FORMS) - {"place"}:
        found = fields(await opened(server, verb))
        written = {name for name, field in found.items() if field["type"] == TEXT}
        own_words = {"arm": {"attacks", "bonuses"}, "handout": {"caption"}}
        own_words |= {"addcreature": {"text", "more"}, "regrid": {"grid"}}
        assert written <= own_words.get(verb, {"text", "note"})
    assert "failure" in fields(await opened(server, "check"))


async def test_each_kind_of_field(server):
    await server.start(server.ann, server.bob, gm="me")
    mark, reply = fields(await opened(server, "mark")), fields(await opened(server, "rulenote"))
    assert mark["who"]["type"] == SELECT and mark["who"]["max_values"] > 2
    assert mark["remove"]["type"] == CHECKBOX and reply["verdict"]["type"] == RADIO
    assert "Wedged" in offered(await opened(server, "setdoor"), "state")
    assert next(iter(offered(await opened(server, "unfog"), "where"))) == "1 · Lamp Hall"


async def test_the_rest_of_a_long_list_is_reached_with_the_other_answers_kept(server):
    await server.start(server.ann, gm="me", quiet=True)
    desk = await Desk(server).open()
    first = offered(await desk.tap("Spawn"), "creature")
    assert len(first) == 25 and STANDARD.listed["goblin"].name in list(first.values())[:5]
    await desk.fill("Spawn", creature="Something else", where="2 ·", count="2", hidden=True)
    assert "Wraith" in desk.text and "Back" in desk.labels
    rest = offered(await desk.tap("Choose"), "creature")
    assert {*first.values(), *rest.values()} == {OTHER, *(r.name for r in STANDARD.listed.values())}
    said = await desk.fill("Choose", creature="Wraith")
    assert "You placed 2 × **wraith** at **Wick Store (key 2)**, hidden" in said


async def test_several_are_chosen_across_the_parts_of_a_list(server):
    await start_on(
        server,
        "@" + "." * 11 + "\n" + ("." * 12 + "\n") * 5,
        None,
        options={"rules": "own"},
        light="normal",
    )
    await server.say(
        server.host, "gm spawn", creature="rat", where="C1:L6", count=40, hp=9, hidden=True
    )
    desk = await Desk(server).open()
    form = await desk.tap("Remove")
    some = list(offered(form, "who").values())[:2]
    await server.host.submit_modal(form, {"who": [*some, OTHER]})
    form = await desk.tap("Choose")
    listed = fields(form)["who"]["options"]
    assert [each["value"] for each in listed if each["default"]] == some
    await server.host.submit_modal(form, {"who": [*some, listed[5]["value"]]})
    assert (await server.say(server.host, "gm creature", who="monsters")).count("♥") == 37


async def test_what_is_on_no_list_can_be_typed_even_after_a_restart(server):
    await server.start(server.ann, gm="me", quiet=True)
    desk = await Desk(server).open()
    await desk.fill("Condition", who="Ann", condition="Something else")
    await server.restart()
    await server.host.submit_modal(
        await desk.tap("Type it"), {"who": ["party"], "condition": "smug"}
    )
    assert "**Ann** is smug" in desk.text


async def test_a_list_that_is_late_is_typed_instead(server, monkeypatch):
    await server.start(server.ann, gm="me", quiet=True)

    async def slowly(*arguments):
        await asyncio.sleep(4)

    monkeypatch.setattr(router, "read_lists", slowly)
    form = await opened(server, "wound")
    assert [field["type"] for field in fields(form).values()] == [TEXT, SELECT]
    sent = await server.host.submit_modal(form, {"who": "Ann", "change": ["3"]})
    assert "takes **3**" in text(answer(sent))


async def test_a_form_from_before_the_lists_is_still_read(server):
    await server.start(server.ann, gm="me", quiet=True)
    old = [
        ("spawn", {"creature": "Plugh", "where": "H8", "count": "", "hp": "15"}, "You placed"),
        ("mark", {"who": "Ann", "condition": "smug", "lasts": "", "remove": ""}, "is smug"),
        ("mark", {"who": "Ann", "condition": "smug", "lasts": "", "remove": "Yes"}, "no longer"),
        ("setdoor", {"where": "I5 north", "state": "Open"}, "You opened"),
    ]
    for verb, typed, said in old:
        sent = await forging.submit(server, server.host, f"rl:1:0:{verb}:", typed)
        assert said in text(answer(sent))


async def test_a_number_is_held_to_its_range(server):
    await start_on(server, "@..", None, options={"rules": "own"})
    await server.say(server.host, "game settings", initiative="individual")
    await server.say(server.host, "gm fight", do="start")
    for score, said in (("nan", "I can't use"), ("1e9", "I can't use"), ("12", "initiative of 12")):
        sent = await forging.submit(
            server, server.host, "rl:1:0:rank:", {"who": "Ann", "score": score}
        )
        assert said in text(answer(sent))


async def test_nobody_is_hurt_if_one_of_those_chosen_has_gone(server):
    await server.start(server.ann, gm="me")
    desk = await Desk(server).open()
    form = await desk.tap("HP")
    chosen = [value for label, value in offered(form, "who").items() if label[:2] in ("An", "2a")]
    await server.say(server.host, "gm remove", who="2a")
    before = server.state()
    await server.host.submit_modal(form, {"who": chosen[::-1], "change": ["3"]})
    assert server.state() == before and "GM ·" in desk.text
