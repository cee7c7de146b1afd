"""/game start, next and extend"""

from typing import Literal

import discord
from discord import Attachment
from discord.app_commands import Range

from bot.actions.hosting import paces
from bot.actions.sources import RANDOM, SOURCE_COMPLETERS, SOURCE_OPTIONS, Source, obtain
from bot.chat.call import Call
from bot.chat.message import Message, notice
from bot.chat.registry import action
from bot.chat.reports import report_panel
from bot.chat.screen import gm_panel, panel_button
from bot.importing import Imported
from bot.words.text import listed
from engine import commands
from engine.content.loading import DEFAULT_ADVENTURE
from engine.content.problems import Report
from engine.creatures.campaign import party_level
from engine.generator.making import MAX_DEPTH, Size
from engine.pace.spans import read_pace
from engine.refusals import Refusal
from engine.rules.options import Rules
from engine.views import gm as gm_views
from engine.views import queries

Depth = Range[int, 1, MAX_DEPTH]
_SEED = "Fixes the dice and a random dungeon, so that the same moves give the same game"
_PREPARE = "Set it up in private, and open it to players later"


@action(
    "game start",
    "Open a game in this channel, thread or forum post",
    options=SOURCE_OPTIONS
    | {
        "gm": "Who runs it; by default the bot",
        "pace": "Live, with no deadlines; or the time for each round, like 12h, 24h or 3d",
        "seed": _SEED,
        "rules": "With “own”, I keep the map, fog, turns and deadlines, and roll nothing",
        "prepare": _PREPARE,
    },
    complete=SOURCE_COMPLETERS | {"pace": paces},
    buttons={"start": lambda pace: {"pace": pace or "live"}},
)
async def start(
    call: Call,
    adventure: str = "",
    file: Attachment | None = None,
    gm: Literal["bot", "me"] | None = None,
    pace: str = "live",
    seed: int | None = None,
    rules: Rules = "rushlight",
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
    human = gm == "me" or (gm is None and bool(prepare or rules == "own" or grid))
    opening = commands.Open(
        user=call.user, pace=read_pace(pace), gm=human, prepare=prepare, rules=rules
    )
    if lacking := permissions_notice(call.interaction):
        return lacking
    await require_no_game(call)
    source = Source(adventure, (file, file2, file3, file4), grid, size, depth, theme, stock)
    found = await obtain(call, source, DEFAULT_ADVENTURE, seed=seed, human=human)
    await call.start(found.playable, seed, opening)
    opened = "The game is open, and you are its host. Tap **Join** on the card to play too."
    return await _reply(call, found, opened, human=human)


async def require_no_game(call: Call) -> None:
    """Before the work of reading an upload. It is checked again under the channel's lock."""
    try:
        running = await call.ask(queries.status)
    except Refusal:
        return
    raise Refusal("game_running", title=running.title)


def permissions_notice(interaction: discord.Interaction) -> Message | None:
    if missing := _missing_permissions(interaction):
        return notice(f"To run a game here I need {listed(missing)}. An admin can grant that.")
    return None


def _missing_permissions(interaction: discord.Interaction) -> list[str]:
    """A command can work where the posts that follow it would not."""
    held, in_thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
    needed = {
        "View Channel": held.view_channel,
        "Send Messages": held.send_messages or in_thread,
        "Send Messages in Threads": held.send_messages_in_threads or not in_thread,
        "Attach Files": held.attach_files,
    }
    return [f"**{name}**" for name, granted in needed.items() if not granted]


async def _reply(call: Call, found: Imported, headline: str, *, human: bool) -> Message:
    if not human:
        return await report_panel(headline, found)
    if found.format:
        return await report_panel(
            "You are the GM. The picture is of the first level.",
            found,
            panel_button(call.game_id),
            gm=True,
        )
    desk = await call.ask(gm_views.desk)
    return gm_panel(call.game_id, desk)


@action(
    "game next",
    "Take the party of the last game here on to another adventure; by default a random one",
    who="leader",
    after_the_end=True,
    options=SOURCE_OPTIONS | {"seed": _SEED, "prepare": _PREPARE},
    complete=SOURCE_COMPLETERS,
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
) -> Message:
    if lacking := permissions_notice(call.interaction):
        return lacking
    user, level = (
        await call.ask(queries.standing, ended=True),
        await call.ask(party_level, ended=True),
    )
    source = Source(adventure, (file, file2, file3, file4), grid, size, depth, theme, stock)
    found = await obtain(
        call, source, RANDOM, seed=seed, human=not user.bot_runs_it, party_level=level
    )
    await call.start(found.playable, seed, commands.Onward(user=call.user, prepare=prepare))
    return await _reply(call, found, "The party goes on.", human=user.gm)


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
    user, level = await call.ask(queries.standing), await call.ask(queries.danger)
    source = Source(adventure, (file, file2, file3, file4), grid, size, depth, theme, stock)
    found = await obtain(
        call, source, RANDOM, seed=None, human=not user.bot_runs_it, party_level=level
    )
    # Where the new stairs are is a secret of this game, and not of the file.
    joints = found.report if user.gm else Report()
    await call.play(commands.Extend(user=call.user), levels=(found.playable, joints))
    return await report_panel("The new levels are under the old.", found, gm=user.gm)
