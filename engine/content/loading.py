"""Reading any supported file. The format is told from the content, never from the name."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from engine.content.decoding import decode
from engine.content.native import read_native
from engine.content.problems import BadFile, Loaded, check_file_size
from engine.content.watabou import read_watabou

DEFAULT_ADVENTURE = "lamplighters-undercroft"

_NOT_READ = {"cell_bit": "donjon", "resolution": "Universal VTT", "dungeons": "osrlib"}
_WHAT_IS_READ = (
    "Rushlight reads the JSON export of watabou's One Page Dungeon, "
    "and its own YAML adventures, which start with “rushlight: 1”."
)


def load(data: bytes) -> Loaded:
    """Read a map or adventure, or raise `BadFile` with the reasons."""
    check_file_size(len(data))
    text = decode(data)
    if text.lstrip()[0] in "{[" or '"rects":' in text:
        return _load_json(text)
    if "rushlight" in text.casefold() or "levels:" in text:
        return read_native(text)
    raise BadFile(f"The file is not a map that Rushlight knows. {_WHAT_IS_READ}")


def _load_json(text: str) -> Loaded:
    try:
        document: Any = json.loads(text.strip(" \t\u00a0"), strict=False)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadFile(f"The JSON is broken at {where}: {error.msg}. Export it again.") from error
    except (RecursionError, ValueError) as error:
        raise BadFile("The JSON is nested too deeply, or has too long a number.") from error
    keys = document if isinstance(document, dict) else {}
    if "rects" in keys:
        return read_watabou(document)
    if "rushlight" in keys:
        return read_native(text)
    if isinstance(keys.get("payload"), dict):
        keys = keys["payload"]
    for key, tool in _NOT_READ.items():
        if key in keys:
            raise BadFile(f"The file is in the {tool} format, which is not read. {_WHAT_IS_READ}")
    raise BadFile(f"The file is JSON, but not a map. {_WHAT_IS_READ}")


@cache
def bundled() -> dict[str, Loaded]:
    """The adventures that come with the bot, by file name."""
    found = sorted(files("assets").joinpath("adventures").iterdir(), key=lambda path: path.name)
    return {
        path.name.removesuffix(".yaml"): load(path.read_bytes())
        for path in found
        if path.name.endswith(".yaml")
    }
