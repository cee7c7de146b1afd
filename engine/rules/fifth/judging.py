"""Judging whether provisos hold. The terms are listed in provisos.py."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.base.units import metres_from_feet
from engine.catalog.own.bodies import SIZES
from engine.catalog.tables import sizes
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.rules.fifth.binding import FifthPower
from engine.rules.fifth.bodies import Bodies
from engine.rules.fifth.provisos import NUMBERED, SIZED, terms_of
from engine.rules.fifth.tables import own_conditions
from engine.rules.terms import Situation

_SIZE_OF_WORD: dict[str, str] = {word: size for word, size in SIZES.items()}  # noqa: C416
_SAME_AS = {"unconscious": {"asleep", "dying", "stable"}, "restrained": {"webbed"}}


class Facts(NamedTuple):
    """What is known of one use of a power. A term about something unknown does not hold."""

    rules: Bodies
    user: Creature
    target: Creature
    power: FifthPower | None = None
    at: Situation | None = None
    luck: int = 0  # 1 with advantage, and −1 with disadvantage
    hit: bool = True
    margin: int = 0  # of a save
    giver: str = ""  # of the condition that is being asked about


def holds(provisos: Iterable[str], facts: Facts) -> bool:
    return all(
        any(_is_so(term, facts) for term in terms_of(each)) != each.startswith("not ")
        for each in provisos
    )


def is_about_the_outcome(proviso: str) -> bool:
    """Whether an earlier rider of the same blow could change it, as by felling the target."""
    return all(term == "down" or term in own_conditions() for term in terms_of(proviso))


def _is_so(term: str, facts: Facts) -> bool:
    rules, target = facts.rules, facts.target
    if test := _TESTS.get(term):
        return bool(test(facts))
    if sized := SIZED.fullmatch(term):
        return rules.size_of(target).rank <= sizes()[_SIZE_OF_WORD[sized[1]]].rank
    if numbered := NUMBERED.fullmatch(term):
        if numbered[1] == "charged":
            return facts.user.effort.used.cost >= metres_from_feet(int(numbered[2]))
        return rules.left(target, "health") <= int(numbered[2])
    if term.startswith("i am "):
        return term.removeprefix("i am ") in facts.user.conditions
    named = not _SAME_AS.get(term, set()).union([term]).isdisjoint(target.conditions)
    return named or rules.profile(target).type == term


def _grips(holder: Creature, held: Creature) -> bool:
    givings = (ending.given for ending in held.endings.values())
    return any(given and given.grip and given.by == holder.id for given in givings)


def _is_marked(facts: Facts) -> bool:
    held = facts.rules.natures(facts.target)
    return any(each.nature.marks and each.giver == facts.user.id for each in held)


_TESTS: dict[str, Callable[[Facts], object]] = {
    "bloodied": lambda f: f.rules.share_left(f.target) <= 0.5,
    "hurt": lambda f: f.target.lost.get("health"),
    "down": lambda f: f.rules.left(f.target, "health") <= 0,
    "incapacitated": lambda f: not is_able(f.target),
    "elf": lambda f: f.target.sheet.ancestry == "elf",
    "myself": lambda f: f.target is f.user,
    "in my grip": lambda f: _grips(f.user, f.target),
    "my holder": lambda f: _grips(f.target, f.user),
    "marked": _is_marked,
    "i gave it": lambda f: f.giver == f.user.id,
    "missed": lambda f: not f.hit,
    "i am unmoved": lambda f: not f.user.effort.used.cost,
    "i have acted": lambda f: f.user.effort.used.actions,
    "beset": lambda f: f.at and f.at.beset,
    "advantage": lambda f: f.luck > 0,
    "disadvantage": lambda f: f.luck < 0,
    "melee": lambda f: f.power and f.power.melee,
    "weapon": lambda f: f.power and f.power.weapon,
    "finesse": lambda f: f.power and f.power.finesse,
    "strength": lambda f: f.power and f.power.weapon and f.power.ability == "strength",
    "failed by 5": lambda f: f.margin <= -5,
    "first round": lambda f: f.at and f.at.first_round,
    "i am bloodied": lambda f: f.rules.share_left(f.user) <= 0.5,
    "i am in water": lambda f: f.at.in_deep if f.at else f.rules.stat(f.user, "immersed"),
    "i am in sunlight": lambda f: f.at and f.at.sunlit,
    "i am in bright light": lambda f: f.at and f.at.light in ("normal", "bright", "blinding"),
}
