"""Sentences about meeting monsters, and fighting them."""

from bot.words.monsters import edges_text, is_plural, kinds_text, roll_text
from bot.words.riders import TIMINGS
from bot.words.sentences import Wordings, say
from bot.words.text import a_or_an, capital, listed, plain, strong
from engine.base.grid import cell_name
from engine.catalog.bestiary import Stance
from engine.catalog.catalog import STANDARD
from engine.catalog.tables import terrains
from engine.model import events

# Each pair is the singular wording and the plural.
_REACTIONS: dict[Stance, tuple[str, str]] = {
    "attacks": ("**attacks!**", "**attack!**"),
    "hostile": ("is **hostile**: come no closer.", "are **hostile**: come no closer."),
    "uncertain": ("watches you, **uncertain**.", "watch you, **uncertain**."),
    "indifferent": ("is **indifferent**, and lets you by.", "are **indifferent**, and let you by."),
    "friendly": ("is **friendly**.", "are **friendly**."),
}
_BREAKING: dict[events.Breaking, tuple[str, str]] = {
    "routed": ("**turns and runs**.", "**turn and run**."),
    "surrendered": ("**surrenders**.", "**surrender**."),
    "held": ("will not hear of it.", "will not hear of it."),
}
_MOVES: dict[events.Purpose, str] = {
    "to": "moves to",
    "closer": "closes in, to",
    "away": "falls back to",
    "cover": "takes cover at",
    "high": "climbs up at",
    "through": "barges through to",
    "clear": "gets clear, to",
}
_HITS = ("hits", "strikes", "catches", "hits", "strikes")
_MISSES = ("misses", "fails to hit", "misses", "cannot touch")
_FALLS = ("falls", "goes down", "is slain", "drops")
_ENDINGS: dict[events.Ending, str] = {
    "won": "✅ **The fight is won.**",
    "lost_them": "**You lose sight of them.** They may still be looking for you.",
    "standoff": "**It is a standoff.** They will attack again if you go near.",
    "escaped": "**You have got away.**",
    "left_for_dead": "**You are left for dead.**",
    "called": "**The GM ends the fight.**",
    "dropped": "**The fight peters out.**",
}


def _sighted(event: events.Sighted) -> str:
    who, many = strong(kinds_text(event.who)), is_plural(event.who)
    if event.more:
        return f"👁️ {'More come' if many else 'One more comes'} into view: {who}."
    state = {
        "asleep": ", asleep",
        "unaware": f". {'They have' if many else 'It has'} not noticed you",
    }.get(event.mood or "", "")
    return f"👁️ To the {event.bearing} you see {who}{state}."


def reaction_text(event: events.Reacted, *, just_seen: bool = False) -> str:
    many = is_plural(event.who)
    waking = "wake, and " if many else "wakes, and "
    singular, plural = _REACTIONS[event.stance]
    pronoun = "They" if many else "It"
    who = pronoun if just_seen else plain(capital(kinds_text(event.who, known=True)))
    return f"{who} {waking if event.woke else ''}{plural if many else singular}"


def _parleyed(event: events.Parleyed) -> str:
    gift = f"offers {f'{event.gift} gold' if event.gift else 'food'}"
    deed = "speaks for you" if event.gift is None else gift
    return f"{strong(event.name)} {deed} ({roll_text(event.roll, event.bonus)})."


def _confided(event: events.Confided) -> str:
    if event.knows:
        return f"{strong(event.name)} points something out."
    return f"{strong(event.name)} knows of no secret in the places you have been."


def _began(event: events.FightBegan) -> Wordings:
    if event.called:
        return "⚔️ **The GM starts a fight.**"
    if event.surprised == "party":
        return "⚔️ **You are taken by surprise!**"
    if event.surprised == "foes":
        return "⚔️ **You take them by surprise:** they lose their first turn."
    if event.resumed:
        return "⚔️ **The fight goes on.**"
    return (
        "⚔️ You spread out, and have the first move.",
        "⚔️ Weapons out. The first move is yours.",
        "⚔️ You form up, and are ready before they are.",
    )


def _moved(event: events.Moved) -> str:
    if event.cell is None:
        return f"{plain(event.name)} {'backs off' if event.purpose == 'away' else 'closes in'}."
    noun = "dash" if event.dashes == 1 else "dashes"
    dashes = f" ({event.dashes} {noun})" if event.dashes else ""
    return f"{strong(event.name)} {_MOVES[event.purpose]} {cell_name(event.cell)}{dashes}."


def _unleashed(event: events.Unleashed) -> str:
    at = f" on {strong(event.at)}" if event.at else ""
    at += f"'s {plain(event.against)}" if event.against else ""
    again = "Cast… uses it again" if event.lasts else ""
    notes = ", ".join(filter(None, [TIMINGS.get(event.how), plain(event.price), again]))
    used = f"{'casts' if event.magic else 'uses'} {strong(event.power)}{at}"
    return f"✨ {strong(event.name)} {used}{f' ({notes})' if notes else ''}."


def roll_note(event: events.Struck) -> str:
    if event.helpless:
        return " (helpless)"
    notes = [roll_text(*event.roll, event.dropped), *edges_text(event.edges)] if event.roll else []
    if event.difficulty:
        notes.append(f"DC {event.difficulty}")
    return f" ({', '.join(notes)})" if notes else ""


