"""Time every slash and shell command, and print the worst: python -m scripts.bench_everything

A slash command is typed into the simulated Discord with likely values, and timed until the bot
has nothing left to post. That is real time, and includes the simulator's own few milliseconds.
"""

import argparse
import asyncio
import os
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from simcord.results import InteractionResult

from bot.chat.registry import ACTIONS
from bot.cli import COMMANDS
from bot.service.tuning import tune
from engine.content.native.writer import write_native
from engine.generator.making import generate
from scripts.bench_rows import field, shell
from scripts.random_play.running import seated
from scripts.random_play.table import DRASTIC, Table
from scripts.random_play.values import SMALL_MAP

_RULES: dict[str, dict[str, Any]] = {
    "rushlight": {},
    "5e": {"level": 5},
    "own": {},
}
_TRIES = 3
# These need a Discord or a browser. The `start` and `load` parts time `run`.
_NOT_HERE = {"run", "health", "doctor", "demo"}
Times = dict[str, list[float]]


def _maps() -> dict[str, bytes]:
    deep = generate("deep", size="large", depth=10).adventure
    return {
        "a small map": SMALL_MAP,
        "ten large levels": write_native(deep).encode(),
        "an open 200×200": field(200),
    }


class _TimedTable(Table):
    times: Times

    async def slash(self, who: Any, name: str, /, **options: Any) -> InteractionResult:
        start = time.perf_counter()
        result = await super().slash(who, name, **options)
        self.times[name].append((time.perf_counter() - start) * 1000)
        return result

    async def walk(self, rules: str, content: bytes) -> None:
        self.times = defaultdict(list)
        actions = [action for action in ACTIONS.values() if action.slash]
        for action in sorted(actions, key=lambda action: action.name in DRASTIC):
            for _ in range(_TRIES):
                stored = self.stored()
                if stored is None or stored.table["ended"] or not stored.table["gms"]:
                    await self._start(rules, content)
                await self.type_in(action)

    async def _start(self, rules: str, content: bytes) -> None:
        self.channel = self._guild.create_text_channel("dungeon")
        options = {"file": ("map.txt", content), "gm": "me", "rules": rules, **_RULES[rules]}
        await self.slash(self.people[0], "game start", **options)
        for player in self.people[1:4]:
            await self.slash(player, "join")


async def _slash_times(database: Path, rules: str, content: bytes) -> Times:
    async with seated(_TimedTable, database, 1) as table:
        await table.walk(rules, content)
    return table.times


def _shell_times(database: Path, file: Path, rules: str) -> Iterator[tuple[str, float]]:
    copy = database.with_suffix(".copy")
    arguments: dict[str, tuple[str | Path, ...]] = {
        "backup": (copy,),
        "restore": (copy,),
        "forget": ("1" * 18,),
        "convert": (file,),
        "schema": (),
        "add": (file,),
        "check": (file,),
        "simulate": (file, "--games", "1", "--rules", "5e" if rules == "5e" else "rushlight"),
    }
    for name in (name for name in COMMANDS if name not in _NOT_HERE):
        # This process still has the first open, so all that follows the backup is done to another.
        used = database if name == "backup" else database.with_suffix(".restored")
        with patch.dict(os.environ, RUSHLIGHT_DATABASE=str(used)):
            yield name, shell(name, *arguments[name])


def report(folder: Path, most: int, only: list[str]) -> None:
    found: list[tuple[float, str]] = []
    for number, ((size, content), rules) in enumerate(product(_maps().items(), _RULES)):
        if not all(word in f"{size} {rules}" for word in only):
            continue
        database, file = folder / f"{number}.db", folder / "map.txt"
        file.write_bytes(content)
        for name, times in asyncio.run(_slash_times(database, rules, content)).items():
            found.append((max(times), f"/{name}, on {size}, under {rules}"))
        for name, spent in _shell_times(database, file, rules):
            found.append((spent, f"rushlight {name}, on {size}, under {rules}"))
    found.sort(reverse=True)
    for kind in ("/", "rushlight"):
        own = [(spent, what) for spent, what in found if what.startswith(kind)]
        print(f"{len(own)} cases of `{kind}`, with a median of {own[len(own) // 2][0]:.0f} ms:")
        print("\n".join(f"  {spent:8.0f} ms  {what}" for spent, what in own[:most]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="time only the maps and rules that have these")
    parser.add_argument("--most", type=int, default=20, help="how many of the worst to print")
    given = parser.parse_args()
    tune()
    with TemporaryDirectory() as folder:
        report(Path(folder), given.most, given.words)
