"""What `/rules` says, from the same tables that the engine plays by."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from typing import Any

from bot.words import environment_rules, glossary
from bot.words.goods import grants_text, money, signed
from bot.words.own_rules import kept
from bot.words.powers import effect_text, power_facts
from bot.words.riders import action_text
from bot.words.spotting import spot
from bot.words.text import capital, listed, span
from bot.words.traps import kit_facts, part_facts, told_parts
from bot.words.units import (
    current_units,
    distance_text,
    in_units,
    spoken_in,
    weight_text,
)
from engine.base.text import fold, matches, nearest
from engine.base.units import Units
from engine.catalog import tables, wilds
from engine.catalog.bestiary import Species
from engine.catalog.catalog import Catalog
from engine.catalog.environments import environments, hazards, planes
from engine.catalog.goods import ItemKind, item_kinds
from engine.model.prices import price

_CONCEALMENT = ("", "", "good ", "total ")


def _terrain(row: tables.Terrain) -> list[str]:
    going = "only swimmers enter" if row.water == "swim" else "" if row.step else "blocks the way"
    slips = "moving" if row.treacherous else "running or fighting" if row.tumble else "running"
    top = distance_text(row.top or 0)
    facts = {
        going: going,
        f"a step takes {row.step or 0:g} seconds": row.step,
        f"footsteps are {row.footsteps}% as loud": row.footsteps not in (None, 100),
        "blocks sight, light and sound": row.opaque,
        f"takes {row.dig} minutes to dig through": row.dig,
        f"freezes below {row.freezes_below} °C": row.freezes_below is not None,
        f"holds {weight_text(row.holds or 0)}": row.holds,
        "brambles can grow on it": row.fertile,
        "can be jumped, where it is narrow": row.gap,
        f"can be climbed{'' if row.crossable else ' in a fight'}, to {top}": row.top,
        f"moving along it is athletics against {row.cling}": row.cling,
        f"climbing it is athletics against {row.climb}": row.climb,
        f"gives {'good ' if row.cover > 1 else ''}cover": row.obstacle or row.cover,
        f"{slips} on it is acrobatics against {row.balance}": row.balance,
        f"a slip is a fall of {row.tumble} × 1.5 m": row.tumble,
        f"{signed(row.vantage)} to strike down from": row.vantage,
        f"a fall of {distance_text(row.drop)}": row.drop,
        "softens a fall": row.yields,
        f"{weight_text(row.kg)} to clear": row.kg,
        f"hardness {row.hardness}, and breaks at {row.health} damage": row.health,
        f"gives to Strength against {row.sturdy}": row.sturdy,
        f"gives {_CONCEALMENT[row.conceals]}concealment": row.conceals,
        f"does {row.burns} damage to whoever falls in": row.burns,
        f"leads {row.stairs}": row.stairs,
        _light(row.light): row.light,
    }
    return [*(fact for fact, applies in facts.items() if applies), *grants_text(row.grants)]


def _light(kind: str | None) -> str:
    row = tables.light_kinds().get(kind or "")
    normal = f"good light to {distance_text(row.normal)} and " if row and row.normal else ""
    hours = f", for {row.hours} hours on one load" if row and row.hours else ""
    return f"gives {normal}dim light to {distance_text(row.dim)}{hours}" if row else ""


def _door(row: tables.DoorKind) -> list[str]:
    return [
        "blocks sight and light when closed" if row.opaque else "never blocks sight",
        "must be lifted by force" if row.heavy else f"takes {row.seconds:g} seconds to open",
        f"a kick breaks it when 1d{row.sturdiness} is no more than your Strength",
        *([f"muffles sound by {row.muffles}"] if row.muffles else []),
    ]


def _condition(row: tables.Condition) -> list[str]:
    harm = [f"{row.hurts} {row.kind} damage every {span(row.every)}"] if row.hurts else []
    return [*grants_text(row.grants), *harm]


def _item(row: ItemKind) -> list[str]:
    facts = {
        f"weighs {weight_text(row.kg)}": True,
        f"{'costs' if row.sold else 'is worth'} {money(price(row))}": row.price,
        f"worn on the {row.slot}": row.slot not in (None, "hand"),
        f"{_light(row.light)}, for {span(row.burns * 60)}": row.light,
        f"costs a {row.needs} {row.costs} power to use": row.costs,
        f"has {row.charges} charges": row.charges,
        "is used up": row.spent,
        "cannot be lit in deep water": row.lit,
    }
    arms = []
    if blow := row.attack:
        reach = f", up to {distance_text(blow.range)}" if blow.range else ""
        arms.append(f"{blow.damage} {blow.kind} damage{reach}")
        if blow.reach:
            arms.append("strikes freely from the second rank")
        if blow.finesse:
            arms.append("can use Dexterity")
    return [
        *arms,
        *map(effect_text, row.use),
        *kit_facts(row.trap),
        *grants_text(row.grants),
        *(fact for fact, applies in facts.items() if applies),
    ]


def _own_or(catalog: Catalog, usual: Callable[[Any], list[str]], row: tables.Row) -> list[str]:
    """List a row's facts, where some or all of them may be for its ruleset to say."""
    own = catalog.facts_about(row)
    if own is None:
        return usual(row)
    if isinstance(row, Species):
        powers = catalog.powers_of(row)
        return [*own, *(action_text(power, getattr(power, "bonus", 0)) for power in powers)]
    return own if isinstance(row, tables.CharacterClass) else [*own, *usual(row)]


