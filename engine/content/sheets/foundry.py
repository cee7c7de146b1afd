"""Reading a Foundry actor, of the old layout or the new: a character or a creature."""

import html
import re
from typing import Any, get_args

from engine.catalog.own.sheets import (
    ABILITIES,
    DAMAGE_KINDS,
    NONMAGICAL,
    PHYSICAL,
    CreatureType,
    Gait,
    OwnSheet,
    word,
)
from engine.catalog.own.typed import read_kinds
from engine.content.problems import BadFile
from engine.content.remarks import joined
from engine.content.sheets.action_text import read_action
from engine.content.sheets.creatures import LONGEST_ENTRY, Entry, creature, straight
from engine.content.sheets.drafting import SKILLS, Draft, Reading
from engine.content.sheets.foundry_actor import Actor, Row, own
from engine.content.sheets.loose import at, fraction, maybe, number, rows, table, text, texts
from engine.content.sheets.progression import by_class, pact_for, slots_for

_SKILL_KEYS = (
    "acr", "ani", "arc", "ath", "dec", "his", "ins", "itm", "inv", "med", "nat", "prc", "prf",
    "per",
    "rel", "slt", "ste", "sur",
)  # fmt: skip
_SIZES = {
    "tiny": "tiny",
    "sm": "small",
    "med": "medium",
    "lg": "large",
    "huge": "huge",
    "grg": "gargantuan",
}
_DIVISORS = {"full": 1, "half": 2, "artificer": 2, "third": 3}
_SENSES = ("darkvision", "blindsight", "tremorsense", "truesight")
# These know their spells, whatever an old export says of what they have prepared.
_KNOW_THEIR_SPELLS = {"bard", "ranger", "sorcerer", "warlock", "fighter", "rogue"}
_AREAS = {"cone": "cone", "line": "line", "cube": "cube", "square": "cube", "radius": "emanation"}


def is_an_actor(document: Any) -> bool:
    return isinstance(at(document, "items"), list) and bool(own(document)) and "type" in document


def _head(document: Row) -> tuple[Draft, Actor]:
    """Read what a character and a creature have alike."""
    actor, draft = Actor(document), Draft("a Foundry actor")
    system = text(document, "_stats.systemId") or text(document, "flags.exportSource.system")
    if system not in ("", "dnd5e") or maybe(actor.system, "abilities.str.value") is None:
        raise BadFile(
            "That Foundry actor is not for fifth edition. For Pathfinder or Shadowdark, upload the "
            "JSON "
            "from Pathbuilder or Shadowdarklings. For any other game, type its numbers in."
        )
    ability = actor.spell_ability()
    casting = actor.modifier(ability) + actor.proficiency
    draft.fields |= {
        "size": _SIZES.get(text(actor.system, "traits.size")),
        "abilities": {
            a: n for a in ABILITIES if (n := number(actor.system, f"abilities.{a[:3]}.value"))
        },
        "armour": actor.armour(),
        "health": actor.health(),
        "speeds": {
            gait: feet for gait in get_args(Gait) if (feet := actor.distance("movement", gait))
        },
        "senses": {sense: feet for sense in _SENSES if (feet := actor.distance("senses", sense))},
        "initiative": actor.modifier("dex")
        + actor.sum("attributes.init.bonus")
        + (5 if at(document, "flags.dnd5e.initiativeAlert") else 0),
        "resists": _kinds(actor, "dr"),
        "vulnerable": _kinds(actor, "dv"),
        "immune": [*_kinds(actor, "di"), *_kinds(actor, "ci")],
    }
    if ability and actor.of_type("spell"):
        draft.fields |= {
            "casts_with": next((name for name in ABILITIES if name[:3] == ability), None),
            "spell_dc": 8 + casting + actor.sum("bonuses.spell.dc"),
            "spell_attack": casting + actor.sum("bonuses.rsak.attack"),
        }
    skills = {
        name: actor.modifier(text(actor.system, f"skills.{key}.ability") or SKILLS[name])
        + actor.trained(actor.system, f"skills.{key}.value")
        + actor.sum(
            f"skills.{key}.bonuses.check", "bonuses.abilities.check", "bonuses.abilities.skill"
        )
        for name, key in zip(SKILLS, _SKILL_KEYS, strict=True)
    }
    draft.keep_totals(actor.saves(), skills)
    _slots(draft, actor)
    _spells(draft, actor)
    return draft, actor


def _kinds(actor: Actor, key: str) -> list[str]:
    listed = texts(actor.system, f"traits.{key}.value")
    kinds = read_kinds(", ".join(listed))
    if "mgc" in texts(actor.system, f"traits.{key}.bypasses"):
        kinds = [NONMAGICAL + kind if kind in PHYSICAL else kind for kind in kinds]
    return kinds + [NONMAGICAL + kind for kind in PHYSICAL if "physical" in listed]


