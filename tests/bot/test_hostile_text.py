"""Users' text stays text. These walk the registry and the schema, so new parts are walked too."""

import json
import re
from contextlib import suppress
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import discord
import pytest
from pydantic import BaseModel, TypeAdapter, ValidationError
from ruamel.yaml import YAML

from bot.chat.registry import ACTIONS, VERBS
from bot.words.refusals import explain
from bot.words.sentences import SENTENCES
from bot.words.text import plain
from engine.base.refusals import Refusal
from engine.catalog.own.sheets import OwnCharacter, OwnSheet, word
from engine.content.native.schema import AdventureFile, models_in
from engine.model.areas import Blast, Template
from engine.model.bundle import Bundle, Item
from tests.support import forging, hostile
from tests.support.forging import options_of, outcomes
from tests.support.hostile import LONG, MARK, NAME, TRICKS, named
from tests.support.hostile_table import Table
from tests.support.server import answer, labels, onward, text


@pytest.fixture(autouse=True)
def _unlimited(monkeypatch, caplog):
    forging.lift_the_limits(monkeypatch)
    forging.listen(caplog)


@pytest.fixture
def table(server, caplog):
    return Table(server, caplog)


def test_the_judge_catches_each_trick_and_passes_it_once_escaped():
    tricks = [t for t in re.split(r" (?=zq)", TRICKS) if re.match(r"zq([*_~|`<\[@]|disc)", t)]
    assert len(tricks) > 15 and all(map(hostile.faults_of_markdown, tricks))
    assert hostile.faults_of_markdown(f"`{plain(NAME)}`") and hostile.faults_of_a_page("<script>")
    assert hostile.faults_of_markdown(plain(plain(NAME))) and hostile.faults_of_a_label(NAME)
    assert not hostile.faults_of_markdown(plain(TRICKS) + plain(NAME))


def test_the_judge_of_posts_passes_closed_emphasis_alone():
    assert not hostile.faults_of_a_post("*a* **b _c_** `d`\n> e\n- f")
    for trick in (
        "# a",
        "-# a",
        ">>> a",
        "[a](b)",
        "<@1>",
        "@here",
        "a://b",
        "```",
        "*a\nb*",
        "||",
    ):
        assert hostile.faults_of_a_post(trick), trick


async def test_every_option_of_every_command(table):
    await table.open(gm="me")
    await table.server.say(table.server.host, "game settings", maps="text")
    for action in (action for action in ACTIONS.values() if action.slash):
        for name, (kind, _) in options_of(action).items():
            values = {
                str: (NAME, TRICKS, LONG),
                int: (2**53 - 1, 1 - 2**53),
                discord.Attachment: (forging.picture(f"{NAME}.png"), (NAME, TRICKS.encode())),
            }.get(kind, ())
            outcome = ""
            # These are read by the same code in every command, so one value each will do.
            for value in values[: 1 if re.fullmatch("level|file[0-9]", name) else None]:
                # What has refused the short text would refuse this in the same words.
                if value != TRICKS or outcome == "done":
                    outcome = await table.slash(action, **{name: value})
            if name in (action.renamed.get(option, option) for option in action.complete):
                await table.server.host.autocomplete(
                    table.server.channel, action.name, name, TRICKS
                )
        if action.name in ("build room", "gm checkpoint", "do"):
            await table.look_at_everything()
    assert not (faults := table.faults()), faults
    assert outcomes(table.caplog).count("done") > 150


async def test_every_field_of_every_form(table):
    await table.open(gm="me")
    await table.server.say(table.server.host, "game settings", maps="text")
    for verb, action in VERBS.items():
        for field in action.forms[verb].fields if verb in action.forms else ():
            for value in (NAME, TRICKS, LONG[:4000], "9" * 30):
                await table.submit(verb, **{field: value})
    await table.look_at_everything()
    assert not (faults := table.faults()), faults
    assert outcomes(table.caplog).count("done") > 30


