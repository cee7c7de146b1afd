"""Sentences about a character's health, conditions, rest, light and checks."""

from itertools import groupby

from bot.words.goods import signed
from bot.words.monsters import roll_text, wounds_text
from bot.words.sentences import Wordings, say
from bot.words.text import clip, listed, plain, span, strong
from bot.words.units import distance_text
from engine.catalog.tables import conditions, rule
from engine.model import events

# What is said of each task: on a success, and on a failure.
_TASKS = {
    "check": ("passes the {} check", "fails the {} check"),
    "pick": ("picks the {}", "cannot pick the {}, and will not until a level is gained"),
    "disarm": ("disarms the {}", "fails to disarm the {}"),
    "edge past": ("leads the way carefully past the {}", "slips while edging past the {}"),
    "sneak": ("keeps quiet enough", "makes a noise"),
    "footing": ("finds sure footing", "is slowed by the rough ground"),
    "struggle": ("breaks free", "cannot break free"),
    "tumble": ("tumbles clear", "stumbles"),
    "jump": ("jumps", "jumps short"),
    "roped": ("", "jumps short, and is caught by the rope"),
    "clamber": ("gets over", ""),
    "cling": ("works along the rope", "can only hang on"),
    "land": ("lands softly", ""),
    "halt": ("catches the air again", ""),
    "balance": ("", "slips"),
    "climb": ("climbs up", "cannot get a grip"),
    "pull": ("hauls {} clear", "cannot shift {}"),
    "skirt": ("keeps out of sight, so they do not notice you", "is seen"),
    "tend": ("tends {}", "cannot yet rouse {}"),
    "hide": ("slips out of sight", "fails to hide"),
    "hail": ("calls out in time", "calls out, but they are past listening"),
    "ask": ("asks, and finds the right tone", "asks, and strikes the wrong note"),
    "promise": ("gives their word, and is believed", "gives their word, but it is not enough"),
    "threaten": ("makes a threat, and looks the part", "makes a threat, and it falls flat"),
    "lie": ("tells a lie with a straight face", "tells a lie, and stumbles over it"),
}
_WANTS = ("hungry", "thirsty", "suffocating", "sinking")
_DOUSED = {
    "chosen": "{} puts out the {}.",
    "spent": "{}'s {} burns out.",
    "air": "{}'s {} goes out.",
    "water": "The water puts out {}'s {}.",
}


def _hurt(event: events.Hurt) -> str:
    if not event.amount:
        return f"{strong(event.name)} is unharmed{wounds_text(event)}."
    if event.parts:
        return f"{strong(event.name)} takes **{event.amount}**{wounds_text(event)}."
    if event.pool != "health":
        return f"{strong(event.name)} loses {event.amount} {event.pool}."
    kind = f" {plain(event.kind)}" if event.kind else ""
    return f"{strong(event.name)} takes **{event.amount}**{kind} damage."


def _afflicted(event: events.Afflicted) -> str:
    if event.condition == "dying":
        return f"🩸 {strong(event.name)} falls, **dying**."
    row = conditions()[event.condition]
    if row.environment or event.condition in _WANTS:
        return f"⚠️ {strong(event.name)} is **{row.name}**."
    lasting = f" for {span(event.seconds)}" if event.seconds and event.seconds >= 60 else ""
    return f"{strong(event.name)} is {conditions()[event.condition].name}{lasting}."


def _shrugged(event: events.Shrugged) -> str:
    if not event.condition:
        return "It passes straight through."
    return f"{strong(event.name)} is immune, so not {conditions()[event.condition].name}."


def _recovered(event: events.Recovered) -> str:
    if event.condition == "asleep":
        return f"{strong(event.name)} wakes."
    if event.condition in ("dying", "unconscious", "stable"):
        return f"{strong(event.name)} comes round."
    if event.condition == "prone":
        return ""
    return f"{strong(event.name)} is no longer {conditions()[event.condition].name}."


def _death_saved(event: events.DeathSaved) -> str:
    score = f"{event.successes} passed, {event.failures} failed"
    roll = roll_text(event.die, event.bonus) if event.bonus else f"🎲 {event.die}"
    return f"🩸 {strong(event.name)} makes a death save ({roll}): {score}."


def _resized(event: events.Resized) -> str:
    way = "rises" if event.amount > 0 else "falls"
    return f"{strong(event.name)}'s maximum {way} by {abs(event.amount)}."


