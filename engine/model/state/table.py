"""The table: the people, their settings and their cards. An undo never rewinds it."""

from hashlib import blake2b
from typing import Annotated

from pydantic import Field

from engine.base.grid import Cell
from engine.base.models import OMIT_EMPTY, Frozen, Mutable
from engine.catalog.options import Settings
from engine.catalog.orders import Orders, Quiet
from engine.catalog.own.sheets import MOST_IN_A_BESTIARY, OwnSheet
from engine.catalog.vocabulary import Place
from engine.model.areas import RecentAreas
from engine.model.commands import AnyCommand, Move
from engine.model.events import Motion
from engine.model.exit import Exit
from engine.model.held_blow import HeldBlow
from engine.model.state.rolls import FinishedRoll

# The group id of the scene shown while nobody is playing.
LOBBY = 0


class Scene(Mutable):
    """What one group is deciding. Exits are kept, so that a number means what the card said."""

    number: int
    exits: list[Exit] = Field(default_factory=list)
    trail: list[Cell] = Field(default_factory=list)
    sounds: list[tuple[Cell, int]] = Field(default_factory=list)  # where, and how unsure


class Player(Mutable):
    """One person at the table, whichever character they have."""

    characters: list[str] = Field(default_factory=list)  # all that they have played
    orders: Orders = Orders()
    areas: Annotated[RecentAreas, OMIT_EMPTY] = ()  # the last that they laid, newest first
    queued: AnyCommand | None = None  # the action of their next turn
    queued_move: Move | None = None  # which comes before that action
    queue_due: bool = False  # that turn has come, and they play once the party is not stopped
    queue_failed: bool = False  # they could not be played, and the player has not acted since
    away: bool = False
    until: float | None = None  # when they will be back
    missed: int = 0  # deadlines in a row
    steward: int | None = None  # the player or GM who plays their character for now
    quiet: Quiet | None = None
    direct: bool = False  # pinged by direct message
    last_active: float = 0
    last_pinged: float = 0
    moved: float | None = None  # when they last did more than talk, since a deadline last passed
    since: float = 0  # when they joined, or came back

    def clear_queue(self) -> None:
        self.queued, self.queued_move = None, None
        self.queue_due, self.queue_failed = False, False


class Wait(Mutable):
    """The round or decision in hand, in a game with a pace."""

    key: str  # when this would change, the wait is over
    opened: float
    deadline: float
    pinged: list[int] = Field(default_factory=list)
    warned: list[int] = Field(default_factory=list)


class Proposal(Mutable):
    """A step that waits for a second, for silence, or once someone objects, for a vote."""

    number: int
    command: AnyCommand
    motion: Motion
    name: str
    group: int
    scene: int  # it lapses if its group moves on
    opened: float
    closes: float | None  # None in a live game
    ayes: list[int]
    noes: list[int] = Field(default_factory=list)


class Ruling(Mutable):
    """Something that a player wants to do, which only the GM can answer."""

    number: int
    user: int
    name: str
    text: str  # blank for a blow
    blow: HeldBlow | None = None
    door: tuple[str, str] | None = None  # a level, and the edge of a door that a yes opens
    landing: Place | None = None  # where a yes to a jump takes the asker's group


class Npc(Frozen):
    """A name that the GM speaks under. It may be a kind of creature, and then serves them all."""

    name: str
    portrait: str = ""  # a small JPEG, in base64


class Table(Mutable):
    host: int
    seed: str
    seed_chosen: bool = False
    seats: dict[int, str] = Field(default_factory=dict)  # user to creature id, kept on leaving
    settings: Settings = Field(default_factory=Settings)
    scene_count: int = 0
    scenes: dict[int, Scene] = Field(default_factory=dict)  # by group id
    ended: bool = False
    defeated: bool = False
    players: dict[int, Player] = Field(default_factory=dict)  # by user
    wait: Wait | None = None
    # By the number of each called roll. In a live game they only record who has been pinged.
    roll_waits: Annotated[dict[int, Wait], OMIT_EMPTY] = Field(default_factory=dict)
    rolls_in: Annotated[list[FinishedRoll], OMIT_EMPTY] = Field(default_factory=list)
    resting: bool = False  # nobody came before the deadline, so no other is set until somebody does
    paused: float | None = None  # since when
    paused_by_fault: bool = False
    proposal: Proposal | None = None
    proposals: int = 0
    opposed: Proposal | None = None  # the last to be objected to, whose objections still stand
    gms: list[int] = Field(default_factory=list)  # with none, the bot is the GM
    preparing: bool = False  # the table is shown nothing yet
    from_a_setup: bool = False  # the game began as one that a GM had saved
    rulings: list[Ruling] = Field(default_factory=list)
    answered: list[Ruling] = Field(default_factory=list)  # the latest, which an undo may ask again
    asked: int = 0  # how many there have ever been
    npcs: list[Npc] = Field(default_factory=list, exclude_if=lambda npcs: not npcs)  # newest first
    bestiary: Annotated[list[OwnSheet], OMIT_EMPTY] = Field(
        default_factory=list, max_length=MOST_IN_A_BESTIARY
    )
    posts_rolled: int = Field(default=0, exclude_if=lambda count: not count)  # with inline rolls
    barred: list[int] = Field(default_factory=list)  # users whom the GM has removed
    # Bans on users who have since deleted their data: a salt, and a hash of it and their id.
    barred_unnamed: list[tuple[str, str]] = Field(default_factory=list)
    # The digests of adventures that others shared for play alone, whose secrets are still theirs.
    borrowed: list[str] = Field(default_factory=list)
    spliced: bool = False  # such an adventure has been joined to other levels, and to their goal
    # Users whom an imported file has seated. Until they act, they are neither pinged nor named.
    invited: list[int] = Field(default_factory=list)
    arriving: list[str] = Field(default_factory=list)  # characters from the last adventure
    streak: tuple[int, int] = (0, 0)  # a user, and their steps into the unknown with nobody else's
    undoable: int | None = None  # the user who could take back the last step

    def bars(self, user: int) -> bool:
        unnamed = (ban_hash(salt, user) == mark for salt, mark in self.barred_unnamed)
        return user in self.barred or any(unnamed)

    def lift_ban(self, user: int) -> None:
        self.barred = [other for other in self.barred if other != user]
        self.barred_unnamed = [
            (salt, mark) for salt, mark in self.barred_unnamed if ban_hash(salt, user) != mark
        ]

    def unanswered_as_of(self, earlier: "Table") -> list[Ruling]:
        """The questions that wait once every answer since an earlier state is taken back."""
        # A blow is a move in the world, so one that was struck since is taken back with the rest.
        asked = (each for each in (*self.answered, *self.rulings) if each.blow is None)
        since = [each for each in asked if each.number > earlier.asked]
        waiting = {each.number: each for each in (*earlier.rulings, *since)}
        return [
            waiting[number] for number in sorted(waiting) if not self.bars(waiting[number].user)
        ]

    def gms_present(self) -> list[int]:
        return [user for user in self.gms if not self.player(user).away]

    def player(self, user: int) -> Player:
        """Return a player for reading only. Someone who has set nothing gets the defaults."""
        return self.players.get(user) or Player()


def ban_hash(salt: str, user: int) -> str:
    return blake2b(f"{salt} {user}".encode(), digest_size=8).hexdigest()
