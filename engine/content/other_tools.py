"""Recognising other map-makers' own saves, and saying how to export something that we read."""

import re
from typing import Any

_AS_A_PICTURE = "export it as a PNG or JPEG, and give that with its `grid`"
_ADVICE = {
    "a Dungeondraft save": "In Dungeondraft, choose Export, and then Universal VTT as the mode",
    "a Dungeon Alchemist save": "In Dungeon Alchemist, choose File, Export, and Universal VTT",
    "a Dungeon Scrawl save": f"In Dungeon Scrawl, {_AS_A_PICTURE}",
    "a Wonderdraft save": f"In Wonderdraft, {_AS_A_PICTURE}",
    "a MapTool map": f"In MapTool, {_AS_A_PICTURE}",
    "a Tiled map": f"In Tiled, {_AS_A_PICTURE}",
    "an Owlbear Rodeo backup": "Give the map's own picture with its `grid`",
    "a Foundry module": (
        "Install it in Foundry, right-click the scene, and choose Export Data. "
        "Give that as `file`, and the scene's picture as `file2`"
    ),
    "an SVG drawing": f"Open it in a drawing program, {_AS_A_PICTURE}",
    "a zip archive": "Unpack it, and give the map that is inside",
}
_BY_SUFFIX = {
    "dungeondraft_map": "a Dungeondraft save", "dam": "a Dungeon Alchemist save",
    "ds": "a Dungeon Scrawl save", "wonderdraft_map": "a Wonderdraft save",
    "rpmap": "a MapTool map", "cmpgn": "a MapTool map", "tmx": "a Tiled map", "tmj": "a Tiled map",
    "owlbear": "an Owlbear Rodeo backup", "ob2": "an Owlbear Rodeo backup",
}  # fmt: skip
_BY_KEYS = {
    ("header", "world"): "a Dungeondraft save",
    ("layerController",): "a Dungeon Scrawl save",
    ("version", "state", "data"): "a Dungeon Scrawl save",
    ("tilewidth", "layers"): "a Tiled map",
    ("packs", "title"): "a Foundry module",
}
# A zip's first entry has its name 30 bytes in, so nothing has to be unpacked.
_BY_START = {
    rb"PK\x03\x04.{22}\x03\x00..map": "a Dungeon Scrawl save",
    rb"PK\x03\x04.{26}(?:content|properties)\.xml": "a MapTool map",
    rb"PK\x03\x04": "a zip archive",
    rb"GCPF": "a Wonderdraft save",
    rb"\s*(?:<\?xml[^>]*>\s*)?<map\s": "a Tiled map",
    rb"\s*(?:<\?xml[^>]*>\s*)?(?:<![^>]*>\s*)*<svg[\s>]": "an SVG drawing",
}


def _advice(what: str | None) -> str:
    return f"That is {what}, which I cannot read. {_ADVICE[what]}." if what else ""


def advice_by_name(name: str) -> str:
    """This is only for a file that could not be read, since content counts before a name."""
    return _advice(_BY_SUFFIX.get(name.rpartition(".")[2].lower()))


def advice_by_start(data: bytes) -> str:
    found = (what for start, what in _BY_START.items() if re.match(start, data[:2000], re.DOTALL))
    return _advice(next(found, None))


def advice_by_keys(document: dict[str, Any]) -> str:
    found = (what for keys, what in _BY_KEYS.items() if all(key in document for key in keys))
    return _advice(next(found, None))
