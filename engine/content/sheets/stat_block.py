"""Reading a pasted stat block.

Line breaks are only a hint, since a book's lines break anywhere and a slash command has none.
"""

import re
from collections.abc import Iterator
from typing import get_args

from engine.base.text import visible
from engine.catalog.own.sheets import ABILITIES, CreatureType, OwnSheet, SizeWord, word
from engine.catalog.own.typed import read_kinds, read_senses, read_speeds
from engine.content.problems import BadFile
from engine.content.sheets.creatures import Entry, creature, straight
from engine.content.sheets.drafting import SKILLS, Draft
from engine.content.sheets.loose import fraction

_SIZE, _TYPE = "|".join(get_args(SizeWord)), "|".join(get_args(CreatureType))
_KIND = re.compile(
    rf"(?i)\b({_SIZE})(?:\s+or\s+(?:{_SIZE}))?\s+(?:swarm\s+of\s+\w+\s+)?({_TYPE})s?\b(?=\s*[,(\n]|\s+(?:armou?r|ac)\b)"
)
_ARMOUR = re.compile(r"(?i)\b(?:armou?r\s+class|ac)\s*[:.]?\s*([0-9]{1,2})\b")
_HEALTH = re.compile(r"(?i)\b(?:hit\s+points|hp)\s*[:.]?\s*([0-9]{1,4})\b")
_LABELS = {
    "speed": "speed", "abilities": r"s ?tr(?:ength)?\b(?!\s*[-+])|mod\s+save",
    "saves": r"saving\s+throws|saves",
    "skills": "skills", "vulnerable": r"(?:damage\s+)?vulnerabilit(?:y|ies)",
    "resists": r"(?:damage\s+)?resistances?", "conditions": r"condition\s+immunit(?:y|ies)",
    "immune": r"(?:damage\s+)?immunit(?:y|ies)", "gear": "gear", "senses": "senses",
    "languages": "languages?", "initiative": "initiative", "proficiency": r"proficiency\s+bonus",
}  # fmt: skip
_LABEL = re.compile(
    "(?i)" + "|".join(rf"\b(?P<{key}>{said})(?![a-z])" for key, said in _LABELS.items())
)
_CHALLENGE = re.compile(
    r"(?i)\b(?:challenge(?:\s+rating)?|cr)\s*[:.]?\s*([0-9]{1,2}(?:/[248]|\.[0-9]+)?|[⅛¼½]|-|none)"
    r"(?:\s*\([^()]*\))?(?:\s*(?:proficiency\s+bonus|pb)\s*:?\s*\+?[0-9]+)?"
)
_TIMES = {
    "traits": "trait", "actions": "action", "bonus actions": "bonus", "reactions": "reaction",
    "legendary actions": "legendary", "mythic actions": "", "lair actions": "",
    "regional effects": "", "description": "",
}  # fmt: skip
_SAID = "|".join(name.replace(" ", r"\s+") for name in sorted(_TIMES, key=len, reverse=True))
# A heading is alone on its line, or else has capitals and starts no sentence of its own.
_HEADING = re.compile(
    rf"(?m)^ *(?i:({_SAID}))[ :]*$|(?<![A-Za-z0-9] [A-Z])(?<![0-9] )\b(?=[A-Z])(?i:({_SAID})):?"
    rf"(?= +[A-Z])"
)
_WORD = r"(?:[^\W\d_a-z][\w'/-]*)"
_NAME = re.compile(
    rf"(?<![\w'/-])({_WORD}(?:[\s,]+(?:(?:of|the|and|or|in|to|from|with|a|an|on|by|for)\s+)*{_WORD}){{0,5}}"
    r"(?:\s+\+[0-9])?(?:\s*\([^()]{1,80}\))?)(?:[.!]|:(?=\s*(?:Melee|Ranged)))\s+(?=[A-Z])"
)
_AN_ATTACK = re.compile(r"(?:Melee|Ranged)[A-Za-z ]{1,30}:")
_VULGAR = {"⅛": "1/8", "¼": "1/4", "½": "1/2"}


def is_a_stat_block(text: str) -> bool:
    plain = _plain(text)
    return bool(
        _ARMOUR.search(plain) and _HEALTH.search(plain) and re.search(r"(?i)\bspeed\b", plain)
    )


