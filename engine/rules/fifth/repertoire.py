"""Every power that a profile has, in each way that it could be used."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from engine.catalog.riders import Rider
from engine.rules.fifth.binding import FifthPower, bind, overlaid, thrown_apart
from engine.rules.fifth.callings import Feature
from engine.rules.fifth.deeds import Deed, SpellRow, Upcast
from engine.rules.fifth.formulas import filled, one_die_of, times
from engine.rules.fifth.profiles import ANY_WEAPON, Profile
from engine.rules.fifth.tables import basic_actions, spell_rows

AGAIN, SCROLL = " again", "scroll"
_RITUAL = 10  # minutes
Families = dict[str, list[FifthPower]]  # each with its cheapest way first


@lru_cache(maxsize=1024)
def repertoire(who: Profile) -> Families:
    families: Families = {}
    for power in (*_deeds(who), *spells_of(who)):
        for each in _carried_by_weapons(power, who) if power.on_hit else [power]:
            families.setdefault(each.family, []).append(each)
    return families


@lru_cache(maxsize=1024)
def by_id(who: Profile) -> dict[str, FifthPower]:
    return {power.id: power for family in repertoire(who).values() for power in family}


def slot(level: int) -> str:
    return f"level {level} slots"


def _deeds(who: Profile) -> Iterator[FifthPower]:
    for name, deed in who.deeds.items():
        if deed.makes or deed.casts:
            yield from _by_way_of(name, deed, who)
            continue
        for option, chosen in _options(deed):
            for part, each in thrown_apart(name, chosen).items():
                label = _label(part, option)
                step = {"step": name, "told_as": name} if part != name and not deed.wielded else {}
                yield bind(part, each, who, id=label, **step).model_copy(update={"name": label})
    for name, deed in basic_actions().items():
        # A grapple or a shove works on nothing that is over a size larger.
        yield bind(name, deed, who, basic=True, larger=1 if deed.in_an_attack else None)


def _options(deed: Deed) -> list[tuple[str, Deed]]:
    return [(name, overlaid(deed, each)) for name, each in deed.options.items()] or [("", deed)]


def _label(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _by_way_of(name: str, deed: Deed, who: Profile) -> Iterator[FifthPower]:
    """Yield the spells or actions that a deed stands for, each at the deed's own time and cost."""
    outer = bind(name, deed, who)
    kept = (
        "timing",
        "actions",
        "counter",
        "most",
        "spends",
        "short",
        "recharge",
        "once",
        "moves",
        "costs",
    )
    terms = {key: getattr(outer, key) for key in (*kept, "price", "weight", "step", "eager")}
    inner = []
    for key in deed.makes:
        made = who.deeds.get(key) or basic_actions()[key]
        inner += [bind(key, part, who) for part in thrown_apart(key, made).values()][:1]
    for text in deed.casts:
        key, level = _name_and_level(text, who)
        row = who.spell(key)
        row = row.model_copy(update={"dc": deed.dc}) if deed.dc else row
        inner += _cast_at(key, row, who, level, "", terms)
    if deed.guard and inner:
        # A riposte is a parry first, and its attack follows.
        then = inner[0].model_copy(update={"actions": 0, "timing": "free"})
        yield outer.model_copy(update={"then": then})
        return
    for power in inner:
        own_name = power.family.removesuffix(AGAIN)
        label = name if own_name == name else f"{name}: {own_name}"
        if power.sustained:
            yield power
            continue
        whole = {
            "id": _label(name, power.id) if not power.sustains else power.id,
            "name": label,
            "family": label,
            "told_as": own_name,
            "riders": (
                *power.riders,
                *(r.model_copy(update={"on_self": True}) for r in outer.riders),
            ),
            "leaves": power.leaves or deed.leaves,
            "trigger": power.trigger or deed.trigger,
            "needs": (*power.needs, *deed.needs),
            # An attack that is made at another time is chosen by name, as a spell is.
            "spell": True,
        }
        yield power.model_copy(update=terms | whole)


def _name_and_level(text: str, who: Profile) -> tuple[str, int]:
    name, _, level = text.rpartition(" ")
    if level.isdecimal() and text not in who.strange_spells:
        return name, int(level)
    return text, who.spell(text).level


def spells_of(who: Profile) -> Iterator[FifthPower]:
    for text, uses in who.innate.items():
        name, level = _name_and_level(text, who)
        terms = {"counter": name, "most": uses, "price": "a free casting"} if uses else {}
        yield from _cast_at(name, who.spell(name), who, level, "free" if uses else "", terms)
    for name in who.prepared:
        row = who.spell(name)
        if not row.level:
            yield from _cast_at(name, row, who, 0, "", {"price": "cantrip"})
            continue
        for level, count in enumerate(who.slots, 1):
            if count and level >= row.level:
                terms = {"counter": slot(level), "most": count, "price": f"level {level} slot"}
                terms |= {"weight": level, "short": who.pact.get(level, 0)}
                yield from _cast_at(name, row, who, level, f"level {level}", terms)
        if row.ritual:
            terms = {"timing": "long", "minutes": row.minutes + _RITUAL, "price": "ritual"}
            yield from _cast_at(name, row, who, row.level, "as a ritual", terms)
    for name in dict.fromkeys(who.scrolls):
        row, terms = spell_rows()[name], {"price": SCROLL, "weight": 9}
        yield from _cast_at(name, row, who, row.level, "from a scroll", terms)


