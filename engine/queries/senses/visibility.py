"""Which monsters the party perceives, and which characters a monster does."""

from collections.abc import Iterable

from engine.base.cell_sets import Cells
from engine.base.grid import cells_for, within
from engine.catalog.tables import rule
from engine.game import Game
from engine.model.dungeon.air import UNSEEABLE
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.queries.senses.perception import lighting, senses_of, view_of
from engine.queries.senses.shadows import SIGHT_RANGE
from engine.queries.senses.sight import in_line_of_any, in_line_of_sight
from engine.queries.space import cells_of, facing, gap

UNSEEN = "Something"
DARK = ("darkness", "extreme darkness")


def in_line(game: Game, character: Creature, monster: Creature) -> bool:
    """Whether there is a clear line. It is symmetric, so the character's cached cast is used."""
    clear = in_line_of_sight(game.level(character.level), character.cell)
    return character.level == monster.level and not clear.isdisjoint(cells_of(monster))


def lines_from(game: Game, characters: list[Creature]) -> Cells:
    """Return the cells in line of sight of any of the characters, who must share a level."""
    return in_line_of_any(game.level(characters[0].level), [one.cell for one in characters])


def any_in(cells: Cells, monsters: Iterable[Creature]) -> bool:
    return not cells.isdisjoint([cell for monster in monsters for cell in cells_of(monster)])


def perceived(game: Game, viewers: list[Creature], monsters: Iterable[Creature]) -> list[Creature]:
    """Those that any viewer sees, or is near enough to touch. The viewers share a level."""
    if not viewers or viewers[0].in_town:
        return []
    ref = viewers[0].level
    near = [monster for monster in monsters if monster.level == ref and not monster.lurking]
    if near:
        lines = lines_from(game, viewers)
        near = [monster for monster in near if not lines.isdisjoint(cells_of(monster))]
    if not near:
        return []
    light, unseen = lighting(game, ref), near
    # The first pair of eyes nearly always settles it, and then no other view need be worked out.
    for viewer in viewers:
        view = view_of(game.rules, light, viewer)
        unseen = [monster for monster in unseen if view.isdisjoint(cells_of(monster))]
        if not unseen:
            return near
    missed = {
        monster.id
        for monster in unseen
        if not any(gap(one, monster) <= 1 and in_line(game, one, monster) for one in viewers)
    }
    return [monster for monster in near if monster.id not in missed]


def monsters_in_view(game: Game, viewers: list[Creature]) -> list[Creature]:
    """Return the labelled monsters in view, sorted by label so that the order leaks nothing."""
    level = viewers[0].level if viewers else ""
    named = (monster for monster in game.world.monsters_on(level) if monster.label)
    return sorted(perceived(game, viewers, named), key=lambda m: (m.label[0], int(m.label[1:])))


def watches(game: Game, monster: Creature, character: Creature) -> bool:
    """Whether a monster can make a character out, by its own eyes or at arm's length."""
    away = gap(monster, character)
    farthest = SIGHT_RANGE if monster.label else rule("meeting", "sight")
    if away > farthest or "asleep" in monster.conditions or not in_line(game, character, monster):
        return False
    if away <= 1 or game.rules.stat(monster, "blind"):
        return away <= 1
    eye, senses = facing(monster.cell, monster.span, character)[0], senses_of(game.rules, monster)
    level = game.level(monster.level)
    if level.air.veil(eye, character.cell) >= UNSEEABLE:
        return False
    reach = cells_for(senses.darkvision, level.spec.cell_size) if senses.darkvision else 0
    if within(eye, character.cell, reach):
        return level.ambient(character.cell) != "extreme darkness"
    return lighting(game, level.ref).seems(character.cell, eye, senses) not in DARK


def known_others(game: Game, creature: Creature) -> list[Creature]:
    """Return the others that a creature knows of. A character knows what the party does."""
    party = game.world.party_on(creature.level)
    if not creature.is_monster:
        return [*(one for one in party if one is not creature), *monsters_in_view(game, party)]
    level, everyone = creature.level, game.world.creatures.values()
    return party + [c for c in everyone if c.species and c.level == level and c is not creature]


def tracked(game: Game, monsters: list[Creature], party: list[Creature]) -> list[Creature]:
    """The characters whom a band on the hunt can see, or is near enough to hear."""
    near = rule("meeting", "track")
    return [
        member
        for member in party
        if any(gap(m, member) <= near or watches(game, m, member) for m in monsters if is_able(m))
    ]
