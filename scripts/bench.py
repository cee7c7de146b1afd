"""CPU time and bytes, against the targets in docs/performance.md: python -m scripts.bench"""

import argparse
import asyncio
import platform
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.render.picture import cell_pixels, render
from bot.service.tuning import tune
from engine.catalog.vocabulary import MapStyle
from engine.game import Game
from engine.model import commands
from engine.play import play
from engine.views.picture import MapView
from scripts import battles, scenes
from scripts.bench_art import measure_art
from scripts.bench_commands import measure_campaign, measure_steps
from scripts.bench_imports import measure_imports
from scripts.bench_load import build_fleet, measure_load, measure_start, record_fleet

MEASURES = ("maps", "monsters", "imports", "steps", "campaign", "start", "load")
# Parts that are programs of their own, with options of their own.
PROGRAMS = {
    "everything": ["scripts.bench_everything"],
    "against": ["scripts.bench_against"],
    "exports": ["scripts.bench_exports"],
    "crashes": ["scripts.crashes", "--kills", "200"],
    "newcomers": ["scripts.newcomers"],
    "taps": ["scripts.empty_taps"],
    "phone": ["scripts.phone_fit"],
    "random": ["scripts.random_play"],
}
PARTS = (*MEASURES, *PROGRAMS)


def measure(name: str, views: Iterable[MapView], style: MapStyle, target: str) -> None:
    """Every picture counts, the first included, so caches warm up as they do in play."""
    times, sizes = [], []
    for view in list(views):
        start = time.process_time()
        sizes.append(len(render(view, style)) / 1024)
        times.append((time.process_time() - start) * 1000)
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(
        f"{name}: {view.columns}×{view.rows} cells at {cell_pixels(view)} px, {len(times)} times\n"
        f"  CPU median {median:.1f} ms, p95 {p95:.1f} ms, first {times[0]:.0f} ms;"
        f" largest {max(sizes):.0f} KB; target {target}"
    )


def measure_monsters(name: str, *, sleepers: bool, cold: bool = False) -> None:
    """The whole of the command that ends a round. `cold` loads the game afresh before each."""
    times = []
    for game, user in battles.monster_phases(sleepers=sleepers):
        assert len(game.world.creatures) >= 30
        copy = Game.load(game.adventure, game.save()) if cold else game
        start = time.process_time()
        play(copy, commands.Done(user=user))
        times.append((time.process_time() - start) * 1000)
        if cold:
            play(game, commands.Done(user=user))
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(
        f"{name}: {len(times)} phases\n  CPU median {median:.1f} ms, p95 {p95:.1f} ms; target 50 ms"
    )


def measure_maps() -> None:
    measure("Reference", scenes.reference_walk(120), "painted", "20 ms, 200 KB")
    measure("Reference, ink", scenes.reference_walk(120), "ink", "20 ms, 200 KB")
    measure("Overview", scenes.overview_walk(40), "painted", "50 ms")
    measure_art()


async def measure_service(folder: Path, parts: list[str], options: argparse.Namespace) -> None:
    if "steps" in parts:
        await measure_steps(folder)
    if "campaign" in parts:
        await measure_campaign(folder)
    if "start" in parts or "load" in parts:
        fleet = await build_fleet(folder, record_fleet(), options.seconds * options.rate)
        if "start" in parts:
            await measure_start(fleet)
        if "load" in parts:
            await measure_load(fleet, options.seconds, options.rate, options.processes)


def run_programs(parts: list[str], commit: str | None) -> None:
    for part in (part for part in PROGRAMS if part in parts):
        print(f"{part.capitalize()}:", flush=True)
        more = ["--commit", commit] if commit and part == "against" else []
        if subprocess.run([sys.executable, "-m", *PROGRAMS[part], *more], check=False).returncode:
            raise SystemExit(f"The part called {part} failed.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--seconds", type=int, default=300, help="the length of the load run")
    parser.add_argument("--rate", type=float, default=10, help="its commands a second")
    parser.add_argument("--processes", type=int, choices=(1, 2), default=1, help="its bots")
    parser.add_argument("--file", type=Path, action="append", default=[], help="time its import")
    parser.add_argument("--commit", help="what to compare against; by default the release")
    options = parser.parse_args()
    parts = options.parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}: use {', '.join(PARTS)}")
    if options.seconds < 1 or options.seconds * options.rate < 2:
        parser.error("the load run needs at least a second and two commands")
    print(f"Python {platform.python_version()} on {platform.machine()}")
    tune()
    if "maps" in parts:
        measure_maps()
    if "monsters" in parts:
        measure_monsters("30 monsters on 100×100", sleepers=False)
        measure_monsters("The same, with 520 distant sleepers", sleepers=True)
        measure_monsters("The same, just loaded", sleepers=True, cold=True)
    if "imports" in parts:
        measure_imports(options.file)
    with TemporaryDirectory() as folder:
        asyncio.run(measure_service(Path(folder), parts, options))
    run_programs(parts, options.commit)


if __name__ == "__main__":
    main()
