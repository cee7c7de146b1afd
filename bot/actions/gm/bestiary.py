"""/bestiary"""

import discord
from discord import ButtonStyle

from bot.actions.attachments import downloaded
from bot.actions.bringing import unplayed
from bot.actions.gm.shared import decree, gm_action
from bot.chat.call import Call
from bot.chat.gm_panels import panel_button
from bot.chat.ids import MENU, ComponentId
from bot.chat.message import Item, Message, button, in_place, menu, notice, phone_rows
from bot.chat.own_sheet_panels import read_panel
from bot.chat.progress import progress
from bot.chat.registry import Form, Pick
from bot.chat.suggestions import Verbatim
from bot.chat.upload_report import report_text
from bot.service.worker import apart
from bot.words.own_sheets import in_brief
from bot.words.text import clip, counted, plain, strong
from engine.catalog.own.sheets import OwnSheet
from engine.content.problems import BadFile, Report, check_file_size
from engine.content.sheets.reading import MOST_BYTES, read_creatures
from engine.model import edicts
from engine.queries.gm.typed_values import row_called
from engine.views.own_sheets import bestiary


async def own_creatures(call: Call) -> list[tuple[str, str]]:
    return [(each.name, each.name) for each in await call.ask(bestiary) if each.name]


@gm_action(
    "bestiary add",
    "Add a creature of your own, from a stat block or a file",
    options={
        "file": "A stat block as text, 5etools JSON or a Foundry creature",
        "text": "A whole stat block, in the wording of 2014 or 2024. Leave both out to get a form",
        "more": "The rest of one that is too long",
    },
    forms={
        "addcreature": Form(
            "Add a creature",
            {"text": "Paste it here, from its name to its last action", "more": "Usually nothing"},
            ("more",),
            picks={"text": Pick("Stat block"), "more": Pick("The rest of it")},
            post=True,
            long=("text", "more"),
        )
    },
)
async def add(
    call: Call, file: discord.Attachment | None = None, text: str = "", more: str = ""
) -> Message:
    if file and (text or more):
        raise BadFile("Give either a file or a stat block's text, not both.")
    if file:
        check_file_size(file.size, MOST_BYTES)
    async with progress(call, "Reading the creatures"):
        data = await downloaded(file) if file else f"{text}\n{more}".encode(errors="replace")
        reading = await apart(read_creatures, data)
    edict = edicts.KeepCreatures(user=call.user, creatures=reading.creatures)
    await call.play(edict, any_scene=True)
    if len(reading.creatures) == 1:
        added = "It is in this game's bestiary. To correct it, add it again under the same name."
        return await _page(call, reading.creatures[0], added, reading.report)
    added = f"Added {counted(len(reading.creatures), 'creature')}."
    return await _list(call, f"{added}\n{clip(report_text(reading.report), 1200)}".strip())


def _buttons(call: Call) -> list[Item]:
    return [
        button("Spawn…", ComponentId(call.game_id, 0, "spawn"), ButtonStyle.primary),
        button("Add a creature…", ComponentId(call.game_id, 0, "addcreature")),
        panel_button(call.game_id),
    ]


async def _page(
    call: Call, sheet: OwnSheet, headline: str = "", report: Report | None = None
) -> Message:
    left = await unplayed(call, sheet)
    # The report has already named the actions that were not read.
    told = " ".join(report.dropped).lower() if report else ""
    left = {key: [name for name in names if name not in told] for key, names in left.items()}
    name = sheet.name or ""
    return read_panel(name, sheet, *_buttons(call), headline=headline, report=report, unplayed=left)


async def _list(call: Call, headline: str = "") -> Message:
    own = await call.ask(bestiary)
    lines = (f"- {strong(it.name or '')}: armour {it.armour}, {it.health} hp" for it in own)
    text = "\n".join(filter(None, [headline, clip("\n".join(lines), 2700)]))
    items = [*notice(text or "You have added no creatures to this game.").items]
    options = [(it.name or "", f"creature:{it.name}", in_brief(it)) for it in own]
    for number, part in enumerate(discord.utils.as_chunks(iter(options), 25)):
        title = f"See one, from {plain(part[0][0])} on…" if number else "See one…"
        items.append(menu(ComponentId(call.game_id, 0, MENU, str(number)), title, part))
    return in_place(Message([*items, *phone_rows(_buttons(call))]))


@gm_action(
    "bestiary list",
    "The creatures that you have added to this game",
    options={"name": "One to see in full"},
    complete={"name": Verbatim(own_creatures)},
    buttons={"creature": lambda name: {"name": name}},
)
async def show(call: Call, name: str = "") -> Message:
    if not name:
        return await _list(call)
    own = {each.name: each for each in await call.ask(bestiary) if each.name}
    return await _page(
        call, own[row_called(name, {key: key for key in own}, "creature of your own")]
    )


@gm_action(
    "bestiary remove",
    "Take out one of your creatures. Any that are on the map stay",
    options={"name": "Which"},
    complete={"name": Verbatim(own_creatures)},
)
async def remove(call: Call, name: str) -> Message:
    return await decree(call, edicts.DropCreature(user=call.user, name=name))
