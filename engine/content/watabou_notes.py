"""Making something playable of a One Page Dungeon's notes and nameless rooms."""

import re
import zlib
from collections import Counter

from engine.dungeon.grid import Cell
from engine.dungeon.spec import FeatureSpec
from engine.rules.goods import TreasureSpec

KEY = "old key"

# The notes are written for the GM. These words mark what a glance round the room would not show.
CONCEALED = re.compile(
    r"\b(hid(den|es|ing)|under|buried|locked in|holds?|contain(s|ing)|when|if|key)\b", re.IGNORECASE
)
_NEEDS_A_SEARCH = re.compile(r"\b(hid(den|es|ing)|under|buried)\b", re.IGNORECASE)
_HOLDERS = re.compile(
    r"\b(chest|strongbox|box|crate|locker|safe|case|basket|remains|body|corpse|skeleton|rubble"
    r"|furniture|crack|niche|sarcophagus|altar|pedestal|table|shelf)\b",
    re.IGNORECASE,
)
_ITEMS = {
    r"long ?sword|short ?sword|sword|scimitar|rapier": "longsword",
    r"spear|javelin|halberd|glaive": "spear",
    r"dagger|knife": "dagger",
    r"mace|hammer|flail": "mace",
    r"staff": "staff",
    r"chain ?mail|scale ?mail": "chain_shirt",
    r"leather armou?r": "leather_armour",
    r"breastplate|plate armou?r": "plate_armour",
    r"shield": "shield",
    r"helm(et)?": "helm",
    r"holy water": "holy_water",
    r"wine": "wine",
    r"potions?": "healing_potion",
    r"cape|cloak": "hush_cloak",
    r"crowbar": "crowbar",
    r"lantern|lamp": "lantern",
    r"pickaxe": "pick",
    r"wand": "finding_wand",
}
_ENCHANTED = {"longsword": "runed_sword", "helm": "owl_helm"}
_WONDERS = re.compile(r"\b(enchanted|magic(al)?|mysterious|strange|weird|eerie)\b", re.IGNORECASE)

_NOUNS = (
    (9, ("Closet", "Vestry", "Storeroom", "Anteroom", "Pantry", "Alcove")),
    (16, ("Room", "Study", "Guardroom", "Parlour", "Workroom")),
    (25, ("Chamber", "Vault", "Refectory", "Undercroft")),
    (10**6, ("Hall", "Nave", "Court")),
)
_MOODS = (
    "Dusty", "Cold", "Echoing", "Low", "Sooty", "Silent", "Musty", "Draughty", "Crumbling", "Bare",
    "Cobwebbed", "Grey",
)  # fmt: skip


def room_name(cells: tuple[Cell, ...], ground: Counter[str], *, round_: bool, pillars: bool) -> str:
    """The export names nothing, so a room is called by its shape, and by a word its place picks."""
    (left, top), (right, bottom) = cells[0], cells[-1]
    short, long = sorted((right - left + 1, bottom - top + 1))
    pick = zlib.crc32(repr(cells[0]).encode())
    nouns = next(nouns for size, nouns in _NOUNS if len(cells) <= size)
    shaped = "Passage" if short < 2 else "Rotunda" if round_ else "Gallery" * (long >= 2 * short)
    wet = ground["shallow_water"] / len(cells)
    look = "Pillared" if pillars else "Flooded" if wet > 0.8 else ""
    return f"{look or _MOODS[pick % len(_MOODS)]} {shaped or nouns[pick // 97 % len(nouns)]}"


def cache_from(note: str, key: str, cell: Cell) -> FeatureSpec | None:
    """The loot that a note speaks of, if it speaks of any."""

    def mentions(pattern: str) -> bool:
        return bool(re.search(rf"\b({pattern})\b", note, re.IGNORECASE))

    items = [item for pattern, item in _ITEMS.items() if mentions(pattern)]
    valuables = {"handful of gems": 80} if mentions("gems?|jewels?") else {}
    if _WONDERS.search(note):
        valuables |= {} if _ENCHANTED.keys() & items else {"uncanny relic": 150}
        items = [_ENCHANTED.get(item, item) for item in items]
    treasure = TreasureSpec.model_validate(
        {
            "coins": {"gold": "3d6*5"} if mentions("gold|coins") else {},
            "items": items,
            "valuables": valuables,
            "keys": [KEY] * mentions("key"),
        }
    )
    holder = _HOLDERS.search(note)
    # "A statue holding a sword" is scenery. A key is always worth taking.
    if treasure == TreasureSpec() or not (holder or treasure.keys or treasure.coins):
        return None
    return FeatureSpec(
        id=key,
        cell=cell,
        name=holder[0].lower() if holder else "stash",
        kind="cache",
        text=note[:1000] if CONCEALED.search(note) else "",
        # A party must not be stranded at a lock for want of searching the right room.
        hidden=bool(_NEEDS_A_SEARCH.search(note)) and not treasure.keys,
        treasure=treasure,
    )
