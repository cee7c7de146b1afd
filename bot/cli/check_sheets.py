"""What rushlight check prints for a character or for creatures."""

from typing import Any

from bot.words.own_sheets import in_brief
from engine.catalog.own.sheets import OwnSheet
from engine.catalog.own.typed import FIELDS, written
from engine.content.sheets.drafting import Reading


def sheet_report(reading: Reading) -> dict[str, Any]:
    report: dict[str, Any] = {"format": reading.format, "warnings": reading.warnings}
    if own := reading.character:
        level = own.sheet.level if own.sheet.system == "shadowdark" else own.sheet.level or None
        return report | {"character": {"name": reading.name, "level": level} | _totals(own.sheet)}
    return report | {"creatures": [{"name": it.name} | _totals(it) for it in reading.creatures]}


def _totals(sheet: OwnSheet) -> dict[str, Any]:
    """A total that could not be worked out is null."""
    attacks = [{"name": it.name, "bonus": it.bonus, "damage": it.damage} for it in sheet.attacks]
    return {
        "armour_class": sheet.armour or None,
        "max_hp": sheet.health or None,
        "attacks": attacks,
    }


def sheet_lines(reading: Reading) -> list[str]:
    own = [reading.character.sheet] if reading.character else reading.creatures
    lines = []
    for sheet in own:
        lines.append(
            f"{sheet.name or reading.name or 'No name'} ({reading.format}): {in_brief(sheet)}"
        )
        for key, text in written(sheet).items():
            if text and key != "classes":
                lines.append(f"  {FIELDS[key].title}: {'; '.join(text.splitlines())}")
    return lines
