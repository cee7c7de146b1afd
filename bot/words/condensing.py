"""A scene's events, less those that would only repeat or pad the story."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from engine.model import events
from engine.model.bundle import Bundle


def worth_telling(happened: list[events.Event]) -> list[events.Event]:
    brief = _without_padding(list(_without_repeated_saves(happened)))
    return _condensed(_without_empty_turns(brief))


def _without_repeated_saves(happened: list[events.Event]) -> Iterator[events.Event]:
    """Drop a save that repeats the one before the last wound, so that the wounds can be summed."""
    lagging = zip([None, None, *happened], [None, *happened], happened, strict=False)
    for two_back, last, event in lagging:
        repeated = isinstance(event, events.Saved) and event == two_back
        if not (repeated and isinstance(last, events.Hurt)):
            yield event


def _without_empty_turns(happened: Iterable[events.Event]) -> Iterator[events.Event]:
    """Drop the heading of a side's turn when nobody on that side was seen to act."""
    boundary = events.MonstersAct | events.PartyActs | events.FightEnded | None
    for event, after in pairwise([*happened, None]):
        empty = isinstance(after, boundary)
        if isinstance(event, events.MonstersAct):
            # Cards that a release stored have no heading for the party's turn.
            own = isinstance(after, events.Struck) and after.roll and not after.save
            empty |= bool(own) and not getattr(after, "opportunity", False)
        if event and not (empty and isinstance(event, events.MonstersAct | events.PartyActs)):
            yield event


def _without_padding(happened: list[events.Event]) -> Iterator[events.Event]:
    """Drop events that add nothing, such as a walk up to an attack, which the map shows."""
    absent: list[events.Event] = []
    for index, (event, after) in enumerate(pairwise([*happened, None])):
        leads_to_a_blow = (
            isinstance(event, events.Moved)
            and event.purpose in ("to", "closer")
            and isinstance(after, events.Struck | events.Swung | events.Unleashed)
            and after.name == event.name
        )
        # A reaction is dropped when another follows at once and replaces it.
        empty = isinstance(event, events.Reacted) and isinstance(after, events.Reacted)
        if isinstance(event, events.Sighted) and _is_overtaken(event, happened[index + 1 :]):
            event = event.model_copy(update={"mood": None})
        if isinstance(event, events.Ordered) and event.why == "away":
            empty = event in absent
            if not empty:
                absent.append(event)
        if isinstance(event, events.FightEnded):
            empty = any(isinstance(e, events.FightBegan) and e.resumed for e in happened[index:])
        if isinstance(event, events.Tried) and event.task == "footing":
            empty = event.passed
        if event and not leads_to_a_blow and not empty:
            yield event


def _is_overtaken(sighted: events.Sighted, later: list[events.Event]) -> bool:
    return any(
        isinstance(event, events.Reacted) and (not index or event.who.keys() & sighted.who.keys())
        for index, event in enumerate(later)
    )


def _condensed(happened: Iterable[events.Event]) -> list[events.Event]:
    """Merge each run of like events, such as repeated poison damage or opened doors, into one."""
    kept: list[events.Event] = []
    for _, run in groupby(happened, key=_sameness):
        first, *rest = alike = list(run)
        if isinstance(first, events.Hurt) and first.parts:
            kept += alike
        elif isinstance(first, events.Hurt | events.TrodWater):
            sums = [name for name in ("amount", "times", "lost") if hasattr(first, name)]
            totals = {name: sum(getattr(event, name) for event in alike) for name in sums}
            kept.append(first.model_copy(update=totals))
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
    """Merge the legs of a move that paused at each new sight into a single move."""
    if not all(leg.cell and leg.purpose in ("to", "closer") for leg in legs):
        return legs
    sums = {name: sum(getattr(leg, name) for leg in legs) for name in ("steps", "dashes")}
    return [legs[-1].model_copy(update=sums)]


def _one_haul(piles: list[events.Looted]) -> events.Looted:
    goods = Bundle()
    got: dict[str, Bundle] = {}
    for pile in piles:
        goods.merge(pile.goods)
        for share in pile.shares:
            got.setdefault(share.name, Bundle()).merge(share.goods)
    return events.Looted(
        source="",
        goods=goods,
        left_behind=any(pile.left_behind for pile in piles),
        shares=tuple(events.Share(name=name, goods=share) for name, share in got.items()),
    )


def _sameness(event: events.Event) -> tuple[object, ...]:
    fields = ("name", "kind", "pool", "more", "source", "cause")
    return type(event), *(getattr(event, name, None) for name in fields)
