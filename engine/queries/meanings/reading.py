"""Choosing what an attempt most likely means."""

from typing import NamedTuple

from engine.game import Game
from engine.model.state.creature import Creature
from engine.queries.attempts.things import Surroundings
from engine.queries.attempts.words import Sentence, read, words_of
from engine.queries.meanings.exploring import offered, while_exploring
from engine.queries.meanings.fighting import in_a_fight
from engine.queries.meanings.improvising import close_looks, stunts, written_answers
from engine.queries.meanings.option import Option

# A deed that fits in full scores 10, and the first word that names its object 5 more.
_DEED, _NAMED, _HINTED, _ANOTHER_WORD = 10, 5, 2.5, 1.5
_SURE, _CLEAR_LEAD, _WORTH_OFFERING = 9.5, 1, 3.5
_MOST_OFFERED = 4


class Reading(NamedTuple):
    sure: Option | None  # it is plainly what was meant
    others: list[Option]  # the likeliest first
    play_acting: bool  # nothing is meant by it but that it be told
    every: list[Option]  # all that is not ruled out, the likeliest first


def understand(game: Game, actor: Creature, text: str) -> Reading:
    near = Surroundings(game, actor)
    sentence = read(text, _names(near))
    allowed = [option for option in _options(near) if not _is_barred(option, sentence)]
    scored = sorted(((_score(option, sentence), option) for option in allowed), key=lambda s: -s[0])
    likely = _distinct([(score, option) for score, option in scored if score >= _WORTH_OFFERING])
    best = likely[0][0] if likely else 0
    every = [option for _, option in scored]
    if _is_play_acting(sentence, best):
        return Reading(
            None, [option for _, option in likely if option.verb != "study"][:2], True, every
        )
    rival = next((score for score, option in likely[1:] if not _is_alike(option, likely[0][1])), 0)
    if best >= _SURE and best - rival >= _CLEAR_LEAD:
        close = [option for score, option in likely[1:] if score >= 0.75 * best]
        return Reading(likely[0][1], close[: _MOST_OFFERED - 1], False, every)
    close = [option for score, option in likely if score >= 0.55 * best]
    return Reading(None, close[:_MOST_OFFERED], False, every)


def _options(near: Surroundings) -> list[Option]:
    if near.actor.in_town:
        return list(offered(near))
    doing = in_a_fight(near) if near.game.world.fight else while_exploring(near)
    return [*written_answers(near), *doing, *stunts(near), *close_looks(near)]


def _names(near: Surroundings) -> list[str]:
    if near.actor.in_town:
        return []
    names = [row.name for row in near.furniture.values()]
    names += [feature.name for feature in near.features.values()]
    names += [monster.name for monster in near.monsters]
    return [*near.mentioned.values(), *words_of(" ".join(names))]


def _is_barred(option: Option, sentence: Sentence) -> bool:
    """Whether it does what the player will not, or does it to what they would spare."""
    strong = {deed for deed, fit in option.deeds.items() if fit >= 0.9}
    wanted = strong & sentence.deeds.keys()
    if strong & sentence.barred and not wanted:
        return True
    if "attack" in sentence.barred and option.deeds.keys() & {"attack", "throw", "threaten"}:
        return not wanted
    spared = option.nouns & sentence.shunned and not option.nouns & set(sentence.words)
    looking = option.verb == "study" and not sentence.barred & {"examine", "read"}
    return (
        bool(spared)
        and not looking
        and "ask" not in option.deeds
        and bool(sentence.barred - {"talk", "act"})
    )


def _score(option: Option, sentence: Sentence) -> float:
    words, objects = set(sentence.words), sentence.objects
    fit = max(
        (weight * option.deeds.get(deed, 0) for deed, weight in sentence.deeds.items()), default=0
    )
    if sentence.asks and not sentence.deeds.keys() - {"act", "go", "take", "use", "handle"}:
        fit = max(fit, option.deeds.get("examine", 0))
    if option.verbs & words:
        fit = max(fit, 1.05)
    named = [word for word in dict.fromkeys(objects) if word in option.nouns]
    if named:
        # What is named first is what is acted on, and later words are often only its setting.
        naming = (
            _NAMED
            + _ANOTHER_WORD * min(len(named) - 1, 2)
            - min(0.25 * objects.index(named[0]), 1.5)
        )
    else:
        naming = _HINTED if words & option.hints else 0
    if option.needs_naming and not naming:
        return 0 if objects or option.verb == "study" else _DEED * fit * 0.6
    if not fit:
        return naming - 1 if named else 0
    return _DEED * fit + naming + (option.lead if named or option.lead < 1 else 0)


def _is_play_acting(sentence: Sentence, best: float) -> bool:
    if sentence.barred and not sentence.deeds:
        return best < _SURE
    harmless = {"act", "talk", "handle", "listen", "guard", "rest", "cover", "hide", "retreat"}
    only_acts = (
        bool(sentence.deeds)
        and sentence.deeds.keys() <= harmless | {"go"}
        and sentence.deeds.keys() != {"go"}
    )
    return only_acts and best < _SURE and not sentence.asks


def _is_alike(option: Option, other: Option) -> bool:
    """Two close looks are both harmless, and need no question asked between them."""
    return option.verb == other.verb == "study"


def _distinct(scored: list[tuple[float, Option]]) -> list[tuple[float, Option]]:
    """Keep only the best close look, and the best target of each thing that is done in a fight."""
    kept: dict[object, tuple[float, Option]] = {}
    for score, option in scored:
        aimed = "@" in option.argument
        kind = tuple(part for part in option.argument.split("|") if not part.startswith("@"))
        key = (
            "study" if option.verb == "study" else (option.verb, kind if aimed else option.argument)
        )
        kept.setdefault(key, (score, option))
    return list(kept.values())
