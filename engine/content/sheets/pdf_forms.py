"""Reading a form-fillable PDF: the official sheet of 2014, or D&D Beyond's export."""

import logging
import re
from contextlib import suppress
from io import BytesIO
from typing import Any, NamedTuple

from engine.base.refusals import Refusal
from engine.catalog.own.sheets import ABILITIES, OwnSheet, word
from engine.catalog.own.typed import corrected, read_defences, read_senses
from engine.catalog.own.typed_attacks import read_attack
from engine.content.problems import BadFile
from engine.content.sheets.drafting import SKILLS, Draft, Reading
from engine.content.sheets.loose import maybe, number
from engine.content.sheets.progression import by_class

MOST_PAGES, _MOST_FIELDS, _LONGEST_VALUE = 30, 5000, 20_000
_ATTACK_ROWS, _COLUMN = 12, 60  # the second is in points
_FIRST_SLOT_BOX = 19  # the official sheet's number for its box of level 1 slots
_INSTEAD = "Upload the form-fillable one, or type your numbers in with `/character new`."
_USES = re.compile(r"(?i)\b([0-9]{1,3}) ?(?:/|per|x per|uses? per) ?(short|long|day|sr|lr)")


class Box(NamedTuple):
    key: str  # its name in lower case with no spaces, since the forms are careless with both
    value: str
    page: int
    left: float
    bottom: float


def _boxes(data: bytes) -> list[Box]:
    # It is slow to import, and only a PDF needs it.
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        pages = PdfReader(BytesIO(data)).pages
        if len(pages) > MOST_PAGES:
            raise BadFile(
                f"The PDF has over {MOST_PAGES} pages. Upload only the character's sheet."
            )
        marks = [(n, mark) for n, page in enumerate(pages) for mark in page.annotations or ()]
        return [box for n, mark in marks[:_MOST_FIELDS] if (box := _box(n, mark.get_object()))]
    except (BadFile, MemoryError):
        raise
    except Exception as error:
        # The library raises errors of many kinds for a damaged file.
        raise BadFile("The PDF is damaged, or has a password. Export it again.") from error


def _box(page: int, mark: Any) -> Box | None:
    if not isinstance(mark, dict):
        return None
    holder = mark if "/T" in mark or "/Parent" not in mark else mark["/Parent"]
    if "/T" not in holder:
        return None
    value = (
        str(holder["/V"])[:_LONGEST_VALUE]
        if "/V" in holder and isinstance(holder["/V"], str)
        else ""
    )
    left, bottom = map(float, mark["/Rect"][:2]) if "/Rect" in mark else (0, 0)
    value = value.replace("\r\n", "\n").replace("\r", "\n").strip()
    return Box(
        re.sub(r"\s", "", str(holder["/T"])).lower(),
        "" if not value.strip("-") else value,
        page,
        left,
        bottom,
    )


def read_pdf(data: bytes) -> Reading:
    boxes = _boxes(data)
    if not boxes:
        raise BadFile(
            f"The PDF has no form fields: it has been flattened, printed or scanned. {_INSTEAD}"
        )
    if not {"classlevel", "ac"} <= {box.key for box in boxes}:
        raise BadFile(
            f"I read only the official sheet of 2014 and D&D Beyond's export, and this is another "
            f"form. {_INSTEAD}"
        )
    said = {box.key: box.value for box in reversed(boxes) if box.value}
    if not said.keys() & {"classlevel", "ac", "charactername", "hpmax", "maxhp"}:
        raise BadFile("The sheet is blank. Fill it in and save it, rather than printing it.")
    draft = Draft("a character's PDF")
    _totals(draft, said)
    _attacks(draft, said)
    _features(draft, said)
    _spells(draft, said, boxes)
    return draft.character("pdf", said.get("charactername", ""))


