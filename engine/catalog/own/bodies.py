"""What the world needs to know of an own character or creature, under any rules."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache

from engine.base.dice.averages import average
from engine.base.units import metres_from_feet
from engine.catalog.bestiary import Species, Tactic, Tag
from engine.catalog.builds import Build
from engine.catalog.effects import Damage
from engine.catalog.fields import DICE
from engine.catalog.own.sheets import Gait, OwnAction, OwnSheet, Sense, SizeWord
from engine.catalog.powers import Power
from engine.catalog.saved_numbers import MOST_ATTACKS, MOST_BONUSES, SavedAttack, bonus_name
from engine.catalog.tables import Ancestry, SizeName, sizes

SIZES: dict[SizeWord, SizeName] = {
    "tiny": "tiny", "small": "small", "medium": "standard", "large": "large", "huge": "huge",
    "gargantuan": "enormous",
}  # fmt: skip
USUAL_SPEED, _FLOUNDER, _BESIDE = 30, 5, 5  # feet
_FARTHEST_SENSE, _MOST_TERMS = 36, 6
_HALF_SPEED: tuple[Gait, ...] = ("swim", "climb")
_HIGHEST_LEVEL = 10  # of a creature under our own rules
_ICONS = {
    "aberration": "ooze", "beast": "beast", "celestial": "spirit", "construct": "construct",
    "dragon": "dragon", "elemental": "spirit", "fey": "goblin", "fiend": "goblin", "giant": "giant",
    "humanoid": "person", "monstrosity": "beast", "ooze": "ooze", "plant": "fungus",
    "undead": "undead",
}  # fmt: skip


def speed_of(speeds: Mapping[Gait, int]) -> float:
    """In metres. A creature that only swims is given a flounder, or it could not move at all."""
    swims = _FLOUNDER if speeds.get("swim") else 0
    return metres_from_feet(max(speeds.get("walk", 0), speeds.get("fly", 0), swims))


def grants_of(speeds: Mapping[Gait, int], senses: Mapping[Sense, int]) -> dict[str, int]:
    """Turn speeds and senses in feet into the stats of assets/stats.yaml."""
    grants = {}
    if farthest := max((feet for sense, feet in senses.items() if sense != "low-light"), default=0):
        grants["darkvision"] = min(round(metres_from_feet(farthest)), _FARTHEST_SENSE)
    if "low-light" in senses:
        grants["low_light"] = 1
    if speeds.get("fly"):
        grants["flies"] = 1
    if speeds.get("swim"):
        grants["aquatic"] = 1
    for gait in _HALF_SPEED:
        if feet := speeds.get(gait):
            # Any creature swims and climbs at half its speed, and this is what it has besides.
            grants[f"{gait}_speed"] = max(round(metres_from_feet(feet) - speed_of(speeds) // 2), 1)
    return grants


def speeds_of(sheet: OwnSheet) -> dict[Gait, int]:
    return sheet.speeds or {"walk": USUAL_SPEED}


@lru_cache(maxsize=512)
def ancestry_of(sheet: OwnSheet) -> Ancestry:
    size = SIZES[sheet.size or "medium"]
    return Ancestry(
        id="",
        name=(sheet.ancestry or "").lower(),
        size=size,
        speed=round(speed_of(speeds_of(sheet))),
        kg=sizes()[size].kg,
        abilities={},
        grants=grants_of(speeds_of(sheet), sheet.senses),
    )


@lru_cache(maxsize=512)
def species_of(sheet: OwnSheet) -> Species:
    kind, body = sheet.type or "humanoid", ancestry_of(sheet)
    tags: dict[Tag, object] = {
        "speaks": sheet.speaks,
        "hands": kind in ("humanoid", "giant", "fey", "fiend", "celestial"),
        "undead": kind == "undead",
        "mindless": kind != "beast" and sheet.abilities.get("intelligence", 10) <= 3,
    }
    tactic: Tactic = "brute"
    if sheet.attacks and not any(attack.reach for attack in sheet.attacks):
        tactic = "archer"
    return Species(
        id="",
        name=sheet.noun or "creature",
        level=min(max(math.ceil(sheet.challenge), 1), _HIGHEST_LEVEL),
        number="1",
        icon=_ICONS[kind],
        size=body.size,
        health=max(sheet.health, 1),
        armour=sheet.armour,
        speed=speed_of(speeds_of(sheet)),
        morale=12 if kind in ("undead", "construct", "ooze") or sheet.legendary_actions else 9,
        tactic=tactic,
        attacks=tuple(_plain_power(attack) for attack in saved_attacks(sheet) if attack.bonus),
        tags=tuple(tag for tag, holds in tags.items() if holds),
        grants=body.grants,
        temper=-3,
    )


def _plain_power(attack: SavedAttack) -> Power:
    """Our own rules roll one kind of die for a blow, so any others are taken at their average."""
    first = re.match(r"[0-9]+d[0-9]+", attack.damage)
    dice = first[0] if first and DICE.fullmatch(first[0]) else "1d4"
    rest = max(min(round(average(attack.damage) - average(dice)), 99), -99)
    damage = f"{dice}{rest:+}" if rest else dice
    wound = Damage(damage=damage, kind=attack.kind.partition(" ")[0] or None)
    return Power(name=attack.name.lower(), range=attack.range, effects=(wound,))


def saved_attacks(sheet: OwnSheet) -> tuple[SavedAttack, ...]:
    rolled = (each for each in sheet.attacks if each.damage)
    short = (each for each in rolled if sum(map(each.damage.count, "+-")) < _MOST_TERMS)
    return tuple(_saved(each, sheet) for each in short)[:MOST_ATTACKS]


def _saved(action: OwnAction, sheet: OwnSheet) -> SavedAttack:
    # One that can be swung or thrown is taken to be swung.
    feet = action.reach or action.range
    repeats = (sum(step == (action.name,) for step in each) for each in sheet.multiattack)
    return SavedAttack(
        name=action.name,
        bonus=action.bonus,
        damage=action.damage,
        kind=" and ".join(dict.fromkeys(harm.kind for harm in action.hit.harms if harm.kind)),
        range=metres_from_feet(feet) if feet > _BESIDE else 0,
        times=max(1 + sheet.extra_attacks, *repeats, 1),
    )


@lru_cache(maxsize=512)
def build_of(sheet: OwnSheet) -> Build:
    """Return what is rolled with under a GM's own rules."""
    body = ancestry_of(sheet)
    bonuses = {str(name): sheet.modifier(name) for name in sheet.abilities}
    bonuses |= {f"{name} save".lower(): total for name, total in sheet.saves.items()}
    bonuses |= {bonus_name(name): total for name, total in sheet.skills.items()}
    return Build(
        name=sheet.noun,
        health=sheet.health,
        speed=speed_of(speeds_of(sheet)),
        size=body.size,
        darkvision=body.grants.get("darkvision", 0),
        low_light="low_light" in body.grants,
        armour=sheet.armour,
        bonuses=dict(list(bonuses.items())[:MOST_BONUSES]),
        attacks=saved_attacks(sheet),
    )
