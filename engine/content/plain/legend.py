"""What the characters of a bare text map stand for."""

import re
from dataclasses import dataclass
from functools import cache

from pydantic import ValidationError

from engine.base.models import Frozen
from engine.base.text import fold
from engine.catalog.catalog import STANDARD
from engine.catalog.fields import names_of
from engine.catalog.tables import EVERYDAY_TERRAIN, cell_terrains, door_kinds, terrains
from engine.content.finishing import prose
from engine.content.word_lists import word_list
from engine.model.dungeon.encounters import MonsterLine
from engine.model.dungeon.spec import DoorSpec

_ROLES = ("start", "goal", "trap", "treasure")
_LONGEST_NAME = 4  # words


class Signs(Frozen):
    """See assets/map_signs.yaml."""

    default: dict[str, str]
    usual: dict[str, str]
    lines: str
    words: dict[str, str]
    rooms: tuple[str, ...]
    secrets: tuple[str, ...]


@dataclass(frozen=True)
class Sign:
    terrain: str = "stone_floor"
    door: DoorSpec | None = None
    role: str = ""  # one of _ROLES
    monsters: MonsterLine | None = None
    key: str = ""  # of the room that it stands in
    name: str = ""  # of the room that it stands in
    note: str = ""  # for the GM

    @property
    def solid(self) -> bool:
        return terrains()[self.terrain].wall

    @property
    def marks_a_room(self) -> bool:
        return bool(self.key or self.name or self.monsters or self.role == "goal")


FLOOR, WALL, ROCK = Sign(), Sign("stone_wall"), Sign("solid_rock")


def signs() -> Signs:
    return word_list("map_signs", Signs)


@cache
def _terrain_called() -> dict[str, str]:
    names = names_of(cell_terrains()) | EVERYDAY_TERRAIN
    return {fold(name): key for name, key in names.items()}


@cache
def _creature_names() -> tuple[str, ...]:
    return tuple(STANDARD.species_names())


def is_line(char: str) -> bool:
    return char in signs().lines or "─" <= char <= "╿"


def usual_meaning(char: str) -> str | None:
    return next((meaning for meaning, chars in signs().usual.items() if char in chars), None)


def sign_for(meaning: str) -> Sign | None:
    """What a legend's words stand for, if we have such a thing."""
    plain = re.sub(r"^(an?|the) | (tile|cell|square)s?$", "", fold(meaning[:200]))
    head = re.split(r" ?[(,;/]| or ", plain)[0]
    for words in (re.sub(r"[(),]| going| leading", "", plain), head, head.removesuffix("s")):
        if found := _sign(signs().words.get(words, words), plain):
            return found
    last = head.rpartition(" ")[2].removesuffix("s")
    if last in ("wall", "floor", "water", "trap", "start", "entrance", "corridor"):
        return _sign(signs().words.get(last, last), plain)
    return None


def _sign(words: str, whole: str) -> Sign | None:
    if words in _ROLES:
        return Sign(role=words)
    if terrain := _terrain_called().get(words):
        return Sign(terrain)
    *before, last = words.split() or [""]
    if last in door_kinds() and len(before) < _LONGEST_NAME:
        said = set(re.findall(r"\w+", whole))
        door = DoorSpec(
            kind=last,
            secret=bool(said & {"secret", "hidden", "concealed"}),
            locked=bool(said & {"locked", "barred"}),
            stuck="stuck" in said,
            position="broken" if "broken" in said else "open" if "open" in said else "closed",
        )
        return Sign(door=door, role="trap" if "trapped" in said else "")
    if not any(name in words for name in _creature_names()):
        return None
    try:
        return Sign(monsters=MonsterLine.model_validate(words))
    except ValidationError:
        return None


def names_a_room(meaning: str) -> bool:
    return any(word.endswith(signs().rooms) for word in re.findall(r"\w+", fold(meaning))[:4])


def keyed(key: str, text: str) -> Sign:
    """Make a room's key or label. Only a short start with no spoiler becomes the public name."""
    name = re.split(r" ?[.,:;(–—]| - ", text)[0]
    words = fold(name).split()
    phrase = f" {' '.join(words)} "
    telling = (*signs().secrets, *_creature_names())
    harmless = 0 < len(words) <= _LONGEST_NAME and not any(f" {w} " in phrase for w in telling)
    name = prose(name, 80) if harmless else ""
    return Sign(key=key, name=name[:1].upper() + name[1:], note="" if name == text else text)