def _totals(draft: Draft, said: dict[str, str]) -> None:
    """Each is read as it would be from a form, since that is what these are."""
    typed = {
        "classes": said.get("classlevel"),
        "armour": said.get("ac"),
        "hp": said.get("maxhp") or said.get("hpmax"),
        "speed": said.get("speed"),
        "initiative": said.get("init") or said.get("initiative"),
        "size": said.get("size"),
        "spell_dc": _first(said, "spellsavedc"),
        "spell_attack": _first(said, "spellatkbonus"),
        "casts_with": _first(said, "spellcastingability"),
    }
    sheet = OwnSheet(system="5e")
    for field, text in typed.items():
        try:
            sheet = corrected(sheet, {field: text or ""})
        except Refusal as refusal:
            draft.unread.append(f"its {refusal.facts['option']}")
    draft.fields = {k: v for k, v in by_class(sheet.classes).items() if v} | sheet.model_dump()
    draft.fields["ancestry"] = word(said.get("race"))
    draft.fields["abilities"] = {a: score for a in ABILITIES if (score := _score(said, a[:3]))}
    saves = {a: maybe(said.get(f"st{a}")) for a in ABILITIES}
    skills = {k: maybe(said.get(k.replace(" ", "")) or said.get(k.split()[0])) for k in SKILLS}
    draft.keep_totals(
        *({k: n for k, n in each.items() if n is not None} for each in (saves, skills))
    )


def _first(said: dict[str, str], stem: str) -> str:
    """A character of several classes has a figure for each, as in “14 / 12”."""
    return next((said[key].partition("/")[0] for key in sorted(said) if key.startswith(stem)), "")


def _score(said: dict[str, str], key: str) -> int:
    """One box has the score and the other the modifier, and people differ on which."""
    pair = [said.get(key, ""), said.get(f"{key}mod", "")]
    score = max((number(text) for text in pair if text[:1].isdigit()), default=0)
    modifiers = [number(text) for text in pair if text]
    # A small number by itself is more likely a modifier that lacks its sign.
    return (
        score
        if score > 5 or (len(modifiers) == 2 and score)
        else 10 + 2 * modifiers[0]
        if modifiers
        else 0
    )


def _attacks(draft: Draft, said: dict[str, str]) -> None:
    for row in range(1, _ATTACK_ROWS + 1):
        name = word(said.get(f"wpnname{row}") or (said.get("wpnname") if row == 1 else ""))
        bonus, damage = said.get(f"wpn{row}atkbonus", ""), said.get(f"wpn{row}damage", "")
        notes = said.get(f"wpnnotes{row}", "")
        more = re.findall(r"\+ ?[0-9]+d[0-9]+ [A-Za-z]+", notes)
        marks = re.findall(
            r"(?i)range \([0-9/]+\)|\b(?:finesse|thrown|reach|graze|push|sap|slow|topple|vex)\b",
            notes,
        )
        # The second of “1d8/1d10+3” is for two hands.
        damage = re.sub(r"(?<=[0-9]) ?/ ?[0-9]*d[0-9]+| ?\([0-9]*d[^()]*\)", "", damage)
        if name:
            signed = f"+{bonus}" if bonus.isdecimal() else bonus
            try:
                attack = read_attack(f"{name}: {', '.join([signed, damage, *more, *marks])}")
                draft.actions.setdefault(name.lower(), attack)
            except Refusal:
                draft.unread.append(name)
    # Whoever has more than the sheet's three rows goes on in the box below them.
    for line in said.get("attacksspellcasting", "").split("\n"):
        with suppress(Refusal):
            if len(re.findall(r"[0-9]d[0-9]", line)) == 1:
                attack = read_attack(line)
                draft.actions.setdefault(attack.name.lower(), attack)


