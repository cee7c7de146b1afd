"""/game delete and /forget"""

from contextlib import suppress
from functools import partial

import discord
from discord import ButtonStyle

from bot.chat.call import Call
from bot.chat.channels import NOBODY
from bot.chat.ids import ComponentId
from bot.chat.message import Message, button, in_place, notice
from bot.chat.past_games import GAME_OPTION, game_label, games_here
from bot.chat.registry import action
from bot.store.holdings import Held
from bot.words.mentions import mention
from bot.words.text import counted, strong
from engine.base.refusals import Refusal

_ALL = "all"
_WHAT_GOES = (
    "Your characters leave and lose their names and portraits. Your id, settings, commands, "
    "speech and whispers go from every log, journal and undo step. A game that only you were in "
    "is deleted, and so are your kept characters and private uploads. Uploads that you shared "
    "stay, without your name."
)
_WHAT_STAYS = (
    "-# Messages already in Discord, what others said about you, what you built as a GM, exported "
    "files and the host's backups stay as they are. So does a GM's ban, without your id."
)


@action(
    "game delete",
    "Delete one of this channel's games for good, running or ended",
    who="host",
    after_the_end=True,
    options=GAME_OPTION,
    complete={"game": games_here},
    guarded={"game": "anyone"},
    buttons={"delete": lambda _: {}, "discard": lambda _: {}},
)
async def delete(call: Call, game: str = "") -> Message:
    games = await call.custody.holdings.games_of_channel(call.request.channel_id)
    if not games:
        raise Refusal("no_game")
    # Pick the game that the user's permission was checked against.
    meant = [held for held in games if held.game_id == (call.request.game_id or games[-1].game_id)]
    if not meant:
        return in_place(notice("That game has been deleted already."))
    manager = call.interaction.permissions.manage_channels
    if call.source is None or call.source.verb != "delete":
        return await _ask_first(call, meant[0], games, manager=manager)
    everything = manager and call.source.argument == _ALL
    if everything and meant != games[-1:]:
        return in_place(notice("A game has been opened since I asked, so I have deleted nothing."))
    doomed = games if everything else meant
    await call.custody.delete(doomed)
    told = notice(f"🗑️ {mention(call.user)} has deleted {_games(len(doomed))} here.")
    with suppress(discord.HTTPException):
        await call.interaction.followup.send(view=told.view(), allowed_mentions=NOBODY)
    rest = len(games) - len(doomed)
    others = f" `/game list` has {counted(rest, 'other game')}." if rest else ""
    return in_place(notice(f"Deleted.{others}"))


def _games(count: int) -> str:
    return "the game" if count == 1 else f"all {count} games"


async def _ask_first(call: Call, meant: Held, games: list[Held], *, manager: bool) -> Message:
    listed = await call.custody.holdings.listed(call.request.channel_id)
    label = next((game_label(game) for game in listed if game.id == meant.game_id), "this game")
    target = partial(ComponentId, meant.game_id, 0, "delete")
    buttons = [button("Delete it", target(), ButtonStyle.danger)]
    if manager and len(games) > 1 and meant == games[-1]:
        everything = f"Delete {_games(len(games))} here"
        buttons.append(button(everything, target(_ALL), ButtonStyle.danger))
    return notice(
        f"Delete {strong(label)}, with its characters, log and journal? "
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
    """The button carries no user id, so it can only delete the data of whoever taps it."""
    if call.source is None:
        games = len(await call.custody.holdings.games_of_user(call.user))
        uploads = await call.custody.holdings.uploads_of(call.user)
        held = f"You are in {counted(games, 'game')}, and have {counted(uploads, 'upload')}"
        if characters := len(await call.custody.characters.of(call.user)):
            held += f" and {counted(characters, 'kept character')}"
        return notice(
            f"{held}, over all servers. {_WHAT_GOES} **It cannot be undone.**\n{_WHAT_STAYS}",
            button("Delete my data", ComponentId(0, 0, "forget"), ButtonStyle.danger),
        )
    outcome = await call.custody.forget(call.user, call.request.at)
    for game_id in outcome.running:
        await call.deliver(game_id)
    # A failed post may be in another server's channel, so it is not reported to this user.
    call.delivery = None
    if outcome.failed:
        failed = (
            f"I could not take you out of {counted(len(outcome.failed), 'game')}; the rest is "
            "deleted. Try again. If it fails again, the bot's own log has the cause."
        )
        return in_place(notice(failed))
    return in_place(notice("Your data is deleted. If you play again, you start afresh."))