def _struck(event: events.Struck) -> Wordings:
    roll = roll_note(event)
    if event.save:
        against = f" against {plain(event.power)}" if event.power else ""
        verb = "fails" if event.hit else "passes"
        save = plain(a_or_an(event.save.title()))
        return f"{strong(event.target)} {verb} {save} save{against}{roll}."
    # Only the party's attacks have a roll. A monster's name is not bold, so its target stands out.
    name, target = strong(event.name) if event.roll else plain(event.name), strong(event.target)
    verbs = ("**crits**",) if event.critical else _HITS if event.hit else _MISSES
    if event.power is None:
        return f"It {'grazes' if event.grazed else verbs[0]} {target}{roll}."
    if event.power in STANDARD.maneuvers:
        deed = f"{event.power}{'es' if event.power.endswith('sh') else 's'}"
        return f"{name} {deed if event.hit else f'fails to {event.power}'} {target}{roll}."
    parting = "a parting blow" if event.opportunity else ""
    weapon = f"{'the' if event.roll else 'its'} {plain(event.power)}"
    how = f" with {parting or weapon}" if event.hit or event.roll or parting else ""
    return tuple(f"{name} {verb} {target}{how}{roll}." for verb in verbs)


def _swung(event: events.Swung) -> str:
    notes = []
    if event.dice:
        other = f", with {plain(event.luck)} in place of a {event.dice[-1]}"
        notes.append(roll_text(event.dice[0], event.bonus) + (other if event.dice[1:] else ""))
    if event.damage and event.outcome != "miss":
        notes.append(plain(event.damage.replace("-", "−")))
    roll = f" ({'; '.join(notes)})" if notes else ""
    verb = {"hit": "hits", "critical": "**crits**", "miss": "misses"}.get(event.outcome, "attacks")
    held = " The GM will say if it lands." if event.outcome == "held" else ""
    who, whom = strong(event.name), strong(event.target)
    how = f" with {plain(event.attack)}" if event.attack else ""
    return f"{who} {verb} {whom}{how}{roll}.{held}"


def _fell_short(event: events.FellShort) -> str:
    who, whom = strong(event.name), strong(event.target)
    if not event.armed:
        return f"{who} has no saved attack to roll against {whom}. **Numbers…** gives it one."
    return f"{who} does not reach {whom}{', and keeps its turn' if event.keeps_turn else ''}."


def _blow_ruled(event: events.BlowRuled) -> str:
    verb = {"miss": "misses", "half": "does half to"}.get(event.outcome, "hits")
    attack = f"'s {plain(event.attack)}" if event.attack else ""
    return f"{strong(event.name)}{attack} {verb} {strong(event.target)}."


def _pushed(event: events.Pushed) -> str:
    if event.into:
        return f"{strong(event.name)} goes into the {terrains()[event.into].name}!"
    return f"{strong(event.name)} is driven back to {cell_name(event.cell)}."


def _invoked(event: events.Invoked) -> str:
    how = "reacts with" if event.reaction else "is helped by"
    return f"↩️ {strong(event.name)} {how} {strong(event.what)}."


def _blinked(event: events.Blinked) -> str:
    to = f"appears at {cell_name(event.cell)}" if event.cell else "is somewhere else"
    return f"{strong(event.name)} vanishes, and {to}."


def _broke(event: events.Broke) -> str:
    flag = "" if event.how == "held" else "🏳️ "
    who = plain(capital(kinds_text(event.who, known=True)))
    singular, plural = _BREAKING[event.how]
    return f"{flag}{who} {plural if is_plural(event.who) else singular}"


def _fled(event: events.Fled) -> str:
    bait = {"food": ", and throws down some food", "coins": ", and scatters coins behind"}
    return f"🏃 {strong(event.name)} calls the retreat{bait.get(event.bait or '', '')}."


def _names(names: tuple[str, ...], one: str, many: str) -> str:
    return f"{listed(map(strong, names))} {one if len(names) == 1 else many}"


say(events.Sighted, _sighted)
say(events.Sprang, lambda e: f"⚠️ The {terrains()[e.disguise].name} **moves**.")
say(events.Reacted, reaction_text)
say(events.Parleyed, _parleyed)
say(events.Confided, _confided)
say(events.FightBegan, _began)
say(events.MonstersAct, lambda e: "**Their turn**")
say(events.PartyActs, lambda e: "**Your turn**")
say(events.Moved, _moved)
say(events.Dashed, lambda e: f"{strong(e.name)} dashes.")
say(events.Demanded, lambda e: f"{strong(e.name)} calls on them to yield.")
say(events.Swapped, lambda e: f"{strong(e.name)} swaps places with {strong(e.other)}.")
say(events.Stumbled, lambda e: f"{strong(e.name)} is brought up short with no room, and trips.")
say(events.Unleashed, _unleashed)
say(events.Struck, _struck)
say(events.Invoked, _invoked)
say(events.Recharged, lambda e: f"⚠️ {strong(e.name)} has its {plain(e.power)} back.")
say(events.Countered, lambda e: f"The {plain(e.power)} comes to nothing.")
say(events.StoodUp, lambda e: f"{strong(e.name)} stands up.")
say(events.Blinked, _blinked)
say(events.Caught, lambda e: f"{strong(e.name)} is caught by {plain(e.power)}.")
say(events.Swung, _swung)
say(events.FellShort, _fell_short)
say(events.BlowRuled, _blow_ruled)
say(events.Pushed, _pushed)
say(events.Passed, lambda e: f"🛡️ {strong(e.name)} stands on guard." if e.defends else "")
say(events.Slain, lambda e: tuple(f"☠️ {strong(e.name)} {how}." for how in _FALLS))
say(events.Broke, _broke)
say(events.Fled, _fled)
say(events.Baited, lambda e: "They stop to snatch it up." if e.taken else "They ignore it.")
say(events.Followed, lambda e: f"{_names(e.names, 'comes', 'come')} after you.")
say(events.TookStairs, lambda e: f"{_names(e.names, 'takes', 'take')} the stairs.")
say(events.FightEnded, lambda e: _ENDINGS[e.how])
