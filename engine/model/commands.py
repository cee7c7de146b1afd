"""What can be asked of a game. `engine.dispatch` has the handler of each by its type."""

from typing import Annotated, Any, ClassVar, Literal

from engine.base.models import OMIT_EMPTY, Frozen, stored_by_name
from engine.base.units import Units
from engine.catalog.builds import Build
from engine.catalog.options import BreathRule, DiagonalRule, DoorRule, FallRule, Initiative
from engine.catalog.orders import AtDoors, Conduct, Quiet, Reacting, Spending, Station
from engine.catalog.own.sheets import OwnCharacter
from engine.catalog.vocabulary import MapStyle
from engine.model.areas import Blast, LevelPlace, Template
from engine.model.events import RollEdge


class Command(Frozen):
    """Commands are stored under their class names, in the log and while they wait for a vote."""

    kinds: ClassVar[dict[str, type["Command"]]] = {}

    user: int
    at: float = 0  # real time, in seconds: the engine's only clock

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        Command.kinds[cls.__name__] = cls


class Step(Command):
    """A command that, between fights, the whole group carries out, and that ends the scene."""


class Aside(Command):
    """A command about the table. By itself it changes nothing in the world, and is not undone."""


_READ, _WRITE = stored_by_name(Command, Command.kinds)
AnyCommand = Annotated[Command, _READ, _WRITE]


class Open(Aside):
    """The first command of every game. What it leaves out is as a saved setup had it."""

    pace: int | None = None
    gm: bool = False  # whoever opens it runs it
    prepare: bool = False
    rules: str | None = None
    units: Units | None = None
    level: int | None = None  # of new characters


class Onward(Aside):
    """Opens a game in place of `Open`, for a party that has come from another adventure."""

    prepare: bool = False


class Extend(Aside):
    """Add levels to the adventure. The caller supplies them to `play.extend`."""


class Join(Command):
    display_name: str  # used when no name is given
    name: str | None = None
    character_class: str | None = None
    ancestry: str | None = None
    rolled: bool = False
    build: Build | None = None  # under a GM's own rules
    own: Annotated[OwnCharacter | None, OMIT_EMPTY] = None


class Renew(Command):
    """Give the player's character a sheet from a file, such as its own at a higher level."""

    own: OwnCharacter


class Correct(Command):
    """Change numbers on the player's own sheet. The keys are those of `own.typed.FIELDS`."""

    typed: dict[str, str]


class Leave(Command):
    pass


class Move(Step):
    to: str
    alone: bool = False
    swim: bool = False  # the player has been asked about deep water, and said yes
    dare: bool = False  # the same, about a jump


DoorAction = Literal["open", "close", "force", "kick", "pick", "unlock", "wedge", "listen"]


class UseDoor(Step):
    action: DoorAction
    which: str = ""
    onward: bool = False  # it interrupted a walk, which goes on once it is open


class DealArea(Command):
    """Damage to whoever is in an area. Like the next two, it may come from a player or a GM."""

    template: Template
    blast: Blast
    end_turn: bool = False
    level_place: LevelPlace = 0


CONCENTRATION = "concentration"


class LeaveArea(Command):
    template: Template
    title: str = ""
    lasts: str = ""  # a time, or `CONCENTRATION`; blank for until it is removed
    level_place: LevelPlace = 0


class RemoveArea(Command):
    key: str


class Search(Step):
    thorough: bool = False


class Disarm(Step):
    which: str = ""


TrapAction = Literal["bypass", "reset", "pack"]


class WorkTrap(Step):
    action: TrapAction
    which: str = ""


class Take(Step):
    which: str = ""


class UseFeature(Step):
    which: str = ""


class Dig(Step):
    where: str


class Stoke(Step):
    """Feed a fire, or light it again."""

    which: str = ""


class Break(Step):
    """Hack at something, or clear rubble."""

    where: str


class Drift(Step):
    """Pass through a wall, as an ethereal character can."""

    towards: str


class Rest(Step):
    long: bool = False


class Tend(Command):
    target: str = ""  # in a fight; by default, the nearest


class Aid(Command):
    """In a fight: bring round a dying friend, by the surest means to hand."""

    target: str


class BestMove(Command):
    """In a fight: take the rest of the turn as a companion would, spells and potions included."""


class UseItem(Command):
    item: str
    on: str = ""


class Equip(Command):
    item: str


class Drop(Command):
    item: str
    count: int | None = None


class Give(Command):
    item: str
    to: str
    count: int | None = None


Luck = Literal["plain", "advantage", "disadvantage"]


class Attack(Step):
    target: str = ""  # outside a fight, blank only starts one
    weapon: str = ""  # by default whichever promises most
    then: str = ""  # somewhere to move afterwards
    # These two are for a saved attack, under a GM's own rules.
    luck: Luck = "plain"
    keep_turn: bool = False


class Cast(Command):
    spell: str
    target: str = ""  # by default wherever it does most good
    then: str = ""


ManeuverKind = Literal[
    "dash", "grapple", "bash", "trip", "disarm", "overrun", "tumble", "jump", "climb", "parley"
]  # fmt: skip


