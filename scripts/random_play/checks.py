"""What must hold of a game whatever has been done to it."""

from collections.abc import Iterator
from contextlib import suppress

from bot.store.dossiers import Dossier
from bot.transfer.reading import read_export
from engine.base.refusals import Refusal
from engine.content.problems import BadFile
from engine.game import Game
from engine.model import commands, edicts, events
from engine.play import play
from scripts.crashing.mock import parts
from scripts.random_play.stored import Stored, last_entry
from scripts.random_play.table import Table

# Enough for eight players and the GM each to take a turn, twice over.
_PASSES = 20
_ROLLS = (events.Tried, events.Saved, events.Hurt, events.Struck, events.Hacked, events.Fell)
# Each of these is somebody asking for the dice, or answering a roll that the GM has called.
_ASKING = (
    edicts.Edict, commands.SetHealth, commands.UseItem, commands.DealArea, commands.MakeRoll,
)  # fmt: skip


class Fault(Exception):
    """Something that should always hold does not."""


async def check(table: Table) -> None:
    stored = table.stored()
    if stored is None:
        return
    if not stored.table["ended"]:
        await _still_answers(table, stored)
    if dossier := await _exports_and_imports(table, stored):
        _same_state(stored, dossier)
        require_a_way_on(dossier.game(), table.env.now().timestamp())


def check_own_rules(table: Table) -> None:
    """Under a GM's own rules, no player's move has our dice rolled against anyone."""
    stored = table.stored()
    if stored is None or stored.table["settings"]["rules"] != "own":
        return
    command, happened = last_entry(table.database, stored)
    asked_for = isinstance(command, _ASKING)
    if not asked_for and (rolled := [each for each in happened if isinstance(each, _ROLLS)]):
        raise Fault(f"under own rules, {command!r} led to {rolled[0]!r}")


async def _still_answers(table: Table, stored: Stored) -> None:
    result = await table.slash(table.people[-1], "game status")
    ids = [part.get("custom_id", "") for part in parts(result.response.components)]
    if f"rl:{stored.id}:0:card:" not in ids:
        raise Fault("/game status gave no status")


async def _exports_and_imports(table: Table, stored: Stored) -> Dossier | None:
    """None if the game holds someone else's secrets, or whoever may export it has gone."""
    gms = stored.table["gms"]
    who = next(filter(None, map(table.person, gms)), None) if gms else table.people[-1]
    if who is None or stored.table.get("borrowed"):
        return None
    result = await table.slash(who, "game export", full=True)
    last = (result.response, *result.followups)[-1]
    files = table.env.backend.messages[table.channel.id][last.id].attachments
    if not files:
        raise Fault(f"the game could not be exported: {result.response.components}")
    table.last_export = table.env.backend.cdn.get(files[0]["url"])
    try:
        return read_export(table.last_export, who.id, table.env.now().timestamp()).dossier
    except BadFile as error:
        raise Fault(f"its export could not be imported: {error.reasons}") from error


def _same_state(stored: Stored, dossier: Dossier) -> None:
    arrived = Stored(0, dossier.version, dossier.parts_of(dossier.state))
    for name in stored.parts:
        before, after = stored.document(name), arrived.document(name)
        # An import pings nobody until they have acted, which is the one change that it makes.
        changed = [key for key in before if before[key] != after[key] and key != "invited"]
        if changed:
            raise Fault(f"an import changed {changed} of the part called {name}")


def require_a_way_on(game: Game, now: float) -> None:
    """On a copy, everyone does the plainest thing that they can, and time must pass."""
    clock = game.world.clock
    for _ in range(_PASSES):
        for command in _plain_moves(game):
            if game.table.ended or game.world.clock > clock:
                return
            with suppress(Refusal):
                play(game, command.model_copy(update={"at": now}))
    raise Fault("the game cannot go on")


def _plain_moves(game: Game) -> Iterator[commands.Command]:
    for gm in game.table.gms:
        yield from (edicts.OpenTable(user=gm), edicts.Next(user=gm))
    if not game.world.players():
        yield commands.Join(user=1, display_name="Newcomer")
    for user in [*(one.player for one in game.world.players()), *game.world.heirs]:
        yield commands.Back(user=user)
        yield commands.Vote(user=user, agree=True)
        yield commands.Done(user=user)
        yield commands.Tend(user=user)
        yield commands.Rest(user=user)
        yield commands.Approach(user=user)
        yield commands.Move(user=user, to="1")
        yield commands.Attack(user=user)
    for gm in game.table.gms:
        yield edicts.PassTime(user=gm, span="1 round")
