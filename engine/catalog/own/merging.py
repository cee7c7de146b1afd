"""Carrying a player's corrections over to a newer reading of their character."""

from typing import Any

from pydantic import ValidationError

from engine.catalog.own.sheets import OwnCharacter, OwnSheet

# A correction to one of these is kept as a difference, so that +2 hit points stays +2 at the next
# level. Any other is kept as it was typed.
_BY_DIFFERENCE = {
    "armour", "health", "initiative", "spell_dc", "spell_attack", "bonus", "dc", "abilities",
    "saves", "skills", "speeds", "uses",
}  # fmt: skip
_FROM_THE_FILE = ("level", "classes")  # once the file has changed them
_SETS = {"features", "resists", "vulnerable", "immune"}
_BY_NAME = {"actions", "spells"}


def renewed(old: OwnCharacter, new: OwnCharacter) -> OwnCharacter:
    """Return `new` with the corrections of `old`, wherever it has none of its own."""
    if old.as_read is None:
        return new
    sheets = old.as_read, old.sheet, new.as_read or new.sheet, new.sheet
    before, corrected, after, its_own = (sheet.model_dump() for sheet in sheets)
    for careful in (False, True):
        try:
            merged = _merged(before, corrected, after, "", careful=careful)
            merged = _merged(after, its_own, merged, "", careful=True)
            return new.corrected_to(OwnSheet.model_validate(merged))
        except ValidationError:
            # A difference has taken some number out of its range, or a list is over its limit.
            continue
    return new


def _merged(before: Any, corrected: Any, after: Any, field: str, *, careful: bool) -> Any:
    if corrected in (before, after):
        return after
    if before == after:
        return corrected
    if field in _FROM_THE_FILE or (after and not before and isinstance(after, int)):
        # A total that had to be asked for gives way to one that the file now has.
        return after
    if field in _SETS:
        removed = set(before or ()) - set(corrected or ())
        added = [name for name in corrected or () if name not in (before or ())]
        return list(dict.fromkeys(name for name in (*(after or ()), *added) if name not in removed))
    if field in _BY_NAME:
        old, fixed, new = (
            {r["name"]: r for r in rows or ()} for rows in (before, corrected, after)
        )
        return list(_each(old, fixed, new, "", careful=careful).values())
    if isinstance(corrected, dict) and isinstance(after, dict):
        shared = field if field in _BY_DIFFERENCE else ""
        return _each(before or {}, corrected, after, shared, careful=careful)
    numbers = all(type(each) is int for each in (before, corrected, after))
    if numbers and field in _BY_DIFFERENCE and not careful:
        return after + corrected - before
    return corrected


def _each(
    before: dict[str, Any],
    corrected: dict[str, Any],
    after: dict[str, Any],
    field: str,
    *,
    careful: bool,
) -> dict[str, Any]:
    merged = {
        key: _merged(
            before.get(key), corrected.get(key), after.get(key), field or key, careful=careful
        )
        for key in after | corrected
    }
    return {key: value for key, value in merged.items() if value is not None}
