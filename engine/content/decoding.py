"""Turning a file, however it was saved, into text."""

import codecs
import json
import math
import re
from typing import Any

from charset_normalizer import CharsetMatch, from_bytes

from engine.content.problems import MAX_JSON_VALUES, MAX_TEXT_BYTES, BadFile

# In these a space or a line end has a zero byte, which no text in any other encoding has.
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
# Nearly any bytes are valid cp1252, so the others are listed only to compare it with.
_NARROW = ["cp1252", "cp1250", "koi8_r", "big5", "euc_kr"]
_BINARY = {
    b"\x89PNG": "a PNG picture",
    b"\xff\xd8\xff": "a JPEG picture",
    b"GIF8": "a GIF picture",
    b"RIFF": "a picture or sound",
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x1f\x8b": "a compressed archive",
    b"{\\rtf": "a rich text document",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\ufffe]")


class BrokenJson(BadFile):
    """It is not JSON, though it may yet be something else."""


def decode(data: bytes, wanted: str = "a map's data") -> str:
    for signature, what in _BINARY.items():
        if data.startswith(signature):
            raise BadFile(f"The file is {what}, not {wanted}.")
    reading = read_text(data)
    if reading is None:
        raise BadFile("The file is not text in an encoding that I can read. Save it as UTF-8.")
    text = str(reading).lstrip("\ufeff").rstrip("\x1a")
    if _CONTROL.search(text):
        raise BadFile("The file is not text. If it is meant to be, save it as UTF-8.")
    text = _unfenced(text.replace("\r\n", "\n").replace("\r", "\n"))
    if not text.strip():
        raise BadFile("The file is empty.")
    return text


def parse_json(text: str) -> Any:
    # Counted before it is parsed, since each value takes many times its own length in memory.
    if sum(map(text.count, ",[{")) > MAX_JSON_VALUES:
        raise BadFile(f"The JSON has over {MAX_JSON_VALUES:,} values.")
    try:
        return json.loads(text.strip(" \t\u00a0"), strict=False)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BrokenJson(f"The JSON is broken at {where}: {error.msg}. Export it again.") from error
    except (RecursionError, ValueError) as error:
        raise BadFile("The JSON is nested too deeply, or has too long a number.") from error


def read_text(data: bytes) -> CharsetMatch | None:
    """The bytes as Unicode or cp1252, or None if they seem to be neither."""
    readings = from_bytes(
        data,
        cp_isolation=["utf_8", *(_WIDE if b"\0" in data else _NARROW)],
        # A map is mostly punctuation, which the library counts as chaos in any encoding.
        threshold=math.inf,
        # The default samples would miss a file's few words that are not ASCII.
        steps=1,
        chunk_size=MAX_TEXT_BYTES,
        # An editor's "coding:" line is often left behind when the file is saved anew.
        preemptive_behaviour=False,
    )
    by_name = {name: each for each in readings for name in each.could_be_from_charset}
    best = readings.best()
    if best is None or best.encoding in _WIDE:
        return best
    # Valid UTF-8 is no accident, however chaotic it looks.
    if "utf_8" in by_name or data.startswith(codecs.BOM_UTF8):
        return by_name.get("utf_8")
    western = by_name.get("cp1252")
    # Real cp1252 can look a little worse than a rival, but seldom twice as bad.
    if western and western.chaos <= 2 * min(each.chaos for each in readings):
        return western
    return None


def _unfenced(text: str) -> str:
    """Take off a chat code fence, keeping the line numbers."""
    body = text.strip()
    if not (body.startswith("```") and body.endswith("```") and "\n" in body):
        return text
    opening = text.index("```")
    return text[:opening] + text[text.index("\n", opening) : text.rindex("```")]