def _plain(text: str) -> str:
    """Take off the Markdown of a homebrew tool, a wiki or a chat."""
    text = re.sub(
        r"\[([^\[\]]*)\]\([^()]*\)|<[^<>]{1,200}>", lambda found: found[1] or " ", straight(text)
    )
    text = re.sub(
        r"(?m)^[ >#]*(?:[-•] +)?|\{\{[\w,]*|\}\}|:?-{3,}:?|::|\*+(?=\S)|(?<=[.:*])\*+|[_|]",
        " ",
        visible(text),
    )
    text = re.sub(r"(?<=\w)\*\*+|(?<=[)\w])\*(?=[,\n]|$)", "", text)
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return re.sub(r" ([.,:])(?=\s|$)", r"\1", "\n".join(filter(None, lines)))


def read_stat_blocks(text: str) -> Iterator[tuple[Draft, OwnSheet]]:
    """Several may follow each other, each with its name above its size and type."""
    plain = _plain(text)
    kinds = [
        kind
        for kind in _KIND.finditer(plain)
        if _ARMOUR.search(plain, kind.end(), kind.end() + 150)
    ]
    starts = [plain.rfind("\n", 0, max(kind.start() - 1, 0)) + 1 for kind in kinds][1:]
    for start, end in zip([0, *starts], [*starts, len(plain)], strict=True):
        draft = Draft("a stat block")
        yield draft, creature(draft, _read(draft, plain[start:end]))


def _read(draft: Draft, text: str) -> list[Entry]:
    armour, health = _ARMOUR.search(text), _HEALTH.search(text)
    if not (armour and health):
        raise BadFile(
            f"I can find no {'Hit Points' if armour else 'Armor Class'} in it. Paste a whole "
            "fifth-edition stat block, from the creature's name to its last action."
        )
    kind = _KIND.search(text, 0, armour.end())
    above = text[: kind.start() if kind else armour.start()].strip().split("\n")
    draft.fields |= {
        "name": word(_titled(above[-1 if kind else 0])),
        "size": kind and kind[1].lower(),
        "type": kind and kind[2].lower(),
        "armour": int(armour[1]),
        "health": int(health[1]),
    }
    if not kind:
        draft.report.guessed.append("It gives no size and type, so it is a medium humanoid.")
    heading = _HEADING.search(text, health.end())
    challenge = _CHALLENGE.search(text, health.end(), heading.start() if heading else len(text))
    end = challenge.end() if challenge else _end_of_the_head(text, health.end(), heading)
    if challenge:
        draft.fields["challenge"] = fraction(_VULGAR.get(challenge[1], challenge[1]))
    _read_the_head(draft, text[armour.end() : challenge.start() if challenge else end])
    return list(_entries(draft, text[end:]))


def _titled(name: str) -> str:
    return name.title() if name.isupper() else name


def _end_of_the_head(text: str, start: int, heading: re.Match[str] | None) -> int:
    end = heading.start() if heading else len(text)
    names = (found.start() for found in _NAME.finditer(text, start, end))
    return next((at for at in names if text[at - 1] == "\n" and not _LABEL.match(text, at)), end)


def _read_the_head(draft: Draft, head: str) -> None:
    labels: dict[str, re.Match[str]] = {}
    for found in _LABEL.finditer(head):
        labels.setdefault(found.lastgroup or "", found)
    ends = [*(found.start() for found in labels.values()), len(head)][1:]
    said = {
        key: " ".join(head[found.end() : end].split()).lstrip(":. ")
        for (key, found), end in zip(labels.items(), ends, strict=True)
    }
    speeds = re.findall(
        r"(?i)(?:(?:fly|swim|climb|burrow)\w* )?[0-9]{1,3} ?(?:ft|feet|m\b)",
        re.sub(r"\([^()]*\)", "", said.get("speed", "")),
    )
    initiative = re.match(r"[-+] ?[0-9]{1,2}", said.get("initiative", ""))
    spoken = said.get("languages", "").lower()
    draft.fields |= {
        "speeds": read_speeds(", ".join(speeds)),
        "senses": read_senses(said.get("senses", "")),
        "initiative": initiative and int(initiative[0].replace(" ", "")),
        "speaks": bool(re.match(r"(?!none)[a-z]", spoken)) and "can't speak" not in spoken,
        "resists": read_kinds(said.get("resists", "")),
        "vulnerable": read_kinds(said.get("vulnerable", "")),
        "immune": read_kinds(f"{said.get('immune', '')};{said.get('conditions', '')}"),
    }
    saves = _read_abilities(draft, said.get("abilities", ""))
    saves |= _bonuses(said.get("saves", ""), {name: name[:3] + r"\w*" for name in ABILITIES})
    draft.keep_totals(saves, _bonuses(said.get("skills", ""), {name: name for name in SKILLS}))


