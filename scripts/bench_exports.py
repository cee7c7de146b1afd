"""Move a long game, take a player out of it, and try damaged exports.

python -m scripts.bench_exports [--commands N] [--mutants N]
"""

import argparse
import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from bot.service.scrubbing import scrub_game
from bot.store.database import Database
from bot.store.dossiers import Dossier
from bot.transfer.reading import read_export
from bot.transfer.writing import write_export
from engine.content.playable import Playable
from engine.generator.making import generate
from engine.model import commands, edicts
from engine.simulation.games import AutoTable
from scripts.fixtures import ANN, BEGAN, BOB, GM, Table
from tests.support.forgeries import fuzz

T = TypeVar("T")


class _Prompter(AutoTable):
    """Automatic players on a copy of the game, who note what they do."""

    chosen: commands.Command

    def _play(self, command: commands.Command) -> None:
        super()._play(command)
        self.chosen = command


async def _long_game(path: Path, length: int) -> Dossier:
    database = Database(path)
    await database.open()
    try:
        table = Table(database)
        dungeon = Playable(generate("1", size="large", depth=5).adventure)
        game_id = await table.service.start(
            table.request(GM), dungeon, 1, commands.Open(user=GM, gm=True)
        )
        for user, calling in ((ANN, "fighter"), (BOB, "cleric")):
            await table.play(commands.Join(user=user, display_name="Pat", character_class=calling))
        await table.play(edicts.Wound(user=GM, who="party", change="=9999", maximum=9999))
        prompter = _Prompter(await table.game())
        for number in range(length):
            if not any(map(prompter.act, (ANN, BOB))) or prompter.game.table.ended:
                prompter = _Prompter(await table.game())
                prompter.chosen = commands.Say(user=ANN, text=f"We have come {number} steps.")
            await table.play(prompter.chosen)
        return await table.service.custody.dossier(game_id)
    finally:
        await database.close()


def _timed(what: str, job: Callable[[], T]) -> T:
    began = time.process_time()
    result = job()
    print(f"{what}: {time.process_time() - began:.1f} s of CPU")
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure exports, and fuzz their reader.")
    parser.add_argument("--commands", type=int, default=5000)
    parser.add_argument("--mutants", type=int, default=1000)
    options = parser.parse_args()
    if options.commands:
        with TemporaryDirectory() as folder:
            game = asyncio.run(_long_game(Path(folder, "games.db"), options.commands))
        print(f"{len(game.log)} commands, {len(game.scenes)} scenes, {len(game.steps)} to undo")
        export = _timed("Export", lambda: write_export(game))
        assert export
        print(f"{len(export.data) / 1000:,.0f} KB, leaving out {export.left_out or 'nothing'}")
        _timed("Import", lambda: read_export(export.data, GM, BEGAN))
        _timed("Forgetting a player", lambda: scrub_game(game, ANN))
    print(f"Of {options.mutants} damaged exports, {fuzz(options.mutants, 1)} were played on")


if __name__ == "__main__":
    main()
