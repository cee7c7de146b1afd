"""What a power does, under rules that give it riders. All unescaped."""

from bot.words.text import capital, counted
from bot.words.units import distance_text
from engine.catalog.powers import Power
from engine.catalog.riders import Rider
from engine.catalog.tables import conditions

_DEEDS = {
    "kill": "kills",
    "fell": "drops it to 0",
    "stabilise": "makes the dying stable",
    "revive": "brings back someone who died in the last minute",
    "exhaust": "a level of exhaustion",
    "dispel": "ends the spells on it",
    "distract": "breaks concentration",
    "counter": "the spell fails",
    "surge": "another action",
    "hide": "stealth against 15, to be unseen",
    "struggle": "athletics or acrobatics, to get free",
}
TIMINGS = {
    "action": "action",
    "bonus": "bonus action",
    "reaction": "reaction",
    "legendary": "legendary action",
    "free": "no action",
    "long": "not in a fight",
}
_TRIGGERS = {
    "hit": "when it is hit",
    "melee hit": "when it is hit in melee",
    "ranged hit": "when it is hit at range",
    "hurt": "when it is hurt",
    "spell": "when a foe casts a spell",
    "aura": "as a foe starts its turn near",
    "starts": "as its turn starts",
    "ends": "as its turn ends",
    "death": "when it dies",
}
GMS = "the GM rules on"


def lasting(duration: str) -> str:
    return duration if duration.startswith("1 ") else f"{duration}s"


def _provisos(provisos: tuple[str, ...]) -> str:
    return " and ".join(provisos).replace("i am ", "the user is ").replace("my ", "its user's ")


def _condition_text(rider: Rider, *, brief: bool) -> str:
    names = " and ".join(conditions()[key].name for key in (rider.condition, *rider.along))
    until = f"until the {rider.until} ".replace("my", "the user's next").replace("its", "its next")
    ends = {
        f"for {lasting(rider.lasts)}": rider.lasts,
        "for a round" if brief else until: rider.until,
        "(save ends)": rider.repeats,
        f"(escape {rider.escape})": rider.escape,
        f"and then {rider.worsens}": rider.worsens,
        f"with {rider.hurts} {rider.kind} each turn": rider.hurts,
    }
    return " ".join([names, *(end.strip() for end, applies in ends.items() if applies)])


def rider_text(rider: Rider, *, brief: bool = False) -> str:
    texts = {
        f"{rider.damage} {rider.kind}".strip(): rider.damage,
        f"heals {rider.heal}": rider.heal,
        f"{rider.temporary} temporary hit points": rider.temporary,
        f"{rider.maximum} more maximum hit points": rider.maximum,
        f"ends being {' or '.join(rider.cure[:4])}": rider.cure,
        f"pushes {distance_text(rider.push)}": rider.push,
        f"pulls {distance_text(rider.pull)}": rider.pull,
        "more movement": rider.move,
        f"teleports {distance_text(rider.teleport)}": rider.teleport,
        f"drains {rider.by} {rider.drain}": rider.drain,
        _DEEDS.get(rider.does or "", ""): rider.does,
    }
    if rider.condition:
        text = _condition_text(rider, brief=brief)
    else:
        text = next(text for text, applies in texts.items() if applies)
    return f"{text} if {_provisos(rider.when)}" if rider.when else text


def results_text(power: Power) -> str:
    """Say what it does to whoever it touches, in a few words."""
    if power.ruling:
        return f"⚖️ {GMS} it. {power.about}"
    told = ", ".join(rider_text(rider, brief=True) for rider in power.riders[:3])
    told += f", {power.times} times" if power.times > 1 else ""
    if power.then and (more := results_text(power.then)):
        save = f"{power.then.save.title()} save or " if power.then.save else ""
        told = f"{told}; {save}{more}".removeprefix("; ")
    named_only = all(rider.condition for rider in power.riders) and not power.hostile
    if power.about and (named_only or (power.told_as and power.weapon) or not told):
        told = power.about.rstrip(".")
    return told + (f". ⚖️ {GMS.capitalize()} {power.leaves}" if power.leaves else "")


def price_text(power: Power) -> str:
    parts = [power.price if power.price != "at will" else ""]
    parts.append(TIMINGS[power.timing] if power.timing != "action" else "")
    parts.append("concentration" if power.concentration else "")
    return ", ".join(filter(None, parts)) or "action"


def rider_facts(power: Power, bonus: int | None = None) -> list[str]:
    """List all that a power does, as a stat block would."""
    area = "sphere" if power.ranged else "emanation"
    shape = f"a {distance_text(power.size)} {area if power.area == 'burst' else power.area}"
    near = f"{distance_text(power.short_range)} or " if power.short_range else ""
    save = f"{(power.save or '').title()} save {power.difficulty or ''}".strip()
    timing = f"{power.minutes} minutes to cast" if power.minutes else TIMINGS[power.timing]
    facts = {
        timing: power.timing != "action" and not power.trigger,
        _TRIGGERS.get(power.trigger or "", ""): power.trigger,
        power.price: power.price not in ("", "at will"),
        "an attack roll" if bonus is None else f"{bonus:+} to hit": power.is_rolled,
        f"{'reach' if power.reach else 'range'} {near}{distance_text(power.range)}": power.range,
        shape + (", sparing friends" if power.spares else ""): power.area,
        f"up to {counted(power.targets, 'target')}": power.targets > 1,
        f"only if {_provisos(power.needs)}": power.needs,
        save + (" for half" if power.halves else ""): power.save,
        f"{'concentration, up to ' if power.concentration else 'lasts '}{lasting(power.lasts)}": (
            power.lasts
        ),
        "the area stays": power.lasting,
        "it can be used again for no slot": power.sustains,
    }
    results = [rider_text(rider) for rider in power.riders]
    results += [f"{power.times} times"] if power.times > 1 else []
    results += [f"then {', '.join(rider_facts(power.then))}"] if power.then else []
    edges = {f"⚖️ {GMS} all of it": power.ruling, f"⚖️ {GMS} {power.leaves}": power.leaves}
    return [
        *(fact for fact, so in facts.items() if so),
        *results,
        *(e for e, so in edges.items() if so),
    ]


def action_text(power: Power, bonus: int) -> str:
    """Write a line of a stat block. A spell has a page of its own, so only its cost is given."""
    if power.level is not None:
        dc = f", save {power.difficulty}" if power.save else ""
        return f"{capital(power.name)}: {price_text(power)}{dc}{' ⚖️' if power.ruling else ''}"
    return f"{capital(power.name)}: {', '.join(rider_facts(power, bonus))}. {power.about}".rstrip()