def _slots(draft: Draft, actor: Actor) -> None:
    casters, pact = [], 0
    for each in actor.classes:
        key, level = text(own(each), "identifier"), number(own(each), "levels")
        sources = (
            each,
            *(s for s in actor.of_type("subclass") if text(own(s), "classIdentifier") == key),
        )
        ways = {
            text(own(s), "spellcasting.progression") or text(own(s), "spellcasting")
            for s in sources
        }
        casters += [(level, _DIVISORS[way]) for way in ways if way in _DIVISORS][:1]
        pact += level * ("pact" in ways)
    if npc_level := number(actor.system, "details.spellLevel") or number(
        actor.system, "attributes.spell.level"
    ):
        casters.append((npc_level, 1))
    slots = [*slots_for(casters), *[0] * 9][:9]
    for level in range(1, 10):
        stored = table(actor.system, f"spells.spell{level}")
        slots[level - 1] = (
            number(stored, "override")
            or number(stored, "max")
            or max(slots[level - 1], number(stored, "value"))
        )
    while slots and not slots[-1]:
        slots.pop()
    draft.fields |= {"slots": slots, "pact": pact_for(pact)}


def _spells(draft: Draft, actor: Actor) -> None:
    classes = {text(each, "name").lower() for each in actor.classes}
    unprepared = []
    for item in actor.of_type("spell"):
        data, level = own(item), number(own(item), "level")
        method = text(data, "method") or text(data, "preparation.mode")
        ready = (
            data.get("prepared")
            or at(data, "preparation.prepared")
            or classes <= _KNOW_THEIR_SPELLS
        )
        free = actor.uses(item)["uses"]
        if level and method in ("spell", "prepared", "ritual") and not (ready or free):
            unprepared.append(word(text(item, "name")))
        else:
            innate = method in ("innate", "atwill") and bool(level)
            draft.add_spell(
                text(item, "name"),
                level=level,
                free=free,
                at_will=innate and not free,
                no_slots=innate,
            )
    if unprepared:
        draft.report.dropped.append(f"Spells that are not prepared: {joined(unprepared)}.")


def read_character(document: Row) -> Reading:
    draft, actor = _head(document)
    classes = {word(text(each, "name")): number(own(each), "levels") for each in actor.classes}
    classes.pop("", None)
    race = next(
        (text(each, "name") for each in actor.of_type("race")), text(actor.system, "details.race")
    )
    draft.fields |= {
        "classes": classes,
        "level": actor.level,
        "ancestry": word(" ".join(reversed(race.split(", ")))),
        "extra_attacks": by_class(classes)["extra_attacks"],
    }
    for item in sorted(actor.of_type("weapon"), key=lambda item: not at(own(item), "equipped")):
        if (attack := actor.attack(item)) and any(
            h["damage"] != "0" for h in attack["hit"]["harms"]
        ):
            draft.add_action(text(item, "name"), **attack)
    for item in actor.of_type("feat"):
        draft.add_feature(text(item, "name"))
        if (terms := actor.uses(item))["uses"]:
            draft.add_action(text(item, "name"), **terms)
    if "extra attack" in draft.features:
        draft.fields["extra_attacks"] = draft.fields["extra_attacks"] or 1
    return draft.character("foundry", text(document, "name"))


def read_creature(document: Row) -> tuple[Draft, OwnSheet]:
    draft, actor = _head(document)
    kind = (text(actor.system, "details.type.value") or text(actor.system, "details.type")).lower()
    draft.fields |= {
        "name": word(text(document, "name")),
        "type": next((each for each in get_args(CreatureType) if each in kind), None),
        "challenge": fraction(actor.system, "details.cr"),
        "speaks": bool(texts(actor.system, "traits.languages.value")),
        "legendary_actions": number(actor.system, "resources.legact.max"),
    }
    entries = [_entry(actor, item) for item in actor.of_type("weapon", "feat")]
    return draft, creature(draft, [entry for entry in entries if entry])


def _entry(actor: Actor, item: Row) -> Entry | None:
    """Write an item as a stat block would. Its text may be nothing but macros for its figures."""
    data, terms = own(item), actor.uses(item)
    first = next(iter(rows(data, "activities")), {})
    time = text(data, "activation.type") or text(first, "activation.type")
    name = text(item, "name")
    if time in ("lair", "mythic") or name.lower() in ("legendary actions", "lair actions"):
        return None
    costs = number(data, "activation.cost") or number(first, "activation.value")
    notes = {
        f"Recharge {terms['recharge']}": terms["recharge"],
        f"{terms['uses']}/Day": terms["uses"],
        f"Costs {costs} Actions": time == "legendary" and costs > 1,
    }
    name += "".join(f" ({note})" for note, applies in notes.items() if applies)
    figures, said = _figures(actor, item), _described(actor, item)
    read = read_action(straight(said))[0]
    save = read.get("save")
    says_less = not save or ("Failure" in figures and not save["failure"]["harms"])
    if figures and says_less and "bonus" not in read:
        # The figures stand in for the text, whose rest is then reported as not read.
        said = f"{figures} There is more." if said else figures
    is_an_action = time in ("action", "bonus", "reaction", "legendary") and "trait" not in texts(
        data, "properties"
    )
    return Entry(time if is_an_action else "trait", name, said)


