"""Catching up, and a player's own orders."""

from collections.abc import Sequence

from bot.words.called_rolls import owed_text
from bot.words.narration import narrate
from bot.words.places import place_name
from bot.words.queues import queued_text
from bot.words.text import last_lines, length, listed, plain, strong
from bot.words.waiting import ballot_text, clock_text, screen_text, when
from engine.catalog.orders import Quiet
from engine.model import events
from engine.rules import RULESETS
from engine.views.history import Seat

_STORY, _OWN = 2000, 900  # characters
# When the whole story is too long, the recap keeps mainly these events.
_HIGHLIGHTS = (
    events.LevelEntered, events.FightEnded, events.Died, events.Looted, events.Advanced,
    events.GoalReached, events.Said, events.ReachedTown, events.LeftTown, events.TrapSprung,
    events.Joined, events.Left, events.Found, events.QuestChanged, events.ObjectiveChanged,
)  # fmt: skip


def recap_text(seat: Seat, happened: Sequence[events.Event], *, fresh: bool) -> str:
    title = "Since you last looked" if fresh else "Nothing is new. Lately"
    whole = narrate(happened)
    parts = [f"### {title}"]
    if length("\n".join(whole)) <= _STORY:
        parts += whole or ["Nothing has happened yet."]
    else:
        parts.append(last_lines(narrate(_highlights(happened)), _STORY))
        own = [line for line in whole if seat.name and strong(seat.name) in line]
        if own:
            parts += [f"### {plain(seat.name)}, most lately", last_lines(own, _OWN)]
    return "\n".join([*parts, "### Now", *_now(seat)])


def _highlights(happened: Sequence[events.Event]) -> list[events.Event]:
    kept: list[events.Event] = []
    for event in happened:
        first_sight = isinstance(event, events.Sighted) and not event.more
        if isinstance(event, events.RoomEntered | events.TrapSprung):
            if getattr(event, "first", True):
                kept.append(event.model_copy(update={"text": ""}))
        elif isinstance(event, _HIGHLIGHTS) or first_sight:
            kept.append(event)
    return kept


def _now(seat: Seat) -> list[str]:
    view = seat.scene
    own = next((member for member in view.party if member.name == seat.name), None)
    if own is None or view.where is None:
        outsider = "You have no character in play. **Join** is on the card."
        return [*screen_text(view.gm), "You are the GM." if seat.gm else outsider]
    foes = [monster.name for monster in view.monsters if monster.foe]
    fight = f", fighting {listed(map(plain, foes[:6]))}" if foes else ""
    health = f" You have ♥{own.health[0]}/{own.health[1]}." if own.health[1] else ""
    lines = [f"{plain(place_name(view.where))}{fight}.{health}", *screen_text(view.gm)]
    lines.append(owed := owed_text(view.rolls, own.name))
    if seat.away or seat.steward:
        lines.append("Nobody is waiting for you. Any move brings you back.")
    elif view.round:
        idle = "" if seat.awaited or owed else "Nothing is asked of you this round."
        lines.append("**It is your turn.**" if own.awaited else idle)
    elif not (view.ballot or view.timing.for_gm):
        lines.append("**The party needs a next step,** and you can choose it.")
    if view.ballot:
        lines.append(ballot_text(view.ballot))
    if view.round or not view.ballot:
        lines.append(clock_text(view.timing))
    return list(filter(None, lines))


def quiet_text(quiet: Quiet | None) -> str:
    if quiet is None:
        return "none"
    start, end = (f"{minutes // 60:02}:{minutes % 60:02}" for minutes in (quiet.start, quiet.end))
    return f"{start} to {end}, {plain(quiet.zone)}"


def orders_text(seat: Seat) -> str:
    orders = seat.orders
    back = f", and back {when(seat.until)}" if seat.until else ""
    away = f"\n**Away**{back}." if seat.away else ""
    if seat.steward:
        away += f"\nPlayed by {strong(seat.steward)} until you next act."
    conduct = f"{orders.conduct} · **Spend spells and potions:** {orders.spend}"
    if seat.scene.timing.table_rolls:
        conduct = "defend"
    if RULESETS[seat.scene.rules].has_upkeep:
        conduct += f"\n**Reactions, even when you are here:** {orders.react}"
    return (
        "### Standing orders\n-# They play when a round's deadline passes, or while you are away.\n"
        f"**In a fight:** {conduct}\n"
        f"**Marching place:** {orders.place} · **A door with a noise behind it:** {orders.doors}\n"
        f"**Queued for your next turn:** {queued_text(seat.queued_move, seat.queued)}\n"
        f"**Pings:** {'by direct message' if seat.direct else 'in the channel'} · "
        f"**Quiet hours:** {quiet_text(seat.quiet)}{away}"
    )
