"""Sentences about the game and its players."""

from bot.words.telling import quote, say
from bot.words.text import a_or_an, counted, plain, strong
from engine import events
from engine.rules.options import Settings


def settings_text(settings: Settings) -> str:
    return f"{settings.maps} maps · doors {settings.doors} · falls do {settings.falling}"


def _joined(event: events.Joined) -> str:
    if event.returning:
        return f"{strong(event.name)} is back."
    return f"{strong(event.name)} joins as {a_or_an(event.ancestry)} {event.character_class}."


def _goal_reached(event: events.GoalReached) -> str:
    lines = [f"🏆 **Goal reached:** {plain(event.goal)}", quote(event.ending)]
    return "\n".join([*filter(None, lines), "Keep exploring, or tap **Finish**."])


def _ended(event: events.Ended) -> str:
    if event.won:
        tally = f"You entered {event.rooms_entered} of {counted(event.rooms, 'room')}"
        return f"🏆 **The adventure is won.** {tally}. Here is this level, with all its secrets."
    return f"**The game is over.** You entered {counted(event.rooms_entered, 'room')}."


say(events.Opened, lambda e: "")
say(events.Joined, _joined)
say(events.Left, lambda e: f"{strong(e.name)} leaves the party.")
say(events.GoalReached, _goal_reached)
say(events.SettingsChanged, lambda e: f"The settings are now: {settings_text(e.settings)}.")
say(events.Ended, _ended)
