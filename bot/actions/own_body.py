"""/portrait, /hp and /initiative"""

from dataclasses import replace

import discord

from bot.actions.attachments import portrait_from
from bot.actions.gm.picks import CHANGE, words
from bot.chat.call import Call
from bot.chat.message import Message
from bot.chat.own_panel import result_text, show_first_page
from bot.chat.registry import Form, Pick, action
from engine.model import commands


@action(
    "portrait",
    "Put a picture on your token",
    who="player",
    options={"picture": "Leave it out to take yours away"},
)
async def portrait(call: Call, picture: discord.Attachment | None = None) -> None:
    await call.play(commands.SetPortrait(user=call.user, picture=await portrait_from(picture)))


@action(
    "hp",
    "Under the GM's own rules: keep count of your health",
    who="player",
    options={
        "change": "7 or 2d6 hurts, +1d8 heals, =12 sets",
        "maximum": "A new maximum",
        "temporary": "Health that is lost first, in place of any that you have",
    },
    forms={
        "hp": Form(
            "Your health",
            {"change": "-7", "temporary": "5", "maximum": "24"},
            ("change", "temporary", "maximum"),
            picks={
                "change": replace(CHANGE, blank="No change"),
                "temporary": Pick(
                    "Temporary health", words(range(21)), typed=True, blank="As it is"
                ),
            },
        )
    },
)
async def hp(
    call: Call, change: str = "", maximum: int | None = None, temporary: int | None = None
) -> Message | None:
    command = commands.SetHealth(
        user=call.user, change=change, maximum=maximum, temporary=temporary
    )
    await call.play(command, any_scene=True)
    return await show_first_page(call, result_text(call.witnessed)) if call.from_a_panel else None


@action(
    "initiative",
    "Under the GM's own rules: give your initiative",
    who="player",
    options={"score": "What you rolled. The highest goes first"},
    forms={"initiative": Form("Your initiative", {"score": "14"})},
)
async def initiative(call: Call, score: float) -> None:
    await call.play(commands.SetInitiative(user=call.user, score=score), any_scene=True)