async def test_a_fight_with_hostile_creatures_marks_and_loot(table):
    await table.open(gm="me", pace="1h")
    server = table.server
    for name, options in {
        "gm spawn": {"creature": named("orc"), "where": "D3", "hp": 9, "count": 2},
        "gm give": {"who": "party", "what": named("ring"), "worth": 3},
        "gm condition": {"who": "monsters", "condition": NAME},
        "build marker": {"label": NAME, "where": "C2"},
        "gm fight": {"do": "start"},
    }.items():
        await server.host.slash(server.channel, name, **options)
        assert outcomes(table.caplog)[-1] == "done", name
    await table.look_at_everything()
    await server.ann.slash(server.channel, "item give", item=named("ring"), to=named("Bob"))
    await server.ann.slash(server.channel, "queue", target=named("orc"))
    await server.tap(server.bob, "⚔️", server.live())
    await server.env.advance_time(3 * 3600)
    await table.look_at_everything()
    assert not (faults := table.faults()), faults
    assert "is out of time" in table.shown()


async def test_a_fight_under_own_rules_with_hostile_attacks_and_imported_monsters(table):
    await table.open(rules="own")
    server = table.server
    await server.ann.slash(server.channel, "numbers", attacks=f"{NAME[:9]} +30, 1d4")
    await server.host.slash(server.channel, "gm move", who="party", where="F2")
    await server.host.slash(server.channel, "gm fight", do="start")
    page = answer(await server.tap(server.ann, "⚔️", server.live()))
    await server.ann.click(page, label=labels(page)[0])
    await table.look_at_everything()
    for name, options in {
        "tell ruling": {"verdict": "half"},
        "gm strike": {"who": "monsters", "target": named("Ann")},
        "gm creature": {"who": "monsters"},
        "gm key": {"where": "key 2"},
    }.items():
        await server.host.slash(server.channel, name, **options)
        assert outcomes(table.caplog)[-1] == "done", name
    await table.look_at_everything()
    assert not (faults := table.faults()), faults


async def test_every_text_of_an_adventure_as_it_is_played(table):
    await table.open()
    server = table.server
    await server.ann.slash(server.channel, "use", what=named("rod"))
    await server.ann.slash(server.channel, "door", action="listen", which="east")
    for _ in range(30):
        card = server.live()
        if "Finish" in labels(card):
            break
        await server.tap(server.bob if onward(card) == "Agree" else server.ann, onward(card), card)
    await table.look_at_everything()
    await server.bob.slash(server.channel, "leave")
    for _ in range(5):  # the gas, the traps and the country are on the way
        await server.ann.slash(server.channel, "town go")
    await server.ann.slash(server.channel, "town sell")
    assert outcomes(table.caplog)[-1] == "done"
    saved = answer(await server.host.slash(server.channel, "library download", name=named("title")))
    assert not (faults := table.faults()), faults
    story = "\n".join(map(text, server.messages()))
    told = [
        "title",
        "hall",
        "den",
        "level",
        "town",
        "end",
        "trap",
        "box",
        "gem",
        "rod",
        "gas",
        "keep",
    ]
    assert [what for what in told if f"/../{what}" not in story + table.shown()] == []
    assert YAML().load(await saved.attachments[0].read())["title"].endswith("[{0}/../title")


async def test_what_is_wrong_with_an_adventure_is_quoted_as_text(table):
    def spoilt(node):
        if isinstance(node, dict):
            return {key: spoilt(value) for key, value in node.items()} | {NAME: NAME}
        return list(map(spoilt, node)) if isinstance(node, list) else NAME

    good, server = hostile.adventure(), table.server
    files = [good | {key: spoilt(good[key])} for key in good]
    level = good["levels"][0]
    files += [good | {"levels": [level | {key: spoilt(level[key])}]} for key in level]
    files += [good | {"title": "zq\ud800"}, good | {"intro": "zq\ud800"}]
    for each in files:
        await server.host.slash(
            server.channel, "library add", file=(NAME, json.dumps(each).encode())
        )
    assert not (faults := table.faults()), faults
    assert outcomes(table.caplog).count("refused:bad_file") > 12