def _harms_text(harms: list[Row]) -> str:
    return " plus ".join(f"{harm['damage']} {harm['kind'] or ''} damage" for harm in harms)


def _attack_text(attack: Row) -> str:
    ways = " or ".join(
        word for word, key in (("Melee", "reach"), ("Ranged", "range")) if attack.get(key)
    )
    far = f"range {attack.get('range')}/{attack.get('long')} ft" if attack.get("range") else ""
    return f"{ways} Attack Roll: {attack['bonus']:+}, reach {attack['reach']} ft {far}"


def _dc(actor: Actor, saving: Row) -> int:
    way = text(saving, "save.dc.calculation") or text(saving, "save.scaling")
    if way in ("", "flat"):
        return number(saving, "save.dc") or actor.total(at(saving, "save.dc.formula")) or 0
    return (
        8
        + actor.proficiency
        + actor.modifier(actor.spell_ability() if way.startswith("spell") else way)
    )


def _saving(actor: Actor, item: Row) -> Row:
    return actor.activity(item, "save") or (own(item) if text(own(item), "save.ability") else {})


def _area_text(saving: Row) -> str:
    shape = text(saving, "target.template.type") or text(saving, "target.type")
    size = number(saving, "target.template.size") or number(saving, "target.value")
    within = (
        f" within {number(saving, 'range.value')} feet" if number(saving, "range.value") else ""
    )
    if shape in ("sphere", "cylinder"):
        return f"each creature in a {size}-foot-radius Sphere{within}"
    return (
        f"each creature in a {size}-foot {_AREAS[shape]}"
        if shape in _AREAS
        else f"one creature{within}"
    )


def _figures(actor: Actor, item: Row) -> str:
    if attack := actor.attack(item):
        return f"{_attack_text(attack)}. Hit: {_harms_text(attack['hit']['harms'])}."
    saving = _saving(actor, item)
    ability = next((a for a in ABILITIES if a[:3] in texts(saving, "save.ability")), None)
    if ability is None:
        return ""
    said = f"{ability.title()} Saving Throw: DC {_dc(actor, saving)}, {_area_text(saving)}."
    if harms := actor.harms(item, saving, 0):
        said += f" Failure: {_harms_text(harms)}."
    return said + (
        " Success: Half damage." if harms and text(saving, "damage.onSave") == "half" else ""
    )


def _described(actor: Actor, item: Row) -> str:
    said = html.unescape(
        re.sub(r"<[^<>]*>", " ", text(own(item), "description.value")[: 4 * LONGEST_ENTRY])
    )
    said = re.sub(
        r"\[\[(.{1,200}?)\]\](?:\{([^{}]*)\})?", lambda m: m[2] or _macro(actor, item, m[1]), said
    )
    said = re.sub(
        r"[&@]\w+\[([^\]]*)\](?:\{([^{}]*)\})?",
        lambda m: m[2] or re.sub(r"\w+=\S+", "", m[1]),
        said,
    )
    return re.sub(r" ([.,:])", r"\1", " ".join(said.split()))


def _macro(actor: Actor, item: Row, macro: str) -> str:
    kind, *words = macro.split() or [""]
    wanted = next((w.partition("=")[2] for w in words if w.startswith("activity=")), "")
    activity = table(own(item), f"activities.{wanted}") if wanted else _saving(actor, item)
    attack = actor.attack(item)
    if kind == "/attack" and attack:
        return _attack_text(attack)
    if kind == "/damage" and (
        dice := re.search(r"[0-9]+d[0-9]+(?: ?[-+] ?(?:[0-9]+|@[\w.]+))?", macro)
    ):
        harm = next((each for each in DAMAGE_KINDS if each in macro), "")
        return f"{actor.roll(dice[0], 0)} {harm}{' damage' * ('extended' in words)}"
    if kind == "/damage":
        hit = attack and not wanted
        said = _harms_text(
            attack["hit"]["harms"] if attack and hit else actor.harms(item, activity, 0)
        )
        return (
            f"{'Hit: ' * bool(hit)}{said}" if "extended" in words else said.removesuffix(" damage")
        )
    if kind == "/item":
        key = " ".join(words).lstrip(".")
        return next((text(each, "name") for each in actor.items if each.get("_id") == key), key)
    path = next(iter(words), "").lstrip("@") if kind == "lookup" else ""
    found = _dc(actor, activity) if path == "save.dc.value" else at(activity, path)
    return (
        "creature" if path == "name" else str(found) if isinstance(found, str | int) else "unread"
    )
