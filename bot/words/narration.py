"""A scene's events as a few lines of story."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import groupby, pairwise
from typing import TypeGuard

from bot.words.events.environs import toll_text
from bot.words.events.fights import reaction_text
from bot.words.telling import sentence_for
from bot.words.text import listed, plain, strong
from engine import events
from engine.rules.tables import conditions
from engine.things.bundle import Bundle

# Importing each of these registers its sentences.
for _subject in (
    "bodies", "custody", "environs", "fights", "gm", "pace", "table", "things", "traps",
    "exploring", "wilds",
):  # fmt: skip
    import_module(f"bot.words.events.{_subject}")

_NAME = r"\*\*[^*]+\*\*"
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
    before: events.Event | None = None
    spells: dict[str, str] = {}  # the last of each caster
    everything = list(happened)
    tolls = _tolls(everything)
    told = (e for e in everything if not _cause(e) or e is tolls[_cause(e)][0])
    brief = _without_padding(list(_without_repeated_saves(list(told))))
    for event in _condensed(_without_empty_turns(brief)):
        cause = _cause(event)
        sentence = (
            toll_text(tolls[cause]) if cause else sentence_for(event, scene + times[type(event)])
        )
        times[type(event)] += 1
        if isinstance(event, events.Unleashed):
            spells[event.name] = event.power
        elif _by_a_spell(event) and event.name in spells:
            sentence = _naming_the_spell(sentence, spells[event.name], before)
        after_quote = not lines or lines[-1].rpartition("\n")[2].startswith(">")
        if joined := _as_one(before, event, lines):
            lines[-1] = joined
        elif sentence and _runs_on(before, event) and not after_quote and len(lines[-1]) < 400:
            lines[-1] += " " + sentence
        elif sentence:
            # Some clients would take a line straight after a quotation for more of it.
            lines.append("\n" * bool(lines and after_quote) + sentence)
        before = event
    return lines


def _cause(event: events.Event) -> str:
    return event.cause if isinstance(event, events.Hurt) else ""


def _tolls(happened: list[events.Event]) -> dict[str, list[events.Hurt]]:
    """A day of cold is one line, and not one for each hour and each character."""
    tolls: dict[str, list[events.Hurt]] = {}
    for event in happened:
        if isinstance(event, events.Hurt) and event.cause:
            tolls.setdefault(event.cause, []).append(event)
    return tolls


def _by_a_spell(event: events.Event) -> TypeGuard[events.Struck]:
    return isinstance(event, events.Struck) and event.power is None


def _naming_the_spell(sentence: str, spell: str, before: events.Event | None) -> str:
    """Once a sentence has been about a victim, “It” no longer means the spell."""
    is_clear = isinstance(before, events.Unleashed | events.Struck | events.Hurt)
    return sentence if is_clear else f"The {spell}{sentence.removeprefix('It')}"


def _runs_on(before: events.Event | None, event: events.Event) -> bool:
    # Small print must stay a line by itself.
    apart = isinstance(
        before, events.MonstersAct | events.Ordered | events.QueueFailed | events.Timers
    )
    return not apart and not _cause(event) and (_by_a_spell(event) or isinstance(event, _RUN_ON))


def _as_one(before: events.Event | None, event: events.Event, lines: list[str]) -> str | None:
    """The last line, rewritten to take in an event that belongs in the same sentence."""
    line = lines[-1] if lines else ""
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
        return f"{line.removesuffix('.')} and {conditions()[event.condition].name}."
    elif isinstance(before, events.Recovered) and isinstance(event, events.Recovered):
        return _recovered_too(line, event)
    elif isinstance(event, events.Moved) and event.cell is None:
        if _closes_in(before) and _closes_in(event):
            names = line.rpartition(" close")[0].replace(" and ", ", ").split(", ")
            return f"{listed([*names, plain(event.name)])} close in."
        if event.purpose == "away" and line.startswith(f"{plain(event.name)} "):
            return f"{line} It backs off."
    return None


def _recovered_too(line: str, event: events.Recovered) -> str | None:
    """A blessing wears off everyone at once."""
    state = f" no longer {conditions()[event.condition].name}."
    told = re.search(rf"({_NAME}(?:(?:, | and ){_NAME})*) (?:is|are){re.escape(state)}$", line)
    if not told:
        return None
    names = [*re.findall(_NAME, told[1]), strong(event.name)]
    return f"{line[: told.start()]}{listed(names)} are{state}"


def _is_a_plain_state(event: events.Event | None) -> TypeGuard[events.Afflicted]:
    """One that is told as “is slowed”, with no warning sign and no duration."""
    if not isinstance(event, events.Afflicted):
        return False
    return sentence_for(event, 0).endswith(f" is {conditions()[event.condition].name}.")


def _without_repeated_saves(happened: list[events.Event]) -> Iterator[events.Event]:
    """Four spikes that all strike home are one wound."""
    for two_back, last, event in zip(
        [None, None, *happened], [None, *happened], happened, strict=False
    ):
        if not (
            isinstance(event, events.Saved) and event == two_back and isinstance(last, events.Hurt)
        ):
            yield event


def _closes_in(event: events.Event | None) -> bool:
    return isinstance(event, events.Moved) and event.cell is None and event.purpose == "closer"


def _without_empty_turns(happened: Iterable[events.Event]) -> Iterator[events.Event]:
    """A turn in which no monster was seen to act needs no title."""
    for event, after in pairwise([*happened, None]):
        ours = isinstance(after, events.Struck) and after.roll and not after.opportunity
        over = ours or isinstance(after, events.MonstersAct | events.FightEnded | None)
        if event and not (over and isinstance(event, events.MonstersAct)):
            yield event


def _without_padding(happened: list[events.Event]) -> Iterator[events.Event]:
    """A walk up to a blow shows on the map."""
    absent: list[events.Event] = []
    for event, after in pairwise([*happened, None]):
        leads_to_a_blow = (
            isinstance(event, events.Moved)
            and event.purpose in ("to", "closer")
            and isinstance(after, events.Struck | events.Unleashed)
            and after.name == event.name
        )
        empty = False
        if isinstance(after, events.Reacted):
            # Whatever they were doing a moment ago has been overtaken.
            empty = isinstance(event, events.Reacted)
            event = (
                event.model_copy(update={"mood": None})
                if isinstance(event, events.Sighted)
                else event
            )
        if isinstance(event, events.Ordered) and event.why == "away":
            empty = event in absent
            absent += [event] * (not empty)
        if isinstance(event, events.Tried) and event.task == "footing":
            empty = event.passed
        if event and not leads_to_a_blow and not empty:
            yield event


def _condensed(happened: Iterable[events.Event]) -> list[events.Event]:
    """Poison that bites ten times in a long walk is told once, and so is a run of doors."""
    kept: list[events.Event] = []
    for _, run in groupby(happened, key=_sameness):
        first, *rest = alike = list(run)
        if isinstance(first, events.Hurt | events.TrodWater):
            sums = [name for name in ("amount", "times", "lost") if hasattr(first, name)]
            kept.append(
                first.model_copy(update={n: sum(getattr(e, n) for e in alike) for n in sums})
            )
        elif isinstance(first, events.Sighted) and first.more:
            who = sum((Counter(getattr(event, "who", {})) for event in alike), Counter[str]())
            kept.append(first.model_copy(update={"who": dict(who)}))
        elif isinstance(first, events.Moved):
            kept += _one_move([event for event in alike if isinstance(event, events.Moved)])
        elif isinstance(first, events.Looted) and not first.source:
            kept.append(_one_haul([event for event in alike if isinstance(event, events.Looted)]))
        else:
            kept += [first] if isinstance(first, events.DoorOpened | events.Lit) else [first, *rest]
    return kept


def _one_move(legs: list[events.Moved]) -> list[events.Moved]:
    """A character who stops at each new sight, and goes on, has made one move."""
    if not all(leg.cell and leg.purpose in ("to", "closer") for leg in legs):
        return legs
    sums = {name: sum(getattr(leg, name) for leg in legs) for name in ("steps", "dashes")}
    return [legs[-1].model_copy(update=sums)]


def _one_haul(piles: list[events.Looted]) -> events.Looted:
    goods = Bundle()
    for pile in piles:
        goods.merge(pile.goods)
    return events.Looted(source="", goods=goods, left_behind=any(p.left_behind for p in piles))


def _sameness(event: events.Event) -> tuple[object, ...]:
    return type(event), *(
        getattr(event, name, None) for name in ("name", "kind", "pool", "more", "source", "cause")
    )
