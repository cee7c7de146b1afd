"""A scene's events as a few lines of story."""

from collections.abc import Iterable
from importlib import import_module
from itertools import groupby

from bot.words.telling import SENTENCES
from engine import events

# Importing each of these registers its sentences.
for _subject in ("bodies", "table", "things", "travel"):
    import_module(f"bot.words.events.{_subject}")

# These are short, and read better run on from the line before than one to a line.
_RUN_ON = (
    events.Stopped, events.DoorOpened, events.DoorHeld, events.DoorUnlocked, events.StairsEnded,
    events.FoundNothing, events.Earned, events.Healed, events.Hurt, events.Afflicted, events.Saved,
    events.Blasted, events.Grew, events.Noticed,
)  # fmt: skip


def narrate(happened: Iterable[events.Event]) -> list[str]:
    lines: list[str] = []
    for event in _condensed(happened):
        sentence = SENTENCES[type(event)](event)
        after_quote = not lines or lines[-1].rpartition("\n")[2].startswith(">")
        if sentence and isinstance(event, _RUN_ON) and not after_quote and len(lines[-1]) < 400:
            lines[-1] += " " + sentence
        elif sentence:
            # Some clients would take a line straight after a quotation for more of it.
            lines.append("\n" * bool(lines and after_quote) + sentence)
    return lines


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
        else:
            kept += [first] if isinstance(first, events.DoorOpened | events.Lit) else [first, *rest]
    return kept


def _sameness(event: events.Event) -> tuple[object, ...]:
    return type(event), *(getattr(event, name, None) for name in ("name", "kind", "pool"))
