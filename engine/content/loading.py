"""Reading any supported file. The format is told from the content, never from the name."""

import re
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from pkgutil import resolve_name
from typing import Any, cast

from engine.content.decoding import BrokenJson, decode, parse_json
from engine.content.donjon.tsv import is_donjon_tsv, read_donjon_tsv
from engine.content.other_tools import advice_by_keys, advice_by_start
from engine.content.problems import BadFile, Loaded, check_file_size

DEFAULT_ADVENTURE = "lamplighters-undercroft"

# Each JSON format, by a key that only it has.
_JSON_READERS = {
    "rects": "watabou.reading:read_watabou",
    "cell_bit": "donjon.reading:read_donjon",
    "resolution": "uvtt.reading:read_uvtt",
    "dungeons": "osrlib.reading:read_osrlib",
}
_OURS = "native.reading:read_native"
_JSON_START = re.compile(r'\s*(?:\{\s*(?:["}\'/]|\Z)|\[\s*(?:[\[{"0-9-]|\]\s*\Z))')
_OUR_START = re.compile(
    r"""(?im)^[\s{"']{0,40}(?:rushlight|levels)["']?[^\S\n]*:(?![^\S\n]*[a-z])"""
)
_WHAT_IS_READ = (
    "Rushlight reads watabou's One Page Dungeon, donjon, Universal VTT, Foundry and osrlib "
    "exports, text maps, and its own adventures, which start with “rushlight: 1”."
)


def load(data: bytes) -> Loaded:
    """Read a map or adventure, or raise `BadFile` with the reasons."""
    check_file_size(len(data))
    if advice := advice_by_start(data):
        raise BadFile(advice)
    text = decode(data)
    if _JSON_START.match(text) or any(f'"{key}":' in text for key in _JSON_READERS):
        return _load_json(text)
    if _OUR_START.search(text):
        return _reader(_OURS)(text)
    if is_donjon_tsv(text):
        return read_donjon_tsv(text)
    return _reader("plain.reading:read_plain_map")(text)


def _reader(name: str) -> Callable[[Any], Loaded]:
    """A reader is imported when a file needs it, as loading them all takes longer than reading."""
    return cast(Callable[[Any], Loaded], resolve_name(f"engine.content.{name}"))


def is_our_own(text: str) -> bool:
    return bool(_OUR_START.search(text))


def _load_json(text: str) -> Loaded:
    try:
        document = parse_json(text)
    except BrokenJson:
        # Other tools' JSON has "levels" too, and YAML's complaint about it would mislead.
        theirs = any(f'"{key}":' in text for key in _JSON_READERS) and '"rushlight"' not in text
        if _OUR_START.search(text) and not theirs:
            return _reader(_OURS)(text)
        raise
    keys = document if isinstance(document, dict) else {}
    if "rushlight" in keys:
        return _reader(_OURS)(text)
    if advice := advice_by_keys(keys):
        raise BadFile(advice)
    if isinstance(keys.get("payload"), dict):
        keys = keys["payload"]
    for key, name in _JSON_READERS.items():
        if key in keys:
            return _reader(name)(document)
    # Our own levels have "walls" too, so that key cannot tell the format from the text alone.
    if "walls" in keys:
        return _reader("foundry_scene:read_scene")(keys)
    raise BadFile(f"The file is JSON, but not a map. {_WHAT_IS_READ}")


@cache
def bundled() -> dict[str, Loaded]:
    """The adventures that come with the bot, by file name."""
    return {name: bundled_one(name) for name in bundled_names()}


def bundled_names() -> list[str]:
    found = sorted(path.name for path in files("assets").joinpath("adventures").iterdir())
    return [name.removesuffix(".yaml") for name in found if name.endswith(".yaml")]


@cache
def bundled_one(name: str) -> Loaded:
    return load(files("assets").joinpath("adventures", f"{name}.yaml").read_bytes())
