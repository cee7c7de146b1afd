"""Events as sentences."""

from collections.abc import Iterable
from functools import singledispatch

from bot.words.places import FASTENINGS, way_name
from bot.words.text import a_or_an, capital, counted, plain, strong
from engine import events
from engine.dungeon.grid import cell_name

_STOPS: dict[events.StopReason, str] = {
    "arrived": "",
    "room": "",
    "shut": "",
    "fork": "the way forks.",
    "door": "a closed door is in the way.",
    "stairs": "you come to stairs.",
    "dead_end": "there is no way on.",
    "open_ground": "you stop to look around.",
    "blocked": "the way is blocked.",
    "deep_water": "deep water stops you at its edge.",
    "far": "you pause to get your bearings.",
}
# These are short, and read better run together than one to a line.
_RUNNING = (events.SetOut, events.Stopped, events.DoorOpened, events.DoorHeld, events.StairsEnded)


def narrate(happened: Iterable[events.Event]) -> list[str]:
    lines: list[str] = []
    running = False
    for event in happened:
        sentence = tell(event)
        if not sentence:
            continue
        if running and isinstance(event, _RUNNING) and not isinstance(event, events.SetOut):
            lines[-1] += " " + sentence
        else:
            lines.append(sentence)
        running = isinstance(event, _RUNNING)
    return lines


def quote(prose: str) -> str:
    return "\n".join(f"> {plain(line)}" for line in prose.splitlines() if line.strip())


@singledispatch
def tell(event: events.Event) -> str:
    raise NotImplementedError(type(event).__name__)


@tell.register
def _opened(event: events.Opened) -> str:
    return ""


@tell.register
def _joined(event: events.Joined) -> str:
    if event.returning:
        return f"{strong(event.name)} is back."
    return f"{strong(event.name)} joins as {a_or_an(event.ancestry)} {event.character_class}."


@tell.register
def _left(event: events.Left) -> str:
    return f"{strong(event.name)} leaves the party."


@tell.register
def _set_out(event: events.SetOut) -> str:
    who = f"{strong(event.name)} {'goes' if event.alone else 'leads the party'}"
    way = event.exit
    if way is None:
        return f"{who} to {plain(event.towards)}." if event.towards else f"{who} {event.bearing}."
    if way.remote:
        return f"{who} back to the {way_name(way)} at {cell_name(way.cell)}."
    if way.kind == "dark":
        return f"{who} {way.bearing}."
    return f"{who} {'along' if way.kind == 'passage' else 'to'} the {way_name(way)}."


@tell.register
def _stopped(event: events.Stopped) -> str:
    why = _STOPS[event.reason]
    return f"After {counted(event.steps, 'step')}, {why}" if why and event.steps else capital(why)


@tell.register
def _door_opened(event: events.DoorOpened) -> str:
    return f"The {event.kind} swings open."


@tell.register
def _door_closed(event: events.DoorClosed) -> str:
    return f"{strong(event.name)} closes the {event.kind}."


@tell.register
def _door_held(event: events.DoorHeld) -> str:
    return f"The {event.kind} is **{FASTENINGS[event.fast]}**."


@tell.register
def _room_entered(event: events.RoomEntered) -> str:
    if not event.first:
        return f"You are back in {strong(event.room)}."
    return f"You enter {strong(event.room)}.\n{quote(event.text)}".rstrip()


@tell.register
def _level_entered(event: events.LevelEntered) -> str:
    way = "climb" if event.kind == "stairs_up" else "go down"
    return f"You {way} to {strong(event.level)}."


@tell.register
def _stairs_ended(event: events.StairsEnded) -> str:
    if event.up:
        return "These stairs lead out of the dungeon, so you turn back."
    return "The stairs end in fallen stone, so you climb back."


@tell.register
def _split(event: events.Split) -> str:
    return f"{strong(event.name)} scouts ahead alone."


@tell.register
def _regrouped(event: events.Regrouped) -> str:
    return "You regroup."


@tell.register
def _goal_reached(event: events.GoalReached) -> str:
    lines = [f"🏆 **Goal reached:** {plain(event.goal)}", quote(event.ending)]
    return "\n".join([*filter(None, lines), "Keep exploring, or tap **Finish**."])


@tell.register
def _settings_changed(event: events.SettingsChanged) -> str:
    return f"Maps are now shown in the {event.maps} style."


@tell.register
def _ended(event: events.Ended) -> str:
    if event.won:
        tally = f"You entered {event.rooms_entered} of {counted(event.rooms, 'room')}"
        return f"🏆 **The adventure is won.** {tally}. Here is this level, with all its secrets."
    return f"**The game is over.** You entered {counted(event.rooms_entered, 'room')}."
