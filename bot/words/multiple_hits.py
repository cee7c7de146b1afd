"""A spell or an ability that strikes several times is told with a line to each blow."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeGuard

from bot.words.events.fights import roll_note
from bot.words.monsters import wounds_text
from bot.words.text import plain, strong
from engine.base.grid import cell_name
from engine.catalog.tables import conditions, terrains
from engine.model import events

Result = events.Hurt | events.Afflicted | events.Shrugged | events.Pushed | events.Slain


@dataclass
class Blow:
    struck: events.Struck
    results: list[Result] = field(default_factory=list)


def is_by_a_spell(event: events.Event) -> TypeGuard[events.Struck]:
    return isinstance(event, events.Struck) and event.power is None


def with_blows(happened: list[events.Event]) -> Iterator[events.Event | Blow]:
    blow = None
    for index, event in enumerate(happened):
        if blow and _is_a_result(event) and event.name == blow.struck.target:
            blow.results.append(event)
            continue
        if blow:
            yield blow
        if is_by_a_spell(event) and not _is_the_only_blow(happened, index):
            blow = Blow(event)
        else:
            blow = None
            yield event
    if blow:
        yield blow


def _is_a_result(event: events.Event) -> TypeGuard[Result]:
    return isinstance(event, Result) and not (isinstance(event, events.Hurt) and event.cause)


def _is_the_only_blow(happened: list[events.Event], index: int) -> bool:
    """Whether a spell strikes just once, and so can be told as “It hits” after its name."""
    later = (
        e for e in happened[index + 1 :] if is_by_a_spell(e) or isinstance(e, events.Unleashed)
    )
    follows = index > 0 and isinstance(happened[index - 1], events.Unleashed)
    return follows and not isinstance(next(later, None), events.Struck)


def blow_text(blow: Blow) -> str:
    struck, results = blow.struck, blow.results
    how = "grazed" if struck.grazed else "hit" if struck.hit else "missed"
    how = "**critical hit**" if struck.critical else how
    first = results[0] if results and (struck.hit or struck.grazed) else None
    if struck.save:
        save = f"{plain(struck.save[:3].title())} save"
        how = f"{'fails' if struck.hit else 'passes'} {save}{roll_note(struck)}"
        return f"• {strong(struck.target)}: {', '.join([how, *map(_result_text, results)])}"
    if isinstance(first, events.Hurt) and first.parts and first.amount:
        how = f"{how}{roll_note(struck)} for **{first.amount}**{wounds_text(first)}"
        return f"• {strong(struck.target)}: {', '.join([how, *map(_result_text, results[1:])])}"
    if isinstance(first, events.Hurt) and first.pool == "health" and first.amount:
        how, results = f"{how} for **{first.amount}**", results[1:]
    told = [how, *map(_result_text, results)]
    if results and told[0] == "hit":
        del told[0]
    return f"• {strong(struck.target)}: {', '.join(told)}{roll_note(struck)}"


def _result_text(result: Result) -> str:
    match result:
        case events.Hurt(amount=0):
            return f"unharmed{wounds_text(result)}"
        case events.Hurt(parts=[_, *_]):
            return f"**{result.amount}**{wounds_text(result)}"
        case events.Hurt(pool="health"):
            return f"**{result.amount}** {plain(result.kind or 'damage')}"
        case events.Hurt():
            return f"loses {result.amount} {result.pool}"
        case events.Afflicted(condition="dying"):
            return "🩸 **dying**"
        case events.Afflicted():
            return conditions()[result.condition].name
        case events.Shrugged(condition=""):
            return "untouched"
        case events.Shrugged():
            return f"immune, so not {conditions()[result.condition].name}"
        case events.Pushed():
            into = result.into and f"into the {terrains()[result.into].name}"
            return f"driven {into or f'back to {cell_name(result.cell)}'}"
        case events.Slain():
            return "☠️ slain"
