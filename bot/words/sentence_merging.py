"""Events that read better as one sentence than as two."""

import re
from typing import TypeGuard

from bot.words.events.fights import reaction_text
from bot.words.monsters import wounds_text
from bot.words.sentences import sentence_for
from bot.words.text import listed, plain, strong
from engine.catalog.tables import conditions
from engine.model import events

_NAME = r"\*\*[^*]+\*\*"
# When one of these happens to several creatures in a row, they share one sentence.
_SHARED = (events.Recovered, events.Advanced, events.Afflicted, events.Passed, events.Fatigued)
_PLURALS = {"is": "are", "wakes.": "wake.", "comes": "come", "reaches": "reach", "stands": "stand"}


def as_one(
    before: events.Event | None, event: events.Event, line: str, sentence: str
) -> str | None:
    """Return `line` rewritten to include the event, or None if it needs a sentence of its own."""
    if isinstance(before, events.Struck) and isinstance(event, events.Hurt):
        return _with_its_damage(before, event, line.removesuffix("."))
    if isinstance(event, events.Hurt) and _follows_a_save(before, event):
        return f"{line.removesuffix('.')}, and takes **{event.amount}**."
    if isinstance(before, events.Sighted) and isinstance(event, events.Reacted):
        return f"{line} {reaction_text(event, just_seen=event.who == before.who)}"
    if _is_a_plain_state(before) and _is_a_plain_state(event) and before.name == event.name:
        if before.condition == event.condition:
            return line
        alone = re.search(rf"{re.escape(strong(event.name))} is [^.]*\.$", line)
        return alone and f"{line.removesuffix('.')} and {conditions()[event.condition].name}."
    if isinstance(event, _SHARED) and type(before) is type(event):
        return _likewise(line, event.name, sentence)
    if isinstance(before, events.Noticed) and isinstance(event, events.Noticed):
        return _noticed_too(line, sentence)
    if isinstance(before, events.Looted) and isinstance(event, events.Looted):
        also = sentence.replace("💰 You take", "You also take", 1)
        return f"{line} {also}" if before.goods and event.goods else None
    if isinstance(event, events.Sprang) and event == before:
        return line + (" So does another." if line.endswith(sentence) else " And another.")
    if isinstance(event, events.Moved) and event.cell is None:
        return _moved_too(before, event, line)
    return None


def _with_its_damage(struck: events.Struck, hurt: events.Hurt, told: str) -> str | None:
    if hurt.name != struck.target:
        return None
    if struck.save:
        return f"{told}, and takes **{hurt.amount}**{wounds_text(hurt)}."
    if (struck.hit or struck.grazed) and hurt.pool == "health" and not hurt.cause:
        harm = f"for **{hurt.amount}**" if hurt.amount else "to no effect"
        return f"{told} {harm}{wounds_text(hurt)}."
    return None


def _follows_a_save(before: events.Event | None, event: events.Hurt) -> bool:
    return isinstance(before, events.AreaSave) and before.name == event.name


def _moved_too(before: events.Event | None, event: events.Moved, line: str) -> str | None:
    if _closes_in(before) and _closes_in(event):
        names = line.rpartition(" close")[0].replace(" and ", ", ").split(", ")
        return f"{listed([*names, plain(event.name)])} close in."
    if event.purpose == "away" and line.startswith(f"{plain(event.name)} "):
        return f"{line} It backs off."
    return None


def _likewise(line: str, name: str, sentence: str) -> str | None:
    """Add a name to the line's last sentence if it says the same: “A and B reach level 2.”"""
    verb, _, rest = sentence.partition(f"{strong(name)} ")[2].partition(" ")
    if verb not in _PLURALS:
        return None
    rest = f" {rest}" if rest else ""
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
    """Whether the event is a condition told like “is slowed”, with no warning sign or duration."""
    if not isinstance(event, events.Afflicted):
        return False
    return sentence_for(event, 0).endswith(f" is {conditions()[event.condition].name}.")


def _closes_in(event: events.Event | None) -> bool:
    return isinstance(event, events.Moved) and event.cell is None and event.purpose == "closer"
