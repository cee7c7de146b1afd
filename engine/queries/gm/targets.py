"""Finding the place or the creatures that a GM has named. Nothing is hidden from a GM.

Whatever could be meant in two ways is refused, with a form for each that means only that one.
"""

import math
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple

from engine.base.grid import SIDES, Cell, Side, cell_name, rectangle
from engine.base.refusals import Refusal
from engine.base.text import fold, matches, nearest
from engine.game import Game
from engine.model.dungeon.level import Level
from engine.model.dungeon.spec import AreaSpec
from engine.model.state.creature import Creature
from engine.queries.crowds import cells_of_areas, corners_of, is_plural_of, standing_in
from engine.queries.gm.tags import tags_on
from engine.queries.monsters.bands import kind_name
from engine.queries.senses.visibility import monsters_in_view
from engine.queries.space import cells_of
from engine.rules.ruleset import Ruleset

MOST_CELLS = 2500
Wanted = Literal["place", "creature", "either"]
_THE_PARTY = ("party", "everyone", "the party")
_THE_MONSTERS = ("all", "monsters", "all monsters")


class Meant(NamedTuple):
    handle: str  # typed again, this means the same and nothing else
    cells: tuple[Cell, ...]
    creatures: tuple[Creature, ...] = ()
    room: AreaSpec | None = None
    gathered: bool = False  # a kind, a block or an area chose the creatures, and not their names

    @property
    def is_plain(self) -> bool:
        """Whether this is just a cell or a block, which needs no explaining to the GM."""
        return self.handle.startswith("cell ") and self.room is None

    @property
    def middle(self) -> Cell:
        if self.creatures and not self.is_plain:
            return self.creatures[0].cell
        x, y = (sum(axis) / len(self.cells) for axis in zip(*self.cells, strict=True))
        # The nearest cell of all is nearly always one of them, which spares measuring the rest.
        if (centre := (math.ceil(x - 0.5), math.ceil(y - 0.5))) in self.cells:
            return centre
        return min(self.cells, key=lambda cell: (abs(cell[0] - x) + abs(cell[1] - y), cell))


def find(game: Game, level: Level, typed: str, wanted: Wanted) -> Meant:
    """Find a cell, a block, a room, an area or creatures, which can stand for where they are."""
    search = _Search(game, level, typed)
    if wanted == "creature" and search.is_a_list():
        return _several([find(game, level, part, wanted) for part in typed.split(",")])
    readings = {
        "place": (search.by_handle, search.places, search.creatures_here, search.like_rooms),
        "creature": (search.by_handle, search.creatures_or_occupants, search.like_creatures),
        "either": (search.by_handle, search.anything, search.like_anything),
    }
    for reading in readings[wanted]:
        found = list({each.handle: each for each in reading()}.values())
        if wanted == "creature":
            found = [each for each in found if each.creatures]
        # A goblin that is labelled G1 and stands at G1 is the same place either way.
        same_place = wanted != "creature" and len({each.cells for each in found}) == 1
        if len(found) == 1 or same_place:
            return found[0]
        if found:
            raise Refusal("ambiguous", typed=typed, options=[each.handle for each in found])
    if wanted != "creature" and search.is_a_list():
        # This comes last, since a room's name may have a comma in it.
        with suppress(Refusal):
            return find(game, level, typed, "creature")
    raise search.refusal(wanted)


def find_one(game: Game, level: Level, typed: str) -> Meant:
    """Find one place or creature. The party, or all the monsters, stand for the first of them."""
    found = find(game, level, typed, "either")
    crowd = len(found.creatures) > 1 and not found.is_plain
    if crowd and fold(typed) not in (*_THE_PARTY, *_THE_MONSTERS):
        names = [handle_of(game.rules, one) for one in found.creatures]
        raise Refusal("needs_one", typed=typed, options=names)
    return found


def _several(found: list[Meant]) -> Meant:
    creatures = {one.id: one for each in found for one in each.creatures}
    cells = tuple(cell for each in found for cell in each.cells)
    handle, gathered = ", ".join(each.handle for each in found), any(f.gathered for f in found)
    return Meant(handle, cells, tuple(creatures.values()), gathered=gathered)


