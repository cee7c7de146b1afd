"""Sentences about parleys, stunts, warnings and big attacks."""

import re

from bot.words.monsters import is_plural, kinds_text, roll_text
from bot.words.sentences import quote, say
from bot.words.text import capital, plain, strong
from engine.model import events
from engine.queries.attempts.details import SOUNDS
from engine.queries.attempts.words import deeds_in

_THIRD_PERSON = {
    "my": "their", "me": "them", "myself": "themself", "mine": "theirs", "i": "they",
    "i'm": "they're", "our": "their", "us": "them", "we": "they", "i'll": "they'll",
}  # fmt: skip
_IRREGULAR = {
    "am": "is", "have": "has", "do": "does", "don't": "doesn't", "dont": "doesn't", "go": "goes",
    "can": "can", "will": "will", "won't": "won't", "would": "would", "want": "wants",
    "refuse": "refuses", "put": "puts", "make": "makes",
}  # fmt: skip
_OMENS = {
    "swept": "💥 {} **sweeps** all round it.",
    "missed": "💨 {}'s big attack falls on empty ground.",
    "foiled": "🛑 {} is put off its stroke, and its big attack is **spoilt**.",
}


def _conjugated(verb: str) -> str | None:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if not deeds_in(f"{verb} over") or verb.endswith(("ed", "ing")) or re.search("[^s]s$", verb):
        return None
    if re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return verb + ("es" if re.search("(s|sh|ch|x|z)$", verb) else "s")


def deed_told(name: str, text: str, *, tries: bool = False) -> str:
    """Turn “I bow and doff my hat” into “Ann bows and doffs their hat”, or else quote it.

    With `tries`, nothing is told as done that may not have been.
    """
    opening = re.match(
        r"(?i)(?:i )?((?:(?:\w+ly|just|also|then) )*)([a-z']+)(.*)", text.replace("’", "'"), re.S
    )
    verb = _conjugated(opening[2].lower()) if opening else None
    if not (opening and verb) or re.search('["“?]|[.!] ', text):
        return f"{strong(name)}: *{plain(text.strip())}*"

    tries &= opening[2].lower() not in ("try", "attempt", "want", "start", "am", "don't", "dont")
    verb = f"tries to {opening[2].lower()}" if tries else verb

    def third(found: re.Match[str]) -> str:
        if found[1]:
            return found[1] + (
                _conjugated(found[2].lower()) or _THIRD_PERSON.get(found[2].lower(), found[2])
            )
        return _THIRD_PERSON.get(found[2].lower(), found[2])

    # After “want to”, the verbs that follow stay as they are.
    bare = tries or any(map(_conjugated, re.findall(r"(?:\bto|\bnot|n't) ([a-z]+)", text)))
    links = "()" if bare else r"((?:,|\band|\bthen) )?"
    rest = re.sub(rf"{links}\b([A-Za-z']+)", third, opening[3]).rstrip()
    stop = "" if rest.endswith((".", "!")) else "."
    return f"{strong(name)} {plain(f'{opening[1].lower()}{verb}{rest}')}{stop}"


def _tried(name: str, text: str) -> str:
    easy = {"examine", "read", "search", "handle", "listen", "act", "talk", "ask", "go"}
    return deed_told(name, text, tries=not deeds_in(text) <= easy)


def _spoke(event: events.Spoke) -> str:
    return f"{'🤖' if event.voiced else '💬'} {strong(event.name)}: “{plain(event.text)}”"


def _introduced(event: events.Introduced) -> str:
    if is_plural(event.who):
        whom = plain(kinds_text(event.who, known=True))
        return f"🗣️ {strong(event.name)}, who {plain(event.about)}, speaks for {whom}."
    who = plain(capital(kinds_text(event.who, known=True)))
    return f"🗣️ {who} is {strong(event.name)}, who {plain(event.about)}."


def _studied(event: events.Studied) -> str:
    the = "" if event.what[:1].isupper() else "the "
    deed = "listens" if event.what == SOUNDS else f"looks closely at {the}{plain(event.what)}"
    usual = f"{strong(event.name)} {deed}."
    lead = _tried(event.name, event.text) if event.text else usual
    return f"🔎 {lead}\n{quote(event.detail)}".rstrip()


def _attempted(event: events.Attempted) -> str:
    what = plain(event.what[:1].lower() + event.what[1:])
    if event.roll is None:
        usual = f"{strong(event.name)} decides to {what}."
        return _tried(event.name, event.text) if event.text else usual
    result = "**It works.**" if event.passed else "**It fails.**"
    rolled = f"{plain(event.check)}, {roll_text(*event.roll)}"
    return f"{strong(event.name)} tries to {what} ({rolled}). {result}"


def _wound_up(event: events.WoundUp) -> str:
    coming = (
        f"gathers its **{plain(event.attack)}**" if event.attack else "winds up for a **sweep**"
    )
    return f"⚠️ {strong(event.name)} {coming}."


def _omen_ended(event: events.OmenEnded) -> str:
    if event.how == "blocked":
        return f"🛡️ {strong(event.by)} steps into {plain(event.name)}'s sweep, and **blocks** it."
    return _OMENS[event.how].format(strong(event.name))


say(events.Spoke, _spoke)
say(events.Introduced, _introduced)
say(events.Acted, lambda e: f"🎭 {deed_told(e.name, e.text)}")
say(events.Studied, _studied)
say(events.Attempted, _attempted)
say(events.Forewarned, lambda e: f"‼️ **A bad sign,** to the {e.bearing}. {plain(e.text)}")
say(events.WoundUp, _wound_up)
say(events.OmenEnded, _omen_ended)
