"""Characters, items, doors, water and the town, from Discord."""

import re

from bot.chat.registry import VERBS
from bot.words.offers import _LABELS
from tests.support.server import answer, labels, menu, offered, text
from tests.support.table import from_pack, pick, start_on

CHEST = {
    "name": "chest",
    "at": "C1",
    "treasure": {"coins": {"gold": 700}, "valuables": {"Crown": 50}},
}


def test_every_offer_has_an_action_behind_it():
    assert set(_LABELS) <= set(VERBS)


async def test_loot_then_town_then_back_by_buttons(server):
    await start_on(server, "@.c\n...", "fighter", "thief", legend={"c": "chest"}, features=[CHEST])
    await server.tap(server.bob, "Take the loot")
    assert "You take 700 gold and Crown (50 gold)" in text(server.card())
    await server.tap(server.ann, "Go to town")
    town = server.card()
    for label in ("Sell valuables", "Gain a level"):
        await server.tap(server.ann, label)
    shop = answer(await server.tap(server.bob, "Shop", town))
    await server.tap(server.bob, "5 for", answer(await pick(server.bob, shop, "Buy supp", "Torch")))
    await pick(server.ann, answer(await server.tap(server.ann, "Shop", town)), "Sell", "Shield")
    assert server.card().id == town.id
    assert all(
        words in text(server.card()) for words in ("level 2", "buys 5 torches", "sells a shield")
    )
    await server.tap(server.bob, "1 Enter")
    assert "Level 2 human fighter" in await server.say(server.bob, "sheet", character="ann")


async def test_the_town_by_commands(server):
    await start_on(server, "@.\n..", "mage")
    assert "done in town" in await server.say(server.ann, "town buy", item="torch")
    await server.ann.slash(server.channel, "town go")
    assert "**Purse:** 8 gold" in await server.say(server.ann, "town buy", item="lantern")
    assert "**Purse:** 12 gold" in await server.say(server.ann, "town sell", item="lantern")
    assert "**Purse:** 10 gold" in await server.say(server.ann, "town heal")
    assert "0 XP of 300" in await server.say(server.ann, "town level")
    for command in ("join", "leave", "join"):
        await server.bob.slash(server.channel, command)
    assert re.search("Bob.. joins.*Bob.. leaves.*Bob.. is back", text(server.card()), re.DOTALL)
    await server.ann.slash(server.channel, "town leave")
    assert "walk back from town" in text(server.card())


async def test_items_need_no_typing(server):
    await start_on(server, "@....\n.....", "fighter", "cleric")
    await from_pack(server, server.ann, "Ready", "Stow the shield")
    assert "stows the shield" in text(server.card())
    whom = answer(await from_pack(server, server.ann, "Give", "Pick"))
    await server.tap(server.ann, "Bob", whom)
    assert "gives a pick to **Bob**" in text(server.card())
    how_many = answer(await from_pack(server, server.ann, "Drop", "3 iron spikes"))
    await server.tap(server.ann, "1", how_many)
    assert "drops an iron spike" in text(server.card()) and "Take the loot" in labels(server.card())
    where = answer(await from_pack(server, server.bob, "Use", "3 flasks of oil"))
    await server.tap(server.bob, "East", where)
    assert "Burning oil lingers" in text(server.card())
    await from_pack(server, server.ann, "Use", "Put out the torch")
    assert "puts out the torch" in text(server.card())


async def test_items_by_command_with_autocomplete(server):
    await start_on(server, "@....\n.....", "fighter", "cleric")
    choices = await server.ann.autocomplete(server.channel, "item give", "item", "GOL")
    assert "7 gold" in await server.say(
        server.ann, "item give", item=choices[0]["value"], to="bob", count=5
    )
    assert "Did you mean **bandage**" in await server.say(server.ann, "item use", item="bandige")
    assert "not hurt" in await server.say(server.ann, "item use", item="bandage", on="Bob")
    assert "Armour 15" in await server.say(server.ann, "item equip", item="shield")
    assert "Pick" not in await server.say(server.ann, "item drop", item="pick")


