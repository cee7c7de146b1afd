"""/game start, next and extend"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from discord import Attachment
from discord.app_commands import Range

from bot.actions.hosting import paces
from bot.actions.library_access import kept_text, replace_buttons
from bot.actions.regridding import Unplayed, offer_to_correct
from bot.actions.sources import (
    RANDOM,
    SOURCE_COMPLETERS,
    SOURCE_OPTIONS,
    Source,
    made_ready,
    obtain,
)
from bot.chat.access import require_access
from bot.chat.call import Call
from bot.chat.gm_panels import gm_screen, panel_button
from bot.chat.message import Item, Message, notice
from bot.chat.past_games import GAME_OPTION, games_here
from bot.chat.registry import action
from bot.chat.upload_report import report_panel
from bot.importing import Imported
from bot.store.library import Kept
from engine.base.refusals import Refusal
from engine.base.units import Units
from engine.catalog.options import TOP_LEVEL
from engine.content.loading import DEFAULT_ADVENTURE
from engine.content.problems import Report
from engine.generator.making import MAX_DEPTH, Size
from engine.mechanics.party.campaign import party_level
from engine.model import commands
from engine.queries.table.real_time import read_pace
from engine.rules import RULESETS
from engine.views import answers
from engine.views import gm as gm_views
from engine.views.gm import settings_of

Depth = Range[int, 1, MAX_DEPTH]
_SEED = "Fixes the dice and a random dungeon, so that the same moves give the same game"
_PREPARE = "Set it up in private, and open it to players later"
_OTHER_SETTINGS = (
    "-# This setup was saved under other settings, such as its rules, initiative or pace. "
    "The party keeps its own: `/game settings` changes them."
)


@action(
    "game start",
    "Open a game in this channel, thread or forum post",
    options=SOURCE_OPTIONS
    | {
        "gm": "Who runs it; by default the bot",
        "pace": "Live, with no deadlines; or the time for each round, like 12h, 24h or 3d",
        "seed": _SEED,
        "rules": "Mine, fifth edition, or “own”: I keep the map and turns, and roll when asked",
        "level": "At which characters start, and for which a dungeon is stocked; by default 1",
        "units": "How distances are shown; by default in metres, or under fifth edition in feet",
        "prepare": _PREPARE,
    },
    choices={"rules": RULESETS},
    complete=SOURCE_COMPLETERS | {"pace": paces},
    buttons={"start": lambda pace: {"pace": pace or "live"}},
)
async def start(
    call: Call,
    adventure: str = "",
    file: Attachment | None = None,
    gm: Literal["bot", "me"] | None = None,
    pace: str = "",
    seed: int | None = None,
    rules: str | None = None,
    level: Range[int, 1, TOP_LEVEL] | None = None,
    units: Units | None = None,
    prepare: bool = False,
    size: Size | None = None,
    depth: Depth | None = None,
    theme: str = "",
    stock: bool | None = None,
    grid: str = "",
    file2: Attachment | None = None,
    file3: Attachment | None = None,
    file4: Attachment | None = None,
) -> Message:
    seconds = read_pace(pace) if pace else None
    await require_access(call.interaction)
    await require_no_game(call)
    source = Source(adventure, (file, file2, file3, file4), grid, size, depth, theme, stock)
    found, kept = await obtain(call, source, DEFAULT_ADVENTURE, seed=seed, party_level=level or 1)
    needs_gm = RULESETS[rules or settings_of(found.playable.prepared).rules].needs_gm
    human = gm == "me" or (gm is None and bool(prepare or needs_gm or grid))
    found = await made_ready(found, source, seed=seed, human=human, party_level=level or 1)
    opening = commands.Open(
        user=call.user,
        pace=seconds,
        gm=human,
        prepare=prepare,
        rules=rules,
        units=units,
        level=level,
    )
    await call.start(found.playable, seed, opening)
    if found.format == "picture":
        return await offer_to_correct(call, Unplayed(source, seed, opening, kept), found)
    opened = "The game is open, and you are its host. Tap **Join** on the card to play too."
    return await _reply(call, found, kept, opened, human=human)


@action(
    "again",
    "Play a lost adventure again, with a new party",
    who="leader",
    slash=False,
    after_the_end=True,
    buttons={"again": lambda _: {}},
)
async def play_again(call: Call) -> Message | None:
    await require_access(call.interaction)
    await require_no_game(call)
    prepared: Mapping[str, bytes] = {}
    if source := await call.ask(answers.setup_of_a_lost_game, ended=True):
        setups = await call.library.setups(call.request.guild_id, *source)
        playable = await call.library.open(setups[0]) if len(setups) == 1 else None
        if playable is None:
            return notice(
                "That game began from a saved setup. `/game start` lists those there are."
            )
        prepared = playable.prepared
    await call.start_again(prepared)
    return None


async def require_no_game(call: Call) -> None:
    """Refuse early, before an upload is read. The check is repeated under the channel's lock."""
    # Ask about the channel's current game, not the one that a tapped button belongs to.
    asking, call.request = call.request, replace(call.request, game_id=None)
    try:
        running = await call.ask(answers.status)
    except Refusal:
        return
    finally:
        call.request = asking
    raise Refusal("game_running", title=running.title)


