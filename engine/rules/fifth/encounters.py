"""Choosing who plays an encounter: by the experience budget, or as a donjon export names them."""

import re
from fractions import Fraction

from engine.base.keyed_dice import Dice
from engine.base.text import fold
from engine.catalog.bestiary import Species
from engine.catalog.catalog import STANDARD, Catalog
from engine.catalog.tables import sizes
from engine.model.dungeon.encounters import EncounterSpec, MonsterLine, worth
from engine.model.dungeon.written import WrittenMonsters
from engine.rules.fifth.catalog import xp_for
from engine.rules.fifth.tables import older_names, parts, stat_blocks
from engine.rules.terms import Casting, Stage

# Experience for each character of each level, in a low, a moderate and a high encounter.
BUDGETS = (
    (50, 75, 100), (100, 150, 200), (150, 225, 400), (250, 375, 500), (500, 750, 1100),
    (600, 1000, 1400), (750, 1300, 1700), (1000, 1700, 2100), (1300, 2000, 2600),
    (1600, 2300, 3100), (1900, 2900, 4100), (2200, 3700, 4700), (2600, 4200, 5400),
    (2900, 4900, 6200), (3300, 5400, 7800), (3800, 6100, 9800), (4500, 7200, 11700),
    (5000, 8700, 14200), (5500, 10700, 17200), (6400, 13200, 22000),
)  # fmt: skip
# An encounter that is over so many times the usual one in its place is moderate, and then high.
_HARDER = (1.25, 2)
_MOST_OF_A_KIND = 8
_GOOD_FIT, _FAIR_FIT = 0.65, 0.4  # shares of the budget
# How donjon's fifth edition, and no other, rates a monster: “cr 1/2, mm 246”.
_RATED = re.compile(r"cr ([0-9]{1,2}(?:/[248])?)(?:, [a-z]+ [0-9]+)?")


def budget(spec: EncounterSpec, stage: Stage) -> int:
    times = sum(map(worth, spec.monsters)) / (stage.usual or 1)
    grade = sum(times > step for step in _HARDER)
    return sum(BUDGETS[min(level, len(BUDGETS)) - 1][grade] for level in stage.levels)


def by_budget(catalog: Catalog, dice: Dice, spec: EncounterSpec, stage: Stage) -> list[Casting]:
    """Share the budget among the lines, and pass on to the next whatever one leaves."""
    left, weight = float(budget(spec, stage)), sum(map(worth, spec.monsters))
    cast: list[Casting] = []
    for line in spec.monsters:
        share = left * worth(line) / weight if weight > 0 else 0
        weight -= worth(line)
        fixed = line.count == "1" or not spec.scale
        number = (
            dice.total(line.count or STANDARD.creatures[line.creature].number) if fixed else None
        )
        if number == 0:
            continue
        kind, number = _player(catalog, dice, line, share, number, stage)
        if kind.xp * number <= left or line.role or not cast:
            role = line.role or STANDARD.creatures[line.creature].name
            cast.append(Casting(kind, number, role))
            left -= kind.xp * number
    return cast


def _player(
    catalog: Catalog, dice: Dice, line: MonsterLine, share: float, fixed: int | None, stage: Stage
) -> tuple[Species, int]:
    most = min(2 * len(stage.levels), _MOST_OF_A_KIND)

    def options(keys: tuple[str, ...]) -> list[tuple[Species, int]]:
        kinds = (catalog.creatures[key] for key in keys)
        fitting = (k for k in kinds if not stage.cramped or sizes()[k.size].space <= 1.5)
        return [(kind, fixed or min(max(int(share // kind.xp), 1), most)) for kind in fitting]

    def cost(option: tuple[Species, int]) -> int:
        return option[0].xp * option[1]

    part = parts()[line.creature]
    kin, others = options(part.kin), options(part.others)
    for some, least in (
        (kin[:1], _GOOD_FIT),
        (kin, _GOOD_FIT),
        (others, _GOOD_FIT),
        (kin, _FAIR_FIT),
    ):
        if good := [option for option in some if least * share <= cost(option) <= share]:
            return dice.pick(good)
    everyone = [*kin, *others] or [(catalog.playing(line.creature), 1)]
    affordable = [option for option in everyone if cost(option) <= share]
    return max(affordable, key=cost) if affordable else min(everyone, key=cost)


def is_rated(spec: EncounterSpec) -> bool:
    return any(_RATED.fullmatch(line.about) for line in spec.written)


def as_named(catalog: Catalog, dice: Dice, spec: EncounterSpec) -> list[Casting]:
    cast = []
    for line in spec.written:
        key, stands_in = _named(dice, line)
        name = line.name.lower() if stands_in else ""
        cast.append(Casting(catalog.creatures[key], dice.total(line.count), line.role, name))
    return cast


def _named(dice: Dice, line: WrittenMonsters) -> tuple[str, bool]:
    """Return the creature of that name, or else one of the same challenge to stand in for it."""
    name = fold(line.name)
    if name in stat_blocks():
        return name, False
    if older := older_names().get(name):
        return older.now, older.stand_in
    rated = _RATED.fullmatch(line.about)
    wanted = xp_for(min(float(Fraction(rated[1])), 30)) if rated else xp_for(1)
    known = sorted({key for part in parts().values() for key in part.kin})
    gap = {key: abs(xp_for(stat_blocks()[key].challenge) - wanted) for key in known}
    nearest = [key for key in known if gap[key] == min(gap.values())]
    return dice.pick(
        [key for key in nearest if stat_blocks()[key].speed.get("walk", 0) > 10] or nearest
    ), True
