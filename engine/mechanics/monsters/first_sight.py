"""The party's first sight of a monster, and ambushers breaking cover."""

from engine.base.grid import bearing
from engine.mechanics.creatures.bands import give_label, kinds_of
from engine.mechanics.cues import cue_monsters
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.monsters.bands import band_of, mood_of
from engine.queries.senses.perception import look_around
from engine.queries.senses.visibility import perceived
from engine.queries.space import cells_of
from engine.queries.story.requirements import text_now


def take_note(turn: Turn, ref: str) -> None:
    """Label any monster that has come into view of anyone, for a band that has been met already."""
    world = turn.world
    unnamed = [one for one in world.creatures.values() if not one.label]
    new = [m for m in unnamed if m.species and m.level == ref and band_of(world, m).known]
    if not new:
        return
    for group in world.groups:
        seen = perceived(turn.game, world.members(group), (m for m in new if not m.label))
        if seen:
            introduce(turn, group, seen, more=True)


def introduce(turn: Turn, group: Group, monsters: list[Creature], *, more: bool) -> None:
    """Label monsters in the map's reading order, since the game's own order could leak secrets."""
    world, leader = turn.world, turn.world.leader(group)
    monsters = sorted(monsters, key=lambda monster: monster.cell[::-1])
    met = {other.band for other in world.monsters_on(leader.level) if other.label}
    for key in sorted({monster.band for monster in monsters} - met):
        cue_monsters(turn, "meet", world.monsters(world.bands[key]))
    for monster in monsters:
        give_label(turn.rules, world, monster)
    mood = mood_of(world, monsters[0])
    sighted = events.Sighted(
        who=kinds_of(monsters),
        bearing=bearing(leader.cell, monsters[0].cell),
        mood=mood if mood in ("asleep", "unaware") else None,
        more=more,
    )
    turn.show(sighted, group)
    # The walk does not stop for further members of a band that is letting the party by.
    if not (more and mood in ("indifferent", "friendly")):
        turn.interrupt(leader)


def tell_of_lair(turn: Turn, group: Group, monster: Creature) -> None:
    """Show a room's text when its monsters are first seen in it, rather than after the fight."""
    level, band = turn.game.level(monster.level), band_of(turn.world, monster)
    area, chart = level.area(monster.cell), turn.game.chart(monster.level)
    if area and area.id == band.lair and area.text and area.id not in chart.notes.rooms:
        chart.notes.glimpsed.append(area.id)
        text = text_now(turn.game, turn.world.members(group), area)
        turn.show(events.Told(text=text, room=area.name), group)


def break_cover(turn: Turn, monster: Creature) -> None:
    band = band_of(turn.world, monster)
    monster.lurking = False
    if under := band.under.pop(monster.id, None):
        turn.game.level(monster.level).set_terrain(monster.cell, under)
        turn.game.chart(monster.level).notes.features.pop(lure(monster), None)
        look_around(turn.game, monster.level)
        told = events.Sprang(disguise=turn.rules.species(monster).disguise or "")
        for group in turn.world.groups:
            if perceived(turn.game, turn.world.members(group), [monster]):
                turn.show(told, group)


def lure(monster: Creature) -> str:
    """The key under which the party knows a false chest."""
    return f"lure {monster.cell}"


def mark_crowd(turn: Turn, ref: str, in_view: list[Creature]) -> None:
    """Chart the cells of the monsters in view, so that the party's routes go round them."""
    cells = sorted(cell for monster in in_view for cell in cells_of(monster))
    turn.game.chart(ref).notes.crowded = cells
