"""A sheet as a reader puts it together, and what reading a file comes to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from engine.base.text import tidy
from engine.catalog.own.sheets import (
    MOST_ACTIONS,
    MOST_FEATURES,
    MOST_SPELLS,
    OwnAction,
    OwnCharacter,
    OwnSheet,
    OwnSpell,
    System,
    modifier,
    origin_of,
    word,
)
from engine.catalog.tables import Ability
from engine.content.problems import Report, faults, misshapen
from engine.content.remarks import joined
from engine.queries.table.names import MAX_NAME

SKILLS: dict[str, Ability] = {
    "acrobatics": "dexterity", "animal handling": "wisdom", "arcana": "intelligence",
    "athletics": "strength", "deception": "charisma", "history": "intelligence",
    "insight": "wisdom", "intimidation": "charisma", "investigation": "intelligence",
    "medicine": "wisdom", "nature": "intelligence", "perception": "wisdom",
    "performance": "charisma", "persuasion": "charisma", "religion": "intelligence",
    "sleight of hand": "dexterity", "stealth": "dexterity", "survival": "wisdom",
}  # fmt: skip
# Sheets list these among the features, though they are only headings or are counted elsewhere.
_NO_FEATURES = {
    "ability score improvement", "ability score increase", "ability score increases", "age",
    "alignment", "creature type", "darkvision", "superior darkvision", "hit points", "languages",
    "proficiencies", "size", "speed", "equipment", "expertise", "extra language",
}  # fmt: skip


@dataclass(frozen=True)
class Reading:
    """It has a character, or else creatures."""

    format: str
    report: Report
    name: str = ""
    character: OwnCharacter | None = None
    creatures: tuple[OwnSheet, ...] = ()

    @property
    def warnings(self) -> list[str]:
        return [*self.report.faults, *self.report.guessed, *self.report.dropped]


@dataclass
class Draft:
    """`fields` are those of an `OwnSheet`. A part that is out of range is dropped, and reported."""

    what: str  # such as "a Foundry actor"
    system: System = "5e"
    fields: dict[str, Any] = field(default_factory=dict)
    actions: dict[str, OwnAction] = field(default_factory=dict)
    spells: dict[str, OwnSpell] = field(default_factory=dict)
    features: dict[str, str] = field(default_factory=dict)
    report: Report = field(default_factory=Report)
    unread: list[str] = field(default_factory=list)

    def modifier(self, ability: str) -> int:
        return modifier(self.fields.get("abilities", {}).get(ability, 10))

    def add_action(self, name: object, **fields: Any) -> None:
        """The first of a name stands."""
        if not (name := word(name)):
            return
        try:
            self.actions.setdefault(name.lower(), OwnAction.model_validate(fields | {"name": name}))
        except ValidationError:
            self.unread.append(name)

    def add_spell(self, name: object, **fields: Any) -> None:
        """A spell that comes from two sources has all that either gives."""
        if not (name := word(name)):
            return
        try:
            spell = OwnSpell.model_validate(fields | {"name": name})
        except ValidationError:
            self.unread.append(name)
            return
        if old := self.spells.get(name.lower()):
            spell = old.changed(
                free=max(old.free, spell.free),
                at_will=old.at_will or spell.at_will,
                no_slots=old.no_slots and spell.no_slots,
            )
        self.spells[name.lower()] = spell

    def add_feature(self, name: object) -> None:
        name = word(name)
        heading = name.lower() in _NO_FEATURES or name.endswith((" Subclass", " Score Increase"))
        if name and not heading:
            self.features.setdefault(name.lower(), name)

    def keep_totals(self, saves: Mapping[Any, int], skills: dict[str, int]) -> None:
        """Keep those that are not just an ability's modifier, since the others mark no training."""
        self.fields["saves"] = {k: n for k, n in saves.items() if n != self.modifier(k)}
        self.fields["skills"] = {k: n for k, n in skills.items() if n != self.modifier(SKILLS[k])}

    def sheet(self) -> OwnSheet:
        lists = {
            "actions": self._at_most(self.actions, MOST_ACTIONS, "attacks and actions"),
            "spells": self._at_most(self.spells, MOST_SPELLS, "spells"),
            "features": self._at_most(self.features, MOST_FEATURES, "features"),
        }
        if self.unread:
            self.report.dropped.append(f"What I could not read: {joined(self.unread)}.")
        given = {key: value for key, value in self.fields.items() if value not in (None, "")}
        try:
            return OwnSheet.model_validate({"system": self.system, **given, **lists})
        except ValidationError as error:
            raise misshapen(self.what, faults(error)) from error

    def _at_most(self, found: dict[str, Any], most: int, what: str) -> list[Any]:
        if len(found) > most:
            self.report.dropped.append(
                f"Only {most} {what} are kept, and not {joined(list(found)[most:])}."
            )
        return list(found.values())[:most]

    def character(self, file_format: str, name: object) -> Reading:
        sheet, called = self.sheet(), tidy(str(name or "")[:400])[:MAX_NAME].strip()
        if not sheet.speeds:
            self.report.guessed.append("It gives no speed, so that is 30 feet.")
        if len(sheet.abilities) < 6:
            self.report.guessed.append("An ability score that it lacks counts as 10.")
        if sheet.missing:
            self.report.faults.append(f"I could not work out its {' or '.join(sheet.missing)}.")
        own = OwnCharacter(sheet=sheet, origin=origin_of(called))
        return Reading(file_format, self.report, called, own)
