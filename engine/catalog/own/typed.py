"""An own character's numbers as a form shows them, and as they are typed back to correct it."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError

from engine.base.refusals import Refusal
from engine.base.text import fold, matches, tidy
from engine.base.units import feet_from_metres
from engine.catalog.own.sheets import (
    ABILITIES,
    DAMAGE_KINDS,
    NONMAGICAL,
    ConditionWord,
    Gait,
    OwnAction,
    OwnSheet,
    OwnSpell,
    Sense,
    SizeWord,
    word,
)
from engine.catalog.own.typed_attacks import attack_line, read_attack
from engine.catalog.saved_numbers import bonus_name, read_bonuses

_NOTHING = ("none", "no", "-", "nothing")
_DISTANCE = r"([0-9]{1,3}(?:\.[0-9])?) ?(m\b)?"
_DEFENCES = {"resists": "resist", "immune": "immun", "vulnerable": "vulnerab"}
_TIMES = {"bonus": "bonus action", "reaction": "reaction", "free": "no action"}
_USUAL_DARKVISION = 60
Changes = dict[str, Any]


class Typed(NamedTuple):
    title: str
    example: str
    write: Callable[[OwnSheet], str]
    read: Callable[[str, OwnSheet], Changes]  # it raises ValueError for what it cannot read
    long: bool = False  # too long to tell the table both its values


def _parts(text: str, between: str = ",;\n") -> list[str]:
    """Split a list, but not within brackets."""
    found = re.findall(rf"(?:\([^()]*\)|[^{between}])+", text)
    return [part for part in map(tidy, found) if part.strip(". ")]


def _number(text: str) -> int:
    """Read “16”, “+3”, “AC 16” or “16 (chain mail)”."""
    found = re.fullmatch(r"[a-z :]*([-+]? ?[0-9]{1,4})(?: ?[a-z(][^0-9]*)?", fold(text) or "0")
    if found is None:
        raise ValueError(text)
    return int(found[1].replace(" ", ""))


def _total(field: str, title: str, example: str, *, signed: bool = False) -> Typed:
    def write(sheet: OwnSheet) -> str:
        value = getattr(sheet, field)
        return (f"{value:+}" if value is not None else "") if signed else str(value or "")

    def read(text: str, sheet: OwnSheet) -> Changes:
        return {field: None if signed and not text else _number(text)}

    return Typed(title, example, write, read)


def _write_classes(sheet: OwnSheet) -> str:
    classes = " / ".join(f"{name} {level or ''}".strip() for name, level in sheet.classes.items())
    return classes or str(sheet.level or "")


def read_classes(text: str) -> Changes:
    """Read “Fighter 3 / Wizard 2”, “level 5 rogue”, “3rd-level bard”, or a level by itself."""
    classes, total = {}, 0
    plain = re.sub(r"(?i)\([^()]*\)|(?<=[0-9])(st|nd|rd|th)\b|-?\b(level|lvl|lv)\b\.?", " ", text)
    parts = _parts(re.sub(r"(?<=[0-9]) +(?=[^\W\d]+ +[0-9])", "/", plain), ",;\n/&+|")
    numbers = [part for part in parts if part.isdecimal()]
    if numbers and len(parts) == 2 * len(numbers):
        names = [part for part in parts if part not in numbers]
        parts = [f"{name} {number}" for name, number in zip(names, numbers, strict=True)]
    for part in parts:
        levels = re.findall(r"[0-9]+", part)
        if len(levels) > 1:
            raise ValueError(text)
        level = int(levels[0]) if levels else 0
        total += level
        if name := word(re.sub(r"[0-9]+", " ", part)).strip(" -"):
            classes[name] = level
    return {"classes": classes, "level": total}


def _read_classes(text: str, sheet: OwnSheet) -> Changes:
    changes = read_classes(text)
    if not changes["classes"] and len(sheet.classes) == 1:
        changes["classes"] = dict.fromkeys(sheet.classes, changes["level"])
    return changes


def _distances(measured: Mapping[Any, int]) -> str:
    return ", ".join(f"{name} {feet} ft" if feet else name for name, feet in measured.items())


def _feet(text: str) -> int | None:
    found = re.search(_DISTANCE, text)
    if found is None:
        return None
    return round(feet_from_metres(float(found[1])) if found[2] else float(found[1]))


def read_speeds(text: str) -> dict[str, int]:
    speeds: dict[str, int] = {}
    for part in _parts(re.sub(r"(?<=\)) (?=[0-9])", ", ", text.lower())):
        if (feet := _feet(part)) is None:
            raise ValueError(part)
        speeds.setdefault(next((gait for gait in get_args(Gait) if gait in part), "walk"), feet)
    return speeds


def read_senses(text: str) -> dict[str, int]:
    """Whatever is no sense of ours, such as passive Perception, is passed over."""
    senses: dict[str, int] = {}
    names = "|".join(sense.replace("-", ".?") for sense in get_args(Sense))
    for found in re.finditer(rf"({names})[ :(]*(?:vision ?)?([0-9][^,;a-z]*m?\b)?", text.lower()):
        sense = "low-light" if found[1].startswith("low") else found[1]
        feet = 0 if sense == "low-light" else _feet(found[2] or "") or _USUAL_DARKVISION
        senses[sense] = max(feet, senses.get(sense, 0))
    return senses


def _read_senses(text: str, sheet: OwnSheet) -> Changes:
    if text and fold(text) != "normal" and not read_senses(text):
        raise ValueError(text)
    return {"senses": read_senses(text)}


def _read_size(text: str, sheet: OwnSheet) -> Changes:
    (size,) = matches(fold(text).replace("standard", "medium") or "medium", get_args(SizeWord))
    return {"size": size}


def _read_abilities(text: str, sheet: OwnSheet) -> Changes:
    text = re.sub(r"\([^()]*\)", " ", text)
    if len(bare := re.split(r"[\s,;/]+", text.strip())) == len(ABILITIES) and bare[0].isdecimal():
        return {"abilities": dict(zip(ABILITIES, map(int, bare), strict=True))}
    if re.search(r"[-+] ?[0-9]", text):
        # A modifier is not a score, and there is no telling which score was meant.
        raise ValueError(text)
    return {"abilities": {**sheet.abilities, **read_bonuses(text)}}


def _write_bonuses(bonuses: Mapping[str, int]) -> str:
    return ", ".join(f"{name.capitalize()} {total:+}" for name, total in bonuses.items())


def _read_saves(text: str, sheet: OwnSheet) -> Changes:
    saves = {name.removesuffix(" save"): total for name, total in read_bonuses(text).items()}
    if sheet.system == "5e" and not saves.keys() <= set(ABILITIES):
        raise ValueError(text)
    return {"saves": saves}


def _write_defences(sheet: OwnSheet) -> str:
    lists = ((name, ", ".join(getattr(sheet, name))) for name in _DEFENCES)
    return "; ".join(f"{name} {kinds}" for name, kinds in lists if kinds)


def read_kinds(text: str) -> list[str]:
    """Find the kinds of damage and the conditions that a list names."""
    names, found = (*DAMAGE_KINDS, *get_args(ConditionWord), "exhaustion"), []
    for group in text.lower().split(";"):
        plain = re.search(r"from non-?magic|non-?magical (?:attack|weapon)", group)
        for marked, name in re.findall(rf"({NONMAGICAL})?\b({'|'.join(names)})\b", group):
            physical = name in ("bludgeoning", "piercing", "slashing")
            found.append(NONMAGICAL + name if (marked or plain) and physical else name)
    return list(dict.fromkeys(found))


def read_defences(text: str) -> Changes:
    """Read “resists fire, cold; immune poison”, or “Resistances - Fire”."""
    heads = "|".join(_DEFENCES.values())
    lists = dict(re.findall(rf"(?s)({heads})(.*?)(?={heads}|$)", text.lower()))
    return {field: read_kinds(lists.get(head, "")) for field, head in _DEFENCES.items()}


def _read_defences(text: str, sheet: OwnSheet) -> Changes:
    if text and not any(read_defences(text).values()):
        raise ValueError(text)
    return read_defences(text)


def _is_an_attack(action: OwnAction) -> bool:
    return bool(action.damage)


def _unchanged(
    lines: Iterable[str], old: Mapping[str, Any], read: Callable[[str], Any]
) -> list[Any]:
    """A line that is as it was shown keeps whatever the line could not show."""
    return list({(row := old.get(line) or read(line)).name.lower(): row for line in lines}.values())


def _read_attacks(text: str, sheet: OwnSheet) -> Changes:
    old = {attack_line(action): action for action in filter(_is_an_attack, sheet.actions)}
    attacks = _unchanged(_parts(text, ";\n"), old, read_attack)
    return {"actions": [*attacks, *(a for a in sheet.actions if not _is_an_attack(a))]}


def _use_line(action: OwnAction) -> str:
    uses = f"{action.uses}/{'short' if action.short else 'long'} rest" if action.uses else "at will"
    return f"{action.name}: {', '.join(filter(None, [uses, _TIMES.get(action.time or '')]))}"


def _read_use(line: str) -> OwnAction:
    found = re.fullmatch(r"(.+?)[ :,(x×]+(?:([0-9]{1,3})\b|at will)(.*)", line, re.IGNORECASE)
    if found is None:
        raise ValueError(line)
    rest = found[3].lower()
    fields = {
        "name": word(found[1]),
        "uses": int(found[2] or 0),
        "short": bool(re.search(r"short|\bsr\b", rest)),
        "time": next((time for time, said in _TIMES.items() if said in rest), None),
    }
    return OwnAction.model_validate(fields)


def _write_uses(sheet: OwnSheet) -> str:
    return "\n".join(_use_line(each) for each in sheet.actions if not _is_an_attack(each))


def _read_uses(text: str, sheet: OwnSheet) -> Changes:
    old = {_use_line(action): action for action in sheet.actions if not _is_an_attack(action)}
    uses = _unchanged(_parts(text, ";\n"), old, _read_use)
    return {"actions": [*filter(_is_an_attack, sheet.actions), *uses]}


def _spell_line(spell: OwnSpell) -> str:
    notes = {
        f"level {spell.level}" if spell.level else "cantrip": spell.level is not None,
        f"{spell.free}/day": spell.free,
        "at will": spell.at_will,
        "no slots": spell.no_slots,
    }
    said = ", ".join(note for note, applies in notes.items() if applies)
    return f"{spell.name} ({said})" if said else spell.name


def _read_spell(line: str) -> OwnSpell:
    name, _, notes = line.partition("(")
    notes = notes.lower()
    free = re.search(r"([0-9]+) ?/ ?(?:day|l)", notes)
    level = re.search(r"(?<![0-9])[0-9](?![0-9]| ?/)", notes)
    return OwnSpell(
        name=word(name),
        level=0 if "cantrip" in notes else int(level[0]) if level else None,
        free=int(free[1]) if free else 0,
        at_will="at will" in notes,
        no_slots="no slots" in notes,
    )


def _read_spells(text: str, sheet: OwnSheet) -> Changes:
    old = {_spell_line(spell): spell for spell in sheet.spells}
    return {"spells": _unchanged(_parts(text), old, _read_spell)}


def _write_slots(sheet: OwnSheet) -> str:
    pact = f"pact: {sheet.pact[1]} of level {sheet.pact[0]}" if sheet.pact else ""
    return "; ".join(filter(None, [", ".join(map(str, sheet.slots)), pact]))


def _read_slots(text: str, sheet: OwnSheet) -> Changes:
    usual, _, pact = text.lower().partition("pact")
    count, level = map(int, re.findall("[0-9]+", pact)) if pact else (0, 0)
    if re.search("[a-z]", usual):
        raise ValueError(text)
    return {
        "slots": list(map(int, re.findall("[0-9]+", usual))),
        "pact": (level, count) if pact else None,
    }


def _read_casting(text: str, sheet: OwnSheet) -> Changes:
    (ability,) = matches(text, ABILITIES) if text else (None,)
    return {"casts_with": ability}


# By the name of the option that takes each.
FIELDS: dict[str, Typed] = {
    "classes": Typed("class and level", "Fighter 5", _write_classes, _read_classes),
    "armour": _total("armour", "armour class", "16"),
    "hp": _total("health", "hit points", "44"),
    "speed": Typed(
        "speed",
        "30 ft, fly 50 ft",
        lambda sheet: _distances(sheet.speeds).replace("walk ", ""),
        lambda text, sheet: {"speeds": read_speeds(text)},
    ),
    "senses": Typed("senses", "darkvision 60 ft", lambda s: _distances(s.senses), _read_senses),
    "abilities": Typed(
        "abilities",
        "Str 16, Dex 12, Con 14, Int 10, Wis 13, Cha 8",
        lambda sheet: ", ".join(f"{k[:3].title()} {v}" for k, v in sheet.abilities.items()),
        _read_abilities,
    ),
    "saves": Typed("saves", "Str +6, Con +5", lambda s: _write_bonuses(s.saves), _read_saves),
    "skills": Typed(
        "skills",
        "Athletics +6, perception +4",
        lambda sheet: _write_bonuses(sheet.skills),
        lambda text, sheet: {
            "skills": {word(bonus_name(k)): v for k, v in read_bonuses(text).items()}
        },
        long=True,
    ),
    "initiative": _total("initiative", "initiative", "+2", signed=True),
    "size": Typed("size", "medium", lambda sheet: sheet.size or "", _read_size),
    "attacks": Typed(
        "attacks",
        "Axe: +5, 1d12+3 slashing; Bow: +4, 1d8+2 piercing, range 150/600 ft",
        lambda sheet: "\n".join(map(attack_line, filter(_is_an_attack, sheet.actions))),
        _read_attacks,
        long=True,
    ),
    "extra_attacks": _total("extra_attacks", "extra attacks", "1"),
    "uses": Typed(
        "limited uses", "Rage: 3/long rest, bonus action", _write_uses, _read_uses, long=True
    ),
    "features": Typed(
        "features",
        "Sneak attack, cunning action",
        lambda sheet: ", ".join(sheet.features),
        lambda text, sheet: {"features": list(dict.fromkeys(map(word, _parts(text))))},
        long=True,
    ),
    "defences": Typed("defences", "resists fire; immune poison", _write_defences, _read_defences),
    "spells": Typed(
        "spells",
        "Fire bolt, shield, toll the dead (cantrip), misty step (1/day)",
        lambda sheet: ", ".join(map(_spell_line, sheet.spells)),
        _read_spells,
        long=True,
    ),
    "slots": Typed("spell slots", "4, 3, 2; pact: 2 of level 3", _write_slots, _read_slots),
    "spell_dc": _total("spell_dc", "spell save DC", "14"),
    "spell_attack": _total("spell_attack", "spell attack", "+6", signed=True),
    "casts_with": Typed(
        "spellcasting ability", "Wisdom", lambda s: s.casts_with or "", _read_casting
    ),
}


def written(sheet: OwnSheet) -> dict[str, str]:
    return {name: field.write(sheet) for name, field in FIELDS.items()}


def corrected(sheet: OwnSheet, typed: Mapping[str, str]) -> OwnSheet:
    """A blank leaves its field as it is, and “none” clears it."""
    for name, field in FIELDS.items():
        text = typed.get(name, "").replace("\r", "\n").replace("−", "-").strip()
        if not text or text.split() == field.write(sheet).split():
            continue
        try:
            sheet = sheet.changed(**field.read("" if fold(text) in _NOTHING else text, sheet))
        except (ValueError, ValidationError):
            raise Refusal(
                "bad_answer", typed=text, option=field.title, example=field.example
            ) from None
    return sheet


def differences(before: OwnSheet, after: OwnSheet) -> list[str]:
    """Say what has changed, with both values where they are short."""
    old, new = written(before), written(after)
    return [
        field.title
        if field.long
        else f"{field.title} {old[name] or 'none'} → {new[name] or 'none'}"
        for name, field in FIELDS.items()
        if old[name] != new[name]
    ]