async def test_a_trap_a_fall_and_a_rescue(server):
    pit = {"name": "pit", "at": "E1:E2", "find": 40, "springs": 6, "effects": {"damage": 16}}
    wire = {"name": "wire", "at": "G1", "find": "6-in-6", "disarm": 1}
    await start_on(server, "@.......\n........", "fighter", "cleric", traps=[pit, wire])
    await server.ann.slash(server.channel, "move", to="E1")
    assert "A bad sign" in text(server.card())
    await server.ann.slash(server.channel, "move", to="E1")
    assert "**Ann** falls, **dying**" in text(server.card()) and "▱▱▱▱\u00a00/16" in text(
        server.card()
    )
    while "Tend Ann" in labels(server.card()):
        await server.tap(server.ann, "Tend")
    assert "**Ann** comes round" in text(server.card())
    await server.tap(server.bob, "Search")
    await server.tap(server.bob, "Disarm wire")
    assert re.search(r"disarms the wire \(🎲 \d+", text(server.card()))
    await server.tap(server.ann, "Sleep")
    assert "▰▰▰▰\u00a016/16" in text(server.card())


async def test_deep_water_asks_before_it_is_entered(server):
    await start_on(server, "@.dd..\n..dd..", "fighter", "mage", legend={"d": "deep water"})
    state = server.state()
    assert "not learnt to swim" in text(answer(await server.tap(server.bob, "Swim")))
    question = answer(await server.tap(server.ann, "Swim"))
    assert "You would go alone" in text(question) and server.state() == state
    await server.tap(server.ann, "Swim", question)
    assert "The water puts out" in text(server.card()) and "Elsewhere: Bob" in text(server.card())


async def test_digging_and_a_lever_by_buttons(server):
    lever = {"name": "lever", "at": "B3", "verb": "Pull", "text": "Clunk."}
    await start_on(server, "#######\n#@.#..#\n#..#..#\n#######", "fighter", features=[lever])
    await server.tap(server.ann, "Pull lever")
    assert "> Clunk." in text(server.card())
    await server.tap(server.ann, "East", answer(await server.choose(server.ann, "Dig")))
    assert "digs through the stone wall" in text(server.card())


async def test_a_rolled_character_by_menu_and_an_ancestry_by_command(server):
    await server.start()
    await server.choose(server.ann, "Roll a thief")
    await server.bob.slash(server.channel, "join", ancestry="dwarf", **{"class": "mage"})
    assert "halfling thief" in await server.say(server.ann, "sheet")
    assert "Sees 18 m in the dark" in await server.say(server.bob, "sheet")


async def test_a_latecomer_chooses_class_and_ancestry_without_typing(server):
    await server.start(server.ann)
    await server.choose(server.bob, "Elf thief", answer(await server.choose(server.bob, "Join as")))
    assert "**Bob** joins as an elf thief" in text(server.card())


async def test_a_roll_needs_no_game_and_is_public_unless_asked(server):
    public = await server.ann.slash(server.channel, "roll", dice="2d1+3 @everyone **hit**")
    assert not public.ephemeral and "5" in text(public.response)
    assert "@everyone" not in text(public.response)
    assert (await server.ann.slash(server.channel, "roll", dice="4d6kh3", private=True)).ephemeral
    assert (await server.ann.slash(server.channel, "roll", dice="1d1e1")).ephemeral
    assert not (
        await server.ann.slash(server.channel, "roll", dice="1000d1000000 x" + "_" * 380)
    ).ephemeral


async def test_rules_need_no_game(server):
    assert "1d30" in await server.say(server.ann, "rules", topic="Door")
    assert "−2 on all checks" in await server.say(server.ann, "rules", topic="poisoned")
    assert "Did you mean **thin ice**" in await server.say(server.ann, "rules", topic="thin ise")
    for topic in ("stairs", "secret door", "stuck", "locked", "barred", "treasure", "dice"):
        assert (await server.say(server.ann, "rules", topic=topic)).startswith("###"), topic
    assert "picking a lock" in await server.say(server.ann, "rules")
    assert len(await server.ann.autocomplete(server.channel, "rules", "topic", "")) == 25


async def test_the_busiest_card_fits_discords_limits(server):
    names = [f"{'*' * 38}{n:02}" for n in range(20)]
    things = [{"name": name, "room": "1", "verb": "_" * 20} for name in names]
    drawing = "\n".join(["#." * 12, "#+" * 12, "@1" + "." * 22, "." * 24])
    await start_on(server, drawing, "fighter", rooms={"1": "Hall"}, features=things, light="bright")
    card = server.card()
    assert len(labels(card)) <= 9 and len(menu(card)) == 25
    assert sum(label[0].isdigit() for label in offered(card)) == 10
