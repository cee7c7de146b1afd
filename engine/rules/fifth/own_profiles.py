"""The profile of a character or creature that a table has brought."""

import math
from functools import lru_cache
from typing import Any

from engine.catalog.own.bodies import species_of, speed_of, speeds_of
from engine.catalog.own.sheets import ABILITIES, OwnSheet
from engine.catalog.tables import Ability
from engine.rules.fifth.callings import Feature
from engine.rules.fifth.catalog import FifthSpecies
from engine.rules.fifth.creatures import Trait
from engine.rules.fifth.deeds import Deed
from engine.rules.fifth.heroes import (
    MASTERY,
    UNARMED,
    Making,
    armour_of,
    deeds_of,
    finished,
    name_of,
    ward,
    wielded,
)
from engine.rules.fifth.own_deeds import (
    deed_of,
    feature_called,
    features_of,
    spell_key,
    strange_spell,
    trait_called,
    weapon_of,
)
from engine.rules.fifth.profiles import ANY_WEAPON, Profile, inborn
from engine.rules.fifth.tables import arms, basic_actions, callings, skills, spell_rows

_MENTAL: tuple[Ability, ...] = ("intelligence", "wisdom", "charisma")


def _numbers(sheet: OwnSheet) -> Profile:
    """All that a character and a creature have alike."""
    slots = [*sheet.slots, *[0] * (9 - len(sheet.slots))]
    if sheet.pact:
        slots[sheet.pact[0] - 1] += sheet.pact[1]
    while slots and not slots[-1]:
        slots.pop()
    # An action of a spell's name that we lack is how its owner has made that spell automatic.
    played = {action.name.lower() for action in sheet.actions if action.is_played}
    spells = {spell_key(spell.name): spell for spell in sheet.spells}
    spells = {
        key: spell
        for key, spell in spells.items()
        if key in spell_rows() or not (key in played or key in basic_actions())
    }
    innate = {}
    for key, spell in spells.items():
        row = spell_rows().get(key)
        raised = row and spell.level and spell.level > row.level
        if spell.free or spell.at_will:
            innate[f"{key} {spell.level}" if raised else key] = 0 if spell.at_will else spell.free
    return Profile(
        level=sheet.level or math.ceil(sheet.challenge),
        type=sheet.type or "humanoid",
        scores={name: sheet.abilities.get(name, 10) for name in ABILITIES},
        saves={name: sheet.saves.get(name, sheet.modifier(name)) for name in ABILITIES},
        skills={name: total for name, total in sheet.skills.items() if name in skills()},
        armour=sheet.armour,
        health=sheet.health,
        speed=speed_of(speeds_of(sheet)),
        initiative=sheet.modifier("dexterity") if sheet.initiative is None else sheet.initiative,
        natures={"": inborn(sheet)},
        deeds={},
        classes={name.lower(): level for name, level in sheet.classes.items()},
        casts_with=sheet.casts_with or max(_MENTAL, key=sheet.modifier),
        spell_dc=sheet.spell_dc,
        spell_attack=sheet.spell_attack or 0,
        slots=tuple(slots),
        pact=dict([sheet.pact]) if sheet.pact else {},
        prepared=tuple(k for k, spell in spells.items() if not (spell.no_slots or spell.at_will)),
        innate=innate,
        strange_spells={k: strange_spell(s) for k, s in spells.items() if k not in spell_rows()},
        legendary_actions=sheet.legendary_actions,
        legendary_resistance=sheet.legendary_resistance,
    )


def _traits(sheet: OwnSheet) -> dict[str, Trait]:
    found = {row.id: row for row in map(trait_called, sheet.features) if row}
    if sheet.regenerates:
        grants = {"regenerates": sheet.regenerates}
        found["regeneration"] = Trait(id="regeneration", grants=grants, stopped_by=sheet.stopped_by)
    return found


def _unused(name: str, who: Profile) -> str:
    """A spell or a common action of the same name would be taken for it."""
    key = name.lower()
    spells = {*who.prepared, *(text.rstrip(" 123456789") for text in who.innate)}
    return f"{key} (its own)" if key in basic_actions() or key in spells else key


@lru_cache(maxsize=256)
def creature_profile(sheet: OwnSheet) -> Profile:
    who = _numbers(sheet)
    who.natures |= _traits(sheet)
    for action in sheet.actions:
        who.deeds[_unused(action.name, who)] = deed_of(action, sheet)
    for name, deed in who.deeds.items():
        if not all(key in who.deeds and not who.deeds[key].makes for key in deed.makes):
            who.deeds[name] = deed.model_copy(update={"makes": (), "ruling": not deed.casts})
    who.routines = tuple(
        tuple(frozenset(map(str.lower, step)) for step in routine) for routine in sheet.multiattack
    )
    return who