def _species(row: Species) -> list[str]:
    """List what is common knowledge about a creature. Its numbers are for the GM alone."""
    traits = {key: n for key, n in row.grants.items() if key in ("flies", "incorporeal", "aquatic")}
    return [f"{row.size} size", *grants_text(traits), *(_TAGS[t] for t in row.tags if t in _TAGS)]


_TAGS = {"speaks": "can be talked to", "undead": "undead", "hands": "opens doors"}


def _size(row: tables.Size) -> list[str]:
    also = f", and from {row.also} attackers" if row.also else ""
    return [
        f"takes up {distance_text(row.space)}",
        *([f"{signed(row.to_hit)} to hit at range{also}"] if row.to_hit else []),
    ]


def _class(catalog: Catalog, row: tables.CharacterClass) -> list[str]:
    trained = [f"{catalog.skills[key].name} {signed(n)}" for key, n in row.skills.items()]
    pools = [
        f"{pool} {first}, and {each} more a level" for pool, (first, each, _) in row.pools.items()
    ]
    return [*pools, f"trained in {listed(trained)}", *grants_text(row.grants)]


def _ancestry(row: tables.Ancestry) -> list[str]:
    scores = [f"{signed(n)} {ability.title()}" for ability, n in row.abilities.items()]
    return [f"{row.size} size", *scores, *grants_text(row.grants)]


def _page(name: str, about: str, facts: Iterable[str] = ()) -> str:
    points = (f"- {capital(fact)}".replace("_", " ") for fact in facts)
    return "\n".join(filter(None, [f"### {capital(name)}", about.strip(), *points]))


def _renamed(rows: dict[str, Any], rename: Callable[[str], str]) -> dict[str, Any]:
    return {key: row.model_copy(update={"name": rename(row.name)}) for key, row in rows.items()}


@cache
def _tables(catalog: Catalog) -> Mapping[str, tuple[dict[str, Any], Callable[[Any], list[str]]]]:
    every = {
        name: (rows, partial(_own_or, catalog, facts))
        for name, (rows, facts) in _every_table(catalog).items()
        if rows
    }
    if catalog.borrowed:
        return {name: (every[name][0], lambda row: []) for name in kept().tables}
    return every


def _apart(catalog: Catalog, spells: dict[str, Any]) -> dict[str, Any]:
    """Rename a spell that shares its name with something else, as light and shield do."""
    others = (*catalog.procedures.values(), *item_kinds().values(), *environments().values())
    taken = {*(row.name for row in others), *glossary.entries_of(catalog), *catalog.conditions}
    taken.update(row.name for row in tables.terrains().values())
    return _renamed(spells, lambda name: f"{name} (spell)" if name in taken else name)


def _every_table(catalog: Catalog) -> dict[str, tuple[dict[str, Any], Callable[[Any], list[str]]]]:
    return {
        "terrain": (tables.terrains(), _terrain),
        "doors": (tables.door_kinds(), _door),
        "conditions": (catalog.conditions, _condition),
        "items": (item_kinds(), _item),
        "classes": (catalog.callings, partial(_class, catalog)),
        "ancestries": (catalog.ancestries, _ancestry),
        "features": (catalog.features, lambda row: []),
        "spells": (
            _apart(catalog, catalog.spells) if catalog.glossary else catalog.spells,
            power_facts,
        ),
        "combat manoeuvres": (catalog.maneuvers, power_facts),
        "creatures": (catalog.listed, _species),
        "environments": (environments(), environment_rules.environment_facts),
        "hazards": (hazards(), environment_rules.hazard_facts),
        "planes": (_renamed(planes(), "{} plane".format), environment_rules.plane_facts),
        "lands": (wilds.lands(), environment_rules.land_facts),
        "paces": (wilds.paces(), environment_rules.pace_facts),
        "kinds of weather": (
            _renamed(wilds.weathers(), lambda name: name.removeprefix("a ")),
            environment_rules.weather_facts,
        ),
        "transport": (wilds.transports(), environment_rules.transport_facts),
        "climates": (
            _renamed(wilds.climates(), "{} climate".format),
            environment_rules.climate_facts,
        ),
        "trap parts": (told_parts(), part_facts),
        "sizes": (tables.sizes(), _size),
        "skills": (catalog.skills, lambda row: [f"uses {row.ability.title()}"]),
    }


