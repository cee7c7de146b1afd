"""Making a creature of its traits and actions, whichever kind of file they came from."""

import re
from typing import Any, NamedTuple

from engine.catalog.own.sheets import ABILITIES, DAMAGE_KINDS, OwnSheet, word
from engine.content.problems import BadFile
from engine.content.remarks import joined
from engine.content.sheets.action_text import read_action
from engine.content.sheets.drafting import Draft
from engine.content.sheets.multiattack import read_multiattack

LONGEST_ENTRY, MOST_ENTRIES = 4000, 120
_SPELL_LIST = re.compile(
    r"(?i)(?:\b(at will)|\b([0-9])/(?:day|long rest|rest)(?: each)?|\b(cantrips?)(?: \(at will\))?"
    r"|\b(?:[0-9]\w\w ?- ?)?([1-9])(?:st|nd|rd|th)[ -]level(?: \(([0-9]{1,2}) [^()]*\))?) ?:"
)
_VERSION = re.compile(r"(?i)\((?:as an? )?(?:level ([1-9]) version|([1-9])\w\w[ -]level[a-z ]*)\)")
_USUAL_LEGENDARY_ACTIONS = 3


class Entry(NamedTuple):
    time: str  # "trait", or one of an action's times
    name: str  # with any note in brackets, such as "(Recharge 5-6)"
    text: str


def straight(text: str) -> str:
    """Undo the typesetting that comes with text from a book or a web page."""
    text = re.sub("-?\u00ad[‐-]?", lambda found: "-" * (len(found[0]) > 1), text)
    text = re.sub("[‘’]", "'", re.sub("[‐‑–—−]", "-", text))
    return text.replace("ﬁ", "fi").replace("ﬂ", "fl")


def creature(draft: Draft, entries: list[Entry]) -> OwnSheet:
    """`draft` has the figures of the stat block's head."""
    name = draft.fields.get("name") or "The creature"
    for total, title in (("name", "name"), ("armour", "Armor Class"), ("health", "Hit Points")):
        if not draft.fields.get(total):
            raise BadFile(f"{name} has no {title} that I can find. Give its whole stat block.")
    if len(entries) > MOST_ENTRIES:
        raise BadFile(f"{name} has over {MOST_ENTRIES} traits and actions.")
    entries = [Entry(e.time, straight(e.name), straight(e.text[:LONGEST_ENTRY])) for e in entries]
    rest = [entry for entry in entries if not (_spellcasting(draft, entry) or _trait(draft, entry))]
    routines = [entry for entry in rest if entry.name.lower().startswith("multiattack")]
    shared: dict[str, Any] = {}
    for entry in (entry for entry in rest if entry not in routines):
        shared = _action(draft, entry, shared)
    if any(
        key in draft.features for key in ("magic weapons", "angelic weapons", "hellish weapons")
    ):
        draft.actions = {key: each.changed(magic=True) for key, each in draft.actions.items()}
    if any(action.time == "legendary" for action in draft.actions.values()):
        draft.fields.setdefault("legendary_actions", _USUAL_LEGENDARY_ACTIONS)
    for entry in routines[:1]:
        _multiattack(draft, entry)
    if draft.fields.get("challenge") is None:
        draft.report.guessed.append("It has no challenge rating, so that is 0.")
    if partly := [each.name for each in draft.actions.values() if each.partly and each.is_played]:
        draft.report.dropped.append(
            f"Read only in part, with the rest for the GM: {joined(partly)}."
        )
    if rulings := [each.name for each in draft.actions.values() if not each.is_played]:
        draft.report.dropped.append(f"Not read, and so left to the GM: {joined(rulings)}.")
    return draft.sheet()


def _bare(name: str) -> str:
    return word(re.sub(r"\([^()]*\)", " ", name))


def _trait(draft: Draft, entry: Entry) -> bool:
    if entry.time != "trait":
        return False
    name, text = entry.name.lower(), entry.text.lower()
    mends = re.search(
        r"regains ([0-9]{1,3}) hit points at the start of (?:each of )?its turn", text
    )
    if name.startswith("legendary resistance"):
        uses = re.search(r"[0-9]", name)
        draft.fields["legendary_resistance"] = int(uses[0]) if uses else _USUAL_LEGENDARY_ACTIONS
    elif name.startswith("regeneration") and mends:
        draft.fields["regenerates"] = int(mends[1])
        draft.fields["stopped_by"] = [kind for kind in DAMAGE_KINDS if kind in text][:4]
    else:
        draft.add_feature(_bare(entry.name))
    return True


