"""Real One Page Dungeon exports, explored through Discord by buttons alone."""

import json
import math

import pytest

from tests.support.play import WATABOU
from tests.support.server import parts, text


def reachable_rooms(export):
    """From the export itself: the rooms not behind a portcullis, lock, bar or secret door."""
    cells = [
        {(x, y) for x in range(r["x"], r["x"] + r["w"]) for y in range(r["y"], r["y"] + r["h"])}
        for r in export["rects"]
    ]
    floor, doors = set().union(*cells), export["doors"]
    # A barred door opens from the side that its `dir` points to.
    barred = {(d["x"], d["y"]): (d["dir"]["x"], d["dir"]["y"]) for d in doors if d["type"] == 7}
    floor -= {(door["x"], door["y"]) for door in doors if door["type"] in (4, 5, 6)}
    found = [(0, 0)]
    for x, y in found:
        for step in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            onto = x + step[0], y + step[1]
            if onto in floor and onto not in found and barred.get(onto) != step:
                found.append(onto)
    rooms = (c for c, r in zip(cells, export["rects"], strict=True) if min(r["w"], r["h"]) > 1)
    return sum(not room.isdisjoint(found) for room in rooms)


def unexplored(card):
    blue = (part for part in parts(card) if part.get("type") == 2 and part["style"] == 1)
    return [part["label"] for part in blue if part["label"][0].isdigit()]


@pytest.mark.parametrize("path", WATABOU, ids=lambda path: path.stem)
async def test_two_players_explore_every_reachable_room(server, path):
    other = server.guild.create_text_channel("other")
    await server.start(server.bob, channel=other)
    untouched = server.state(other), len(server.posts(other))
    await server.start(server.ann, server.bob, file=(path.name, path.read_bytes()))
    rooms, taps, restarted = reachable_rooms(json.loads(path.read_text())), 0, False
    while ways := unexplored(card := server.card()):
        if taps == math.floor(rooms / 2):
            await server.restart()
            restarted = True
        await (server.ann, server.bob)[taps % 2].click(card, label=ways[taps % len(ways)])
        taps += 1
        assert server.card().id != card.id and taps < 150
    assert f"· {rooms} room" in await server.say(server.ann, "game status")
    assert restarted and "no unexplored way" in text(server.card())
    assert (server.state(other), len(server.posts(other))) == untouched