def _fatigued(event: events.Fatigued) -> str:
    if event.penalty:
        cost = f"{signed(event.penalty)} on every d20"
        return f"{strong(event.name)} is worn out: exhaustion {event.level}, {cost}."
    penalty = signed(rule("fatigue", "penalty") * min(event.level, 3))
    return f"{strong(event.name)} is worn out: fatigue {event.level}, {penalty} on checks."


def _earned(event: events.Earned) -> str:
    ready = f" {listed(map(strong, event.ready))} can gain a level in town." if event.ready else ""
    return f"**+{event.xp} XP**{' each' if event.shared else ''}.{ready}"


def _advanced(event: events.Advanced) -> str:
    alike = groupby(event.gains, event.gains.__getitem__)
    gains = "; ".join(f"{signed(amount)} {listed(map(plain, names))}" for amount, names in alike)
    learnt = f" New: {listed(map(strong, event.learnt))}." if event.learnt else ""
    return f"⭐ {strong(event.name)} reaches level {event.level}{gains and f': {gains}'}.{learnt}"


def _rested(event: events.Rested) -> Wordings:
    if event.inn:
        return "You have a hot meal and a real bed, and wake healed."
    if event.long:
        return "You lie down to sleep.", "You set a watch, and sleep.", "You unroll your blankets."
    return "You rest a while.", "You sit down for a breather."


def _rest_broken(event: events.RestBroken) -> str:
    what = "sleep" if event.long else "rest"
    when = f"after {span(event.seconds)}" if event.seconds else "at once"
    if event.long and event.seconds >= rule("rest", "least") * 3600:
        return f"⚠️ **Your sleep was broken** {when}. It has ended fatigue, but restored no more."
    return f"⚠️ **Your {what} was broken** {when}, so it has restored nothing."


def _tried(event: events.Tried) -> str:
    success, failure = _TASKS[event.task]
    deed = (success if event.passed else failure).format(plain(event.what))
    return f"{strong(event.name)} {deed} ({roll_text(event.die, event.bonus)})."


def _saved(event: events.Saved) -> str:
    if event.defence.endswith(" save"):
        verb, half = "passes" if event.passed else "fails", event.passed and event.half
        return f"{strong(event.name)} {verb} a {event.defence}{', for half' if half else ''}."
    if event.passed:
        return f"{strong(event.name)}'s {event.defence} holds{', for half' if event.half else ''}."
    return f"It beats {strong(event.name)}'s {event.defence}."


def _lit(event: events.Lit) -> str:
    if event.fresh and event.lamp != "torch":
        return f"{strong(event.name)} refills the {event.lamp}."
    return f"{strong(event.name)} lights {'a fresh' if event.fresh else 'a'} {event.lamp}."


def _guttering(event: events.Guttering) -> str:
    # If there is more fuel it is lit automatically, so only the last of it is worth a warning.
    if not event.last:
        return ""
    return f"⚠️ {strong(event.name)}'s {event.lamp} gutters, with nothing to follow it."


say(events.Hurt, _hurt)
say(events.Healed, lambda e: f"{strong(e.name)} regains {e.amount} {e.pool}." if e.amount else "")
say(events.Afflicted, _afflicted)
say(events.Recovered, _recovered)
say(events.Fading, lambda e: f"🩸 {strong(e.name)} is fading ({e.failures} of {e.limit}).")
say(events.Died, lambda e: f"💀 {strong(e.name)} is **dead**.")
say(events.DeathSaved, _death_saved)
say(events.Revived, lambda e: f"✨ {strong(e.name)} **lives again**.")
say(events.Resized, _resized)
say(events.Shrugged, _shrugged)
say(events.Fatigued, _fatigued)
say(events.Fell, lambda e: f"{strong(e.name)} falls {distance_text(e.metres)}.")
say(events.Saved, _saved)
say(events.Rested, _rested)
say(events.Woke, lambda e: ("You wake rested.", "Nothing troubles you, and you wake rested."))
say(events.RestBroken, _rest_broken)
say(events.Waited, lambda e: "Time passes.")
say(events.Earned, _earned)
say(events.Advanced, _advanced)
say(
    events.Resheeted,
    lambda e: f"📝 {strong(e.name)}'s sheet has changed: {plain(clip('; '.join(e.changes), 400))}.",
)
say(
    events.Prepared,
    lambda e: f"{strong(e.name)} prepares {plain(e.spell)}, in place of {plain(e.instead_of)}.",
)
say(events.Lit, _lit)
say(events.Guttering, _guttering)
say(events.Doused, lambda e: _DOUSED[e.why].format(strong(e.name), e.lamp))
say(events.Tried, _tried)
