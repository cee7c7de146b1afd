"""The private page that shows a sheet as it was read, and the ways to bring a character."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from discord import ButtonStyle, ui

from bot.chat.ids import MENU, ComponentId
from bot.chat.message import TEXT_LIMIT, Item, Message, button, menu, phone_rows
from bot.chat.upload_report import report_text
from bot.store.characters import Character
from bot.words.own_sheets import in_brief, own_sheet_text, unplayed_text
from bot.words.text import clip, length
from engine.catalog.own.sheets import OwnSheet
from engine.content.problems import Report

# A button's argument says whose sheet it is: this and a kept character's origin, or "@" and a
# token's label, or nothing for the user's own character in the game.
KEPT = "#"
# The correction forms by verb, each with its title and its keys in `own.typed.FIELDS`.
PAGES = {
    "fixbasics": ("Basics", ("classes", "armour", "hp", "speed", "senses")),
    "fixabilities": ("Abilities", ("abilities", "saves", "skills", "initiative", "size")),
    "fixattacks": ("Attacks", ("attacks", "extra_attacks", "uses", "features", "defences")),
    "fixspells": ("Spells", ("spells", "slots", "spell_dc", "spell_attack", "casts_with")),
}
_LONGEST_HEADLINE, _LONGEST_NOTES = 500, 1400


def read_panel(
    name: str,
    sheet: OwnSheet,
    *buttons: Item,
    headline: str = "",
    report: Report | None = None,
    unplayed: Mapping[str, Sequence[str]],
) -> Message:
    notes = "\n".join(filter(None, [report_text(report or Report()), unplayed_text(unplayed)]))
    headline, notes = clip(headline, _LONGEST_HEADLINE), clip(notes, _LONGEST_NOTES)
    room = TEXT_LIMIT - length(headline) - length(notes)
    items: list[Item] = [ui.Container(ui.TextDisplay(headline))] if headline else []
    items.append(ui.TextDisplay(clip(own_sheet_text(name, sheet), room)))
    items += [ui.TextDisplay(notes)] if notes else []
    return Message([*items, *phone_rows(buttons)], in_place=True)


def correction_buttons(game_id: int, whose: str) -> list[Item]:
    return [
        button(f"{title}…", ComponentId(game_id, 0, verb, whose))
        for verb, (title, _) in PAGES.items()
    ]


def bringing_buttons(game_id: int) -> list[Item]:
    target = partial(ComponentId, game_id, 0)
    return [
        button("Upload a file…", target("joinfile"), ButtonStyle.primary),
        button("Type one in…", target("typein")),
    ]


def kept_menu(game_id: int, title: str, verb: str, kept: Iterable[Character]) -> Item:
    options = ((name, f"{verb}:{KEPT}{own.origin}", in_brief(own.sheet)) for name, own in kept)
    return menu(ComponentId(game_id, 0, MENU, verb), title, options)
