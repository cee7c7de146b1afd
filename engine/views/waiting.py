"""What the game is waiting for, and until when."""

from typing import Annotated

from pydantic import AliasChoices, Field

from engine.base.models import OMIT_EMPTY, Frozen
from engine.game import Game
from engine.model.events import Motion
from engine.queries.table.turn_order import combatants, undecided, waits_for_gm

# The ruleset leaves attacks to the table. Database 6 and export 1 stored it under the second name.
_TableRolls = Annotated[bool, Field(validation_alias=AliasChoices("table_rolls", "own_rules"))]


class Timing(Frozen):
    pace: int = 0
    deadline: int | None = None
    paused: bool = False
    resting: bool = False
    fight: bool = False  # anywhere
    watched: bool = False
    for_gm: bool = False
    table_rolls: _TableRolls = False
    # In a fight by initiative, each name in order, and whether the turn is theirs.
    order: Annotated[tuple[tuple[str, bool], ...], OMIT_EMPTY] = ()


class Ballot(Frozen):
    number: int
    name: str
    group: int
    motion: Motion
    closes: int | None
    ayes: tuple[str, ...]
    noes: tuple[str, ...]
    undecided: tuple[str, ...]


class Screen(Frozen):
    """All that the table may know of its GM."""

    gms: tuple[int, ...]
    table_rolls: _TableRolls
    away: bool
    awaited: bool
    held: bool
    rulings: int
    order: tuple[tuple[str, bool], ...]  # by individual initiative, with whose turn it is


def timing(game: Game) -> Timing:
    table, paused = game.table, game.table.paused is not None
    deadline = round(table.wait.deadline) if table.wait and not paused else None
    fight = game.world.fight
    return Timing(
        pace=table.settings.pace,
        deadline=deadline,
        paused=paused,
        resting=table.resting,
        fight=fight is not None,
        watched=bool(fight and fight.watched),
        for_gm=waits_for_gm(game),
        table_rolls=not game.rules.runs("attacks"),
        order=() if table.gms else _order(game),
    )


def _order(game: Game) -> tuple[tuple[str, bool], ...]:
    fight = game.world.fight
    order = combatants(game) if fight and fight.scores else []
    return tuple((one.name, fight is not None and one.id == fight.current) for one in order)


def ballot(game: Game) -> Ballot | None:
    proposal = game.table.proposal
    if proposal is None:
        return None

    def names(users: list[int]) -> tuple[str, ...]:
        return tuple(one.name for user in users if (one := game.character_of(user)))

    timed = proposal.closes is not None and game.table.paused is None
    return Ballot(
        number=proposal.number,
        name=proposal.name,
        group=proposal.group,
        motion=proposal.motion,
        closes=round(proposal.closes or 0) if timed else None,
        ayes=names(proposal.ayes),
        noes=names(proposal.noes),
        undecided=names(undecided(game)),
    )


def screen(game: Game) -> Screen | None:
    table = game.table
    if not table.gms:
        return None
    return Screen(
        gms=tuple(table.gms),
        table_rolls=not game.rules.runs("attacks"),
        away=not table.gms_present(),
        awaited=waits_for_gm(game),
        held=bool(game.world.holds),
        rulings=len(table.rulings),
        order=_order(game),
    )
