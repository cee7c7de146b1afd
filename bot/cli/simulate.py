"""rushlight simulate"""

import logging
from collections.abc import Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from itertools import islice, product
from json import dumps
from pathlib import Path
from shlex import quote
from typing import Any, NamedTuple

from tqdm import tqdm

from bot.cli.files import imported, refuse
from bot.importing import stocked
from bot.service.tuning import collect_seldom
from bot.words.text import counted
from engine.base.text import matches
from engine.content.loading import bundled, bundled_names, bundled_one
from engine.content.playable import Playable
from engine.content.problems import BadFile
from engine.generator.making import generate
from engine.generator.stocking import has_monsters
from engine.rules import RULESETS
from engine.simulation.games import Report, simulate
from engine.simulation.results import tally

log = logging.getLogger(__name__)
# Fewer games than this are over before other processes would have started.
_WORTH_SHARING = 8
_HEADINGS = {
    "seats": "seats",
    "foes_felled": "kills",
    "damage_dealt": "damage",
    "healing_done": "healing",
    "foes_disabled": "disabling",
    "damage_taken": "wounds",
    "locks_and_traps": "locks, traps",
    "won_with": "won with",
    "won_without": "won without",
}
# In a worker, by name. Each is sent once, so what has been worked out from it serves every game.
_held: dict[str, Playable | None] = {}


class _Match(NamedTuple):
    adventure: str
    players: int
    seed: str
    rules: str
    level: int


def main(
    adventure: str | None,
    games: int,
    seed: str,
    players: list[int],
    rules: str,
    level: int,
    replay: str | None,
    classes: bool,
    json: bool,
) -> int:
    try:
        chosen = _adventures(adventure)
    except BadFile as error:
        return refuse([adventure], error)
    seeds = [f"{seed}/{number}" for number in range(games)] if replay is None else [replay]
    results = []
    wanted = [_Match(*each, rules, level) for each in product(chosen, players, seeds)]
    with (
        closing(_play_all(chosen, wanted)) as playing,
        tqdm(playing, total=len(wanted), unit="game", leave=False, disable=None) as bar,
    ):
        reports = iter(bar)
        for name, size in product(chosen, players):
            played = dict(zip(seeds, islice(reports, len(seeds)), strict=True))
            summary = tally(played, RULESETS[rules].catalog)
            results.append({"adventure": name, "players": size, **summary})
            if not json:
                bar.write("\n".join(_lines(results[-1], classes=classes)))
    if json:
        print(dumps(results))
    return int(any(result["crashed"] for result in results))


def _adventures(typed: str | None) -> dict[str, Playable | None]:
    """None stands for a random dungeon."""
    if typed in bundled_names() and not Path(typed).is_file():
        return {typed: Playable(bundled_one(typed).adventure)}
    own: dict[str, Playable | None] = {
        name: Playable(each.adventure) for name, each in bundled().items()
    }
    if typed is None:
        return own
    titles = {each.adventure.title: name for name, each in bundled().items()}
    names = titles | {name: name for name in (*own, "random")}
    found = {names[title] for title in matches(typed, names)}
    if len(found) == 1 and not Path(typed).is_file():
        return {name: own.get(name) for name in found}
    if not Path(typed).exists():
        raise BadFile(f"It is neither a file nor one of: {', '.join(own)}, random.")
    return {Path(typed).stem: replace(imported([Path(typed)]).playable, art={})}


def _play_all(
    chosen: dict[str, Playable | None], wanted: list[_Match]
) -> Generator[Report | None, None, None]:
    """In order."""
    if len(wanted) < _WORTH_SHARING:
        yield from (_play(chosen[match.adventure], match) for match in wanted)
        return
    pool = ProcessPoolExecutor(initializer=_prepare, initargs=(chosen,))
    try:
        yield from pool.map(_play_held, wanted)
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare(chosen: dict[str, Playable | None]) -> None:
    _held.update(chosen)
    collect_seldom()


def _play_held(match: _Match) -> Report | None:
    return _play(_held[match.adventure], match)


def _play(playable: Playable | None, match: _Match) -> Report | None:
    """As the bot would set it out."""
    _, players, seed, rules, level = match
    try:
        adventure = playable.adventure if playable else generate(seed, party_level=level).adventure
        if playable and playable.imported and not has_monsters(adventure):
            adventure = stocked(adventure, seed, level)[0]
        return simulate(adventure, seed, players, rules, level)
    except Exception:
        log.exception("The game for %d with seed %s crashed", players, seed)
        return None


def _lines(result: dict[str, Any], *, classes: bool) -> Iterator[str]:
    days, deaths = counted(result["median_days"], "day"), counted(result["median_deaths"], "death")
    games, rounds = counted(result["games"], "game"), counted(result["median_rounds"], "round")
    yield (
        f"{result['adventure']}, party of {result['players']}: {games}, "
        + "{won} won, {lost} lost, {stalled} stalled, {crashed} crashed. ".format_map(result)
        + f"The median game took {result['median_decisions']:g} decisions and {days}, "
        + f"with {deaths}, and the median fight {rounds}."
    )
    for fate in ("stalled", "crashed"):
        for seed in result[f"{fate}_seeds"]:
            again = f"--players {result['players']} --replay={quote(seed)}"
            yield f"  Seed {seed} {fate}. To play it again: {again}"
    if classes:
        yield from _table(result["classes"])


def _table(classes: dict[str, dict[str, float | None]]) -> Iterator[str]:
    """A dash is a share of nothing."""
    width = max(map(len, classes))
    yield "  ".join(("", " " * width, *_HEADINGS.values()))
    for name, shares in classes.items():
        cells = (
            ("-" if shares[key] is None else f"{shares[key]:.0%}").rjust(len(heading))
            for key, heading in _HEADINGS.items()
        )
        yield "  ".join(("", name.ljust(width), *cells))
