"""The Act and Study commands, which take no time and no turn."""

from collections.abc import Iterator

from engine.base.grid import SIDES, Cell, beside
from engine.base.refusals import Refusal
from engine.catalog.parley import phrases
from engine.catalog.tables import terrains
from engine.mechanics.discovery.secrets import Effort, look_for
from engine.mechanics.exploring.procedures import settle
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.state.body import is_able
from engine.queries.attempts.details import AROUND, SOUNDS, STOCKED, detail_of
from engine.queries.attempts.things import Surroundings, stuff_of, terrain_nouns
from engine.queries.attempts.words import deeds_in, nouns_of, stem, words_of
from engine.queries.monsters.bands import band_of, kind_name
from engine.queries.monsters.parley import listener, speaks
from engine.queries.monsters.voices import voice_of
from engine.queries.table.acting import require_able
from engine.queries.table.speech import LONGEST_ACTION, LONGEST_REPLY, speakable


def act(turn: Turn, command: commands.Act) -> None:
    actor, text = turn.actor(), speakable(command.text, LONGEST_ACTION)
    require_able(turn.game, actor)
    reply = speakable(command.reply, LONGEST_REPLY) if command.reply else ""
    turn.show_to(events.Acted(name=actor.name, text=text), actor)
    hearer = None if actor.in_town else listener(turn.game, turn.world.group_of(actor.id))
    if reply and hearer and speaks(turn.game, hearer):
        band = band_of(turn.world, hearer)
        name = voice_of(turn.game, band).name if band.dealings else hearer.name
        turn.show_to(events.Spoke(name=name, text=reply, voiced=True), actor)
    elif hearer and is_able(hearer) and not turn.world.fight:
        band = band_of(turn.world, hearer)
        if band.noticed and (line := phrases().lines.get(f"watches, {band.stance}")):
            told = line.format(who=kind_name(turn.rules, hearer))
            turn.show_to(events.Told(text=told), actor)


def study(turn: Turn, command: commands.Study) -> None:
    actor = turn.actor()
    require_able(turn.game, actor)
    if actor.in_town:
        raise Refusal("no_map_here")
    near, what = Surroundings(turn.game, actor), speakable(command.on, 40)
    text = speakable(command.text, LONGEST_ACTION) if command.text else ""
    told = events.Studied(name=actor.name, what=what, text=text, detail=detail_of(near, what, text))
    turn.show(told, near.group)
    if turn.world.fight or what in (SOUNDS, AROUND):
        return
    wanted = nouns_of(what, text)
    found = [
        look_for(turn, near.group, cells, effort) for cells, effort in _places(near, what, wanted)
    ]
    sought = not text or not deeds_in(text).isdisjoint(("search", "examine"))
    sought &= told.detail != STOCKED or "trap" in wanted
    if any(found):
        settle(turn, near.group)
    elif sought and not any(one.name == what for one in near.monsters):
        turn.show(events.FoundNothing(), near.group)


def _places(
    near: Surroundings, what: str, wanted: frozenset[str]
) -> Iterator[tuple[list[Cell], Effort]]:
    """Whatever is named outright gives up its secrets. The rest of the room gets the usual roll."""
    key, level = nouns_of(what), near.level
    # A clue, such as footprints, leads the eye to whatever else its sentence speaks of.
    wanted = wanted.union(*(nouns_of(each) for each in near.sentences if key & nouns_of(each)))
    meant = wanted if stuff_of(what).id == "tracks" else key
    named = [cell for cell, row in near.furniture.items() if terrain_nouns(row) & meant]
    things = [(feature.name, feature.cell) for feature in level.spec.features]
    things += [(trap.name, cell) for trap in level.spec.traps for cell in trap.cells]
    named += [cell for name, cell in things if cell in near.reach and nouns_of(name) & meant]
    if stem("wall") in wanted and (stem("wall") in key or stuff_of(what).id == "tracks"):
        for side in (side for side in SIDES if side in wanted):
            named += [cell for cell in near.reach if _has_a_wall(near, cell, side)]
    yield named, "thorough"
    if stuff_of(what).id in ("stone", "tracks") or "door" in words_of(what):
        yield sorted(near.reach), "search"


def _has_a_wall(near: Surroundings, cell: Cell, side: str) -> bool:
    tile = near.chart.tile(cell)
    facing = (
        each
        for each in SIDES
        if each == side and beside(cell, each) not in near.chart.notes.crowded
    )
    return tile is not None and any(tile.side(each) in terrains() for each in facing)
