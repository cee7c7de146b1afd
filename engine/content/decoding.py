"""Turning a file, however it was saved, into text."""

import codecs
import re

from engine.content.problems import BadFile

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


def decode(data: bytes) -> str:
    for signature, what in _BINARY.items():
        if data.startswith(signature):
            raise BadFile(f"The file is {what}, not a map's data.")
    try:
        text = _text(data).lstrip("\ufeff").rstrip("\x1a")
    except UnicodeDecodeError as error:
        raise BadFile("The file is not text, or is cut short. Save it as UTF-8.") from error
    if _CONTROL.search(text):
        raise BadFile("The file is not text.")
    text = _unfenced(text.replace("\r\n", "\n").replace("\r", "\n"))
    if not text.strip():
        raise BadFile("The file is empty.")
    return text


def _text(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    head = data[:200]
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if head[offset::2].count(0) > len(head) / 4:
            return data.decode(encoding)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def _unfenced(text: str) -> str:
    """Take off a chat code fence, keeping the line numbers."""
    body = text.strip()
    if not (body.startswith("```") and body.endswith("```") and "\n" in body):
        return text
    opening = text.index("```")
    return text[:opening] + text[text.index("\n", opening) : text.rindex("```")]
