"""Checks that a table and its world are consistent."""

import re
from collections.abc import Iterator

from engine.base.refusals import Refusal
from engine.dispatch import DISPATCH
from engine.game import Game
from engine.mechanics.party.joining import MAX_PLAYERS
from engine.model import commands
from engine.model.areas import Blast
from engine.model.edicts import Edict
from engine.model.state.creature import Creature, Due
from engine.model.state.table import LOBBY, Table
from engine.model.state.world import World
from engine.queries.areas.typed import checked_blast
from engine.queries.table.faces import MOST_NPCS
from engine.queries.table.real_time import SHORTEST_PACE, read_zone
from engine.rules import RULESETS
from engine.vetting.country import vet_trek
from engine.vetting.fields import known, require, vetted
from engine.vetting.maps import levels_of, require_place, vet_field
from engine.vetting.rolls import vet_rolls

_MOST_CREATURES, _MOST_PEOPLE = 5000, 1000
_MOST_AREAS = 2000
_CHARACTER = re.compile(r"pc[0-9]{1,9}")


def vet_game(game: Game) -> None:
    """Check everything about a game except its levels."""
    table, world = game.table, game.world
    for model in (*vetted(table), *vetted(world)):
        if isinstance(model, commands.Command):
            _vet_pending(model)
    _vet_table(table)
    everyone = {**world.corpses, **world.benched, **world.creatures}
    require(len(everyone) <= _MOST_CREATURES, f"there are over {_MOST_CREATURES:,} creatures")
    listed = len(world.corpses) + len(world.benched) + len(world.creatures)
    require(len(everyone) == listed, "a creature is there twice")
    require(not any(one.is_monster for one in world.corpses.values()), "a corpse is a monster's")
    for key, one in everyone.items():
        require(key == one.id, "a creature goes by two ids")
        _vet_creature(game, one)
    require(len(world.areas) <= _MOST_AREAS, f"there are over {_MOST_AREAS:,} areas")
    vet_field(game)
    vet_trek(game)
    levels = levels_of(game)
    for what, ref, cells in _places(world):
        require_place(levels, ref, cells, what)
    _vet_party(game)
    _vet_monsters(world)
    vet_rolls(game)
    for due in world.agenda:
        _vet_due(game, due, world.clock)
        absent = _CHARACTER.fullmatch(due.subject) and due.subject not in world.creatures
        require(not absent, "something is due to a character who is not there")


def _vet_pending(command: commands.Command) -> None:
    """Check a waiting command, since it will be run later on someone else's move."""
    barred = commands.Aside | commands.Leave | commands.SetPortrait | Edict
    allowed = isinstance(command, commands.Do) or not isinstance(command, barred)
    require(allowed, "a command is waiting that nobody can queue")


def _vet_table(table: Table) -> None:
    pace = table.settings.pace
    require(not pace or pace >= SHORTEST_PACE, "the pace is too short")
    require(len(table.players) + len(table.invited) <= _MOST_PEOPLE, "the table is too large")
    require(len(table.npcs) <= MOST_NPCS, "it has too many NPCs")
    require(
        all(each.name and each.health for each in table.bestiary), "a creature's sheet is empty"
    )
    require(0 not in (*table.seats, *table.players, *table.gms), "a seat is nobody's")
    needs_gm = table.preparing or RULESETS[table.settings.rules].needs_gm
    require(table.gms or not needs_gm, "it needs a GM, and has none")
    numbers = [scene.number for scene in table.scenes.values()]
    require(len(set(numbers)) == len(numbers), "two scenes have one number")
    require(all(0 < number <= table.scene_count for number in numbers), "a scene is misnumbered")
    for player in table.players.values():
        require(all(map(_CHARACTER.fullmatch, player.characters)), "a player's past is garbled")
        require(not player.quiet or _is_zone(player.quiet.zone), "a time zone is unknown")
        require(all(_can_be_rolled(old.blast) for old in player.areas), "an area is garbled")


def _can_be_rolled(blast: Blast) -> bool:
    try:
        checked_blast(blast)
    except Refusal:
        return False
    return True


def _is_zone(name: str) -> bool:
    try:
        return read_zone(name) == name
    except Refusal:
        return False


