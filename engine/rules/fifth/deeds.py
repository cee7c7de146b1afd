"""The shape of a fifth-edition attack, spell, feature or monster's action, as the tables write it.

Distances are in feet. A roll may hold these, which are filled in for whoever uses it: `{mod}` (the
spellcasting modifier), `{str}`, `{dex}`, `{con}`, `{int}`, `{wis}`, `{cha}`, `{prof}`, `{level}`,
`{tier}` (1, then 2 from level 5) and those of assets/fifth/scales.yaml. A roll is a sum of dice and
numbers, such as `2d8+{mod}`.
"""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from engine.base.models import Frozen
from engine.catalog.effects import Effects
from engine.catalog.fields import listed
from engine.catalog.powers import Timing, Trigger
from engine.catalog.riders import Lasting, Rider, Roll, Words
from engine.catalog.tables import Ability

# In these tables a rider's `push`, `pull` and `teleport` are in feet too.
Riders = Annotated[tuple[Rider, ...], BeforeValidator(listed)]


class Upcast(Frozen):
    """What each `every` slot levels above the spell's own add."""

    every: int = 1
    damage: Roll = ""  # to the first damage; of `then`, if `later` is set
    hurts: Roll = ""
    heal: Roll = ""
    temporary: Roll = ""
    maximum: Roll = ""
    targets: int = 0
    times: int = 0
    size: int = 0
    later: bool = False


class Deed(Frozen):
    """Everything is optional. With neither `attack` nor `save`, it always works."""

    id: str = ""
    about: str = ""  # a line of our own, for what the figures do not say
    time: Timing = "action"
    trigger: Trigger | None = None  # for a reaction, or for something free that happens unasked
    aim: Literal["foe", "friend", "self"] = "foe"  # a friend may be oneself

    attack: int | Literal["spell", "weapon"] | None = None  # its bonus, or the user's own
    save: Ability | None = None
    or_save: Ability | None = None  # the target makes whichever it is better at
    dc: int = 0  # by default the user's own
    dc_by: Ability | None = None  # the ability that sets it, if not the spellcasting one
    halves: bool = False  # a passed save, or a miss, does half of the damage
    advantage_if: Words = ()  # provisos
    ignores_cover: bool = False
    by_proxy: bool = False  # something conjured strikes for its user, from beside the target

    reach: int = 0  # it is a melee attack, or needs a touch. With a `range` too, it can be thrown
    range: int = 0
    long: int = 0
    # An emanation is about the user. A cube with no range lies against the user. A cylinder or a
    # square is written as a sphere or a cube, and a wall as a line or a cube.
    area: Literal["sphere", "emanation", "cone", "line", "cube"] | None = None
    size: int = 0  # a radius, a length or a side
    spares: bool = False  # the area touches only foes
    targets: int = 1  # different creatures, each touched once
    times: int = 1  # rays or darts, which go on to another target when one falls
    needs: Words = ()  # provisos that a target must meet

    does: Riders = ()
    world: Effects = ()  # the effects of adventure files, in metres: a light, say
    then: "Deed | None" = None  # follows a hit or a failed save, on that target or about it
    always: bool = False  # as a `then`, it follows whatever happened

    concentration: bool = False
    lasts: str = ""  # such as "1 minute"
    lasting: Lasting | None = None  # the area stays, and `does` befalls those whom it strikes
    # While the spell lasts its caster can do this for no slot. It has the spell's own fields,
    # but for those that it gives.
    again: "Deed | None" = None
    # It is cast with a weapon's attack. On a hit it is paid for, and `does` and `then` are added.
    on_hit: Literal["melee", "weapon"] | None = None
    # It is one attack with a weapon in hand, made with the spellcasting ability, and adds `does`.
    with_weapon: bool = False
    # The choices that its user has, each by a word or two, with the fields that it changes.
    options: dict[str, "Deed"] = Field(default_factory=dict)

    # These three answer a hit, with a trigger of "hit", "melee hit" or "ranged hit".
    guard: int = 0  # added to armour class. It is used only when that turns the hit
    soaks: Roll = ""  # taken off the damage
    softens: bool = False  # the damage is halved

    uses: Roll = ""  # between long rests
    short: int | Literal["all"] = 0  # how many of them a short rest gives back
    pool: str = ""  # the name under which uses are counted, if it shares them
    spends: int = 1
    recharge: int = 0  # it comes back on this or more, on a d6 at the start of each turn
    once_a_round: bool = False
    costs: int = 1  # legendary actions

    # For a monster's action that is, or ends in, a spell or another of its actions.
    casts: Words = ()  # any one of these, each perhaps with a level: "fireball 5"
    makes: Words = ()  # any one of these
    moves: float = 0  # times its speed that it may move first

    # For a character's weapons and features.
    wielded: Ability | None = None  # it is a weapon, or an unarmed strike, made with this
    finesse: bool = False
    magic: bool = False
    untrained: bool = False
    plus: int = 0  # to hit
    in_an_attack: bool = False  # it takes the place of one attack of the Attack action
    eager: bool = False  # an automatic player uses it whenever foes are near

    ruling: bool = False  # nothing of it is resolved: it spends its cost and goes to the GM
    leaves: str = ""  # it is resolved but for this, such as "the curse", which goes to the GM


class SpellRow(Deed):
    level: int = Field(ge=0, le=9)
    school: Literal[
        "abjuration", "conjuration", "divination", "enchantment", "evocation", "illusion",
        "necromancy", "transmutation",
    ]  # fmt: skip
    classes: Words
    ritual: bool = False
    minutes: int = 0  # that it takes to cast, if its time is "long"
    upcast: Upcast | None = None
    # At levels 5, 11 and 17 a cantrip gains a die of damage or a beam. With "later" it has no
    # damage of its own until level 5.
    grows: Literal["dice", "times", "later"] | None = None