@lru_cache(maxsize=256)
def own_species(sheet: OwnSheet) -> FifthSpecies:
    plain, traits = species_of(sheet), _traits(sheet).values()
    grants = {key: amount for trait in traits for key, amount in trait.grants.items()}
    fields: dict[str, Any] = {
        "attacks": (),
        "grants": grants | plain.grants,
        "challenge": sheet.challenge,
    }
    return FifthSpecies.model_construct(**dict(plain) | fields)


@lru_cache(maxsize=256)
def character_profile(sheet: OwnSheet, made: Making) -> Profile:
    who, own, calling = _numbers(sheet), features_of(sheet), callings()[made.calling]
    who.natures |= {key: row for key, row in own.items() if not row.counted}
    for ability, amount in made.drained:
        who.scores[ability] = max(who.scores[ability] - amount, 0)
    found = [arms()[kind] for kind in made.worn if kind in arms()]
    suits = [row for row in found if row.armour and row.weight <= calling.wears]
    who.armour = max(who.armour, armour_of(who.scores, {}, suits) if suits else 0)
    who.armour += sum(map(ward, made.worn))
    cantrips = _take_actions(who, sheet, own)
    for row in (row for row in (*found, arms()[UNARMED]) if row.weapon):
        weapon = wielded(row, who.scores, calling, mastered=MASTERY in own)
        who.deeds.setdefault(name_of(row), weapon)
    who.deeds |= _deeds_of_features(sheet, own)
    # Under the older rules this is a feature, and no spell.
    smites = ["divine smite"] if who.classes.get("paladin", 0) >= 2 else []
    swaps = dict(made.swaps)
    known = (*who.prepared, *cantrips, *smites)
    who.prepared = tuple(dict.fromkeys(swaps.get(name, name) for name in known))
    who.routines = ((frozenset([ANY_WEAPON]),) * (1 + sheet.extra_attacks),)
    who.hit_die, who.scrolls = calling.hit_die, made.scrolls
    return finished(who, made.form)


def _take_actions(who: Profile, sheet: OwnSheet, own: dict[str, Feature]) -> list[str]:
    """Sheets list cantrips among their weapons. Return those, which are cast as spells instead."""
    cantrips = []
    for action in sheet.actions:
        if (key := spell_key(action.name)) in spell_rows() and action.is_played:
            cantrips += [key] if spell_rows()[key].level == 0 else []
        elif action.bonus is not None:
            who.deeds[_unused(action.name, who)] = weapon_of(action, sheet, mastered=MASTERY in own)
        elif action.is_played or not feature_called(sheet, action.name):
            deed = deed_of(action.changed(makes=()), sheet)
            who.deeds[_unused(action.name, who)] = deed
    return cantrips


def _deeds_of_features(sheet: OwnSheet, own: dict[str, Feature]) -> dict[str, Deed]:
    """Where the sheet says how often a feature can be used, that holds over our own count."""
    deeds = {name: deed for row in own.values() for name, deed in deeds_of(row)}
    for action in (each for each in sheet.actions if each.uses and not each.is_played):
        row = feature_called(sheet, action.name)
        limited = [(name, deed) for name, deed in row.deeds.items() if deed.uses] if row else []
        for counter in {deed.pool or name for name, deed in limited}:
            for name, deed in deeds.items():
                if (deed.pool or name) == counter:
                    terms = {
                        "uses": str(action.uses),
                        "short": "all" if action.short else deed.short,
                    }
                    deeds[name] = deed.model_copy(update=terms)
    return deeds


def unplayed(sheet: OwnSheet) -> dict[str, list[str]]:
    """Name what goes to the GM, whole or in part, and what is only listed."""
    is_a_creature = bool(sheet.name)
    who = (
        creature_profile(sheet)
        if is_a_creature
        else character_profile(sheet, Making("fighter", "", 0))
    )
    spells = (name.rstrip(" 123456789") for name in (*who.prepared, *who.innate))
    rulings = [
        name
        for name in spells
        if name in who.strange_spells or (name in spell_rows() and spell_rows()[name].ruling)
    ]
    unknown = (
        name.lower()
        for name in sheet.features
        if not (trait_called(name) if is_a_creature else feature_called(sheet, name))
    )
    return {
        "rulings": list(
            dict.fromkeys([*(k for k, deed in who.deeds.items() if deed.ruling), *rulings])
        ),
        "partly": [name for name, deed in who.deeds.items() if deed.leaves],
        "listed": [name for name in unknown if name not in who.deeds],
    }