class Maneuver(Command):
    kind: ManeuverKind
    target: str = ""


class Done(Command):
    pass


Bait = Literal["food", "coins"]


class Flee(Step):
    bait: Bait | None = None


class Talk(Step):
    """Open a parley, or make one `move` in it. A `gift` is the move "pay"."""

    gift: bool = False
    move: Annotated[
        Literal["", "ask", "promise", "threaten", "lie", "pay", "leave"], OMIT_EMPTY
    ] = ""
    topic: Annotated[str, OMIT_EMPTY] = ""  # to ask about


class Stunt(Step):
    """Try one of the stunts, or an author's answer, that `queries.attempts.stunts` lists."""

    deed: str
    on: str = ""
    text: str = ""  # the player's own words, to be told in place of its label


class Study(Command):
    """Look closely at something, or handle it. `text` is the player's own words for that."""

    on: str
    text: str = ""


class Act(Aside):
    """Play-acting, which is told as done. A creature in sight may have a `reply`."""

    text: str
    reply: str = ""


class Hire(Command):
    character_class: str | None = None


class Dismiss(Command):
    name: str = ""


class GoToTown(Step):
    pass


class Travel(Step):
    to: str = ""  # by default, on to where the party was going
    pace: str = ""


class Camp(Step):
    pass


class Approach(Step):
    """Go up to those seen ahead on the road or, with `avoid`, try to go round them."""

    avoid: bool = False


class SetPace(Command):
    pace: str


class Charter(Command):
    transport: str


class Buy(Command):
    item: str
    count: int = 1


class Sell(Command):
    item: str = ""
    count: int = 1


class StayAtInn(Command):
    pass


class Prepare(Command):
    """Between fights, change one of a character's spells for another of its class."""

    spell: str
    instead_of: str


class LevelUp(Command):
    pass


class ChangeSettings(Aside):
    maps: MapStyle | None = None
    units: Units | None = None
    doors: DoorRule | None = None
    falling: FallRule | None = None
    breath: BreathRule | None = None
    diagonals: DiagonalRule | None = None
    wandering: bool | None = None
    pace: int | None = None
    rules: str | None = None
    initiative: Initiative | None = None
    confirm_hits: bool | None = None
    big_attacks: bool | None = None
    narrator: str | None = None


class End(Aside):
    pass


class Reopen(Aside):
    """Take back the end of a game."""


class Export(Aside):
    """Tell the table that a copy of the whole game has been taken."""


class Import(Aside):
    """The first command of a game that has come from a file."""


class Forget(Leave, Aside):
    """Give up every seat for good."""


class Erased(Aside):
    """What replaces a command in the log, once its user has deleted their data."""


class Finish(Step):
    """Any player may end a game whose goal has been reached, or that has none and is explored."""

    anyway: bool = False  # the player has been told of the loot that is left, and said yes


class Tick(Aside):
    """Do whatever has fallen due, having first given back any time that the bot was down."""

    downtime: float = 0


class Pause(Aside):
    fault: bool = False  # the bot cannot post. Any player's command then resumes the game


class Resume(Aside):
    pass


class Skip(Aside):
    """Play those who are awaited by their orders, now."""


class Vote(Aside):
    agree: bool
    motion: int | None = None  # its number, so that a late tap is no vote on the next one


class MopUp(Step):
    """Finish a won fight by everyone's orders."""


class GiveOrders(Aside):
    conduct: Conduct | None = None
    spend: Spending | None = None
    place: Station | None = None
    doors: AtDoors | None = None
    react: Reacting | None = None


class Queue(Aside):
    """Set the move or the action of the next turn, or both. With neither, both are cleared."""

    action: AnyCommand | None  # a `Move` here is taken as the move
    move: Move | None = None


class Away(Aside):
    until: float | None = None


class Back(Aside):
    pass


class HandOver(Aside):
    to: str  # another player's character, or "GM"


class Notify(Aside):
    direct: bool | None = None
    quiet: Quiet | None = None
    always: bool = False  # no quiet hours


class Say(Aside):
    text: str
    to: str = ""  # for a whisper


class Undo(Aside):
    pass


class Do(Aside):
    """Something that the rules have no command for. It goes to the GM."""

    text: str


class MakeRoll(Command):
    """Make the oldest roll that the player has been asked for."""

    edge: RollEdge = "normal"
    bonus: int = 0  # on top of the character's own


class SetCondition(Command):
    """Under a GM's own rules, a player gives or lifts a condition."""

    condition: str
    on: str = ""  # by default their own character
    lasts: str = ""
    difficulty: int | None = None
    remove: bool = False


class Concentrate(Command):
    on: str = ""  # blank stops


class SetPortrait(Command):
    picture: str  # a small JPEG in base64, or nothing


class SetHealth(Command):
    """Under a GM's own rules, a player keeps their own count."""

    change: str = ""
    maximum: int | None = None
    temporary: int | None = None


class SetNumbers(Command):
    """Under a GM's own rules: what a character rolls with, as typed. A blank is left as it is."""

    armour: str = ""
    bonuses: str = ""
    attacks: str = ""


class SetInitiative(Command):
    score: float