def _spellcasting(draft: Draft, entry: Entry) -> bool:
    heads = list(_SPELL_LIST.finditer(entry.text))
    if "spellcasting" not in entry.name.lower() or not heads:
        return False
    opening = entry.text[: heads[0].start()].lower()
    numbers = {
        "spell_dc": re.search(r"dc ?([0-9]{1,2})", opening),
        "spell_attack": re.search(r"([-+][0-9]{1,2}) to hit", opening),
    }
    for key, found in numbers.items():
        if found:
            draft.fields.setdefault(key, int(found[1]))
    draft.fields.setdefault("casts_with", next((a for a in ABILITIES if a in opening), None))
    slots = [*draft.fields.get("slots", ()), *[0] * 9][:9]
    for head, following in zip(heads, [*heads[1:], None], strict=True):
        listed = entry.text[head.end() : following.start() if following else None]
        level = 0 if head[3] else int(head[4]) if head[4] else None
        if level and head[5]:
            slots[level - 1] = int(head[5])
        for text in re.findall(
            r"(?:\([^()]*\)|[^,;])+", listed.partition(". ")[0].partition("* ")[0]
        ):
            version = _VERSION.search(text)
            draft.add_spell(
                _bare(text).strip(" -"),
                level=int(version[1] or version[2]) if version else level,
                free=int(head[2] or 0),
                at_will=bool(head[1]),
                no_slots=bool(head[2]),
            )
    while slots and not slots[-1]:
        slots.pop()
    draft.fields["slots"] = slots
    return True


def _terms(entry: Entry) -> dict[str, Any]:
    note = entry.name.lower().partition("(")[2]
    recharge, uses = re.search(r"recharge ?([1-6])", note), re.search(r"([0-9]{1,2}) ?/ ?day", note)
    costs = re.search(r"costs? ([2-5])", note)
    return {
        "time": None if entry.time == "action" else entry.time,
        "recharge": int(recharge[1]) if recharge else 0,
        "uses": int(uses[1]) if uses else int("rest" in note),
        "short": "short" in note,
        "costs": int(costs[1]) if costs else 0,
    }


def _action(draft: Draft, entry: Entry, shared: dict[str, Any]) -> dict[str, Any]:
    """Return the terms that the entries after this one share, as a dragon's two breaths do."""
    name, terms = _bare(entry.name), _terms(entry)
    if re.search(r"uses one of the following breath", entry.text):
        return terms
    if re.match(r"(?i)(?:first|second|third) ", name):
        # These are the stages of the action before them, and only the GM can keep count.
        return shared
    if shared and name.lower().endswith("breath"):
        terms = shared | {"pool": shared.get("pool") or name}
        shared = terms
    if name.lower() in draft.actions:
        name = word(f"{name[:27]} ({entry.time})")
    first, *thrown = read_action(entry.text)
    if "bonus" not in first and "save" not in first:
        first = _by_way_of(draft, entry.text.lower()) or first
    draft.add_action(name, **first | terms)
    for fields in thrown:
        draft.add_action(f"{name[:31]} (thrown)", **fields | terms)
    return shared


def _by_way_of(draft: Draft, text: str) -> dict[str, Any]:
    """Read an action that is another action, a spell or a parry."""
    once = {"once_a_round": "can't take this action again" in text}
    if guard := re.search(r"adds ([0-9]{1,2}) to its ac against (?:one melee|that) attack", text):
        return {"guard": int(guard[1])}
    if re.fullmatch(r"[a-z' -]+ casts a cantrip\.?", text):
        return {"casts": [spell.name for spell in draft.spells.values() if spell.level == 0]}
    if cast := re.match(
        r"(?:(?!until )[^.])*?\b(?:casts|to cast) (?:the )?(?!a spell)((?:\([^()]*\)|[^.])+?)"
        r"(?: spell)?(?:,? (?:using|requiring|on|in response|without)\b|\.|$)",
        text,
    ):
        casts = []
        for said in re.split(r",? or |, ", cast[1]):
            version = _VERSION.search(said)
            casts.append(word(f"{_bare(said)} {(version[1] or version[2]) if version else ''}"))
        return once | {"casts": list(filter(None, casts)), "partly": "response" in text}
    made = re.match(
        r"[a-z' -]+?(, and it)? (?:makes (?:an?|one) (.+?) attack|uses (?:its )?([a-z' -]+)"
        r"|makes one attack with its ([a-z' -]+))(.*)",
        text,
    )
    wanted = (made[2] or made[3] or made[4]) if made else ""
    makes = [
        each.name
        for key, each in draft.actions.items()
        if re.search(rf"\b{re.escape(key.removesuffix('s'))}", wanted)
    ]
    if made and makes and not re.search(r"\bif the attack hits", text):
        return once | {
            "makes": makes,
            "partly": bool(made[1] or (made[5].strip(" .") and not once["once_a_round"])),
        }
    return {}


def _multiattack(draft: Draft, entry: Entry) -> None:
    own = [each for each in draft.actions.values() if each.time is None]
    attacks = {a.name: "melee" if a.reach else "ranged" for a in own if a.bonus is not None}
    others = [*(a.name for a in own if a.bonus is None), *(s.name for s in draft.spells.values())]
    draft.fields["multiattack"], whole = read_multiattack(entry.text, attacks, others)
    if not draft.fields["multiattack"]:
        draft.report.dropped.append("I could not read its Multiattack, so it makes one attack.")
    elif not whole:
        draft.report.dropped.append("Part of its Multiattack was not read.")
