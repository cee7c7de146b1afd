"""Reading the creatures of 5etools, whose text is a stat block's with tags in it."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from engine.catalog.own.sheets import ABILITIES, CreatureType, Gait, OwnSheet, SizeWord, word
from engine.catalog.own.typed import read_kinds, read_senses
from engine.content.problems import BadFile
from engine.content.sheets.creatures import Entry, creature
from engine.content.sheets.drafting import SKILLS, Draft
from engine.content.sheets.loose import at, fraction, items, maybe, number, rows, table, text, texts

_TIMES = {
    "trait": "trait",
    "action": "action",
    "bonus": "bonus",
    "reaction": "reaction",
    "legendary": "legendary",
}
_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_FIXED = {
    "h": "Hit: ", "actSaveFail": "Failure:", "actSaveSuccess": "Success:", "hom": "Hit or Miss: ",
    "actSaveSuccessOrFail": "Failure or Success:", "actTrigger": "Trigger:",
    "actResponse": "Response:",
}  # fmt: skip
_DEEPEST = 4


def is_a_creature(document: Any) -> bool:
    return (
        isinstance(document, dict)
        and "name" in document
        and ("_copy" in document or {"ac", "hp"} <= document.keys())
    )


def read_creature(document: dict[str, Any]) -> tuple[Draft, OwnSheet]:
    draft, name = Draft("a 5etools creature"), word(text(document, "name"))
    if "_copy" in document and "hp" not in document:
        raise BadFile(
            f"{name} is only a list of changes to another creature. Paste its stat block instead."
        )
    armour = next(iter(items(document, "ac")), None)
    letter = next(iter(texts(document, "size")), "M").lower()
    kind = text(document, "type") or text(document, "type.type")
    spoken = " ".join(texts(document, "languages")).lower()
    speeds = {
        g: maybe(document, f"speed.{g}") or maybe(document, f"speed.{g}.number")
        for g in get_args(Gait)
    }
    draft.fields |= {
        "name": name,
        "size": next((size for size in get_args(SizeWord) if size[0] == letter), None),
        "type": kind.lower() if kind.lower() in get_args(CreatureType) else None,
        "armour": number(armour) or number(armour, "ac") or number(document, "ac"),
        "health": number(document, "hp.average")
        or number(document, "hp.special")
        or number(document, "hp"),
        "challenge": fraction(document, "cr.cr")
        if table(document, "cr")
        else fraction(document, "cr"),
        "abilities": {a: score for a in ABILITIES if (score := number(document, a[:3]))},
        "speeds": {gait: feet for gait, feet in speeds.items() if feet}
        or {"walk": number(document, "speed")},
        "senses": read_senses(_untagged(", ".join(texts(document, "senses")))),
        "speaks": bool(spoken) and "can't speak" not in spoken,
        "resists": read_kinds(_kinds(document, "resist")),
        "vulnerable": read_kinds(_kinds(document, "vulnerable")),
        "immune": read_kinds(f"{_kinds(document, 'immune')};{_kinds(document, 'conditionImmune')}"),
        "legendary_actions": maybe(document, "legendaryActions")
        or (3 if "legendary" in document else 0),
    }
    saves = {a: total for a in ABILITIES if (total := maybe(document, f"save.{a[:3]}")) is not None}
    skills = {k: total for k in SKILLS if (total := maybe(document, f"skill.{k}")) is not None}
    draft.keep_totals(saves, skills)
    entries = list(map(_spellcasting, rows(document, "spellcasting")))
    for key, time in _TIMES.items():
        entries += (entry for row in rows(document, key) for entry in _entries(time, row))
    return draft, creature(draft, entries)


def _kinds(document: Any, key: str) -> str:
    """A group of kinds has a note, such as “from nonmagical attacks”."""
    groups = (
        f"{', '.join(texts(group, key))} {text(group, 'note')}" for group in rows(document, key)
    )
    return ";".join([*texts(document, key), *groups])


def _untagged(tagged: str) -> str:
    for _ in range(_DEEPEST):
        tagged = _TAG.sub(_said, tagged)
    return tagged


def _said(tag: re.Match[str]) -> str:
    kind, parts = tag[1], tag[2].split("|")
    if kind in ("atk", "atkr"):
        ways = [word for letter, word in (("m", "Melee"), ("r", "Ranged")) if letter in tag[2]]
        return f"{' or '.join(ways)} {'Spell' if 's' in tag[2] else 'Weapon'} Attack:"
    if kind == "hit":
        return f"{number(tag[2]):+}"
    if kind == "actSave":
        return f"{next((a.title() for a in ABILITIES if a[:3] == tag[2]), '')} Saving Throw:"
    if kind == "actSaveFail" and tag[2]:
        return f"Failure number {tag[2]}:"
    worded = {"dc": f"DC {parts[0]}", "recharge": f"(Recharge {parts[0] or 6})"}
    return (
        _FIXED.get(kind)
        or worded.get(kind)
        or (parts[2] if len(parts) > 2 and parts[2] else parts[0])
    )


def _entries(time: str, row: dict[str, Any]) -> Iterator[Entry]:
    """A list within an entry holds entries of its own, such as a dragon's breaths."""
    yield Entry(time, _untagged(text(row, "name")), _untagged(" ".join(texts(row, "entries"))))
    for part in rows(row, "entries") if time != "trait" else ():
        for each in (
            each
            for each in rows(part, "items")
            if text(each, "name").lower().rstrip(".").endswith("breath")
        ):
            said = " ".join([text(each, "entry"), *texts(each, "entries")])
            yield Entry(time, text(each, "name"), _untagged(said))


def _spellcasting(row: dict[str, Any]) -> Entry:
    def listed(spells: Any) -> str:
        return ", ".join(text(each) or text(each, "entry") for each in items(spells))

    lists = [f"At will: {listed(row['will'])}"] if at(row, "will") else []
    for period in ("daily", "rest", "restLong"):
        lists += [
            f"{uses[:1]}/day: {listed(spells)}" for uses, spells in table(row, period).items()
        ]
    for level, each in table(row, "spells").items():
        head = "Cantrips" if level == "0" else f"{level}th level ({number(each, 'slots')} slots)"
        lists.append(f"{head}: {listed(at(each, 'spells'))}")
    header, name = " ".join(texts(row, "headerEntries")), _untagged(text(row, "name"))
    if "spellcasting" not in name.lower():
        # It is one spell with a time of its own, as “Misty Step (3/Day)” is.
        return Entry(_TIMES.get(text(row, "displayAs"), "trait"), name, _untagged(header))
    return Entry("trait", name, _untagged(" ".join([header, *lists])))
