"""Sentences about the weather, and crossing the country."""

from bot.words.monsters import noun_for
from bot.words.sentences import say, with_quote
from bot.words.text import a_or_an, counted, listed, plain, strong
from bot.words.units import distance_text, journey_text
from engine.base.grid import cell_name
from engine.catalog.environments import environments
from engine.catalog.wilds import lands, paces, transports
from engine.model import events

_HALTS = {
    "weather": "You can camp until the {weather} has blown over, or press on.",
    "deadly": (
        "⚠️ **This weather kills, even in camp.** Make for a town, and wait it out at the inn, "
        "or buy clothes to suit."
    ),
    "weary": "The going is wearing you down. A camp would put that right.",
    "far": "You have been a week on the way, and stop to take stock.",
    "blocked": "You can find no way on from here.",
    "arrived": "You stop to choose the way on.",
}
_WAYS = {"foot": "walk", "ponies": "ride", "horses": "ride", "rowing_boat": "row"}
_SKIES = {"rain": "🌧️", "snow": "🌨️", "fog": "🌫️"}


def _weather(event: events.WeatherTurned) -> str:
    rows = [environments()[key] for key in event.environment if key not in event.before]
    if not event.environment:
        return "The weather clears."
    if not rows:
        over = (environments()[key].name for key in event.before if key not in event.environment)
        return f"The weather eases: no more {listed(over, 'or')}."
    sign = _SKIES.get(rows[0].look, "💨")
    return f"{sign} The weather turns: **{listed(row.name for row in rows)}**."


def _travelled(event: events.Travelled) -> str:
    over = listed(lands()[key].name for key in event.lands[:4])
    far = journey_text(event.km)
    return f"**Day {event.day}.** You {_WAYS.get(event.by, 'sail')} {far}, through {over}."


def _camped(event: events.Camped) -> str:
    found = f", and find {counted(event.rations, 'ration')} nearby" if event.rations else ""
    return f"You make camp{found}."


def _strayed(event: events.Strayed) -> str:
    if not event.km:
        return "🧭 You lose your way for a while, and find it again."
    far = journey_text(event.km)
    return f"🧭 You realise that you are **lost**, and some {far} from where you thought."


def _seen(event: events.SeenAhead) -> str:
    nouns = ((noun_for(key, count), count) for key, count in event.who.items())
    who = plain(listed(noun if count > 1 else a_or_an(noun) for noun, count in nouns))
    far = event.metres if event.close else round(event.metres, -1)
    if event.in_camp:
        return f"🌙 In the night you make out **{who}**, {distance_text(far)} from the camp."
    if event.close:
        late = " You did not notice in time." if event.late else ""
        return f"You come upon **{who}**, only {distance_text(far)} off.{late}"
    return f"👀 About {distance_text(far)} ahead, you see **{who}**."


def _tree_fell(event: events.TreeFell) -> str:
    where = f"at {cell_name(event.cell)}" if event.cell else "close by"
    return f"💥 The wind brings down a tree {where}."


def _flooded(event: events.Flooded) -> str:
    return (
        "🌊 **A flash flood sweeps across your path.** "
        f"The going will be twice as slow for {counted(event.hours, 'hour')}."
    )


def _hired(event: events.Hired) -> str:
    name = transports()[event.transport].name
    return f"You hire {name}, for {event.gold} gold." if event.gold else f"You will go {name}."


def _halted(event: events.Halted) -> str:
    weather = next((environments()[key].name for key in event.weather), "")
    return _HALTS[event.reason].format(weather=weather)


def _flagged(event: events.Flagged) -> str:
    why = "The mounts are blown" if event.mounts else "Stamina runs low"
    return f"{why}, so you drop to a steady pace."


say(events.WeatherTurned, _weather)
say(events.LightTurned, lambda e: "Night falls." if e.night else "Day breaks.")
say(
    events.SetOff,
    lambda e: f"{strong(e.name)} leads {'on' if e.again else 'the way'} towards {plain(e.goal)}.",
)
say(events.Travelled, _travelled)
say(events.Camped, _camped)
say(events.Flagged, _flagged)
say(events.Strayed, _strayed)
say(events.SiteFound, lambda e: f"To the {e.bearing}, you make out {strong(e.name)}.")
say(
    events.SiteReached,
    lambda e: with_quote(f"You are {'in' if e.kind == 'town' else 'at'} {strong(e.name)}.", e.text),
)
say(events.Halted, _halted)
say(events.SeenAhead, _seen)
say(events.TreeFell, _tree_fell)
say(events.Flooded, _flooded)
say(events.CameOut, lambda e: "You make your way out, into the open air.")
say(
    events.PaceSet,
    lambda e: (
        f"{strong(e.name)} sets the pace: **{paces()[e.pace].name}**. {paces()[e.pace].about}"
    ),
)
say(events.Hired, _hired)
