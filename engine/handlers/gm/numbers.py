"""Saving the armour, bonuses and attacks that a creature rolls with under a GM's own rules."""

import re
from typing import Any

from engine.base.refusals import Refusal
from engine.base.text import fold
from engine.catalog.own.typed import corrected
from engine.catalog.saved_numbers import read_attacks, read_bonuses
from engine.mechanics.creatures.own_characters import refit
from engine.mechanics.gm.edicts import chosen
from engine.mechanics.turn import Turn
from engine.model import commands, edicts
from engine.model.state.creature import Creature

_NOTHING = ("none", "no", "-", "unknown")


def set_own(turn: Turn, command: commands.SetNumbers) -> None:
    _save(turn, turn.game.character_of(turn.user) or turn.actor(), command)


def arm(turn: Turn, edict: edicts.Arm) -> None:
    for creature in chosen(turn, edict, edict.who):
        _save(turn, creature, edict)


def _save(turn: Turn, creature: Creature, typed: commands.SetNumbers | edicts.Arm) -> None:
    if turn.rules.runs("attacks"):
        raise Refusal("not_own_rules")
    changes: dict[str, Any] = {}
    if typed.armour.strip():
        changes["armour"] = _armour(_unless_nothing(typed.armour) or "0")
    if typed.bonuses.strip():
        changes["bonuses"] = read_bonuses(_unless_nothing(typed.bonuses))
    if typed.attacks.strip():
        changes["attacks"] = read_attacks(_unless_nothing(typed.attacks))
    if creature.own:
        _save_on_its_sheet(turn, creature, typed, changes)
    else:
        creature.build = turn.rules.build_of(creature).model_copy(update=changes)


def _save_on_its_sheet(
    turn: Turn, creature: Creature, typed: commands.SetNumbers | edicts.Arm, read: dict[str, Any]
) -> None:
    """They are kept as corrections, or the next upload would undo them."""
    assert creature.own and creature.build
    sheet = creature.own.sheet.changed(armour=read.get("armour", creature.own.sheet.armour))
    if read.get("attacks", creature.build.attacks) != creature.build.attacks:
        sheet = corrected(sheet, {"attacks": typed.attacks})
    if (bonuses := read.get("bonuses")) is not None:
        usual = {str(name): sheet.modifier(name) for name in sheet.abilities}
        saves = {k.removesuffix(" save"): n for k, n in bonuses.items() if k.endswith(" save")}
        rest = {k: n for k, n in bonuses.items() if not k.endswith(" save") and usual.get(k) != n}
        lists = {"saves": saves, "skills": rest}
        typed_out = {
            key: ", ".join(f"{k} {n:+}" for k, n in each.items()) or "none"
            for key, each in lists.items()
        }
        sheet = corrected(sheet, typed_out)
    refit(turn.rules, creature, creature.own.corrected_to(sheet))


def _unless_nothing(typed: str) -> str:
    return "" if fold(typed) in _NOTHING or typed.strip() in _NOTHING else typed


def _armour(typed: str) -> int:
    found = re.fullmatch(r"(?:ac:? ?)?([0-9]{1,2})(?: \(.*\))?", fold(typed))
    if found is None:
        raise Refusal("bad_answer", typed=typed, option="armour", example="16")
    return int(found[1])
