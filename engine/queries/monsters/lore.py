"""What a creature can tell of its own level. All of it is read from the level as it stands."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.base.grid import OPPOSITE, Cell, bearing, distance, parse_edge_key
from engine.catalog.parley import phrases
from engine.game import Game
from engine.model.dungeon.level import Level
from engine.model.dungeon.spec import AreaSpec, Secret
from engine.queries.contents.written_monsters import has_anyone
from engine.queries.things.trap_reach import is_armed, is_known, is_ours


class Lore(NamedTuple):
    kind: str  # a key of the table's `lore`
    cell: Cell | None = None
    what: str = ""
    secret: str = ""  # the `ref` of what will now be found on sight
    lair: AreaSpec | None = None  # its creatures have to be placed before they can be named

    def text(self, level: Level, here: Cell) -> str:
        where = whereabouts_of(level, here, self.cell) if self.cell else ""
        return phrases().lore[self.kind].format(what=self.what, where=where)


def whereabouts_of(level: Level, here: Cell, there: Cell) -> str:
    area = level.area(there)
    if area and area is level.area(here):
        return "in this very room"
    name = area.name if area else "passage"
    # “The Clocks”, “Room 12” and “Hester's Room” take no article of ours.
    article = "" if re.search(r"(?i)^(the|an?) |[0-9]|^\S+'s ", name) else "the "
    return f"in {article}{name}, {bearing(here, there)} of here"


def _dangers(game: Game, level: Level) -> Iterator[Lore]:
    for trap in level.spec.traps:
        unknown = not (is_known(level, trap) or is_ours(level, trap))
        ref = Secret("trap", trap.id, trap.cells[0]).ref
        if unknown and is_armed(level, trap) and f"told {ref}" not in level.overlay.found:
            yield Lore("trap", trap.cells[0], trap.name, ref)
    for area in level.spec.lairs:
        band = game.world.bands.get(f"{level.ref}:{area.id}")
        to_come = area.id not in level.overlay.stocked and has_anyone(game.rules, area.encounter)
        at_home = band and not (band.known or band.heard or band.goal)
        if at_home or (to_come and area.encounter and not area.encounter.needs):
            yield Lore("neighbours", area.middle, lair=area)


def _secrets(game: Game, level: Level) -> Iterator[Lore]:
    for cell, secrets in level.spec.secrets_by_cell.items():
        for secret in (s for s in secrets if f"told {s.ref}" not in level.overlay.found):
            door = level.door(secret.key) if secret.kind == "secret" else None
            if door and door.hidden and level.area(cell):
                near, side = parse_edge_key(secret.key)
                outer = distance(cell, near) > 0 and bearing(near, cell) == side
                yield Lore("secret door", cell, OPPOSITE[side] if outer else side, secret.ref)
            elif secret.kind == "feature" and secret.ref not in level.overlay.found:
                feature = level.spec.feature(secret.key)
                # One that does anything more might be no kindness to tell of.
                if feature.treasure and not (feature.effects or feature.shown):
                    yield Lore("cache", cell, feature.name, secret.ref)


def _way(game: Game, level: Level) -> Iterator[Lore]:
    keys = [
        Lore("key", feature.cell, name)
        for feature in level.spec.features
        if feature.treasure and f"emptied:{feature.id}" not in level.overlay.found
        for name in feature.treasure.keys
    ]
    goal = game.adventure.goal
    room = level.spec.area_by_id.get(goal.area) if goal and goal.level == level.ref else None
    downward = (way for way in level.spec.transitions if way.to and way.kind != "stairs_up")
    stairs = [Lore("stairs", way.cell) for way in downward]
    yield from keys or ([Lore("goal", room.middle)] if room else stairs)


# By what follows "Ask about": the facts, and what is said when there are none.
SUBJECTS: dict[str, tuple[Callable[[Game, Level], Iterator[Lore]], str]] = {
    "dangers": (_dangers, "no danger"),
    "secrets": (_secrets, "no secret"),
    "the way on": (_way, "no way"),
}


def lore_on(game: Game, level: Level, here: Cell, subject: str) -> Lore:
    facts, nothing = SUBJECTS[subject]
    return min(
        facts(game, level), key=lambda f: distance(f.cell or here, here), default=Lore(nothing)
    )
