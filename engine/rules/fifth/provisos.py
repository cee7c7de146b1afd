"""The provisos that the tables can put on a target, a rider or an advantage.

A proviso is one or more terms with " or " between them, and "not " before it turns the whole
round. Unless it says otherwise, a term is about the target.
"""

import re
from typing import get_args

from engine.catalog.own.sheets import CreatureType, SizeWord

TERMS = (
    "bloodied",  # at half health or less
    "hurt",
    "down",  # at 0 health
    "incapacitated",
    "elf",
    "myself",
    "in my grip",  # it has a condition that the user keeps up by a grip
    "my holder",  # the user is in its grip
    "marked",  # it has a condition with `marks` that the user gave it
    "i gave it",  # in a condition's own row: the user is who gave it
    "missed",
    "i am unmoved",  # in this turn
    "i have acted",
    "beset",  # a friend of the user's is beside it
    "advantage",  # the attack roll had it
    "disadvantage",
    "melee",
    "weapon",
    "finesse",  # the weapon has it, or is a ranged one
    "strength",  # the attack is made with it
    "failed by 5",
    "first round",
    "i am bloodied",
    "i am in water",
    "i am in sunlight",
    "i am in bright light",
    *get_args(CreatureType),
)
# "large or smaller"; the user has "charged 20" feet this turn; it has "at most 100" health.
SIZED = re.compile(rf"({'|'.join(get_args(SizeWord))}) or smaller")
NUMBERED = re.compile(r"(charged|at most) ([0-9]+)")


def terms_of(proviso: str) -> list[str]:
    """A term is one of `TERMS`, fits a pattern, or is a condition: the target's, or "i am" one."""
    return re.split(r" or (?!smaller)", proviso.removeprefix("not "))
