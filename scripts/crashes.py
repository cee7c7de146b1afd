"""Kill a real bot under load, again and again, and audit the result: python -m scripts.crashes

The seed fixes the players' choices and the moments of the kills, but not the scheduling.
"""

import argparse
import asyncio
import random
import signal
import sys
import tempfile
import time
from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from scripts.crashing.audit import Findings, audit, check_file, owed, query
from scripts.crashing.mock import Exchange, Json, MockDiscord
from scripts.crashing.plants import PLANTS
from scripts.crashing.players import Crowd, Table
from scripts.crashing.process import DATABASE, LOG, BotProcess

# A life ends after a number of requests, which keeps its load the same on any machine.
_LIVES, _SHORT_LIVES = range(1, 201), range(1, 9)
_PATIENCE = 60  # seconds


class Trial:
    def __init__(
        self, folder: Path, mock: MockDiscord, plant: Callable[[], None] | None = None
    ) -> None:
        self.folder, self.mock, self._plant = folder, mock, plant
        self.database = folder / DATABASE
        self.found, self._logged = Findings(), 0
        self.bot: BotProcess | None = None

    def start(self) -> BotProcess:
        # This is a crash loop, and the bot would otherwise wait minutes between logins.
        (self.folder / f"{DATABASE}.logins").unlink(missing_ok=True)
        self.mock.online.clear()
        self.bot = BotProcess(self.folder, self.mock.port, self._plant)
        return self.bot

    async def until(self, reached: Callable[[], object]) -> None:
        give_up = time.monotonic() + _PATIENCE
        while not reached():
            if not (self.bot and self.bot.alive) or time.monotonic() > give_up:
                log = (self.folder / LOG).read_text()[-3000:]
                raise RuntimeError(f"The bot has stopped or hung. Its log ends:\n{log}")
            await asyncio.sleep(0.003)

    async def ask(self, payload: Json) -> Exchange:
        await self.until(self.mock.online.is_set)
        exchange = await self.mock.dispatch(payload)
        await self.until(exchange.answered.is_set)
        return exchange

    async def kill(self) -> None:
        assert self.bot
        if (code := await self.bot.kill()) != -signal.SIGKILL:
            self.found.broken.append(f"The bot ended by itself, with {code}.")
        self.found.counts["kills"] += 1
        # A file that has no log yet is still being made.
        if (self.folder / f"{DATABASE}-wal").exists():
            check_file(self.database, self.found)
            ((logged,),) = query(self.database, "SELECT count(*) FROM log")
            self.found.counts["lives in which commands were committed"] += logged > self._logged
            self._logged = logged

    async def live_and_die(self, crowd: Crowd, chance: random.Random, lives: range) -> None:
        """One life in ten ends during the start, or while what is owed is being caught up."""
        last = self.mock.requests + chance.choice(_SHORT_LIVES if chance.random() < 0.1 else lives)
        self.start()
        playing = asyncio.create_task(crowd.play())
        try:
            await self.until(lambda: self.mock.requests >= last)
            await asyncio.sleep(chance.uniform(0, 0.03))
            await self.kill()
        finally:
            playing.cancel()
            with suppress(asyncio.CancelledError):
                await playing

    async def die_in_debt(self, table: Table) -> Json:
        """The last kill leaves nothing to chance: a speech is confirmed, and cannot be posted."""
        self.start()
        await self.ask(table.start())
        await self.ask(table.slash(table.players[0], "join"))
        self.mock.outage = True
        await self.ask(speech := table.say(table.players[0]))
        await self.kill()
        self.mock.outage = False
        return speech

    async def recover(self, again: Json) -> None:
        """Nobody plays, so whatever goes out now does so because of the start alone."""
        bot = self.start()
        await self.until(self.mock.online.is_set)
        with suppress(RuntimeError):  # the audit names what is left
            await self.until(lambda: not owed(self.database))
        await self.ask(again)
        if code := await bot.terminate():
            self.found.broken.append(f"After SIGTERM the bot ended with {code}.")


async def run(
    folder: Path,
    kills: int,
    *,
    games: int = 6,
    seed: int = 1,
    lives: range = _LIVES,
    nonces: bool = True,
    plant: Callable[[], None] | None = None,
) -> Findings:
    chance = random.Random(seed)
    async with MockDiscord(seed, nonces=nonces).serving() as mock:
        trial, crowd, last = Trial(folder, mock, plant), Crowd(mock, games, seed), Table(mock, 1)
        try:
            for _ in range(kills):
                await trial.live_and_die(crowd, chance, lives)
            await trial.recover(await trial.die_in_debt(last))
        finally:
            if trial.bot and trial.bot.alive:
                await trial.bot.kill()
    found = trial.found
    await audit(trial.database, mock, [*crowd.tables, last], found)
    found.counts["interactions delivered again"] = crowd.redelivered + 1
    moments = mock.channel_requests
    found.counts["channel requests in the busiest second"] = max(
        bisect_left(moments, at + 1) - n for n, at in enumerate(moments)
    )
    found.counts["repeated posts caught by their nonce"] = mock.repeats_caught
    if found.counts["lives in which commands were committed"] < kills / 2:
        found.broken.append("Most lives played nothing, so this run shows little.")
    lines = (folder / LOG).read_text().splitlines()
    for at in (at for at, line in enumerate(lines) if " ERROR " in line):
        # The lines of its traceback are those that follow with no date.
        trace = takewhile(lambda line: not line[:4].isdecimal(), lines[at + 1 :])
        found.broken.append("\n".join([f"The bot logged: {lines[at]}", *trace]))
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="at random; one more is staged")
    parser.add_argument("--games", type=int, default=6, help="played at once")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-nonces", action="store_true", help="as after a long outage")
    parser.add_argument("--plant", choices=PLANTS, help="a fault that the audit should find")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new one, for the evidence")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if options.keep:
            options.keep.mkdir(parents=True)
        trial = run(
            (options.keep or Path(scratch)).resolve(),
            options.kills,
            games=options.games,
            seed=options.seed,
            nonces=not options.no_nonces,
            plant=PLANTS.get(options.plant),
        )
        found = asyncio.run(trial)
    failures = {name: len(getattr(found, name)) for name in ("lost", "twice", "unposted", "broken")}
    for name, number in [*sorted(found.counts.items()), *failures.items()]:
        print(f"{number:7,}  {name}")
    print(*found.faults[:20], sep="\n")
    return 1 if found.faults else 0


if __name__ == "__main__":
    sys.exit(main())
