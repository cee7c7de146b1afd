"""Choosing what an attempt most likely means."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from engine.catalog.attempts import lexicon
from engine.game import Game
from engine.model.state.creature import Creature
from engine.queries.actions.verbs import SEPARATOR
from engine.queries.attempts.details import AROUND
from engine.queries.attempts.stunts import ANSWER
from engine.queries.attempts.things import Surroundings
from engine.queries.attempts.words import Sentence, nouns_of, read, sort_of, words_of
from engine.queries.meanings.exploring import offered, while_exploring
from engine.queries.meanings.fighting import in_a_fight
from engine.queries.meanings.improvising import close_looks, stunts, written_answers
from engine.queries.meanings.option import Option
from engine.queries.monsters.bands import kind_name

# A deed that fits in full scores 10, and the first word that names its object 5 more.
_DEED, _NAMED, _HINTED, _ANOTHER_WORD = 10, 5, 2.5, 1.5
_SURE, _CLEAR_LEAD, _WORTH_OFFERING = 9.5, 1, 3.5
_LIKELY, _PLAINLY = 7, 0.9
_MOST_OFFERED = 5


class Reading(NamedTuple):
    sure: Option | None  # it is plainly what was meant
    others: list[Option]  # the likeliest first
    play_acting: bool  # nothing is meant by it but that it be told
    every: list[Option]  # all that is not ruled out, the likeliest first


def understand(game: Game, actor: Creature, text: str) -> Reading:
    near = Surroundings(game, actor)
    sentence = read(text, _names(near), overheard=not actor.in_town and bool(near.monsters))
    allowed = [option for option in _options(near) if not _is_barred(option, sentence)]
    scored = _scored(near, allowed, sentence)
    likely = _distinct([(score, option) for score, option in scored if score >= _WORTH_OFFERING])
    every, usual = [option for _, option in scored], _usual(near, allowed)
    if _is_play_acting(near, sentence, likely):
        others = [option for _, option in likely if option.verb != "study"][:2]
        return Reading(None, others + usual * sentence.is_strange, True, every)
    (best, first), rest = (likely[0], likely[1:]) if likely else ((0, None), [])
    rival = next((score for score, option in rest if first and not _is_alike(option, first)), 0)
    if first is None or best < _SURE or best - rival < _CLEAR_LEAD:
        return Reading(None, _filled([option for _, option in likely], usual), False, every)
    if not first.harmless and _fit(first, sentence) < _PLAINLY and len(sentence.deeds) > 1:
        # It answers only a lesser part of the sentence, so the player must choose.
        return Reading(None, _filled([option for _, option in likely], usual), False, every)
    if first.verb in ("use", "take", "go", "open") and _fit(first, sentence) < _PLAINLY:
        # These can spring a trap, so they are done unasked only if the verb is their own.
        first = replace(first, harmless=False)
    elif first.verb == "go" and sentence.overheard and sentence.deeds.keys() & lexicon().speech:
        # Walking on at once would start a fight before the words could be rolled for.
        first = replace(first, harmless=False)
    named = set(sentence.objects)
    close = [it for score, it in rest if score >= 0.7 * best or _is_at_stake(it, sentence, named)]
    # A ruling or a makeshift blow is only the nearest thing, so the usual ways are offered too.
    loose = _fit(first, sentence) < _PLAINLY or len(sentence.deeds) > 1
    others = _filled(close, [each for each in usual if each != first] if loose else [])
    return Reading(first, others[: _MOST_OFFERED - 1], False, every)


def _filled(likely: list[Option], usual: list[Option]) -> list[Option]:
    """Keep the best few, and leave room for the usual ones."""
    kept = likely[: _MOST_OFFERED - min(len(usual), 2)]
    return [*kept, *(each for each in usual if each not in kept)][:_MOST_OFFERED]


def _is_at_stake(option: Option, sentence: Sentence, named: set[str]) -> bool:
    """Whether some other part of the sentence points to it, as “…and then grab the watch” does."""
    about_a_thing = option.verb in ("use", "take") or option.argument.startswith(ANSWER)
    fit, is_named = _fit(option, sentence), bool(option.nouns & named)
    if option.verb in ("study", "go"):
        return False
    return (is_named and (about_a_thing or fit >= 0.45)) or (fit >= 0.75 and option.verb != "stunt")


def _usual(near: Surroundings, allowed: list[Option]) -> list[Option]:
    """Return the ways in which most ideas could be played here, for when the words do not say."""
    kinds = ["venture"]
    if not near.actor.in_town and near.monsters:
        fighting = near.game.world.fight
        kinds = (
            ["distract", "improvise", "frighten"]
            if fighting
            else ["talk", "calm", "hide", "distract"]
        )
    by_kind = {
        each.argument.partition(SEPARATOR)[0] if each.verb == "stunt" else each.verb: each
        for each in reversed(allowed)
    }
    return [by_kind[kind] for kind in kinds if kind in by_kind]


def _scored(
    near: Surroundings, allowed: list[Option], sentence: Sentence
) -> list[tuple[float, Option]]:
    """Return them with the best first, allowing for what the rest of the scene makes likelier."""
    monsters = [] if near.actor.in_town else near.monsters
    words = set(sentence.objects)
    meant = {f"@{one.label}" for one in monsters if near.nouns_for(one) & words}
    others = {f"@{one.label}" for one in monsters} - meant if meant else set()
    props = [] if near.actor.in_town else [w for w in sentence.objects if w in near.mentioned]
    props = [word for word in props if not any(word in near.nouns_for(one) for one in monsters)]
    scored = []
    for option in allowed:
        score = _score(option, sentence)
        if near.game.world.fight and others.intersection(option.argument.split(SEPARATOR)):
            score *= 0.5
        elif option.argument.startswith("improvise") and (props or not sentence.deeds):
            score = max(score + 2 * bool(props), _WORTH_OFFERING + 1)
        scored.append((score, option))
    # A ruling says that nothing comes of a deed, so it must not stand in for a real way to do it.
    real = (s for s, it in scored if it.verb != "study" and _fit(it, sentence) >= _PLAINLY)
    limit = max((score for score in real if score >= _LIKELY), default=inf) - _CLEAR_LEAD
    scored = [
        (min(score, limit) if it.verb == "study" and _fit(it, sentence) < 0.7 else score, it)
        for score, it in scored
    ]
    return sorted(scored, key=lambda each: -each[0])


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
    names += [kind_name(near.game.rules, one) + end for one in near.monsters for end in ("", "s")]
    return [*near.mentioned.values(), *words_of(" ".join(names))]


def _is_barred(option: Option, sentence: Sentence) -> bool:
    """Whether it does what the player will not, or does it to what they would spare."""
    strong = {deed for deed, fit in option.deeds.items() if fit >= 0.9}
    wanted = strong & sentence.deeds.keys()
    if strong & sentence.barred and not wanted:
        return True
    if option.verb in ("take", "open", "go", "use") and sentence.is_wary:
        return True
    if "attack" in sentence.barred and option.deeds.keys() & {"attack", "throw", "threaten"}:
        return not wanted
    spared = option.nouns & sentence.shunned and not option.nouns & set(sentence.words)
    looking = option.verb == "study" and not sentence.barred & {"examine", "read"}
    ruled_out = sentence.barred - {"talk", "act"} or "ignor" in sentence.shunned
    return bool(spared and ruled_out) and not looking and "ask" not in option.deeds


def _fit(option: Option, sentence: Sentence) -> float:
    """How well the verbs fit, whatever they are done to."""
    fits = [weight * option.deeds.get(deed, 0) for deed, weight in sentence.deeds.items()]
    if sentence.asks and not sentence.deeds.keys() - {"act", "go", "take", "use", "handle"}:
        fits.append(option.deeds.get("examine", 0))
    fits += [1.05 * sentence.verbs.get(word, 1) for word in option.verbs & set(sentence.words)]
    return max(fits, default=0)


def _score(option: Option, sentence: Sentence) -> float:
    fit, objects = _fit(option, sentence), sentence.objects
    if option.argument == AROUND:
        # A question about nothing that has a name is answered from the room as a whole.
        return _SURE * (sentence.asks and fit >= _PLAINLY)
    named = [word for word in dict.fromkeys(objects) if word in option.nouns]
    if named:
        # What is named first is what is acted on, and later words are often only its setting.
        naming = _NAMED + _ANOTHER_WORD * min(len(named) - 1, 2)
        naming -= min(0.25 * objects.index(named[0]), 1.5) + (set(named) <= sentence.describing)
    else:
        naming = _HINTED if option.hints.intersection(sentence.words) else 0
    if option.needs_naming and not naming:
        # It may be meant by a word that we do not know, but that is only worth a button.
        unthought_of = option.verb == "study" or (
            option.argument.startswith(ANSWER) and objects and "it" not in sentence.words
        )
        unthought_of = unthought_of or (option.verb in ("lay", "cast") and objects)
        return 0 if unthought_of else _DEED * fit * (0.4 if objects else 0.6)
    if not fit:
        return naming - 1 if named and (option.harmless or not sentence.deeds) else 0
    return _DEED * fit + naming + (option.lead if named or option.lead < 1 else 0)


def _is_play_acting(
    near: Surroundings, sentence: Sentence, likely: list[tuple[float, Option]]
) -> bool:
    deeds = sentence.deeds.keys() - {"go"}
    best = max((score for score, option in likely if option.verb != "study"), default=0)
    if best >= _SURE or (sentence.overheard and best >= _LIKELY):
        return False
    friends = sort_of("friends").union(*(nouns_of(one.name) for one in near.members))
    rough = {"throw", "handle", "attack", "shove", "trip", "grapple", "act", "use"}
    if not sentence.overheard and friends.intersection(sentence.objects) and deeds <= rough:
        # Players cannot hurt one another, so what is aimed at a friend is horseplay.
        return bool(deeds)
    if sentence.is_strange and not near.game.world.fight:
        return not sentence.overheard and best < _LIKELY
    if any(score >= _SURE for score, _ in likely):
        return False
    if sentence.barred and not sentence.deeds:
        return True
    harmless = {"act", "handle", *lexicon().speech}
    if not near.game.world.fight:
        harmless |= {"guard", "rest", "cover", "hide", "retreat", "tie"}
    return bool(deeds) and deeds <= harmless and not sentence.asks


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