def _read_abilities(draft: Draft, text: str) -> dict[str, int]:
    """The 2024 table has a score, a modifier and a save for each. Return those saves."""
    rows = re.findall(r"(?<![-+0-9])([0-9]{1,2}) ([-+] ?[0-9]{1,2}|0) ([-+]? ?[0-9]{1,2})\b", text)
    scores = re.findall(r"(?<![-+0-9])[0-9]{1,2}", re.sub(r"\([^()]*\)|[-+] ?[0-9]+", " ", text))
    if len(rows) == len(ABILITIES) and "(" not in text:
        draft.fields["abilities"] = {a: int(row[0]) for a, row in zip(ABILITIES, rows, strict=True)}
        return {a: int(row[2].replace(" ", "")) for a, row in zip(ABILITIES, rows, strict=True)}
    if len(scores) == len(ABILITIES):
        draft.fields["abilities"] = dict(zip(ABILITIES, map(int, scores), strict=True))
    else:
        draft.report.guessed.append(
            "I could not read its six ability scores, so each counts as 10."
        )
    return {}


def _bonuses(text: str, patterns: dict[str, str]) -> dict[str, int]:
    found = (
        (name, re.search(rf"(?i)\b{said}:? ?([-+] ?[0-9]{{1,2}})", text))
        for name, said in patterns.items()
    )
    return {name: int(each[1].replace(" ", "")) for name, each in found if each}


def _entries(draft: Draft, body: str) -> Iterator[Entry]:
    headings = [
        each
        for each in _HEADING.finditer(body)
        if each[1]
        or _begins_something(body, each.start(), each.start())
        or body[: each.start()].endswith("ft. ")
    ]
    times = [
        "trait",
        *(_TIMES[" ".join((each[1] or each[2]).lower().split())] for each in headings),
    ]
    starts, ends = (
        [0, *(each.end() for each in headings)],
        [*(each.start() for each in headings), len(body)],
    )
    for time, start, end in zip(times, starts, ends, strict=True):
        section = body[start:end].strip()
        if not time:
            draft.report.dropped.append("Its lair, mythic actions or description.")
            continue
        names: list[re.Match[str]] = []
        at = 0
        while found := _NAME.search(section, at):
            begins = _begins_something(section, found.start(), names[-1].end() if names else 0)
            # The entry before may have lost its full stop.
            begins |= bool(
                _AN_ATTACK.match(section, found.end())
                and re.search(r"\b[a-z]+\s+$", section[: found.start()][-30:])
            )
            names += [found] if begins else []
            at = found.end() if begins else found.start() + 1
        if time == "legendary" and (
            uses := re.search(
                r"(?i)(?:take|uses:?) ([1-6])\b", section[: names[0].start()] if names else ""
            )
        ):
            draft.fields["legendary_actions"] = int(uses[1])
        for found, following in zip(names, [*names[1:], None], strict=False):
            text = " ".join(section[found.end() : following.start() if following else None].split())
            attacks = (
                time == "trait" and not headings and re.match(r"Melee|Ranged|.* makes \w+ ", text)
            )
            yield Entry("action" if attacks else time, _titled(" ".join(found[1].split())), text)


def _begins_something(text: str, at: int, since: int) -> bool:
    """A name follows a full stop; or a list of spells, which has none."""
    before = text[:at].rstrip(" \n")
    if (
        not before
        or (before[-1] in '.!?”"' and not before.endswith("ft."))
        or before.endswith(".)")
    ):
        return True
    new_line = "\n" in text[len(before) : at]
    in_a_list = re.search(r"(?i)(?:will|slots?|day|each)\)?:[^.:]*$", before[-600:])
    if before.endswith("ft."):
        return new_line
    return bool(
        in_a_list
        and before[-1] not in ",:"
        and (new_line or since == at or before.split()[-1].islower())
    )
