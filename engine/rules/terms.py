"""The terms in which the engine puts its questions to a ruleset, and gets its answers."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from engine.base.keyed_dice import Dice
from engine.catalog.bestiary import Species
from engine.catalog.orders import Reacting
from engine.catalog.powers import Power
from engine.catalog.riders import Rider
from engine.catalog.vocabulary import LightLevel
from engine.model.events.record import Check

# The parts of running a game that a ruleset may leave to the table:
#   attacks     resolving weapons and spells, and so counting a turn's actions
#   characters  making them, replacing the dead, and awarding experience
#   checks      rolling to search, listen, climb, swim and the like
#   conditions  what a condition does, and the rolls of the dying
#   hardship    hunger, fatigue, weather, and harm from the surroundings
#   monsters    their moods, wandering and turns
#   traps       springing them
Duty = Literal["attacks", "characters", "checks", "conditions", "hardship", "monsters", "traps"]
# What a check is for. The ruleset says which of its abilities or skills serves.
Purpose = Literal[
    "balance", "climb", "endure", "find_trap", "heave", "navigate", "persuade", "shun", "sneak",
    "spot", "struggle", "swim", "tend", "tinker",
]  # fmt: skip
# What a loss leaves of a creature. One that is "down" rolls nothing, and one that is "fading" was
# dying already, and has now failed a roll.
Fate = Literal["up", "down", "dying", "fading", "dead"]
# What counts for or against an attack, by name. Each number is its worth to someone planning.
Edges = dict[str, int]

# A sleep is "uneasy" while the surroundings still do harm. At an inn everything is cured.
Rest = Literal["short", "uneasy", "long", "inn"]
# Conditions that end, as when concentration breaks. Each is a creature's id and a condition.
Ended = list[tuple[str, str]]
# What a creature makes of a kind of damage.
Met = Literal["", "resisted", "immune", "vulnerable"]
# Gives the dice for a purpose and a roller, as `Game.dice` does.
DiceFor = Callable[[str, str], Dice]

BURDENS = ("unburdened", "burdened", "strained", "overloaded")
STRAINED = BURDENS.index("strained")


class Situation(NamedTuple):
    """What the map says about one attack. The ruleset says what each fact is worth."""

    cells: int  # from the attacker to the target
    screened: bool  # by something or someone in between
    cover: int  # from the ground about the target: 0 none, 1 some, 2 good
    beset: bool  # a friend of the attacker's is beside the target
    light: LightLevel  # on the attacker, if it could be dazzled
    in_deep: bool  # the attacker is swimming, or chest-deep
    target_in_deep: bool
    cell_size: float = 1.5  # metres
    # The rest are worked out only for an attack that is aimed, and so not for most areas.
    unseen: bool = False
    concealment: int = 0  # from 0 to 2
    crowded: bool = False  # a foe is beside someone who shoots
    adjacent: bool = True
    higher: bool = False
    vantage: int = 0  # what the attacker's ground gives for being higher, if it says
    flanking: bool = False
    # These are worked out only for rules that count squares.
    metres: float = 0  # between the two, by the table's rule for diagonals
    unnoticed: bool = False  # the target cannot see the attacker
    sunlit: bool = False
    first_round: bool = False
    reacts: Reacting = "when it helps"  # the target's orders
    parting: bool = False  # it is an attack of opportunity


class Blow(NamedTuple):
    """How one use of a power went against one target."""

    hit: bool
    roll: Check | None  # None for a power that always works
    edges: Edges
    critical: bool = False  # the dice of damage are rolled twice
    bonus: int = 0  # added to the first damage
    scale: float = 1  # of the damage, before rounding
    share: float = 1  # of the damage, after rounding
    # The rest are for powers that have riders.
    riders: tuple[Rider, ...] = ()  # those that apply, with any that the user's features add
    save: str = ""  # the ability that the target rolled with
    soak: int = 0  # taken off the damage
    answer: Power | None = None  # the target's reaction, which has been paid for
    turned: str = ""  # something else of the target's that changed the result
    then: tuple[Power, ...] = ()  # to follow on the same target


class Figures(NamedTuple):
    """A creature's numbers as its ruleset would have them shown, each under its name."""

    abilities: dict[str, tuple[int, int]]  # score and modifier
    defences: dict[str, int]
    skills: dict[str, int]
    penalties: dict[str, dict[str, int]]  # for each sort of check, by cause
    saves: Mapping[str, int] = {}
    features: tuple[str, ...] = ()


class Casting(NamedTuple):
    """Some creatures of one kind, as the rules have chosen them for an encounter."""

    species: Species
    number: int
    role: str  # what the script calls them
    name: str = ""  # in place of their kind's, for a stand-in


class Stage(NamedTuple):
    """What an encounter has to suit."""

    levels: list[int]  # of the characters
    usual: float  # the `worth` of an ordinary encounter in that place
    cramped: bool = False  # there is no room for anything larger than a person
