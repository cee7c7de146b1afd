"""The meanings that have no button of their own: stunts, written answers and close looks."""

from collections.abc import Iterator

from engine.catalog.attempts import lexicon, rulings
from engine.queries.actions.verbs import SEPARATOR
from engine.queries.attempts.details import AROUND, SOUNDS
from engine.queries.attempts.stunts import ANSWER, Stunts
from engine.queries.attempts.things import Surroundings, Written, terrain_nouns
from engine.queries.attempts.words import deeds_in, nouns_of, sort_of, stem
from engine.queries.meanings.option import Fits, Option
from engine.queries.things.doors import doors_near

_STUNTS: dict[str, Fits] = {
    "distract": {"distract": 1, "throw": 0.6, "lie": 0.6, "frighten": 0.6, "talk": 0.5, "tip": 0.4},
    "frighten": {"frighten": 1, "threaten": 1, "distract": 0.5},
    "hide": {"hide": 1, "cover": 0.9},
    "calm": {"calm": 1.1, "talk": 0.9, "ask": 0.8, "promise": 0.9, "pay": 0.8},
    "steal": {"steal": 1.3, "take": 0.5},
    "throw": {"throw": 0.95, "kick": 0.4},
    "improvise": dict.fromkeys(("tip", "trip", "shove", "grapple", "kick", "tie", "use"), 0.7)
    | dict.fromkeys(("attack", "throw", "break", "take", "handle", "jump", "climb", "force"), 0.6),
    "venture": {},
    "toss": {"throw": 0.85, "distract": 0.6},
    "ignite": {"ignite": 1, "light": 0.7},
    "burn": {"ignite": 1, "light": 0.8},
    "scorch": {"ignite": 1, "light": 0.8},
    "tip": {
        "tip": 1,
        "shove": 0.8,
        "kick": 0.8,
        "trip": 0.8,
        "break": 0.75,
        "use": 0.6,
        "force": 0.6,
        "throw": 0.5,
    },
    "climb": {"climb": 1, "jump": 0.6},
    "barricade": {"barricade": 1, "wedge": 0.8, "guard": 0.6},
}


_LOOKS: Fits = {"examine": 1, "read": 0.95, "search": 0.9, "handle": 0.9}
_RULED = 0.6  # how well any other deed with scenery fits, so that a real action always beats it


def stunts(near: Surroundings) -> Iterator[Option]:
    for place, stunt in enumerate(each for each in Stunts(near).all() if each.deed != ANSWER):
        on_a_foe = stunt.on.startswith("@")
        yield Option(
            "stunt",
            f"{stunt.deed}{SEPARATOR}{stunt.on}",
            stunt,
            _STUNTS[stunt.deed],
            stunt.nouns,
            sort_of("creatures") if on_a_foe else frozenset(),
            needs_naming=stunt.deed in ("burn", "scorch")
            or (stunt.deed == "tip" and not stunt.foes),
            stakes=stunt,
            lead=-0.01 * place,
        )


def written_answers(near: Surroundings) -> Iterator[Option]:
    stunts = Stunts(near)
    for written in near.answers:
        stunt = stunts.of_an_answer(written)
        plain = written.answer.is_only_words
        yield Option(
            "stunt",
            f"{ANSWER}{SEPARATOR}{written.key}",
            stunt,
            _deeds_of(written),
            nouns_of(written.thing, *written.answer.about),
            verbs=nouns_of(*written.answer.to),
            needs_naming=bool(written.thing or written.answer.about),
            harmless=plain
            or not (written.answer.check or written.answer.stakes or near.game.world.fight),
            stakes=None if plain else stunt,
            lead=2.5,
        )


def _deeds_of(written: Written) -> Fits:
    deeds = {deed: 1.0 for verb in written.answer.to for deed in deeds_in(verb) - {"act"}}
    if deeds.keys() & {"examine", "read"}:
        return {"examine": 1, "read": 1, "search": 0.9, "handle": 0.85} | deeds
    if deeds.keys() & {"talk", "ask"}:
        return dict.fromkeys(("talk", "ask"), 1.0) | deeds
    return deeds


def close_looks(near: Surroundings) -> Iterator[Option]:
    things = {word: frozenset([key]) for key, word in near.mentioned.items()}
    things |= {
        word: nouns_of(word) for word in lexicon().nouns["surroundings"] if word not in things
    }
    leads = dict.fromkeys(things, 0.0)
    nearest = {near.nouns_for(one): one for one in reversed(near.monsters)}
    solid = {row.name: terrain_nouns(row) for row in near.furniture.values()}
    solid |= {feature.name: nouns_of(feature.name) for feature in near.features.values()}
    solid |= {one.name: near.nouns_for(one) for one in reversed(nearest.values())}
    solid |= {"door": sort_of("door")} if doors_near(near.game, near.group) else {}
    creatures = {one.name for one in near.monsters}
    looks = dict.fromkeys(rulings(), _RULED) | dict(_LOOKS)
    if near.game.world.fight:
        looks = {"examine": 1, "read": 0.95}
    yield Option(
        "study", SOUNDS, "Listen", {"listen": 0.96}, sort_of("sounds"), harmless=True, lead=0.5
    )
    if near.rooms:
        yield Option("study", AROUND, "Look round", {"examine": 1}, harmless=True)
    for name, nouns in (things | solid).items():
        deeds = {"examine": 1.0} if name in creatures else looks
        lead = leads.get(name, 0.3) + 0.5 * (name in creatures)
        lead -= 0.8 * (stem(name) in sort_of("surroundings"))
        yield Option(
            "study",
            name[:40],
            f"Look closely at the {name}" if name not in creatures else f"Size up {name}",
            deeds,
            nouns,
            sort_of("creatures") if name in creatures else frozenset(),
            needs_naming=True,
            harmless=True,
            lead=lead,
        )
