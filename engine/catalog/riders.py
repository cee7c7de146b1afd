"""What a power does to one creature, for rules whose effects have provisos and endings.

Unlike an effect, a rider is no part of the adventure format: only a ruleset's own tables have them.
"""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator

from engine.base.models import Frozen
from engine.catalog.fields import listed
from engine.catalog.tables import Ability

Words = Annotated[tuple[str, ...], BeforeValidator(listed)]
Roll = Annotated[str, BeforeValidator(str)]
Until = Literal["start of my turn", "end of my turn", "start of its turn", "end of its turn"]
# kill       it dies                          fell       it drops to 0 health
# stabilise  it stops dying                   revive     it comes back, if it died within a minute
# exhaust    it gains a level of fatigue      dispel     the spells on it end
# distract   its concentration ends           counter    the spell that it is casting fails
# surge      it has its action again          hide       it tries to hide
# struggle   it tries to break free
Deed = Literal[
    "kill", "fell", "stabilise", "revive", "exhaust", "dispel", "distract", "counter", "surge",
    "hide", "struggle",
]  # fmt: skip
# When an area that lasts strikes a creature: as it is made, as the creature comes in, at the start
# or the end of the creature's turn there, or with every step in it.
Moment = Literal["appears", "enters", "starts", "ends", "steps"]


class Rider(Frozen):
    """One result. It has one of the fields that begin a group below, and any that follow it."""

    when: Words = ()  # provisos, which the ruleset judges. All must hold
    on_self: bool = False  # it befalls the user, and not the target
    even_so: bool = False  # it happens on a miss or a passed save too

    damage: Roll = ""
    kind: str = ""
    drains: bool = False  # the target's full health falls by as much, until a long rest
    feeds: float = 0  # the share of it that the user regains
    leaps: float = 0  # metres to another foe, whom the power attacks too if two dice match

    heal: Roll = ""
    temporary: Roll = ""  # health
    maximum: Roll = ""  # added to full health and to what is left, until a long rest

    condition: str = ""
    lasts: str = ""  # such as "1 minute". By default, as long as the power does
    until: Until | None = None  # the next such moment, where "my" is the user's
    repeats: bool = False  # the power's save is made again at the end of each of its turns
    worsens: str = ""  # the condition that replaces it when the first such save fails
    worse_repeats: bool = False
    worse_lasts: str = ""  # by default, what was left
    escape: int | None = None  # the difficulty of struggling free, where 0 is the power's own
    grip: bool = False  # it ends when the user is helpless, dead, or out of the power's range
    along: Words = ()  # conditions that come and go with it
    hurts: Roll = ""  # damage of `kind`, on each of the target's turns
    hurts_at: Literal["start", "end"] = "start"
    wakes: bool = False  # damage ends it
    count: int = 0  # how many times it serves before it is spent
    braces: Roll = ""  # temporary health, as each of the target's turns starts
    aftermath: str = ""  # a condition that follows it for a round

    cure: Words = ()  # the first of these conditions that the target has
    push: float = 0  # metres, straight away from the user
    pull: float = 0
    move: float = 0  # times its speed, added to this turn's movement
    teleport: float = 0  # metres
    drain: Ability | None = None
    by: Roll = "1"
    does: Deed | None = None

    source: str = ""  # what added it to a blow, such as "sneak attack"


class Lasting(Frozen):
    """How a power's area stays on the map, for as long as the power lasts."""

    strikes: Annotated[tuple[Moment, ...], BeforeValidator(listed)] = ()
    follows: bool = False  # it moves with its maker
    difficult: bool = False  # each step in it costs double
    environment: str = ""  # one of the world's, which fills it


def doubled(roll: str) -> str:
    """Double each number of dice, as a critical hit does, and leave what is added to them."""
    return re.sub(r"([0-9]*)d", lambda found: f"{2 * int(found[1] or 1)}d", roll)