def _vet_creature(game: Game, one: Creature) -> None:
    catalog = game.catalog
    givings = [ending.given for ending in one.endings.values() if ending.given]
    later = [key for given in givings for key in (given.worsens, given.aftermath) if key]
    known([*one.conditions, *later], lambda: catalog.conditions, "Creature.conditions")
    require(one.name and "\n" not in one.name, "a creature's name is not one line")
    require(re.fullmatch(r"\w*", one.label), "a token's label is not letters and digits")
    require(not (one.is_monster and one.player), "a monster has a player")
    require(not (one.own if one.is_monster else one.kind), "a sheet is on the wrong creature")
    require(not one.kind or (one.kind.name and one.kind.health), "a creature's sheet is empty")
    if one.is_monster:
        known([one.species], lambda: catalog.creatures, "Creature.species")
    else:
        require(_CHARACTER.fullmatch(one.id), "a character's id is garbled")
        require(one.sheet.rank and one.label, "a character has no level or no label")
        known([one.sheet.character_class], lambda: catalog.classes, "Sheet.character_class")
        known([one.sheet.ancestry], lambda: catalog.ancestries, "Sheet.ancestry")
    require(game.rules.is_sound(one), "a sheet does not fit the game's rules")
    for due in one.paused:
        _vet_due(game, due, 0)


def _vet_due(game: Game, due: Due, clock: int) -> None:
    # Something that recurs, left far in the past, would take for ever to catch up.
    require(due.at >= clock, "something is overdue")
    require(due.kind in DISPATCH.dues, "something is due that this version does not have")
    if due.kind.startswith("condition"):
        known([due.detail], lambda: game.catalog.conditions, "Due.detail")


def _places(world: World) -> Iterator[tuple[str, str, list[tuple[int, int]]]]:
    yield "the place to join", world.rally.level, [world.rally.cell]
    for one in (*world.creatures.values(), *world.benched.values(), *world.corpses.values()):
        yield "a creature", one.level, [one.cell]
        if one.shell:
            yield "a body", one.shell.level, [one.shell.cell]
    if world.trek:
        yield "the way back", world.trek.back.level, [world.trek.back.cell]
    for anchored in world.anchored.values():
        yield "a lasting effect", anchored.level, [anchored.cell]
    for area in world.areas.values():
        yield "an area", area.level, [*area.cells, *area.charted]
    yield from (("the party", ref, []) for ref in (*world.levels_entered, *world.noisy))
    yield from (("a stop", hold.level, [hold.cell]) for hold in world.holds if hold.level)


def _vet_party(game: Game) -> None:
    table, world = game.table, game.world
    members = [key for group in world.groups for key in group.members]
    characters = [key for key, one in world.creatures.items() if not one.is_monster]
    require(sorted(members) == sorted(characters), "the groups are not the characters in play")
    require(len(members) <= 2 * MAX_PLAYERS, "the party is too large")
    require(all(group.members for group in world.groups), "a group is empty")
    groups = [group.id for group in world.groups]
    require(LOBBY not in groups, "a group is misnumbered")
    require(sorted(table.scenes) == sorted(groups or [LOBBY]), "the scenes are not the groups'")
    for one in world.players():
        require(table.seats.get(one.player) == one.id, "a character's player has no seat")
    for user, key in table.seats.items():
        seated = world.creatures.get(key)
        require(not seated or seated.player == user, "a seat has another's character")
    for one in world.party():
        entered = one.in_town or one.level in world.levels_entered
        require(entered, "the party is where it has not been")
    for user, heir in world.heirs.items():
        require(user and heir.join.user == user, "an heir is another's")
        require(not game.character_of(user), "an heir's forerunner is still there")
    require(not any(one.is_monster for one in world.benched.values()), "a monster has left")
    require(world.benched.keys() >= set(table.arriving), "someone is arriving who is not there")
    if proposal := table.proposal:
        steps = commands.Step | commands.Cast | commands.UseItem
        require(isinstance(proposal.command, steps), "a proposal is not for a step")


def _vet_monsters(world: World) -> None:
    monsters = {key: one.band for key, one in world.creatures.items() if one.is_monster}
    listed = [(member, key) for key, band in world.bands.items() for member in band.members]
    require(sorted(listed) == sorted(monsters.items()), "the bands are not the monsters in play")
    require(all(key == band.id for key, band in world.bands.items()), "a band goes by two ids")
    labels = {world.creatures[key].label for key in monsters} - {""}
    require(labels.issubset(world.labels), "a monster has a label that was never given")
