"""A scene's events as a few lines of story."""

from collections import Counter
from collections.abc import Iterable
from importlib import import_module
from typing import NamedTuple

from bot.words.condensing import worth_telling
from bot.words.events.environs import toll_text
from bot.words.multiple_hits import Blow, blow_text, is_by_a_spell, with_blows
from bot.words.sentence_merging import as_one
from bot.words.sentences import sentence_for
from engine.model import events

# Importing each of these registers its sentences.
for _subject in (
    "areas", "bodies", "environs", "fights", "gm", "pace", "table", "things", "traps",
    "exploring", "rolls", "wilds", "story", "talk",
):  # fmt: skip
    import_module(f"bot.words.events.{_subject}")

_LONGEST_LINE = 400
# These are short, and read better run on from the line before than one to a line.
_RUN_ON = (
    events.Stopped, events.DoorOpened, events.DoorHeld, events.DoorUnlocked, events.StairsEnded,
    events.FoundNothing, events.Earned, events.Healed, events.Hurt, events.Afflicted, events.Saved,
    events.Blasted, events.Grew, events.Noticed, events.Reacted, events.Slain, events.Pushed,
    events.Shrugged, events.Baited, events.Recovered, events.Lingers, events.Objected,
    events.Camped, events.Halted, events.Drained, events.Corroded, events.Fizzled, events.Flagged,
    events.Woke, events.DoorGave, events.Resized, events.Countered, events.Blinked,
)  # fmt: skip


def narrate(happened: Iterable[events.Event], scene: int = 0) -> list[str]:
    """Tell events as lines. The `scene` number picks the wordings, so a retelling is the same."""
    times: Counter[type] = Counter()
    lines: list[str] = []
    before: events.Event | Blow | None = None
    everything = list(happened)
    tolls = _tolls(everything)
    told = [e for e in everything if not _cause(e) or e is tolls[_cause(e)][0]]
    for event in with_blows(worth_telling(told)):
        if isinstance(event, Blow):
            _start_line(lines, blow_text(event))
        elif cause := _cause(event):
            _start_line(lines, toll_text(tolls[cause]))
        else:
            sentence = sentence_for(event, scene + times[type(event)])
            if isinstance(before, Blow):
                _start_line(lines, sentence)
            else:
                _go_on(lines, before, event, sentence)
        times[type(event)] += 1
        before = event
    return lines


class Passage(NamedTuple):
    theirs: bool  # it is the monsters' turn
    lines: list[str]


def passages(happened: Iterable[events.Event], scene: int = 0) -> list[Passage]:
    """Tell events as `narrate` does, with each of the monsters' turns set apart."""
    runs: list[list[events.Event]] = [[]]
    for event in happened:
        theirs = bool(runs[-1]) and isinstance(runs[-1][0], events.MonstersAct)
        ends = theirs and isinstance(event, events.PartyActs | events.FightEnded)
        if ends or isinstance(event, events.MonstersAct):
            runs.append([])
        runs[-1].append(event)
    told = (
        Passage(isinstance(run[0], events.MonstersAct), narrate(run, scene + index))
        for index, run in enumerate(runs)
        if run
    )
    return [passage for passage in told if passage.lines]


def _ends_in_a_quote(lines: list[str]) -> bool:
    return bool(lines) and lines[-1].rpartition("\n")[2].startswith(">")


def _start_line(lines: list[str], sentence: str) -> None:
    if sentence:
        # Some clients would take a line straight after a quotation for more of it.
        lines.append(f"\n{sentence}" if _ends_in_a_quote(lines) else sentence)


def _go_on(
    lines: list[str], before: events.Event | None, event: events.Event, sentence: str
) -> None:
    has_room = lines and not _ends_in_a_quote(lines) and len(lines[-1]) < _LONGEST_LINE
    if joined := lines and as_one(before, event, lines[-1], sentence):
        lines[-1] = joined
    elif sentence and has_room and _runs_on(before, event):
        lines[-1] += " " + sentence
    else:
        _start_line(lines, sentence)


def _cause(event: events.Event) -> str:
    return event.cause if isinstance(event, events.Hurt) else ""


def _tolls(happened: list[events.Event]) -> dict[str, list[events.Hurt]]:
    """Group environmental damage by cause, so that a day of cold is told in one line."""
    tolls: dict[str, list[events.Hurt]] = {}
    for event in happened:
        if isinstance(event, events.Hurt) and event.cause:
            tolls.setdefault(event.cause, []).append(event)
    return tolls


def _runs_on(before: events.Event | None, event: events.Event) -> bool:
    # Small print must stay a line by itself, and so must a quest's lines, which have no full stop.
    apart = (
        events.MonstersAct,
        events.PartyActs,
        events.Ordered,
        events.QueueFailed,
        events.Timers,
        events.QuestChanged,
        events.ObjectiveChanged,
    )
    absorbed = isinstance(event, events.Shielded) and bool(event.absorbed)
    short = absorbed or is_by_a_spell(event) or isinstance(event, _RUN_ON)
    return short and not isinstance(before, apart)
