"""Actions that are several attacks: a monster's Multiattack, and a character's Extra Attack."""

from collections.abc import Iterator
from functools import lru_cache

from engine.rules.fifth.profiles import Routine


@lru_cache(maxsize=4096)
def remainders(routines: tuple[Routine, ...], made: tuple[str, ...]) -> tuple[Routine, ...]:
    """Return the steps that are left, for each way in which a routine has room for those made."""
    return tuple(dict.fromkeys(rest for routine in routines for rest in _without(routine, made)))


def _without(routine: Routine, made: tuple[str, ...]) -> Iterator[Routine]:
    if not made:
        yield routine
        return
    for step in dict.fromkeys(routine):
        if made[0] in step:
            index = routine.index(step)
            yield from _without(routine[:index] + routine[index + 1 :], made[1:])
