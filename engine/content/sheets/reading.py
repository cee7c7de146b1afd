"""Reading any supported character or creature. The format is told from the content."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from engine.catalog.own.sheets import MOST_IN_A_BESTIARY, OwnSheet
from engine.content.decoding import decode, parse_json
from engine.content.loading import is_our_own
from engine.content.picture_map import is_picture
from engine.content.problems import BadFile, Report, check_file_size
from engine.content.sheets import beyond, five_tools, foundry, other_games, saved
from engine.content.sheets.drafting import Draft, Reading
from engine.content.sheets.loose import items, table, text
from engine.content.sheets.pdf_forms import read_pdf
from engine.content.sheets.stat_block import is_a_stat_block, read_stat_blocks

MOST_BYTES, LONGEST_TEXT = 20 * 2**20, 100_000
Reader = Callable[[], Reading]
_CHARACTERS = (
    "I read form-fillable PDFs, and JSON from D&D Beyond, Foundry, Pathbuilder 2e and "
    "Shadowdarklings. For any other sheet, type its numbers in with `/character new`."
)
_CREATURES = "I read a fifth-edition stat block as text, 5etools JSON, and Foundry creatures."


def reader_for(data: bytes) -> Reader | None:
    """Return what will read a file, or None if it is neither a character nor a creature."""
    if b"%PDF-" in data[:1024]:
        return partial(read_pdf, data)
    if is_picture(data):
        return None
    said = decode(data, "a character or a creature")
    if said.lstrip().startswith(("{", "[")) and not said.lstrip().startswith("{{"):
        return _reader_of_json(parse_json(said))
    # One of our adventures may quote a stat block.
    if is_a_stat_block(said[:LONGEST_TEXT]) and not is_our_own(said):
        return partial(_read_text, said)
    return None


def is_a_sheet(data: bytes) -> bool:
    try:
        return len(data) <= MOST_BYTES and reader_for(data) is not None
    except BadFile:
        return False


def _reader_of_json(document: Any) -> Reader | None:
    if saved.KEY in table(document):
        return partial(saved.read_character, document)
    for each in (document, table(document, "data"), table(document, "character")):
        if beyond.is_a_character(each):
            return partial(beyond.read_character, each)
    if other_games.is_from_pathbuilder(document):
        return partial(other_games.read_pathbuilder, document)
    if other_games.is_from_shadowdarklings(document):
        return partial(other_games.read_shadowdarklings, document)
    if foundry.is_an_actor(document):
        if text(document, "type") != "npc":
            return partial(foundry.read_character, document)
        return lambda: _creatures("foundry", [foundry.read_creature(document)])
    listed = items(document, "monster") or (document if isinstance(document, list) else [document])
    if found := list(filter(five_tools.is_a_creature, listed)):
        return partial(_read_five_tools, found)
    return None


def _require_few(count: int) -> None:
    if count > MOST_IN_A_BESTIARY:
        raise BadFile(
            f"It has over {MOST_IN_A_BESTIARY} creatures. Upload only those that you need."
        )


def _read_five_tools(documents: list[dict[str, Any]]) -> Reading:
    _require_few(len(documents))
    read = []
    refused: list[str] = []
    for document in documents:
        try:
            read.append(five_tools.read_creature(document))
        except BadFile as error:
            refused += error.reasons
    if not read:
        raise BadFile(*refused[:10])
    found = _creatures("5etools", read)
    found.report.dropped.extend(refused)
    return found


def _read_text(said: str) -> Reading:
    if len(said) > LONGEST_TEXT:
        raise BadFile(f"The text has over {LONGEST_TEXT:,} characters. Give only the stat blocks.")
    read = list(read_stat_blocks(said))
    _require_few(len(read))
    return _creatures("stat block", read)


def _creatures(file_format: str, read: list[tuple[Draft, OwnSheet]]) -> Reading:
    report = Report()
    for draft, sheet in read:
        prefix = f"{sheet.name}: " * (len(read) > 1)
        for kind, lines in vars(draft.report).items():
            getattr(report, kind).extend(prefix + line for line in dict.fromkeys(lines))
    return Reading(file_format, report, creatures=tuple(sheet for _, sheet in read))


def read_sheet(data: bytes, what_is_read: str = "") -> Reading:
    check_file_size(len(data), MOST_BYTES)
    if is_picture(data):
        raise BadFile(f"That is a picture, and I cannot read the words in one. {what_is_read}")
    if read := reader_for(data):
        return read()
    if re.search(r"(?i)https?://|\bwww\.|\.com/", decode(data)[:400]):
        raise BadFile(
            f"That is a link or a web page, and I fetch nothing. Download the file, and upload "
            f"that. {what_is_read}"
        )
    raise BadFile(f"I do not know that format. {what_is_read}")


def read_character(data: bytes) -> Reading:
    found = read_sheet(data, _CHARACTERS)
    if found.character is None:
        raise BadFile(
            "That is a creature, and not a character. A GM can give it to `/bestiary add`."
        )
    return found


def read_creatures(data: bytes) -> Reading:
    found = read_sheet(data, f"{_CREATURES} It needs its Armor Class, Hit Points and Speed.")
    if found.character:
        raise BadFile(f"That is a character, which its player can give to `/join`. {_CREATURES}")
    return found
