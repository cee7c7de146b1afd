"""Reading any supported file. The format is told from the content, never from the name."""

import re
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any

from engine.content.decoding import BrokenJson, decode, parse_json
from engine.content.donjon.reading import read_donjon
from engine.content.donjon.tsv import is_donjon_tsv, read_donjon_tsv
from engine.content.foundry_scene import read_scene
from engine.content.native.reading import read_native
from engine.content.osrlib.reading import read_osrlib
from engine.content.other_tools import advice_by_keys, advice_by_start
from engine.content.plain.reading import read_plain_map
from engine.content.problems import BadFile, Loaded, check_file_size
from engine.content.uvtt.reading import read_uvtt
from engine.content.watabou.reading import read_watabou

DEFAULT_ADVENTURE = "lamplighters-undercroft"

# Each JSON format, by a key that only it has.
_JSON_READERS: dict[str, Callable[[dict[str, Any]], Loaded]] = {
    "rects": read_watabou,
    "cell_bit": read_donjon,
    "resolution": read_uvtt,
    "dungeons": read_osrlib,
}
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
        return read_native(text)
    return read_donjon_tsv(text) if is_donjon_tsv(text) else read_plain_map(text)


def is_our_own(text: str) -> bool:
    return bool(_OUR_START.search(text))


def _load_json(text: str) -> Loaded:
    try:
        document = parse_json(text)
    except BrokenJson:
        # Other tools' JSON has "levels" too, and YAML's complaint about it would mislead.
        theirs = any(f'"{key}":' in text for key in _JSON_READERS) and '"rushlight"' not in text
        if _OUR_START.search(text) and not theirs:
            return read_native(text)
        raise
    keys = document if isinstance(document, dict) else {}
    if "rushlight" in keys:
        return read_native(text)
    if advice := advice_by_keys(keys):
        raise BadFile(advice)
    if isinstance(keys.get("payload"), dict):
        keys = keys["payload"]
    for key, read in _JSON_READERS.items():
        if key in keys:
            return read(document)
    # Our own levels have "walls" too, so that key cannot tell the format from the text alone.
    if "walls" in keys:
        return read_scene(keys)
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
