"""What a player's own words are taken to mean, and what is at stake in a stunt."""

from typing import NamedTuple

from engine.base.refusals import Refusal
from engine.game import Game
from engine.model.state.body import is_able
from engine.queries.attempts.stunts import ANSWER, Stunt, Stunts
from engine.queries.attempts.things import Surroundings
from engine.queries.meanings.reading import Reading, understand
from engine.queries.monsters.bands import band_of, kind_name
from engine.queries.monsters.parley import listener, speaks
from engine.queries.monsters.voices import voice_of
from engine.queries.table.acting import own_character, require_able
from engine.queries.table.speech import LONGEST_ACTION, speakable
from engine.views.moments import own_scene


class Speaker(NamedTuple):
    """A creature that is listening. `may_tell` is only what it tells anyone, or has told."""

    name: str
    kind: str
    about: str
    mood: str
    may_tell: list[str]


class Understood(NamedTuple):
    scene: int
    text: str
    reading: Reading
    narrator: str = ""  # the model that the table has agreed to. The next two are for it
    room: str = ""
    speaker: Speaker | None = None
    reply: str = ""  # the speaker's, if the model gave one
    read_by: str = ""  # the model, if the words went to it


def attempt(game: Game, user: int, text: str) -> Understood:
    actor, text = own_character(game, user), speakable(text, LONGEST_ACTION)
    require_able(game, actor)
    understood = Understood(own_scene(game, user), text, understand(game, actor, text))
    if actor.in_town or not game.table.settings.narrator:
        return understood
    near = Surroundings(game, actor)
    return understood._replace(
        narrator=game.table.settings.narrator, room=" ".join(near.sentences), speaker=_speaker(near)
    )


def _speaker(near: Surroundings) -> Speaker | None:
    game, monster = near.game, listener(near.game, near.group)
    if not (monster and speaks(game, monster) and is_able(monster)):
        return None
    band = band_of(game.world, monster)
    if not band.noticed:
        return None
    voice = voice_of(game, band)
    told = [
        topic.says
        for topic in voice.talk.topics
        if (topic.free and not topic.needs) or f"told {topic.about}" in band.tried
    ]
    return Speaker(
        name=voice.name,
        kind=kind_name(game.rules, monster),
        about=voice.talk.about or voice.manner.about,
        mood="hostile" if band.fighting or band.stance == "attacks" else band.stance or "uncertain",
        may_tell=[voice.talk.wants, *told],
    )


def weighed(game: Game, user: int, deed: str, on: str) -> tuple[int, Stunt]:
    actor = own_character(game, user)
    require_able(game, actor)
    if not actor.in_town and game.rules.runs("checks"):
        stunts = Stunts(Surroundings(game, actor))
        # An answer that the author has not put on the card has to be thought of.
        offered = (stunts.of_an_answer(each) for each in stunts.near.answers if each.answer.offered)
        for stunt in offered if deed == ANSWER else stunts.all():
            if (stunt.deed, stunt.on) == (deed, on):
                return own_scene(game, user), stunt
    raise Refusal("no_stunt")
