"""Sentences about the game and its players."""

from bot.words.mentions import mention
from bot.words.own_sheets import kind_of
from bot.words.sentences import quote, say, with_quote
from bot.words.text import a_or_an, counted, listed, plain, strong
from bot.words.waiting import real_time
from engine.catalog.builds import PLAIN_CLASS
from engine.catalog.options import Settings
from engine.model import events
from engine.rules import RULESETS


def settings_text(settings: Settings) -> str:
    rules = RULESETS[settings.rules]
    parts = [
        f"{real_time(settings.pace)} a round" if settings.pace else "live",
        f"{settings.maps} maps",
        f"doors {settings.doors}",
    ]
    if settings.units != Settings().units:
        parts.append(f"distances in {settings.units}")
    if rules.runs("hardship"):
        parts.append(f"falls do {_fall_rule(settings)}")
        if settings.breath == "fatigue":
            parts.append("want of air brings fatigue")
    parts.append(f"diagonals cost {settings.diagonals}")
    if rules.runs("monsters"):
        parts.append("wandering monsters" if settings.wandering else "no wandering monsters")
        if settings.big_attacks is False:
            parts.append("no big attacks")
    if settings.level > 1:
        parts.append(f"characters start at level {settings.level}")
    if settings.rules != Settings().rules:
        parts.append(rules.about)
    if settings.confirm_hits and not rules.runs("attacks"):
        parts.append("the GM confirms hits")
    if rules.offers_initiative:
        parts.append(
            "turns by sides" if settings.initiative == "sides" else "individual initiative"
        )
    if settings.narrator:
        sent = "what you type in `/do`, with the scene, may be sent to"
        parts.append(f"🤖 **a narrator:** {sent} {plain(settings.narrator)}")
    return " · ".join(parts)


def _fall_rule(settings: Settings) -> str:
    if settings.units == "metres":
        return settings.falling
    return "1d6 per 10 ft" if settings.falling == "1d6 per 3 m" else "1d10 + 3 per 10 ft"


def _joined(event: events.Joined) -> str:
    if event.returning:
        return f"{strong(event.name)} is back."
    if event.character_class == PLAIN_CLASS:
        return f"{strong(event.name)} joins."
    who = a_or_an(kind_of(event.ancestry, event.character_class))
    if event.companion:
        return f"{strong(event.name)} comes along, played by me."
    if event.heir:
        return f"{strong(event.name)}, {who}, catches up with you and takes the empty place."
    return f"{strong(event.name)} joins as {who}."


def _goal_reached(event: events.GoalReached) -> str:
    return with_quote(f"🏆 **Goal reached:** {plain(event.goal)}", event.ending)


def _ended(event: events.Ended) -> str:
    if event.won:
        tally = f"You entered {event.rooms_entered} of {counted(event.rooms, 'room')}"
        return f"🏆 **The adventure is won.** {tally}. Here is this level, with all its secrets."
    if event.defeated:
        tally = counted(event.rooms_entered, "room")
        return f"💀 **The party has fallen, and the game is lost.** You entered {tally}."
    return f"**The game is over.** You entered {counted(event.rooms_entered, 'room')}."


def _arrived(event: events.Arrived) -> str:
    who = listed(strong(name) + (f" (level {rank})" if rank else "") for name, rank in event.party)
    goal = f"**Goal:** {plain(event.goal)}" if event.goal else ""
    lines = [f"🧭 Rested and healed, {who} set out again.", quote(event.intro), goal]
    return "\n".join(filter(None, lines))


def _deepened(event: events.Deepened) -> str:
    goal = f" **Goal:** {plain(event.goal)}" if event.goal else ""
    return f"🕳️ The dungeon now goes deeper.{goal}"


def _imported(event: events.Imported) -> str:
    seats = " Your characters are waiting: tap anything to play on. Until then I ping nobody."
    told = f"📦 {mention(event.user)} brought this game here from a file, which holds every secret."
    return told + seats if event.awaited else told


say(
    events.Exported,
    lambda e: f"👁️ {mention(e.user)} has taken a copy of this game, which holds every secret.",
)
say(events.Imported, _imported)


say(events.Arrived, _arrived)
say(events.Deepened, _deepened)
say(events.Opened, lambda e: "")
say(events.Joined, _joined)
say(events.Waiting, lambda e: f"{strong(e.name)} will join at the next lull.")
say(events.Left, lambda e: f"{strong(e.name)} leaves the party.")
say(events.GoalReached, _goal_reached)
say(events.SettingsChanged, lambda e: f"The settings are now: {settings_text(e.settings)}.")
say(events.Ended, _ended)


say(events.Reopened, lambda e: "▶️ **The game is open again,** just as it was left.")
