"""Putting a party where a written attempt was made. See tests/attempts."""

from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from engine.base.grid import distance
from engine.content.loading import bundled, load
from engine.model import commands
from engine.model.dungeon.spec import Adventure, Place
from engine.queries.senses.visibility import monsters_in_view
from tests.support.play import Party

FOLDER = Path(__file__).parents[1] / "attempts"
CLASSES = {
    "rushlight": ("fighter", "thief", "cleric", "mage"),
    "5e": ("fighter", "rogue", "cleric", "wizard"),
}


def written(name):
    return YAML(typ="safe").load(FOLDER / f"{name}.yaml")


@cache
def _adventure(name):
    own = FOLDER / f"{name}.yaml"
    return (load(own.read_bytes()) if own.exists() else bundled()[name]).adventure


def _starts(name, room, peopled):
    """Yield the adventure, begun on each plain cell of the room, with no other room's monsters."""
    adventure = _adventure(name)
    content = adventure.model_dump() | {"overland": None}
    for dungeon, plain in zip(adventure.dungeons, content["dungeons"], strict=True):
        for spec, level in zip(dungeon.levels, plain["levels"], strict=True):
            level["wandering"]["chance"] = 0
            for area, fields in zip(spec.areas, level["areas"], strict=True):
                if area.name == room:
                    ref, found, on = f"{dungeon.id}:{spec.number}", area, spec
                if area.name != room or not peopled:
                    fields["encounter"] = None
                elif fields["encounter"] and fields["encounter"]["stance"] in (None, "attacks"):
                    fields["encounter"]["stance"] = "uncertain"
    trapped = {cell for trap in on.traps for cell in trap.cells}
    level = Party(adventure).game.level(ref)

    def nearness(cell):
        ground = level.terrain(cell)
        return not ground.plain, ground.water or "", distance(cell, found.middle), cell

    for cell in sorted(found.cells, key=nearness):
        if cell not in trapped and level.terrain(cell).step:
            yield Adventure.model_validate(content | {"start": Place(level=ref, cell=cell)})


def staged(adventure, room, scene, rules="rushlight", seed="test", **_):
    """A party of four in the room: alone, meeting its creatures, or fighting them."""
    for content in _starts(adventure, room, scene != "empty"):
        party = Party(
            content, *CLASSES[rules], seed=seed, opening=commands.Open(user=1, rules=rules)
        )
        world = party.game.world
        if scene != "empty" and not monsters_in_view(party.game, world.party()):
            continue
        if scene == "fight" and not world.fight:
            party.do(commands.Attack(user=1))
        if (scene == "fight") == bool(party.game.world.fight):
            return party
    raise AssertionError(f"{room} cannot be staged as {scene}")
