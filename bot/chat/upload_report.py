"""The private report on an upload."""

from discord import ui

from bot.chat.message import Item, Message, map_item, rows
from bot.importing import Imported
from bot.render.artwork import Artwork
from bot.threads import in_thread
from bot.words.text import clip, length, points
from engine.content.problems import Report
from engine.views.maps import preview

# This many characters of the message are left for the report, after the headline.
_ROOM = 3400
_FILE = "report.txt"


def _parts(report: Report) -> dict[str, list[str]]:
    return {
        "Taken": report.taken,
        "Guessed": report.guessed,
        "Dropped": report.dropped,
        "Look out": report.faults,
    }


def report_text(report: Report) -> str:
    parts = _parts(report).items()
    return "\n".join(points(f"**{title}**", lines, 99, 999) for title, lines in parts if lines)


async def report_panel(headline: str, found: Imported, *buttons: Item, gm: bool = False) -> Message:
    """Report on an upload, in a file too if it is long. A GM also gets the first level's map."""
    parts, text = _parts(found.report), report_text(found.report)
    whole = "\n\n".join("\n".join([title, *lines]) for title, lines in parts.items() if lines)
    long = length(text) > _ROOM or any(len(lines) > 99 for lines in parts.values())
    items: list[Item] = [ui.TextDisplay(f"{headline}\n{clip(text, _ROOM)}".strip())]
    items += [ui.File(f"attachment://{_FILE}")] if long else []
    picture = None
    if gm:
        adventure = found.playable.adventure
        view = await in_thread(preview, adventure)
        view = view.model_copy(update={"gridded": found.format == "picture"})
        tiles = found.playable.art.get(view.art)
        art = Artwork(tiles) if tiles else None
        shown, picture = await map_item(view, "painted", adventure.title, (), art=art)
        items.append(shown)
    documents = [(_FILE, whole.encode())] if long else []
    return Message([*items, *rows(buttons)], picture, documents=documents)
