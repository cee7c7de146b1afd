"""Weapons, claws, spells and class abilities: all are a power, resolved by one mechanism."""

from typing import Literal

from pydantic import Field

from engine.catalog.effects import Afflict, Damage, Effects, Heal
from engine.catalog.riders import Deed, Lasting, Rider, Words
from engine.catalog.tables import Ability, Defence, Pool, Row

# "long" takes a minute or more, and so cannot be used in a fight.
Timing = Literal["action", "bonus", "reaction", "legendary", "free", "long"]
# What sets off a power that is used unasked: its user is hit, hit in melee, hit at range, or hurt
# by someone, who is then its target; a foe casts a spell; a foe starts its turn in range; the
# user's own turn starts or ends; or the user dies.
Trigger = Literal[
    "hit", "melee hit", "ranged hit", "hurt", "spell", "aura", "starts", "ends", "death"
]


class Power(Row):
    """See assets/house/spells.yaml for the fields."""

    id: str = ""
    about: str = ""
    learnt: dict[str, int] = Field(default_factory=dict)
    spell: bool = False  # it is cast by name, where a weapon or a claw is just used
    knack: bool = False
    actions: int = 2
    cost: int = 0
    pool: Pool = "power"
    aim: Literal["foe", "friend", "self"] = "foe"
    range: float = 0
    reach: bool = False
    thrown: bool = False
    area: Literal["burst", "cone", "line", "cube"] | None = None
    size: float = 0
    spares: bool = False
    only: str | None = None
    defence: Defence | None = "armour"
    halves: bool = False
    ability: Ability = "strength"
    weapon: bool = False
    times: int = 1
    effects: Effects = ()
    after: Effects = ()
    larger: int | None = None
    through: bool = False
    # The rest are for rules that have them. See engine/rules/fifth/deeds.py.
    timing: Timing = "action"
    level: int | None = None  # that a spell is cast at
    trigger: Trigger | None = None
    save: Ability | None = None  # the target rolls this, and the user rolls nothing
    difficulty: int = 0
    short_range: float = 0  # beyond which it is harder to hit
    targets: int = 1
    needs: Words = ()  # provisos that a target must meet
    riders: tuple[Rider, ...] = ()
    then: "Power | None" = None  # follows a hit, on the same target
    always: bool = False  # as a `then`, it follows a miss too
    concentration: bool = False
    lasts: str = ""
    lasting: Lasting | None = None
    sustains: bool = False  # while it lasts, its user has another power
    sustained: bool = False  # it is that other, and needs no new concentration
    moves: float = 0  # times its speed that the user may move first
    minutes: int = 0  # that it takes, if its timing is "long"
    ruling: bool = False  # the rules resolve none of it, and it goes to the GM
    leaves: str = ""  # the part of it that goes to the GM, if the rest is resolved
    price: str = ""  # what it spends, in words, where that is not from a pool
    weight: int = 0  # how dear that is, as the level of a slot
    eager: bool = False  # it does no harm, but an automatic player uses it whenever foes are near
    told_as: str = ""  # the weapon that it is made with, where that is not its name

    @property
    def is_listed(self) -> bool:
        """Whether it is chosen by name, where a plain attack is just made."""
        return bool(self.cost or self.price)

    @property
    def has_riders(self) -> bool:
        """Whether it is of rules that use the second group of fields."""
        return bool(self.riders or self.price or self.level is not None)

    @property
    def is_rolled(self) -> bool:
        """Whether it is an attack roll, which is not so of a save."""
        return bool(self.defence) and not self.save

    @property
    def heals(self) -> bool:
        healing = any(isinstance(effect, Heal) for effect in self.effects)
        return healing or any(rider.heal and not rider.on_self for rider in self.riders)

    @property
    def harms(self) -> list[Damage]:
        """The damage that it deals, whether that is written as effects or as riders."""
        ridden = (r for r in self.riders if r.damage and not r.on_self)
        return [
            *(effect for effect in self.effects if isinstance(effect, Damage)),
            *(Damage.model_construct(damage=r.damage, kind=r.kind) for r in ridden),
        ]

    def does(self, deed: Deed) -> bool:
        return any(rider.does == deed for rider in self.riders)

    @property
    def teleports(self) -> float:
        return max((rider.teleport for rider in self.riders), default=0)

    @property
    def inflicts(self) -> list[str]:
        """The conditions that it gives its targets."""
        given = [effect.condition for effect in self.effects if isinstance(effect, Afflict)]
        return given + [r.condition for r in self.riders if r.condition and not r.on_self]

    @property
    def ranged(self) -> bool:
        return self.range > 0

    @property
    def is_missile(self) -> bool:
        """Whether it is shot or thrown, so that wind and water spoil it. A bolt of magic is not."""
        armed = self.weapon or (not self.spell and self.defence == "armour")
        return self.ranged and armed and not self.reach

    @property
    def is_magic(self) -> bool:
        return self.spell and not self.knack

    @property
    def is_aimed(self) -> bool:
        """Whether it is made against a creature, where most areas just fall on the ground."""
        return not self.area or self.weapon

    @property
    def hostile(self) -> bool:
        return self.aim == "foe"


class Spell(Power):
    spell: bool = True