def _features(draft: Draft, said: dict[str, str]) -> None:
    """D&D Beyond puts a star before each name. By hand, a name starts a line or is all of it."""
    exported = "\n".join(said[key] for key in sorted(said) if key.startswith("featurestraits"))
    by_hand = "\n".join(said.get(key, "") for key in ("featuresandtraits", "feat+traits"))
    found = re.findall(r"(?ms)^\* ?([^\n•]+)(.*?)(?=^\*|^===|\Z)", exported)
    for line in by_hand.split("\n"):
        name, rest = re.fullmatch(r"[-•* ]*([^:(.]*?)((?:[:(.]| - | [0-9]).*)?", line).groups("")  # type: ignore[union-attr]
        if name[:1].isupper() and len(name.split()) <= 4:
            found.append((name, rest))
    for name, rest in found:
        draft.add_feature(name)
        for line in (
            line
            for line in rest.split("\n")
            if _USES.search(line) and (by_hand.strip() or "|" in line)
        ):
            _limited_use(draft, name, line)
        for chosen in re.findall(r"(?m)^ *\| ([A-Z][^\n:•]+?) •", rest):
            draft.add_feature(chosen)
    draft.fields["senses"] = read_senses(f"{said.get('additionalsenses', '')}\n{by_hand}")
    if re.search(r"(?i)darkvision(?![ :(]*[0-9])", by_hand):
        draft.report.guessed.append("Its darkvision has no range, so that is 60 feet.")
    draft.fields |= read_defences(said.get("defenses", ""))
    if "extra attack" in draft.features:
        draft.fields.setdefault("extra_attacks", 1)


def _limited_use(draft: Draft, feature: str, line: str) -> None:
    uses = _USES.search(line)
    assert uses
    own_name = re.match(r" *\| ([^•]+): [0-9]", line)
    lower = line.lower()
    draft.add_action(
        own_name[1].replace(":", " -") if own_name else feature,
        uses=int(uses[1]),
        short=uses[2].lower().startswith("s"),
        time="bonus" if "bonus action" in lower else "reaction" if "reaction" in lower else None,
    )


def _spells(draft: Draft, said: dict[str, str], boxes: list[Box]) -> None:
    """Nothing but its place on the page says which level a spell is of."""
    headings = [
        box for box in boxes if re.fullmatch(r"spellheader[0-9]+|slotstotal[0-9]+", box.key)
    ]
    for box in (
        box for box in boxes if box.value and re.fullmatch(r"spell(?:name|s)[0-9]+", box.key)
    ):
        exported = box.key.startswith("spellname")
        above = [
            each
            for each in headings
            if (each.page, -each.bottom) < (box.page, -box.bottom)
            and (
                each.value
                if exported
                else each.page == box.page and abs(each.left - box.left) < _COLUMN
            )
        ]
        nearest = max(above, key=lambda each: (each.page, -each.bottom), default=None)
        free = (
            re.search(r"([0-9]+)/[LS]R", said.get(box.key.replace("name", "notes"), ""))
            if exported
            else None
        )
        level = _level_of(nearest) if nearest else 0
        draft.add_spell(
            re.sub(r"\[.*?\]", "", box.value), level=level, free=int(free[1]) if free else 0
        )
    typed = [number(said.get(f"slotstotal{_FIRST_SLOT_BOX + n}")) for n in range(9)]
    exported_slots = [
        number(v)
        for k, v in sorted(said.items())
        if k.startswith("spellslotheader") and "slot" in v.lower()
    ]
    while typed and not typed[-1]:
        typed.pop()
    if (typed or exported_slots) and not draft.fields.get("pact"):
        draft.fields["slots"] = typed or exported_slots
    if draft.spells and not draft.fields.get("spell_dc"):
        _casting_from_the_list(
            draft, [v for key, v in said.items() if re.fullmatch(r"spellsavehit[0-9]+", key)]
        )


def _level_of(heading: Box) -> int:
    if heading.key.startswith("slotstotal"):
        return int(heading.key.removeprefix("slotstotal")[:4]) - _FIRST_SLOT_BOX + 1
    return number(heading.value.strip("= "))


def _casting_from_the_list(draft: Draft, figures: list[str]) -> None:
    """Someone whose spells come only from a feat has a bonus or a DC beside each, and no other."""
    for figure in figures:
        if found := re.fullmatch(r"\+([0-9]{1,2})|[A-Z]{3} ([0-9]{1,2})", figure):
            dc = int(found[2]) if found[2] else 8 + int(found[1])
            draft.fields |= {"spell_dc": dc, "spell_attack": dc - 8}
            return
