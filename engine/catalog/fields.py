"""Field types for data that people write, with errors that say what would work."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field
from rapidfuzz import fuzz, process

from engine.base.grid import SIDES, Cell, Side, parse_cell_name
from engine.base.text import fold, nearest, quoted, tidy
from engine.catalog.tables import (
    EVERYDAY_TERRAIN,
    cell_terrains,
    conditions,
    light_kinds,
    row_names,
)

SECONDS = {"second": 1, "round": 6, "minute": 60, "turn": 600, "hour": 3600, "day": 86400}
# Narrower than /roll's syntax, so that no authored roll can fail or run away in play.
DICE = re.compile(r"[0-9]{1,6}|([1-9][0-9]?)?d[1-9][0-9]{0,2}(\*[0-9]{1,4})?([+-][0-9]{1,3})?")


class Choice:
    """Accepts any spelling of a name, and gives its id."""

    def __init__(self, what: str, options: Callable[[], Mapping[str, str]], see: str) -> None:
        self.what, self.options, self._see = what, options, see

    @cached_property
    def _known(self) -> dict[str, str]:
        return {fold(name): key for name, key in self.options().items()}

    def __call__(self, typed: Any) -> str:
        known, see = self._known, self._see
        if isinstance(typed, str) and fold(typed) in known:
            return known[fold(typed)]
        guess = self._guess(fold(str(typed)[:200]))
        listed = f"“/rules {see}” lists them." if see else f"Use one of: {', '.join(known)}."
        advice = f"Did you mean {quoted(guess)}?" if guess else listed
        raise ValueError(f"{quoted(typed)} is not {self.what}. {advice}")

    def _guess(self, typed: str) -> str | None:
        """Guess the name meant, preferring one with all its words there: “potion of healing”."""
        said = set(typed.split())
        reworded = (name for name in self._known if " " in name and said.issuperset(name.split()))
        # Only the likeliest go on to be folded again, since a file may hold thousands of slips.
        likely = process.extract(typed, list(self._known), scorer=fuzz.ratio, limit=1)
        return next(reworded, None) or nearest(typed, (name for name, _, _ in likely))


def one_of(what: str, options: Callable[[], Mapping[str, str]], see: str = "") -> BeforeValidator:
    return BeforeValidator(Choice(what, options, see))


def words(what: str, options: Collection[str]) -> BeforeValidator:
    return one_of(what, lambda: {option: option for option in options})


def names_of(table: Mapping[str, Any]) -> dict[str, str]:
    return {name: key for key, row in table.items() for name in (key, row.name)}


def read_cell(typed: Any) -> Cell:
    if isinstance(typed, list | tuple) and [type(part) for part in typed] == [int, int]:
        return typed[0], typed[1]  # as it is stored
    cell = parse_cell_name(typed) if isinstance(typed, str) else None
    if cell is None:
        raise ValueError(f"{quoted(typed)} is not a cell. Cells are named like C4.")
    return cell


def read_dice(typed: Any) -> str:
    # Only spaces beside a sign or a d are removed, or “1d6 2” would become a d62.
    dice = re.sub(r" ?([-+*d]) ?", r"\1", fold(str(typed)).replace("x", "*").replace("×", "*"))
    # `fold` strips a final “!”, which would mean exploding dice, so the raw text is checked.
    if not DICE.fullmatch(dice) or "!" in str(typed):
        raise ValueError(f"{quoted(typed)} is not a roll. Write one like 3, 2d6, 1d4+1 or 2d6*10.")
    return dice


def read_duration(typed: Any) -> str:
    dice, _, unit = fold(str(typed)).removesuffix("s").rpartition(" ")
    if unit not in SECONDS or not dice:
        raise ValueError(
            f"{quoted(typed)} is not a time. Write one like “10 minutes” or “1d4 turns”."
        )
    return f"{read_dice(dice)} {unit}"


def read_difficulty(typed: Any) -> Any:
    odds = re.fullmatch(r"([0-6])[ -]in[ -]6", fold(str(typed)))
    return difficulty_for(int(odds[1])) if odds else typed


def _not_blank(name: str) -> str:
    if not name:
        raise ValueError("a name cannot be blank.")
    return name


def read_in_six(typed: Any) -> Any:
    """Read a chance such as “2-in-6” as its first number."""
    return re.sub(r"[ -]in[ -]6$", "", fold(str(typed)))


def listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Name = Annotated[str, Field(min_length=1, max_length=80), AfterValidator(tidy)]
# Short enough to fit in a button's id beside a character's name.
ShortText = Annotated[str, Field(max_length=40), AfterValidator(tidy)]
ShortName = Annotated[ShortText, AfterValidator(_not_blank)]
LONGEST_FLAG = 200
FlagText = Annotated[str, Field(max_length=LONGEST_FLAG), AfterValidator(tidy)]
Prose = Annotated[str, Field(max_length=1000), AfterValidator(str.strip)]
CellName = Annotated[Cell, BeforeValidator(read_cell)]
SideName = Annotated[Side, words("a side", SIDES)]
DiceText = Annotated[str, BeforeValidator(read_dice)]
Duration = Annotated[str, BeforeValidator(read_duration)]
Difficulty = Annotated[int, BeforeValidator(read_difficulty), Field(ge=1, le=40)]
Metres = Annotated[float, Field(ge=0, le=30, allow_inf_nan=False)]
LampName = Annotated[str, one_of("a light", lambda: names_of(light_kinds()))]
ConditionName = Annotated[str, one_of("a condition", lambda: names_of(conditions()), "conditions")]
TerrainName = Annotated[
    str, one_of("a terrain", lambda: names_of(cell_terrains()) | EVERYDAY_TERRAIN, "terrain")
]
EnvironmentName = Annotated[
    str, one_of("an environment", lambda: row_names("environments"), "environments")
]
Environments = Annotated[tuple[EnvironmentName, ...], BeforeValidator(listed), Field(max_length=8)]
HazardName = Annotated[str, one_of("a hazard", lambda: row_names("hazards"), "hazards")]
PlaneName = Annotated[str, one_of("a plane", lambda: row_names("planes"))]


def difficulty_for(chance: int) -> int:
    """The difficulty that a bare d20 passes as often as an x-in-6 chance does."""
    return 21 - round(20 * chance / 6)


def chance_for(difficulty: int) -> int:
    """The chance in 6 that is nearest to that of a bare d20 passing this difficulty."""
    return max(0, min(6, round(6 * (21 - difficulty) / 20)))
