"""One row of the comparison between commits. It prints each time, in milliseconds of CPU, as JSON.

This file is run inside each commit's own tree, so it uses only what the release has too.
`bench_against.py` has where the release kept each module.
"""

import asyncio
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.importing import read_files
from bot.render.artwork import Artwork
from bot.render.picture import render
from bot.service.tuning import tune
from engine.base.grid import cell_name
from engine.content.loading import DEFAULT_ADVENTURE, bundled, load
from engine.game import Game
from engine.generator.making import generate
from engine.model.commands import Done, Join, Open, Search
from engine.model.dungeon.spec import Adventure
from engine.model.edicts import Unfog
from engine.play import new_game, play
from engine.views.maps import gm_map, party_map
from scripts import bench_art, scenes
from scripts.bench_commands import opened, store_game
from scripts.bench_tapes import GM, PLAYERS, record, warren

Times = Iterator[float]
SMALL_MAP = "#######\n#@..#.#\n#...+.#\n#######\n"
_SHELL = "import sys; from bot.cli import main; sys.exit(main())"
_GAMES = 20


def timed(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def shell(*arguments: str | Path) -> float:
    """Run `rushlight`, and count the CPU of every process that it starts."""
    before = os.times()
    command = [sys.executable, "-c", _SHELL, *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return 1000 * (sum(after[2:4]) - sum(before[2:4]))


def taps(adventure: Callable[[str], Adventure]) -> Times:
    async def replay(folder: Path) -> list[float]:
        times = []
        async with opened(folder / "taps.db") as table:
            for channel, tape in enumerate(tapes, 1):
                await store_game(table.store, 1, channel, tape.game())
                times += [await table.play(channel, command) for command in tape.commands]
        return times

    tapes = [record(adventure(seed), seed, 100) for seed in "abc"]
    with TemporaryDirectory() as folder:
        yield from asyncio.run(replay(Path(folder)))


def taps_beside_a_battle() -> Times:
    """Real time, while another table keeps ending rounds against 400 monsters."""

    async def replay(folder: Path) -> list[float]:
        async def fight() -> None:
            for user in cycle(PLAYERS):
                await table.play(2, Done(user=user), drawn=False)

        times = []
        async with opened(folder / "taps.db") as table:
            await store_game(table.store, 1, 1, tape.game())
            await store_game(table.store, 1, 2, battle(400))
            fighting = asyncio.create_task(fight())
            for command in tape.commands:
                start = time.perf_counter()
                await table.play(1, command)
                times.append((time.perf_counter() - start) * 1000)
            assert fighting.cancel(), "the battle ended too soon"
            await asyncio.wait([fighting])
        return times

    tape = record(bundled()[DEFAULT_ADVENTURE].adventure, "a", 40)
    with TemporaryDirectory() as folder:
        yield from asyncio.run(replay(Path(folder)))


def reference_map() -> Times:
    for view in list(scenes.reference_walk(120)):
        yield timed(partial(render, view))


def first_picture() -> Times:
    yield timed(partial(render, next(scenes.reference_walk(1))))


def moves_on_a_picture() -> Times:
    """The engine's move, its view and its picture."""
    image = bench_art.picture()
    file = json.dumps(bench_art.export(image)).encode()
    (art,) = map(Artwork, read_files([("map.uvtt", file)]).playable.art.values())
    views = bench_art.walk(image, 61)
    next(views)
    for _ in range(60):
        yield timed(lambda: render(next(views), "painted", art))


def field(side: int, **level: object) -> bytes:
    """Open ground in daylight, with a few boulders."""
    chance = Random(side)
    rows = [["o" if chance.random() < 0.004 else "." for _ in range(side)] for _ in range(side)]
    rows[side // 2][side // 2] = "@"
    level |= {"map": "\n".join(map("".join, rows)), "legend": {"o": "boulder"}}
    level |= {"theme": "outdoors", "light": "bright", "wandering": "none"}
    document = {"rushlight": 1, "title": "Field", "levels": [level]}
    return json.dumps(document).encode()


def started(adventure: Adventure, seed: str = "1") -> Game:
    game = new_game(adventure, host=GM, seed=seed)
    play(game, Open(user=GM, gm=True))
    for user, calling in PLAYERS.items():
        play(game, Join(user=user, display_name=f"P{user}", character_class=calling))
    return game


def battle(monsters: int) -> Game:
    """Bands of twenty close on the party from all over an open field."""
    kinds = ("orcs", "wolves", "goblins", "skeleton archers")
    corners = [(x, y) for x in range(0, 60, 12) for y in range(0, 60, 12) if (x, y) != (24, 24)]
    corners.sort(key=lambda at: abs(at[0] - 24) + abs(at[1] - 24))
    rooms = {}
    for number, (x, y) in enumerate(corners[: monsters // 20]):
        cells = f"{cell_name((x, y))}:{cell_name((x + 9, y + 9))}"
        band = {"monsters": f"20 {kinds[number % 4]}", "stance": "attacks", "asleep": False}
        rooms[cells] = {"name": "Camp", "cells": cells, "encounter": band | {"scale": False}}
    game = new_game(load(field(60, rooms=rooms)).adventure, host=1, seed="round")
    play(game, Open(user=1))
    for user, calling in PLAYERS.items():
        play(game, Join(user=user, display_name=f"P{user}", character_class=calling))
        for member in game.world.party():
            member.lost["health"] = -(10**6)
    if not game.world.fight:
        play(game, Search(user=1))
    assert len(game.world.creatures) > monsters
    return game


def rounds(monsters: int) -> Times:
    game = battle(monsters)
    for _ in range(6):
        *first, last = PLAYERS
        for user in first:
            play(game, Done(user=user))
        yield timed(partial(play, game, Done(user=last)))


def gm_maps() -> Times:
    game = started(warren())
    ref = game.world.party()[0].level
    for _ in range(5):
        yield timed(lambda: render(gm_map(game, ref)))


def starts(side: int) -> Times:
    """From the file's bytes to a saved game and its first picture."""

    def start(file: bytes) -> None:
        game = started(read_files([("field.json", file)]).playable.adventure)
        game.save()
        render(party_map(game, game.world.groups[0]))

    for smaller in range(3):
        yield timed(partial(start, field(side - smaller)))


def reveals(side: int) -> Times:
    for smaller in range(3):
        last = side - smaller - 1
        rooms = {"1": {"name": "Moor", "cells": f"A1:{cell_name((last, last))}"}}
        game = started(load(field(last + 1, rooms=rooms)).adventure)
        yield timed(partial(play, game, Unfog(user=GM, where="Moor"))) + timed(game.save)


def checks() -> Times:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "map.txt")).write_text(SMALL_MAP)
        for _ in range(4):
            yield shell("check", path)


def simulation() -> Times:
    yield shell("simulate", DEFAULT_ADVENTURE, "--games", str(_GAMES)) / _GAMES


# Each row's work, and how many times faster than the release it should be.
ROWS: dict[str, tuple[Callable[[], Times], float]] = {
    "A tap, in the starter": (partial(taps, lambda _: bundled()[DEFAULT_ADVENTURE].adventure), 2),
    "A tap, in a large random dungeon": (
        partial(taps, lambda seed: generate(seed, size="large").adventure),
        2,
    ),
    "A tap beside a battle, in real time": (taps_beside_a_battle, 1),
    "The 26×20 map": (reference_map, 2),
    "A move on a map's own picture": (moves_on_a_picture, 1 / 1.5),
    "Ending a round with 40 monsters": (partial(rounds, 40), 1),
    "Ending a round with 120 monsters": (partial(rounds, 120), 4),
    "Ending a round with 400 monsters": (partial(rounds, 400), 4),
    "The GM's map of 100×100": (gm_maps, 3),
    "Starting on an open 300×300": (partial(starts, 300), 3),
    "Revealing an open 300×300": (partial(reveals, 300), 3),
    "Checking a small map": (checks, 3),
    "The first picture in a theme": (first_picture, 3),
    "A simulated game": (simulation, 2),
}

if __name__ == "__main__":
    tune()
    print(json.dumps(list(ROWS[sys.argv[1]][0]())))
