"""/game export and import"""

from discord import Attachment

from bot.actions.attachments import downloaded
from bot.actions.library_access import require_open_secrets
from bot.actions.starting import require_no_game
from bot.chat.access import require_access
from bot.chat.call import Call
from bot.chat.journal import journal_page, ledger_page
from bot.chat.message import Message, document, notice
from bot.chat.past_games import GAME_OPTION, games_here
from bot.chat.progress import progress
from bot.chat.registry import action
from bot.service.worker import apart
from bot.threads import in_thread
from bot.transfer.format import FILE_NAME, MOST_PACKED, MOST_UNPACKED
from bot.transfer.reading import read_export
from bot.transfer.writing import export_for
from bot.words.narration import narrate
from bot.words.text import listed, plain, strong
from engine.content.problems import check_file_size
from engine.model import commands, events
from engine.queries.table.people import require_may_export
from engine.views import answers

_LOG_LINES = 20_000


@action(
    "game export",
    "A journal of the game, with maps and no spoilers; or the whole game, to move it",
    options={
        **GAME_OPTION,
        "secrets": "For the GM: every command and secret roll instead",
        "full": "For the GM, or with none the host: a file for /game import. The table is told",
    },
    complete={"game": games_here},
    guarded={"secrets": "gm", "full": "host", "game": "anyone"},
    buttons={"export": lambda full: {"full": bool(full)}},
    after_the_end=True,
)
async def export(call: Call, secrets: bool = False, full: bool = False, game: str = "") -> Message:
    if full:
        return await _whole_game(call)
    if secrets:
        async with progress(call, "Writing the log"):
            ledger = await call.reader.ledger(call.request, _LOG_LINES, ended=True)
            log = await in_thread(ledger_page, ledger)
        return document("All that has happened, as it really was.", "log.md", log)
    async with progress(call, "Writing the journal"):
        page = await journal_page(*await call.reader.journal(call.request))
    caption = "The story so far, as the party saw it. Open it in a browser."
    return document(caption, "journal.html", page)


async def _whole_game(call: Call) -> Message:
    await call.ask(require_may_export, ended=True)
    call.turn_to(call.game_id)
    await require_open_secrets(call)
    most = min(call.interaction.filesize_limit, MOST_PACKED)
    async with progress(call, "Packing the game"):
        export = await apart(export_for, call.user, await call.custody.dossier(call.game_id), most)
    if export is None:
        return notice(
            f"Even with no art and no past, this game is over Discord's {most / 2**20:.3g} MB for "
            "a file. Whoever hosts the bot can still copy it, with `rushlight backup`."
        )
    lines = [
        "The whole game, with every secret, and the whispers that you may read. "
        "`/game import` opens it in any channel."
    ]
    status = await call.ask(answers.status, ended=True)
    if not status.ended:
        # If the table cannot be shown this, the router answers with that in place of the file.
        await call.play(commands.Export(user=call.user), any_scene=True)
        lines[0] += " This one goes on until you `/game end` or `/game delete` it."
    else:
        # Post a new message, because an ended game's card may be too far up the channel to be seen.
        (told,) = narrate([events.Exported(user=call.user)])
        if not await call.announce(notice(f"{strong(status.title)}: {told}")):
            return notice("I could not tell the table of the export, so there is no file.")
    if export.left_out:
        lines.append(f"To fit Discord's limit I left out {listed(export.left_out)}.")
    return document("\n".join(lines), FILE_NAME, export.data)


@action(
    "game import",
    "Go on here with a game from another channel or server",
    options={"file": "From /game export full:True"},
)
async def import_game(call: Call, file: Attachment) -> Message:
    await require_access(call.interaction)
    await require_no_game(call)
    check_file_size(file.size, MOST_UNPACKED)
    async with progress(call, "Unpacking the game"):
        arrival = await apart(read_export, await downloaded(file), call.user, call.request.at)
    await call.unveil(await call.custody.adopt(call.request, arrival.dossier, arrival.people))
    role = "GM" if (await call.ask(answers.standing, ended=True)).gm else "host"
    if (await call.ask(answers.status, ended=True)).ended:
        return notice(
            f"The game is here, and you are its {role}. It has ended: `/game next` takes its party "
            "on, and `/game reopen` plays on from where it stopped."
        )
    lacking = listed(map(plain, arrival.left_out))
    note = f"\nThe file was made without {lacking}." if lacking else ""
    return notice(
        f"The game is here, and you are its {role}. Deadlines start afresh. I ping no player "
        f"until they have acted here, so tell them where it is.{note}"
    )
