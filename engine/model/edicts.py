"""The GM's commands. Who may give them is for the caller to check.

Places are as typed: a cell, a block like C4:F7, or a room. A blank level is the party's.
"""

from typing import Literal

from engine.base.grid import Side
from engine.catalog.bestiary import Stance
from engine.catalog.builds import Build
from engine.catalog.effects import Tint
from engine.catalog.environments import MagicLevel
from engine.catalog.own.sheets import OwnSheet
from engine.catalog.vocabulary import Fog, LightLevel
from engine.catalog.wilds import Season
from engine.model.commands import Aside, Command, Luck


class Edict(Command):
    """A change to the world, of which the table learns only what the party can perceive."""

    level: str = ""


class Spawn(Edict):
    creature: str
    where: str
    count: int = 1
    build: Build | None = None  # for one that is not in the bestiary
    stance: Stance | None = None
    hidden: bool = False


class Shift(Edict):
    who: str
    where: str


class Veil(Edict):
    who: str
    hidden: bool = True


class Remove(Edict):
    who: str


class Wound(Edict):
    who: str
    change: str = ""  # -7, +2d4 or =12
    maximum: int | None = None
    temporary: int | None = None


class Arm(Edict):
    """As `SetNumbers`, for anyone."""

    who: str
    armour: str = ""
    bonuses: str = ""
    attacks: str = ""


class Amend(Edict):
    """As `Correct`, for any character."""

    who: str
    typed: dict[str, str]


class Mark(Edict):
    who: str
    condition: str
    lasts: str = ""  # a time, a turn, a save or a concentration, or several with commas between
    remove: bool = False
    difficulty: int | None = None  # of that save


class Grant(Edict):
    who: str
    what: str  # an item, a coin, or "xp"
    count: int = 1  # negative takes it away
    worth: int | None = None  # in gold, for a thing that is made up


class Portray(Edict):
    who: str
    picture: str


DoorChange = Literal[
    "open", "closed", "broken", "locked", "unlocked", "stuck", "barred", "wedged", "free", "secret",
    "found",
]  # fmt: skip


class SetDoor(Edict):
    where: str
    state: DoorChange


class Unfog(Edict):
    where: str
    fog: bool = False


class SetFog(Edict):
    fog: Fog


class Paint(Edict):
    where: str
    terrain: str


EdgeKind = Literal[
    "wall", "open", "door", "secret door", "gate", "portcullis", "window", "bars", "curtain"
]


class SetEdge(Edict):
    where: str  # a cell or a block, and a side
    kind: EdgeKind


class SetLight(Edict):
    where: str
    kind: str  # or "none"


class SetAmbient(Edict):
    light: LightLevel | None = None  # None puts it back as it was built
    where: str = ""  # blank is the whole level


class SetCeiling(Edict):
    where: str
    metres: float | None = None  # None is too high to matter


class SetSanctuary(Edict):
    where: str
    remove: bool = False


class SetStream(Edict):
    where: str
    towards: Side


class SetTrap(Edict):
    where: str
    name: str = ""  # with this and all the rest blank, whatever is there is cleared
    effect: str = ""
    find: int | None = None
    design: str = ""  # its parts, with commas between
    rearm: bool = False  # in place of laying one, make those that are there live again


class SetNote(Edict):
    where: str
    text: str = ""


class SetFlag(Edict):
    flag: str
    value: str = "true"


class SetMarker(Edict):
    label: str
    where: str = ""  # blank removes it
    colour: Tint = "red"
    public: bool = True


class NameRoom(Edict):
    where: str
    name: str
    text: str | None = None


class SetEntrance(Edict):
    where: str


class SetEnvironment(Edict):
    environment: str  # blank, with `remove`, is all of them
    where: str = ""  # blank is the whole level
    lasts: str = ""
    towards: Side | None = None
    remove: bool = False


class SetHazard(Edict):
    hazard: str
    where: str
    radius: float | None = None  # metres
    towards: Side | None = None


class SetPlane(Edict):
    plane: str = ""
    magic: MagicLevel | None = None
    temperature: int | None = None
    altitude: int | None = None


class SetWeather(Edict):
    weather: str = ""
    climate: str = ""
    season: Season | None = None
    hour: int | None = None


class PlaceParty(Edict):
    """Put the party on a cell of the overland map."""

    where: str


class Waylay(Edict):
    creatures: str = ""  # by default, whatever lives there


class PassTime(Edict):
    span: str


class SetFight(Edict):
    on: bool


class Control(Edict):
    who: str  # or "all"
    take: bool = True


class Strike(Edict):
    who: str
    target: str
    # These are for a saved attack, under a GM's own rules.
    weapon: str = ""
    luck: Luck = "plain"
    keep_turn: bool = False


class Rank(Edict):
    who: str
    score: float


class TakeOver(Aside):
    """Play a player's character in fights, until that player next acts."""

    who: str
    take: bool = True


class SkipPlayer(Edict):
    who: str = ""  # blank is everyone who is awaited


class Next(Edict):
    """Let the party go on, or end the GM's turn."""

    spring: bool = False  # set off the trap that it was stopped at
    moment: str = ""  # unused, but stored logs have it


class CallCheck(Edict):
    check: str
    difficulty: int | None = None
    who: str = ""  # blank is everyone
    success: str = ""
    failure: str = ""
    awaited: bool = False  # the players roll it themselves


class RollForThem(Edict):
    """Make every roll that is still awaited."""


class Answer(Edict):
    number: int
    verdict: Literal["yes", "no", "check", "half"]  # half is only for a blow
    note: str = ""
    check: str = ""
    difficulty: int | None = None
    success: str = ""
    failure: str = ""
    awaited: bool = False  # the player rolls the check themselves


class Kick(Edict):
    who: str


class Tell(Aside):
    text: str
    speaker: str = ""  # blank is narration
    to: str = ""


class Handout(Aside):
    caption: str = ""


class KeepCreatures(Aside):
    """Add to the game's own bestiary. Each takes the place of any of its name."""

    creatures: tuple[OwnSheet, ...]


class DropCreature(Aside):
    name: str


class KeepNpc(Aside):
    name: str
    picture: str = ""  # with none, an NPC keeps the face that it has


class DropNpc(Aside):
    name: str


class OpenTable(Aside):
    pass


class Appoint(Aside):
    """Give a GM's seat to `other`, or to the user if that is left out."""

    other: int | None = None
    replace: bool = False


class Readmit(Aside):
    other: int


class Resign(Aside):
    pass


class Rewind(Aside):
    """Go back some steps, redo them, or restore a checkpoint. The caller supplies the state."""

    steps: int = 1
    redo: bool = False
    checkpoint: str = ""
    version: int | None = None  # of the game when it was previewed


class Checkpoint(Aside):
    name: str