async def _reply(
    call: Call, found: Imported, kept: Kept | None, headline: str, *, human: bool
) -> Message:
    if human and not found.format:
        return await gm_screen(call)
    if not human:
        return await _report(headline, found, kept, gm=False)
    headline = "You are the GM. The picture is of the first level."
    return await _report(headline, found, kept, panel_button(call.game_id), gm=True)


async def _report(
    headline: str, found: Imported, kept: Kept | None, *buttons: Item, gm: bool
) -> Message:
    if kept:
        headline, buttons = f"{headline}\n{kept_text(kept)}", (*buttons, *replace_buttons(kept))
    return await report_panel(headline, found, *buttons, gm=gm)


@action(
    "game next",
    "Take the party of the last game here on to another adventure; by default a random one",
    who="leader",
    after_the_end=True,
    options=SOURCE_OPTIONS | GAME_OPTION | {"seed": _SEED, "prepare": _PREPARE},
    complete=SOURCE_COMPLETERS | {"game": games_here},
    guarded={"game": "anyone"},
    buttons={"onward": lambda _: {}},
)
async def go_on(
    call: Call,
    adventure: str = "",
    file: Attachment | None = None,
    seed: int | None = None,
    prepare: bool = False,
    size: Size | None = None,
    depth: Depth | None = None,
    theme: str = "",
    stock: bool | None = None,
    grid: str = "",
    file2: Attachment | None = None,
    file3: Attachment | None = None,
    file4: Attachment | None = None,
    game: str = "",
) -> Message:
    await require_access(call.interaction)
    if call.source and not call.source.argument:
        games = await call.custody.holdings.games_of_channel(call.request.channel_id)
        if games[-1].game_id != call.source.game:
            # The card of an earlier game would take the party back to how it then was.
            raise Refusal("ended")
    user = await call.ask(answers.standing, ended=True)
    level = await call.ask(party_level, ended=True)
    source = Source(adventure, (file, file2, file3, file4), grid, size, depth, theme, stock)
    await require_no_game(call)
    found, kept = await obtain(call, source, RANDOM, seed=seed, party_level=level)
    human = not user.bot_runs_it
    found = await made_ready(found, source, seed=seed, human=human, party_level=level)
    await call.start(found.playable, seed, commands.Onward(user=call.user, prepare=prepare))
    reply = await _reply(call, found, kept, "The party goes on.", human=user.gm)
    saved_with = settings_of(found.playable.prepared)
    if found.playable.prepared and saved_with != await call.ask(gm_views.table_settings):
        return replace(reply, items=[*notice(_OTHER_SETTINGS).items, *reply.items])
    return reply


@action(
    "game extend",
    "Add levels under the deepest one; by default a random one",
    who="host",
    options=SOURCE_OPTIONS,
    complete=SOURCE_COMPLETERS,
)
async def extend(
    call: Call,
    adventure: str = "",
    file: Attachment | None = None,
    size: Size | None = None,
    depth: Depth | None = None,
    theme: str = "",
    stock: bool | None = None,
    grid: str = "",
    file2: Attachment | None = None,
    file3: Attachment | None = None,
    file4: Attachment | None = None,
) -> Message:
    user, level = await call.ask(answers.standing), await call.ask(answers.danger)
    source = Source(adventure, (file, file2, file3, file4), grid, size, depth, theme, stock)
    found, kept = await obtain(call, source, RANDOM, seed=None, party_level=level)
    human = not user.bot_runs_it
    found = await made_ready(found, source, seed=None, human=human, party_level=level)
    if found.playable.prepared:
        found.report.dropped.append("What was built and placed in that setup. It is still saved.")
    # The report of where the new stairs are is a secret of this game, so only a GM gets it.
    joints = found.report if user.gm else Report()
    await call.play(commands.Extend(user=call.user), levels=(found.playable, joints))
    return await _report("The new levels are under the old.", found, kept, gm=user.gm)
