"""Building, bypassing and carrying traps, through Discord."""

from engine.catalog.catalog import STANDARD
from engine.catalog.trap_parts import trap_parts
from tests.support.play import document, level
from tests.support.rule_pages import look_up
from tests.support.server import labels, menu, text

HALL = document(level("@.......\n...1....", rooms={"1": "Hall"}, light="normal"))


async def test_a_gm_builds_a_trap_and_the_players_make_it_their_own(server):
    await server.start(server.ann, gm="me", file=("hall.yaml", HALL))
    host, channel, posts = server.host, server.channel, len(server.posts())
    kinds = await host.autocomplete(channel, "build trap", "kind", "spi")
    extras = await host.autocomplete(channel, "build trap", "extras", "portable, very hard to f")
    assert kinds[0]["value"] == "spiked pit 6 m"
    assert extras[0]["value"] == "portable, very hard to find"
    assert "carry a hole" in await server.say(host, "build trap", kind="pit", extras="portable")
    parts = {"kind": "melee 2d6", "bypass": "hidden switch", "extras": extras[0]["value"]}
    figures = "**Level 3**, 960 gold, 360 XP."
    assert figures in await server.say(host, "build trap", **parts)
    assert "Trap" not in await server.say(host, "gm key")
    assert figures in await server.say(host, "build trap", where="F1", name="Scythe", **parts)
    assert "switch (find 25)" in await server.say(host, "gm key")
    assert len(server.posts()) == posts and "Scythe" not in text(server.card())

    await server.tap(server.ann, "Search")
    await server.tap(server.ann, "Search thoroughly")
    await server.tap(server.ann, "Switch off Scythe")
    assert "turns the Scythe off" in text(server.card()) and "180" in text(server.card())
    await server.tap(server.ann, "Pack up Scythe")
    assert "Trap" not in await server.say(host, "gm key")
    await server.choose(server.ann, "Set your Scythe here")
    assert "sets the Scythe at" in text(server.card())
    assert "Pack up Scythe" in labels(server.card())
    assert "no trap near you that you can reset" in await server.say(
        server.ann, "trap", action="reset"
    )
    assert not any(label.startswith("Set your") for label in menu(server.card()))


def test_the_rules_explain_every_part():
    for row in trap_parts().values():
        page, _ = look_up(STANDARD, row.name)
        assert (row.example in page.lower()) and "{" not in page
    assert "+1 for each 5 points" in look_up(STANDARD, "attack bonus")[0]
    assert "spiked pit trap" in look_up(STANDARD, "trap parts")[0]
    assert "2d6 crushing" in look_up(STANDARD, "jaw trap")[0]
    assert "springs 2 times in 6" in look_up(STANDARD, "trap")[0]
