"""A ready-made character's profile, from its class, its species, its level and what it wears."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.catalog.goods import item_kinds
from engine.catalog.own.sheets import ABILITIES, Mastery, modifier
from engine.catalog.tables import Ability
from engine.rules.fifth.callings import Arms, Calling, Feature, Level
from engine.rules.fifth.deeds import Deed
from engine.rules.fifth.profiles import ANY_WEAPON, Profile, monster_profile, proficiency_at
from engine.rules.fifth.tables import arms, callings, features, folks, masteries, skills

UNARMED = "unarmed strike"
MASTERY = "weapon mastery"
_OF_THE_BODY: tuple[Ability, ...] = ("strength", "dexterity", "constitution")
Scores = dict[Ability, int]


class Making(NamedTuple):
    """All that a ready-made character's numbers depend on."""

    calling: str
    folk: str
    level: int
    rolled: tuple[tuple[Ability, int], ...] = ()
    drained: tuple[tuple[Ability, int], ...] = ()
    worn: tuple[str, ...] = ()  # kinds of item
    swaps: tuple[tuple[str, str], ...] = ()
    scrolls: tuple[str, ...] = ()
    form: str = ""


@lru_cache(maxsize=512)
def hero_profile(made: Making) -> Profile:
    calling, folk = callings()[made.calling], folks()[made.folk]
    levels, bonus = calling.levels[: made.level], proficiency_at(made.level)
    scores = _scores(made, calling, levels)
    named = (*folk.features, *(name for level in levels for name in level.features))
    own = {name: features()[name] for name in named}
    held = [arms()[name] for level in levels for name in level.arms]
    found = [arms()[kind] for kind in made.worn if kind in arms()]
    trained = Counter([*folk.skills, *(name for level in levels for name in level.skills)])
    each_level = modifier(scores["constitution"]) + sum(row.health for row in own.values())
    weapons: dict[str, Deed] = {}
    for row in (row for row in (*held, *found, arms()[UNARMED]) if row.weapon):
        weapons.setdefault(name_of(row), wielded(row, scores, calling, mastered=MASTERY in own))
    swaps, slots = dict(made.swaps), next((it.slots for it in reversed(levels) if it.slots), ())
    profile = Profile(
        level=made.level,
        scores=scores,
        saves={a: modifier(scores[a]) + (bonus if a in calling.saves else 0) for a in ABILITIES},
        skills={
            name: modifier(scores[skills()[name].ability]) + bonus * min(count, 2)
            for name, count in trained.items()
        },
        armour=armour_of(scores, own, [*held, *(a for a in found if a.weight <= calling.wears)])
        + sum(map(ward, made.worn)),
        health=calling.hit_die
        + (calling.hit_die // 2 + 1) * (made.level - 1)
        + each_level * made.level,
        speed=folk.speed + sum(row.grants.get("speed", 0) for row in own.values()),
        initiative=modifier(scores["dexterity"]),
        natures=dict(own),
        deeds=weapons | {name: deed for row in own.values() for name, deed in deeds_of(row)},
        routines=((frozenset([ANY_WEAPON]),) * max(row.attacks for row in own.values()),),
        hit_die=calling.hit_die,
        casts_with=calling.casts_with or "wisdom",
        slots=slots,
        pact=dict(enumerate(slots, 1)) if calling.pact else {},
        prepared=tuple(swaps.get(name, name) for level in levels for name in level.spells),
        scrolls=made.scrolls,
    )
    return finished(profile, made.form)


def finished(profile: Profile, form: str) -> Profile:
    """Add the spells that a character's features give, and then any shape that it has taken."""
    own = (row for row in profile.natures.values() if isinstance(row, Feature))
    given = {name: uses for row in own for name, uses in row.spells.items()}
    profile.innate = {
        k: int(n.format_map(profile.values)) for k, n in given.items()
    } | profile.innate
    return _in_the_shape_of(profile, monster_profile(form)) if form else profile


def deeds_of(feature: Feature) -> Iterator[tuple[str, Deed]]:
    """A feature's own line explains the deed that has its name."""
    for name, deed in feature.deeds.items():
        explained = name == feature.id and not deed.about
        yield name, deed.model_copy(update={"about": feature.about}) if explained else deed


def _scores(made: Making, calling: Calling, levels: tuple[Level, ...]) -> Scores:
    scores = Counter(dict(made.rolled) or calling.abilities)
    for level in levels:
        scores.update(level.scores)
    drained = dict(made.drained)
    return {a: max(min(scores[a], 20) - drained.get(a, 0), 0) for a in ABILITIES}


def name_of(row: Arms) -> str:
    return item_kinds()[row.id].name if row.id in item_kinds() else row.called or row.id


def ward(kind: str) -> int:
    """What a magic ring or helm adds to armour class."""
    row = item_kinds()[kind]
    return row.grants.get("armour", 0) if row.magic else 0


def armour_of(scores: Scores, own: dict[str, Feature], gear: list[Arms]) -> int:
    dexterity = modifier(scores["dexterity"])
    bare = (
        10 + sum(modifier(scores[name]) for name in ABILITIES if name in row.unarmoured)
        for row in own.values()
        if row.unarmoured
    )
    suits = (row.armour + min(dexterity, row.most_dexterity) for row in gear if row.armour)
    extra = sum(row.grants.get("armour", 0) for row in own.values())
    return max(10 + dexterity, *bare, *suits, 0) + sum(row.shield for row in gear) + extra


def wielded(row: Arms, scores: Scores, calling: Calling, *, mastered: bool) -> Deed:
    """Put a wielder's ability, proficiency and mastery into a weapon's attack."""
    deed = row.weapon
    assert deed
    shoots = bool(deed.range and not deed.reach)
    deft = deed.finesse and scores["dexterity"] > scores["strength"]
    ability: Ability = "dexterity" if shoots or deft else "strength"
    magic = item_kinds()[row.id].grants if row.id in item_kinds() else {}
    first, *rest = deed.does
    damage = f"{first.damage}+{{{ability[:3]}}}+{magic.get('damage', 0)}"
    riders = (first.model_copy(update={"damage": damage}), *rest)
    armed = deed.model_copy(
        update={
            "attack": "weapon",
            "wielded": ability,
            "finesse": deed.finesse or shoots,
            "untrained": row.martial and not calling.martial,
            "plus": magic.get("attack", 0),
            "magic": row.id in item_kinds() and bool(item_kinds()[row.id].magic),
            "does": riders,
        }
    )
    return with_mastery(armed, row.mastery if mastered else None)


def with_mastery(weapon: Deed, mastery: Mastery | None) -> Deed:
    if mastery is None:
        return weapon
    more, kind = masteries()[mastery], weapon.does[0].kind if weapon.does else ""
    riders = (
        rider.model_copy(update={"kind": kind}) if rider.damage else rider for rider in more.does
    )
    return weapon.model_copy(
        update={"does": (*weapon.does, *riders), "then": weapon.then or more.then}
    )


def _in_the_shape_of(own: Profile, beast: Profile) -> Profile:
    """A druid keeps their mind, their health and their features, but casts no spell."""
    features_only = {name: deed for name, deed in own.deeds.items() if not deed.wielded}
    return replace(
        own,
        scores=own.scores | {name: beast.scores[name] for name in _OF_THE_BODY},
        saves=own.saves | {name: beast.saves[name] for name in _OF_THE_BODY},
        armour=beast.armour,
        speed=beast.speed,
        natures=own.natures | beast.natures,
        deeds=beast.deeds | features_only,
        routines=beast.routines,
        prepared=(),
        innate={},
        scrolls=(),
    )
