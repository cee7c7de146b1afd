"""A card's map, status and buttons fit one phone screen."""

import discord
import pytest

from bot.chat.cards import scene_card
from bot.demo.browser import find_chromium
from bot.words.text import shown_length
from engine.model import commands
from engine.views.omens import OmenView
from scripts import phone_fit, tapping
from tests.support.fights import arena, tough
from tests.support.play import document, level
from tests.support.server import answer, labels, offered, parts, text
from tests.support.table import start_on


def under_the_map(components):
    """In town there is no map, and the status is the last text."""
    kinds = [discord.ComponentType(part["type"]).name for part in components]
    last_text = max(index for index, kind in enumerate(kinds) if kind == "text_display")
    below = components[kinds.index("media_gallery") if "media_gallery" in kinds else last_text :]
    return "\n".join(part["content"] for part in below if "content" in part)


@pytest.mark.skipif(find_chromium() is None, reason="no Chromium is installed")
async def test_every_card_of_a_whole_game_fits_a_phone():
    fits = [fit async for fit in phone_fit.fits(seed=1)]
    told = [tapping.text(fit.card) for fit in fits]
    assert "The adventure is won" in told[-1] or "the game is lost" in told[-1]
    assert sum("Round 2" in each for each in told) > 2 and len(fits) > 30
    for fit, said in zip(fits, told, strict=True):
        assert 150 < fit.height <= fit.room < 844, said
        menus = [part for part in parts(fit.card) if "options" in part]
        assert len(labels(fit.card)) <= 9 and len(menus) <= 1
        assert shown_length(under_the_map([c.to_dict() for c in fit.card.components])) <= 300


async def test_four_players_and_six_foes_in_trouble_leave_a_short_status():
    kinds = ["skeleton archer", "goblin archer", "giant rat", "cinder hound", "zombie", "orc"]
    foes = {f"H{row}": kind for row, kind in enumerate(kinds[:5], 1)} | {"J1": kinds[5]}
    party = tough(arena(foes, "A1 A2 A3 A4", "mage", "cleric", "cleric", "thief"))
    for creature in party.game.world.creatures.values():
        creature.conditions += ["weakened", "exposed", "deafened"]
        creature.name += "" if creature.species else " of the Seven Long Names"
    party.do(commands.Done(user=1))
    card = await scene_card(1, party.cards[-1])
    status = under_the_map(card.view().to_components())
    assert shown_length(status) <= 300 and status.count("▰▰") >= 10 and "Waiting for" in status


async def test_a_hint_to_flee_has_its_button_however_much_else_is_urgent():
    party = arena({"H1": "orc"}, "A1 A2 A3 A4", "mage", "cleric", "cleric", "thief")
    party.character().conditions.append("dying")
    party.character().name = "Wilhelmina"
    omen = OmenView(name="Orc 1", attack="", in_the_way=("P3",))
    card = await scene_card(1, party.view().model_copy(update={"lesson": "flee", "omens": (omen,)}))
    rows = [row["components"] for row in card.view().to_components() if row["type"] == 1]
    assert "Flee…" in [part.get("label") for row in rows for part in row]


async def test_the_story_comes_first_and_the_monsters_turn_is_set_apart(server):
    await start_on(server, "@.......\n........", "fighter", options={"gm": "me"}, light="normal")
    await server.say(server.host, "gm spawn", creature="orc", where="D1", hp=500)
    await server.say(server.host, "gm hp", who="Ann", maximum=500)
    await server.say(server.host, "gm fight", do="start")
    await server.tap(server.ann, "⚔️")
    await server.tap(server.ann, "Tactics…")
    await server.ann.slash(server.channel, "maneuver", kind="dash")
    _, ours, theirs, again, shown, *_ = (part.to_dict() for part in server.card().components)
    assert "longsword" in ours["content"] and "Orc" in theirs["components"][0]["content"]
    assert again["content"].startswith("**Your turn**\n**Ann** dashes") and "items" in shown


async def test_what_has_no_room_for_a_button_is_in_the_menu(server):
    drawing = "\n".join(["#." * 8, "#+" * 8, "@1" + "." * 14, "." * 16])
    await start_on(server, drawing, "fighter", rooms={"1": "Hall"}, light="bright")
    ways = [label for label in offered(server.card()) if label[0].isdigit()]
    assert len(ways) == 8 and ways[-1] not in labels(server.card())
    await server.choose(server.ann, ways[-1])
    assert "door" in text(server.card()) and "opens" in text(server.card())


async def lose(server, **options):
    pit = {"name": "pit", "at": "C1", "find": 40, "springs": 6, "effects": {"kill": True}}
    await server.start(
        server.ann, file=("pit.yaml", document(level("@...", traps=[pit]))), **options
    )
    await server.ann.slash(server.channel, "move", to="C1")
    assert "the game is lost" in text(server.card())
    return server.card()


async def test_a_lost_game_is_played_again_in_a_tap_with_its_host_and_settings(server):
    last = await lose(server, pace="12h")
    await server.tap(server.ann, "Play again", last)
    assert "## Test" in text(server.card()) and "12 hours" in text(server.card())
    assert f"Hosted by <@{server.host.id}>" in await server.say(server.ann, "game status")
    assert "already" in text(answer(await server.tap(server.ann, "Play again", last)))
    assert server.query("SELECT count(*) FROM games") == [(2,)]
