"""The same work on this tree and on another commit, in turns: python -m scripts.bench_against"""

import argparse
import json
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts import bench_rows
from scripts.bench_commands import percentile

RELEASE = "ecc41f1"
_HERE = Path(__file__).parents[1]
# What `bench_rows.py` imports, and where the release kept it.
_MOVED = {
    "engine.base.grid": "engine.dungeon.grid",
    "engine.game": "engine.state.game",
    "engine.model.commands": "engine.commands",
    "engine.model.dungeon.spec": "engine.dungeon.spec",
    "engine.model.edicts": "engine.gm.edicts",
}
_RUN = f"""
import importlib, pathlib, runpy, sys
for now, then in {_MOVED}.items() if not pathlib.Path("engine/base").exists() else ():
    sys.modules[now] = importlib.import_module(then)
runpy.run_path({bench_rows.__file__!r}, run_name="__main__")
"""


def _unpack(commit: str, tree: Path) -> None:
    archive = subprocess.run(["git", "archive", commit], cwd=_HERE, capture_output=True)
    if archive.returncode:
        raise SystemExit(archive.stderr.decode())
    subprocess.run(["tar", "x", "-C", tree], input=archive.stdout, check=True)
    for each in (tree, _HERE):
        subprocess.run([sys.executable, "-m", "compileall", "-q", "bot", "engine"], cwd=each)


def _times(row: str, tree: Path) -> list[float]:
    """Each run has a process of its own, so that none profits from another's caches."""
    command = [sys.executable, "-c", _RUN, row]
    found: list[float] = json.loads(subprocess.check_output(command, cwd=tree))
    return found


def _spread(times: list[float]) -> str:
    slow = percentile(times, 95) if len(times) > 1 else times[0]
    return f"{statistics.median(times):.1f} ms (p95 {slow:.1f})"


def compare(commit: str, words: list[str], turns: int) -> None:
    rows = [row for row in bench_rows.ROWS if not words or any(word in row for word in words)]
    lines = []
    with TemporaryDirectory() as folder:
        _unpack(commit, Path(folder))
        for row in rows:
            then, now = list[float](), list[float]()
            for _ in range(turns):
                then += _times(row, Path(folder))
                now += _times(row, _HERE)
            ratio = statistics.median(then) / statistics.median(now)
            target = bench_rows.ROWS[row][1]
            line = f"{row}: {_spread(now)} against {_spread(then)}: {ratio:.2f}×, of {target:.2g}×"
            print(line, file=sys.stderr, flush=True)
            lines.append((ratio / target, line))
    print(f"Times faster than {commit}, by median CPU, with the furthest from its target first:")
    print("\n".join(f"  {line}" for _, line in sorted(lines)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="time only the rows that have one of these")
    parser.add_argument("--commit", default=RELEASE)
    parser.add_argument("--turns", type=int, default=3)
    given = parser.parse_args()
    compare(given.commit, given.words, given.turns)
