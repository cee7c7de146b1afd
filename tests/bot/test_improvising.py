"""Parleys, /do and big attacks, through the simulated Discord."""

import pytest

from tests.support import hostile
from tests.support.loaded_dice import every_d20
from tests.support.play import document, level
from tests.support.server import answer, labels, offered, text

HALL = "#########\n#@.1..s.#\n#.......#\n#########"


async def begin(server, monsters="2 goblins", room=(), **options):
    encounter = {"monsters": monsters, "stance": "uncertain", "aware": True, "scale": False}
    rooms = {
        "1": {"name": "Hall", "text": "A gong hangs here.", "encounter": encounter, **dict(room)}
    }
    content = document(level(HALL, rooms=rooms, light="normal", legend={"s": "shelves"}))
    await server.start(server.ann, file=("hall.yaml", content), **options)


async def do(server, words):
    return answer(await server.ann.slash(server.channel, "do", text=words))


@pytest.mark.parametrize("rules", ["rushlight", "5e"])
async def test_a_parley_is_played_by_taps_and_outlasts_a_restart(server, rules):
    await begin(server, rules=rules)
    await server.tap(server.ann, "Talk")
    assert "speaks for" in text(server.live()) and "Threaten" in " ".join(labels(server.live()))
    await server.restart()
    with every_d20(19):
        await server.tap(server.ann, "Promise", server.live())
    assert "friendly" in text(server.live()) and "XP" in text(server.live())
    assert not any(label.startswith("Threaten") for label in offered(server.live()))


@pytest.mark.parametrize("rules", ["rushlight", "5e"])
async def test_a_stunt_shows_its_check_and_stakes_before_anything_happens(server, rules):
    await begin(server, rules=rules)
    before, panel = server.state(), await do(server, "I toss a coin to distract them")
    assert "🎲" in text(panel) and "If it works" in text(panel) and "If not" in text(panel)
    assert server.state() == before
    with every_d20(19):
        await server.tap(server.ann, "Try it", panel)
    assert "tries to distract" in text(server.live()) and "unaware" in text(server.live())


async def test_play_acting_and_close_looks_are_told_to_the_table(server):
    await begin(server)
    await do(server, "I bow and doff my hat")
    await do(server, "examine the gong")
    assert "**Ann** bows and doffs their hat." in text(server.live())
    assert "**Ann** looks closely at the gong." in text(server.live())


async def test_what_is_not_understood_changes_nothing_and_can_be_acted_out(server):
    await begin(server)
    before, panel = server.state(), await do(server, "I frobnicate")
    assert "not sure" in text(panel) and server.state() == before
    await server.tap(server.ann, "Just act it out", panel)
    assert "I frobnicate" in text(server.live())


async def test_a_refusal_to_attack_is_not_offered_attack(server):
    await begin(server)
    panel = await do(server, "I do not want to attack them")
    assert "Talk" in labels(panel) and "Attack" not in labels(panel)


async def test_a_big_attack_is_shown_and_one_tap_gets_clear(server):
    await begin(server, "1 ogre")
    await server.tap(server.ann, "Attack")
    with every_d20(2):
        while "🟥" not in text(server.live()):
            await server.tap(server.ann, "Done", server.live())
        assert "**Ann** is in the way" in text(server.live())
        await server.tap(server.ann, "Get clear", server.live())
    assert "Nobody is in the way" in text(server.live())


async def test_an_authors_hostile_words_stay_text(server):
    await begin(server, room={"talk": hostile.talk(), "answers": hostile.answers()})
    panels = [await do(server, f"I hum {hostile.NAME}"), await do(server, "ring the gong")]
    await server.tap(server.ann, "Try it", panels[1])
    for label in ("Talk", "Ask", "Promise"):
        await server.tap(server.ann, label, server.live())
    shown = [text(message) for message in (*panels, *server.messages())]
    assert sum(hostile.MARK in each for each in shown) >= 4
    assert not [fault for each in shown for fault in hostile.faults_of_markdown(each)]
