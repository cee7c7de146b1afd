"""The Act and Study commands, which take no time and no turn."""

from collections.abc import Iterator

from engine.base.grid import SIDES, Cell, beside
from engine.base.refusals import Refusal
from engine.catalog.tables import terrains
from engine.mechanics.discovery.secrets import Effort, look_for
from engine.mechanics.exploring.procedures import settle
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.queries.attempts.things import Surroundings, stuff_of, terrain_nouns
from engine.queries.attempts.words import deeds_in, nouns_of, stem, words_of
from engine.queries.monsters.bands import band_of, kind_name
from engine.queries.monsters.parley import listener, speaks
from engine.queries.monsters.voices import voice_of
from engine.queries.story.requirements import text_now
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


def study(turn: Turn, command: commands.Study) -> None:
    actor = turn.actor()
    require_able(turn.game, actor)
    if actor.in_town:
        raise Refusal("no_map_here")
    near, what = Surroundings(turn.game, actor), speakable(command.on, 40)
    text = speakable(command.text, LONGEST_ACTION) if command.text else ""
    told = events.Studied(name=actor.name, what=what, text=text, detail=_detail(near, what))
    turn.show(told, near.group)
    if turn.world.fight:
        return
    wanted, sought = nouns_of(what, text), not text or deeds_in(text) & {"search", "examine"}
    found = [
        look_for(turn, near.group, cells, effort) for cells, effort in _places(near, what, wanted)
    ]
    if any(found):
        settle(turn, near.group)
    elif sought and not any(one.name == what for one in near.monsters):
        turn.show(events.FoundNothing(), near.group)


def _detail(near: Surroundings, what: str) -> str:
    game = near.game
    if monster := next((one for one in near.monsters if one.name == what), None):
        band = band_of(game.world, monster)
        about = game.rules.species(monster).about
        if speaks(game, monster) and "asleep" not in monster.conditions:
            voice = voice_of(game, band)
            about += f" The one in charge {voice.talk.about or voice.manner.about}."
        return about.strip() or f"It is every inch a {kind_name(game.rules, monster)}."
    here = near.rooms[0].id if near.rooms else ""
    if near.is_done(f"burnt {here} {stem(what)}"):
        return "There is only ash now."
    cells = {cell: row for cell, row in near.furniture.items() if row.name == what}
    for key, known in near.features.items():
        if known.spent and (known.name == what or known.cell in cells):
            emptied = "You have had all that it held." if known.kind == "cache" else ""
            told = text_now(game, near.members, near.level.spec.feature(key))
            if detail := emptied or (told if known.kind == "inscription" else ""):
                return detail
    own, usual = next((row.about for row in cells.values()), ""), stuff_of(what)
    # A table's guess must not contradict what is known of a terrain, such as a deadly mould.
    if own and usual.id not in ("wood", "stone", "metal", "water"):
        return own
    dice = game.dice_once("detail", f"{near.level.ref} {here} {what}")
    return f"{own} {dice.pick(usual.details)}".strip()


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
