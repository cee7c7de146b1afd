"""Making a power of a deed, for one creature: its numbers filled in, and its feet made metres."""

from typing import Any, Literal

from engine.base.units import metres_from_feet
from engine.catalog.fields import read_duration
from engine.catalog.powers import Power
from engine.catalog.riders import Rider
from engine.catalog.tables import Ability, Defence
from engine.rules.fifth.deeds import Deed
from engine.rules.fifth.formulas import filled
from engine.rules.fifth.profiles import ANY_WEAPON, Profile

_BESIDE = 5  # feet
_ROLLS = ("damage", "heal", "temporary", "maximum", "hurts", "by", "braces")
_LENGTHS = ("push", "pull", "teleport", "leaps")
_FARTHEST = 300  # feet, which is beyond any sight on a map
_AREAS = {"sphere": "burst", "emanation": "burst"}
# The world's own name for what each save is, by which it knows whether cover could help.
_DEFENCES: dict[Ability, Defence] = {
    "strength": "fortitude", "dexterity": "reflex", "constitution": "fortitude",
    "intelligence": "will", "wisdom": "will", "charisma": "will",
}  # fmt: skip


class FifthPower(Power):
    family: str = ""  # the name that it shares with its other ways of use
    step: str = ""  # the name under which it fills a step of several attacks
    bonus: int = 0
    melee: bool = False
    finesse: bool = False
    advantage_if: tuple[str, ...] = ()
    ignores_cover: bool = False
    by_proxy: bool = False
    or_save: Ability | None = None
    guard: int = 0
    soaks: str = ""
    softens: bool = False
    on_hit: Literal["melee", "weapon"] | None = None
    adds: "FifthPower | None" = None  # an `on_hit` power that this attack carries
    basic: bool = False  # anybody can do it

    counter: str = ""  # under which its uses are counted
    most: int = 0
    spends: int = 1
    short: int = 0
    recharge: int = 0
    once: bool = False  # a round
    costs: int = 1  # legendary actions
    magic: bool = False  # as a weapon


def overlaid(deed: Deed, changes: Deed) -> Deed:
    return deed.model_copy(update={key: getattr(changes, key) for key in changes.model_fields_set})


def thrown_apart(name: str, deed: Deed) -> dict[str, Deed]:
    """A weapon that can be swung or thrown is two attacks."""
    if not (deed.attack is not None and deed.reach and deed.range):
        return {name: deed}
    return {
        name: deed.model_copy(update={"range": 0, "long": 0}),
        f"{'thrown' if deed.wielded else 'ranged'} {name}": deed.model_copy(update={"reach": 0}),
    }


def bind(name: str, deed: Deed, who: Profile, /, **more: Any) -> FifthPower:
    plain = deed.attack is not None and deed.time == "action" and not _is_limited(deed)
    fields = {
        "id": name,
        "name": name,
        "family": name,
        "step": ANY_WEAPON if deed.wielded or deed.in_an_attack else name,
        "about": deed.about,
        "spell": not plain,
        "knack": True,
        "weapon": bool(deed.wielded) or plain,
        "timing": deed.time,
        "actions": int(deed.time == "action"),
        "effects": deed.world,
        "riders": tuple(bound_rider(rider, who) for rider in deed.does),
        "lasts": read_duration(deed.lasts) if deed.lasts else "",
        "soaks": filled(deed.soaks, who.values),
        **deed.model_dump(include=_AS_WRITTEN),
        "lasting": deed.lasting,
        **_aim(deed),
        **_roll(deed, who),
        **_limit(name, deed, who),
    }
    if plain:
        fields["price"] = ""
    fields |= more
    if deed.then:
        # It is part of the same spell or blow, and lasts as that does.
        shared = {
            key: fields[key] for key in ("name", "knack", "concentration", "level") if key in fields
        }
        after = deed.then.model_copy(update={"lasts": deed.then.lasts or deed.lasts})
        fields["then"] = bind(name, after, who, spell=True, weapon=False, **shared)
    return FifthPower.model_construct(**fields)


_AS_WRITTEN = {
    "trigger", "halves", "spares", "targets", "times", "needs", "always", "concentration", "moves",
    "ruling", "leaves", "eager", "finesse", "advantage_if", "ignores_cover", "guard", "softens",
    "on_hit", "or_save", "by_proxy", "costs", "magic",
}  # fmt: skip


def _is_limited(deed: Deed) -> bool:
    return bool(deed.uses or deed.pool or deed.recharge)


def bound_rider(rider: Rider, who: Profile) -> Rider:
    changes: dict[str, Any] = {key: filled(getattr(rider, key), who.values) for key in _ROLLS}
    changes |= {key: metres_from_feet(min(getattr(rider, key), _FARTHEST)) for key in _LENGTHS}
    for key in ("lasts", "worse_lasts"):
        changes[key] = read_duration(text) if (text := getattr(rider, key)) else ""
    return rider.model_copy(update=changes | {"condition": rider.condition.format_map(who.values)})


def _aim(deed: Deed) -> dict[str, Any]:
    melee = bool(deed.reach) and not deed.area
    feet = deed.long or deed.range or (deed.reach if deed.reach > _BESIDE else 0)
    # A wall is a line that is put down at a distance.
    if deed.area in ("emanation", "cone") or (deed.area == "line" and not deed.lasts):
        feet = 0
    harms = deed.save or any(rider.damage for rider in deed.does)
    return {
        "aim": "foe" if deed.area and harms else deed.aim,
        "melee": melee,
        "reach": melee,
        "range": metres_from_feet(min(feet, 2 * _FARTHEST)),
        "short_range": metres_from_feet(deed.range) if deed.long else 0,
        "area": _AREAS.get(deed.area or "", deed.area),
        "size": metres_from_feet(min(deed.size, _FARTHEST)),
    }


def _roll(deed: Deed, who: Profile) -> dict[str, Any]:
    bonus = deed.attack or 0
    if deed.attack == "spell":
        bonus = who.spell_attack
    elif deed.attack == "weapon":
        trained = 0 if deed.untrained else who.proficiency
        bonus = who.modifier(deed.wielded or "strength") + trained + deed.plus
    defence = "armour" if deed.attack is not None else deed.save and _DEFENCES[deed.save]
    shot = deed.range and not deed.reach
    return {
        "bonus": bonus,
        "defence": defence,
        "save": deed.save,
        "difficulty": deed.dc or (who.difficulty(deed.dc_by) if deed.dc_by else who.spell_dc),
        "ability": deed.wielded or ("dexterity" if shot else "strength"),
    }


def _limit(name: str, deed: Deed, who: Profile) -> dict[str, Any]:
    most = 1 if deed.recharge else max(int(filled(deed.uses, who.values) or 0), bool(deed.uses))
    price = "at will"
    if deed.recharge:
        price = f"recharge {deed.recharge}–6" if deed.recharge < 6 else "recharge 6"
    elif deed.pool:
        price = f"{deed.spends} {deed.pool}"
    elif most:
        price = "1 use"
    return {
        "counter": (deed.pool or name) if most else "",
        "most": most,
        "spends": deed.spends,
        "short": most if deed.short == "all" else deed.short,
        "recharge": deed.recharge,
        "once": deed.once_a_round,
        "price": price,
        "weight": 1 if most and not deed.recharge else 0,
    }