def split_side(typed: str) -> tuple[str, Side | None]:
    """Split text such as “C4 north” into a place and a side."""
    place, _, last = fold(typed).rpartition(" ")
    side = next((side for side in SIDES if last in (side, side[0])), None)
    return (place, side) if place and side else (typed, None)


def handle_of(rules: Ruleset, creature: Creature) -> str:
    """A name that the GM can tell it by, even before the party has given it one."""
    if creature.label:
        return creature.name
    return f"{kind_name(rules, creature)} at {cell_name(creature.cell)}"


def room_handle(room: AreaSpec) -> str:
    return f"{room.name} (key {room.id})"


def players_name(game: Game, level: Level, room: AreaSpec) -> str:
    """Return the party's name for a room if it differs, as when namesakes were numbered."""
    known = game.chart(level.ref).notes.rooms.get(room.id)
    return known.name if known and known.name != room.name else ""


class _Search:
    """The ways of reading a GM's text. Each method returns all that it could mean in one way."""

    def __init__(self, game: Game, level: Level, typed: str) -> None:
        self._game, self._level, self._typed = game, level, typed
        self._text = fold(typed).removeprefix("@")
        self._known = [*game.world.party(), *game.world.monsters_on(level.ref)]
        self._tags = tags_on(game, level.ref)

    def is_a_list(self) -> bool:
        """Whether commas divide several names, and are not part of one."""
        names = (fold(self._handle(one)) for one in self._known)
        return "," in self._text and not any("," in n and self._starts(n) for n in names)

    def _starts(self, name: str) -> bool:
        return name.startswith(self._text) or self._text.rpartition(" (")[0] == name

    def by_handle(self) -> list[Meant]:
        """Read “key 2”, “cell G1”, “Goblin 1 (G1)”, or the “@G1” that buttons send."""
        bracketed = re.fullmatch(r".* \((.+)\)", self._text)
        tag = bracketed[1] if bracketed else self._text
        found = [_room(a) for a in self._level.spec.areas if tag == fold(f"key {a.id}")]
        if bracketed or self._typed.startswith("@"):
            found += [self._creature(c) for c in self._known if tag in self._labels(c)]
        if self._text.startswith("cell ") and (block := self._block(self._text[5:])):
            found.append(self._with_occupants(block))
        return found

    def places(self) -> list[Meant]:
        rooms = [room for room in self._level.spec.areas if self._text in self._names_of(room)]
        return [*map(_room, rooms), *filter(None, [self._block(self._text), self._area()])]

    def creatures(self) -> list[Meant]:
        if self._text in _THE_PARTY:
            return self._crowd("the party", self._game.world.party())
        if self._text in _THE_MONSTERS:
            return self._crowd("all monsters", self._game.world.monsters_on(self._level.ref))
        named = (c for c in self._known if self._text in (fold(self._handle(c)), *self._labels(c)))
        return (list(map(self._creature, named)) or self._kind()) if self._text else []

    def _kind(self) -> list[Meant]:
        """Read “goblins” as those whom the party has before it, if any, and “all goblins” as all.

        A GM who wounds the goblins in a fight does not mean those in a room far away.
        """
        world, kind = self._game.world, self._text.removeprefix("all ")
        monsters = world.monsters_on(self._level.ref)
        found = [one for one in monsters if is_plural_of(kind, kind_name(self._game.rules, one))]

        if found and kind == self._text:
            met = {
                one.band for one in monsters_in_view(self._game, world.party_on(self._level.ref))
            }
            found = [m for m in found if m.band in met or world.bands[m.band].fighting] or found
        return [each._replace(gathered=True) for each in self._crowd(self._text, found)]

    def creatures_here(self) -> list[Meant]:
        return self._on_this_level(self.creatures())

    def creatures_or_occupants(self) -> list[Meant]:
        block = self._block(self._text)
        found = [self._with_occupants(each) for each in (block, self._area()) if each]
        if block and len(block.cells) == 1:
            found[:1] = map(self._creature, found[0].creatures)
        return [*self.creatures(), *found]

    def anything(self) -> list[Meant]:
        return [*self.creatures_here(), *self.places()]

    def like_rooms(self) -> list[Meant]:
        if corners_of(self._text):
            return []
        rooms = self._level.spec.areas
        names = set(matches(self._text, (room.name for room in rooms)))
        return [_room(room) for room in rooms if room.name in names]

    def like_creatures(self) -> list[Meant]:
        if self._text[-1:].isdigit():
            # “Goblin 1” must never be taken for the start of “Goblin 10”.
            return []
        names = set(matches(self._text, map(self._handle, self._known)))
        return [self._creature(one) for one in self._known if self._handle(one) in names]

    def like_anything(self) -> list[Meant]:
        return [*self._on_this_level(self.like_creatures()), *self.like_rooms()]

    def refusal(self, wanted: Wanted) -> Refusal:
        spec, typed = self._level.spec, self._typed
        block = self._block(self._text)
        if wanted == "creature" and (self._area() or (block and len(block.cells) > 1)):
            return Refusal("not_there", what="creature", where=typed)
        if wanted == "creature":
            handles = [self._handle(one) for one in self._known]
            return Refusal("no_such_creature", typed=typed, options=handles)
        if corners_of(self._text.removeprefix("cell ")):
            corner = cell_name((spec.width - 1, spec.height - 1))
            return Refusal("bad_place", typed=typed, corner=corner, limit=MOST_CELLS)
        names = list(dict.fromkeys(room.name for room in spec.areas))
        what = "cell, block or room" if wanted == "place" else "cell, room or creature"
        guess = nearest(typed, names)
        return Refusal("no_such_name", typed=typed, what=what, guess=guess, options=names)

    def _handle(self, one: Creature) -> str:
        return handle_of(self._game.rules, one)

    def _labels(self, one: Creature) -> list[str]:
        """A monster still answers to its tag once seen, since an open form may have offered it."""
        return [fold(label) for label in (one.label, self._tags.get(one.id)) if label]

    def _creature(self, one: Creature) -> Meant:
        handle = f"{one.name} ({one.label})" if one.label else self._handle(one)
        return Meant(handle, tuple(cells_of(one)), (one,))

    def _names_of(self, room: AreaSpec) -> set[str]:
        theirs = players_name(self._game, self._level, room)
        names = room.name, room.id, f"room {room.id}", theirs
        return {fold(name) for name in names if name}

    def _area(self) -> Meant | None:
        """Players name areas too, so a name that means anything else needs “area” before it."""
        rooms = (room for room in self._level.spec.areas if self._text in self._names_of(room))
        if self._block(self._text) or any(rooms) or self.creatures():
            return None
        here = (area for area in self._game.world.areas.values() if area.level == self._level.ref)
        cells = cells_of_areas(self._text, here)
        return Meant(f"area {self._text.removeprefix('area ')}", cells) if cells else None

    def _block(self, text: str) -> Meant | None:
        corners = corners_of(text)
        if corners is None or not all(map(self._level.spec.in_bounds, corners)):
            return None
        first, last = corners
        if (abs(first[0] - last[0]) + 1) * (abs(first[1] - last[1]) + 1) > MOST_CELLS:
            return None
        name = ":".join(dict.fromkeys(map(cell_name, corners)))
        return Meant(f"cell {name}", tuple(rectangle(first, last)))

    def _with_occupants(self, place: Meant) -> Meant:
        inside = standing_in(place.cells, self._game.world.creatures_on(self._level.ref))
        return place._replace(creatures=tuple(inside), gathered=len(place.cells) > 1)

    def _crowd(self, handle: str, creatures: list[Creature]) -> list[Meant]:
        cells = tuple(cell for one in creatures for cell in cells_of(one))
        return [Meant(handle, cells, tuple(creatures))] if creatures else []

    def _on_this_level(self, found: Iterable[Meant]) -> list[Meant]:
        """Keep only what is on this level, since a creature elsewhere names no place here."""
        ref = self._level.ref
        return [f for f in found if all(c.level == ref and not c.in_town for c in f.creatures)]


def _room(room: AreaSpec) -> Meant:
    return Meant(room_handle(room), room.cells, room=room)