@cache
def shelves(catalog: Catalog) -> dict[str, list[str]]:
    """Return the pages that only list other pages, with the names on each."""
    known = glossary.entries_of(catalog)
    words = {
        name: names
        for name in glossary.SHELVES
        if (names := [entry.name for entry in glossary.shelf(name) if entry.name in known])
    }
    things: dict[str, set[str]] = {}
    for name, (rows, _) in _tables(catalog).items():
        for row in rows.values():
            shorter = catalog.shelf_for(row)
            things.setdefault(name, set()).add(shorter or row.name)
            if shorter:
                things.setdefault(shorter, set()).add(row.name)
    return words | {name: sorted(names) for name, names in things.items()}


def main_shelves(catalog: Catalog) -> list[str]:
    """Leave out the shelves that are themselves on another."""
    within = {name for names in shelves(catalog).values() for name in names}
    return [name for name in shelves(catalog) if name not in within or name in _tables(catalog)]


def procedures_of(catalog: Catalog) -> list[tables.Procedure]:
    rows = catalog.procedures.values()
    return [row for row in rows if not catalog.borrowed or row.name in kept().procedures]


def pages(catalog: Catalog) -> dict[str, str]:
    return _pages_in(catalog, current_units())


@cache
def _pages_in(catalog: Catalog, units: Units) -> dict[str, str]:
    with spoken_in(units):
        return {name: in_units(page) for name, page in _pages(catalog).items()}


def _pages(catalog: Catalog) -> dict[str, str]:
    numbers = glossary.rule_numbers()
    book = {
        row.name: _page(row.name, row.about.format_map(numbers.get(row.id, {})))
        for row in procedures_of(catalog)
    }
    book |= {shelf: _page(shelf, ", ".join(names)) for shelf, names in shelves(catalog).items()}
    for rows, facts in _tables(catalog).values():
        for row in rows.values():
            page = _page(row.name, getattr(row, "about", ""), facts(row))
            # Deep water is both a terrain and a rule, and whoever asks wants both.
            book[row.name] = (
                "\n".join([page, *book[row.name].splitlines()[1:]]) if row.name in book else page
            )
    if not catalog.borrowed:
        book["speeds"] = environment_rules.speeds_page()
    entries = glossary.entries_of(catalog)
    return book | {name: _page(row.title, row.text) for name, row in entries.items()}


def _key(word: str) -> str:
    """Fold a word, but keep a sign whole, since `+!` is not `+`. A phone may add an emoji mark."""
    word = word.replace("\ufe0f", "").strip()
    return fold(word) if any(char.isalpha() for char in word) else word


@cache
def _index(catalog: Catalog) -> dict[str, list[str]]:
    """Map each word to the pages that it can mean. A page of that very name comes first."""
    words = [(name, name) for name in pages(catalog)]
    for name, entry in glossary.entries_of(catalog).items():
        words += [(word, name) for word in (*entry.marks, *entry.buttons, *entry.also)]
    words += [(row.many, row.name) for row in catalog.listed.values()]
    words += [(row.plural, row.name) for row in item_kinds().values() if row.plural]
    # The glossary has a shorter answer than a whole procedure, and links to it.
    taken = {_key(word) for word, _ in words}
    for row in procedures_of(catalog):
        words += [(word, row.name) for word in (row.id, *row.also) if _key(word) not in taken]
    index: dict[str, list[str]] = {}
    for word, name in words:
        if name in pages(catalog) and name not in index.setdefault(_key(word), []):
            index[_key(word)].append(name)
    return index


def meanings(catalog: Catalog, word: str) -> list[str]:
    """Name the pages that are for exactly this word or sign, or for its singular or plural."""
    key, index = _key(word), _index(catalog)
    forms = [key, key.removesuffix("s"), key.removesuffix("es"), f"{key}s"]
    return next((index[form] for form in forms if form in index), [])


def candidates(catalog: Catalog, topic: str) -> list[str]:
    """Name the pages that a topic could be. An exact word always beats part of a longer name."""
    if exact := meanings(catalog, topic):
        return exact[:1] if _key(exact[0]) == _key(topic) else exact
    index = _index(catalog)
    partly = [name for word in matches(topic, index) for name in index[word]]
    # What is left may be copied from a card, such as “✦3/12” or “what is bloodied”.
    return matches(topic, pages(catalog)) or list(dict.fromkeys(partly)) or spot(catalog, topic)


def near_misses(catalog: Catalog, topic: str) -> list[str]:
    index = _index(catalog)
    return index.get(nearest(topic, index) or "", [])
