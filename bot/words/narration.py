"""A scene's events as a few lines of story."""

import re
from collections import Counter
from collections.abc import Iterable
from importlib import import_module
from typing import TypeGuard

from bot.words.blows import Blow, blow_text, is_by_a_spell, with_blows
from bot.words.condensing import worth_telling
from bot.words.events.environs import toll_text
from bot.words.events.fights import reaction_text
from bot.words.telling import sentence_for
from bot.words.text import listed, plain, strong
from engine import events
from engine.rules.tables import conditions

# Importing each of these registers its sentences.
for _subject in (
    "bodies", "custody", "environs", "fights", "gm", "pace", "table", "things", "traps",
    "exploring", "wilds",
):  # fmt: skip
    import_module(f"bot.words.events.{_subject}")

_NAME = r"\*\*[^*]+\*\*"
_LONGEST_LINE = 400
# When one of these befalls several in a row, they share the sentence.
_SHARED = (events.Recovered, events.Advanced, events.Afflicted, events.Passed, events.Fatigued)
_PLURALS = {"is": "are", "wakes.": "wake.", "comes": "come", "reaches": "reach", "stands": "stand"}
# These are short, and read better run on from the line before than one to a line.
_RUN_ON = (
    events.Stopped, events.DoorOpened, events.DoorHeld, events.DoorUnlocked, events.StairsEnded,
    events.FoundNothing, events.Earned, events.Healed, events.Hurt, events.Afflicted, events.Saved,
    events.Blasted, events.Grew, events.Noticed, events.Reacted, events.Slain, events.Pushed,
    events.Shrugged, events.Baited, events.Recovered, events.Lingers, events.Objected,
    events.Camped, events.Halted, events.Drained, events.Corroded, events.Fizzled, events.Flagged,
    events.Woke,
)  # fmt: skip


def narrate(happened: Iterable[events.Event], scene: int = 0) -> list[str]:
    """A scene's number varies the wording, and keeps it the same each time that it is told."""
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


def _ends_in_a_quote(lines: list[str]) -> bool:
    return bool(lines) and lines[-1].rpartition("\n")[2].startswith(">")


def _start_line(lines: list[str], sentence: str) -> None:
    if sentence:
        # Some clients would take a line straight after a quotation for more of it.
        lines.append("\n" * _ends_in_a_quote(lines) + sentence)


def _go_on(
    lines: list[str], before: events.Event | None, event: events.Event, sentence: str
) -> None:
    has_room = lines and not _ends_in_a_quote(lines) and len(lines[-1]) < _LONGEST_LINE
    if joined := lines and _as_one(before, event, lines[-1], sentence):
        lines[-1] = joined
    elif sentence and has_room and _runs_on(before, event):
        lines[-1] += " " + sentence
    else:
        _start_line(lines, sentence)


def _cause(event: events.Event) -> str:
    return event.cause if isinstance(event, events.Hurt) else ""


def _tolls(happened: list[events.Event]) -> dict[str, list[events.Hurt]]:
    """A day of cold is one line, and not one for each hour and each character."""
    tolls: dict[str, list[events.Hurt]] = {}
    for event in happened:
        if isinstance(event, events.Hurt) and event.cause:
            tolls.setdefault(event.cause, []).append(event)
    return tolls


def _runs_on(before: events.Event | None, event: events.Event) -> bool:
    # Small print must stay a line by itself.
    apart = isinstance(
        before, events.MonstersAct | events.Ordered | events.QueueFailed | events.Timers
    )
    return not apart and (is_by_a_spell(event) or isinstance(event, _RUN_ON))


def _as_one(
    before: events.Event | None, event: events.Event, line: str, sentence: str
) -> str | None:
    """The last line, rewritten to take in an event that belongs in the same sentence."""
    if isinstance(before, events.Struck) and isinstance(event, events.Hurt):
        if (
            (before.hit or before.grazed)
            and event.name == before.target
            and event.pool == "health"
            and not event.cause
        ):
            harm = f"for **{event.amount}**" if event.amount else "to no effect"
            return f"{line.removesuffix('.')} {harm}."
    elif isinstance(before, events.Sighted) and isinstance(event, events.Reacted):
        return f"{line} {reaction_text(event, just_seen=event.who == before.who)}"
    elif isinstance(before, events.Rested) and isinstance(event, events.FightBegan):
        return f"{line} **You are disturbed.**\n{sentence_for(event, 0)}"
    elif _is_a_plain_state(before) and _is_a_plain_state(event) and before.name == event.name:
        alone = re.search(rf"{re.escape(strong(event.name))} is [^.]*\.$", line)
        return alone and f"{line.removesuffix('.')} and {conditions()[event.condition].name}."
    elif isinstance(event, _SHARED) and type(before) is type(event):
        return _likewise(line, event.name, sentence)
    elif isinstance(before, events.Noticed) and isinstance(event, events.Noticed):
        return _noticed_too(line, sentence)
    elif isinstance(before, events.Looted) and isinstance(event, events.Looted):
        if before.goods and event.goods:
            return f"{line} {sentence.replace('💰 You take', 'You also take', 1)}"
    elif isinstance(event, events.Sprang) and event == before:
        return line + (" So does another." if line.endswith(sentence) else " And another.")
    elif isinstance(event, events.Moved) and event.cell is None:
        if _closes_in(before) and _closes_in(event):
            names = line.rpartition(" close")[0].replace(" and ", ", ").split(", ")
            return f"{listed([*names, plain(event.name)])} close in."
        if event.purpose == "away" and line.startswith(f"{plain(event.name)} "):
            return f"{line} It backs off."
    return None


def _likewise(line: str, name: str, sentence: str) -> str | None:
    """A blessing wears off everyone at once, and they all reach a level together."""
    verb, _, rest = sentence.partition(f"{strong(name)} ")[2].partition(" ")
    if verb not in _PLURALS:
        return None
    rest = f" {rest}" * bool(rest)
    ending = f"(?:{re.escape(verb)}|{re.escape(_PLURALS[verb])}){re.escape(rest)}"
    told = re.search(rf"({_NAME}(?:(?:, | and ){_NAME})*) {ending}$", line)
    if not told or strong(name) in told[1]:
        return None
    names = [*re.findall(_NAME, told[1]), strong(name)]
    return f"{line[: told.start()]}{listed(names)} {_PLURALS[verb]}{rest}"


def _noticed_too(line: str, sentence: str) -> str:
    last = re.sub(r"( at [A-Z]+\d+) and (?=\*\*)", r"\1, ", line.removesuffix("."))
    return f"{last} and {sentence.removeprefix('You notice ')}"


def _is_a_plain_state(event: events.Event | None) -> TypeGuard[events.Afflicted]:
    """One that is told as “is slowed”, with no warning sign and no duration."""
    if not isinstance(event, events.Afflicted):
        return False
    return sentence_for(event, 0).endswith(f" is {conditions()[event.condition].name}.")


def _closes_in(event: events.Event | None) -> bool:
    return isinstance(event, events.Moved) and event.cell is None and event.purpose == "closer"
