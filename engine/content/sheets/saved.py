"""A character in our own format, as a player downloads it."""

import json
from typing import Any

from engine.base.text import tidy
from engine.catalog.own.sheets import OwnCharacter, origin_of
from engine.content.problems import BadFile, Report, read_as
from engine.content.sheets.drafting import Reading
from engine.content.sheets.loose import table, text
from engine.queries.table.names import MAX_NAME

KEY, FORMAT = "rushlight character", 1


def write_character(name: str, own: OwnCharacter) -> bytes:
    document = {KEY: FORMAT, "name": name, **own.model_dump(mode="json", exclude={"ready_made"})}
    return json.dumps(document, indent=1, ensure_ascii=False).encode()


def read_character(document: dict[str, Any]) -> Reading:
    if document[KEY] != FORMAT:
        raise BadFile("That character was saved by a later version of Rushlight than this one.")
    name = tidy(text(document, "name")[:400])[:MAX_NAME].strip()
    fields = {"sheet": table(document, "sheet"), "as_read": document.get("as_read")}
    origin = text(document, "origin") or origin_of(name)
    own = read_as(OwnCharacter, fields | {"origin": origin}, "a character saved by Rushlight")
    if own.sheet.name:
        raise BadFile("That is a creature's sheet, and not a character's.")
    return Reading("rushlight", Report(), name, own)
