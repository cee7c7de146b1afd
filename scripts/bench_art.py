"""What a map's own picture costs: python -m scripts.bench_art"""

import json
import statistics
import time
from base64 import b64encode
from collections.abc import Iterator
from io import BytesIO
from itertools import cycle
from typing import Any

import numpy as np
from PIL import Image

from bot.importing import read_files
from bot.render.artwork import Artwork
from bot.render.picture import cell_pixels, render
from engine.base.grid import cell_name
from engine.content.uvtt.reading import read_uvtt
from engine.model import commands
from engine.play import new_game, play
from engine.views.maps import party_map
from engine.views.picture import MapView
from scripts.scenes import PARTY, know_all

COLUMNS, ROWS, PIXELS = 48, 27, 128
_ROOM = 12, 9  # cells


def picture() -> bytes:
    """Blotches with a fine grain, which is about as hard to compress as painted art."""
    rng, size, out = np.random.default_rng(1), (COLUMNS * PIXELS, ROWS * PIXELS), BytesIO()
    coarse, fine = (
        Image.fromarray(rng.integers(40, 220, (ROWS * n, COLUMNS * n, 3), np.uint8)).resize(size)
        for n in (2, 32)
    )
    Image.blend(coarse, fine.convert("L").convert("RGB"), 0.4).save(out, "JPEG", quality=85)
    return out.getvalue()


def export(image: bytes, columns: int = COLUMNS, rows: int = ROWS) -> dict[str, Any]:
    """Rooms with walls off the grid, and an open door in each wall."""
    walls, portals = [], []
    for left in range(0, columns, _ROOM[0]):
        for top in range(0, rows, _ROOM[1]):
            x, y = left + 0.2, top + 0.2
            across = [{"x": x + step, "y": y} for step in (0, 5, 6, _ROOM[0])]
            down = [{"x": x, "y": y + step} for step in (0, 4, 5, _ROOM[1])]
            for line in [across] * (top > 0) + [down] * (left > 0):
                walls += [line[:2], line[2:]]
                portals.append({"bounds": line[1:3], "closed": False})
    return {
        "format": 1,  # in which an open portal is a door, and not a window
        "resolution": {"map_size": {"x": columns, "y": rows}},
        "line_of_sight": walls,
        "portals": portals,
        "environment": {"ambient_light": "ffffffff"},
        "image": b64encode(image).decode(),
    }


def walk(image: bytes, count: int) -> Iterator[MapView]:
    adventure = read_uvtt(export(image)).adventure
    game = new_game(adventure, host=1, seed="art")
    play(game, commands.Open(user=1))
    for user, (name, chosen) in enumerate(PARTY.items(), 1):
        play(game, commands.Join(user=user, display_name=name, character_class=chosen))
    know_all(game)
    stops = [(x, y) for y in range(4, ROWS, _ROOM[1]) for x in range(11, COLUMNS - 1, _ROOM[0])]
    for _, stop in zip(range(count), cycle(stops), strict=False):
        # A wandering monster would hold the party where it is.
        game.world.agenda.clear()
        play(game, commands.Move(user=1, to=cell_name(stop)))
        yield party_map(game, game.world.groups[0])


def measure_art() -> None:
    image = picture()
    start = time.process_time()
    (blob,) = read_files([("map", json.dumps(export(image)).encode())]).playable.art.values()
    print(
        f"Importing a map with a {COLUMNS * PIXELS}×{ROWS * PIXELS} JPEG, once\n"
        f"  CPU {time.process_time() - start:.2f} s; {len(blob) / 1024:.0f} KB"
    )
    views, kept = list(walk(image, 60)), Artwork(blob)
    largest = max(views, key=lambda view: view.columns * view.rows)
    for name, cold in (("A move on a picture", False), ("The same, with no tile cached", True)):
        times, sizes = [], []
        for view in views:
            start = time.process_time()
            sizes.append(len(render(view, "painted", Artwork(blob) if cold else kept)) / 1024)
            times.append((time.process_time() - start) * 1000)
        median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(
            f"{name}: up to {largest.columns}×{largest.rows} cells at {cell_pixels(largest)} px,"
            f" {len(times)} times\n  CPU median {median:.1f} ms, p95 {p95:.1f} ms,"
            f" first {times[0]:.0f} ms; largest {max(sizes):.0f} KB; target 40 ms"
        )


if __name__ == "__main__":
    measure_art()
