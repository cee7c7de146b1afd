"""A character's attack as a line, like “Dagger: +5, 1d4+3 piercing, range 20/60 ft, thrown”."""

import re
from functools import cache
from itertools import pairwise
from typing import get_args

from pydantic import ValidationError

from engine.base.models import Frozen
from engine.base.refusals import Refusal
from engine.base.text import tidy
from engine.base.units import feet_from_metres
from engine.catalog.own.sheets import (
    ABILITIES,
    DAMAGE_KINDS,
    FARTHEST,
    Harm,
    Mastery,
    Outcome,
    OwnAction,
    Save,
    word,
)
from engine.catalog.tables import read_table

_EXAMPLE = "Axe: +5, 1d12+3 slashing"
_BESIDE, _USUAL_RANGE = 5, 60  # feet
_TERM = r"(?:[0-9]*d[0-9]+|[0-9]+)"
_HARM = re.compile(
    rf"(?<![\w/])(?:[0-9]+ ?\((?=[0-9]*d))?({_TERM}(?: ?[-+] ?{_TERM})*)\)?(?![0-9/])"
    rf" ?({'|'.join(DAMAGE_KINDS)})?"
)
_UNIT = r" ?(?:(m)\b|ft\b|feet\b|')"
_REACH = re.compile(rf"reach:? ?([0-9.]{{1,4}})(?:{_UNIT})?")
_RANGE = re.compile(
    rf"(?:range:? ?\(?|(?=[0-9.]+(?:/[0-9.]+|{_UNIT.replace('(m)', 'm')})))"
    rf"([0-9.]{{1,4}})(?: ?(?:ft\.?)?/ ?([0-9.]{{1,4}}))?(?:{_UNIT})?"
)
_ABILITY = rf"\b({'|'.join(name[:3] for name in ABILITIES)})[a-z]*"
_SAVE = re.compile(
    rf"{_ABILITY}(?: sav\w+)?(?: dc)? ([0-9]{{1,2}})\b|\bdc ?([0-9]{{1,2}}) {_ABILITY}"
)
# A magic weapon's name may hold a bonus too, as in "Axe +1 +6, 1d12+4". The last is to hit.
_BONUS = re.compile(r"(?<=[ ,:(])([-+]) ?([0-9]{1,2})(?![0-9]|d[0-9])")
_DICE = re.compile(r"(?<![\w/])[0-9]*d[0-9]")


class WeaponShape(Frozen):
    """See assets/weapons.yaml."""

    id: str = ""
    reach: int = 0
    range: int = 0
    long: int = 0
    finesse: bool = False


@cache
def _shapes() -> list[WeaponShape]:
    return sorted(read_table("weapons", WeaponShape).values(), key=lambda row: -len(row.id))


def shape_of(name: str) -> WeaponShape:
    """Sheets write “Crossbow, Heavy”, “Short Sword” and “Daggers”."""
    words = [each.removesuffix("s") for each in re.findall("[a-z]+", name.lower())]
    said = {*words, *map("".join, pairwise(words))}
    fitting = (row for row in _shapes() if {w.removesuffix("s") for w in row.id.split()} <= said)
    return next(fitting, WeaponShape(reach=_BESIDE))


def attack_line(action: OwnAction) -> str:
    save = action.save if action.bonus is None else None
    harms = save.failure.harms if save else action.hit.harms
    far = f"range {action.range}{f'/{action.long}' if action.long else ''} ft"
    parts = {
        f"{save.ability[:3].title()} save {save.dc}" if save else f"{action.bonus or 0:+}": True,
        " plus ".join(f"{harm.damage} {harm.kind or ''}".strip() for harm in harms): harms,
        "half on a save": save and save.halves,
        f"reach {action.reach} ft": action.reach and action.reach != _usual_reach(action),
        far: action.range,
        "thrown": action.range and action.reach,
        "finesse": action.finesse,
        "magic": action.magic,
        action.mastery or "": action.mastery,
        "bonus action": action.time == "bonus",
    }
    return f"{action.name}: {', '.join(text for text, applies in parts.items() if applies)}"


def _usual_reach(action: OwnAction) -> int:
    """The reach that a line would be read as having, if it gave none."""
    usual = shape_of(action.name)
    return _BESIDE if action.range else 0 if usual.range else usual.reach


def read_attack(line: str) -> OwnAction:
    wrong = Refusal("bad_answer", typed=line, option="attacks", example=_EXAMPLE)
    line = tidy(re.sub("[−–]", "-", line)).lstrip("•*- ")
    lower = "".join(letter.lower()[0] for letter in line)
    dice, after_name = _DICE.search(lower), lower.find(":") + 1
    saving = _SAVE.search(lower, after_name)
    bonuses = list(_BONUS.finditer(lower[: dice.start() if dice else None], after_name))
    roll = (bonuses[0 if after_name else -1] if bonuses else None) or saving
    if roll is None or not (name := word(line[: after_name or roll.start()].rstrip(" ,:(."))):
        raise wrong
    rest = lower[roll.end() :]
    reach, far = _REACH.search(rest), _RANGE.search(_REACH.sub(" ", rest))
    rest = _RANGE.sub(" ", _REACH.sub(" ", rest))
    said = set(re.findall(r"[a-z]+", rest))
    try:
        outcome = Outcome(harms=tuple(map(_harm, _HARM.finditer(rest))))
        feet = _feet(far[1], far[3]) if far else 0
        ranged = feet > _BESIDE
        melee = not (ranged or roll is saving) or "thrown" in said or reach
        usual_reach = 2 * _BESIDE if "reach" in said else _BESIDE
        action = OwnAction(
            name=name,
            time="bonus" if "bonus" in said else None,
            reach=(_feet(reach[1], reach[2]) if reach else usual_reach) if melee else 0,
            range=feet if ranged else 0 if melee else _USUAL_RANGE,
            long=_feet(far[2], far[3]) if far and far[2] and ranged else 0,
            finesse="finesse" in said,
            magic=bool(said & {"magic", "magical"} or re.search(r"\+[0-9]", name)),
            mastery=next((each for each in get_args(Mastery) if each in said), None),
        )
        usual = shape_of(name)
        if not (reach or far or "reach" in said or roll is saving):
            action = action.changed(reach=usual.reach, range=usual.range, long=usual.long)
        if not far or usual.reach:
            action = action.changed(finesse=action.finesse or usual.finesse)
        if ranged and not action.reach and usual.reach and usual.range:
            action = action.changed(reach=usual.reach)
        if not outcome:
            raise wrong
        if saving and roll is saving:
            ability = next(a for a in ABILITIES if a.startswith(saving[1] or saving[4]))
            dc = int(saving[2] or saving[3])
            save = Save(ability=ability, dc=dc, failure=outcome, halves="half" in said)
            return action.changed(save=save)
        return action.changed(bonus=int(roll[1] + roll[2]), hit=outcome)
    except (ValidationError, ValueError):
        raise wrong from None


def _harm(found: re.Match[str]) -> Harm:
    damage = re.sub(r"(?<![0-9])d", "1d", found[1].replace(" ", ""))
    return Harm.model_validate({"damage": re.sub(r"[-+]0$", "", damage), "kind": found[2]})


def _feet(number: str, metres: str | None) -> int:
    feet = feet_from_metres(float(number)) if metres else float(number)
    return min(round(feet), FARTHEST)
