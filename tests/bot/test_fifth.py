"""Fifth edition, through Discord."""

import re
import subprocess
import sys

from bot.words.rulebook import pages
from engine.rules.fifth.tables import callings, spell_rows, stat_blocks
from tests.support.fifth import FIFTH
from tests.support.play import document, level
from tests.support.server import answer, labels, offered, text
from tests.support.transfer import abroad, exported, imported

HALL = document(level("\n".join(["<" + "." * 11, *["." * 12] * 5]), light="normal"))


async def against(server, creature, *callings, **options):
    await server.start(file=("hall.yaml", HALL), rules="5e", level=5, gm="me", **options)
    for player, calling in zip((server.ann, server.bob), callings, strict=False):
        await player.slash(server.channel, "join", **{"class": calling})
    await server.say(server.host, "gm spawn", creature=creature, where="H3", stance="uncertain")
    if "Done" not in labels(server.live()):
        await server.tap(server.ann, "Attack", server.live())


async def test_each_class_is_joined_in_one_tap(server):
    await server.start(rules="5e", level=3)
    assert all(
        any(name in label.lower() for label in offered(server.live())) for name in callings()
    )
    await server.choose(server.ann, "Warlock", server.live())
    assert "Level 3 tiefling warlock" in await server.say(server.ann, "sheet")


async def test_a_dragon_is_fought_by_taps_through_a_restart(server):
    await against(server, "green dragon wyrmling", "paladin", "wizard")
    panel = answer(await server.tap(server.bob, "Cast…", server.live()))
    assert "slots 4/4 · 3/3 · 2/2" in text(panel) and "+7 to hit" in text(panel)
    await server.tap(server.bob, "Magic missile", panel)
    await server.restart()
    assert "slots 3/4" in (await server.say(server.bob, "sheet")).lower()
    for _ in range(20):
        if not (awaited := re.search(r"Waiting for \*\*(\w+)", text(server.live()))):
            break
        await server.tap(getattr(server, awaited[1].lower()), "✨ Best move", server.live())
    assert "+225 XP" in "".join(map(text, server.messages()))


async def test_a_higher_slot_is_an_option_of_cast(server):
    await against(server, "ogre", "wizard", "fighter")
    await server.ann.slash(server.channel, "cast", spell="magic missile", slot=3)
    assert "level 3 slot" in text(server.live()) and text(server.live()).count("force") == 5


async def test_the_gm_breathes_for_a_dragon_and_reads_its_block(server):
    await against(server, "young white dragon", "fighter")
    block = await server.say(server.host, "gm creature", who="dragon")
    assert "Multiattack: 3 × rend" in block and "Constitution save 15 for half" in block
    await server.say(server.host, "gm control", who="dragon")
    await server.tap(server.ann, "Done", server.live())
    panel = answer(await server.host.slash(server.channel, "gm panel"))
    await server.choose(server.host, "Ann, with cold breath", panel)
    assert "cold breath" in "".join(map(text, server.messages()))


async def test_a_ruling_reaches_the_gms_panel(server):
    await server.start(quiet=True, rules="5e", level=5, gm="me")
    await server.ann.slash(server.channel, "join", **{"class": "wizard"})
    await server.ann.slash(server.channel, "prepare", spell="detect magic", instead_of="sleep")
    await server.ann.slash(server.channel, "cast", spell="detect magic")
    assert "detect magic" in await server.say(server.host, "gm panel")


async def test_a_fight_with_spells_up_moves_to_another_server(server):
    await against(server, "ogre", "cleric", "fighter")
    await server.ann.slash(server.channel, "cast", spell="spirit guardians")
    other = abroad(server)
    await imported(other, other.host, await exported(server))
    assert "concentrating" in text(other.live())
    assert await other.say(other.ann, "sheet") == await server.say(server.ann, "sheet")


def test_every_creature_and_spell_has_a_page_that_fits_a_message():
    book = pages(FIFTH.catalog)
    assert {*stat_blocks(), *spell_rows()} <= book.keys()
    assert max(len(page) for page in book.values()) < 3900


def test_a_table_on_our_own_rules_reads_none_of_its_tables():
    script = """
import sys
opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(str(arguments[0])))
from engine.content.loading import bundled
from engine.simulation.games import simulate
from bot.words.rulebook import pages
from engine.catalog.catalog import STANDARD
simulate(next(iter(bundled().values())).adventure, "1", 2)
assert "eldritch blast" not in pages(STANDARD)
print(*(name for name in opened if "fifth" in name and name.endswith(".yaml")))
print(*(name for name in sys.modules if name.startswith("engine.rules.fifth.")))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stderr, done.stdout.split()) == ("", ["engine.rules.fifth.sheet"])
