"""From an untrusted file to its lines, within limits."""

import lzma
from collections.abc import Iterator
from io import BytesIO

from pydantic import ValidationError

from bot.transfer.format import FORMAT, LINE, MOST_LINES, MOST_UNPACKED, EndLine, Header, Line
from engine.base.text import quoted
from engine.content.decoding import read_text
from engine.content.problems import BadFile, check_file_size

# pydantic's names for a field, a kind or a value that this version does not have.
_UNKNOWN = ("extra_forbidden", "unexpected_keyword_argument", "union_tag_invalid", "literal_error")
_XZ = b"\xfd7zXZ\x00"
_NOT_AN_EXPORT = (
    "It is not a whole game, which comes from “/game export full:True”. "
    "A map or an adventure is for “/game start”."
)
_CUT_SHORT = "It is damaged or cut short. Download it again."
_NEWER = "If a newer Rushlight wrote it, this bot needs an upgrade."


def read_lines(data: bytes) -> list[Line]:
    """Parse an export, and return every line after the header. The last is an `EndLine`."""
    lines = _numbered(_unpacked(data))
    try:
        header = Header.model_validate_json(next(lines, (0, b""))[1])
    except ValidationError as error:
        raise BadFile(_NOT_AN_EXPORT) from error
    if header.format > FORMAT:
        raise BadFile(
            f"A newer Rushlight wrote it, in format {header.format}, and I read up to {FORMAT}. "
            "Whoever hosts this bot can upgrade it."
        )
    found = []
    for number, line in lines:
        try:
            found.append(LINE.validate_json(line))
        except ValidationError as error:
            raise BadFile(f"Line {number} is damaged: {complaint(error)}") from error
    if not (found and isinstance(found[-1], EndLine)):
        raise BadFile(_CUT_SHORT)
    return found


def complaint(error: ValidationError) -> str:
    first = error.errors(include_url=False)[0]
    where = ".".join(map(str, first["loc"][-3:]))
    unknown = first["type"] in _UNKNOWN
    problem = first["msg"][:120].rstrip(".")
    said = f"{quoted(where)}: {problem}." if where else f"{problem}."
    return f"{said} {_NEWER}" if unknown else said


def _unpacked(data: bytes) -> bytes:
    """Decompress the file. Plain text is accepted too, since a user may have unpacked it."""
    check_file_size(len(data), MOST_UNPACKED)
    if not data.startswith(_XZ):
        return str(read_text(data) or "").lstrip("\ufeff").encode()
    try:
        with lzma.open(BytesIO(data)) as file:
            text = file.read(MOST_UNPACKED + 1)
    except (lzma.LZMAError, EOFError) as error:
        raise BadFile(_CUT_SHORT) from error
    if len(text) > MOST_UNPACKED:
        raise BadFile(f"It unpacks to over {MOST_UNPACKED >> 20} MB, which no export does.")
    return text


def _numbered(text: bytes) -> Iterator[tuple[int, bytes]]:
    for number, line in enumerate(BytesIO(text), 1):
        if number > MOST_LINES:
            raise BadFile(f"It has over {MOST_LINES:,} lines, which no export does.")
        if line.strip():
            yield number, line
