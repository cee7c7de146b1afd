"""Events of meeting monsters, and of fighting them."""

from typing import Literal

from engine.base.grid import Bearing, Cell
from engine.catalog.bestiary import Stance
from engine.model.events.record import Event

Mood = Stance | Literal["asleep", "unaware", "routed", "surrendered"]
Kinds = dict[str, int]  # how many of each species
Purpose = Literal["to", "closer", "away", "cover", "high", "through", "clear"]
Breaking = Literal["routed", "surrendered", "held"]
Ending = Literal["won", "lost_them", "standoff", "escaped", "left_for_dead", "dropped", "called"]


class Sighted(Event):
    who: Kinds
    bearing: Bearing
    mood: Mood | None = None  # only if they have not noticed the party
    more: bool = False


class Sprang(Event):
    disguise: str


class Reacted(Event):
    who: Kinds
    stance: Stance
    woke: bool = False


class Parleyed(Event):
    name: str
    roll: int
    bonus: int
    gift: int | None  # gold, or 0 for food


class Confided(Event):
    """What a friend or a prisoner has to tell."""

    name: str
    knows: bool


class FightBegan(Event):
    surprised: Literal["party", "foes"] | None
    called: bool = False  # by a GM who plays by their own rules
    resumed: bool = False  # it is the last fight, going on after a lull


class PartyActs(Event):
    """The monsters' turn is over, and a new round begins."""


class MonstersAct(Event):
    pass


class Moved(Event):
    name: str
    purpose: Purpose
    cell: Cell | None = None  # only for a character
    steps: int = 0
    dashes: int = 0


class Dashed(Event):
    name: str


class Demanded(Event):
    name: str


class Swapped(Event):
    name: str
    other: str


class Stumbled(Event):
    """A move was cut short where there is no room to stand."""

    name: str


class Unleashed(Event):
    """A spell or an ability is used. Its results follow as other events."""

    name: str
    power: str
    at: str | None
    magic: bool
    how: str = ""  # its timing, if that is not an action
    against: str = ""  # the spell that it answers
    lasts: bool = False  # a character can use it again
    price: str = ""  # only for a character


class Invoked(Event):
    """Something of a creature's own has turned a result: a reaction, a trait or a feature."""

    name: str
    what: str
    reaction: bool = False


class Recharged(Event):
    name: str
    power: str


class Countered(Event):
    name: str
    power: str


class StoodUp(Event):
    name: str


class Blinked(Event):
    name: str
    cell: Cell | None  # only for a character


class Caught(Event):
    """An area that lasts, or something that goes off unasked, touches a creature with no roll."""

    name: str
    power: str


class Struck(Event):
    """An attack roll was made. A monster's roll is never included."""

    name: str
    target: str
    power: str | None  # None where `Unleashed` has just named it
    hit: bool
    roll: tuple[int, int] | None  # the die and the bonus
    edges: tuple[tuple[str, int], ...] = ()  # the parts of the bonus that came from the situation
    critical: bool = False
    opportunity: bool = False
    grazed: bool = False
    # The target rolled this, and `hit` says that it failed. Any roll is then its own.
    save: str = ""
    helpless: bool = False  # it failed that save with no roll
    difficulty: int = 0  # of that save, if a character set it
    dropped: int | None = None  # the other die


Outcome = Literal["hit", "critical", "miss", "half", "held"]


class Swung(Event):
    """A saved attack was made. A monster's dice are never included."""

    name: str
    target: str
    attack: str  # blank if the attacker is unseen
    outcome: Outcome  # "held" is for the GM to say
    dice: tuple[int, ...] = ()  # the one that counts comes first
    bonus: int = 0
    damage: str = ""  # the dice that are rolled for it
    luck: str = "plain"


class FellShort(Event):
    """A monster was sent at a character, and made no attack. Only the GM is told."""

    name: str
    target: str
    armed: bool  # it has a saved attack, which did not reach
    keeps_turn: bool


class BlowRuled(Event):
    name: str
    target: str
    attack: str
    outcome: Outcome


class Pushed(Event):
    name: str
    cell: Cell
    into: str | None = None  # a terrain that matters


class Passed(Event):
    name: str
    defends: bool


class Slain(Event):
    name: str


class Broke(Event):
    who: Kinds
    how: Breaking


class Fled(Event):
    name: str
    bait: str | None


class Baited(Event):
    taken: bool


class Followed(Event):
    names: tuple[str, ...]


class TookStairs(Event):
    names: tuple[str, ...]


class FightEnded(Event):
    how: Ending
    rounds: int
    resumed: bool = False  # it has ended before, and `rounds` counts those too
