"""A message that is ready to send."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from io import BytesIO
from itertools import islice
from typing import Any

import discord
from discord import ui

from bot.chat.art_cache import SHELF
from bot.chat.ids import ComponentId
from bot.chat.painter import PAINTER
from bot.render.artwork import Artwork
from bot.render.text_map import text_map
from bot.words.looks import alt_text
from bot.words.text import clip, one_line, plain
from engine.catalog.vocabulary import MapStyle
from engine.model.exit import Exit
from engine.views.picture import MapView

Item = ui.Item[Any]

TEXT_LIMIT = 4000
CONTENT_LIMIT = 2000
_TEXT_MAP_LIMIT = 1500
_PICTURE = "map.jpg"
# What is left of a 390-pixel screen beside the avatar, and the gap after the last button.
_LONGEST_LABEL = 48
_PHONE_WIDTH = 310
_FIRST_PICTOGRAM = 0x2300


@dataclass(frozen=True)
class _KeptPicture:
    """The least that discord.py needs of an attachment in order to keep it through an edit."""

    id: int

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": _PICTURE}


@dataclass(frozen=True)
class Message:
    items: Sequence[Item]
    picture: bytes | None = None
    public: bool = False  # only for an instant action's answer
    in_place: bool = False  # it is the user's one panel, and takes the place of their last
    documents: Sequence[tuple[str, bytes]] = ()  # each file's name and bytes
    content: str = ""  # of an `alert`, whose items can only be buttons
    kept: int | None = None  # for an edit: the attachment that holds its picture already

    def view(self) -> Any:
        view = ui.View(timeout=None) if self.content else ui.LayoutView(timeout=None)
        for item in self.items:
            view.add_item(item)
        # discord.py does not track a stopped view, so every click goes to our router.
        view.stop()
        return view

    @property
    def has_files(self) -> bool:
        return bool(self.picture or self.documents)

    def files(self, *, apart: bool = False) -> list[discord.File]:
        """List the files to upload. A picture sent `apart` from its gallery needs the alt text."""
        files = []
        if self.picture:
            galleries = (item for item in self.items if isinstance(item, ui.MediaGallery))
            alt = next(galleries).items[0].description if apart else None
            files.append(discord.File(BytesIO(self.picture), _PICTURE, description=alt))
        return files + [discord.File(BytesIO(data), name) for name, data in self.documents]

    def attachments(self) -> list[Any]:
        """List the files for an edit, which must name every file that the message is to have."""
        return [_KeptPicture(self.kept)] if self.kept else self.files()

    def without_files(self) -> "Message":
        items = [item for item in self.items if not isinstance(item, ui.MediaGallery | ui.File)]
        items = items or [ui.TextDisplay("It follows.")]
        return replace(self, items=items, picture=None, documents=())


def notice(text: str, *buttons: Item) -> Message:
    return Message([ui.TextDisplay(clip(text, TEXT_LIMIT)), *rows(buttons)])


def alert(text: str, *buttons: Item) -> Message:
    """Build a ping. Phone notifications show only `content`, which a `notice` cannot have."""
    return Message(buttons, content=clip(text, CONTENT_LIMIT))


def in_place(message: Message) -> Message:
    return replace(message, in_place=True)


def button(
    label: str, target: ComponentId, style: discord.ButtonStyle = discord.ButtonStyle.secondary
) -> Item:
    return ui.Button(label=one_line(label, _LONGEST_LABEL), custom_id=str(target), style=style)


def rows(buttons: Iterable[Item], width: int = 5) -> list[Item]:
    return [ui.ActionRow(*chunk) for chunk in discord.utils.as_chunks(iter(buttons), width)]


def phone_rows(buttons: Iterable[Item]) -> list[Item]:
    """Fill each row as far as a phone's screen allows, so that none of them wraps."""
    left = list(buttons)
    labels = (each.label or "" for each in left if isinstance(each, ui.Button))
    taken = iter(left)
    return [ui.ActionRow(*islice(taken, count)) for count in phone_lines(labels)]


def phone_lines(labels: Iterable[str]) -> list[int]:
    """Return how many of these buttons go in each row."""
    lines: list[int] = []
    used = 0.0
    for width in map(_width, labels):
        if not lines or lines[-1] == 5 or used + width > _PHONE_WIDTH:
            lines.append(0)
            used = 0
        lines[-1] += 1
        used += width
    return lines


@lru_cache(maxsize=512)
def _width(label: str) -> float:
    """Estimate a button's width in pixels, with the gap after it. An emoji is two letters wide."""
    shown = one_line(label, _LONGEST_LABEL)
    letters = len(shown) + sum(ord(letter) > _FIRST_PICTOGRAM for letter in shown)
    return max(32 + 7.4 * letters, 60) + 8


def section(text: str, accessory: Item) -> Item:
    """Build a line of text with a button beside it."""
    return ui.Section(text, accessory=accessory)


def menu(target: ComponentId, title: str, options: Iterable[tuple[str, ...]]) -> Item:
    """Each option is a label, a "verb:argument" and perhaps a line about it.

    Those past Discord's 25 are left off.
    """
    unique = {option[1]: option for option in options if len(option[1]) <= 100}
    listed = [
        discord.SelectOption(
            label=one_line(label, 100),
            value=value,
            description=one_line(about[0], 100) if about and about[0] else None,
        )
        for label, value, *about in list(unique.values())[:25]
    ]
    select: Item = ui.Select(custom_id=str(target), placeholder=title, options=listed)
    return ui.ActionRow(select)


async def map_item(
    view: MapView,
    style: MapStyle,
    place: str,
    exits: Sequence[Exit],
    *,
    drawn: bool = True,
    art: Artwork | None = None,
) -> tuple[Item, bytes | None]:
    """A map as a component, with its picture unless the message has that already."""
    if style == "text":
        grid = text_map(view, _TEXT_MAP_LIMIT)
        legend = " · ".join(f"`{sign}` {plain(meaning)}" for sign, meaning in grid.legend.items())
        cut = "Only the part around the party fits. " if grid.cropped else ""
        return ui.TextDisplay(f"```\n{grid.grid}\n```\n-# {cut}{clip(legend, 600)}"), None
    art = art or await SHELF.get(view.art)
    picture = await PAINTER.draw(view, style, art) if drawn else None
    return picture_item(alt_text(view, place, exits)), picture


def picture_item(alt: str) -> Item:
    """Build the component that shows the message's `picture`."""
    shown = discord.MediaGalleryItem(f"attachment://{_PICTURE}", description=one_line(alt, 1024))
    return ui.MediaGallery(shown)


def thumbnail(alt: str) -> Item:
    """Build the component that shows the message's `picture` small, beside some text."""
    return ui.Thumbnail(f"attachment://{_PICTURE}", description=one_line(alt, 256))


def document(text: str, name: str, data: bytes, *more: tuple[str, bytes]) -> Message:
    documents = [(name, data), *more]
    shown: list[Item] = [ui.File(f"attachment://{each}") for each, _ in documents]
    return Message([*notice(text).items, *shown], documents=documents)
