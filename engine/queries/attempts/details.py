"""What a close look shows, and the ruling on a deed with scenery that has no rule of its own."""

from engine.catalog.attempts import rulings
from engine.catalog.tables import Terrain
from engine.model.state.creature import Creature
from engine.queries.attempts.things import Surroundings, stuff_of
from engine.queries.attempts.words import nouns_of, read, sort_of, stem, words_of
from engine.queries.monsters.bands import band_of, kind_name
from engine.queries.monsters.parley import speaks
from engine.queries.monsters.voices import voice_of
from engine.queries.story.requirements import text_now

SOUNDS, AROUND = "sounds", "surroundings"
STOCKED = "There is something there for the taking."
_HAS_MORE = ("writing", "carving", "tracks", "remains", "water", "ice", "stone")
_UNDERFOOT = ("earth", "water", "ice")


def detail_of(near: Surroundings, what: str, text: str) -> str:
    """`text` is the player's own, and is blank for a plain look."""
    if monster := next((one for one in near.monsters if one.name == what), None):
        return _sized_up(near, monster)
    if what == SOUNDS:
        return _heard(near)
    if what == AROUND:
        more = _warning(near) or "That is all that you can tell from here."
        return " ".join([*near.sentences[:4], more])
    return _of_a_thing(near, what, text)


def _of_a_thing(near: Surroundings, what: str, text: str) -> str:
    here = near.rooms[0].id if near.rooms else ""
    if near.is_done(f"burnt {here} {stem(what)}"):
        return "There is only ash now."
    cells = {cell: row for cell, row in near.furniture.items() if row.name == what}
    ground, stuff = next(iter(cells.values()), None), stuff_of(what)
    if ground and _is_harmful(ground):
        return f"{ground.about} You think better of getting any closer."
    warning = _warning(near) if stuff.id in _UNDERFOOT else ""
    if stuff.id in ("cloth", "wood", "fire") and {"warm", "cold"} & set(words_of(text)):
        return "It is still warm." if stuff.id == "fire" else "It is as cold as the room."
    if ruling := _ruling(text, stuff.id):
        return f"{ruling} {warning}".strip()
    for key, known in near.features.items():
        if nouns_of(known.name) & nouns_of(what) or known.cell in cells:
            if known.kind == "cache":
                return "You have had all that it held." if known.spent else STOCKED
            if known.kind == "inscription" and known.spent:
                return text_now(near.game, near.members, near.level.spec.feature(key))
    own = ground.about if ground else ""
    # A table's guess must not contradict what is known of a terrain.
    if warning or (own and stuff.id not in ("wood", "stone", "metal", "water")):
        return f"{own} {warning}".strip()
    # What the author said of it comes first, since it may be a thing that is not there at all.
    said = "" if ground else next((s for s in near.sentences if nouns_of(what) & nouns_of(s)), "")
    if said and stuff.id not in _HAS_MORE:
        return f"{said} However closely you look, there is no more to it than that."
    own = own or said
    dice = near.game.dice_once("detail", f"{near.level.ref} {here} {what}")
    return f"{own} {dice.pick(stuff.details)}".strip()


def _sized_up(near: Surroundings, monster: Creature) -> str:
    game = near.game
    about = game.rules.species(monster).about
    weapons = {
        power.told_as or power.name for power in game.rules.every_power(monster) if power.harms
    }
    if weapons:
        about += f" Beware of its {' and its '.join(sorted(weapons)[:2])}."
    if speaks(game, monster) and "asleep" not in monster.conditions:
        voice = voice_of(game, band_of(game.world, monster))
        about += f" The one in charge {voice.talk.about or voice.manner.about}."
    return about.strip() or f"It is every inch a {kind_name(game.rules, monster)}."


def _heard(near: Surroundings) -> str:
    if sound := next((area.sound for area in near.rooms if area.sound), ""):
        return f"You hear {sound}, and nothing behind it."
    if any(nouns_of(each) & sort_of("sounds") for each in near.sentences):
        return "You catch the rise and fall of it, but it is too far off for words."
    return "You hear your own breath, and the place settling."


def _is_harmful(ground: Terrain) -> bool:
    return bool(ground.environment or ground.burns) and not ground.water


def _warning(near: Surroundings) -> str:
    """Testing the ground shows what it would do to a foot, even where that is disguised."""
    cells = (cell for area in near.rooms[:1] for cell in area.cells if near.chart.tile(cell))
    grounds = map(near.level.terrain, cells)
    found = next((row for row in grounds if row.disguise or row.holds), None)
    return f"Part of it is {found.name}, and would not bear you. {found.about}" if found else ""


def _ruling(text: str, stuff: str) -> str:
    sentence = read(text, ())
    deeds = sentence.deeds
    if sentence.asks and deeds.keys() & {"examine", "search", "read"}:
        return ""
    foremost = max(deeds, key=lambda deed: (deeds[deed], deed in rulings()), default="")
    by_stuff = rulings().get(foremost, {})
    # Tracks are followed, whatever else the player goes on to do.
    return by_stuff.get(stuff, "" if stuff == "tracks" else by_stuff.get("other", ""))
