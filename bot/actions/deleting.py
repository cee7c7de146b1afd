"""/game delete and /forget"""

from contextlib import suppress
from dataclasses import replace

import discord
from discord import ButtonStyle

from bot.chat.call import Call
from bot.chat.ids import ComponentId
from bot.chat.message import Message, button, notice
from bot.chat.registry import action
from bot.store.holdings import Held
from bot.words.people import mention
from bot.words.text import counted, strong
from engine.refusals import Refusal

_ALL = "all"
_WHAT_GOES = (
    "Your characters leave and lose their names and portraits. Your id, settings, commands, "
    "speech and whispers go from every log, journal and undo step. A game that only you were in "
    "is deleted, and so are your private uploads. Those that you shared stay, without your name."
)
_WHAT_STAYS = (
    "-# Messages already in Discord, what others said about you, what you built as a GM, exported "
    "files and the host's backups stay as they are."
)


def _in_place(text: str) -> Message:
    return replace(notice(text), in_place=True)


@action(
    "game delete",
    "Delete this channel's latest game for good, running or ended",
    who="host",
    after_the_end=True,
    buttons={"delete": lambda _: {}},
)
async def delete(call: Call) -> Message:
    games = await call.custody.holdings.games_of_channel(call.request.channel_id)
    if not games:
        raise Refusal("no_game")
    manager = call.interaction.permissions.manage_channels
    if call.source is None:
        return await _ask_first(call, games, manager=manager)
    # The permit was for the latest game, and so is the button.
    if call.source.game != games[-1].game_id:
        return _in_place("That is no longer this channel's latest game, so I have deleted nothing.")
    doomed = games if manager and call.source.argument == _ALL else games[-1:]
    await call.custody.delete(doomed)
    told = notice(f"🗑️ {mention(call.user)} has deleted {_games(len(doomed))} here.")
    with suppress(discord.HTTPException):
        await call.interaction.followup.send(
            view=told.view(), allowed_mentions=discord.AllowedMentions.none()
        )
    rest = len(games) - len(doomed)
    earlier = f" `/game delete` again reaches {counted(rest, 'earlier game')}." * bool(rest)
    return _in_place(f"Deleted.{earlier}")


def _games(count: int) -> str:
    return "the game" if count == 1 else f"all {count} games"


async def _ask_first(call: Call, games: list[Held], *, manager: bool) -> Message:
    latest = games[-1].game_id
    title = await call.custody.holdings.title_of(latest)
    buttons = [button("Delete it", ComponentId(latest, 0, "delete"), ButtonStyle.danger)]
    if manager and len(games) > 1:
        label = f"Delete {_games(len(games))} here"
        buttons.append(button(label, ComponentId(latest, 0, "delete", _ALL), ButtonStyle.danger))
    return notice(
        f"Delete {strong(title) if title else 'this game'}, with its characters, log and journal? "
        "**It cannot be undone.** `/game export` keeps a copy first.\n"
        "-# Its messages stay in the channel, and an upload stays in the `/library`.",
        *buttons,
    )


@action(
    "forget",
    "See what I keep about you, and delete it from every server",
    buttons={"forget": lambda _: {}},
)
async def forget(call: Call) -> Message:
    """The button is for whoever taps it, and names nobody."""
    if call.source is None:
        games = len(await call.custody.holdings.games_of_user(call.user))
        uploads = await call.custody.holdings.uploads_of(call.user)
        held = f"You are in {counted(games, 'game')}, and have {counted(uploads, 'upload')}"
        return notice(
            f"{held}, over all servers. {_WHAT_GOES} **It cannot be undone.**\n{_WHAT_STAYS}",
            button("Delete my data", ComponentId(0, 0, "forget"), ButtonStyle.danger),
        )
    outcome = await call.custody.forget(call.user, call.request.at)
    for game_id in outcome.running:
        await call.deliver(game_id)
    # Another server's channel that takes no posts is nothing to tell them of.
    call.delivery = None
    if outcome.failed:
        return _in_place(
            f"I could not take you out of {counted(len(outcome.failed), 'game')}; the rest is "
            "deleted. Try again. If it fails again, the bot's own log has the cause."
        )
    return _in_place("Your data is deleted. If you play again, you start afresh.")