def _cast_at(
    name: str, row: SpellRow, who: Profile, level: int, manner: str, terms: dict[str, Any]
) -> Iterator[FifthPower]:
    magic = {"spell": True, "knack": False, "weapon": False, "level": level, "price": "at will"}
    for option, chosen in _options(row):
        label = _label(name, option, manner)
        deed = _grown(_boosted(name, chosen, who), row, who, level)
        if deed.with_weapon:
            deed = _with_a_weapon(deed, who)
        own = {"id": label, "minutes": row.minutes, "sustains": chosen.again is not None}
        power = bind(name, deed, who, **magic | own | terms)
        yield power.model_copy(update={"name": label, "told_as": name})
        if chosen.again:
            deed = _grown(overlaid(chosen, chosen.again), row, who, level)
            own = {"id": label + AGAIN, "family": name + AGAIN, "price": "no slot"}
            own |= {"sustained": True, "concentration": False, "knack": True, "on_hit": None}
            power = bind(name, deed, who, **magic | own)
            yield power.model_copy(update={"name": name + AGAIN, "told_as": name})


def _boosted(name: str, deed: Deed, who: Profile) -> Deed:
    """Add what the caster's features do for one spell. A bare number goes into its damage."""
    rows = (row for row in who.natures.values() if isinstance(row, Feature) and name in row.boosts)
    for rider in (rider for row in rows for rider in row.boosts[name].does):
        if rider.damage and not rider.kind:
            deed = _with_more(deed, "damage", rider.damage)
        else:
            deed = deed.model_copy(update={"does": (*deed.does, rider)})
    return deed


def _grown(deed: Deed, row: SpellRow, who: Profile, level: int) -> Deed:
    """Apply a higher slot, or a cantrip's growth."""
    upcast, steps = row.upcast or Upcast(), 0
    if row.upcast:
        steps = (level - row.level) // upcast.every
    elif row.grows:
        steps = int(who.values["tier"]) - 1
        first = next((rider.damage for rider in deed.does if rider.damage), "")
        upcast = Upcast(times=1) if row.grows == "times" else Upcast(damage=one_die_of(first))
    if row.grows == "later":
        steps -= 1
        deed = deed if steps >= 0 else deed.model_copy(update={"does": ()})
    if steps <= 0:
        return deed
    for key in ("damage", "hurts", "heal", "temporary", "maximum"):
        more = times(filled(getattr(upcast, key), who.values), steps)
        own = any(getattr(rider, key) for rider in deed.does)
        if more and deed.then and (upcast.later or not own):
            deed = deed.model_copy(update={"then": _with_more(deed.then, key, more)})
        elif more:
            deed = _with_more(deed, key, more)
    counts = ("targets", "times", "size")
    return deed.model_copy(
        update={k: getattr(deed, k) + steps * getattr(upcast, k) for k in counts}
    )


def _with_more(deed: Deed, key: str, roll: str) -> Deed:
    """Add to the first rider that has this roll, and to any that is its alternative."""
    first = next((rider for rider in deed.does if getattr(rider, key)), None)

    def raised(rider: Rider) -> Rider:
        alternative = first and first.when and rider.when and getattr(rider, key)
        if rider is not first and not alternative:
            return rider
        return rider.model_copy(update={key: f"{getattr(rider, key)}+{roll}"})

    return deed.model_copy(update={"does": tuple(map(raised, deed.does))})


def _with_a_weapon(deed: Deed, who: Profile) -> Deed:
    name, weapon = next(((n, d) for n, d in who.deeds.items() if d.wielded), ("", None))
    if weapon is None or weapon.wielded is None:
        return deed
    first = weapon.does[0]
    damage = first.damage.replace(f"{{{weapon.wielded[:3]}}}", "{mod}")
    weapon = thrown_apart(name, weapon)[name]
    reach = weapon.model_dump(include={"reach", "range", "long"})
    does = (first.model_copy(update={"damage": damage}), *deed.does)
    return deed.model_copy(update=reach | {"attack": "spell", "aim": "foe", "does": does})


def _carried_by_weapons(power: FifthPower, who: Profile) -> list[FifthPower]:
    """Make a smite into the attack that carries it, with the first weapon that can."""
    for name, deed in who.deeds.items():
        if deed.attack is not None and deed.time == "action":
            weapon = bind(name, thrown_apart(name, deed)[name], who)
            if weapon.melee or power.on_hit == "weapon":
                own = {key: getattr(power, key) for key in ("id", "name", "family", "about")}
                own |= {"price": f"{power.price}, on a hit", "weight": power.weight}
                own |= {
                    "adds": power,
                    "told_as": name,
                    "step": ANY_WEAPON if deed.wielded else name,
                }
                return [weapon.model_copy(update=own | {"leaves": power.leaves})]
    return []
