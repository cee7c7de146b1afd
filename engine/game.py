"""A game in memory: its content, rules, table and world, and the levels that have been entered."""

import zlib
from collections.abc import Mapping
from functools import partial

from engine.base.keyed_dice import Dice
from engine.base.models import Mutable
from engine.catalog.catalog import Catalog
from engine.model.dungeon.level import Level
from engine.model.dungeon.overlay import Overlay
from engine.model.dungeon.spec import Adventure, LevelSpec
from engine.model.state.chart import Chart, StoredChart
from engine.model.state.creature import Creature
from engine.model.state.table import Table
from engine.model.state.wilds import FIELD
from engine.model.state.world import World
from engine.rules import RULESETS
from engine.rules.ruleset import Ruleset

LEVEL_PART = "level/"


class StoredLevel(Mutable):
    overlay: Overlay
    chart: StoredChart


class Game:
    """Saved as named parts: the table, the world, and one for each level.

    A level is unpacked when first asked for, and packed again only if it has been asked for
    since the last save, so the cost of a command does not grow with the dungeon.
    """

    def __init__(self, adventure: Adventure, table: Table, world: World) -> None:
        self.adventure = adventure
        self.table = table
        self.world = world
        self._packed: dict[str, bytes] = {}
        self._open: dict[str, tuple[Level, Chart]] = {}
        self._used: set[str] = set()
        self._rooms: dict[str, list[str]] = {}  # of levels that have been closed again
        self._forgotten = 0  # changes to charts that are gone, so that their count never falls

    @classmethod
    def load(cls, adventure: Adventure, parts: Mapping[str, bytes]) -> "Game":
        table = stored_table(parts)
        game = cls(adventure, table, World.model_validate_json(zlib.decompress(parts["world"])))
        game._packed = {
            name.removeprefix(LEVEL_PART): data
            for name, data in parts.items()
            if name.startswith(LEVEL_PART)
        }
        return game

    @property
    def rules(self) -> Ruleset:
        return RULESETS[self.table.settings.rules]

    @property
    def catalog(self) -> Catalog:
        return self.rules.catalog

    def copy(self) -> "Game":
        return Game.load(self.adventure, self.save())

    def save(self) -> dict[str, bytes]:
        for ref in self._used:
            level, chart = self._open[ref]
            stored = StoredLevel(overlay=level.overlay, chart=chart.stored())
            self._packed[ref] = _pack(stored)
        self._used.clear()
        levels = {LEVEL_PART + ref: data for ref, data in self._packed.items()}
        return {"table": _pack(self.table), "world": _pack(self.world), **levels}

    def spec(self, ref: str) -> LevelSpec:
        field = self.world.trek.field if self.world.trek and ref == FIELD else None
        return field or self.adventure.levels[ref]

    def forget_level(self, ref: str) -> None:
        self._packed.pop(ref, None)
        if opened := self._open.pop(ref, None):
            self._forgotten += opened[1].changes
        self._used.discard(ref)
        self._rooms.pop(ref, None)

    def lighten(self) -> None:
        """After a save, drop the cached work that will not be wanted soon."""
        inhabited = self._used | {member.level for member in self.world.party()}
        for ref, (level, chart) in list(self._open.items()):
            chart.derived.clear()
            if ref in inhabited:
                level.lighten(fighting=self.world.fight is not None)
            else:
                self._rooms[ref] = self.rooms_entered(ref)
                level.release()
                del self._open[ref]

    def level(self, ref: str) -> Level:
        return (self._open[ref] if ref in self._used else self._unpacked(ref))[0]

    def chart(self, ref: str) -> Chart:
        return (self._open[ref] if ref in self._used else self._unpacked(ref))[1]

    def rooms_entered(self, ref: str) -> list[str]:
        """Name a level's entered rooms, in order, without unpacking it again for every card."""
        if ref in self._rooms:
            return self._rooms[ref]
        _, chart = self._open.get(ref) or self._unpacked(ref)
        return [room.name for room in chart.notes.rooms.values()]

    def character_of(self, user: int) -> Creature | None:
        return self.world.creatures.get(self.table.seats.get(user, ""))

    def keeper_of(self, character: Creature) -> int:
        """Who plays a character now: its player, or whoever they have handed it to."""
        steward = self.table.player(character.player).steward
        if steward and (self.character_of(steward) or steward in self.table.gms):
            return steward
        return character.player

    def is_with_a_gm(self, character: Creature) -> bool:
        keeper = self.keeper_of(character)
        return keeper != character.player and keeper in self.table.gms

    def cells_learnt(self) -> int:
        """Return a counter that rises whenever an open chart changes. It is not saved."""
        return self._forgotten + sum(chart.changes for _, chart in self._open.values())

    def rewind(self, parts: Mapping[str, bytes]) -> None:
        """Put the world and its levels back as they were, and its scenes under new numbers.

        The rest of the table stays as it is, except for what must agree with that world: the
        rules, the seats, the bans and the questions that wait.
        """
        earlier, table = Game.load(self.adventure, parts), self.table
        playing, made = {one.player for one in self.world.players()}, self.world.counters
        self.world, self._packed = earlier.world, earlier._packed
        self._open, self._used, self._rooms = {}, set(), {}
        # Whispers are addressed by character id, so an id that was undone is never reused.
        if made.get("character", 0) > self.world.counters.get("character", 0):
            self.world.counters["character"] = made["character"]
        table.scenes = earlier.table.scenes
        for scene in table.scenes.values():
            scene.number = table.scene_count = table.scene_count + 1
        table.seats |= {member.player: member.id for member in self.world.players()}
        known = {*self.world.creatures, *self.world.benched}
        table.seats = {user: key for user, key in table.seats.items() if key in known}
        if table.gms:
            rules = earlier.table.settings.model_dump(include={"rules", "initiative"})
            table.settings = table.settings.model_copy(update=rules)
        removed_again = (user for user in earlier.table.barred if user in playing)
        barred = dict.fromkeys([*table.barred, *removed_again])
        table.barred = [user for user in barred if not self.character_of(user)]
        table.rulings = table.unanswered_as_of(earlier.table) if table.gms else []

    def adopt(self, adventure: Adventure) -> None:
        """Play on in an adventure that has all that this one had, and more."""
        self.save()
        self.adventure, self._open = adventure, {}

    def dice(self, purpose: str, roller: str = "") -> Dice:
        return Dice(self.table.seed, self.world.dice, f"{purpose}/{roller}")

    def dice_once(self, purpose: str, roller: str) -> Dice:
        """Return dice for a roll that is made only once, and so needs no count kept."""
        return Dice(self.table.seed, {}, f"{purpose}/{roller}")

    def _unpacked(self, ref: str) -> tuple[Level, Chart]:
        if ref not in self._open:
            self._rooms.pop(ref, None)
            spec, data = self.spec(ref), self._packed.get(ref)
            stored = StoredLevel.model_validate_json(zlib.decompress(data)) if data else None
            level = Level(ref, spec, stored.overlay if stored else Overlay())
            chart = Chart(spec.width, spec.height, stored.chart if stored else None)
            level.is_known, self._open[ref] = chart.tile, (level, chart)
            # This must not refer to the game, or the cycle would delay freeing it.
            level.has_gm = partial(getattr, self.table, "gms")
        self._used.add(ref)
        return self._open[ref]


def stored_table(parts: Mapping[str, bytes]) -> Table:
    return Table.model_validate_json(zlib.decompress(parts["table"]))


def _pack(model: Mutable) -> bytes:
    return zlib.compress(model.model_dump_json().encode(), 1)