def test_the_hostile_adventure_leaves_out_no_field_that_takes_text():
    def models(model, seen):
        seen.add(model)
        for field in model.model_fields.values():
            for inner in set(models_in(field.annotation)) - seen:
                models(inner, seen)
        return seen

    def filled(node):
        if isinstance(node, BaseModel):
            for name in type(node).model_fields:
                value = getattr(node, name)
                if MARK in repr(value):
                    yield from ((kind, name) for kind in type(node).__mro__)
                yield from filled(value)
        elif isinstance(node, dict | list | tuple):
            for child in node.values() if isinstance(node, dict) else node:
                yield from filled(child)

    def takes_text(field):
        with suppress(ValidationError):
            return TypeAdapter(field.rebuild_annotation()).validate_python(NAME[:9]) == NAME[:9]

    open_fields = {
        (model, name)
        for model in models(AdventureFile, set())
        for name, field in model.model_fields.items()
        if takes_text(field)
    }
    left = open_fields - set(filled(AdventureFile.model_validate(hostile.adventure())))
    # A map's signs are looked up in its legend, and never shown.
    # These are drawings, whose reader refuses words.
    drawings = {"map", "walls", "windows", "joins", "doors", "eyes"}
    assert len(open_fields) > 30 and {name for _, name in left} == drawings, left


# The fields of events that only ever hold a word of the bot's own tables, with one of each.
OURS = {
    "condition": "poisoned", "defence": "will", "lamp": "torch", "task": "pick", "noise": "door",
    "terrain": "floor", "disguise": "floor", "into": "floor", "character_class": "thief",
    "ancestry": "elf", "Door.kind": "door", "edges": "higher",
    "environment": "fog", "weather": "fog", "cause": "fog", "hazard": "flood", "lands": "moor",
    "by": "foot", "transport": "horses", "pace": "slow", "plane": "air", "bearing": "north",
}  # fmt: skip


def made(kind, text=NAME):
    """A value of any type, in which all text is hostile."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Literal:
        return inner[0]
    if origin is tuple:
        return tuple(made(each, text) for each in inner if each is not ...)
    if origin is dict:
        return {made(inner[0]): made(inner[1])}
    if origin in (Union, UnionType, Annotated):
        return made(inner[0], text)
    if kind is Bundle:
        return Bundle(items=[Item(kind="torch", title=NAME)])
    if kind is OwnSheet:
        return OwnSheet(system="5e", name=word(text))
    if kind is OwnCharacter:
        return OwnCharacter(sheet=OwnSheet(system="5e"))
    if kind in (Template, Blast):
        return kind(**{name: made(it.annotation, text) for name, it in kind.model_fields.items()})
    return {str: text, int: 2, float: 2.0, bool: True}[kind]


def samples(kind):
    """With every field given, and then with each in turn left out, or given its other values."""
    family = "Door" if kind.__name__.startswith("Door") else kind.__name__
    fields = {}
    for name, field in kind.model_fields.items():
        with suppress(KeyError):
            word = OURS.get(f"{family}.{name}") or OURS.get(name, NAME)
            fields[name] = made(field.annotation, word)
    yield fields
    for name, value in fields.items():
        yield {key: fields[key] for key in fields if key != name}
        options = get_args(kind.model_fields[name].annotation)
        others = [False] if value is True else [o for o in options if isinstance(o, str)]
        yield from (fields | {name: other} for other in (*others, None))


def test_the_sentence_of_every_event():
    told, faults = set(), set()
    for kind, sentence in SENTENCES.items():
        for fields in samples(kind):
            # A KeyError is a table's word that OURS lacks, which no user's text can reach.
            with suppress(ValidationError, KeyError):
                said = sentence(kind(**fields))
                told.add(kind)
                wordings = [said] if isinstance(said, str) else said
                faults |= {one[:90] for one in wordings if hostile.faults_of_markdown(one)}
    assert not faults, "\n".join(faults)
    assert len(told) > 0.9 * len(SENTENCES)


def test_a_refusal_cannot_be_made_to_format_its_facts():
    said = explain(Refusal("ambiguous", typed="{options.__class__}" + NAME, options=[NAME, TRICKS]))
    assert said.startswith(r"“{options.\_\_class") and not hostile.faults_of_markdown(said)
