"""How often people who have read nothing would win: python -m scripts.newcomers

They play through the real bot in the demo's simulated Discord, and know only what a card shows.
They open no menu but Flee…, buy nothing and type nothing. Between fights they go by colour: green,
then red, then a blue exit, and otherwise whatever they have tapped least in that place.
"""

import argparse
import asyncio
import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import discord
import simcord
from discord import ButtonStyle

from bot.demo.table import DemoTable, demo_table
from engine.content.loading import bundled
from scripts.tapping import buttons, labels, newest_card, start, text

HABITS = {
    "green": "taps the green button in a fight, and flees when a hint says so",
    "hints": "taps a foe, unless a hint names another button",
    "foes": "only ever taps a foe",
}
_MOST_TAPS = 1500
_MOST_TRIES = 3  # of one button in one place, before trying the others
_IDLE = ("Map", "Sheet", "Catch up", "Join", "?", "Do…", "Shop…", "Object", "Bring a companion")
_ANYWAY = "Finish without it"
_RANKS = {ButtonStyle.success: 0, ButtonStyle.danger: 1, ButtonStyle.primary: 2}

# Assumed, to turn a game into minutes at a live table. No people were timed.
_WORDS_A_MINUTE, _SECONDS_A_TAP = 200, 10


class Played(NamedTuple):
    result: str
    taps: int
    words: int

    @property
    def minutes(self) -> float:
        return self.words / _WORDS_A_MINUTE + self.taps * _SECONDS_A_TAP / 60


class Newcomers:
    def __init__(self, table: DemoTable, habit: str) -> None:
        self._table, self._habit = table, habit
        self._tapped: Counter[tuple[str, str]] = Counter()
        self._fled = False
        self._shown: list[str] = []
        self.transcript: list[str] = []
        self.taps = self.words = 0

    async def play(self) -> str:
        for taps in range(_MOST_TAPS):
            card = newest_card(self._table)
            self.transcript.append(f"{text(card)}\n{labels(card)}")
            self._read(card)
            if "?" not in labels(card):
                return "won" if "🏆" in text(card) else "lost"
            await self._tap(self._whose_turn(card, taps), card)
        return "unfinished"

    def _read(self, card: discord.Message) -> None:
        """Only the lines that the card before did not have."""
        lines = text(card).splitlines()
        new = " ".join(line for line in lines if line not in self._shown)
        self.words += len(re.findall(r"\w[\w'/]*", new))
        self._shown = lines

    def _whose_turn(self, card: discord.Message, taps: int) -> simcord.MemberActor:
        waiting = text(card).partition("Waiting for")[2]
        seated = [one for one in self._table.players if f"\u00a0{one.name}" in text(card)]
        players = [one for one in seated if one.name in waiting] or seated or self._table.players
        return players[taps % len(players)]

    async def _tap(self, player: simcord.MemberActor, card: discord.Message) -> None:
        """Until something is not refused."""
        fighting = "Done" in labels(card)
        self._fled &= fighting
        for label in self._in_a_fight(card) if fighting else self._between_fights(card):
            answers = (await player.click(card, label=label)).followups
            if label == "Flee…" and (ways := labels(answers[-1].message)[:-1]):  # all but Back
                answers = (await player.click(answers[-1], label=ways[-1])).followups
            elif label == "Finish" and answers and _ANYWAY in labels(answers[-1].message):
                answers = (await player.click(answers[-1], label=_ANYWAY)).followups
                self.taps += 1
            self.taps += 1
            self.transcript.append(f">> {player.name}: {label}")
            self.transcript += [f"!! {text(answer.message)}" for answer in answers]
            if not answers:
                return

    def _in_a_fight(self, card: discord.Message) -> Iterator[str]:
        hint = "" if self._habit == "foes" else text(card).partition("💡")[2].partition("\n")[0]
        if "Flee…" in hint and not self._fled:
            self._fled = True
            yield "Flee…"
        if self._habit == "green" or "Best move" in hint:
            yield from (label for label in labels(card) if label.startswith(("🩸", "✨")))
        yield from (label for label in labels(card) if label.startswith("⚔️"))
        yield "Done"

    def _between_fights(self, card: discord.Message) -> Iterator[str]:
        # A place is told by its name and its exits, which for a journey have changing times.
        exits = (re.sub(" · .*", "", label) for label in labels(card) if label[:1].isdigit())
        place = "|".join([text(card).partition("\n")[0], *exits])

        def order(button: discord.Button) -> tuple[int, int]:
            times = self._tapped[place, re.sub(" · .*", "", button.label or "")]
            rank = _RANKS.get(button.style, len(_RANKS))
            return rank if times < _MOST_TRIES else len(_RANKS), times

        for button in sorted((b for b in buttons(card) if b.label not in _IDLE), key=order):
            self._tapped[place, re.sub(" · .*", "", button.label or "")] += 1
            yield button.label or ""


async def _play(adventure: str, habit: str, players: int, out: Path | None, seed: int) -> Played:
    async with demo_table() as table:
        del table.players[players:]
        await start(table, seed, adventure=adventure)
        party = Newcomers(table, habit)
        result = await party.play()
    if out:
        name = f"{adventure}-{habit}-{players}-{seed}-{result}.txt"
        (out / name).write_text("\n\n".join(party.transcript), encoding="utf-8")
    return Played(result, party.taps, party.words)


def _game(adventure: str, habit: str, players: int, out: Path | None, seed: int) -> Played:
    return asyncio.run(_play(adventure, habit, players, out, seed))


def _summary(games: list[Played]) -> str:
    results = Counter(game.result for game in games)
    counts = ", ".join(f"{results[r]} {r}" for r in ("won", "lost", "unfinished"))
    if not (won := [game for game in games if game.result == "won"]):
        return counts
    taps, words = median(game.taps for game in won), median(game.words for game in won)
    minutes = [game.minutes for game in won]
    return (
        f"{counts}. The median win took {taps:.0f} taps and {words:.0f} words: about"
        f" {median(minutes):.0f} minutes live, and from {min(minutes):.0f} to {max(minutes):.0f}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.newcomers", description=__doc__)
    parser.add_argument("--adventure", choices=bundled(), action="append", help="by default all")
    parser.add_argument("--habit", choices=HABITS, action="append", help="by default all")
    parser.add_argument("--players", type=int, choices=range(1, 5), default=4)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--out", type=Path, help="a folder for every game's cards, as text")
    options = parser.parse_args()
    if options.out:
        options.out.mkdir(parents=True, exist_ok=True)
    seeds = range(options.seed, options.seed + options.games)
    with ProcessPoolExecutor() as pool:
        for adventure in options.adventure or bundled():
            for habit in options.habit or HABITS:
                game = partial(_game, adventure, habit, options.players, options.out)
                summary = _summary(list(pool.map(game, seeds)))
                print(f"{adventure}, {HABITS[habit]}: {summary}", flush=True)


if __name__ == "__main__":
    main()
